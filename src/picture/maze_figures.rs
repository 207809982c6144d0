//! One maze at one place on a page, as figures, a layer at a time.

use super::{CellOutline, ColouredFigure, Figure, Marker, Picture, Rgb, WallState, walls};
use crate::maze::{
    Cell,
    grid::{Area, Edge, Point, Segment},
};

/// The lines that are joined into one figure, which keeps files small and a rasteriser's work local.
const LINES_PER_FIGURE: usize = 48;

/// Receives each figure as it is made.
pub(crate) type Emit<'a> = &'a mut dyn FnMut(ColouredFigure);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Corners {
    /// Squares are blocks of whole pixels, which read back exactly.
    Sharp,
    Round,
}

/// A maze at its place on a page. Lengths are in the page's units.
#[derive(Clone, Copy)]
pub(crate) struct MazeFigures<'a> {
    pub picture: Picture<'a>,
    /// Where the maze's own zero lands.
    pub origin: Point,
    pub pitch: f64,
    pub corners: Corners,
}

impl MazeFigures<'_> {
    pub fn centre(&self, cell: Cell) -> Point {
        self.origin + self.picture.maze.lattice().centre(cell) * self.pitch
    }

    fn placed(&self, segment: Segment) -> Segment {
        segment.placed(self.pitch, self.origin)
    }

    fn has_blocks(&self) -> bool {
        self.corners == Corners::Sharp && self.picture.maze.is_square()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let maze = self.picture.maze;
        maze.ids().map(|id| maze.size().cell(id))
    }

    fn edges(&self) -> impl Iterator<Item = Edge> {
        self.cells()
            .flat_map(|cell| walls::new_edges(self.picture.maze, cell))
    }

    /// The cells, except those in the page's own colour.
    pub fn draw_tiles(&self, page: Rgb, emit: Emit<'_>) {
        let maze = self.picture.maze;
        let mut stretch: Option<ColouredFigure> = None;
        for cell in self.cells() {
            let colour = self.picture.colour(maze.size().id(cell));
            if colour == page {
                continue;
            }
            let figure = if self.has_blocks() {
                Figure::Block(Area::around(self.centre(cell), Point::splat(self.pitch)))
            } else {
                let edges = maze.lattice().edges(cell);
                Figure::Tile(edges.map(|edge| self.placed(edge.line)).collect())
            };
            let tile = figure.inked(colour);
            let goes_on = stretch.as_mut().is_some_and(|it| it.absorb(&tile));
            if !goes_on && let Some(ended) = stretch.replace(tile) {
                emit(ended);
            }
        }
        if let Some(last) = stretch {
            emit(last);
        }
    }

    /// A line between every two cells.
    pub fn draw_rulings(&self, width: f64, colour: Rgb, emit: Emit<'_>) {
        let inner = self.edges().filter(|edge| edge.beyond.is_some());
        self.draw_lines(inner.map(|edge| edge.line), width, colour, emit);
    }

    /// The walls and the border, with its doors.
    pub fn draw_walls(&self, width: f64, emit: Emit<'_>) {
        let maze = self.picture.maze;
        let doors = walls::doors(maze);
        let stands = |edge: &Edge| match edge.beyond {
            Some(next) => maze.has_wall_between(maze.size().id(edge.cell), maze.size().id(next)),
            None => !doors.contains(edge),
        };
        let lines = self.edges().filter(stands).map(|edge| edge.line);
        let colour = self.picture.wall_colour(WallState::Standing);
        if !self.has_blocks() {
            return self.draw_lines(lines, width, colour, emit);
        }
        for line in lines {
            let Segment { from, to, .. } = self.placed(line);
            emit(Figure::Block(Area::spanning(&[from, to]).grown(width / 2.0)).inked(colour));
        }
    }

    pub fn draw_path(&self, path: &[Cell], width: f64, emit: Emit<'_>) {
        let colour = self.picture.palette.path;
        if self.picture.maze.is_square() {
            let points = path.iter().map(|&cell| self.centre(cell)).collect();
            return emit(Figure::Line { points, width }.inked(colour));
        }
        let route = self.picture.maze.lattice().route(path);
        self.draw_lines(route.into_iter(), width, colour, emit);
    }

    fn draw_lines(
        &self,
        lines: impl Iterator<Item = Segment>,
        width: f64,
        colour: Rgb,
        emit: Emit<'_>,
    ) {
        let mut lines = lines.map(|line| self.placed(line)).peekable();
        while lines.peek().is_some() {
            let segments = lines.by_ref().take(LINES_PER_FIGURE).collect();
            emit(Figure::Strokes { segments, width }.inked(colour));
        }
    }

    /// The start and the goals, each `side` across, and `offset` from its cell's centre.
    pub fn draw_ends(&self, side: f64, offset: Point, emit: Emit<'_>) {
        let maze = self.picture.maze;
        let goals = maze.goals().map(|goal| (Marker::Goal, goal));
        for (marker, cell) in [(Marker::Start, maze.start())].into_iter().chain(goals) {
            let centre = self.centre(cell) + offset;
            let outline = CellOutline::of(maze.grid());
            for inked in marker.figures(centre, side, outline, self.picture.palette) {
                emit(inked);
            }
        }
    }
}
