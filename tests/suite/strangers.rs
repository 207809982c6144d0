//! One small, model-made case for each way in which real files were misread.

use std::collections::HashMap;

use super::*;

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/strangers")
}

pub fn cases(table: &str) -> Vec<HashMap<String, String>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .from_path(folder().join(table))
        .unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

fn info(file: &Path, flags: &str) -> Run {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("info --json");
    command.arg(file).args(shlex::split(flags).unwrap());
    Run::of(command, "")
}

fn doubts(run: &Run) -> Vec<Value> {
    run.json()
        .first()
        .map(|facts| facts["doubts"].as_array().unwrap().clone())
        .unwrap_or_default()
}

#[test]
fn no_maze_is_misread_in_silence() {
    for case in cases("mazes.tsv") {
        let file = folder().join(&case["file"]);
        let is_right = |run: &Run| {
            let expected = ["rows", "cols", "moves"].map(|key| case[key].clone());
            run.json().first().is_some_and(|facts| {
                let is_at = |cell: &Value, key: &str| {
                    let written = format!("{},{}", cell[0], cell[1]);
                    case[key].is_empty() || written == case[key]
                };
                ["rows", "cols", "shortest"].map(|key| facts[key].to_string()) == expected
                    && is_at(&facts["start"], "start")
                    && is_at(&facts["goals"][0], "goal")
            })
        };
        let plain = info(&file, "");
        let admits = is_right(&plain) || plain.status == 2 || !doubts(&plain).is_empty();
        let holds = match case["rule"].as_str() {
            "sure" => is_right(&plain) && doubts(&plain).is_empty(),
            "opens" => is_right(&plain),
            "asks" => admits && is_right(&info(&file, &case["flags"])),
            _ => admits,
        };
        assert!(holds, "{}: {}{}", case["file"], plain.out, plain.err);
    }
}

#[test]
fn advice_works_when_it_is_followed() {
    let sandbox = Sandbox::new()
        .with("two-walls", "xx*\ns**\nx*e")
        .with("path", "#####\n#S**#\n###*#\n#E**#\n#   #\n#####")
        .with("keys", "#####\n#SkK#\n#.K.#\n#..E#\n#####")
        .with("closed", "#####\n#...#\n#.#.#\n#####")
        .with("either-order", "3 3\n0 1\n2 1\n0 0 0\n0 1 0\n0 0 0")
        .with("unknown-marks", "#####\n#K..#\n#.#.#\n#..N#\n#####")
        .with("typo", "0 0 0\n0 7 0\n0 0 9")
        .with("two-starts", "#S#\n#.#\n#S#")
        .with("stray-mark", "+--+--+\n| ?   |\n+--+  +\n|     |\n+--+--+");
    let own = sandbox.names().into_iter().map(|name| sandbox.path(&name));
    let mut followed = 0;
    for file in own.chain(
        cases("mazes.tsv")
            .iter()
            .map(|case| folder().join(&case["file"])),
    ) {
        let plain = info(&file, "");
        let advised: Vec<(String, Value)> = match plain.status {
            2 => vec![(plain.err.clone(), Value::Null)],
            _ => doubts(&plain)
                .iter()
                .map(|doubt| (doubt["advice"].as_str().unwrap().to_owned(), doubt.clone()))
                .collect(),
        };
        for (advice, doubt) in advised {
            for flags in advice.split('`').skip(1).step_by(2) {
                let run = info(&file, flags);
                assert!(
                    run.status == 0 && !doubts(&run).contains(&doubt),
                    "{file:?} with {flags}: {}",
                    run.err
                );
                followed += 1;
            }
        }
    }
    assert!(followed >= 20, "{followed}");
}

#[test]
fn a_file_for_assignment_b_is_made_from_its_sample() {
    let sandbox = Sandbox::new().with_fixture("grid-6x6.txt");
    sandbox
        .run("generate --like grid-6x6.txt --size 8x8 --seed 1 -o mine.txt")
        .exits(0);
    let text = sandbox.read("mine.txt");
    assert!(
        text.starts_with("0 ")
            && text.trim_end().ends_with('9')
            && text.lines().all(|line| line.trim_end().len() == 15)
    );
    let facts = sandbox.run("info mine.txt --json").json().remove(0);
    assert_eq!(
        [&facts["rows"], &facts["loops"], &facts["regions"]],
        [8, 0, 1]
    );

    sandbox
        .run("generate --size 3x4 --seed 1 -o thin.maze")
        .exits(0);
    let converted = sandbox
        .run("convert thin.maze - --like grid-6x6.txt")
        .exits(0);
    assert!(converted.out.lines().count() == 5 && !converted.err.contains("cannot mark"));
}

/// The benchmark of `test`. It counts, since an unclear verdict is safe but of no use.
#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn every_strangers_program_gets_the_right_verdict() {
    let mut right = 0;
    let mut unclear = Vec::new();
    let mut wrong = Vec::new();
    for case in cases("programs.tsv") {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("test --json --like sample.txt");
        command
            .current_dir(folder().join("programs").join(&case["name"]))
            .args(shlex::split(&case["flags"]).unwrap())
            .args(["--", "python3", "main.py"])
            .args(case["arguments"].split_whitespace());
        let report = Run::of(command, "").json().pop().unwrap_or_default();
        match report["verdict"].as_str().unwrap_or("unclear") {
            "unclear" => unclear.push(case["name"].clone()),
            verdict if case["verdicts"].contains(verdict) => right += 1,
            _ => wrong.push(case["name"].clone()),
        }
    }
    println!(
        "{right} right, {} unclear, {} wrong",
        unclear.len(),
        wrong.len()
    );
    assert!(
        unclear.is_empty() && wrong.is_empty(),
        "unclear: {unclear:?}, wrong: {wrong:?}"
    );
}
