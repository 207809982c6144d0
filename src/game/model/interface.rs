//! What is on show besides the maze: panels, dialogs, the theme, and the captions of a video.

use bevy::prelude::*;

use super::{Actions, Cancel, Intent, Notices, Shelf};
use crate::{
    format::Export,
    picture::{Palette, Theme},
    script::{Part, Presentation},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Interface>()
        .init_resource::<Preferences>()
        .add_observer(show)
        .add_observer(quit);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Keys,
    Preferences,
    Open,
    SaveFormat,
    SaveAs(Export),
    Unsaved,
    /// Unsaved edits from an earlier launch.
    Recovered,
    /// A doubtful or refused file.
    Review,
}

impl Dialog {
    /// Whether it picks a file, and so has every key to itself.
    pub fn is_file_picker(self) -> bool {
        matches!(self, Self::Open | Self::SaveAs(_))
    }
}

/// What the keyboard is busy with, as the panels last saw it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Focus {
    #[default]
    Game,
    /// A button, which takes Enter and the arrows.
    Control,
    TextField,
}

#[derive(Resource, Default)]
pub(crate) struct Interface {
    pub panels_hidden: bool,
    pub shows_heat: bool,
    pub dialog: Option<Dialog>,
    /// The dialogs on show follow from a request to quit.
    pub is_leaving: bool,
    pub presentation: Option<Presentation>,
    pub focus: Focus,
}

impl Interface {
    pub fn shows(&self, part: Part) -> bool {
        self.presentation
            .as_ref()
            .is_none_or(|presentation| presentation.parts.contains(&part))
    }

    pub fn is_video(&self) -> bool {
        self.presentation.is_some()
    }

    fn close_dialog(&mut self) {
        self.dialog = None;
        self.is_leaving = false;
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub theme: Theme,
    /// In percent.
    pub scale: u16,
}

impl Preferences {
    /// The interface scales on offer.
    pub const SCALES: [u16; 5] = [80, 90, 100, 115, 130];

    pub fn palette(&self) -> &'static Palette {
        self.theme.palette()
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            scale: 100,
        }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Show {
    TogglePanels,
    Heat(bool),
    ToggleHeat,
    /// Opens a dialog, or closes it if it is the one open.
    Dialog(Dialog),
    CloseDialog,
    DismissNotice,
    /// Closes, dismisses or cancels the topmost thing.
    Escape,
    Error(String),
    Theme(Theme),
    Scale(u16),
    Presentation(Presentation),
}

impl Intent for Show {}

fn show(
    show: On<Show>,
    mut interface: ResMut<Interface>,
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    mut actions: ResMut<Actions>,
) {
    match show.event().clone() {
        Show::TogglePanels => interface.panels_hidden ^= true,
        Show::Heat(on) => interface.shows_heat = on,
        Show::ToggleHeat => interface.shows_heat ^= true,
        Show::Dialog(dialog) if interface.dialog == Some(dialog) => interface.close_dialog(),
        Show::Dialog(dialog) => interface.dialog = Some(dialog),
        Show::CloseDialog => interface.close_dialog(),
        Show::DismissNotice => notices.dismiss(),
        Show::Escape if interface.dialog.is_some() => interface.close_dialog(),
        Show::Escape => {
            notices.dismiss();
            actions.push(Cancel);
        }
        Show::Error(text) => notices.error(text),
        Show::Theme(theme) => preferences.theme = theme,
        Show::Scale(scale) => preferences.scale = scale,
        Show::Presentation(presentation) => interface.presentation = Some(presentation),
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quit {
    /// Asks first if that would lose edits.
    IfSaved,
    WithoutSaving,
    /// There is nobody to ask, so unsaved edits are left for the next launch.
    KeepingEdits,
}

impl Intent for Quit {}

fn quit(
    quit: On<Quit>,
    mut interface: ResMut<Interface>,
    mut shelf: ResMut<Shelf>,
    mut exit: MessageWriter<AppExit>,
) {
    match *quit {
        Quit::IfSaved if shelf.unsaved().next().is_some() => {
            interface.dialog = Some(Dialog::Unsaved);
            interface.is_leaving = true;
            return;
        }
        Quit::WithoutSaving => shelf.discard_unsaved(),
        Quit::IfSaved | Quit::KeepingEdits => {}
    }
    exit.write(AppExit::Success);
}
