//! Turning key presses into actions.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use std::collections::HashMap;

use super::keymap::{self, Cap, Chord, Held};
use crate::{
    game::{
        model::{
            Action, Actions, Capture, Choice, Dialog, Focus, Framing, Input, Interface, Mode,
            Phase, Preferences, Show, Transport, WalkingKeys,
        },
        modes::{
            ModeKey, plugin_of,
            slideshow::{Slideshow, SlideshowControl},
            walk::Walk,
        },
    },
    maze::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (note_keyboard, read_keys).chain().in_set(Phase::Input),
    );
}

fn note_keyboard(mut inputs: MessageReader<KeyboardInput>, mut interface: ResMut<Interface>) {
    // What is typed in a field may come from a keyboard on the screen.
    if inputs.read().count() > 0 && interface.focus != Focus::TextField {
        interface.input = Input::Keys;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Control,
    Shift,
    Alt,
}

/// Followed through the events themselves, because a quick chord begins and ends within a frame.
#[derive(Default)]
struct Modifiers(HashMap<KeyCode, Modifier>);

impl Modifiers {
    /// A key counts as what the layout makes of it when it goes down, until that same key comes up.
    fn follow(&mut self, input: &KeyboardInput) {
        let modifier = match input.logical_key {
            _ if !input.state.is_pressed() => None,
            Key::Control | Key::Super => Some(Modifier::Control),
            Key::Shift => Some(Modifier::Shift),
            Key::Alt | Key::Meta => Some(Modifier::Alt),
            _ => None,
        };
        match modifier {
            Some(modifier) => self.0.insert(input.key_code, modifier),
            None => self.0.remove(&input.key_code),
        };
    }

    fn has(&self, modifier: Modifier) -> bool {
        self.0.values().any(|&held| held == modifier)
    }

    fn held(&self) -> Held {
        match (self.has(Modifier::Control), self.has(Modifier::Shift)) {
            (true, true) => Held::ControlAndShift,
            (true, false) => Held::Control,
            (false, _) => Held::Nothing,
        }
    }
}

/// What a US keyboard has on a key.
fn symbol_at(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    let letters = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let mut keys = letters
        .into_iter()
        .zip('A'..='Z')
        .chain([(Digit1, '1'), (Digit2, '2')]);
    keys.find(|&(key, _)| key == place)
        .map(|(_, symbol)| symbol)
}

/// A layout with no Latin letters, or with digits behind Shift, goes by the key's place.
fn symbol_of(text: &str, place: KeyCode) -> Option<char> {
    let symbol = text.chars().next()?;
    // French has & for 1. Greek and Hebrew have too few letters, and put punctuation in Q's place.
    let stands_in = matches!(
        (place, symbol),
        (KeyCode::Digit1, '&') | (KeyCode::KeyQ, ';' | ':' | '/')
    );
    if symbol.is_ascii() && !stands_in {
        Some(symbol.to_ascii_uppercase())
    } else {
        symbol_at(place)
    }
}

fn cap_of(input: &KeyboardInput) -> Option<Cap> {
    Some(match &input.logical_key {
        Key::Character(text) => Cap::Symbol(symbol_of(text, input.key_code)?),
        Key::ArrowUp => Cap::Arrow(Direction::North),
        Key::ArrowDown => Cap::Arrow(Direction::South),
        Key::ArrowRight => Cap::Arrow(Direction::East),
        Key::ArrowLeft => Cap::Arrow(Direction::West),
        Key::Space => Cap::Space,
        Key::Enter => Cap::Enter,
        Key::Backspace => Cap::Backspace,
        Key::Escape => Cap::Escape,
        Key::Home => Cap::Home,
        Key::End => Cap::End,
        Key::PageUp => Cap::PageUp,
        Key::PageDown => Cap::PageDown,
        Key::F1 => Cap::Function(1),
        Key::F5 => Cap::Function(5),
        Key::F11 => Cap::Function(11),
        Key::F12 => Cap::Function(12),
        _ => return None,
    })
}

/// They go by their places, so that they lie under one hand on any layout.
fn wasd_arrow(place: KeyCode) -> Option<Cap> {
    Some(Cap::Arrow(match place {
        KeyCode::KeyW => Direction::North,
        KeyCode::KeyA => Direction::West,
        KeyCode::KeyS => Direction::South,
        KeyCode::KeyD => Direction::East,
        _ => return None,
    }))
}

fn action_for(cap: Cap, modifiers: &Modifiers, mode: Mode) -> Option<Action> {
    let mode_key = match cap {
        Cap::Arrow(direction) if modifiers.has(Modifier::Control) => {
            return Some(Framing::Nudge(direction).into());
        }
        Cap::Arrow(direction) if modifiers.has(Modifier::Shift) => {
            Some(ModeKey::ShiftArrow(direction))
        }
        Cap::Arrow(direction) => Some(ModeKey::Arrow(direction)),
        Cap::Enter => Some(ModeKey::Enter),
        _ => None,
    };
    let modes_own = mode_key.and_then(|key| (plugin_of(mode)?.action_for)(key));
    let held = modifiers.held();
    modes_own.or_else(|| keymap::action_for(Chord { held, cap }))
}

/// A clicker has only the page keys, and perhaps F5 and Esc.
fn presenting_action(cap: Cap) -> Option<Action> {
    match cap {
        Cap::PageDown => Some(Transport::Forward.into()),
        Cap::PageUp => Some(Transport::Back.into()),
        _ => None,
    }
}

/// While a script is on, it alone sets the scene, so nearly every key just goes on.
fn screening_action(cap: Cap, usual: Option<Action>) -> Action {
    let is_apart_from_scene = |action: &Action| {
        action.get::<Capture>().is_some() || action.get() == Some(&Show::ToggleFullScreen)
    };
    match cap {
        Cap::Escape => SlideshowControl::Leave.into(),
        Cap::Space => SlideshowControl::Pause.into(),
        Cap::PageUp | Cap::Arrow(Direction::West | Direction::North) => {
            SlideshowControl::Previous.into()
        }
        _ => usual
            .filter(is_apart_from_scene)
            .unwrap_or(SlideshowControl::Onward.into()),
    }
}

fn is_taken_by(focus: Focus, cap: Cap) -> bool {
    match focus {
        Focus::Game => false,
        Focus::Control => matches!(cap, Cap::Enter | Cap::Arrow(_)),
        Focus::TextField => true,
    }
}

fn reaches_past(dialog: Dialog, action: &Action) -> bool {
    match action.get::<Show>() {
        Some(Show::Dialog(own)) => *own == dialog,
        Some(Show::ToggleFullScreen) => true,
        Some(Show::Escape) => !dialog.is_file_picker(),
        _ => action.get::<Capture>().is_some() && !dialog.is_file_picker(),
    }
}

fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut modifiers: Local<Modifiers>,
    (interface, preferences): (Res<Interface>, Res<Preferences>),
    slideshow: Option<Res<Slideshow>>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    let mut mode = *mode.get();
    for input in inputs.read() {
        modifiers.follow(input);
        let takes_wasd = preferences.walking == WalkingKeys::Wasd && mode.is_played();
        let is_plain = !modifiers.has(Modifier::Control) || !input.state.is_pressed();
        let cap = wasd_arrow(input.key_code).filter(|_| takes_wasd && is_plain);
        let cap = cap.or_else(|| cap_of(input));
        // A run ends with its key, whatever has come up since that went down.
        if let Some(Cap::Arrow(direction)) = cap.filter(|_| mode.is_on_foot)
            && !input.state.is_pressed()
        {
            actions.push(Walk::Release(direction));
        }
        let is_for_game = |&cap: &Cap| {
            input.state.is_pressed()
                && !modifiers.has(Modifier::Alt)
                && !is_taken_by(interface.focus, cap)
        };
        let action = cap
            .filter(is_for_game)
            .and_then(|cap| match action_for(cap, &modifiers, mode) {
                usual if slideshow.is_some() && interface.dialog.is_none() => {
                    Some(screening_action(cap, usual))
                }
                usual if interface.is_presenting => presenting_action(cap).or(usual),
                usual => usual,
            })
            .filter(|action| !input.repeat || action.may_repeat())
            .filter(|action| {
                interface
                    .dialog
                    .is_none_or(|dialog| reaches_past(dialog, action))
            });
        let Some(action) = action else {
            continue;
        };
        // The next key of this frame belongs to the new mode.
        if let Some(&Choice::Mode(chosen)) = action.get() {
            mode = chosen;
        }
        actions.push(action);
    }
    if lost.read().count() > 0 {
        *modifiers = Modifiers::default();
        actions.extend(Direction::STRAIGHT.map(|arrow| Walk::Release(arrow).into()));
    }
}
