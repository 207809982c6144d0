//! The smallest maze as a picture, with its rows and columns numbered.

use std::collections::HashSet;

use super::html::palette;
use crate::{
    maze::{
        Cell, Maze,
        grid::{Area, Point},
    },
    picture::{
        CellOutline, ColouredFigure, Corners, Figure, Marker, MazeFigures, Picture, Traces,
        route_width, svg_element,
    },
};

/// Lengths are in pixels.
const LONGEST_SIDE: f64 = 384.0;
const WIDEST_CELL: f64 = 64.0;
const NUMBERS_MARGIN: f64 = 24.0;
const EDGE_MARGIN: f64 = 4.0;
/// The least distance between two numbers along an edge.
const NUMBERS_APART: f64 = 18.0;
const KEY_SIDE: f64 = 18.0;

/// A larger maze would be a smudge, and would make the page slow.
const MOST_CELLS: usize = 10_000;

/// What is drawn on the maze.
pub(super) struct Marks {
    /// A right path, which is empty if there is none.
    pub path: Vec<Cell>,
    /// The cells that the student's program was seen to visit.
    pub visited: HashSet<Cell>,
}

/// An HTML figure with a key. There is none for a very large maze.
pub(super) fn figure(maze: &Maze, marks: &Marks) -> String {
    if maze.size().area() > MOST_CELLS {
        return String::new();
    }
    format!(
        "<figure>\n{}\n<figcaption>{}</figcaption>\n</figure>",
        drawing(maze, marks),
        key(maze, marks)
    )
}

fn drawing(maze: &Maze, marks: &Marks) -> String {
    let palette = palette();
    let extent = maze.lattice().extent();
    let pitch = (LONGEST_SIDE / extent.max_element()).floor();
    let pitch = pitch.clamp(3.0, WIDEST_CELL);
    let figures = MazeFigures {
        picture: Picture::new(maze, Traces::None, palette),
        origin: Point::splat(NUMBERS_MARGIN),
        pitch,
        corners: Corners::Sharp,
    };
    let mut elements = String::new();
    let emit = &mut |figure: ColouredFigure| elements += &svg_element(&figure);
    figures.draw_tiles(palette.backdrop, emit);
    let cells = maze.ids().map(|id| maze.size().cell(id));
    for cell in cells.filter(|cell| marks.visited.contains(cell)) {
        let area = Area::around(figures.centre(cell), Point::splat(pitch));
        emit(Figure::Block(area).inked(palette.visited[0]));
    }
    figures.draw_rulings(1.0, palette.control, emit);
    let far_corner = figures.origin + extent * pitch;
    if maze.wall_kinds().is_only_solid() && maze.is_rectangle() {
        let frame = Figure::Frame {
            area: Area::spanning(&[figures.origin, far_corner]),
            radius: 1.0,
            width: 2.0,
        };
        emit(frame.inked(palette.solid));
    } else {
        figures.draw_walls((pitch / 12.0).ceil(), emit);
    }
    if marks.path.len() > 1 {
        figures.draw_path(&marks.path, route_width(pitch).max(1.0), emit);
    }
    figures.draw_markers(0.85 * pitch, Point::ZERO, emit);
    figures.draw_floor_labels(emit);
    elements += &numbers(&figures);
    let label = format!(r#"role="img" aria-label="A maze of {}""#, maze.size());
    svg(far_corner + EDGE_MARGIN, &label, &elements)
}

/// The number of each row and column, or of every few if they are narrow.
fn numbers(figures: &MazeFigures<'_>) -> String {
    let lattice = figures.picture.maze.lattice();
    let step = (NUMBERS_APART / figures.pitch).ceil() as usize;
    let number = |Point { x, y }: Point, number: u32| {
        format!(r#"<text x="{x:.1}" y="{y:.1}" dy="0.35em">{number}</text>"#)
    };
    let mut texts = String::new();
    for floor in 0..lattice.floors.count() {
        let rows = lattice.rows_of_floor(floor);
        let area = lattice.floor_area(floor);
        let near = figures.origin + area.min * figures.pitch - NUMBERS_MARGIN / 2.0;
        let far = figures.origin + area.max * figures.pitch + NUMBERS_MARGIN / 2.0;
        // A floor's label stands above it.
        let down = if lattice.has_floors() { far.y } else { near.y };
        for row in rows.clone().step_by(step) {
            texts += &number(figures.centre(Cell::new(row, 0)).with_x(near.x), row);
        }
        for col in (0..lattice.size.cols()).step_by(step) {
            texts += &number(figures.centre(Cell::new(rows.start, col)).with_y(down), col);
        }
    }
    let colour = palette().muted;
    format!(r#"<g font-size="12" text-anchor="middle" fill="{colour}">{texts}</g>"#)
}

fn key(maze: &Maze, marks: &Marks) -> String {
    let palette = palette();
    let centre = Point::splat(KEY_SIDE / 2.0);
    let outline = CellOutline::of(maze.grid());
    let marker =
        |marker: Marker| Vec::from_iter(marker.figures(centre, KEY_SIDE, outline, palette));
    let mut entries = vec![
        (marker(Marker::Start), "The start"),
        (marker(Marker::Goal), "The goal"),
    ];
    if marks.path.len() > 1 {
        let points = vec![centre.with_x(2.0), centre.with_x(KEY_SIDE - 2.0)];
        let line = Figure::Line { points, width: 4.0 };
        entries.push((vec![line.inked(palette.path)], "A right path"));
    }
    if !marks.visited.is_empty() {
        let tile = Figure::Block(Area::around(centre, Point::splat(KEY_SIDE - 2.0)));
        entries.push((
            vec![tile.inked(palette.visited[0])],
            "Your program went here",
        ));
    }
    let entry = |(figures, words): &(Vec<ColouredFigure>, &str)| {
        let elements: String = figures.iter().map(svg_element).collect();
        let swatch = svg(Point::splat(KEY_SIDE), r#"aria-hidden="true""#, &elements);
        format!("<span>{swatch}{words}</span>")
    };
    entries.iter().map(entry).collect()
}

fn svg(size: Point, attributes: &str, elements: &str) -> String {
    let Point { x, y } = size.ceil();
    format!(r#"<svg width="{x}" height="{y}" viewBox="0 0 {x} {y}" {attributes}>{elements}</svg>"#)
}
