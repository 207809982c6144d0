//! The fog over each board.

use bevy::{math::I64Vec2, platform::collections::HashMap, prelude::*};

use super::{
    pieces::{Depth, Pieces, Placed},
    stamps::texture,
    view::{Board, View},
};
use crate::{
    game::model::{Phase, Pixels},
    maze::{CellId, grid::Point},
    picture::{FogImage, Palette, Traces, Visibility},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_fog.in_set(Phase::Paint));
}

/// The side of a pixel of the fog, in points. It is smooth, so it need not be fine.
const GRAIN: f64 = 5.0;

#[derive(Component, PartialEq, Eq, Hash)]
pub(crate) struct FogLayer {
    lane: usize,
}

/// What a veil's pixels depend on.
#[derive(PartialEq)]
struct PaintKey {
    fog_image: FogImage,
    edition: u64,
    palette: &'static Palette,
    step: u32,
    seen: u64,
}

struct Painted {
    key: PaintKey,
    image: Handle<Image>,
}

fn lay_fog(
    board: Board,
    mut painted: Local<HashMap<usize, Painted>>,
    mut images: ResMut<Assets<Image>>,
    mut veils: Pieces<FogLayer>,
) {
    let mut earlier = std::mem::take(&mut *painted);
    let mut wanted = Vec::new();
    for view in board.views().iter().filter(|_| board.overlay.is_foggy) {
        let lens = view.lens;
        // A rectangle's border holds the fog in, but round a shape it thins out.
        let margin = lens.pitch.max(lens.wall as f64 * 4.0) * f64::from(board.is_shaped());
        let area = lens.maze().within(lens.board);
        let area = area.grown(margin as i64 * i64::from(lens.is_fitted()));
        if area.is_empty() {
            continue;
        }
        let key = key_of(&board, view, area);
        let now = earlier.remove(&view.lane).filter(|old| old.key == key);
        let now = now.unwrap_or_else(|| {
            let size = I64Vec2::new(key.fog_image.width.into(), key.fog_image.height.into());
            let pixels = key
                .fog_image
                .pixels(|point| visibility(&board, view, point), key.palette);
            let image = images.add(texture(size, pixels));
            Painted { key, image }
        });
        let mut placed = Placed::image(now.image.clone(), area, area, Depth::Fog);
        let grain = (now.key.fog_image.grain * lens.pitch) as f32;
        placed.sprite.rect = Some(Rect::from_corners(
            Vec2::ZERO,
            area.size().as_vec2() / grain,
        ));
        wanted.push((FogLayer { lane: view.lane }, placed));
        painted.insert(view.lane, now);
    }
    veils.show(wanted);
}

fn key_of(board: &Board, view: &View, area: Pixels) -> PaintKey {
    let lens = view.lens;
    let grain = (GRAIN * lens.scale)
        .min(lens.pitch / 4.0)
        .max(2.0 * lens.scale);
    let size = (area.size().as_dvec2() / grain).ceil().as_uvec2();
    let player = board.overlay.player.as_ref();
    let player = player.filter(|_| view.lane == board.main_lane());
    PaintKey {
        fog_image: FogImage {
            corner: lens.point_at(area.min.as_dvec2()),
            grain: grain / lens.pitch,
            width: size.x,
            height: size.y,
            lamp: player.map(|player| player.point),
        },
        edition: board.scene.edition,
        palette: view.picture.palette,
        step: view.picture.step(),
        seen: player.map_or(0, |player| player.footprints.seen_count),
    }
}

fn visibility(board: &Board, view: &View, point: Point) -> Visibility {
    let has_reached = |id: CellId| match view.picture.traces {
        Traces::Run(timeline) => {
            let stamps = timeline.record().stamps(id);
            stamps.added.min(stamps.visited) <= timeline.step()
        }
        _ => board.footprints().is_some_and(|it| it.seen.has(id)),
    };
    let cell = view.lens.grid.cell_at(point);
    match cell.and_then(|cell| view.picture.maze.find(cell)) {
        None => Visibility::Outside,
        Some(id) if has_reached(id) => Visibility::Seen,
        Some(_) => Visibility::Unseen,
    }
}
