//! `mazescope watch`, on programs as students write them. Only those in C run by default.

use super::*;

/// It is not square, and its ends are not alike, so a row that is taken for a column shows.
pub const MAZE: &str = "\
#########
#...#...#
#S#.#.#.#
#.#...#.#
#...#E..#
#########
";

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The one search that a run found.
#[track_caller]
pub fn only_search(run: &Run) -> Value {
    let mut searches = run.json();
    assert_eq!(searches.len(), 1, "{}{}", run.out, run.err);
    searches.remove(0)
}

/// What Mazescope's own solver does on a maze file, when it marks a cell as it goes in.
pub fn own_solution(sandbox: &Sandbox, maze: &str, solver: &str) -> Value {
    let words = format!("solve {maze} --solver {solver} --mark push --json --trace");
    sandbox.run(&words).json().remove(0)
}

fn place(found: &Value) -> String {
    format!("{}:{}", found["file"].as_str().unwrap_or(""), found["line"])
}

/// Watches each program in `tests/strangers/watched` whose first source has this ending.
fn strangers_are_seen_rightly(ending: &str) {
    let mut cases = strangers::cases("watched.tsv");
    cases.retain(|case| case["sources"].split(' ').next().unwrap().ends_with(ending));
    assert!(!cases.is_empty());
    for case in cases {
        let name = &case["name"];
        let folder = strangers::folder().join("watched").join(name);
        let mut command = Sandbox::new().command(&format!("watch --json {}", case["sources"]));
        if folder.join("maze.txt").exists() {
            command.args(["--maze", "maze.txt"]);
        }
        command.current_dir(folder);
        let searches = Run::of(command, "").json();
        let kinds: Vec<&str> = searches
            .iter()
            .map(|it| it["container"].as_str().unwrap())
            .collect();
        assert_eq!(kinds.join(" "), case["container"], "{name}");
        for (search, expected) in searches.iter().zip(case["taken"].split(" | ")) {
            let visits = search["visits"].as_array().unwrap().iter();
            let visits: String = visits.map(|it| format!("{},{} ", it[0], it[1])).collect();
            assert!(
                visits.starts_with(&format!("{expected} ")),
                "{name}: {visits}"
            );
        }
        let last = searches.last().unwrap();
        assert!(
            case["ending"].contains(last["ending"].as_str().unwrap()),
            "{name}"
        );
        let mut events = searches
            .iter()
            .flat_map(|it| it["events"].as_array().unwrap());
        let is_listed = |event: &Value| case["push lines"].split(' ').any(|it| it == place(event));
        assert!(
            events.any(|it| it["op"] == "push" && is_listed(it)),
            "{name}"
        );
        if !case["fault line"].is_empty() {
            assert_eq!(place(&last["fault"]), case["fault line"], "{name}");
        }
    }
}

#[test]
fn c_strangers_are_seen_rightly() {
    strangers_are_seen_rightly(".c");
}

#[test]
#[ignore = "needs g++"]
fn cpp_strangers_are_seen_rightly() {
    strangers_are_seen_rightly(".cpp");
}

#[test]
#[ignore = "needs a JDK"]
fn java_strangers_are_seen_rightly() {
    strangers_are_seen_rightly(".java");
}

#[test]
#[ignore = "needs Python"]
fn python_strangers_are_seen_rightly() {
    strangers_are_seen_rightly(".py");
}

/// A starter, and what a student writes at each of its four steps.
struct Starter {
    file: &'static str,
    text: String,
    maze: String,
    steps: Vec<String>,
}

impl Starter {
    fn new(language: &str, file: &'static str) -> Self {
        let read = |path: String| fs::read_to_string(repository(&path)).unwrap();
        let steps = read(format!("tests/programs/finished/{language}.txt"));
        Self {
            file,
            text: read(format!("starters/{language}/{file}")),
            maze: read(format!("starters/{language}/maze.txt")),
            steps: steps.split("---\n").map(str::to_owned).collect(),
        }
    }

    fn after(&self, steps: usize) -> String {
        let mut text = String::new();
        for line in self.text.split_inclusive('\n') {
            text += line;
            let mut written = self.steps.iter().zip(1..=steps);
            if let Some((code, _)) = written.find(|(_, nth)| line.contains(&format!("Step {nth}:")))
            {
                text += code;
            }
        }
        text
    }

    fn sandbox(&self, text: &str) -> Sandbox {
        Sandbox::new()
            .with(self.file, text)
            .with("maze.txt", &self.maze)
    }

    fn watch(&self, text: &str) -> Run {
        self.sandbox(text)
            .run(&format!("watch {} --json", self.file))
    }

    /// The reason that is given when the line with these words is left out. It must name `blamed`'s line.
    fn fault_without(&self, words: &str, blamed: &str) -> String {
        let whole = self.after(4);
        let kept = whole.split_inclusive('\n').filter(|it| !it.contains(words));
        let text = String::from_iter(kept);
        let search = only_search(&self.watch(&text).exits(1));
        let line = search["fault"]["line"].as_u64().unwrap() as usize;
        let quoted = text.lines().nth(line - 1).unwrap();
        assert!(quoted.contains(blamed), "{quoted}");
        search["fault"]["reason"].as_str().unwrap().to_owned()
    }

