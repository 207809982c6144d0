//! Generate: watching a maze being carved.

mod panel;

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    run_words::idle_hint,
    staging::{SceneBuilder, add_mode, built},
};
use crate::{
    game::{
        model::{Banner, Mode, Solvers, Status},
        modes::mode_plugin::{ModePlugin, Tab},
        widgets::panel::show,
    },
    timeline::RunIndex,
};

pub(super) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::GENERATE,
    tab: Tab::with('G', "Generate"),
    build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: |_| None,
};

fn build(app: &mut App) {
    add_mode(app, Mode::GENERATE, plan, describe);
}

fn plan(mut builder: SceneBuilder) {
    builder.start(1, |scene_work| async move {
        let about = scene_work.blueprint.recipe.generator.about();
        let title = format!("{} Generator", about.title);
        let lane = scene_work
            .lane(
                title,
                Some(about),
                RunIndex::of_generation(&scene_work.blueprint),
            )
            .await?;
        Ok(built(
            Arc::clone(lane.timeline.final_maze()),
            vec![lane],
            (),
        ))
    });
}

fn describe(solvers: Res<Solvers>, mut status: ResMut<Status>) {
    let input = status.input;
    status.hint = if solvers.is_at_end() {
        status.banner = Some(Banner::good("The maze is ready"));
        input.choose(
            "Press S to solve it, or N for another.",
            "Choose Solve next.",
        )
    } else {
        idle_hint(&solvers, input).unwrap_or(input.choose(
            "Carving a maze. Press S to solve it, or Space to pause.",
            "Carving a maze. Swipe it to step, and pinch to zoom.",
        ))
    }
    .to_owned();
}
