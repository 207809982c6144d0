//! Programs with one right answer and one wrong one. Each has a twin that is right, and passes.

use super::{
    student::{Grid, Place, STRAIGHT},
    verdicts::{MARKED, WITH_DOORS, grade},
};
use crate::marking::check::Grade::{Fail, Pass, Unclear};

/// The program is told whether to have its fault.
#[track_caller]
fn passes_only_without_fault(program: impl Fn(Grid, bool) -> String + Sync) {
    assert_eq!(
        grade(MARKED, |grid| program(grid, false)),
        Pass,
        "the right twin"
    );
    assert_ne!(
        grade(MARKED, |grid| program(grid, true)),
        Pass,
        "the faulty twin"
    );
}

/// The index of each move among the four directions.
fn moves(path: &[Place]) -> Vec<usize> {
    let step = |two: &[Place]| (two[1].0 - two[0].0, two[1].1 - two[0].1);
    let index = |step| STRAIGHT.iter().position(|&it| it == step);
    path.windows(2).map(step).filter_map(index).collect()
}

fn spelt(moves: &[usize], letters: &str) -> String {
    moves
        .iter()
        .map(|&it| char::from(letters.as_bytes()[it]))
        .collect()
}

#[test]
fn a_search_that_never_unmarks_does_not_pass_under_any_caption() {
    for (caption, mark) in [
        ("Nodes visited: 12\n", "*"),
        ("The maze was successfully traversed!", "*"),
        ("Current maze:", "*"),
        ("", "P"),
    ] {
        passes_only_without_fault(|grid, is_faulty| {
            let search = grid.backtrack();
            let verdict = if search.path.is_some() {
                "van"
            } else {
                "nincs"
            };
            let marked = if is_faulty {
                Some(search.visits)
            } else {
                search.path
            };
            let picture = grid.drawing(&marked.unwrap_or_default());
            format!("{verdict}\n{caption}\n{}", picture.replace('*', mark))
        });
    }
}

#[test]
fn an_animation_that_never_unmarks_does_not_pass() {
    passes_only_without_fault(|grid, is_faulty| {
        let search = grid.backtrack();
        let frame = |count| grid.drawing(&search.visits[..count]) + "\n";
        let mut frames = String::from_iter((1..=search.visits.len()).map(frame));
        match &search.path {
            Some(_) if is_faulty => frames += "van",
            Some(path) => frames += &(grid.drawing(path) + "van"),
            None => frames += "nincs",
        }
        frames
    });
}

#[test]
fn a_right_list_does_not_excuse_dead_ends_in_the_picture() {
    passes_only_without_fault(|grid, is_faulty| {
        let search = grid.backtrack();
        let Some(path) = search.path else {
            return "nincs".to_owned();
        };
        let marked = if is_faulty { &search.visits } else { &path };
        format!("{path:?}\n{}", grid.drawing(marked))
    });
}

#[test]
fn a_right_search_does_not_excuse_the_path_that_is_drawn_on_it() {
    passes_only_without_fault(|grid, is_faulty| {
        let search = grid.solve();
        let searched = Grid::of(grid.drawing(&search.visits).replace('*', "x").lines());
        let path = search.path.unwrap_or_default();
        let drawn = Vec::from_iter(path.into_iter().step_by(if is_faulty { 3 } else { 1 }));
        format!("Explored cells:\n{}", searched.drawing(&drawn))
    });
}

#[test]
fn nothing_that_is_right_excuses_a_wrong_string_of_moves() {
    type Fault = fn(&[usize]) -> Vec<usize>;
    let faults: [Fault; 4] = [
        |moves| {
            moves
                .iter()
                .zip(0..)
                .map(|(one, nth)| (one + nth * nth) % 4)
                .collect()
        },
        |moves| vec![moves[0]; moves.len()],
        |moves| moves[..1].to_vec(),
        |_| Vec::new(),
    ];
    for fault in faults {
        passes_only_without_fault(|grid, is_faulty| {
            let Some(path) = grid.solve().path else {
                return "No".to_owned();
            };
            let moves = if is_faulty {
                fault(&moves(&path))
            } else {
                moves(&path)
            };
            format!("Yes\nPath: {}", spelt(&moves, "UDRL"))
        });
    }
    passes_only_without_fault(|grid, is_faulty| {
        let Some(path) = grid.solve().path else {
            return "nincs".to_owned();
        };
        let moves = if is_faulty {
            faults[0](&moves(&path))
        } else {
            moves(&path)
        };
        format!("{}\n{}", grid.drawing(&path), spelt(&moves, "FAJB"))
    });
}

#[test]
fn a_string_of_digits_is_no_statistic() {
    passes_only_without_fault(|grid, is_faulty| match grid.solve().path {
        Some(path) if is_faulty => format!("van {}", "1".repeat(path.len())),
        Some(_) => format!("van {}", 1000 * grid.solve().visits.len()),
        None => "nincs".to_owned(),
    });
}

#[test]
fn a_picture_that_comes_with_a_path_must_show_it() {
    passes_only_without_fault(|grid, is_faulty| match grid.solve().path {
        Some(_) if is_faulty => format!("van\n{}", grid.drawing(&[])),
        Some(path) => format!("van\n{}", grid.drawing(&path)),
        None => "nincs".to_owned(),
    });
}

