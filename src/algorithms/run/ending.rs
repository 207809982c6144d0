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
    GaveUp(GiveUpReason),
    Carved,
    /// A replayed answer ran out of cells.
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
pub(crate) enum GiveUpReason {
    TooManyDuplicates,
    WentInCircle,
    NotSquares,
    UnevenCosts,
    JumpsPastLinks,
    NoWallInLinks,
    OneWayLinks,
}

impl GiveUpReason {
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
            Self::NotSquares => {
                "it scans along rows and columns, so it needs square cells. A* works on any grid"
            }
            Self::UnevenCosts => {
                "it jumps over cells without weighing them, so it needs a maze without mud. A* \
                 weighs every cell"
            }
            Self::JumpsPastLinks => {
                "it jumps along rows and columns, so it would miss stairs, tunnels and portals. A* \
                 follows them"
            }
            Self::NoWallInLinks => {
                "it keeps a hand on one wall, and no wall leads through stairs, tunnels or portals. \
                 Trémaux follows them"
            }
            Self::OneWayLinks => {
                "it needs to go both ways along every passage, and a pipe leads one way only. A \
                 stack or a queue follows pipes"
            }
        }
    }
}
