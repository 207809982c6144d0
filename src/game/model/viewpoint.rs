//! Zoom and pan, which all lanes share.

use bevy::{math::DVec2, prelude::*};

use super::{Intent, Lens, Phase, Pixels, Scene};
use crate::{
    Cell,
    grid::{Bearing, Grid, Lattice, Point},
    maze::Direction,
    script::Aim,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Screen {
        pixels: UVec2::new(1280, 720),
        density: 1.0,
    })
    .insert_resource(BoardAreas {
        boards: Vec::new(),
        scale: 1.0,
        top_left_out: 0,
    })
    .insert_resource(Viewpoint {
        zoom: 1.0,
        centre: None,
        is_aimed: false,
        grid: None,
        lenses: Vec::new(),
    })
    .add_observer(frame)
    .add_systems(Update, focus.in_set(Phase::Focus));
}

const LARGEST_PITCH: f64 = 240.0;
const ZOOM_STEP: f64 = 1.4;
/// The points that a fitted maze leaves free for its border, on both sides together.
const MARGIN: f64 = 8.0;

/// What is being drawn on.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Screen {
    pub pixels: UVec2,
    /// The display's own scale factor.
    pub density: f32,
}

/// The room that the panels leave.
#[derive(Resource)]
pub(crate) struct BoardAreas {
    /// One for each lane, all of one size.
    pub boards: Vec<Pixels>,
    /// Pixels a point of the interface.
    pub scale: f64,
    /// The rows at the top of the screen that a recording leaves out.
    pub top_left_out: u32,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Framing {
    Fit,
    ZoomIn,
    ZoomOut,
    /// Zooms by a factor, holding a point still.
    ZoomAt(Point, f64),
    /// Drags the maze by some pixels.
    Pan(DVec2),
    Nudge(Direction),
    /// Pans just enough to show a cell.
    Reveal(Cell),
    /// Looks exactly where a script's camera does.
    Aim(Aim),
}

impl Intent for Framing {
    fn may_repeat(&self) -> bool {
        true
    }
}

#[derive(Resource)]
pub(crate) struct Viewpoint {
    /// 1 fits the maze.
    zoom: f64,
    /// `None` is the middle.
    centre: Option<Point>,
    /// A script's camera has it, and must move smoothly.
    is_aimed: bool,
    grid: Option<Lattice>,
    /// One for each board. There is none until there is a maze.
    pub lenses: Vec<Lens>,
}

impl Viewpoint {
    pub fn is_aimed(&self) -> bool {
        self.is_aimed
    }

    /// The cells across and down a board when the whole maze is fitted to it.
    pub fn fitted_view(&self) -> Point {
        let lens = self.lenses.first();
        lens.map_or(Point::ONE, |lens| lens.board.size().as_dvec2() / lens.fit)
    }

    /// The scene's grid. A maze of another size is fitted afresh.
    fn adopt(&mut self, scene: &Scene) -> Option<Lattice> {
        let grid = scene.maze().map(|maze| maze.lattice());
        if self.grid != grid {
            self.grid = grid;
            self.fit();
        }
        grid
    }

    fn fit(&mut self) {
        self.zoom = 1.0;
        self.centre = None;
        self.is_aimed = false;
    }

    fn zoom_at(&mut self, point: Point, factor: f64, lens: &Lens) {
        let centre = self.centre.unwrap_or(lens.grid.extent() / 2.0);
        let zoom = (self.zoom * factor).clamp(1.0, (LARGEST_PITCH / lens.fit).max(1.0));
        self.centre = Some(point + (centre - point) * self.zoom / zoom);
        self.zoom = zoom;
    }
}

fn frame(framing: On<Framing>, mut view: ResMut<Viewpoint>, scene: Res<Scene>) {
    let grid = view.adopt(&scene);
    match *framing {
        Framing::Fit => view.fit(),
        Framing::Aim(Aim { zoom, centre }) => {
            view.zoom = zoom;
            view.centre = Some(centre);
            view.is_aimed = true;
        }
        _ => {}
    }
    let (Some(grid), Some(&lens)) = (grid, view.lenses.first()) else {
        return;
    };
    let centre = view.centre.unwrap_or(grid.extent() / 2.0);
    let in_view = lens.board.size().as_dvec2() / lens.pitch;
    match *framing {
        Framing::Fit | Framing::Aim(_) => {}
        Framing::ZoomIn => view.zoom_at(centre, ZOOM_STEP, &lens),
        Framing::ZoomOut => view.zoom_at(centre, 1.0 / ZOOM_STEP, &lens),
        Framing::ZoomAt(point, factor) => view.zoom_at(point, factor, &lens),
        Framing::Pan(pixels) => view.centre = Some(centre - pixels / lens.pitch),
        Framing::Nudge(direction) => {
            view.centre = Some(centre + Bearing::from(direction).way() * in_view / 6.0)
        }
        Framing::Reveal(_) if lens.is_fitted() => {}
        Framing::Reveal(cell) => {
            let slack = in_view * 0.3;
            view.centre = Some(centre.clamp(grid.centre(cell) - slack, grid.centre(cell) + slack));
        }
    }
}

fn focus(mut view: ResMut<Viewpoint>, areas: Res<BoardAreas>, scene: Res<Scene>) {
    let (Some(grid), Some(first)) = (view.adopt(&scene), areas.boards.first()) else {
        return view.lenses.clear();
    };
    let scale = areas.scale;
    let room = first.size().as_dvec2();
    let exact = ((room - MARGIN * scale).max(DVec2::splat(4.0)) / grid.extent())
        .min_element()
        .min(110.0 * scale);
    // A whole number of pixels makes every corridor equally wide. Hexagons and triangles have
    // walls at half cells too.
    let has_halves = matches!(grid.grid, Grid::Hex | Grid::Triangle);
    let unit = if has_halves { 2.0 } else { 1.0 };
    let fit = if exact >= 4.0 * unit * unit {
        (exact / unit).floor() * unit
    } else {
        exact
    };
    let zoomed = fit * view.zoom;
    let pitch = if zoomed >= 12.0 && view.zoom > 1.0 && !view.is_aimed {
        ((zoomed / unit).round() * unit).max(fit)
    } else {
        zoomed
    };
    let wall = (pitch / 14.0).round().clamp(1.0, (4.0 * scale).max(1.0)) as i64;

    let middle = grid.extent() / 2.0;
    // Some of the maze always stays in view.
    let overshoot = room.min_element() / pitch / 4.0;
    let slack = (grid.extent() - room / pitch).abs() / 2.0 + overshoot;
    let centre = match view.centre.unwrap_or(middle) {
        centre if view.is_aimed => centre,
        centre => centre.clamp(middle - slack, middle + slack),
    };
    view.centre = view.centre.map(|_| centre);

    let offset = (room / 2.0 - centre * pitch).round().as_i64vec2();
    let lens = |&board: &Pixels| Lens {
        grid,
        board,
        origin: board.min + offset,
        pitch,
        wall,
        scale,
        fit,
    };
    view.lenses = areas.boards.iter().map(lens).collect();
}
