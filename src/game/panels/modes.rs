//! The left panel's sections for Race, Edit, Play and Check.

use bevy_egui::egui::Ui;

use super::{
    Hud,
    widgets::{ROW, State, columns, row},
};
use crate::{
    Solver,
    check::Question,
    game::{
        editor::{Edit, Tool},
        interface::{Dialog, Show},
        layout::Cut,
        opening::FileAction,
        playback::Transport,
        player::Walk,
        scene::Findings,
        setup::{Choice, Mode, Submission},
    },
    solve::RACERS,
    words::{capitalised, grouped},
};

impl Hud<'_, '_> {
    pub(super) fn race_section(&mut self, ui: &mut Ui) {
        let racers = &self.game.setup.racers;
        self.section(ui, "Lanes");
        for (nth, &solver) in racers.iter().enumerate() {
            let mut area = row(ui, ROW);
            let remove =
                (racers.len() > *RACERS.start()).then(|| area.cut_right(ROW + 5.0).cut_right(ROW));
            let replaced =
                |new| Choice::Racers([&racers[..nth], &[new], &racers[nth + 1..]].concat());
            self.solver_menu(
                ui,
                area,
                solver.about().title,
                State::Normal,
                solver,
                replaced,
            );
            if let Some(area) = remove {
                self.button(
                    ui,
                    area,
                    "×",
                    Choice::Racers([&racers[..nth], &racers[nth + 1..]].concat()),
                    State::Normal,
                )
                .on_hover_text("Remove this lane");
            }
        }
        let [add, diagonal] = columns(row(ui, ROW));
        let newcomer = [Solver::AStar, Solver::Greedy, Solver::Queue, Solver::Stack]
            .into_iter()
            .find(|solver| !racers.contains(solver));
        let more = Choice::Racers(racers.iter().copied().chain(newcomer).collect());
        self.button(
            ui,
            add,
            "Add a lane",
            more,
            State::enabled_if(racers.len() < *RACERS.end()),
        );
        self.diagonal_switch(ui, diagonal);
        self.order_row(ui);
    }

    pub(super) fn edit_section(&mut self, ui: &mut Ui) {
        let editor = &self.game.editor;
        let setup = &self.game.setup;
        self.section(ui, "Draw");
        for pair in Tool::ALL.chunks(2) {
            for (area, &tool) in columns::<2>(row(ui, ROW)).into_iter().zip(pair) {
                self.button(
                    ui,
                    area,
                    tool.title(),
                    Edit::Tool(tool),
                    State::selected_if(editor.tool(&self.game.board.scene) == tool),
                );
            }
        }
        let [undo, redo] = columns(row(ui, ROW));
        self.button(
            ui,
            undo,
            "Undo",
            Edit::Undo,
            State::enabled_if(editor.can_undo(setup)),
        );
        self.button(
            ui,
            redo,
            "Redo",
            Edit::Redo,
            State::enabled_if(editor.can_redo(setup)),
        );
        let area = row(ui, ROW);
        self.button(ui, area, "Blank grid", Edit::Blank, State::Normal);
        self.solver_choice(ui);
    }

    pub(super) fn play_section(&mut self, ui: &mut Ui) {
        let player = &self.game.board.player;
        self.section(ui, "Your walk");
        let (moves, seconds) = player.attempt.as_ref().map_or((0, 0.0), |attempt| {
            (attempt.moves, attempt.time.as_secs_f64())
        });
        let [left, right] = columns(row(ui, 46.0));
        self.counter(ui, left, &grouped(moves as u64), "moves");
        self.counter(
            ui,
            right,
            &format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60),
            "time",
        );
        let [hint, fog] = columns(row(ui, ROW));
        self.button(
            ui,
            hint,
            "Hint",
            Walk::Hint,
            State::enabled_if(
                player
                    .attempt
                    .as_ref()
                    .is_some_and(|attempt| !attempt.has_arrived),
            ),
        );
        self.button(
            ui,
            fog,
            "Fog",
            Walk::ToggleFog,
            State::selected_if(player.has_fog),
        );
        let area = row(ui, ROW);
        self.button(
            ui,
            area,
            "Start again",
            Choice::Mode(Mode::Play),
            State::Normal,
        );

        if let (Some(attempt), Findings::Play(par)) = (
            player
                .attempt
                .as_ref()
                .filter(|attempt| attempt.has_arrived),
            &self.game.board.scene.findings,
        ) {
            self.section(ui, "Cells explored");
            let counts = [
                (attempt.explored, "you"),
                (par.stack_visited, "stack"),
                (par.queue_visited, "queue"),
            ];
            for (area, (count, name)) in columns::<3>(row(ui, 46.0)).into_iter().zip(counts) {
                self.counter(ui, area, &grouped(count), name);
            }
        }
    }

    pub(super) fn check_section(&mut self, ui: &mut Ui) {
        self.section(ui, "Answer");
        let [open, paste] = columns(row(ui, ROW));
        self.button(ui, open, "Open", Show::Dialog(Dialog::Open), State::Normal);
        self.button(ui, paste, "Paste", FileAction::Paste, State::Normal);
        let (
            Some(submission),
            Findings::Check {
                question,
                verdict,
                first_difference,
            },
        ) = (&self.game.setup.submission, &self.game.board.scene.findings)
        else {
            return self.paragraph(ui, "Open, drop or paste what a program printed for this maze: a path, or the cells that it visited, in order.", self.palette.muted);
        };
        for (area, (each, name)) in columns::<2>(row(ui, ROW))
            .into_iter()
            .zip([(Question::Path, "A path"), (Question::Visits, "Visits")])
        {
            let action = Choice::Submission(Submission {
                question: Some(each),
                ..submission.clone()
            });
            self.button(
                ui,
                area,
                name,
                action,
                State::selected_if(each == *question),
            );
        }
        if let Some(step) = *first_difference {
            let area = row(ui, ROW);
            self.button(
                ui,
                area,
                "Go to the first difference",
                Transport::Seek(step),
                State::Selected,
            );
        }
        self.section(ui, &submission.name);
        self.paragraph(
            ui,
            &format!("{}.", capitalised(&verdict.summary())),
            self.palette.text,
        );
        for note in verdict.container_then().iter().chain(&verdict.notes) {
            self.paragraph(ui, &format!("{}.", capitalised(note)), self.palette.muted);
        }
    }
}
