//! The faults that only an open, a large or an odd maze shows, and what they must not be taken for.

use super::{
    student::{Grid, Place, STRAIGHT},
    verdicts::{MARKED, grade, listed},
};
use crate::marking::check::Grade::{Fail, Pass, Unclear};

#[test]
fn a_stack_of_a_fixed_size_fails_on_a_long_path() {
    let program = |grid: Grid| listed(grid.solve().path.filter(|it| it.len() <= 256));
    assert_eq!(grade(MARKED, program), Fail);
}

#[test]
fn a_fault_that_needs_open_ground_is_found() {
    let program = |grid: Grid| {
        let is_open_row = |row: &&Vec<char>| row.len() > 6 && !row.contains(&'#');
        let is_open = grid.0.iter().filter(is_open_row).count() == grid.0.len();
        listed(grid.solve().path.filter(|_| !is_open || grid.0.len() < 6))
    };
    assert_eq!(grade(MARKED, program), Fail);
}

#[test]
fn every_goal_counts_if_the_sample_has_several() {
    let sample = "S..#..E\n##.#.#.\n...#.#.\n.###.#.\n.....#.\n.###.#E\n";
    for (most_goals, expected) in [(usize::MAX, Pass), (1, Fail)] {
        let program = |grid: Grid| {
            let goals = grid.places().filter(|it| it.1 == 'E').take(most_goals);
            let search = |(goal, _): (Place, char)| grid.search(grid.find('S'), goal, &STRAIGHT);
            listed(goals.filter_map(|it| search(it).path).min_by_key(Vec::len))
        };
        assert_eq!(grade(sample, program), expected, "{most_goals}");
    }
}

#[test]
fn a_start_that_is_fixed_in_a_corner_is_an_assumption() {
    let sample = "S..####\n#..#.##\n##...##\n####..#\n##....#\n#####.E\n";
    let program = |grid: Grid| listed(grid.search((0, 0), grid.find('E'), &STRAIGHT).path);
    assert_eq!(grade(sample, program), Pass);
}

#[test]
fn a_program_may_turn_away_mazes_that_are_not_square() {
    let sample = "S..#..\n##.#.#\n...#.#\n.###.#\n......\n.###.E\n";
    for (if_oblong, expected) in [("nem negyzet", Pass), ("nincs", Unclear)] {
        let program = |grid: Grid| match grid.0.len() == grid.0[0].len() {
            true => listed(grid.solve().path),
            false => if_oblong.to_owned(),
        };
        assert_eq!(grade(sample, program), expected, "{if_oblong}");
    }
}

#[test]
fn of_two_floors_one_may_be_the_programs_wall() {
    let sample =
        "+--------+\n|S****** |\n|   *  * |\n|  **  * |\n|   *  F |\n| ***    |\n+--------+\n";
    let program = |mut grid: Grid| {
        for symbol in grid.0.iter_mut().flatten() {
            *symbol = match *symbol {
                'F' => 'E',
                'S' | '*' => *symbol,
                _ => '#',
            };
        }
        listed(grid.solve().path)
    };
    assert_eq!(grade(sample, program), Pass);
}

#[test]
fn a_no_for_every_grid_of_bits_may_mean_that_1_is_its_floor() {
    let bits = "0 1 0 1 1\n0 0 0 0 0\n1 0 1 0 1\n0 0 1 0 0\n1 0 0 1 0\n";
    assert_eq!(grade(bits, |_| "No path".to_owned()), Unclear);
    assert_eq!(grade(MARKED, |_| "No path".to_owned()), Fail);
}
