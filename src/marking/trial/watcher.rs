//! Watching single runs of a program whose sources are at hand.
//!
//! A build with probes takes seconds, so it is made only when a run is first watched.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use super::{
    SampleFile,
    report::first_fault,
    source_words::ShortestPromise,
    typed_ends::{has_ends, with_ends},
};
use crate::format;
use crate::marking::{
    check::denies_path,
    running::{ProcessEnding, Program, ProgramError, RunOutput},
    trace::{Position, ProgramEnding, SourceFile, Task, Trace},
    watch::{Built, Project, WatchError, WatchRequest},
};

pub(super) struct Watcher {
    pub request: WatchRequest,
    /// The build with probes, which is `None` if the program cannot be built so.
    built: Arc<OnceLock<Option<Built>>>,
}

impl Watcher {
    /// A watcher for a program that has a command of its own. With no sources it sees nothing.
    pub fn of(program: &Program, sample: &SampleFile) -> Self {
        let request = WatchRequest {
            read: sample.exact_options(),
            file_name: program.file_name.clone(),
            input: program.input.clone(),
            ..WatchRequest::new(program.sources.clone())
        };
        Self::new(request)
    }

    pub fn new(request: WatchRequest) -> Self {
        Self {
            request,
            built: Arc::default(),
        }
    }

    pub fn with_build(request: WatchRequest, built: Built) -> Self {
        Self {
            request,
            built: Arc::new(OnceLock::from(Some(built))),
        }
    }

    /// The same watcher for mazes like the sample. It types `input` at the prompts, if there is any.
    pub fn for_test(&self, sample: &SampleFile, input: Option<String>) -> Self {
        let mut request = self.request.clone();
        request.read = sample.exact_options();
        request.file_name = request.file_name.or(Some(sample.file_name.clone().into()));
        request.input = input.or(request.input);
        Self {
            request,
            built: Arc::clone(&self.built),
        }
    }

    pub fn built(&self) -> Option<&Built> {
        if self.request.sources.is_empty() {
            return None;
        }
        let build = || Built::of(&self.request).ok();
        self.built.get_or_init(build).as_ref()
    }

    /// What the program does with a maze file, if that can be seen.
    pub fn trace(&self, maze: &[u8]) -> Option<Trace> {
        let mut request = self.request.clone();
        if let Some(input) = &mut request.input
            && has_ends(input)
        {
            *input = with_ends(input, &format::read(maze, &request.read).ok()?.maze);
        }
        self.built()?.watch(Some(maze), &request).ok()
    }

    /// The run of a program that takes a maze only through the watcher's build.
    pub fn output(&self, maze: &[u8]) -> Result<RunOutput, ProgramError> {
        let built = self.built();
        let built =
            built.ok_or_else(|| ProgramError::Unwatchable("it does not build".to_owned()))?;
        let trace = match built.watch(Some(maze), &self.request) {
            Ok(trace) => trace,
            Err(WatchError::NoSearch { run, .. }) => *run,
            Err(error) => return Err(ProgramError::Unwatchable(error.to_string())),
        };
        // An exception such as "no solution" is how some programs answer.
        let reason = first_fault(&trace).map_or("", |it| &it.reason);
        if trace.ending == ProgramEnding::Crashed && denies_path(reason) {
            let said = format!(
                "{}\n{}",
                trace.output,
                reason.rsplit(": ").next().unwrap_or(reason)
            );
            return Ok(printing(said, ProgramEnding::Finished));
        }
        Ok(printing(trace.output, trace.ending))
    }

    /// The texts of its sources, if they are at hand.
    pub fn sources(&self) -> Option<Vec<SourceFile>> {
        Some(Project::open(&self.request.sources).ok()?.sources)
    }

    pub fn shortest_promise(&self) -> ShortestPromise {
        ShortestPromise::of(&self.sources().unwrap_or_default())
    }

    /// A run that prints the cells which the program's first search visits, if one is seen.
    pub fn visits(&self, maze: &[u8]) -> Option<RunOutput> {
        let trace = self.trace(maze)?;
        let mut searches = trace.searches.iter();
        let search = searches.find(|it| it.task == Task::Solve && !it.visits().is_empty())?;
        let open = |it: &Position| it.open_id_in(&search.maze).is_some();
        let visits = search.visits().into_iter().filter(open);
        let cells = Vec::from_iter(visits.map(|it| it.to_string()));
        Some(printing(
            format!("Visited: {}\n", cells.join(" ")),
            trace.ending,
        ))
    }

    /// What stands for a search that is too short to be seen, as when the start is shut in.
    pub fn start_only(&self) -> RunOutput {
        printing(String::new(), ProgramEnding::Finished)
    }
}

fn printing(text: String, ending: ProgramEnding) -> RunOutput {
    RunOutput {
        ending: match ending {
            ProgramEnding::Finished => ProcessEnding::Exited(0),
            ProgramEnding::Crashed => ProcessEnding::Killed("an error"),
            ProgramEnding::Stopped => ProcessEnding::TimedOut,
        },
        out: text.into_bytes(),
        err: Vec::new(),
        time: Duration::ZERO,
        has_read_input: false,
        has_read_all_input: false,
    }
}
