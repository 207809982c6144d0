//! How a maze lands on the screen: in whole pixels, which keeps walls crisp.

use bevy::math::{DVec2, I64Vec2};

use crate::{
    Cell,
    maze::grid::{Area, Edge, Lattice, Point},
};

/// Whole pixels from `min` up to but not including `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub min: I64Vec2,
    pub max: I64Vec2,
}

impl Pixels {
    pub fn square(min: I64Vec2, side: i64) -> Self {
        Self {
            min,
            max: min + side,
        }
    }

    pub fn size(self) -> I64Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec2 {
        (self.min + self.max).as_dvec2() / 2.0
    }

    pub fn is_empty(self) -> bool {
        self.size().min_element() <= 0
    }

    pub fn within(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self {
            min,
            max: self.max.min(other.max).max(min),
        }
    }

    pub fn grown(self, by: i64) -> Self {
        Self {
            min: self.min - by,
            max: self.max + by,
        }
    }
}

/// The mapping between the maze and the pixels of one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub grid: Lattice,
    pub board: Pixels,
    /// The pixel of the maze's top left corner.
    pub origin: I64Vec2,
    /// Pixels a cell.
    pub pitch: f64,
    /// The thickness of a thin wall.
    pub wall: i64,
    /// Pixels a point of the interface.
    pub scale: f64,
    /// The pitch that fits the maze.
    pub(super) fit: f64,
}

impl Lens {
    /// In pixels. Below it, tile colours alone show the state.
    const LEAST_PITCH_FOR_MARKERS: f64 = 7.0;
    /// In points.
    const LEAST_SIDE_FOR_NUMBERS: f64 = 19.0;

    /// The corner between pixels that is nearest to a point of the maze.
    #[inline]
    pub fn snapped(&self, point: Point) -> I64Vec2 {
        self.origin + (point * self.pitch - 0.5).ceil().as_i64vec2()
    }

    pub fn pixel_at(&self, point: Point) -> DVec2 {
        self.origin.as_dvec2() + point * self.pitch
    }

    pub fn point_at(&self, pixel: DVec2) -> Point {
        (pixel - self.origin.as_dvec2()) / self.pitch
    }

    /// Where a mark on `point` belongs. An odd wall leaves the open part of a cell half a pixel
    /// off centre.
    pub fn marker_pixel(&self, point: Point) -> DVec2 {
        self.pixel_at(point) + (self.wall % 2) as f64 / 2.0
    }

    pub fn maze(&self) -> Pixels {
        Pixels {
            min: self.origin,
            max: self.snapped(self.grid.extent()).max(self.origin + 2),
        }
    }

    /// The pixels of a square cell.
    pub fn tile(&self, cell: Cell) -> Pixels {
        self.covering(Area::around(self.grid.centre(cell), Point::ONE))
    }

    /// The wall on a square's edge, which covers the corners at both its ends.
    pub fn wall_on(&self, edge: Edge) -> Pixels {
        self.wall_between(edge.line.from, edge.line.to)
    }

    pub fn wall_between(&self, from: Point, to: Point) -> Pixels {
        let Pixels { min, max } = self.covering(Area::spanning(&[from, to]));
        Pixels {
            min: min - self.wall / 2,
            max: max - self.wall / 2 + self.wall,
        }
    }

    pub fn covering(&self, area: Area) -> Pixels {
        Pixels {
            min: self.snapped(area.min),
            max: self.snapped(area.max),
        }
    }

    /// The part of the plane that shows on the board, or whose walls do.
    pub fn view(&self) -> Area {
        let Pixels { min, max } = self.board.grown(self.wall);
        Area {
            min: self.point_at(min.as_dvec2()),
            max: self.point_at(max.as_dvec2()),
        }
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells_in(self.view())
    }

    pub fn visible_count(&self) -> usize {
        self.grid.count_in(self.view())
    }

    pub fn is_fitted(&self) -> bool {
        self.pitch <= self.fit
    }

    /// How many times as large as its fitted size the maze is shown.
    pub fn zoom(&self) -> f64 {
        self.pitch / self.fit
    }

    /// Where zooming and panning have moved a pixel of the fitted board to.
    pub fn zoomed(&self, pixel: DVec2) -> DVec2 {
        self.pixel_at((pixel - self.board.centre()) / self.fit + self.grid.extent() / 2.0)
    }

    /// Where marks may be drawn. Those of a whole maze may reach a little past its board.
    pub fn clip(&self) -> Pixels {
        if self.is_fitted() {
            self.board.grown(6)
        } else {
            self.board
        }
    }

    /// A cell's side in points of the interface.
    pub fn side(&self) -> f64 {
        self.pitch / self.scale
    }

    /// The side of the square in which an entry's marker and its number stand, in pixels.
    pub fn entry_side(&self) -> f64 {
        self.pitch.min(70.0 * self.scale)
    }

    /// The side of a mark that stays large enough to find, however small the cells are.
    pub fn marker_side(&self) -> f64 {
        self.pitch.clamp(16.0 * self.scale, 64.0 * self.scale)
    }

    pub fn has_room_for_markers(&self) -> bool {
        self.pitch >= Self::LEAST_PITCH_FOR_MARKERS
    }

    pub fn has_room_for_numbers(&self) -> bool {
        self.side() >= Self::LEAST_SIDE_FOR_NUMBERS
    }
}
