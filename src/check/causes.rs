//! Why an order of visits went wrong. A cause is claimed only if a solver with that one fault
//! prints the very same answer, or if the answer stands in a wall.

use std::{collections::VecDeque, fmt};

use super::{Convention, Rules, Spot};
use crate::{
    maze::{Compass, Direction, Maze},
    solve::Solver,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    WrongEnd { required: Solver },
    OtherConvention(Convention),
    NeverMarks,
    NeverTries(Direction),
    ThroughWall,
    PassesGoal,
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongEnd { .. } => "wrong-end",
            Self::OtherConvention(_) => "other-convention",
            Self::NeverMarks => "never-marks",
            Self::NeverTries(_) => "direction-never-tried",
            Self::ThroughWall => "through-wall",
            Self::PassesGoal => "passes-goal",
        }
    }

    pub(super) fn is_reproduced(self) -> bool {
        self != Self::ThroughWall
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongEnd {
                required: Solver::Queue,
            } => {
                write!(f, "taking from the wrong end, so the queue acts as a stack")
            }
            Self::WrongEnd { .. } => {
                write!(f, "taking from the wrong end, so the stack acts as a queue")
            }
            Self::OtherConvention(convention) => {
                write!(f, "it follows another convention: {convention}")
            }
            Self::NeverMarks => write!(f, "never marking, so visited cells go back in"),
            Self::NeverTries(direction) => write!(f, "a direction never tried: {direction}"),
            Self::ThroughWall => write!(f, "stepping through a wall"),
            Self::PassesGoal => {
                write!(
                    f,
                    "passing over the goal, as when marking a cell overwrites the goal's own mark"
                )
            }
        }
    }
}

/// `index` is the first visit that no allowed convention makes.
pub(super) fn find(maze: &Maze, spots: &[Spot], index: usize, rules: Rules) -> Option<Cause> {
    let free = Convention::allowed_by(Rules {
        diagonal: rules.diagonal,
        ..Rules::default()
    });
    let reproducing = |altered: &Maze| {
        free.iter()
            .copied()
            .filter(|each| each.agreement(altered, spots).is_whole)
            .collect::<Vec<_>>()
    };
    // A faulty program is often stopped by hand, so its answer may be only the beginning.
    let begins_like = |altered: &Maze| {
        index < spots.len()
            && free
                .iter()
                .any(|each| each.agreement(altered, spots).length == spots.len())
    };

    if let Some(cause) = among_conventions(&reproducing(maze), rules) {
        return Some(cause);
    }
    if index > 0
        && (enters_wall(maze, spots, index) || !reproducing(&without_walls(maze)).is_empty())
    {
        return Some(Cause::ThroughWall);
    }
    let has_passed_goal = spots[..spots.len() - 1]
        .iter()
        .filter_map(|spot| spot.on(maze))
        .any(|cell| maze.is_goal(maze.size().id(cell)));
    if has_passed_goal && begins_like(&without_goals(maze)) {
        return Some(Cause::PassesGoal);
    }
    if index < spots.len()
        && free
            .iter()
            .any(|each| is_unmarked_search(maze, spots, *each))
    {
        return Some(Cause::NeverMarks);
    }
    let mut untried = Direction::STRAIGHT
        .into_iter()
        .filter(|&direction| !reproducing(&maze.never_going(direction)).is_empty());
    untried.next().map(Cause::NeverTries)
}

/// The maze as a search sees it when its marks overwrite the goals.
pub(super) fn without_goals(maze: &Maze) -> Maze {
    let mut goalless = maze.clone();
    goalless.place_ends(maze.start_id(), Vec::new());
    goalless
}

fn without_walls(maze: &Maze) -> Maze {
    let mut open = Maze::open(maze.size());
    open.place_ends(maze.start_id(), maze.goal_ids().to_vec());
    open
}

fn among_conventions(matches: &[Convention], rules: Rules) -> Option<Cause> {
    let first = *matches.first()?;
    let Some(required) = rules
        .solver
        .filter(|&required| matches.iter().all(|each| each.solver != required))
    else {
        return Some(Cause::OtherConvention(
            *matches
                .iter()
                .find(|each| Some(each.solver) == rules.solver)
                .unwrap_or(&first),
        ));
    };
    let opposite = if required == Solver::Queue {
        Solver::Stack
    } else {
        Solver::Queue
    };
    Some(if matches.iter().any(|each| each.solver == opposite) {
        Cause::WrongEnd { required }
    } else {
        Cause::OtherConvention(first)
    })
}

/// Whether a visit from `from` on touches earlier ones only across walls.
fn enters_wall(maze: &Maze, spots: &[Spot], from: usize) -> bool {
    let size = maze.size();
    let mut seen = crate::maze::Marks::new(size);
    for (index, spot) in spots.iter().enumerate() {
        let Some(cell) = spot.on(maze).map(|cell| size.id(cell)) else {
            return false;
        };
        let touching = maze.marked_sides(cell, &seen);
        if index >= from
            && touching.only(|side| maze.exits(cell).has(side)).is_empty()
            && !seen.has(cell)
        {
            return !touching.is_empty() && (maze.is_solid(cell) || maze.wall_kinds().thin);
        }
        seen.mark(cell);
    }
    false
}

/// Whether the answer is how a search with no marks begins.
fn is_unmarked_search(maze: &Maze, spots: &[Spot], convention: Convention) -> bool {
    let compass = Compass::new(convention.order, convention.settings().diagonal);
    let mut waiting = VecDeque::from([maze.start_id()]);
    spots.iter().all(|&spot| {
        let next = if convention.solver == Solver::Queue {
            waiting.pop_front()
        } else {
            waiting.pop_back()
        };
        next.is_some_and(|cell| {
            waiting.extend(
                maze.neighbours(cell, compass)
                    .map(|neighbour| neighbour.cell()),
            );
            Spot::from(maze.size().cell(cell)) == spot
        })
    })
}
