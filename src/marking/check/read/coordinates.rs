//! Lists of coordinates, told from the chatter by the words in front of them.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use super::{
    CellForm, Label, Line,
    labels::{letters, mentions_path},
    pairs::Pair,
};
use crate::{
    marking::check::{Lines, WrittenCell},
    maze::Maze,
    support::words::pattern,
};

#[derive(Clone, Debug)]
pub(in crate::marking::check) struct List {
    /// The letters of the words that bring it in. They find the same list in another output.
    pub name: String,
    pub coordinates: Vec<WrittenCell>,
    pub lines: Lines,
    pub label: Label,
    /// Each cell came with the label, as in "Visiting (0,1)".
    pub is_log: bool,
    /// Dots stand for some of its cells.
    pub is_abridged: bool,
}

/// "Path from (0,0) to (3,4)" names the ends, which are no part of the list that follows.
static BOTH_ENDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) ((?:path|route|solution|solving|search)[^:]{0,30}?) \b(?:from|between)\b
        [^0-9]{1,12}[0-9]+[^0-9]{1,8}[0-9]+ [^0-9]{1,3} \b(?:to|and)\b [^0-9]{1,12}[0-9]+[^0-9]{1,8}[0-9]+ [)\]}>]?",
    )
});

/// "Move east to" and "Move south to" are one label, and a move's name alone is none.
static MOVE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\b(?:(?:north|south)?(?:east|west)|north|south|up|down|left|right|[nsewudlr])\b")
});

/// A sentence such as "Searching for a path" does not call what follows a path.
static BANNER: LazyLock<Regex> =
    LazyLock::new(|| pattern("searching|looking|finding|finder|solving"));

struct Group {
    name: String,
    /// Indices into all the coordinates of the text.
    members: Vec<usize>,
    label: Label,
    mentions_path: bool,
    is_log: bool,
    is_abridged: bool,
}

/// Every coordinate, and the groups that their labels put them in.
#[derive(Default)]
struct Grouping {
    coordinates: Vec<WrittenCell>,
    line_numbers: Vec<usize>,
    groups: Vec<Group>,
    /// The latest group of each label.
    by_words: HashMap<String, usize>,
    /// The group that a coordinate with no label would join.
    open: Option<usize>,
    /// What a line with no coordinates calls the next ones, and its letters.
    announced: Option<(Label, String)>,
}

impl Grouping {
    fn add_line(&mut self, text: &str, number: usize, pairs: &[Pair]) {
        // A long line that begins as the open list does is a list of its own.
        if let (Some(open), [first, _, ..]) = (self.open, pairs)
            && self.coordinates[self.groups[open].members[0]] == first.coordinate
            && self.groups[open].members.len() > 2
        {
            self.open = None;
        }
        let mut after = 0;
        for pair in pairs {
            self.add(pair.coordinate, &text[after..pair.span.start]);
            self.line_numbers.push(number);
            after = pair.span.end;
        }
        if pairs.is_empty() {
            self.announce(text);
        } else if self.open.is_some_and(|open| self.groups[open].is_log)
            && !text.trim_end().ends_with([',', '>'])
        {
            // "Start: (0,0)" is not the head of a bare list on the next line.
            self.open = None;
        }
    }

    fn announce(&mut self, text: &str) {
        let words = letters(text);
        let label = Label::of(&words);
        let introduces = text.trim_end().ends_with([':', '[']);
        if BANNER.is_match(&words) && !introduces {
            self.announced = Some((Label::Unknown, String::new()));
        } else if label.is_path() || label == Label::Visits || introduces && !words.is_empty() {
            self.announced = Some((label, words));
        } else if words.len() > 2
            && self
                .open
                .is_some_and(|it| self.groups[it].members.len() > 2)
        {
            // A sentence in any language ends a list.
            self.open = None;
        }
    }

    fn add(&mut self, coordinate: WrittenCell, before: &str) {
        let words = letters(&MOVE_NAME.replace_all(before, ""));
        let announced = self.announced.take();
        let restarts =
            |group: &Group| announced.is_some() && self.coordinates[group.members[0]] == coordinate;
        let joined = if words.is_empty() && announced.is_some() {
            None
        } else if words.is_empty() {
            self.open
        } else {
            let known = self.by_words.get(&words).copied();
            known.filter(|&index| self.groups[index].is_log && !restarts(&self.groups[index]))
        };
        let is_labelled = !words.is_empty();
        let index = joined.unwrap_or_else(|| {
            let (announced_label, announcement) = announced.unwrap_or_default();
            let label = match Label::of(&words) {
                Label::Unknown => announced_label,
                own => own,
            };
            self.groups.push(Group {
                name: if is_labelled {
                    words.clone()
                } else {
                    announcement
                },
                members: Vec::new(),
                label,
                mentions_path: mentions_path(&words),
                is_log: true,
                is_abridged: false,
            });
            self.by_words.insert(words, self.groups.len() - 1);
            self.groups.len() - 1
        });
        let group = &mut self.groups[index];
        group.is_log &= is_labelled;
        group.is_abridged |= joined.is_some() && !is_labelled && before.contains("...");
        group.members.push(self.coordinates.len());
        self.coordinates.push(coordinate);
        self.open = Some(index);
    }

