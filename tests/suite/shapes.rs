//! Other grids and masks on the command line.

use serde_json::json;

use super::*;

const GRIDS: [&str; 3] = ["hex", "triangle", "circle"];

#[test]
fn a_shape_is_the_same_maze_in_every_format_that_holds_it() {
    let sandbox = Sandbox::new();
    for grid in GRIDS {
        let maze = format!("--grid {grid} --size 6 --seed 4 --loops 40 --mud 10");
        let solved = |source: &str| {
            sandbox
                .run(&format!("solve {source} --json --trace"))
                .exits(0)
        };
        let expected = solved(&maze);
        assert_eq!(expected.json()[0]["grid"], grid);
        for output in ["a.maze", "a.png", "a.svg", "a.json --format graph", "a.txt"] {
            sandbox
                .run(&format!("generate {maze} -o {output}"))
                .exits(0);
            let file = output.split(' ').next().unwrap();
            assert_eq!(solved(file).out, expected.out, "{grid} {file}");
        }
        assert!(
            sandbox
                .read("a.maze")
                .starts_with(&format!("mazescope 2\ngrid {grid}\n"))
        );
    }
}

#[test]
fn a_file_of_version_2_means_what_it_did() {
    for (grid, size, goal, cells, path) in [
        ("hex", "2x2", "0,1", "01\n40", "[[0,0],[1,0],[1,1],[0,1]]"),
        (
            "triangle",
            "2x3",
            "1,0",
            "000\n200",
            "[[0,0],[0,1],[0,2],[1,2],[1,1],[1,0]]",
        ),
        (
            "circle",
            "2",
            "1,0",
            "0\n212222",
            "[[0,0],[1,1],[1,2],[1,3],[1,4],[1,5],[1,0]]",
        ),
        (
            "square",
            "3x3",
            "0,2",
            "0a0\n000\n-0-",
            "[[0,0],[1,0],[1,1],[1,2],[0,2]]",
        ),
    ] {
        let head = format!("mazescope 2\ngrid {grid}\nsize {size}\nstart 0,0\ngoal {goal}");
        let sandbox = Sandbox::new().with("a.maze", format!("{head}\ncells\n{cells}\nend\n"));
        let run = sandbox.run("solve a.maze --solver queue --json").exits(0);
        assert_eq!(run.json()[0]["path"].to_string(), path);
    }
}

#[test]
fn a_graph_of_version_1_means_what_it_did_and_a_newer_one_is_refused() {
    let graph = r#"{"version":1,"grid":"hex","rows":2,"cols":1,"start":[0,0],"goals":[[1,0]],"cells":[
        {"cell":[0,0],"centre":[0.5,0.5774],"open":[[1,0]]},
        {"cell":[1,0],"centre":[1.0,1.4434],"open":[[0,0]],"cost":5}]}"#;
    let sandbox = Sandbox::new()
        .with("one.json", graph)
        .with("two.json", graph.replace(r#"n":1"#, r#"n":3"#));
    let run = sandbox.run("solve one.json --solver dijkstra --json");
    assert_eq!(run.exits(0).json()[0]["cost"], 5);
    sandbox.run("solve two.json").exits(2).says("newer");
}

#[test]
fn what_only_squares_have_is_refused_with_the_way_out() {
    let sandbox = Sandbox::new()
        .with("mask.txt", "##\n##")
        .with("plain.txt", "S.\n.E");
    for (words, reason) in [
        (
            "generate --grid hex --format stars",
            "mazescope, graph, png, svg",
        ),
        ("generate --grid hex --generator eller", "stack, prim"),
        ("generate --mask mask.txt --generator cave", "stack, prim"),
        ("generate --grid hex --steps", "mazescope record"),
        ("generate --grid circle --mask mask.txt", "not a circle"),
        ("generate --grid circle --size 4x9", "one number, its rings"),
        ("generate --grid circle --size 1001", "limit of 1000"),
        ("generate --grid hex --size 3000", "limit of 2048x2048"),
        ("generate --grid hex --like plain.txt", "square cells"),
        ("generate --mask plain.txt", "a # for each cell"),
        ("solve --grid hex --diagonal", "square cells only"),
        ("solve --grid circle --order WENS", "square cells only"),
    ] {
        sandbox.run(words).exits(2).says(reason);
    }
}

#[test]
fn the_terminal_gives_the_result_and_says_how_to_get_a_picture() {
    let run = Sandbox::new().run("solve --grid circle --size 3 --seed 1 --solver queue");
    let run = run.exits(0).says("-o maze.png");
    assert!(
        run.out.starts_with("Queue Solution\nEnd: (2,"),
        "{}",
        run.out
    );
}

#[test]
fn a_text_mask_gives_the_size_and_its_pieces_are_joined_however_it_was_saved() {
    let sandbox = Sandbox::new()
        .with("plain.txt", "##.##\n##.##\n")
        .with("windows.txt", "\u{feff}##.##\r\n##.##\r\n\r\n");
    let [plain, windows] = ["plain.txt", "windows.txt"].map(|mask| {
        let run = sandbox.run(&format!("generate --mask {mask} --seed 1 --format graph"));
        let run = run
            .exits(0)
            .says("2 pieces, so they are joined by adding 1 cell");
        serde_json::from_str::<Value>(&run.out).unwrap()
    });
    assert_eq!(plain, windows);
    assert_eq!((&plain["rows"], &plain["cols"]), (&json!(2), &json!(5)));
    assert_eq!(plain["cells"].as_array().unwrap().len(), 9);
}

#[test]
fn an_answer_is_judged_by_the_neighbours_of_its_grid() {
    for grid in GRIDS {
        let sandbox = Sandbox::new();
        let maze = format!("--grid {grid} --size 6 --seed 4 --loops 60");
        sandbox.run(&format!("generate {maze} -o a.maze")).exits(0);
        let solved = sandbox.run("solve a.maze --solver queue --json --trace");
        let solved = &solved.json()[0];
        let mut gapped = solved["path"].as_array().unwrap().clone();
        gapped.remove(2);
        let sandbox = sandbox
            .with("path.txt", solved["path"].to_string())
            .with("visits.txt", solved["visits"].to_string())
            .with("gapped.txt", json!(gapped).to_string());
        sandbox.run("check a.maze path.txt --solver queue").exits(0);
        let visits = sandbox.run("check a.maze visits.txt --visits").exits(0);
        assert!(visits.out.contains("queue, mark pop") && !visits.out.contains("NSEW"));
        let wrong = sandbox
            .run("check a.maze gapped.txt --expect path --json")
            .exits(1);
        assert_eq!(wrong.json()[0]["first_error"]["index"], 2, "{grid}");
        let swapped = sandbox.run("check a.maze visits.txt --visits --solver stack");
        assert!(swapped.exits(1).out.contains("fail"));
    }
}

#[test]
fn a_still_can_show_the_path_alone_or_the_heat() {
    let sandbox = Sandbox::new();
    let colours = |option: &str| {
        let words = format!("solve --size 9 --seed 2 --solver queue -o a.svg {option}");
        sandbox.run(&words).exits(0);
        let svg = sandbox.read("a.svg");
        let fills = svg
            .split("fill=\"#")
            .skip(1)
            .map(|rest| rest[..6].to_owned());
        fills.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(colours("--path-only") + 1, colours(""));
    assert!(colours("--heat") > 20);
}
