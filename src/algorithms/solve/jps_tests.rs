use proptest::prelude::*;

use super::{tests::solve, *};
use crate::{
    Cell, Grid, Recipe,
    maze::{CellId, Direction},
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
