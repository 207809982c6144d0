use proptest::prelude::*;

use super::{
    jump_queue::{Entry, JumpQueue},
    tests::solve,
    *,
};
use crate::{
    Cell, Grid, Recipe,
    algorithms::run::{Heap, PriorityQueue},
    maze::{Arrival, CellId, Direction},
    testing::*,
};

fn assert_costs_what_astar_does(maze: &Maze) {
    for diagonal in [false, true] {
        let jumped = solve(maze, Solver::Jps, Settings::with_diagonals(diagonal));
        let stepped = solve(maze, Solver::AStar, Settings::with_diagonals(diagonal));
        assert_eq!(jumped.cost(), stepped.cost());
        for two in jumped.path().unwrap_or_default().windows(2) {
            let way = two[0].direction_to(two[1]).unwrap();
            assert!(maze.moves(maze.size().id(two[0]), diagonal).has(way));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_costs_what_astar_does_as_walls_come_and_ends_move(mut maze in fields(), changes: [[prop::sample::Index; 3]; 4]) {
        assert_costs_what_astar_does(&maze);
        for change in changes {
            let [start, goal, walled] = change.map(|it| CellId(it.index(maze.size().area()) as u32));
            if let Some(side) = maze.exits(walled).next() {
                maze.set_wall(walled, side, true);
            }
            if !maze.is_solid(start) && !maze.is_solid(goal) {
                maze.place_ends(start, vec![goal]);
            }
            assert_costs_what_astar_does(&maze);
        }
    }

    #[test]
    fn its_queue_gives_entries_in_the_order_of_a_heap(
        largest_rise in prop::sample::select(&[1_u64, 700, 100_000, 10_000_000]),
        turns in prop::collection::vec((0..5, any::<u64>(), 0..50_u32, 0..3_u32), 0..400),
    ) {
        let mut queue = JumpQueue::default();
        let mut heap = Heap::default();
        let mut last_key = 0;
        for (choice, rise, arrival, departure) in turns {
            if choice < 3 {
                let key = last_key + rise % largest_rise;
                let entry = Entry { key, arrival: Arrival(arrival), departure: Arrival(departure) };
                queue.insert(entry);
                heap.insert(entry);
            } else {
                let least = heap.take_least();
                prop_assert_eq!(queue.take_least(), least);
                last_key = least.map_or(last_key, |entry| entry.key);
            }
        }
        prop_assert_eq!(queue.count(), heap.count());
        prop_assert_eq!(queue.least(usize::MAX), heap.least(usize::MAX));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn sightlines_tell_what_a_walk_from_each_cell_finds(maze in fields()) {
        let lines = maze.sightlines();
        for id in maze.size().ids() {
            prop_assert_eq!(maze.exits(id).and(lines.diagonals(id)), maze.moves(id, true));
            for way in Direction::STRAIGHT {
                let told = (lines.clear_run(maze.size().cell(id), way), lines.corners_in_sight(id).has(way));
                prop_assert_eq!(told, walk(&maze, id, way));
            }
        }
    }
}

/// The moves to the last cell before a corner or a wall, and whether it is a corner.
fn walk(maze: &Maze, mut cell: CellId, way: Direction) -> (u32, bool) {
    let mut moves = 0;
    while maze.exits(cell).has(way) {
        cell = maze.toward(cell, way);
        if !maze.moves(cell, true).turns_from(way).is_empty() {
            return (moves, true);
        }
        moves += 1;
    }
    (moves, false)
}

#[test]
fn it_visits_only_the_corners_that_it_must_turn() {
    let maze = maze("S..#...\n...#...\n......E\n.......");
    let solution = solve(&maze, Solver::Jps, Settings::with_diagonals(true));
    let visits: Vec<Cell> = solution.visits().unwrap().collect();
    assert_eq!(visits, cells(&[(0, 0), (2, 4), (2, 6)]));
    assert_eq!(solution.moves(), Some(6));
}

#[test]
fn open_ground_is_one_jump_however_wide() {
    for (rows, cols) in [(1, 1000), (1000, 1), (64, 64), (65, 129)] {
        let maze = Maze::open(size(rows, cols)).corner_to_corner();
        for diagonal in [false, true] {
            let solution = solve(&maze, Solver::Jps, Settings::with_diagonals(diagonal));
            assert_eq!(solution.visited(), 2);
        }
    }
}

#[test]
fn a_wall_that_opens_after_a_search_is_seen_by_the_next() {
    let mut maze = Maze::walled(size(1, 2)).corner_to_corner();
    assert_eq!(maze.solve(Solver::Jps).outcome(), Outcome::NotSolvable);
    maze.carve(CellId::FIRST, Direction::East);
    assert_eq!(maze.solve(Solver::Jps).moves(), Some(1));
}

#[test]
fn it_gives_up_with_the_reason_on_mud_and_on_other_grids() {
    let plain = looped(6, 6, 1, 50);
    let outcome = |recipe: Recipe| recipe.generate().solve(Solver::Jps).outcome();
    let says = |outcome, words| matches!(outcome, Outcome::GaveUp(why) if why.contains(words));
    assert!(says(outcome(Recipe { mud: 30, ..plain }), "without mud"));
    let grid = Grid::Hex;
    assert!(says(outcome(Recipe { grid, ..plain }), "square cells"));
    assert_eq!(outcome(Recipe { mud: 100, ..plain }), Outcome::Solved);
}
