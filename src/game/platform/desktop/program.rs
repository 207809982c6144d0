//! Running a student's program in the background, and again whenever it is saved.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{folder_watch::FolderWatch, program_files::ProgramFiles, sources::Sources};
use crate::{
    content::watched_run::WatchedRun,
    game::{
        model::{
            Actions, Cancel, Choice, Document, DocumentKind, Intent, Loading, Mode, Needs, Pace,
            Phase, Refresh, Refreshing, RunAgain, Setup, Waker, WatchAction, WatchRefusal, Watched,
            Watching,
        },
        platform::surface::WindowWaker,
    },
    marking::{
        running::CancellableThread,
        trace::Fault,
        watch::{WatchError, WatchRequest, watch},
    },
    support::{files, words::capitalised},
};

/// A cancelled run may still be working on its log, so a newer one starts beside it. More than this
/// many wait their turn.
const MOST_AT_ONCE: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveProgram>()
        .add_observer(watch_sources)
        .add_observer(use_chosen_maze)
        .add_observer(|_: On<RunAgain>, mut live: ResMut<LiveProgram>| live.want_run())
        .add_observer(|_: On<Cancel>, mut live: ResMut<LiveProgram>| live.abandon_run())
        .add_systems(Update, run_when_saved.in_set(Phase::Input))
        .add_systems(Refresh, run.in_set(Refreshing::Collect));
}

/// Builds and runs a program, and plays its search.
#[derive(Event, Clone, Debug)]
pub(crate) struct WatchSources(pub Arc<WatchRequest>);

impl WatchSources {
    /// Sources that the user has handed to the window, perhaps with a maze.
    pub(super) fn at(sources: Vec<PathBuf>, maze: Option<PathBuf>) -> Self {
        let mut request = WatchRequest::new(sources);
        request.maze = maze;
        Self(Arc::new(request))
    }
}

impl PartialEq for WatchSources {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Intent for WatchSources {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

#[derive(Resource, Default)]
struct LiveProgram {
    request: Option<Arc<WatchRequest>>,
    /// The files as the latest run found them.
    files: ProgramFiles,
    folder_watch: Option<FolderWatch>,
    is_run_wanted: bool,
    /// A run takes seconds and never pauses, so it has a thread of its own.
    running: Option<CancellableThread<Watched>>,
    abandoned: Vec<CancellableThread<Watched>>,
}

/// However the game ends, no program is left running, and no scratch copy is left behind.
impl Drop for LiveProgram {
    fn drop(&mut self) {
        self.abandon_run();
        for thread in self.abandoned.drain(..) {
            thread.join();
        }
    }
}

impl LiveProgram {
    fn abandon_run(&mut self) {
        if let Some(thread) = self.running.take() {
            thread.cancel();
            self.abandoned.push(thread);
        }
        self.is_run_wanted = false;
    }

    fn want_run(&mut self) {
        self.abandon_run();
        self.is_run_wanted = self.request.is_some();
    }

