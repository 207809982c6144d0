//! Running and judging a student's program.
//!
//! `check` judges one output, and `trial` runs a program on many mazes. `watch` sees a program's
//! own container, and makes a `trace` of it. Both of them use `running`. The rest finds
//! the programs in a class's folder.

pub(crate) mod check;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod class;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod language;
mod marked_links;
#[cfg(any(not(target_family = "wasm"), feature = "checker"))]
pub(crate) mod running;
#[cfg(any(not(target_family = "wasm"), feature = "checker"))]
pub(crate) mod sources;
pub(crate) mod trace;
#[cfg(any(not(target_family = "wasm"), feature = "checker"))]
pub(crate) mod trial;
#[cfg(any(not(target_family = "wasm"), feature = "checker"))]
pub(crate) mod watch;
