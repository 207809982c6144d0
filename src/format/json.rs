//! Finding the maze in a JSON file, whatever its layout.
//!
//! `serde_json` parses each value, and tells where it ends. So every value is a slice of the file,
//! which lets an error point at it, and another maze be written in its place.

use serde::de::IgnoredAny;

use super::{
    numbers::{Number, Pair},
    symbols::Role,
    template::Axis,
};

/// Values that are nested deeper than this are not looked at.
const MAX_DEPTH: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Node<'t> {
    /// It is empty for an element of an array.
    pub key: &'t str,
    pub text: &'t str,
}

/// The value with which a text begins, and the text after it and its comma or colon.
fn next_value(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (value, rest) = text.split_at(values.byte_offset());
    Some((value, rest.trim_start().trim_start_matches([',', ':'])))
}

impl<'t> Node<'t> {
    /// There is none unless the whole text is one array or object.
    pub fn parse(text: &'t str) -> Option<Self> {
        let root = Self {
            key: "",
            text: text.trim(),
        };
        (root.is_container() && serde_json::from_str::<IgnoredAny>(text).is_ok()).then_some(root)
    }

    pub fn is_array(self) -> bool {
        self.text.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_container(self) -> bool {
        self.is_array() || self.is_object()
    }

    /// Its text without its brackets or quotes.
    pub fn inside(self) -> &'t str {
        if self.text.starts_with(['[', '{', '"']) {
            &self.text[1..self.text.len() - 1]
        } else {
            self.text
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = if self.is_container() {
            self.inside()
        } else {
            ""
        };
        std::iter::from_fn(move || {
            let mut key = "";
            if self.is_object() {
                (key, rest) = next_value(rest)?;
            }
            let (text, after) = next_value(rest)?;
            rest = after;
            Some(Self {
                key: key.trim_matches('"'),
                text,
            })
        })
    }

    /// Itself and what it holds, in the order of the file. A long array is not looked into.
    pub fn parts(self) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut waiting = vec![(self, 0)];
        while let Some((node, depth)) = waiting.pop() {
            parts.push(node);
            let most = if node.is_array() { 4 } else { 200 };
            if depth < MAX_DEPTH {
                let children: Vec<Self> = node.children().take(most).collect();
                waiting.extend(children.into_iter().rev().map(|child| (child, depth + 1)));
            }
        }
        parts
    }

    /// The words of its key in lower case, as `startRow` and `start_row` have two.
    pub fn words(self) -> Vec<String> {
        let mut spaced = String::new();
        let mut previous = ' ';
        for letter in self.key.chars() {
            if letter.is_uppercase() && previous.is_lowercase() {
                spaced.push(' ');
            }
            spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
            previous = letter;
        }
        spaced.split_whitespace().map(str::to_lowercase).collect()
    }

    /// Whether its key has one of these words, which spaces separate.
    pub fn is_called(self, names: &str) -> bool {
        self.words()
            .iter()
            .any(|word| names.split(' ').any(|name| name == word))
    }

    pub fn role(self) -> Option<Role> {
        self.words().iter().find_map(|word| Role::named(word))
    }

    pub fn axis(self) -> Option<Axis> {
        if self.is_called("row r y i") {
            Some(Axis::Row)
        } else {
            self.is_called("col column c x j").then_some(Axis::Col)
        }
    }

    /// A whole number, which may be written as `1.0` or `"1"`.
    pub fn number(self) -> Option<Number<'t>> {
        if self.is_container() {
            None
        } else {
            Number::read(self.inside())
        }
    }

    pub fn truth(self) -> Option<bool> {
        match self.text {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }

    /// The two coordinates that it holds, and the first one's axis if keys tell that.
    pub fn cell(self) -> Option<(Pair<'t>, Option<Axis>)> {
        if self.is_object() {
            let along = |axis| self.children().find(|it| it.axis() == Some(axis))?.number();
            return Some(([along(Axis::Row)?, along(Axis::Col)?], Some(Axis::Row)));
        }
        let mut children = self.children();
        match (children.next(), children.next(), children.next()) {
            (Some(first), Some(second), None) => Some(([first.number()?, second.number()?], None)),
            (None, ..) => Some((super::numbers::pair(self.inside())?, None)),
            _ => None,
        }
    }

    /// The numbers that give a height or a width. A side of a square has no axis.
    pub fn lengths(self) -> Vec<(Option<Axis>, Number<'t>)> {
        let mut lengths = Vec::new();
        for part in self.parts() {
            if part.is_called("rows height") {
                lengths.extend(part.number().map(|number| (Some(Axis::Row), number)));
            } else if part.is_called("cols columns width") {
                lengths.extend(part.number().map(|number| (Some(Axis::Col), number)));
            } else if part.is_called("size dimensions shape n") && !part.is_called("cell tile") {
                let pair = part.cell().into_iter().flat_map(|(pair, _)| pair);
                lengths.extend(Axis::Row.and_other().map(Some).into_iter().zip(pair));
                lengths.extend(part.number().map(|number| (None, number)));
            }
        }
        lengths
    }

    pub fn length(self, axis: Axis) -> Option<i64> {
        let lengths = self.lengths();
        let find = |wanted| lengths.iter().find(|(axis, _)| *axis == wanted);
        find(Some(axis))
            .or(find(None))
            .map(|(_, number)| number.value)
    }
}

