//! Zoom and pan, shared by all lanes, and the whole-pixel geometry that keeps walls crisp.

use std::ops::Range;

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};

use super::{
    Phase,
    layout::{self, Layout},
    playback::Solvers,
    scene::Scene,
};
use crate::maze::{Cell, Direction, Size};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewpoint {
        zoom: 1.0,
        centre: None,
        chase: None,
        size: Size::ONE,
        lenses: Vec::new(),
    })
    .add_systems(Update, focus.in_set(Phase::Layout).after(layout::arrange));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Fit,
    ZoomIn,
    ZoomOut,
    /// Zooms by a factor, holding still a point counted in cells.
    ZoomAt(DVec2, f64),
    /// Drags the maze by some pixels.
    Pan(DVec2),
    Nudge(Direction),
    /// Pans just enough to show a cell.
    Reveal(Cell),
    Frame {
        zoom: f64,
        at: Cell,
    },
    /// Zooms on the current cell wherever it goes, at this many frames a second.
    Follow {
        zoom: f64,
        fps: u32,
    },
}

#[derive(Resource)]
pub(super) struct Viewpoint {
    /// 1 fits the maze.
    zoom: f64,
    /// In cells. `None` is the middle.
    centre: Option<DVec2>,
    /// When following, the share of the way to the current cell that each frame covers.
    chase: Option<f64>,
    size: Size,
    /// One for each lane.
    pub lenses: Vec<Lens>,
}

pub(super) fn centre_of(cell: Cell) -> DVec2 {
    DVec2::new(cell.col.into(), cell.row.into()) + 0.5
}

pub(super) fn cell_at(point: DVec2, size: Size) -> Option<Cell> {
    Some(Cell::new(point.y as u32, point.x as u32))
        .filter(|&cell| point.min_element() >= 0.0 && size.contains(cell))
}

fn extent_of(size: Size) -> DVec2 {
    DVec2::new(size.cols().into(), size.rows().into())
}

/// Whole pixels from `min` up to but not including `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pixels {
    pub min: I64Vec2,
    pub max: I64Vec2,
}

impl Pixels {
    pub fn size(self) -> I64Vec2 {
        self.max - self.min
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

/// How one lane's cells land on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lens {
    pub size: Size,
    pub board: Pixels,
    /// The pixel of the maze's top left corner.
    pub origin: I64Vec2,
    /// Pixels a cell.
    pub pitch: f64,
    /// The thickness of a thin wall.
    pub wall: i64,
    /// The pitch that fits the maze.
    fit: f64,
}

impl Lens {
    /// How far from the origin the grid line before cell `index` lies.
    #[inline]
    pub fn line(&self, index: u32) -> i64 {
        (f64::from(index) * self.pitch - 0.5).ceil() as i64
    }

    /// The row or column that covers a pixel, counted from the origin.
    #[inline]
    pub fn index(&self, offset: i64, count: u32) -> u32 {
        (((offset as f64 + 0.5) / self.pitch) as u32).min(count - 1)
    }

    fn corner(&self, row: u32, col: u32) -> I64Vec2 {
        self.origin + I64Vec2::new(self.line(col), self.line(row))
    }

    pub fn maze(&self) -> Pixels {
        Pixels {
            min: self.origin,
            max: self
                .corner(self.size.rows(), self.size.cols())
                .max(self.origin + 2),
        }
    }

    pub fn tile(&self, cell: Cell) -> Pixels {
        Pixels {
            min: self.corner(cell.row, cell.col),
            max: self.corner(cell.row + 1, cell.col + 1),
        }
    }

    /// The thin wall on one side of a cell, which covers the corners at both its ends.
    pub fn wall(&self, cell: Cell, side: Direction) -> Pixels {
        let Pixels { mut min, mut max } = self.tile(cell);
        match side {
            Direction::North => max.y = min.y,
            Direction::South => min.y = max.y,
            Direction::West => max.x = min.x,
            _ => min.x = max.x,
        }
        Pixels {
            min: min - self.wall / 2,
            max: max - self.wall / 2 + self.wall,
        }
    }

