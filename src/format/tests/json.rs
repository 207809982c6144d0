use serde_json::{Value, json};

use super::*;

const PLAIN: &str = "#S.\n#.#\n..G";

fn layouts(value: &Value) -> [String; 2] {
    [value.to_string(), format!("{value:#}")]
}

fn samples() -> Vec<Value> {
    let grid = json!([[1, 0, 0], [1, 0, 1], [0, 0, 0]]);
    let cell = |row: usize, col: usize| {
        let kinds = [
            ["wall", "start", "path"],
            ["wall", "path", "wall"],
            ["path", "path", "end"],
        ];
        json!({"x": col, "y": row, "type": kinds[row][col]})
    };
    let cells: Vec<Value> = (0..9).map(|nth| cell(nth / 3, nth % 3)).collect();
    let walls = json!([{"x": 0, "y": 0}, {"x": 0, "y": 1}, {"x": 2, "y": 1}]);
    vec![
        json!([[1, 2, 0], [1, 0, 1], [0, 0, 3]]),
        json!(["#S.", "#.#", "..G"]),
        json!({"map": "#S.\n#.#\n..G"}),
        json!({"maze": grid, "start": {"row": 0.0, "col": 1.0}, "end": ["2", "2"]}),
        json!({"maze": grid, "startRow": 0, "startCol": 1, "goal_x": 2, "goal_y": 2}),
        json!({"level": {"tiles": grid, "player": {"position": {"x": 1, "y": 0}}, "exits": [[2, 2]]}}),
        json!({"width": 3, "height": 3, "data": [1, 2, 0, 1, 0, 1, 0, 0, 3]}),
        json!({"grid": [["wall", "start", "path"], ["wall", "path", "wall"], ["path", "path", "goal"]]}),
        json!({"maze": [{"row": [1, 2, 0]}, {"row": [1, 0, 1]}, {"row": [0, 0, 3]}]}),
        json!({"cells": cells}),
        json!({"size": 3, "obstacles": walls, "start": {"x": 1, "y": 0}, "goal": {"x": 2, "y": 2}}),
        json!({"keys": [[1, 1], [2, 0]], "maze": ["#S.", "#.#", "..G"], "solution": ["#S.", "#*#", ".*G"]}),
    ]
}

#[test]
fn json_opens_whatever_its_keys_and_layout() {
    for text in samples().iter().flat_map(layouts) {
        let reading = reading(&text);
        assert_eq!(
            (reading.maze, reading.doubts),
            (maze(PLAIN), vec![]),
            "in\n{text}"
        );
    }
    let list =
        r#"{"size": 3, "start": [0, 1], "goal": [2, 2], "walls": [[0, 0], [1, 0], [1, 2]],}"#;
    let list = list.replace("[0, 1], ", "{\"x\": 1, \"y\": 0}, // the door\n");
    assert_eq!(maze(&format!("```json\n{list}\n```")), maze(PLAIN));
    let escaped = r#"["\u2588S.", "\u2588.\u2588", "..G"]"#;
    assert_eq!(maze(escaped), maze(PLAIN));
}

#[test]
fn another_maze_is_written_as_json_that_reads_back() {
    let other = maze("..#G\n.##.\n....\n#S.#");
    for text in samples().iter().flat_map(layouts) {
        let mut bytes = Vec::new();
        reading(&text).dialect.write(&other, &mut bytes).unwrap();
        let written = String::from_utf8(bytes).unwrap();
        assert!(serde_json::from_str::<Value>(&written).is_ok(), "{written}");
        assert_eq!(maze(&written), other, "in\n{written}");
    }
}

#[test]
fn the_first_of_several_mazes_is_read_with_its_own_ends_and_a_doubt() {
    let level = |col| json!({"grid": [[0, 0, 0], [1, 1, 0], [0, 0, 0]], "start": [col, col], "goal": [2, 2]});
    let reading = reading(json!([level(0), level(1)]).to_string());
    assert_eq!(reading.to_string(), "digits, 3x3, start (0,0), goal (2,2)");
    assert_eq!(reading.doubts[0].about, DoubtTopic::Leftover);
}
