//! Why an answer went wrong, in a beginner's words.

use std::fmt;

use super::model::{Convention, Flaw, SkippedLinks, Wrap};
use crate::{
    algorithms::solve::Solver,
    maze::{Direction, Directions},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    WrongEnd {
        required: Solver,
    },
    OtherConvention(Convention),
    BoundOffByOne(Directions),
    /// At this edge, if that is known.
    NoBoundsTest(Option<Direction>),
    /// In this way, if that is known.
    Wraps(Option<Wrap>),
    NeverTries(Direction),
    SkipsLinks(SkippedLinks),
    ElseIf,
    NeverEntersGoal,
    PassesGoal,
    /// One of the two above, which a bare "no" cannot tell apart.
    BlindToGoal,
    StartUnmarked,
    NeverMarks,
    ThroughWall,
    KeepsDeadEnds,
    NotReversed,
    Swapped(Direction, Direction),
    MovesDiagonally,
}

impl Cause {
    /// The cause that all the suspects come down to, if there is one.
    pub(super) fn common_to(suspects: impl IntoIterator<Item = Flaw>) -> Option<Self> {
        let mut causes = suspects.into_iter().map(Self::from);
        let first = causes.next()?;
        causes.try_fold(first, Self::shared_with)
    }

    fn shared_with(self, other: Self) -> Option<Self> {
        let is_about_goal = |cause| {
            matches!(
                cause,
                Self::NeverEntersGoal | Self::PassesGoal | Self::BlindToGoal
            )
        };
        match (self, other) {
            _ if self == other => Some(self),
            (Self::BoundOffByOne(one), Self::BoundOffByOne(other)) => {
                let both = one.only(|edge| other.has(edge));
                (!both.is_empty()).then_some(Self::BoundOffByOne(both))
            }
            (Self::Wraps(_), Self::Wraps(_)) => Some(Self::Wraps(None)),
            // A search that takes no link at all takes none in one direction either.
            (all @ Self::SkipsLinks(SkippedLinks::All), Self::SkipsLinks(_)) => Some(all),
            _ if is_about_goal(self) && is_about_goal(other) => Some(Self::BlindToGoal),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::WrongEnd { .. } => "wrong-end",
            Self::OtherConvention(_) => "other-convention",
            Self::BoundOffByOne(_) => "bound-off-by-one",
            Self::NoBoundsTest(_) => "no-bounds-test",
            Self::Wraps(_) => "wraps-round",
            Self::NeverTries(_) => "direction-never-tried",
            Self::SkipsLinks(SkippedLinks::All) => "never-takes-link",
            Self::SkipsLinks(_) => "links-one-way",
            Self::ElseIf => "else-if",
            Self::NeverEntersGoal => "never-enters-goal",
            Self::PassesGoal => "passes-goal",
            Self::BlindToGoal => "goal-never-found",
            Self::StartUnmarked => "start-never-marked",
            Self::NeverMarks => "never-marks",
            Self::ThroughWall => "through-wall",
            Self::KeepsDeadEnds => "never-backs-out",
            Self::NotReversed => "path-not-reversed",
            Self::Swapped(..) => "directions-swapped",
            Self::MovesDiagonally => "moves-diagonally",
        }
    }
}

impl From<Flaw> for Cause {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::StopsShortOf(edges) | Flaw::LeavesOut(edges) => Self::BoundOffByOne(edges),
            Flaw::NeverTries(direction) => Self::NeverTries(direction),
            Flaw::SkipsLinks(which) => Self::SkipsLinks(which),
            Flaw::FirstUnmarkedOnly | Flaw::FirstOpenOnly => Self::ElseIf,
            Flaw::NeverEntersGoal => Self::NeverEntersGoal,
            Flaw::PassesGoal => Self::PassesGoal,
            Flaw::StartUnmarked => Self::StartUnmarked,
            Flaw::NeverMarks => Self::NeverMarks,
            Flaw::IgnoresWalls => Self::ThroughWall,
            Flaw::Wraps(wrap) => Self::Wraps(Some(wrap)),
            Flaw::MovesDiagonally => Self::MovesDiagonally,
        }
    }
}

