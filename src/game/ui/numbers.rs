//! The numbers on and round a board: rows and columns, the container's entries, and a mode's labels.

use std::{collections::HashSet, ops::Range};

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Ui, pos2, vec2};

use crate::{
    Cell, Grid, Size,
    game::{
        model::{CellLabel, Lens},
        widgets::{Themed, bold, ink, marker_position, plain, position_of, rect_of},
    },
    maze::grid::Point,
    picture::Palette,
    timeline::Timeline,
};

const DIGIT_WIDTH: f32 = 6.5;
pub(super) const RULER_HEIGHT: f32 = 14.0;

fn width_of_longest(count: u32) -> f32 {
    (count - 1).to_string().len() as f32 * DIGIT_WIDTH
}

/// The room that the rows' numbers need beside a board.
pub(super) fn ruler_width(size: Size) -> f32 {
    width_of_longest(size.rows()) + 4.0
}

/// Every line's number if they fit, else every second, fifth, tenth and so on.
fn numbered(lines: Range<u32>, side: f32, room: f32) -> impl Iterator<Item = u32> {
    let mut rounds = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let every = rounds.find(|&every| every as f32 * side >= room);
    let every = every.unwrap_or(1_000_000_000);
    (lines.start.next_multiple_of(every)..lines.end).step_by(every as usize)
}

/// Numbers the rows and columns in view, so that a student can find a coordinate.
pub(super) fn rulers(ui: &Ui, lens: &Lens) {
    let grid = lens.grid;
    // A circle's rows and columns are not straight. Pointing at a cell tells its address.
    if grid.grid == Grid::Circle {
        return;
    }
    let between_floors = (grid.floor_label_area(0).size().y * lens.side()) as f32;
    if grid.has_floors() && between_floors < ruler_width(grid.size) + 4.0 {
        return;
    }
    for floor in 0..grid.floors.count() {
        floor_rulers(ui, lens, floor);
    }
}

fn floor_rulers(ui: &Ui, lens: &Lens, floor: u32) {
    let grid = lens.grid;
    let size = grid.one_floor().size;
    let area = grid.floor_area(floor);
    let pixels = lens.covering(area).within(lens.board);
    if pixels.is_empty() {
        return;
    }
    let shown = rect_of(pixels, lens);
    let colour = ink(ui.palette().muted);
    let side = lens.side() as f32;
    let [rows, cols] = grid.one_floor().lines_in(lens.view().moved(-area.min));
    let first_row = grid.rows_of_floor(floor).start;
    let spacing = area.size() / Point::new(size.cols().into(), size.rows().into());
    let spacing = spacing.as_vec2() * side;
    let position = |point| position_of(lens.pixel_at(point), lens);
    let write = |at, anchor, line: u32| ui.painter().text(at, anchor, line, plain(10.5), colour);
    // On small cells the numbers are spread out, or they would run together.
    let gap = if side >= 12.0 { 6.0 } else { 22.0 };
    for col in numbered(cols, spacing.x, width_of_longest(size.cols()) + gap) {
        let x = position(grid.centre(Cell::new(first_row, col))).x;
        // A floor's label stands above it, so its columns are numbered below it if that is in view.
        let is_below = grid.has_floors() && pixels.max.y + 14 < lens.board.max.y;
        if shown.x_range().contains(x) && is_below {
            write(pos2(x, shown.bottom() + 4.0), Align2::CENTER_TOP, col);
        } else if shown.x_range().contains(x)
            && (!grid.has_floors() || pixels.min.y == lens.board.min.y)
        {
            write(pos2(x, shown.top() - 4.0), Align2::CENTER_BOTTOM, col);
        }
    }
    for row in numbered(
        first_row + rows.start..first_row + rows.end,
        spacing.y,
        10.0 + gap,
    ) {
        let y = position(Point::Y * grid.row_middle(row)).y;
        if shown.y_range().contains(y) {
            write(pos2(shown.left() - 6.0, y), Align2::RIGHT_CENTER, row);
        }
    }
}

