//! Writing other mazes in the form of a sample with floors or teleporters.

use proptest::{prelude::*, sample::select};

use super::{links::*, *};
use crate::Recipe;

const SAMPLES: [&str; 9] = [
    CASTLE,
    CASTLE_LIST,
    STATION,
    DUNGEON,
    CUBE,
    UP_AND_DOWN,
    LADDER,
    PADS,
    LETTERS,
];

fn written(dialect: &Dialect, maze: &Maze) -> String {
    let mut bytes = Vec::new();
    dialect.write(maze, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn assert_reads_back(dialect: &Dialect, maze: &Maze) {
    let text = written(dialect, maze);
    let options = dialect.exact_options(&ReadOptions::default());
    let again = read_back(text.as_bytes(), &options, maze);
    let again = again.unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert!(has_same_ends(&again, maze), "in\n{text}");
}

#[test]
fn a_sample_is_written_again_as_it_was() {
    let downwards = UP_AND_DOWN.replace("Floor 1", "Floor 3");
    for text in [
        STATION,
        DUNGEON,
        CUBE,
        UP_AND_DOWN,
        &downwards,
        LADDER,
        PADS,
        LETTERS,
    ] {
        let sample = reading(text);
        assert_eq!(written(&sample.dialect, &sample.maze), text);
    }
}

#[test]
fn the_header_and_the_headings_follow_the_floors() {
    let with_floors = |sample: &str, floors| {
        let dialect = reading(sample).dialect;
        let recipe = Recipe {
            floors,
            ..Recipe::new(size(5, 5), 1)
        };
        written(&dialect, &dialect.generate(recipe).unwrap())
    };
    assert!(with_floors(CASTLE, 4).starts_with("M\n4\n5\n"));
    assert_says(with_floors(CASTLE, 4), "\n//castle room 3\n");
    assert!(with_floors(DUNGEON, 3).starts_with("3 5 5\n"));
    assert!(with_floors(CUBE, 3).starts_with("5 5 3\n"));
    assert_says(with_floors(UP_AND_DOWN, 3), "\n\nFloor 3\n");
}

#[test]
fn a_form_refuses_links_that_it_cannot_hold() {
    let refusal = |sample: &str, maze: &Maze| reading(sample).dialect.check(maze).unwrap_err();
    assert_says(
        refusal("S.E", &maze(LETTERS)),
        "no stairs, tunnels, portals or pipes",
    );
    assert_says(refusal(LETTERS, &maze(LADDER)), "only one floor");
    assert_says(refusal(CASTLE, &maze(LADDER)), "only pipes");
    assert_says(refusal(LADDER, &maze(CASTLE)), "only stairs");
    assert_says(refusal(DUNGEON, &maze(LADDER)), "every open cell");
    let stairs = reading(UP_AND_DOWN).dialect;
    assert_reads_back(&stairs, &maze(LADDER));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn made_mazes_can_be_solved_and_read_back(sample in select(&SAMPLES[..]), side in 7_u64..12, floors in 1_u8..5, seed: u64, loops in select(&[0_u8, 60][..])) {
        let dialect = reading(sample).dialect;
        let floors = floors.min(dialect.most_floors());
        let size = Size::new(side, side).unwrap();
        let generated = dialect.generate(Recipe { size, floors, loops, ..dialect.usual_recipe(seed) }).unwrap();
        prop_assert!(moves(&generated).is_some());
        let lattice = generated.lattice();
        prop_assert_eq!((lattice.one_floor().size, lattice.floors.count()), (size, u32::from(floors)));
        assert_reads_back(&dialect, &generated);
    }

    #[test]
    fn a_damaged_file_with_links_is_read_or_refused_without_a_panic(sample in select(&SAMPLES[..]), place: prop::sample::Index, text in "[0-9#.SEUDa\n /(),é-]{0,3}", rule in prop::option::of(select(&LinkRule::ALL[..]))) {
        let mut damaged = sample.to_owned();
        let place = place.index(damaged.len());
        damaged.replace_range(place..=place, &text);
        match read(damaged.as_bytes(), &ReadOptions { links: rule, ..ReadOptions::default() }) {
            Ok(reading) => prop_assert!(reading.maze.solve(Solver::Queue).visited() > 0),
            Err(error) => prop_assert!(!error.report("file").is_empty()),
        }
    }
}
