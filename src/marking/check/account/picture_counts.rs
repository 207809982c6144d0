//! How the pictures in one place of the output behave, over all the examples.

use super::{
    example::Example,
    marking::{VISITED, marks_in},
    path_evidence::PathEvidence,
    picture_answer::{Frame, PictureAnswer, drawn, visited_in},
};
use crate::{
    marking::check::{
        WrittenCell,
        case::Case,
        judge::{is_route, is_sound},
        read::{Glyph, Label, Picture, Symbol, explains_as_visited, mentions_visits},
    },
    maze::CellId,
};

/// Each number counts the telling examples that have marks.
#[derive(Default)]
pub(super) struct PictureCounts {
    pub shown: usize,
    routes: usize,
    sound_searches: usize,
    /// Of those with a dead end, how many come to the goal, and how many are a route.
    arrivals_past_dead_ends: usize,
    routes_past_dead_ends: usize,
    pub evidence: PathEvidence,
    pub overdraws_walls: usize,
    pub caption: Label,
    pub is_titled_path: bool,
    /// Whether a caption or a legend says that the marks are the visited cells.
    pub is_called_visits: bool,
    pub marks: Vec<Symbol>,
    pub has_frames: bool,
    /// Whether the marks are there only when a path is found, and no words speak of visits.
    pub is_only_result: bool,
}

impl PictureCounts {
    pub fn of(answer: &PictureAnswer, examples: &[Example<'_>]) -> Self {
        let mut counts = Self::default();
        let mut last_pictures = Vec::new();
        for example in examples.iter().filter(|it| it.is_telling()) {
            let frames = answer.frames(example.section);
            let Some((last, cells)) = frames.last() else {
                continue;
            };
            if !is_denied(&example.case) || cells.len() > 1 {
                counts.count(example, &frames, last, &answer.route.cells(last));
                last_pictures.push(*last);
            }
        }
        counts.marks = marks_in(last_pictures.into_iter(), answer.floor);
        counts.is_called_visits |= counts.has_legend_of_visits(examples);

        let unsolvable = Vec::from_iter(examples.iter().filter(|it| it.is_unsolvable()));
        counts.is_only_result = unsolvable.len() >= 3
            && unsolvable
                .iter()
                .all(|it| answer.frames(it.section).is_empty())
            && !examples.iter().any(|it| mentions_visits(&it.section.text));
        counts
    }

    /// `marked` are the cells of the `last` frame that may be the path.
    fn count(
        &mut self,
        example: &Example<'_>,
        frames: &[Frame<'_>],
        last: &Picture,
        marked: &[CellId],
    ) {
        let case = &example.case;
        let is_one_route = is_route(case, marked);
        let cells = visited_in(case, frames);
        self.shown += 1;
        self.routes += usize::from(is_one_route);
        self.sound_searches += usize::from(is_sound(case, drawn(&cells)));
        if example.routes.has_dead_end && !is_denied(case) {
            let is_near_goal = |cell: &WrittenCell| {
                let mut goals = case.maze.goals();
                goals.any(|goal| cell.distance_to(goal.into()) <= 1)
            };
            self.arrivals_past_dead_ends += usize::from(cells.iter().any(is_near_goal));
            self.routes_past_dead_ends += usize::from(is_one_route);
        }
        self.evidence.count(example, marked, is_one_route);
        self.overdraws_walls += usize::from(overdraws_walls(case, last, marked));
        self.has_frames |= frames.len() > 2;
        self.caption = last.caption;
        self.is_called_visits = last.is_called_visits;
        self.is_titled_path = last.has_title && last.caption.is_path();
    }

    /// Whether most outputs say that its only mark stands for a visited cell.
    fn has_legend_of_visits(&self, examples: &[Example<'_>]) -> bool {
        let [only] = self.marks[..] else {
            return false;
        };
        let mark = only.glyph.to_string();
        let has_legend = |it: &&Example<'_>| {
            let mut lines = it.section.text.iter();
            lines.any(|line| explains_as_visited(line, &mark))
        };
        2 * examples.iter().filter(has_legend).count() > self.shown
    }

    pub fn is_always_route(&self) -> bool {
        self.routes == self.shown
    }

    pub fn is_always_sound(&self) -> bool {
        self.sound_searches == self.shown
    }

    /// Whether the marks are a right search so often that they cannot have been misread.
    pub fn is_mostly_sound(&self) -> bool {
        const FEWEST_SEARCHES: usize = 12;
        self.sound_searches >= FEWEST_SEARCHES && 4 * self.sound_searches >= 3 * self.shown
    }

    pub fn is_course_style(&self) -> bool {
        matches!(&*self.marks, [only] if only.glyph == VISITED)
    }

    pub fn is_called_search(&self) -> bool {
        self.caption == Label::Visits || self.is_course_style() || self.has_frames
    }

    /// Whether the marks are many different numbers, as in a table of distances.
    pub fn is_numbered(&self) -> bool {
        let is_number = |it: &&Symbol| matches!(it.glyph, Glyph::Number(_));
        self.marks.iter().filter(is_number).count() > 4
    }

    pub fn is_often_route(&self) -> bool {
        self.routes >= 2
            && self.routes_past_dead_ends > 0
            && 2 * self.routes_past_dead_ends >= self.arrivals_past_dead_ends
    }
}

fn is_denied(case: &Case<'_>) -> bool {
    case.denies_path() && !case.is_only_output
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
