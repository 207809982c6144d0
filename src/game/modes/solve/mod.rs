//! Solve: watching one solver, or several one after another.

mod panel;

use bevy::prelude::*;

use super::{
    cursor::Cursor,
    predict::is_asking,
    run_words::{ending, idle_hint},
    staging::{SceneBuilder, add_mode},
};
use crate::{
    Solver,
    game::{
        model::{Mode, Setup, Solvers, Status},
        modes::mode_plugin::{ModePlugin, Tab},
        widgets::panel::show,
    },
};

pub(super) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::SOLVE,
    tab: Tab::with('S', "Solve"),
    build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: Cursor::in_list,
};

fn build(app: &mut App) {
    add_mode(app, Mode::SOLVE, plan, describe.run_if(not(is_asking)));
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
