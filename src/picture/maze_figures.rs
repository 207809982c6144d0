//! One maze at one place on a page, as figures, a layer at a time.

use super::{
    CellOutline, ColouredFigure, FLOOR_LABEL_SHAPE, Figure, LinkSign, Marker, Picture, RIBBON_TINT,
    Rgb, Ribbon, RibbonSizes, WallState, walls,
};
use crate::maze::{
    Cell, LineStyle, WalkLine,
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

    /// The cells, except those in the page's own colour. A weave's open cells are drawn with its walls.
    pub fn draw_tiles(&self, page: Rgb, emit: Emit<'_>) {
        let maze = self.picture.maze;
        let mut stretch: Option<ColouredFigure> = None;
        for cell in self.cells() {
            let id = maze.size().id(cell);
            let colour = self.picture.colour(id);
            if colour == page || (maze.is_woven() && !maze.is_solid(id)) {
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

    /// A line between every two cells, except in a weave.
    pub fn draw_rulings(&self, width: f64, colour: Rgb, emit: Emit<'_>) {
        if self.picture.maze.is_woven() {
            return;
        }
        let inner = self.edges().filter(|edge| edge.beyond.is_some());
        self.draw_lines(inner.map(|edge| edge.line), width, colour, emit);
    }

    /// The walls and the border, with its doors.
    pub fn draw_walls(&self, width: f64, emit: Emit<'_>) {
        let maze = self.picture.maze;
        if maze.is_woven() {
            return self.draw_ribbons(width, emit);
        }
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

    /// Wide lines in the walls' colour, and on them narrower ones in the cells' colours.
    fn draw_ribbons(&self, edge: f64, emit: Emit<'_>) {
        let maze = self.picture.maze;
        let sizes = RibbonSizes {
            pitch: self.pitch,
            edge: edge.min(self.pitch / 13.0).max(edge.min(1.0)),
        };
        let edge_colour = self.picture.wall_colour(WallState::Standing);
        let open = maze.ids().filter(|&id| !maze.is_solid(id));
        let mut ribbons = Vec::from_iter(open.map(|id| (id, Ribbon::of(maze, id))));
        // Bridges lie on top.
        ribbons.sort_by_key(|(_, ribbon)| !ribbon.bridged.is_empty());
        let centre = |id| self.centre(maze.size().cell(id));
        let mut draw = |ribbons: &[_], width, colour| {
            for few in ribbons.chunks(LINES_PER_FIGURE) {
                let lines = few
                    .iter()
                    .flat_map(|&(id, it)| sizes.middle_lines(it, centre(id)));
                emit(
                    Figure::Strokes {
                        segments: lines.collect(),
                        width,
                    }
                    .inked(colour),
                );
            }
        };
        draw(&ribbons, sizes.outer_width(), edge_colour);
        let colour_of =
            |&(id, _): &(_, Ribbon)| self.picture.colour(id).mix(edge_colour, RIBBON_TINT);
        for alike in ribbons.chunk_by(|one, other| colour_of(one) == colour_of(other)) {
            draw(alike, sizes.inner_width(), colour_of(&alike[0]));
        }
        for &(id, ribbon) in &ribbons {
            for side in ribbon.bridged {
                sizes
                    .bridge_side(centre(id), side, edge_colour)
                    .into_iter()
                    .for_each(&mut *emit);
            }
        }
    }

    pub fn draw_path(&self, path: &[Cell], width: f64, emit: Emit<'_>) {
        let colour = self.picture.palette.path;
        if self.picture.maze.has_links() {
            for (points, style) in WalkLine::through(self.picture.maze, path).strokes() {
                let points = points
                    .iter()
                    .map(|&at| self.origin + at * self.pitch)
                    .collect();
                let width = if style == LineStyle::Dashed {
                    width * 0.6
                } else {
                    width
                };
                emit(Figure::Line { points, width }.inked(colour));
            }
            return;
        }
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

    /// The label above each floor, if there are several.
    pub fn draw_floor_labels(&self, emit: Emit<'_>) {
        let lattice = self.picture.maze.lattice();
        if !lattice.has_floors() {
            return;
        }
        for floor in 0..lattice.floors.count() {
            let room = lattice.floor_label_area(floor);
            let centre = self.origin + room.min.midpoint(room.max) * self.pitch;
            let width = (room.size().y * 0.7 * FLOOR_LABEL_SHAPE).min(room.size().x) * self.pitch;
            let label = Marker::Floor(floor);
            let figures = label.figures(centre, width, CellOutline::Square, self.picture.palette);
            figures.into_iter().for_each(&mut *emit);
        }
    }

    /// The signs of links, the start and the goals, each `side` across and `offset` from its cell's centre.
    pub fn draw_markers(&self, side: f64, offset: Point, emit: Emit<'_>) {
        let maze = self.picture.maze;
        let goals = maze.goals().map(|goal| (Marker::Goal, goal));
        let sign_on = |id| Some((Marker::Link(LinkSign::on(maze, id)?), maze.size().cell(id)));
        let signs = maze
            .ids()
            .filter(|&id| !maze.is_solid(id))
            .filter_map(sign_on);
        for (marker, cell) in signs.chain([(Marker::Start, maze.start())]).chain(goals) {
            let centre = self.centre(cell) + offset;
            let outline = CellOutline::of(maze.grid());
            for inked in marker.figures(centre, side, outline, self.picture.palette) {
                emit(inked);
            }
        }
    }
}
