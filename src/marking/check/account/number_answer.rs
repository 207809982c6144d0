//! An answer that is one number, and judging an output by it.

use super::example::count_routes;
use crate::{
    marking::check::{
        AnswerForm, Expect, Finding, Lines, Mistake, Part, Uncertainty,
        case::{Case, fewest_moves_cutting_corners},
        read::{Figure, Section, figures_in},
    },
    support::words::counted,
};

/// How a length follows from the number of moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Scale {
    factor: i64,
    extra: i64,
}

impl Scale {
    pub const MOVES: Self = Self::new(1, 0);
    pub const CELLS: Self = Self::new(1, 1);
    pub const CELLS_BETWEEN_ENDS: Self = Self::new(1, -1);
    /// The two usual ways to count.
    pub const PLAIN: [Self; 2] = [Self::MOVES, Self::CELLS];

    const fn new(factor: i64, extra: i64) -> Self {
        Self { factor, extra }
    }

    /// A file of thin walls has two characters to a move, and A* often counts ten.
    pub fn unusual(has_thin_walls: bool) -> Vec<Self> {
        let mut scales = vec![Self::new(10, 0)];
        if has_thin_walls {
            scales.extend((-1..=3).map(|extra| Self::new(2, extra)));
        }
        scales
    }

    /// A length that is one too many, or one too few, looks just the same.
    fn note(self) -> Option<&'static str> {
        match self {
            Self::CELLS => Some("its length counts the cells, and so is one more than the moves"),
            Self::CELLS_BETWEEN_ENDS => Some(
                "its length counts the cells between the ends, and so is one less than the moves",
            ),
            _ => None,
        }
    }

    pub fn of(self, moves: usize) -> i64 {
        self.factor * moves as i64 + self.extra
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quantity {
    Shortest(Scale),
    /// The length of the path beside it, or else of any path.
    AnyPath(Scale),
    Routes,
}

pub(super) struct NumberAnswer {
    pub name: (String, usize),
    pub quantity: Quantity,
    /// The number that comes with every unsolvable maze.
    pub means_no: Option<i64>,
    pub doubt: Option<Uncertainty>,
}

/// Whether a value is the length of a shortest path. A diagonal move may cut a corner, or not.
pub(super) fn is_fewest(value: i64, scale: Scale, case: &Case<'_>) -> bool {
    let fits = |moves: Option<usize>| moves.is_some_and(|moves| scale.of(moves) == value);
    fits(case.shortest) || case.rules.diagonal && fits(fewest_moves_cutting_corners(case.maze))
}

impl NumberAnswer {
    pub fn kind(&self) -> Expect {
        match self.quantity {
            Quantity::Routes => Expect::Solvable,
            _ => Expect::Length,
        }
    }

    /// `paths` are the moves of the right paths beside it.
    pub fn judge(&self, case: &Case<'_>, section: &Section, paths: &[usize]) -> Option<Part> {
        let mut figures = figures_in(&section.text).into_iter();
        let Figure { value, line, .. } = figures.find(|it| it.name == self.name)?;
        let lines = Lines::one(section.text[line].number);
        let part = |finding| Part::new(self.kind(), AnswerForm::Words, lines, finding);
        let is_huge =
            value > 10 * case.maze.size().area() as i64 && self.quantity != Quantity::Routes;
        let says_no = value <= 0 || is_huge || Some(value) == self.means_no;
        let mut part = match case.shortest {
            None if says_no => part(Finding::NotSolvable),
            None => {
                let reason = format!("it answers {value}, but there is no path");
                part(Finding::Solvable).failing(Mistake::NoPathExists, reason)
            }
            Some(fewest) => match self.fault_in(value, case, fewest, paths) {
                Ok(finding) => part(finding),
                Err(_) if says_no => {
                    let moves = counted(fewest, "move");
                    let reason = format!(
                        "it answers {value}, as it does when there is no path, but there is one of {moves}"
                    );
                    part(Finding::NotSolvable).failing(Mistake::PathExists, reason)
                }
                Err(reason) => part(Finding::Length(value.unsigned_abs()))
                    .failing(Mistake::WrongLength, reason),
            },
        };
        if let Quantity::Shortest(scale) | Quantity::AnyPath(scale) = self.quantity {
            part.notes.extend(scale.note().map(str::to_owned));
        }
        Some(match self.doubt {
            // This doubt is about the task, so it excuses no wrong number.
            Some(Uncertainty::CountsInnerCells) if part.passes() && case.shortest.is_some() => {
                part.doubted(Uncertainty::CountsInnerCells)
            }
            Some(Uncertainty::CountsInnerCells) => part,
            _ => part.excused_by(self.doubt.as_ref()),
        })
    }

    fn fault_in(
        &self,
        value: i64,
        case: &Case<'_>,
        fewest: usize,
        paths: &[usize],
    ) -> Result<Finding, String> {
        let (scale, may_be_longer) = match self.quantity {
            Quantity::Shortest(scale) => (scale, false),
            Quantity::AnyPath(scale) => (scale, true),
            Quantity::Routes => {
                return match count_routes(case.maze) {
                    Some(routes) if routes != value => Err(format!(
                        "it counts {value} as the number of routes, which is {routes}"
                    )),
                    _ => Ok(Finding::Solvable),
                };
            }
        };
        let extra = value - scale.of(fewest);
        let is_detour = extra > 0 && (extra % 2 == 0 || case.has_odd_detours());
        let fits_path = paths.iter().any(|&moves| scale.of(moves) == value);
        if is_fewest(value, scale, case) {
            Ok(Finding::Length(value.unsigned_abs()))
        } else if may_be_longer && (fits_path || paths.is_empty() && is_detour) {
            let moves = (value - scale.extra) / scale.factor;
            Ok(Finding::Path {
                moves: moves.unsigned_abs() as usize,
            })
        } else {
            let (whose, moves) = match paths.first() {
                Some(&moves) if may_be_longer => ("its path", moves),
                _ => ("a shortest path", fewest),
            };
            let counting = match scale {
                Scale::MOVES => String::new(),
                _ => format!(", which it would count as {}", scale.of(moves)),
            };
            let moves = counted(moves, "move");
            Err(format!(
                "it gives a length of {value}, but {whose} has {moves}{counting}"
            ))
        }
    }
}
