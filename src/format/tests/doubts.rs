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
    use DoubtTopic::{Ends, Grid, Leftover, Symbols, Walls};
    raises(Leftover, "#####\n#S..#\nand then\n#..E#\n#####");
    raises(Leftover, "#####\nS...E\n#####\n\n#####\nS.#.E\n#####");
    raises(Leftover, "*****\nS   E\n*****\n\n*****\n*   *\n*****");
    raises(Leftover, "4 7 77\n#####\nS...E\n#####");
    raises(Walls, "1 1 0 0\n0 1 0 1\n0 1 1 1");
    raises(Walls, "00000\n01110\n01000\n02130\n00000");
    raises(Walls, "3 4\n0 0\n2 3\n1 1 0 0\n0 1 0 1\n0 1 1 1");
    raises(Walls, "#####\nS.X.E\n#...#\n#####");
    raises(Ends, "3 4\n0 1\n1 E 1 1\n1 0 0 0\n1 1 1 1");
    raises(Ends, "#####\n#...#\n#.#.#\n#####");
    raises(Ends, "3 3\n0 1\n2 1\n0 0 0\n0 1 0\n0 0 0");
    raises(
        Ends,
        r#"{"start_index": 1, "maze": [[0,0,0],[1,0,1],[1,0,0]]}"#,
    );
    raises(Symbols, "#####\nS.G.E\n#####");
    raises(Grid, "9 9\n#####\nS...E\n#####");
}

#[test]
fn an_unusable_start_is_never_dropped() {
    for text in [
        "{\"start\": [1, 0], \"maze\": [[0,0,0],[1,1,0],[0,0,9]]}",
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
    assert!(refusal("#######\n#S1#1k#\n#..#..#\n#k.#.E#\n#######").contains("teleporters"));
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
    let framed_by_zeros = "0 0 0 0 0\n0 2 1 1 0\n0 0 0 1 0\n0 3 1 1 0\n0 0 0 0 0";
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
