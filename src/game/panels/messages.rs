//! Notices, the progress of slow work, and the bar that shows while recording.

use bevy_egui::egui::{self, Align2, Area, Frame, Id, Order, Rect, Stroke, Ui, vec2};

use super::{
    Hud,
    style::{bold, ink, mono, plain},
    widgets::{ROW, State, galley, place, row, text},
};
use crate::game::{interface::Show, layout::Cut, record::Capture};

impl Hud<'_, '_> {
    pub(super) fn messages(&mut self, ui: &Ui) {
        let game = self.game;
        let solvers = &game.board.solvers;
        let work = match (game.board.scene.progress(), solvers.seeking()) {
            _ if game.opening.is_busy() => Some(("Reading the file", None)),
            (Some(share), _) => Some(("Working out the run", Some(share))),
            (_, Some(target)) if !solvers.is_playing() || target == solvers.last_step() => Some((
                "Replaying",
                Some(solvers.step() as f32 / target.max(1) as f32),
            )),
            _ => None,
        };
        work.into_iter()
            .for_each(|(label, share)| self.progress(ui, label, share));
        self.notice(ui);
        game.layout
            .recording_bar
            .into_iter()
            .for_each(|area| self.recording_bar(ui, area));
    }

    fn card(&self, ui: &Ui) -> Frame {
        Frame::popup(ui.style()).inner_margin(12.0)
    }

    /// Work of unknown length gets a bar that sweeps.
    fn progress(&mut self, ui: &Ui, label: &str, share: Option<f32>) {
        let frame = self.card(ui);
        Area::new(Id::new("progress"))
            .order(Order::Foreground)
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(self.game.layout.stage.center())
            .show(ui.ctx(), |ui| {
                frame.show(ui, |ui| {
                    ui.set_width(300.0);
                    let mut area = row(ui, ROW);
                    let cancel =
                        self.labelled(ui, area.cut_right(96.0), "Cancel", "Esc", State::Normal);
                    self.actions
                        .extend(cancel.clicked().then_some(Show::Cancel.into()));
                    text(
                        ui,
                        area,
                        Align2::LEFT_CENTER,
                        label,
                        plain(14.0),
                        self.palette.text,
                    );
                    let bar = row(ui, 12.0).cut_bottom(6.0);
                    let sweep = ui.input(|input| input.time).fract() as f32 * 0.75;
                    let (from, to) =
                        share.map_or((sweep, sweep + 0.25), |share| (0.0, share.min(1.0)));
                    ui.painter()
                        .rect_filled(bar, 3.0, ink(self.palette.control));
                    ui.painter().rect_filled(
                        Rect::from_min_max(
                            bar.lerp_inside(vec2(from, 0.0)),
                            bar.lerp_inside(vec2(to, 1.0)),
                        ),
                        3.0,
                        ink(self.palette.accent),
                    );
                })
            });
    }

    fn notice(&mut self, ui: &Ui) {
        let Some(notice) = &self.game.notices.current else {
            return;
        };
        let palette = self.palette;
        let stage = self.game.layout.stage;
        let widest = (stage.width() - 90.0).clamp(100.0, 680.0);
        // An error that points into a file ends with an excerpt, whose columns must line up.
        let (words, excerpt) = notice.text.split_once("\n --> ").map_or(
            (notice.text.as_str(), ""),
            |(words, rest)| {
                (
                    words,
                    rest.split_once('\n').map_or("", |(_, excerpt)| excerpt),
                )
            },
        );
        let words = galley(ui, words, plain(13.5), palette.text, widest, 8);
        let excerpt = galley(ui, excerpt, mono(12.5), palette.danger, f32::INFINITY, 6);
        let excerpt_size = if excerpt.text().is_empty() {
            egui::Vec2::ZERO
        } else {
            excerpt.size()
        };
        let size = vec2(
            words.size().x.max(excerpt_size.x).min(widest) + 34.0,
            (words.size().y + excerpt_size.y).max(20.0),
        );

        let frame = self.card(ui).stroke(Stroke::new(
            1.5,
            ink(if notice.is_error {
                palette.danger
            } else {
                palette.accent
            }),
        ));
        let corner = stage.center_bottom() - vec2(size.x / 2.0 + 13.0, size.y + 74.0);
        Area::new(Id::new("notice"))
            .order(Order::Foreground)
            .constrain(false)
            .fixed_pos(corner)
            .show(ui.ctx(), |ui| {
                frame.show(ui, |ui| {
                    let mut area = ui.allocate_space(size).1;
                    let close = self.labelled(
                        ui,
                        area.cut_right(22.0).cut_top(20.0),
                        "×",
                        "",
                        State::Normal,
                    );
                    self.actions
                        .extend(close.clicked().then_some(Show::DismissNotice.into()));
                    ui.painter().with_clip_rect(area).galley(
                        area.left_bottom() - vec2(0.0, excerpt_size.y),
                        excerpt,
                        ink(palette.danger),
                    );
                    place(
                        ui,
                        area.cut_top(words.size().y.max(20.0)),
                        Align2::LEFT_CENTER,
                        words,
                    );
                })
            });
    }

    fn recording_bar(&mut self, ui: &Ui, area: Rect) {
        let palette = self.palette;
        let seconds = self.game.recorder.elapsed().as_secs();
        ui.painter().rect_filled(area, 0.0, ink(palette.danger));
        let mut inner = area.shrink2(vec2(16.0, 3.0));
        self.button(
            ui,
            inner.cut_right(80.0),
            "Stop",
            Capture::ToggleRecording,
            State::Normal,
        );
        ui.painter().circle_filled(
            inner.cut_left(18.0).left_center() + vec2(5.0, 0.0),
            5.0,
            ink(palette.backdrop),
        );
        text(
            ui,
            inner,
            Align2::CENTER_CENTER,
            "This bar is not in the video",
            plain(13.0),
            palette.backdrop,
        );
        text(
            ui,
            inner,
            Align2::LEFT_CENTER,
            &format!("Recording {}:{:02}", seconds / 60, seconds % 60),
            bold(13.5),
            palette.backdrop,
        );
    }
}
