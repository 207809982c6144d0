//! The list of keys.

use bevy_egui::egui::{Ui, vec2};

use super::keymap::{Group, KEYMAP};
use crate::game::widgets::{Cut, Label, Themed, bold, fill_rect, heading, paragraph, plain, row};

const PITCH: f32 = 22.0;

const MORE: &str = "A drag, or Ctrl with an arrow, pans. Tab moves between controls, and Enter \
                    presses one. Drop a file on the window to open it.";

pub(super) fn key_list(ui: &mut Ui) {
    let [modes, time, view, files] = &*KEYMAP;
    if ui.available_width() < 700.0 {
        for each in KEYMAP.iter() {
            group(ui, each);
        }
    } else {
        ui.columns_const(|[first, second, third]| {
            group(first, modes);
            group(second, time);
            group(second, files);
            group(third, view);
        });
    }
    paragraph(ui, MORE, ui.palette().muted);
}

fn group(ui: &mut Ui, group: &Group) {
    let palette = ui.palette();
    ui.spacing_mut().item_spacing.y = 0.0;
    let title = row(ui, PITCH);
    heading(ui, title, group.title);
    for binding in &group.bindings {
        let mut line = row(ui, PITCH);
        let key = Label::new(&binding.label, bold(11.5), palette.text);
        let cap = line.cut_left(62.0).cut_left(key.width(ui).max(10.0) + 12.0);
        let cap = cap.shrink2(vec2(0.0, 2.0));
        fill_rect(ui, cap, 4.0, palette.control);
        key.show_centre(ui, cap);
        Label::new(binding.meaning, plain(13.0), palette.text).show_left(ui, line);
    }
    ui.add_space(6.0);
}
