use super::*;
use crate::content::samples::SAMPLES;

fn topics(text: &str) -> Vec<DoubtTopic> {
    let doubts = reading(text).doubts;
    doubts.iter().map(|doubt| doubt.about).collect()
}

#[test]
fn ordinary_files_raise_no_doubt() {
    let generated = looped(4, 6, 1, 0).generate();
    let own = [
        Format::Stars,
        Format::Digits,
        Format::Lines,
        Format::Walls,
        Format::Mazescope,
    ]
    .map(|format| generated.to_text(format));
    let others = [
        "Level 1\n3 5\n#####\nS...E\n#####\nHave fun!",
        "0 0 0\n0 1 0\n0 0 0",
        "#.###\n#...#\n###.#",
        "S#E",
        "XXXX\nSOOE\nXOOX\nXXXX",
        "1 1 0 0\n0 1 0 1\n0 1 1 1",
        "#####\n#M..#\n#.#.#\n#..C#\n#####",
        "#####\n#S..#\n#.#.#\n#..K#\n#####",
        "K = exit\nL = start\n#####\n#K..#\n#.#.#\n#..L#\n#####",
        "#####\nS...E\n#####\n\nSolved:\n#####\nS***E\n#####",
    ];
    let samples = SAMPLES.iter().map(|sample| sample.text);
    for text in own.iter().map(String::as_str).chain(others).chain(samples) {
        assert_eq!(topics(text), [], "in\n{text}");
    }
}

#[test]
fn each_sign_of_a_wrong_reading_raises_its_doubt() {
    let raises = |topic, text| {
        let raised = topics(text);
        assert!(raised.contains(&topic), "{raised:?} in\n{text}");
    };
    use DoubtTopic::{Ends, Grid, Leftover, Links, Symbols, Walls};
    raises(Leftover, "#####\n#S..#\nand then\n#..E#\n#####");
    raises(Leftover, "#####\nS...E\n#####\n\n#####\nS.#.E\n#####");
    raises(Leftover, "*****\nS   E\n*****\n\n*****\n*   *\n*****");
    raises(Leftover, "4 7 77\n#####\nS...E\n#####");
    raises(Walls, "S 1 1\n0 0 1\n0 0 G");
    raises(Links, "#######\n#S1#1k#\n#..#..#\n#k...E#\n#######");
    raises(Walls, "3 2\n0 1\n0 0\n1 0");
    raises(Grid, "#####\n#S..#\n#.E#\n#...#\n#####");
    raises(Ends, "#####\nE...#\n#.#.#\n#...S\n#####");
    raises(Ends, "#####\n#K..#\n#.#.#\n#..N#\n#####");
    raises(Ends, "start 0 1\ngoal 2 1\n0 0 0\n0 1 0\n0 0 0");
    raises(Walls, "#####\nS.X.E\n#...#\n#####");
    raises(Ends, "#####\n#...#\n#.#.#\n#####");
    raises(Ends, "3 3\n0 1\n2 1\n0 0 0\n0 1 0\n0 0 0");
    raises(
        Ends,
        r#"{"start_index": 1, "maze": [[0,0,0],[1,0,1],[1,0,0]]}"#,
    );
    raises(Links, "#######\n#S.k.k#\n#....E#\n#######");
    raises(Symbols, "#####\nS.G.E\n#####");
    raises(Grid, "9 9\n#####\nS...E\n#####");
}

#[test]
fn an_unusable_start_is_never_dropped() {
    for text in [
        "{\"start\": [1, 1], \"maze\": [[0,0,0],[1,1,0],[0,0,9]]}",
        "{\"start\": [7, 7], \"maze\": [[0,0,0],[1,1,0],[0,0,9]]}",
    ] {
        if let Ok(reading) = read(text.as_bytes(), &ReadOptions::default()) {
            assert!(!reading.doubts.is_empty(), "{text}");
        }
    }
}

