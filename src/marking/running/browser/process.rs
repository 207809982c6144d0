//! Running a command in the worker, which keeps it within its limits.

use std::{collections::BTreeMap, ffi::OsStr, io, process::Command, time::Duration};

use super::host;
use crate::marking::running::run_output::{Limits, OUTPUT_CAP, ProcessEnding, RunOutput};

pub(crate) fn run(command: Command, input: &[u8], limits: Limits) -> io::Result<RunOutput> {
    let ended = host::run(&described(&command, limits), input).ok_or(io::ErrorKind::Unsupported)?;
    let mut out = ended.out();
    let mut err = ended.err();
    let ending = match ended.ending().as_str() {
        "exited" => ProcessEnding::Exited(ended.status()),
        "segfault" => ProcessEnding::Killed("a segmentation fault"),
        "arithmetic" => ProcessEnding::Killed("SIGFPE"),
        "flooded" => ProcessEnding::Flooded,
        "out-of-memory" => ProcessEnding::OutOfMemory,
        "timed-out" => {
            let printed = (out.len() + err.len()) as u64;
            ProcessEnding::out_of_time(ended.printed_by_half_time().into(), printed)
        }
        _ => ProcessEnding::Killed("SIGABRT"),
    };
    out.truncate(ending.most_kept() as usize);
    err.truncate(ending.most_kept() as usize);
    Ok(RunOutput {
        ending,
        out,
        err,
        time: Duration::try_from_secs_f64(ended.seconds()).unwrap_or(limits.time),
        has_read_input: ended.bytes_read() > 0,
        has_read_all_input: ended.bytes_read() >= input.len(),
    })
}

/// The command as the JSON of a `Command` in `web/code/worker/process.js`.
fn described(command: &Command, limits: Limits) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let variables: BTreeMap<_, _> = command
        .get_envs()
        .filter_map(|(name, value)| Some((name.to_string_lossy(), value?.to_string_lossy())))
        .collect();
    let json = serde_json::json!({
        "words": Vec::from_iter(words.map(OsStr::to_string_lossy)),
        "folder": command.get_current_dir(),
        "variables": variables,
        "seconds": limits.time.as_secs_f64(),
        "mostMemory": limits.memory,
        "mostOutput": OUTPUT_CAP,
    });
    json.to_string()
}
