//! The keyboard. One table serves the game, the list of keys and the labels on the controls.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::{
    Phase,
    action::Action,
    camera::Look,
    editor::Edit,
    interface::{Dialog, Focus, Interface, Show},
    opening::FileAction,
    playback::Transport,
    player::Walk,
    quiz::Predict,
    record::Capture,
    setup::{Choice, Mode, Setup},
};
use crate::{Solver, maze::Direction};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Input));
}

pub(super) struct Binding {
    /// As they are written, the main one first.
    pub keys: &'static [&'static str],
    pub meaning: &'static str,
    pub action: Action,
}

pub(super) struct Group {
    pub title: &'static str,
    pub bindings: Vec<Binding>,
}

fn bind(
    keys: &'static [&'static str],
    meaning: &'static str,
    action: impl Into<Action>,
) -> Binding {
    Binding {
        keys,
        meaning,
        action: action.into(),
    }
}

pub(super) fn groups() -> [Group; 4] {
    let modes = vec![
        bind(&["G"], "Generate", Choice::Mode(Mode::Generate)),
        bind(&["S"], "Solve", Choice::Mode(Mode::Solve)),
        bind(&["T"], "Toggle generate and solve", Choice::Toggle),
        bind(
            &["1"],
            "Solve with the stack",
            Choice::Solver(Solver::Stack),
        ),
        bind(
            &["2"],
            "Solve with the queue",
            Choice::Solver(Solver::Queue),
        ),
        bind(&["N"], "New maze, new seed", Choice::NewMaze),
        bind(&["V"], "Race", Choice::Mode(Mode::Race)),
        bind(&["E"], "Edit", Choice::Mode(Mode::Edit)),
        bind(&["P"], "Play", Choice::Mode(Mode::Play)),
        bind(&["C"], "Check an answer", Choice::Mode(Mode::Check)),
        bind(&["Q"], "Predict the next cell", Predict::Toggle),
    ];
    let time = vec![
        bind(&["Space"], "Pause or resume", Transport::PlayPause),
        bind(&["←"], "One step back", Transport::Back),
        bind(&["→"], "One step forward", Transport::Forward),
        bind(&["Home"], "First step", Transport::First),
        bind(&["End"], "Last step", Transport::Last),
        bind(&["-", "_"], "Slower", Transport::Slower),
        bind(&["+", "="], "Faster", Transport::Faster),
    ];
    let view = vec![
        bind(&["F"], "Fit the maze to the window", Look::Fit),
        bind(&["PgUp"], "Zoom in (or the wheel)", Look::ZoomIn),
        bind(&["PgDn"], "Zoom out", Look::ZoomOut),
        bind(&["M"], "Heat map of distance", Show::ToggleHeat),
        bind(&["H"], "Hide the panels", Show::TogglePanels),
        bind(&[","], "Theme and scale", Show::Dialog(Dialog::Preferences)),
        bind(&["?", "F1"], "List the keys", Show::Dialog(Dialog::Keys)),
        bind(&["Esc"], "Close, dismiss or cancel", Show::Escape),
    ];
    let files = vec![
        bind(&["Ctrl+O"], "Open", Show::Dialog(Dialog::Open)),
        bind(&["Ctrl+S"], "Save", Show::Dialog(Dialog::SaveFormat)),
        bind(&["Ctrl+V"], "Paste a maze or an answer", FileAction::Paste),
        bind(&["R"], "Start or stop recording", Capture::ToggleRecording),
        bind(&["F12"], "Save a PNG of the window", Capture::Snapshot),
        bind(&["Ctrl+Z"], "Undo an edit", Edit::Undo),
        bind(&["Ctrl+Y", "Ctrl+Shift+Z"], "Redo an edit", Edit::Redo),
        bind(&["A"], "Ask for a hint, in Play", Walk::Hint),
    ];
    [
        ("Modes", modes),
        ("Time", time),
        ("View", view),
        ("Files and more", files),
    ]
    .map(|(title, bindings)| Group { title, bindings })
}

fn bindings() -> impl Iterator<Item = Binding> {
    groups().into_iter().flat_map(|group| group.bindings)
}

