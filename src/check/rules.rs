//! What is asked of an answer.

use crate::{
    maze::Order,
    solve::{Duplicates, Mark, Solver},
};

/// What an answer is meant to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Question {
    #[default]
    Path,
    Visits,
}

/// What the teacher requires. What is not pinned may be anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub question: Question,
    pub solver: Option<Solver>,
    pub order: Option<Order>,
    pub mark: Option<Mark>,
    pub duplicates: Option<Duplicates>,
    pub diagonal: bool,
}
