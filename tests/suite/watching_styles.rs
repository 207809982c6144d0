//! Ways to write a container or a carver. Each program in C prints what it really does.

use super::{
    watching::{only_search, repository},
    *,
};

fn source_of(name: &str) -> String {
    fs::read_to_string(repository(&format!("tests/programs/styles/{name}.c"))).unwrap()
}

fn watch(source: &str) -> Value {
    let sandbox = Sandbox::new().with("main.c", source);
    only_search(&sandbox.run("watch main.c --json"))
}

/// Its events must be those that it prints, each on a line with a comment that says which it is.
#[track_caller]
fn seen_as_printed(name: &str, container: &str) -> Value {
    let source = source_of(name);
    let search = watch(&source);
    let mut seen = String::new();
    for event in search["events"].as_array().unwrap() {
        let op = event["op"].as_str().unwrap();
        seen += &format!("{op} {} {}\n", event["cell"][0], event["cell"][1]);
        let line = event["line"].as_u64().unwrap() as usize;
        let text = source.lines().nth(line - 1).unwrap();
        assert!(text.ends_with(&format!("/* {op} */")), "{op} at {text}");
    }
    assert_eq!(seen, search["output"].as_str().unwrap());
    assert_eq!(search["container"], container);
    assert_eq!(search["name"], "waiting");
    assert_eq!(search["fault"], Value::Null);
    search
}

#[test]
fn a_push_that_turns_walls_away_shows_only_what_went_in() {
    let search = seen_as_printed("refusing_push", "stack");
    assert_eq!(search["start"], serde_json::json!([2, 1]));
}

#[test]
fn a_backtracker_may_push_each_cell_as_it_leaves_it() {
    seen_as_printed("pushes_as_it_leaves", "stack");
}

#[test]
fn a_list_is_told_from_another_that_shares_its_functions() {
    seen_as_printed("returns_its_top", "stack");
}

#[test]
fn a_search_is_shown_on_a_blank_grid_if_its_maze_is_not_seen() {
    let search = seen_as_printed("walls_by_formula", "queue");
    assert_eq!(search["maze_seen"], false);
    assert_eq!([&search["rows"], &search["cols"]], [5, 7]);

    let sandbox = Sandbox::new().with("main.c", source_of("walls_by_formula"));
    sandbox.run("watch main.c -o run.trace").exits(0);
    let summary = sandbox.run("run.trace").exits(0).out;
    assert!(summary.contains("whose walls were not seen"), "{summary}");
}

#[test]
fn a_main_function_with_no_type_is_watched_too() {
    let source = source_of("own_stack");
    let old_style = source.replace("int main(void)", "main()");
    assert_eq!(watch(&old_style)["events"], watch(&source)["events"]);
}

#[test]
fn a_fault_inside_a_container_is_blamed_on_it() {
    assert_eq!(seen_as_printed("own_stack", "stack")["maze_seen"], true);
    let inside = "The fault is inside the container.";
    let faults = [
        ("    stack->top--;\n", "", inside),
        ("].col = col;", "].col = row;", inside),
        (
            "cell = stack->cells[stack->top]",
            "cell = stack->cells[0]",
            inside,
        ),
        (
            "Cell cells[64]",
            "Cell cells[2]",
            "goes past the end of an array.",
        ),
    ];
    for (right, wrong, reason) in faults {
        let source = source_of("own_stack").replace(right, wrong);
        // A third way out of the start fills an array of two.
        let search = watch(&source.replace("#S#.#.#.#", "#S..#.#.#"));
        let said = search["fault"]["reason"].as_str().unwrap_or_default();
        assert!(said.ends_with(reason), "{wrong}: {said}");
    }
}

#[test]
fn a_carvers_maze_is_the_one_that_it_prints() {
    for name in ["carves_without_dead_ends", "carves_by_prim"] {
        let search = watch(&source_of(name));
        assert_eq!(search["carves"], true, "{name}");

        let sandbox = Sandbox::new().with("main.c", source_of(name));
        sandbox.run("watch main.c -o run.trace").exits(0);
        let trace = sandbox.read("run.trace");
        let after_keyword = trace.lines().skip_while(|&line| line != "@maze").skip(1);
        let lines = after_keyword.map_while(|line| line.strip_prefix("| "));
        let maze: mazescope::Maze = Vec::from_iter(lines).join("\n").parse().unwrap();
        let stars = maze.to_text(mazescope::Format::Stars);
        let drawn = stars
            .replace(|it| it != '*' && it != '\n', ".")
            .replace('*', "#");
        assert_eq!(drawn, search["output"].as_str().unwrap(), "{name}");
    }
}
