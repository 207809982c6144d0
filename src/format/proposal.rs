//! What a reader makes of a file.

use std::ops::Range;

use super::{
    Fault, Form, ReadOptions, penalty::Penalty, template::Body, unplaced::MazeWithoutEnds,
};

/// A maze and the way in which it is written, or else the mistake that the reader found.
pub(super) type Outcome<'t> = Result<(MazeWithoutEnds, Body), Fault<'t>>;

pub(super) struct Proposal<'t> {
    pub form: Form,
    /// The part of the text that it explains.
    pub span: Range<usize>,
    pub outcome: Outcome<'t>,
    /// For what the reader had to assume.
    pub penalty: Penalty,
    /// What it assumed, if neither its form nor its symbols show that.
    pub assumption: Option<Assumption>,
}

#[derive(Clone)]
pub(super) struct Assumption {
    /// Words that can follow "took", such as "the dark cells for the walls".
    pub words: &'static str,
    /// The flags that ask for it, if any do.
    pub flags: ReadOptions,
}

impl<'t> Proposal<'t> {
    pub fn new(form: Form, span: Range<usize>, outcome: Outcome<'t>) -> Self {
        Self {
            form,
            span,
            outcome,
            penalty: 0,
            assumption: None,
        }
    }

    pub fn costing(self, penalty: Penalty) -> Self {
        Self { penalty, ..self }
    }

    pub fn assuming(self, words: &'static str, flags: ReadOptions) -> Self {
        Self {
            assumption: Some(Assumption { words, flags }),
            ..self
        }
    }
}
