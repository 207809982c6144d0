use futures_lite::future::poll_once;

use super::*;
use crate::support::work;

const DIGITS: &str = "0 0 1 0\n1 0 1 0\n1 0 0 9";
const STARS: &str = "#####\nS   #\n# # #\n#   E\n#####";
const ART: &str = "+--+--+--+\n|S    |  |\n+--+  +  +\n|       G|\n+--+--+--+";
const HEXAGONS: &str = "mazescope 2\ngrid hex\nsize 1x2\nstart 0,0\ngoal 0,1\ncells\n00\nend";
const WALLS: &str = "3 4\n0 0\n0 1\n2 1\n2 2\n2 3\n";

fn assert_same(plain: &str, variants: &[&str]) {
    for variant in variants {
        assert_eq!(maze(variant), maze(plain), "in\n{variant}");
    }
}

#[test]
fn digits_may_be_split_by_anything_or_be_an_array() {
    assert_same(
        DIGITS,
        &[
            "0010\n1010\n1009",
            "0,0,1,0\n1,0,1,0\n1,0,0,9",
            "0\t0\t1\t0\n1\t0\t1\t0\n1\t0\t0\t9",
            ";0;0;1;0;;\n;1;0;1;0;;\n;1;0;0;9;;",
            "\"0\",\"0\",\"1\",\"0\"\n\"1\",\"0\",\"1\",\"0\"\n\"1\",\"0\",\"0\",\"9\"",
            "2 0 1 0\n1 0 1 0\n1 0 0 3",
            "0.0,0.0,1.0,0.0\n1.0,0.0,1.0,0.0\n1.0,0.0,0.0,9.0",
            "0 0 1.000e+00 0\n1. 0. 1. 0.\n1E+00 0 0 9",
            "S 0 1 0\n1 0 1 0\n1 0 0 e",
            "maze = [[0, 0, 1, 0], [1, 0, 1, 0], [1, 0, 0, 9]]",
            "np.array([[0, 0, 1, 0],  # row 0 (top)\n  [1, 0, 1, 0],\n  [1, 0, 0, 9]])",
            "[[0 0 1 0]\n [1 0 1 0]\n [1 0 0 9]]",
            "[\n [\n 0,\n 0,\n 1,\n 0\n ],\n [\n 1,\n 0,\n 1,\n 0\n ],\n [\n 1,\n 0,\n 0,\n 9\n ]\n]",
            "{\"start\": [0, 0], \"end\": [2, 3], \"maze\": [[0,0,1,0],[1,0,1,0],[1,0,0,0]]}",
            "int m[3][4] = {\n {0,0,1,0}, // top\n {1,0,1,0},\n {1,0,0,9}\n};",
            "3 4\n0 0 1 0\n1 0 1 0\n1 0 0 9",
            "4 3\n0 0\n3 2\n0 0 1 0\n1 0 1 0\n1 0 0 0",
            "3\n4\n0 0 1 0\n1 0 1 0\n1 0 0 9",
            "3 4 0 0 1 0 1 0 1 0 1 0 0 9",
            "3 4\n001010101009",
            "0,1,2,3\n0,0,1,0\n1,0,1,0\n1,0,0,9",
            ",0,1,2,3\n0,0,0,1,0\n1,1,0,1,0\n2,1,0,0,9",
            "START--> 0 0 1 0\n         1 0 1 0\n         1 0 0 9 <--END",
        ],
    );
}

#[test]
fn character_grids_may_use_any_alphabet_packed_or_spaced() {
    assert_same(
        STARS,
        &[
            "*****\na   *\n* * *\n*   b\n*****",
            "xxxxx\nP...x\nx.x.x\nx...F\nxxxxx",
            "█████\nS___█\n█_█_█\n█___G\n█████",
            "@ @ @ @ @\nS - - - @\n@ - @ - @\n@ - - - E\n@ @ @ @ @",
            "# # # # #\nS       #\n#   #   #\n#       E\n# # # # #",
            "%%%%%\nP   %\n% % %\n%   .\n%%%%%",
            "#####\n    #\n# # #\n#\n#####",
            "*****\nPPPP*\n* *P*\n*  PP\n*****",
            "#,#,#,#,#\nS,,,,#\n#,,#,,#\n#,,,,E\n#,#,#,#,#",
            "maze = [\n  \"#####\",\n  \"S   #\",\n  \"# # #\",\n  \"#   E\",\n  \"#####\",\n]",
            "[['#','#','#','#','#'],['S',' ',' ',' ','#'],['#',' ','#',' ','#'],['#',' ',' ',' ','E'],['#','#','#','#','#']]",
            "#####$\nS   #$\n# # #$\n#   E$\n#####$",
            "######\nS   #\n# # #\n#   E\n#####",
            "5 5\n#####\nS   #\n# # #\n#   E\n#####",
            "#####\nSTART--> S   #\n# # #\n#   E <--END\n#####",
        ],
    );
}

