//! The actions of Watch, and the scene that it builds.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use crate::{
    algorithms::run::About,
    content::watched_run::WatchedRun,
    game::{
        model::{
            Actions, Choice, Document, DocumentKind, Failure, Mode, Notices, Overlay,
            PlaybackAction, Refresh, Refreshing, Scene, Solvers, WatchAction, Watched, Watching,
        },
        modes::scene_builder::{
            Built, ModeOutcome, SceneBuilder, SceneWork, add_mode, add_outcome,
        },
    },
    marking::trace::{ContainerKind, PlacedFault, Replay, SourceLine, Task, WatchedSearch},
    picture::Tone,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(come_back)
        .add_systems(Refresh, stop_at_fault.in_set(Refreshing::Follow));
    add_outcome::<Option<Replayed>>(app);
    add_mode(app, Mode::WATCH, plan, mark_fault);
    add_mode(app, Mode::WATCH_RACE, plan, mark_fault);
}

/// The search on show.
pub(crate) struct Replayed {
    pub replay: Arc<Replay>,
    /// The lines that push or pop.
    pub lines: BTreeSet<SourceLine>,
}

impl ModeOutcome<Option<Replayed>> {
    pub fn replayed(&self) -> Option<&Replayed> {
        self.0.as_ref()?.as_ref()
    }

    pub fn fault(&self) -> Option<PlacedFault<'_>> {
        self.replayed()?.replay.fault()
    }

    /// The fault, while the run stands at its step.
    pub fn fault_on_show(&self, solvers: &Solvers) -> Option<PlacedFault<'_>> {
        let timeline = solvers.timeline(0)?;
        let placed = self.fault()?;
        let is_there = timeline.step() == placed.step && timeline.step_events().is_none();
        is_there.then_some(placed)
    }
}

fn act(
    action: On<WatchAction>,
    mut watching: ResMut<Watching>,
    mut solvers: ResMut<Solvers>,
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
) {
    let rival = watching.run().and_then(|run| run.rival);
    match (action.event().clone(), &mut watching.shown) {
        (WatchAction::Open(run), _) => {
            watching.shown = Some(Watched::Run(run));
            watching.is_live = false;
        }
        (WatchAction::Prepare(maze), _) => {
            watching.shown = None;
            let document = Document::new("Your maze", maze, DocumentKind::Watched);
            return actions.push(Choice::Level(document, Mode::WATCH));
        }
        (WatchAction::Await, _) => {
            watching.shown = None;
            watching.is_live = true;
        }
        (WatchAction::Ran(mut watched), _) => {
            if let Watched::Run(run) = &mut watched {
                run.rival = rival;
            }
            watching.shown = Some(watched);
            notices.dismiss();
        }
        (WatchAction::Search(index), Some(Watched::Run(run))) => {
            run.search_index = index.min(run.trace.searches.len().saturating_sub(1));
        }
        (WatchAction::Race(rival), Some(Watched::Run(run))) => run.rival = rival,
        _ => return,
    }
    // The first pushes are what a student has come to see, so they are never hurried.
    solvers.eases_in = true;
    actions.push(choice_for(watching.run()));
}

/// The choice that shows a run on its own maze. With no search, the maze on show stays.
fn choice_for(run: Option<&WatchedRun>) -> Choice {
    let Some((run, maze)) = run.and_then(|run| Some((run, run.maze()?))) else {
        return Choice::Mode(Mode::WATCH);
    };
    let mode = match run.active_rival() {
        Some(_) => Mode::WATCH_RACE,
        None => Mode::WATCH,
    };
    let name = format!("Maze of {}", run.name);
    let document = Document::new(name, Arc::clone(maze), DocumentKind::Watched);
    Choice::Level(document, mode)
}

/// Coming back to Watch brings back the program's maze.
fn come_back(choice: On<Choice>, watching: Res<Watching>, mut actions: ResMut<Actions>) {
    let has_search = watching.run().is_some_and(|run| run.search().is_some());
    if *choice == Choice::Mode(Mode::WATCH) && has_search {
        actions.push(choice_for(watching.run()));
    }
}

