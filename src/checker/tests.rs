//! The checker's replies, with this machine's own C compiler.

use std::fs;

use serde_json::{Value, json};

use super::answer;
use crate::Maze;

const MAZE: &str = "0 0 1 0\n1 0 0 0\n0 0 1 0\n0 1 0 9\n";

const SOLVER: &str = r#"#include <stdio.h>
int maze[50][50], seen[50][50], rows, cols, stack[2500][2], count;
int main(void) {
    FILE *file = fopen("maze.txt", "r");
    for (int symbol, col = 0; (symbol = fgetc(file)) != EOF;) {
        if (symbol == '\n') { rows++; cols = col; col = 0; }
        if (symbol >= '0') maze[rows][col++] = symbol - '0';
    }
    int down[] = {-1, 1, 0, 0}, right[] = {0, 0, 1, -1};
    stack[count][0] = 0; stack[count][1] = 0; count++;
    seen[0][0] = 1;
    while (count > 0) {
        count--;
        int row = stack[count][0], col = stack[count][1];
        if (maze[row][col] == 9) return printf("(%d,%d)\n", row, col) < 0;
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = col + right[way];
            if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
            if (maze[r][c] == 1 || seen[r][c]) continue;
            seen[r][c] = 1;
            stack[count][0] = r; stack[count][1] = c; count++;
        }
    }
    puts("Not solvable!");
}
"#;

fn reply(source: &str, maze: &str, job: Value, task: Value) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("solver.c"), source).unwrap();
    fs::write(folder.path().join("maze.txt"), maze).unwrap();
    let request = json!({ "folder": folder.path(), "job": job, "task": task });
    serde_json::from_str(&answer(&request.to_string(), |_, _| {})).unwrap()
}

#[test]
fn a_run_searches_the_maze_that_it_is_given() {
    let job = json!({ "kind": "run", "maze": "0 0 9\n0 1 1\n0 0 0\n" });
    let run = &reply(SOLVER, MAZE, job, json!({}))["run"];
    assert_eq!(run["output"], "(0,2)\n");
    assert_eq!(run["ending"], "finished");
}

#[test]
fn a_test_holds_a_program_to_its_task() {
    let verdict = |source: &str, task| {
        reply(source, MAZE, json!({ "kind": "test" }), task)["report"]["verdict"].clone()
    };
    assert_eq!(verdict(SOLVER, json!({ "expect": "end" })), "pass");
    let never_west = SOLVER.replace("way < 4", "way < 3");
    assert_eq!(verdict(&never_west, json!({ "expect": "end" })), "fail");
}

#[test]
fn a_compilers_error_has_its_file_and_line() {
    let source = SOLVER.replace("seen[0][0]", "sen[0][0]");
    let error = &reply(&source, MAZE, json!({ "kind": "run" }), json!({}))["errors"][0];
    assert_eq!(error["file"], "solver.c");
    assert_eq!(error["line"], 11);
}

#[test]
fn other_mazes_are_written_like_the_students_own() {
    let origins = [
        (json!({ "seed": 7 }), "4x4"),
        (json!({ "link": "#size=3x3&seed=1" }), "5x5"),
    ];
    for (from, size) in origins {
        let reply = reply("", MAZE, json!({ "kind": "maze", "from": from }), json!({}));
        let text = reply["text"].as_str().unwrap();
        assert!(text.chars().all(|it| "019 \n".contains(it)), "{text}");
        assert_eq!(text.parse::<Maze>().unwrap().size().to_string(), size);
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_a_reason() {
    let test = json!({ "kind": "test" });
    let hexagons = json!({ "kind": "maze", "from": { "link": "#grid=hex&seed=1" } });
    let cases = [
        (
            "",
            json!({ "kind": "maze", "from": { "seed": 1 } }),
            json!({}),
            "cannot be read",
        ),
        (MAZE, hexagons, json!({}), "square cells"),
        (
            MAZE,
            test.clone(),
            json!({ "expect": "magic" }),
            "settings cannot be read",
        ),
        (MAZE, test, json!({ "order": "NNNN" }), "order"),
    ];
    for (maze, job, task, words) in cases {
        let reply = reply(SOLVER, maze, job, task);
        assert!(reply["reason"].as_str().unwrap().contains(words), "{reply}");
    }
}