#[test]
fn line_art_may_use_any_width_posts_or_box_drawing() {
    assert_same(
        ART,
        &[
            "+-+-+-+\n|S  | |\n+-+ + +\n|    G|\n+-+-+-+",
            "o---o---o---o\n| S     |   |\no---o   o   o\n|         G |\no---o---o---o",
            "┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         G │\n└───────────┘",
            "┌───┬─┐\n├─╴ ╵ │\n└─────┘",
            "╔═══════╤═══╗\n║ S     │   ║\n╟───╴   ╵   ║\n║         G ║\n╚═══════════╝",
            " _____\n|_  | |\n|_____|",
            "  +  +--+--+\n  |     |  |\n  +--+  +  +\n  |\n  +--+--+--+",
        ],
    );
}

#[test]
fn the_end_of_a_wall_stands_for_a_post_that_is_not_drawn() {
    let winding = "+-+-+-+\n|S|   |\n+ + + +\n|   |E|\n+-+-+-+";
    let in_boxes = "┌─┬───┐\n│S│   │\n│ │ │ │\n│   │E│\n└───┴─┘";
    let in_ascii = "+-+---+\n|S|   |\n| | | |\n|   |E|\n+---+-+";
    assert_same(winding, &[in_boxes, in_ascii]);

    let shelf = "+-+-+-+\n|S    |\n+ +-+-+\n|    E|\n+-+-+-+";
    let in_boxes = "┌─────┐\n│S    │\n│ ────┤\n│    E│\n└─────┘";
    let in_ascii = "+-----+\n|S    |\n| ----|\n|    E|\n+-----+";
    assert_same(shelf, &[in_boxes, in_ascii]);

    let stub = "+-+-+\n|S| |\n+ + +\n|  E|\n+-+-+";
    let wide = "+---+---+\n|S  |   |\n|   +   |\n|      E|\n+-------+";
    let tall = "+---+---+\n|S  |   |\n|   |   |\n+   +   +\n|      E|\n|       |\n+---+---+";
    assert_same(stub, &[wide, tall]);
}

#[test]
fn lines_beside_a_maze_may_name_its_ends() {
    let grid = "######\n#....#\n#.##.#\n#....#\n######";
    assert_same(
        "######\n#..S.#\n#.##.#\n#E...#\n######",
        &[
            &format!("Start: (1,3)\nGoal: (3,1)\n{grid}"),
            &format!("{grid}\nstart 1 3\nend 3 1"),
            &format!("1 3 3 1\n{grid}"),
            &format!("6 5\nstart 3 1\nexit 1 3\n{grid}"),
            "Start: (2,2)\n######\n#..S.#\n#.##.#\n#E...#\n######",
            "maze = [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,0,1,1,0,1],[1,0,0,0,0,1],[1,1,1,1,1,1]]\nstart = (1, 3)\nend_pos = (3, 1)",
        ],
    );
    let on_wall = refusal(format!("Start: (2,2)\n{grid}"));
    assert_says(on_wall, "line 1, column 9: expected an open cell");
    assert_same(grid, &[&format!("{grid}\nEnd: (1,3)\nPath: [(1,3)]")]);
}

#[test]
fn ordinary_mess_changes_nothing_in_any_format() {
    let native = maze(ART).to_text(Format::Mazescope);
    let graph = r#"{"grid":"hex","start":[0,0],"goals":[[0,1]],"cells":[
        {"cell":[0,0],"open":[[0,1]]},
        {"cell":[0,1],"open":[[0,0]]}]}"#;
    let map = "type octile\nheight 2\nwidth 3\nmap\n..T\n@..";
    for plain in [HEXAGONS, graph, DIGITS, STARS, ART, WALLS, map, &native] {
        let texts = [
            format!("\u{feff}{plain}"),
            plain.replace('\n', "\r\n"),
            plain.replace('\n', "\r"),
            plain.replace('\n', "  \n"),
            plain.replace('\n', "\n\n"),
            format!("\n\n{plain}\n\n\n"),
            format!("Maze 1 (easy)\n-------------\n\n{plain}\nMade by Zoë in week 3"),
            format!("# a comment\n{plain}\n// another"),
            format!("```\n{plain}\n```"),
        ];
        let wide = utf16(&format!("\u{feff}{plain}"));
        let latin = [b"Caf\xe9\n", plain.as_bytes()].concat();
        for bytes in texts.map(Vec::from).into_iter().chain([wide, latin]) {
            let text = String::from_utf8_lossy(&bytes);
            assert_eq!(reading(&bytes).maze, maze(plain), "in\n{text}");
        }
    }
}

