//! Looking for a smaller maze on which a program fails in the same way.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    time::Duration,
};

use super::{
    ProgramError, Suite,
    experiment::Experiment,
    judging::{JudgedRun, RunJudge},
    linked, random,
    rearrange::{KeptLines, floor_size},
    run_verdict::{RunOutcome, RunVerdict},
    runner::{RunRequest, Runner},
    runs::short_limit,
    sample_shape::TestMaze,
    traps,
};
use crate::{
    algorithms::generate::SeededRng,
    marking::check::Cause,
    maze::{CellId, Maze, Size, grid::Lattice},
};

/// The most runs that are spent on shrinking. A run that never ends counts as several.
const MOST_RUNS: usize = 700;
/// A slow program gets as many runs as fit into this time, but no fewer than these.
const TIME_FOR_RUNS: Duration = Duration::from_secs(20);
const FEWEST_RUNS: usize = 60;
const COST_OF_ENDLESS: usize = 50;

/// Layouts of up to this many cells are tried first, since most faults show on one.
const TINY: u32 = 12;

pub(super) struct Shrinker<'a> {
    suite: &'a Suite,
    runner: &'a Runner<'a>,
    judge: &'a RunJudge,
    limit: Duration,
    budget: usize,
    /// The files on which it did not fail in that way.
    tried: HashSet<Vec<u8>>,
    /// For each size of layout and number of floors, which of the controls it passes.
    controls: HashMap<Lattice, [Option<bool>; 2]>,
}

impl<'a> Shrinker<'a> {
    /// A shrinker that goes at the pace of the experiment's runs.
    pub fn after(experiment: &'a Experiment, runner: &'a Runner<'a>) -> Self {
        let runs = experiment.all().map(|it| &it.ran);
        let quickest = runs.clone().map(|it| it.time).min().unwrap_or_default();
        let affordable = TIME_FOR_RUNS.as_millis() / quickest.as_millis().max(1);
        let budget = if runner.is_slow() {
            FEWEST_RUNS
        } else {
            (affordable as usize).clamp(FEWEST_RUNS, MOST_RUNS)
        };
        Self {
            suite: &experiment.suite,
            runner,
            judge: &experiment.judge,
            limit: short_limit(runs, experiment.judge.timeout),
            budget,
            tried: HashSet::new(),
            controls: HashMap::new(),
        }
    }

    pub fn shrink(&mut self, failure: &JudgedRun) -> Result<JudgedRun, ProgramError> {
        let budget = self.budget;
        let area = |test_maze: &TestMaze| test_maze.maze.size().area();
        // No other maze has a wall for its goal.
        let maze = &failure.test_maze.maze;
        if maze.goal_ids().iter().any(|&goal| maze.is_solid(goal)) {
            return Ok(failure.clone());
        }
        let mut tiny = self.tiny_mazes(self.suite);
        tiny.retain(|test_maze| area(test_maze) < area(&failure.test_maze));
        let found = self.first_failing(&tiny, &failure.verdict)?;
        let mut smallest = found.map_or_else(|| failure.clone(), |(_, marked)| marked);

        // After a success it goes on from the same place, since what came before has just failed.
        let mut resume = 0;
        while let Some(layout) = &smallest.test_maze.layout {
            let simpler = simpler(layout).into_iter();
            let mut test_mazes: Vec<TestMaze> =
                simpler.filter_map(|it| self.suite.test_maze(it)).collect();
            // The file may have no use for a link, and so be the same without it.
            test_mazes.retain(|it| it.text != smallest.test_maze.text);
            let skipped = resume.min(test_mazes.len());
            test_mazes.rotate_left(skipped);
            let Some((index, marked)) = self.first_failing(&test_mazes, &failure.verdict)? else {
                break;
            };
            resume = (skipped + index) % test_mazes.len();
            smallest = marked;
        }

        // A border alone takes ten cells, and a list of walls can do without one.
        if area(&smallest.test_maze) > TINY as usize
            && let Some(bare) = self.suite.without_border()
        {
            let mut shrinker = Shrinker {
                suite: &bare,
                budget,
                tried: HashSet::new(),
                controls: HashMap::new(),
                ..*self
            };
            shrinker.controls.insert(
                self.usual_lattice(),
                self.controls_at(self.usual_lattice())?,
            );
            let mut tiny = shrinker.tiny_mazes(&bare);
            tiny.retain(|it| bare.is_read_back(it));
            if let Some((_, marked)) = shrinker.first_failing(&tiny, &failure.verdict)? {
                smallest = marked;
            }
        }
        Ok(smallest)
    }

