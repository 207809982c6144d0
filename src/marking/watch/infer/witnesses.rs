//! The statements that show which cell a pop takes.

use std::collections::HashSet;

use super::{guess::Cells, layout::Layout, stream::Stream, uses::Uses, words};
use crate::marking::{
    trace::{ContainerKind, Position},
    watch::probes::SiteKind,
};

/// How many statements that read a container are tried as the witness of each pop.
const MOST_READERS: usize = 5;

/// The streams in which the program gets cells that it has pushed.
pub(super) fn readers<'a>(uses: &'a Uses<'_>, pushes: Cells<'_>) -> Vec<Cells<'a>> {
    let pushed: HashSet<Position> = pushes.cells().map(|(_, _, cell)| cell).collect();
    // In `open.remove(cell)` the cell that comes out is an argument.
    let removals = uses
        .inputs
        .iter()
        .filter(|it| words::is_pop(it, ContainerKind::Priority));
    let mut readers = Vec::new();
    let results = uses.outputs.iter().filter(|it| it.kind != SiteKind::Shrink);
    for stream in results.chain(removals) {
        if !stream.shares_site_with(pushes.stream)
            && let Some(layout) = pushes.layout.of_taken(&stream.records, &pushed)
        {
            readers.push(Cells::new(stream, layout));
        }
    }
    readers
}

/// The cells that a pop itself gives, if they are cells that were pushed.
pub(super) fn own_cells<'a>(pops: &Stream, readers: &[Cells<'a>]) -> Option<Cells<'a>> {
    readers
        .iter()
        .copied()
        .find(|it| std::ptr::eq(it.stream, pops))
}

/// A home-made pop with a fault in it gives cells that were never pushed, so no layout fits it.
pub(super) fn faulty_pops<'a>(pops: &'a Stream, readers: &[Cells<'_>]) -> Option<Cells<'a>> {
    if !pops.is_own || pops.kind == SiteKind::Shrink || own_cells(pops, readers).is_some() {
        return None;
    }
    let layout = Layout::of_plain_pair(&pops.records)?;
    Some(Cells::new(pops, layout))
}

/// Each set of streams that may show which cell a pop takes.
pub(super) fn witnesses<'a>(pops: &Stream, readers: &[Cells<'a>]) -> Vec<Vec<Cells<'a>>> {
    // A pop that gives a cell is its own witness, and no other may overrule it.
    let own = own_cells(pops, readers);
    let mut sets = Vec::new();
    // Trying every reader with every call would be slow, and a reader only confirms a likely pop.
    if words::may_pop(pops) {
        let others = readers
            .iter()
            .filter(|it| own.is_none() || !it.stream.shares_site_with(pops));
        // The likeliest reads once for each pop.
        let mut others: Vec<_> = others.collect();
        others.sort_by_key(|it| it.stream.records.len().abs_diff(pops.records.len()));
        for &other in others.into_iter().take(MOST_READERS) {
            sets.push(own.into_iter().chain([other]).collect());
        }
    }
    sets.push(Vec::from_iter(own));
    // In `top = pop(top)` what comes back is the entry that is left on top.
    if let Some(own) = own
        && pops.kind == SiteKind::Call
        && pops.is_own
    {
        sets.push(vec![Cells {
            is_after_pop: true,
            ..own
        }]);
    }
    sets
}
