//! Answers on mazes with floors, portals and pipes.

use proptest::{prelude::*, sample::select};

use super::*;
use crate::{Cell, Solver, maze::CellId};

/// The only path goes east, takes the pipe to room 1, goes south, and takes the pipe back.
const CASTLE: &str =
    "M\n2\n4\n//room 0\nS.1#\n####\n#C.#\n####\n//room 1\n##.#\n#..#\n#.0#\n####\n";
const CASTLE_PATH: [[u32; 3]; 8] = [
    [0, 0, 0],
    [0, 0, 1],
    [0, 0, 2],
    [1, 0, 2],
    [1, 1, 2],
    [1, 2, 2],
    [0, 2, 2],
    [0, 2, 1],
];

/// Any open cell leads to the open cell above it.
const CUBES: &str = "3 3 4\nS..#\n##.#\n####\n\n####\n#..#\n####\n\n####\n#.##\n#..E\n\n0 0 0\n";

/// The way through portal W has 5 moves, and the way round has 10.
const PORTALS: &str = "S.W#W.\n.####E\n.####.\n......\n######\nQ.#..Q\n";

fn summary(file: &str, answer: &str) -> String {
    verdict(&maze(file), answer, Rules::default()).summary()
}

fn castle_path(cell: impl Fn([u32; 3]) -> String) -> String {
    format!("Path:\n{}", CASTLE_PATH.map(cell).join("\n"))
}

#[test]
fn a_cell_on_a_floor_may_be_written_in_many_ways() {
    let with_letters = CASTLE_PATH.iter().zip("eepsspw".chars());
    let with_letters = with_letters.map(|([f, r, c], letter)| format!("({f},{r},{c},{letter})\n"));
    for answer in [
        castle_path(|[f, r, c]| format!("({},{c})", 4 * f + r)),
        castle_path(|[f, r, c]| format!("({f}, {r}, {c})")),
        castle_path(|[f, r, c]| format!("({r},{c},{f})")),
        castle_path(|[f, r, c]| format!("x={c} y={r} z={f}")),
        castle_path(|[f, r, c]| format!("{} {} {}", f + 1, r + 1, c + 1)),
        castle_path(|[f, r, c]| format!("[{f}][{r}][{c}]")),
        castle_path(|[f, r, c]| format!("floor {}, row {r}, column {c}", f + 1)),
        castle_path(|[f, r, c]| format!("({r},{c}) on level {f}")),
        format!("Path taken:\n{}", String::from_iter(with_letters)),
        "eepsspw".to_owned(),
        "EESSW".to_owned(),
        "Start in room 0, row 0, column 0\n//castle room 0\neep#\n####\n#Cw#\n####\n\
         //castle room 1\n##s#\n#.s#\n#.p#\n####\n"
            .to_owned(),
        "S*1#\n####\n#C*#\n####\n\nRoom 1:\n##*#\n#.*#\n#.0#\n####\n".to_owned(),
    ] {
        let said = summary(CASTLE, &answer);
        assert_eq!(said, "a shortest path, 7 moves", "in\n{answer}");
    }
}

#[test]
fn either_floor_may_be_called_up() {
    for answer in [
        "EESUWUSEE",
        "east east south down west down south east east",
    ] {
        assert_eq!(summary(CUBES, answer), "a shortest path, 9 moves");
    }
    let said = summary(CUBES, "EUESWUSEE");
    assert_says(said, "it takes a link at (0,0,1), but none leads that way");
}

#[test]
fn a_wrong_move_names_its_link_in_the_programs_own_numbers() {
    for (file, answer, words) in [
        (
            CASTLE,
            "Path: (0,0,0) (0,0,1) (0,0,2) (0,0,1) (0,0,0)",
            "it walks on from (0,0,2) to (0,0,1), where it must take a pipe",
        ),
        (
            CASTLE,
            "Path: (0,0,0) (0,1,0) (0,2,0) (0,2,1) (0,2,0)",
            "from (0,2,1) to (0,2,0) is a jump: the pipe between them leads the other way",
        ),
        (
            CUBES,
            "Path: (0,0,0) (0,0,1) (1,1,1) (2,1,1) (2,2,1) (2,2,2) (2,2,3)",
            "nothing leads from (0,0,1) to another floor",
        ),
        (
            CUBES,
            "Path: (0,0,0) (0,0,1) (0,0,2) (0,1,2) (1,1,2) (1,-1,2)",
            "the maze has no cell at (1,-1,2)",
        ),
        (
            PORTALS,
            "Path: (0,0) (0,1) (0,2) (1,5)",
            "is a jump: portal W leads from there to (0,4)",
        ),
        (
            PORTALS,
            "No path",
            "there is one of 5 moves, by portal W at (0,2)",
        ),
    ] {
        let verdict = verdict(&maze(file), answer, Rules::default());
        assert_eq!(verdict.grade(), Grade::Fail, "{answer}");
        assert_says(verdict.summary(), words);
    }
}

