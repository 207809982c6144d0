use std::f64::consts::SQRT_2;

use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;

use super::*;
use crate::{
    Cell, Format, Order,
    maze::{Direction, LinkKind},
    testing::*,
};

pub(super) fn solve(maze: &Maze, solver: Solver, settings: Settings) -> Solution {
    let search = maze.search_with(solver, settings).unwrap();
    search.traced().finish()
}

/// The walls of a maze, read from its text so that the oracle shares no code with the solvers.
struct Walls {
    rows: Vec<Vec<u8>>,
}

impl Walls {
    fn of(maze: &Maze) -> Self {
        let text = maze.to_text(Format::Mazescope);
        let rows = text.lines().skip_while(|line| *line != "cells").skip(1);
        let rows = rows.take(maze.size().rows() as usize).map(Vec::from);
        Self {
            rows: rows.collect(),
        }
    }

    fn symbol(&self, cell: Cell) -> Option<u8> {
        let row = self.rows.get(cell.row as usize)?;
        row.get(cell.col as usize).copied()
    }

    /// Whether one can walk between two cells that share a side.
    fn joins(&self, one: Cell, other: Cell) -> bool {
        let is_among = |cell, set: &[u8]| self.symbol(cell).is_some_and(|it| set.contains(&it));
        let closing = if one.row == other.row { b"|J" } else { b"_J" };
        is_among(one, b".|_J") && is_among(other, b".|_J") && !is_among(one.min(other), closing)
    }

    fn step(&self, from: Cell, (down, right): (i32, i32)) -> Option<Cell> {
        let to = Cell::new(
            from.row.checked_add_signed(down)?,
            from.col.checked_add_signed(right)?,
        );
        let corners = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        let is_open = |corner| self.joins(from, corner) && self.joins(corner, to);
        let is_free = if down == 0 || right == 0 {
            self.joins(from, to)
        } else {
            corners.into_iter().all(is_open)
        };
        is_free.then_some(to)
    }

    fn neighbours(&self, from: Cell, diagonal: bool) -> Vec<Cell> {
        let mut steps = vec![(-1, 0), (1, 0), (0, 1), (0, -1)];
        if diagonal {
            steps.extend([(-1, 1), (-1, -1), (1, 1), (1, -1)]);
        }
        let steps = steps.into_iter();
        steps.filter_map(|step| self.step(from, step)).collect()
    }
}

/// A cell's neighbours, from the walls and the list of links and not from a solver's moves.
fn neighbours_with_links(maze: &Maze, from: Cell, diagonal: bool) -> Vec<Cell> {
    let size = maze.size();
    let is_open = |cell: Cell| !maze.is_solid(size.id(cell));
    let joins = |one: Cell, other: Cell| {
        maze.lattice().side_to(one, other).is_some()
            && is_open(one)
            && is_open(other)
            && !maze.has_wall_between(size.id(one), size.id(other))
    };
    let beside = maze
        .lattice()
        .neighbours(from)
        .filter(|&to| joins(from, to));
    let mut cells = Vec::from_iter(beside);
    if diagonal {
        let diagonals = Direction::ALL[4..]
            .iter()
            .filter_map(|&way| from.toward(way));
        cells.extend(diagonals.filter(|&to| {
            let corners = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
            corners
                .into_iter()
                .all(|corner| joins(from, corner) && joins(corner, to))
        }));
    }
    let here = size.id(from);
    if maze
        .links()
        .any(|link| link.kind == LinkKind::Pipe && link.from == here)
    {
        cells.clear();
    }
    for link in maze.links() {
        if link.from == here {
            cells.push(size.cell(link.to));
        } else if link.to == here && link.kind != LinkKind::Pipe {
            cells.push(size.cell(link.from));
        }
    }
    cells.retain(|&cell| is_open(cell));
    cells
}

fn solvers_for(maze: &Maze) -> impl Iterator<Item = Solver> {
    let all = Solver::ALL.iter().copied();
    all.filter(|solver| solver.suits(Terrain::of(maze)).is_ok())
}

fn is_goal(maze: &Maze, cell: Cell) -> bool {
    maze.goals().any(|goal| goal == cell)
}

fn cheapest(maze: &Maze, neighbours: impl Fn(&Cell) -> Vec<Cell>) -> Option<f64> {
    let priced = |&from: &Cell| {
        let price = move |to: Cell| {
            let is_link = maze
                .link_between(maze.size().id(from), maze.size().id(to))
                .is_some();
            let is_diagonal =
                maze.is_square() && from.row != to.row && from.col != to.col && !is_link;
            let length = if is_diagonal { SQRT_2 } else { 1.0 };
            (f64::from(maze.space(to).unwrap().cost) * length * 1e9) as u64
        };
        neighbours(&from).into_iter().map(move |to| (to, price(to)))
    };
    dijkstra(&maze.start(), priced, |&cell| is_goal(maze, cell)).map(|(_, cost)| cost as f64 / 1e9)
}

