//! The levels: what each kind asks, how it is judged, and how a file of them is read.
//!
//! | Kind | Its rules |
//! |---|---|
//! | Escape | [`escape`] |
//! | Be the container | [`container`] |
//! | Trickster | [`trickster`] |
//! | Detective | [`detective`], with its [`suspect`]s and their [`contradiction`]s |
//!
//! A level works out its own targets when it is made, and is refused if they cannot be met.

mod award;
mod container;
mod contradiction;
mod definition;
mod detective;
mod endless;
mod escape;
mod file;
mod level_maze;
mod pack;
mod results;
mod suspect;
mod tables;
#[cfg(test)]
mod tests;
mod trickster;

#[cfg(test)]
pub(crate) use escape::explorers_walk;
pub(crate) use {
    award::{Award, Stars},
    container::{Aid, BeTheContainer, Pick},
    contradiction::Contradiction,
    definition::{Challenge, Level, LevelKind, Pack},
    detective::{Detective, DetectiveCase},
    endless::{Rank, endless_round},
    escape::Escape,
    level_maze::{LevelMaze, called},
    pack::{NumberedLevel, built_in, is_level_file, listings, numbered},
    results::{ResultEntry, Results},
    trickster::{Barrier, Trickster, TricksterAim},
};
