//! The answer that is only the cell at which the search ended.

use std::collections::BTreeSet;

use super::{
    cell_code::CellCode,
    example::{Example, best_by},
};
use crate::marking::check::{
    Expect, Lines, Part, Uncertainty, WrittenCell,
    case::Case,
    judge::statements,
    read::{Label, List, Section},
};

pub(super) struct EndAnswer {
    /// The name of its list.
    name: String,
    code: CellCode,
    doubt: Option<Uncertainty>,
}

impl EndAnswer {
    /// `has_wording` tells whether the program says yes or no in some other way.
    pub fn fit(examples: &[Example<'_>], has_wording: bool) -> Option<Self> {
        let case = examples.first()?.case;
        let is_asked = case.rules.expect == Some(Expect::End);
        let lists = examples.iter().flat_map(|it| &it.section.lists);
        let candidates = lists.filter(|it| is_asked || it.coordinates.len() == 1);
        let names: BTreeSet<&str> = candidates.map(|it| &*it.name).take(1_000).collect();
        let codes = CellCode::all(case.maze, false).filter(|it| it.is_for_one_cell());
        let pairs = codes.flat_map(|code| names.iter().map(move |&name| (name, code)));
        let answers = Vec::from_iter(pairs.map(|(name, code)| Self {
            name: name.to_owned(),
            code,
            doubt: None,
        }));

        let (solvable, unsolvable): (Vec<_>, Vec<_>) =
            examples.iter().partition(|it| !it.is_unsolvable());
        let count = |answer: &Self, examples: &[&Example<'_>], fits: Fits| {
            let cell = |it: &Example<'_>| answer.cell_in(&it.case, it.section);
            let fitting = |it: &&&Example<'_>| cell(it).is_some_and(|cell| fits(cell, &it.case));
            examples.iter().filter(fitting).count()
        };
        let is_start: Fits = |cell, case| cell == case.maze.start().into();
        let is_goal: Fits = |cell, case| cell.is_goal(case.maze);
        let is_any: Fits = |_, _| true;
        let names_start = |it: &Self| count(it, &solvable, is_start) == solvable.len();
        let repeats_start = answers.iter().any(names_start);
        let mut best = best_by(answers, |answer| {
            let is_only_on_success = count(answer, &unsolvable, is_any) == 0;
            (count(answer, &solvable, is_goal), is_only_on_success)
        })?;

        let shown = count(&best, &solvable, is_any);
        let is_mostly_right = 2 * count(&best, &solvable, is_goal) > shown;
        let is_always_there = 2 * count(&best, &unsolvable, is_any) > unsolvable.len();
        // "Start: (0,0), End: (7,7)" may only repeat the question, and "5 5" its size.
        let repeats_question =
            is_always_there && (has_wording || repeats_start || !is_mostly_right);
        let mut own_lists = solvable.iter().filter_map(|it| best.list_in(it.section));
        let is_called_end = own_lists.next().is_some_and(|it| it.label == Label::End);
        if shown == 0 || repeats_question && !is_asked {
            return None;
        }
        if !is_mostly_right && !is_asked {
            // Two numbers that come only on success may be anything, such as a length and a time.
            if !is_called_end && has_wording {
                return None;
            }
            best.doubt = Some(Uncertainty::MayNotBeAnswer);
        }
        Some(best)
    }

    fn list_in<'s>(&self, section: &'s Section) -> Option<&'s List> {
        section.lists.iter().rfind(|it| it.name == self.name)
    }

    pub fn lines(&self, section: &Section) -> Option<Lines> {
        Some(self.list_in(section)?.lines)
    }

    fn cell_in(&self, case: &Case<'_>, section: &Section) -> Option<WrittenCell> {
        let &written = self.list_in(section)?.coordinates.last()?;
        self.code.cell(written, case.maze)
    }

    pub fn judge(&self, case: &Case<'_>, section: &Section) -> Option<Part> {
        let list = self.list_in(section)?;
        let end = self.cell_in(case, section)?;
        let mut part =
            statements::judge_end_cell(case, *list.coordinates.last()?, end, list.lines.last);
        part.notes.extend(self.code.notes());
        Some(part.excused_by(self.doubt.as_ref()))
    }
}

type Fits = fn(WrittenCell, &Case<'_>) -> bool;
