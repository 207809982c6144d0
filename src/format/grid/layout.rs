//! Which of a table's blanks are cells, and what becomes of rows of different lengths.

use std::collections::HashMap;

use crate::format::{
    DoubtTopic, Fault, ReadContext,
    penalty::{self, Penalty},
    symbols::{Family, Role},
    table::{BLANK_CODE, Line, Split, Table},
};

pub(super) struct Layout<'a, 't> {
    pub rows: Vec<&'a Line<'t>>,
    /// The blanks before each row's first cell.
    pub indent: usize,
    /// Then a short row has lost some.
    pub blanks_are_cells: bool,
    pub width: usize,
    /// From this column on, what a short row lacks is wall.
    pub walled_from: usize,
    /// The cells that the file has in each row.
    pub lengths: Vec<usize>,
    pub penalty: Penalty,
}

impl<'a, 't> Layout<'a, 't> {
    /// `roles` has the role of each code.
    pub fn of(
        table: &'a Table<'t>,
        roles: &[Role; 256],
        context: &mut ReadContext<'t>,
    ) -> Result<Self, Fault<'t>> {
        let role = |code: u8| roles[usize::from(code)];
        let is_digits = table.family == Family::Digits;
        let has_blanks = table.tallies.iter().any(|(code, _)| *code == BLANK_CODE);
        // Among spaces, P and * are a drawn path.
        let is_floor = |code: u8| {
            let is_path = (has_blanks && b"Pp*".contains(&code)) || (is_digits && code == b'*');
            matches!(role(code), Role::Open | Role::Cost(_)) && code != BLANK_CODE && !is_path
        };
        let has_floor_symbol = table.tallies.iter().any(|(code, _)| is_floor(*code));
        let leading = |row: &Line<'_>| {
            row.codes
                .iter()
                .take_while(|&&code| code == BLANK_CODE)
                .count()
        };
        let is_margin = (has_floor_symbol && role(BLANK_CODE) != Role::Wall)
            || matches!(table.split, Split::Separated(_));
        let indent = if is_margin {
            table.filled().map(leading).min().unwrap_or(0)
        } else {
            0
        };
        let has_blank_cells = has_blanks
            && table
                .filled()
                .any(|row| row.codes.iter().skip(indent).any(|&it| it == BLANK_CODE));

        let is_double_spaced = table
            .rows
            .windows(2)
            .all(|two| two.iter().any(|row| row.is_blank));
        let has_only_walls = table
            .tallies
            .iter()
            .all(|(code, _)| role(*code) == Role::Wall);
        let blank_lines_are_rows =
            !is_digits && !has_floor_symbol && (!is_double_spaced || has_only_walls);
        let parts = table
            .rows
            .split(|row| row.is_blank)
            .filter(|part| !part.is_empty());
        if parts.clone().count() > 1 && parts.clone().all(|part| part.len() > 2) {
            let guess = "took the lines above and below a blank line for one maze";
            context.doubt(
                DoubtTopic::Grid,
                guess,
                "if they are two, keep each in a file of its own",
            );
        }
        let rows = Vec::from_iter(
            table
                .rows
                .iter()
                .filter(|row| !row.is_blank || blank_lines_are_rows),
        );
        let mut layout = Self {
            lengths: rows
                .iter()
                .map(|row| row.codes.len().saturating_sub(indent))
                .collect(),
            rows,
            indent,
            blanks_are_cells: if is_digits {
                !has_floor_symbol && has_blank_cells
            } else {
                !has_floor_symbol || has_blank_cells
            },
            width: table.width().saturating_sub(indent),
            walled_from: usize::MAX,
            penalty: 0,
        };
        if layout.lengths.iter().any(|&length| length != layout.width) {
            layout.even_out(table, roles, context)?;
        }
        Ok(layout)
    }

    /// Counts the blanks that are written at the end of each row, up to the longest row.
    fn add_trailing_blanks(&mut self, table: &Table<'t>, context: &ReadContext<'t>) {
        let cell_width = if table.split == Split::Packed { 1 } else { 2 };
        for (length, row) in self.lengths.iter_mut().zip(&self.rows) {
            let after = context.text[context.span(row.source).end..].bytes();
            let blanks = after.take_while(|&byte| byte == b' ').count();
            *length = (*length + blanks / cell_width).min(self.width);
        }
    }

    fn even_out(
        &mut self,
        table: &Table<'t>,
        roles: &[Role; 256],
        context: &mut ReadContext<'t>,
    ) -> Result<(), Fault<'t>> {
        let is_wall = |code: &u8| roles[usize::from(*code)] == Role::Wall;
        if self.blanks_are_cells {
            self.add_trailing_blanks(table, context);
        }
        let mut votes = HashMap::new();
        for &length in &self.lengths {
            *votes.entry(length).or_insert(0) += 1;
        }
        let usual = self
            .lengths
            .iter()
            .rev()
            .copied()
            .max_by_key(|length| votes[length])
            .unwrap_or(0);
        let end = usual + self.indent;
        let height = self.rows.len();
        let long: Vec<usize> = (0..height)
            .filter(|&row| self.lengths[row] > usual)
            .collect();
        let overhang = |row: usize| self.rows[row].codes.get(end..).unwrap_or_default();
        let walled_rows = self
            .rows
            .iter()
            .filter(|row| row.codes.len() == end && row.codes.last().is_some_and(is_wall));
        let has_right_wall = walled_rows.count() * 2 > height;
        let has_words = long.len() * 2 < height
            && long.iter().any(|&row| {
                overhang(row)
                    .windows(3)
                    .any(|it| it.iter().all(u8::is_ascii_alphabetic) && !it.iter().any(is_wall))
            });
        if has_words || !(self.blanks_are_cells || (has_right_wall && height > 3)) {
            let odd = (0..height)
                .find(|&row| {
                    self.lengths[row] > usual || (!has_words && self.lengths[row] != usual)
                })
                .unwrap_or(0);
            let message = format!(
                "expected {usual} cells in this row like the others, found {}",
                self.lengths[odd]
            );
            return Err(Fault::at(table.source_of(self.rows[odd], end), message));
        }

        // Trailing blanks get lost, so short rows are ordinary. Long ones are not.
        let is_short = self.lengths.iter().any(|&length| length < usual);
        let mut is_in_doubt = is_short && !self.blanks_are_cells;
        if has_right_wall && !long.is_empty() {
            let is_border =
                |&row: &usize| (row == 0 || row + 1 == height) && overhang(row).iter().all(is_wall);
            is_in_doubt |= long.len() > 1 || !long.iter().all(is_border);
            self.walled_from = usual;
            let borders_agree =
                self.lengths[0] == self.width && self.lengths[height - 1] == self.width;
            if !borders_agree && long.iter().all(|&row| overhang(row).iter().all(is_wall)) {
                self.width = usual;
                context.note(format!(
                    "left out the wall that sticks out beyond {usual} cells"
                ));
            }
        }
        if !self.blanks_are_cells {
            self.walled_from = 0;
        } else if self
            .lengths
            .iter()
            .any(|&length| length < self.width.min(self.walled_from))
        {
            context.note("padded short rows with open cells");
        }
        if is_in_doubt {
            let guess = format!(
                "most rows have {usual} cells but not all, and what is missing was taken for wall"
            );
            context.doubt(DoubtTopic::Grid, guess, "make the rows equally long");
            self.penalty = penalty::RAGGED_ROWS;
        }
        Ok(())
    }
}
