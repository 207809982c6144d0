//! Choosing, from all the guesses that hold, the searches that a program really made.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use super::{
    infer::{self, Candidate, MazeHints, Standing},
    log::Log,
    place::{GridAccesses, KnownMaze},
    probes::Probes,
    search::Search,
};
use crate::marking::trace::{ContainerKind, Task};

/// A guess is a rival to the heaviest if it has this share of its weight.
const RIVAL_SHARE: f64 = 0.75;

/// The program's searches, in order.
pub(super) fn searches(probes: &Probes, log: &Log, offered: &[KnownMaze]) -> Vec<Search> {
    searches_among(probes, log, offered, |mazes| {
        infer::candidates(probes, log, &hints_from(mazes))
    })
}

fn hints_from(mazes: &[KnownMaze]) -> MazeHints {
    let mut hints = MazeHints::default();
    for known in mazes {
        hints.widths.extend(known.width());
        if let Some(maze) = &known.maze {
            hints.add_links_of(maze);
        }
    }
    hints
}

/// The searches in the long log of a second run, which followed the `earlier` ones to their ends.
pub(super) fn searches_again(
    probes: &Probes,
    log: &Log,
    offered: &[KnownMaze],
    earlier: &[Search],
) -> Vec<Search> {
    let chosen: Vec<&Candidate> = earlier.iter().map(|it| &it.candidate).collect();
    let found = searches_among(probes, log, offered, |mazes| {
        infer::candidates_again(probes, log, &chosen, &hints_from(mazes))
    });
    let has_fragment = |searches: &[Search]| searches.iter().any(|it| it.candidate.is_fragment);
    if found.len() < earlier.len() || (has_fragment(&found) && !has_fragment(earlier)) {
        // A guess that fitted the beginning of a search does not fit the rest.
        return searches(probes, log, offered);
    }
    found
}

/// Looks for searches on the offered mazes, on the program's own grids and on what it carves.
fn searches_among(
    probes: &Probes,
    log: &Log,
    offered: &[KnownMaze],
    candidates_for: impl Fn(&[KnownMaze]) -> Vec<Candidate>,
) -> Vec<Search> {
    let accesses = GridAccesses::of(probes, log);
    let searches_on = |mazes: &[KnownMaze]| {
        let mut found = Search::placed(candidates_for(mazes), mazes, &accesses);
        found.retain(|it| it.is_believable(probes));
        main_searches(best_at_each_time(found, probes))
    };
    let mut mazes = offered.to_vec();
    let mut seen = HashSet::new();
    for (time, rows) in &log.grids {
        if seen.insert(rows) {
            mazes.push(KnownMaze::in_memory(rows, *time));
        }
    }
    let found = searches_on(&mazes);

    let mut carved = Vec::new();
    for carver in found.iter().filter(|it| it.placement.task == Task::Carve) {
        let (_, end) = carver.candidate.span();
        carved.extend(KnownMaze::carved(Arc::clone(&carver.placement.maze), end));
    }
    if carved.is_empty() {
        return found;
    }
    carved.extend(mazes);
    searches_on(&carved)
}

/// The index of the first search that explains the most.
fn heaviest(searches: &[Search]) -> Option<usize> {
    (0..searches.len())
        .min_by(|&one, &other| searches[other].weight.total_cmp(&searches[one].weight))
}

/// Of the guesses about the same stretch of the run, keeps the best. They come in order of time.
fn best_at_each_time(mut found: Vec<Search>, probes: &Probes) -> Vec<Search> {
    let mut chosen = Vec::new();
    while let Some(heaviest) = heaviest(&found).map(|index| &found[index]) {
        let span = heaviest.candidate.span();
        let least_weight = RIVAL_SHARE * heaviest.weight;
        let mut rivals: Vec<Search> = found.extract_if(.., |it| it.overlaps(span)).collect();
        rivals.retain(|it| it.weight >= least_weight);
        rivals.sort_by_cached_key(|it| it.rank(probes));
        let best = rivals.swap_remove(outermost_twin(&rivals));
        found.retain(|it| !it.overlaps(best.candidate.span()));
        chosen.push(best);
    }
    chosen.sort_by_key(|it| it.candidate.span());
    chosen
}

/// The index of the first rival, or of a twin of it that is nearer to the search's own loop.
///
/// A home-made container is seen from outside and from inside its own methods. The pushes are the
/// same, and the outer ones come first.
fn outermost_twin(rivals: &[Search]) -> usize {
    let twins = rivals
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_twin_of(&rivals[0]));
    let outermost = twins.min_by_key(|(_, twin)| {
        (
            twin.early_push_time(),
            !twin.candidate.names.fit_pop,
            Reverse(twin.first_pop_time()),
        )
    });
    outermost.map_or(0, |(index, _)| index)
}

/// Leaves out what only goes with a search, such as the stack that turns its path round.
///
/// The heaviest search is the surest. Any other must be made by the same statements, or stand alone.
fn main_searches(mut searches: Vec<Search>) -> Vec<Search> {
    let Some(heaviest) = heaviest(&searches) else {
        return searches;
    };
    let surest = &searches[heaviest];
    let mut has_solved = false;
    let mut kept = Vec::new();
    for (index, search) in searches.iter().enumerate() {
        let is_repeat = search.candidate.has_same_reading_as(&surest.candidate) && surest.is_large;
        let follows_path = has_solved && search.candidate.is_one_path() && !walks_corridor(search);
        let stands_alone = search.is_large
            && search.candidate.is_plain
            && !recurses_through_walls(search)
            && search.grave_doubts <= surest.grave_doubts + 1;
        kept.push(!follows_path && (index == heaviest || is_repeat || stands_alone));
        has_solved |= kept[index] && search.placement.task != Task::Carve;
    }
    let mut kept = kept.into_iter();
    searches.retain(|_| kept.next() == Some(true));
    searches
}

/// Whether it is a recursion that goes through walls, as one that only visits each cell does.
fn recurses_through_walls(search: &Search) -> bool {
    search.candidate.model.kind == ContainerKind::Calls
        && search.placement.task == Task::Solve
        && !search.placement.is_clean
}

/// Whether a search that never branches takes each cell out before it puts the next in.
fn walks_corridor(search: &Search) -> bool {
    search.candidate.is_plain
        && search.candidate.model.standing == Standing::OnTaken
        && search.placement.begins_at_start
}
