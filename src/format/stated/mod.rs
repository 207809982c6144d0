//! The size and the ends, as the file states them round its maze: in lines of bare numbers, in
//! lines such as `Start: (1,3)`, or under JSON keys.

mod cells;
mod size;

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::{
    ReadContext,
    json::Node,
    json_maze::has_several_mazes,
    leftover::route_in,
    numbers::{Number, Pair, is_blank, numbers},
    symbols::{GOAL_WORDS, Role, START_WORDS},
    template::{Axis, Quantity},
};
use crate::support::words::pattern;

/// Only this many bytes above the maze, and below it, are searched for names.
const NEAR: usize = 4000;

static NAMED_END: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r#"(?ix) (?:^|[^a-z]) (?: (?<start>{START_WORDS}) | (?:{GOAL_WORDS})s? )
        [\ _]? (?:pos|position|point|cell|state|node|at|location|coords?|coordinates)? ["']? \s* (?:is|at)? \s* [:=]? [\s\[({{"']*
        (?: ["']? (?<key>row|col|column|[rcxy]) ["']? \s* [:=] \s* )? (?<first>-?[0-9]+) [\s,;"']+
        (?: ["']? (?:row|col|column|[rcxy]) ["']? \s* [:=] \s* )? (?<second>-?[0-9]+)"#,
    ))
});

/// A name like an end's with a number after it, in any form at all.
static ANY_END: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)(?:^|[^a-z])(?:(?<start>start|entr|initial)|goal|end[^a-z]|exit|finish|target)[a-z_ ]{0,12}["']?\s*[:=]?[^a-z0-9]{0,24}[0-9]"#,
    )
});

static NAMED_LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)(?:\b|_)(?:(?<rows>rows|height)|cols|columns|width)["']?\s*[:= ]\s*(?<length>[0-9]+)"#,
    )
});

/// Two numbers that the file gives for an end.
#[derive(Clone, Copy)]
struct StatedCell<'t> {
    role: Role,
    numbers: Pair<'t>,
    /// The axis of the first number, if a key tells it.
    first: Option<Axis>,
}

#[derive(Default)]
pub(super) struct Stated<'t> {
    cells: Vec<StatedCell<'t>>,
    /// The ends that seem to be named somewhere, in a form that may not be understood.
    mentioned: Vec<Role>,
    /// Named heights and widths. A side of a square has no axis.
    lengths: Vec<(Option<Axis>, Number<'t>)>,
    /// The bare numbers just above the maze, and just below it.
    above: Vec<Number<'t>>,
    below: Vec<Number<'t>>,
    /// Two numbers such as `8x10` among other text just above the maze.
    size_in_title: Option<Pair<'t>>,
    /// Whether the size leaves out the border, so that the ends may be counted from inside it.
    is_size_inside_border: bool,
    /// The axis with which the size begins, if that shows.
    size_order: Option<Axis>,
    /// The rows and columns that a route below the maze travels in all.
    route: Option<[i64; 2]>,
}

/// The numbers of the nearest lines that have only numbers, as far as they go on.
fn nearest_numbers<'t>(lines: impl Iterator<Item = &'t str>) -> Vec<Vec<Number<'t>>> {
    let lines = lines.filter(|line| !is_blank(line)).take(8);
    let lines = lines.skip_while(|line| numbers(line, 6).is_none());
    lines.map_while(|line| numbers(line, 6)).collect()
}

fn size_in_last_line(text: &str) -> Option<Pair<'_>> {
    static SIZE: LazyLock<Regex> = LazyLock::new(|| pattern("([0-9]+) ?[x×] ?([0-9]+)"));
    let line = text.trim_end().lines().next_back()?;
    let (_, [one, other]) = SIZE.captures(line)?.extract();
    Some([Number::read(one)?, Number::read(other)?])
}

impl<'t> Stated<'t> {
    /// What stands round `span`. A maze that `follows_header` may begin on its header's line.
    pub fn in_text(
        span: &Range<usize>,
        follows_header: bool,
        context: &mut ReadContext<'t>,
    ) -> Self {
        let mut before = &context.text[..span.start];
        let after = &context.text[span.end..];
        // The rest of a row's own line is its number, or the brackets round it.
        let own = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
        if !follows_header && !before[own..].contains(char::is_alphabetic) {
            before = &before[..own];
        }
        let mut above = nearest_numbers(before.rsplit(['\n', '\r']));
        above.reverse();
        let mut stated = Self {
            above: above.concat(),
            below: nearest_numbers(after.split(['\n', '\r'])).concat(),
            size_in_title: size_in_last_line(before),
            route: after.lines().take(8).find_map(route_in),
            ..Self::default()
        };
        super::leftover::understand_answers(span, context);
        let near = [
            &before[before.floor_char_boundary(before.len().saturating_sub(NEAR))..],
            &after[..after.floor_char_boundary(NEAR)],
        ];
        for text in near
            .into_iter()
            .filter(|text| text.contains(char::is_alphabetic))
        {
            // The "End:" of a printed solution is a result, in coordinates that the picture may not share.
            if !after.contains("\nPath:") {
                stated.find_names(text);
            }
        }
        stated
    }