/// The key to show on a control, or nothing.
pub(super) fn key_for(action: &Action) -> &'static str {
    static TABLE: std::sync::LazyLock<Vec<Binding>> =
        std::sync::LazyLock::new(|| bindings().collect());
    TABLE
        .iter()
        .find(|binding| binding.action == *action)
        .map_or("", |binding| binding.keys[0])
}

/// Followed through the events themselves, because a quick chord begins and ends within a frame.
#[derive(Default)]
struct Modifiers {
    control: bool,
    shift: bool,
    alt: bool,
}

fn name_of(input: &KeyboardInput) -> Option<String> {
    let physical = format!("{:?}", input.key_code);
    Some(match &input.logical_key {
        // A layout with no Latin letters, or with digits behind Shift, goes by the key's place.
        Key::Character(text) if !text.is_ascii() || text == "&" => physical
            .strip_prefix("Key")
            .or(physical.strip_prefix("Digit"))?
            .to_owned(),
        Key::Character(text) => text.to_uppercase(),
        Key::ArrowLeft => "←".to_owned(),
        Key::ArrowRight => "→".to_owned(),
        Key::PageUp => "PgUp".to_owned(),
        Key::PageDown => "PgDn".to_owned(),
        Key::Escape => "Esc".to_owned(),
        named => format!("{named:?}"),
    })
}

fn action_for(input: &KeyboardInput, modifiers: &Modifiers, mode: Mode) -> Option<Action> {
    let arrows = [
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::ArrowLeft,
    ];
    let arrow = arrows
        .iter()
        .position(|key| *key == input.logical_key)
        .map(|nth| Direction::STRAIGHT[nth]);
    match (arrow, mode) {
        (Some(direction), _) if modifiers.control => return Some(Look::Nudge(direction).into()),
        (Some(side), Mode::Edit) if modifiers.shift => return Some(Edit::ToggleWall(side).into()),
        (Some(direction), Mode::Edit) => return Some(Edit::MoveCursor(direction).into()),
        (Some(direction), Mode::Play) => return Some(Walk::Move(direction).into()),
        (None, Mode::Edit) if input.logical_key == Key::Enter => return Some(Edit::UseTool.into()),
        _ => {}
    }
    let prefix = match (modifiers.control, modifiers.shift) {
        (true, true) => "Ctrl+Shift+",
        (true, false) => "Ctrl+",
        (false, _) => "",
    };
    let name = format!("{prefix}{}", name_of(input)?);
    bindings()
        .find(|binding| binding.keys.contains(&name.as_str()))
        .map(|binding| binding.action)
}

/// Holding a key repeats only what is harmless to repeat.
fn may_repeat(action: &Action) -> bool {
    matches!(action, Action::Look(_) | Action::Edit(_) | Action::Walk(_))
        || matches!(action, Action::Transport(transport) if *transport != Transport::PlayPause)
}

fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut modifiers: Local<Modifiers>,
    interface: Res<Interface>,
    setup: Res<Setup>,
    mut actions: MessageWriter<Action>,
) {
    let mut mode = setup.mode;
    for input in inputs.read() {
        let pressed = input.state.is_pressed();
        match input.key_code {
            KeyCode::ControlLeft
            | KeyCode::ControlRight
            | KeyCode::SuperLeft
            | KeyCode::SuperRight => modifiers.control = pressed,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => modifiers.shift = pressed,
            KeyCode::AltLeft => modifiers.alt = pressed,
            _ => {}
        }
        let navigates = matches!(
            input.logical_key,
            Key::Enter | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight
        );
        if !pressed
            || modifiers.alt
            || interface.focus == Focus::TextField
            || (interface.focus == Focus::Control && navigates)
        {
            continue;
        }
        let Some(action) = action_for(input, &modifiers, mode)
            .filter(|action| !input.repeat || may_repeat(action))
        else {
            continue;
        };
        let reaches_past_dialog = |dialog| match &action {
            Action::Show(Show::Dialog(own)) => *own == dialog,
            other => {
                matches!(other, Action::Show(Show::Escape) | Action::Capture(_))
                    && !matches!(dialog, Dialog::Open | Dialog::SaveAs(_))
            }
        };
        if interface.dialog.is_none_or(reaches_past_dialog) {
            if let Action::Choice(Choice::Mode(chosen)) = action {
                mode = chosen;
            }
            actions.write(action);
        }
    }
    if lost.read().count() > 0 {
        *modifiers = Modifiers::default();
    }
}