    fn list(&self, group: &Group, maze: &Maze) -> List {
        let mut members = group.members.clone();
        let first = members[0];
        let last = members[members.len() - 1];
        let is_end = |index: usize, label| {
            self.groups
                .binary_search_by_key(&index, |group| group.members[0])
                .is_ok_and(|nth| self.groups[nth].label == label)
        };
        let is_beside = |one: usize, other: usize| {
            self.coordinates[one].is_beside(self.coordinates[other], maze)
        };
        // A list may name its two ends in other words: "Start at", "Move to", "Goal at".
        if !matches!(group.label, Label::Start | Label::End) || members.len() > 1 {
            let is_last_move = group.label == Label::Unknown
                && self.line_numbers.get(last + 1) == Some(&self.line_numbers[last]);
            if (is_last_move || is_end(last + 1, Label::End)) && is_beside(last, last + 1) {
                members.push(last + 1);
            }
            if first > 0 && is_end(first - 1, Label::Start) && is_beside(first - 1, first) {
                members.insert(0, first - 1);
            }
        }
        let coordinates = tidied(
            members
                .iter()
                .map(|&index| self.coordinates[index])
                .collect(),
            maze,
        );
        let is_place = matches!(group.label, Label::Start | Label::End);
        let joins_ends = coordinates.first() == Some(&maze.start().into())
            && coordinates.last().is_some_and(|last| last.is_goal(maze));
        let label = match group.label {
            _ if group.is_log => group.label,
            Label::Aside if group.mentions_path && joins_ends => Label::Path,
            _ if is_place && coordinates.len() > 1 => Label::Unknown,
            label => label,
        };
        List {
            name: group.name.clone(),
            lines: Lines {
                first: self.line_numbers[first],
                last: self.line_numbers[last],
            },
            label,
            coordinates,
            is_log: group.is_log,
            is_abridged: group.is_abridged,
        }
    }
}

/// Drops a leading size line, and the repeats in a list of moves such as `(0,0) -> (0,1)`.
fn tidied(mut coordinates: Vec<WrittenCell>, maze: &Maze) -> Vec<WrittenCell> {
    let size = maze.size();
    let rows = i64::from(size.rows());
    let cols = i64::from(size.cols());
    if let [first, second, ..] = coordinates[..]
        && [(rows, cols), (cols, rows)].contains(&(first.row, first.col))
        && !first.is_beside(second, maze)
    {
        coordinates.remove(0);
    }
    if coordinates.len() >= 4
        && coordinates.len().is_multiple_of(2)
        && coordinates[1..].chunks_exact(2).all(|two| two[0] == two[1])
    {
        coordinates.dedup();
    }
    coordinates
}

/// Parts a list that goes from its first cell to its last again and again, as all the paths do.
fn each_path(list: List) -> Vec<List> {
    let cells = &list.coordinates;
    let goes_on = |one: &WrittenCell, next: &WrittenCell| {
        Some(one) != cells.last() || Some(next) != cells.first() || one == next
    };
    let pieces = Vec::from_iter(cells.chunk_by(goes_on));
    if pieces.len() < 2 {
        return vec![list];
    }
    let with_cells = |piece: &[WrittenCell]| List {
        name: list.name.clone(),
        coordinates: piece.to_vec(),
        ..list
    };
    pieces.into_iter().map(with_cells).collect()
}

/// Every list, in the order in which they begin.
pub(super) fn find(lines: &[Line], form: CellForm, maze: &Maze) -> Vec<List> {
    let texts: Vec<_> = lines
        .iter()
        .map(|line| BOTH_ENDS.replace(&line.text, "$1"))
        .collect();
    let mut grouping = Grouping::default();
    let mut previous = 0;
    for ((line, text), pairs) in lines.iter().zip(&texts).zip(form.find(&texts, maze)) {
        // The lines of a picture are missing here. Words above it were about the picture.
        if line.number > previous + 2 {
            grouping.announced = None;
        }
        previous = line.number;
        grouping.add_line(text, line.number, &pairs);
    }
    let lists = grouping.groups.iter().map(|it| grouping.list(it, maze));
    lists.flat_map(each_path).collect()
}
