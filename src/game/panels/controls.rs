//! The left panel: the maze, and the settings of a search.

use bevy_egui::egui::{self, Rect, Ui, UiBuilder, vec2};

use super::{
    Hud,
    style::{ink, plain},
    widgets::{ROW, State, columns, row},
};
use crate::{
    Duplicates, Generator, Mark, MazeError, Recipe, Settings, Solver,
    game::{
        action::Action,
        layout::Cut,
        opening::FileAction,
        quiz::Predict,
        setup::{Choice, Mode},
    },
    samples::SAMPLES,
    solve::Promise,
};

const NAME_WIDTH: f32 = 70.0;
pub(super) const WIDE_MENU: f32 = 500.0;

fn percent(text: &str) -> Result<u8, String> {
    text.trim_end_matches('%')
        .trim()
        .parse()
        .ok()
        .filter(|&percent| percent <= 100)
        .ok_or("expected a percentage from 0 to 100".to_owned())
}

fn halves(area: Rect) -> [Rect; 2] {
    [
        area.with_max_x(area.center().x - 1.0),
        area.with_min_x(area.center().x + 1.0),
    ]
}

fn explained<T>(parsed: Result<T, MazeError>) -> Result<T, String> {
    parsed.map_err(|error| error.to_string())
}

impl Hud<'_, '_> {
    pub(super) fn controls(&mut self, ui: &mut Ui, area: Rect) {
        let mut panel = ui.new_child(
            UiBuilder::new()
                .id_salt("controls")
                .max_rect(area.shrink2(vec2(0.0, 2.0))),
        );
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut panel, |ui| {
                egui::Frame::NONE
                    .inner_margin(egui::Margin::symmetric(16, 2))
                    .show(ui, |ui| {
                        ui.spacing_mut().item_spacing.y =
                            if area.height() < 580.0 { 3.0 } else { 5.0 };
                        self.maze_section(ui);
                        match self.game.setup.mode {
                            Mode::Generate => self.generator_section(ui),
                            Mode::Solve => self.solver_section(ui),
                            Mode::Race => self.race_section(ui),
                            Mode::Edit => self.edit_section(ui),
                            Mode::Play => self.play_section(ui),
                            Mode::Check => self.check_section(ui),
                        }
                        self.legend(ui, area.bottom() - 8.0);
                    });
            });
    }

    fn maze_section(&mut self, ui: &mut Ui) {
        let setup = &self.game.setup;
        let recipe = setup.recipe;
        self.section(ui, "Maze");
        let name = setup
            .document
            .as_ref()
            .map_or("Generated".to_owned(), |document| {
                format!(
                    "{}{}",
                    if document.is_unsaved { "• " } else { "" },
                    document.name
                )
            });
        let area = row(ui, ROW);
        self.menu(ui, area, &name, State::Normal, 290.0, Self::maze_list);

        if let Some(latest) = self
            .game
            .shelf
            .documents()
            .first()
            .filter(|_| setup.document.is_none())
        {
            let area = row(ui, ROW);
            self.button(
                ui,
                area,
                &format!("Back to {}", latest.name),
                Choice::Document(latest.clone()),
                State::Normal,
            );
        }

        if setup.document.is_some() {
            let area = row(ui, ROW);
            let size = self.game.board.scene.maze.size();
            self.named(
                ui,
                area,
                &format!("{} rows, {} columns", size.rows(), size.cols()),
                area.width(),
            );
        } else if setup.mode != Mode::Check {
            let change = |recipe| Action::from(Choice::Recipe(recipe));
            let area = self.named_row(ui, "Size");
            self.field(
                ui,
                area,
                "Size",
                &format!("{} × {}", recipe.size.rows(), recipe.size.cols()),
                |text| {
                    Ok(change(Recipe {
                        size: explained(text.parse())?,
                        ..recipe
                    }))
                },
            );
            let area = self.named_row(ui, "Seed");
            self.field(ui, area, "Seed", &recipe.seed.to_string(), |text| {
                Ok(change(Recipe {
                    seed: text.parse().map_err(|_| "expected a whole number")?,
                    ..recipe
                }))
            });
            let mut area = row(ui, ROW);
            let mud = self.named(ui, area.cut_right(88.0), "Mud", 34.0);
            let loops = self.named(ui, area.cut_left(98.0), "Loops", 44.0);
            self.field(ui, loops, "Loops", &format!("{} %", recipe.loops), |text| {
                Ok(change(Recipe {
                    loops: percent(text)?,
                    ..recipe
                }))
            });
            self.field(ui, mud, "Mud", &format!("{} %", recipe.mud), |text| {
                Ok(change(Recipe {
                    mud: percent(text)?,
                    ..recipe
                }))
            });
        }
        let area = row(ui, ROW);
        self.button(ui, area, "New maze", Choice::NewMaze, State::Normal);
    }

    fn named_row(&self, ui: &mut Ui, name: &str) -> Rect {
        let area = row(ui, ROW);
        self.named(ui, area, name, NAME_WIDTH)
    }

    fn maze_list(&mut self, ui: &mut Ui) {
        let setup = &self.game.setup;
        let shelf = &self.game.shelf;
        self.entry(
            ui,
            "Generated",
            "",
            "",
            setup.document.is_none(),
            Choice::Recipe(setup.recipe),
        );
        let is_sample = |name: &str| SAMPLES.iter().any(|sample| sample.title == name);
        let is_shown = |name: &str| {
            setup
                .document
                .as_ref()
                .is_some_and(|shown| shown.name == name)
        };
        for document in shelf
            .documents()
            .iter()
            .filter(|document| !is_sample(&document.name))
        {
            let is_chosen = setup
                .document
                .as_ref()
                .is_some_and(|shown| shown.id == document.id);
            self.entry(
                ui,
                &document.name,
                if document.is_unsaved { "not saved" } else { "" },
                "",
                is_chosen,
                Choice::Document(document.clone()),
            );
        }
        self.section(ui, "  Samples");
        for (index, sample) in SAMPLES.iter().enumerate() {
            self.entry(
                ui,
                sample.title,
                "",
                "",
                is_shown(sample.title),
                FileAction::OpenSample(index),
            );
        }
    }

    fn generator_section(&mut self, ui: &mut Ui) {
        let recipe = self.game.setup.recipe;
        self.section(ui, "Generator");
        let area = row(ui, ROW);
        self.menu(
            ui,
            area,
            recipe.generator.about().title,
            State::Normal,
            WIDE_MENU,
            |hud, ui| {
                for &generator in Generator::ALL {
                    let about = generator.about();
                    hud.entry(
                        ui,
                        about.title,
                        "",
                        about.summary,
                        generator == recipe.generator,
                        Choice::Recipe(Recipe {
                            generator,
                            ..recipe
                        }),
                    );
                }
            },
        );
        self.paragraph(
            ui,
            &format!("{}.", recipe.generator.about().summary),
            self.palette.muted,
        );
    }

    pub(super) fn solver_menu(
        &mut self,
        ui: &Ui,
        area: Rect,
        label: &str,
        state: State,
        chosen: Solver,
        choose: impl Fn(Solver) -> Choice,
    ) {
        self.menu(ui, area, label, state, WIDE_MENU, |hud, ui| {
            for &solver in Solver::ALL {
                let promise = match solver.promise() {
                    Promise::Cheapest => "shortest path, mud included",
                    Promise::FewestMoves => "shortest path",
                    Promise::AnyPath => "any path",
                    Promise::MayGiveUp => "any path; may give up",
                };
                hud.entry(
                    ui,
                    solver.about().title,
                    promise,
                    solver.about().summary,
                    solver == chosen,
                    choose(solver),
                );
            }
        });
    }

    pub(super) fn solver_choice(&mut self, ui: &mut Ui) {
        let solver = self.game.setup.solver;
        self.section(ui, "Solver");
        for (area, each) in columns::<2>(row(ui, ROW))
            .into_iter()
            .zip([Solver::Stack, Solver::Queue])
        {
            self.button(
                ui,
                area,
                each.about().title,
                Choice::Solver(each),
                State::selected_if(each == solver),
            );
        }
        let area = row(ui, ROW);
        let is_other = !matches!(solver, Solver::Stack | Solver::Queue);
        self.solver_menu(
            ui,
            area,
            if is_other {
                solver.about().title
            } else {
                "More solvers"
            },
            State::selected_if(is_other),
            solver,
            Choice::Solver,
        );
    }

    fn solver_section(&mut self, ui: &mut Ui) {
        let solver = self.game.setup.solver;
        let settings = self.game.setup.settings;
        self.solver_choice(ui);
        self.order_row(ui);
        if let Some(mark) = solver.marking(settings) {
            let names = if solver == Solver::Queue {
                ["enqueue", "dequeue"]
            } else {
                ["push", "pop"]
            };
            for ((area, each), name) in halves(self.named_row(ui, "Mark on"))
                .into_iter()
                .zip(Mark::ALL)
                .zip(names)
            {
                self.segment(
                    ui,
                    area,
                    name,
                    mark == each,
                    Settings {
                        mark: Some(each),
                        ..settings
                    },
                );
            }
            if mark == Mark::Pop {
                for (area, each) in halves(self.named_row(ui, "Duplicates"))
                    .into_iter()
                    .zip(Duplicates::ALL)
                {
                    self.segment(
                        ui,
                        area,
                        each.name(),
                        settings.duplicates == each,
                        Settings {
                            duplicates: each,
                            ..settings
                        },
                    );
                }
            }
        }
        let [diagonal, predict] = columns(row(ui, ROW));
        self.diagonal_switch(ui, diagonal);
        self.button(
            ui,
            predict,
            "Predict",
            Predict::Toggle,
            State::selected_if(self.game.quiz.is_on),
        )
        .on_hover_text("Guess which cell comes out next");
    }

    /// One half of a two-way setting.
    fn segment(&mut self, ui: &Ui, area: Rect, name: &str, is_chosen: bool, settings: Settings) {
        let (response, colour) = self.face(ui, area, name, State::selected_if(is_chosen));
        ui.painter().text(
            area.center(),
            egui::Align2::CENTER_CENTER,
            name,
            plain(12.0),
            ink(colour),
        );
        self.actions.extend(
            response
                .clicked()
                .then_some(Choice::Settings(settings).into()),
        );
    }

    pub(super) fn order_row(&mut self, ui: &mut Ui) {
        let settings = self.game.setup.settings;
        let area = self.named_row(ui, "Order");
        let spaced: Vec<String> = settings
            .order
            .to_string()
            .chars()
            .map(String::from)
            .collect();
        self.field(ui, area, "Order", &spaced.join(" "), |text| {
            Ok(Choice::Settings(Settings {
                order: explained(text.parse())?,
                ..settings
            })
            .into())
        });
    }

    pub(super) fn diagonal_switch(&mut self, ui: &Ui, mut area: Rect) {
        let settings = self.game.setup.settings;
        let action = Choice::Settings(Settings {
            diagonal: !settings.diagonal,
            ..settings
        });
        self.button(
            ui,
            area.cut_top(ROW),
            "Diagonals",
            action,
            State::selected_if(settings.diagonal),
        )
        .on_hover_text("Allow diagonal moves, which cost √2");
    }
}
