//! A class's folder as it really comes: who gets a row, which file is run, and who gets a score.

mod downloads;
mod without_tables;

use std::{
    io::{BufRead, BufReader, Read},
    process::Stdio,
};

use super::{
    programs::{B, STUDENT, sandbox},
    *,
};

const PROGRAMS: &str = r#"
[[program]]
files = "*.c"
build = "cc -o solver *.c"
run = "./solver end {}"

[[program]]
files = "*.sh"
run = "sh *.sh {}"

[[program]]
files = "*.zig"
build = "no-such-compiler *.zig"
run = "./solver {}"

[[program]]
files = "*.ml"
build = "sh -c 'no-such-compiler *.ml'"
run = "./solver {}"
"#;

const IN_C: &str = include_str!("../programs/student.c");

fn right() -> String {
    format!("'{}' end \"$1\"", STUDENT.display())
}

fn course() -> Sandbox {
    let assignment = format!("version = 1\nsample = '{B}'\nmazes = 4\n{PROGRAMS}");
    sandbox().with("a.toml", assignment)
}

/// Each row as "name verdict score".
fn rows(run: &Run) -> Vec<String> {
    let row = |it: &Value| format!("{} {} {}", it["program"], it["verdict"], it["score"]);
    run.json()
        .iter()
        .map(|it| row(it).replace('"', ""))
        .collect()
}

#[test]
fn the_program_is_found_however_it_was_handed_in() {
    let sandbox = course()
        .with("class/_smith/solve.sh", right())
        .with("class/capitals/MAIN.SH", right())
        .with("class/helpers/a_grid.sh", "exit 3")
        .with(
            "class/helpers/solve.sh",
            format!("# import a_grid\n{}", right()),
        )
        .with("class/helpers/test_solve.sh", "# import solve")
        .with("class/mac/._main.c", "\0\x05\x16\x07")
        .with("class/mac/main.c", IN_C)
        .with("class/nested/docs/example.sh", "exit 3")
        .with("class/nested/src/main.sh", right())
        .with("class/two/a.sh", right())
        .with("class/two/b.sh", "exit 3")
        .with("class/__MACOSX/mac/._main.c", "")
        .with("class/jones.txt", "")
        .with("class/unzip_all.sh", "exit 3");
    let run = sandbox.run("test a.toml class --json");
    let passes = ["_smith", "capitals", "helpers", "mac", "nested"];
    let mut expected = passes
        .map(|name| format!("class/{name} pass 100.0"))
        .to_vec();
    expected.push("class/two unclear null".to_owned());
    assert_eq!(rows(&run), expected, "{}", run.out);
    run.says("left out class/unzip_all.sh")
        .says("left out class/jones.txt");

    let alone = sandbox.run("test a.toml class/nested --report gradescope");
    assert_eq!(alone.exits(0).json()[0]["score"], 100.0);
}

#[test]
fn a_project_with_folders_of_its_own_is_one_submission() {
    let sandbox = course()
        .with(
            "ada/main.sh",
            format!("# import grids, stacks\n{}", right()),
        )
        .with("ada/grids/grid.sh", "")
        .with("ada/stacks/stack.sh", "")
        .with("ada/tests/all.sh", "")
        .with("bo/src/main.sh", right())
        .with("bo/docs/notes.txt", "");
    for name in ["ada", "bo"] {
        let run = sandbox.run(&format!("test a.toml {name} --json"));
        assert_eq!(rows(&run), [format!("{name} pass 100.0")]);
    }
}

#[test]
fn only_a_fault_of_the_student_is_a_number() {
    let sandbox = course()
        .with("class/broken/main.c", "oops")
        .with("class/cobol/main.cob", "")
        .with("class/mute/main.sh", "true")
        .with("class/ocaml/main.ml", "")
        .with("class/zig/main.zig", "");
    let unclear = ["cobol", "mute", "ocaml", "zig"];
    let mut expected = vec!["class/broken fail 0.0".to_owned()];
    expected.extend(unclear.map(|name| format!("class/{name} unclear null")));
    assert_eq!(rows(&sandbox.run("test a.toml class --json")), expected);
    let csv = sandbox.run("test a.toml class --report csv").out;
    let scores = csv.lines().map(|line| line.split(',').nth(4).unwrap());
    assert!(scores.eq(["score", "0", "", "", "", ""]), "{csv}");
    for name in unclear {
        let run = sandbox.run(&format!("test a.toml class/{name} --report gradescope"));
        assert!(!run.out.contains("score\":"), "{}", run.out);
        assert!(run.exits(0).json()[0]["output"].is_string());
    }
}

#[test]
fn a_stray_source_costs_no_marks() {
    let sandbox = course()
        .with("class/old_try/old.c", "oops")
        .with("class/old_try/main.sh", right())
        .with("class/package/__init__.sh", "")
        .with("class/package/solve.sh", right())
        .with("class/starter/starter.sh", "echo Not solvable!")
        .with("class/starter/src/main.sh", right())
        .with("class/two_mains/main.c", IN_C)
        .with("class/two_mains/scratch.c", "int main(void) { return 0; }")
        .with("class/wrong/grid.sh", "")
        .with("class/wrong/main.sh", "# import grid\necho Not solvable!");
    let run = sandbox.run("test a.toml class --json");
    let verdicts: Vec<Value> = run.json().iter().map(|it| it["verdict"].clone()).collect();
    assert_eq!(
        verdicts,
        ["unclear", "pass", "unclear", "unclear", "fail"],
        "{}",
        run.out
    );
    assert!(run.out.contains("src/main.sh was left out"), "{}", run.out);
}

#[test]
fn an_interrupted_class_keeps_the_rows_that_were_done() {
    let sandbox = course()
        .with("class/ada/main.sh", right())
        .with("class/bo/main.sh", "sleep 600");
    for (kind, ending) in [("csv", "\n"), ("junit", "</testsuites>\n")] {
        let mut command =
            sandbox.command(&format!("test a.toml class --timeout 500 --report {kind}"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap());
        let mut report = String::new();
        while !report.contains("class/ada") {
            assert!(out.read_line(&mut report).unwrap() > 0, "{report}");
        }
        send("TERM", &child);
        out.read_to_string(&mut report).unwrap();
        child.wait().unwrap();
        assert!(
            report.ends_with(ending) && !report.contains("class/bo"),
            "{report}"
        );
    }
}

#[test]
fn a_folder_that_cannot_be_kept_in_loses_no_row() {
    let sandbox = course()
        .with("class/ada/main.sh", "echo Not solvable!")
        .with("class/bo/main.sh", right())
        .with("kept/ada", "a file, where a folder is needed");
    let refused = sandbox.run("test a.toml class --keep a.toml/kept");
    assert_eq!(refused.exits(2).says("Could not write").out, "");
    let run = sandbox.run("test a.toml class --json --keep kept");
    assert_eq!(run.exits(2).says("kept/ada").json().len(), 2);
}
