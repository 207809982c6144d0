//! Which lists of cells are answers, and what each stands for.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    cell_code::CellCode,
    example::{Example, Meaning},
    list_answer::{ListAnswer, joined, named, paths_among},
    path_evidence::PathEvidence,
};
use crate::marking::check::{
    AnswerForm, Cause, Expect, Uncertainty, WrittenCell,
    judge::{SearchEvidence, is_sound},
    read::{Label, List},
};

/// The names that are looked into. An output with more is mostly chatter.
const MOST_NAMES: usize = 24;

/// How the lists of one name behave. Each number counts examples.
#[derive(Default)]
struct ListCounts {
    name: String,
    label: Label,
    code: CellCode,
    /// The telling examples that have such a list.
    shown: usize,
    most_cells: usize,
    paths: usize,
    sound_searches: usize,
    begins: usize,
    arrives: usize,
    joins_ends: usize,
    evidence: PathEvidence,
    /// Most of its cells are next to the one before.
    steps_along: usize,
    /// The list is cut short by dots, or is a stack that is printed again and again as it grows.
    is_partial: bool,
    /// The list is printed as the search goes, so that it is there even when no path is found.
    is_log: bool,
}

pub(super) async fn fit(examples: &[Example<'_>]) -> Vec<ListAnswer> {
    let Some(Example { case, .. }) = examples.first() else {
        return Vec::new();
    };
    let mut all = Vec::from_iter(names_in(examples).map(|name| ListCounts::of(name, examples)));
    all.retain(|it| it.shown >= if case.is_only_output { 1 } else { 2 });
    let meaning = match case.rules.expect {
        _ if !case.rules.allows(AnswerForm::Cells) => return Vec::new(),
        Some(Expect::Path) => Meaning::Path,
        Some(Expect::Visits) => Meaning::Search,
        Some(_) => return Vec::new(),
        None => return unasked(&all, examples).await,
    };
    // What is asked for is in the lists that fit it best.
    let rank = |it: &ListCounts| match (meaning, it.label) {
        (Meaning::Path, _) if it.is_always_path() || it.label.is_path() => Some(0),
        (Meaning::Path, Label::Unknown) => Some(1),
        (Meaning::Path, Label::Visits) => Some(2),
        (Meaning::Search, Label::Visits) => Some(0),
        (Meaning::Search, Label::Unknown) if it.is_log || !it.is_always_path() => Some(1),
        (Meaning::Search, Label::Unknown) => Some(2),
        (Meaning::Search, Label::Added) => Some(3),
        (Meaning::Search, Label::Path | Label::ShortestPath) => Some(4),
        _ => None,
    };
    let best = all.iter().filter_map(rank).min();
    all.retain(|it| best.is_some() && rank(it) == best);
    if all.iter().any(|it| it.begins > 0) {
        all.retain(|it| it.begins > 0 || it.label.is_path());
    }
    all.iter().map(|it| it.as_answer(meaning)).collect()
}

/// The answers among the lists, when nobody has said what kind to expect.
async fn unasked(all: &[ListCounts], examples: &[Example<'_>]) -> Vec<ListAnswer> {
    let has_path = all
        .iter()
        .any(|it| it.is_always_path() && it.label != Label::Visits);
    let mut answers = Vec::new();
    for list in all {
        let mut answer = match examples {
            [only] if only.case.is_only_output => list.by_one_output(only, has_path).await,
            _ => list.by_experiment(has_path),
        };
        if let Some(answer) = &mut answer
            && all.len() > 1
            && list.label == Label::Unknown
            && list.arrives == 0
        {
            answer.doubt = Some(Uncertainty::MayNotBeAnswer);
        }
        answers.extend(answer);
    }
    // Beside a path, the record of a search is a debugging aid.
    let is_path = |it: &ListAnswer| it.meaning == Meaning::Path && it.doubt.is_none();
    if answers.iter().any(is_path) {
        answers.retain(|it| it.meaning == Meaning::Path);
    } else if answers.iter().any(|it| it.doubt.is_none()) {
        answers.retain(|it| it.meaning == Meaning::Path || it.doubt.is_none());
    }
    answers
}

/// The names of the lists with the most cells.
fn names_in<'a>(examples: &[Example<'a>]) -> impl Iterator<Item = &'a str> + use<'a> {
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    for list in examples.iter().flat_map(|it| &it.section.lists) {
        *sizes.entry(&list.name).or_default() += list.coordinates.len();
    }
    let mut names = Vec::from_iter(sizes);
    names.sort_by_key(|&(_, size)| Reverse(size));
    names.into_iter().take(MOST_NAMES).map(|(name, _)| name)
}

