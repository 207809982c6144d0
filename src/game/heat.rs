//! The heat map's distances, worked out when it is switched on.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Pace, Phase,
    interface::Interface,
    job::{self, Job},
    scene::Scene,
    waker::Waker,
};
use crate::{Maze, maze::Distances};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heat>()
        .add_systems(Update, measure.in_set(Phase::Step));
}

#[derive(Resource, Default)]
pub(super) struct Heat {
    pub distances: Option<Distances>,
    of: Option<Arc<Maze>>,
    job: Option<Job<Distances>>,
}

fn measure(
    mut heat: ResMut<Heat>,
    interface: Res<Interface>,
    scene: Res<Scene>,
    pace: Res<Pace>,
    mut waker: ResMut<Waker>,
) {
    let wanted = interface.shows_heat.then_some(&scene.maze);
    if heat.of.as_ref().map(Arc::as_ptr) != wanted.map(Arc::as_ptr) {
        let job = wanted
            .cloned()
            .map(|maze| Job::start(move |_| Ok(Distances::from_start(&maze))));
        *heat = Heat {
            distances: None,
            of: wanted.cloned(),
            job,
        };
    }
    if heat.job.is_some() {
        heat.distances = job::collect(&mut heat.job, *pace).and_then(Result::ok);
        waker.stay_awake();
    }
}