    fn start(&mut self, request: Arc<WatchRequest>, window: WindowWaker) {
        self.is_run_wanted = false;
        // The files are noted first, so that a save during the build counts as a change.
        self.files = ProgramFiles::of(&request);
        let folders = self.files.folders();
        self.folder_watch = Some(FolderWatch::start(&folders, |_| true, window));
        self.running = Some(CancellableThread::spawn(move || watched(&request)));
    }
}

/// The name of a program's first source.
fn name_of(request: &WatchRequest) -> String {
    let first = request.sources.first().cloned().unwrap_or_default();
    // A folder that is given as `.` has a name too.
    files::name_of(&std::path::absolute(&first).unwrap_or(first))
}

fn watched(request: &WatchRequest) -> Watched {
    let name = name_of(request);
    match watch(request) {
        Ok(trace) => Watched::Run(WatchedRun::new(name, trace)),
        Err(WatchError::Compile { sources, errors }) => Watched::Refusal(Arc::new(WatchRefusal {
            name,
            sources,
            errors,
        })),
        Err(error) => refusal(name, &error.to_string()),
    }
}

fn refusal(name: String, why: &str) -> Watched {
    let mut reason = capitalised(why);
    if why.contains("--maze") {
        reason += "\nHere, drop the maze's file on the window.";
    } else if why.contains(" --") {
        reason += "\nThat option goes with \"mazescope watch\" in a terminal.";
    }
    let error = Fault {
        line: None,
        reason,
        events_before: 0,
    };
    Watched::Refusal(Arc::new(WatchRefusal {
        name,
        sources: Vec::new(),
        errors: vec![error],
    }))
}

/// Gives a request the maze of a document, if that came from a file.
fn give_maze(request: &mut WatchRequest, document: &Document, sources: &Sources) {
    if let DocumentKind::File { source, options } = &document.kind
        && let Some(source) = sources.get(*source)
    {
        request.maze = Some(source.path.clone());
        request.read = options.clone();
    }
}

/// A program that is given no maze runs on the file on show. A maze that an earlier program ran on
/// stands for that file.
fn watch_sources(
    wanted: On<WatchSources>,
    mut live: ResMut<LiveProgram>,
    (setup, sources, watching): (Res<Setup>, Res<Sources>, Res<Watching>),
    mut actions: ResMut<Actions>,
) {
    let mut request = WatchRequest::clone(&wanted.0);
    if let Some(document) = &setup.document
        && request.maze.is_none()
    {
        give_maze(&mut request, document, &sources);
        let is_from_run = watching.is_live && document.kind == DocumentKind::Watched;
        if let Some(earlier) = &live.request
            && is_from_run
        {
            request.maze.clone_from(&earlier.maze);
            request.read = earlier.read.clone();
        }
    }
    live.request = Some(Arc::new(request));
    live.want_run();
    actions.push(WatchAction::Await);
}

/// A maze file that is opened while a program is on show is the program's next maze.
fn use_chosen_maze(
    choice: On<Choice>,
    live: Res<LiveProgram>,
    sources: Res<Sources>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    if let Choice::Document(document) = &*choice
        && let Some(request) = &live.request
        && document.source().is_some()
        && mode.shows_program
    {
        let mut request = WatchRequest::clone(request);
        give_maze(&mut request, document, &sources);
        actions.push(WatchSources(Arc::new(request)));
    }
}

/// A save in another mode takes effect when the user comes back.
fn run_when_saved(
    mut live: ResMut<LiveProgram>,
    mode: Res<State<Mode>>,
    time: Res<Time<Real>>,
    mut waker: ResMut<Waker>,
) {
    let live = &mut *live;
    if let Some(request) = &live.request
        && let Some(watch) = &mut live.folder_watch
        && mode.shows_program
        && watch.has_settled(time.delta(), &mut waker)
    {
        let files = ProgramFiles::of(request);
        // A program that is still running may be writing a maze itself.
        let is_new_maze = live.running.is_none() && files != live.files;
        if is_new_maze || !files.has_same_code(&live.files) {
            live.want_run();
        }
    }
}

/// Starts the run that is wanted, and hands over the one that has ended.
fn run(
    mut live: ResMut<LiveProgram>,
    (watching, pace, window): (Res<Watching>, Res<Pace>, Res<WindowWaker>),
    mut loading: ResMut<Loading>,
    mut waker: ResMut<Waker>,
    mut actions: ResMut<Actions>,
) {
    live.abandoned.retain(|thread| !thread.is_finished());
    if !watching.is_live {
        live.abandon_run();
        live.request = None;
        live.folder_watch = None;
    }
    if let Some(request) = live.request.clone() {
        if live.is_run_wanted && live.abandoned.len() < MOST_AT_ONCE {
            live.start(Arc::clone(&request), window.clone());
        }
        let is_ready =
            |thread: &mut CancellableThread<_>| *pace == Pace::Patient || thread.is_finished();
        if let Some(thread) = live.running.take_if(is_ready) {
            let failure = || refusal(name_of(&request), "watching it stopped unexpectedly");
            actions.push(WatchAction::Ran(thread.join().unwrap_or_else(failure)));
            live.files.accept_mazes(&request);
        }
    }
    loading.is_running_program = live.running.is_some() || live.is_run_wanted;
    if loading.is_running_program {
        waker.stay_awake();
    }
}
