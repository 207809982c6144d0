//! The watcher and the judge, as the site's Code mode asks for them.
//!
//! The site loads this as a WebAssembly module of its own, in a worker. A request and its reply are
//! JSON, which `web/code/protocol.js` describes.

mod examine;
mod mazes;
mod reply;
mod request;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod worker;

use crate::marking::watch::{Built, WatchError};
use examine::OnProgress;
use reply::Reply;
use request::{Job, Request};

/// Starts the checker in the worker that `web/build` makes.
#[cfg(target_family = "wasm")]
pub fn check_in_browser() {
    worker::serve(answer);
}

/// Does what a request asks.
fn answer(json: &str, on_progress: OnProgress) -> String {
    serde_json::to_string(&reply_to(json, on_progress)).unwrap_or_default()
}

fn reply_to(json: &str, on_progress: OnProgress) -> Reply {
    let request: Request = match serde_json::from_str(json) {
        Ok(request) => request,
        Err(error) => return Reply::refusal(&format!("its settings cannot be read: {error}")),
    };
    match &request.job {
        Job::Run { maze } => match run(&request, maze.as_deref()) {
            Ok(reply) => reply,
            Err(error) => Reply::of_error(error),
        },
        Job::Test => examine::test(&request, on_progress),
        Job::Maze { from } => match mazes::written_like(&request, from) {
            Ok(text) => Reply::Maze { text },
            Err(why) => Reply::refusal(&why),
        },
    }
}

/// Watches the program on a maze, or else on its own.
fn run(request: &Request, maze: Option<&str>) -> Result<Reply, WatchError> {
    let watch_request = request.for_watching();
    let mut built = Built::of(&watch_request)?;
    if maze.is_some() {
        built = built.ready_for_other_mazes(&watch_request)?;
    }
    let trace = built.watch(maze.map(str::as_bytes), &watch_request)?;
    Ok(Reply::of_trace(trace))
}