    /// Follows docs/learn.md, and returns the messages of its two mistakes.
    fn follow_lesson(&self) -> [String; 2] {
        self.watch(&self.text)
            .exits(2)
            .says("No stack")
            .says("Not solvable!");

        let first_push = only_search(&self.watch(&self.after(3)).exits(0));
        assert_eq!(first_push["events"].as_array().unwrap().len(), 1);
        assert_eq!(first_push["events"][0]["cell"], serde_json::json!([0, 0]));

        let finished = only_search(&self.watch(&self.after(4)).exits(0));
        let own = own_solution(&self.sandbox(""), "maze.txt", "stack");
        assert_eq!(finished["visits"], own["visits"]);
        assert_eq!(finished["name"], "stack");
        assert_eq!(finished["output"], "(7,7)\n");

        let outside = self.fault_without("row < 0", "maze[row][col] == WALL");
        assert!(outside.ends_with("reads maze[-1][0]. Row -1 is outside the maze."));
        let unmarked = self.fault_without("marked[row][col] = ", "stack.push(");
        assert!(unmarked.contains("which was pushed at step"), "{unmarked}");
        [outside, unmarked]
    }
}

#[test]
#[ignore = "needs g++"]
fn the_lesson_has_the_cpp_starters_own_code_and_messages() {
    let starter = Starter::new("cpp", "solver.cpp");
    let lesson = fs::read_to_string(repository("docs/learn.md")).unwrap();
    let code = starter.steps.iter().flat_map(|it| it.lines());
    for text in code.chain(starter.follow_lesson().iter().map(String::as_str)) {
        assert!(lesson.contains(text.trim()), "the lesson lacks: {text}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_starter_follows_the_lesson() {
    Starter::new("java", "Solver.java").follow_lesson();
}

#[test]
#[ignore = "needs Python"]
fn the_python_starter_follows_the_lesson() {
    Starter::new("python", "solver.py").follow_lesson();
}

#[test]
#[ignore = "needs a JDK"]
fn a_public_class_may_be_in_a_file_of_another_name() {
    let starter = Starter::new("java", "Solver.java");
    let sandbox = Sandbox::new()
        .with("Homework3.java", starter.after(4))
        .with("maze.txt", &starter.maze);
    let search = only_search(&sandbox.run("watch Homework3.java --json").exits(0));
    assert_eq!(search["output"], "(7,7)\n");
}

fn c_solver() -> (Sandbox, String) {
    let read = |name| {
        fs::read_to_string(strangers::folder().join("watched/c-inline-a").join(name)).unwrap()
    };
    (
        Sandbox::new().with("maze.txt", read("maze.txt")),
        read("maze.c"),
    )
}

#[test]
fn the_students_folder_is_left_as_it_was() {
    let (sandbox, source) = c_solver();
    let sandbox = sandbox.with("maze.c", &source);
    let maze = sandbox.read("maze.txt");
    let changed = || {
        fs::metadata(sandbox.path("maze.c"))
            .unwrap()
            .modified()
            .unwrap()
    };
    let before = changed();
    sandbox.run("watch maze.c --json").exits(0);
    assert_eq!(sandbox.names(), ["maze.c", "maze.txt"]);
    assert_eq!(
        [sandbox.read("maze.c"), sandbox.read("maze.txt")],
        [source, maze]
    );
    assert_eq!(changed(), before);
}

#[test]
fn windows_line_ends_and_utf_16_give_the_same_events() {
    let (sandbox, source) = c_solver();
    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut sandbox = sandbox.with("maze.c", &source);
    let plain = only_search(&sandbox.run("watch maze.c --json"));
    for bytes in [windows.into_bytes(), wide] {
        sandbox = sandbox.with("maze.c", bytes);
        assert_eq!(only_search(&sandbox.run("watch maze.c --json")), plain);
    }
}

fn compile_error_is_quoted(file: &str, text: &str) {
    let run = Sandbox::new()
        .with(file, text)
        .run(&format!("watch {file} --json"));
    let run = run
        .exits(2)
        .says("does not build")
        .says(&format!("{file}:2: "));
    let run = run.says(text.lines().nth(1).unwrap().trim());
    assert!(!run.err.contains("mazescope_"), "{}", run.err);
}

#[test]
fn a_compile_error_in_c_is_quoted_with_its_line() {
    compile_error_is_quoted("solver.c", "int main(void) {\n  return missing[0][1];\n}\n");
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn a_compile_error_in_any_language_is_quoted_with_its_line() {
    compile_error_is_quoted("solver.cpp", "int main() {\n  stack.push(1);\n}\n");
    compile_error_is_quoted("solver.py", "stack = []\nwhile stack\n    stack.pop()\n");
    compile_error_is_quoted(
        "Solver.java",
        "class Solver { public static void main(String[] args) {\n  stack.push(1);\n} }\n",
    );
}

#[test]
fn a_missing_compiler_is_named_with_how_to_get_it() {
    let cases = [
        ("solver.cpp", "int main() {}", "needs g++"),
        (
            "Solver.java",
            "class Solver { static void main(String[] args) {} }",
            "needs javac",
        ),
        ("solver.py", "print(1)", "needs python3"),
    ];
    for (file, text, words) in cases {
        let sandbox = Sandbox::new().with(file, text);
        let mut command = sandbox.command(&format!("watch {file} --json"));
        command.env("PATH", sandbox.path(""));
        let run = Run::of(command, "").exits(2).says(words);
        assert!(
            run.err.contains("install") || run.err.contains("get "),
            "{}",
            run.err
        );
    }
}
