//! The state, the actions and the systems of Check.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        model::{
            Actions, Banner, BoardHeading, Choice, Intent, Mode, Needs, Overlay, PlaybackAction,
            Scene, Solvers, Status,
        },
        modes::scene_builder::{Built, ModeOutcome, SceneBuilder, add_mode, add_outcome},
    },
    marking::check::{Answer, Finding, Grade, Rules, Verdict, WrongMove, check_in_slices},
    maze::WalkLine,
    picture::Tone,
    timeline::{RunIndex, Timeline},
};

pub(super) fn build(app: &mut App) {
    app.init_resource::<Submitted>().add_observer(submit);
    add_outcome::<Checked>(app);
    let describe = (describe, mark_difference, go_to_difference);
    add_mode(app, Mode::CHECK, plan, describe);
}

/// The most cells of a wrong path that are drawn before its bad move.
const MOST_CELLS_BEFORE_WRONG_MOVE: usize = 20_000;

/// Checks a student's answer. Diagonal moves go by the game's setting, not by the answer's rules.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct CheckAnswer(pub Answer);

impl Intent for CheckAnswer {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

#[derive(Resource, Default)]
pub(crate) struct Submitted(pub Option<Answer>);

pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// The step at which the answer and the reference part.
    pub first_difference: Option<u32>,
    wrong_move: Option<WrongMove>,
}

/// What has become of the submitted answer.
pub(crate) enum Checked {
    NoAnswer,
    /// Holds the reason.
    Unreadable(String),
    Judged(Box<Judgement>),
}

impl ModeOutcome<Checked> {
    pub fn judgement(&self) -> Option<&Judgement> {
        match &self.0 {
            Some(Checked::Judged(judgement)) => Some(judgement),
            _ => None,
        }
    }
}

fn submit(
    submission: On<CheckAnswer>,
    mut submitted: ResMut<Submitted>,
    mut actions: ResMut<Actions>,
) {
    submitted.0 = Some(submission.0.clone());
    actions.push(Choice::Mode(Mode::CHECK));
}

fn plan(mut builder: SceneBuilder<Checked>, submitted: Res<Submitted>) {
    let submission = submitted.0.clone();
    let document = builder.setup.document.as_ref();
    let background = document.map_or_else(Arc::default, |it| Arc::clone(&it.background));
    builder.start(2, |scene_work| async move {
        let maze = scene_work.maze().await;
        let Some(submission) = submission else {
            return Ok(Built(maze, Vec::new(), Checked::NoAnswer));
        };
        let diagonal = scene_work.settings.diagonal;
        let rules = Rules {
            diagonal,
            ..submission.rules
        };
        let verdict = match check_in_slices(&maze, &background, &submission.bytes, rules).await {
            Ok(verdict) => verdict,
            Err(why) => {
                let why = format!("Could not read {}: {why}.", submission.name);
                return Ok(Built(maze, Vec::new(), Checked::Unreadable(why)));
            }
        };
        let comparison = verdict.lead().comparison(&maze, diagonal);
        let runs = [
            ("The answer".to_owned(), comparison.answer),
            (comparison.reference_title, comparison.reference),
        ];
        let mut lanes = Vec::new();
        for (title, run) in runs {
            let run_index = RunIndex::of_search(run, Arc::clone(&maze));
            lanes.push(scene_work.lane(title, None, run_index).await?);
        }
        let judgement = Judgement {
            first_difference: comparison.first_difference,
            wrong_move: verdict.lead().misstep(&maze, MOST_CELLS_BEFORE_WRONG_MOVE),
            verdict,
        };
        Ok(Built(maze, lanes, Checked::Judged(Box::new(judgement))))
    });
}

fn describe(outcome: Res<ModeOutcome<Checked>>, mut status: ResMut<Status>) {
    let Some(judgement) = outcome.judgement() else {
        status.headings = vec![BoardHeading::new("Check an answer", "")];
        if let Some(Checked::Unreadable(_)) = outcome.0 {
            status.banner = Some(Banner::unsure("Unreadable"));
        }
        return status.set_hint(
            "Drop an answer here, or paste one with Ctrl+V.",
            "Open an answer, or paste one.",
        );
    };
    status.banner = Some(match judgement.verdict.grade() {
        Grade::Pass => Banner::good("The answer passes"),
        Grade::Unclear => Banner::unsure("The verdict is unclear"),
        Grade::Fail => Banner::bad("The answer fails"),
    });
    if judgement.first_difference.is_some() {
        status.hint = "The mark on the timeline is the first difference.".to_owned();
    }
}

/// A failure opens where it goes wrong, unless a link has paused it at another step.
fn go_to_difference(
    scene: Res<Scene>,
    outcome: Res<ModeOutcome<Checked>>,
    solvers: Res<Solvers>,
    mut seen: Local<u64>,
    mut actions: ResMut<Actions>,
) {
    let Some(judgement) = outcome.judgement() else {
        return;
    };
    if std::mem::replace(&mut *seen, scene.edition) != scene.edition
        && solvers.is_playing()
        && let Some(step) = judgement.first_difference
    {
        actions.push(PlaybackAction::Seek(step));
    }
}

/// A wrong visit is marked at its own step, and a wrong path from then on.
fn mark_difference(
    outcome: Res<ModeOutcome<Checked>>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
    mut overlay: ResMut<Overlay>,
) {
    let (Some(judgement), Some(maze)) = (outcome.judgement(), scene.maze()) else {
        return;
    };
    let Some(step) = judgement.first_difference else {
        return;
    };
    let step = step.min(solvers.last_step());
    overlay.marked_step = Some(step);
    let is_search = matches!(judgement.verdict.lead().finding, Finding::Search { .. });
    if is_search && solvers.step() == step {
        for (lane, tone) in [(0, Tone::Bad), (1, Tone::Good)] {
            if let Some(log) = solvers.timeline(lane).map(Timeline::log) {
                overlay.frame_in(lane, log.current.map(|id| log.cell(id)), tone);
            }
        }
    }
    // The run's own path cannot show a bad move, because a jump leaves no way back to the start.
    if let Some(WrongMove { before, to }) = &judgement.wrong_move
        && solvers.step() >= step
    {
        let bad_move: Vec<_> = before.last().into_iter().chain(to).copied().collect();
        overlay.route(WalkLine::through(maze, before), Tone::Path);
        overlay.route(WalkLine::through(maze, &bad_move), Tone::Bad);
        overlay.frame(bad_move.last().copied(), Tone::Bad);
    }
}
