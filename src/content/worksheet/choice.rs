//! Choosing mazes that are equally hard.
//!
//! A sample of fixed seeds shows how long such tasks are, and the difficulty picks one of them as
//! the model. A sheet is a maze whose measures are close to the model's.

use super::{Difficulty, Exercise, Task};
use crate::{Settings, algorithms::generate::Blueprint, format::has_same_passages};

const SAMPLE_SIZE: usize = 101;
const TRIES_A_SHEET: usize = 3000;
/// The most cells that are generated, which bounds the wait where few mazes suit.
const MOST_WORK: usize = 60_000_000;
/// A stack and a queue must part within this many visits.
const EARLY: usize = 6;

/// Up to `count` different tasks, from the blueprint's seed on.
pub(crate) fn choose(
    exercise: Exercise,
    difficulty: Difficulty,
    blueprint: &Blueprint,
    settings: Settings,
    count: usize,
) -> anyhow::Result<Vec<Task>> {
    settings.check(blueprint.recipe.grid)?;
    let tasks_from = |first: u64, sheets: usize| {
        let tries = (TRIES_A_SHEET * sheets).min(MOST_WORK / blueprint.lattice().size.area());
        let task = move |nth: usize| {
            let mut blueprint = blueprint.clone();
            blueprint.recipe.seed = first.wrapping_add(nth as u64);
            Task::generated(exercise, blueprint, settings).ok()
        };
        (0..tries).filter_map(task).filter(container_matters)
    };
    let mut sample: Vec<Task> = tasks_from(1, 2).take(SAMPLE_SIZE).collect();
    anyhow::ensure!(
        !sample.is_empty(),
        "a stack and a queue hardly differ in such mazes; ask for a larger size, or more --loops"
    );
    sample.sort_by_key(Task::length);
    let target = Target::of(&sample, difficulty);

    let mut chosen: Vec<Task> = Vec::new();
    // The sample comes last, so that there is a sheet however rare its kind is.
    for task in tasks_from(blueprint.recipe.seed, count).chain(sample) {
        let is_repeat = |other: &Task| has_same_passages(&other.maze, &task.maze);
        if target.is_met_by(&task) && !chosen.iter().any(is_repeat) {
            chosen.push(task);
        }
        if chosen.len() == count {
            break;
        }
    }
    Ok(chosen)
}

/// Whether the container matters: it holds several cells, the search takes a wrong turn, and the
/// other container would soon go another way.
fn container_matters(task: &Task) -> bool {
    let other = match task.exercise {
        Exercise::Solve => return true,
        Exercise::Stack => Exercise::Queue,
        Exercise::Queue => Exercise::Stack,
    };
    let Ok(other_search) = task.maze.search_with(other.solver(), task.settings) else {
        return false;
    };
    let other_search = other_search.flat_map(|step| step.visited).take(EARLY);
    let parts_early = task.visits().take(EARLY).ne(other_search);
    let on_path = task.solution.path().map_or(0, <[_]>::len);
    let strays = task.solution.visited() as usize >= on_path + 2;
    let fits_table = task.steps <= task.table_rows() || task.maze.cell_count() > task.table_rows();
    parts_early && strays && fits_table && task.solution.peak() >= 3
}

/// The measures of the model task, which every sheet must come close to.
struct Target {
    length: usize,
    /// The junctions on the path. Only a maze that is solved by eye gets harder with them.
    choices: Option<usize>,
}

impl Target {
    /// `sample` must be sorted by length, and not be empty.
    fn of(sample: &[Task], difficulty: Difficulty) -> Self {
        let percentile = difficulty.pick([30, 50, 70]);
        let mut target = Self {
            length: sample[sample.len() * percentile / 100].length(),
            choices: None,
        };
        if sample[0].exercise == Exercise::Solve {
            let as_long = sample.iter().filter(|task| target.is_met_by(task));
            let mut choices: Vec<usize> = as_long.map(Task::choices).collect();
            choices.sort_unstable();
            target.choices = Some(choices[choices.len() / 2]);
        }
        target
    }

    fn is_met_by(&self, task: &Task) -> bool {
        let is_near = |measure: usize, model: usize, percent: usize| {
            measure.abs_diff(model) <= (model * percent / 100).max(1)
        };
        is_near(task.length(), self.length, 4)
            && (self.choices).is_none_or(|model| is_near(task.choices(), model, 12))
    }
}
