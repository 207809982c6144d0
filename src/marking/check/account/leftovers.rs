//! What is left of the outputs once their answers are taken out. All of it must be explained.
//!
//! A program has only a few sentences, each with a few numbers in it. Any other text grows with the
//! maze. If it also comes where there is no path, it is a log of the search, and a program that shows
//! its cells may keep one. If it comes only with a path, it is a result that we failed to read.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::LazyLock,
};

use regex::Regex;

use super::example::Example;
use crate::{
    marking::check::{
        Lines,
        read::{Line, Section},
    },
    support::words::pattern,
};

/// A line that comes more often than this in one output is no sentence.
const MOST_REPEATS: usize = 4;

/// A program may have this many sentences that it seldom says.
const MOST_RARE_SENTENCES: usize = 4;

/// A number whose digits vary by more than this is a string of moves, and no count or time.
const MOST_EXTRA_DIGITS: usize = 5;

/// A number in any notation, or an address in memory.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:0x|@)[0-9a-f]{5,}|-?(?<whole>[0-9]+)(?:[.,][0-9]{3,}|\.[0-9]+)?(?:[eE][-+]?[0-9]+)?",
    )
});

#[derive(Default)]
pub(super) struct Leftovers {
    /// The lines that are the same for every maze with a path. No answer can be in them.
    fixed: HashSet<String>,
    /// The outlines of its sentences.
    sentences: HashSet<String>,
    log: Log,
    /// Whether the outputs with a path often have something that is not explained.
    pub are_often_unread: bool,
}

/// An example, and the lines of its answers.
pub(super) struct Answered<'a> {
    pub example: &'a Example<'a>,
    pub answers: Vec<Lines>,
}

/// How the lines of one outline are used.
#[derive(Default)]
struct Usage {
    examples: usize,
    most_repeats: usize,
    /// The lengths of the longest number in each.
    digits: BTreeSet<usize>,
}

/// What the lines of a log are made of.
#[derive(Default)]
struct Log {
    first_words: HashSet<String>,
    /// The characters of the lines that have no word.
    signs: HashSet<char>,
}

impl Leftovers {
    /// `may_keep_log` tells whether the program shows a path or a search that can be judged.
    pub fn fit(all: &[Answered<'_>], may_keep_log: bool) -> Self {
        let found = Vec::from_iter(all.iter().filter(|it| it.example.finds_path()));
        let mut leftovers = Self {
            fixed: fixed_lines(&found),
            ..Self::default()
        };
        let usages = leftovers.usages_in(all);
        let is_usual = |usage: &Usage| 6 * usage.examples >= all.len();
        let short = usages.iter().filter(|(_, usage)| usage.is_short());
        let (usual, rare): (Vec<_>, Vec<_>) = short.partition(|(_, usage)| is_usual(usage));
        leftovers.sentences = usual.iter().map(|it| it.0.clone()).collect();

        let mut log = Log::default();
        for Answered { example, answers } in all {
            if may_keep_log && example.is_unsolvable() {
                let lines = leftovers.unread(example.section, answers);
                lines.for_each(|line| log.learn(line));
            }
        }
        leftovers.log = log;

        let unread = found
            .iter()
            .flat_map(|it| leftovers.unread(it.example.section, &it.answers));
        let unread: HashSet<String> = unread.map(outline).collect();
        if rare.iter().filter(|it| unread.contains(it.0)).count() <= MOST_RARE_SENTENCES {
            leftovers
                .sentences
                .extend(rare.iter().map(|it| it.0.clone()));
        }
        let has_unread = |it: &&&Answered<'_>| {
            leftovers
                .first_unread(it.example.section, &it.answers)
                .is_some()
        };
        let count = found.iter().filter(has_unread).count();
        leftovers.are_often_unread = count >= 2 && 8 * count > found.len();
        leftovers
    }

    /// The number of the first line that is no answer, no sentence and no part of a log.
    pub fn first_unread(&self, section: &Section, answers: &[Lines]) -> Option<usize> {
        Some(self.unread(section, answers).next()?.number)
    }

    fn unread<'s>(
        &self,
        section: &'s Section,
        answers: &[Lines],
    ) -> impl Iterator<Item = &'s Line> {
        let lines = self.varying(section, answers);
        lines.filter(|line| !self.sentences.contains(&outline(line)) && !self.log.has(line))
    }

    fn varying<'s>(
        &self,
        section: &'s Section,
        answers: &[Lines],
    ) -> impl Iterator<Item = &'s Line> {
        section.text.iter().filter(|line| {
            let is_answer = answers.iter().any(|it| it.has(line.number));
            !is_answer && !is_rule(line) && !self.fixed.contains(&line.text)
        })
    }

    fn usages_in(&self, all: &[Answered<'_>]) -> HashMap<String, Usage> {
        let mut usages: HashMap<String, Usage> = HashMap::new();
        for Answered { example, answers } in all {
            let mut repeats: HashMap<String, usize> = HashMap::new();
            for line in self.varying(example.section, answers) {
                let outline = outline(line);
                let count = repeats.entry(outline.clone()).or_default();
                let usage = usages.entry(outline).or_default();
                *count += 1;
                usage.examples += usize::from(*count == 1);
                usage.most_repeats = usage.most_repeats.max(*count);
                usage.digits.insert(most_digits(line));
            }
        }
        usages
    }
}

impl Usage {
    /// Whether it stays as short on any maze as a sentence does.
    fn is_short(&self) -> bool {
        let range = self.digits.first().zip(self.digits.last());
        let extra_digits = range.map_or(0, |(fewest, most)| most - fewest);
        self.most_repeats <= MOST_REPEATS && extra_digits <= MOST_EXTRA_DIGITS
    }
}

impl Log {
    fn learn(&mut self, line: &Line) {
        match line.first_word() {
            Some(word) => drop(self.first_words.insert(word.to_owned())),
            None => self.signs.extend(outline(line).chars()),
        }
    }

    fn has(&self, line: &Line) -> bool {
        match line.first_word() {
            Some(word) => self.first_words.contains(word),
            None => outline(line).chars().all(|it| self.signs.contains(&it)),
        }
    }
}

fn fixed_lines(found: &[&Answered<'_>]) -> HashSet<String> {
    let lines_of = |it: &&Answered<'_>| -> HashSet<String> {
        let lines = it.example.section.text.iter();
        lines.map(|line| line.text.clone()).collect()
    };
    let each = found.iter().map(lines_of);
    each.reduce(|common, own| &common & &own)
        .unwrap_or_default()
}

/// A line with no blanks, and with a 0 for each number.
fn outline(line: &Line) -> String {
    let mut outline = NUMBER.replace_all(&line.text, "0").into_owned();
    outline.retain(|it| !it.is_whitespace());
    outline
}

fn most_digits(line: &Line) -> usize {
    let numbers = NUMBER.captures_iter(&line.text);
    let lengths = numbers.filter_map(|it| Some(it.name("whole")?.len()));
    lengths.max().unwrap_or(0)
}

/// Whether it is blank, or only parts the output.
fn is_rule(line: &Line) -> bool {
    let text = line.text.trim();
    "-=_~*─═"
        .chars()
        .any(|sign| text.chars().all(|it| it == sign))
}