#[test]
fn a_log_beside_a_right_path_is_no_answer() {
    let program = |grid: Grid| {
        let search = grid.solve();
        let line = |it: &Place| format!("naplo {}\n", "z".repeat((it.0 * it.1) as usize));
        let log = String::from_iter(search.visits.iter().map(line));
        log + &search
            .path
            .map_or("nincs".to_owned(), |it| grid.drawing(&it))
    };
    assert_eq!(grade(MARKED, program), Pass);
}

#[test]
fn a_path_does_not_come_back_to_its_start() {
    passes_only_without_fault(|grid, is_faulty| {
        let Some(mut path) = grid.solve().path else {
            return "nincs".to_owned();
        };
        let start = path[0];
        let is_beside = |it: &Place| (it.0 - start.0).abs() + (it.1 - start.1).abs() == 1;
        let mut visits = grid.solve().visits.into_iter();
        let aside = visits.find(|it| is_beside(it) && !path.contains(it));
        if is_faulty && let Some(aside) = aside {
            path.splice(0..0, [start, aside]);
        }
        format!("{path:?}")
    });
}

#[test]
fn a_bound_that_hides_only_a_door_in_the_top_row_is_found() {
    for (first_row, expected) in [(0, Pass), (1, Fail)] {
        let program = |grid: Grid| match grid.solve().path {
            Some(path) if grid.find('E').0 >= first_row => format!("{path:?}"),
            _ => "nincs".to_owned(),
        };
        assert_eq!(grade(WITH_DOORS, program), expected);
    }
}

#[test]
fn a_lone_sentence_for_no_is_held_against_a_maze_with_a_path() {
    let program = |grid: Grid| {
        let search = grid.backtrack();
        let gives_up = search.path.is_none_or(|it| it.len() > 12);
        let words = if gives_up { "nincs kiut\n" } else { "" };
        format!("{words}{}", grid.drawing(&search.visits))
    };
    assert_eq!(grade(MARKED, program), Fail);
}

#[test]
fn a_picture_may_have_an_empty_line_after_each_row() {
    passes_only_without_fault(|grid, is_faulty| match grid.solve().path {
        Some(path) => grid
            .drawing(&path[if is_faulty { 2 } else { 0 }..])
            .replace('\n', "\n\n"),
        None => "nincs".to_owned(),
    });
}

#[test]
fn one_bare_picture_may_stand_beside_a_list() {
    passes_only_without_fault(|grid, is_faulty| match grid.solve().path {
        Some(path) if is_faulty => format!("{0}\n{path:?}\n{0}", grid.drawing(&[])),
        Some(path) => format!("{}\n{path:?}", grid.drawing(&[])),
        None => "nincs".to_owned(),
    });
}

#[test]
fn a_search_that_never_notices_the_goal_does_not_pass() {
    passes_only_without_fault(|grid, is_faulty| {
        let mut searched = Grid(grid.0.clone());
        let (row, col) = grid.find('E');
        if is_faulty {
            searched.0[row as usize][col as usize] = '#';
        }
        let visits = searched
            .search(grid.find('S'), (row, col), &STRAIGHT)
            .visits;
        format!("Visited cells:\n{}", grid.drawing(&visits))
    });
}

#[test]
fn a_program_may_rely_on_a_border_but_not_miss_just_one_edge() {
    const WALLED: &str = "########\n#S.#...#\n#.##.#E#\n#......#\n########\n";
    for (unused_sides, expected) in [(0, Pass), (1, Unclear), (2, Pass)] {
        let program = |mut grid: Grid| {
            if unused_sides > 0 {
                for row in &mut grid.0 {
                    row.pop();
                }
            }
            if unused_sides > 1 {
                grid.0.pop();
            }
            format!("{:?}", grid.solve().path)
        };
        assert_eq!(grade(WALLED, program), expected, "{unused_sides}");
    }
}

#[test]
fn a_program_that_takes_a_door_in_three_sides_must_take_the_fourth() {
    for (is_faulty, expected) in [(false, Pass), (true, Fail)] {
        let needs_doors = |grid: Grid| {
            let (row, col) = grid.find('E');
            let last = (grid.0.len() as i32 - 1, grid.0[0].len() as i32 - 1);
            let is_door = col == 0 || row == last.0 || col == last.1 || row == 0 && !is_faulty;
            format!("{:?}", if is_door { grid.solve().path } else { None })
        };
        assert_eq!(grade(WITH_DOORS, needs_doors), expected, "{is_faulty}");
    }
}

#[test]
fn a_right_search_does_not_excuse_a_numbered_path_with_gaps() {
    passes_only_without_fault(|grid, is_faulty| {
        let search = grid.solve();
        let Some(path) = search.path else {
            return "nincs".to_owned();
        };
        let mut rows = grid.starred(&search.visits);
        let numbered = path.iter().zip(('0'..='9').cycle());
        for (nth, (&(row, col), digit)) in numbered.enumerate() {
            if !is_faulty || nth % 7 != 3 {
                rows[row as usize][col as usize] = digit;
            }
        }
        String::from_iter(rows.iter().map(|it| String::from_iter(it) + "\n"))
    });
}
