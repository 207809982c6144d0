//! What a solver is asked.

use super::Settings;
use crate::maze::{Compass, Maze};

#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub maze: &'a Maze,
    pub settings: Settings,
}

impl Problem<'_> {
    pub fn compass(self) -> Compass {
        Compass::new(self.settings.order, self.settings.diagonal)
    }
}