    /// The rows and the columns in view.
    pub fn visible(&self) -> [Range<u32>; 2] {
        let Pixels { min, max } = self.maze().within(self.board.grown(self.wall));
        let first = min - self.origin;
        let last = max - self.origin - 1;
        let span = |first, last, count| {
            if last < first {
                0..0
            } else {
                self.index(first, count)..self.index(last, count) + 1
            }
        };
        [
            span(first.y, last.y, self.size.rows()),
            span(first.x, last.x, self.size.cols()),
        ]
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = self.visible();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    pub fn visible_count(&self) -> usize {
        self.visible().iter().map(ExactSizeIterator::len).product()
    }

    pub fn cells_from_pixel(&self, pixel: DVec2) -> DVec2 {
        (pixel - self.origin.as_dvec2()) / self.pitch
    }

    pub fn pixel_from_cells(&self, point: DVec2) -> DVec2 {
        self.origin.as_dvec2() + point * self.pitch
    }

    pub fn is_fitted(&self) -> bool {
        self.pitch <= self.fit
    }
}

const LARGEST_PITCH: f64 = 240.0;
const FOLLOWING_LAG_SECONDS: f64 = 0.35;

pub(super) fn look(In(look): In<Look>, mut view: ResMut<Viewpoint>, scene: Res<Scene>) {
    view.adopt(scene.maze.size());
    let Some(lens) = view.lenses.first().copied() else {
        return;
    };
    let centre = view.centre.unwrap_or(extent_of(view.size) / 2.0);
    let in_view = lens.board.size().as_dvec2() / lens.pitch;
    let mut zoom_at = |point: DVec2, factor: f64| {
        let zoom = (view.zoom * factor).clamp(1.0, (LARGEST_PITCH / lens.fit).max(1.0));
        view.centre = Some(point + (centre - point) * view.zoom / zoom);
        view.zoom = zoom;
    };
    match look {
        Look::ZoomIn => zoom_at(centre, 1.4),
        Look::ZoomOut => zoom_at(centre, 1.0 / 1.4),
        Look::ZoomAt(point, factor) => zoom_at(point, factor),
        Look::Fit => (view.zoom, view.centre, view.chase) = (1.0, None, None),
        Look::Pan(pixels) => view.centre = Some(centre - pixels / lens.pitch),
        Look::Nudge(direction) => {
            view.centre = Some(
                centre
                    + DVec2::new(direction.right().into(), direction.down().into()) * in_view / 6.0,
            )
        }
        Look::Reveal(cell) if !lens.is_fitted() => {
            view.centre = Some(centre.clamp(
                centre_of(cell) - in_view * 0.3,
                centre_of(cell) + in_view * 0.3,
            ))
        }
        Look::Reveal(_) => {}
        Look::Frame { zoom, at } => {
            (view.zoom, view.centre, view.chase) = (zoom, Some(centre_of(at)), None)
        }
        Look::Follow { zoom, fps } => {
            let chase = 1.0 - (-1.0 / (FOLLOWING_LAG_SECONDS * f64::from(fps))).exp();
            view.zoom = zoom;
            view.centre = Some(centre_of(scene.maze.start()));
            view.chase = Some(chase);
        }
    }
}

impl Viewpoint {
    /// A maze of another size is fitted afresh.
    fn adopt(&mut self, size: Size) {
        if self.size != size {
            self.size = size;
            self.zoom = 1.0;
            self.centre = None;
            self.chase = None;
        }
    }

    pub fn follows(&self) -> bool {
        self.chase.is_some()
    }
}

fn focus(
    mut view: ResMut<Viewpoint>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
) {
    let size = scene.maze.size();
    let scale = f64::from(layout.scale);
    view.adopt(size);
    let Some(first) = layout.lanes.first() else {
        return;
    };
    let room = (DVec2::new(first.board.width().into(), first.board.height().into()) * scale)
        .floor()
        .max(DVec2::ZERO);
    // A lone board leaves room for the row and column numbers.
    let margin = if layout.lanes.len() == 1 {
        DVec2::new(52.0, 22.0)
    } else {
        DVec2::splat(8.0)
    } * scale;
    let exact = ((room - margin).max(DVec2::splat(4.0)) / extent_of(size))
        .min_element()
        .min(110.0 * scale);
    // A whole number of pixels makes every corridor equally wide.
    let fit = if exact >= 4.0 { exact.floor() } else { exact };
    let pitch = if fit * view.zoom >= 12.0 {
        (fit * view.zoom).round()
    } else {
        fit * view.zoom
    };

    let current = solvers
        .lanes
        .first()
        .map(|lane| lane.timeline.log())
        .and_then(|log| Some(log.cell(log.current?)));
    let mut centre = view.centre.unwrap_or(extent_of(size) / 2.0);
    centre = current
        .zip(view.chase)
        .map_or(centre, |(cell, chase)| centre.lerp(centre_of(cell), chase));
    // Some of the maze always stays in view.
    let slack = (extent_of(size) - room / pitch).abs() / 2.0
        + if view.follows() {
            0.0
        } else {
            room.min_element() / pitch / 4.0
        };
    centre = centre.clamp(extent_of(size) / 2.0 - slack, extent_of(size) / 2.0 + slack);
    view.centre = view.centre.map(|_| centre);

    let wall = (pitch / 14.0).round().clamp(1.0, (4.0 * scale).max(1.0)) as i64;
    let lower = if layout.lanes.len() == 1 {
        DVec2::new(0.0, 7.0 * scale)
    } else {
        DVec2::ZERO
    };
    let lens = |areas: &layout::LaneAreas| {
        let min = (DVec2::new(areas.board.left().into(), areas.board.top().into()) * scale).round();
        let origin = (min + (room / 2.0 + lower - centre * pitch).round()).as_i64vec2();
        Lens {
            size,
            board: Pixels {
                min: min.as_i64vec2(),
                max: (min + room).as_i64vec2(),
            },
            origin,
            pitch,
            wall,
            fit,
        }
    };
    view.lenses = layout.lanes.iter().map(lens).collect();
}
