//! From a program's bytes to the lines that its user saw.

use std::{collections::BTreeSet, sync::LazyLock};

use regex::Regex;

use crate::{format::decode, support::words::pattern};

/// How a terminal shows a character. Each number stands for one colour, and 0 for the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::marking::check) struct Colour {
    pub ink: u32,
    pub paper: u32,
}

#[derive(Clone, Debug)]
pub(in crate::marking::check) struct Line {
    /// In the file, from 1. Where the screen is cleared, one of the file's lines holds several.
    pub number: usize,
    /// How often the screen was cleared before it.
    pub screen: usize,
    /// With its trailing blanks, which may be cells of a picture.
    pub text: String,
    /// Each colour, and the byte of the text at which it begins. It is empty for a plain line.
    colours: Vec<(usize, Colour)>,
}

impl Line {
    pub fn has_word(&self) -> bool {
        has_word(&self.text)
    }

    pub fn first_word(&self) -> Option<&str> {
        first_word(&self.text)
    }

    pub(super) fn colour_at(&self, byte: usize) -> Colour {
        let begun = self.colours.partition_point(|&(start, _)| start <= byte);
        match begun.checked_sub(1) {
            Some(nth) => self.colours[nth].1,
            None => Colour::default(),
        }
    }

    /// Keeps the text before `byte`, and returns the rest as a line of its own.
    fn split_off(&mut self, byte: usize) -> Self {
        let moved = |&(start, colour): &(usize, Colour)| (start.saturating_sub(byte), colour);
        Self {
            text: self.text.split_off(byte),
            colours: self.colours.iter().map(moved).collect(),
            ..*self
        }
    }
}

fn has_word(text: &str) -> bool {
    first_word(text).is_some()
}

fn first_word(text: &str) -> Option<&str> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{L}\p{Ll}{2,}|\p{Lo}{2,}"));
    // A trail of one letter, even with the mark of an end, is part of a picture.
    let is_varied = |word: &regex::Match<'_>| {
        let letters = BTreeSet::from_iter(word.as_str().chars());
        letters.len() >= if word.as_str().is_ascii() { 3 } else { 2 }
    };
    Some(WORD.find_iter(text).find(is_varied)?.as_str())
}

static SCREEN_CLEARED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[[0-9;]*[HJ]|\x1bc|\x0c"));

static COLOUR_CODES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[([0-9;]*)m"));

/// Typed input is not echoed into a file, so what follows a prompt lands on the prompt's line.
static PROMPT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^.*\b(?:enter|input|type|choose|choice|press|filename|name)\b[^:?>]*[:?>]+ ?")
});

/// The number of a test case before its answer, as in "#1 12". The two are no cell.
static CASE_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#1\s+(-?[0-9]+\s*)$"));

static NUMPY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"np\.(?:u?int|float)[0-9]*\((-?[0-9.]+)\)"));

impl Colour {
    /// Obeys the numbers of one escape sequence, such as `1;32`.
    fn change(&mut self, codes: &str) {
        const BOLD: u32 = 1 << 31;
        let mut codes = codes.split(';').map(|it| it.parse::<u32>().unwrap_or(0));
        while let Some(code) = codes.next() {
            // 38 and 48 are followed by 5 and a colour's number, or by 2 and its three parts.
            let mut extended = || {
                let count = if codes.next() == Some(5) { 1 } else { 3 };
                let parts = codes.by_ref().take(count);
                parts.fold(1, |all, part| all << 8 | part & 0xff)
            };
            match code {
                0 => *self = Self::default(),
                1 => self.ink |= BOLD,
                22 => self.ink &= !BOLD,
                30..=37 | 90..=97 => self.ink = code,
                38 => self.ink = extended(),
                39 => self.ink = 0,
                7 | 40..=47 | 100..=107 => self.paper = code,
                48 => self.paper = extended(),
                27 | 49 => self.paper = 0,
                _ => {}
            }
        }
    }
}

pub(in crate::marking::check) fn lines(bytes: &[u8]) -> Result<Vec<Line>, String> {
    let text = decode(bytes).map_err(|error| error.to_string())?;
    let mut lines: Vec<Line> = Vec::new();
    let mut screen = 0;
    let mut colour = Colour::default();
    for (number, written) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        for (nth, piece) in SCREEN_CLEARED.split(written).enumerate() {
            screen += usize::from(nth > 0);
            let mut line = Line {
                number,
                screen,
                text: String::new(),
                colours: Vec::new(),
            };
            paint(&mut line, piece, &mut colour);
            if !line.text.is_empty() || written.is_empty() {
                for row in rows_of_nested_list(line) {
                    add(row, &mut lines);
                }
            }
        }
    }
    Ok(single_spaced(lines))
}

