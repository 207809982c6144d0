use proptest::prelude::*;

use super::*;
use crate::{Recipe, picture::StillStyle};

fn sheet(maze: &Maze) -> Sheet<'_> {
    Sheet {
        maze,
        solutions: &[],
        title: "",
        style: StillStyle::FOR_PAPER,
    }
}

fn written(maze: &Maze, export: Export) -> Vec<u8> {
    let mut bytes = Vec::new();
    export.write(&sheet(maze), &mut bytes).unwrap();
    bytes
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn our_own_format_round_trips_exactly(original in mazes()) {
        prop_assert_eq!(maze(&original.to_text(Format::Mazescope)), original);
    }

    #[test]
    fn every_shape_round_trips_exactly(original in shaped_mazes()) {
        let text = original.to_text(Format::Mazescope);
        prop_assert_eq!(text.starts_with("mazescope 2\n"), !original.is_plain());
        prop_assert_eq!(maze(&text), original);
    }

    #[test]
    fn floors_and_links_round_trip_exactly(original in linked_mazes()) {
        let text = original.to_text(Format::Mazescope);
        let is_linked = original.has_links() || original.lattice().has_floors();
        prop_assert_eq!(text.starts_with("mazescope 3\n"), is_linked);
        prop_assert_eq!(&maze(&text), &original);
        for &format in Format::ALL.iter().filter(|&&it| is_linked && it != Format::Mazescope) {
            prop_assert_eq!(&original.to_text(format), &text);
            prop_assert!(Export::Text(format).write(&sheet(&original), &mut Vec::new()).is_err());
        }
    }

    #[test]
    fn a_graph_reopens_with_the_same_cells_moves_and_ends(original in prop_oneof![mazes(), shaped_mazes(), linked_mazes()]) {
        let bytes = written(&original, Export::Graph);
        let reading = read(&bytes, &ReadOptions::default()).unwrap();
        prop_assert_eq!((reading.form, reading.doubts.len()), (Form::Graph, 0));
        prop_assert_eq!(written(&reading.maze, Export::Graph), bytes);
    }

    #[test]
    fn a_damaged_shape_is_read_or_refused_without_a_panic(original in prop_oneof![shaped_mazes(), linked_mazes()], is_graph: bool, place: prop::sample::Index, byte in prop::sample::select(&b"0179ah-x,\n"[..])) {
        let export = if is_graph { Export::Graph } else { Export::Text(Format::Mazescope) };
        let mut bytes = written(&original, export);
        let place = place.index(bytes.len());
        bytes[place] = byte;
        match Maze::from_bytes(&bytes) {
            Ok(maze) => prop_assert!(maze.solve(crate::Solver::Queue).visited() > 0),
            Err(error) => prop_assert!(!error.report("file").is_empty()),
        }
    }

    #[test]
    fn text_reopens_with_the_same_walls_and_routes_or_is_refused(original in mazes(), format in prop::sample::select(&Format::ALL[..5])) {
        let mut bytes = Vec::new();
        let Ok(losses) = Export::Text(format).write(&sheet(&original), &mut bytes) else {
            // Digits with a floor all round look like a maze whose walls are 0.
            prop_assert!(format == Format::Digits && bytes.is_empty(), "in\n{}", original.to_text(format));
            return Ok(());
        };
        let keeps_ends = !losses.iter().any(|loss| loss.contains("this start"));
        let blocks = Blocks::of(&original);
        let is_doubled = blocks.is_doubled() && format != Format::Lines;
        let start = Some(if is_doubled { blocks.place(original.start()) } else { original.start() }).filter(|_| !keeps_ends);
        let reopened = read(&bytes, &ReadOptions { start, ..ReadOptions::default() });
        let text = String::from_utf8_lossy(&bytes);
        let reopened = reopened.map_err(|error| TestCaseError::fail(format!("{error} in\n{text}")))?.maze;
        if !is_doubled && !losses.iter().any(|loss| loss.contains("border is opened")) {
            prop_assert!(has_same_moves(&reopened, &original), "in\n{}", text);
        }
        if keeps_ends {
            let doors = if format == Format::Walls { 2 } else { 0 };
            prop_assert_eq!(moves(&reopened), moves(&original).map(|moves| if is_doubled { 2 * moves + doors } else { moves }), "in\n{}", text);
        }
    }

    #[test]
    fn random_bytes_never_panic(bytes: Vec<u8>, text in "[ 0-39#*.SEP+|o\\-,;\t\n\\[\\]\"'┌─│é]{0,60}") {
        for from in Form::all().map(Some).chain([None]) {
            for input in [&bytes, text.as_bytes()] {
                if let Err(error) = read(input, &ReadOptions { from, ..ReadOptions::default() }) {
                    prop_assert!(!error.report("file").is_empty());
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn our_own_pictures_reopen_as_the_very_same_maze(original in mazes()) {
        for export in [Export::Png, Export::Svg] {
            let reopened = reading(written(&original, export));
            prop_assert_eq!((&reopened.maze, reopened.doubts.len()), (&original, 0));
        }
    }

    #[test]
    fn a_png_that_was_saved_again_is_read_by_its_pixels(rows in 3..16_u64, cols in 3..16_u64, seed: u64, loops in 0..50_u8) {
        let thin = bare(looped(rows, cols, seed, loops).generate());
        let mut mixed = thin.clone();
        mixed.set_solid(mixed.size().id(Cell::new(1, 1)), true);
        for original in [mixed, maze(&thin.to_text(Format::Walls)), thin] {
            let mut saved = std::io::Cursor::new(Vec::new());
            let pixels = ::image::load_from_memory(&written(&original, Export::Png)).unwrap();
            pixels.write_to(&mut saved, ::image::ImageFormat::Png).unwrap();
            let reopened = reading(saved.into_inner()).maze;
            prop_assert!(has_same_moves(&reopened, &original));
        }
    }

    #[test]
    fn mutated_files_never_panic(seed: u64, edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 40)) {
        for export in Export::all() {
            let mut bytes = written(&Recipe::new(size(2, 3), seed).generate(), export);
            // Drawing an SVG is slow.
            let count = if export == Export::Svg { 1 } else { edits.len() };
            for (place, byte) in &edits[..count] {
                let at = place.index(bytes.len());
                match byte % 4 {
                    0 if bytes.len() > 1 => drop(bytes.remove(at)),
                    1 => bytes.insert(at, bytes[usize::from(*byte) % bytes.len()]),
                    2 => bytes[at] = bytes[usize::from(*byte) % bytes.len()],
                    _ => bytes[at] = *byte,
                }
                if let Ok(reading) = read(&bytes, &ReadOptions::default()) {
                    prop_assert!(!reading.maze.is_solid(reading.maze.start_id()));
                }
            }
        }
    }
}

#[test]
fn a_closed_border_gets_doors_in_a_wall_list() {
    let closed = maze("#####\n#S#E#\n#...#\n#####");
    let reopened = reading(closed.to_text(Format::Walls));
    assert_eq!(reopened.to_string(), "walls, 4x5, start (1,0), goal (1,4)");
}

#[test]
fn a_title_in_an_svg_stays_text() {
    let maze = maze("S.E");
    let mut sheet = sheet(&maze);
    sheet.title = "</title><script>&";
    let mut svg = Vec::new();
    Export::Svg.write(&sheet, &mut svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    assert_says(svg, "<title>&lt;/title&gt;&lt;script&gt;&amp;</title>");
}

#[test]
fn a_picture_that_was_drawn_on_does_not_open_as_the_maze_inside_it() {
    let original = looped(4, 4, 1, 0).generate();
    let svg = String::from_utf8(written(&original, Export::Svg)).unwrap();
    assert_eq!(reading(svg.replace('\n', "\r\n")).maze, original);
    let drawn_on = reading(svg.replace("<title>", "<title>mine")).maze;
    assert_eq!(drawn_on.origin(), &Origin::Drawn);
}
