//! Dividing rectangles, and turning the board's pixels into egui's points.

use bevy::math::DVec2;
use bevy_egui::egui::{Pos2, Rect, ScrollArea, Ui, pos2, vec2};

use crate::{
    Cell,
    game::model::{Lens, Pixels},
};

/// Cuts slices off a rectangle, never more than is left.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let slice;
        (slice, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        slice
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let slice;
        (*self, slice) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        slice
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let slice;
        (slice, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        slice
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let slice;
        (*self, slice) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        slice
    }
}

/// `N` equal columns, with gaps between them.
pub(crate) fn columns<const N: usize>(area: Rect) -> [Rect; N] {
    const GAP: f32 = 6.0;
    let width = (area.width() + GAP) / N as f32;
    let size = vec2((width - GAP).max(0.0), area.height());
    std::array::from_fn(|nth| Rect::from_min_size(area.min + vec2(width * nth as f32, 0.0), size))
}

/// A column that grows with its contents up to `height`, and then scrolls.
pub(crate) fn scrolling(height: f32) -> ScrollArea {
    let column = ScrollArea::vertical().max_height(height);
    column.min_scrolled_height(height)
}

pub(crate) fn position_of(pixel: DVec2, lens: &Lens) -> Pos2 {
    let point = (pixel / lens.scale).as_vec2();
    pos2(point.x, point.y)
}

/// The middle of a marker on a cell.
pub(crate) fn marker_position(cell: Cell, lens: &Lens) -> Pos2 {
    position_of(lens.marker_pixel(lens.grid.centre(cell)), lens)
}

pub(crate) fn rect_of(pixels: Pixels, lens: &Lens) -> Rect {
    let min = position_of(pixels.min.as_dvec2(), lens);
    let max = position_of(pixels.max.as_dvec2(), lens);
    Rect { min, max }
}

pub(crate) fn pixels_of(area: Rect, scale: f32) -> Pixels {
    let pixel = |corner: Pos2| {
        DVec2::new((corner.x * scale).into(), (corner.y * scale).into())
            .round()
            .as_i64vec2()
    };
    Pixels {
        min: pixel(area.min),
        max: pixel(area.max),
    }
}

/// Shows each item in one of as many equal columns.
pub(crate) fn side_by_side<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    ui.columns(items.len(), |columns| {
        for (ui, item) in columns.iter_mut().zip(items) {
            show(ui, item);
        }
    });
}
