//! One move of a walk, the names of those that take a link, and the cells that moves lead through.

use super::Vocabulary;
use crate::{
    marking::{check::WrittenCell, marked_links::MarkedLinks},
    maze::{CellId, Direction, Maze},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::check) enum Move {
    Side(Direction),
    /// To another floor. Programs differ in whether the next floor is above or below.
    Up,
    Down,
    /// By a lift, to the floor with this number.
    ToFloor(u32),
    /// Along whatever link there is.
    Link,
}

const UP: [&str; 3] = ["up", "upstairs", "ascend"];
const DOWN: [&str; 3] = ["down", "downstairs", "descend"];
const LINK: [&str; 5] = ["teleport", "portal", "warp", "pipe", "tunnel"];

/// Words that the letters of moves happen to spell, once links have letters too.
const NO_MOVES: [&str; 10] = [
    "end", "ends", "step", "steps", "test", "tests", "set", "used", "speed", "put",
];

impl Move {
    pub fn side(self) -> Option<Direction> {
        match self {
            Self::Side(side) => Some(side),
            _ => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Side(side) => Self::Side(side.opposite()),
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::ToFloor(_) | Self::Link => self,
        }
    }

    /// The moves that one word stands for. A name for a direction goes before one for a link.
    pub(super) fn all_in(
        word: &str,
        any_case: bool,
        vocabulary: &Vocabulary,
        maze: &Maze,
    ) -> Option<Vec<Self>> {
        if let Some(sides) = vocabulary.moves_in(word, any_case) {
            return Some(sides.into_iter().map(Self::Side).collect());
        }
        if !maze.has_links() {
            return None;
        }
        let has_floors = maze.lattice().has_floors();
        let of_letter = |letter: char| {
            if let Some(sides) = vocabulary.moves_in(&letter.to_string(), any_case) {
                return Some(Self::Side(sides[0]));
            }
            match letter.to_ascii_uppercase() {
                _ if letter.is_lowercase() && !any_case => None,
                'U' if has_floors => Some(Self::Up),
                'D' if has_floors => Some(Self::Down),
                'P' | 'T' => Some(Self::Link),
                _ => None,
            }
        };
        match &*word.to_lowercase() {
            lower if has_floors && UP.contains(&lower) => Some(vec![Self::Up]),
            lower if has_floors && DOWN.contains(&lower) => Some(vec![Self::Down]),
            lower if LINK.contains(&lower) => Some(vec![Self::Link]),
            lower if NO_MOVES.contains(&lower) => None,
            _ => word.chars().map(of_letter).collect(),
        }
    }
}

/// The start, then the cell after each move. A link that is not there leaves the cell as it is.
///
/// Of the ways to read the moves, this is the first that comes to a goal, or else the one that gets furthest.
pub(super) fn cells_of(moves: &[Move], maze: &Maze) -> Vec<WrittenCell> {
    let mut best = follow(moves, maze, None);
    if !maze.has_links() {
        return best;
    }
    let other = if moves.iter().all(|it| it.side().is_some()) {
        follow(moves, maze, Some(&MarkedLinks::of(maze)))
    } else {
        let upside_down = |&each: &Move| each.side().map_or(each.opposite(), Move::Side);
        follow(&Vec::from_iter(moves.iter().map(upside_down)), maze, None)
    };
    let merit = |cells: &[WrittenCell]| {
        let is_legal = |two: &&[WrittenCell]| {
            let ids = two[0].id(maze).zip(two[1].id(maze));
            ids.is_some_and(|(from, to)| maze.can_move(from, to, false))
        };
        let legal = cells.windows(2).take_while(is_legal).count();
        let arrives = legal + 1 == cells.len() && cells[legal].is_goal(maze);
        (arrives, if arrives { 0 } else { legal })
    };
    if merit(&other) > merit(&best) {
        best = other;
    }
    best
}

/// Each of the `unnamed` links is taken as soon as it is stepped on, with no move of its own.
fn follow(moves: &[Move], maze: &Maze, unnamed: Option<&MarkedLinks>) -> Vec<WrittenCell> {
    let mut cells = vec![WrittenCell::from(maze.start())];
    for &each in moves {
        let next = after(each, &cells, maze);
        cells.push(next);
        let is_unnamed = |cell| unnamed.is_some_and(|links| links.has(cell));
        if next.id(maze).is_some_and(is_unnamed) {
            cells.push(after(Move::Link, &cells, maze));
        }
    }
    cells
}

/// The cell that a move leads to from the last of `cells`.
fn after(each: Move, cells: &[WrittenCell], maze: &Maze) -> WrittenCell {
    let here = cells[cells.len() - 1];
    if let Move::Side(side) = each {
        return here.toward(side, maze);
    }
    let Some(from) = here.id(maze) else {
        return here;
    };
    let before = cells.iter().nth_back(1).and_then(|cell| cell.id(maze));
    let fits = |&far: &CellId| match each {
        Move::Up => far > from,
        Move::Down => far < from,
        Move::ToFloor(floor) => maze.lattice().floor_of(maze.size().cell(far)) == floor,
        _ => true,
    };
    let entrances = maze.link_ends(from).filter(|end| end.is_entrance);
    let far_ends = entrances.map(|end| end.far).filter(fits);
    let onward = far_ends.min_by_key(|&far| Some(far) == before);
    onward.map_or(here, |far| WrittenCell::of(far, maze))
}
