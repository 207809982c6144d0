use std::process::Stdio;

use super::*;

const STACK_SOLUTION: &str = "Stack Solution
*******
PPPPPP*
* * *P*
* * *P*
* ***P*
*   *P*
* ***PP
*******
End: (6,6)
Path: [(1,0),(1,1),(1,2),(1,3),(1,4),(1,5),(2,5),(3,5),(4,5),(5,5),(6,5),(6,6)]
11 moves, 12 cells visited

Queue Solution
";

#[test]
fn the_course_wall_list_prints_the_handouts_picture() {
    let sandbox = Sandbox::new().with_fixture("walls-8x6.txt");
    let run = sandbox
        .run("solve walls-8x6.txt -o answer.txt")
        .exits(0)
        .says("walls, 8x7, start (1,0), goal (6,6)")
        .says("grew the maze");
    assert!(
        run.out.starts_with(STACK_SOLUTION) && run.out.ends_with("11 moves, 21 cells visited\n"),
        "{}",
        run.out
    );
    assert_eq!(sandbox.read("answer.txt"), run.out);
    let json = sandbox.run("solve walls-8x6.txt --json").out;
    assert!(json.starts_with(r#"{"solver":"stack","rows":8,"cols":7,"start":[1,0],"goal":[6,6],"solved":true,"moves":11,"cost":11,"visited":12,"peak":3,"path":[[1,0],"#));
}

#[test]
fn the_course_grid_reads_the_same_however_it_was_typed() {
    for name in [
        "grid-6x6.txt",
        "c-array.txt",
        "double-spaced.txt",
        "notepad-unicode.txt",
        "pasted-from-handout.txt",
        "spreadsheet.csv",
    ] {
        let out = Sandbox::new()
            .with_fixture(name)
            .run(&format!("solve {name} --solver queue"))
            .exits(0)
            .out;
        assert!(out.ends_with("18 moves, 20 cells visited\n\n* * * * * 0\n1 1 1 1 * 1\n1 * * * * 1\n1 * 1 1 1 1\n1 * 1 * * *\n1 * * * 1 *\n"), "{name}: {out}");
    }
    for (name, visited) in [("two-columns.txt", 4), ("open-room.txt", 1600)] {
        assert_eq!(
            Sandbox::new()
                .with_fixture(name)
                .run(&format!("solve {name} --json"))
                .json()[1]["visited"],
            visited
        );
    }
}

#[test]
fn no_path_is_exit_1_with_nulls() {
    let sandbox = Sandbox::new().with_fixture("walled-in.txt");
    assert!(
        sandbox
            .run("solve walled-in.txt")
            .exits(1)
            .out
            .contains("Not solvable!")
    );
    let line = sandbox
        .run("solve walled-in.txt --solver stack --json --trace")
        .exits(1)
        .json()
        .remove(0);
    assert!(
        ["goal", "moves", "cost", "path"]
            .iter()
            .all(|key| line[key].is_null() && line.get(key).is_some())
    );
    assert_eq!(line["visits"].to_string(), "[[0,0],[0,1],[1,1],[1,0]]");
}

#[test]
fn giving_up_is_not_the_same_as_not_solvable() {
    let sandbox = Sandbox::new().with("island.txt", include_str!("../../assets/mazes/island.txt"));
    assert_eq!(
        sandbox
            .run("solve island.txt --solver wall-follower --json")
            .exits(1)
            .json()[0]["gave_up"],
        true
    );
    let out = sandbox.run("solve island.txt --solver wall-follower").out;
    assert!(out.contains("Gave up") && !out.contains("Not solvable"));
    sandbox
        .run("solve island.txt --solver wall-follower --diagonal")
        .exits(2)
        .says("cannot move diagonally");
}

#[test]
fn steps_prints_every_frame_with_no_escape_codes() {
    let out = Run::of(
        Sandbox::new().command("solve - --solver stack --steps"),
        "S..E",
    )
    .exits(0)
    .out;
    assert_eq!(
        out.lines()
            .filter(|line| line.starts_with('P') && line.len() == 4)
            .collect::<Vec<_>>(),
        ["P   ", "PP  ", "PPP ", "PPPP", "PPPP"]
    );
    assert!(!out.contains('\x1b'));
    assert_eq!(
        Sandbox::new()
            .run("generate --size 2x3 --seed 1 --steps")
            .out
            .matches("Generating, step")
            .count(),
        11
    );
}

#[test]
fn a_generated_picture_reads_back_doubled() {
    let sandbox = Sandbox::new();
    let picture = sandbox.run("generate --size 5x8 --seed 3").exits(0).out;
    assert!(
        picture.lines().count() == 11
            && picture
                .lines()
                .all(|line| line.len() == 17 && line.starts_with('*') && line.ends_with('*'))
    );
    let moves = |run: Run| run.json()[0]["moves"].as_u64().unwrap();
    assert_eq!(
        moves(Run::of(sandbox.command("solve - --json"), &picture)),
        2 * moves(sandbox.run("solve --size 5x8 --seed 3 --json"))
    );
}

#[test]
fn wrong_usage_and_bad_input_are_exit_2() {
    let sandbox = Sandbox::new().with("empty", "").with("maze", "S.E");
    for (words, complaint) in [
        ("missing.txt", "Could not open file missing.txt"),
        ("solve missing.txt", "Could not open file missing.txt"),
        ("solve .", "it is a folder"),
        ("info empty", "the file is empty"),
        ("solve", "Name a maze file"),
        ("solve maze --size 3x3", "not both"),
        ("solve maze --order NNEW", "once each"),
        ("solve maze --start 0,9", "outside"),
        ("solve --size 16385x16384", "16384x16384"),
        ("--size 4097x4096", "4096x4096"),
        ("generate --loops 101", "0..=100"),
    ] {
        assert_eq!(
            sandbox.run(words).exits(2).says(complaint).out,
            "",
            "{words}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_game_says_so_and_solves() {
    let run = Sandbox::new()
        .with_fixture("walls-8x6.txt")
        .run("walls-8x6.txt")
        .exits(0)
        .says("No window can open");
    assert!(run.out.starts_with(STACK_SOLUTION) && !run.err.contains("panicked"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("generate --size 600x600 --seed 1")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_command_has_examples_and_completions() {
    let sandbox = Sandbox::new();
    let completions = sandbox.run("completions bash").exits(0).out;
    for command in [
        "",
        "generate",
        "solve",
        "convert",
        "info",
        "record",
        "check",
        "scenarios",
        "frame-times",
        "completions",
    ] {
        assert!(
            sandbox
                .run(&format!("{command} --help"))
                .exits(0)
                .out
                .contains("Examples:")
                && completions.contains(command),
            "{command}"
        );
    }
}

#[test]
fn every_shell_gets_its_completions() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let run = Sandbox::new().run(&format!("completions {shell}")).exits(0);
        assert!(run.out.contains("levels"), "{shell}");
    }
}

#[test]
fn jps_draws_its_whole_path_and_refuses_what_it_cannot_search() {
    let sandbox = Sandbox::new().with("room.txt", "S...\n##.#\n...E\n");
    let path = |solver| {
        let run = sandbox.run(&format!("solve room.txt --path-only --solver {solver}"));
        run.exits(0).out.matches('P').count()
    };
    // One is in its heading.
    assert_eq!(path("jps"), path("queue") + 1);
    for (options, cause) in [("--mud 30", "without mud"), ("--grid hex", "square cells")] {
        let run = sandbox.run(&format!("solve --size 5x5 --seed 1 --solver jps {options}"));
        run.exits(2).says(cause);
    }
}
