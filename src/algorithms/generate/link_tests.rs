use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;

use super::*;
use crate::{
    Cell, Grid, Maze,
    maze::{Census, LinkKind},
    testing::*,
};

/// Every passage once, found from the walls and the list of links, and not from a solver's moves.
fn passages(maze: &Maze) -> BTreeSet<[Cell; 2]> {
    let size = maze.size();
    let lattice = maze.lattice();
    let edges = lattice.cells().flat_map(|cell| lattice.edges(cell));
    let is_open = |pair: &[Cell; 2]| {
        let [one, other] = pair.map(|cell| size.id(cell));
        !maze.is_solid(one) && !maze.is_solid(other) && !maze.has_wall_between(one, other)
    };
    let doorways = edges.filter_map(|edge| edge.parted_cells()).filter(is_open);
    let links = maze
        .links()
        .map(|it| [size.cell(it.from), size.cell(it.to)]);
    doorways.chain(links).collect()
}

fn count_of(maze: &Maze, is_wanted: impl Fn(LinkKind) -> bool) -> usize {
    maze.links().filter(|link| is_wanted(link.kind)).count()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn stairs_and_tunnels_leave_one_route_between_any_two_cells(mut blueprint in linked_blueprints()) {
        blueprint.recipe.loops = 0;
        blueprint.recipe.portals = 0;
        for &generator in Generator::ALL.iter().filter(|each| each.makes_thin_walls()) {
            blueprint.recipe.generator = generator;
            let maze = blueprint.generate();
            let passages = passages(&maze);
            let beyond = |&cell: &Cell| {
                let touching = passages.iter().filter(move |pair| pair.contains(&cell));
                touching.flatten().copied()
            };
            prop_assert_eq!(passages.len(), maze.cell_count() - 1, "{}", blueprint);
            if generator == Generator::Stack {
                prop_assert_eq!(bfs_reach(maze.start(), beyond).count(), maze.cell_count(), "{}", blueprint);
            }
            let census = Census::of(&maze);
            prop_assert_eq!((census.regions, census.loops), (1, 0), "{}", blueprint);
        }
    }

    #[test]
    fn each_portal_adds_one_loop_and_changes_no_wall(mut blueprint in linked_blueprints()) {
        let with_portals = blueprint.generate();
        let portals = usize::from(std::mem::take(&mut blueprint.recipe.portals));
        let without = blueprint.generate();
        prop_assert_eq!(count_of(&with_portals, |kind| matches!(kind, LinkKind::Portal(_))), portals);
        prop_assert_eq!(Census::of(&with_portals).loops, Census::of(&without).loops + portals);
        prop_assert!(without.ids().all(|id| without.exits(id) == with_portals.exits(id)));
    }

    #[test]
    fn stairs_lead_straight_up_and_tunnels_run_under_straight_corridors(blueprint in linked_blueprints()) {
        let maze = blueprint.generate();
        let lattice = maze.lattice();
        for link in maze.links() {
            let [from, to] = [link.from, link.to].map(|id| maze.size().cell(id));
            prop_assert!(lattice.side_to(from, to).is_none());
            if link.kind == LinkKind::Stairs {
                prop_assert_eq!(lattice.on_floor(lattice.floor_of(from) + 1, lattice.within_floor(from)), to);
            }
            if link.kind == LinkKind::Tunnel {
                let bridge = maze.size().id(Cell::new(from.row.midpoint(to.row), from.col.midpoint(to.col)));
                let under = maze.bridged_sides(bridge);
                prop_assert_eq!(under.size(), 2);
                prop_assert_eq!(maze.exits(bridge), maze.sides(bridge).without(under));
                prop_assert_eq!(maze.exits(bridge).size(), 2);
            }
        }
    }
}

#[test]
fn more_weave_digs_more_tunnels() {
    let tunnels = |weave| {
        let recipe = Recipe {
            weave,
            ..looped(30, 30, 5, 0)
        };
        recipe.generate().link_count()
    };
    assert_eq!(tunnels(0), 0);
    assert!(0 < tunnels(10) && tunnels(10) < tunnels(40) && tunnels(40) < tunnels(100));
}

#[test]
fn what_cannot_be_linked_is_refused_by_name() {
    let refusal = |change: fn(&mut Recipe)| {
        let mut recipe = looped(6, 6, 1, 0);
        change(&mut recipe);
        // The library makes the nearest maze that it can.
        assert_eq!(Census::of(&recipe.generate()).regions, 1);
        Blueprint::from(recipe).check().unwrap_err()
    };
    let eller = refusal(|it| (it.generator, it.floors) = (Generator::Eller, 2));
    assert_says(eller, "the generator eller carves one floor only");
    let cave = refusal(|it| (it.generator, it.weave) = (Generator::Cave, 50));
    assert_says(cave, "the generator cave leaves no thin walls");
    let hexagons = refusal(|it| (it.grid, it.weave) = (Grid::Hex, 50));
    assert_says(hexagons, "a weave needs square cells");
    assert_says(refusal(|it| it.portals = 5), "limit of 4");
    assert_says(refusal(|it| it.floors = 100), "from 1 to 99 floors");
}

/// A change here breaks every seed, and every worksheet's ID, that anyone has written down.
#[test]
fn seeds_give_the_same_links_as_ever() {
    let hash = |floors, weave, portals| {
        let recipe = Recipe {
            floors,
            weave,
            portals,
            ..looped(13, 17, 2024, 20)
        };
        let passages = passages(&recipe.generate()).into_iter();
        let text: String = passages.map(|[from, to]| format!("{from}{to}")).collect();
        fingerprint(&text)
    };
    let hashes = [
        hash(3, 0, 0),
        hash(1, 60, 0),
        hash(1, 0, 5),
        hash(2, 100, 3),
    ];
    assert_eq!(
        hashes,
        [3_170_185_144, 2_860_366_362, 2_708_527_347, 2_362_881_055]
    );
}
