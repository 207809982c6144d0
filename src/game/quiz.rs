//! Predict: the run waits while the user guesses which cell comes out next.

use bevy::prelude::*;

use super::{
    action::Action,
    playback::Solvers,
    setup::{Choice, Mode, Setup},
};
use crate::{Cell, run::Shape, timeline::Timeline};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quiz>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Predict {
    Toggle,
    Guess(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Feedback {
    pub is_right: bool,
    pub text: String,
    /// It is about the step that led here, in this revision of the setup.
    pub step: u32,
    pub revision: u64,
}

#[derive(Resource, Default)]
pub(super) struct Quiz {
    pub is_on: bool,
    pub right: u32,
    pub asked: u32,
    pub feedback: Option<Feedback>,
}

impl Quiz {
    pub fn is_asking(&self, setup: &Setup) -> bool {
        self.is_on && setup.mode == Mode::Solve
    }
}

pub(super) fn predict(
    In(predict): In<Predict>,
    mut quiz: ResMut<Quiz>,
    mut solvers: ResMut<Solvers>,
    setup: Res<Setup>,
    mut actions: MessageWriter<Action>,
) {
    match predict {
        Predict::Toggle => {
            *quiz = Quiz {
                is_on: !quiz.is_asking(&setup),
                ..Quiz::default()
            };
            if quiz.is_on && (setup.mode != Mode::Solve || solvers.is_at_end()) {
                actions.write(Choice::Mode(Mode::Solve).into());
            }
        }
        Predict::Guess(guess) if quiz.is_asking(&setup) => {
            solvers.seek_all(|| true);
            let Some((timeline, next)) = solvers
                .lanes
                .first()
                .and_then(|lane| Some((&lane.timeline, lane.timeline.peek()?)))
            else {
                return;
            };
            let answer = next.here();
            let step = timeline.step() + 1;
            let is_right = guess == answer;
            let text = if is_right {
                format!("Right: {answer}.")
            } else {
                format!("{} {}", why_not(timeline, guess), why(timeline, answer))
            };
            quiz.right = quiz.right + u32::from(is_right);
            quiz.asked = quiz.asked + 1;
            quiz.feedback = Some(Feedback {
                is_right,
                text,
                step,
                revision: setup.revision,
            });
            solvers.pause_at(step);
        }
        Predict::Guess(_) => {}
    }
}

fn why_not(timeline: &Timeline, guess: Cell) -> String {
    let container = timeline.state().container();
    let maze = timeline.maze();
    let Some(id) = maze.size().find(guess).filter(|&id| !maze.is_solid(id)) else {
        return format!("{guess} is a wall.");
    };
    let name = container.shape().name();
    match container
        .entries(0..10_000)
        .iter()
        .position(|entry| entry.cell == id)
    {
        Some(place) => format!("{guess} was number {} in the {name}.", place + 1),
        None if timeline.record().stamps[id.index()].visited <= timeline.step() => {
            format!("{guess} was visited already.")
        }
        None if container.shape() == Shape::Nothing || container.len() > 10_000 => {
            format!("Not {guess}.")
        }
        None => format!("{guess} was not in the {name}."),
    }
}

fn why(timeline: &Timeline, answer: Cell) -> String {
    let container = timeline.state().container();
    let leaves = container
        .entries(0..1)
        .first()
        .is_some_and(|first| timeline.log().cell(first.cell) == answer);
    match container.shape() {
        Shape::Stack if leaves => format!("{answer} went in last, so it came out first."),
        Shape::Queue | Shape::TwoQueues if leaves => {
            format!("{answer} had waited longest, so it came out first.")
        }
        Shape::Priority if leaves => format!("{answer} had the least key."),
        _ => format!("The solver went to {answer}."),
    }
}
