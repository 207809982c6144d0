//! Whole tests of programs that draw the maze after every step.

use super::{
    student::{Grid, Place, STRAIGHT},
    verdicts::{MARKED, grade},
};
use crate::marking::check::Grade::{Fail, Pass};

#[test]
fn a_search_must_say_that_it_has_arrived_if_it_usually_does() {
    for (overlooks_goal_on_left, expected) in [(false, Pass), (true, Fail)] {
        let program = |grid: Grid| {
            let search = grid.solve();
            let steps = 1..=search.visits.len();
            let frames = steps.map(|count| grid.drawing(&search.visits[..count]) + "\n");
            let is_overlooked = |path: &Vec<Place>| {
                overlooks_goal_on_left && matches!(path[..], [.., one, last] if last.1 < one.1)
            };
            let verdict = match search.path {
                Some(path) if !is_overlooked(&path) => "Destination found!",
                _ => "",
            };
            String::from_iter(frames) + verdict
        };
        assert_eq!(grade(MARKED, program), expected);
    }
}

/// Draws the path so far on entering each cell but the goal, and draws nothing while it backs up.
fn animate(grid: &Grid, path: &mut Vec<Place>, seen: &mut Vec<Place>, frames: &mut String) -> bool {
    let here = path[path.len() - 1];
    *frames += &(grid.drawing(path) + "\n");
    for next in STRAIGHT.map(|it| (here.0 + it.0, here.1 + it.1)) {
        match grid.at(next) {
            Some('E') => return true,
            Some('.') if !seen.contains(&next) => {
                seen.push(next);
                path.push(next);
                if animate(grid, path, seen, frames) {
                    return true;
                }
                path.pop();
            }
            _ => {}
        }
    }
    false
}

#[test]
fn the_last_frame_may_be_in_a_dead_end_beside_the_goal() {
    let program = |grid: Grid| {
        let mut frames = String::new();
        let start = grid.find('S');
        animate(&grid, &mut vec![start], &mut Vec::new(), &mut frames);
        frames
    };
    assert_eq!(grade(MARKED, program), Pass);
}

#[test]
fn a_path_may_be_lettered_inside_a_border_of_the_programs_own() {
    let program = |grid: Grid| {
        let Some(path) = grid.solve().path else {
            return "nincs".to_owned();
        };
        let mut rows = grid.0.clone();
        for (&(row, col), letter) in path.iter().zip(('a'..='z').cycle()) {
            rows[row as usize][col as usize] = letter;
        }
        let border = "#".repeat(rows[0].len() + 2);
        let rows = rows
            .iter()
            .map(|it| format!("#{}#\n", String::from_iter(it)));
        format!("{border}\n{}{border}\n", String::from_iter(rows))
    };
    assert_eq!(grade(MARKED, program), Pass);
}
