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
fn the_kind_of_answer_is_recognised_and_named() {
    let sandbox = sandbox().with(
        "visits",
        "Go!\n(0,0) (1,0) (0,1) (2,0) (0,2) (2,1) (1,2) (2,2)",
    );
    let recognised = sandbox.run("check maze visits").exits(0).out;
    assert!(
        recognised.contains("line 2 read as an order of visits"),
        "{recognised}"
    );
    let as_path = sandbox.run("check maze visits --expect path").exits(1).out;
    assert!(as_path.contains("--visits"), "{as_path}");
}

#[test]
fn no_strangers_answer_gets_a_wrong_verdict() {
    for case in strangers::cases("answers.tsv") {
        let file = |part| strangers::folder().join(format!("answers/{}.{part}.txt", case["name"]));
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("check --json");
        command
            .args(["maze", "answer"].map(file))
            .args(case["flags"].split_whitespace());
        let report = Run::of(command, "").json().remove(0);
        let verdict = report["verdict"].as_str().unwrap();
        assert!(
            case["verdicts"].split(' ').any(|it| it == verdict),
            "{report}"
        );
        assert_eq!(report["valid"], verdict == "pass");
        assert!(report["doubts"].is_array());
    }
}

#[test]
fn what_solve_prints_passes_in_every_form() {
    let sandbox = Sandbox::new()
        .with_fixture("grid-6x6.txt")
        .with_fixture("walls-8x6.txt")
        .with_fixture("walled-in.txt");
    sandbox
        .run("generate --size 5x6 --seed 5 --loops 80 -o thin.maze")
        .exits(0);
    let solvers = [
        "backtrack",
        "astar",
        "dijkstra",
        "greedy",
        "bidirectional",
        "wall-follower",
        "tremaux",
        "dead-end-fill",
    ];
    let others = solvers.map(|solver| format!("--solver {solver}"));
    let forms = [
        "",
        "--steps",
        "--json",
        "--json --trace",
        "--steps --mark pop --order WENS",
    ];
    for maze in [
        "grid-6x6.txt",
        "walls-8x6.txt",
        "walled-in.txt",
        "thin.maze",
    ] {
        for form in forms.into_iter().chain(others.iter().map(String::as_str)) {
            let printed = sandbox.run(&format!("solve {maze} {form}")).out;
            let checked = Run::of(sandbox.command(&format!("check {maze} -")), &printed);
            assert_eq!(
                checked.status, 0,
                "{maze} {form}: {}{}",
                checked.out, checked.err
            );
        }
    }
}

#[test]
fn a_carved_maze_is_checked_alone() {
    let sandbox = sandbox();
    sandbox
        .run("generate --size 4x5 --seed 1 -o perfect.txt")
        .exits(0);
    sandbox.run("check perfect.txt --expect maze").exits(0);
    let looped = sandbox
        .run("check maze --expect maze --json")
        .exits(1)
        .json();
    assert_eq!(looped[0]["first_error"]["kind"], "loop");
    sandbox
        .run("check maze good --expect maze")
        .exits(2)
        .says("alone");
    sandbox
        .run("check maze --expect path")
        .exits(2)
        .says("with the answer");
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
