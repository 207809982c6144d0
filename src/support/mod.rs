//! Plumbing that knows nothing of mazes: files, signals, memory, slow work and English.

pub(crate) mod files;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod interrupt;
pub(crate) mod memory;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod output;
pub(crate) mod sets;
pub(crate) mod sparse_array;
pub(crate) mod words;
pub(crate) mod work;