fn plan(
    mut builder: SceneBuilder<Option<Replayed>>,
    watching: Res<Watching>,
    mut actions: ResMut<Actions>,
) {
    let Some(run) = watching.run().filter(|run| run.search().is_some()).cloned() else {
        return builder.start(0, |scene_work| async move {
            Ok(Built(scene_work.maze().await, Vec::new(), None))
        });
    };
    let shown = builder.setup.document.as_ref().map(|it| &it.maze);
    let mut mazes = shown.into_iter().zip(run.maze());
    if !mazes.any(|(shown, own)| Arc::ptr_eq(shown, own)) {
        // The user has chosen another maze, of which the trace knows nothing.
        return actions.push(Choice::Solver(builder.setup.solver));
    }
    let rivals = Vec::from_iter(run.active_rival());
    builder.suit_settings_to(&rivals);
    builder.start(1 + rivals.len(), |scene_work| build_scene(run, scene_work));
}

async fn build_scene(
    run: WatchedRun,
    mut scene_work: SceneWork,
) -> Result<Built<Option<Replayed>>, Failure> {
    let replay = Replay::of(&run.trace, run.search_index).ok_or("the trace has no such search")?;
    let replay = Arc::new(replay);
    let search = replay.search();
    let rivals = Vec::from_iter(run.active_rival());
    scene_work.lanes = 1 + rivals.len();

    let title = format!("{}: {}", run.name, search.title());
    let own = scene_work.lane(title, Some(about(search)), replay.run_index());
    let mut lanes = vec![own.await?];
    let (maze, ours) = scene_work.solve(&rivals).await?;
    for (mut lane, rival) in ours.into_iter().zip(rivals) {
        lane.title = format!("Mazescope's {}", rival.about().title.to_lowercase());
        lanes.push(lane);
    }
    let mut lines = BTreeSet::new();
    lines.extend(search.events.iter().filter_map(|event| event.line));
    Ok(Built(maze, lanes, Some(Replayed { replay, lines })))
}

/// What the container turned out to be, whatever the program calls it.
pub(super) fn about(search: &WatchedSearch) -> &'static About {
    const fn watched(title: &'static str, method: &'static str, summary: &'static str) -> About {
        About {
            name: "watched",
            title,
            method,
            summary,
        }
    }
    static CARVER: About = watched("carver", "carves the maze", "Walls fall as it goes");
    static STACK: About = watched("stack", "acts as a stack", "The newest entry leaves first");
    static QUEUE: About = watched("queue", "acts as a queue", "The oldest entry leaves first");
    static PRIORITY: About = watched(
        "priority queue",
        "acts as a priority queue",
        "The entries are listed in the order in which they leave",
    );
    static CALLS: About = watched(
        "recursion",
        "calls itself",
        "Each call goes on the call stack, and leaves it as it returns",
    );
    match search.container {
        _ if search.task == Task::Carve => &CARVER,
        ContainerKind::Stack => &STACK,
        ContainerKind::Queue => &QUEUE,
        ContainerKind::Priority => &PRIORITY,
        ContainerKind::Calls => &CALLS,
    }
}

/// Each new scene pauses at its fault.
fn stop_at_fault(
    scene: Res<Scene>,
    outcome: Res<ModeOutcome<Option<Replayed>>>,
    mut solvers: ResMut<Solvers>,
    mut seen: Local<u64>,
    mut actions: ResMut<Actions>,
) {
    let step = outcome.fault().map(|placed| placed.step);
    solvers.breakpoint = step;
    let is_new = std::mem::replace(&mut *seen, scene.edition) != scene.edition;
    if is_new && step == Some(0) && solvers.is_playing() {
        actions.push(PlaybackAction::First);
    }
}

fn mark_fault(
    outcome: Res<ModeOutcome<Option<Replayed>>>,
    solvers: Res<Solvers>,
    mut overlay: ResMut<Overlay>,
) {
    overlay.marked_step = outcome.fault().map(|placed| placed.step);
    if let Some(placed) = outcome.fault_on_show(&solvers) {
        overlay.frame(placed.cell, Tone::Bad);
    }
}
