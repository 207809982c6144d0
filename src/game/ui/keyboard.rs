//! Turning key presses into actions.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::{
    keymap::{self, Cap, Held},
    pressed_keys::KeyUsed,
};
use crate::{
    game::{
        model::{
            Action, Actions, CameraAction, Capture, Choice, Dialog, Focus, Input, Interface, Mode,
            Phase, PlaybackAction, Preferences, Show, WalkingKeys,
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

/// The modifiers that are down. Read from events, because a quick chord can fit within one frame.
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

    /// How a key is written with these modifiers. Shift alone matters only with an arrow.
    fn label_with(&self, cap: Cap) -> String {
        let chord = self.held().with(cap);
        let is_shifted = self.has(Modifier::Shift) && !self.has(Modifier::Control);
        match cap {
            Cap::Arrow(_) if is_shifted => format!("Shift+{chord}"),
            _ => chord.to_string(),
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
    match place {
        Digit1 => Some('1'),
        Digit2 => Some('2'),
        _ => ('A'..='Z').nth(letters.iter().position(|&key| key == place)?),
    }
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

/// The arrow that W, A, S or D stands for. Taken by place, to lie under one hand on any layout.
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
            return Some(CameraAction::Nudge(direction).into());
        }
        Cap::Arrow(direction) if modifiers.has(Modifier::Shift) => {
            Some(ModeKey::ShiftArrow(direction))
        }
        Cap::Arrow(direction) => Some(ModeKey::Arrow(direction)),
        Cap::Enter => Some(ModeKey::Enter),
        _ => None,
    };
    let modes_own = mode_key.and_then(|key| (plugin_of(mode)?.action_for)(key));
    modes_own.or_else(|| keymap::action_for(modifiers.held().with(cap)))
}

/// A clicker has only the page keys, and perhaps F5 and Esc.
fn presenting_action(cap: Cap) -> Option<Action> {
    match cap {
        Cap::PageDown => Some(PlaybackAction::Forward.into()),
        Cap::PageUp => Some(PlaybackAction::Back.into()),
        _ => None,
    }
}

/// While a script is on, it alone sets the scene, so nearly every key just goes on.
fn slideshow_action(cap: Cap, usual: Option<Action>) -> Action {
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

/// Whether a key still works while a dialog is open.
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
    (mut actions, mut used_keys): (ResMut<Actions>, MessageWriter<KeyUsed>),
) {
    let mut mode = *mode.get();
    let mut dialog = interface.dialog;
    for input in inputs.read() {
        modifiers.follow(input);
        let takes_wasd = preferences.walking == WalkingKeys::Wasd && mode.is_played();
        let is_plain = !modifiers.has(Modifier::Control) || !input.state.is_pressed();
        let cap = match wasd_arrow(input.key_code) {
            Some(arrow) if takes_wasd && is_plain => Some(arrow),
            _ => cap_of(input),
        };
        let Some(cap) = cap else {
            continue;
        };
        if !input.state.is_pressed() {
            // A walk ends when its key comes up, even if a dialog has opened meanwhile.
            if let Cap::Arrow(direction) = cap
                && mode.is_on_foot
            {
                actions.push(Walk::Release(direction));
            }
            continue;
        }
        if modifiers.has(Modifier::Alt) || is_taken_by(interface.focus, cap) {
            continue;
        }
        let mut action = action_for(cap, &modifiers, mode);
        if slideshow.is_some() && dialog.is_none() {
            action = Some(slideshow_action(cap, action));
        } else if interface.is_presenting {
            action = presenting_action(cap).or(action);
        }
        let Some(action) = action else {
            continue;
        };
        let is_blocked = |dialog| !reaches_past(dialog, &action);
        if input.repeat && !action.may_repeat || dialog.is_some_and(is_blocked) {
            continue;
        }
        // Actions wait for the end of the frame, but the next key must see what this one changes.
        if let Some(&Choice::Mode(chosen)) = action.get() {
            mode = chosen;
        }
        match action.get() {
            Some(&Show::Dialog(own)) if dialog.is_none() => dialog = Some(own),
            Some(Show::Dialog(_) | Show::Escape) => dialog = None,
            _ => {}
        }
        used_keys.write(KeyUsed {
            label: modifiers.label_with(cap),
            action: action.clone(),
        });
        actions.push(action);
    }
    if lost.read().count() > 0 {
        *modifiers = Modifiers::default();
        actions.extend(Direction::STRAIGHT.map(|arrow| Walk::Release(arrow).into()));
    }
}
