//! Which pictures are answers, and what their marks stand for.

use super::{
    example::{Example, Meaning, best_by, commonest},
    marking::{Marking, VISITED, floor_of, marks_in},
    picture_answer::{PictureAnswer, Place, drawn, source_of, visited_in},
};
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        AnswerForm, Cause, Expect, Finding, Grade, Mistake, Part, Uncertainty, WrittenCell,
        case::Case,
        judge::{is_route, is_sound, judge_frames},
        read::{Glyph, Label, Picture, Symbol},
    },
    maze::{CellId, Marks},
};

/// Up to this many pictures in an output are separate answers. More are an animation.
const MOST_SEPARATE: usize = 5;

/// The examples on which each marking is tried.
const MOST_STUDIED: usize = 16;

/// How the pictures in one place behave. Each number counts the telling examples that have marks.
#[derive(Default)]
struct PictureCounts {
    shown: usize,
    routes: usize,
    sound_searches: usize,
    /// Of those with a dead end, how many come to the goal, and how many are a route.
    arrivals_past_dead_ends: usize,
    routes_past_dead_ends: usize,
    overdraws_walls: usize,
    caption: Label,
    marks: Vec<Symbol>,
    has_frames: bool,
}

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
        let answer = PictureAnswer::in_place(place, examples, floors);
        let counts = answer.counts_in(examples);
        if counts.shown >= 2 || case.is_only_output {
            found.push((answer, counts));
        }
    }
    let has_path = found.iter().any(|(_, it)| it.routes == it.shown);
    let has_other = found.iter().any(|(_, it)| it.routes < it.shown);
    let mut answers = Vec::new();
    for (answer, counts) in found {
        let is_path = counts.routes == counts.shown;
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

/// A program that always prints as many pictures means something by each. Any other animates.
fn places_in(examples: &[Example<'_>], floors: &[Glyph]) -> Vec<Place> {
    let telling = examples.iter().filter(|it| it.is_telling());
    let counts = Vec::from_iter(telling.map(|it| it.section.pictures.len()));
    let most = counts.iter().copied().max().unwrap_or(0);
    let is_animation = match examples {
        _ if most == 0 => return Vec::new(),
        [only] if only.case.is_only_output => {
            let frames = PictureAnswer::in_place(Place::All, examples, floors).frames(only.section);
            let grows = frames
                .windows(2)
                .all(|two| is_within(&only.case, &two[0].1, &two[1].1));
            grows || frames.len() > 3 || only.case.rules.expect == Some(Expect::Visits)
        }
        _ => {
            let above_fewest = counts
                .iter()
                .filter(|&&count| count + 2 > most || count > 2);
            let kinds = std::collections::BTreeSet::from_iter(above_fewest).len();
            let usual = commonest(counts.iter().filter(|&&count| count > 0));
            most > MOST_SEPARATE
                || kinds > 2
                || usual.is_some_and(|(&count, _)| count + 1 < most && kinds > 1)
        }
    };
    if is_animation {
        vec![Place::All]
    } else {
        (0..most.min(4 * MOST_SEPARATE)).map(Place::Nth).collect()
    }
}

/// Whether a mark stands on a wall, or some of the walls have a mark's colour.
fn overdraws_walls(case: &Case<'_>, picture: &Picture, marked: &[CellId]) -> bool {
    let (walls, others): (Vec<_>, Vec<_>) = picture.classes.iter().partition(|it| it.is_wall);
    let is_marks_colour = |colour| others.iter().any(|it| it.symbol.colour == colour);
    let coloured = walls.iter().filter(|it| is_marks_colour(it.symbol.colour));
    let coloured: usize = coloured.map(|it| it.solid_cells.len()).sum();
    let solid = case.maze.ids().filter(|&it| case.maze.is_solid(it)).count();
    marked.iter().any(|&it| case.maze.is_solid(it)) || 0 < coloured && 2 * coloured < solid
}

fn is_within(case: &Case<'_>, one: &[CellId], other: &[CellId]) -> bool {
    let mut marks = Marks::new(case.maze.size());
    for &cell in other {
        marks.mark(cell);
    }
    one.iter().all(|&cell| marks.has(cell))
}

impl PictureCounts {
    fn is_always_sound(&self) -> bool {
        self.sound_searches == self.shown
    }

    fn is_course_style(&self) -> bool {
        matches!(&*self.marks, [only] if only.glyph == VISITED)
    }

    fn is_called_search(&self) -> bool {
        self.caption == Label::Visits || self.is_course_style() || self.has_frames
    }

    fn is_often_route(&self) -> bool {
        self.routes >= 2
            && self.routes_past_dead_ends > 0
            && 2 * self.routes_past_dead_ends >= self.arrivals_past_dead_ends
    }
}

impl PictureAnswer {
    /// Finds the floor of the pictures in a place, and the marks that are most often a route.
    fn in_place(place: Place, examples: &[Example<'_>], floors: &[Glyph]) -> Self {
        let mut answer = Self {
            place,
            meaning: Meaning::Path,
            floor: None,
            route: Marking::above(None),
            doubt: None,
        };
        let mut studied: Vec<(&Example<'_>, &Picture)> = Vec::new();
        for example in examples {
            let pictures = answer.pictures(example.section);
            let ends = [pictures.first(), pictures.last()].into_iter().flatten();
            studied.extend(ends.map(|picture| (example, picture)));
        }
        answer.floor = floor_of(&studied, floors);

        studied.clear();
        for example in examples.iter().filter(|it| it.is_telling()) {
            let last = answer.frames(example.section).pop().map(|(it, _)| it);
            let last = last.or(answer.pictures(example.section).last());
            studied.extend(last.map(|picture| (example, picture)));
        }
        studied.sort_by_key(|(it, _)| (it.case.denies_path(), !it.routes.has_dead_end));
        let candidates = Marking::candidates(&studied, answer.floor);
        studied.truncate(MOST_STUDIED);
        let routes = |marking: &Marking| {
            let is_one = |(example, picture): &&(&Example<'_>, &Picture)| {
                let cells = marking.cells(picture);
                !cells.is_empty() && is_route(&example.case, &cells)
            };
            // Where there is no dead end, the bare floor is a route too.
            let is_floor = answer
                .floor
                .is_some_and(|it| *marking == Marking::Only([it].into()));
            let fair = studied
                .iter()
                .filter(|(it, _)| !is_floor || it.routes.has_dead_end || it.case.is_only_output);
            let count = fair.filter(is_one).count();
            if is_floor && 2 * count <= studied.len() {
                0
            } else {
                count
            }
        };
        answer.route = best_by(candidates, routes).unwrap_or(answer.route);
        answer
    }

    fn counts_in(&self, examples: &[Example<'_>]) -> PictureCounts {
        let mut counts = PictureCounts::default();
        let mut last_pictures = Vec::new();
        for example in examples.iter().filter(|it| it.is_telling()) {
            let case = &example.case;
            let frames = self.frames(example.section);
            let is_denied = case.denies_path() && !case.is_only_output;
            let Some(&(last, _)) = frames
                .last()
                .filter(|(_, cells)| !is_denied || cells.len() > 1)
            else {
                continue;
            };
            let marked = self.route.cells(last);
            let is_one_route = is_route(case, &marked);
            let cells = visited_in(case, &frames);
            let is_sound = is_sound(case, drawn(&cells));
            counts.shown += 1;
            counts.routes += usize::from(is_one_route);
            counts.sound_searches += usize::from(is_sound);
            if example.routes.has_dead_end && !is_denied {
                let is_near_goal = |coordinate: &WrittenCell| {
                    let mut goals = case.maze.goals();
                    goals.any(|goal| coordinate.distance_to(goal.into()) <= 1)
                };
                counts.arrivals_past_dead_ends += usize::from(cells.iter().any(is_near_goal));
                counts.routes_past_dead_ends += usize::from(is_one_route);
            }
            counts.overdraws_walls += usize::from(overdraws_walls(case, last, &marked));
            counts.has_frames |= frames.len() > 2;
            counts.caption = last.caption;
            last_pictures.push(last);
        }
        counts.marks = marks_in(last_pictures.into_iter(), self.floor);
        counts
    }

    fn meaning(&self, meaning: Meaning, doubt: Option<Uncertainty>) -> Self {
        Self {
            meaning,
            doubt,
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
        let has_own_mark = seen.marks.len() > 1 && seen.is_often_route();
        if seen.routes == seen.shown || has_own_mark && !seen.is_called_search() {
            return Some(self.meaning(Meaning::Path, None));
        }
        if seen.is_always_sound() && !has_own_mark {
            let is_plainly_search = seen.is_called_search()
                || seen
                    .marks
                    .iter()
                    .filter(|it| matches!(it.glyph, Glyph::Number(_)))
                    .count()
                    > 4
                || seen.marks.len() == 1
                    && self.is_no_backtracker(examples).await
                    && !seen.caption.is_path();
            return match (has_path, is_plainly_search) {
                (true, _) => None,
                (false, true) => Some(self.meaning(Meaning::Search, None)),
                // It may be meant as the path, and have kept its dead ends.
                (false, false) => {
                    Some(self.meaning(Meaning::Path, Some(Uncertainty::RightAs(Expect::Drawing))))
                }
            };
        }
        let is_called_path = seen.caption.is_path() && !seen.is_course_style();
        Some(if seen.is_course_style() {
            self.meaning(Meaning::Search, None)
        } else if seen.is_often_route() || is_called_path && seen.overdraws_walls >= 2 {
            self.meaning(Meaning::Path, None)
        } else if seen.is_called_search() {
            self.meaning(Meaning::Search, Some(Uncertainty::MayNotBeAnswer))
        } else {
            self.meaning(Meaning::Path, Some(Uncertainty::MayNotBeAnswer))
        })
    }

    /// Whether it marks what a stack or a queue visits, and what no recursive search does.
    ///
    /// A recursive search that marks all that it visits may only have forgotten to unmark.
    async fn is_no_backtracker(&self, examples: &[Example<'_>]) -> bool {
        let branching = examples
            .iter()
            .filter(|it| it.is_telling() && it.routes.has_dead_end);
        let mut is_other = false;
        for example in branching.rev().take(MOST_STUDIED / 2) {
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
