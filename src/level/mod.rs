//! The levels: what each kind asks, how it is judged, and how a file of them is read.
//!
//! | Kind | Its rules |
//! |---|---|
//! | Escape | [`escape`] |
//! | Be the container | [`container`] |
//! | Trickster | [`trickster`] |
//! | Detective | [`detective`], with its [`suspect`]s and their [`alibi`]s |
//!
//! A level works out its own targets when it is made, and is refused if they cannot be met.

mod alibi;
mod award;
mod container;
mod definition;
mod detective;
mod endless;
mod escape;
mod file;
mod pack;
mod results;
mod stage;
mod suspect;
mod tables;
#[cfg(test)]
mod tests;
mod trickster;

#[cfg(test)]
pub(crate) use escape::explorers_walk;
pub(crate) use {
    alibi::Alibi,
    award::{Award, Stars},
    container::{Aid, BeTheContainer, Pick},
    definition::{Challenge, Level, LevelKind, Pack},
    detective::{Case, Detective},
    endless::{Rank, endless_round},
    escape::Escape,
    pack::{Listing, built_in, is_level_file, listings, numbered},
    results::{Entry, Results},
    stage::{Stage, called},
    trickster::{Aim, Barrier, Trickster},
};
