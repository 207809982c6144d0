//! Mazes and settings for the property tests.

use std::sync::Arc;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    Cell, Duplicates, Ends, Generator, Grid, Mark, Maze, Order, Recipe, Settings, Size,
    algorithms::generate::{Blueprint, RecipeOptions, SeededRng},
    maze::{CellId, Direction, Link, LinkKind, PortalLabel, grid::Lattice, mask::MazeMask},
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn size(rows: u64, cols: u64) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn maze(text: &str) -> Maze {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

pub fn looped(rows: u64, cols: u64, seed: u64, loops: u8) -> Recipe {
    Recipe {
        loops,
        ..Recipe::new(size(rows, cols), seed)
    }
}

pub fn cells(pairs: &[(u32, u32)]) -> Vec<Cell> {
    let cell = |&(row, col): &(u32, u32)| Cell::new(row, col);
    pairs.iter().map(cell).collect()
}

/// A line for each row of a grid, with `gap` between the symbols of its cells.
pub fn rows_of<'a>(size: Size, gap: &str, symbol: impl Fn(CellId) -> &'a str) -> Vec<String> {
    let symbols: Vec<&str> = size.ids().map(symbol).collect();
    let rows = symbols.chunks(size.cols() as usize);
    rows.map(|row| row.join(gap)).collect()
}

/// The text as Windows' Notepad saves "Unicode", but with no byte order mark of its own.
pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[track_caller]
pub fn assert_says(message: impl ToString, words: &str) {
    let message = message.to_string();
    assert!(message.contains(words), "no {words:?} in {message:?}");
}

pub fn sizes() -> impl Strategy<Value = Size> {
    (1..=14_u64, 1..=14_u64).prop_map(|(rows, cols)| size(rows, cols))
}

pub fn recipes() -> impl Strategy<Value = Recipe> {
    let loops = select(&[0, 0, 40, 100]);
    let mud = select(&[0, 30]);
    let parts = (sizes(), any::<u64>(), select(Generator::ALL), loops, mud);
    parts.prop_map(|(size, seed, generator, loops, mud)| Recipe {
        generator,
        loops,
        mud,
        ..Recipe::new(size, seed)
    })
}

/// Scattered `#`s, which are often in several pieces.
fn masks() -> impl Strategy<Value = MazeMask> {
    let rows = prop::collection::vec("[###.]{1,12}", 1..10);
    rows.prop_filter_map("no cell", |rows| {
        MazeMask::read(rows.join("\n").as_bytes(), "mask.txt").ok()
    })
}

/// Every grid, whole or within a mask, but never a whole rectangle of squares by design.
pub fn shaped_blueprints() -> impl Strategy<Value = Blueprint> {
    let mask = prop::option::of(masks().prop_map(Arc::new));
    let shapes = (select(Grid::ALL), select(&Ends::ALL), mask, any::<bool>());
    (recipes(), shapes).prop_filter_map("it cannot be made", |(recipe, shape)| {
        let (grid, ends, mask, is_scaled) = shape;
        let options = RecipeOptions {
            size: (is_scaled || mask.is_none()).then_some(Lattice::new(grid, recipe.size).size),
            grid: Some(grid),
            ends: Some(ends),
            mask: if grid == Grid::Circle { None } else { mask },
            ..RecipeOptions::default()
        };
        let blueprint = options.over(&recipe.into());
        (blueprint.check().is_ok() && !blueprint.is_plain()).then_some(blueprint)
    })
}

/// Floors, a weave and portals, alone and together, on every grid.
pub fn linked_blueprints() -> impl Strategy<Value = Blueprint> {
    let links = (
        select(&[1, 1, 2, 3, 5]),
        select(&[0, 30, 100]),
        select(&[0, 0, 1, 4]),
    );
    (blueprints(), links).prop_filter_map("it cannot be made", |(mut blueprint, links)| {
        let recipe = &mut blueprint.recipe;
        (recipe.floors, recipe.weave, recipe.portals) = links;
        if recipe.grid != Grid::Square {
            recipe.weave = 0;
        }
        (blueprint.recipe.has_links() && blueprint.check().is_ok()).then_some(blueprint)
    })
}

/// Mazes of [`linked_blueprints`], and open ground with portals and pipes between any cells.
pub fn linked_mazes() -> impl Strategy<Value = Maze> {
    let link = (any::<[prop::sample::Index; 2]>(), prop::bool::weighted(0.2));
    let scattered_links = (mazes(), prop::collection::vec(link, 1..8));
    let by_hand = scattered_links.prop_map(|(mut maze, links)| {
        let cells: Vec<CellId> = maze.ids().collect();
        for ((ends, is_pipe), label) in links.into_iter().zip(PortalLabel::all()) {
            let [from, to] = ends.map(|end| *end.get(&cells));
            let kind = if is_pipe {
                LinkKind::Pipe
            } else {
                LinkKind::Portal(label)
            };
            // Some do not fit, as when their cells touch.
            let _ = maze.add_link(Link { from, to, kind });
        }
        maze
    });
    prop_oneof![linked_blueprints().prop_map(|it| it.generate()), by_hand]
}

