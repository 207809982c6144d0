//! The fog over each board.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    pieces::{Depth, Pieces, Placed},
    textures::texture,
    view::{Board, LaneView},
};
use crate::{
    game::model::{Phase, Pixels},
    maze::{CellId, grid::Point},
    picture::{FogImage, FogState, Palette, Traces},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_fog.in_set(Phase::Paint));
}

/// The side of a pixel of the fog, in points. Fog is smooth, so its pixels can be large.
const GRAIN: f64 = 5.0;

#[derive(Component, PartialEq, Eq, Hash)]
pub(crate) struct FogLayer {
    lane: usize,
}

/// What a fog layer's pixels depend on.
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
    mut layers: Pieces<FogLayer>,
) {
    let mut earlier = std::mem::take(&mut *painted);
    if !board.overlay.is_foggy {
        return layers.show();
    }
    for view in &board.views() {
        let lens = view.lens;
        // A rectangle's border holds the fog in, but round a shape it thins out.
        let mut area = lens.maze().within(lens.board);
        if board.is_shaped() && lens.is_fitted() {
            area = area.grown(lens.pitch.max(lens.wall as f64 * 4.0) as i64);
        }
        if area.is_empty() {
            continue;
        }
        let key = key_of(&board, view, area);
        let now = earlier.remove(&view.lane).filter(|old| old.key == key);
        let now = now.unwrap_or_else(|| {
            let fog = key.fog_image;
            let pixels = fog.pixels(|point| state_at(&board, view, point), key.palette);
            let image = images.add(texture(fog.size, pixels));
            Painted { key, image }
        });
        let mut placed = Placed::image(now.image.clone(), area, area, Depth::Fog);
        let grain = (now.key.fog_image.grain * lens.pitch) as f32;
        let part = area.size().as_vec2() / grain;
        placed.sprite.rect = Some(Rect::from_corners(Vec2::ZERO, part));
        layers.add(FogLayer { lane: view.lane }, placed);
        painted.insert(view.lane, now);
    }
    layers.show();
}

fn key_of(board: &Board, view: &LaneView, area: Pixels) -> PaintKey {
    let lens = view.lens;
    let grain = (GRAIN * lens.scale)
        .min(lens.pitch / 4.0)
        .max(2.0 * lens.scale);
    let size = (area.size().as_dvec2() / grain).ceil().as_uvec2();
    let player = match &board.overlay.player {
        Some(player) if view.lane == board.viewpoint.main_lane() => Some(player),
        _ => None,
    };
    PaintKey {
        fog_image: FogImage {
            corner: lens.point_at(area.min.as_dvec2()),
            grain: grain / lens.pitch,
            size,
            lamp: player.map(|player| player.point),
        },
        edition: board.scene.edition,
        palette: view.picture.palette,
        step: view.picture.step(),
        seen: player.map_or(0, |player| player.footprints.seen_count),
    }
}

/// Whether the fog, if there is any, has lifted from a cell.
pub(super) fn is_clear_at(board: &Board, view: &LaneView, id: CellId) -> bool {
    if !board.overlay.is_foggy {
        return true;
    }
    match view.picture.traces {
        Traces::Run(timeline) => {
            let stamps = timeline.record().stamps(id);
            stamps.added.min(stamps.visited) <= timeline.step()
        }
        _ => board.footprints().is_some_and(|it| it.seen.has(id)),
    }
}

fn state_at(board: &Board, view: &LaneView, point: Point) -> FogState {
    let cell = view.lens.grid.cell_at(point);
    match cell.and_then(|cell| view.picture.maze.find(cell)) {
        None => FogState::Outside,
        Some(id) if is_clear_at(board, view, id) => FogState::Seen,
        Some(_) => FogState::Unseen,
    }
}
