//! Which of an output's pictures belong together, and what their floor and their marks are.

use super::{
    example::{Example, Meaning, best_by, commonest},
    marking::{Marking, floor_of},
    picture_answer::{PictureAnswer, Place, searches_among},
};
use crate::{
    marking::check::{
        Expect,
        case::Case,
        judge::is_route,
        read::{Glyph, Picture},
    },
    maze::{CellId, Marks},
};

/// Up to this many pictures in an output are separate answers. More are an animation.
const MOST_SEPARATE: usize = 5;

/// The examples on which each marking is tried.
const MOST_STUDIED: usize = 16;

/// A program that always prints as many pictures means something by each. Any other animates.
pub(super) fn places_in(examples: &[Example<'_>], floors: &[Glyph]) -> Vec<Place> {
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

fn is_within(case: &Case<'_>, one: &[CellId], other: &[CellId]) -> bool {
    let mut marks = Marks::new(case.maze.size());
    for &cell in other {
        marks.mark(cell);
    }
    one.iter().all(|&cell| marks.has(cell))
}

impl PictureAnswer {
    /// Finds the floor of the pictures in a place, and the marks that are most often a route.
    pub fn in_place(place: Place, examples: &[Example<'_>], floors: &[Glyph]) -> Self {
        let mut answer = Self {
            place,
            meaning: Meaning::Path,
            floor: None,
            route: Marking::above(None),
            mark: None,
            doubt: None,
            stands_for_path: false,
            may_be_record: false,
            has_several_searches: false,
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
        // One search seems to begin again whenever it backs up to its start, but that is rare.
        let is_split =
            |it: &&(&Example<'_>, &Picture)| searches_among(&answer.frames(it.0.section)).len() > 1;
        answer.has_several_searches = 3 * studied.iter().filter(is_split).count() > studied.len();
        answer
    }
}
