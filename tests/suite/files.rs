use super::*;

#[test]
fn the_extension_picks_the_format_and_losses_are_said() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox
            .run("generate --size 6x9 --seed 4 --loops 50 --mud 20 -o a.maze")
            .exits(0)
            .err,
        ""
    );
    sandbox
        .run("convert a.maze b.txt")
        .exits(0)
        .says("coordinates and moves double")
        .says("the mud is lost");
    for (name, format, rows) in [
        ("a.maze", "mazescope", 6),
        ("b.txt", "stars", 13),
        ("c.map", "movingai", 13),
        ("d.png", "image", 6),
        ("e.lines", "lines", 6),
    ] {
        sandbox.run(&format!("convert a.maze {name}")).exits(0);
        let info = sandbox
            .run(&format!("info {name} --json"))
            .exits(0)
            .json()
            .remove(0);
        assert_eq!(
            (info["format"].as_str(), info["rows"].as_u64()),
            (Some(format), Some(rows))
        );
    }
}

#[test]
fn a_printed_key_shows_the_path_and_still_opens_as_the_maze() {
    let sandbox = Sandbox::new();
    let solved = sandbox
        .run("solve --size 8x8 --seed 2 --solver queue --json -o key.png")
        .exits(0)
        .json();
    assert_eq!(
        sandbox.run("solve key.png --solver queue --json").json(),
        solved
    );

    let sandbox = sandbox.with("solid", "0 0 1 0\n1 0 0 0\n0 1 1 0\n0 0 0 9");
    let solved = sandbox
        .run("solve solid --solver queue --json -o solid.png")
        .exits(0)
        .json();
    assert_eq!(
        sandbox.run("solve solid.png --solver queue --json").json(),
        solved
    );
}

#[test]
fn pictures_side_by_side_name_their_solvers() {
    let sandbox = Sandbox::new().with("m", "S..\n.#.\n..E");
    sandbox.run("solve m -o key.svg").exits(0);
    let svg = sandbox.read("key.svg");
    assert_eq!(
        sandbox.run("solve key.svg").exits(0).out,
        sandbox.run("solve m").out
    );
    assert_eq!(
        svg.matches("<polyline").count(),
        4,
        "a path and a frame for each"
    );
    assert!(
        svg.contains("Stack Solution: 4 moves") && svg.contains("Queue Solution: 4 moves"),
        "{svg}"
    );
}

#[test]
fn info_counts_what_a_maze_is_made_of() {
    let out = Sandbox::new()
        .with("m", "S..#.\n.#.#.\n....#\n#E###")
        .run("info m")
        .exits(0)
        .out;
    let expected = "Format stars Size 4x5 Start (0,0) Goals (3,1) Open cells 12 Dead ends 4 Loops 1 Regions 2 Solvable yes Shortest path 4 moves";
    assert_eq!(
        out.split_whitespace().collect::<Vec<_>>().join(" "),
        expected
    );
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    let sandbox = Sandbox::new().with("old.png", "precious");
    sandbox
        .run("generate --size 1x9000000 --seed 1 --generator binary-tree -o old.png")
        .exits(2)
        .says("Could not write old.png");
    sandbox
        .run("generate --seed 1 -o nowhere/a.txt")
        .exits(2)
        .says("Could not write");
    assert_eq!(
        (sandbox.names(), sandbox.read("old.png")),
        (vec!["old.png".to_owned()], "precious".to_owned())
    );
}

#[test]
fn scenarios_are_x_then_y_and_any_difference_fails() {
    let scenario = |optimum| {
        format!(
            "version 1\n0\tmaps/room.map\t4\t2\t0\t0\t3\t1\t{optimum}\n0\tmaps/room.map\t4\t2\t0\t0\t0\t1\t1\n"
        )
    };
    let sandbox = Sandbox::new()
        .with(
            "room.map",
            "type octile\nheight 2\nwidth 4\nmap\n....\n.T..",
        )
        .with("good.scen", scenario("3.41421"))
        .with("bad.scen", scenario("3.5"));
    assert_eq!(
        sandbox.run("scenarios good.scen").exits(0).out,
        "2 of 2 optimal\n"
    );
    sandbox.run("scenarios good.scen --solver jps").exits(0);
    sandbox
        .run("scenarios good.scen --solver backtrack")
        .exits(1);
    sandbox.run("scenarios good.scen --solver tremaux").exits(2);
    assert!(
        sandbox
            .run("scenarios bad.scen")
            .exits(1)
            .out
            .ends_with("found 3.41421, published 3.5\n1 of 2 optimal\n")
    );
}

