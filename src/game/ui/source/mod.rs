//! A student's source, where our own algorithms have their pseudocode. Its output is a second page.

mod contents;
mod invitation;
mod lights;
mod listing;
mod position;
mod rows;
mod view;

use std::collections::BTreeSet;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res, State},
};
use bevy_egui::egui::{Rect, Ui};

use super::code::HEADING;
use crate::{
    game::{
        model::{Interface, Loading, Mode, Solvers, Watched, Watching},
        modes::{scene_builder::ModeOutcome, watch::Replayed},
        widgets::Cut,
    },
    support::words::printable_lines,
};
use contents::Contents;
use invitation::{invitation, message};
use lights::Lights;
pub(super) use position::plugin;
use view::SourceView;

#[derive(SystemParam)]
pub(super) struct SourcePanel<'w, 's> {
    mode: Res<'w, State<Mode>>,
    watching: Res<'w, Watching>,
    outcome: Res<'w, ModeOutcome<Option<Replayed>>>,
    solvers: Res<'w, Solvers>,
    loading: Res<'w, Loading>,
    interface: Res<'w, Interface>,
    view: Local<'s, SourceView>,
    /// The program that the view is of.
    viewed: Local<'s, Option<Watched>>,
}

impl SourcePanel<'_, '_> {
    pub fn is_wanted(&self) -> bool {
        self.mode.shows_program
    }

    /// Shows the panel, and leaves `reserved` points free at the right of its heading.
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, reserved: f32) {
        let Some(program) = &self.watching.shown else {
            if !self.loading.is_running_program {
                invitation(ui, area);
            }
            return;
        };
        if let (Watched::Refusal(refusal), []) = (program, program.sources()) {
            let reasons = Vec::from_iter(refusal.errors.iter().map(|it| it.reason.as_str()));
            return message(
                ui,
                area,
                &refusal.name,
                &printable_lines(&reasons.join("\n")),
            );
        }
        let view = &mut *self.view;
        if !(self.viewed.as_ref()).is_some_and(|viewed| viewed.is_same(program)) {
            *view = SourceView::default();
            *self.viewed = Some(program.clone());
        }

        let replayed = self.outcome.replayed();
        let run = replayed.zip(self.solvers.timeline(0));
        let lights = run.map_or_else(Lights::default, |(it, timeline)| Lights::of(it, timeline));
        let faults = match self.outcome.fault_on_show(&self.solvers) {
            Some(placed) => std::slice::from_ref(placed.fault),
            None => program.errors(),
        };
        let focus = faults.iter().find_map(|it| it.line).or(lights.focus);
        let no_lines = BTreeSet::new();
        let contents = Contents {
            sources: program.sources(),
            output: self.watching.run().map(|run| run.trace.output.as_str()),
            faults,
            focus,
            lights: &lights,
            busy: replayed.map_or(&no_lines, |replayed| &replayed.lines),
        };
        let mut heading = area.cut_top(HEADING);
        heading.cut_right(reserved);
        view.show_heading(ui, heading, &contents, !self.interface.is_video());
        view.show_page(ui, area, &contents);
    }
}
