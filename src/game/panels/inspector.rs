//! The right panel: the container, the code, what just happened, and the counters.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    Hud,
    code::code_height,
    style::plain,
    widgets::{columns, galley, place},
};
use crate::{
    game::layout::Cut,
    run::{Ending, Shape},
    script::Part,
    timeline::Timeline,
    words::{self, grouped},
};

const NARRATION_HEIGHT: f32 = 56.0;

impl Hud<'_, '_> {
    pub(super) fn inspector(&mut self, ui: &Ui, area: Rect) {
        let Some(timeline) = self
            .game
            .board
            .solvers
            .lanes
            .first()
            .map(|lane| &lane.timeline)
        else {
            return;
        };
        let shows = |part| self.game.interface.shows(part);
        let mut rest = area.shrink2(vec2(16.0, 10.0));
        // Under a tall picture the panel is wide, and the container takes a column of its own.
        let mut beside = (area.width() > area.height() && shows(Part::Container))
            .then(|| rest.cut_left(rest.width() * 0.5));
        beside.iter_mut().for_each(|column| {
            column.cut_right(24.0);
        });

        if shows(Part::Counters) {
            let area = beside
                .as_mut()
                .unwrap_or(&mut rest)
                .cut_bottom(52.0)
                .cut_bottom(44.0);
            for (area, (value, name)) in columns::<4>(area).into_iter().zip(counters(timeline)) {
                self.counter(ui, area, &value, name);
            }
        }
        if shows(Part::Code) {
            let code = timeline.state().code();
            let height = code_height(code.len(), area.height()) + NARRATION_HEIGHT + 8.0;
            let mut area = if beside.is_none() && shows(Part::Container) {
                rest.cut_bottom(height)
            } else {
                rest.cut_top(height)
            };
            let narration = area.cut_bottom(NARRATION_HEIGHT);
            self.code(ui, area, &code, timeline.log());
            let words = timeline.state().narrate(timeline.log());
            let laid_out = |words: &str| {
                galley(
                    ui,
                    words,
                    plain(14.0),
                    self.palette.text,
                    narration.width(),
                    3,
                )
            };
            let by_sentence =
                Some(laid_out(&words.replace(". ", ".\n"))).filter(|galley| !galley.elided);
            place(
                ui,
                narration,
                Align2::LEFT_TOP,
                by_sentence.unwrap_or_else(|| laid_out(&words)),
            );
        }
        if shows(Part::Container) {
            rest.cut_bottom(8.0);
            self.container(ui, beside.unwrap_or(rest), timeline);
        }
    }
}

/// Four numbers and their names.
pub(super) fn counters(timeline: &Timeline) -> [(String, &'static str); 4] {
    let tally = timeline.tally();
    let number = |count: usize| grouped(count as u64);
    let found = timeline.found().filter(|_| timeline.is_at_end());
    let visited = (
        grouped(tally.visited),
        if timeline.is_generation() {
            "cells"
        } else {
            "visited"
        },
    );
    let [waiting, peak] = match timeline.shape() {
        Shape::Nothing => [("–".to_owned(), "waiting"), (grouped(tally.steps), "steps")],
        // The peak is taken at the ends of steps, so there is none before the first.
        _ => [
            (number(timeline.state().container().len()), "waiting"),
            (
                if tally.steps == 0 {
                    "–".to_owned()
                } else {
                    number(tally.peak)
                },
                "peak",
            ),
        ],
    };
    match (found, tally.ending) {
        (Some(found), _) => [
            visited,
            peak,
            (number(found.moves), "moves"),
            (words::grouped_cost(found.cost), "cost"),
        ],
        (_, Some(Ending::NoPath | Ending::GaveUp(_))) => [
            visited,
            peak,
            ("–".to_owned(), "moves"),
            ("–".to_owned(), "cost"),
        ],
        _ if timeline.traits().has_way => [
            visited,
            waiting,
            peak,
            (
                number(timeline.way().cells().len().saturating_sub(1)),
                "depth",
            ),
        ],
        _ => [
            visited,
            waiting,
            peak,
            (
                format!(
                    "{} %",
                    u64::from(timeline.step()) * 100 / u64::from(timeline.last_step().max(1))
                ),
                "done",
            ),
        ],
    }
}