#[test]
fn any_blank_may_follow_a_key_of_our_own_format() {
    for blank in ["\t", "\u{a0}", "   "] {
        let retyped = HEXAGONS.replace("size ", &format!("size{blank}"));
        assert_eq!(maze(&retyped), maze(HEXAGONS));
    }
}

#[test]
fn a_broken_graph_is_refused_at_its_place_and_never_read_as_something_else() {
    let without_grid = "Week 3\n{\"start\":[0,0],\"goals\":[[0,1]],\n\
        \"cells\":[{\"cell\":[0,0],\"centre\":[0,0],\"open\":[]}]}";
    let refusal = without_grid.parse::<Maze>().unwrap_err().to_string();
    assert!(refusal.contains("line 3"), "{refusal}");
    assert!(refusal.contains("missing field `grid`"), "{refusal}");
}

#[test]
fn a_blank_line_is_a_row_only_among_spaces() {
    let spaced = reading("####\n\n####\n####");
    assert_eq!(spaced.to_string(), "stars, 4x4, start (1,0), goal (1,3)");
    assert_eq!(maze("#..#\n\n#..#\n####").size(), size(3, 4));
}

#[test]
fn ends_go_by_corners_then_gaps_then_first_and_last() {
    for (text, ends) in [
        (".#.\n...\n.#.", "start (0,0), goal (2,2)"),
        ("#.#\n..#\n###", "start (1,0), goal (0,1)"),
        ("###.#\n#...#\n#.###", "start (0,3), goal (2,1)"),
        ("####\n#..#\n#..#\n####", "start (1,1), goal (2,2)"),
        ("..#\n#E#\n###", "start (0,0), goal (1,1)"),
        ("#S#\n#..\n###", "start (0,1), goal (1,2)"),
    ] {
        let summary = reading(text).to_string();
        assert!(summary.ends_with(ends), "{summary} in\n{text}");
    }
}

#[test]
fn a_wall_list_grows_by_one_and_ends_on_its_right_column() {
    let grown = reading("2 2\n0 0\n0 2\n2 2");
    assert_eq!(grown.to_string(), "walls, 3x3, start (1,0), goal (1,2)");
    assert!(grown.notes[0].contains("grew"));
    let summary = reading(WALLS).to_string();
    assert_eq!(summary, "walls, 3x4, start (1,0), goals (0,3) (1,3)");
    assert_eq!(moves(&maze("2 5\n0 4\n1 4")), None);
}

#[test]
fn errors_say_where_and_what_was_expected() {
    let says = |text: &str, expected| assert_says(refusal(text), expected);
    says("", "the file is empty");
    says("\0\x01\x02\0\0\x7f\0\0", "binary data");
    says("Dear teacher,\nmy dog ate it.", "found no maze");
    says("0 0 0\n0 7 0\n0 0 9", "line 2, column 3: expected 0 (open)");
    says("0 0 0\n0 0\n0 0 9", "line 2, column 4: expected 3 cells");
    says("0 o 0 0\n0 1 0 1\n0 0 0 9", "line 1, column 3: expected");
    says("0;NaN;0;0\n0;1;0;1\n0;0;0;9", "line 1, column 3: expected");
    says(
        "#####\nS   E\n##### bottom row",
        "line 3, column 6: expected",
    );
    says("#S#\n#.#\n#S#", "line 3, column 2: expected one start");
    let too_large = "line 1, column 1: 4000000000x5 is past the limit of 16384x16384";
    says("4000000000 5\n0 0", too_large);
    let outside = "line 3, column 3: expected a wall inside the 4x4 maze";
    says("4 4\n0 0\n1 6\n", outside);
    says(
        "4 4\n0 0\n1 two\n2 2\n3 3",
        "line 3, column 3: expected a wall",
    );
    says("+--+--+\n|   | |\n+--+--+", "line 2, column 5");
    says("mazescope 4\nsize 1x1", "newer");
    says("mazescope 1\nsize 2x2\ncells\n..", "ends early");
}

