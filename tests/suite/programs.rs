//! `mazescope test`, on a C program that can have any habit or fault.

use std::{process::Stdio, sync::LazyLock};

use super::*;

pub(super) const B: &str = "grid-6x6.txt";
const VISITS_ON_B: &str = "grid-6x6.txt --visits";
const A: &str = "walls-8x6.txt";

/// Rust needs a C compiler to link, so there is one.
pub(super) static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/student.c");
    let program = folder.join("student/student");
    fs::create_dir_all(folder.join("student")).unwrap();
    tool(
        Command::new("cc")
            .arg("-O1")
            .arg("-o")
            .arg(&program)
            .arg(source),
    );
    program
});

pub(super) fn sandbox() -> Sandbox {
    let letters = "#######\r\n#S..#.#\r\n#.#...#\r\n#.#.#.#\r\n#...#E#\r\n#######";
    Sandbox::new()
        .with_fixture(A)
        .with_fixture(B)
        .with("letters.txt", letters)
}

fn tested(sandbox: &Sandbox, options: &str, words: &str) -> Value {
    let mut command = sandbox.command(&format!("test --json --mazes 24 --like {options} --"));
    command.arg(&*STUDENT).args(words.split(' '));
    let run = Run::of(command, "");
    let report = run.json().pop().unwrap_or_else(|| panic!("{}", run.err));
    assert_eq!(run.status == 0, report["verdict"] == "pass", "{report}");
    report
}

pub(super) fn script(sandbox: &Sandbox, options: &str, line: &str) -> Value {
    let mut command = sandbox.command(&format!("test --json {options} -- sh -c"));
    command.args([line, "sh", "{}"]);
    Run::of(command, "").json().remove(0)
}

#[test]
fn a_right_program_passes_in_any_convention_and_dialect() {
    let sandbox = sandbox();
    for (sample, words) in [
        (B, "end"),
        (B, "end queue own-words"),
        (B, "path queue marks-on-pop"),
        (B, "moves clockwise"),
        (B, "visits"),
        (B, "visits queue tests-on-push"),
        (B, "frames clears"),
        (B, "drawing queue"),
        ("letters.txt", "path"),
        ("letters.txt", "frames queue clockwise"),
        (A, "wall-list both frames"),
        (A, "wall-list both frames marks-on-pop clockwise"),
        (A, "wall-list both drawing tests-on-push"),
    ] {
        let report = tested(&sandbox, sample, &format!("{words} {{}}"));
        assert_eq!(report["verdict"], "pass", "{words}: {report}");
        assert!(report["passed"] == report["total"] && report["total"].as_u64() > Some(30));
    }
}

#[test]
fn a_walled_sample_keeps_its_border_even_with_an_end_in_a_corner() {
    let cornered = "#######\n#...#.E\n#.#...#\n..#.#.#\nS######\n";
    let sandbox = sandbox().with("cornered.txt", cornered);
    let report = tested(&sandbox, "cornered.txt", "path skips-top {}");
    // Only a random maze with a door in its top row shows that fault.
    let groups = report["groups"].as_array().unwrap();
    for group in groups.iter().filter(|it| it["name"] != "random mazes") {
        assert_eq!(group["passed"], group["total"], "{report}");
    }
}

#[test]
fn a_size_line_that_the_other_mazes_cannot_share_excuses_a_failure() {
    let sample = "4 8\n#######\n#S..#.#\n#.#..E#\n#######\n";
    let sandbox = sandbox().with("counts-newline.txt", sample);
    let line = "read rows cols <\"$1\"; [ $cols = 8 ] && echo Solvable || echo No path";
    let report = script(&sandbox, "--like counts-newline.txt", line);
    assert_eq!(report["verdict"], "unclear", "{report}");
    assert!(report["advice"].as_str().unwrap().contains("size line"));
    assert_ne!(report["smallest"]["reason"], "");
}

