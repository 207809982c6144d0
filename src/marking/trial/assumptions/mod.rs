//! Telling what a program takes for granted from what it gets wrong.
//!
//! A program's task may have fixed the size, placed the ends, promised a path or allowed other
//! moves. A program that is right on the mazes that keep to such a rule, and on no others, assumes
//! it. One that fails on only some of the others has a bug.

mod diagonal_moves;
mod fixed_ends;
mod forward_moves;
mod inner_ends;
mod link_moves;
mod long_path;
mod open_edges;
mod open_ground;
mod other_sizes;
mod promised_path;
mod several_goals;
mod share;
mod walled_goal;

pub(super) use {
    diagonal_moves::{blame_stray_diagonals, with_diagonal_moves},
    fixed_ends::with_fixed_ends,
    forward_moves::with_forward_moves,
    inner_ends::try_inner_ends,
    link_moves::with_its_link_moves,
    long_path::try_long_path,
    open_edges::try_open_edges,
    open_ground::try_open_ground,
    other_sizes::excuse_other_sizes,
    promised_path::{breaks_without_path, excuse_lack_of_path, may_assume_path},
    several_goals::try_several_goals,
    walled_goal::try_walled_goal,
};