#[test]
fn flags_decide_and_are_checked() {
    let with = |text: &str, options| read(text.as_bytes(), &options).unwrap().maze;
    let symbols = |wall: &str, open: &str| ReadOptions {
        wall: vec![wall.to_owned()],
        open: Vec::from_iter((!open.is_empty()).then(|| open.to_owned())),
        ..ReadOptions::default()
    };
    assert_eq!(moves(&with("xx*\ns**\nx*e", symbols("x", "*"))), Some(3));
    let inverted = "1 1 0 1\n0 1 0 1\n0 1 1 9";
    assert_eq!(with(inverted, symbols("0", "")), maze(DIGITS));
    let letters = "WWWWW\nSoooW\nWoWoW\nWoooE\nWWWWW";
    assert_eq!(with(letters, symbols("W", "o")), maze(STARS));
    let from = |format| ReadOptions {
        from: Some(Form::Text(format)),
        ..ReadOptions::default()
    };
    let either = "3 2\n0 1\n0 0\n1 0";
    assert_eq!(with(either, from(Format::Walls)).start(), Cell::new(2, 0));
    assert_eq!(with(either, from(Format::Digits)).start(), Cell::new(0, 0));
    let start = |row, col| ReadOptions {
        start: Some(Cell::new(row, col)),
        ..ReadOptions::default()
    };
    assert_says(refusal_with(STARS, start(0, 2)), "(0,2) is a wall");
    assert_says(refusal_with(DIGITS, start(9, 9)), "outside");
}

#[test]
fn the_limits_hold_from_both_sides() {
    assert!(Size::new(16384, 16384).is_ok() && Size::new(1, 1 << 28).is_ok());
    assert!(Size::new(16384, 16385).is_err() && Size::new(u64::MAX, 2).is_err());
    assert!(Limit::GAME.check(size(4096, 4096)).is_ok());
    assert!(Limit::GAME.check(size(4096, 4097)).is_err());
}

#[test]
fn a_report_points_at_the_column_and_prints_no_escape_code() {
    let error = Maze::from_bytes(b"0 0 0\n0 \x1b 0\n0 0 9").unwrap_err();
    let report = error.report("m.txt");
    for part in ["m.txt:2:3", "2 | 0 \u{fffd} 0", "|   ^"] {
        assert_says(&report, part);
    }
    assert!(!report.contains('\x1b'));
}

/// Files like this one are in users' hands.
#[test]
fn version_1_of_our_own_format_still_opens_whole() {
    let text = "mazescope 1\nsize 2x3\nstart 0,0\ngoal 0,2\ngoal 1,2\nmade --size 2x3\ncells\n|_.\n..#\ncosts\n115\n111\nend\n".replace("goal 1,2\n", "");
    let maze = maze(&text);
    assert_eq!(maze.to_text(Format::Mazescope), text);
    assert_eq!(moves(&maze), None);
    assert_eq!(maze.space(Cell::new(0, 2)).unwrap().cost, 5);
}

#[test]
fn a_byte_that_is_not_utf_8_is_named_inside_a_grid_and_a_nul_is_refused() {
    let latin = refusal(b"0 0 0 0\n0\xa01 1 0\n0 0 0 9");
    assert_says(latin, "line 2, column 2: this cell is not UTF-8");
    assert_eq!(maze(&format!("{DIGITS}\x1a")), maze(DIGITS));
    assert!(refusal(format!("{DIGITS}\0")).contains("line 3, column 8"));
    assert!(refusal([0; 100]).contains("binary data"));
}

#[test]
fn a_long_read_pauses_in_every_format() {
    let large = looped(300, 300, 1, 0).generate();
    let options = ReadOptions::default();
    for &format in Format::ALL {
        let text = large.to_text(format);
        let first_slice = poll_once(read_in_slices(text.as_bytes(), &options));
        assert!(work::finish(first_slice).is_none(), "{format:?}");
    }
}

#[test]
fn a_spreadsheet_that_quotes_every_field_reads_like_one_that_does_not() {
    let plain = "My maze;;\n;;\n0;0;0\n1;1;0\n1;1;9\n;;";
    let quote = |line: &str| format!("\"{}\"", line.replace(';', "\";\""));
    let quoted: Vec<String> = plain.lines().map(quote).collect();
    assert_eq!(maze(&quoted.join("\n")), maze(plain));
}
