//! The player's results, and those of them that are still to be stored.

use bevy::prelude::*;

use crate::content::level::{Entry, Results};

#[derive(Resource, Default)]
pub(crate) struct Scores {
    pub results: Results,
    pub unstored: Vec<Entry>,
}

impl Scores {
    /// Tells whether it is news.
    pub fn note(&mut self, entry: Entry) -> bool {
        let is_news = self.results.take(entry.clone());
        self.unstored.extend(is_news.then_some(entry));
        is_news
    }
}