pub fn blueprints() -> impl Strategy<Value = Blueprint> {
    prop_oneof![recipes().prop_map(Blueprint::from), shaped_blueprints()]
}

/// Mazes of [`shaped_blueprints`], as generated or as an editor may leave them: with more walls,
/// fewer, and solid cells.
pub fn shaped_mazes() -> impl Strategy<Value = Maze> {
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..14_usize), 0..30);
    (shaped_blueprints(), prop::option::of(edits)).prop_map(|(blueprint, edits)| {
        let mut maze = blueprint.generate();
        let cells: Vec<CellId> = maze.ids().collect();
        for (place, roll) in edits.unwrap_or_default() {
            let cell = *place.get(&cells);
            let is_end = cell == maze.start_id() || maze.is_goal(cell);
            match maze.sides(cell).nth(roll / 2) {
                Some(side) => maze.set_wall(cell, side, roll % 2 == 0),
                None => maze.set_solid(cell, roll > 9 && !is_end),
            }
        }
        maze
    })
}

/// Scattered solid cells with up to twelve goals: open rooms, islands and cut-off goals.
pub fn scattered() -> impl Strategy<Value = Maze> {
    (sizes(), 0..45_u32).prop_flat_map(|(size, density)| {
        let cell = move || (0..size.area() as u32).prop_map(CellId);
        let goals = select(&[1, 1, 1, 2, 12])
            .prop_flat_map(move |count| prop::collection::vec(cell(), count));
        let rolls = prop::collection::vec(0..100_u32, size.area());
        (rolls, cell(), goals).prop_map(move |(rolls, start, goals)| {
            let mut maze = Maze::open(size);
            for (cell, roll) in size.ids().zip(rolls) {
                let is_end = cell == start || goals.contains(&cell);
                maze.set_solid(cell, roll < density && !is_end);
            }
            maze.place_ends(start, goals);
            maze
        })
    })
}

/// Walls of both kinds, and costs.
fn mixed() -> impl Strategy<Value = Maze> {
    (scattered(), prop::collection::vec(0..60_u8, 196)).prop_map(|(mut maze, rolls)| {
        for (cell, roll) in maze.size().ids().zip(rolls) {
            match Direction::STRAIGHT.get(usize::from(roll) / 3) {
                Some(&side) if maze.sides(cell).has(side) => maze.set_wall(cell, side, true),
                _ => maze.set_cost(cell, roll.saturating_sub(50).max(1)),
            }
        }
        maze
    })
}

/// Mostly open, with walls of both kinds but no mud, and often wider than a machine word.
pub fn fields() -> impl Strategy<Value = Maze> {
    let walls = select(&[0, 2, 20, 120, 300]);
    let goals = select(&[1, 1, 3, 20]);
    let sides = [1..150_u64, 1..150];
    (sides, [walls.clone(), walls], goals, any::<u64>()).prop_map(
        |([rows, cols], [solid, thin], goals, seed)| {
            let mut rng = SeededRng::new(seed);
            let mut maze = Maze::open(size(rows, cols));
            let mut anywhere = || CellId(rng.below(maze.size().area() as u32));
            let start = anywhere();
            let goals = (0..goals).map(|_| anywhere()).collect();
            maze.place_ends(start, goals);
            for cell in maze.size().ids() {
                let is_end = cell == start || maze.is_goal(cell);
                maze.set_solid(cell, !is_end && rng.below(1000) < solid);
                if let Some(side) = rng.pick(maze.sides(cell)) {
                    maze.set_wall(cell, side, rng.below(1000) < thin);
                }
            }
            maze
        },
    )
}

pub fn mazes() -> impl Strategy<Value = Maze> {
    prop_oneof![recipes().prop_map(Recipe::generate), scattered(), mixed()]
}

pub fn settings() -> impl Strategy<Value = Settings> {
    let orders = select(Vec::from_iter(Order::all()));
    let marks = prop::option::of(select(&Mark::ALL));
    (orders, marks, prop::bool::weighted(0.3)).prop_map(|(order, mark, diagonal)| Settings {
        order,
        mark,
        duplicates: Duplicates::Skip,
        diagonal,
    })
}

/// The FNV-1a hash.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
