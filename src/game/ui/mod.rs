//! The egui overlay and the keyboard. Both read the game and emit actions, and hold no rules.
//!
//! Each panel is a system that takes the `Ui` and only the resources that it shows.

mod age_bands;
mod bottom_bar;
mod bridge;
mod chart;
mod code;
mod confetti;
mod container;
mod container_ends;
mod container_shape;
mod controls;
mod counters;
mod dialogs;
mod drawer;
mod entries;
mod entry_label;
mod filmed;
mod fingers;
mod flights;
mod font_fallback;
mod frame;
mod inspector;
mod key_list;
mod keyboard;
pub(super) mod keymap;
mod lane_grid;
mod lanes;
mod layout;
mod legend;
mod levels;
mod menus;
mod messages;
mod narration;
mod numbers;
mod ornament;
mod phone_bar;
mod pointer;
mod pressed_keys;
mod review;
mod share;
mod slots;
mod source;
mod spoken;
mod status;
mod strip;
mod titles;
mod tooltip;
mod top_bar;
mod touch;
mod tree;

use bevy::prelude::*;
pub(super) use bridge::plugin as egui_plugin;
pub(super) use filmed::FilmedShapes;
pub(super) use font_fallback::undrawable;
#[cfg(test)]
pub(super) use {frame::draw, tree::Trees};

/// What works without egui's own plugin.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<flights::Flights>()
        .init_resource::<fingers::Fingers>()
        .add_plugins((
            layout::plugin,
            keyboard::plugin,
            pressed_keys::plugin,
            source::plugin,
            spoken::plugin,
        ));
}
