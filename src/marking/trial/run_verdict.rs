//! The verdict on one run of a program.

use crate::{
    marking::check::{Behaviour, Cause, Grade},
    maze::CellId,
};

/// A failure is shrunk only into one of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunOutcome {
    Right,
    /// The maze is such that a right answer and a wrong one look alike. The run is not counted.
    Unjudged,
    Unclear,
    /// The answer is right if diagonal moves are allowed.
    Diagonal,
    Wrong,
    Crash,
    /// The run passed a limit on time, memory or output. Which comes first depends on the machine.
    Endless,
}

#[derive(Clone, Debug)]
pub(super) struct RunVerdict {
    pub outcome: RunOutcome,
    pub reason: String,
    pub cause: Option<Cause>,
    pub behaviour: Option<Behaviour>,
    /// Whether it says in words that there is a path, where there is none.
    pub is_false_yes: bool,
    /// Whether it shows a right path, whatever else is wrong or unread.
    pub has_right_path: bool,
    /// Whether a right path is longer than the shortest.
    pub takes_detour: bool,
    /// Whether all its paths are, where it gives several.
    pub lacks_shortest: bool,
    /// Whether all that it shows would be the same if it had not noticed the goal.
    pub may_overlook_goal: bool,
    /// The cells that a right path enters again.
    pub repeated_cells: Vec<CellId>,
    /// How a right answer is written, where that differs from our way.
    pub habits: Vec<String>,
}

impl RunVerdict {
    pub fn new(outcome: RunOutcome, reason: impl Into<String>) -> Self {
        Self {
            outcome,
            reason: reason.into(),
            cause: None,
            behaviour: None,
            is_false_yes: false,
            has_right_path: false,
            takes_detour: false,
            lacks_shortest: false,
            may_overlook_goal: false,
            repeated_cells: Vec::new(),
            habits: Vec::new(),
        }
    }

    pub fn behaving(self, behaviour: Behaviour) -> Self {
        Self {
            behaviour: Some(behaviour),
            ..self
        }
    }

    pub fn is_right_find(&self) -> bool {
        self.outcome == RunOutcome::Right && self.behaviour == Some(Behaviour::FindsGoal)
    }

    /// Whether the program crashed, or had to be stopped.
    pub fn is_breakdown(&self) -> bool {
        matches!(self.outcome, RunOutcome::Crash | RunOutcome::Endless)
    }

    /// Whether it gave a wrong answer or crashed. Neither comes of being slow.
    pub fn is_wrong_or_crash(&self) -> bool {
        matches!(self.outcome, RunOutcome::Wrong | RunOutcome::Crash)
    }

    /// Whether nothing in the run speaks against the program.
    pub fn is_faultless(&self) -> bool {
        self.grade() == Grade::Pass
    }

    pub fn grade(&self) -> Grade {
        match self.outcome {
            RunOutcome::Right | RunOutcome::Unjudged => Grade::Pass,
            RunOutcome::Unclear | RunOutcome::Diagonal => Grade::Unclear,
            RunOutcome::Wrong | RunOutcome::Crash | RunOutcome::Endless => Grade::Fail,
        }
    }
}
