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

/// The path, with each cell's numbers in place of `ROW` and `COL`.
fn written(form: &str, between: &str) -> String {
    let cell = |(row, col): (i64, i64)| {
        let with_row = form.replace("ROW", &row.to_string());
        with_row.replace("COL", &col.to_string())
    };
    PATH.map(cell).join(between)
}

#[test]
fn a_path_is_found_in_any_punctuation_and_chatter() {
    let plain = written("(ROW,COL)", " -> ");
    let steps = PATH.map(|(row, col)| format!("Step {}: move to ({row}, {col})", row + col));
    let moves = |before: &str, between: &str| -> String {
        let line = |two: &[(i64, i64)]| format!("{before}{:?}{between}{:?}\n", two[0], two[1]);
        PATH.windows(2).map(line).collect()
    };
    let column = written("(ROW,COL)", "\n");
    let bare = written("ROW COL", "\n");
    for answer in [
        &plain,
        &bare,
        &written("ROW,COL", " "),
        &format!("[{}]", written("[ROW, COL]", ", ")),
        &format!("{{{}}}", written("rROWcCOL", ", ")),
        &written("Cell(row=ROW, col=COL)", "\n"),
        &steps.join("\nstill going\n"),
        &format!(
            "Loaded a 5 4 maze\nStart: (0,0)\nEnd: (4,3)\nPath: {plain}\n7 moves, 12 cells visited"
        ),
        &format!(
            "Visited: (0,0) (1,0) (2,0) (3,0) (3,1) (0,1) (0,2) (1,2) (2,2) (2,3)\nPath:\n{column}"
        ),
        &format!("Start: (0,0)\n{column}\nDone in 3 ms"),
        &format!("Solved in 7 steps\n{bare}"),
        &format!("\x1b[32m{plain}\x1b[0m"),
        &format!("Path from (0,0) to (4,3): {plain}"),
        &format!("Shortest path from (0, 0) to (4, 3) is:\n{plain}"),
        &format!(
            "BFS path finder\n(0,0) (1,0) (0,1) (2,0) (0,2) (3,0) (1,2) (3,1) (2,2)\nPath: {plain}"
        ),
        &format!("Searching for a path...\nat (0,0)\nat (1,0)\nat (0,1)\nPath:\n{plain}"),
        &format!("5 4\n{bare}"),
        &moves("", " -> "),
        &moves("Move from ", " to "),
        &written("col=COL row=ROW", "\n"),
        &written("maze[ROW][COL]", " "),
        &written("(np.int64(ROW), np.int64(COL))", ", "),
        "EESSSSE",
        "EESSSSE 7",
        "R2 D4 R",
        "2E4S1E",
        "East x2, South x4, East",
        "Move right 2 steps\nMove down 4 steps\nMove right 1 step",
        "1. Go 2 cells east\n2. Go 4 cells south\n3. Go east",
        "1 East\n2 East\n3 South\n4 South\n5 South\n6 South\n7 East",
        "S**#\nx#*#\nx#*.\nxx*#\n##*E",
        "All right, here is the way:\nR R D D D D R",
        "Path: East, east, SOUTH, South, South, South, East",
        "Go east\nGo east\nGo south\nGo south\nGo south\nGo south\nGo east",
        "Solved!\n* * * 1\n0 1 * 1\n0 1 * 0\n0 0 * 1\n1 1 * *",
        "S..#\n #.#\n #.\n  .#\n##.E",
    ] {
        let verdict = path_verdict(answer);
        assert_eq!(
            verdict.summary(),
            "a shortest path, 7 moves",
            "in\n{answer}"
        );
        assert!(verdict.lead().notes.is_empty(), "in\n{answer}");
    }
}

#[test]
fn a_path_in_another_notation_passes_and_is_told_so() {
    let mut backwards = PATH.map(|(row, col)| format!("({row},{col})"));
    backwards.reverse();
    let from_one = PATH.map(|(row, col)| format!("({},{})", row + 1, col + 1));
    for (answer, note) in [
        (backwards.join(" "), "backwards"),
        (written("(COL,ROW)", " "), "swapped"),
        (from_one.join(" "), "from 1"),
    ] {
        let verdict = path_verdict(&answer);
        assert!(verdict.is_valid(), "{verdict:?}");
        assert_eq!(verdict.lead().notes.len(), 1, "{verdict:?}");
        assert_says(&verdict.lead().notes[0], note);
    }
}

