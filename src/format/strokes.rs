//! What the characters of line art draw, and where their walls imply a post that is not drawn.

use crate::maze::{Direction, Directions};

/// The box-drawing characters, by the sum of 1 for an arm north, 2 south, 4 east and 8 west.
const BOXES: [&str; 16] = [
    "",
    "╵╹",
    "╷╻",
    "│┃║╽╿",
    "╶╺",
    "└┗╚╰╘╙┕┖",
    "┌┏╔╭╒╓┍┎",
    "├┣╠╞╟┝┠┞┟┡┢",
    "╴╸",
    "┘┛╝╯╛╜┙┚",
    "┐┓╗╮╕╖┑┒",
    "┤┫╣╡╢┥┨┦┧┩┪",
    "─━═╼╾",
    "┴┻╩╧╨┷┸┵┶┹┺",
    "┬┳╦╤╥┯┰┭┮┱┲",
    "┼╋╬╪╫┿╂",
];
pub(super) const UPRIGHT: u8 = 3;
pub(super) const LEVEL: u8 = 12;

pub(super) fn arms(symbol: char) -> Directions {
    Directions(match symbol {
        '|' => UPRIGHT,
        '-' | '=' => LEVEL,
        '\u{2500}'..='\u{257f}' => BOXES
            .iter()
            .position(|same| same.contains(symbol))
            .unwrap_or(0) as u8,
        _ => 0,
    })
}

pub(super) fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o') || !matches!(arms(symbol).0, 0 | UPRIGHT | LEVEL)
}

/// A line or column on which a post stands, to within one character.
#[derive(Clone, Copy)]
pub(super) struct ImpliedPost {
    pub at: usize,
    pub or_at: usize,
}

/// The posts implied where a wall stops in the open on its way `toward` one side. Walls on the
/// border, and a gap of one character, are doors and imply nothing.
pub(super) fn loose_ends(
    symbols: &[Vec<char>],
    left: usize,
    right: usize,
    toward: Direction,
) -> Vec<ImpliedPost> {
    let is_level = toward.down() == 0;
    let stroke = if is_level { LEVEL } else { UPRIGHT };
    let mut ends = Vec::new();
    for (y, line) in symbols.iter().enumerate() {
        for x in (left..line.len()).filter(|&x| arms(line[x]).0 == stroke) {
            let goes_on = |steps: isize| {
                let line = symbols.get(y.checked_add_signed(steps * toward.down() as isize)?)?;
                let symbol = *line.get(x.checked_add_signed(steps * toward.right() as isize)?)?;
                Some(
                    arms(symbol).0 == stroke
                        || (steps == 1 && !symbol.is_ascii() && is_post(symbol)),
                )
            };
            let is_border = if is_level {
                y == 0 || y + 1 == symbols.len()
            } else {
                x == left || x == right
            };
            if !is_border && goes_on(1) != Some(true) && goes_on(2) != Some(true) {
                let (at, step) = if is_level {
                    (x - left, toward.right())
                } else {
                    (y, toward.down())
                };
                ends.push(ImpliedPost {
                    at,
                    or_at: at.saturating_add_signed(step as isize),
                });
            }
        }
    }
    ends
}

/// The largest part of `pitch` that has a post at every implied place.
pub(super) fn finer_pitch(pitch: usize, implied: &[ImpliedPost]) -> usize {
    let fits = |part: usize| {
        implied
            .iter()
            .all(|post| post.at % part == 0 || post.or_at % part == 0)
    };
    (2..=pitch)
        .rev()
        .find(|&part| pitch.is_multiple_of(part) && fits(part))
        .unwrap_or(pitch)
}

pub(super) fn box_character(arms: Directions) -> char {
    BOXES[usize::from(arms.0)].chars().next().unwrap_or(' ')
}
