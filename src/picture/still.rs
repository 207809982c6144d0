//! A maze and its solutions laid out on a page, as figures that become a PNG or an SVG.

use std::io;

use glam::UVec2;
use tiny_skia::Transform;

use super::{
    Figure, Inked, Marker, Palette, Picture, Traces, WallState, lettering, route_width, walls,
};
use crate::{
    grid::{Area, Geometry, Point},
    maze::{Cell, Maze, WallKinds},
    solve::{Outcome, Solution, Solver},
    words,
};

const MAX_PIXELS: f64 = (1 << 28) as f64;
/// In pixels. Below it, the start and the goal would only be smudges.
const LEAST_ROOM_FOR_MARKERS: f64 = 6.0;

type Emit<'a> = &'a mut dyn FnMut(Inked) -> io::Result<()>;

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
pub(crate) enum Finish {
    /// Only the maze, so that the picture can be opened as one.
    Bare,
    /// With captions, and a frame round solid cells.
    ForPrint,
}

/// The maze once for each solution, side by side, or once if there is none. Lengths are in pixels.
pub(crate) struct Still<'a, G> {
    maze: &'a Maze,
    kinds: WallKinds,
    geometry: G,
    solutions: &'a [Solved],
    palette: &'static Palette,
    finish: Finish,
    pitch: f64,
    /// 0 when all walls are solid cells.
    wall: f64,
    margin: f64,
}

impl<'a, G: Geometry> Still<'a, G> {
    pub fn new(
        maze: &'a Maze,
        geometry: G,
        solutions: &'a [Solved],
        palette: &'static Palette,
        finish: Finish,
    ) -> Self {
        let kinds = maze.wall_kinds();
        let is_thin = !kinds.is_only_solid();
        let least_pitch = if is_thin { 3.0 } else { 1.0 };
        let pitch = (1600.0 / geometry.extent().max_element())
            .floor()
            .clamp(least_pitch, 40.0);
        let wall = if is_thin {
            (pitch / 10.0).floor().max(1.0)
        } else {
            0.0
        };
        // A margin round solid cells would read back as open cells.
        let has_margin = is_thin || finish == Finish::ForPrint;
        let margin = if has_margin {
            (pitch / 2.0).floor().max(8.0)
        } else {
            0.0
        };
        Self {
            maze,
            kinds,
            geometry,
            solutions,
            palette,
            finish,
            pitch,
            wall,
            margin,
        }
    }

    /// One copy of the maze with its margin.
    fn panel_size(&self) -> Point {
        (self.geometry.extent() * self.pitch).ceil() + self.wall + 2.0 * self.margin
    }

    fn caption_height(&self) -> f64 {
        if self.finish == Finish::ForPrint && !self.solutions.is_empty() {
            (self.panel_size().x / 14.0).floor().clamp(28.0, 120.0)
        } else {
            0.0
        }
    }

    fn panels(&self) -> usize {
        self.solutions.len().max(1)
    }

    pub(super) fn pixels(&self) -> io::Result<UVec2> {
        let width = self.panel_size().x * self.panels() as f64;
        let height = self.panel_size().y + self.caption_height();
        if width * height > MAX_PIXELS {
            return Err(io::Error::other(format!(
                "the picture would be {width}x{height} pixels, past the limit of 16384x16384"
            )));
        }
        Ok(Point::new(width, height).as_uvec2())
    }

    /// Emits every figure, back to front.
    pub(super) fn draw(&self, emit: Emit<'_>) -> io::Result<()> {
        let page = Area {
            min: Point::ZERO,
            max: self.pixels()?.as_dvec2(),
        };
        emit(Figure::Block(page).inked(self.palette.backdrop))?;
        for panel in 0..self.panels() {
            let solved = self.solutions.get(panel);
            let corner =
                Point::new(self.panel_size().x * panel as f64, self.caption_height()) + self.margin;
            if let Some(caption) = solved.and_then(|solved| self.caption(solved, corner)) {
                emit(caption.inked(self.palette.text))?;
            }
            let solution = solved.map(|solved| &solved.solution);
            let traces =
                solution.map_or(Traces::None, |solution| Traces::Search(solution.tracks()));
            let picture = Picture::new(self.maze, traces, self.palette);
            // The middle of the border's top left corner.
            let origin = corner + self.wall / 2.0;
            self.draw_tiles(&picture, origin, emit)?;
            if self.wall > 0.0 {
                self.draw_walls(&picture, origin, emit)?;
            } else if self.finish == Finish::ForPrint {
                emit(self.frame(origin).inked(picture.border_colour(self.kinds)))?;
            }
            self.draw_marks(solution, origin, emit)?;
        }
        Ok(())
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.geometry.cells_in(Area {
            min: Point::ZERO,
            max: self.geometry.extent(),
        })
    }

