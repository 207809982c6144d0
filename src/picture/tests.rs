use tiny_skia::Pixmap;

use super::*;
use crate::{
    Grid, Maze, Recipe, Solver,
    maze::{LinkKind, grid::Point, mask::MazeMask},
    testing::*,
};

/// One maze for each grid, and one within a mask that has a hole.
fn shapes() -> Vec<Maze> {
    let recipe = looped(6, 7, 3, 50);
    let ring = MazeMask::read(b"######\n######\n##  ##\n######\n######", "ring").unwrap();
    let masked = crate::algorithms::generate::Blueprint::from(recipe).with_mask(Some(ring.into()));
    let whole = Grid::ALL
        .iter()
        .map(|&grid| Recipe { grid, ..recipe }.generate());
    whole.chain([masked.generate()]).collect()
}

/// Asserts that each edge shows a wall just where the maze has one. Returns the gaps in the border.
fn gaps_in_border(maze: &Maze, shows_wall: impl Fn(Point) -> bool) -> usize {
    let mut gaps = 0;
    for cell in maze.ids().map(|id| maze.size().cell(id)) {
        for edge in maze.lattice().edges(cell) {
            let is_wall = shows_wall(edge.middle());
            match edge.beyond.filter(|&next| maze.find(next).is_some()) {
                Some(next) => {
                    let is_closed = maze.free_neighbours(cell).all(|free| free != next);
                    assert_eq!(is_wall, is_closed, "{} {cell} to {next}", maze.grid());
                }
                None => gaps += usize::from(!is_wall),
            }
        }
    }
    gaps
}

fn assert_still_shows(maze: &Maze) {
    let palette = Theme::Light.palette();
    let solved = [Solved {
        solver: Solver::Queue,
        solution: maze.solve(Solver::Queue),
    }];
    let still = Still::new(maze, &solved, StillStyle::FOR_PAPER, StillKind::Bare);
    let canvas = raster::rasterise(&still).unwrap();

    let colour_at = |point: Point| {
        // Past a margin of 20 pixels and half of a wall of 4, at 40 pixels a cell.
        let [x, y] = (point * 40.0 + 22.0).as_uvec2().to_array();
        let pixel = canvas.pixel(x, y).unwrap();
        Rgb([pixel.red(), pixel.green(), pixel.blue()])
    };
    let grid = maze.lattice();
    let doors = gaps_in_border(maze, |point| colour_at(point) == palette.wall);
    // A circle starts in its middle.
    assert_eq!(doors, if grid.grid == Grid::Circle { 1 } else { 2 });
    assert_eq!(colour_at(grid.centre(maze.start())), palette.start);
    let route = grid.route(solved[0].solution.path().unwrap());
    assert_eq!(colour_at(route[route.len() / 2].middle()), palette.path);
}

#[test]
fn a_still_shows_the_maze_on_every_grid() {
    shapes().iter().for_each(assert_still_shows);
}

#[test]
fn a_still_shows_a_bridge_over_each_tunnel_and_a_sign_at_each_other_link() {
    let recipe = Recipe {
        floors: 2,
        weave: 100,
        portals: 2,
        ..looped(8, 9, 3, 0)
    };
    let maze = recipe.generate();
    let canvas = raster::rasterise(&Still::new(
        &maze,
        &[],
        StillStyle::FOR_PAPER,
        StillKind::Bare,
    ))
    .unwrap();
    let colour_at = |point: Point| {
        let [x, y] = (point * 40.0 + 22.0).as_uvec2().to_array();
        let pixel = canvas.pixel(x, y).unwrap();
        Rgb([pixel.red(), pixel.green(), pixel.blue()])
    };
    let palette = Theme::Light.palette();
    let centre = |id| maze.lattice().centre(maze.size().cell(id));
    assert!(maze.is_woven() && maze.signed_link_count() > 2);
    for link in maze.links() {
        for end in [link.from, link.to].map(centre) {
            if link.kind == LinkKind::Tunnel {
                let bridge = centre(link.from).midpoint(centre(link.to));
                let aside = (end - bridge).perp() * 0.15;
                let rail = colour_at(bridge.lerp(end, 0.31) + aside);
                assert_eq!(rail, palette.wall, "{link:?}");
                assert_ne!(
                    colour_at(bridge.lerp(end, 0.5) + aside),
                    palette.wall,
                    "{link:?}"
                );
            } else {
                let plate = colour_at(end + Point::X * 0.25);
                assert!(
                    (0..8).any(|hue| plate == Palette::sign_hue(hue)),
                    "{link:?}"
                );
            }
        }
    }
}

#[test]
fn a_cell_raster_shows_the_maze_on_every_grid() {
    const FLOOR: Rgb = Rgb([0, 0, 200]);
    const WALL: Rgb = Rgb([255; 3]);
    for maze in shapes() {
        let window = RasterWindow {
            corner: Point::splat(-4.0),
            side: 128,
            pitch: 10.0,
            widest_wall: 3.0,
            has_inner_walls: true,
        };
        let raster = CellRaster::new(&maze, window);
        let tile = |cell: &Option<_>| cell.map_or(Rgb([0; 3]), |_| FLOOR);
        let wall_style = |border: &CellBorder| {
            let stands = border
                .beyond
                .is_none_or(|it| maze.has_wall_between(border.cell, it));
            stands.then_some(WallStyle {
                colour: WALL,
                width: 3.0,
                opacity: 1.0,
                standing: 1.0,
                layer: 0,
            })
        };
        let pixels = raster.coloured(
            &Vec::from_iter(raster.cells.iter().map(tile)),
            &Vec::from_iter(raster.borders.iter().map(wall_style)),
        );
        let colour_at = |point: Point| {
            let pixel = (point * 10.0 + 4.0).as_uvec2();
            pixels[(pixel.y * 128 + pixel.x) as usize]
        };
        assert_eq!(gaps_in_border(&maze, |point| colour_at(point) == WALL), 0);
        assert!(
            maze.ids()
                .all(|id| colour_at(maze.lattice().centre(maze.size().cell(id))) == FLOOR)
        );
    }
}

/// How far from its centre a marker is painted, in pixels. It must paint something.
fn reach_of(marker: Marker, side: f64, outline: CellOutline) -> f64 {
    let mut canvas = Pixmap::new(200, 200).unwrap();
    for inked in marker.figures(Point::splat(100.0), side, outline, Theme::Dark.palette()) {
        paint(&mut canvas, &inked);
    }
    let painted = (0..200 * 200).filter(|&at| canvas.pixels()[at as usize].alpha() > 0);
    let offset = |at: u32| Point::new((at % 200).into(), (at / 200).into()) - 99.5;
    let reaches = painted.map(|at| offset(at).abs().max_element());
    reaches.reduce(f64::max).unwrap()
}

#[test]
fn every_marker_stays_within_its_reach() {
    use crate::maze::Direction::East;
    let chalk = Marker::Chalk {
        along: East.into(),
        count: 2,
    };
    let markers = [
        Marker::Start,
        Marker::Goal,
        Marker::Badge,
        Marker::Current,
        Marker::Waiting,
        Marker::Stipple,
        chalk,
        Marker::Heading(East.into()),
        Marker::Highlight(Tone::Bad),
    ];
    for marker in markers {
        for side in [10.0, 26.0, 64.0] {
            for outline in [CellOutline::Square, CellOutline::Round] {
                let reach = reach_of(marker, side, outline);
                assert!(reach <= side * Marker::REACH, "{marker:?} at {side}");
            }
        }
    }
}
