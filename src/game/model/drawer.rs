//! On a small screen, the side panels take turns in one drawer.

use super::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawerPage {
    Container,
    Code,
    Suspects,
    Controls,
}

impl DrawerPage {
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