/// The ways in which JSON holds a maze.
pub(super) enum JsonMaze<'t> {
    /// Each row's values, with commas between them.
    Values(Vec<&'t str>),
    Strings(Vec<&'t str>),
    /// An array of cells, or of rows of them, each of which is an object or four walls.
    Cells(Node<'t>),
    /// The coordinates of the solid cells.
    Walls(Node<'t>),
}

const MAZE_WORDS: &str = "maze grid map layout cells tiles board matrix labyrinth level data rows";

/// The first part that holds a maze and is not much smaller than the largest. Keys count too.
pub(super) fn find_maze(root: Node<'_>) -> Option<JsonMaze<'_>> {
    let mut found = mazes_in(root);
    let weight = |node: &Node<'_>| {
        let is_named = node.is_called(MAZE_WORDS) || node.role() == Some(Role::Wall);
        node.text.len() * if is_named { 8 } else { 1 }
    };
    let heaviest = found.iter().map(|(node, _)| weight(node)).max()?;
    let first = found
        .iter()
        .position(|(node, _)| weight(node) * 8 > heaviest)?;
    Some(found.swap_remove(first).1)
}

/// Whether the file has several mazes, or floors, that are written under the same key.
pub(super) fn has_several_mazes(root: Node<'_>) -> bool {
    let found = mazes_in(root);
    let is_large = |node: &Node<'_>| {
        found
            .iter()
            .all(|(other, _)| node.text.len() * 8 > other.text.len())
    };
    let large: Vec<Node<'_>> = found
        .iter()
        .map(|(node, _)| *node)
        .filter(is_large)
        .collect();
    large
        .iter()
        .skip(1)
        .any(|node| node.words() == large[0].words() || !large[0].is_called(MAZE_WORDS))
}

fn mazes_in(root: Node<'_>) -> Vec<(Node<'_>, JsonMaze<'_>)> {
    let mut found: Vec<(Node<'_>, JsonMaze<'_>)> = Vec::new();
    for node in root.parts() {
        let holds = |outer: &Node<'_>| {
            outer
                .text
                .as_bytes()
                .as_ptr_range()
                .contains(&node.text.as_ptr())
        };
        let is_inside = found.last().is_some_and(|(outer, _)| holds(outer));
        if !is_inside && !node.is_called("solution solved path route visited") {
            found.extend(as_maze(node, root).map(|maze| (node, maze)));
        }
    }
    found
}

fn as_maze<'t>(node: Node<'t>, root: Node<'t>) -> Option<JsonMaze<'t>> {
    if !node.is_array() {
        let rows: Vec<&str> = node.inside().split("\\n").collect();
        return (!node.is_object() && rows.len() > 2).then_some(JsonMaze::Strings(rows));
    }
    let may_be_rows = node.text.len() == root.text.len() || node.is_called(MAZE_WORDS);
    let is_cell = |it: Node<'_>| {
        let says_walls = |part: Node<'_>| {
            part.role().is_some() || part.is_called("type kind state n north top up")
        };
        it.is_object()
            && it.children().any(says_walls)
            && !it.children().any(|part| part.is_called(MAZE_WORDS))
    };
    let has_size = || root.length(Axis::Row).is_some();
    if node.role() == Some(Role::Wall)
        && node.children().all(|it| it.cell().is_some())
        && has_size()
    {
        return Some(JsonMaze::Walls(node));
    }
    let first = node.children().next()?;
    let inner = first.children().next();
    // Each row may be wrapped in an object of its own.
    let is_row = |it: Node<'_>| {
        it.is_array() && it.cell().is_none() && it.children().all(|value| !value.is_container())
    };
    if first.is_object()
        && first.children().count() == 1
        && inner.is_some_and(is_row)
        && may_be_rows
    {
        let rows = node.children().filter_map(|row| row.children().next());
        return Some(JsonMaze::Values(rows.map(Node::inside).collect()));
    }
    let is_four_walls = |it: Node<'_>| {
        it.children()
            .map(Node::truth)
            .map(|it| it.is_some())
            .eq([true; 4])
    };
    if is_cell(first)
        || (first.is_array() && inner.is_some_and(|it| is_cell(it) || is_four_walls(it)))
    {
        return Some(JsonMaze::Cells(node));
    }
    if first.is_array() {
        let is_grid = !inner?.is_container() && (may_be_rows || first.cell().is_none());
        return is_grid.then(|| JsonMaze::Values(node.children().map(Node::inside).collect()));
    }
    if first.text.starts_with('"')
        && first.inside().chars().nth(1).is_some()
        && Role::named(first.inside()).is_none()
    {
        return Some(JsonMaze::Strings(
            node.children().map(|row| row.text).collect(),
        ));
    }
    // One long array is cut into rows of the stated width.
    if first.is_object() || !node.is_called(MAZE_WORDS) {
        return None;
    }
    let width = usize::try_from(root.length(Axis::Col)?)
        .ok()
        .filter(|&width| width > 1)?;
    let cells: Vec<&str> = node.children().map(|cell| cell.text).collect();
    let offset = |cell: &str| cell.as_ptr().addr() - node.text.as_ptr().addr();
    let row = |cells: &[&str]| {
        &node.text[offset(cells[0])..offset(cells[cells.len() - 1]) + cells[cells.len() - 1].len()]
    };
    Some(JsonMaze::Values(cells.chunks(width).map(row).collect()))
}
