use proptest::prelude::*;

use super::*;
use crate::{
    Format, Grid,
    grid::Lattice,
    mask::Stencil,
    maze::{Census, Distances},
    testing::*,
    work,
};

fn able_generators() -> impl Iterator<Item = Generator> {
    Generator::ALL
        .iter()
        .copied()
        .filter(|each| !each.needs_rows())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_able_generator_makes_a_spanning_tree_of_every_shape(mut blueprint in shaped_blueprints()) {
        blueprint.recipe.loops = 0;
        for generator in able_generators() {
            blueprint.recipe.generator = generator;
            let maze = blueprint.generate();
            let census = Census::of(&maze);
            prop_assert_eq!((census.open_cells, census.regions, census.loops), (maze.cell_count(), 1, 0), "{}", blueprint);
            prop_assert!(maze.open_cell(maze.start()).is_ok() && maze.goals().all(|goal| maze.open_cell(goal).is_ok()));
        }
    }

    #[test]
    fn no_two_cells_are_farther_apart_than_the_farthest_ends(mut blueprint in prop_oneof![shaped_blueprints(), recipes().prop_map(Blueprint::from)]) {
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
        assert!(able_generators().all(|able| refusal.contains(able.name())));
        assert_eq!(Census::of(&recipe.generate()).regions, 1);
    }
}

/// A change here breaks every seed, and every worksheet's ID, that anyone has written down.
#[test]
fn seeds_give_the_same_shapes_as_ever() {
    let hashes = |grid, mask: Option<Stencil>| {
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
            let text = Blueprint { recipe, mask }
                .generate()
                .to_text(Format::Mazescope);
            format!("{:08x}", fingerprint(&text))
        };
        Vec::from_iter(able_generators().map(hash)).join(" ")
    };
    let words = || Stencil::of_words("Hi 5").ok();
    assert_eq!(
        [
            hashes(Grid::Hex, None),
            hashes(Grid::Triangle, None),
            hashes(Grid::Circle, None),
            hashes(Grid::Square, words()),
            hashes(Grid::Hex, words()),
            hashes(Grid::Triangle, words()),
        ],
        ["", "", "", "", "", ""]
    );
}
