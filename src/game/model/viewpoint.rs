//! Zoom and pan, which all lanes share.

use bevy::{math::DVec2, prelude::*};

use super::{Intent, Lens, Phase, Pixels, Scene, Solvers};
use crate::{
    Cell,
    grid::{Geometry, Point, SquareGrid},
    maze::Direction,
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
        chase: None,
        grid: None,
        lenses: Vec::new(),
    })
    .add_observer(frame)
    .add_systems(Update, focus.in_set(Phase::Focus));
}

const LARGEST_PITCH: f64 = 240.0;
const ZOOM_STEP: f64 = 1.4;
const FOLLOWING_LAG_SECONDS: f64 = 0.35;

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
    CloseUp {
        zoom: f64,
        at: Cell,
    },
    /// Zooms on the current cell wherever it goes, at this many frames a second.
    Follow {
        zoom: f64,
        fps: u32,
    },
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
    /// When following, the share of the way to the current cell that each frame covers.
    chase: Option<f64>,
    grid: Option<SquareGrid>,
    /// One for each board. There is none until there is a maze.
    pub lenses: Vec<Lens>,
}

impl Viewpoint {
    pub fn follows(&self) -> bool {
        self.chase.is_some()
    }

    /// The scene's grid. A maze of another size is fitted afresh.
    fn adopt(&mut self, scene: &Scene) -> Option<SquareGrid> {
        let grid = scene.maze().map(|maze| SquareGrid(maze.size()));
        if self.grid != grid {
            self.grid = grid;
            self.aim(1.0, None);
        }
        grid
    }

    fn aim(&mut self, zoom: f64, centre: Option<Point>) {
        self.zoom = zoom;
        self.centre = centre;
        self.chase = None;
    }

    fn zoom_at(&mut self, point: Point, factor: f64, lens: &Lens) {
        let centre = self.centre.unwrap_or(lens.grid.extent() / 2.0);
        let zoom = (self.zoom * factor).clamp(1.0, (LARGEST_PITCH / lens.fit).max(1.0));
        self.centre = Some(point + (centre - point) * self.zoom / zoom);
        self.zoom = zoom;
    }
}

fn frame(framing: On<Framing>, mut view: ResMut<Viewpoint>, scene: Res<Scene>) {
    let (Some(grid), Some(maze), Some(&lens)) =
        (view.adopt(&scene), scene.maze(), view.lenses.first())
    else {
        return;
    };
    let centre = view.centre.unwrap_or(grid.extent() / 2.0);
    let in_view = lens.board.size().as_dvec2() / lens.pitch;
    match *framing {
        Framing::Fit => view.aim(1.0, None),
        Framing::ZoomIn => view.zoom_at(centre, ZOOM_STEP, &lens),
        Framing::ZoomOut => view.zoom_at(centre, 1.0 / ZOOM_STEP, &lens),
        Framing::ZoomAt(point, factor) => view.zoom_at(point, factor, &lens),
        Framing::Pan(pixels) => view.centre = Some(centre - pixels / lens.pitch),
        Framing::Nudge(direction) => {
            view.centre = Some(centre + SquareGrid::offset(direction) * in_view / 6.0)
        }
        Framing::Reveal(_) if lens.is_fitted() => {}
        Framing::Reveal(cell) => {
            let slack = in_view * 0.3;
            view.centre = Some(centre.clamp(grid.centre(cell) - slack, grid.centre(cell) + slack));
        }
        Framing::CloseUp { zoom, at } => view.aim(zoom, Some(grid.centre(at))),
        Framing::Follow { zoom, fps } => {
            view.aim(zoom, Some(grid.centre(maze.start())));
            view.chase = Some(1.0 - (-1.0 / (FOLLOWING_LAG_SECONDS * f64::from(fps))).exp());
        }
    }
}

fn focus(
    mut view: ResMut<Viewpoint>,
    areas: Res<BoardAreas>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
) {
    let (Some(grid), Some(first)) = (view.adopt(&scene), areas.boards.first()) else {
        return view.lenses.clear();
    };
    let scale = areas.scale;
    let room = first.size().as_dvec2();
    // One board or two leave room for the row and column numbers.
    let is_numbered = areas.boards.len() <= 2;
    let margin = if is_numbered {
        DVec2::new(52.0, 22.0)
    } else {
        DVec2::splat(8.0)
    };
    let lowered = if is_numbered {
        DVec2::new(0.0, 7.0)
    } else {
        DVec2::ZERO
    };

    let exact = ((room - margin * scale).max(DVec2::splat(4.0)) / grid.extent())
        .min_element()
        .min(110.0 * scale);
    // A whole number of pixels makes every corridor equally wide.
    let fit = if exact >= 4.0 { exact.floor() } else { exact };
    let zoomed = fit * view.zoom;
    let pitch = if zoomed >= 12.0 {
        zoomed.round()
    } else {
        zoomed
    };
    let wall = (pitch / 14.0).round().clamp(1.0, (4.0 * scale).max(1.0)) as i64;

    let middle = grid.extent() / 2.0;
    let mut centre = view.centre.unwrap_or(middle);
    let log = solvers.timeline(0).map(|timeline| timeline.log());
    if let (Some(chase), Some(log)) = (view.chase, log.filter(|log| log.current.is_some())) {
        centre = centre.lerp(grid.centre(log.here()), chase);
    }
    // Some of the maze always stays in view.
    let overshoot = if view.follows() {
        0.0
    } else {
        room.min_element() / pitch / 4.0
    };
    let slack = (grid.extent() - room / pitch).abs() / 2.0 + overshoot;
    centre = centre.clamp(middle - slack, middle + slack);
    view.centre = view.centre.map(|_| centre);

    let offset = (room / 2.0 + lowered * scale - centre * pitch)
        .round()
        .as_i64vec2();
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
