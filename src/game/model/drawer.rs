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
        if mode.has_suspects {
            &[Self::Suspects, Self::Controls]
        } else if mode.has_inspector {
            &[Self::Container, Self::Code, Self::Controls]
        } else {
            &[Self::Controls]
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
    pub fn usual_in(mode: Mode) -> Self {
        let page = (!mode.needs_room).then(|| Page::all_in(mode)[0]);
        Self { mode, page }
    }
}