    fn caption(&self, solved: &Solved, corner: Point) -> Option<Figure> {
        let text = solved.caption();
        let size = Some(self.caption_height() as f32 * 0.55).filter(|&size| size > 0.0)?;
        let outline = lettering::outline(&text, size)?;
        let room = (self.panel_size().x - self.margin * 1.5) as f32;
        let shrink = (room / outline.bounds().right()).min(1.0);
        let place = Transform::from_scale(shrink, shrink)
            .post_translate(corner.x as f32, corner.y as f32 - size * 0.6);
        Some(Figure::Words {
            text,
            outline: outline.transform(place)?,
        })
    }

    fn draw_tiles(&self, picture: &Picture<'_>, origin: Point, emit: Emit<'_>) -> io::Result<()> {
        let mut corners = Vec::new();
        let mut stretch: Option<Inked> = None;
        for cell in self.cells() {
            let colour = picture.colour(self.maze.size().id(cell));
            if colour == self.palette.backdrop {
                continue;
            }
            corners.clear();
            corners.extend(
                self.geometry
                    .outline(cell)
                    .as_ref()
                    .iter()
                    .map(|&corner| origin + corner * self.pitch),
            );
            let tile = Figure::patch(&corners).inked(colour);
            if !stretch
                .as_mut()
                .is_some_and(|stretch| stretch.absorb(&tile))
                && let Some(ended) = stretch.replace(tile)
            {
                emit(ended)?;
            }
        }
        stretch.map_or(Ok(()), emit)
    }

    fn draw_walls(&self, picture: &Picture<'_>, origin: Point, emit: Emit<'_>) -> io::Result<()> {
        let size = self.maze.size();
        let doors = walls::doors(self.maze, &self.geometry);
        let colour = picture.wall_colour(WallState::Standing);
        for edge in self.cells().flat_map(|cell| self.geometry.edges(cell)) {
            let stands = match edge.parted_cells() {
                Some([one, other]) => {
                    picture.wall(size.id(one), size.id(other)) != WallState::Absent
                }
                None => edge.beyond.is_none() && !doors.contains(&edge),
            };
            if stands {
                let [from, to] = [edge.from, edge.to].map(|end| origin + end * self.pitch);
                emit(Figure::bar(from, to, self.wall).inked(colour))?;
            }
        }
        Ok(())
    }

    /// Without it, open cells at the edge would run into the page.
    fn frame(&self, origin: Point) -> Figure {
        let middle = self.geometry.extent() / 2.0;
        let just_outside =
            |corner: Point| origin + corner * self.pitch + (corner - middle).signum();
        let mut points: Vec<Point> = self
            .geometry
            .border()
            .into_iter()
            .map(just_outside)
            .collect();
        points.extend(points.first().copied());
        Figure::Line { points, width: 2.0 }
    }

    fn draw_marks(
        &self,
        solution: Option<&Solution>,
        origin: Point,
        emit: Emit<'_>,
    ) -> io::Result<()> {
        let centre = |cell| origin + self.geometry.centre(cell) * self.pitch;
        if let Some(path) = solution.and_then(Solution::path) {
            let points = path.iter().copied().map(centre).collect();
            let width = route_width(self.pitch).max(1.0);
            emit(Figure::Line { points, width }.inked(self.palette.path))?;
        }
        let room = self.pitch - self.wall;
        if room < LEAST_ROOM_FOR_MARKERS {
            return Ok(());
        }
        let goals = self.maze.goals().map(|goal| (Marker::Goal, goal));
        for (marker, cell) in [(Marker::Start, self.maze.start())]
            .into_iter()
            .chain(goals)
        {
            for inked in marker.figures(centre(cell), room, self.palette) {
                emit(inked)?;
            }
        }
        Ok(())
    }
}