/// The cells along an edge, and the test that lets a search onto them and no further.
fn edge_words(edge: Direction) -> (&'static str, &'static str) {
    match edge {
        Direction::North => ("the top row", "row >= 0"),
        Direction::South => ("the bottom row", "row < rows"),
        Direction::East => ("the right column", "col < cols"),
        _ => ("the left column", "col >= 0"),
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongEnd {
                required: Solver::Queue,
            } => write!(f, "taking from the wrong end, so the queue acts as a stack"),
            Self::WrongEnd { .. } => {
                write!(f, "taking from the wrong end, so the stack acts as a queue")
            }
            Self::OtherConvention(convention) => {
                write!(f, "it follows another convention: {convention}")
            }
            Self::BoundOffByOne(edges) => {
                let (lines, tests): (Vec<&str>, Vec<&str>) = edges.map(edge_words).unzip();
                let lines = lines.join(" and ");
                let tests = tests.join(" and ");
                write!(
                    f,
                    "a bound off by one, which leaves out {lines}; a neighbour is inside if {tests}"
                )
            }
            Self::NoBoundsTest(Some(edge)) => {
                let (line, test) = edge_words(edge);
                write!(
                    f,
                    "no bounds test past {line}, or one that is too loose; a neighbour is inside \
                     if {test}"
                )
            }
            Self::NoBoundsTest(None) => write!(
                f,
                "no bounds test, or one that is too loose, so a cell outside the maze is read"
            ),
            Self::Wraps(wrap) => {
                let how = match wrap {
                    Some(Wrap::Modulo) => ", as % makes an index do",
                    Some(Wrap::NegativeIndex) => ", as the index -1 does in Python",
                    Some(Wrap::NextRow) => ", from the end of one row into the next",
                    None => "",
                };
                write!(
                    f,
                    "wrapping round an edge{how}; test the row and the column against both bounds"
                )
            }
            Self::NeverTries(direction) => write!(f, "a direction never tried: {direction}"),
            Self::SkipsLinks(which) => f.write_str(match which {
                SkippedLinks::All => "never taking a link, such as stairs or a portal",
                SkippedLinks::Forwards => "never taking a link to a later floor or cell",
                SkippedLinks::Backwards => "never taking a link back to an earlier floor or cell",
            }),
            Self::ElseIf => write!(
                f,
                "following one neighbour of each cell and forgetting the rest: `else if` between \
                 the directions, or never backing out of a dead end"
            ),
            Self::NeverEntersGoal => write!(
                f,
                "entering only plain open cells, such as 0, so the goal, such as 9, never goes in"
            ),
            Self::PassesGoal => write!(
                f,
                "passing over the goal, as when marking a cell overwrites the goal's own mark"
            ),
            Self::BlindToGoal => write!(
                f,
                "no goal is ever found: entering only plain open cells, such as 0, so the goal, \
                 such as 9, never goes in; overwriting the goal's mark before testing for it; or \
                 a bounds test that shuts the start in"
            ),
            Self::StartUnmarked => {
                write!(
                    f,
                    "the start is never marked, so a neighbour puts it back in"
                )
            }
            Self::NeverMarks => write!(f, "never marking, so visited cells go back in"),
            Self::ThroughWall => write!(f, "stepping through a wall"),
            Self::KeepsDeadEnds => write!(
                f,
                "never backing out of a dead end, so every cell that was tried stays in the path"
            ),
            Self::NotReversed => write!(
                f,
                "the path is not reversed after it is traced back from the goal"
            ),
            Self::Swapped(one, other) => {
                write!(f, "two directions are swapped: {one} and {other}")
            }
            Self::MovesDiagonally => write!(f, "moving diagonally"),
        }
    }
}
