//! Sprites in the shape of a cell or a wall, on any grid.
//!
//! In a rectangle of squares they are plain blocks. In any other maze each shows a white coverage
//! mask, which lies pixel for pixel on the screen. Either way, the sprite's colour is all that a
//! system has to change.

use std::{hash::Hash, mem};

use bevy::{
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    tasks::{ComputeTaskPool, ParallelSlice},
};

use super::{
    atlas::{Mask, PAGE_SIDE, Slot, pack},
    pieces::{Depth, Pieces, Placed, colour},
    view::{Board, LaneView, Layout},
};
use crate::{
    game::model::{Lens, Pixels},
    maze::{
        Cell, Maze,
        grid::{Area, Segment},
    },
    picture::{MaskWindow, Rgb, layer_of},
};

/// Panning adds a small page whenever cells come into view. Past this many, all are packed afresh.
const MOST_PAGES: u32 = 48;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Block(Pixels),
    Cell(Cell),
    /// A line with round ends, and its width in pixels.
    Line(Segment, i64),
}

impl Shape {
    pub fn tile(view: &LaneView, cell: Cell) -> Self {
        if view.picture.maze.is_rectangle() || view.has_ribbons {
            Self::Block(view.lens.tile(cell).within(view.lens.board))
        } else {
            Self::Cell(cell)
        }
    }

    pub fn wall(view: &LaneView, line: Segment) -> Self {
        let lens = view.lens;
        if view.picture.maze.is_rectangle() {
            Self::Block(lens.wall_between(line.from, line.to).within(lens.board))
        } else {
            Self::Line(line, lens.wall)
        }
    }

    /// The rectangle of the screen that holds the shape.
    fn area(self, lens: &Lens) -> Pixels {
        let (bounds, margin) = match self {
            Self::Block(area) => return area,
            Self::Cell(cell) => {
                let edges = lens.grid.edges(cell);
                let corners = edges.flat_map(|edge| edge.line.bounds().corners());
                (Area::spanning(&Vec::from_iter(corners)), 0.0)
            }
            Self::Line(line, width) => (line.bounds(), width as f64 / 2.0),
        };
        let area = Pixels {
            min: (lens.marker_pixel(bounds.min) - margin)
                .floor()
                .as_i64vec2(),
            max: (lens.marker_pixel(bounds.max) + margin).ceil().as_i64vec2(),
        };
        // A whole mask serves while the maze is panned, but a script can zoom in without limit.
        if area.size().max_element() > i64::from(PAGE_SIDE / 2) {
            area.within(lens.board)
        } else {
            area
        }
    }
}

/// What a mask's pixels depend on, apart from the maze and the theme.
#[derive(Clone, Copy, PartialEq)]
struct MaskKey {
    shape: Shape,
    window: MaskWindow,
}

impl MaskKey {
    fn draw(&self, maze: &Maze, line_opacities: &[u8; 256]) -> Mask {
        let opacities = match self.shape {
            Shape::Block(_) => Vec::new(),
            Shape::Cell(cell) => self.window.cell_mask(maze, cell),
            Shape::Line(line, width) => {
                let covers = self.window.line_mask(line, width as f64).into_iter();
                covers.map(|it| line_opacities[usize::from(it)]).collect()
            }
        };
        let size = self.window.size;
        Mask { size, opacities }
    }
}

/// The opacity at which `over` looks like `under.mix(over, share)`. The GPU blends in linear light,
/// so with `share` as its opacity a wall would look thicker or thinner than it does in a patch.
pub(super) fn opacity_of_mix(under: Rgb, over: Rgb, share: f32) -> f32 {
    let light = |fill| colour(fill).luminance();
    (light(under.mix(over, share)) - light(under)) / (light(over) - light(under))
}

/// A piece whose sprite shows a mask.
struct Masked<P> {
    piece: P,
    key: MaskKey,
    area: Pixels,
    clip: Pixels,
    fill: Color,
    depth: Depth,
}

/// What a system's [`Shapes`] keeps from one frame to the next.
struct ShapeCache<P> {
    layout: Layout,
    wanted: Vec<Masked<P>>,
    masks: HashMap<P, (MaskKey, Slot)>,
    page_count: u32,
}

impl<P> Default for ShapeCache<P> {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            wanted: Vec::new(),
            masks: HashMap::new(),
            page_count: 0,
        }
    }
}

