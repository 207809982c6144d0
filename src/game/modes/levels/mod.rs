//! Playing the levels. Their rules are in `level`; here is a file for how each kind is played.

mod briefing;
mod conductor;
mod container;
mod detective;
mod escape;
mod library;
mod playing;
mod session;
mod trickster;

use bevy::prelude::*;

pub(crate) use {
    briefing::Briefing,
    detective::{Accuse, Inquiry},
    library::Library,
    playing::{Finish, Origin, Playing},
    session::Levels,
};
#[cfg(test)]
pub(crate) use {container::Picking, escape::Run, trickster::Placing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, briefing::plugin))
        .add_plugins((
            escape::plugin,
            container::plugin,
            trickster::plugin,
            detective::plugin,
        ));
}
