//! Why the evidence shows neither a right answer nor a wrong one, and what would settle it.

use std::fmt;

use super::{Expect, LinkMoves};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Uncertainty {
    NoAnswer,
    MayNotBeAnswer,
    /// The answer that the program's other runs give is missing, and no denial takes its place.
    UnusualOutput,
    /// The maze's reading has this doubt.
    MazeInDoubt(String),
    GuessedEnds,
    EndsLeftOut,
    /// A length is always one less than the moves, as the number of cells between the ends is.
    CountsInnerCells,
    RepeatsCells,
    Diagonals,
    /// The answer is right under this rule for links, which its task may have had.
    OtherLinkMoves(LinkMoves),
    /// A list of moves goes wrong after it has come to a link, and may name that in other words.
    UnreadLink,
    /// A sound search that is neither the stack's nor the queue's.
    OtherSearch,
    /// The search may try the neighbours in another order, of which a grid has too many to compare.
    OtherOrder(crate::Grid),
    ListsBeforeTesting,
    /// The answer is not the kind that was asked for, or its label says that it is not.
    RightAs(Expect),
    /// The output says no more than that there is a path.
    OnlySaysYes,
    /// The program gives up on a maze that has no path, and does not say so in words that are known.
    NoDenial,
    /// The marks touch so often that a route cannot be told from a flood.
    Tangled,
    /// A statement, beside a list or a picture that begins on this line and was not understood.
    Unread(usize),
    /// Right cells, beside a result that begins on this line and was not understood.
    UnreadBeside(usize, Expect),
    /// This line announces a path or begins a copy of the maze, and no path is there.
    NoPathAt(usize),
    /// Another part of the same answer says otherwise.
    Contradicted,
}

impl fmt::Display for Uncertainty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoAnswer => "no answer follows this heading",
            Self::MayNotBeAnswer => {
                "these lines may not be the answer; put a label such as \"Path:\" before it"
            }
            Self::UnusualOutput => {
                "its usual answer is not there for this maze, and nor is what it says when there is \
                 no path; look at what it printed"
            }
            Self::MazeInDoubt(doubt) => return write!(f, "the maze is in doubt: {doubt}"),
            Self::GuessedEnds => {
                "the maze's ends are a guess; --start and --goal say where they are"
            }
            Self::EndsLeftOut => {
                "the path is right but for the start or the goal, which it leaves out; print both"
            }
            Self::CountsInnerCells => {
                "its length is always one less than the moves, which is right only if its task \
                 counts the cells between the ends; --expect length requires the moves or the cells"
            }
            Self::RepeatsCells => {
                "the path is right but for a cell that is listed twice in a row; print each once"
            }
            Self::Diagonals => "it is right if diagonal moves are allowed, which --diagonal says",
            Self::OtherLinkMoves(rule) => {
                let name = rule.name();
                return write!(f, "it is right if {}, which --link-moves {name} says", rule.words());
            }
            Self::UnreadLink => {
                "its moves may take a link that was not understood; list the path's cells in order"
            }
            Self::OtherOrder(grid) => {
                let ours = grid.order_in_words();
                return write!(f, "it may be right for another order of neighbours than {ours}");
            }
            Self::OtherSearch => {
                "it may be a right search of another kind, such as A* or a random order; --solver \
                 requires a convention"
            }
            Self::ListsBeforeTesting => {
                "it seems to print each cell before testing it, walls too; print only those that \
                 it visits"
            }
            Self::RightAs(kind) => {
                let name = kind.name();
                return write!(f, "it is right as {}, which --expect {name} accepts", kind.words());
            }
            Self::OnlySaysYes => {
                "it says only that there is a path, which --expect solvable accepts"
            }
            Self::NoDenial => {
                "there is no path, and it does not say so; print \"Not solvable!\" or \"No path\""
            }
            Self::Tangled => {
                "the marks may be one winding route, or every cell that was tried; list the path's \
                 cells in order"
            }
            Self::Unread(line) => {
                return write!(f, "line {line} seems to begin a list or a picture that could not be judged; --expect solvable or --expect end judges the words alone");
            }
            Self::UnreadBeside(line, kind) => {
                let name = kind.name();
                return write!(f, "it is right as {}, but line {line} seems to begin another answer, which could not be judged; --expect {name} ignores that", kind.words());
            }
            Self::NoPathAt(line) => {
                return write!(f, "a path seems to belong at line {line}, and none is shown there; --expect says which kind of answer counts");
            }
            Self::Contradicted => {
                "another part of the output disagrees; --expect says which kind counts"
            }
        })
    }
}
