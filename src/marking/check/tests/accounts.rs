//! Accounts that are fitted to many outputs. Few programs here print a word that Mazescope knows.

use super::*;
use crate::{Cell, Solver, algorithms::generate::SeededRng, maze::Size};

/// Rooms with scattered walls, of which some have no path.
fn rooms() -> Vec<Maze> {
    let mut rng = SeededRng::new(7);
    let size = Size::new(6, 7).unwrap();
    let mut room = || {
        let mut maze = Maze::open(size);
        let start = size.id(Cell::new(rng.below(6), rng.below(3)));
        let goal = size.id(Cell::new(rng.below(6), 4 + rng.below(3)));
        for cell in size.ids().filter(|&it| it != start && it != goal) {
            maze.set_solid(cell, rng.below(10) < 3);
        }
        maze.place_ends(start, vec![goal]);
        maze
    };
    (0..40).map(|_| room()).collect()
}

/// The worst grade of a program that prints something for a shortest path, or for none.
fn worst_grade(program: impl Fn(&Maze, Option<&[Cell]>) -> String) -> Grade {
    worst_grade_on(&rooms(), program)
}

fn worst_grade_on(mazes: &[Maze], program: impl Fn(&Maze, Option<&[Cell]>) -> String) -> Grade {
    let print = |maze| program(maze, shortest_path(maze, false).as_deref());
    let outputs: Vec<String> = mazes.iter().map(print).collect();
    let pairs = mazes.iter().zip(&outputs);
    let printouts = Vec::from_iter(pairs.map(|(maze, output)| Printout {
        maze,
        bytes: output.as_bytes(),
    }));
    let account = Account::fit(&printouts, &[".".to_owned()], Rules::default());
    let grade = |&printout| {
        account
            .judge(printout)
            .map_or(Grade::Unclear, |it| it.grade())
    };
    printouts.iter().map(grade).max().unwrap()
}

fn drawing(maze: &Maze, path: &[Cell], wall: &str, floor: &str, mark: &str) -> String {
    let size = maze.size();
    let rows = rows_of(size, "", |id| match id {
        _ if path.contains(&size.cell(id)) => mark,
        _ if maze.is_solid(id) => wall,
        _ => floor,
    });
    rows.join("\n")
}

type Style = fn(&Maze, &[Cell]) -> String;

const STYLES: [Style; 7] = [
    |_, path| {
        String::from_iter(
            path.iter()
                .map(|it| format!("sor {} oszlop {}\n", it.row + 1, it.col + 1)),
        )
    },
    |_, path| {
        String::from_iter(
            path.iter()
                .rev()
                .map(|it| format!("<{};{}>", it.col, 5 - it.row)),
        )
    },
    |_, path| {
        format!(
            "ut: {:?}",
            Vec::from_iter(path.iter().map(|it| 7 * it.row + it.col))
        )
    },
    |_, path| format!("{}", path.len()),
    |maze, path| drawing(maze, path, "▓", "·", "●"),
    |maze, path| drawing(maze, path, "#", " ", "\x1b[44m \x1b[0m"),
    |maze, path| drawing(maze, path, "0", "0", "1"),
];

#[test]
fn a_right_program_passes_in_any_style() {
    for (nth, style) in STYLES.iter().enumerate() {
        for denial in ["nincs kiut", ""] {
            let grade =
                worst_grade(|maze, path| path.map_or(denial.to_owned(), |it| style(maze, it)));
            assert_eq!(grade, Grade::Pass, "style {nth}, {denial:?}");
        }
    }
}

#[test]
fn a_rare_fault_fails_in_any_style() {
    for (nth, style) in STYLES.iter().enumerate() {
        let gives_up = worst_grade(|maze, path| match path {
            Some(path) if path.len() < 9 => style(maze, path),
            _ => "nincs kiut".to_owned(),
        });
        let skips_cells = worst_grade(|maze, path| match path {
            Some(path) if path.len() >= 9 => style(maze, &[&path[..3], &path[6..]].concat()),
            Some(path) => style(maze, path),
            None => "nincs kiut".to_owned(),
        });
        assert_eq!([gives_up, skips_cells], [Grade::Fail; 2], "style {nth}");
    }
}

#[test]
fn the_sentence_that_comes_with_the_unsolvable_mazes_means_no() {
    let says = |is_yes| if is_yes { "van kiut" } else { "nincs kiut" }.to_owned();
    assert_eq!(worst_grade(|_, path| says(path.is_some())), Grade::Pass);
    let gives_up = worst_grade(|_, path| says(path.is_some_and(|it| it.len() < 9)));
    assert_eq!(gives_up, Grade::Fail);
    assert_eq!(worst_grade(|_, _| says(true)), Grade::Unclear);
}

#[test]
fn a_count_of_visits_is_a_statistic_but_an_unread_answer_is_not() {
    let with_count = worst_grade(|maze, path| {
        let visits = maze
            .search(Solver::Queue)
            .flat_map(|step| step.visited)
            .count();
        format!(
            "{}\nmezok: {visits}",
            if path.is_some() { "van" } else { "nincs" }
        )
    });
    assert_eq!(with_count, Grade::Pass);
    let with_code = worst_grade(|_, path| match path {
        Some(path) => {
            let letter = |it: &Cell| char::from(b'a' + ((3 * it.row + 5 * it.col) % 26) as u8);
            format!("van\n{}", String::from_iter(path.iter().map(letter)))
        }
        None => "nincs".to_owned(),
    });
    assert_eq!(with_code, Grade::Unclear);
}

/// A corridor that leads west, so that the start's column is also the length of the path.
fn westward_corridor(moves: u32) -> Maze {
    let size = Size::new(1, u64::from(moves) + 1).unwrap();
    let mut maze = Maze::open(size);
    let at = |col| size.id(Cell::new(0, col));
    maze.place_ends(at(moves), vec![at(0)]);
    maze
}

#[test]
fn a_coordinate_is_no_length_however_often_they_are_equal() {
    fn listed(cells: &[Cell]) -> String {
        String::from_iter(cells.iter().map(|it| format!(" ({},{})", it.col, it.row)))
    }
    let styles: [Style; 4] = [
        |_, path| format!("ut:{}", listed(path)),
        |_, path| format!("ut:{}", listed(&path[1..])),
        |maze, path| {
            let number = |it: &Cell| maze.size().cols() * it.row + it.col;
            format!("ut: {:?}", Vec::from_iter(path.iter().map(number)))
        },
        |_, path| format!("kezdet {}\nut:{}", path[0].col + 1, listed(path)),
    ];
    let mut mazes = rooms();
    mazes.truncate(12);
    mazes.extend((3..9).map(westward_corridor));
    let grade = |style: Style| {
        worst_grade_on(&mazes, |maze, path| {
            path.map_or("nincs kiut".to_owned(), |it| style(maze, it))
        })
    };
    assert_eq!(styles.map(grade), [Grade::Pass; 4]);

    let wrong_length: Style = |_, path| format!("hossz {}\nut:{}", path.len().min(7), listed(path));
    assert_eq!(grade(wrong_length), Grade::Fail);
    let column_as_length: Style =
        |_, path| format!("Path length: {}\nut:{}", path[0].col, listed(path));
    assert_eq!(grade(column_as_length), Grade::Fail);
}
