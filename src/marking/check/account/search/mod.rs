//! The account of one search's output: which answers it gives, and how it writes them.

mod judgement;

use super::{
    end::EndAnswer,
    example::{Example, Meaning},
    leftovers::{Answered, Leftovers},
    list_answer::ListAnswer,
    lists, missing_path,
    moves::MoveAnswer,
    number_answer::NumberAnswer,
    numbers,
    picture_answer::PictureAnswer,
    pictures,
    wording::Wording,
};
use crate::marking::check::{
    AnswerForm, Expect, Lines, Mistake, Part, Uncertainty,
    case::Case,
    read::{Glyph, Label, Section},
};

pub(super) use judgement::silence;

/// How much a search shows, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shown {
    Statements,
    Cells,
    /// Cells that are beyond doubt a path.
    Path,
}

pub(super) struct SearchAccount {
    pub wording: Wording,
    lists: Vec<ListAnswer>,
    moves: Option<MoveAnswer>,
    pictures: Vec<PictureAnswer>,
    numbers: Vec<NumberAnswer>,
    end: Option<EndAnswer>,
    leftovers: Leftovers,
    has_bare_picture: bool,
    has_empty_label: bool,
    /// Whether some output says yes or no.
    makes_claims: bool,
}

impl SearchAccount {
    /// Fits the answers. Each example is told what its output claims.
    pub async fn fit(examples: &mut [Example<'_>], floors: &[Glyph]) -> Self {
        let wording = Wording::fit(examples);
        for example in &mut *examples {
            example.case.claim = wording.claim_in(example.section);
        }
        let examples = &*examples;
        let mut account = Self {
            lists: lists::fit(examples).await,
            moves: MoveAnswer::fit(examples),
            pictures: pictures::fit(examples, floors).await,
            numbers: Vec::new(),
            end: None,
            leftovers: Leftovers::default(),
            has_bare_picture: false,
            has_empty_label: false,
            makes_claims: examples.iter().any(|it| it.case.claim.is_some()),
            wording,
        };
        let Some(first) = examples.first().filter(|it| !it.case.is_only_output) else {
            return account;
        };
        account.drop_records_beside_path();
        let expect = first.case.rules.expect;
        let has_digit = |it: &Example<'_>| {
            let mut lines = it.section.text.iter();
            lines.any(|line| line.text.contains(|it: char| it.is_ascii_digit()))
        };
        if matches!(expect, None | Some(Expect::Length | Expect::Solvable))
            && examples.iter().any(has_digit)
        {
            let mut paths = Vec::new();
            for Example { case, section, .. } in examples {
                paths.push(moves_of(&account.shown(case, section).await));
            }
            let shows_path = account.shows_sure_path();
            account.numbers = numbers::fit(examples, &paths, &account.lists, shows_path);
        }
        if !account.shows_sure_path() {
            account.take_lone_drawing_as_path();
            account.drop_records_beside_path();
        }
        let has_other_answer = account.shows_cells() || !account.numbers.is_empty();
        if expect == Some(Expect::End) || !has_other_answer {
            account.end = EndAnswer::fit(examples, account.wording.is_learnt());
        }
        account
    }

    /// Beside a path, the record of a search is a debugging aid, and is not judged.
    fn drop_records_beside_path(&mut self) {
        if self.shows_sure_path() {
            self.lists.retain(|it| !it.is_record());
            self.pictures.retain(|it| !it.may_be_record);
        }
    }

    /// Fits what is left beside the answers. `shown` is what all the program's searches show.
    pub fn fit_leftovers(&mut self, examples: &[Example<'_>], shown: Shown) {
        let answered = Vec::from_iter(examples.iter().map(|example| Answered {
            example,
            answers: self.answer_lines(&example.case, example.section),
        }));
        self.leftovers = Leftovers::fit(&answered, shown != Shown::Statements);
        self.has_bare_picture = self.pictures.is_empty()
            && missing_path::has_bare_picture(examples, shown == Shown::Path);
        let is_empty = |it: &&Answered<'_>| {
            missing_path::empty_label(it.example.section, &it.answers).is_some()
        };
        let found = answered.iter().filter(|it| it.example.finds_path());
        self.has_empty_label =
            shown != Shown::Path && 2 * found.clone().filter(is_empty).count() > found.count();
    }

    /// The lines of a section's answers. Beside a path, they include the records of the search.
    fn answer_lines(&self, case: &Case<'_>, section: &Section) -> Vec<Lines> {
        let mut lines = Vec::from_iter(self.lists.iter().filter_map(|it| it.lines(case, section)));
        lines.extend(self.moves.as_ref().and_then(|it| it.lines(case, section)));
        lines.extend(self.pictures.iter().filter_map(|it| it.lines(section)));
        lines.extend(self.end.as_ref().and_then(|it| it.lines(section)));
        if self.shows_sure_path() {
            let is_record = |label| matches!(label, Label::Visits | Label::Added | Label::Aside);
            let records = section.lists.iter().filter(|it| is_record(it.label));
            lines.extend(records.map(|it| it.lines));
        }
        lines
    }

