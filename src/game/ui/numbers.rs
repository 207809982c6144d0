//! The numbers on and round a board: rows and columns, places in the container, and a mode's labels.

use std::ops::Range;

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use crate::{
    Cell, Grid, Size,
    algorithms::run::ContainerKind,
    game::{
        model::{CellLabel, Lens},
        widgets::{Themed, bold, ink, marker_position, plain, position_of, rect_of},
    },
    maze::grid::Point,
    timeline::{ContainerLayout, Timeline, between},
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
    let size = grid.size;
    // A circle's rows and columns are not straight. Pointing at a cell tells its address.
    if grid.grid == Grid::Circle {
        return;
    }
    let shown = rect_of(lens.maze().within(lens.board), lens);
    let colour = ink(ui.palette().backdrop.mix(ui.palette().muted, 0.8));
    let side = lens.side() as f32;
    let [rows, cols] = lens.grid.lines_in(lens.view());
    let spacing = grid.extent() / Point::new(size.cols().into(), size.rows().into());
    let spacing = spacing.as_vec2() * side;
    let middle = |line: u32| {
        let across = grid.centre(Cell::new(0, line)).x;
        let point = Point::new(across, grid.row_middle(line));
        position_of(lens.pixel_at(point), lens)
    };
    let write = |at, anchor, line: u32| ui.painter().text(at, anchor, line, plain(10.5), colour);
    // On small cells the numbers are spread out, or they would run together.
    let gap = if side >= 12.0 { 6.0 } else { 22.0 };
    for col in numbered(cols, spacing.x, width_of_longest(size.cols()) + gap) {
        let x = middle(col).x;
        if shown.x_range().contains(x) {
            write(pos2(x, shown.top() - 4.0), Align2::CENTER_BOTTOM, col);
        }
    }
    for row in numbered(rows, spacing.y, 10.0 + gap) {
        let y = middle(row).y;
        if shown.y_range().contains(y) {
            write(pos2(shown.left() - 6.0, y), Align2::RIGHT_CENTER, row);
        }
    }
}

/// Writes on each frontier cell how soon it leaves.
pub(super) fn places(ui: &Ui, lens: &Lens, timeline: &Timeline) {
    const MOST_NUMBERED: usize = 99;
    let motion_style = timeline.motion_style();
    let is_ordered = timeline.container_kind() != ContainerKind::List;
    if !lens.has_room_for_numbers() || !is_ordered || motion_style.reading == 0.0 {
        return;
    }
    let palette = ui.palette();
    let painter = ui.painter().with_clip_rect(rect_of(lens.clip(), lens));
    let side = (lens.entry_side() / lens.scale) as f32;
    let mut rows = ContainerLayout::of(timeline, 0..MOST_NUMBERED, 0).rows;
    rows.retain(|row| row.presence > 0.5 && row.number() <= MOST_NUMBERED);
    rows.sort_by(|one, other| one.ahead.total_cmp(&other.ahead));
    for (nth, row) in rows.iter().enumerate() {
        let cell = row.listed.cell;
        let is_duplicate = rows[..nth].iter().any(|it| it.listed.cell == cell);
        let on_marker = (timeline.frontier_share(cell) - 0.75) * 4.0;
        if is_duplicate || on_marker <= 0.0 {
            continue;
        }
        let steadiness = between(1.0, row.steadiness(), 0.6 * motion_style.detail);
        let strength = motion_style.reading * on_marker * (2.0 * row.presence - 1.0) * steadiness;
        let centre = marker_position(timeline.log().cell(cell), lens);
        let font = bold((side * if row.number() < 10 { 0.44 } else { 0.38 }).round());
        let colour = ink(palette.waiting.mix(palette.on_waiting, strength));
        painter.text(centre, Align2::CENTER_CENTER, row.number(), font, colour);
    }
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
