//! The account of one search's output, and what follows from all its answers together.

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
    pictures, single_output, unread,
    wording::Wording,
};
use crate::{
    marking::check::{
        AnswerForm, Expect, Finding, Grade, Lines, Mistake, Part, Uncertainty,
        case::Case,
        judge::statements::judge_claim,
        read::{Claim, Glyph, Label, Section},
    },
    support::words::counted,
};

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
            account.numbers = numbers::fit(examples, &paths, account.shows_sure_path());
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

    pub fn take_marks_as_visits(&mut self) {
        for picture in self.pictures.iter_mut().filter(|it| it.is_undecided()) {
            picture.meaning = Meaning::Search;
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

    /// The judgements that count. `any_shows_cells` tells whether some search of the program does.
    pub async fn judge(
        &self,
        case: &Case<'_>,
        section: &Section,
        any_shows_cells: bool,
    ) -> Vec<Part> {
        let shown = self.shown(case, section).await;
        if case.is_only_output {
            return single_output::conclude(
                case,
                section,
                shown,
                unread::first_unread(case, section),
            );
        }
        let Some((kind, _)) = self.kind() else {
            return Vec::new();
        };
        let mut parts = match case.claim {
            Some(claim)
                if claim.has_path != case.shortest.is_some()
                    && !self.is_passing_remark(claim, &shown) =>
            {
                vec![false_claim(case, claim, shown)]
            }
            Some(claim) if !claim.has_path && case.shortest.is_none() => {
                let searches = shown.into_iter().filter(|it| it.kind.is_trace());
                let counts = |it: &Part| it.unsure.is_none() || case.rules.pins_search();
                let parts = searches.filter(counts).chain([judge_claim(case, claim)]);
                parts.collect()
            }
            _ => self.answers(case, section, shown),
        };
        if parts.is_empty() {
            parts.push(self.lack_of_answer(case, section, kind));
        }
        if case.shortest.is_none() || any_shows_cells {
            return parts;
        }
        let doubt = match case.rules.expect {
            None if self.leftovers.are_often_unread => {
                self.first_unread(case, section).map(Uncertainty::Unread)
            }
            None | Some(Expect::Solvable) => None,
            Some(asked) => (asked != kind).then_some(Uncertainty::OnlySaysYes),
        };
        for part in parts.iter_mut().filter(|it| it.passes()) {
            part.unsure.clone_from(&doubt);
        }
        parts
    }

    /// A "no" that is known only by its words, and that comes before a right path, was about a dead end.
    fn is_passing_remark(&self, claim: Claim, shown: &[Part]) -> bool {
        let follows = |part: &Part| part.passes() && claim.line < part.lines.last;
        !claim.has_path && !self.wording.has_denial() && shown.iter().any(follows)
    }

    /// All that a section shows and states, where it makes no claim or a true one.
    fn answers(&self, case: &Case<'_>, section: &Section, mut parts: Vec<Part>) -> Vec<Part> {
        // Beside no path, a number that is usually the path's length may count anything.
        if !self.shows_path() || case.shortest.is_some() && !parts.is_empty() {
            let paths = moves_of(&parts);
            let numbers = self.numbers.iter();
            parts.extend(numbers.filter_map(|it| it.judge(case, section, &paths)));
        }
        let end = self.end.as_ref().and_then(|it| it.judge(case, section));
        // With no path, it may name the cell at which it gave up.
        let gives_up =
            |it: &Part| case.shortest.is_none() && it.mistake() == Some(Mistake::NotAGoal);
        parts.extend(end.map(|it| match gives_up(&it) {
            true => it.excused(Uncertainty::NoDenial),
            false => it,
        }));
        parts
    }

    /// What it means that none of its usual answers is there.
    fn lack_of_answer(&self, case: &Case<'_>, section: &Section, kind: Expect) -> Part {
        let lines = Lines::one(section.text.last().map_or(1, |line| line.number));
        let says_yes = Part::new(
            Expect::Solvable,
            AnswerForm::Words,
            lines,
            Finding::Solvable,
        );
        let only_says = kind == Expect::Solvable && self.numbers.is_empty();
        let Some(moves) = case.shortest else {
            // A program that speaks only when there is no path has just failed to.
            if only_says && self.wording.has_denial() && !self.wording.has_affirmation() {
                let reason = "it answers as it does when there is a path, but there is none";
                return says_yes.failing(Mistake::NoPathExists, reason.to_owned());
            }
            return silence(case);
        };
        let is_silent_on_success = only_says && !self.wording.has_affirmation();
        // With the goal beside the start, there may be nothing to show.
        let has_nothing_to_show = moves <= 1 && (self.shows_cells() || only_says);
        if only_says && case.affirms_path() || is_silent_on_success || has_nothing_to_show {
            return says_yes;
        }
        let has_unread = self.first_unread(case, section).is_some();
        if case.affirms_path() || self.wording.has_denial() || has_unread {
            return Part::new(kind, AnswerForm::Words, lines, Finding::Nothing)
                .doubted(Uncertainty::UnusualOutput);
        }
        silence(case)
    }
}

/// To show nothing is to say that there is no path.
pub(super) fn silence(case: &Case<'_>) -> Part {
    let lines = Lines::one(1);
    let mut part = Part::new(
        Expect::Solvable,
        AnswerForm::Words,
        lines,
        Finding::NotSolvable,
    );
    if let Some(moves) = case.shortest {
        let moves = counted(moves, "move");
        let reason =
            format!("it answers as it does when there is no path, but there is one of {moves}");
        part = part.failing(Mistake::PathExists, reason);
    }
    part
}

/// What it shows says more about the fault than the claim does.
fn false_claim(case: &Case<'_>, claim: Claim, shown: Vec<Part>) -> Part {
    let has_right_path = shown
        .iter()
        .any(|it| it.passes() && it.kind == Expect::Path);
    let is_telling = |part: &Part| {
        let is_about_claim = part.kind.is_trace() || claim.has_path;
        part.grade() == Grade::Fail && is_about_claim || part.unsure == Some(Uncertainty::Diagonals)
    };
    let mut wrong_claim = judge_claim(case, claim);
    if has_right_path && !claim.has_path {
        let reason = "it shows a right path, and also says that there is none".to_owned();
        wrong_claim = wrong_claim.failing(Mistake::PathExists, reason);
        wrong_claim.finding = Finding::Solvable;
    }
    shown.into_iter().find(is_telling).unwrap_or(wrong_claim)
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