/// Writes on each waiting cell the number that its entry has in the container.
pub(super) fn entry_numbers(ui: &Ui, lens: &Lens, timeline: &Timeline) {
    /// A marker grows as its entry goes in. From here on it is large enough for a number.
    const LEAST_SHARE: f32 = 0.75;
    /// At each end of the container.
    const MOST_NUMBERED: usize = 1000;
    if !lens.has_room_for_numbers() {
        return;
    }
    let board = rect_of(lens.clip(), lens);
    let painter = ui.painter().with_clip_rect(board);
    let side = (lens.entry_side() / lens.scale) as f32;
    // A cell that waits twice shows the entry that leaves first.
    let mut numbered = HashSet::new();
    let before = timeline.container_before();
    for state in before.into_iter().chain([timeline.container_after()]) {
        for (place, entry) in state.entries_at_ends(MOST_NUMBERED) {
            let centre = marker_position(timeline.log().cell(entry.cell), lens);
            if board.contains(centre)
                && timeline.frontier_share(entry.cell) >= LEAST_SHARE
                && numbered.insert(entry.cell)
                && let Some(number) = state.number(place, &entry)
            {
                number_on_marker(&painter, ui.palette(), centre, side, &number);
            }
        }
    }
}

/// Writes a number on the marker of a cell with this `side`, and widens the marker to hold it.
fn number_on_marker(painter: &Painter, palette: &Palette, centre: Pos2, side: f32, number: &str) {
    const SMALLEST_FONT: f32 = 8.5;
    const DIGITS_KEPT: usize = 3;
    let colour = ink(palette.on_waiting);
    let share = match number.len() {
        1 => 0.44,
        2 => 0.38,
        _ => 0.3,
    };
    let font = bold((side * share).round().max(SMALLEST_FONT));
    let mut galley = painter.layout_no_wrap(number.to_owned(), font.clone(), colour);
    if galley.size().x > side + 4.0
        && let Some(end) = number.get(number.len().saturating_sub(DIGITS_KEPT)..)
    {
        galley = painter.layout_no_wrap(format!("…{end}"), font, colour);
    }
    let marker = side * 0.66;
    if galley.size().x + 3.0 > marker {
        let wider = Rect::from_center_size(centre, vec2(galley.size().x + 3.0, marker));
        painter.rect_filled(wider, side * 0.15, ink(palette.waiting));
    }
    painter.galley(centre - galley.size() / 2.0, galley, colour);
}

/// Writes a mode's labels, each on a chip so that it can be read on any tile.
pub(super) fn labels(ui: &Ui, lens: &Lens, labels: &[CellLabel]) {
    if !lens.has_room_for_numbers() {
        return;
    }
    let palette = ui.palette();
    let painter = ui.painter().with_clip_rect(rect_of(lens.clip(), lens));
    let side = (lens.entry_side() / lens.scale) as f32;
    for label in labels {
        let (chip, colour, largest) = if label.is_waiting {
            (palette.waiting, palette.on_waiting, 0.38)
        } else {
            (palette.backdrop, palette.text, 0.28)
        };
        let share = (1.15 / label.words.chars().count() as f32).clamp(0.22, largest);
        let font = bold((side * share).round().max(9.0));
        let galley = painter.layout_no_wrap(label.words.clone(), font, ink(colour));
        let centre = marker_position(label.cell, lens);
        // On a waiting cell it is the cell's own marker, made wider.
        let (least, radius) = if label.is_waiting {
            (side * 0.66, side * 0.15)
        } else {
            (galley.size().y + 2.0, side)
        };
        let size = vec2((galley.size().x + side * 0.14).max(least), least);
        painter.rect_filled(Rect::from_center_size(centre, size), radius, ink(chip));
        painter.galley(centre - galley.size() / 2.0, galley, ink(colour));
    }
}