/// [`Pieces`] that are given by their shapes. A mask is drawn once, and kept while it is on show.
#[derive(SystemParam)]
pub(super) struct Shapes<'w, 's, P: Component> {
    pieces: Pieces<'w, 's, P>,
    images: ResMut<'w, Assets<Image>>,
    state: Local<'s, ShapeCache<P>>,
}

impl<P: Component + Copy + Eq + Hash> Shapes<'_, '_, P> {
    /// Takes on the board's layout, and returns whether that has changed since the last call.
    pub fn follow(&mut self, board: &Board) -> bool {
        let new = board.layout();
        let old = mem::replace(&mut self.state.layout, new);
        let new = &self.state.layout;
        let has_changed = old != *new;
        if (old.maze_number, old.theme) != (new.maze_number, new.theme) {
            self.state.masks.clear();
        }
        has_changed
    }

    /// Asks for a piece. One that is off the board is an empty block, and needs no mask.
    pub fn add(&mut self, piece: P, shape: Shape, lens: &Lens, fill: Color, depth: Depth) {
        let area = shape.area(lens);
        let shown = area.within(lens.board);
        match shape {
            Shape::Block(_) => self.pieces.add(piece, Placed::block(area, fill, depth)),
            _ if shown.is_empty() => self.pieces.add(piece, Placed::block(shown, fill, depth)),
            _ => {
                let window = MaskWindow {
                    corner: area.min.as_dvec2() - lens.marker_pixel(default()),
                    size: area.size().as_uvec2(),
                    pitch: lens.pitch,
                };
                self.state.wanted.push(Masked {
                    piece,
                    key: MaskKey { shape, window },
                    area,
                    clip: lens.board,
                    fill,
                    depth,
                });
            }
        }
    }

    /// Shows the pieces that were added since the last call, and no others.
    pub fn show(&mut self, board: &Board) {
        let wanted = mem::take(&mut self.state.wanted);
        self.update_masks(&wanted, board);
        for masked in wanted {
            let (_, slot) = &self.state.masks[&masked.piece];
            self.pieces.add(masked.piece, masked.placed(slot));
        }
        self.pieces.show();
    }

    /// Drops the masks that are not wanted any more, and draws those that are missing.
    fn update_masks(&mut self, wanted: &[Masked<P>], board: &Board) {
        let state = &mut *self.state;
        let mut earlier = mem::take(&mut state.masks);
        if state.page_count > MOST_PAGES {
            earlier.clear();
        }
        let mut missing = Vec::new();
        for &Masked { piece, key, .. } in wanted {
            match earlier.remove(&piece) {
                Some((drawn, slot)) if drawn == key => {
                    state.masks.insert(piece, (key, slot));
                }
                _ => missing.push((piece, key)),
            }
        }
        if state.masks.is_empty() {
            state.page_count = 0;
        }
        let Some(maze) = board.scene.maze() else {
            return;
        };
        if missing.is_empty() {
            return;
        }
        let palette = state.layout.theme.palette();
        let line_opacities = std::array::from_fn(|cover| {
            let opacity = opacity_of_mix(palette.floor, palette.wall, cover as f32 / 255.0);
            (opacity * 255.0).round() as u8
        });
        let parts = missing.par_splat_map(ComputeTaskPool::get(), None, |_, part| {
            Vec::from_iter(part.iter().map(|(_, key)| key.draw(maze, &line_opacities)))
        });
        let masks: Vec<Mask> = parts.into_iter().flatten().collect();
        let slots = pack(&masks, &mut state.page_count, &mut self.images);
        for ((piece, key), slot) in missing.into_iter().zip(slots) {
            state.masks.insert(piece, (key, slot));
        }
    }
}

impl<P> Masked<P> {
    fn placed(&self, slot: &Slot) -> Placed {
        let mut placed = Placed::image(slot.page.clone(), self.area, self.clip, self.depth);
        placed.sprite.color = self.fill;
        if let Some(part) = &mut placed.sprite.rect {
            part.min += slot.corner;
            part.max += slot.corner;
        }
        // Within its depth, a sprite is sorted by its layer and then by its page.
        let layer = match self.key.shape {
            Shape::Cell(cell) => layer_of(cell),
            _ => 0,
        };
        placed.transform.translation.z += layer as f32 / 8.0 + slot.page_number as f32 / 4096.0;
        placed
    }
}
