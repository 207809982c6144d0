//! Floors, weaves and portals on the command line.

use serde_json::json;

use super::*;

const LINKED: [&str; 4] = [
    "--floors 3",
    "--weave 100",
    "--portals 2",
    "--floors 2 --portals 1 --grid hex",
];
const CASTLE: &str = "M\n2\n3\n//castle room 0\nS.#\n!.#\n.1#\n//castle room 1\nC..\n##.\n#..\n";
const STAIRS: &str = "Floor 1\n#####\n#S.U#\n#####\n\nFloor 2\n#####\n#E.D#\n#####\n";
const PADS: &str = "*******\n*S 1*2*\n***** *\n*1 2*E*\n*******\n";

#[test]
fn links_are_the_same_in_every_format_that_holds_them() {
    let sandbox = Sandbox::new();
    for links in LINKED {
        let maze = format!("--size 6 --seed 4 --mud 10 {links}");
        let solved = |source: &str| {
            sandbox
                .run(&format!("solve {source} --json --trace"))
                .exits(0)
        };
        let expected = solved(&maze).out;
        for output in ["a.maze", "a.png", "a.svg", "a.json --format graph", "a.txt"] {
            sandbox
                .run(&format!("generate {maze} -o {output}"))
                .exits(0);
            let file = output.split(' ').next().unwrap();
            assert_eq!(solved(file).out, expected, "{links} {file}");
        }
        assert!(sandbox.read("a.txt").starts_with("mazescope 3\n"));
        assert!(sandbox.read("a.json").starts_with(r#"{"version":2,"#));
    }
}

#[test]
fn no_format_drops_a_link() {
    let sandbox = Sandbox::new()
        .with("pads.txt", PADS)
        .with("plain.txt", "S.E");
    for format in ["stars", "digits", "walls", "lines", "movingai"] {
        for command in ["convert pads.txt out", "generate --floors 2 -o out"] {
            let run = sandbox.run(&format!("{command} --format {format}"));
            run.exits(2).says(format).says("mazescope, graph, png, svg");
        }
    }
    for command in [
        "convert pads.txt out",
        "generate --size 9 --portals 1 -o out",
    ] {
        let run = sandbox.run(&format!("{command} --like plain.txt"));
        run.exits(2).says("no stairs, tunnels, portals or pipes");
    }
    assert_eq!(sandbox.names(), ["pads.txt", "plain.txt"]);
}

#[test]
fn info_and_the_graph_name_floors_and_links() {
    let sandbox = Sandbox::new().with("stairs.txt", STAIRS);
    let info = &sandbox.run("info stairs.txt --json").exits(0).json()[0];
    let facts = ["rows", "floors", "links", "shortest", "regions"].map(|key| info[key].clone());
    assert_eq!(facts, [6, 2, 1, 5, 1]);
    let words = sandbox.run("info stairs.txt").out;
    assert!(words.contains("2 floors of 3x5") && words.contains("1 flight of stairs"));
    let graph = sandbox
        .run("convert stairs.txt - --format graph")
        .exits(0)
        .out;
    let graph: Value = serde_json::from_str(&graph).unwrap();
    assert_eq!(graph["cells"][2]["open"], json!([[1, 2], [4, 3]]));
    assert_eq!(
        graph["links"],
        json!([{"kind": "stairs", "from": [1, 3], "to": [4, 3]}])
    );
}

#[test]
fn solve_draws_floors_one_below_another_with_signs_for_the_links() {
    let woven = "mazescope 3\nsize 3x3\nstart 1,0\ngoal 1,2\ncells\n022\n122\n122\nlinks\ntunnel 1,0 1,2\nend";
    let sandbox = Sandbox::new()
        .with("stairs.txt", STAIRS)
        .with("pads.txt", PADS)
        .with("woven.maze", woven);
    let picture = |file: &str| {
        let out = sandbox
            .run(&format!("solve {file} --solver queue"))
            .exits(0)
            .out;
        let end = out.find("End:").unwrap();
        out["Queue Solution\n".len()..end].to_owned()
    };
    assert_eq!(
        picture("stairs.txt"),
        "Floor 0, from row 0\n*****\n*PPU*\n*****\nFloor 1, from row 3\n*****\n*PPD*\n*****\n"
    );
    assert_eq!(
        picture("pads.txt"),
        "*******\n*PP1*2*\n*****P*\n*1P2*P*\n*******\n"
    );
    assert_eq!(picture("woven.maze").lines().nth(3), Some("*P: :P*"));
    sandbox.run("solve woven.maze").says("a tunnel runs under");

    let steps = sandbox
        .run("generate --size 2x3 --floors 2 --seed 1 --steps")
        .exits(0)
        .out;
    let last_frame = steps.rsplit("Floor 0").next().unwrap();
    let last_frame: Vec<&str> = last_frame.lines().take(12).collect();
    assert_eq!(
        last_frame[5..8],
        ["*******", "Floor 1, from row 2", "*******"]
    );
    assert!(last_frame[..5].concat().contains('U') && last_frame[7..].concat().contains('D'));
}

#[test]
fn like_makes_mazes_with_the_samples_floors_and_links() {
    for (sample, options, floors, links) in [
        (CASTLE, "--size 9 --floors 4", json!(4), 3),
        (STAIRS, "--size 7x9", json!(2), 1),
        (PADS, "--size 9x11", json!(null), 2),
        (PADS, "--size 9x11 --portals 4", json!(null), 4),
    ] {
        let sandbox = Sandbox::new().with("sample.txt", sample);
        let command = format!("generate --like sample.txt --seed 3 {options} -o new.txt");
        sandbox.run(&command).exits(0);
        let info = &sandbox.run("info new.txt --json").exits(0).json()[0];
        let facts = ["floors", "links", "solvable", "doubts"].map(|key| info[key].clone());
        assert_eq!(
            facts,
            [floors, json!(links), json!(true), json!([])],
            "{options}"
        );
    }
}

#[test]
fn convert_writes_generated_floors_like_a_sample() {
    let sandbox = Sandbox::new()
        .with("sample.txt", STAIRS)
        .with("castle.txt", CASTLE);
    sandbox
        .run("generate --size 5x5 --floors 3 --seed 2 -o a.maze")
        .exits(0);
    sandbox
        .run("convert a.maze b.txt --like sample.txt")
        .exits(0);
    let info = |file: &str| sandbox.run(&format!("info {file} --json")).json().remove(0);
    let (before, after) = (info("a.maze"), info("b.txt"));
    assert_eq!(
        [&after["links"], &after["loops"]],
        [&before["links"], &json!(0)]
    );
    assert_eq!([&after["rows"], &after["regions"]], [33, 1]);
    sandbox
        .run("convert a.maze c.txt --like castle.txt")
        .exits(2)
        .says("only pipes");
}

#[test]
fn a_worksheet_with_links_is_made_again_from_its_id() {
    let sandbox = Sandbox::new();
    let options = "--size 5x5 --floors 2 --weave 50 --portals 1";
    sandbox
        .run(&format!(
            "worksheet a.pdf --key k.pdf {options} --exercise queue"
        ))
        .exits(0);
    let maze = "--size 5x5 --seed 9 --floors 2 --weave 50 --portals 1";
    let moves = &sandbox
        .run(&format!("solve {maze} --solver queue --json"))
        .json()[0]["moves"];
    let again = sandbox
        .run("worksheet b.pdf --id W1.solve.5x5.9.F2.W50.P1")
        .exits(0);
    again.says(&format!("1 sheet of {moves} moves"));
    let large = sandbox
        .run("worksheet c.pdf --size 90x90 --floors 6")
        .exits(2);
    large
        .says("6 floors of 90x90 are too small")
        .says("would fit");
}
