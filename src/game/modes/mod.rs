//! The modes. Each has its own state and actions, starts the work on its scene, and says how
//! things stand in the model's `Status` and `Overlay`, which the panels and the board then show.

pub(super) mod check;
pub(super) mod cursor;
pub(super) mod direction;
pub(super) mod edit;
mod generate;
mod heat;
pub(super) mod levels;
pub(super) mod links;
pub(super) mod opening;
mod outcome;
pub(super) mod play;
pub(super) mod predict;
pub(super) mod race;
pub(super) mod review;
pub(super) mod screening;
mod sharing;
mod solve;
mod staging;
pub(super) mod walk;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        staging::plugin,
        opening::plugin,
        links::plugin,
        sharing::plugin,
        review::plugin,
        heat::plugin,
        screening::plugin,
    ))
    .add_plugins((
        generate::plugin,
        solve::plugin,
        predict::plugin,
        race::plugin,
    ))
    .add_plugins((edit::plugin, play::plugin, check::plugin, levels::plugin));
}
