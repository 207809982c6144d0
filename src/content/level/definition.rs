//! A level, and a file's worth of them.

use std::sync::Arc;

use serde::Deserialize;

use super::{BeTheContainer, Detective, Escape, LevelMaze, Trickster};
use crate::Solver;

#[derive(Debug, PartialEq)]
pub(crate) struct Pack {
    pub title: String,
    pub levels: Vec<Arc<Level>>,
    /// The file's text, which a link to these levels carries.
    pub source: String,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Level {
    pub title: String,
    /// One sentence.
    pub instruction: String,
    /// Shown when the level is won.
    pub lesson: String,
    pub challenge: Challenge,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Challenge {
    Escape(Arc<Escape>),
    Container(Arc<BeTheContainer>),
    Trickster(Arc<Trickster>),
    Detective(Arc<Detective>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LevelKind {
    Escape,
    Container,
    Trickster,
    Detective,
}

impl LevelKind {
    pub const ALL: [Self; 4] = [
        Self::Escape,
        Self::Container,
        Self::Trickster,
        Self::Detective,
    ];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Escape => "Escape",
            Self::Container => "Be the container",
            Self::Trickster => "Trickster",
            Self::Detective => "Detective",
        }
    }
}

impl Level {
    pub fn kind(&self) -> LevelKind {
        match self.challenge {
            Challenge::Escape(_) => LevelKind::Escape,
            Challenge::Container(_) => LevelKind::Container,
            Challenge::Trickster(_) => LevelKind::Trickster,
            Challenge::Detective(_) => LevelKind::Detective,
        }
    }

    /// The solver that Solve shows for this level. A detective's gives no culprit away.
    pub fn solver(&self) -> Solver {
        match &self.challenge {
            Challenge::Escape(rules) => rules.rivals[0].solver,
            Challenge::Container(rules) => rules.solver,
            Challenge::Trickster(rules) => rules.solver,
            Challenge::Detective(rules) => rules.meant,
        }
    }

    /// The maze that the level begins on.
    pub fn stage(&self) -> &LevelMaze {
        match &self.challenge {
            Challenge::Escape(rules) => &rules.stage,
            Challenge::Container(rules) => &rules.stage,
            Challenge::Trickster(rules) => &rules.stage,
            Challenge::Detective(rules) => &rules.cases[0].stage,
        }
    }
}
