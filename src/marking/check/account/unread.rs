//! Finding what looks like an answer and was not understood. A right yes or no does not excuse it.

use std::collections::{HashMap, HashSet};

use super::example::Example;
use crate::marking::check::{
    Lines, WrittenCell,
    case::Case,
    read::{Label, Line, List, Section},
};

/// The lines that a program prints whatever the maze, without their numbers.
#[derive(Default)]
pub(super) struct UsualLines {
    lines: HashSet<String>,
    /// The lines that are the same for every maze, numbers and all. No answer can be in them.
    fixed: HashSet<String>,
    /// Whether most outputs with a path have something else besides.
    pub leave_some_unread: bool,
}

impl UsualLines {
    pub fn fit(examples: &[Example<'_>]) -> Self {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for example in examples {
            let own: HashSet<String> = example.section.text.iter().map(outline).collect();
            for line in own {
                *counts.entry(line).or_default() += 1;
            }
        }
        counts.retain(|_, count| 6 * *count >= examples.len());
        let mut usual = Self {
            lines: counts.into_keys().collect(),
            fixed: fixed_lines(examples),
            leave_some_unread: false,
        };
        let found = |it: &&Example<'_>| it.is_telling() && !it.case.denies_path();
        let telling = Vec::from_iter(examples.iter().filter(found));
        let unread = telling
            .iter()
            .filter_map(|it| usual.first_unread(&it.case, it.section));
        usual.leave_some_unread = 3 * unread.count() > telling.len();
        usual
    }

    /// The number of the first line that may be an answer.
    pub fn first_unread(&self, case: &Case<'_>, section: &Section) -> Option<usize> {
        if case.is_only_output {
            let lines = Vec::from_iter(&section.text);
            return figures_or_drawing(section, &lines).or_else(|| list_set_aside(case, section));
        }
        let mut varying = Vec::from_iter(&section.text);
        varying.retain(|line| !self.fixed.contains(&line.text));
        let varies = |list: &List| varying.iter().any(|line| list.lines.has(line.number));
        let mut long_lists = section.lists.iter().filter(|it| it.coordinates.len() > 2);
        let list = long_lists.find(|it| varies(it));
        let is_new = |line: &&Line| {
            let outline = outline(line);
            outline.chars().count() > 2 && !self.lines.contains(&outline)
        };
        let is_wordless = |line: &&Line| !line.has_word() && !line.text.trim().is_empty();
        let mut wordless = varying.iter().copied().filter(is_wordless);
        let first_wordless = wordless.next();
        let many_wordless = wordless.nth(3).and(first_wordless);
        let line = section.text.iter().find(is_new).or(many_wordless);
        let firsts = [list.map(|it| it.lines.first), line.map(|it| it.number)];
        firsts
            .into_iter()
            .flatten()
            .min()
            .or_else(|| figures_or_drawing(section, &varying))
    }
}

fn fixed_lines(examples: &[Example<'_>]) -> HashSet<String> {
    let lines_of = |example: &Example<'_>| -> HashSet<String> {
        let lines = example.section.text.iter();
        lines.map(|line| line.text.clone()).collect()
    };
    let each = examples.iter().map(lines_of);
    each.reduce(|common, own| &common & &own)
        .unwrap_or_default()
}

fn outline(line: &Line) -> String {
    let is_kept = |it: &char| !it.is_whitespace() && !it.is_ascii_digit() && !".-".contains(*it);
    line.text.chars().filter(is_kept).collect()
}

/// A long row of numbers, or three rows with no word in them, among some lines of a section.
fn figures_or_drawing(section: &Section, lines: &[&Line]) -> Option<usize> {
    let lists = section.lists.iter().map(|list| list.lines);
    let pictures = section.pictures.iter().map(|picture| picture.lines);
    let known = lists.chain(pictures).reduce(Lines::with);
    let is_known = |line: &Line| known.is_some_and(|it| it.has(line.number));
    let is_row = |line: &Line| {
        let mut ink = line.text.chars().filter(|symbol| !symbol.is_whitespace());
        ink.nth(2).is_some() && !line.has_word() && !is_known(line)
    };
    let has_many_numbers = |line: &&Line| {
        let numbers = line.text.split(|symbol: char| !symbol.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() >= 8 && !is_known(line)
    };
    let picture = lines
        .windows(3)
        .find(|rows| rows.iter().copied().all(is_row));
    let first = picture.map(|rows| rows[0]);
    let first = first.or(lines.iter().copied().find(has_many_numbers));
    first.map(|line| line.number)
}

/// A list that begins or ends as a path would, whatever its label calls it.
fn list_set_aside(case: &Case<'_>, section: &Section) -> Option<usize> {
    let maze = case.maze;
    let is_end =
        |coordinate: &WrittenCell| *coordinate == maze.start().into() || coordinate.is_goal(maze);
    let may_be_path = |list: &&List| match &list.coordinates[..] {
        [first, .., last] => !list.is_log && (is_end(first) || is_end(last)),
        _ => false,
    };
    let mut asides = section.lists.iter().filter(|it| it.label == Label::Aside);
    asides.find(may_be_path).map(|list| list.lines.first)
}
