//! The bottom bar: the transport, the chart of container sizes to drag, the speed and the view.

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::{
    Hud, icons,
    style::{ink, mono, plain},
    widgets::{State, columns, text},
};
use crate::{
    game::{
        camera::Look,
        interface::Show,
        keys::key_for,
        layout::{Cut, INSPECTOR_WIDTH, LEFT_WIDTH},
        playback::Transport,
        scene::Findings,
        setup::Mode,
    },
    render::Rgb,
    run::Shape as ContainerShape,
    timeline::Timeline,
    words::grouped,
};

impl Hud<'_, '_> {
    pub(super) fn timeline(&mut self, ui: &Ui, mut area: Rect) {
        let solvers = &self.game.board.solvers;
        let step = grouped(solvers.step().into());
        let last = grouped(solvers.last_step().into());
        let position = format!("step {step} / {last}");
        if self.is_video() {
            let label = area.cut_right(60.0 + 15.7 * last.len() as f32 + 36.0);
            text(
                ui,
                label.shrink2(vec2(8.0, 0.0)).translate(vec2(-8.0, 0.0)),
                Align2::RIGHT_CENTER,
                &position,
                mono(13.0),
                self.palette.text,
            );
            return self.chart(ui, area.shrink2(vec2(18.0, 7.0)));
        }

        let mut right = area.cut_right(INSPECTOR_WIDTH).shrink2(vec2(16.0, 7.0));
        let mode = self.game.setup.mode;
        if mode.has_timeline() {
            self.transport(ui, area.cut_left(LEFT_WIDTH).shrink2(vec2(16.0, 11.0)));
            self.chart(ui, area.shrink2(vec2(8.0, 8.0)));
            let mut upper = right.cut_top(29.0).cut_top(25.0);
            self.speed(ui, upper.cut_right(160.0));
            // The form goes by the last step, so that it does not change in mid-run.
            let position = match last.len() {
                ..=3 => position,
                4..=6 => format!("{step} / {last}"),
                _ => format!("step {step}"),
            };
            text(
                ui,
                upper,
                Align2::LEFT_CENTER,
                &position,
                mono(12.5),
                self.palette.text,
            );
        } else {
            let keys = if mode == Mode::Edit {
                "By keyboard: the arrows move a cursor, Enter uses the tool, and Shift with an arrow flips a thin wall."
            } else {
                "The wheel zooms, and a drag pans."
            };
            text(
                ui,
                area.shrink2(vec2(16.0, 0.0)),
                Align2::LEFT_CENTER,
                keys,
                plain(13.0),
                self.palette.muted,
            );
            right = Rect::from_center_size(right.center(), vec2(right.width(), 26.0));
        }
        let [fit, heat, hide] = columns(right);
        self.button(ui, fit, "Fit", Look::Fit, State::Normal);
        self.button(
            ui,
            heat,
            "Heat",
            Show::ToggleHeat,
            State::selected_if(self.game.interface.shows_heat),
        )
        .on_hover_text("Colour cells by their distance from the start");
        self.button(ui, hide, "Hide", Show::TogglePanels, State::Normal)
            .on_hover_text("Hide the panels");
    }

    fn icon_button(&mut self, ui: &Ui, area: Rect, name: &str, transport: Transport, state: State) {
        let (response, colour) = self.face(ui, area, name, state);
        icons::transport(
            ui.painter(),
            area.center(),
            transport,
            self.game.board.solvers.is_playing(),
            colour,
        );
        self.actions.extend(
            response
                .on_hover_text(format!("{name} ({})", key_for(&transport.into())))
                .clicked()
                .then_some(transport.into()),
        );
    }

    fn transport(&mut self, ui: &Ui, area: Rect) {
        let play = if self.game.board.solvers.is_playing() {
            "Pause"
        } else {
            "Resume"
        };
        let buttons = [
            ("First step", Transport::First),
            ("Step back", Transport::Back),
            (play, Transport::PlayPause),
            ("Step forward", Transport::Forward),
            ("Last step", Transport::Last),
        ];
        for (mut area, (name, transport)) in columns::<5>(area).into_iter().zip(buttons) {
            self.icon_button(
                ui,
                area.cut_top(29.0),
                name,
                transport,
                State::selected_if(transport == Transport::PlayPause),
            );
            ui.painter().text(
                area.center_bottom() + vec2(0.0, 1.0),
                Align2::CENTER_BOTTOM,
                key_for(&transport.into()),
                plain(11.0),
                ink(self.palette.muted),
            );
        }
    }