fn assert_promises_kept(maze: &Maze, settings: Settings, neighbours: impl Fn(&Cell) -> Vec<Cell>) {
    let reference = bfs(&maze.start(), &neighbours, |&cell| is_goal(maze, cell));
    for solver in solvers_for(maze).filter(|solver| solver.accepts(settings).is_ok()) {
        let solution = solve(maze, solver, settings);
        let Some(path) = solution.path() else {
            let has_given_up = matches!(solution.outcome(), Outcome::GaveUp(_));
            let may_stop = solver.promise() == Promise::MayGiveUp && has_given_up;
            let is_right = reference.is_none() && solution.outcome() == Outcome::NotSolvable;
            assert!(may_stop || is_right, "{solver}");
            continue;
        };
        assert_eq!(path[0], maze.start(), "{solver}");
        assert!(is_goal(maze, path[path.len() - 1]), "{solver}");
        for two in path.windows(2) {
            assert!(neighbours(&two[0]).contains(&two[1]), "{solver}");
        }
        assert_eq!(solution.visited(), solution.visited_cells().count() as u64);
        match solver.promise() {
            Promise::FewestMoves => {
                let fewest = reference.as_ref().map(Vec::len);
                assert_eq!(Some(path.len()), fewest, "{solver}");
            }
            Promise::Cheapest | Promise::CheapestWithoutMud => {
                let excess = solution.cost().unwrap() - cheapest(maze, &neighbours).unwrap();
                assert!(excess.abs() < 1e-5, "{solver}");
            }
            Promise::AnyPath | Promise::MayGiveUp => {}
        }
    }
}

