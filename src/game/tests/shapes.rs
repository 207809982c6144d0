use egui_kittest::kittest::Queryable;

use super::{panels::harness, *};
use crate::{
    Generator, Grid,
    game::modes::walk::steering::toward_arrow,
    maze::{
        Census, Marks,
        grid::{Lattice, Point, Preference},
    },
};

const OTHER_GRIDS: [Grid; 3] = [Grid::Hex, Grid::Triangle, Grid::Circle];

fn game_on(grid: Grid, mode: Mode) -> TestGame {
    let mut game = TestGame::carving(Recipe {
        grid,
        ..looped(6, 6, 3, 0)
    });
    game.act(Choice::Mode(mode));
    game
}

impl TestGame {
    /// The pixel of the patches that shows a point of the maze.
    fn pixel_at(&mut self, point: Point) -> [u8; 3] {
        let lens = self.get::<Viewpoint>().lenses[0];
        let pixel = lens.marker_pixel(point).floor().as_i64vec2() - lens.origin;
        let world = self.app.world_mut();
        let mut patches = world.query::<(&Patch, &Sprite)>();
        let under = patches.iter(world).find_map(|(patch, sprite)| {
            let within = pixel - patch.offset;
            (within.min_element() >= 0 && within.max_element() < 128).then_some((within, sprite))
        });
        let (within, sprite) = under.unwrap();
        let image = world
            .resource::<Assets<Image>>()
            .get(&sprite.image)
            .unwrap();
        let at = (within.y * 128 + within.x) as usize * 4;
        image.data.as_ref().unwrap()[at..at + 3].try_into().unwrap()
    }
}

#[test]
fn the_board_shows_each_visit_and_each_wall_of_every_grid() {
    let palette = Theme::Dark.palette();
    for grid in OTHER_GRIDS {
        let mut game = game_on(grid, Mode::SOLVE);
        game.act(Transport::Seek(9));
        let maze = game.maze().clone();
        let mut search = maze.search(Solver::Stack);
        let mut touched: Vec<Cell> = search.by_ref().take(9).map(|step| step.cell).collect();
        touched.extend(search.waiting());
        for cell in maze.lattice().cells() {
            let is_floor = game.pixel_at(maze.lattice().centre(cell)) == palette.floor.0;
            assert_eq!(is_floor, !touched.contains(&cell), "{grid} {cell}");
            for edge in maze.lattice().edges(cell) {
                let is_open = maze.free_neighbours(cell).any(|it| Some(it) == edge.beyond);
                let is_wall = game.pixel_at(edge.middle()) == palette.wall.0;
                assert_eq!(is_wall, !is_open, "{grid} {edge:?}");
            }
        }
    }
}

#[test]
fn the_arrows_reach_every_neighbour_on_every_grid() {
    for &grid in Grid::ALL {
        let lattice = Lattice::new(grid, size(14, 5));
        let maze = Maze::walled_in(lattice, &Marks::default()).cleared();
        for here in lattice.cells() {
            for behind in lattice.neighbours(here) {
                let press = |arrow| {
                    [Preference::Nearest, Preference::SecondNearest]
                        .map(|preference| toward_arrow(&maze, [behind, here], arrow, preference))
                };
                let reached = Direction::STRAIGHT.map(press).concat();
                let is_reached = |next| reached.contains(&Some(next));
                assert!(lattice.neighbours(here).all(is_reached), "{grid} {here}");
            }
        }
    }
}

#[test]
fn clicks_walk_corridors_but_never_past_a_junction() {
    for &grid in Grid::ALL {
        let mut game = game_on(grid, Mode::PLAY);
        let maze = game.maze().clone();
        let path = maze.solve(Solver::Queue).path().unwrap().to_vec();
        let is_junction = |cell: &&Cell| maze.free_neighbours(**cell).count() > 2;
        let junctions: Vec<&Cell> = path[1..path.len() - 1].iter().filter(is_junction).collect();
        assert!(!junctions.is_empty());
        game.act(Pointer::Pick(path[path.len() - 1]));
        game.wait(4);
        assert_eq!(game.get::<Attempt>().walker.moves, 0);
        for &cell in junctions.into_iter().chain(path.last()) {
            game.act(Pointer::Pick(cell));
            game.wait(2 * path.len() as u32);
        }
        let walker = &game.get::<Attempt>().walker;
        assert!(walker.has_arrived());
        assert_eq!((&walker.route, walker.moves), (&path, path.len() - 1));
    }
}

#[test]
fn a_stroke_round_a_cell_walls_it_in_and_a_stroke_through_erases() {
    for grid in OTHER_GRIDS {
        let mut game = game_on(grid, Mode::EDIT);
        game.act(Edit::Blank);
        let lattice = game.maze().lattice();
        let cell = Cell::new(3, 3);
        let corners: Vec<Point> = lattice.edges(cell).map(|edge| edge.line.to).collect();
        game.act(Pointer::Press(corners[corners.len() - 1], Hand::Primary));
        for corner in corners {
            game.act(Pointer::Drag(corner));
        }
        game.act(Pointer::Release);
        assert_eq!(game.maze().free_neighbours(cell).count(), 0, "{grid}");
        assert_eq!(Census::of(game.maze()).regions, 2, "{grid}");

        let next = lattice.neighbours(cell).next().unwrap();
        game.act(Edit::Tool(Tool::Erase));
        game.act(Pointer::Press(lattice.centre(cell), Hand::Primary));
        game.act(Pointer::Drag(lattice.centre(next)));
        game.act(Pointer::Release);
        assert!(game.maze().free_neighbours(cell).eq([next]), "{grid}");
    }
}

#[test]
fn a_new_grid_sets_aside_what_only_squares_have_and_says_so() {
    let mut game = TestGame::carving(Recipe {
        generator: Generator::Eller,
        ..looped(6, 6, 3, 0)
    });
    game.act(Choice::Settings(Settings {
        diagonal: true,
        ..Settings::default()
    }));
    game.act(Choice::Grid(Grid::Hex));
    assert!(game.notice().contains("so the stack carves this maze"));
    game.type_keys("2");
    assert_eq!(game.timeline().maze().grid(), Grid::Hex);
}

#[test]
fn the_shape_menu_chooses_cells_and_words() {
    let mut panels = harness(TestGame::carving(looped(6, 6, 3, 0)));
    for label in ["Squares", "Hexagons", "Hexagons", "Words"] {
        panels.get_by_label(label).click();
        for _ in 0..3 {
            panels.step();
            panels.state_mut().wait(1);
        }
    }
    let maze = panels.state().maze();
    assert_eq!(maze.grid(), Grid::Hex);
    assert!(
        maze.origin()
            .options()
            .unwrap()
            .ends_with("--mask-text MAZE")
    );
}

#[test]
fn a_dropped_picture_that_is_no_maze_can_become_an_outline() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("disc.svg");
    let disc = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9"/></svg>"#;
    std::fs::write(&path, disc).unwrap();
    let mut game = TestGame::carving(looped(6, 6, 3, 0));
    game.act(OpenFile::at(path));
    game.wait(3);
    assert_eq!(game.get::<Interface>().dialog, Some(Dialog::Review));
    game.act(ReadingChange::UseAsMask);
    game.wait(3);
    let share = game.maze().cell_count() as f64 / game.maze().size().area() as f64;
    assert!(
        (share - std::f64::consts::FRAC_PI_4).abs() < 0.03,
        "{share}"
    );
}
