//! A painter for one board, which thinks in cells.

use bevy::math::DVec2;
use bevy_egui::egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Ui, pos2};

use super::{style::ink, widgets::square};
use crate::{
    game::camera::{Lens, Pixels, centre_of},
    maze::Cell,
    render::Rgb,
};

pub(super) struct Canvas {
    pub lens: Lens,
    pub painter: Painter,
    pub scale: f32,
}

impl Canvas {
    pub fn new(ui: &Ui, lens: Lens, scale: f32) -> Self {
        let mut canvas = Self {
            lens,
            painter: ui.painter().clone(),
            scale,
        };
        canvas
            .painter
            .set_clip_rect(canvas.rect(if lens.is_fitted() {
                lens.board.grown(6)
            } else {
                lens.board
            }));
        canvas
    }

    pub fn rect(&self, pixels: Pixels) -> Rect {
        let point = |pixel: bevy::math::I64Vec2| pos2(pixel.x as f32, pixel.y as f32) / self.scale;
        Rect::from_min_max(point(pixels.min), point(pixels.max))
    }

    /// A cell's side in points.
    pub fn side(&self) -> f32 {
        self.lens.pitch as f32 / self.scale
    }

    pub fn at(&self, point: DVec2) -> Pos2 {
        // An odd wall leaves the open part of a cell half a pixel off centre.
        let pixel = self.lens.pixel_from_cells(point) + (self.lens.wall % 2) as f64 / 2.0;
        pos2(pixel.x as f32, pixel.y as f32) / self.scale
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.at(centre_of(cell))
    }

    pub fn shows(&self, centre: Pos2) -> bool {
        self.painter
            .clip_rect()
            .expand(self.side() + 12.0)
            .contains(centre)
    }

    /// Marks stay large enough to find, however small the cells are.
    pub fn mark_size(&self) -> f32 {
        self.side().clamp(16.0, 64.0)
    }

    /// A line through `points`, with straight runs drawn as one piece.
    pub fn route(&self, points: impl IntoIterator<Item = Pos2>, colour: Rgb) {
        let width = ((self.lens.pitch * 0.15)
            .round()
            .clamp(2.0, 9.0 * f64::from(self.scale)) as f32)
            / self.scale;
        let piece = |from: Pos2, to: Pos2| {
            let bounds = Rect::from_two_pos(from, to).expand(width / 2.0);
            if !bounds.intersects(self.painter.clip_rect()) {
            } else if from.x == to.x || from.y == to.y {
                self.painter.rect_filled(bounds, width / 2.0, ink(colour));
            } else {
                self.painter
                    .line_segment([from, to], Stroke::new(width, ink(colour)));
                self.painter.circle_filled(to, width / 2.0, ink(colour));
            }
        };
        let mut points = points.into_iter();
        let Some((mut from, mut to)) = points.next().map(|first| (first, first)) else {
            return;
        };
        for next in points {
            if !(from.x == to.x && to.x == next.x || from.y == to.y && to.y == next.y) {
                piece(std::mem::replace(&mut from, to), to);
            }
            to = next;
        }
        piece(from, to);
    }

    pub fn outline(&self, cell: Cell, colour: Rgb) {
        let area = square(self.centre(cell), self.side().max(10.0) + 3.0);
        self.painter.rect(
            area,
            5.0,
            ink(colour).gamma_multiply(0.16),
            Stroke::new(3.0, ink(colour)),
            StrokeKind::Middle,
        );
    }
}
