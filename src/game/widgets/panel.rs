//! Running one panel.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// Runs a system that draws a panel into `ui`.
pub(crate) fn show<M>(
    ui: &mut Ui,
    world: &mut World,
    panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
) {
    let shown = world.run_system_cached_with(panel, ui);
    debug_assert!(shown.is_ok(), "a panel lacks a resource: {shown:?}");
}
