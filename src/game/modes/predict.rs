//! Predict: in Solve, the run waits while the user guesses which cell comes out next.

use bevy::prelude::*;

use super::{
    cursor::{Cursor, next_among},
    run_words::{ending, stopped},
};
use crate::{
    Cell,
    algorithms::run::ContainerKind,
    game::model::{
        Actions, Banner, Choice, Intent, Mode, Mood, Overlay, Phase, Pointer, PointerUse, Scene,
        Solvers, Status, Suggestion, Transport,
    },
    picture::Tone,
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quiz>()
        .add_observer(toggle)
        .add_observer(|_: On<ToggleContainer>, mut quiz: ResMut<Quiz>| quiz.hides_container ^= true)
        .add_observer(move_cursor)
        .add_observer(guess)
        .add_observer(end_on_play)
        .add_systems(Update, hold.in_set(Phase::Rule).run_if(is_asking))
        .add_systems(
            Update,
            (judge, describe)
                .chain()
                .in_set(Phase::Describe)
                .run_if(is_asking),
        );
}

/// The most entries that are looked through, for a wrong guess or for the cursor.
const MOST_SEARCHED: usize = 10_000;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TogglePredict;

impl Intent for TogglePredict {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
struct ToggleContainer;

impl Intent for ToggleContainer {}

#[derive(Resource, Default)]
pub(crate) struct Quiz {
    pub is_on: bool,
    hides_container: bool,
    cursor: Option<Cell>,
    pub right: u32,
    pub asked: u32,
    /// It waits for the step that answers it.
    guess: Option<Guess>,
    feedback: Option<Feedback>,
}

/// A step of one scene.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    edition: u64,
    step: u32,
}

/// A guess, and what was known when it was made.
struct Guess {
    cell: Cell,
    answered_at: Moment,
    /// What to say of it if it is wrong.
    why_not: String,
    first_entry: Option<Cell>,
}

struct Feedback {
    guess: Cell,
    answer: Cell,
    text: String,
    at: Moment,
}

pub(super) fn is_asking(quiz: Res<Quiz>, mode: Res<State<Mode>>) -> bool {
    quiz.is_on && *mode == Mode::SOLVE
}

fn toggle(
    _: On<TogglePredict>,
    mut quiz: ResMut<Quiz>,
    mode: Res<State<Mode>>,
    solvers: Res<Solvers>,
    mut actions: ResMut<Actions>,
) {
    let is_solving = *mode == Mode::SOLVE;
    *quiz = Quiz {
        is_on: !(quiz.is_on && is_solving),
        hides_container: quiz.hides_container,
        ..Quiz::default()
    };
    if quiz.is_on && (!is_solving || solvers.is_at_end()) {
        actions.push(Choice::Mode(Mode::SOLVE));
    }
}

fn end_on_play(transport: On<Transport>, mut quiz: ResMut<Quiz>, mode: Res<State<Mode>>) {
    if matches!(*transport, Transport::PlayPause | Transport::Rewind) && *mode == Mode::SOLVE {
        quiz.is_on = false;
    }
}

fn hold(mut solvers: ResMut<Solvers>) {
    if solvers.is_playing() {
        solvers.halt();
    }
}

fn move_cursor(
    cursor: On<Cursor>,
    mut quiz: ResMut<Quiz>,
    solvers: Res<Solvers>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    let Some(timeline) = solvers
        .timeline(0)
        .filter(|_| quiz.is_on && *mode == Mode::SOLVE)
    else {
        return;
    };
    match (*cursor, quiz.cursor) {
        (Cursor::Confirm, Some(cell)) => actions.push(Pointer::Pick(cell)),
        (Cursor::Move(arrow), from) => {
            let grid = timeline.maze().lattice();
            let entries = timeline.state().container().entries(0..MOST_SEARCHED);
            let waiting = Vec::from_iter(entries.iter().map(|entry| grid.size.cell(entry.cell)));
            quiz.cursor = next_among(&waiting, grid, from.unwrap_or(timeline.log().here()), arrow);
        }
        _ => {}
    }
}

fn guess(
    pointer: On<Pointer>,
    mut quiz: ResMut<Quiz>,
    mut solvers: ResMut<Solvers>,
    scene: Res<Scene>,
    mode: Res<State<Mode>>,
) {
    let is_ready = quiz.is_on && *mode == Mode::SOLVE && solvers.seeking().is_none();
    let running = solvers
        .timeline(0)
        .filter(|timeline| is_ready && timeline.step() < timeline.last_step());
    let (Pointer::Pick(cell), Some(timeline)) = (*pointer, running) else {
        return;
    };
    let step = timeline.step() + 1;
    let first_entry = timeline.state().container().entries(0..1).pop();
    quiz.cursor = None;
    quiz.guess = Some(Guess {
        cell,
        answered_at: Moment {
            edition: scene.edition,
            step,
        },
        why_not: why_not(timeline, cell),
        first_entry: first_entry.map(|entry| timeline.log().cell(entry.cell)),
    });
    solvers.take_step(step);
}

