//! Laying a search on a maze with floors or links. No grid that the program holds shows those.

use super::{
    Axes, Placement, ends, fit::Fit, known::is_linked, placement::FloorAxis, setting::Setting,
};
use crate::marking::{
    trace::Position,
    watch::infer::{Candidate, Entry, Moves},
};

/// Whether a search would be drawn wrongly on any maze but a linked one.
pub(super) fn needs_linked_maze(setting: &Setting<'_>) -> bool {
    let search = setting.search;
    let played = &search.played;
    let takes_link = |entry: &Entry| {
        let from = entry.parent.map(|it| played.entries[it].cell);
        let is_step = from.is_none_or(|it| search.model.moves.joins(it, entry.cell));
        !is_step && !entry.is_stray && !played.is_in_place(entry)
    };
    setting.mazes.iter().any(|it| it.has_floors()) || played.entries.iter().any(takes_link)
}

pub(super) fn placement(setting: &Setting<'_>) -> Option<Placement> {
    let search = setting.search;
    let mut fits = Vec::new();
    for known in &setting.mazes {
        if known.maze.as_deref().is_some_and(is_linked) {
            for axes in each_axes(search, setting.seems_swapped) {
                fits.extend(Fit::all(search, known, axes));
            }
        }
    }
    fits.retain(|fit| is_believable(fit, search));
    let best = fits.iter().min_by_key(|fit| (fit.rank(), fit.missed))?;
    Some(ends::placement(best, search))
}

fn is_believable(fit: &Fit<'_>, search: &Candidate) -> bool {
    if fit.axes.floor.is_some() || !fit.known.has_floors() {
        return fit.is_clean() || fit.is_surely_its_maze();
    }
    // Two numbers may count the rows of all the floors, but are likelier two of three.
    let played = &search.played;
    let is_odd = |entry: &Entry| entry.is_stray || played.is_in_place(entry);
    fit.is_clean() && fit.start.is_some() && !played.entries.iter().any(is_odd)
}

/// The usual ways first, since a symmetrical maze fits several.
fn each_axes(search: &Candidate, seems_swapped: bool) -> Vec<Axes> {
    let mut all = Vec::new();
    for first in [0, 1] {
        let mut floors = vec![None];
        if search.model.moves == Moves::Floors {
            let counting_from = |first| [0, 2, 1].map(|place| Some(FloorAxis { place, first }));
            floors = [first, 1 - first].map(counting_from).concat();
        }
        for floor in floors {
            all.extend([seems_swapped, !seems_swapped].map(|is_swapped| Axes {
                is_swapped,
                origin: Position::new(first, first),
                floor,
            }));
        }
    }
    all
}
