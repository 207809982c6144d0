//! Telling what a program takes for granted from what it gets wrong.
//!
//! A program's task may have fixed the size, placed the ends, promised a path or allowed diagonal
//! moves. A program that is right on the mazes that keep to such a rule, and on no others, assumes
//! it. One that fails on only some of the others has a bug.

mod diagonal_moves;
mod fixed_ends;
mod inner_ends;
mod link_moves;
mod open_edges;
mod other_sizes;
mod promised_path;
mod share;
mod walled_goal;

pub(super) use {
    diagonal_moves::{blame_stray_diagonals, with_diagonal_moves},
    fixed_ends::with_fixed_ends,
    inner_ends::try_inner_ends,
    link_moves::with_its_link_moves,
    open_edges::try_open_edges,
    other_sizes::excuse_other_sizes,
    promised_path::{excuse_lack_of_path, hangs_or_segfaults, may_assume_path},
    walled_goal::try_walled_goal,
};
