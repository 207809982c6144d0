//! The grid that a file's size announces, where the look of its lines suggests another or none.
//!
//! A program counts its cells off by that size. So the size can share a line with them, and a line
//! above or below them can look like a row.

use std::{ops::RangeInclusive, sync::LazyLock};

use regex::Regex;

use super::{
    ReadContext,
    table::{Rows, Split, Table},
};
use crate::support::words::pattern;

/// So few numbers on a line are likelier to be the ends than the cells.
const FEWEST_CELLS: usize = 9;

static SIZE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*([0-9]{1,4})(?:(?:\s*[,x]\s*|\s+)([0-9]{1,4}))?"));

/// A height and a width, and the text that follows them.
struct Announcement<'t> {
    rows: usize,
    cols: usize,
    rest: &'t str,
}

/// `by_lines` is the table that the look of the lines has given.
pub(super) async fn table<'t>(
    by_lines: Option<&Table<'t>>,
    context: &mut ReadContext<'t>,
) -> Option<Table<'t>> {
    let mut sizes = Announcement::all_in(context.text);
    sizes.extend(Announcement::of_square_column(context.text));
    for size in sizes {
        if let Some(table) = size.one_to_a_line(context).await {
            return Some(table);
        }
        if let Some(table) = size.on_one_line(context).await {
            return Some(table);
        }
        if let Some(by_lines) = by_lines
            && let Some(table) = size.among_rows_of(by_lines, context).await
        {
            return Some(table);
        }
    }
    None
}

impl<'t> Announcement<'t> {
    /// The first two numbers as a size, and the first alone as the side of a square.
    fn all_in(text: &'t str) -> Vec<Self> {
        let Some(found) = SIZE.captures(text) else {
            return Vec::new();
        };
        let with_width = |group| {
            let width = found.get(group)?;
            Some(Self {
                rows: found[1].parse().ok()?,
                cols: width.as_str().parse().ok()?,
                rest: &text[width.end()..],
            })
        };
        [2, 1].into_iter().filter_map(with_width).collect()
    }

    /// A long column of cells with no size above it is a square, if their number allows that.
    fn of_square_column(text: &'t str) -> Option<Self> {
        const SIDES: RangeInclusive<usize> = 8..=100;
        let count = filled_lines(text).take(SIDES.end().pow(2) + 1).count();
        let side = count.isqrt();
        (side * side == count && SIDES.contains(&side)).then_some(Self {
            rows: side,
            cols: side,
            rest: text,
        })
    }

    /// Each cell on a line of its own.
    async fn one_to_a_line(&self, context: &mut ReadContext<'t>) -> Option<Table<'t>> {
        let count = self.rows * self.cols;
        let lines = filled_lines(self.rest);
        let cells = Vec::from_iter(lines.take_while(|it| it.len() == 1).take(count + 1));
        let rows = self.rows_of(&cells, context)?;
        let mut table = Table::cut(&rows, Split::Words, Rows::All, context).await?;
        table.spacing.between_cells = table.spacing.between_rows.clone();
        Some(table)
    }

    /// All the cells on one line, with blanks between them or with nothing.
    async fn on_one_line(&self, context: &mut ReadContext<'t>) -> Option<Table<'t>> {
        let count = self.rows * self.cols;
        let line = self.rest.trim_start().lines().next()?.trim_end();
        if line.len() < count {
            return None;
        }
        let mut cells = Vec::from_iter(line.split_whitespace().take(count + 1));
        if cells.len() == 1 && line.is_ascii() && line.len() == count {
            cells = (0..count).map(|at| &line[at..=at]).collect();
        }
        let rows = self.rows_of(&cells, context)?;
        let mut table = self.table_of(&rows, context).await?;
        table.spacing.between_rows = table.spacing.between_cells.clone();
        Some(table)
    }

    /// The text of each row, if these are just the cells of a grid of the announced size.
    fn rows_of(&self, cells: &[&'t str], context: &ReadContext<'t>) -> Option<Vec<&'t str>> {
        let count = self.rows * self.cols;
        if self.rows < 2 || self.cols < 2 || count < FEWEST_CELLS || cells.len() != count {
            return None;
        }
        let whole_row = |row: &[&str]| &context.text[context.span_of_lines(row)];
        Some(cells.chunks(self.cols).map(whole_row).collect())
    }

    /// The table without the size's own line, and without last lines of another width.
    async fn among_rows_of(
        &self,
        by_lines: &Table<'t>,
        context: &mut ReadContext<'t>,
    ) -> Option<Table<'t>> {
        let size_end = context.span(self.rest).start;
        let mut rows = Vec::from_iter(by_lines.filled());
        let height = rows.len();
        rows.retain(|row| context.span(row.source).start >= size_end);
        while rows.len() > self.rows && rows.last()?.codes.len() != self.cols {
            rows.pop();
        }
        if rows.len() == height {
            return None;
        }
        let sources = Vec::from_iter(rows.iter().map(|row| row.source));
        self.table_of(&sources, context).await
    }

    /// The table of these rows, if it has just the announced size.
    async fn table_of(&self, rows: &[&'t str], context: &mut ReadContext<'t>) -> Option<Table<'t>> {
        if rows.len() != self.rows {
            return None;
        }
        let table = Table::find(rows, Rows::WithPairs, context).await?;
        let has_size = table.filled().count() == self.rows && table.width() == self.cols;
        (has_size && table.is_even()).then_some(table)
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\r', '\n']).map(str::trim);
    lines.filter(|line| !line.is_empty())
}
