use proptest::{prelude::*, sample::select};

use super::*;
use crate::{
    Recipe,
    maze::{Census, Direction},
};

/// One way to write a grid, made here without the program's own writer.
#[derive(Clone, Debug)]
struct Style {
    /// Wall, open, start and goal.
    symbols: [&'static str; 4],
    gap: &'static str,
    /// Before the grid, round each row, and after the grid.
    wrapping: [&'static str; 4],
    header: &'static str,
    line_end: &'static str,
    last_newline: bool,
}

impl Style {
    fn write(&self, maze: &Maze) -> String {
        let size = maze.size();
        let [wall, open, start, goal] = self.symbols;
        let [before, left, right, after] = self.wrapping;
        let rows = rows_of(size, self.gap, |id| match id {
            _ if maze.is_solid(id) => wall,
            _ if maze.is_goal(id) => goal,
            _ if id == maze.start_id() => start,
            _ => open,
        });
        let rows = rows.join(&format!("{right}\n{left}"));
        let header = self.header.replace('R', &size.rows().to_string());
        let header = header.replace('C', &size.cols().to_string());
        let end = if self.last_newline { "\n" } else { "" };
        format!("{header}{before}{left}{rows}{after}{end}").replace('\n', self.line_end)
    }

    fn options(&self) -> ReadOptions {
        let [wall, open, start_mark, goal_mark] =
            self.symbols.map(|symbol| vec![symbol.to_owned()]);
        ReadOptions {
            wall,
            open,
            start_mark,
            goal_mark,
            ..ReadOptions::default()
        }
    }
}

fn styles() -> impl Strategy<Value = Style> {
    let symbols = vec![
        ["#", ".", "S", "E"],
        ["#", " ", "A", "B"],
        ["1", "0", "2", "3"],
        ["0", "1", "s", "x"],
        ["W", "o", "M", "C"],
        ["X", "O", "@", "$"],
        ["🧱", "🌿", "🐭", "🧀"],
        ["-1", "0", "200", "300"],
    ];
    let layouts = vec![
        ("", ["", "", "", ""]),
        (" ", ["", "", "", ""]),
        (",", ["", "", "", ""]),
        (";", ["", "", ";", ";"]),
        ("\t", ["", "", "", ""]),
        (", ", ["grid = [\n", "  [", "],", "]\n]"]),
        ("", ["grid = [\n", "  \"", "\",", "\"\n]"]),
    ];
    let headers = vec!["", "R C\n", "C R\n", "My maze\n\n", "R\nC\n"];
    let endings = (select(vec!["\n", "\r\n"]), any::<bool>());
    let parts = (select(symbols), select(layouts), select(headers), endings);
    let style = |(symbols, (gap, wrapping), header, (line_end, last_newline))| Style {
        symbols,
        gap,
        wrapping,
        header,
        line_end,
        last_newline,
    };
    parts
        .prop_map(style)
        .prop_filter("its cells can be told apart", |style| {
            (!style.gap.is_empty() || style.symbols[0] != "-1")
                && (style.symbols[1] != " " || style.gap.is_empty() || style.gap == " ")
        })
}

fn walled(rows: u64, cols: u64, seed: u64) -> Maze {
    let thin = looped(rows, cols, seed, 20).generate();
    maze(&thin.to_text(Format::Stars))
}

fn written(dialect: &Dialect, maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::new();
    dialect.write(maze, &mut bytes).unwrap();
    bytes
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_dialect_is_read_with_its_flags_and_never_misread_in_silence_without(style in styles(), rows in 2..7_u64, cols in 2..7_u64, seed: u64) {
        let original = walled(rows, cols, seed);
        let text = style.write(&original);
        let told = read(text.as_bytes(), &style.options()).map_err(|error| TestCaseError::fail(format!("{error} in\n{text}")))?;
        prop_assert_eq!((&told.maze, &told.doubts), (&original, &Vec::new()), "in\n{}", text);
        if let Ok(guessed) = read(text.as_bytes(), &ReadOptions::default()) {
            prop_assert!(guessed.maze == original || !guessed.doubts.is_empty(), "in\n{}", text);
        }
    }

    #[test]
    fn another_maze_is_written_byte_for_byte_as_its_sample_is(style in styles(), rows in 2..7_u64, cols in 2..7_u64, seed: u64) {
        let sample = read(style.write(&walled(3, 4, 1)).as_bytes(), &style.options()).unwrap();
        let other = walled(rows, cols, seed);
        prop_assert_eq!(String::from_utf8(written(&sample.dialect, &other)).unwrap(), style.write(&other));
    }

    #[test]
    fn walls_for_each_cell_are_read_in_any_order_of_bits(order in select(crate::Order::all().collect::<Vec<_>>()), bits_are_walls: bool, is_hex: bool, seed: u64) {
        let original = bare(looped(5, 6, seed, 30).generate());
        let bits = |id| -> u8 {
            let is_set = |side: Direction| original.exits(id).has(side) != bits_are_walls;
            (0..).zip(order.directions()).map(|(place, side)| u8::from(is_set(side)) << place).sum()
        };
        let cells: Vec<String> = original.size().ids().map(|id| if is_hex { format!("{:X}", bits(id)) } else { format!("{} ", bits(id)) }).collect();
        let text = cells.chunks(6).map(<[String]>::concat).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(reading(text).maze, original);
    }
}

#[test]
fn a_generated_maze_of_any_size_reads_back_in_every_kind_of_sample() {
    let strangers = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/strangers/mazes/");
    let files = [
        "hex-walls.txt",
        "cell-table.csv",
        "mouse.num",
        "lines-no-posts.txt",
        "header-row-col.txt",
        "start-object.json",
        "o-is-open.txt",
        "bitmask-end-bits-a.txt",
        "cell-objects-solid.json",
        "cell-objects-thin.json",
        "hex-then-route-a.txt",
        "json-start-and-items-a.json",
        "json-wall-list-a.json",
        "legend-header-a.txt",
        "letter-a-cell-a.txt",
        "lines-then-answer-a.txt",
        "notes-and-answer-below.txt",
        "r-write-csv.csv",
    ];
    let texts = [
        "0 0 1\n1 0 1\n1 0 9\n",
        "3 4\n0 0\n0 1\n0 2\n0 3\n2 0\n2 1\n2 2\n2 3\n",
        "#.###\n#...#\n###.#\n",
        "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n",
        "┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         G │\n└───────────┘\n",
        " _____\n|_  | |\n|_____|\n",
        "START--> 0 0 1 0\n         1 0 1 0\n         1 0 0 9 <--END",
        "2 3\n1 2\n1 0 0 1\n1 0 1 0\n1 1 0 0\n0 1 1 1\n1 0 1 1\n0 1 1 0\n",
    ];
    let files = files.map(|file| std::fs::read(format!("{strangers}{file}")).unwrap());
    for sample in files.into_iter().chain(texts.map(Vec::from)) {
        let dialect = reading(&sample).dialect;
        for (rows, cols) in [(5, 5), (6, 9), (8, 8), (11, 6)] {
            let asked = Recipe::new(size(rows, cols), rows + cols);
            let carved = dialect.recipe_for(asked).unwrap().generate();
            let made = dialect.fit_generated(carved, asked.size).unwrap();
            let bytes = written(&dialect, &made);
            let again = reading(&bytes).maze;
            let text = String::from_utf8_lossy(&bytes);
            assert_eq!(again.size(), asked.size, "in\n{text}");
            assert!(has_same_moves(&made, &again), "in\n{text}");
            assert!(moves(&again).is_some(), "in\n{text}");
            assert_eq!(Census::of(&again).regions, 1, "in\n{text}");
        }
    }
}

#[test]
fn a_door_in_a_corner_stays_on_its_side() {
    for sample in [
        "+-+-+-+\n  |   |\n+ + + +\n|   |  \n+-+-+-+\n",
        "+ +-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+ +\n",
    ] {
        let reading = reading(sample.as_bytes());
        let again = String::from_utf8(written(&reading.dialect, &reading.maze)).unwrap();
        let lines = |text: &str| Vec::from_iter(text.lines().map(|it| it.trim_end().to_owned()));
        assert_eq!(lines(&again), lines(sample));
    }
}

#[test]
fn a_size_shows_where_the_grid_begins_and_ends() {
    let plain = reading("S.#\n#.#\n#.G").maze;
    for text in [
        "3 3 S . # # . # # . G\n",
        "3\nS.##.##.G\n",
        "3 3\nS\n.\n#\n#\n.\n#\n#\n.\nG\n",
        "3 3\rS\r.\r#\r#\r.\r#\r#\r.\rG\r",
        "3x3\nS.#\n#.#\n#.G\n",
        "3 3\n0 0 1\n1 0 1\n1 0 0\n0 0 2 2\n",
    ] {
        let read = reading(text);
        assert!(has_same_moves(&read.maze, &plain), "{text}");
        assert!(has_same_ends(&read.maze, &plain), "{text}");
        assert_eq!(rewritten(&read), text);
    }
}

#[test]
fn numbers_that_are_as_long_as_a_row_are_no_row() {
    let text = "1\n\n3 7\n1 1 3 7\n..*....\n.**.**.\n....*..\n";
    let read = reading(text);
    assert_eq!(read.maze.size(), Size::new(3, 7).unwrap());
    assert_eq!(Vec::from_iter(read.maze.goals()), [Cell::new(2, 6)]);
    assert_eq!(rewritten(&read), text);
}

#[test]
fn a_long_column_of_cells_may_be_a_square() {
    let grid = "#S###### #....#.# #.##.#.# #.#....# #.#.##.# #.#..#.# #.##.#.# ####G###";
    let cells = grid.chars().filter(|&it| it != ' ');
    let text = String::from_iter(cells.map(|it| format!("{it}\n")));
    let read = reading(&text);
    assert!(has_same_moves(
        &read.maze,
        &reading(grid.replace(' ', "\n")).maze
    ));
    assert_eq!(rewritten(&read), text);
}

#[test]
fn the_codes_of_characters_are_no_bitmask() {
    let read = reading("4\n0 0\n3 3\n88 32 0 0\n0 32 32 0\n0 0 32 0\n32 32 32 32\n");
    assert!(read.maze.wall_kinds().solid);
    assert_eq!(Vec::from_iter(read.maze.goals()), [Cell::new(3, 3)]);
}

#[test]
fn a_start_that_is_guessed_is_not_on_a_portal() {
    let read = reading("1..#..X\n..2#.2.\n#######\n...#..1\n");
    assert!(read.maze.has_links());
    assert_eq!(read.maze.start(), Cell::new(0, 1));
}

#[test]
fn a_size_may_share_its_line_with_a_legend() {
    let text = "5x8* o12\n*1******\n*   *  *\n* * * **\n* *    2\n********\n";
    let read = reading(text);
    assert_eq!(read.maze.size(), Size::new(5, 8).unwrap());
    assert!(read.dialect.states_its_size());
    assert_eq!(rewritten(&read), text);
}

#[test]
fn ends_may_be_counted_from_inside_the_border() {
    let text = "2 3 0 0 1 2\nWWWWW\nW.W.W\nW...W\nWWWWW\n";
    let read = reading(text);
    assert_eq!(read.maze.start(), Cell::new(1, 1));
    assert_eq!(Vec::from_iter(read.maze.goals()), [Cell::new(2, 3)]);
    assert_eq!(rewritten(&read), text);
}

#[test]
fn a_border_keeps_its_own_symbols() {
    let text = "+------+\n|S.#...|\n|#.#.#.|\n|....#F|\n+------+\n";
    assert_eq!(rewritten(&reading(text)), text);
}

/// A file's own maze, written in the file's dialect.
fn rewritten(read: &Reading) -> String {
    let mut bytes = Vec::new();
    read.dialect.write(&read.maze, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}
