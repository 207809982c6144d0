//! A path given as moves: `North`, `NSEW`, `UDLR` or arrows.

use super::Spot;
use crate::maze::Direction;

/// Each in the order north, south, east, west.
struct Vocabulary {
    words: [&'static str; 4],
    letters: [char; 4],
}

const VOCABULARIES: [Vocabulary; 3] = [
    Vocabulary { words: ["north", "south", "east", "west"], letters: ['N', 'S', 'E', 'W'] },
    Vocabulary { words: ["up", "down", "right", "left"], letters: ['U', 'D', 'R', 'L'] },
    Vocabulary { words: ["↑", "↓", "→", "←"], letters: ['↑', '↓', '→', '←'] },
];

/// The moves on one line.
struct Moves {
    directions: Vec<Direction>,
    /// The line has no other word after its label.
    is_pure: bool,
}

impl Vocabulary {
    fn word(&self, word: &str, any_case: bool) -> Option<Vec<Direction>> {
        if let Some(nth) = self.words.iter().position(|each| each.eq_ignore_ascii_case(word)) {
            return Some(vec![Direction::STRAIGHT[nth]]);
        }
        let letter =
            |c: char| self.letters.iter().position(|&each| each == if any_case { c.to_ascii_uppercase() } else { c });
        word.chars().map(|c| Some(Direction::STRAIGHT[letter(c)?])).collect()
    }

    fn line(&self, line: &str) -> Option<Moves> {
        let (label, rest) = line.rsplit_once([':', '=']).unwrap_or(("", line));
        let words: Vec<&str> = rest
            .split(|c: char| !c.is_alphabetic() && !self.letters.contains(&c))
            .filter(|word| !word.is_empty())
            .collect();
        // "Order: NSEW" is a setting, not a walk.
        if words.is_empty() || label.to_lowercase().contains("order") {
            return None;
        }
        if let Some(pure) = words.iter().map(|word| self.word(word, true)).collect::<Option<Vec<_>>>() {
            return Some(Moves { directions: pure.concat(), is_pure: true });
        }
        let directions: Vec<Direction> = words.iter().filter_map(|word| self.word(word, false)).flatten().collect();
        let is_move = directions.len() * 2 > words.len() || (directions.len() == 1 && words.len() <= 4);
        is_move.then_some(Moves { directions, is_pure: false })
    }

    fn moves(&self, lines: &[&str]) -> Vec<Direction> {
        let found: Vec<Moves> = lines.iter().filter_map(|line| self.line(line)).collect();
        let total = |pure| {
            found.iter().filter(|moves| moves.is_pure == pure).map(|moves| moves.directions.len()).sum::<usize>()
        };
        let pure = total(true) >= total(false);
        // One direction in a sentence is an accident of English.
        let kept = found.iter().filter(|moves| moves.is_pure == pure && (pure || total(false) > 1));
        kept.flat_map(|moves| moves.directions.iter().copied()).collect()
    }
}

/// The start, then the cell after each move.
pub(super) fn find(lines: &[&str], start: Spot) -> Option<Vec<Spot>> {
    let moves = VOCABULARIES
        .iter()
        .map(|vocabulary| vocabulary.moves(lines))
        .max_by_key(Vec::len)
        .filter(|moves| !moves.is_empty())?;
    let mut walk = vec![start];
    for direction in moves {
        let Spot { row, col } = walk[walk.len() - 1];
        walk.push(Spot { row: row + i64::from(direction.down()), col: col + i64::from(direction.right()) });
    }
    Some(walk)
}
