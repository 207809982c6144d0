//! The levels that are on offer.

use std::sync::Arc;

use bevy::prelude::*;

use crate::content::level::{Listing, Pack, built_in, listings};

#[derive(Resource, Default)]
pub(crate) struct Library {
    pub own: Option<Arc<Pack>>,
    pub shows_own: bool,
    pub(super) endless_rounds: usize,
}

impl Library {
    pub fn on_map(&self) -> &[Arc<Pack>] {
        match &self.own {
            Some(own) if self.shows_own => std::slice::from_ref(own),
            _ => built_in(),
        }
    }

    pub(super) fn after(&self, listing: &Listing) -> Option<Listing> {
        let is_own = self
            .own
            .as_ref()
            .is_some_and(|own| Arc::ptr_eq(own, &listing.pack));
        let packs = if is_own {
            self.own.as_slice()
        } else {
            built_in()
        };
        let is_listed = packs.iter().any(|pack| Arc::ptr_eq(pack, &listing.pack));
        listings(packs).nth(listing.number).filter(|_| is_listed)
    }
}
