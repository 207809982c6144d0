//! Solve: watching one solver, or several one after another.

use bevy::prelude::*;

use super::{
    outcome::{ending, idle_hint},
    predict::is_asking,
    staging::{SceneBuilder, add_mode},
};
use crate::{
    Solver,
    game::model::{Mode, Setup, Solvers, Status},
};

pub(super) fn plugin(app: &mut App) {
    add_mode(app, Mode::Solve, plan, describe.run_if(not(is_asking)));
}

fn plan(mut builder: SceneBuilder) {
    builder.start_solver();
}

fn describe(solvers: Res<Solvers>, setup: Res<Setup>, mut status: ResMut<Status>) {
    status.banner = solvers.timeline(0).and_then(ending);
    let input = status.input;
    status.hint = if !solvers.is_at_end() {
        let running = input.choose(
            "Space pauses. Point at a cell or an entry to follow it.",
            "Tap a cell for its story. Swipe the maze to step.",
        );
        idle_hint(&solvers, input).unwrap_or(running).to_owned()
    } else if let Some(next) = setup.upcoming.front().filter(|_| solvers.is_playing()) {
        format!("Next: the {}.", next.heading())
    } else if setup.solver == Solver::Stack {
        input
            .choose("Press 2 to try the queue.", "Now try the queue.")
            .to_owned()
    } else {
        input
            .choose("Press V for a race.", "Now try a race.")
            .to_owned()
    };
}
