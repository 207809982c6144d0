//! The heat map's distances, measured in any mode when it is switched on.

use bevy::prelude::*;

use crate::{
    game::{
        model::{Heat, Interface, Pace, Phase, Scene, Waker},
        platform::{Job, JobSlot},
    },
    maze::Distances,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, measure.in_set(Phase::Rule));
}

#[derive(Default)]
struct Measuring {
    maze_number: Option<u64>,
    job: JobSlot<Distances>,
}

fn measure(
    mut measuring: Local<Measuring>,
    mut heat: ResMut<Heat>,
    interface: Res<Interface>,
    scene: Res<Scene>,
    pace: Res<Pace>,
    mut waker: ResMut<Waker>,
) {
    let wanted = interface.shows_heat.then_some(scene.maze_number);
    if measuring.maze_number != wanted {
        measuring.maze_number = wanted;
        measuring.job.cancel();
        heat.0 = None;
        if interface.shows_heat
            && let Some(maze) = scene.maze().cloned()
        {
            let work = async move { Ok(Distances::measure(&maze, &[maze.start_id()]).await) };
            measuring.job.start(Job::compute(work));
        }
    }
    if measuring.job.is_busy() {
        heat.0 = measuring.job.collect(*pace).and_then(Result::ok);
        waker.stay_awake();
    }
}
