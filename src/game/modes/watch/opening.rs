//! Knowing a trace among the files that are opened or pasted.

use std::sync::Arc;

use crate::{
    Maze,
    content::watched_run::WatchedRun,
    format,
    game::model::{Failure, Incoming},
    marking::trace::{Trace, from_event_lines, is_trace},
};

/// The run that some bytes describe, or `None` if they are no trace. Nothing is ever run.
///
/// Event lines say nothing of their maze, so they are played on the one on show.
pub(crate) fn watched_run_in(
    incoming: &Incoming,
    shown: Option<&Arc<Maze>>,
) -> Option<Result<WatchedRun, Failure>> {
    let Incoming { name, bytes, .. } = incoming;
    let trace = if is_trace(bytes) {
        Trace::from_bytes(bytes)
    } else if bytes.len() <= Trace::MOST_BYTES && bytes.contains(&b'@') {
        let text = format::decode(bytes).ok()?;
        from_event_lines(&text, Arc::clone(shown?), Vec::new())?
    } else {
        return None;
    };
    Some(match trace {
        Ok(trace) => Ok(WatchedRun::new(name, trace)),
        Err(error) => Err(Failure::reading(name, &error)),
    })
}
