//! What each character of a grid stands for.

use super::ReadOptions;

/// Stands in a row for an empty field between two separators.
pub(super) const EMPTY_FIELD: char = '\0';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Open,
    /// Open where walls are characters, and a separator among digits.
    Blank,
    Start,
    /// `P`: the start when alone, a visited cell when there are many.
    Player,
    Goal,
    /// A cell of a solution drawn over a digit grid.
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Digits,
    Characters,
}

/// The meaning of the letters that mark ends, in any format.
pub(super) fn mark(symbol: char) -> Option<Meaning> {
    match symbol.to_ascii_uppercase() {
        'S' | 'A' => Some(Meaning::Start),
        'P' => Some(Meaning::Player),
        'E' | 'G' | 'B' | 'F' => Some(Meaning::Goal),
        _ => None,
    }
}

pub(super) fn is_wall_character(symbol: char) -> bool {
    matches!(
        symbol,
        '*' | '#' | 'X' | 'x' | '%' | '@' | '█' | '▓' | '▒' | '■' | '⬛'
    )
}

pub(super) struct Alphabet<'o> {
    pub family: Family,
    options: &'o ReadOptions,
    ascii: [Option<Meaning>; 128],
}

impl<'o> Alphabet<'o> {
    pub fn new(family: Family, options: &'o ReadOptions) -> Self {
        let mut alphabet = Self {
            family,
            options,
            ascii: [None; 128],
        };
        alphabet.ascii = std::array::from_fn(|code| alphabet.work_out(char::from(code as u8)));
        alphabet
    }

    #[inline]
    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.ascii
            .get(symbol as usize)
            .copied()
            .unwrap_or_else(|| self.work_out(symbol))
    }

    /// Gives an ASCII symbol another meaning, unless the user has named it.
    pub fn redefine(&mut self, symbol: char, meaning: Meaning) {
        if self.named(symbol).is_none() {
            self.ascii[symbol as usize] = Some(meaning);
        }
    }

    fn named(&self, symbol: char) -> Option<Meaning> {
        let lists = [
            (&self.options.wall, Meaning::Wall),
            (&self.options.open, Meaning::Open),
        ];
        let naming = |same: fn(&char, &char) -> bool| {
            lists
                .iter()
                .find(|(list, _)| list.chars().any(|each| same(&each, &symbol)))
        };
        let other_case = || naming(char::eq_ignore_ascii_case).filter(|_| mark(symbol).is_none());
        naming(char::eq)
            .or_else(other_case)
            .map(|&(_, meaning)| meaning)
    }

    fn work_out(&self, symbol: char) -> Option<Meaning> {
        let wall = if self.options.wall.is_empty() {
            Meaning::Wall
        } else {
            Meaning::Open
        };
        self.named(symbol).or(match (self.family, symbol) {
            (_, ' ' | '\u{a0}' | EMPTY_FIELD) => Some(Meaning::Blank),
            (Family::Digits, '0') if self.options.open.contains('1') => Some(wall),
            (Family::Digits, '0') => Some(Meaning::Open),
            (Family::Digits, '1') => Some(wall),
            (Family::Digits, '2') => Some(Meaning::Start),
            (Family::Digits, '3' | '9') => Some(Meaning::Goal),
            (Family::Digits, '*') => Some(Meaning::Path),
            (Family::Characters, '.' | '-' | '_' | '·' | '□' | '░' | '⬜') => {
                Some(Meaning::Open)
            }
            (Family::Characters, _) if is_wall_character(symbol) => Some(wall),
            _ => mark(symbol),
        })
    }

    pub fn expected(&self) -> &'static str {
        match self.family {
            Family::Digits => "0 (open), 1 (wall), 9 or 3 (goal), 2 (start) or a letter mark",
            Family::Characters => {
                "a wall (* # X % @ █), an open cell (space . - _), a start (S A P) or a goal (E G B F)"
            }
        }
    }
}