#[test]
fn a_drawn_path_must_be_whole_on_every_floor() {
    let broken = "Path:\nS*1#\n####\n#C*#\n####\n\n##*#\n#..#\n#.0#\n####\n";
    assert_eq!(grade(CASTLE, broken, Rules::default()), Grade::Fail);
}

#[test]
fn an_answer_that_is_right_under_another_rule_for_links_is_unclear_until_that_is_named() {
    let under = |rule| Rules {
        link_moves: Some(rule),
        ..Rules::default()
    };
    for answer in [
        "Shortest path length: 4",
        "Path: (0,0) (0,1) (0,4) (0,5) (1,5)",
    ] {
        let unnamed = lead(&maze(PORTALS), answer, Rules::default());
        assert_eq!(unnamed.grade(), Grade::Unclear, "{answer}");
        assert_eq!(grade(PORTALS, answer, under(LinkMoves::Free)), Grade::Pass);
        assert_ne!(
            grade(PORTALS, answer, under(LinkMoves::Optional)),
            Grade::Pass
        );
    }
    let in_the_way = "S.W.E\n#####\n..W..\n";
    let walks_over = "Path: (0,0) (0,1) (0,2) (0,3) (0,4)";
    assert_eq!(grade(in_the_way, walks_over, Rules::default()), Grade::Pass);
    assert_eq!(
        grade(in_the_way, walks_over, under(LinkMoves::Forced)),
        Grade::Fail
    );
    // It is taken to the other end, steps off, and steps on again.
    let moves = LinkMoves::ALL.map(|rule| rule.fewest_moves(&maze(in_the_way), false));
    assert_eq!(moves, [4, 4, 8, 6].map(Some));
}

#[test]
fn a_search_that_never_takes_a_link_is_told_so() {
    let visits =
        "Visited: (0,0) (1,0) (0,1) (2,0) (0,2) (3,0) (3,1) (3,2) (3,3) (3,4) (3,5) (2,5) (1,5)";
    let rules = Rules {
        solver: Some(Solver::Queue),
        ..expecting(Expect::Visits)
    };
    let part = lead(&maze(PORTALS), visits, rules);
    assert_eq!(part.grade(), Grade::Fail);
    assert_eq!(part.cause().map(Cause::name), Some("never-takes-link"));
    assert_says(part.summary(None), "(0,4), reached by portal W from (0,2)");
}

/// The cells under a label, each as two numbers, or as three where the maze has floors.
fn listed(label: &str, cells: &[Cell], maze: &Maze, has_three_numbers: bool) -> String {
    let name = |&cell: &Cell| match has_three_numbers {
        true => cell_name(cell, maze),
        false => cell.to_string(),
    };
    format!(
        "{label}: {}",
        Vec::from_iter(cells.iter().map(name)).join(" ")
    )
}

fn passes(maze: &Maze, answer: &str, rules: Rules) -> bool {
    judged(maze, answer, rules).is_ok_and(|verdict| verdict.is_valid())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn our_own_answers_pass_and_spoiled_ones_do_not(
        maze in linked_mazes(),
        solver in select(&Convention::SOLVERS),
        has_three_numbers: bool,
        place: prop::sample::Index,
    ) {
        let solution = maze.search(solver).traced().finish();
        let rules = |kind| Rules { solver: Some(solver), ..expecting(kind) };
        let written = |label, cells: &[Cell]| listed(label, cells, &maze, has_three_numbers);
        let Some(path) = solution.path().filter(|path| path.len() > 4) else {
            prop_assert_eq!(passes(&maze, "No path", Rules::default()), solution.path().is_none());
            return Ok(());
        };
        let answer = written("Path", path);
        prop_assert!(passes(&maze, &answer, rules(Expect::Path)), "{}", answer);
        let mut visits = Vec::from_iter(solution.visits().unwrap());
        let answer = written("Visited", &visits);
        prop_assert!(passes(&maze, &answer, rules(Expect::Visits)), "{}", answer);
        let fewest = maze.solve(Solver::Queue).moves().unwrap();
        prop_assert!(passes(&maze, &fewest.to_string(), expecting(Expect::Length)));
        prop_assert!(!passes(&maze, &(fewest + 2).to_string(), expecting(Expect::Length)));

        let gone = 1 + place.index(path.len() - 2);
        let id = |nth: usize| -> CellId { maze.size().id(path[nth]) };
        if !maze.can_move(id(gone - 1), id(gone + 1), false) {
            let answer = written("Path", &[&path[..gone], &path[gone + 1..]].concat());
            prop_assert!(!passes(&maze, &answer, rules(Expect::Path)), "{}", answer);
            visits.retain(|&cell| cell != path[gone]);
            let answer = written("Visited", &visits);
            let is_only_way = solver != Solver::Stack || maze.solve(Solver::Queue).path() == Some(path);
            prop_assert!(!is_only_way || !passes(&maze, &answer, rules(Expect::Visits)), "{}", answer);
        }
    }

    #[test]
    fn the_usual_rule_counts_as_our_queue_does(maze in linked_mazes()) {
        let ours = maze.solve(Solver::Queue).moves();
        prop_assert_eq!(LinkMoves::Optional.fewest_moves(&maze, false), ours);
    }
}
