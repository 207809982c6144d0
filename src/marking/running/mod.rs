//! Running somebody else's program: in a scratch copy, within limits, and without our secrets.

mod cancel;
mod death;
mod environment;
mod excerpt;
mod memory;
mod process;
mod program;
mod scratch;
mod terminal;
mod written_files;

pub(crate) use {
    cancel::CancellableThread,
    death::{Death, stoppage, wants_input},
    environment::confine,
    excerpt::excerpt,
    process::{
        Limits, MEMORY_LIMIT, OUTPUT_CAP, ProcessEnding, RunOutput, contents, run as run_process,
    },
    program::{NamedFile, Program, ProgramError},
    scratch::{PlainBuild, ScratchCopy, is_tool_folder},
    terminal::in_terminal,
    written_files::WrittenFiles,
};
