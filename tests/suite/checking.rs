use super::*;

fn sandbox() -> Sandbox {
    Sandbox::new()
        .with("maze", "S..\n.#.\n..E")
        .with("good", "EESS")
        .with("=bad", "(0,0) (0,1) (1,1)")
        .with("junk", "oops")
}

#[test]
fn each_answer_is_a_row_even_if_it_is_unreadable() {
    let rows = sandbox()
        .run("check maze good =bad junk missing --json")
        .exits(1)
        .json();
    assert_eq!(
        rows.iter()
            .map(|row| row["valid"].as_bool().unwrap())
            .collect::<Vec<_>>(),
        [true, false, false, false]
    );
    assert_eq!(
        [
            &rows[0]["moves"],
            &rows[0]["shortest"],
            &rows[1]["first_error"]["index"]
        ],
        [4, 4, 2]
    );
    assert!(
        rows[1]["first_error"]["reason"]
            .as_str()
            .unwrap()
            .contains("through a wall")
    );
    assert_eq!(
        sandbox()
            .run("check maze good =bad junk")
            .exits(1)
            .says("1 of 3 pass")
            .out
            .lines()
            .count(),
        3
    );
    sandbox()
        .run("check maze missing")
        .exits(2)
        .says("Could not open file missing");
}

#[test]
fn a_visit_order_that_is_checked_as_a_path_gets_a_hint() {
    let sandbox = sandbox()
        .with("visits", "(0,0) (1,0) (0,1) (2,0) (0,2) (2,1) (1,2) (2,2)")
        .with("jump", "(0,0) (2,2)");
    assert!(
        sandbox
            .run("check maze visits")
            .exits(1)
            .out
            .contains("--visits")
    );
    assert!(
        !sandbox
            .run("check maze jump")
            .exits(1)
            .out
            .contains("--visits")
    );
}

#[test]
fn a_name_in_a_csv_is_never_a_formula() {
    assert!(
        sandbox()
            .run("check maze good =bad --csv")
            .out
            .lines()
            .nth(2)
            .unwrap()
            .starts_with("'=bad,fail,false,2,4,2,,\"at index 2")
    );
}

#[test]
fn our_own_output_passes_as_a_path_and_as_visits() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate --size 7x7 --seed 5 --loops 80 -o m.maze")
        .exits(0);
    let text = sandbox.run("solve m.maze").out;
    let json = sandbox
        .run("solve m.maze --solver stack --order WENS --mark pop --json --trace")
        .out;
    let sandbox = sandbox.with("text", text).with("json", json);
    sandbox.run("check m.maze text json").exits(0);
    let matches = sandbox
        .run("check m.maze json --visits --json")
        .exits(0)
        .json()
        .remove(0)["matches"]
        .take();
    assert!(
        matches
            .as_array()
            .unwrap()
            .contains(&serde_json::json!({"solver": "stack", "order": "WENS", "mark": "pop", "duplicates": "skip"}))
    );
    assert!(
        sandbox
            .run("check m.maze json --visits --solver queue")
            .exits(1)
            .out
            .contains("wrong end")
    );
}

#[test]
fn wildcards_that_the_shell_left_alone_are_expanded() {
    let sandbox = Sandbox::new()
        .with("maze", "S.E")
        .with("a.txt", "EE")
        .with("b.txt", "E");
    sandbox.run("check maze *.txt").exits(1).says("1 of 2 pass");
    sandbox
        .run("check maze *.out")
        .exits(2)
        .says("Could not open file *.out");
}
