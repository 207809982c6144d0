//! A detective's suspects, one card each.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use crate::game::{
    model::Mood,
    modes::levels::{Accuse, DetectiveState},
    ui::layout::Layout,
    widgets::{
        Button, Cut, Device, Label, RADIUS, Themed, bold, heading, icons, plain, stroke_rect,
    },
};

const GAP: f32 = 8.0;

pub(in crate::game::ui) fn suspects(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    detective: Option<Res<DetectiveState>>,
) {
    let (Some(area), Some(detective)) = (layout.suspects, detective) else {
        return;
    };
    let palette = ui.palette();
    let suspects = &detective.rules.suspects;
    let device = Device::of(ui);
    let is_small = device.is_small;
    let (margin, top_height, padding, title_size, size) = if is_small {
        (vec2(12.0, 0.0), 22.0, vec2(8.0, 3.0), 13.0, 11.0)
    } else {
        (vec2(16.0, 10.0), 28.0, vec2(14.0, 7.0), 15.5, 12.5)
    };
    let mut rest = area.shrink2(margin);
    let top = rest.cut_top(top_height);
    let cases = detective.rules.cases.len();
    let title = format!("Case {} of {cases}", detective.case_number + 1);
    heading(ui, top, &title);
    let keys = device.input.choose("Up, Down and Enter", "");
    Label::new(keys, plain(11.5), palette.muted).show_right(ui, top);
    let across = if is_small { 2 } else { 1 };
    let room = rest.height() - if is_small { 0.0 } else { 40.0 };
    let height = (room / suspects.len().div_ceil(across) as f32).min(82.0);
    let pitch = vec2((rest.width() + GAP) / across as f32, height);
    for (nth, suspect) in suspects.iter().enumerate() {
        let offset = pitch * vec2((nth % across) as f32, (nth / across) as f32);
        let card = Rect::from_min_size(rest.min + offset, pitch - vec2(GAP, GAP));
        let button = Button::new(suspect.title()).nameless().at(card);
        button.emit_keyless(ui, Accuse(nth));
        let is_cleared = detective.cleared.contains(&nth);
        let is_convicted = detective.convicted() == Some(nth);
        if is_convicted && !is_cleared {
            stroke_rect(ui, card, RADIUS, (2.5, palette.start), StrokeKind::Inside);
        } else if detective.cursor == Some(nth) {
            stroke_rect(ui, card, RADIUS, (2.5, palette.accent), StrokeKind::Inside);
        }
        let mut inner = card.shrink2(padding);
        let mut line = inner.cut_top(22.0);
        if is_convicted {
            icons::mood(ui, line.cut_right(16.0).center(), Mood::Good, palette.start);
        } else if is_cleared {
            icons::mood(ui, line.cut_right(16.0).center(), Mood::Bad, palette.danger);
        }
        let colour = if is_cleared {
            palette.muted
        } else {
            palette.text
        };
        Label::new(suspect.title(), bold(title_size), colour).paint(ui, line, Align2::LEFT_CENTER);
        let words = Label::new(suspect.description(), plain(size), palette.muted);
        let rows = ((inner.height() / 13.0) as usize).clamp(1, 3);
        words.show_rows(ui, inner, Align2::LEFT_CENTER, rows);
    }
}
