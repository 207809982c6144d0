//! Other ways to take the sample, which are tried when a program disagrees with ours.

use super::{
    SampleFile, Suite, TestPlan,
    ending::said,
    experiment::Experiment,
    interpretation::{Interpretation, place_of_square_size, with_transposed_ends},
    judging::JudgedRun,
    other_ends::other_ends,
    rearrange::floor_size,
    watcher::Watcher,
};
use crate::{
    format::{
        self, Doubt, DoubtTopic, EndSource, LinkRule, ReadOptions, Role, Symbol, has_same_ends,
    },
    marking::check::shortest_path,
    maze::{Cell, CellId},
};

/// An output with more bytes is not tried with other ends, since that would take too long.
const LONGEST_OUTPUT: usize = 16 << 10;

/// A suite that rests on another reading, and the note that says so.
pub(super) struct Rereading {
    pub suite: Suite,
    pub note: String,
    /// Whether just the ends differ, so that a yes or a no is often right by luck.
    pub moves_only_ends: bool,
}

impl Rereading {
    pub fn new(suite: Suite, note: impl Into<String>) -> Self {
        Self {
            suite,
            note: note.into(),
            moves_only_ends: false,
        }
    }
}

/// The likeliest first. The watcher is asked only if the file does not say where the ends are.
pub(super) fn rereadings<'a>(
    experiment: &'a Experiment,
    watcher: &'a Watcher,
) -> impl Iterator<Item = Rereading> + 'a {
    let suite = &experiment.suite;
    let sample = &suite.sample;
    let doubts = sample.reading.doubts.iter();
    let advised = doubts.flat_map(move |doubt| advised_by(doubt, suite));
    let on_sample = experiment.all().find(|it| it.test_maze.layout.is_none());
    let has_our_ends =
        on_sample.is_some_and(|it| it.verdict.is_right_find()) && experiment.confirms_reading();
    let on_sample = on_sample.filter(|it| it.ran.out.len() <= LONGEST_OUTPUT);
    let output = on_sample.map(|it| said(&it.ran)).unwrap_or_default();
    let moved =
        (!has_our_ends).then(|| other_ends(sample, &output, experiment.judge.kind(), watcher));
    let moved = moved
        .into_iter()
        .flatten()
        .filter_map(|it| reread(suite, it));
    let others = swapped_ends(suite).into_iter().chain(advised);
    let others = others
        .chain(with_another_wall(suite))
        .chain(inverted(suite));
    let both_ways = [Some(suite.clone()), inverted(suite).map(|it| it.suite)];
    let others = others.chain(
        both_ways
            .into_iter()
            .flatten()
            .filter_map(|it| between_corners(&it)),
    );
    others.chain(at_full_size(suite)).chain(moved)
}

/// The readings that a doubt offers flags for.
fn advised_by<'a>(doubt: &'a Doubt, suite: &'a Suite) -> impl Iterator<Item = Rereading> + 'a {
    let offered = doubt.remedy.split('`').skip(1).step_by(2);
    offered.filter_map(|flags| reread(suite, with_flags(&suite.sample.options, flags)?))
}

/// The readings with other links, where the sample's are in doubt.
pub(super) fn other_links(suite: &Suite) -> impl Iterator<Item = Rereading> + '_ {
    let doubts = suite.sample.reading.doubts.iter();
    // A pair of letters that was taken for walls makes a doubt about walls.
    let about_links = doubts.filter(|doubt| {
        doubt.about == DoubtTopic::Links
            || doubt.about == DoubtTopic::Walls && doubt.remedy.contains("--links")
    });
    about_links.flat_map(move |doubt| advised_by(doubt, suite))
}