#[test]
fn a_scenario_of_cost_zero_between_two_cells_says_that_there_is_no_path() {
    let sandbox = Sandbox::new()
        .with("a.map", "type octile\nheight 1\nwidth 4\nmap\n..@.")
        .with("apart.scen", "version 1\n0 a.map 4 1 0 0 3 0 0\n")
        .with("joined.scen", "version 1\n0 a.map 4 1 0 0 1 0 0\n")
        .with("missed.scen", "version 1\n0 a.map 4 1 0 0 3 0 3\n");
    for (name, status) in [("apart", 0), ("joined", 1), ("missed", 1)] {
        sandbox.run(&format!("scenarios {name}.scen")).exits(status);
    }
}

#[test]
fn the_fonts_licences_travel_with_the_program() {
    let out = Sandbox::new().run("--licences").exits(0).out;
    assert!(out.contains("The Inter Project Authors") && out.contains("Apache License"));
    assert_eq!(out.contains("UBUNTU FONT LICENCE"), cfg!(feature = "gui"));
}

#[test]
fn scenarios_go_on_past_a_bad_line_and_scale_the_map_to_the_stated_size() {
    let sandbox = Sandbox::new()
        .with(
            "room.map",
            "type octile\nheight 2\nwidth 4\nmap\n....\n.T..",
        )
        .with(
            "bad.scen",
            "version 1\n0 room.map 4 2 1 1 0 0 1\nnonsense\n0 room.map 4 2 0 0 1 0 1\n",
        )
        .with("old.scen", "version 0\n0 room.map 0 0 3 0 3\n")
        .with(
            "scaled.scen",
            "version 1\n0 room.map 4 2 0 0 3 0 3\n0 room.map 8 4 0 0 7 0 7\n",
        );
    let out = sandbox.run("scenarios bad.scen").exits(1).out;
    assert!(
        out.contains("line 2: (1,1) to (0,0): (1,1) is a wall")
            && out.contains("line 3: expected")
            && out.ends_with("1 of 3 optimal\n"),
        "{out}"
    );
    sandbox.run("scenarios old.scen").exits(0);
    sandbox.run("scenarios scaled.scen").exits(0);
}

#[test]
fn a_level_is_checked_before_a_window_is_asked_for() {
    let levels = "version = 1\ntitle = 'Mine'\n[[level]]\ntitle = 'One'\nkind = 'escape'\ninstruction = 'Go.'\n";
    let sandbox = Sandbox::new()
        .with("good.toml", format!("{levels}drawing = 'S..E'"))
        .with("shut.toml", format!("{levels}drawing = 'S.#E'"));
    for (words, cause) in [
        ("--level 0", "from 1 to 28"),
        ("--level 24", "a level needs one"),
        ("--levels good.toml --level 2", "from 1 to 1"),
        ("--levels good.toml --level 1", "a level needs one"),
        (
            "--levels shut.toml",
            "line 4, column 9: the maze has no way",
        ),
        ("good.toml --level 1", "goes after --levels"),
        ("--levels missing.toml", "Could not open file"),
    ] {
        sandbox.run(words).exits(2).says(cause);
    }
    let checked = sandbox.run("--levels good.toml");
    checked.exits(0).says("good.toml: 1 level and no faults");
}

#[test]
fn what_would_read_back_as_another_maze_is_not_written() {
    let sandbox = Sandbox::new()
        .with("spaces.txt", "#####\n#S  #\n# # #\n#  E#\n#####\n")
        .with("open.txt", ".S#E..\n......\n")
        .with("bare.txt", ".....\n.###.\n.#.#.\nS###E\n.....\n");
    for command in [
        "convert open.txt x.txt --like spaces.txt",
        "convert bare.txt x.digits",
    ] {
        sandbox.run(command).exits(2).says("would read back");
        assert_eq!(sandbox.names().len(), 3);
    }
}

#[test]
fn a_file_keeps_its_marks_rather_than_be_converted_in_place() {
    for text in ["S..\n.#.\n..E\n", "SPP#.\n.#P#.\n..PPE\n"] {
        let sandbox = Sandbox::new().with("m.txt", text);
        sandbox.run("convert m.txt m.txt").exits(2);
        assert_eq!(sandbox.read("m.txt"), text);
    }
}
