//! Mazescope's library against other crates, within one process.

use knossos::maze::{OrthogonalMazeBuilder, RecursiveBacktracking};
use mazescope::{Cell, Maze, Solver};

use crate::{
    maps::{Map, diagonal_cost, recipe},
    timing::{race, report},
};

pub fn carve() {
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
    );
}

/// The peer gets the leanest graph there is: a number for a node and a byte of exits for each.
pub fn breadth_first() {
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
    );
}

/// The sum of the costs of a map's problems, with diagonal moves.
fn solve_all(maze: &mut Maze, map: &Map, solver: Solver) -> f64 {
    let cost = |&ends: &[Cell; 2]| diagonal_cost(maze, ends, solver);
    map.problems.iter().filter_map(cost).sum()
}

/// Each round has a new copy of the map, so it pays for the set-up once.
pub fn jump_points(map: &Map) {
    let [jumping, stepping] = [Solver::Jps, Solver::AStar]
        .map(|solver| move || solve_all(&mut map.maze.clone(), map, solver));
    assert_eq!(jumping(), stepping(), "the costs differ");
    let work = format!("jps --diagonal, {}", map.name);
    report(&work, "astar", race(5, jumping, stepping));
}

pub fn a_star(map: &Map) {
    const STRAIGHT: u32 = 2378;
    const DIAGONAL: u32 = 3363;
    let ours = || solve_all(&mut map.maze.clone(), map, Solver::AStar);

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
    );
}
