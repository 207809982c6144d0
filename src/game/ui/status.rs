//! The line under the maze: how the run ended, and what to do next.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use super::{
    areas::Cut,
    layout::Layout,
    style::{Themed, bold, ink, plain},
    widgets::{Button, Label, ROW, place},
};
use crate::game::model::{Actions, Banner, Interface, Scene, Status};

const GAP: f32 = 12.0;

pub(super) fn status_line(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    status: Res<Status>,
    interface: Res<Interface>,
    scene: Res<Scene>,
    mut actions: ResMut<Actions>,
) {
    if scene.progress().is_some() {
        return;
    }
    let palette = ui.palette();
    let room = layout.status.width() - 16.0;
    let offer = status.offer.as_ref().filter(|_| !interface.is_video());
    let pill_width = status.banner.as_ref().map_or(0.0, |banner| {
        (banner_label(ui, banner).width(ui) + 28.0).min(room) + GAP
    });
    let offer_width = offer.map_or(0.0, |offer| {
        Button::new(offer.label).natural_width(ui) + 24.0 + GAP
    });
    let hint_room = room - pill_width - offer_width;
    let words = if hint_room > 90.0 {
        hint(&status, &interface)
    } else {
        String::new()
    };
    let hint = if interface.is_video() {
        Label::new(words, plain(17.0), palette.text)
    } else {
        Label::new(words, plain(13.5), palette.muted)
    };
    let hint = hint.wrapped(ui, hint_room, 2);

    let width = (pill_width + hint.size().x + offer_width).max(0.0);
    let mut rest =
        Rect::from_center_size(layout.status.center() - vec2(0.0, 2.0), vec2(width, 30.0));
    if let Some(banner) = &status.banner {
        pill(
            ui,
            rest.cut_left(pill_width).cut_left(pill_width - GAP),
            banner,
        );
    }
    place(ui, rest, Align2::LEFT_CENTER, hint);
    if let Some(offer) = offer {
        let area = rest
            .cut_right(offer_width - GAP)
            .shrink2(vec2(0.0, (30.0 - ROW) / 2.0));
        Button::new(offer.label).selected(true).at(area).emit(
            ui,
            &mut actions,
            offer.action.clone(),
        );
    }
}

/// A video's viewer can press nothing, and gets its caption instead.
fn hint(status: &Status, interface: &Interface) -> String {
    match &interface.presentation {
        Some(_) if status.banner.is_some() => String::new(),
        Some(presentation) => {
            // Several lanes keep their own headings.
            let title = presentation
                .title
                .iter()
                .filter(|_| status.headings.len() > 1);
            let parts: Vec<&str> = title
                .chain(&presentation.caption)
                .map(String::as_str)
                .collect();
            parts.join(". ")
        }
        None if interface.panels_hidden && status.banner.is_none() => {
            format!("{}  H shows the panels.", status.hint)
        }
        None => status.hint.clone(),
    }
}

fn banner_label(ui: &Ui, banner: &Banner) -> Label {
    let colour = if banner.is_good {
        ui.palette().text
    } else {
        ui.palette().backdrop
    };
    Label::new(&banner.words, bold(15.0), colour)
}

fn pill(ui: &Ui, area: Rect, banner: &Banner) {
    let palette = ui.palette();
    let outline = if banner.is_good {
        palette.path
    } else {
        palette.danger
    };
    let fill = if banner.is_good {
        palette.backdrop.mix(outline, 0.16)
    } else {
        outline
    };
    ui.painter().rect(
        area,
        15.0,
        ink(fill),
        (1.5, ink(outline)),
        StrokeKind::Inside,
    );
    banner_label(ui, banner).show(ui, area, Align2::CENTER_CENTER);
}
