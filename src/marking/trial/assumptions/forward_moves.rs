//! A program may have been told to move only down and right.
//!
//! One that has lost two of its four directions answers just the same. Only its source can tell.

use crate::marking::{
    check::Behaviour,
    trial::{
        experiment::Experiment, rereading::Rereading, source_words::names_only_forward_moves,
        watcher::Watcher,
    },
};

/// The mazes with no such path that must all get a no.
const FEWEST_MAZES: usize = 3;

/// The suite for a program that finds no path which goes up or left, if this is one.
pub(in crate::marking::trial) fn with_forward_moves(
    experiment: &Experiment,
    watcher: &Watcher,
) -> Option<Rereading> {
    let suite = &experiment.suite;
    let runs = experiment.counting();
    let mut going_back = runs.filter(|it| it.test_maze.needs_step_back());
    let never_goes_back = going_back.clone().count() >= FEWEST_MAZES
        && going_back.all(|it| it.verdict.behaviour == Some(Behaviour::FindsNone));
    let is_open = !suite.plan.is_assignment && !suite.shape.has_links();
    let is_meant = || names_only_forward_moves(&watcher.sources().unwrap_or_default());
    let note = "it moves only down and right, so mazes that need other moves are not counted";
    (is_open && never_goes_back && experiment.share_found() > 0.0 && is_meant())
        .then(|| Rereading::new(suite.going_only_forward(), note))
}
