//! Check: a student's answer beside the reference.

use std::sync::Arc;

use bevy::prelude::*;

use super::staging::{SceneBuilder, add_mode, built};
use crate::{
    Cell,
    check::{Finding, Grade, Misstep, Rules, Verdict, check_in_slices},
    game::model::{
        Actions, Banner, Choice, Heading, Highlight, Intent, Mode, Mood, Needs, Overlay, Route,
        Scene, Solvers, Status, Transport,
    },
    picture::Tone,
    timeline::Survey,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Submitted>().add_observer(submit);
    add_mode(
        app,
        Mode::Check,
        plan,
        (describe, mark_difference, go_to_difference),
    );
}

/// The most cells of a wrong path that are drawn before its bad move.
const LONGEST_MISSTEP: usize = 20_000;

/// A student's answer, as it arrived. As an action, it is checked.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Submission {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    /// What they leave open is whatever fits. Diagonals go by the game's own setting.
    pub rules: Rules,
}

impl Intent for Submission {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

#[derive(Resource, Default)]
pub(crate) struct Submitted(pub Option<Submission>);

pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// The step at which the answer and the reference part.
    pub first_difference: Option<u32>,
    misstep: Option<Misstep>,
}

/// Why an answer could not be read.
pub(crate) struct Illegible(pub String);

fn submit(
    submission: On<Submission>,
    mut submitted: ResMut<Submitted>,
    mut actions: ResMut<Actions>,
) {
    submitted.0 = Some(submission.event().clone());
    actions.push(Choice::Mode(Mode::Check));
}

fn plan(mut builder: SceneBuilder, submitted: Res<Submitted>) {
    let submission = submitted.0.clone();
    let document = builder.setup.document.as_ref();
    let background = document
        .map(|it| Arc::clone(&it.background))
        .unwrap_or_default();
    builder.start(2, |commission| async move {
        let maze = commission.maze().await;
        let Some(submission) = submission else {
            return Ok(built(maze, Vec::new(), ()));
        };
        let diagonal = commission.settings.diagonal;
        let rules = Rules {
            diagonal,
            ..submission.rules
        };
        let verdict = match check_in_slices(&maze, &background, &submission.bytes, rules).await {
            Ok(verdict) => verdict,
            Err(why) => {
                let illegible = Illegible(format!("Could not read {}: {why}.", submission.name));
                return Ok(built(maze, Vec::new(), illegible));
            }
        };
        let comparison = verdict.lead().comparison(&maze, diagonal);
        let runs = [
            ("The answer".to_owned(), comparison.answer),
            (comparison.reference_title, comparison.reference),
        ];
        let mut lanes = Vec::new();
        for (title, run) in runs {
            lanes.push(
                commission
                    .lane(title, None, Survey::of_search(run, Arc::clone(&maze)))
                    .await?,
            );
        }
        let judgement = Judgement {
            first_difference: comparison.first_difference,
            misstep: verdict.lead().misstep(&maze, LONGEST_MISSTEP),
            verdict,
        };
        Ok(built(maze, lanes, judgement))
    });
}

fn describe(scene: Res<Scene>, mut status: ResMut<Status>) {
    let Some(judgement) = scene.findings::<Judgement>() else {
        status.headings = vec![Heading::new("Check an answer", "")];
        status.banner = scene
            .findings::<Illegible>()
            .map(|_| Banner::bad("Unreadable"));
        status.hint = status
            .input
            .choose(
                "Drop an answer here, or paste one with Ctrl+V.",
                "Open an answer, or paste one.",
            )
            .to_owned();
        return;
    };
    status.banner = Some(match judgement.verdict.grade() {
        Grade::Pass => Banner::good("The answer passes"),
        Grade::Unclear => Banner::new("The verdict is unclear", Mood::Unsure),
        Grade::Fail => Banner::bad("The answer fails"),
    });
    if judgement.first_difference.is_some() {
        status.hint = "The mark on the timeline is the first difference.".to_owned();
    }
}

/// A failure opens where it goes wrong, unless a link has paused it at another step.
fn go_to_difference(
    scene: Res<Scene>,
    solvers: Res<Solvers>,
    mut seen: Local<u64>,
    mut actions: ResMut<Actions>,
) {
    let Some(judgement) = scene.findings::<Judgement>() else {
        return;
    };
    if std::mem::replace(&mut *seen, scene.edition) != scene.edition
        && solvers.is_playing()
        && let Some(step) = judgement.first_difference
    {
        actions.push(Transport::Seek(step));
    }
}

/// A wrong visit is marked at its own step, and a wrong path from then on.
fn mark_difference(scene: Res<Scene>, solvers: Res<Solvers>, mut overlay: ResMut<Overlay>) {
    let (Some(judgement), Some(maze)) = (scene.findings::<Judgement>(), scene.maze()) else {
        return;
    };
    let Some(step) = judgement
        .first_difference
        .map(|step| step.min(solvers.last_step()))
    else {
        return;
    };
    overlay.marked_step = Some(step);
    let is_search = matches!(judgement.verdict.lead().finding, Finding::Search { .. });
    if is_search && solvers.step() == step {
        for (lane, (timeline, tone)) in solvers.timelines().zip([Tone::Bad, Tone::Good]).enumerate()
        {
            let cell = timeline.log().current.map(|id| timeline.log().cell(id));
            overlay
                .highlights
                .extend(cell.map(|cell| Highlight { lane, cell, tone }));
        }
    }
    // The run's own way cannot show a bad move: after a jump there is no way back.
    if let Some(Misstep { before, to }) = judgement
        .misstep
        .as_ref()
        .filter(|_| solvers.step() >= step)
    {
        let route = |cells: &[Cell], tone| Route {
            points: maze.lattice().route_points(cells),
            tone,
        };
        let bad_move: Vec<Cell> = before.last().into_iter().chain(to).copied().collect();
        overlay
            .routes
            .extend([route(before, Tone::Path), route(&bad_move, Tone::Bad)]);
        overlay.frame(bad_move.last().copied(), Tone::Bad);
    }
}
