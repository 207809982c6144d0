//! What went wrong in a search, in the student's terms.

use std::collections::HashSet;

use super::{
    infer::{Candidate, Entry, FalsePop, Standing, Underflow},
    log::Time,
    place::{GridAccess, GridAccesses, Obstacle, obstacle},
    probes::{Probes, Site, SiteKind},
    search::Search,
};
use crate::{
    marking::marked_links::MarkedLinks,
    marking::trace::{ContainerKind, Fault, Operation, Position, SourceLine, Task},
    maze::Size,
};

/// How far back an entry's ancestors are searched for its own cell.
const MOST_ANCESTORS: usize = 64;

/// Something that went wrong, and when.
#[derive(Clone)]
pub(super) struct Mishap {
    pub time: Time,
    pub line: Option<SourceLine>,
    /// The rest of a sentence that begins "Line 52", and any more sentences.
    pub what: String,
}

/// What is known about a run, beside the search itself.
pub(super) struct Circumstances<'a> {
    pub probes: &'a Probes,
    pub accesses: &'a GridAccesses,
    pub has_finished: bool,
    /// Whether an index of -1 means the last element, as in Python.
    pub wraps_indexes: bool,
}

/// The first thing that went wrong in a search, if anything did.
pub(super) fn first_mishap(search: &Search, run: &Circumstances<'_>) -> Option<Mishap> {
    let all = [
        outside_access(search, run),
        wrong_push(search, run),
        repeated_push(search, run),
        wrong_pop(search, run),
    ];
    all.into_iter().flatten().min_by_key(|it| it.time)
}

/// "reads maze[-1][0]. Row -1 is outside the maze."
pub(super) fn describe_access(
    access: GridAccess,
    site: &Site,
    is_swapped: bool,
    size: Size,
) -> Option<String> {
    let outside = |index: i32, is_row: bool| {
        let (axis, length) = if is_row {
            ("Row", size.rows())
        } else {
            ("Column", size.cols())
        };
        let is_inside = (0..length.cast_signed()).contains(&index);
        (!is_inside).then_some((index, axis))
    };
    let (index, axis) =
        outside(access.first, !is_swapped).or_else(|| outside(access.second?, is_swapped))?;
    let verb = if site.kind == SiteKind::GridWrite {
        "writes"
    } else {
        "reads"
    };
    let second = access.second.map_or("…".to_owned(), |it| it.to_string());
    Some(format!(
        "{verb} {}[{}][{second}]. {axis} {index} {}.",
        site.action,
        access.first,
        Fault::OUTSIDE
    ))
}

/// A read just past the edge is harmless in a larger array, unless the search then goes there.
fn outside_access(search: &Search, run: &Circumstances<'_>) -> Option<Mishap> {
    let Search {
        candidate,
        placement,
        ..
    } = search;
    // Of a cell's three indexes, the log has only two.
    if placement.axes.floor.is_some() {
        return None;
    }
    let played = &candidate.played;
    let are_swapped = run.accesses.are_swapped_for(candidate);
    let own_cells: HashSet<Position> = played.entries.iter().map(|it| it.cell).collect();
    let expanded: HashSet<Position> = played.expanded().map(|it| it.cell).collect();
    // Some programs count on -1 to give the border at the far side.
    let stays_inside = own_cells.iter().all(|it| it.row >= 0 && it.col >= 0);
    let is_wrap_harmless = run.wraps_indexes && run.has_finished && stays_inside;
    let has_border = placement.axes.origin.row > 0;

    run.accesses.during(candidate).iter().find_map(|&access| {
        let site = &run.probes.sites[access.site];
        let second = access.second?;
        let cell = if are_swapped {
            Position::new(second, access.first)
        } else {
            Position::new(access.first, second)
        };
        let is_negative = cell.row < 0 || cell.col < 0;
        let is_harmful =
            (is_negative && !is_wrap_harmless) || (!has_border && expanded.contains(&cell));
        let mut neighbours = candidate.model.moves.around(cell);
        if !is_harmful || !neighbours.any(|it| own_cells.contains(&it)) {
            return None;
        }
        Some(Mishap {
            time: access.time,
            line: Some(site.line),
            what: describe_access(
                access,
                site,
                are_swapped != placement.axes.is_swapped,
                placement.maze.size(),
            )?,
        })
    })
}

fn at_push(search: &Search, run: &Circumstances<'_>, entry: &Entry, remark: &str) -> Mishap {
    let event = search.candidate.played.events[entry.push];
    let cell = search.placement.position(entry.cell);
    let act = match search.candidate.model.kind {
        ContainerKind::Calls => format!("calls {} for {cell}", search.candidate.variable.name),
        _ => format!("pushes {cell}"),
    };
    let mut what = format!("{act}, which {remark}.");
    let lattice = search.placement.maze.lattice();
    if let Some(inside) = cell.cell_in(&search.placement.maze)
        && lattice.has_floors()
    {
        let within = lattice.within_floor(inside);
        what += &format!(" {cell} is {within} of floor {}.", lattice.floor_of(inside));
    }
    Mishap {
        time: event.time,
        line: event.site.map(|site| run.probes.sites[site].line),
        what,
    }
}

