use tiny_skia::Pixmap;

use super::*;
use crate::{
    Cell, Solver,
    grid::{Area, Edge, Geometry, Point, SquareGrid},
    testing::*,
};

/// Rhombuses: squares whose rows lean to the right.
struct Leaning(SquareGrid);

fn leant(point: Point) -> Point {
    Point::new(point.x + point.y / 2.0, point.y)
}

impl Geometry for Leaning {
    fn extent(&self) -> Point {
        leant(self.0.extent())
    }

    fn centre(&self, cell: Cell) -> Point {
        leant(self.0.centre(cell))
    }

    fn outline(&self, cell: Cell) -> impl AsRef<[Point]> {
        self.0
            .outline(cell)
            .as_ref()
            .iter()
            .copied()
            .map(leant)
            .collect::<Vec<_>>()
    }

    fn edges(&self, cell: Cell) -> impl Iterator<Item = Edge> {
        self.0.edges(cell).map(|edge| Edge {
            from: leant(edge.from),
            to: leant(edge.to),
            ..edge
        })
    }

    fn border(&self) -> Vec<Point> {
        self.0.border().into_iter().map(leant).collect()
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        self.0.cell_at(Point::new(point.x - point.y / 2.0, point.y))
    }

    fn cells_in(&self, area: Area) -> impl Iterator<Item = Cell> {
        self.0.cells_in(area)
    }
}

fn assert_still_shows_the_maze<G: Geometry>(geometry: impl Fn(SquareGrid) -> G) {
    let maze = looped(6, 7, 3, 50).generate();
    let grid = SquareGrid(maze.size());
    let palette = Theme::Light.palette();
    let solved = [Solved {
        solver: Solver::Queue,
        solution: maze.solve(Solver::Queue),
    }];
    let still = Still::new(&maze, geometry(grid), &solved, palette, Finish::Bare);
    let pixels = still.pixels().unwrap();
    let mut canvas = Pixmap::new(pixels.x, pixels.y).unwrap();
    let mut draw = |inked| {
        paint(&mut canvas, &inked);
        Ok(())
    };
    still.draw(&mut draw).unwrap();

    let colour_at = |point: Point| {
        // Past a margin of 20 pixels and half of a wall of 4, at 40 pixels a cell.
        let [x, y] = (point * 40.0 + 22.0).as_uvec2().to_array();
        let pixel = canvas.pixel(x, y).unwrap();
        Rgb([pixel.red(), pixel.green(), pixel.blue()])
    };
    let geometry = geometry(grid);
    let mut doors = 0;
    for cell in maze.size().ids().map(|id| maze.size().cell(id)) {
        assert_eq!(geometry.cell_at(geometry.centre(cell)), Some(cell));
        for edge in geometry.edges(cell) {
            let is_wall = colour_at(edge.middle()) == palette.wall;
            match edge.beyond {
                Some(next) => {
                    assert_eq!(is_wall, maze.free_neighbours(cell).all(|free| free != next))
                }
                None => doors += usize::from(!is_wall),
            }
        }
    }
    assert_eq!(doors, 2);
    assert_eq!(colour_at(geometry.centre(maze.start())), palette.start);
    let on_path = solved[0].solution.path().unwrap()[3];
    assert_eq!(colour_at(geometry.centre(on_path)), palette.path);
}

#[test]
fn a_still_shows_the_maze_in_any_geometry() {
    assert_still_shows_the_maze(|squares| squares);
    assert_still_shows_the_maze(Leaning);
}

#[test]
fn every_marker_stays_within_its_reach() {
    use crate::maze::Direction::East;
    let chalk = Marker::Chalk {
        along: East,
        count: 2,
    };
    let markers = [
        Marker::Start,
        Marker::Goal,
        Marker::Badge,
        Marker::Current,
        Marker::Waiting,
        Marker::Stipple,
    ];
    for marker in
        markers
            .into_iter()
            .chain([chalk, Marker::Heading(East), Marker::Highlight(Tone::Bad)])
    {
        for side in [10.0, 26.0, 64.0] {
            let mut canvas = Pixmap::new(200, 200).unwrap();
            for inked in marker.figures(Point::splat(100.0), side, Theme::Dark.palette()) {
                paint(&mut canvas, &inked);
            }
            let inked = (0..)
                .zip(canvas.pixels())
                .filter(|(_, pixel)| pixel.alpha() > 0);
            let offset = |at: u32| Point::new((at % 200).into(), (at / 200).into()) - 99.5;
            let reach = inked
                .map(|(at, _)| offset(at).abs().max_element())
                .reduce(f64::max);
            assert!(
                reach.is_some_and(|reach| reach <= side * Marker::REACH),
                "{marker:?} at {side}"
            );
        }
    }
}
