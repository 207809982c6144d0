//! The site's stand-in for a machine: files in memory, and tools that are WebAssembly.

pub(crate) mod disk;
mod host;
mod process;
mod scratch;
mod written_files;

pub(crate) use {process::run as run_process, scratch::ScratchCopy, written_files::WrittenFiles};
