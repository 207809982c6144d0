//! What the top bar's menus hold. A desk and a phone share them.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, State},
};
use bevy_egui::egui::Ui;

use crate::{
    Solver,
    game::{
        model::{
            Action, CameraAction, Capture, Choice, Dialog, Input, Interface, Mode, OpenCodePanel,
            Paste, Preferences, RecorderState, Setup, Share, Show,
        },
        modes::MODES,
        platform::IN_BROWSER,
        widgets::{Button, MenuEntry},
    },
};

/// The modes that have buttons of their own. The others are in a menu.
const LEADING_MODES: [Mode; 2] = [Mode::GENERATE, Mode::SOLVE];

/// The state of the game that the top bar shows.
#[derive(SystemParam)]
pub(super) struct Menus<'w> {
    mode: Res<'w, State<Mode>>,
    setup: Res<'w, Setup>,
    interface: Res<'w, Interface>,
    preferences: Res<'w, Preferences>,
    recorder: Res<'w, RecorderState>,
}

fn command(ui: &mut Ui, title: &str, action: impl Into<Action>) {
    MenuEntry::new(title, false).emit(ui, action);
}

fn switch(ui: &mut Ui, title: &str, is_on: bool, action: impl Into<Action>) {
    MenuEntry::new(title, is_on).emit_as_switch(ui, action);
}

impl Menus<'_> {
    pub fn mode(&self) -> Mode {
        *self.mode.get()
    }

    pub fn is_in_leading_mode(&self) -> bool {
        LEADING_MODES.contains(&self.mode())
    }

    pub fn mode_buttons(&self) -> [(Button<'static>, Action); 2] {
        LEADING_MODES.map(|mode| {
            let mut button = Button::new(mode.title).selected(self.mode() == mode);
            if mode == Mode::SOLVE && self.mode().is_level {
                button = button.tip("Watching a solver on this maze counts as a hint");
            }
            (button, Choice::Mode(mode).into())
        })
    }

    /// Stack and Queue. A level has its own solver, so there they are disabled.
    pub fn solver_buttons(&self) -> [(Button<'static>, Action); 2] {
        let mode = self.mode();
        let shows_solver = mode == Mode::SOLVE || mode.takes_solvers;
        [Solver::Stack, Solver::Queue].map(|solver| {
            let button = Button::new(solver.about().title)
                .selected(shows_solver && self.setup.solver == solver)
                .enabled(!mode.is_level);
            (button, Choice::Solver(solver).into())
        })
    }

    pub fn more_modes(&self, ui: &mut Ui) {
        for plugin in MODES {
            if let Some(tab) = plugin.tab
                && !LEADING_MODES.contains(&plugin.mode)
            {
                let mut entry = MenuEntry::new(plugin.mode.title, self.mode() == plugin.mode);
                entry.detail = tab.meaning;
                entry.emit(ui, Choice::Mode(plugin.mode));
            }
        }
        if IN_BROWSER {
            let mut code = MenuEntry::new("Code", false);
            code.detail = "Write and run your own solver";
            code.emit(ui, OpenCodePanel);
        }
        let mut levels = MenuEntry::new("Levels", self.mode().is_level);
        levels.detail = "Play against the searches";
        levels.emit(ui, Show::Dialog(Dialog::Levels));
        ui.separator();
        command(ui, "Toggle generate and solve", Choice::Toggle);
    }

    pub fn view(&self, ui: &mut Ui) {
        let interface = &self.interface;
        switch(ui, "Tree view", interface.shows_tree, Show::ToggleTree);
        switch(ui, "Heat map", interface.shows_heat, Show::ToggleHeat);
        switch(ui, "Arrows", interface.shows_arrows, Show::ToggleArrows);
        command(ui, "Fit the maze", CameraAction::Fit);
        // Only a key leads back from these two.
        if interface.input == Input::Keys {
            command(ui, "Hide the panels", Show::TogglePanels);
            command(ui, "Presenter view", Show::TogglePresenter);
        }
        ui.separator();
        command(ui, "Preferences", Show::Dialog(Dialog::Preferences));
        if interface.input == Input::Keys {
            command(ui, "All the keys", Show::Dialog(Dialog::Keys));
        }
    }

    pub fn file(&self, ui: &mut Ui) {
        command(ui, "Open", Show::Dialog(Dialog::Open));
        command(ui, "Paste", Paste);
        command(ui, "Save", Show::Dialog(Dialog::SaveFormat));
    }

    pub fn share(&self, ui: &mut Ui) {
        command(ui, "Copy a link", Share);
        command(ui, "Save a picture", Capture::Snapshot);
        let record = if self.recorder.is_recording() {
            "Stop recording"
        } else {
            "Record a video"
        };
        command(ui, record, Capture::ToggleRecording);
        ui.separator();
        let preferences = &self.preferences;
        let pointer = Show::RecordPointer(!preferences.record_pointer);
        switch(
            ui,
            "Pointer in the video",
            preferences.record_pointer,
            pointer,
        );
        if self.interface.input == Input::Keys {
            let keys = Show::RecordKeys(!preferences.record_keys);
            switch(ui, "Keys in the video", preferences.record_keys, keys);
        }
    }
}
