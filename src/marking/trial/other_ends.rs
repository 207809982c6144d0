//! Where else the sample's ends may be, when the file does not mark both.

use super::{SampleFile, watcher::Watcher};
use crate::{
    format::{EndSource, ReadOptions, Role},
    marking::{
        check::{Expect, MazeContext, Rules, check},
        trace::Task,
    },
    maze::{Cell, Maze},
};

/// The pairs of ends that a suite is made for. Each costs as many runs as the whole test.
const MOST_PAIRS: usize = 2;

/// The cells that are tried as ends. A border with more gaps is no border.
const MOST_CANDIDATES: usize = 12;

/// The options for other ends, the likeliest first.
///
/// `output` is what the program said of the sample, and `kind` is what its answers seem to be.
pub(super) fn other_ends<'a>(
    sample: &'a SampleFile,
    output: &[u8],
    kind: Option<Expect>,
    watcher: &'a Watcher,
) -> impl Iterator<Item = ReadOptions> + use<'a> {
    let sources = sample.reading.ends;
    let is_in_doubt = sources.start != EndSource::Told || sources.goal != EndSource::Told;
    let mut pairs = Vec::new();
    if is_in_doubt {
        pairs.extend(ends_of_answer(sample, output));
        pairs.extend(with_mark_as_other_end(sample));
        if matches!(kind, None | Some(Expect::Solvable)) {
            pairs.extend(in_other_corners(sample));
        }
        pairs.dedup();
    }
    // To watch a run takes a build, so that is left until the others have failed.
    let watched = is_in_doubt.then_some(watcher).into_iter();
    let watched = watched.filter_map(|it| watched_ends(sample, it));
    let all = pairs.into_iter().chain(watched);
    all.filter_map(|ends| options_for(sample, ends))
}

/// A start and a goal.
type Ends = (Cell, Cell);

/// The ends between which the program's answer for the sample is a right path or length.
fn ends_of_answer(sample: &SampleFile, output: &[u8]) -> Vec<Ends> {
    const FEWEST_MOVES: usize = 3;
    let context = MazeContext::of(&sample.reading).confirmed();
    let is_answered = |&(start, goal): &Ends| {
        let mut maze = sample.reading.maze.clone();
        maze.place_ends(maze.size().id(start), vec![maze.size().id(goal)]);
        let verdict = check(&maze, &context, output, Rules::default());
        verdict.is_ok_and(|it| {
            let shows_way = matches!(it.lead().kind, Expect::Path | Expect::Length);
            it.is_valid() && shows_way && it.shortest >= Some(FEWEST_MOVES)
        })
    };
    let cells = likely_ends(&sample.reading.maze);
    let pairs = cells
        .iter()
        .flat_map(|&start| cells.iter().map(move |&goal| (start, goal)));
    let possible = pairs.filter(|&ends| ends.0 != ends.1 && options_for(sample, ends).is_some());
    possible.filter(is_answered).take(MOST_PAIRS).collect()
}

/// The maze's own ends, the corners, the cells just inside the corners, and the gaps in the border.
fn likely_ends(maze: &Maze) -> Vec<Cell> {
    let size = maze.size();
    let last = size.cell(size.last());
    let mut cells = vec![maze.start()];
    cells.extend(maze.goals());
    for inset in [0, 1] {
        for row in [inset, last.row.saturating_sub(inset)] {
            cells.extend([inset, last.col.saturating_sub(inset)].map(|col| Cell::new(row, col)));
        }
    }
    let border = size.ids().filter(|&it| maze.sides(it).size() < 4);
    cells.extend(border.map(|it| size.cell(it)));
    let mut likely = Vec::new();
    for cell in cells {
        let is_open = size.find(cell).is_some_and(|it| !maze.is_solid(it));
        if is_open && !likely.contains(&cell) && likely.len() < MOST_CANDIDATES {
            likely.push(cell);
        }
    }
    likely
}

/// A yes or a no does not show its ends, so each corner is tried for an end that has no mark.
fn in_other_corners(sample: &SampleFile) -> Vec<Ends> {
    let maze = &sample.reading.maze;
    let last = maze.size().cell(maze.size().last());
    let inset = u32::from(sample.reading.dialect.habits.is_walled);
    let [bottom, right] = [last.row, last.col].map(|it| it.saturating_sub(inset));
    let corners = [
        (bottom, inset),
        (inset, right),
        (inset, inset),
        (bottom, right),
    ];
    let corners = corners.map(|(row, col)| Cell::new(row, col));
    let sources = sample.reading.ends;
    let mut pairs = match (sources.start, maze.goals().next()) {
        (EndSource::Told, _) => Vec::from(corners.map(|it| (maze.start(), it))),
        (_, Some(goal)) if sources.goal == EndSource::Told => {
            Vec::from(corners.map(|it| (it, goal)))
        }
        _ => vec![(corners[0], corners[1])],
    };
    pairs.retain(|(start, goal)| start != goal);
    pairs
}

/// A lone mark that we took for the start may be the goal of a search from the first cell.
fn with_mark_as_other_end(sample: &SampleFile) -> Option<Ends> {
    let maze = &sample.reading.maze;
    mark_of(sample, Role::Start)?;
    Some((Cell::new(0, 0), maze.start()))
}

/// The ends between which the program is seen to search.
fn watched_ends(sample: &SampleFile, watcher: &Watcher) -> Option<Ends> {
    let trace = watcher.trace(&sample.bytes)?;
    let mut searches = trace.searches.iter();
    let searched = &searches.find(|it| it.task == Task::Solve)?.maze;
    let goal = searched.goals().next()?;
    (searched.size() == sample.reading.maze.size()).then_some((searched.start(), goal))
}

fn mark_of(sample: &SampleFile, role: Role) -> Option<String> {
    let mut symbols = sample.reading.symbols.iter();
    Some(symbols.find(|it| it.role == Some(role))?.text.clone())
}

/// The options that read the sample with these ends. An end that the file gives must be one of them.
fn options_for(sample: &SampleFile, (start, goal): Ends) -> Option<ReadOptions> {
    let reading = &sample.reading;
    let mut options = ReadOptions {
        start: Some(start),
        goals: vec![goal],
        ..sample.options.clone()
    };
    if reading.ends.start == EndSource::Told {
        let given = reading.maze.start();
        if given == start {
            options.start = sample.options.start;
        } else if given == goal {
            options.goal_mark.push(mark_of(sample, Role::Start)?);
            options.goals.clear();
        } else {
            return None;
        }
    }
    if reading.ends.goal == EndSource::Told {
        let given = reading.maze.goals().next()?;
        if given == goal {
            options.goals.clone_from(&sample.options.goals);
        } else if given == start {
            options.start_mark.push(mark_of(sample, Role::Goal)?);
            options.start = None;
        } else {
            return None;
        }
    }
    Some(options)
}
