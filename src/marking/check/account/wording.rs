//! How a program says yes and no. The sentence that comes with exactly the unsolvable mazes means no.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use regex::Regex;

use super::example::Example;
use crate::{
    marking::check::read::{Claim, Line, Phrase, Section, last_claim, phrases_in, says_has_path},
    support::words::pattern,
};

/// A conclusion is said once for each search. A phrase that comes more often is part of a log.
const MOST_REPEATS: usize = 4;

/// A picture's title, which claims nothing.
static TITLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^\W*solved\s+\w+\W*$"));

#[derive(Default)]
pub(super) struct Wording {
    no: BTreeSet<Phrase>,
    yes: BTreeSet<Phrase>,
    is_of_one_output: bool,
    /// Whether it prints what a Python function returns that has printed the path itself.
    has_stray_none: bool,
}

/// Where one phrase is said.
struct Usage {
    /// How often it comes in each example.
    counts: Vec<usize>,
    /// What its first line says in words that are known.
    says_has_path: Option<bool>,
}

impl Usage {
    fn presence(&self) -> Vec<bool> {
        self.counts.iter().map(|&count| count > 0).collect()
    }

    /// How many of the examples that `counts` accepts have it, out of how many.
    fn share(&self, examples: &[Example<'_>], counts: fn(&Example<'_>) -> bool) -> Share {
        let pairs = examples.iter().zip(&self.counts);
        let chosen: Vec<usize> = pairs.filter(|(it, _)| counts(it)).map(|it| *it.1).collect();
        match chosen.iter().filter(|&&count| count > 0).count() {
            0 => Share::None,
            said if said == chosen.len() => Share::All,
            _ => Share::Some,
        }
    }

