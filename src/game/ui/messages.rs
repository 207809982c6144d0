//! Notices, the progress of slow work, and the bar that shows while recording.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Area, Frame, Order, Rect, Ui, Vec2, vec2};

use super::layout::Layout;
use crate::{
    game::{
        model::{Cancel, Capture, Loading, Notices, RecordingTime, Scene, Severity, Show, Solvers},
        widgets::{
            Button, Cut, Label, ROW, Themed, bold, fill_circle, fill_rect, ink, mono, place, plain,
            row,
        },
    },
    support::words::minutes,
};

fn card(ui: &Ui) -> Frame {
    Frame::popup(ui.style()).inner_margin(12.0)
}

/// What is being waited for, and the share of it that is done, unless that is unknown.
fn slow_work(
    loading: &Loading,
    scene: &Scene,
    solvers: &Solvers,
) -> Option<(&'static str, Option<f32>)> {
    if loading.is_fetching || loading.is_reading {
        return Some(("Reading the file", None));
    }
    if let Some(share) = scene.progress() {
        return Some(("Working out the run", Some(share)));
    }
    let target = solvers.seeking()?;
    // A run that plays faster than it can be replayed is not waited for.
    if solvers.is_playing() && target != solvers.last_step() {
        return None;
    }
    let share = solvers.step() as f32 / target.max(1) as f32;
    Some(("Replaying", Some(share)))
}

pub(super) fn progress(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    loading: Res<Loading>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
) {
    let Some((label, share)) = slow_work(&loading, &scene, &solvers) else {
        return;
    };
    let palette = ui.palette();
    let place = Area::new("progress".into())
        .order(Order::Foreground)
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(layout.stage.center());
    place.show(ui.ctx(), |ui| {
        card(ui).show(ui, |ui| {
            ui.set_width(300.0);
            let mut area = row(ui, ROW);
            Button::new("Cancel")
                .key("Esc")
                .at(area.cut_right(96.0))
                .emit_keyless(ui, Cancel);
            Label::new(label, plain(14.0), palette.text).show_left(ui, area);
            let bar = row(ui, 12.0).cut_bottom(6.0);
            let sweep = ui.input(|input| input.time).fract() as f32 * 0.75;
            let (from, to) = share.map_or((sweep, sweep + 0.25), |share| (0.0, share.min(1.0)));
            let corner = |x, y| bar.lerp_inside(vec2(x, y));
            let done = Rect::from_min_max(corner(from, 0.0), corner(to, 1.0));
            fill_rect(ui, bar, 3.0, palette.control);
            fill_rect(ui, done, 3.0, palette.accent);
        })
    });
}

pub(super) fn notice(InMut(ui): InMut<Ui>, layout: Res<Layout>, notices: Res<Notices>) {
    let Some(notice) = &notices.current else {
        return;
    };
    let palette = ui.palette();
    let widest = (layout.stage.width() - 76.0).clamp(100.0, 680.0);
    let words = Label::new(&notice.text, plain(13.5), palette.text).wrapped(ui, widest, 12);
    // An excerpt's columns must line up, so it never wraps.
    let excerpt = notice.excerpt.as_ref().map(|excerpt| {
        Label::new(excerpt, mono(12.5), palette.danger).wrapped(ui, f32::INFINITY, 6)
    });
    let excerpt_size = excerpt.as_ref().map_or(Vec2::ZERO, |it| it.size());
    let size = vec2(
        words.size().x.max(excerpt_size.x).min(widest) + 34.0,
        (words.size().y + excerpt_size.y).max(20.0),
    );
    let outline = match notice.severity {
        Severity::Error => palette.danger,
        Severity::News => palette.accent,
    };
    let corner = layout.stage.center_bottom() - vec2(size.x / 2.0 + 13.0, size.y + 74.0);
    let corner = corner.max(layout.screen.min + vec2(4.0, 4.0));
    let popup = Area::new("notice".into()).order(Order::Foreground);
    let popup = popup.constrain(false).fixed_pos(corner);
    popup.show(ui.ctx(), |ui| {
        card(ui).stroke((1.5, ink(outline))).show(ui, |ui| {
            let mut area = ui.allocate_space(size).1;
            let close = Button::new("×").at(area.cut_right(22.0).cut_top(20.0));
            close.emit(ui, Show::DismissNotice);
            if let Some(excerpt) = excerpt {
                let corner = area.left_bottom() - vec2(0.0, excerpt_size.y);
                let painter = ui.painter().with_clip_rect(area);
                painter.galley(corner, excerpt, ink(palette.danger));
            }
            let top = area.cut_top(words.size().y.max(20.0));
            place(ui, top, Align2::LEFT_CENTER, words);
        })
    });
}

pub(super) fn recording_bar(InMut(ui): InMut<Ui>, layout: Res<Layout>, time: Res<RecordingTime>) {
    let (Some(area), Some(time)) = (layout.recording_bar, time.0) else {
        return;
    };
    let palette = ui.palette();
    fill_rect(ui, area, 0.0, palette.danger);
    let mut inner = area.shrink2(vec2(16.0, 3.0));
    let stop = Button::new("Stop").at(inner.cut_right(80.0));
    stop.emit(ui, Capture::ToggleRecording);
    let dot = inner.cut_left(18.0).left_center() + vec2(5.0, 0.0);
    fill_circle(ui, dot, 5.0, palette.backdrop);
    if inner.width() > 420.0 {
        let words = "This bar is not in the video";
        Label::new(words, plain(13.0), palette.backdrop).show_centre(ui, inner);
    }
    let words = format!("Recording {}", minutes(time));
    Label::new(words, bold(13.5), palette.backdrop).show_left(ui, inner);
}