/// A file may give the numbers of its exit first. S and E also stand for the exit and the entrance,
/// as in French, Spanish and Portuguese.
fn swapped_ends(suite: &Suite) -> Option<Rereading> {
    let reading = &suite.sample.reading;
    let is_marked = |role, mark: &str| {
        let mut symbols = reading.symbols.iter();
        symbols.any(|it| it.role == Some(role) && it.text.eq_ignore_ascii_case(mark))
    };
    let is_guess = reading.doubts.iter().any(|it| it.about == DoubtTopic::Ends)
        || reading.ends.start == EndSource::Gaps;
    let may_be_swapped = is_guess
        || are_ends_numbers(&suite.sample)
        || is_marked(Role::Start, "S") && is_marked(Role::Goal, "E");
    if !may_be_swapped || reading.maze.goal_ids().len() != 1 {
        return None;
    }
    let interpretation = Interpretation {
        swaps_ends: true,
        ..suite.shape.interpretation
    };
    Some(Rereading {
        suite: Suite::interpreted(suite.sample.clone(), suite.plan.clone(), interpretation).ok()?,
        note: "it takes the other end of the sample for the start".to_owned(),
        moves_only_ends: true,
    })
}

/// What we took for the wall may be the floor, if the symbols are in doubt or only that gives a path.
fn inverted(suite: &Suite) -> Option<Rereading> {
    let SampleFile {
        options, reading, ..
    } = &suite.sample;
    let mut topics = reading.doubts.iter().map(|it| it.about);
    let is_in_doubt = topics.any(|it| matches!(it, DoubtTopic::Walls | DoubtTopic::Symbols));
    let with_role = |role| {
        let symbols = reading.symbols.iter().filter(|it| it.role == Some(role));
        symbols.map(|it| it.text.clone()).collect()
    };
    let inverted = ReadOptions {
        wall: with_role(Role::Open),
        open: with_role(Role::Wall),
        ..options.clone()
    };
    let other = reread(suite, inverted)?;
    let has_path = |suite: &Suite| shortest_path(&suite.sample.reading.maze, false).is_some();
    (is_in_doubt || has_path(&other.suite) && !has_path(suite)).then_some(other)
}

/// Of two symbols that we took for floor, either may be a wall.
fn with_another_wall(suite: &Suite) -> impl Iterator<Item = Rereading> + '_ {
    let symbols = &suite.sample.reading.symbols;
    let with_role = |role| Vec::from_iter(symbols.iter().filter(|it| it.role == Some(role)));
    let walls = with_role(Role::Wall);
    let mut floors = with_role(Role::Open);
    floors.retain(|it| it.count > 2);
    if floors.len() != 2 {
        floors.clear();
    }
    floors.into_iter().filter_map(move |floor| {
        let options = ReadOptions {
            wall: walls
                .iter()
                .chain([&floor])
                .map(|it| it.text.clone())
                .collect(),
            ..suite.sample.options.clone()
        };
        reread(suite, options)
    })
}

/// A sample with no marks may have no path just because a corner is a wall. That wall is taken out.
fn between_corners(suite: &Suite) -> Option<Rereading> {
    let old = &suite.sample;
    let mut maze = old.reading.maze.clone();
    let sources = [old.reading.ends.start, old.reading.ends.goal];
    let is_guess = |source| matches!(source, EndSource::FirstAndLast | EndSource::Gaps);
    if !sources.into_iter().all(is_guess) || old.reading.dialect.habits.is_walled {
        return None;
    }
    let corners = [CellId::FIRST, maze.size().last()];
    corners.iter().for_each(|&it| maze.set_solid(it, false));
    maze.place_ends(corners[0], vec![corners[1]]);
    let bytes = suite.shape.file_of(&maze)?;
    let options = old.exact_options();
    let sample = SampleFile {
        reading: format::read(&bytes, &options).ok()?,
        file_name: old.file_name.clone(),
        bytes,
        options,
    };
    let flags = sample.options.flags().join(" ");
    let note = format!("it searches from corner to corner, and reads the sample as with {flags}");
    Some(Rereading::new(suite.with_sample(sample)?, note))
}

/// Whether the file places its ends with numbers, and not with marks.
fn are_ends_numbers(sample: &SampleFile) -> bool {
    let reading = &sample.reading;
    let is_mark = |it: &Symbol| matches!(it.role, Some(Role::Start | Role::Goal));
    [reading.ends.start, reading.ends.goal].contains(&EndSource::Told)
        && !reading.symbols.iter().any(is_mark)
        && sample.options.start.is_none()
        && sample.options.goals.is_empty()
}