    /// Two numbers do not name a cell in a maze of several floors, so there they are not used.
    pub fn forget_cells(&mut self) {
        self.cells.clear();
        self.above.clear();
        self.below.clear();
    }

    fn find_names(&mut self, text: &'t str) {
        let role =
            |found: &regex::Captures<'_>| found.name("start").map_or(Role::Goal, |_| Role::Start);
        self.mentioned
            .extend(ANY_END.captures_iter(text).map(|found| role(&found)));
        for found in NAMED_END.captures_iter(text) {
            let number = |name| Number::read(found.name(name)?.as_str());
            let is_row = |key: regex::Match<'_>| key.as_str().starts_with(['r', 'R', 'y', 'Y']);
            let first = found
                .name("key")
                .map(|key| if is_row(key) { Axis::Row } else { Axis::Col });
            if let (Some(one), Some(other)) = (number("first"), number("second")) {
                self.add(role(&found), [one, other], first);
            }
        }
        for found in NAMED_LENGTH.captures_iter(text) {
            let axis = found.name("rows").map_or(Axis::Col, |_| Axis::Row);
            let length = found
                .name("length")
                .and_then(|it| Number::read(it.as_str()));
            self.lengths
                .extend(length.map(|length| (Some(axis), length)));
        }
    }

    fn add(&mut self, role: Role, numbers: Pair<'t>, first: Option<Axis>) {
        if role == Role::Goal || self.cells.iter().all(|cell| cell.role != role) {
            self.cells.push(StatedCell {
                role,
                numbers,
                first,
            });
        }
    }

    /// What the keys say, outside the maze at `span`.
    pub fn in_json(root: Node<'t>, span: &Range<usize>, context: &mut ReadContext<'t>) -> Self {
        let holds_maze = |node: &Node<'_>| {
            let own = context.span(node.text);
            own.start <= span.start && span.end <= own.end
        };
        let mut scope = root;
        if has_several_mazes(root) {
            scope = root
                .parts()
                .into_iter()
                .rfind(|it| it.is_object() && holds_maze(it))
                .unwrap_or(root);
            context.doubt_other_arrays();
        }
        let mut stated = Self {
            lengths: scope.lengths(),
            ..Self::default()
        };
        let mut parts = scope.parts();
        parts.retain(|part| !span.contains(&context.span(part.text).start));
        for &part in &parts {
            let own = context.span(part.text);
            let is_outside = own.end <= span.start || span.end < own.start;
            if let Some(role @ (Role::Start | Role::Goal)) = part.role() {
                stated.add_key(part, role, &parts);
            } else if is_outside
                && part.is_array()
                && part.children().next().and_then(Node::cell).is_some()
            {
                // The items or the solution of this maze would be out of place in another.
                context.understand(part.inside(), Quantity::Omitted);
            }
        }
        stated
    }

    /// Takes a cell, a list of cells, or a row whose column is under another of the `parts`.
    fn add_key(&mut self, part: Node<'t>, role: Role, parts: &[Node<'t>]) {
        let mut cells = Vec::from_iter(part.cell());
        if cells.is_empty() {
            cells.extend(
                part.children()
                    .filter(|it| it.role().is_none())
                    .filter_map(Node::cell),
            );
        }
        if part.axis() == Some(Axis::Row) {
            let is_column =
                |it: &&Node<'_>| it.role() == Some(role) && it.axis() == Some(Axis::Col);
            let col = parts.iter().find(is_column).and_then(|it| it.number());
            cells.extend(
                part.number()
                    .zip(col)
                    .map(|(row, col)| ([row, col], Some(Axis::Row))),
            );
        }
        for (numbers, first) in cells {
            self.add(role, numbers, first);
        }
        if part.text.contains(|symbol: char| symbol.is_ascii_digit()) {
            self.mentioned.push(role);
        }
    }
}
