//! How a run ends.

use crate::maze::CellId;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The path leads from the start to `last`, then from `bridge` on to a goal.
    Solved {
        last: CellId,
        bridge: Option<CellId>,
    },
    NoPath,
    GaveUp(Impasse),
    Carved,
    /// A list of cells ran out.
    Stopped,
}

impl Ending {
    pub fn at(goal: CellId) -> Self {
        Self::Solved {
            last: goal,
            bridge: None,
        }
    }
}

/// Why a solver stopped although a path may exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impasse {
    TooManyDuplicates,
    WentInCircle,
}

impl Impasse {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::TooManyDuplicates => {
                "it examined 5,000,000 duplicates, the cap. Each kept duplicate adds its \
                 neighbours again, so their number explodes in open rooms. Skip duplicates, or \
                 mark cells as they go in"
            }
            Self::WentInCircle => {
                "it came back to where it began, so the wall that it holds does not lead to a goal"
            }
        }
    }
}
