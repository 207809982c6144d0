//! What is on show besides the maze: panels, dialogs, the theme, and the captions of a video.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actions, Cancel, DrawerPage, Intent, Mode, Notices, OpenDocuments};
use crate::{
    content::script::{Presentation, Titles, VideoPanel},
    format::Export,
    picture::{Palette, Theme},
    timeline::Motion,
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
    Levels,
    Open,
    OpenMask,
    SaveFormat,
    SaveAs(Export),
    SaveTrace,
    Share,
    Unsaved,
    /// Unsaved edits from an earlier launch.
    Recovered,
    /// A doubtful or refused file.
    Review,
}

impl Dialog {
    /// Whether the dialog picks a file, and so takes every key.
    pub fn is_file_picker(self) -> bool {
        matches!(
            self,
            Self::Open | Self::OpenMask | Self::SaveAs(_) | Self::SaveTrace
        )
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

/// What the user last used, and so what the hints speak of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Input {
    #[default]
    Keys,
    Touch,
}

impl Input {
    pub fn choose<T>(self, for_keys: T, for_touch: T) -> T {
        match self {
            Self::Keys => for_keys,
            Self::Touch => for_touch,
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Interface {
    pub panels_hidden: bool,
    /// Only the maze, the container and the code are shown, large.
    pub is_presenting: bool,
    pub is_full_screen: bool,
    /// In a frame of another page, without the side panels.
    pub is_embedded: bool,
    /// The page shows its Code panel beside the game.
    pub is_beside_code: bool,
    pub shows_heat: bool,
    pub shows_arrows: bool,
    /// Each run is shown as its search tree, in place of the maze.
    pub shows_tree: bool,
    pub dialog: Option<Dialog>,
    /// The dialogs on show follow from a request to quit.
    pub is_leaving: bool,
    pub presentation: Option<Presentation>,
    pub titles: Titles,
    /// All the text that the scene will show, so that its fonts can be found beforehand.
    pub coming_text: String,
    pub focus: Focus,
    pub input: Input,
    /// The user's choice of a page, or of a shut drawer, and the mode that it applies to.
    drawer: Option<(Mode, Option<DrawerPage>)>,
}

impl Interface {
    pub fn shows(&self, part: VideoPanel) -> bool {
        match &self.presentation {
            Some(presentation) => presentation.parts.contains(&part),
            None if self.is_presenting => matches!(part, VideoPanel::Container | VideoPanel::Code),
            None if self.is_beside_code => part != VideoPanel::Code,
            None => true,
        }
    }

    pub fn shows_card(&self) -> bool {
        let presentation = self.presentation.as_ref();
        presentation.is_some_and(|presentation| presentation.is_card)
    }

    pub fn is_video(&self) -> bool {
        self.presentation.is_some()
    }

    /// The page of a small screen's drawer, unless that is shut.
    pub fn page_in(&self, mode: Mode) -> Option<DrawerPage> {
        match self.drawer {
            Some((chosen_in, page)) if chosen_in == mode => page,
            _ if mode.needs_room => None,
            _ => Some(DrawerPage::all_in(mode)[0]),
        }
    }

    fn close_dialog(&mut self) {
        self.dialog = None;
        self.is_leaving = false;
    }
}

/// The user's preferences. Their file uses these fields' names.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    #[serde(rename = "theme")]
    pub own_theme: Theme,
    /// A script's or a link's theme, which is not kept.
    #[serde(skip)]
    pub lent_theme: Option<Theme>,
    /// In percent.
    pub scale: u16,
    pub motion: Motion,
    pub walking: WalkingKeys,
    /// Whether a recording of the window shows the pointer.
    pub record_pointer: bool,
    /// Whether it shows each key as it is pressed.
    pub record_keys: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WalkingKeys {
    Arrows,
    /// These four keys walk as well as the arrows, and lose their usual meanings in a game.
    Wasd,
}

impl Preferences {
    /// The interface scales on offer.
    pub const SCALES: [u16; 5] = [80, 90, 100, 115, 130];

    pub fn theme(&self) -> Theme {
        self.lent_theme.unwrap_or(self.own_theme)
    }

    pub fn palette(&self) -> &'static Palette {
        self.theme().palette()
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            own_theme: Theme::Dark,
            lent_theme: None,
            scale: 100,
            motion: Motion::Full,
            walking: WalkingKeys::Arrows,
            record_pointer: false,
            record_keys: false,
        }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Show {
    TogglePanels,
    TogglePresenter,
    ToggleFullScreen,
    Embedded(bool),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    BesideCode(bool),
    /// Opens the drawer at a page, or shuts it.
    Page(Option<DrawerPage>),
    Heat(bool),
    ToggleHeat,
    Arrows(bool),
    ToggleArrows,
    Tree(bool),
    ToggleTree,
    /// Opens a dialog, or closes it if it is the one open.
    Dialog(Dialog),
    CloseDialog,
    DismissNotice,
    /// Closes, dismisses or cancels the topmost thing.
    Escape,
    Error(String),
    Theme(Theme),
    TemporaryTheme(Option<Theme>),
    Scale(u16),
    Motion(Motion),
    Walking(WalkingKeys),
    RecordPointer(bool),
    RecordKeys(bool),
    Presentation(Option<Presentation>),
    Titles(Titles),
    ComingText(String),
}

impl Intent for Show {}

fn show(
    show: On<Show>,
    mut interface: ResMut<Interface>,
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    match show.event().clone() {
        Show::TogglePanels => interface.panels_hidden ^= true,
        Show::TogglePresenter => {
            interface.is_presenting ^= true;
            interface.panels_hidden = false;
            notices.dismiss();
            if interface.is_presenting {
                let steps = if mode.has_timeline {
                    "PgDn and PgUp step. "
                } else {
                    ""
                };
                notices.info(format!("{steps}F11 fills the screen, and Esc leaves."));
            }
        }
        Show::ToggleFullScreen => interface.is_full_screen ^= true,
        Show::Embedded(on) => interface.is_embedded = on,
        Show::BesideCode(on) => interface.is_beside_code = on,
        Show::Page(page) => interface.drawer = Some((*mode.get(), page)),
        Show::Arrows(on) => interface.shows_arrows = on,
        Show::ToggleArrows => interface.shows_arrows ^= true,
        Show::Tree(on) => interface.shows_tree = on,
        Show::ToggleTree => interface.shows_tree ^= true,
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
            if interface.is_presenting {
                actions.push(Show::TogglePresenter);
            }
        }
        Show::Error(text) => notices.error(text),
        Show::Theme(theme) => {
            preferences.own_theme = theme;
            preferences.lent_theme = None;
        }
        Show::TemporaryTheme(theme) => preferences.lent_theme = theme,
        Show::Scale(scale) => preferences.scale = scale,
        Show::Motion(motion) => preferences.motion = motion,
        Show::Walking(keys) => preferences.walking = keys,
        Show::RecordPointer(on) => preferences.record_pointer = on,
        Show::RecordKeys(on) => preferences.record_keys = on,
        Show::Presentation(presentation) => interface.presentation = presentation,
        Show::Titles(titles) => interface.titles = titles,
        Show::ComingText(text) => interface.coming_text = text,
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
    mut open_documents: ResMut<OpenDocuments>,
    mut exit: MessageWriter<AppExit>,
) {
    match *quit {
        Quit::IfSaved if open_documents.unsaved().next().is_some() => {
            interface.dialog = Some(Dialog::Unsaved);
            interface.is_leaving = true;
            return;
        }
        Quit::WithoutSaving => open_documents.discard_unsaved(),
        Quit::IfSaved | Quit::KeepingEdits => {}
    }
    exit.write(AppExit::Success);
}
