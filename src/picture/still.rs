//! A maze and its solutions laid out on a page, as figures that become a PNG or an SVG.

use std::io;

use glam::UVec2;
use tiny_skia::Transform;

use super::{
    Corners, Emit, Figure, MazeFigures, Palette, Picture, Theme, Traces,
    lettering::{self, Weight},
    route_width,
};
use crate::{
    algorithms::solve::{Outcome, Solution, Solver},
    maze::{
        Distances, Maze,
        grid::{Area, Point},
    },
    support::{words, work},
};

const MAX_PIXELS: f64 = (1 << 28) as f64;
/// In pixels. Below it, the start and the goal would only be smudges.
const LEAST_ROOM_FOR_MARKERS: f64 = 6.0;

/// What colours the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shading {
    #[default]
    Visits,
    /// No colours, so that only the path shows.
    None,
    /// Each cell's distance from the start.
    Heat,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StillStyle {
    pub theme: Theme,
    pub shading: Shading,
}

impl StillStyle {
    pub const FOR_PAPER: Self = Self {
        theme: Theme::Light,
        shading: Shading::Visits,
    };
}

/// One solver's part of a picture.
pub(crate) struct Solved {
    pub solver: Solver,
    pub solution: Solution,
}

impl Solved {
    fn caption(&self) -> String {
        let result = match (self.solution.moves(), self.solution.outcome()) {
            (Some(moves), _) => words::grouped_count(moves, "move"),
            (_, Outcome::GaveUp(_)) => "gave up".to_owned(),
            _ => "Not solvable!".to_owned(),
        };
        format!("{}: {result}", self.solver.heading())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StillKind {
    /// Only the maze, so that the picture can be opened as one.
    Bare,
    /// With captions, and a frame round solid cells.
    ForPrint,
}

/// The maze once for each solution, side by side, or once if there is none. Lengths are in pixels.
pub(crate) struct Still<'a> {
    maze: &'a Maze,
    solutions: &'a [Solved],
    palette: &'static Palette,
    shading: Shading,
    finish: StillKind,
    pitch: f64,
    /// The width of a thin wall, or 0 when all walls are solid cells.
    wall: f64,
    margin: f64,
}

impl<'a> Still<'a> {
    pub fn new(
        maze: &'a Maze,
        solutions: &'a [Solved],
        style: StillStyle,
        finish: StillKind,
    ) -> Self {
        let is_thin = !(maze.wall_kinds().is_only_solid() && maze.is_plain());
        let least_pitch = match (is_thin, maze.is_square()) {
            (false, _) => 1.0,
            _ if maze.has_links() => 7.0,
            (true, true) => 3.0,
            (true, false) => 4.0,
        };
        let pitch = (1600.0 / maze.lattice().extent().max_element())
            .floor()
            .clamp(least_pitch, 40.0);
        let wall = if is_thin {
            (pitch / 10.0).floor().max(1.0)
        } else {
            0.0
        };
        // A margin round solid cells would read back as open cells.
        let has_margin = is_thin || finish == StillKind::ForPrint;
        let margin = if has_margin {
            (pitch / 2.0).floor().max(8.0)
        } else {
            0.0
        };
        Self {
            maze,
            solutions,
            palette: style.theme.palette(),
            shading: style.shading,
            finish,
            pitch,
            wall,
            margin,
        }
    }

    /// One copy of the maze with its margin.
    fn panel_size(&self) -> Point {
        (self.maze.lattice().extent() * self.pitch).ceil() + self.wall + 2.0 * self.margin
    }

    fn caption_height(&self) -> f64 {
        if self.finish == StillKind::ForPrint && !self.solutions.is_empty() {
            (self.panel_size().x / 14.0).floor().clamp(28.0, 120.0)
        } else {
            0.0
        }
    }

    fn panels(&self) -> usize {
        self.solutions.len().max(1)
    }

    fn page_size(&self) -> Point {
        let panel = self.panel_size();
        Point::new(
            panel.x * self.panels() as f64,
            panel.y + self.caption_height(),
        )
    }

    pub(super) fn pixels(&self) -> io::Result<UVec2> {
        let [width, height] = self.page_size().to_array();
        if width * height > MAX_PIXELS {
            return Err(io::Error::other(format!(
                "the picture would be {width}x{height} pixels, past the limit of 16384x16384"
            )));
        }
        Ok(self.page_size().as_uvec2())
    }

    /// Emits every figure, back to front.
    pub(super) fn draw(&self, emit: Emit<'_>) {
        let page = Area::spanning(&[Point::ZERO, self.page_size()]);
        emit(Figure::Block(page).inked(self.palette.backdrop));
        let heat = (self.shading == Shading::Heat)
            .then(|| work::finish(Distances::measure(self.maze, &[self.maze.start_id()])));
        for panel in 0..self.panels() {
            let solved = self.solutions.get(panel);
            let corner =
                Point::new(self.panel_size().x * panel as f64, self.caption_height()) + self.margin;
            if let Some(caption) = solved.and_then(|solved| self.caption(solved, corner)) {
                emit(caption.inked(self.palette.text));
            }
            let solution = solved.map(|solved| &solved.solution);
            let traces = match (solution, self.shading) {
                (Some(solution), Shading::Visits) => Traces::Search(solution.tracks()),
                _ => Traces::None,
            };
            let mut picture = Picture::new(self.maze, traces, self.palette);
            picture.heat = heat.as_ref();
            let figures = MazeFigures {
                picture,
                // The middle of the border's top left corner.
                origin: corner + self.wall / 2.0,
                pitch: self.pitch,
                corners: Corners::Sharp,
            };
            self.draw_panel(&figures, solution, emit);
        }
    }

    fn caption(&self, solved: &Solved, corner: Point) -> Option<Figure> {
        let text = solved.caption();
        if self.finish == StillKind::Bare {
            return None;
        }
        let size = self.caption_height() as f32 * 0.55;
        let outline = lettering::outline(&text, size, Weight::Bold)?;
        let room = (self.panel_size().x - self.margin * 1.5) as f32;
        let shrink = (room / outline.bounds().right()).min(1.0);
        let place = Transform::from_scale(shrink, shrink)
            .post_translate(corner.x as f32, corner.y as f32 - size * 0.6);
        Some(Figure::Words {
            text,
            outline: outline.transform(place)?,
        })
    }

    fn draw_panel(&self, figures: &MazeFigures<'_>, solution: Option<&Solution>, emit: Emit<'_>) {
        figures.draw_tiles(self.palette.backdrop, emit);
        if self.wall > 0.0 {
            figures.draw_walls(self.wall, emit);
        } else if self.finish == StillKind::ForPrint {
            emit(self.frame(figures.origin).inked(self.palette.solid));
        }
        if let Some(path) = solution.and_then(Solution::path) {
            figures.draw_path(path, route_width(self.pitch).max(1.0), emit);
        }
        let room = self.pitch - self.wall;
        if room >= LEAST_ROOM_FOR_MARKERS {
            figures.draw_markers(room, Point::ZERO, emit);
        }
        figures.draw_floor_labels(emit);
    }

    /// A line round the maze, without which open cells at the edge would run into the page.
    fn frame(&self, origin: Point) -> Figure {
        let far_corner = origin + self.maze.lattice().extent() * self.pitch;
        let corners = Area::spanning(&[origin, far_corner]).grown(1.0).corners();
        let points = [&corners[..], &corners[..1]].concat();
        Figure::Line { points, width: 2.0 }
    }
}
