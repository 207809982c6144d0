use super::*;
use crate::Cell;

const MAZE: &str = "0 0 0 1\n0 1 0 1\n0 1 0 0\n0 0 0 1\n1 1 0 9";
const PATH: [(i64, i64); 8] = [
    (0, 0),
    (0, 1),
    (0, 2),
    (1, 2),
    (2, 2),
    (3, 2),
    (4, 2),
    (4, 3),
];

fn path_verdict(answer: &str) -> Verdict {
    verdict(&maze(MAZE), answer, Rules::default())
}

fn written(one: impl Fn(i64, i64) -> String, between: &str) -> String {
    PATH.map(|(row, col)| one(row, col)).join(between)
}

#[test]
fn a_path_is_found_in_any_punctuation_and_chatter() {
    let plain = written(|row, col| format!("({row},{col})"), " -> ");
    for answer in [
        plain.clone(),
        written(|row, col| format!("{row} {col}"), "\n"),
        written(|row, col| format!("{row},{col}"), " "),
        format!("[{}]", written(|row, col| format!("[{row}, {col}]"), ", ")),
        format!("{{{}}}", written(|row, col| format!("r{row}c{col}"), ", ")),
        written(|row, col| format!("Cell(row={row}, col={col})"), "\n"),
        written(
            |row, col| format!("Step {}: move to ({row}, {col})", row + col),
            "\nstill going\n",
        ),
        format!(
            "Loaded a 5 4 maze\nStart: (0,0)\nEnd: (4,3)\nPath: {plain}\n7 moves, 12 cells visited"
        ),
        format!(
            "Visited: (0,0) (1,0) (2,0) (3,0) (3,1) (0,1) (0,2) (1,2) (2,2) (2,3)\nPath:\n{}",
            plain.replace(" -> ", "\n")
        ),
        format!(
            "Start: (0,0)\n{}\nDone in 3 ms",
            written(|row, col| format!("({row},{col})"), "\n")
        ),
        format!(
            "Solved in 7 steps\n{}",
            written(|row, col| format!("{row} {col}"), "\n")
        ),
        format!("\x1b[32m{plain}\x1b[0m"),
        format!("Path from (0,0) to (4,3): {plain}"),
        format!("Shortest path from (0, 0) to (4, 3) is:\n{plain}"),
        format!(
            "BFS path finder\n(0,0) (1,0) (0,1) (2,0) (0,2) (3,0) (1,2) (3,1) (2,2)\nPath: {plain}"
        ),
        format!("Searching for a path...\nat (0,0)\nat (1,0)\nat (0,1)\nPath:\n{plain}"),
        format!("5 4\n{}", written(|row, col| format!("{row} {col}"), "\n")),
        PATH.windows(2)
            .map(|two| format!("{:?} -> {:?}\n", two[0], two[1]))
            .collect(),
        PATH.windows(2)
            .map(|two| format!("Move from {:?} to {:?}\n", two[0], two[1]))
            .collect(),
        written(|row, col| format!("col={col} row={row}"), "\n"),
        written(|row, col| format!("maze[{row}][{col}]"), " "),
        written(
            |row, col| format!("(np.int64({row}), np.int64({col}))"),
            ", ",
        ),
        "EESSSSE".to_owned(),
        "EESSSSE 7".to_owned(),
        "R2 D4 R".to_owned(),
        "2E4S1E".to_owned(),
        "East x2, South x4, East".to_owned(),
        "Move right 2 steps\nMove down 4 steps\nMove right 1 step".to_owned(),
        "1. Go 2 cells east\n2. Go 4 cells south\n3. Go east".to_owned(),
        "1 East\n2 East\n3 South\n4 South\n5 South\n6 South\n7 East".to_owned(),
        "S**#\nx#*#\nx#*.\nxx*#\n##*E".to_owned(),
        "All right, here is the way:\nR R D D D D R".to_owned(),
        "Path: East, east, SOUTH, South, South, South, East".to_owned(),
        "Go east\nGo east\nGo south\nGo south\nGo south\nGo south\nGo east".to_owned(),
        "Solved!\n* * * 1\n0 1 * 1\n0 1 * 0\n0 0 * 1\n1 1 * *".to_owned(),
        "S..#\n #.#\n #.\n  .#\n##.E".to_owned(),
    ] {
        let verdict = path_verdict(&answer);
        assert_eq!(
            (verdict.summary().as_str(), &verdict.lead().notes[..]),
            ("a shortest path, 7 moves", &[][..]),
            "in\n{answer}"
        );
    }
}

#[test]
fn a_path_in_another_notation_passes_and_is_told_so() {
    let backwards: Vec<String> = PATH
        .iter()
        .rev()
        .map(|(row, col)| format!("({row},{col})"))
        .collect();
    for (answer, note) in [
        (backwards.join(" "), "backwards"),
        (written(|row, col| format!("({col},{row})"), " "), "swapped"),
        (
            written(|row, col| format!("({},{})", row + 1, col + 1), " "),
            "from 1",
        ),
    ] {
        let verdict = path_verdict(&answer);
        assert!(
            verdict.is_valid() && matches!(&*verdict.lead().notes, [only] if only.contains(note)),
            "{verdict:?}"
        );
    }
}

