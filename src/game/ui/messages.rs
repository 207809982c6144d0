//! Notices, the progress of slow work, and the bar that shows while recording.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Align2, Area, Frame, Order, Rect, Ui, Vec2, vec2};

use super::layout::Layout;
use crate::{
    game::{
        model::{
            Actions, Cancel, Capture, Loading, Notices, RecordingTime, Scene, Severity, Show,
            Solvers,
        },
        widgets::{
            Button, Label, ROW,
            areas::Cut,
            place, row,
            style::{Themed, bold, ink, mono, plain},
        },
    },
    support::words::minutes,
};

fn card(ui: &Ui) -> Frame {
    Frame::popup(ui.style()).inner_margin(12.0)
}

struct SlowWork {
    label: &'static str,
    /// Unless its length is unknown.
    share: Option<f32>,
}

fn slow_work(loading: &Loading, scene: &Scene, solvers: &Solvers) -> Option<SlowWork> {
    if loading.is_fetching || loading.is_reading {
        return Some(SlowWork {
            label: "Reading the file",
            share: None,
        });
    }
    if let Some(share) = scene.progress() {
        return Some(SlowWork {
            label: "Working out the run",
            share: Some(share),
        });
    }
    // A run that plays faster than it can be replayed is not waited for.
    let target = solvers
        .seeking()
        .filter(|&target| !solvers.is_playing() || target == solvers.last_step())?;
    Some(SlowWork {
        label: "Replaying",
        share: Some(solvers.step() as f32 / target.max(1) as f32),
    })
}

pub(super) fn progress(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    loading: Res<Loading>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
    mut actions: ResMut<Actions>,
) {
    let Some(work) = slow_work(&loading, &scene, &solvers) else {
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
                .emit_keyless(ui, &mut actions, Cancel);
            Label::new(work.label, plain(14.0), palette.text).show(ui, area, Align2::LEFT_CENTER);
            let bar = row(ui, 12.0).cut_bottom(6.0);
            let sweep = ui.input(|input| input.time).fract() as f32 * 0.75;
            let [from, to] = work
                .share
                .map_or([sweep, sweep + 0.25], |share| [0.0, share.min(1.0)]);
            let done = Rect::from_min_max(
                bar.lerp_inside(vec2(from, 0.0)),
                bar.lerp_inside(vec2(to, 1.0)),
            );
            ui.painter().rect_filled(bar, 3.0, ink(palette.control));
            ui.painter().rect_filled(done, 3.0, ink(palette.accent));
        })
    });
}

pub(super) fn notice(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    notices: Res<Notices>,
    mut actions: ResMut<Actions>,
) {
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
    let excerpt_size = excerpt
        .as_ref()
        .map_or(Vec2::ZERO, |excerpt| excerpt.size());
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
    Area::new("notice".into())
        .order(Order::Foreground)
        .constrain(false)
        .fixed_pos(corner)
        .show(ui.ctx(), |ui| {
            card(ui).stroke((1.5, ink(outline))).show(ui, |ui| {
                let mut area = ui.allocate_space(size).1;
                Button::new("×")
                    .at(area.cut_right(22.0).cut_top(20.0))
                    .emit(ui, &mut actions, Show::DismissNotice);
                if let Some(excerpt) = excerpt {
                    let corner = area.left_bottom() - vec2(0.0, excerpt_size.y);
                    ui.painter()
                        .with_clip_rect(area)
                        .galley(corner, excerpt, ink(palette.danger));
                }
                place(
                    ui,
                    area.cut_top(words.size().y.max(20.0)),
                    Align2::LEFT_CENTER,
                    words,
                );
            })
        });
}

pub(super) fn recording_bar(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    time: Res<RecordingTime>,
    mut actions: ResMut<Actions>,
) {
    let (Some(area), Some(time)) = (layout.recording_bar, time.0) else {
        return;
    };
    let palette = ui.palette();
    ui.painter().rect_filled(area, 0.0, ink(palette.danger));
    let mut inner = area.shrink2(vec2(16.0, 3.0));
    Button::new("Stop")
        .at(inner.cut_right(80.0))
        .emit(ui, &mut actions, Capture::ToggleRecording);
    ui.painter().circle_filled(
        inner.cut_left(18.0).left_center() + vec2(5.0, 0.0),
        5.0,
        ink(palette.backdrop),
    );
    if inner.width() > 420.0 {
        let words = "This bar is not in the video";
        Label::new(words, plain(13.0), palette.backdrop).show(ui, inner, Align2::CENTER_CENTER);
    }
    Label::new(
        format!("Recording {}", minutes(time)),
        bold(13.5),
        palette.backdrop,
    )
    .show(ui, inner, Align2::LEFT_CENTER);
}