    fn usual_lattice(&self) -> Lattice {
        let floors = self.suite.sample.reading.dialect.sample_floors;
        Lattice::squares(self.suite.usual_size).stacked(floors)
    }

    fn tiny_mazes(&self, suite: &Suite) -> Vec<TestMaze> {
        let Suite {
            shape,
            plan,
            usual_size,
            ..
        } = suite;
        let mut rng = SeededRng::new(plan.seed);
        let sides = 1..=5_u32;
        let mut sizes: Vec<Size> = sides
            .clone()
            .flat_map(|rows| sides.clone().map(move |cols| [rows, cols]))
            .filter(|&[rows, cols]| {
                rows * cols <= TINY && rows <= usual_size.rows() && cols <= usual_size.cols()
            })
            .filter_map(|[rows, cols]| Size::new(rows.into(), cols.into()).ok())
            .collect();
        sizes.sort_by_key(|size| size.area());
        let mut layouts = Vec::new();
        for size in sizes {
            layouts.extend(traps::all(shape, size).into_iter().map(|trap| trap.layout));
            layouts.extend((0..size.area()).filter_map(|_| random::layout(shape, size, &mut rng)));
        }
        let mut test_mazes: Vec<TestMaze> = layouts
            .into_iter()
            .filter_map(|it| suite.test_maze(it))
            .collect();
        test_mazes.sort_by_key(|test_maze| test_maze.maze.size().area());
        test_mazes
    }

    /// The first on which it fails like `model`, with its index.
    fn first_failing(
        &mut self,
        test_mazes: &[TestMaze],
        model: &RunVerdict,
    ) -> Result<Option<(usize, JudgedRun)>, ProgramError> {
        let mut waiting = test_mazes.iter().enumerate();
        while self.budget > 0 {
            let mut batch = Vec::new();
            while batch.len() < self.runner.workers()
                && let Some((index, test_maze)) = waiting.next()
            {
                let is_new = !self.tried.contains(&test_maze.text)
                    && batch
                        .iter()
                        .all(|&(_, it): &(_, &TestMaze)| it.text != test_maze.text);
                if is_new && self.tolerates(test_maze)? {
                    batch.push((index, test_maze));
                }
            }
            if batch.is_empty() {
                break;
            }
            let marked = self.mark(batch.iter().map(|&(_, test_maze)| test_maze))?;
            for ((index, _), marked) in batch.into_iter().zip(marked) {
                let RunVerdict {
                    outcome,
                    behaviour,
                    cause,
                    ..
                } = marked.verdict;
                let cost = if outcome == RunOutcome::Endless || marked.ran.is_long() {
                    COST_OF_ENDLESS
                } else {
                    1
                };
                self.budget = self.budget.saturating_sub(cost);
                let is_opposite = behaviour
                    .zip(model.behaviour)
                    .is_some_and(|(one, other)| one != other);
                // A maze that no longer shows the cause would teach less.
                let keeps_cause = model
                    .cause
                    .is_none_or(|it| Some(it.name()) == cause.map(Cause::name));
                if outcome == model.outcome && !is_opposite && keeps_cause {
                    return Ok(Some((index, marked)));
                }
                self.tried.insert(marked.test_maze.text);
            }
        }
        Ok(None)
    }