#[test]
fn forms_beyond_a_grid_are_refused_by_name() {
    let edges: String = (0..12)
        .map(|room| format!("{room} {} 1\n", room + 4))
        .collect();
    assert!(refusal(edges).contains("list of edges"));
    assert!(refusal("5 1 8 2\n4 1 1 7\n6 8 1 1").contains("--costs"));
}

#[test]
fn water_is_crossed_from_water_only() {
    let mut lake = maze("type octile\nheight 2\nwidth 4\nmap\n.WW.\n.WW.\n....");
    assert_eq!((lake.size(), moves(&lake)), (size(2, 4), None));
    lake.set_start(Cell::new(0, 1)).unwrap();
    lake.set_goal(Cell::new(1, 2)).unwrap();
    assert_eq!(moves(&lake), Some(2));
}

#[test]
fn an_end_given_on_a_wall_is_refused_and_swaps_nothing() {
    let framed_by_zeros = &format!(
        "{0}\n02111111110\n00000000010\n03111111110\n{0}",
        "0".repeat(11)
    )[..];
    for (text, wall) in [
        ("0 1 0\n0 1 0\n0 0 9", Cell::new(0, 1)),
        ("0 1 1\n0 0 1\n1 0 9", Cell::new(0, 1)),
        ("0 1 1\n0 0 1\n1 0 0", Cell::new(1, 2)),
        (framed_by_zeros, Cell::new(0, 0)),
    ] {
        for (start, goals) in [(Some(wall), vec![]), (None, vec![wall])] {
            let options = ReadOptions {
                start,
                goals,
                ..ReadOptions::default()
            };
            assert_says(refusal_with(text, options), "cannot be there");
        }
    }
}

#[test]
fn another_encoding_is_refused_by_name() {
    let blocks =
        b"\xdb\xdb\xdb\xdb\xdb\n\xdbS\xb0\xb0\xdb\n\xdb\xdb\xdbE\xdb\n\xdb\xdb\xdb\xdb\xdb";
    let lines = b"\xda\xc4\xc4\xc2\xc4\xc4\xbf\n\xb3S    \xb3\n\xc3\xc4\xc4   \xb3\n\xb3E    \xb3\n\xc0\xc4\xc4\xc1\xc4\xc4\xd9";
    let among_letters = b"XXXXX\nXS\xb0XX\nXX\xb0EX\nXXXXX";
    for bytes in [&blocks[..], lines, among_letters, &utf16("S.#\n..E")] {
        assert_says(refusal(bytes), "UTF-8");
    }
}

#[test]
fn the_shape_of_a_maze_tells_its_walls_from_its_floor() {
    let original = maze(&looped(5, 5, 3, 0).generate().to_text(Format::Digits));
    for (wall, open) in [("0", "1"), ("1", "0"), ("a", "b"), ("!", "."), ("W", "o")] {
        let rows = rows_of(original.size(), " ", |id| match id {
            _ if original.is_solid(id) => wall,
            _ if original.is_goal(id) => "G",
            _ if id == original.start_id() => "S",
            _ => open,
        });
        let reading = reading(rows.join("\n"));
        assert_eq!(
            (&reading.maze, reading.doubts),
            (&original, vec![]),
            "{wall}"
        );
    }
}

#[test]
fn the_advice_is_the_flags_of_the_winner_and_of_the_runner_up() {
    let doubts = reading("#####\nE...#\n#.#.#\n#...S\n#####").doubts;
    assert_eq!(
        doubts[0].remedy,
        "`--start-mark S --goal-mark E` says so, and `--start-mark E --goal-mark S` says otherwise"
    );
    assert_says(refusal("0 0 0\n0 7 0\n0 0 9"), " 7` it opens");
    assert!(!refusal(r#"{"rooms": [{"name": "hall"}]}"#).contains("--"));
}

#[test]
fn no_end_is_put_on_padding() {
    let ragged = reading("#########\n#  #    #\n## #  ###\n#     #\n#######").maze;
    assert_eq!(ragged.goals().next(), Some(Cell::new(3, 5)));
}
