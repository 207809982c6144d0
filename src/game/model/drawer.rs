//! On a small screen, the side panels take turns in one drawer.

use super::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Container,
    Code,
    Suspects,
    Controls,
}

impl Page {
    pub fn all_in(mode: Mode) -> &'static [Self] {
        match mode {
            Mode::DETECTIVE => &[Self::Suspects, Self::Controls],
            _ if mode.has_inspector() => &[Self::Container, Self::Code, Self::Controls],
            _ => &[Self::Controls],
        }
    }
}

/// The user's choice of a page, which lasts while its mode does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drawer {
    pub mode: Mode,
    /// With none, it is shut.
    pub page: Option<Page>,
}

impl Drawer {
    /// It begins shut where the maze needs the room, and the controls can wait.
    pub fn usual_in(mode: Mode) -> Self {
        let is_shut = matches!(
            mode,
            Mode::Race | Mode::Play | Mode::ESCAPE | Mode::TRICKSTER
        );
        Self {
            mode,
            page: Page::all_in(mode).first().copied().filter(|_| !is_shut),
        }
    }
}
