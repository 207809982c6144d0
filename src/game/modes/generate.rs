//! Generate: watching a maze being carved.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    outcome::idle_hint,
    staging::{SceneBuilder, add_mode, built},
};
use crate::{
    game::model::{Banner, Mode, Solvers, Status},
    timeline::Survey,
};

pub(super) fn plugin(app: &mut App) {
    add_mode(app, Mode::Generate, plan, describe);
}

fn plan(mut builder: SceneBuilder) {
    builder.start(1, |commission| async move {
        let about = commission.blueprint.recipe.generator.about();
        let title = format!("{} Generator", about.title);
        let lane = commission
            .lane(
                title,
                Some(about),
                Survey::of_generation(&commission.blueprint),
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
