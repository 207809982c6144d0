//! What is asked of an answer.

use serde::{Deserialize, Serialize};

use super::LinkMoves;
use crate::{
    algorithms::solve::{Duplicates, Mark, Solver},
    maze::Order,
};

/// What an answer is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Expect {
    Path,
    Visits,
    Drawing,
    End,
    Solvable,
    Length,
    Maze,
}

impl Expect {
    pub const ALL: [Self; 7] = [
        Self::Path,
        Self::Visits,
        Self::Drawing,
        Self::End,
        Self::Solvable,
        Self::Length,
        Self::Maze,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Path => "path",
            Self::Visits => "visits",
            Self::Drawing => "drawing",
            Self::End => "end",
            Self::Solvable => "solvable",
            Self::Length => "length",
            Self::Maze => "maze",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Path => "a path",
            Self::Visits => "an order of visits",
            Self::Drawing => "a drawing of the visited cells",
            Self::End => "the end cell",
            Self::Solvable => "yes or no",
            Self::Length => "the length of a shortest path",
            Self::Maze => "a carved maze",
        }
    }

    /// Whether it shows the search, and not only the search's result.
    pub fn is_trace(self) -> bool {
        matches!(self, Self::Visits | Self::Drawing)
    }
}

/// How an answer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AnswerForm {
    Cells,
    Directions,
    Picture,
    Words,
}

impl AnswerForm {
    pub const ALL: [Self; 4] = [Self::Cells, Self::Directions, Self::Picture, Self::Words];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Directions => "directions",
            Self::Picture => "picture",
            Self::Words => "words",
        }
    }
}

/// What the teacher requires. What is not pinned may be anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub expect: Option<Expect>,
    /// Known from a program's other answers. On a tiny maze, a word can look like a picture.
    pub medium: Option<AnswerForm>,
    pub solver: Option<Solver>,
    pub order: Option<Order>,
    pub mark: Option<Mark>,
    pub duplicates: Option<Duplicates>,
    pub diagonal: bool,
    pub link_moves: Option<LinkMoves>,
}

impl Rules {
    #[cfg(test)]
    pub fn expecting(expect: Option<Expect>) -> Self {
        Self {
            expect,
            ..Self::default()
        }
    }

    pub fn pins_details(self) -> bool {
        self.order.is_some() || self.mark.is_some() || self.duplicates.is_some()
    }

    /// Whether a search must be one of the course's, cell by cell.
    pub fn pins_search(self) -> bool {
        self.expect.is_some_and(Expect::is_trace) || self.solver.is_some() || self.pins_details()
    }

    pub(super) fn link_rule(self) -> LinkMoves {
        self.link_moves.unwrap_or_default()
    }

    pub(super) fn allows(self, medium: AnswerForm) -> bool {
        self.medium.is_none_or(|known| known == medium)
    }
}

/// What a program printed, and what is asked of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    pub name: String,
    pub bytes: std::sync::Arc<Vec<u8>>,
    pub rules: Rules,
}
