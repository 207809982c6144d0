//! The board beside the page's Code panel.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    content::watched_run::WatchedRun,
    format::{self, ReadOptions},
    game::{
        model::{
            Action, CameraAction, OpenCodePanel, PlaybackAction, ProgramPosition, Show, WatchAction,
        },
        platform::browser::page,
    },
    marking::trace::Trace,
    support::words::printable,
};

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_changed::<ProgramPosition>;
    app.init_resource::<ProgramPosition>()
        .add_observer(|_: On<OpenCodePanel>| page::open_code())
        .add_systems(Last, show_position.run_if(has_moved));
}

fn show_position(position: Res<ProgramPosition>) {
    if let Ok(json) = serde_json::to_string(&*position) {
        page::show_position(&json);
    }
}

/// What the panel asks of the board. `web/code/panel/board.js` writes it.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum BoardRequest {
    /// Whether the panel is open.
    Beside(bool),
    /// The text of a maze to show by itself.
    Maze(String),
    Run {
        name: String,
        trace: String,
        search: usize,
        /// The step to pause at. Without one, the run plays.
        step: Option<u32>,
    },
}

/// The actions that carry out a request.
pub(super) fn actions_for(json: &str) -> Vec<Action> {
    let mut actions: Vec<Action> = Vec::new();
    match serde_json::from_str(json) {
        Ok(BoardRequest::Beside(is_open)) => actions.push(Show::BesideCode(is_open).into()),
        // A maze that is half typed leaves the last one on show.
        Ok(BoardRequest::Maze(text)) => {
            if let Ok(reading) = format::read(text.as_bytes(), &ReadOptions::for_game()) {
                actions.push(WatchAction::Prepare(Arc::new(reading.maze)).into());
            }
        }
        Ok(BoardRequest::Run {
            name,
            trace,
            search,
            step,
        }) => match Trace::from_text(&trace) {
            Ok(trace) => {
                let last_search = trace.searches.len().saturating_sub(1);
                let run = WatchedRun {
                    search_index: search.min(last_search),
                    ..WatchedRun::new(printable(&name), trace)
                };
                actions.push(WatchAction::Open(run).into());
                actions.extend(step.map(|step| PlaybackAction::Seek(step).into()));
            }
            Err(error) => actions.push(failure(&error)),
        },
        Err(error) => actions.push(failure(&error)),
    }
    actions.push(CameraAction::Fit.into());
    actions
}

fn failure(error: &impl ToString) -> Action {
    let reason = printable(&error.to_string());
    Show::Error(format!("Could not show the run: {reason}")).into()
}
