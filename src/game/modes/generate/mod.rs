//! Generate: watching a maze being carved.

mod panel;

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    mode_plugin::{ModePlugin, Tab},
    run_words::idle_hint,
    scene_builder::{Built, SceneBuilder, add_mode},
};
use crate::{
    game::{
        model::{Banner, Mode, Solvers, Status},
        widgets::show,
    },
    timeline::RunIndex,
};

pub(super) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::GENERATE,
    tab: Tab::with('G', "Generate"),
    build: |app| add_mode(app, Mode::GENERATE, plan, describe),
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: |_| None,
};

fn plan(mut builder: SceneBuilder) {
    builder.start(1, |scene_work| async move {
        let about = scene_work.blueprint.recipe.generator.about();
        let title = format!("{} Generator", about.title);
        let run_index = RunIndex::of_generation(&scene_work.blueprint);
        let lane = scene_work.lane(title, Some(about), run_index).await?;
        let maze = Arc::clone(lane.timeline.final_maze());
        Ok(Built(maze, vec![lane], ()))
    });
}

fn describe(solvers: Res<Solvers>, mut status: ResMut<Status>) {
    if solvers.is_at_end() {
        status.banner = Some(Banner::good("The maze is ready"));
        status.set_hint(
            "Press S to solve it, or N for another.",
            "Choose Solve next.",
        );
    } else if let Some(hint) = idle_hint(&solvers, status.input) {
        status.hint = hint.to_owned();
    } else {
        status.set_hint(
            "Carving a maze. Press S to solve it, or Space to pause.",
            "Carving a maze. Swipe it to step, and pinch to zoom.",
        );
    }
}