#[test]
fn an_awkward_program_gets_its_maze_and_no_file_is_changed() {
    let sandbox = sandbox().with("maze.txt", "my own maze");
    let names = sandbox.names();
    for (options, words) in [
        ("", "end"),
        ("--file-name maze.txt", "end maze.txt waits"),
        ("--input {}", "path prompts"),
        ("", "end to-stderr {}"),
        ("--answer-file solution.txt", "path writes-file {}"),
        ("--size 6x6", "end assumes-6x6 {}"),
    ] {
        let report = tested(&sandbox, &format!("{B} {options}"), words);
        assert_eq!(report["verdict"], "pass", "{words}: {report}");
    }
    assert_eq!(
        (sandbox.names(), sandbox.read("maze.txt")),
        (names, "my own maze".to_owned())
    );
    assert!(!STUDENT.with_file_name("solution.txt").exists());
}

#[test]
fn what_may_be_no_fault_is_unclear_and_says_what_settles_it() {
    let sandbox = sandbox();
    for (options, words, advice) in [
        ("", "end other.txt", "--file-name"),
        ("--file-name wrong.txt", "end other.txt", "--file-name"),
        ("--expect path", "end {}", "--expect solvable"),
    ] {
        let report = tested(&sandbox, &format!("{B} {options}"), words);
        assert_eq!(report["verdict"], "unclear", "{words}: {report}");
        assert!(
            report["advice"].as_str().unwrap().contains(advice),
            "{report}"
        );
    }
}

#[test]
fn a_program_may_assume_the_samples_size_unless_others_are_required() {
    let sandbox = sandbox();
    let report = tested(&sandbox, B, "end assumes-6x6 {}");
    assert_eq!(report["verdict"], "pass", "{report}");
    assert!(report["notes"][0].as_str().unwrap().contains("6x6"));
    let report = tested(&sandbox, &format!("{B} --size 7x7"), "end assumes-6x6 {}");
    assert_eq!(report["verdict"], "fail", "{report}");
}

#[test]
fn a_pass_names_what_was_shown() {
    let sandbox = sandbox();
    for (words, shown) in [
        ("path queue", "every path is a shortest one"),
        ("path", "every path is valid, and "),
        ("end", "every end cell is right"),
    ] {
        let mut command = sandbox.command(&format!("test --like {B} --mazes 8 --"));
        command.arg(&*STUDENT).args(words.split(' '));
        let account = Run::of(command, "").exits(0).out;
        assert!(account.contains(shown), "{account}");
    }
}

#[test]
fn a_search_with_a_small_fault_earns_more_than_no_search() {
    let sandbox = sandbox();
    let options = format!("{B} --size 6x6");
    let score = |report: Value| report["score"].as_f64().unwrap();
    let off_by_one = score(tested(&sandbox, &options, "end skips-top {}"));
    let options = format!("--like {options}");
    let always_no = "read line <\"$1\"; echo Not solvable!";
    let names_goal = "awk '{for (i = 1; i <= NF; i++) if ($i == 9) print NR - 1, i - 1}' \"$1\"";
    for line in [always_no, names_goal] {
        assert_eq!(score(script(&sandbox, &options, line)), 0.0, "{line}");
    }
    assert!((0.2..0.8).contains(&off_by_one), "{off_by_one}");
}

#[test]
fn each_fault_is_named_and_shrunk_to_twelve_cells() {
    let sandbox = sandbox();
    for (sample, words, cause) in [
        (B, "end skips-top", "bound-off-by-one"),
        (B, "end skips-bottom", "bound-off-by-one"),
        (B, "path skips-left", "bound-off-by-one"),
        (B, "visits skips-right", "bound-off-by-one"),
        (B, "end no-bounds", "no-bounds-test"),
        (B, "end wraps", "wraps-round"),
        (B, "end else-if", "else-if"),
        (B, "end never-west", "direction-never-tried"),
        (B, "path own-words never-west", "direction-never-tried"),
        (B, "end ignores-walls", "through-wall"),
        (B, "end only-zeros", "goal-never-found"),
        (B, "visits only-zeros", "never-enters-goal"),
        (B, "visits overwrites-goal", "passes-goal"),
        (VISITS_ON_B, "visits start-unmarked", "start-never-marked"),
        (B, "end never-marks", "never-marks"),
        (B, "path keeps-dead-ends", "never-backs-out"),
        (B, "moves not-reversed", "path-not-reversed"),
        (B, "moves swaps-east-west", "directions-swapped"),
        (A, "wall-list both frames else-if", "else-if"),
    ] {
        let report = tested(
            &sandbox,
            &format!("{sample} --timeout 1"),
            &format!("{words} {{}}"),
        );
        let smallest = &report["smallest"];
        assert_eq!(
            [&report["verdict"], &smallest["cause"]],
            ["fail", cause],
            "{words}: {report}"
        );
        let cells = smallest["rows"].as_u64().unwrap() * smallest["cols"].as_u64().unwrap();
        assert!(cells <= 12, "{words}: {report}");
    }
}