impl ListCounts {
    fn of(name: &str, examples: &[Example<'_>]) -> Self {
        let mut longest = Vec::new();
        for example in examples.iter().filter(|it| it.is_telling()) {
            let lists = named(example.section, name);
            let coordinates = lists
                .iter()
                .map(|it| &it.coordinates)
                .max_by_key(|it| it.len());
            if joined(&lists).len() > 1 || is_list_of_one(example, &lists) {
                longest.extend(coordinates.map(|it| (example, it.clone())));
            }
        }
        let code = CellCode::fit(&longest);
        let mut counts = Self {
            name: name.to_owned(),
            code,
            ..Self::default()
        };
        for (example, _) in longest {
            counts.count(example, &named(example.section, name));
        }
        let unsolvable = Vec::from_iter(examples.iter().filter(|it| it.is_unsolvable()));
        let logs = unsolvable.iter().filter(|it| {
            let coordinates = joined(&named(it.section, name));
            coordinates.len() > 1 && !code.ends_of(&coordinates, it.case.maze).1
        });
        counts.is_log = 3 * logs.count() > unsolvable.len();
        counts
    }

    fn count(&mut self, example: &Example<'_>, lists: &[&List]) {
        let case = &example.case;
        let maze = case.maze;
        let code = self.code;
        let paths = paths_among(lists, code, case);
        let is_path = |(coordinates, _): &(Vec<_>, _)| code.is_path(coordinates, maze, case.rules);
        let (begins, arrives) = paths
            .last()
            .map_or((false, false), |it| code.ends_of(&it.0, maze));
        let cells = code.cells(&joined(lists), maze);
        let is_step = |two: &&[WrittenCell]| {
            two[0].is_beside(two[1], maze) || two[0].is_diagonal_to(two[1], maze)
        };
        let shown = SearchEvidence {
            cells: &cells,
            is_list: true,
        };
        self.label = lists[0].label;
        self.shown += 1;
        let ids = Vec::from_iter(cells.iter().filter_map(|it| it.id(maze)));
        let are_paths = paths.iter().all(is_path);
        self.evidence.count(example, &ids, are_paths);
        self.most_cells = self.most_cells.max(joined(lists).len());
        self.paths += usize::from(are_paths);
        self.sound_searches += usize::from(is_sound(case, shown));
        self.begins += usize::from(begins);
        self.arrives += usize::from(arrives);
        self.joins_ends += usize::from(begins && arrives);
        self.steps_along +=
            usize::from(2 * cells.windows(2).filter(is_step).count() + 1 >= cells.len());
        self.is_partial |= lists.iter().any(|it| it.is_abridged)
            || !self.label.is_path()
                && growths_in(&joined(lists)) > usize::from(self.label == Label::Visits);
    }

    fn is_always_path(&self) -> bool {
        self.paths == self.shown
    }

    fn mostly(&self, count: usize) -> bool {
        2 * count > self.shown
    }

    /// Whether enough speaks for its meaning that a list which does not fit it is the program's fault.
    fn is_beyond_doubt(&self, meaning: Meaning) -> bool {
        let is_often_right = self.evidence.is_read_rightly() && 2 * self.paths >= self.arrives;
        let sets_out = self.mostly(self.begins) && self.mostly(self.steps_along);
        match meaning {
            _ if self.is_partial => false,
            Meaning::Path => is_often_right || sets_out || self.evidence.shows_path(),
            Meaning::Search => self.mostly(self.begins),
        }
    }

    fn as_answer(&self, meaning: Meaning) -> ListAnswer {
        ListAnswer {
            name: self.name.clone(),
            meaning,
            code: self.code,
            doubt: (!self.is_beyond_doubt(meaning)).then_some(Uncertainty::MayNotBeAnswer),
        }
    }

    fn doubtful(&self, meaning: Meaning, doubt: Uncertainty) -> ListAnswer {
        ListAnswer {
            doubt: Some(doubt),
            ..self.as_answer(meaning)
        }
    }

    /// `has_path` tells whether some list is a right path in every example.
    fn by_experiment(&self, has_path: bool) -> Option<ListAnswer> {
        let is_always_sound = self.sound_searches == self.shown;
        let is_called_search = matches!(self.label, Label::Visits | Label::Added | Label::Aside);
        let is_record = self.is_log || is_called_search;
        // A few cells, however long the path, repeat the question: its size and its ends.
        let names_only_ends = self.most_cells <= 3 && !self.label.is_path();
        if self.is_always_path() {
            Some(self.as_answer(Meaning::Path))
        } else if has_path && is_record || names_only_ends {
            None
        } else if self.label.is_path() && !(has_path && is_always_sound)
            || self.evidence.shows_path()
        {
            Some(self.as_answer(Meaning::Path))
        } else if is_always_sound && is_record {
            Some(self.as_answer(Meaning::Search))
        } else if is_always_sound {
            // It comes only on success, so it may be meant as the path, and have kept its dead ends.
            Some(self.doubtful(Meaning::Path, Uncertainty::RightAs(Expect::Visits)))
        } else if self.paths >= 2 && self.paths == self.arrives {
            Some(self.as_answer(Meaning::Path))
        } else if is_record {
            let is_search = self.mostly(self.sound_searches) || self.label == Label::Visits;
            is_search.then(|| self.doubtful(Meaning::Search, Uncertainty::MayNotBeAnswer))
        } else {
            let is_like_path =
                self.mostly(self.joins_ends) || !has_path && self.mostly(self.begins);
            is_like_path.then(|| self.as_answer(Meaning::Path))
        }
    }

    /// With one output, its label decides, and else whichever meaning it follows further.
    async fn by_one_output(&self, only: &Example<'_>, has_path: bool) -> Option<ListAnswer> {
        let as_path = self.as_answer(Meaning::Path);
        let as_search = self.as_answer(Meaning::Search);
        match self.label {
            Label::Path | Label::ShortestPath => return Some(as_path),
            Label::Visits => return Some(as_search),
            _ if self.is_always_path() => return Some(as_path),
            Label::Unknown if !has_path => {}
            _ => return None,
        }
        let path = as_path.judge(&only.case, only.section).await.pop()?;
        let search = as_search.judge(&only.case, only.section).await.pop()?;
        let is_simulated = |cause| !matches!(cause, Cause::ThroughWall | Cause::NoBoundsTest(_));
        let is_explained = search.cause().is_some_and(is_simulated) && search.agreed >= path.agreed;
        let is_search = search.grade() < path.grade()
            || search.grade() == path.grade() && (search.agreed > path.agreed + 1 || is_explained);
        Some(if is_search { as_search } else { as_path })
    }
}

/// One cell is a list only where the start has nowhere to go, or is the goal or beside it.
fn is_list_of_one(example: &Example<'_>, lists: &[&List]) -> bool {
    let case = example.case;
    let [
        List {
            coordinates, label, ..
        },
    ] = lists
    else {
        return false;
    };
    let is_asked = case.rules.expect == Some(Expect::Visits) && *label == Label::Unknown;
    let is_long = |list: &List| list.coordinates.len() > 1 && list.label != Label::Aside;
    case.is_only_output
        && (label.is_path() || *label == Label::Visits || is_asked)
        && !example.section.lists.iter().any(is_long)
        && coordinates[0].distance_to(case.maze.start().into()) <= 2
        && (*label == Label::Visits
            || !coordinates[0].is_goal(case.maze)
            || case.shortest == Some(0))
}

/// How often a list begins again and grows, as a stack does that is printed whole at every step.
fn growths_in(coordinates: &[WrittenCell]) -> usize {
    let runs: Vec<&[WrittenCell]> = coordinates
        .chunk_by(|_, &next| next != coordinates[0])
        .collect();
    let grows = |two: &&[&[WrittenCell]]| two[1].len() > two[0].len() && two[1].starts_with(two[0]);
    runs.windows(2).filter(grows).count()
}