    fn mark<'p>(
        &self,
        test_mazes: impl Iterator<Item = &'p TestMaze> + Clone,
    ) -> Result<Vec<JudgedRun>, ProgramError> {
        let jobs: Vec<RunRequest<'_>> = test_mazes.clone().map(RunRequest::from).collect();
        let runs = self.runner.run_all(&jobs, self.limit, |_| true)?;
        let marked = test_mazes
            .zip(runs)
            .map(|(test_maze, ran)| self.judge.judged(test_maze, ran));
        Ok(marked.collect())
    }

    /// Whether a failure at this size would be the fault, and not an assumption about the size.
    fn tolerates(&mut self, test_maze: &TestMaze) -> Result<bool, ProgramError> {
        let sizes = &self.suite.plan.sizes;
        match &test_maze.layout {
            _ if !sizes.is_empty() => Ok(sizes.contains(&floor_size(&test_maze.maze))
                && test_maze.maze.lattice().floors.count() == self.usual_lattice().floors.count()),
            Some(layout) if layout.lattice() != self.usual_lattice() => {
                let at_usual_size = self.controls_at(self.usual_lattice())?;
                if !at_usual_size.contains(&Some(true)) {
                    return Ok(true);
                }
                let here = self.controls_at(layout.lattice())?;
                Ok((0..2).all(|nth| at_usual_size[nth] != Some(true) || here[nth] == Some(true)))
            }
            _ => Ok(true),
        }
    }

    /// Whether it passes each control that can be made at this size.
    fn controls_at(&mut self, lattice: Lattice) -> Result<[Option<bool>; 2], ProgramError> {
        if let Some(&known) = self.controls.get(&lattice) {
            return Ok(known);
        }
        let flat = traps::controls(&self.suite.shape, lattice.one_floor().size);
        let floors = lattice.floors.count() as u8;
        let test_mazes = flat.map(|it| self.suite.test_maze(linked::on_a_floor(&it?, floors)?));
        let mut marked = self.mark(test_mazes.iter().flatten())?.into_iter();
        let passes = test_mazes.map(|test_maze| {
            let marked = test_maze.and_then(|_| marked.next())?;
            Some(marked.verdict.is_faultless())
        });
        self.controls.insert(lattice, passes);
        Ok(passes)
    }
}

/// Layouts with fewer cells or fewer open ones, the boldest first.
fn simpler(layout: &Maze) -> Vec<Maze> {
    const MOST_FILLINGS: usize = 256;
    const MOST_LINKS: usize = 16;
    let size = floor_size(layout);
    let mut simpler = Vec::new();
    // With one floor, a file would no longer show that it has floors.
    let floors = layout.lattice().floors.count() as usize;
    for gone in spans(floors)
        .into_iter()
        .filter(|it| it.len() + 2 <= floors)
    {
        simpler.extend(without(layout, [gone, 0..0, 0..0]));
    }
    let row_cuts = spans(size.rows() as usize);
    let col_cuts = spans(size.cols() as usize);
    // A dialect may have squares only, or odd sides only.
    let both = row_cuts.iter().cloned().zip(col_cuts.iter().cloned());
    let rows = row_cuts.iter().map(|rows| (rows.clone(), 0..0));
    let cols = col_cuts.iter().map(|cols| (0..0, cols.clone()));
    for (rows, cols) in both.chain(rows).chain(cols) {
        simpler.extend(without(layout, [0..0, rows, cols]));
    }
    for link in layout.links().take(MOST_LINKS) {
        let mut unlinked = layout.clone();
        unlinked.remove_link(link);
        simpler.extend(unlinked.has_links().then_some(unlinked));
    }

    let is_end = |cell: CellId| cell == layout.start_id() || layout.is_goal(cell);
    let open: Vec<CellId> = layout
        .ids()
        .filter(|&it| !layout.is_solid(it) && !is_end(it))
        .collect();
    for span in spans(open.len()).into_iter().take(MOST_FILLINGS) {
        let mut filled = layout.clone();
        for &cell in &open[span] {
            filled.set_solid(cell, true);
        }
        simpler.push(filled);
    }

    let ends = [layout.start_id(), layout.goal_ids()[0]];
    for (nth, end) in ends.into_iter().enumerate() {
        for side in layout.exits(end) {
            let mut moved_ends = ends;
            moved_ends[nth] = layout.toward(end, side);
            let mut moved = layout.clone();
            moved.place_ends(moved_ends[0], vec![moved_ends[1]]);
            moved.set_solid(end, true);
            simpler.push(moved);
        }
    }
    simpler
}

/// The halves of a length, then the quarters, and so on down to pairs and single ones.
fn spans(length: usize) -> Vec<Range<usize>> {
    let widths = (0..length.next_power_of_two().ilog2().max(1))
        .rev()
        .map(|power| 1 << power);
    let of_width = |width: usize| {
        (0..length)
            .step_by(width)
            .map(move |from| from..length.min(from + width))
    };
    widths.flat_map(of_width).collect()
}

/// The layout without some of its floors, rows and columns.
fn without(layout: &Maze, gone: [Range<usize>; 3]) -> Option<Maze> {
    let mut kept = KeptLines::all_of(layout);
    let all = [&mut kept.floors, &mut kept.rows, &mut kept.cols];
    for (lines, gone) in all.into_iter().zip(gone) {
        lines.drain(gone);
    }
    kept.of(layout)
}
