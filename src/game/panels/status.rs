//! The line under the maze: how the run ended, and what to do next.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{
    Hud,
    style::{bold, ink, plain},
    widgets::{ROW, State, galley, place, text, width_of},
};
use crate::{
    Recipe, Solver,
    game::{
        action::Action,
        layout::Cut,
        scene::Findings,
        setup::{Choice, Mode},
    },
    run::Ending,
    words::{self, grouped, grouped_count},
};

/// A result, in a pill.
struct Verdict {
    words: String,
    is_good: bool,
}

#[derive(Default)]
struct Line {
    verdict: Option<Verdict>,
    hint: String,
    offer: Option<(&'static str, Action)>,
}

fn line(verdict: Option<(String, bool)>, hint: impl Into<String>) -> Line {
    Line {
        verdict: verdict.map(|(words, is_good)| Verdict { words, is_good }),
        hint: hint.into(),
        offer: None,
    }
}

impl Hud<'_, '_> {
    pub(super) fn status(&mut self, ui: &Ui, area: Rect) {
        let mut line = if self.game.board.scene.progress().is_some() {
            Line::default()
        } else {
            self.status_line()
        };
        if let Some(presentation) = &self.game.interface.presentation {
            let title = presentation
                .title
                .iter()
                .filter(|_| self.game.layout.lanes.len() > 1);
            let caption: Vec<&str> = title
                .chain(&presentation.caption)
                .map(String::as_str)
                .collect();
            line.hint = if line.verdict.is_some() {
                String::new()
            } else {
                caption.join(". ")
            };
            line.offer = None;
        } else if self.game.interface.panels_hidden && line.verdict.is_none() {
            line.hint.push_str("  H shows the panels.");
        }

        let palette = self.palette;
        let font = plain(if self.is_video() { 17.0 } else { 13.5 });
        let room = area.width() - 16.0;
        let pill = line.verdict.as_ref().map_or(0.0, |verdict| {
            (width_of(ui, &verdict.words, bold(15.0)) + 28.0).min(room) + 12.0
        });
        let offer = line
            .offer
            .as_ref()
            .map_or(0.0, |(label, _)| width_of(ui, label, bold(13.5)) + 36.0);
        let hint = galley(
            ui,
            if room - pill - offer > 90.0 {
                &line.hint
            } else {
                ""
            },
            font,
            if self.is_video() {
                palette.text
            } else {
                palette.muted
            },
            room - pill - offer,
            2,
        );
        let mut rest = Rect::from_center_size(
            area.center() - vec2(0.0, 2.0),
            vec2((pill + hint.size().x + offer).max(0.0), 30.0),
        );
        if let Some(verdict) = line.verdict {
            let area = rest.cut_left(pill).cut_left(pill - 12.0);
            let colour = if verdict.is_good {
                palette.path
            } else {
                palette.danger
            };
            let fill = palette
                .backdrop
                .mix(colour, if verdict.is_good { 0.16 } else { 1.0 });
            ui.painter().rect(
                area,
                15.0,
                ink(fill),
                Stroke::new(1.5, ink(colour)),
                StrokeKind::Inside,
            );
            text(
                ui,
                area,
                Align2::CENTER_CENTER,
                &verdict.words,
                bold(15.0),
                if verdict.is_good {
                    palette.text
                } else {
                    palette.backdrop
                },
            );
        }
        place(ui, rest, Align2::LEFT_CENTER, hint);
        if let Some((label, action)) = line.offer {
            self.button(
                ui,
                Rect::from_center_size(
                    rest.cut_right(offer - 12.0).center(),
                    vec2(offer - 12.0, ROW),
                ),
                label,
                action,
                State::Selected,
            );
        }
    }

    fn status_line(&self) -> Line {
        let setup = &self.game.setup;
        let solvers = &self.game.board.solvers;
        let is_paused = !solvers.is_playing() && !solvers.is_at_end();
        match setup.mode {
            Mode::Play => self.play_line(),
            Mode::Check => self.check_line(),
            _ if solvers.lanes.is_empty() => line(None, "Stopped. Space starts again."),
            Mode::Edit => line(
                self.ending(),
                self.game.editor.tool(&self.game.board.scene).hint(),
            ),
            Mode::Race => self.race_line(),
            Mode::Solve if self.game.quiz.is_on => self.quiz_line(),
            _ if is_paused => line(None, "Paused. Space resumes, and the arrows step."),
            Mode::Generate if solvers.is_at_end() => line(
                Some(("The maze is ready".to_owned(), true)),
                "Press S to solve it, or N for another.",
            ),
            Mode::Generate => line(
                None,
                "Carving a maze. Press S to solve it, or Space to pause.",
            ),
            Mode::Solve if !solvers.is_at_end() => line(
                None,
                "Space pauses. Point at a cell or an entry to follow it.",
            ),
            Mode::Solve => line(
                self.ending(),
                match setup.upcoming.front() {
                    Some(next) if solvers.is_playing() => format!("Next: the {}.", next.heading()),
                    _ if setup.solver == Solver::Stack => "Press 2 to try the queue.".to_owned(),
                    _ => "Press V for a race.".to_owned(),
                },
            ),
        }
    }

