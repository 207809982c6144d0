//! A path given as moves: `North`, `NSEW`, `UDLR` or arrows, with or without counts.

use crate::words::pattern;
use std::sync::LazyLock;

use regex::Regex;

use super::Spot;
use crate::maze::{Direction, Maze};

/// Each in the order north, south, east, west.
struct Vocabulary {
    words: [&'static str; 4],
    letters: [char; 4],
}

const VOCABULARIES: [Vocabulary; 3] = [
    Vocabulary {
        words: ["north", "south", "east", "west"],
        letters: ['N', 'S', 'E', 'W'],
    },
    Vocabulary {
        words: ["up", "down", "right", "left"],
        letters: ['U', 'D', 'R', 'L'],
    },
    Vocabulary {
        words: ["↑", "↓", "→", "←"],
        letters: ['↑', '↓', '→', '←'],
    },
];

/// Numbers that are no counts come first: a list's own numbering, coordinates and asides.
static TOKENS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) ^\s*[0-9]+[.)] | \([0-9]+ | [0-9]+\s*[,\ ]\s*[0-9]+ | [,;]
        | (?:(?:\bby|\bfor|\bx)\s*)? (?<count>[0-9]+) (?:\s*(?:x|times|(?:step|cell|square|space|block)s?)\b)?
        | (?<word>[\p{Alphabetic}↑↓→←]+)",
    )
});

enum Token<'t> {
    Word(&'t str),
    Count(usize),
    Break,
}

/// Moves in one direction, as in `East` or `E3`.
#[derive(Clone, Copy)]
struct Leg {
    direction: Direction,
    count: Option<usize>,
}

/// The moves on one line.
struct Moves {
    legs: Vec<Leg>,
    /// The line has no other word after its label.
    is_pure: bool,
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let token = |found: regex::Captures<'_>| match (found.name("word"), found.name("count")) {
        (Some(word), _) => Token::Word(&text[word.range()]),
        (_, Some(count)) => count.as_str().parse().map_or(Token::Break, Token::Count),
        _ => Token::Break,
    };
    TOKENS.captures_iter(text).map(token).collect()
}

impl Vocabulary {
    fn word(&self, word: &str, any_case: bool) -> Option<Vec<Direction>> {
        if let Some(nth) = self
            .words
            .iter()
            .position(|each| each.eq_ignore_ascii_case(word))
        {
            return Some(vec![Direction::STRAIGHT[nth]]);
        }
        let letter = |c: char| {
            self.letters
                .iter()
                .position(|&each| each == if any_case { c.to_ascii_uppercase() } else { c })
        };
        word.chars()
            .map(|c| Some(Direction::STRAIGHT[letter(c)?]))
            .collect()
    }

    fn legs(&self, tokens: &[Token<'_>], any_case: bool) -> Vec<Leg> {
        let count_at = |index: Option<usize>| match tokens.get(index?) {
            Some(&Token::Count(count)) => Some(count),
            _ => None,
        };
        let mut legs = Vec::new();
        let mut counts_lead = None;
        for (index, token) in tokens.iter().enumerate() {
            let Token::Word(word) = token else { continue };
            let Some(directions) = self.word(word, any_case) else {
                continue;
            };
            let before = count_at(index.checked_sub(1));
            let after = count_at(Some(index + 1));
            counts_lead = counts_lead.or(before.or(after).map(|_| before.is_some()));
            let (counted, count) = if counts_lead == Some(true) {
                (0, before)
            } else {
                (directions.len() - 1, after)
            };
            let leg = |(nth, direction)| Leg {
                direction,
                count: count.filter(|_| nth == counted),
            };
            legs.extend(directions.into_iter().enumerate().map(leg));
        }
        let is_total = legs.len() > 1 && legs.iter().filter_map(|leg| leg.count).eq([legs.len()]);
        if is_total { uncounted(legs) } else { legs }
    }

    fn line(&self, line: &str) -> Option<Moves> {
        let (label, rest) = line.rsplit_once([':', '=']).unwrap_or(("", line));
        let tokens = tokens(rest);
        let words = || {
            tokens.iter().filter_map(|token| {
                if let Token::Word(word) = token {
                    Some(word)
                } else {
                    None
                }
            })
        };
        // "Order: NSEW" is a setting, not a walk.
        if words().next().is_none() || label.to_lowercase().contains("order") {
            return None;
        }
        let is_pure = words().all(|word| self.word(word, true).is_some());
        let legs = self.legs(&tokens, is_pure);
        let words = words().count();
        let is_move = is_pure || legs.len() * 2 > words || (legs.len() == 1 && words <= 4);
        is_move.then_some(Moves { legs, is_pure })
    }

    fn moves(&self, lines: &[&str]) -> Vec<Leg> {
        let found: Vec<Moves> = lines.iter().filter_map(|line| self.line(line)).collect();
        let total = |pure| {
            found
                .iter()
                .filter(|moves| moves.is_pure == pure)
                .map(|moves| moves.legs.len())
                .sum::<usize>()
        };
        let pure = total(true) >= total(false);
        // One direction in a sentence is an accident of English.
        let kept = found
            .iter()
            .filter(|moves| moves.is_pure == pure && (pure || total(false) > 1));
        let legs: Vec<Leg> = kept.flat_map(|moves| moves.legs.iter().copied()).collect();
        let is_numbered_from = |first: usize| {
            legs.iter()
                .zip(first..)
                .all(|(leg, number)| leg.count == Some(number))
        };
        if legs.len() > 2 && (is_numbered_from(0) || is_numbered_from(1)) {
            uncounted(legs)
        } else {
            legs
        }
    }
}

fn uncounted(legs: Vec<Leg>) -> Vec<Leg> {
    legs.into_iter()
        .map(|leg| Leg { count: None, ..leg })
        .collect()
}

/// The start, then the cell after each move.
pub(super) fn find(lines: &[&str], maze: &Maze) -> Option<Vec<Spot>> {
    let legs = VOCABULARIES
        .iter()
        .map(|vocabulary| vocabulary.moves(lines))
        .max_by_key(Vec::len)?;
    // A few large counts must not fill the memory.
    let longest = legs.len() + 4 * maze.size().area();
    let moves = legs
        .iter()
        .flat_map(|leg| std::iter::repeat_n(leg.direction, leg.count.unwrap_or(1)));
    let mut walk = vec![Spot::from(maze.start())];
    for direction in moves.take(longest) {
        let Spot { row, col } = walk[walk.len() - 1];
        walk.push(Spot {
            row: row + i64::from(direction.down()),
            col: col + i64::from(direction.right()),
        });
    }
    Some(walk).filter(|walk| walk.len() > 1)
}
