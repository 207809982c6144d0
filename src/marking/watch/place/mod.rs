//! Laying a search on its maze: which maze it is, which number is the row, and where it counts from.

mod accesses;
mod carved;
mod ends;
mod fit;
mod known;
mod lattice;
mod linked;
mod literal;
mod literal_rows;
mod placement;
mod setting;
mod symbols;
mod unseen;

pub(super) use {
    accesses::{GridAccess, GridAccesses},
    fit::{Obstacle, obstacle},
    known::KnownMaze,
    literal::{LiteralMaze, mazes_in_sources},
    literal_rows::LiteralRow,
    placement::Placement,
};

use std::collections::HashMap;

use super::infer::Candidate;
use crate::marking::trace::Position;
use fit::Fit;
use placement::Axes;
use setting::Setting;

/// The placement of each search. Many guesses see the same steps, and those are placed only once.
pub(super) fn placements(
    searches: &[Candidate],
    mazes: &[KnownMaze],
    accesses: &GridAccesses,
) -> Vec<Option<Placement>> {
    let mut placed: HashMap<_, Vec<(Setting<'_>, Option<Placement>)>> = HashMap::new();
    let mut placements = Vec::new();
    for search in searches {
        let setting = Setting::of(search, mazes, accesses);
        let start_and_length = (search.played.start(), search.played.events.len());
        let alike = placed.entry(start_and_length).or_default();
        if let Some((_, placement)) = alike.iter().find(|(it, _)| it.is_same_as(&setting)) {
            placements.push(placement.clone());
        } else {
            let placement = place(&setting);
            placements.push(placement.clone());
            alike.push((setting, placement));
        }
    }
    placements
}

/// The maze and the axes that fit a search best, if any fit.
fn place(setting: &Setting<'_>) -> Option<Placement> {
    let Setting {
        search,
        seems_swapped,
        ..
    } = *setting;
    if linked::needs_linked_maze(setting) {
        return linked::placement(setting);
    }
    let mut fits = Vec::new();
    for known in &setting.mazes {
        for origin in origins(search, known) {
            for is_swapped in [seems_swapped, !seems_swapped] {
                fits.extend(Fit::all(
                    search,
                    known,
                    Axes {
                        is_swapped,
                        origin,
                        floor: None,
                    },
                ));
            }
        }
    }
    // When every fit has the search go through walls, the fewest such moves prove nothing.
    let is_unlikely = |fit: &Fit<'_>| {
        !fit.is_clean() && (!fit.is_surely_its_maze() || fit.axes.is_swapped != seems_swapped)
    };
    let best = fits
        .iter()
        .filter(|fit| !fit.is_misread(&fits))
        .min_by_key(|fit| (is_unlikely(fit), fit.rank()));
    if let Some(fit) = best.filter(|fit| fit.is_clean()) {
        // A carver's table of marks may have a border, and so look like a maze with no walls.
        if fit.known.is_empty_room()
            && let Some(carved) = carved::placement(setting)
        {
            return Some(carved);
        }
        return Some(ends::placement(fit, search));
    }

    // A search that ignores the walls covers the whole grid, as a carver does.
    let faulty = best.filter(|fit| fit.is_surely_its_maze());
    let carved = carved::placement(setting);
    match (faulty, carved) {
        (Some(fit), Some(carved)) if fit.maze.size() != carved.maze.size() => Some(carved),
        (Some(fit), _) => Some(ends::placement(fit, search)),
        (None, None) if search.is_beyond_doubt() => unseen::placement(search, seems_swapped),
        (None, carved) => carved,
    }
}

/// What a program may call the top left cell.
fn origins(search: &Candidate, known: &KnownMaze) -> Vec<Position> {
    if search.is_relative {
        return known
            .possible_starts()
            .map(|start| Position::new(-start.row, -start.col))
            .collect();
    }
    let mut origins = vec![Position::new(0, 0)];
    if !known.is_in_memory() {
        origins.push(Position::new(1, 1));
    }
    origins
}