fn search_recursively(
    maze: &Maze,
    walls: &Walls,
    cell: Cell,
    order: Order,
    visits: &mut Vec<Cell>,
) -> bool {
    visits.push(cell);
    let step_of = |letter| match letter {
        'N' => (-1, 0),
        'S' => (1, 0),
        'E' => (0, 1),
        _ => (0, -1),
    };
    let letters = order.to_string();
    let mut neighbours = letters
        .chars()
        .filter_map(|it| walls.step(cell, step_of(it)));
    let leads_to_goal =
        |next| !visits.contains(&next) && search_recursively(maze, walls, next, order, visits);
    is_goal(maze, cell) || neighbours.any(leads_to_goal)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_solver_keeps_its_promise(maze in mazes(), settings in settings()) {
        let walls = Walls::of(&maze);
        assert_promises_kept(&maze, settings, |&cell| walls.neighbours(cell, settings.diagonal));
    }

    #[test]
    fn every_solver_keeps_its_promise_on_every_shape(maze in shaped_mazes(), settings in settings()) {
        let settings = Settings { diagonal: false, ..settings.on(maze.grid()) };
        assert_promises_kept(&maze, settings, |&cell| maze.free_neighbours(cell).collect());
    }

    #[test]
    fn every_solver_keeps_its_promise_along_links(maze in linked_mazes(), settings in settings()) {
        let settings = settings.on(maze.grid());
        assert_promises_kept(&maze, settings, |&cell| neighbours_with_links(&maze, cell, settings.diagonal));
    }

    #[test]
    fn a_link_is_tried_after_a_cells_other_neighbours(maze in linked_mazes()) {
        for cell in maze.ids().map(|id| maze.size().cell(id)) {
            let is_by_link = |next: Cell| maze.lattice().side_to(cell, next).is_none();
            prop_assert!(maze.free_neighbours(cell).map(is_by_link).is_sorted());
        }
    }

    #[test]
    fn without_loops_every_solver_finds_the_same_path_on_every_shape(mut blueprint in shaped_blueprints()) {
        blueprint.recipe.loops = 0;
        let maze = blueprint.generate();
        let queue = maze.solve(Solver::Queue);
        for solver in solvers_for(&maze) {
            let solution = maze.solve(solver);
            prop_assert_eq!(solution.path(), queue.path(), "{} on {}", solver, blueprint);
        }
    }

    #[test]
    fn backtrack_visits_in_the_order_of_a_recursive_search(maze in mazes(), settings in settings()) {
        let mut expected = Vec::new();
        search_recursively(&maze, &Walls::of(&maze), maze.start(), settings.order, &mut expected);
        let solution = solve(&maze, Solver::Backtrack, Settings { diagonal: false, ..settings });
        prop_assert_eq!(solution.visits().unwrap().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_search_is_the_same_whatever_was_searched_before(
        mazes in prop::collection::vec(prop_oneof![mazes(), shaped_mazes()], 2),
        settings in settings(),
    ) {
        let search = |maze: &Maze| solve(maze, Solver::AStar, settings.on(maze.grid()));
        let afresh = std::thread::scope(|scope| scope.spawn(|| search(&mazes[1])).join().unwrap());
        search(&mazes[0]);
        search(&mazes[1]);
        prop_assert_eq!(search(&mazes[1]), afresh);
    }

    #[test]
    fn stepping_and_finishing_agree(maze in prop_oneof![mazes(), shaped_mazes()], solver in prop::sample::select(Solver::ALL), settings in settings()) {
        let settings = settings.on(maze.grid());
        prop_assume!(solver.accepts(settings).is_ok());
        let mut search = maze.search_with(solver, settings).unwrap().traced();
        let stepped: Vec<Cell> = search.by_ref().flat_map(|step| step.visited).collect();
        let at_once = solve(&maze, solver, settings);
        prop_assert_eq!(stepped, at_once.visits().unwrap().collect::<Vec<_>>());
        prop_assert_eq!(search.finish(), at_once);
    }

    #[test]
    fn without_loops_every_solver_finds_the_same_path(size in sizes(), seed: u64) {
        let maze = crate::Recipe::new(size, seed).generate();
        let queue = maze.solve(Solver::Queue);
        for &solver in Solver::ALL {
            let solution = maze.solve(solver);
            prop_assert_eq!(solution.path(), queue.path(), "{}", solver);
        }
    }
}

fn room(side: u64) -> Maze {
    Maze::open(size(side, side)).corner_to_corner()
}

#[test]
fn the_files_of_the_stack_and_the_queue_open_with_the_pseudocode_on_screen() {
    let shown = |solver| room(2).search(solver).run().state().code().join("\n//! ");
    let has = |file: &str, solver| file.replace('\r', "").contains(&shown(solver));
    assert!(has(include_str!("stack.rs"), Solver::Stack));
    assert!(has(include_str!("queue.rs"), Solver::Queue));
}

#[test]
fn the_stack_explores_west_first_and_the_queue_north_first() {
    let maze = maze("...\n.S.\n..E");
    let second = |solver| maze.search(solver).nth(1).unwrap().cell;
    assert_eq!(second(Solver::Stack), Cell::new(1, 0));
    assert_eq!(second(Solver::Queue), Cell::new(0, 1));
}

#[test]
fn a_duplicate_is_discarded_as_a_visible_step() {
    let maze = room(3);
    let steps = maze.search(Solver::Queue);
    let discards = steps.filter(|step| step.visited.is_empty());
    let discarded: Vec<Cell> = discards.map(|step| step.cell).collect();
    assert_eq!(discarded, cells(&[(1, 1), (2, 1), (1, 2)]));
    assert_eq!(maze.solve(Solver::Queue).visited(), 9);
}

#[test]
fn keeping_duplicates_reproduces_the_handout_and_stops_at_the_cap() {
    let keep = Settings {
        duplicates: Duplicates::Keep,
        ..Settings::default()
    };
    let solution = |maze: Maze| maze.search_with(Solver::Queue, keep).unwrap().finish();
    assert_eq!(solution(room(12)).visited(), 1_998_724);
    let outcome = solution(room(20)).outcome();
    assert!(matches!(outcome, Outcome::GaveUp(why) if why.contains("5,000,000")));
}

#[test]
fn a_start_on_the_goal_is_no_moves() {
    for &solver in Solver::ALL {
        let solution = room(1).solve(solver);
        assert_eq!(solution.moves(), Some(0), "{solver}");
        assert_eq!(solution.visited(), 1, "{solver}");
    }
}

#[test]
fn a_wall_follower_on_an_island_gives_up_and_a_walled_in_one_knows_better() {
    let outcome = |text| maze(text).solve(Solver::WallFollower).outcome();
    let island = ".......\n.......\n...S...\n...#...\n.......\n.......\n......E";
    assert!(matches!(outcome(island), Outcome::GaveUp(_)));
    assert_eq!(outcome("S.#E\n..#."), Outcome::NotSolvable);
}

#[test]
fn a_diagonal_costs_root_two_and_cuts_no_corner() {
    let diagonal = Settings::with_diagonals(true);
    let cost = |text| solve(&maze(text), Solver::AStar, diagonal).cost();
    assert_eq!(cost("S.\n.E"), Some(SQRT_2));
    assert_eq!(cost("S#\n.E"), Some(2.0));
    assert_eq!(
        room(2).search_with(Solver::Tremaux, diagonal).unwrap_err(),
        MazeError::NoDiagonals("tremaux")
    );
}
