//! A player's best results.
//!
//! Results are stored as lines of JSON that are only ever added to. Each stands alone, so damage
//! costs no more than the lines that it touches, and two windows cannot undo each other's results.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Award, NumberedLevel, Rank, Stars};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum ResultEntry {
    Level {
        #[serde(flatten)]
        name: LevelName,
        #[serde(flatten)]
        best: Best,
    },
    Endless {
        rank: Rank,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct LevelName {
    pack: String,
    level: String,
}

impl From<&NumberedLevel> for LevelName {
    fn from(listing: &NumberedLevel) -> Self {
        Self {
            pack: listing.pack.title.clone(),
            level: listing.level.title.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub stars: Stars,
    score: i64,
    pub summary: String,
}

#[derive(Serialize, Deserialize)]
struct Line<T> {
    version: u32,
    #[serde(flatten)]
    entry: T,
}

impl ResultEntry {
    pub fn of_level(listing: &NumberedLevel, award: &Award) -> Self {
        Self::Level {
            name: listing.into(),
            best: Best {
                stars: award.stars,
                score: award.score,
                summary: award.summary.clone(),
            },
        }
    }

    /// The entry as a line of the file, with its line break.
    pub fn line(&self) -> String {
        let line = Line {
            version: VERSION,
            entry: self,
        };
        serde_json::to_string(&line).unwrap_or_default() + "\n"
    }
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Results {
    bests: HashMap<LevelName, Best>,
    /// Where the endless mode stands.
    pub rank: Rank,
    pub highest_rank: Rank,
}

impl Results {
    /// Takes in a file's lines, and counts the damaged ones. A newer version's are passed over.
    pub fn take_lines(&mut self, bytes: &[u8]) -> usize {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let mut damaged = 0;
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            match serde_json::from_str(line) {
                Ok(Line {
                    version: VERSION,
                    entry: Some(entry),
                }) => drop(self.take(entry)),
                Ok(Line { version, .. }) if version > VERSION => {}
                _ => damaged += 1,
            }
        }
        damaged
    }

    /// Takes in one result, and returns whether it changed anything.
    pub fn take(&mut self, entry: ResultEntry) -> bool {
        match entry {
            ResultEntry::Endless { rank } => {
                self.highest_rank = self.highest_rank.max(rank);
                std::mem::replace(&mut self.rank, rank) != rank
            }
            ResultEntry::Level { name, best } => {
                let is_beaten = |old: &Best| (old.stars, old.score) < (best.stars, best.score);
                let is_better =
                    best.stars > Stars::NONE && self.bests.get(&name).is_none_or(is_beaten);
                if is_better {
                    self.bests.insert(name, best);
                }
                is_better
            }
        }
    }

    pub fn best(&self, listing: &NumberedLevel) -> Option<&Best> {
        self.bests.get(&listing.into())
    }

    pub fn stars(&self, listing: &NumberedLevel) -> Stars {
        self.best(listing).map_or(Stars::NONE, |best| best.stars)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
