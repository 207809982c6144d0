//! Mazescope against its peers, side by side: `cargo bench --no-default-features [-- FOLDER]`.
//!
//! With a folder of Moving AI `.map` and `.map.scen` files, A* runs on those instead of its own maps.

mod maps;

use std::{hint::black_box, time::Instant};

use knossos::maze::{OrthogonalMazeBuilder, RecursiveBacktracking};
use maps::Map;
use mazescope::{Cell, Format, Maze, Recipe, Settings, Size, Solver};

/// The best seconds of each, over rounds in which they take turns.
fn race<A, B>(rounds: u32, mut one: impl FnMut() -> A, mut other: impl FnMut() -> B) -> [f64; 2] {
    fn seconds<T>(work: &mut impl FnMut() -> T) -> f64 {
        let began = Instant::now();
        let _result = black_box(work());
        began.elapsed().as_secs_f64()
    }
    (0..rounds).fold([f64::MAX; 2], |best, _| {
        [
            best[0].min(seconds(&mut one)),
            best[1].min(seconds(&mut other)),
        ]
    })
}

fn report(work: &str, peer: &str, [ours, theirs]: [f64; 2], target: f64) {
    let verdict = if theirs / ours >= target {
        "met"
    } else {
        "MISSED"
    };
    println!(
        "{work:<34} {:>8.1} ms   {peer:<12} {:>8.1} ms   {:>5.1}x faster   (at least {target}x: {verdict})",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours
    );
}

fn recipe(side: u64) -> Recipe {
    Recipe::new(Size::new(side, side).expect("within the limits"), 1)
}

fn carve() {
    const SIDE: usize = 2048;
    let theirs = || {
        OrthogonalMazeBuilder::new()
            .width(SIDE)
            .height(SIDE)
            .algorithm(Box::new(RecursiveBacktracking))
            .build()
    };
    // Its backtracker recurses once a cell.
    let timed = std::thread::Builder::new()
        .stack_size(2 << 30)
        .spawn(move || race(7, || recipe(SIDE as u64).generate(), theirs));
    report(
        "carve 2048x2048, stack",
        "knossos",
        timed.expect("a thread").join().expect("no panic"),
        5.0,
    );
}

/// The peer gets the leanest graph there is: a number for a node and a byte of exits for each.
fn breadth_first() {
    const SIDE: u32 = 2048;
    let maze = recipe(SIDE.into()).generate();
    let strides = [SIDE.wrapping_neg(), SIDE, 1, u32::MAX];
    let exits_of = |node: u32| {
        let bit = |next: Cell| {
            strides
                .iter()
                .position(|stride| node.wrapping_add(*stride) == next.row * SIDE + next.col)
                .map_or(0, |nth| 1 << nth)
        };
        maze.free_neighbours(Cell::new(node / SIDE, node % SIDE))
            .map(bit)
            .sum()
    };
    let exits: Vec<u8> = (0..SIDE * SIDE).map(exits_of).collect();
    let successors = |&node: &u32| {
        let open = exits[node as usize];
        (0..4)
            .filter(move |nth| open >> nth & 1 == 1)
            .map(move |nth| node.wrapping_add(strides[nth]))
    };
    let theirs = || pathfinding::prelude::bfs(&0, successors, |&node| node == SIDE * SIDE - 1);
    assert_eq!(
        theirs().map(|path| path.len() - 1),
        maze.solve(Solver::Queue).moves()
    );
    report(
        "solve it, queue",
        "pathfinding",
        race(9, || maze.solve(Solver::Queue), theirs),
        6.0,
    );
}

fn a_star(map: &Map) {
    const STRAIGHT: u32 = 2378;
    const DIAGONAL: u32 = 3363;
    let mut maze = map.maze.clone();
    let mut settings = Settings::default();
    settings.diagonal = true;
    let mut ours = || {
        let cost = |&[start, goal]: &[Cell; 2]| {
            maze.set_start(start)
                .and_then(|()| maze.set_goal(goal))
                .ok()?;
            maze.search_with(Solver::AStar, settings)
                .ok()?
                .finish()
                .cost()
        };
        map.problems.iter().filter_map(cost).sum::<f64>()
    };

    let (open, stride) = map.padded();
    let open = &open;
    let stride = stride as i32;
    let moves = [
        (-stride, 0),
        (stride, 0),
        (0, 1),
        (0, -1),
        (-stride, 1),
        (-stride, -1),
        (stride, 1),
        (stride, -1),
    ];
    let successors = |&node: &i32| {
        let allowed = move |&(down, right): &(i32, i32)| {
            [down, right, down + right]
                .iter()
                .all(|step| open[(node + step) as usize])
        };
        moves.into_iter().filter(allowed).map(move |(down, right)| {
            (
                node + down + right,
                if down != 0 && right != 0 {
                    DIAGONAL
                } else {
                    STRAIGHT
                },
            )
        })
    };
    let cost = |ends: &[Cell; 2]| {
        let [start, goal] = ends.map(|cell| (cell.row as i32 + 1) * stride + cell.col as i32 + 1);
        let goal_row = goal / stride;
        let goal_col = goal % stride;
        let estimate = |&node: &i32| {
            let rows = (node / stride).abs_diff(goal_row);
            let cols = (node % stride).abs_diff(goal_col);
            rows.max(cols) * STRAIGHT + rows.min(cols) * (DIAGONAL - STRAIGHT)
        };
        pathfinding::prelude::astar(&start, successors, estimate, |&node| node == goal)
            .map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
    };
    let theirs = || map.problems.iter().filter_map(cost).sum::<f64>();
    assert!((ours() / theirs() - 1.0).abs() < 1e-6, "the costs differ");
    report(
        &format!("astar --diagonal, {}", map.name),
        "pathfinding",
        race(5, ours, theirs),
        3.0,
    );
}

fn scaling() {
    let recipes = [recipe(1295), recipe(4096)];
    let mazes = recipes.map(Recipe::generate);
    let texts = [0, 1].map(|nth| mazes[nth].to_text(Format::Mazescope));
    let cells = |nth: usize| f64::from(recipes[nth].size.rows()).powi(2);
    // A search stops at the goal, so its work is the cells that it visits.
    let visited = [0, 1].map(|nth| mazes[nth].solve(Solver::Queue).visited() as f64);
    let each = |work: &str, units: [f64; 2], run: &dyn Fn(usize)| {
        let [small, large] = race(5, || run(0), || run(1));
        let [small, large] = [small / units[0] * 1e9, large / units[1] * 1e9];
        let verdict = if large / small <= 1.5 {
            "met"
        } else {
            "MISSED"
        };
        println!(
            "{work:<6} {small:>5.1} ns a cell at 1295x1295, {large:>5.1} at 4096x4096   {:>5.2}x   (at most 1.5x: {verdict})",
            large / small
        );
    };
    each("carve", [cells(0), cells(1)], &|nth| {
        drop(black_box(recipes[nth].generate()))
    });
    each("solve", visited, &|nth| {
        drop(black_box(mazes[nth].solve(Solver::Queue)))
    });
    each("read", [cells(0), cells(1)], &|nth| {
        drop(black_box(texts[nth].parse::<Maze>()))
    });
    each("write", [cells(0), cells(1)], &|nth| {
        drop(black_box(mazes[nth].to_text(Format::Mazescope)))
    });
}

fn main() {
    // `cargo test --all-targets` runs a benchmark too, but without this flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    carve();
    breadth_first();
    let folder = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    folder
        .map_or_else(maps::made_here, |folder| maps::in_folder(folder.as_ref()))
        .iter()
        .for_each(a_star);
    scaling();
}