#[test]
fn a_bad_path_names_its_first_bad_move() {
    for (answer, index, mistake) in [
        ("(0,0) (0,1) (1,1) (2,1)", 2, Mistake::ThroughWall),
        ("(0,0) (0,1) (0,2) (2,2) (3,2)", 3, Mistake::Jump),
        ("(0,0) (1,0) (1,-1)", 2, Mistake::OffGrid),
        ("(0,0) (0,1) (0,2)", 2, Mistake::StopsEarly),
        ("(0,1) (0,2) (1,2)", 0, Mistake::WrongStart),
        (
            "(4,3) (4,2) (3,2) (1,2) (0,2) (0,1) (0,0)",
            2,
            Mistake::Jump,
        ),
        ("EEESS", 3, Mistake::ThroughWall),
        (
            "* * * 1\n0 1 * 1\n0 1 0 0\n0 0 * 1\n1 1 * 9",
            4,
            Mistake::Jump,
        ),
        ("S***\n.#.#\n.#..\n...#\n##.E", 3, Mistake::ThroughWall),
        ("S**#\nx#x#\nx#x.\nxxx#\n##xE", 2, Mistake::StopsEarly),
        ("R2 D99999999999", 7, Mistake::OffGrid),
        ("Not solvable!", 0, Mistake::PathExists),
        ("Could not find a path", 0, Mistake::PathExists),
        ("No path from (0,0) to (4,3)", 0, Mistake::PathExists),
        ("Path: None", 0, Mistake::PathExists),
        ("Path: []\nDone", 0, Mistake::PathExists),
    ] {
        assert_eq!(
            verdict(&maze(MAZE), answer, expecting(Expect::Path))
                .lead()
                .first_error
                .as_ref()
                .map(|error| (error.index, error.mistake)),
            Some((index, mistake)),
            "in\n{answer}"
        );
    }
}

#[test]
fn a_bad_path_keeps_the_cells_up_to_its_bad_move() {
    let misstep = |answer, most| {
        path_verdict(answer)
            .lead()
            .misstep(&maze(MAZE), most)
            .map(|it| (it.before, it.to))
    };
    let jump = "(0,0) (0,1) (0,2) (2,2) (3,2)";
    assert_eq!(
        misstep(jump, 9),
        Some((cells(&[(0, 0), (0, 1), (0, 2)]), Some(Cell::new(2, 2))))
    );
    assert_eq!(
        misstep(jump, 1),
        Some((cells(&[(0, 2)]), Some(Cell::new(2, 2))))
    );
    assert_eq!(
        misstep("(0,0) (1,0) (1,-1)", 9),
        Some((cells(&[(0, 0), (1, 0)]), None))
    );
    assert_eq!(misstep("EESSSSE", 9), None);
}

#[test]
fn visiting_the_goal_and_then_denying_a_path_fails() {
    let error = |text, answer| {
        verdict(&maze(text), answer, expecting(Expect::Visits))
            .lead()
            .first_error
            .as_ref()
            .map(|it| (it.index, it.mistake, it.cause))
    };
    let denial = "(0,0)\n(0,1)\n(0,2)\nNot solvable!\n";
    assert_eq!(
        error("S.E", denial),
        Some((2, Mistake::PathExists, Some(Cause::PassesGoal)))
    );
    assert_eq!(error("S.E.", denial), Some((2, Mistake::PathExists, None)));
    assert_eq!(error("S..#E", denial), None);
    assert_eq!(error("S.E", "(0,0)\nno way north\n(0,1)\n(0,2)\n"), None);
}

#[test]
fn a_longer_path_passes_and_so_does_a_true_not_solvable() {
    assert_eq!(
        path_verdict("EESSEWSSE").summary(),
        "a valid path of 9 moves; the shortest has 7"
    );
    assert_eq!(
        verdict(&maze("S..\n...\nE.."), "S**\n..*\nE**", Rules::default()).summary(),
        "a valid path of 6 moves; the shortest has 2"
    );
    assert!(
        verdict(
            &maze("S#E"),
            "Visiting (0,0)\nNot solvable!",
            Rules::default()
        )
        .is_valid()
    );
    assert!(
        check(
            &maze(MAZE),
            &MazeContext::default(),
            b"Segmentation fault",
            Rules::default()
        )
        .is_err()
    );
}

#[test]
fn a_path_may_be_drawn_on_thin_walls() {
    let thin = maze("+--+--+\n|     |\n+--+  +\n|     |\n+--+--+");
    for answer in [
        "+--+--+\n|*  * |\n+--+  +\n|   * |\n+--+--+",
        "*****\n*PPP*\n***P*\n*  P*\n*****",
    ] {
        assert_eq!(
            verdict(&thin, answer, Rules::default()).summary(),
            "a shortest path, 2 moves"
        );
    }
}
