//! The details in which courses differ.

use crate::maze::{MazeError, Order, grid::Grid};

/// When the stack and queue solvers mark a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// When it goes into the container.
    Push,
    /// When it comes out.
    Pop,
}

impl Mark {
    pub(crate) const ALL: [Self; 2] = [Self::Push, Self::Pop];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Push => "push",
            Self::Pop => "pop",
        }
    }
}

/// What happens to a cell that comes out already marked. It matters only with [`Mark::Pop`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Duplicates {
    /// The cell is discarded.
    #[default]
    Skip,
    /// The cell is examined and counted again. The search gives up after five million repeats.
    Keep,
}

impl Duplicates {
    pub(crate) const ALL: [Self; 2] = [Self::Skip, Self::Keep];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Skip => "skip",
            Self::Keep => "keep",
        }
    }
}

/// How a solver searches. The default is the course's convention.
///
/// ```
/// use mazescope::{Mark, Settings};
///
/// let mut settings = Settings::default();
/// settings.order = "NESW".parse()?;
/// settings.mark = Some(Mark::Pop);
/// # Ok::<(), mazescope::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The order in which neighbours are tried. Only squares have a choice.
    pub order: Order,
    /// When cells are marked. `None` is `Push` for the stack and `Pop` for the queue.
    pub mark: Option<Mark>,
    /// What happens to a cell that comes out twice.
    pub duplicates: Duplicates,
    /// Whether a square's four diagonal moves are allowed too.
    pub diagonal: bool,
}

impl Settings {
    /// The default settings, with diagonal moves or without.
    pub(crate) fn with_diagonals(diagonal: bool) -> Self {
        Self {
            diagonal,
            ..Self::default()
        }
    }

    /// The order in which a cell's neighbours are tried on this grid.
    pub(crate) fn order_in_words(self, grid: Grid) -> String {
        match grid {
            Grid::Square => self.order.in_words(),
            _ => grid.order_in_words().to_owned(),
        }
    }

    /// Refuses settings that mean nothing on this grid.
    pub(crate) fn check(self, grid: Grid) -> Result<(), MazeError> {
        if self == self.on(grid) {
            Ok(())
        } else if self.diagonal {
            Err(MazeError::SquareOnly("moving diagonally"))
        } else {
            Err(MazeError::SquareOnly("choosing the order of neighbours"))
        }
    }

    /// These settings, with those that mean nothing on this grid put back to their defaults.
    pub(crate) fn on(self, grid: Grid) -> Self {
        match grid {
            Grid::Square => self,
            _ => Self {
                order: Order::default(),
                diagonal: false,
                ..self
            },
        }
    }
}
