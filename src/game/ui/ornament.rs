//! The little maze on a card, whose path draws itself.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::{
    Recipe, Size, Solver,
    game::widgets::{Themed, fill_circle, fill_rect},
    maze::grid::Point,
};

const ROWS: u64 = 3;
const COLS: u64 = 13;
const SEED: u64 = 4;

pub(super) fn ornament(ui: &Ui, area: Rect, drawn: f32) {
    let Ok(size) = Size::new(ROWS, COLS) else {
        return;
    };
    let palette = ui.palette();
    let maze = Recipe::new(size, SEED).generate();
    let grid = maze.lattice();
    let extent = vec2(COLS as f32, ROWS as f32);
    let side = (area.size() / extent).min_elem();
    let corner = area.center() - extent * side / 2.0;
    let at = |point: Point| corner + vec2(point.x as f32, point.y as f32) * side;

    let wall = palette.backdrop.mix(palette.muted, 0.5);
    for id in size.ids() {
        let cell = size.cell(id);
        for edge in grid.edges(cell) {
            if edge.beyond.is_none() || maze.has_wall(id, edge.side) {
                let line = Rect::from_two_pos(at(edge.line.from), at(edge.line.to));
                fill_rect(ui, line.expand(1.0), 0.0, wall);
            }
        }
    }

    let solution = maze.solve(Solver::Queue);
    let path = solution.path().unwrap_or_default();
    let moves = path.len().saturating_sub(1) as f32 * drawn;
    let start = at(grid.centre(maze.start()));
    let mut tip = start;
    for (nth, two) in path.windows(2).enumerate().take(moves.ceil() as usize) {
        let from = at(grid.centre(two[0]));
        tip = from.lerp(at(grid.centre(two[1])), (moves - nth as f32).min(1.0));
        let line = Rect::from_two_pos(from, tip).expand(side * 0.1);
        fill_rect(ui, line, side * 0.1, palette.path);
    }
    fill_circle(ui, tip, side * 0.22, palette.path);
    fill_circle(ui, start, side * 0.24, palette.start);
}
