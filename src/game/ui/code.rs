//! The pseudocode, with the lines that this step ran lit.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    areas::Cut,
    style::{Themed, ink, mono},
    widgets::{Label, heading},
};
use crate::run::StepLog;

const HEADING: f32 = 24.0;

pub(super) fn code_height(lines: usize, panel_height: f32) -> f32 {
    let line_height = match panel_height {
        ..480.0 => 17.0,
        ..560.0 => 19.0,
        _ => 21.5,
    };
    HEADING + lines as f32 * line_height
}

pub(super) fn code(ui: &Ui, mut area: Rect, lines: &[String], log: &StepLog) {
    let palette = ui.palette();
    heading(ui, area.cut_top(HEADING), "Code");
    let height = (area.height() - 8.0).max(0.0) / lines.len() as f32;
    let last_run = (0..lines.len()).rfind(|&line| log.has_run(line));
    for (nth, line) in lines.iter().enumerate() {
        let row = area.cut_top(height);
        let mut colour = palette.muted;
        if log.has_run(nth) {
            let strength = if last_run == Some(nth) { 0.34 } else { 0.13 };
            ui.painter().rect_filled(
                row.shrink2(vec2(0.0, 0.75)),
                4.0,
                ink(palette.panel.mix(palette.accent, strength)),
            );
            colour = palette.text;
        }
        Label::new(line, mono(13.0), colour).show(
            ui,
            row.shrink2(vec2(7.0, 0.0)),
            Align2::LEFT_CENTER,
        );
    }
}