    /// Whether it is a sentence that is said once for each unsolvable maze, and for few others.
    fn is_sentence_for_all(&self, phrase: &Phrase, examples: &[Example<'_>]) -> bool {
        let said = self.counts.iter().sum::<usize>();
        let unsolvable = examples.iter().filter(|it| it.is_unsolvable()).count();
        phrase.words.contains(' ')
            && unsolvable >= 5
            && self.share(examples, |it| it.is_unsolvable()) == Share::All
            && self.counts.iter().all(|&count| count <= 1)
            && 3 * (said - unsolvable) < 2 * (examples.len() - unsolvable)
    }

    /// Whether its words say yes, and it is said for at least a third of the mazes with a path.
    fn is_usual_yes(&self, examples: &[Example<'_>]) -> bool {
        let said = self.counts.iter().filter(|&&count| count > 0).count();
        let telling = examples.iter().filter(|it| it.is_telling()).count();
        self.says_has_path == Some(true) && self.is_conclusion() && 3 * said >= telling
    }

    fn is_conclusion(&self) -> bool {
        self.counts.iter().all(|&count| count <= MOST_REPEATS)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Share {
    None,
    Some,
    All,
}

impl Wording {
    pub fn fit(examples: &[Example<'_>]) -> Self {
        let mut wording = Self {
            is_of_one_output: examples.iter().any(|it| it.case.is_only_output),
            has_stray_none: has_stray_none(examples),
            ..Self::default()
        };
        let unsolvable = examples.iter().filter(|it| it.is_unsolvable()).count();
        if unsolvable == 0 || unsolvable == examples.len() {
            return wording;
        }
        let usages = usages_in(examples);
        let patterns: BTreeSet<Vec<bool>> = usages.values().map(Usage::presence).collect();
        let mut imperfect = Vec::new();
        let mut usual_yeses = Vec::new();
        for (phrase, usage) in &usages {
            let without_path = usage.share(examples, |it| it.is_unsolvable());
            let with_path = usage.share(examples, |it| !it.is_unsolvable());
            let with_long_path = usage.share(examples, |it| it.is_telling());
            match (without_path, with_path, with_long_path) {
                (Share::All, Share::None, _) => drop(wording.no.insert(phrase.clone())),
                (Share::None, _, Share::All) => drop(wording.yes.insert(phrase.clone())),
                (Share::None, _, Share::Some) if usage.is_usual_yes(examples) => {
                    usual_yeses.push(phrase.clone());
                }
                (Share::All, Share::Some, _) | (Share::Some, Share::None, _) => {
                    imperfect.push((phrase, usage, false));
                }
                (Share::Some, Share::All, _) => imperfect.push((phrase, usage, true)),
                _ => {}
            }
        }

        // A faulty program also says no where there is a path, or yes where there is none. Such a
        // phrase is known by its words, by an opposite that comes whenever it does not, or by being
        // the only sentence that comes with every unsolvable maze.
        let is_settled = !wording.no.is_empty() || !wording.yes.is_empty();
        for (phrase, usage, has_path) in imperfect {
            let opposite = Vec::from_iter(usage.presence().into_iter().map(|said| !said));
            let has_opposite = !is_settled && patterns.contains(&opposite);
            let is_lone_denial =
                !is_settled && !has_path && usage.is_sentence_for_all(phrase, examples);
            let is_known = usage.says_has_path == Some(has_path);
            if usage.is_conclusion() && (is_known || has_opposite || is_lone_denial) {
                let meaning = if has_path {
                    &mut wording.yes
                } else {
                    &mut wording.no
                };
                meaning.insert(phrase.clone());
            }
        }

        // A program with no sentence for no may leave out its yes by mistake.
        if !wording.is_learnt() {
            wording.yes.extend(usual_yeses);
        }

        // A second search says no in the same words, after a label of its own.
        let denials: BTreeSet<String> = wording.no.iter().map(|it| it.words.clone()).collect();
        for (phrase, usage) in usages {
            let is_always_there = usage.share(examples, |it| it.is_unsolvable()) == Share::All;
            if phrase.words.contains(' ') && denials.contains(&phrase.words) && is_always_there {
                wording.no.insert(phrase);
            }
        }
        wording
    }

    /// Whether the runs have shown it to tell the two kinds of maze apart.
    pub fn is_learnt(&self) -> bool {
        !self.no.is_empty() || !self.yes.is_empty()
    }

    /// Whether it has a sentence for no, and not only a number or silence.
    pub fn has_denial(&self) -> bool {
        self.no.iter().any(|phrase| !phrase.is_number())
    }

    pub fn has_affirmation(&self) -> bool {
        !self.yes.is_empty()
    }

    pub fn claim_in(&self, section: &Section) -> Option<Claim> {
        if self.is_of_one_output {
            return last_claim(&section.text);
        }
        let said = |phrases: &BTreeSet<Phrase>, has_path| {
            let has_one = |line: &&Line| phrases_in(line).iter().any(|it| phrases.contains(it));
            let line = section.text.iter().rfind(has_one)?.number;
            Some(Claim { line, has_path })
        };
        // Once its own sentence for no is known, other words are a legend, a menu or a banner.
        let by_words = if self.has_denial() {
            None
        } else if self.has_stray_none {
            let others = section.text.iter().filter(|it| !is_none(it));
            claim_by_words(&Vec::from_iter(others.cloned()))
        } else {
            claim_by_words(&section.text)
        };
        let learnt = || said(&self.no, false).or_else(|| said(&self.yes, true));
        by_words.or_else(learnt)
    }
}

fn is_none(line: &Line) -> bool {
    line.text.trim() == "None"
}

fn has_stray_none(examples: &[Example<'_>]) -> bool {
    let has_none = |it: &Example<'_>| it.section.text.iter().any(is_none);
    let has_cells =
        |it: &Example<'_>| !it.section.lists.is_empty() || !it.section.pictures.is_empty();
    examples.iter().all(has_none) && examples.iter().any(has_cells)
}

/// "Path found:" is a label, and says nothing until something follows it.
fn claim_by_words(text: &[Line]) -> Option<Claim> {
    let claim = last_claim(text)?;
    let is_statement = |line: &Line| {
        let last_piece = line.text.rsplit([':', '=', '?']).next().unwrap_or_default();
        says_has_path(last_piece) == Some(true) && !TITLE.is_match(&line.text)
    };
    let mut own_lines = text.iter().filter(|line| line.number == claim.line);
    (!claim.has_path || own_lines.any(is_statement)).then_some(claim)
}

fn usages_in(examples: &[Example<'_>]) -> BTreeMap<Phrase, Usage> {
    let mut usages: BTreeMap<Phrase, Usage> = BTreeMap::new();
    for (nth, example) in examples.iter().enumerate() {
        for line in &example.section.text {
            let mut phrases = phrases_in(line).into_iter().peekable();
            while let Some(phrase) = phrases.next() {
                // In "Solvable: no", what the line says is in its last phrase.
                let is_last = phrases.peek().is_none();
                let usage = usages.entry(phrase).or_insert_with(|| Usage {
                    counts: vec![0; examples.len()],
                    says_has_path: if is_last {
                        says_has_path(&line.text)
                    } else {
                        None
                    },
                });
                usage.counts[nth] += 1;
            }
        }
    }
    usages
}
