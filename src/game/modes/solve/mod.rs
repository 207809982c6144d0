//! Solve: watching one solver, or several one after another.

mod panel;

use bevy::prelude::*;

use super::{
    cursor::ModeKey,
    mode_plugin::{ModePlugin, Tab},
    predict::is_asking,
    run_words::{ending, idle_hint},
    scene_builder::{SceneBuilder, add_mode},
};
use crate::{
    Solver,
    game::{
        model::{Mode, Setup, Solvers, Status},
        widgets::show,
    },
};

pub(super) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::SOLVE,
    tab: Tab::with('S', "Solve"),
    build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: ModeKey::in_list,
};

fn build(app: &mut App) {
    let plan = |mut builder: SceneBuilder| builder.start_solver();
    add_mode(app, Mode::SOLVE, plan, describe.run_if(not(is_asking)));
}

fn describe(solvers: Res<Solvers>, setup: Res<Setup>, mut status: ResMut<Status>) {
    status.banner = solvers.timeline(0).and_then(ending);
    if !solvers.is_at_end() {
        let running = status.input.choose(
            "Space pauses. Point at a cell or an entry to follow it.",
            "Tap a cell for its story. Swipe the maze to step.",
        );
        let hint = idle_hint(&solvers, status.input).unwrap_or(running);
        status.hint = hint.to_owned();
    } else if solvers.is_playing()
        && let Some(next) = setup.upcoming.front()
    {
        status.hint = format!("Next: the {}.", next.heading());
    } else if setup.solver == Solver::Stack {
        status.set_hint("Press 2 to try the queue.", "Now try the queue.");
    } else {
        status.set_hint("Press V for a race.", "Now try a race.");
    }
}
