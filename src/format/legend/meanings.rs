//! How unusual each role is for each symbol, as a penalty.

use crate::format::{
    penalty::Penalty,
    strokes::arms,
    symbols::{BLANK, Role, is_wall_character},
};

/// A penalty so large that the role is never given.
pub(super) const NEVER: Penalty = 1000;

/// Symbols that make up walls and floors, with their penalties as a wall and as an open cell.
const GROUND: [(&str, Penalty, Penalty); 12] = [
    ("X", 0, 14),
    ("*", 0, 12),
    ("@", 0, 16),
    ("W -1", 2, 14),
    ("1 TRUE", 0, 5),
    ("0 FALSE", 3, 0),
    (".", 22, 0),
    ("- _", 10, 0),
    ("· □ ░ ⬜ ◻ ▫", 16, 0),
    ("O", 8, 2),
    ("+ | =", 3, 9),
    ("~ ,", 10, 6),
];

/// Symbols that mark ends, with their penalties as the start and as the goal.
const MARKS: [(&str, Penalty, Penalty); 10] = [
    ("S A P", 0, 20),
    ("G F 3 9", 20, 0),
    ("E B", 4, 0),
    ("2", 0, 4),
    ("@ ^ > I M R O H 🐭 🐁 🟩 🟢 🤖 🚶 😀", 3, 11),
    ("T C D Z Y Q ? ! 🟥 🔴 🚪", 11, 3),
    ("$ 🧀 🏁 🚩 🎯", 16, 2),
    ("X * .", 8, 3),
    ("0 1", 6, 10),
    ("4 5 8", 7, 7),
];

/// Marks that mean more together than apart: entrada and saída, départ and arrivée, and so on.
const PAIRS: [(&str, &str, Penalty); 8] = [
    ("I", "S", 8),
    ("E", "M", 22),
    ("E", "S", 14),
    ("D", "A", 4),
    ("E", "X", 2),
    ("B", "E", 0),
    ("E", "B", 16),
    ("3", "2", 14),
];

const COUNTING_UP: Penalty = 5;

/// What the usual marks may be when a grid has many of one: a wall, an open cell, or goals.
const CROWDS: [(&str, [Penalty; 3]); 7] = [
    ("E 3 9", [50, 40, 4]),
    ("P", [16, 2, NEVER]),
    ("B", [6, 12, 14]),
    ("G", [14, 10, 2]),
    ("F", [14, 8, 12]),
    ("S A", [12, 12, NEVER]),
    ("2", [10, 8, 14]),
];

fn is_among(symbol: &str, list: &str) -> bool {
    list.split(' ')
        .any(|each| each.eq_ignore_ascii_case(symbol))
}

/// A word such as "wall" means what its usual symbol means.
fn short(symbol: &str) -> &str {
    match Role::named(symbol) {
        Some(Role::Wall) => "#",
        Some(Role::Start) => "S",
        Some(Role::Goal) => "G",
        Some(_) => ".",
        None => symbol,
    }
}

/// Whether it draws a line, so that several such symbols make one kind of wall.
pub(super) fn is_stroke(symbol: &str) -> bool {
    symbol
        .chars()
        .all(|it| matches!(it, '+' | '_') || arms(it).0 != 0)
}

fn ground(symbol: &str) -> Option<[Penalty; 2]> {
    let listed = GROUND.iter().find(|(list, ..)| is_among(symbol, list));
    match listed {
        Some(&(_, wall, open)) => Some([wall, open]),
        None if symbol == BLANK => Some([30, 0]),
        None if symbol.chars().all(is_wall_character) => Some([0, 30]),
        None => is_stroke(symbol).then_some([3, 14]),
    }
}

fn crowd(symbol: &str) -> Option<[Penalty; 3]> {
    CROWDS
        .iter()
        .find(|(list, _)| is_among(symbol, list))
        .map(|(_, penalties)| *penalties)
}

/// Whether anything is known of it as a wall, a floor or one of the usual marks.
pub(in crate::format) fn is_known(symbol: &str) -> bool {
    ground(short(symbol)).is_some() || crowd(short(symbol)).is_some()
}

pub(super) fn as_marks(symbol: &str) -> [Penalty; 2] {
    let listed = MARKS
        .iter()
        .find(|(list, ..)| is_among(short(symbol), list));
    listed.map_or([8, 8], |&(_, start, goal)| [start, goal])
}

/// The penalty for two marks, if it is not the sum of theirs. Marks often count up, as X and Y do.
pub(super) fn as_pair(start: &str, goal: &str) -> Option<Penalty> {
    if let Some(&(.., penalty)) = PAIRS
        .iter()
        .find(|it| is_among(start, it.0) && is_among(goal, it.1))
    {
        return Some(penalty);
    }
    let apart = as_marks(start)[0] + as_marks(goal)[1];
    let counts_up = match (
        start.parse::<u32>(),
        goal.parse::<u32>(),
        start.as_bytes(),
        goal.as_bytes(),
    ) {
        (Ok(one), Ok(other), ..) => one < other,
        (.., &[one], &[other]) => {
            one.is_ascii_alphabetic()
                && (one + 1).eq_ignore_ascii_case(&other)
                && !is_among(goal, "S P")
        }
        _ => false,
    };
    // A usual goal is still a poor start.
    counts_up.then_some(apart.min(COUNTING_UP + as_marks(start)[0] / 6))
}

/// The penalties of a symbol as a wall, an open cell, the start and a goal. It `is_spare` if other
/// symbols are enough for the walls and the floor.
pub(super) fn penalties(symbol: &str, count: usize, is_spare: bool) -> [Penalty; 4] {
    let symbol = short(symbol);
    let [start, goal] = as_marks(symbol);
    match (ground(symbol), crowd(symbol), count) {
        (Some([wall, open]), _, 1) if is_spare && symbol != BLANK => {
            [wall + 8, open + 10, start, goal]
        }
        (Some([wall, open]), _, 2) if is_spare && symbol != BLANK => {
            [wall, open + 4, NEVER, goal + 4]
        }
        (Some([wall, open]), ..) => [wall, open, NEVER, NEVER],
        (_, Some(_), 1) => [NEVER, 20, start, goal],
        // A few starts are a mistake, which the reader reports.
        (_, Some(_), 2..=4) if is_among(symbol, "S A") => [NEVER, NEVER, 0, NEVER],
        (_, Some([wall, open, many]), 2..=4) if many != NEVER => {
            [wall + 10, open + 4, NEVER, goal + 2]
        }
        (_, Some([wall, open, many]), _) => [wall, open, NEVER, many],
        (.., 1) => [20, 16, start, goal],
        (.., 2) => [10, 10, NEVER, goal + 2],
        _ => [8, 8, NEVER, goal + 12],
    }
}
