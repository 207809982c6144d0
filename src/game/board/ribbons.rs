//! The ribbons of a woven maze, which take the place of its walls.
//!
//! Each is a stencil that lies on a tile. It hides the tile except inside the ribbon, so the systems
//! that recolour tiles colour the ribbons too.

use bevy::{platform::collections::HashMap, prelude::*};
use tiny_skia::Pixmap;

use super::{
    pieces::{Depth, Pieces, Placed, colour},
    shapes::opacity_of_mix,
    stamps::texture_of,
    view::{Board, LaneView},
};
use crate::{
    game::model::{Phase, Preferences},
    maze::{
        CellId, Direction, Directions,
        grid::{Area, Point},
    },
    picture::{
        ColouredFigure, Figure, RIBBON_TINT, Rgb, Ribbon, RibbonSizes, Theme, WallState, erase,
        paint, way_of,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_ribbons, colour_tunnel_mouths).in_set(Phase::Paint),
    );
}

/// More than the different stencils that there can be at one size.
const MOST_STENCILS: usize = 2048;
/// In pixels. A larger stencil is stretched, because a script can zoom in without limit.
const LARGEST_STENCIL: u32 = 512;

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RibbonPiece {
    pub lane: usize,
    pub cell: CellId,
}

/// The strip of a bridge's tile where a tunnel shows. It has the colour of the tunnel's near end.
#[derive(Component, PartialEq, Eq, Hash)]
struct TunnelMouth {
    lane: usize,
    bridge: CellId,
    side: Direction,
}

/// What a stencil's pixels depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stencil {
    ribbon: Ribbon,
    side: u32,
    edge_colour: Rgb,
    theme: Theme,
}

impl Stencil {
    fn draw(self) -> Option<Image> {
        let Self {
            ribbon,
            side,
            edge_colour,
            theme,
        } = self;
        let pitch = f64::from(side);
        let sizes = RibbonSizes {
            pitch,
            edge: (pitch / 16.0).round().max(1.0),
        };
        let centre = Point::splat(pitch / 2.0);
        // On a bridge, both ends of the tunnel show beside it.
        let crossing = Ribbon {
            exits: ribbon.exits.and(ribbon.bridged),
            bridged: Directions::default(),
            ..ribbon
        };
        let strokes = |width| Figure::Strokes {
            segments: sizes.middle_lines(crossing, centre),
            width,
        };

        let mut canvas = Pixmap::new(side, side)?;
        let whole = Figure::Block(Area::around(centre, Point::splat(pitch)));
        paint(&mut canvas, &whole.inked(theme.palette().backdrop));
        paint(
            &mut canvas,
            &strokes(sizes.outer_width()).inked(edge_colour),
        );
        erase(&mut canvas, &strokes(sizes.inner_width()));
        let palette = theme.palette();
        let tint = ColouredFigure {
            opacity: opacity_of_mix(palette.floor, palette.wall, RIBBON_TINT),
            ..strokes(sizes.inner_width()).inked(edge_colour)
        };
        paint(&mut canvas, &tint);
        let own_sides = ribbon.bridged.map(|side| (centre, side));
        let next_door = ribbon
            .tunnels
            .map(|side| (centre + way_of(side) * pitch, side.opposite()));
        for (bridge, side) in own_sides.chain(next_door) {
            for inked in sizes.bridge_side(bridge, side, edge_colour) {
                paint(&mut canvas, &inked);
            }
        }
        Some(texture_of(&canvas, edge_colour))
    }
}

fn colour_tunnel_mouths(board: Board, mut mouths: Pieces<TunnelMouth>) {
    /// From the tile's edge to under the bridge's own edge, as a share of a cell.
    const DEPTH: f64 = 0.165;
    for view in board.views().iter().filter(|view| view.has_ribbons) {
        let maze = view.picture.maze;
        for cell in view.cells() {
            let bridge = maze.size().id(cell);
            for side in maze.bridged_sides(bridge) {
                let outward = way_of(side);
                let middle = view.lens.grid.centre(cell) + outward * (1.0 - DEPTH) / 2.0;
                let size = outward.abs() * DEPTH + outward.perp().abs();
                let area = view
                    .lens
                    .covering(Area::around(middle, size))
                    .within(view.lens.board);
                let fill = colour(view.colour(maze.toward(bridge, side)));
                let mouth = TunnelMouth {
                    lane: view.lane,
                    bridge,
                    side,
                };
                mouths.add(mouth, Placed::block(area, fill, Depth::FaintWall));
            }
        }
    }
    mouths.show();
}

fn side_in(view: &LaneView) -> u32 {
    (view.lens.pitch as u32).min(LARGEST_STENCIL)
}

fn lay_ribbons(
    board: Board,
    preferences: Res<Preferences>,
    mut stencils: Local<HashMap<Stencil, (Handle<Image>, usize)>>,
    mut images: ResMut<Assets<Image>>,
    mut pieces: Pieces<RibbonPiece>,
) {
    let mut views = board.views();
    views.retain(|view| view.has_ribbons);
    // Zooming makes new sizes without end.
    stencils.retain(|stencil, _| views.iter().any(|view| side_in(view) == stencil.side));
    for view in &views {
        let maze = view.picture.maze;
        let lens = view.lens;
        let is_carving = view.picture.timeline().is_some_and(|it| it.is_generation());
        let side = side_in(view);
        for cell in view.cells() {
            let id = maze.size().id(cell);
            let area = lens.tile(cell);
            if maze.is_solid(id) || area.within(lens.board).is_empty() {
                continue;
            }
            let ribbon = Ribbon::of(maze, id);
            let is_uncarved = is_carving && ribbon.exits.and(ribbon.tunnels).is_empty();
            let state = if is_uncarved {
                WallState::Faint
            } else {
                WallState::Standing
            };
            let stencil = Stencil {
                ribbon,
                side,
                edge_colour: view.picture.wall_colour(state),
                theme: preferences.theme(),
            };
            if !stencils.contains_key(&stencil)
                && let Some(image) = stencil.draw()
            {
                let number = stencils.len();
                stencils.insert(stencil, (images.add(image), number));
            }
            let Some((image, number)) = stencils.get(&stencil) else {
                continue;
            };
            let mut placed = Placed::image(image.clone(), area, lens.board, Depth::Wall);
            let stretch = Vec2::splat(side as f32) / area.size().as_vec2();
            placed.sprite.rect = placed
                .sprite
                .rect
                .map(|it| Rect::from_corners(it.min * stretch, it.max * stretch));
            // Sprites with one texture are drawn together if they are also sorted together.
            placed.transform.translation.z += *number as f32 / MOST_STENCILS as f32;
            pieces.add(
                RibbonPiece {
                    lane: view.lane,
                    cell: id,
                },
                placed,
            );
        }
    }
    pieces.show();
}
