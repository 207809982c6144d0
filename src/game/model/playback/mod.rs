//! The solver resource, which advances its runs one step per tick.

mod clock;
mod controls;
mod solvers;

use bevy::prelude::*;

pub(crate) use solvers::{Lane, PlayDirection, Solvers, StepSize};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solvers>().add_plugins(clock::plugin);
}
