//! What the file of a generator needs.

pub(super) use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    input::Shapes,
    tools::CarvingTools,
};
pub(super) use crate::{
    algorithms::run::*,
    maze::{Arrival, Cell, CellId, Direction, Marks, Maze, Size},
};