    fn speed(&mut self, ui: &Ui, mut area: Rect) {
        self.icon_button(
            ui,
            area.cut_left(26.0),
            "Slower",
            Transport::Slower,
            State::Normal,
        );
        self.icon_button(
            ui,
            area.cut_right(26.0),
            "Faster",
            Transport::Faster,
            State::Normal,
        );
        text(
            ui,
            area,
            Align2::CENTER_CENTER,
            &self.game.board.solvers.speed().to_string(),
            plain(13.0),
            self.palette.text,
        );
    }

    fn chart(&mut self, ui: &Ui, area: Rect) {
        let solvers = &self.game.board.solvers;
        let palette = self.palette;
        let last = f64::from(solvers.last_step().max(1));
        let response = ui.interact(
            area.expand2(vec2(6.0, 4.0)),
            ui.id().with("timeline"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::slider(true, solvers.step().into(), "Timeline"));
        if let Some(pointer) = response.interact_pointer_pos() {
            self.emit(Transport::Seek(
                (f64::from((pointer.x - area.left()) / area.width().max(1.0)) * last).round()
                    as u32,
            ));
        }

        let x_of = |step: u32| area.left() + (f64::from(step) / last) as f32 * area.width();
        let plot = area.with_min_y((area.top() + 14.0).min(area.bottom()));
        let now = x_of(solvers.step());
        let past = Rect::everything_left_of(now);
        let future = Rect::everything_right_of(now);
        let tallest = solvers
            .lanes
            .iter()
            .map(|lane| lane.timeline.record().chart.peak(0, u32::MAX))
            .max()
            .unwrap_or(0)
            .max(1);
        let is_race = solvers.lanes.len() > 1;
        for (nth, lane) in solvers.lanes.iter().enumerate() {
            let outline = outline(
                &lane.timeline,
                plot,
                x_of(lane.timeline.last_step()),
                tallest,
            );
            let colour = if is_race {
                palette.lanes[nth % 4]
            } else {
                palette.waiting
            };
            for (clip, colour) in [
                (past, colour),
                (
                    future,
                    palette
                        .control
                        .mix(if is_race { colour } else { palette.muted }, 0.22),
                ),
            ] {
                let painter = ui.painter().with_clip_rect(clip);
                if !is_race {
                    painter.add(filled(
                        &outline,
                        plot.bottom(),
                        palette.panel.mix(colour, 0.55),
                    ));
                }
                painter.line(outline.clone(), Stroke::new(1.5, ink(colour)));
            }
        }
        if let Findings::Check {
            first_difference: Some(step),
            ..
        } = self.game.board.scene.findings
        {
            icons::arrow(
                ui.painter(),
                pos2(x_of(step.min(solvers.last_step())), plot.top() + 6.0),
                vec2(0.0, 1.0),
                10.0,
                palette.danger,
            );
        }
        let label = match solvers.lanes.as_slice() {
            lanes
                if lanes
                    .iter()
                    .all(|lane| lane.timeline.shape() == ContainerShape::Nothing) =>
            {
                "timeline".to_owned()
            }
            [only] => format!("{} size", only.timeline.shape().name()),
            _ => "container sizes".to_owned(),
        };
        text(
            ui,
            area,
            Align2::LEFT_TOP,
            &label,
            plain(11.0),
            palette.muted,
        );
        let head = Rect::from_x_y_ranges(
            now - 1.25..=now + 1.25,
            if now < area.left() + 110.0 {
                plot.y_range()
            } else {
                area.y_range()
            },
        );
        ui.painter()
            .rect_filled(head.expand2(vec2(0.0, 1.0)), 1.0, ink(palette.text));
    }
}

/// The container's size from the first step to the last, which is drawn at `right`.
fn outline(timeline: &Timeline, plot: Rect, right: f32, tallest: u32) -> Vec<Pos2> {
    let last = u64::from(timeline.last_step().max(1));
    let samples = (((right - plot.left()) / 2.0) as u64).clamp(1, last);
    let point = |nth: u64| {
        let step = |nth: u64| (last * nth / samples) as u32;
        let size = timeline
            .record()
            .chart
            .peak(if nth == 0 { 0 } else { step(nth - 1) + 1 }, step(nth));
        pos2(
            plot.left() + (right - plot.left()) * nth as f32 / samples as f32,
            plot.bottom() - 1.0 - (plot.height() - 2.0) * size as f32 / tallest as f32,
        )
    };
    (0..=samples).map(point).collect()
}

fn filled(outline: &[Pos2], bottom: f32, colour: Rgb) -> Shape {
    let mut mesh = Mesh::default();
    for (nth, &point) in (0..).zip(outline) {
        mesh.colored_vertex(point, ink(colour));
        mesh.colored_vertex(pos2(point.x, bottom), ink(colour));
        if nth > 0 {
            mesh.add_triangle(2 * nth - 2, 2 * nth - 1, 2 * nth);
            mesh.add_triangle(2 * nth - 1, 2 * nth, 2 * nth + 1);
        }
    }
    mesh.into()
}
