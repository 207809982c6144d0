//! What is on show besides the maze: panels, dialogs, and the captions of a video.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    notices::Notices, opening::Opening, playback::Solvers, preferences::Preferences, scene::Scene,
    setup::Setup, shelf::Shelf,
};
use crate::{
    render::{Export, Theme},
    script::{Part, Presentation},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Interface>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Keys,
    Preferences,
    Open,
    SaveFormat,
    SaveAs(Export),
    Unsaved,
}

/// What the keyboard is busy with, as the panels last saw it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Focus {
    #[default]
    Game,
    /// A button, which takes Enter and the arrows.
    Control,
    TextField,
}

#[derive(Resource, Default)]
pub(super) struct Interface {
    pub panels_hidden: bool,
    pub shows_heat: bool,
    pub dialog: Option<Dialog>,
    pub presentation: Option<Presentation>,
    pub focus: Focus,
}

impl Interface {
    pub fn shows(&self, part: Part) -> bool {
        self.presentation
            .as_ref()
            .is_none_or(|presentation| presentation.parts.contains(&part))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Show {
    TogglePanels,
    Heat(bool),
    ToggleHeat,
    /// Opens a dialog, or closes it if it is the one open.
    Dialog(Dialog),
    CloseDialog,
    DismissNotice,
    /// Closes, dismisses or cancels the topmost thing.
    Escape,
    Cancel,
    Error(String),
    Theme(Theme),
    Scale(u16),
    Presentation(Presentation),
    /// Quits, unless that would lose edits.
    AskToQuit,
    Quit,
}

/// Everything that can be running when the user says stop.
#[derive(SystemParam)]
pub(super) struct SlowWork<'w> {
    scene: ResMut<'w, Scene>,
    setup: ResMut<'w, Setup>,
    solvers: ResMut<'w, Solvers>,
    opening: ResMut<'w, Opening>,
}

impl SlowWork<'_> {
    fn cancel(&mut self) {
        self.opening.cancel();
        self.scene.cancel(&mut self.setup);
        if self.solvers.seeking().is_some() {
            self.solvers.halt();
        }
    }
}

pub(super) fn show(
    In(show): In<Show>,
    mut interface: ResMut<Interface>,
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    shelf: Res<Shelf>,
    mut work: SlowWork,
    mut exit: MessageWriter<AppExit>,
) {
    match show {
        Show::TogglePanels => interface.panels_hidden ^= true,
        Show::Heat(on) => interface.shows_heat = on,
        Show::ToggleHeat => interface.shows_heat ^= true,
        Show::Dialog(dialog) => {
            interface.dialog = Some(dialog).filter(|_| interface.dialog != Some(dialog))
        }
        Show::CloseDialog => interface.dialog = None,
        Show::DismissNotice => notices.current = None,
        Show::Escape if interface.dialog.is_some() => interface.dialog = None,
        Show::Escape | Show::Cancel => {
            notices.current = None;
            work.cancel();
        }
        Show::Error(text) => notices.error(text),
        Show::Theme(theme) => preferences.theme = theme,
        Show::Scale(scale) => preferences.scale = scale,
        Show::Presentation(presentation) => interface.presentation = Some(presentation),
        Show::AskToQuit if shelf.unsaved().next().is_some() => {
            interface.dialog = Some(Dialog::Unsaved)
        }
        Show::AskToQuit | Show::Quit => {
            exit.write(AppExit::Success);
        }
    }
}