#[test]
fn a_queue_solution_that_is_no_queues_fails() {
    let sandbox = sandbox();
    let report = tested(&sandbox, A, "wall-list both frames queue-is-stack {}");
    let smallest = &report["smallest"];
    assert_eq!(smallest["cause"], "wrong-end", "{report}");
    let cells = smallest["rows"].as_u64().unwrap() * smallest["cols"].as_u64().unwrap();
    assert!(cells <= 12, "{report}");
    let report = tested(&sandbox, A, "wall-list both drawing paints-all {}");
    assert_eq!(report["verdict"], "fail", "{report}");
}

#[test]
fn the_command_that_repeats_a_failure_does_so() {
    for (options, words) in [
        ("", "end skips-top {}"),
        ("", "end skips-top"),
        ("--keep kept", "end skips-top {}"),
    ] {
        let sandbox = sandbox();
        let report = tested(&sandbox, &format!("{B} {options}"), words);
        let repeat = report["smallest"]["repeat"].as_str().unwrap();
        assert_eq!(
            tool(&mut sandbox.shell(repeat)),
            b"Not solvable!\n",
            "{repeat}"
        );
    }
    let sandbox = sandbox();
    let first = tested(&sandbox, &format!("{B} --keep kept"), "path wraps {}");
    assert_eq!(
        first["smallest"]["maze"],
        sandbox.read("kept/failing-maze.txt")
    );
    assert_eq!(
        first,
        tested(&sandbox, &format!("{B} --keep kept"), "path wraps {}")
    );
}

fn is_running(process: &str) -> bool {
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", process])
        .output();
    match state {
        Ok(state) => !matches!(state.stdout.trim_ascii(), [] | [b'Z', ..]),
        Err(_) => {
            fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|it| !it.contains(") Z"))
        }
    }
}

#[test]
fn a_crash_a_hang_and_a_flood_are_named_and_leave_no_process() {
    let sandbox = sandbox();
    let log = sandbox.path("children");
    let hang = format!("sleep 600 & echo $! >> '{}'; wait", log.display());
    for (line, timeout, reason) in [
        ("kill -SEGV $$", 60.0, "segmentation fault"),
        (&hang, 0.3, "it hangs"),
        ("yes", 60.0, "endless"),
    ] {
        let report = script(&sandbox, &format!("--like {B} --timeout {timeout}"), line);
        assert_eq!(report["verdict"], "fail", "{report}");
        assert!(
            report["smallest"]["reason"]
                .as_str()
                .unwrap()
                .contains(reason),
            "{report}"
        );
    }
    eventually("they have gone", || {
        !sandbox.read("children").lines().any(is_running)
    });
}

