//! What the file of a solver needs.

pub(super) use super::{
    abilities::{Abilities, Promise},
    problem::Problem,
};
pub(super) use crate::{
    algorithms::run::*,
    maze::{Arrival, CellId, Direction, Marks, Maze, NeighbourOrder, Size, Topology},
};