    fn first_unread(&self, case: &Case<'_>, section: &Section) -> Option<usize> {
        let answers = self.answer_lines(case, section);
        self.leftovers.first_unread(section, &answers)
    }

    /// Whether its outputs often have something that is not explained.
    pub fn leaves_something(&self) -> bool {
        self.leftovers.are_often_unread || self.has_bare_picture || self.has_empty_label
    }

    /// Why right answers in a section are not enough for a pass. `kind` is the program's richest.
    pub fn unexplained(
        &self,
        case: &Case<'_>,
        section: &Section,
        kind: Expect,
    ) -> Option<Uncertainty> {
        if self.leftovers.are_often_unread
            && let Some(line) = self.first_unread(case, section)
        {
            return Some(Uncertainty::UnreadBeside(line, kind));
        }
        let mut line = None;
        if self.has_bare_picture {
            line = section.pictures.last().map(|it| it.lines.first);
        } else if self.has_empty_label {
            line = missing_path::empty_label(section, &self.answer_lines(case, section));
        }
        line.map(Uncertainty::NoPathAt)
    }

    pub fn shows(&self) -> Shown {
        if self.shows_sure_path() {
            Shown::Path
        } else if self.shows_cells() {
            Shown::Cells
        } else {
            Shown::Statements
        }
    }

    pub fn undecided_marks(&self) -> impl Iterator<Item = Glyph> {
        let undecided = self.pictures.iter().filter(|it| it.is_undecided());
        undecided.filter_map(|it| Some(it.mark?.glyph))
    }

    pub fn settle_marks(&mut self, meaning: Meaning) {
        for picture in self.pictures.iter_mut().filter(|it| it.is_undecided()) {
            picture.meaning = meaning;
            picture.doubt = None;
        }
    }

    fn shows_sure_path(&self) -> bool {
        let mut pictures = self.pictures.iter();
        let mut lists = self.lists.iter();
        pictures.any(|it| it.meaning == Meaning::Path && !it.is_doubtful())
            || lists.any(|it| it.meaning == Meaning::Path && !it.is_doubtful())
            || self.moves.as_ref().is_some_and(|it| !it.is_doubtful())
    }

    /// Marks that come only with a path, and with no length beside them, are offered as the path.
    fn take_lone_drawing_as_path(&mut self) {
        if self.numbers.iter().any(|it| it.kind() == Expect::Length) {
            return;
        }
        for picture in self.pictures.iter_mut().filter(|it| it.stands_for_path) {
            picture.meaning = Meaning::Path;
            picture.doubt = None;
            picture.may_be_record = false;
        }
    }

    /// Whether it shows a path or a search, and does not only state a result.
    pub fn shows_cells(&self) -> bool {
        !self.lists.is_empty() || self.moves.is_some() || !self.pictures.is_empty()
    }

    fn shows_path(&self) -> bool {
        self.kind().is_some_and(|(kind, _)| kind == Expect::Path)
    }

    /// The search's richest kind of answer, and how that is written.
    pub fn kind(&self) -> Option<(Expect, AnswerForm)> {
        let of_cells = |meaning, search| match meaning {
            Meaning::Path => Expect::Path,
            Meaning::Search => search,
        };
        let mut kinds = Vec::new();
        for list in &self.lists {
            kinds.push((of_cells(list.meaning, Expect::Visits), AnswerForm::Cells));
        }
        if self.moves.is_some() {
            kinds.push((Expect::Path, AnswerForm::Directions));
        }
        for picture in &self.pictures {
            kinds.push((
                of_cells(picture.meaning, picture.kind_of_search()),
                AnswerForm::Picture,
            ));
        }
        if self.end.is_some() {
            kinds.push((Expect::End, AnswerForm::Cells));
        }
        kinds.extend(self.numbers.iter().map(|it| (it.kind(), AnswerForm::Words)));
        if self.wording.is_learnt() || self.makes_claims {
            kinds.push((Expect::Solvable, AnswerForm::Words));
        }
        kinds
            .into_iter()
            .min_by_key(|&(kind, _)| (kind == Expect::Solvable, kind as u8))
    }

    /// The paths and searches that a section shows.
    async fn shown(&self, case: &Case<'_>, section: &Section) -> Vec<Part> {
        let mut parts = Vec::new();
        for list in &self.lists {
            parts.extend(list.judge(case, section).await);
        }
        if let Some(moves) = &self.moves {
            parts.extend(moves.judge(case, section));
        }
        for picture in &self.pictures {
            parts.extend(picture.judge(case, section).await);
        }
        parts
    }
}

/// The moves of each walk that leads to a goal. Tangled marks do not show how long theirs is.
fn moves_of(parts: &[Part]) -> Vec<usize> {
    let is_walk = |it: &&Part| matches!(it.mistake(), None | Some(Mistake::NotShortest));
    parts
        .iter()
        .filter(is_walk)
        .filter(|it| it.unsure != Some(Uncertainty::Tangled))
        .filter_map(Part::moves)
        .collect()
}
