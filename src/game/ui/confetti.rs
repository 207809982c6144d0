//! Confetti. Each piece's flight follows from its number and the time, so none is stored.

use std::f32::consts::TAU;

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Shape, Stroke, Ui, Vec2, emath::Rot2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::layout::Layout;
use crate::{
    game::{
        model::{Celebration, Viewpoint},
        widgets::{Themed, ink, position_of},
    },
    timeline::Span,
};

const PIECES: usize = 130;
/// The air slows a piece to a third of its speed in this many seconds.
const DRAG: f32 = 0.34;
/// In points a second.
const FALLING: f32 = 130.0;

pub(super) fn confetti(
    InMut(ui): InMut<Ui>,
    celebration: Option<Res<Celebration>>,
    viewpoint: Res<Viewpoint>,
    layout: Res<Layout>,
) {
    let (Some(celebration), Some(lens)) = (celebration, viewpoint.main_lens()) else {
        return;
    };
    let palette = ui.palette();
    let colours = [
        palette.waiting,
        palette.path,
        palette.start,
        palette.accent,
        palette.glow,
    ];
    let painter = ui.painter().with_clip_rect(layout.stage);
    let source = position_of(lens.pixel_at(lens.grid.centre(celebration.cell)), lens);
    let source = layout.stage.clamp(source);
    // A goal is often in a corner, from which the burst leans towards the middle.
    let lean = (layout.stage.center() - source) * 0.55 + vec2(0.0, -130.0);
    let seconds = celebration.seconds;
    let thrown = 1.0 - (-seconds / DRAG).exp();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for colour in colours.into_iter().cycle().take(PIECES) {
        let [angle, reach, spin, life]: [f32; 4] = rng.random();
        let throw =
            lean * reach * 1.3 + Vec2::angled(angle * TAU) * vec2(330.0, 230.0) * reach.sqrt();
        let turn = spin * TAU + seconds * (4.0 + spin * 9.0);
        let fall = vec2(
            turn.sin() * 7.0,
            FALLING * (0.6 + spin * 0.7) * (seconds - DRAG * thrown),
        );
        let end = Celebration::SECONDS * (0.65 + 0.35 * life);
        let size = vec2(6.0, 3.6 * (turn * 1.3).cos().abs() + 0.6)
            * (1.0 - Span::new(end - 0.5, end).eased(seconds));
        let centre = source + throw * thrown + fall;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corners = corners.map(|(x, y)| centre + Rot2::from_angle(turn) * (vec2(x, y) * size));
        if size.x > 0.5 {
            let piece = Shape::convex_polygon(corners.to_vec(), ink(colour), Stroke::NONE);
            painter.add(piece);
        }
    }
}