fn judge(mut quiz: ResMut<Quiz>, solvers: Res<Solvers>, scene: Res<Scene>) {
    let now = Moment {
        edition: scene.edition,
        step: solvers.step(),
    };
    let guess = quiz.guess.take().filter(|guess| guess.answered_at == now);
    let (Some(guess), Some(timeline)) = (guess, solvers.timeline(0)) else {
        return;
    };
    let answer = timeline.log().here();
    let is_right = guess.cell == answer;
    let text = if is_right {
        format!("Right: {answer}.")
    } else {
        let left = (guess.first_entry == Some(answer)).then(|| timeline.container_kind());
        format!("{} {}", guess.why_not, why(answer, left))
    };
    quiz.right += u32::from(is_right);
    quiz.asked += 1;
    quiz.feedback = Some(Feedback {
        guess: guess.cell,
        answer,
        text,
        at: now,
    });
}

fn why_not(timeline: &Timeline, guess: Cell) -> String {
    let container = timeline.state().container();
    let maze = timeline.maze();
    let Some(id) = maze.size().find(guess).filter(|&id| !maze.is_solid(id)) else {
        return format!("{guess} is a wall.");
    };
    let name = container.kind().name();
    if let Some(place) = container
        .entries(0..MOST_SEARCHED)
        .iter()
        .position(|entry| entry.cell == id)
    {
        format!("{guess} was number {} in the {name}.", place + 1)
    } else if timeline.record().stamps(id).visited <= timeline.step() {
        format!("{guess} was visited already.")
    } else if container.kind() == ContainerKind::Nothing || container.len() > MOST_SEARCHED {
        format!("Not {guess}.")
    } else {
        format!("{guess} was not in the {name}.")
    }
}

/// `left` is the container whose first entry the answer was, if it was one.
fn why(answer: Cell, left: Option<ContainerKind>) -> String {
    match left {
        Some(ContainerKind::Stack) => format!("{answer} went in last, so it came out first."),
        Some(ContainerKind::Queue | ContainerKind::TwoQueues) => {
            format!("{answer} had waited longest, so it came out first.")
        }
        Some(ContainerKind::Priority) => format!("{answer} had the least key."),
        _ => format!("The solver went to {answer}."),
    }
}

fn describe(
    quiz: Res<Quiz>,
    solvers: Res<Solvers>,
    scene: Res<Scene>,
    mut status: ResMut<Status>,
    mut overlay: ResMut<Overlay>,
) {
    overlay.hides_order = true;
    overlay.pointer = PointerUse::Pick;
    let Some(timeline) = solvers.timeline(0) else {
        status.hint = stopped(status.input).to_owned();
        return;
    };
    let now = Moment {
        edition: scene.edition,
        step: solvers.step(),
    };
    let feedback = quiz.feedback.as_ref().filter(|feedback| feedback.at == now);
    let miss = feedback.filter(|feedback| feedback.guess != feedback.answer);
    let mood = if miss.is_some() {
        Mood::Bad
    } else {
        Mood::Good
    };
    let score = format!("{} of {} right", quiz.right, quiz.asked);
    status.banner = (quiz.asked > 0).then(|| Banner::new(score, mood));
    overlay.frame(feedback.map(|feedback| feedback.answer), Tone::Good);
    overlay.frame(miss.map(|miss| miss.guess), Tone::Bad);
    overlay.frame(quiz.cursor, Tone::Accent);
    let has_container = timeline.container_kind() != ContainerKind::Nothing;
    overlay.hides_container = quiz.hides_container && has_container;
    status.offer = has_container.then(|| Suggestion {
        label: if quiz.hides_container {
            "Show entries"
        } else {
            "Hide entries"
        },
        action: ToggleContainer.into(),
    });
    let next = match ending(timeline) {
        Some(ending) => format!("{}.", ending.words.trim_end_matches('!')),
        None if feedback.is_some() => "Which is next?".to_owned(),
        None => status
            .input
            .choose(
                "Which cell comes out next? Click it, or use Up, Down and Enter.",
                "Which cell comes out next? Tap it.",
            )
            .to_owned(),
    };
    status.hint = match feedback {
        Some(feedback) => format!("{} {next}", feedback.text),
        None => next,
    };
}
