//! What Watch says of a program: its result, and what to do next.

use bevy::prelude::*;

use super::{in_turn::Rest, rules::Replayed};
use crate::{
    content::watched_run::WatchedRun,
    game::{
        model::{
            Banner, BoardHeading, Input, Interface, Loading, Mode, Phase, PlaybackAction, Solvers,
            Status, WatchAction, Watched, Watching,
        },
        modes::{
            run_words::{ending, idle_hint},
            scene_builder::ModeOutcome,
        },
    },
    marking::trace::{Fault, Outcome, ProgramEnding, Replay},
    support::words::{grouped_count, printable},
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    let shows_program = |mode: Res<State<Mode>>| mode.shows_program;
    let describe = describe.in_set(Phase::Describe).run_if(shows_program);
    app.add_systems(Update, describe);
}

const SAVE_TO_RUN: &str = "Save the file, and it runs again.";

/// A fault's reason, as one paragraph that is safe to show.
pub(super) fn reason_of(fault: &Fault) -> String {
    const LONGEST: usize = 600;
    let reason = String::from_iter(fault.reason.chars().take(LONGEST));
    printable(&Vec::from_iter(reason.split_whitespace()).join(" "))
}

fn describe(
    watching: Res<Watching>,
    outcome: Res<ModeOutcome<Option<Replayed>>>,
    solvers: Res<Solvers>,
    loading: Res<Loading>,
    rest: Res<Rest>,
    interface: Res<Interface>,
    mut status: ResMut<Status>,
) {
    let (Some(run), Some(replayed), Some(timeline)) =
        (watching.run(), outcome.replayed(), solvers.timeline(0))
    else {
        describe_without_search(&watching, &loading, &mut status);
        if interface.is_beside_code && watching.shown.is_none() {
            status.headings = vec![BoardHeading::new("Your maze", "")];
            status.hint = "Press Run, and your program searches it here.".to_owned();
        }
        return;
    };
    let result = timeline
        .is_at_end()
        .then(|| result_of(&replayed.replay, run, timeline));
    if let [own, ours] = &mut status.headings[..] {
        own.placing.clone_from(&result);
        ours.placing = solvers.timeline(1).and_then(ending);
    } else {
        status.banner = result;
    }

    let is_source_hidden =
        solvers.lanes.len() > 1 || interface.panels_hidden || interface.input == Input::Touch;
    let has_stopped = !solvers.is_playing() || timeline.is_at_end();
    match outcome.fault_on_show(&solvers) {
        Some(placed) if has_stopped => {
            let words = match placed.fault.line {
                Some(place) => format!("Line {} goes wrong", place.line),
                None => "It goes wrong here".to_owned(),
            };
            status.banner = Some(Banner::bad(words));
            status.hint = match (watching.is_live, solvers.is_at_end()) {
                _ if is_source_hidden => reason_of(placed.fault),
                (true, true) => SAVE_TO_RUN.to_owned(),
                (true, false) => "Save a fix, or press Space to go on.".to_owned(),
                (false, true) => "The left arrow steps back.".to_owned(),
                (false, false) => "Space goes on from here.".to_owned(),
            };
        }
        _ if !solvers.is_at_end() => {
            let running = match replayed.replay.outcome {
                Outcome::Explored => "Your maze's walls were not seen, so none are drawn.",
                _ => "Each push and pop is your program's own.",
            };
            status.hint = idle_hint(&solvers, status.input)
                .unwrap_or(running)
                .to_owned();
        }
        _ => suggest_next(
            run,
            &outcome,
            rest.0.is_some(),
            watching.is_live,
            &mut status,
        ),
    }
}

fn suggest_next(
    run: &WatchedRun,
    outcome: &ModeOutcome<Option<Replayed>>,
    is_going_on: bool,
    is_live: bool,
    status: &mut Status,
) {
    let next = run.search_index + 1;
    match (run.trace.searches.get(next), outcome.fault()) {
        (Some(search), _) if is_going_on => status.hint = format!("Next: {}.", search.title()),
        (Some(_), _) => status.suggest("Next search", WatchAction::Search(next)),
        (None, Some(placed)) => {
            status.suggest("Go to the fault", PlaybackAction::Seek(placed.step))
        }
        (None, None) if is_live => status.hint = SAVE_TO_RUN.to_owned(),
        (None, None) => {}
    }
}

/// How a search has ended.
fn result_of(replay: &Replay, run: &WatchedRun, timeline: &Timeline) -> Banner {
    match replay.outcome {
        Outcome::Found(_) | Outcome::NoPath => ending(timeline).unwrap_or(Banner::not_solvable()),
        Outcome::FoundByWrongMove => Banner::bad("It gets there by a wrong move"),
        Outcome::MissedPath => Banner::bad("It misses the path"),
        Outcome::Carved | Outcome::Unfinished | Outcome::Explored => match run.trace.ending {
            ProgramEnding::Crashed if replay.is_last_search() => Banner::bad("It crashes"),
            ProgramEnding::Stopped if replay.is_last_search() => Banner::bad("It does not end"),
            _ if replay.outcome == Outcome::Carved => Banner::good("The maze is ready"),
            _ if replay.outcome == Outcome::Explored => Banner::unsure("The search ends"),
            _ => Banner::unsure("It stops before the goal"),
        },
    }
}

fn describe_without_search(watching: &Watching, loading: &Loading, status: &mut Status) {
    let title = watching
        .shown
        .as_ref()
        .map_or("Watch your own program", Watched::name);
    status.headings = vec![BoardHeading::new(title, "")];
    status.banner = match &watching.shown {
        None => None,
        Some(Watched::Run(run)) if run.search().is_some() => None,
        Some(Watched::Run(run)) if run.trace.fault.is_some() => {
            Some(Banner::bad("It fails before its first push"))
        }
        Some(Watched::Run(_)) => Some(Banner::unsure("Nothing was pushed")),
        Some(Watched::Refusal(refusal)) if refusal.sources.is_empty() => {
            Some(Banner::unsure("It cannot be watched"))
        }
        Some(Watched::Refusal(refusal)) => {
            Some(Banner::bad(grouped_count(refusal.errors.len(), "error")))
        }
    };
    if watching.is_live && !loading.is_running_program {
        status.hint = SAVE_TO_RUN.to_owned();
    }
}