    fn ending(&self) -> Option<(String, bool)> {
        let timeline = &self.game.board.solvers.lanes.first()?.timeline;
        Some(match (timeline.tally().ending?, timeline.found()) {
            (_, Some(found)) => {
                let cost = if found.cost == found.moves as f64 {
                    String::new()
                } else {
                    format!(", cost {}", words::grouped_cost(found.cost))
                };
                (
                    format!(
                        "End {} in {}{cost}",
                        found.goal,
                        grouped_count(found.moves, "move")
                    ),
                    true,
                )
            }
            (Ending::GaveUp(_), _)
                if timeline.tally().visited > timeline.maze().size().area() as u64 =>
            {
                ("Gave up after 5,000,000 duplicates".to_owned(), false)
            }
            (Ending::GaveUp(_), _) => ("Gave up: it went round in a circle".to_owned(), false),
            _ => ("Not solvable!".to_owned(), false),
        })
    }

    fn race_line(&self) -> Line {
        let setup = &self.game.setup;
        let solvers = &self.game.board.solvers;
        let Findings::Race {
            has_choices,
            fewest_moves,
            least_cost,
        } = self.game.board.scene.findings
        else {
            return Line::default();
        };
        let verdict = solvers.is_at_end().then(|| {
            let Some((fewest, least)) = fewest_moves.zip(least_cost) else {
                return ("Not solvable!".to_owned(), false);
            };
            let is_weighted = least != fewest as f64;
            let is_best = |found: crate::timeline::Found| {
                if is_weighted {
                    found.cost < least + 1e-6
                } else {
                    found.moves == fewest
                }
            };
            let best: Vec<&str> = setup
                .racers
                .iter()
                .zip(&solvers.lanes)
                .filter(|(_, lane)| lane.timeline.found().is_some_and(is_best))
                .map(|(solver, _)| solver.about().title)
                .collect();
            let who = match best.len() {
                0 => "none found it".to_owned(),
                all if all == solvers.lanes.len() => "all found it".to_owned(),
                _ => best.join(", "),
            };
            (
                if is_weighted {
                    format!("Cheapest, at {}: {who}", words::grouped_cost(least))
                } else {
                    format!("Shortest, {}: {who}", grouped_count(fewest, "move"))
                },
                true,
            )
        });
        if has_choices || fewest_moves.is_none() {
            return line(
                verdict,
                if solvers.is_at_end() {
                    ""
                } else {
                    "One step each, on the same maze."
                },
            );
        }
        let can_loop = setup.document.is_none()
            && setup.recipe.loops == 0
            && setup.recipe.size.rows().min(setup.recipe.size.cols()) > 1;
        let offer = can_loop.then(|| {
            (
                "Add loops",
                Choice::Recipe(Recipe {
                    loops: 60,
                    ..setup.recipe
                })
                .into(),
            )
        });
        Line {
            offer,
            ..line(
                verdict,
                "With no loops there is one route, so the paths match.",
            )
        }
    }

    fn quiz_line(&self) -> Line {
        let quiz = &self.game.quiz;
        let solvers = &self.game.board.solvers;
        let feedback = quiz.feedback.as_ref().filter(|feedback| {
            feedback.step == solvers.step() && feedback.revision == self.game.setup.revision
        });
        let score = (quiz.asked > 0).then(|| {
            (
                format!("{} of {} right", quiz.right, quiz.asked),
                feedback.is_none_or(|feedback| feedback.is_right),
            )
        });
        let next = match self.ending() {
            Some((ending, _)) => format!("{}.", ending.trim_end_matches('!')),
            None if feedback.is_some() => "Which is next?".to_owned(),
            None => "Which cell comes out next? Click its tile, or its entry.".to_owned(),
        };
        line(
            score,
            feedback.map_or(next.clone(), |feedback| format!("{} {next}", feedback.text)),
        )
    }

    fn play_line(&self) -> Line {
        let (Some(attempt), Findings::Play(par)) = (
            &self.game.board.player.attempt,
            &self.game.board.scene.findings,
        ) else {
            return Line::default();
        };
        match par.shortest {
            None => line(
                Some(("Not solvable!".to_owned(), false)),
                "You can still look around with the arrow keys.",
            ),
            Some(shortest) if attempt.has_arrived => {
                let against = if attempt.moves == shortest {
                    "That is the shortest path.".to_owned()
                } else {
                    format!("The shortest path has {}.", grouped(shortest as u64))
                };
                let hints = if attempt.hints_taken > 0 {
                    format!(" You took {}.", grouped_count(attempt.hints_taken, "hint"))
                } else {
                    String::new()
                };
                line(
                    Some((
                        format!("Out in {}", grouped_count(attempt.moves, "move")),
                        true,
                    )),
                    format!("{against}{hints} N makes a new maze."),
                )
            }
            Some(_) => line(None, "Walk to the flag with the arrow keys."),
        }
    }

    fn check_line(&self) -> Line {
        match &self.game.board.scene.findings {
            Findings::Check { verdict, .. } => match &verdict.first_error {
                None => line(Some(("The answer passes".to_owned(), true)), ""),
                Some(error) => line(
                    Some((format!("Wrong at index {}", error.index), false)),
                    "The mark on the timeline is the first difference.",
                ),
            },
            _ => line(None, "Drop an answer here, or paste one with Ctrl+V."),
        }
    }
}