/// Pushing a wall is right if the wall is thrown away when it comes out. Going on from it is not.
fn wrong_push(search: &Search, run: &Circumstances<'_>) -> Option<Mishap> {
    let entries = &search.candidate.played.entries;
    let position = |entry: &Entry| search.placement.position(entry.cell);
    let offset = |entry: &Entry| {
        let from = entries[entry.parent?].cell;
        Some((entry.cell.row - from.row, entry.cell.col - from.col))
    };
    let is_diagonal = |&(down, right): &(i32, i32)| down != 0 && right != 0;
    // One diagonal move in place of a straight one is a slip of the pen.
    let mut offsets: HashSet<(i32, i32)> = entries.iter().filter_map(offset).collect();
    offsets.remove(&(0, 0));
    // Only a search that pushes all its neighbours shows every move that it has.
    let has_slip = search.candidate.model.standing == Standing::OnTaken
        && !search.placement.maze.has_links()
        && offsets.len() == 4
        && offsets.iter().filter(|it| is_diagonal(it)).count() == 1
        && entries.len() >= Candidate::LARGE;
    let links = MarkedLinks::of(&search.placement.maze);
    entries.iter().find_map(|entry| {
        let from = entry.parent.map(|it| position(&entries[it]));
        let is_slip = has_slip && offset(entry).as_ref().is_some_and(is_diagonal);
        let remark = match (
            from,
            obstacle(&search.placement.maze, &links, from, position(entry)),
        ) {
            (Some(from), _) if entry.is_stray || is_slip => format!("is not next to {from}"),
            _ if !entry.is_expanded || search.placement.task != Task::Solve => return None,
            (_, Some(Obstacle::Outside)) => Fault::OUTSIDE.to_owned(),
            (_, Some(Obstacle::Wall)) => "is a wall".to_owned(),
            (Some(from), Some(Obstacle::WallBetween)) => format!("is behind a wall from {from}"),
            (Some(from), Some(Obstacle::NoLink)) => format!("no link leads to from {from}"),
            (Some(from), Some(Obstacle::Pipe)) => format!("is not where the pipe at {from} leads"),
            _ => return None,
        };
        Some(at_push(search, run, entry, &remark))
    })
}

/// A push that leads back to a cell that the search came through, because that cell has no mark.
///
/// Many right programs do so at every step, and test for the mark when the cell comes out. It is a
/// fault if the search goes on from the cell a second time, or if it happens only now and then.
fn repeated_push(search: &Search, run: &Circumstances<'_>) -> Option<Mishap> {
    let model = search.candidate.model;
    let played = &search.candidate.played;
    // A walker that follows a wall goes back the way that it came, and rightly so.
    let walks_back = model.standing == Standing::OnWaiting && model.kind != ContainerKind::Queue;
    if run.has_finished && (walks_back || model.kind == ContainerKind::Priority) {
        return None;
    }
    let returns = returns(search);
    // It is rare if it happens from at most one cell in four.
    let is_rare =
        model.standing == Standing::OnTaken && 4 * returns.len() <= played.expanded().count();
    // A start with no mark does no harm if it leads nowhere the second time.
    let is_harmless = |entry: &Entry| run.has_finished && entry.cell == played.start();
    let entry = *returns
        .iter()
        .find(|it| it.is_expanded || (is_rare && !is_harmless(it)))?;

    let first = played.entries.iter().find(|it| it.cell == entry.cell)?;
    let earlier = played.events[..first.push].iter();
    let steps_before = earlier.filter(|it| it.op == Operation::Pop).count();
    let remark = match (model.kind, steps_before) {
        (ContainerKind::Calls, _) => "it is still in the middle of searching".to_owned(),
        (_, 0) => "was pushed at the start".to_owned(),
        (_, step) => format!("was pushed at step {step}"),
    };
    Some(at_push(search, run, entry, &remark))
}

/// The entries whose cell the search came through on its way to them.
fn returns(search: &Search) -> Vec<&Entry> {
    let played = &search.candidate.played;
    let parent_of = |entry: &Entry| entry.parent.map(|it| &played.entries[it]);
    let mut pushed = HashSet::new();
    let mut returns = Vec::new();
    for entry in &played.entries {
        let is_new = pushed.insert(entry.cell);
        // A carver pushes the cell that it stands on, to come back to it later.
        if is_new || played.is_in_place(entry) {
            continue;
        }
        let ancestors = std::iter::successors(parent_of(entry), |it| parent_of(it));
        if ancestors
            .take(MOST_ANCESTORS)
            .any(|it| it.cell == entry.cell)
        {
            returns.push(entry);
        }
    }
    returns
}

/// A pop that gives a cell which the container does not hold.
fn wrong_pop(search: &Search, run: &Circumstances<'_>) -> Option<Mishap> {
    let Candidate {
        played,
        variable,
        names,
        ..
    } = &search.candidate;
    let name = &variable.name;
    let mishap = |time, site: usize, what| Mishap {
        time,
        line: Some(run.probes.sites[site].line),
        what,
    };
    if let Some(FalsePop { time, site, cell }) = played.false_pop {
        let was_pushed = played.entries.iter().any(|it| it.cell == cell);
        let why = if was_pushed {
            "has come out already"
        } else {
            "was never put in"
        };
        let cell = search.placement.position(cell);
        let what = format!(
            "gets {cell} from {name}, but that cell {why}. The fault is inside the container."
        );
        return Some(mishap(time, site, what));
    }
    let Underflow { time, site } = played.underflow?;
    // Many containers answer with null when they are empty, and the loop ends on that.
    if run.has_finished || !names.fit_pop {
        return None;
    }
    Some(mishap(
        time,
        site,
        format!("takes from {name}, which is empty."),
    ))
}
