//! Finding a program's searches in its log, by how its variables behave.
//!
//! Each way to read some statements as pushes and others as pops is a guess. A guess is replayed
//! through a stack, a queue and a priority queue. It holds if every pop gives the cell that the
//! program got, and every push is next to the cell that the search stood on.

mod blame;
mod candidate;
mod guess;
mod guesses;
mod hints;
mod joined;
mod layout;
mod played;
mod reading;
mod replay;
mod start;
mod stream;
mod triples;
mod uses;
mod witnesses;
mod words;

pub(super) use {
    candidate::Candidate,
    guesses::{candidates, candidates_again},
    hints::MazeHints,
    layout::Moves,
    played::{Entry, FalsePop, Model, Standing, Underflow},
    triples::unpacked,
};
