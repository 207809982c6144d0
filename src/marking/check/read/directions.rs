//! A path given as moves: `North`, `NSEW`, `UDLR` or arrows, with or without counts.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    Label, Line, Vocabulary,
    labels::{letters, mentions_path},
    moves::{Move, cells_of},
};
use crate::{
    marking::check::{Lines, WrittenCell},
    maze::Maze,
    support::words::pattern,
};

#[derive(Clone, Debug)]
pub(in crate::marking::check) struct Walk {
    pub moves: Vec<Move>,
    pub lines: Lines,
    pub label: Label,
    /// Whether the walk's lines hold several moves and nothing else.
    pub is_list: bool,
}

impl Walk {
    /// The start, then the cell after each move.
    pub fn cells(moves: &[Move], maze: &Maze) -> Vec<WrittenCell> {
        cells_of(moves, maze)
    }
}

/// Numbers that are no counts come first: a list's own numbering, coordinates and asides.
static TOKENS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) ^\s*[0-9]+[.)] | \([0-9]+ | [0-9]+\s*[,\ ]\s*[0-9]+ | [,;]
        | (?:(?:\bby|\bfor|\bx)\s*)? (?<count>[0-9]+) (?:\s*(?:x|times|(?:step|cell|square|space|block)s?)\b)?
        | (?<word>[\p{Alphabetic}↑↓→←]+)",
    )
});

static CELL: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9] ?, ?[0-9]"));

/// Where a cell on a floor comes with the letter of its move, a digit in that place is a floor to go to.
static CELL_AND_LETTER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\((?:[0-9]+, ?){3}[nesw]\)"));
static CELL_AND_FLOOR: LazyLock<Regex> = LazyLock::new(|| pattern(r"\((?:[0-9]+, ?){3}([0-9])\)"));

static COUNT_THEN_LETTER: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]\p{Lu}"));
static LETTER_THEN_COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Lu}[0-9]"));

enum Token<'t> {
    Word(&'t str),
    Count(usize),
    Break,
}

/// Moves in one direction, as in `East` or `E3`.
#[derive(Clone, Copy)]
struct Leg {
    direction: Move,
    count: Option<usize>,
    line: usize,
    /// Which of its line's tokens it is part of.
    token: usize,
}

/// The moves on one line, or on all of them.
#[derive(Default)]
struct Moves {
    legs: Vec<Leg>,
    label: Label,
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

struct MoveReader<'a> {
    vocabulary: &'a Vocabulary,
    maze: &'a Maze,
}

impl MoveReader<'_> {
    fn moves_in(&self, word: &str, any_case: bool) -> Option<Vec<Move>> {
        Move::all_in(word, any_case, self.vocabulary, self.maze)
    }

    fn legs(&self, text: &str, tokens: &[Token<'_>], any_case: bool, line: usize) -> Vec<Leg> {
        let count_at = |index: Option<usize>| match tokens.get(index?) {
            Some(&Token::Count(count)) => Some(count),
            _ => None,
        };
        let mut legs = Vec::new();
        // In "R 2F", the 2 belongs to the letter that it touches.
        let is_glued = COUNT_THEN_LETTER.is_match(text) && !LETTER_THEN_COUNT.is_match(text);
        let mut counts_lead = is_glued.then_some(true);
        for (index, token) in tokens.iter().enumerate() {
            let Token::Word(word) = token else { continue };
            let Some(directions) = self.moves_in(word, any_case) else {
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
                count: if nth == counted { count } else { None },
                line,
                token: index,
            };
            legs.extend(directions.into_iter().enumerate().map(leg));
        }
        let is_total =
            !is_glued && legs.len() > 1 && legs.iter().filter_map(|leg| leg.count).eq([legs.len()]);
        if is_total { uncounted(legs) } else { legs }
    }

    fn line(&self, line: &Line) -> Option<Moves> {
        // The moves may stand between two labels, as in "Path: ESS, Cost: 3".
        let pieces: Vec<&str> = line.text.split([':', '=']).collect();
        (usize::from(pieces.len() > 1)..pieces.len())
            .rev()
            .find_map(|nth| {
                let is_last = nth + 1 == pieces.len();
                let next_label = if is_last {
                    None
                } else {
                    pieces[nth].rfind([',', ' ', '\t'])
                };
                let rest = &pieces[nth][..next_label.unwrap_or(pieces[nth].len())];
                self.piece(pieces[..nth].last().unwrap_or(&""), rest, line.number)
            })
    }

    fn piece(&self, label: &str, rest: &str, line: usize) -> Option<Moves> {
        // Beside walls, an S or an E is an end in a picture.
        if rest.contains(['|', '#', '*', '+', '█']) {
            return None;
        }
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
        let is_pure = words().all(|word| self.moves_in(word, true).is_some());
        let legs = self.legs(rest, &tokens, is_pure, line);
        let has_cells = CELL.is_match(rest);
        let words = words().count();
        let is_move = is_pure || legs.len() * 2 > words || (legs.len() == 1 && words <= 4);
        let label_letters = letters(label);
        let label = match Label::of(&label_letters) {
            Label::Aside if mentions_path(&label_letters) && legs.len() > 1 => Label::Unknown,
            label => label,
        };
        (is_move && !matches!(label, Label::Aside | Label::Added)).then_some(Moves {
            legs,
            label,
            is_pure: is_pure && !has_cells,
        })
    }

    fn moves(&self, lines: &[Line]) -> Moves {
        let may_name_floors = self.maze.lattice().has_floors()
            && lines
                .iter()
                .any(|line| CELL_AND_LETTER.is_match(&line.text));
        let on_line = |line: &Line| match self.line(line) {
            None if may_name_floors => move_to_floor(line),
            moves => moves,
        };
        let found: Vec<Moves> = lines.iter().filter_map(on_line).collect();
        let total = |pure| {
            found
                .iter()
                .filter(|moves| moves.is_pure == pure)
                .map(|moves| moves.legs.len())
                .sum::<usize>()
        };
        let in_sentences = total(false);
        let pure = total(true) >= in_sentences;
        // One direction in a sentence is an accident of English.
        let kept = found
            .iter()
            .filter(|moves| moves.is_pure == pure && (pure || in_sentences > 1));
        let label = kept.clone().next().map(|moves| moves.label);
        let legs: Vec<Leg> = kept.flat_map(|moves| moves.legs.iter().copied()).collect();
        let is_numbered_from = |first: usize| {
            legs.iter()
                .zip(first..)
                .all(|(leg, number)| leg.count == Some(number))
        };
        let is_numbered = legs.len() > 2 && (is_numbered_from(0) || is_numbered_from(1));
        Moves {
            legs: if is_numbered { uncounted(legs) } else { legs },
            label: label.unwrap_or_default(),
            is_pure: pure,
        }
    }
}

