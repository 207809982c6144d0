//! Where a generated maze starts and ends.

use std::{fmt, str::FromStr};

use crate::maze::{Maze, MazeError, farthest_apart};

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

    /// A maze is carved with its ends in the corners.
    pub(super) fn place(self, carved: &mut Maze) {
        if self == Self::Farthest {
            let [start, goal] = farthest_apart(carved);
            carved.place_ends(start, vec![goal]);
        }
    }
}

impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Ends {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let mut all = Self::ALL.into_iter();
        all.find(|ends| ends.name().eq_ignore_ascii_case(text))
            .ok_or(MazeError::Syntax {
                expected: "corners or farthest",
            })
    }
}