/// Takes the empty lines out of a picture that has one after each of its rows.
fn single_spaced(mut lines: Vec<Line>) -> Vec<Line> {
    const NARROWEST: usize = 5;
    let width = |line: &Line| line.text.chars().count();
    let mut is_spacing = vec![false; lines.len()];
    for (nth, five) in lines.windows(5).enumerate() {
        let is_row = |line: &Line| width(line) == width(&five[0]) && !line.has_word();
        if five[1].text.is_empty()
            && five[3].text.is_empty()
            && width(&five[0]) >= NARROWEST
            && five.iter().step_by(2).all(is_row)
        {
            is_spacing[nth + 1] = true;
            is_spacing[nth + 3] = true;
        }
    }
    let mut is_spacing = is_spacing.into_iter();
    lines.retain(|_| is_spacing.next() != Some(true));
    lines
}

/// Fills a line from text with escape sequences. `colour` is the terminal's, before and after.
fn paint(line: &mut Line, piece: &str, colour: &mut Colour) {
    let mut write = |text: &str, colour: Colour| {
        if colour != line.colour_at(line.text.len()) {
            line.colours.push((line.text.len(), colour));
        }
        let plain = anstream::adapter::strip_str(text).to_string();
        let plain = CASE_NUMBER.replace(&plain, "$1");
        line.text += &NUMPY.replace_all(&plain, "$1").replace('\u{fe0f}', "");
    };
    let mut written = 0;
    for found in COLOUR_CODES.captures_iter(piece) {
        write(&piece[written..found.get_match().start()], *colour);
        colour.change(&found[1]);
        written = found.get_match().end();
    }
    write(&piece[written..], *colour);
}

/// A grid that is printed on one line, as in `[[0, 1, 0], [0, 0, 0]]`, gets a line for each row.
fn rows_of_nested_list(mut line: Line) -> Vec<Line> {
    static ROW: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[[^\[\]()]*\]"));
    let rows = Vec::from_iter(ROW.find_iter(&line.text));
    let commas = |row: &regex::Match<'_>| row.as_str().matches(',').count();
    // A list of two or three numbers is likelier a cell, perhaps with its distance.
    let is_row = |row: &regex::Match<'_>| commas(row) >= 3 && commas(row) == commas(&rows[0]);
    if rows.len() < 2 || !line.text.contains("[[") || !rows.iter().all(is_row) {
        return vec![line];
    }
    let starts = Vec::from_iter(rows.iter().map(regex::Match::start));
    let mut lines = Vec::from_iter(starts.into_iter().rev().map(|it| line.split_off(it)));
    lines.push(line);
    lines.reverse();
    lines
}

/// Adds a line, and parts a prompt from whatever was printed straight after it.
fn add(mut line: Line, lines: &mut Vec<Line>) {
    if let Some(above) = lines.last_mut()
        && let Some(start) = first_row_in(&above.text, &line.text)
    {
        let row = above.split_off(start);
        lines.push(row);
    }
    let prompt_end = PROMPT.find(&line.text).map(|prompt| prompt.end());
    if let Some(end) = prompt_end.filter(|&end| end < line.text.len()) {
        let rest = line.split_off(end);
        lines.push(std::mem::replace(&mut line, rest));
    }
    lines.push(line);
}

/// Where the first row of a picture begins in a line of words, given the row below it.
fn first_row_in(line: &str, next_row: &str) -> Option<usize> {
    let width = next_row.chars().count();
    let (start, _) = line.char_indices().nth_back(width.checked_sub(1)?)?;
    let (words, row) = line.split_at(start);
    let is_row = |text: &str| !has_word(text) && !text.contains('(');
    let ends_sentence = words.trim_end().ends_with([':', '?', '>', '!', '：']);
    // After any other prompt, the row is known by its symbols.
    let is_like_next = words.ends_with([' ', ')', '.'])
        && !row.trim().is_empty()
        && 2 * row.chars().filter(|&it| next_row.contains(it)).count() > width;
    let is_apart = ends_sentence || is_like_next;
    (width >= 4 && is_apart && has_word(words) && is_row(row) && is_row(next_row)).then_some(start)
}
