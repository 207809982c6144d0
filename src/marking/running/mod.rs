//! Running somebody else's program: in a scratch copy, within limits, and without our secrets.
//!
//! Watching and testing reach the machine only through `disk`, `run_process`, `ScratchCopy` and
//! `WrittenFiles`. On the site, `browser` stands in for these four.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cancel;
mod death;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod disk;
mod environment;
mod excerpt;
#[cfg(not(target_family = "wasm"))]
mod family;
mod plain_build;
#[cfg(not(target_family = "wasm"))]
mod process;
mod program;
mod run_output;
#[cfg(not(target_family = "wasm"))]
mod scratch;
mod terminal;
#[cfg(not(target_family = "wasm"))]
mod written_files;

#[cfg(target_family = "wasm")]
pub(crate) use browser::{ScratchCopy, WrittenFiles, disk, run_process};
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    cancel::CancellableThread,
    process::run as run_process,
    scratch::{ScratchCopy, is_tool_folder},
    written_files::WrittenFiles,
};
pub(crate) use {
    death::{Death, stoppage, wants_input},
    environment::confine,
    excerpt::excerpt,
    plain_build::PlainBuild,
    program::{NamedFile, Program, ProgramError, cores},
    run_output::{ENDING_BYTES, Limits, MEMORY_LIMIT, OUTPUT_CAP, ProcessEnding, RunOutput},
    terminal::in_terminal,
};
