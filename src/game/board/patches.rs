//! Square textures that replace the tiles of any other maze when too many are in view.
//!
//! Each is rasterised once for a zoom, and coloured again only when one of its cells or walls changes.

use std::{mem, ops::Range};

use bevy::prelude::*;

use super::{
    ground::RULING_STRENGTH,
    repaint::{PaintKey, QuietSteps},
    textures::{Covering, SIDE, Square, place_squares},
    view::{Board, LaneView},
};
use crate::{
    algorithms::run::{NEVER, WorkingMarks},
    game::model::{Lens, Phase, Pixels},
    maze::CellId,
    picture::{CellBorder, CellRaster, Picture, RasterWindow, Rgb, WallState, WallStyle},
    timeline::{Glow, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (place_squares::<Patch>, colour_patches, upload_patches).chain();
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

#[derive(Component, Default)]
pub(crate) struct Patch {
    /// The number of the maze, and the part of it, that `raster` is for.
    key: Option<(u64, RasterWindow)>,
    raster: CellRaster,
    /// What was last painted for, or `None` if every cell must be coloured in every frame.
    paint_key: Option<PaintKey>,
    /// For each of the raster's cells, its colour and how long that holds.
    tiles: Vec<Rgb>,
    validities: Vec<Validity>,
    wall_styles: Vec<Option<WallStyle>>,
    /// Pixels that are not in its image yet.
    fresh: Option<Vec<u8>>,
}

/// How long a cell keeps its colour. A patch can hold 60,000 cells, and most do not change.
#[derive(Clone, Default)]
struct Validity {
    steps: Range<u32>,
    is_solid: bool,
    is_reached: bool,
    /// Whether it was painted as the current cell, on the way or in the glow, which change all the time.
    is_highlighted: bool,
}

impl Validity {
    fn of(picture: &Picture, cell: CellId) -> Self {
        let mut quiet = QuietSteps::around(picture.step());
        let mut is_reached = false;
        if let Some(timeline) = picture.timeline() {
            quiet.note_cell(timeline, cell);
            is_reached = timeline.record().reached(cell) <= picture.step();
        }
        Self {
            steps: quiet.steps,
            is_solid: picture.maze.is_solid(cell),
            is_reached,
            is_highlighted: false,
        }
    }
}

impl Covering for Patch {
    const IS_FOR_SHAPES: bool = true;

    /// The maze and its border, as far as they are on the board.
    fn shown(lens: &Lens) -> Pixels {
        lens.maze().grown(lens.wall + 1).within(lens.clip())
    }
}

fn colour_patches(board: Board, mut patches: Query<(&Square, &mut Patch)>) {
    let views = board.views();
    patches.par_iter_mut().for_each(|(square, mut patch)| {
        let view = &views[square.lane];
        let lens = view.lens;
        let window = RasterWindow {
            corner: (square.offset + lens.origin).as_dvec2() - lens.marker_pixel(default()),
            side: SIDE as u32,
            pitch: lens.pitch,
            widest_wall: lens.wall as f64,
            has_inner_walls: view.picture.shows_thin_walls(),
        };
        let key = Some((board.scene.maze_number, window));
        if patch.key != key {
            *patch = Patch {
                key,
                raster: CellRaster::new(view.picture.maze, window),
                ..default()
            };
        }
        patch.follow(&board, view);
    });
}

impl Patch {
    fn follow(&mut self, board: &Board, view: &LaneView) {
        let timeline = view.picture.timeline();
        // A generator's sets carry no stamps, and nor does a step that is under way.
        let marks = timeline.and_then(|timeline| timeline.state().working_marks());
        let is_stamped = marks != Some(WorkingMarks::Sets) && view.step_events().is_none();
        let paint_key = is_stamped.then(|| PaintKey::of(board, view));
        let is_afresh = paint_key.is_none() || paint_key != self.paint_key;
        self.paint_key = paint_key;

        let mut has_changed = if is_afresh {
            self.colour_all_cells(view)
        } else {
            self.colour_outdated_cells(view)
        };
        if is_afresh || timeline.is_some_and(Timeline::is_generation) {
            has_changed |= self.style_walls(board, view);
        }
        if has_changed {
            let pixels = self.raster.coloured(&self.tiles, &self.wall_styles);
            let pixels = pixels.into_iter().map(Rgb::opaque);
            self.fresh = Some(Vec::from_iter(pixels).into_flattened());
        }
    }

    /// Tells whether any colour has changed.
    fn colour_all_cells(&mut self, view: &LaneView) -> bool {
        let backdrop = view.picture.palette.backdrop;
        let tile = |cell: &Option<_>| cell.map_or(backdrop, |cell| view.colour(cell));
        let tiles = self.raster.cells.iter().map(tile).collect();
        self.validities.clear();
        mem::replace(&mut self.tiles, tiles) != self.tiles
    }

    /// Tells whether any colour has changed.
    fn colour_outdated_cells(&mut self, view: &LaneView) -> bool {
        let picture = &view.picture;
        let step = picture.step();
        let glows_from = picture.emphasis.glow.map_or(NEVER, Glow::earliest_step);
        let way = match picture.timeline() {
            Some(timeline) if picture.emphasis.shows_way() => Some(timeline.way()),
            _ => None,
        };
        self.validities.resize(self.tiles.len(), default());
        let mut has_changed = false;
        for (nth, validity) in self.validities.iter_mut().enumerate() {
            let Some(cell) = self.raster.cells[nth] else {
                continue;
            };
            let has_expired =
                !validity.steps.contains(&step) || validity.is_solid != picture.maze.is_solid(cell);
            if has_expired {
                *validity = Validity::of(picture, cell);
            }
            let was_highlighted = validity.is_highlighted;
            validity.is_highlighted = picture.current == Some(cell)
                || (validity.is_reached && validity.steps.start >= glows_from)
                || way.is_some_and(|way| way.has(cell));
            if has_expired || was_highlighted || validity.is_highlighted {
                let colour = view.colour(cell);
                has_changed |= mem::replace(&mut self.tiles[nth], colour) != colour;
            }
        }
        has_changed
    }

    /// Tells whether any style has changed.
    fn style_walls(&mut self, board: &Board, view: &LaneView) -> bool {
        let is_ruled = board.is_ruled(view.lens);
        let style = |&border: &CellBorder| wall_style(board, view, border, is_ruled);
        let styles = self.raster.borders.iter().map(style).collect();
        mem::replace(&mut self.wall_styles, styles) != self.wall_styles
    }
}

/// What is drawn on one edge: the maze's border, a wall, a ruling or nothing.
fn wall_style(
    board: &Board,
    view: &LaneView,
    border: CellBorder,
    is_ruled: bool,
) -> Option<WallStyle> {
    let outline = WallStyle {
        colour: view.picture.border_colour(board.scene.walls),
        width: view.lens.wall as f32,
        opacity: 1.0,
        standing: 1.0,
        layer: 2,
    };
    let Some(beyond) = border.beyond else {
        return Some(outline);
    };
    let change = view.wall([border.cell, beyond]);
    if change.from.max(change.to) != WallState::Absent {
        Some(WallStyle {
            colour: change.colour(&view.picture),
            standing: change.standing(),
            layer: u8::from(change.from == WallState::Standing),
            ..outline
        })
    } else if is_ruled {
        Some(WallStyle {
            colour: view.picture.palette.ruling(),
            width: 1.0,
            opacity: RULING_STRENGTH,
            standing: 1.0,
            layer: 0,
        })
    } else {
        None
    }
}

fn upload_patches(mut patches: Query<(&mut Patch, &Sprite)>, mut images: ResMut<Assets<Image>>) {
    for (mut patch, sprite) in &mut patches {
        if let Some(bytes) = patch.fresh.take()
            && let Some(mut image) = images.get_mut(&sprite.image)
        {
            image.data = Some(bytes);
        }
    }
}