fn move_to_floor(line: &Line) -> Option<Moves> {
    let floor = CELL_AND_FLOOR.captures(&line.text)?[1].parse().ok()?;
    let leg = Leg {
        direction: Move::ToFloor(floor),
        count: None,
        line: line.number,
        token: 0,
    };
    Some(Moves {
        legs: vec![leg],
        ..Moves::default()
    })
}

fn uncounted(legs: Vec<Leg>) -> Vec<Leg> {
    legs.into_iter()
        .map(|leg| Leg { count: None, ..leg })
        .collect()
}

/// One walk, or one for each word or line if the first already reaches a goal.
pub(in crate::marking::check) fn walks_in(
    lines: &[Line],
    vocabulary: &Vocabulary,
    maze: &Maze,
) -> Vec<Walk> {
    let is_sign = |it: &char| it.is_ascii_punctuation();
    let found = if vocabulary.letters.iter().any(is_sign) {
        // Signs such as ^ and > are read as the arrows that they stand for.
        let arrows = Vocabulary::new("", "↑↓→←");
        let mut lines = lines.to_vec();
        for line in &mut lines {
            let arrow = |sign| {
                let nth = vocabulary
                    .letters
                    .iter()
                    .position(|&it| it == sign && it != ' ');
                nth.map_or(sign, |nth| arrows.letters[nth])
            };
            line.text = line.text.chars().map(arrow).collect();
        }
        let vocabulary = &arrows;
        MoveReader { vocabulary, maze }.moves(&lines)
    } else {
        MoveReader { vocabulary, maze }.moves(lines)
    };
    // A few large counts must not fill the memory.
    let mut room = found.legs.len() + 8 * maze.size().area();
    let mut walk = |legs: &[Leg]| {
        let moves: Vec<Move> = spelt_out(legs).take(room).collect();
        room -= moves.len();
        Some(Walk {
            lines: Lines::one(legs.first()?.line).with(Lines::one(legs.last()?.line)),
            label: found.label,
            is_list: found.is_pure && legs.len() > 1,
            moves: Some(moves).filter(|moves| !moves.is_empty())?,
        })
    };
    let is_whole_path = |legs: &[Leg]| {
        let moves = Vec::from_iter(spelt_out(legs).take(4 * maze.size().area()));
        let end = cells_of(&moves, maze).pop();
        legs.len() > 1 && end.is_some_and(|end| end.is_goal(maze))
    };
    let groupings: [fn(&Leg, &Leg) -> bool; 2] = [
        |one, next| one.line == next.line && one.token == next.token,
        |one, next| one.line == next.line,
    ];
    let divided = groupings.into_iter().find(|belong| {
        found
            .legs
            .chunk_by(belong)
            .next()
            .is_some_and(is_whole_path)
    });
    found
        .legs
        .chunk_by(divided.unwrap_or(|_, _| true))
        .filter(|legs| legs.len() > 1 || divided.is_none())
        .filter_map(&mut walk)
        .collect()
}

fn spelt_out(legs: &[Leg]) -> impl Iterator<Item = Move> + '_ {
    legs.iter()
        .flat_map(|leg| std::iter::repeat_n(leg.direction, leg.count.unwrap_or(1)))
}
