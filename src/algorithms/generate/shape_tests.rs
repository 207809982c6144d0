use proptest::prelude::*;

use super::*;
use crate::{
    Format, Grid,
    maze::{Census, Distances, grid::Lattice, mask::MazeMask},
    support::work,
    testing::*,
};

fn any_shape_generators() -> impl Iterator<Item = Generator> {
    let all = Generator::ALL.iter().copied();
    all.filter(|each| !each.needs_rows())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_suitable_generator_makes_a_spanning_tree_of_every_shape(mut blueprint in shaped_blueprints()) {
        blueprint.recipe.loops = 0;
        for generator in any_shape_generators() {
            blueprint.recipe.generator = generator;
            let maze = blueprint.generate();
            let census = Census::of(&maze);
            prop_assert_eq!((census.open_cells, census.regions, census.loops), (maze.cell_count(), 1, 0), "{}", blueprint);
            prop_assert!(maze.open_cell(maze.start()).is_ok() && maze.goals().all(|goal| maze.open_cell(goal).is_ok()));
        }
    }

    #[test]
    fn no_two_cells_are_farther_apart_than_the_farthest_ends(mut blueprint in blueprints()) {
        blueprint.recipe.ends = Ends::Farthest;
        let maze = blueprint.generate();
        let open = || maze.ids().filter(|&id| !maze.is_solid(id));
        let from = |id| work::finish(Distances::measure(&maze, &[id]));
        let reach = |id| {
            let distances = from(id);
            open().filter_map(|other| distances.to(other)).max()
        };
        prop_assert_eq!(from(maze.start_id()).to(maze.goal_ids()[0]), open().filter_map(reach).max(), "{}", blueprint);
    }
}

#[test]
fn a_generator_that_needs_rows_names_those_that_do_not() {
    for &generator in Generator::ALL.iter().filter(|each| each.needs_rows()) {
        let recipe = Recipe {
            grid: Grid::Hex,
            generator,
            ..looped(4, 4, 1, 0)
        };
        let refusal = Blueprint::from(recipe).check().unwrap_err();
        assert!(any_shape_generators().all(|able| refusal.contains(able.name())));
        assert_eq!(Census::of(&recipe.generate()).regions, 1);
    }
}

/// A change here breaks every seed, and every worksheet's ID, that anyone has written down.
#[test]
fn seeds_give_the_same_shapes_as_ever() {
    let hashes = |grid, mask: Option<MazeMask>| {
        let mask = mask.map(std::sync::Arc::new);
        let hash = |generator| {
            let recipe = Recipe {
                size: Lattice::new(grid, size(13, 41)).size,
                grid,
                generator,
                mud: 20,
                ends: Ends::Farthest,
                ..looped(1, 1, 2024, 35)
            };
            let mask = mask.clone();
            let maze = Blueprint { recipe, mask }.generate();
            format!("{:08x}", fingerprint(&maze.to_text(Format::Mazescope)))
        };
        Vec::from_iter(any_shape_generators().map(hash)).join(" ")
    };
    let words = || MazeMask::of_words("Hi 5").ok();
    assert_eq!(
        [
            hashes(Grid::Hex, None),
            hashes(Grid::Triangle, None),
            hashes(Grid::Circle, None),
            hashes(Grid::Square, words()),
            hashes(Grid::Hex, words()),
            hashes(Grid::Triangle, words()),
        ],
        [
            "ae280912 65aea668 62b8941c 0e594956 87601a71 97c67d0b 0ee181fc 088b96e4",
            "bd6c3abe 69bebe5f c578a05d f7862cf1 1b511659 c5d45148 d1f42831 3b33ed1a",
            "b845dc78 9bf82354 e6fb4f4a 4a749111 cc09baf4 48689c8c 7f2b9079 f82a6ddc",
            "57c5e948 6abab27b c44881ab 223c4d5b e3af127e 205d2276 3db44968 761b90c6",
            "17b1777f 8cf72212 a2f672cc 1dd2d410 f3190d1d 6c79b246 98e1f9c5 25d88cee",
            "70bffad0 e00bd28c e6fd08d5 6db724da 06b49bb2 5962184f 314109cb af901164"
        ]
    );
}
