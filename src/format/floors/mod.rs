//! Finding several floors in a file: equal grids with a blank line or a heading between them, or one
//! long grid that the numbers above it divide.

mod header;

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use regex::Regex;

use super::{
    ReadContext,
    numbers::{Number, is_blank, numbers},
    penalty::Penalty,
    symbols::Family,
    table::{Rows, Table},
    template::{Quantity, Slot, Template},
};
use crate::{maze::grid::Floors, support::words::pattern};
use header::Header;

/// A level or a room may as well be a maze of its own.
static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^\W*(?:\w+ ){0,2}(?:(?<floor>floor|layer|store?y|deck|piso|planta|andar|[ée]tage|ebene|z *=)",
        r"|level|room|n[ií]vel|niveau)[\W\d_]*$",
    ))
});

/// What a file says of its floors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// Nothing, or too little to tell them from one grid or from separate mazes.
    Weak,
    /// It counts the grids, which stand apart.
    Counted,
    /// Its size has three numbers, or its headings name floors.
    Stated,
}

/// A table whose rows are those of several floors, one after another.
pub(super) struct FloorTable<'t> {
    pub table: Table<'t>,
    pub floors: usize,
    pub evidence: Evidence,
    pub penalty: Penalty,
    /// The numbers above it that have been understood.
    pub slots: Vec<Slot>,
}

impl<'t> FloorTable<'t> {
    /// Every way to take `lines` for floors. `flat` is the table that they hold as one floor.
    pub async fn all_in(
        lines: &[&'t str],
        flat: &Table<'t>,
        context: &mut ReadContext<'t>,
    ) -> Vec<Self> {
        let mut votes = HashMap::new();
        for row in flat.filled() {
            *votes.entry(row.codes.len()).or_insert(0) += 1;
        }
        let Some((cols, _)) = votes.into_iter().max_by_key(|&(cols, count)| (count, cols)) else {
            return Vec::new();
        };
        let finder = Finder { lines, flat, cols };
        let grids = finder.equal_grids();
        if grids.len() > 1 {
            return Vec::from_iter(finder.of_grids(&grids, context).await);
        }
        finder.of_long_grid(context).await
    }
}

struct Finder<'a, 't> {
    lines: &'a [&'t str],
    flat: &'a Table<'t>,
    cols: usize,
}

/// The one symbol that a line such as `-----` repeats.
fn rule_symbol(line: &str) -> Option<char> {
    let symbol = line.chars().next().filter(char::is_ascii_punctuation)?;
    line.chars().all(|each| each == symbol).then_some(symbol)
}

fn is_heading(line: &str) -> bool {
    line.trim_start().starts_with("//") || (line.len() <= 60 && HEADING.is_match(line))
}

/// The lines without a heading or a size of three numbers at their top. Either may look like a row.
pub(super) fn without_first_heading<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let mut lines = lines.to_vec();
    let Some(first) = lines.iter().position(|line| !is_blank(line)) else {
        return lines;
    };
    let count = |line: &str| numbers(line, 100_000).map_or(0, |numbers| numbers.len());
    let is_size =
        matches!(lines[first..], [size, "", row, ..] if count(size) == 3 && count(row) > 3);
    if is_size || (lines[first].len() <= 60 && HEADING.is_match(lines[first])) {
        lines[first] = &lines[first][..0];
    }
    lines
}

/// Whether a line may stand between two floors.
fn may_part_floors(line: &str) -> bool {
    let is_lone_number = line.len() <= 2 && Number::read(line).is_some();
    is_blank(line) || is_lone_number || rule_symbol(line).is_some() || is_heading(line)
}

fn last_number(line: &str) -> Option<Number<'_>> {
    let mut runs = line.rsplit(|it: char| !it.is_ascii_digit());
    runs.find_map(Number::read)
}

