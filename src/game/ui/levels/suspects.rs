//! A detective's suspects, one card each.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use crate::game::{
    model::{Actions, Mood},
    modes::levels::{Accuse, DetectiveState},
    ui::layout::Layout,
    widgets::{
        Button, Label,
        areas::Cut,
        heading, icons, place,
        style::{Device, RADIUS, Themed, bold, ink, plain},
    },
};

const GAP: f32 = 8.0;

pub(in crate::game::ui) fn suspects(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    inquiry: Option<Res<DetectiveState>>,
    mut actions: ResMut<Actions>,
) {
    let (Some(area), Some(inquiry)) = (layout.suspects, inquiry) else {
        return;
    };
    let palette = ui.palette();
    let suspects = &inquiry.rules.suspects;
    let device = Device::of(ui);
    let mut rest = area.shrink2(if device.is_small {
        vec2(12.0, 0.0)
    } else {
        vec2(16.0, 10.0)
    });
    let top = rest.cut_top(if device.is_small { 22.0 } else { 28.0 });
    heading(
        ui,
        top,
        &format!(
            "Case {} of {}",
            inquiry.case_number + 1,
            inquiry.rules.cases.len()
        ),
    );
    Label::new(
        device.input.choose("Up, Down and Enter", ""),
        plain(11.5),
        palette.muted,
    )
    .show(ui, top, Align2::RIGHT_CENTER);
    let across = if device.is_small { 2 } else { 1 };
    let room = rest.height() - if device.is_small { 0.0 } else { 40.0 };
    let height = (room / suspects.len().div_ceil(across) as f32).min(82.0);
    let pitch = vec2((rest.width() + GAP) / across as f32, height);
    for (nth, suspect) in suspects.iter().enumerate() {
        let offset = pitch * vec2((nth % across) as f32, (nth / across) as f32);
        let card = Rect::from_min_size(rest.min + offset, pitch - vec2(GAP, GAP));
        Button::new(suspect.title())
            .nameless()
            .at(card)
            .emit_keyless(ui, &mut actions, Accuse(nth));
        let is_cleared = inquiry.cleared.contains(&nth);
        let mark = match inquiry.convicted() {
            Some(culprit) if culprit == nth => Some((Mood::Good, palette.start)),
            _ => is_cleared.then_some((Mood::Bad, palette.danger)),
        };
        let convicted = mark.filter(|_| !is_cleared).map(|(_, colour)| colour);
        if let Some(colour) = convicted.or((inquiry.cursor == Some(nth)).then_some(palette.accent))
        {
            ui.painter()
                .rect_stroke(card, RADIUS, (2.5, ink(colour)), StrokeKind::Inside);
        }
        let mut inner = card.shrink2(if device.is_small {
            vec2(8.0, 3.0)
        } else {
            vec2(14.0, 7.0)
        });
        let mut first = inner.cut_top(22.0);
        if let Some((mood, colour)) = mark {
            icons::mood(ui.painter(), first.cut_right(16.0).center(), mood, colour);
        }
        let colour = if is_cleared {
            palette.muted
        } else {
            palette.text
        };
        let [title_size, size] = if device.is_small {
            [13.0, 11.0]
        } else {
            [15.5, 12.5]
        };
        Label::new(suspect.title(), bold(title_size), colour).paint(ui, first, Align2::LEFT_CENTER);
        let words = Label::new(suspect.description(), plain(size), palette.muted);
        let rows = ((inner.height() / 13.0) as usize).clamp(1, 3);
        place(
            ui,
            inner,
            Align2::LEFT_CENTER,
            words.wrapped(ui, inner.width(), rows),
        );
    }
}
