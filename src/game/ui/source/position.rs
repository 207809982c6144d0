//! Telling the page's Code panel which line to light.

use bevy::prelude::*;

use super::lights::Lights;
use crate::game::{
    model::{Mode, Phase, ProgramPosition, Solvers, Watching},
    modes::{scene_builder::ModeOutcome, watch::Replayed},
};

pub(crate) fn plugin(app: &mut App) {
    let has_page = resource_exists::<ProgramPosition>;
    app.add_systems(Update, locate.in_set(Phase::Paint).run_if(has_page));
}

fn locate(
    mut position: ResMut<ProgramPosition>,
    mode: Res<State<Mode>>,
    watching: Res<Watching>,
    outcome: Res<ModeOutcome<Option<Replayed>>>,
    solvers: Res<Solvers>,
) {
    let mut now = ProgramPosition::default();
    if mode.shows_program
        && let Some(run) = watching.run()
        && let Some(replayed) = outcome.replayed()
        && let Some(timeline) = solvers.timeline(0)
    {
        let fault = outcome.fault_on_show(&solvers);
        let place = fault.and_then(|placed| placed.fault.line);
        let place = place.or(Lights::of(replayed, timeline).running);
        let source = place.and_then(|it| run.trace.sources.get(usize::from(it.file)));
        now = ProgramPosition {
            search: Some(run.search_index),
            step: solvers.step(),
            file: source.map(|it| it.name.clone()),
            line: place.map(|it| it.line),
        };
    }
    position.set_if_neq(now);
}