#[test]
fn a_signal_ends_the_program_too_and_removes_its_copy() {
    let sandbox = sandbox();
    let temporary = tempfile::tempdir().unwrap();
    let line = format!(
        "echo $$ >> '{}'; exec sleep 600",
        sandbox.path("children").display()
    );
    let mut command = sandbox.command(&format!("test --like {B} --timeout 500 -- sh -c"));
    command
        .arg(line)
        .env("TMPDIR", temporary.path())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    eventually("it runs", || {
        fs::read(sandbox.path("children")).is_ok_and(|it| !it.is_empty())
    });
    send("TERM", &child);
    child.wait().unwrap();
    eventually("they have gone", || {
        !sandbox.read("children").lines().any(is_running)
    });
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[test]
fn a_generator_must_be_perfect_and_random() {
    let sandbox = sandbox();
    let program = env!("CARGO_BIN_EXE_mazescope");
    for (flags, verdict, reason) in [
        ("", "pass", ""),
        ("--seed 1", "fail", "no randomness"),
        ("--loops 100", "fail", "closes a loop"),
    ] {
        let line = format!("'{program}' generate --size {{rows}}x{{cols}} {flags}");
        let report = script(&sandbox, "--expect maze --size 6x7", &line);
        assert_eq!(report["verdict"], verdict, "{report}");
        assert!(
            report["smallest"]["reason"]
                .as_str()
                .unwrap_or("")
                .contains(reason)
        );
    }
}

/// It opens `level.txt`, and has no test for the bottom row if `BOUND` is left out.
const SOLVER_IN_PYTHON: &str = "\
grid = [line.split() for line in open('level.txt') if line.strip()]
stack, seen = [(0, 0)], {(0, 0)}
while stack:
    row, col = stack.pop()
    if grid[row][col] == '9':
        print((row, col))
        break
    for r, c in [(row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1)]:
        if r >= 0 and 0 <= c < len(grid[0]) BOUND and grid[r][c] != '1' and (r, c) not in seen:
            seen.add((r, c))
            stack.append((r, c))
else:
    print('Not solvable!')
";

#[test]
#[ignore = "needs python3"]
fn sources_need_no_command_and_a_failure_leads_to_its_line() {
    let example = "'''\n0 1 0 0\n0 1 0 1\n0 0 0 1\n1 1 0 9\n'''\n";
    let right = example.to_owned() + &SOLVER_IN_PYTHON.replace("BOUND", "and r < len(grid)");
    let sandbox = sandbox()
        .with("right.py", right)
        .with("wrong.py", SOLVER_IN_PYTHON.replace("BOUND", ""));
    let names = sandbox.names();
    sandbox.run(&format!("test --like {B} right.py")).exits(0);

    let account = sandbox
        .run(&format!("test --like {B} wrong.py"))
        .exits(1)
        .out;
    assert!(account.contains("wrong.py:9  if r >= 0"), "{account}");
    let mut lines = account.lines().map(str::trim);
    let watch = lines.find_map(|line| line.strip_prefix("mazescope "));
    let watched = sandbox.run(&format!("{} --json", watch.unwrap())).json();
    assert_eq!(watched[0]["fault"]["line"], 9);
    assert_eq!(sandbox.names(), names);
}

#[test]
#[ignore = "needs python3"]
fn a_maze_in_the_source_and_a_bare_function_are_tested_too() {
    let search = "\
def solve(grid, start, goal):
    queue, seen = [[start]], {start}
    for path in queue:
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in [(row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1)]:
            if LOWEST <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != 1 and (r, c) not in seen:
                seen.add((r, c))
                queue.append(path + [(r, c)])
";
    let own_maze = "maze = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 0, 1, 0]]";
    for (lowest, status) in [("0", 0), ("2", 1)] {
        let search = search.replace("LOWEST", lowest).replace(
            "for path in queue:",
            "while queue:\n        path = queue.pop(0)",
        );
        let sandbox = Sandbox::new().with("search.py", &search);
        sandbox
            .run("test --mazes 4 --function solve search.py")
            .exits(status);
        if status == 0 {
            let program = format!("{search}{own_maze}\nprint(solve(maze, (0, 0), (4, 4)))\n");
            sandbox
                .with("program.py", program)
                .run("test --mazes 4 program.py")
                .exits(0);
        }
    }
}

#[test]
fn a_source_that_does_not_build_fails_at_its_line() {
    let sandbox = sandbox().with("solver.c", "int main(void) {\n    return oops;\n}\n");
    let account = sandbox
        .run(&format!("test --like {B} solver.c"))
        .exits(1)
        .out;
    assert!(account.contains("solver.c:2"), "{account}");
}
