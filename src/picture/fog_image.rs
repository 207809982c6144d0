//! Fog, as a coarse image that is laid over a maze.

use glam::UVec2;
use image::{ImageBuffer, Luma, imageops::fast_blur};

use super::{Palette, Rgb};
use crate::{
    maze::grid::{Point, SIGHT},
    timeline::{Span, between, eased},
};

/// How far the fog's edge spreads, in cells.
const SOFTNESS: f64 = 0.3;
/// The distances from a lamp, in cells, between which the fog thickens.
const LAMPLIGHT: Span = Span::new(SIGHT as f32 - 0.5, SIGHT as f32 + 0.7);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FogState {
    /// There is no cell to hide.
    Outside,
    Seen,
    Unseen,
}

/// The part of the plane that the image covers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FogImage {
    pub corner: Point,
    /// The side of one of its pixels, in cells.
    pub grain: f64,
    pub size: UVec2,
    /// The player's light, which glides, whereas cells come into sight whole.
    pub lamp: Option<Point>,
}

impl FogImage {
    /// Red, green, blue and opacity, row by row.
    pub fn pixels(self, state_at: impl Fn(Point) -> FogState, palette: &Palette) -> Vec<u8> {
        let row = |y: u32| {
            let middle = move |x: u32| Point::new(x.into(), y.into()) + 0.5;
            (0..self.size.x).map(move |x| self.corner + middle(x) * self.grain)
        };
        let points: Vec<Point> = (0..self.size.y).flat_map(row).collect();
        let states: Vec<FogState> = points.iter().map(|&point| state_at(point)).collect();
        let inside = self.blurred(&states, |state| state != FogState::Outside);
        let seen = self.blurred(&states, |state| state == FogState::Seen);
        let pixel = |((point, inside), seen): ((Point, f32), f32)| {
            // Half of the blur is left at a cell's edge, and a quarter at its corner.
            let cover = eased(inside * 3.0);
            let unseen = eased(1.0 - 1.5 * seen / inside.max(1e-3));
            let unlit = self
                .lamp
                .map_or(1.0, |lamp| LAMPLIGHT.eased(lamp.distance(point) as f32));
            let opacity = palette.mark_opacity(cover * unseen * unlit);
            let [hollow, crest] = palette.fog;
            let Rgb([red, green, blue]) = hollow.mix(crest, self.cloud(point));
            [red, green, blue, (opacity * 255.0).round() as u8]
        };
        points
            .into_iter()
            .zip(inside)
            .zip(seen)
            .flat_map(pixel)
            .collect()
    }

    fn blurred(self, states: &[FogState], counts: impl Fn(FogState) -> bool) -> Vec<f32> {
        let share = |x, y| Luma([f32::from(counts(states[(y * self.size.x + x) as usize]))]);
        let mask = ImageBuffer::from_fn(self.size.x, self.size.y, share);
        fast_blur(&mask, (SOFTNESS / self.grain).max(0.6) as f32).into_raw()
    }

    /// The cloud pattern's lightness at a point of the maze, from 0 to 1.
    fn cloud(self, point: Point) -> f32 {
        // Over tiny cells, clouds of the usual size would be a speckle.
        let size = 2_f64.powf((self.grain * 14.0).log2().ceil()).max(2.0);
        let point = point / Point::new(size * 1.5, size);
        let slanted = Point::from_angle(0.6).rotate(point);
        eased(0.55 * noise(slanted) + 0.3 * noise(point * 2.1) + 0.15 * noise(slanted * 4.3))
    }
}

/// Smooth hills through a random height at each whole point.
fn noise(point: Point) -> f32 {
    let corner = point.floor().as_ivec2();
    let height = |right: i32, down: i32| {
        let seed = (corner.x + right).wrapping_mul(73_856_093)
            ^ (corner.y + down).wrapping_mul(19_349_663);
        let hash = (seed ^ seed >> 13)
            .cast_unsigned()
            .wrapping_mul(0x9e37_79b9);
        (hash >> 24) as f32 / 255.0
    };
    let [across, down] = (point - point.floor()).as_vec2().to_array().map(eased);
    let along = |row| between(height(0, row), height(1, row), across);
    between(along(0), along(1), down)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Theme;

    #[test]
    fn fog_is_clear_on_what_was_seen_and_thickens_by_degrees_until_nothing_shows() {
        let fog_image = FogImage {
            corner: Point::ZERO,
            grain: 0.1,
            size: UVec2::new(60, 9),
            lamp: None,
        };
        let state_at = |point: Point| match point.x {
            ..3.0 => FogState::Seen,
            _ => FogState::Unseen,
        };
        for palette in Theme::ALL.map(Theme::palette) {
            let pixels = fog_image.pixels(state_at, palette);
            let opacities: Vec<u8> = pixels.chunks(4).take(60).map(|pixel| pixel[3]).collect();
            assert!(opacities.is_sorted());
            assert_eq!([opacities[25], opacities[40]], [0, 255]);
            assert!(opacities.iter().filter(|it| (1..255).contains(*it)).count() >= 4);
        }
    }
}
