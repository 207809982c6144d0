use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::{Cell, maze::Directions, testing::*};

fn roomy_lattices() -> [Lattice; 4] {
    [Grid::Square, Grid::Hex, Grid::Triangle, Grid::Circle]
        .map(|grid| Lattice::new(grid, size(25, 26)))
}

fn is_near(one: Point, other: Point) -> bool {
    one.distance(other) < 1e-9
}

#[test]
fn each_side_is_shared_with_its_neighbour_and_owned_by_one_of_the_two() {
    for lattice in roomy_lattices() {
        for edge in lattice.cells().flat_map(|cell| lattice.edges(cell)) {
            let Some(Crossing { cell, back }) = lattice.across(edge.cell, edge.side) else {
                continue;
            };
            let twin = lattice.edge(cell, back);
            assert_eq!(twin.beyond, Some(edge.cell));
            assert!(is_near(twin.line.from, edge.line.to) && is_near(twin.line.to, edge.line.from));
            let is_own = |edge: Edge| lattice.own_sides(edge.cell).contains(&edge.side);
            assert_ne!(is_own(edge), is_own(twin), "{lattice} {edge:?}");
        }
    }
}

#[test]
fn a_cells_edges_close_round_the_points_that_it_claims() {
    for lattice in roomy_lattices() {
        for cell in lattice.cells() {
            assert_eq!(lattice.cell_at(lattice.centre(cell)), Some(cell));
            let edges: Vec<Edge> = lattice.edges(cell).collect();
            for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
                assert!(is_near(edge.line.to, next.line.from), "{lattice} {cell}");
                let nudge = lattice.outward(cell, edge.side) * 0.01;
                assert_eq!(lattice.cell_at(edge.middle() - nudge), Some(cell));
                assert_eq!(lattice.cell_at(edge.middle() + nudge), edge.beyond);
            }
        }
    }
}

#[test]
fn the_moves_between_two_cells_are_those_of_a_search_with_no_walls() {
    for lattice in roomy_lattices() {
        for source in lattice.cells().step_by(37) {
            let mut moves = HashMap::from([(source, 0)]);
            let mut waiting = VecDeque::from([source]);
            while let Some(cell) = waiting.pop_front() {
                let so_far = moves[&cell];
                let claimed = lattice.moves_between(source, cell);
                assert_eq!(claimed, so_far, "{lattice} {cell}");
                for next in lattice.neighbours(cell) {
                    moves.entry(next).or_insert_with(|| {
                        waiting.push_back(next);
                        so_far + 1
                    });
                }
            }
        }
    }
}

#[test]
fn the_cells_of_the_largest_circle_are_all_about_as_wide_as_they_are_deep() {
    let lattice = Lattice::new(Grid::Circle, size(1000, 1000));
    for ring in 1..1000 {
        let [one, next] = [0, 1].map(|place| lattice.centre(Cell::new(ring, place)));
        assert!((0.7..1.42).contains(&one.distance(next)), "ring {ring}");
    }
    assert!(lattice.cells().count() > 3_000_000);
}

#[test]
fn four_arrows_and_shift_reach_every_side() {
    for lattice in roomy_lattices() {
        for cell in lattice.cells() {
            let all = Directions::of(lattice.sides(cell).iter().copied());
            let reached = [Point::X, Point::Y, -Point::X, -Point::Y]
                .into_iter()
                .flat_map(|way| lattice.sides_toward(cell, all, way).into_iter().take(2));
            assert_eq!(Directions::of(reached), all, "{lattice} {cell}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_cells_in_an_area_take_in_every_point_of_it(
        corners in prop::array::uniform4(-3.0..55.0_f64),
    ) {
        let area = Area::spanning(&[Point::from_slice(&corners), Point::from_slice(&corners[2..])]);
        for lattice in roomy_lattices() {
            let listed: Vec<Cell> = lattice.cells_in(area).collect();
            prop_assert!(listed.is_sorted_by(|one, next| one < next));
            prop_assert_eq!(listed.len(), lattice.count_in(area));
            let listed: HashSet<Cell> = listed.into_iter().collect();
            for nth in 0..400 {
                let share = (Point::new(f64::from(nth % 20), f64::from(nth / 20)) + 0.01) / 19.02;
                let cell = lattice.cell_at(area.min + area.size() * share);
                prop_assert!(cell.is_none_or(|cell| listed.contains(&cell)), "{}", lattice);
            }
        }
    }

    #[test]
    fn a_route_is_unbroken_and_stays_in_its_cells(maze in shaped_mazes()) {
        let lattice = maze.lattice();
        let solution = maze.solve(crate::Solver::Stack);
        let path = solution.path().unwrap_or_default();
        let route = lattice.route(path);
        prop_assert!(route.windows(2).all(|two| two[0].to.distance(two[1].from) < 1e-6));
        for segment in route {
            let cell = lattice.cell_at(segment.at(0.3));
            prop_assert!(cell.is_some_and(|cell| path.contains(&cell)));
        }
    }
}
