//! The table in which a student keeps the stack or the queue.

use super::{
    Edition, Exercise, Task,
    ink::{answer, bold, draw_rule, muted, plain},
    task::Turn,
};
use crate::{
    maze::grid::{Area, Point},
    picture::pdf::{Align, PdfPage},
};

// In points.
pub(super) const MOST_HEIGHT: f64 = 350.0;
const TALLEST_ROW: f64 = 26.0;
const HEAD_HEIGHT: f64 = 16.0;
const BETWEEN_HALVES: f64 = 12.0;
const STEP_WIDTH: f64 = 26.0;
const CELL_WIDTH: f64 = 48.0;
const INDENT: f64 = 4.0;

/// Draws two halves side by side along the bottom of `room`, and returns their height.
pub(super) fn draw(page: &mut PdfPage<'_>, task: &Task, edition: Edition, room: Area) -> f64 {
    let rows = task.table_rows() / 2;
    let row_height = ((MOST_HEIGHT - HEAD_HEIGHT) / rows as f64).min(TALLEST_ROW);
    let height = HEAD_HEIGHT + row_height * rows as f64;
    let width = (room.size().x - BETWEEN_HALVES) / 2.0;
    let turns = match edition {
        Edition::Key => &task.turns[..],
        Edition::ForStudents => &[],
    };
    for nth in 0..2 {
        let left = room.min.x + (width + BETWEEN_HALVES) * nth as f64;
        let half = TableHalf {
            corner: Point::new(left, room.max.y - height + HEAD_HEIGHT),
            width,
            row_height,
            rows,
        };
        half.draw_lines(page);
        half.write_head(page, task.exercise);
        for row in 0..rows {
            let step = nth * rows + row;
            half.write_row(page, row, step + 1, turns.get(step));
        }
    }
    height
}

struct TableHalf {
    /// The top left of its first row.
    corner: Point,
    width: f64,
    row_height: f64,
    rows: usize,
}

impl TableHalf {
    fn draw_lines(&self, page: &mut PdfPage<'_>) {
        for row in 0..=self.rows {
            let left = self.corner + Point::Y * self.row_height * row as f64;
            draw_rule(page, left, left + Point::X * self.width);
        }
        for across in [0.0, STEP_WIDTH, STEP_WIDTH + CELL_WIDTH, self.width] {
            let top = self.corner + Point::X * across;
            let bottom = top + Point::Y * self.row_height * self.rows as f64;
            draw_rule(page, top, bottom);
        }
    }

    /// Where the step, the cell and the container are written, `down` from the corner.
    fn places(&self, down: f64) -> [Point; 3] {
        let across = [
            STEP_WIDTH / 2.0,
            STEP_WIDTH + CELL_WIDTH / 2.0,
            STEP_WIDTH + CELL_WIDTH + INDENT,
        ];
        across.map(|across| self.corner + Point::new(across, down))
    }

    fn write_head(&self, page: &mut PdfPage<'_>, exercise: Exercise) {
        let [taken, left] = match exercise {
            Exercise::Queue => ["Dequeued", "The queue afterwards, front first"],
            _ => ["Popped", "The stack afterwards, top first"],
        };
        let [step, cell, container] = self.places(-HEAD_HEIGHT / 2.0);
        page.write("Step", step, Align::Centre, bold(8.0));
        page.write(taken, cell, Align::Centre, bold(8.0));
        page.write(left, container, Align::Left, bold(8.0));
    }

    fn write_row(&self, page: &mut PdfPage<'_>, row: usize, number: usize, turn: Option<&Turn>) {
        let [step, cell, container] = self.places(self.row_height * (row as f64 + 0.5));
        page.write(&number.to_string(), step, Align::Centre, muted(8.5));
        let Some(turn) = turn else {
            return;
        };
        let full_size = answer(plain(9.0));
        let note = if turn.is_skipped { " skip" } else { "" };
        let taken = format!("{}{note}", turn.taken);
        let font = page.fitted(&taken, full_size, CELL_WIDTH - INDENT);
        page.write(&taken, cell, Align::Centre, font);
        let waiting = match turn.waiting.as_slice() {
            [] => "empty".to_owned(),
            cells => Vec::from_iter(cells.iter().map(ToString::to_string)).join(" "),
        };
        let room = self.width - STEP_WIDTH - CELL_WIDTH - 2.0 * INDENT;
        let font = page.fitted(&waiting, full_size, room);
        page.write(&waiting, container, Align::Left, font);
    }
}
