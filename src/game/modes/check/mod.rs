//! Check: a student's answer beside the reference.

mod panel;
mod rules;

use super::mode_plugin::{ModePlugin, Tab};
use crate::game::{model::Mode, widgets::show};
pub(crate) use rules::{CheckAnswer, Checked, Judgement, Submitted};

impl Mode {
    pub const CHECK: Self = Self {
        has_timeline: true,
        takes_answers: true,
        ..Self::titled("Check")
    };
}

pub(super) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::CHECK,
    tab: Tab::with('C', "Check an answer"),
    build: rules::build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: |_| None,
};
