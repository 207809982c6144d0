//! `mazescope test` with an assignment file: marking a class, and its reports.

use super::{
    programs::{B, sandbox},
    *,
};

const SOURCE: &str = include_str!("../programs/student.c");

/// A folder of submissions, each the C program with its words built in.
fn class(submissions: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, words) in submissions {
        let list: String = words
            .split(' ')
            .map(|word| format!("\"{word}\", "))
            .collect();
        let main = format!(
            "#undef main\nint main(int argc, char **argv) {{ char *all[] = {{argv[0], {list}argv[1], 0}};\n\
             return student({} + argc, all); }}",
            words.split(' ').count()
        );
        let folder = sandbox.path("class").join(name);
        fs::create_dir_all(&folder).unwrap();
        let ending = if words.is_empty() { "oops" } else { &main };
        fs::write(
            folder.join("main.c"),
            format!("#define main student\n{SOURCE}{ending}"),
        )
        .unwrap();
    }
    sandbox
}

fn marked(sandbox: &Sandbox, assignment: &str, words: &str) -> Run {
    let file = format!(
        "{}/assignments/{assignment}/assignment.toml",
        env!("CARGO_MANIFEST_DIR")
    );
    let mut command = sandbox.command("test");
    command.arg(file).args(words.split(' '));
    Run::of(command, "")
}

#[test]
fn both_assignments_mark_a_class() {
    let verdicts = |run: Run| -> Vec<Value> {
        run.exits(1)
            .json()
            .iter()
            .map(|it| it["verdict"].clone())
            .collect()
    };
    let a = class(&[
        ("other-order", "wall-list both frames clockwise"),
        ("right", "wall-list both frames"),
        ("stack-only", "wall-list frames"),
    ]);
    assert_eq!(
        verdicts(marked(&a, "a", "class --json")),
        ["pass", "pass", "fail"]
    );
    let b = class(&[
        ("broken", ""),
        ("right", "end maze.txt"),
        ("wraps", "end wraps maze.txt"),
    ]);
    fs::create_dir(b.path("class/without")).unwrap();
    assert_eq!(
        verdicts(marked(&b, "b", "class --json")),
        ["fail", "pass", "unclear", "fail"]
    );
    assert_eq!(fs::read_dir(b.path("class/right")).unwrap().count(), 1);
}

#[test]
fn a_name_stays_text_in_every_report() {
    let sandbox = class(&[
        ("<&\"\x1b", "end wraps maze.txt"),
        ("right", "end maze.txt"),
    ]);
    fs::rename(sandbox.path("class"), sandbox.path("=class")).unwrap();
    let report = |kind| {
        marked(&sandbox, "b", &format!("=class --report {kind}"))
            .exits(1)
            .out
    };
    let [table, csv, junit] = ["table", "csv", "junit"].map(report);
    assert!(!(table.clone() + &csv + &junit).contains('\x1b'));
    assert!(
        table.lines().count() == 2 && csv.contains("\n'=class/right,pass,"),
        "{table}{csv}"
    );
    let document = resvg::usvg::roxmltree::Document::parse(&junit).unwrap();
    let count = |name| {
        document
            .descendants()
            .filter(|node| node.has_tag_name(name))
            .count()
    };
    assert!(
        count("testsuite") == 2 && count("failure") > 0 && count("testcase") > count("failure")
    );

    let results = marked(&sandbox, "b", "=class/right --report gradescope")
        .exits(0)
        .json()
        .remove(0);
    let scores = results["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["max_score"].as_f64().unwrap());
    assert_eq!(
        (results["score"].as_f64(), scores.sum::<f64>().round()),
        (Some(100.0), 100.0)
    );
    marked(&sandbox, "b", "=class/right =class --report gradescope")
        .exits(2)
        .says("one submission");
}

#[test]
fn bad_usage_and_a_bad_assignment_say_what_is_wrong() {
    let sandbox = sandbox();
    for (words, message) in [
        ("test --like grid-6x6.txt", "after --"),
        ("test -- true", "--like"),
        (
            "test --like grid-6x6.txt -- no-such-program",
            "Could not run no-such-program",
        ),
        (
            "test --like grid-6x6.txt --file-name ../m -- true",
            "inside the program's folder",
        ),
        ("test --like grid-6x6.txt --timeout NaN -- true", "timeout"),
        ("test --like letters.txt --size 2x2 -- true", "2x2"),
    ] {
        sandbox.run(words).exits(2).says(message);
    }
    let program = "[[program]]\nrun = 'true'";
    for (text, message) in [
        (format!("sample = '{B}'\n{program}"), "version = 1"),
        (format!("version = 2\n{program}"), "version 2"),
        (format!("version = 1\nsampel = 'x'\n{program}"), "sampel"),
        (format!("version = 1\nexpect = 'paths'\n{program}"), "paths"),
        (
            "version = 1\n[[program]]\nrun = 'a && b'".to_owned(),
            "no shell",
        ),
    ] {
        fs::write(sandbox.path("a.toml"), text).unwrap();
        sandbox.run("test a.toml .").exits(2).says(message);
    }
}