#[test]
fn a_bad_path_names_its_first_bad_move() {
    use Mistake::{Jump, OffGrid, PathExists, StopsEarly, ThroughWall, WrongStart};
    for (answer, index, mistake) in [
        ("(0,0) (0,1) (1,1) (2,1)", 2, ThroughWall),
        ("(0,0) (0,1) (0,2) (2,2) (3,2)", 3, Jump),
        ("(0,0) (1,0) (1,-1)", 2, OffGrid),
        ("(0,0) (0,1) (0,2)", 2, StopsEarly),
        ("(0,1) (0,2) (1,2)", 0, WrongStart),
        ("(4,3) (4,2) (3,2) (1,2) (0,2) (0,1) (0,0)", 2, Jump),
        ("EEESS", 3, ThroughWall),
        ("* * * 1\n0 1 * 1\n0 1 0 0\n0 0 * 1\n1 1 * 9", 4, Jump),
        ("S***\n.#.#\n.#..\n...#\n##.E", 3, ThroughWall),
        ("S**#\nx#x#\nx#x.\nxxx#\n##xE", 2, StopsEarly),
        ("R2 D99999999999", 7, OffGrid),
        ("Not solvable!", 0, PathExists),
        ("Could not find a path", 0, PathExists),
        ("No path from (0,0) to (4,3)", 0, PathExists),
        ("Path: None", 0, PathExists),
        ("Path: []\nDone", 0, PathExists),
    ] {
        let error = lead(&maze(MAZE), answer, expecting(Expect::Path)).first_error;
        let found = error.map(|error| (error.index, error.mistake));
        assert_eq!(found, Some((index, mistake)), "in\n{answer}");
    }
}

#[test]
fn a_bad_path_keeps_the_cells_up_to_its_bad_move() {
    let misstep = |answer, most| path_verdict(answer).lead().misstep(&maze(MAZE), most);
    let jump = "(0,0) (0,1) (0,2) (2,2) (3,2)";
    let landing = Some(Cell::new(2, 2));
    for (answer, most, before, to) in [
        (jump, 9, cells(&[(0, 0), (0, 1), (0, 2)]), landing),
        (jump, 1, cells(&[(0, 2)]), landing),
        ("(0,0) (1,0) (1,-1)", 9, cells(&[(0, 0), (1, 0)]), None),
    ] {
        let found = misstep(answer, most).unwrap();
        assert_eq!((found.before, found.to), (before, to));
    }
    assert!(misstep("EESSSSE", 9).is_none());
}

#[test]
fn visiting_the_goal_and_then_denying_a_path_fails() {
    let error = |text, answer| {
        let error = lead(&maze(text), answer, expecting(Expect::Visits)).first_error?;
        Some((error.index, error.mistake, error.cause))
    };
    let denial = "(0,0)\n(0,1)\n(0,2)\nNot solvable!\n";
    let passes_goal = (2, Mistake::PathExists, Some(Cause::PassesGoal));
    assert_eq!(error("S.E", denial), Some(passes_goal));
    assert_eq!(error("S.E.", denial), Some((2, Mistake::PathExists, None)));
    assert_eq!(error("S..#E", denial), None);
    assert_eq!(error("S.E", "(0,0)\nno way north\n(0,1)\n(0,2)\n"), None);
}

#[test]
fn a_longer_path_passes_and_so_does_a_true_not_solvable() {
    let rules = Rules::default();
    let listed = path_verdict("EESSEWSSE").summary();
    assert_eq!(listed, "a valid path of 9 moves; the shortest has 7");
    let drawn = verdict(&maze("S..\n...\nE.."), "S**\n..*\nE**", rules).summary();
    assert_eq!(drawn, "a valid path of 6 moves; the shortest has 2");
    assert!(verdict(&maze("S#E"), "Visiting (0,0)\nNot solvable!", rules).is_valid());
    assert!(judged(&maze(MAZE), "Segmentation fault", rules).is_err());
}

#[test]
fn a_path_may_be_drawn_on_thin_walls() {
    let thin = maze("+--+--+\n|     |\n+--+  +\n|     |\n+--+--+");
    for answer in [
        "+--+--+\n|*  * |\n+--+  +\n|   * |\n+--+--+",
        "*****\n*PPP*\n***P*\n*  P*\n*****",
    ] {
        let summary = verdict(&thin, answer, Rules::default()).summary();
        assert_eq!(summary, "a shortest path, 2 moves");
    }
}
