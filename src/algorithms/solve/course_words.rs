//! The pseudocode and narration of the course's search, which depend on its settings.

use super::{Duplicates, Mark};
use crate::algorithms::run::{ContainerKind, StepLog};

/// How pseudocode and narration speak of a container.
pub(super) struct ContainerWords {
    pub put: &'static str,
    pub take: &'static str,
    pub did_put: &'static str,
    pub put_where: &'static str,
    pub did_take: &'static str,
    pub take_where: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Line {
    PutStart,
    Loop,
    Take,
    /// There only when cells are marked on their way out.
    MarkCell,
    CheckGoal,
    PutNeighbours,
    NoPath,
}

pub(super) struct Pseudocode {
    pub words: ContainerWords,
    pub mark_on: Mark,
    pub duplicates: Duplicates,
}

impl Pseudocode {
    #[inline]
    pub fn number_of(&self, line: Line) -> usize {
        let has_moved_up = self.mark_on == Mark::Push && line > Line::MarkCell;
        line as usize - usize::from(has_moved_up)
    }

    pub fn lines(&self, container: ContainerKind) -> Vec<String> {
        let ContainerWords { put, take, .. } = self.words;
        let and_mark = if self.mark_on == Mark::Push {
            " and mark"
        } else {
            ""
        };
        let mut lines = vec![
            format!("{put}{and_mark} the start"),
            format!("while the {} is not empty", container.name()),
            format!("  cell = {take}()"),
        ];
        if self.mark_on == Mark::Pop {
            lines.push(match self.duplicates {
                Duplicates::Skip => "  if marked: skip, else mark it".to_owned(),
                Duplicates::Keep => "  mark cell".to_owned(),
            });
        }
        lines.push("  if cell is a goal: done".to_owned());
        lines.push(match self.mark_on {
            Mark::Push => format!("  {put}, mark new neighbours"),
            Mark::Pop => format!("  {put} unmarked neighbours"),
        });
        lines.push("no path exists".to_owned());
        lines
    }

    pub fn narrate_test(&self, number: usize, log: &StepLog, name: &str) -> Option<String> {
        let is = |line| self.number_of(line) == number;
        let here = log.here();
        if is(Line::Loop) {
            Some(format!("The {name} is not empty, so the search goes on."))
        } else if is(Line::CheckGoal) && log.has_run(self.number_of(Line::PutNeighbours)) {
            Some(format!("{here} is not a goal."))
        } else if is(Line::CheckGoal) {
            Some(format!("{here} is a goal."))
        } else if is(Line::PutNeighbours) {
            Some(format!("{here} has no way on."))
        } else {
            None
        }
    }

    pub fn narrate(&self, log: &StepLog) -> String {
        let ContainerWords {
            did_put,
            put_where,
            did_take,
            take_where,
            ..
        } = self.words;
        let has_run = |line| log.has_run(self.number_of(line));
        if has_run(Line::PutStart) {
            return format!("{did_put} the start, {}.", log.list(&log.added));
        }
        let again = if log.revisited.is_some() {
            " again"
        } else {
            ""
        };
        let then = if has_run(Line::PutNeighbours) {
            log.additions(did_put, put_where)
        } else if has_run(Line::CheckGoal) {
            "It is a goal.".to_owned()
        } else {
            "It is marked already, so it is discarded.".to_owned()
        };
        format!("{did_take} {}{take_where}{again}. {then}", log.here())
    }
}
