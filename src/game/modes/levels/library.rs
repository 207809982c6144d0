//! The levels that are on offer.

use std::sync::Arc;

use bevy::prelude::*;

use crate::content::level::{NumberedLevel, Pack, built_in, listings};

#[derive(Resource, Default)]
pub(crate) struct LevelLibrary {
    /// The levels of a file that the user has opened.
    pub own: Option<Arc<Pack>>,
    pub shows_own: bool,
    pub(super) endless_rounds: usize,
}

impl LevelLibrary {
    pub fn on_map(&self) -> &[Arc<Pack>] {
        match &self.own {
            Some(own) if self.shows_own => std::slice::from_ref(own),
            _ => built_in(),
        }
    }

    /// The next level of the built-in packs or of the opened file, whichever `listing` is from.
    pub(super) fn after(&self, listing: &NumberedLevel) -> Option<NumberedLevel> {
        let holds_it = |packs: &&[Arc<Pack>]| packs.iter().any(|it| Arc::ptr_eq(it, &listing.pack));
        let packs = [self.own.as_slice(), built_in()]
            .into_iter()
            .find(holds_it)?;
        listings(packs).nth(listing.number)
    }
}
