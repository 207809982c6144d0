//! Submissions that Mazescope builds by itself, with no `[[program]]` table.

use super::*;

const SAMPLE: &str = "0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 0\n0 0 0 1 9\n";

const READS_MAZE: &str = r#"int maze[5][5];
    FILE *file = fopen("maze.txt", "r");
    for (int n = 0; n < 25; n++) fscanf(file, "%d", &maze[n / 5][n % 5]);"#;

const HAS_MAZE: &str =
    "int maze[5][5] = {{0,1,0,0,0}, {0,1,0,1,0}, {0,0,0,1,0}, {1,1,0,1,0}, {0,0,0,1,9}};";

const GENERATOR: &str = "#include <stdio.h>\nint main(void) { puts(\"Here is a new maze\"); }";

/// A solver in C that tries the first `ways` directions, so that it needs 4 to be right.
fn solver(maze: &str, ways: usize) -> String {
    format!(
        r#"#include <stdio.h>
int main(void) {{
    {maze}
    int marked[5][5] = {{{{1}}}}, stack[25] = {{0}}, count = 1;
    int down[] = {{1, 0, 0, -1}}, across[] = {{0, 1, -1, 0}};
    while (count > 0) {{
        int cell = stack[--count];
        if (maze[cell / 5][cell % 5] == 9) return !printf("(%d,%d)\n", cell / 5, cell % 5);
        for (int way = 0; way < {ways}; way++) {{
            int row = cell / 5 + down[way], col = cell % 5 + across[way];
            if (row < 0 || row > 4 || col < 0 || col > 4) continue;
            if (maze[row][col] == 1 || marked[row][col]) continue;
            marked[row][col] = 1;
            stack[count++] = row * 5 + col;
        }}
    }}
    puts("Not solvable!");
}}"#
    )
}

fn course(more_keys: &str) -> Sandbox {
    let keys = "version = 1\nsample = 'maze.txt'\nexpect = 'end'\nsizes = ['5x5']\nmazes = 4";
    Sandbox::new()
        .with("maze.txt", SAMPLE)
        .with("a.toml", format!("{keys}\n{more_keys}"))
}

fn verdicts(run: &Run) -> Vec<Value> {
    run.json().iter().map(|it| it["verdict"].clone()).collect()
}

#[test]
fn of_several_programs_those_that_solve_mazes_decide() {
    let right = solver(READS_MAZE, 4);
    let wrong = solver(READS_MAZE, 3);
    let sandbox = course("")
        .with("class/ada/main.c", GENERATOR)
        .with("class/ada/solve.c", &right)
        .with("class/bo/make.c", GENERATOR)
        .with("class/bo/solve.c", &wrong)
        .with("class/cy/one.c", &wrong)
        .with("class/cy/two.c", &right);
    let run = sandbox.run("test a.toml class --json --feedback out");
    assert_eq!(verdicts(&run), ["pass", "fail", "unclear"], "{}", run.out);
    assert!(
        run.out.contains("one.c fails and two.c passes"),
        "{}",
        run.out
    );
    let page = sandbox.read("out/index.html");
    assert!(page.contains("Worth a look") && page.contains("solve.c was marked"));
}

#[test]
fn a_maze_in_the_source_is_replaced_and_the_teacher_is_told() {
    let sandbox = course("")
        .with("class/ada/main.c", solver(HAS_MAZE, 4))
        .with(
            "class/bo/main.c",
            solver(HAS_MAZE, 4).replace("row > 4", "row > 3"),
        );
    let run = sandbox.run("test a.toml class --json");
    assert_eq!(verdicts(&run), ["pass", "fail"], "{}", run.out);
    let remarks = run.json()[0]["remarks"].to_string();
    assert!(remarks.contains("written in its source"), "{remarks}");
}

#[test]
fn an_assignment_may_promise_a_path() {
    let trusting = solver(READS_MAZE, 4).replace("Not solvable!", "(4,4)");
    for (key, verdict) in [("", "fail"), ("solvable-only = true", "pass")] {
        let sandbox = course(key).with("ada/main.c", &trusting);
        assert_eq!(verdicts(&sandbox.run("test a.toml ada --json")), [verdict]);
    }
}

#[test]
fn a_starter_that_reads_its_maze_and_never_searches_earns_nothing() {
    let starter = solver(READS_MAZE, 4).replace("count = 1", "count = 0");
    let sandbox = course("").with("ada/main.c", starter);
    let run = sandbox.run("test a.toml ada --json");
    assert_eq!(rows(&run), ["ada fail 0.0"], "{}", run.out);
}

#[test]
fn a_panic_in_rust_gives_its_line() {
    let source = r#"fn main() {
    let text = std::fs::read_to_string("maze.txt").unwrap();
    let rows: Vec<&str> = text.lines().collect();
    println!("{}", rows[5]);
}"#;
    let sandbox = course("").with("ada/main.rs", source);
    let run = sandbox.run("test a.toml ada --feedback out");
    let quoted = "Line 4 goes past the end of an array.\n    main.rs:4  println!";
    assert!(run.out.contains(quoted), "{}", run.out);
    assert!(sandbox.read("out/ada.html").contains("<mark><i>4</i>"));
}
