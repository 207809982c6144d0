//! An answer that is a list of cells, and judging an output by it.

use super::{cell_code::CellCode, example::Meaning};
use crate::marking::check::{
    AnswerForm, Cause, Expect, Grade, Lines, Mistake, Part, Uncertainty, WrittenCell,
    case::Case,
    judge::{SearchEvidence, Source, judge_search, path, visits},
    read::{Label, List, Section},
    written_cell::Notation,
};

/// The paths under one name that are judged.
const MOST_PATHS: usize = 32;

/// The lists that one label brings in, in every output.
pub(super) struct ListAnswer {
    pub name: String,
    pub meaning: Meaning,
    pub code: CellCode,
    /// Why a failure may be our misreading.
    pub doubt: Option<Uncertainty>,
}

impl ListAnswer {
    pub fn is_doubtful(&self) -> bool {
        self.doubt.is_some()
    }

    pub fn is_record(&self) -> bool {
        self.meaning == Meaning::Search
    }

    /// The lines from its first list to its last.
    pub fn lines(&self, case: &Case<'_>, section: &Section) -> Option<Lines> {
        let lists = self.lists(case, section).into_iter();
        lists.map(|it| it.lines).reduce(Lines::with)
    }

    pub fn first_cell(&self, case: &Case<'_>, section: &Section) -> Option<WrittenCell> {
        let first_list = *self.lists(case, section).first()?;
        first_list.coordinates.first().copied()
    }

    fn lists<'s>(&self, case: &Case<'_>, section: &'s Section) -> Vec<&'s List> {
        let mut lists = named(section, &self.name);
        if lists.is_empty() && self.meaning == Meaning::Path {
            // A right path speaks for itself, whatever words bring it in this time.
            let is_path = |it: &&List| self.code.is_path(&it.coordinates, case.maze, case.rules);
            lists.extend(
                section
                    .lists
                    .iter()
                    .filter(|it| it.coordinates.len() > 2)
                    .find(is_path),
            );
        }
        lists
    }

    pub async fn judge(&self, case: &Case<'_>, section: &Section) -> Vec<Part> {
        let lists = self.lists(case, section);
        let (Some(first), Some(last)) = (lists.first(), lists.last()) else {
            return Vec::new();
        };
        let source = Source {
            medium: AnswerForm::Cells,
            lines: first.lines.with(last.lines),
            label: last.label,
        };
        let mut parts = Vec::new();
        if self.meaning == Meaning::Search {
            parts.extend(self.as_search(case, &joined(&lists), source).await);
        } else {
            for (coordinates, lines) in paths_among(&lists, self.code, case) {
                parts.extend(
                    self.as_path(case, &coordinates, Source { lines, ..source })
                        .await,
                );
            }
        }
        let doubted = |part: Part| part.excused_by(self.doubt.as_ref());
        parts.into_iter().map(doubted).collect()
    }

    fn walk(&self, case: &Case<'_>, coordinates: &[WrittenCell], source: Source) -> Option<Part> {
        let code = self.code;
        if code.is_plain() && case.is_only_output {
            return Some(path::judge_written(case, coordinates, source));
        }
        if code.is_plain() {
            let mut coordinates = coordinates.to_vec();
            coordinates.dedup();
            return Some(path::judge(case, &coordinates, code.notation, source));
        }
        let cells = code.cells(coordinates, case.maze);
        cells.first()?;
        let mut part = path::judge(case, &cells, Notation::default(), source);
        part.notes.extend(code.notes());
        Some(part)
    }

    async fn as_path(
        &self,
        case: &Case<'_>,
        coordinates: &[WrittenCell],
        source: Source,
    ) -> Option<Part> {
        let mut part = self.walk(case, coordinates, source)?;
        if !case.is_only_output {
            // With no path to show, it may show how far it came.
            let arrives = part.cells.len() > 1 && part.ends_on_goal(case.maze);
            if case.shortest.is_none() && !arrives {
                return None;
            }
            // Its other outputs show which ends it prints.
            part.unsure.take_if(|it| *it == Uncertainty::EndsLeftOut);
        }
        if part.grade() != Grade::Fail || part.mistake() != Some(Mistake::Jump) {
            return Some(part);
        }
        let as_visits = visits::judge_written(case, coordinates, source).await;
        if !as_visits.is_some_and(|it| it.passes()) {
            return Some(part);
        }
        if source.label == Label::Visits {
            return Some(part.doubted(Uncertainty::RightAs(Expect::Visits)));
        }
        let hint = "it is a right order of visits, which --visits checks";
        part.notes.push(hint.to_owned());
        Some(part.blaming(Some(Cause::KeepsDeadEnds)))
    }

    async fn as_search(
        &self,
        case: &Case<'_>,
        coordinates: &[WrittenCell],
        source: Source,
    ) -> Option<Part> {
        let cells = self.code.cells(coordinates, case.maze);
        let shown = SearchEvidence {
            cells: &cells,
            is_list: true,
        };
        let ours = Vec::from_iter(
            coordinates
                .iter()
                .filter_map(|&it| self.code.cell(it, case.maze)),
        );
        let listed = if self.code.is_plain() {
            coordinates
        } else {
            &ours
        };
        let compare = async || visits::judge_written(case, listed, source).await;
        let part = judge_search(case, shown, Expect::Visits, source, compare).await?;
        let walk = self.walk(case, coordinates, source);
        let Some(walk) = walk.filter(|it| it.first_error.is_none() && !part.passes()) else {
            return Some(part);
        };
        // "Current position" may be a walk that is no search's order.
        let is_free = case.rules.expect.is_none() && case.required().is_none();
        Some(
            if is_free && part.cause().is_none() && !case.denies_path() {
                walk
            } else if source.label.is_path() {
                part.excused(Uncertainty::RightAs(Expect::Path))
            } else {
                part
            },
        )
    }
}

pub(super) fn named<'s>(section: &'s Section, name: &str) -> Vec<&'s List> {
    section.lists.iter().filter(|it| it.name == name).collect()
}

pub(super) fn joined(lists: &[&List]) -> Vec<WrittenCell> {
    lists
        .iter()
        .flat_map(|it| &it.coordinates)
        .copied()
        .collect()
}

/// The lists that may each be a path. A path that is printed as it grows counts once it is whole.
pub(super) fn paths_among(
    lists: &[&List],
    code: CellCode,
    case: &Case<'_>,
) -> Vec<(Vec<WrittenCell>, Lines)> {
    let Some((&last, earlier)) = lists.split_last() else {
        return Vec::new();
    };
    let whole = joined(lists);
    if !earlier.is_empty() && code.is_path(&whole, case.maze, case.rules) {
        return vec![(whole, lists[0].lines.with(last.lines))];
    }
    let mut chosen = lists.to_vec();
    if chosen.iter().any(|it| it.coordinates.len() > 1) {
        chosen.retain(|it| it.coordinates.len() > 1);
    }
    let arrives = |list: &List| code.ends_of(&list.coordinates, case.maze).1;
    if chosen.len() > 2 || last.label == Label::Unknown {
        let longest = chosen.iter().copied().max_by_key(|it| it.coordinates.len());
        chosen.retain(|it| arrives(it));
        if chosen.is_empty() {
            chosen.extend(longest);
        }
    }
    let each = chosen.into_iter().take(MOST_PATHS);
    each.map(|it| (it.coordinates.clone(), it.lines)).collect()
}
