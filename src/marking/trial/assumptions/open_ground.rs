//! The mazes that are mostly open, with walls scattered over them.
//!
//! They fill a queue and offer many routes of nearly the same length, which corridors do not. A right
//! search that tries every route may not finish there, so only a wrong answer or a crash counts.

use crate::{
    algorithms::generate::SeededRng,
    marking::{
        running::ProgramError,
        trial::{experiment::Experiment, random, report::GroupKind, runner::Runner},
    },
};

/// The walls in each maze, out of ten cells. The most open mazes come last, since they may not finish.
const TENTHS_OF_WALL: [u32; 10] = [3, 3, 3, 3, 2, 2, 2, 1, 1, 0];

/// Adds the runs on such mazes that go wrong.
pub(in crate::marking::trial) fn try_open_ground(
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    const ATTEMPTS: usize = 10;
    let suite = &experiment.suite;
    if suite.shape.has_links() || runner.animates {
        return Ok(());
    }
    let mut rng = SeededRng::new(suite.plan.seed);
    let solvable_maze = |tenths| {
        let layout = |_| random::scattered(&suite.shape, suite.usual_size, tenths, &mut rng);
        let mazes = (0..ATTEMPTS).filter_map(layout);
        mazes
            .filter_map(|it| suite.test_maze(it))
            .find(|it| it.is_solvable())
    };
    let mazes = Vec::from_iter(TENTHS_OF_WALL.into_iter().filter_map(solvable_maze));
    experiment.add_faults_on(&mazes, GroupKind::Loops, runner)
}
