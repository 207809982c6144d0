//! The player's results, and those of them that are still to be stored.

use bevy::prelude::*;

use crate::content::level::{ResultEntry, Results};

#[derive(Resource, Default)]
pub(crate) struct Scores {
    pub results: Results,
    pub unstored: Vec<ResultEntry>,
}

impl Scores {
    /// Notes a result, and returns whether it changed anything.
    pub fn note(&mut self, entry: ResultEntry) -> bool {
        let is_news = self.results.take(entry.clone());
        if is_news {
            self.unstored.push(entry);
        }
        is_news
    }
}
