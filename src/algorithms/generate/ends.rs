//! Where a generated maze starts and ends.

use crate::maze::{Maze, by_name, farthest_apart};

/// Where a generated maze has its start and its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// The top left and the bottom right. A circle starts in its middle and ends on its rim.
    #[default]
    Corners,
    /// The two cells that are the most moves apart.
    Farthest,
}

impl Ends {
    pub(crate) const ALL: [Self; 2] = [Self::Corners, Self::Farthest];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Corners => "corners",
            Self::Farthest => "farthest",
        }
    }

    /// Moves the ends of a maze that has just been carved, which has them in the corners.
    pub(super) fn place(self, carved: &mut Maze) {
        if self == Self::Farthest {
            let [start, goal] = farthest_apart(carved);
            carved.place_ends(start, vec![goal]);
        }
    }
}

by_name!(Ends, "corners or farthest");