impl<'t> Finder<'_, 't> {
    fn is_row(&self, line: &str) -> bool {
        let mut width = 0;
        if is_blank(line) || is_heading(line) || !self.flat.split.cut(line, |_| width += 1) {
            return false;
        }
        let has_blanks = self.flat.tallies.iter().any(|(code, _)| *code == b' ');
        let is_header = self.flat.family == Family::Characters
            && (line.contains(' ') || width < self.cols)
            && numbers(line, 6).is_some();
        match rule_symbol(line) {
            Some(symbol @ ('-' | '=' | '~')) => {
                let is_in_a_row = |other: &&str| {
                    other.contains(symbol) && rule_symbol(other).is_none() && !is_heading(other)
                };
                width == self.cols && self.lines.iter().any(is_in_a_row)
            }
            Some(_) => width == self.cols,
            // An editor strips the blanks at the end of a row.
            None => {
                let is_stripped = has_blanks && (self.cols / 2 + 1..self.cols).contains(&width);
                let has_words = || line.contains(|it: char| !self.is_symbol(it));
                !is_header && (width == self.cols || (is_stripped && !has_words()))
            }
        }
    }

    fn is_symbol(&self, letter: char) -> bool {
        let mut tallies = self.flat.tallies.iter();
        tallies.any(|(_, tally)| tally.text.starts_with(letter))
    }

    /// The lines of the first grids that are equally high and have only headings between them.
    fn equal_grids(&self) -> Vec<Range<usize>> {
        // Most files have one grid, and need not be cut into cells again.
        let is_break = |line: &&str| may_part_floors(line) && !line.starts_with(['#', '*']);
        if self.lines.split(is_break).filter(|it| it.len() > 1).count() < 2 {
            return Vec::new();
        }
        let are_rows: Vec<bool> = self.lines.iter().map(|line| self.is_row(line)).collect();
        let mut grids: Vec<Range<usize>> = Vec::new();
        let mut from = 0;
        for run in are_rows.split(|&is_row| !is_row) {
            let grid = from..from + run.len();
            from = grid.end + 1;
            match grids.last() {
                None if grid.len() > 1 => grids.push(grid),
                Some(last) if !grid.is_empty() => {
                    let between = &self.lines[last.end..grid.start];
                    // Three numbers above a grid that is three wide look like one of its rows.
                    if grids.len() == 1 && self.begins_with_size(last, grid.len()) {
                        grids[0].start += 1;
                    }
                    if grid.len() != grids[0].len() || !between.iter().all(|it| may_part_floors(it))
                    {
                        break;
                    }
                    grids.push(grid);
                }
                _ => {}
            }
        }
        grids
    }

    fn begins_with_size(&self, grid: &Range<usize>, rows: usize) -> bool {
        let has_rows = |it: Vec<Number<'_>>| it.iter().any(|number| number.value == rows as i64);
        grid.len() == rows + 1 && numbers(self.lines[grid.start], 3).is_some_and(has_rows)
    }

    /// The numbers above the line `first` that give this size, if any do.
    fn header(&self, first: usize, floors: usize, rows: usize) -> Option<Header<'t>> {
        let above = self.lines[..first].iter().rev();
        let above = above.filter(|line| !is_blank(line) && !is_heading(line));
        let mut lines = Vec::from_iter(above.take(4).map_while(|line| numbers(line, 3)));
        lines.reverse();
        Header::among(&lines.concat(), floors, rows, self.cols)
    }

    async fn table_of(
        &self,
        rows: &[&'t str],
        floors: usize,
        header: Option<Header<'t>>,
        context: &mut ReadContext<'t>,
    ) -> Option<FloorTable<'t>> {
        if floors > Floors::MOST.into() {
            return None;
        }
        let mut table = Table::cut(rows, self.flat.split, Rows::All, context).await?;
        let height = rows.len() / floors;
        let foot = table.written(&table.rows[height - 1]);
        let head = table.written(&table.rows[height]);
        let between = context.between(foot.last()?, head.first()?);
        table.spacing.between_floors = Some(Template::plain(between.trim_start_matches(' ')));
        let parts = header.as_ref().map_or(&[][..], |header| &header.parts);
        let slot = |(number, quantity): &(Number<'_>, Quantity)| {
            context.slot(number.source, quantity.clone())
        };
        Some(FloorTable {
            table,
            floors,
            evidence: match parts.len() {
                3 => Evidence::Stated,
                _ => Evidence::Weak,
            },
            penalty: header.as_ref().map_or(0, |header| header.penalty),
            slots: parts.iter().map(slot).collect(),
        })
    }

    async fn of_grids(
        &self,
        grids: &[Range<usize>],
        context: &mut ReadContext<'t>,
    ) -> Option<FloorTable<'t>> {
        let rows = grids.iter().flat_map(|grid| &self.lines[grid.clone()]);
        let rows: Vec<&str> = rows.copied().collect();
        let header = self.header(grids[0].start, grids.len(), grids[0].len());
        let is_counted = header.is_some();
        let mut found = self.table_of(&rows, grids.len(), header, context).await?;
        // The breaks show the size, so its order is not in doubt.
        found.penalty = 0;
        let heading_of = |grid: &Range<usize>| {
            let above = self.lines[..grid.start].iter().rev();
            let mut above = above.take_while(|line| may_part_floors(line));
            above.find(|line| last_number(line).is_some()).copied()
        };
        let mut between = self.lines[grids[0].end..grids[1].start].iter();
        let names_floor = |line: &&str| {
            HEADING
                .captures(line)
                .is_some_and(|it| it.name("floor").is_some())
        };
        if between.any(names_floor) {
            found.evidence = Evidence::Stated;
        } else if is_counted && found.evidence == Evidence::Weak {
            found.evidence = Evidence::Counted;
        }
        let [first, second] = [&grids[0], &grids[1]].map(|grid| last_number(heading_of(grid)?));
        if let Some(second) =
            second.filter(|it| context.span(it.source).start > found.table.span.start)
        {
            found.number_headings(first, second, context);
        }
        Some(found)
    }

    async fn of_long_grid(&self, context: &mut ReadContext<'t>) -> Vec<FloorTable<'t>> {
        let start = self.flat.span.start;
        let first = self
            .lines
            .partition_point(|line| context.span(line).end <= start);
        let rows: Vec<&str> = self.flat.filled().map(|row| row.source).collect();
        let mut found = Vec::new();
        for floors in 2..=(rows.len() / 2).min(Floors::MOST.into()) {
            if rows.len().is_multiple_of(floors)
                && let Some(header) = self.header(first, floors, rows.len() / floors)
                && !header.may_be_side(self.cols)
            {
                found.extend(self.table_of(&rows, floors, Some(header), context).await);
            }
        }
        found
    }
}

impl<'t> FloorTable<'t> {
    /// Makes the number in a floor's heading count up, or down, as it does in the file.
    fn number_headings(
        &mut self,
        first: Option<Number<'t>>,
        second: Number<'t>,
        context: &ReadContext<'t>,
    ) {
        let quantity = match first {
            Some(first) if first.value.checked_sub(1) == Some(second.value) => {
                let quantity = Quantity::FloorFromLast(first.value - (self.floors as i64 - 1));
                self.slots
                    .push(context.slot(first.source, quantity.clone()));
                quantity
            }
            _ => Quantity::Floor(second.value - 1),
        };
        let height = self.table.rows.len() / self.floors;
        let from = context.span(self.table.rows[height - 1].source).end;
        let to = context.span(self.table.rows[height].source).start;
        let slots = [context.slot(second.source, quantity)];
        self.table.spacing.between_floors = Some(Template::of(context.text, from..to, &slots));
    }
}