/// The numbers that place the ends may give the column first, if the sample makes sense that way.
pub(super) fn transposed_ends(experiment: &Experiment) -> Option<Rereading> {
    let suite = &experiment.suite;
    let mut sample = suite.sample.clone();
    let reading = &sample.reading;
    let would_differ = |run: &&JudgedRun| {
        let maze = &run.test_maze.maze;
        let mut ends = maze.goals().chain([maze.start()]);
        ends.any(|it| it.row != it.col) && run.test_maze.is_solvable()
    };
    let telling = experiment.counting().filter(would_differ);
    let right = telling.clone().filter(|it| it.verdict.is_right_find());
    if !are_ends_numbers(&sample) || 3 * right.count() >= 2 * telling.count() {
        return None;
    }
    let maze = with_transposed_ends(&reading.maze)?;
    if maze.is_solid(maze.start_id()) || maze.goal_ids().iter().any(|&it| maze.is_solid(it)) {
        return None;
    }
    sample.reading.maze = maze;
    let interpretation = Interpretation {
        transposes_ends: true,
        ..suite.shape.interpretation
    };
    let suite = Suite::interpreted(sample, suite.plan.clone(), interpretation).ok()?;
    let note = "it takes the row and the column of each end in the other order";
    Some(Rereading::new(suite, note))
}

/// A square sample cannot show whether its size line gives the height or the width first.
pub(super) fn swapped_size(suite: &Suite) -> Option<Rereading> {
    let SampleFile { bytes, reading, .. } = &suite.sample;
    let size = floor_size(&reading.maze);
    let dialect = &reading.dialect;
    if size.rows() != size.cols() || !dialect.states_its_size() || dialect.is_square_only() {
        return None;
    }
    let interpretation = Interpretation {
        swaps_size_at: Some(place_of_square_size(bytes)?),
        ..suite.shape.interpretation
    };
    let suite =
        Suite::interpreted(suite.sample.clone(), suite.plan.clone(), interpretation).ok()?;
    let note = "it takes the height and the width in the other order";
    Some(Rereading::new(suite, note))
}

/// A large sample is stood for by smaller mazes, unless the program takes no other size.
fn at_full_size(suite: &Suite) -> Option<Rereading> {
    const MOST_CELLS: usize = 40_000;
    let size = floor_size(&suite.sample.reading.maze);
    if !suite.has_stand_in() || size.area() > MOST_CELLS {
        return None;
    }
    let plan = TestPlan {
        sizes: vec![size],
        ..suite.plan.clone()
    };
    let note = format!("it is made for mazes of {size}");
    Some(Rereading::new(suite.with_plan(plan)?, note))
}

fn reread(suite: &Suite, options: ReadOptions) -> Option<Rereading> {
    let old = &suite.sample;
    let reading = format::read(&old.bytes, &options).ok()?;
    let (maze, old_maze) = (&reading.maze, &old.reading.maze);
    let has_same_walls = maze.lattice() == old_maze.lattice()
        && maze.links().eq(old_maze.links())
        && maze.ids().all(|it| maze.exits(it) == old_maze.exits(it));
    if has_same_walls && has_same_ends(maze, old_maze) {
        return None;
    }
    let note = format!("it reads the sample as with {}", options.flags().join(" "));
    let sample = SampleFile {
        options,
        reading,
        ..old.clone()
    };
    Some(Rereading {
        suite: suite.with_sample(sample)?,
        note,
        moves_only_ends: has_same_walls,
    })
}

/// The options with the flags that a doubt offers, such as `--wall 0`.
fn with_flags(options: &ReadOptions, flags: &str) -> Option<ReadOptions> {
    let mut options = options.clone();
    for pair in shlex::split(flags)?.chunks(2) {
        let [flag, value] = pair else { return None };
        let cell = || {
            let (row, col) = value.split_once(',')?;
            Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
        };
        match flag.as_str() {
            "--wall" => options.wall.push(value.clone()),
            "--open" => options.open.push(value.clone()),
            "--start-mark" => options.start_mark.push(value.clone()),
            "--goal-mark" => options.goal_mark.push(value.clone()),
            "--links" => options.links = LinkRule::ALL.into_iter().find(|it| it.name() == value),
            "--link-mark" => options.link_mark.push(value.clone()),
            "--start" => options.start = Some(cell()?),
            "--goal" => options.goals = vec![cell()?],
            _ => return None,
        }
    }
    Some(options)
}
