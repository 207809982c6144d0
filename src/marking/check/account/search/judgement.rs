//! What follows from all the answers that one search gives for one maze.

use super::{SearchAccount, moves_of};
use crate::{
    marking::check::{
        AnswerForm, Expect, Finding, Grade, Lines, Mistake, Part, Uncertainty,
        account::{single_output, unread},
        case::Case,
        judge::statements::judge_claim,
        read::{Claim, Section},
    },
    support::words::counted,
};

impl SearchAccount {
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
            None if self.overlooks_goal(case, &shown) => vec![silence(case)],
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

    /// Whether a search comes without the yes that is its only way to tell of a path.
    fn overlooks_goal(&self, case: &Case<'_>, shown: &[Part]) -> bool {
        let speaks_only_of_success = self.wording.has_affirmation() && !self.wording.has_denial();
        let is_search = |part: &Part| part.kind.is_trace() && part.grade() != Grade::Fail;
        speaks_only_of_success
            && case.shortest.is_some_and(|moves| moves >= 2)
            && self.numbers.is_empty()
            && !shown.is_empty()
            && shown.iter().all(is_search)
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
pub fn silence(case: &Case<'_>) -> Part {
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
