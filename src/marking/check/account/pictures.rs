//! Which pictures are answers, and what their marks stand for.

use super::{
    example::{Example, Meaning},
    marking::Marking,
    picture_answer::{PictureAnswer, source_of},
    picture_counts::PictureCounts,
    picture_places::places_in,
    search_marks,
};
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        AnswerForm, Cause, Expect, Finding, Grade, Mistake, Part, Uncertainty, judge::judge_frames,
        read::Glyph,
    },
};

pub(super) async fn fit(examples: &[Example<'_>], floors: &[Glyph]) -> Vec<PictureAnswer> {
    let Some(Example { case, .. }) = examples.first() else {
        return Vec::new();
    };
    let is_wanted = case
        .rules
        .expect
        .is_none_or(|it| it == Expect::Path || it.is_trace());
    if !is_wanted || !case.rules.allows(AnswerForm::Picture) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for place in places_in(examples, floors) {
        let mut answer = PictureAnswer::in_place(place, examples, floors);
        let counts = PictureCounts::of(&answer, examples);
        answer.mark = counts.marks.first().copied();
        if counts.shown >= 2 || case.is_only_output {
            found.push((answer, counts));
        }
    }
    let has_path = found.iter().any(|(_, it)| it.is_always_route());
    let has_other = found.iter().any(|(_, it)| !it.is_always_route());
    let mut answers = Vec::new();
    for (answer, counts) in found {
        let is_path = counts.is_always_route();
        answers.extend(match (case.rules.expect, examples) {
            (_, [only]) if case.is_only_output => answer.by_one_output(&counts, only).await,
            (None, _) => answer.by_experiment(&counts, examples, has_path).await,
            (Some(Expect::Path), _) if has_path && !is_path && counts.is_always_sound() => None,
            (Some(Expect::Path), _) => Some(answer.meaning(Meaning::Path, None)),
            (Some(_), _) if is_path && has_other => None,
            (Some(_), _) => Some(answer.meaning(Meaning::Search, None)),
        });
    }
    answers
}

impl PictureAnswer {
    fn meaning(&self, meaning: Meaning, doubt: Option<Uncertainty>) -> Self {
        Self {
            meaning,
            doubt,
            may_be_record: meaning == Meaning::Search,
            ..self.clone()
        }
    }

    /// `has_path` tells whether the picture in some place is a right path in every example.
    async fn by_experiment(
        &self,
        seen: &PictureCounts,
        examples: &[Example<'_>],
        has_path: bool,
    ) -> Option<Self> {
        let is_course_picture = seen.is_course_style() && examples[0].case.required().is_some();
        // On a small maze, a search that marks with arrows often goes straight to the goal.
        let is_all_marks = self.route == Marking::above(self.floor);
        let may_be_luck = is_all_marks && seen.has_frames && seen.is_always_sound();
        let has_own_mark = seen.marks.len() > 1 && seen.is_often_route() && !may_be_luck;
        let is_no_record = has_own_mark || seen.evidence.shows_path();
        if seen.is_always_route() || is_no_record && !is_course_picture {
            return Some(self.meaning(Meaning::Path, None));
        }
        // A right search does not excuse the wrong path that is drawn on top of it.
        if let Some(route) = search_marks::path_on_top(self, &seen.marks, examples) {
            let doubt = (!seen.evidence.is_read_rightly()).then_some(Uncertainty::MayNotBeAnswer);
            return Some(Self {
                route,
                ..self.meaning(Meaning::Path, doubt)
            });
        }
        let is_called_search = is_course_picture
            || seen.is_called_visits
            || search_marks::are_distances(self, examples);
        if seen.is_always_sound() {
            return Some(if is_called_search {
                self.meaning(Meaning::Search, None)
            } else {
                self.as_unnamed_search(seen, examples, has_path).await
            });
        }
        let is_called_search = is_called_search || seen.has_frames || seen.is_numbered();

        // The marks are wrong as a path and as a search. Only a misreading could excuse them.
        let is_read_rightly = seen.evidence.is_read_rightly() && !is_called_search && !has_path
            || seen.caption.is_path() && seen.overdraws_walls >= 2;
        let is_faulty_search = seen.is_called_visits && seen.is_mostly_sound();
        Some(if is_course_picture || is_faulty_search {
            self.meaning(Meaning::Search, None)
        } else if seen.is_often_route() || is_read_rightly {
            self.meaning(Meaning::Path, None)
        } else if seen.is_called_search() {
            self.meaning(Meaning::Search, Some(Uncertainty::MayNotBeAnswer))
        } else {
            self.meaning(Meaning::Path, Some(Uncertainty::MayNotBeAnswer))
        })
    }

    /// The meaning of marks that are a right search, and that no words call one.
    ///
    /// They may as well be a path that has kept its dead ends, so they pass only on evidence.
    async fn as_unnamed_search(
        &self,
        seen: &PictureCounts,
        examples: &[Example<'_>],
        has_path: bool,
    ) -> Self {
        let is_step_by_step = seen.has_frames || seen.is_numbered();
        if seen.is_titled_path && seen.is_only_result && !is_step_by_step && !has_path {
            return self.meaning(Meaning::Path, None);
        }
        let is_plainly_search =
            if is_step_by_step && search_marks::leave_dead_ends_unfinished(self, examples) {
                !seen.is_only_result || !seen.caption.is_path()
            } else {
                (seen.marks.len() == 1 || is_step_by_step)
                    && !seen.caption.is_path()
                    && self.is_no_backtracker(examples).await
            };
        let mut answer = if is_plainly_search {
            self.meaning(Meaning::Search, None)
        } else {
            self.meaning(Meaning::Path, Some(Uncertainty::RightAs(Expect::Drawing)))
        };
        answer.may_be_record |= !seen.is_only_result && !seen.is_titled_path;
        answer.stands_for_path = seen.is_only_result && !is_step_by_step && !has_path;
        answer
    }

    /// Whether it marks what a stack or a queue visits, and what no recursive search does.
    ///
    /// A recursive search that marks all that it visits may only have forgotten to unmark.
    async fn is_no_backtracker(&self, examples: &[Example<'_>]) -> bool {
        const MOST_STUDIED: usize = 8;
        let branching = examples
            .iter()
            .filter(|it| it.is_telling() && it.routes.has_dead_end);
        let mut is_other = false;
        for example in branching.rev().take(MOST_STUDIED) {
            let Some((picture, cells)) = self.frames(example.section).pop() else {
                continue;
            };
            let case = &example.case;
            let part = judge_frames(case, &[cells], Expect::Drawing, source_of(picture)).await;
            match part.map(|it| it.finding) {
                Some(Finding::Search { matches, .. }) if !matches.is_empty() => {
                    is_other |= matches.iter().all(|it| it.solver != Solver::Backtrack);
                }
                _ => return false,
            }
        }
        is_other
    }

    /// With one output, the rules and the caption decide, and else whichever meaning is right.
    async fn by_one_output(&self, seen: &PictureCounts, only: &Example<'_>) -> Option<Self> {
        let (case, section) = (&only.case, only.section);
        let last = self.pictures(section).last()?;
        let is_usual_mark = matches!(&*seen.marks, [only] if only.glyph.is_among("P*+xXo@vV."));
        let is_known_medium = case.rules.medium == Some(AnswerForm::Picture);
        let is_firm = (last.is_certain || seen.is_course_style())
            && (self.floor.is_some() || is_usual_mark || is_known_medium);
        let doubt = (!is_firm).then_some(Uncertainty::MayNotBeAnswer);
        let as_path = self.meaning(Meaning::Path, doubt.clone());
        let as_search = self.meaning(Meaning::Search, doubt);
        match case.rules.expect {
            Some(Expect::Path) => return Some(as_path),
            Some(_) => return Some(as_search),
            None => {}
        }
        let path = self
            .meaning(Meaning::Path, None)
            .judge(case, section)
            .await
            .pop();
        let is_pinned = case.required().is_some();
        if path.as_ref().is_some_and(Part::passes) && !(is_pinned && seen.is_course_style()) {
            return Some(as_path);
        }
        let search = self
            .meaning(Meaning::Search, None)
            .judge(case, section)
            .await
            .pop()?;
        let Some(path) = path else {
            return Some(as_search);
        };
        let is_called_path = seen.caption.is_path() && !seen.is_course_style() && !seen.has_frames;
        let is_stack_for_queue = case.required() == Some(Solver::Queue)
            && matches!(search.cause(), Some(Cause::WrongEnd { .. }));
        let doubting = |meaning, kind| self.meaning(meaning, Some(Uncertainty::RightAs(kind)));
        Some(match search.grade() {
            Grade::Pass if is_called_path && case.shortest.is_some() => {
                doubting(Meaning::Path, Expect::Drawing)
            }
            Grade::Pass if case.shortest.is_none() && !seen.is_called_search() => as_path,
            Grade::Pass => as_search,
            // A stack may go straight to the goal, and then its visited cells are a path too.
            _ if path.passes() && is_stack_for_queue && seen.has_frames => as_search,
            _ if path.passes() && is_stack_for_queue => doubting(Meaning::Search, Expect::Path),
            _ if path.passes() => as_path,
            _ if path.grade() == Grade::Unclear && !seen.is_called_search() => as_path,
            _ if path.mistake() == Some(Mistake::NotShortest) && !seen.is_course_style() => as_path,
            Grade::Unclear => as_search,
            Grade::Fail if seen.is_called_search() || is_pinned && !is_called_path => as_search,
            Grade::Fail => as_path,
        })
    }
}
