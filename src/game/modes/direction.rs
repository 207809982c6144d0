//! A script's shots as actions, the same ones that the keys make.

use std::sync::Arc;

use super::race::LineUp;
use crate::{
    Settings,
    content::{
        script::{Activity, Shot, ShotFrame, ShotPlayer, ShotSlot},
        toml_file::Subject,
    },
    game::model::{
        Action, Choice, Document, DocumentKind, Framing, Mode, Scene, Show, Solvers, Transport,
    },
    timeline::Timeline,
};

/// What makes a shot's scene, and leaves it at its beginning.
pub(crate) fn setting_up(shot: &Shot) -> Vec<Action> {
    let mut actions = match shot.activity.clone() {
        Activity::Generate => choosing(shot, Choice::Mode(Mode::GENERATE).into()),
        Activity::Solve(solver) => choosing(shot, Choice::Solver(solver).into()),
        Activity::Race(solvers) => choosing(shot, LineUp(solvers).into()),
        Activity::Card => Vec::new(),
    };
    actions.extend([
        Show::Presentation(Some(shot.presentation.clone())).into(),
        Show::ComingText(shot.texts().map(String::as_str).collect()).into(),
        Show::Heat(shot.shows_heat).into(),
        Show::Arrows(shot.shows_arrows).into(),
        Framing::Fit.into(),
        Transport::First.into(),
    ]);
    actions
}

fn choosing(shot: &Shot, activity: Action) -> Vec<Action> {
    let subject = match &shot.subject {
        Subject::Blueprint(blueprint) => Choice::Blueprint(blueprint.clone()),
        Subject::Maze(maze) => Choice::Document(Document::new(
            "the script's maze",
            Arc::clone(maze),
            DocumentKind::Given,
        )),
    };
    vec![
        // The last shot's diagonals must not meet this shot's solver.
        Choice::Settings(Settings::default()).into(),
        subject.into(),
        activity,
        Choice::Settings(shot.settings).into(),
    ]
}

/// There is none until the shot's scene has been made.
pub(crate) fn performance_of(
    shot: &Shot,
    slot: ShotSlot,
    scene: &Scene,
    solvers: &Solvers,
) -> Option<ShotPlayer> {
    let runs: Vec<&Timeline> = solvers.timelines().collect();
    let maze = scene.maze().filter(|_| !runs.is_empty())?;
    Some(ShotPlayer::new(shot, slot, maze, &runs))
}

pub(crate) fn showing(instant: ShotFrame) -> [Action; 3] {
    [
        Transport::Direct(instant.moment).into(),
        Show::Dressing(instant.titles).into(),
        instant.aim.map_or(Framing::Fit, Framing::Aim).into(),
    ]
}
