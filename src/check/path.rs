//! Is it a walk from the start to a goal, and is it shortest?

use super::{Answer, Finding, FirstError, Mistake, Notation, Spot, Verdict};
use crate::{
    maze::{Cell, Maze},
    solve::{Settings, Solver},
    words::counted,
};

pub(super) fn shortest_path(maze: &Maze, diagonal: bool) -> Option<Vec<Cell>> {
    let solution = maze
        .search_with(
            Solver::Queue,
            Settings {
                diagonal,
                ..Settings::default()
            },
        )
        .ok()?
        .finish();
    solution.path().map(<[Cell]>::to_vec)
}

pub(super) fn judge(maze: &Maze, answer: &Answer, diagonal: bool) -> Verdict {
    let shortest = shortest_path(maze, diagonal).map(|path| path.len() - 1);
    let (spots, notations) = match answer {
        Answer::Coordinates(spots) => (spots, usize::MAX),
        Answer::Walk(spots) => (spots, 1),
        Answer::NotSolvable => {
            let exists = |moves| {
                FirstError::new(
                    0,
                    Mistake::PathExists,
                    format!(
                        "it says that there is no path, but there is one of {}",
                        counted(moves, "move")
                    ),
                )
            };
            return Verdict {
                finding: Finding::Path {
                    moves: None,
                    shortest,
                },
                first_error: shortest.map(exists),
                notes: Vec::new(),
                cells: Vec::new(),
                agreed: 0,
            };
        }
    };
    let attempt = |notation: Notation| {
        let cells = notation.translate(spots);
        let mut first_error = first_bad_move(maze, &cells, diagonal);
        let agreed = first_error
            .as_ref()
            .map_or(cells.len(), |error| error.index);
        if let Some(error) = first_error.as_mut().filter(|_| notation.backwards) {
            error.index = cells.len() - 1 - error.index;
        }
        Verdict {
            finding: Finding::Path {
                moves: Some(cells.len() - 1),
                shortest,
            },
            first_error,
            notes: notation.notes().collect(),
            cells,
            agreed,
        }
    };
    // Another notation must do clearly better than the plain one, or it only hides the mistake.
    let merit = |verdict: &Verdict| {
        (
            verdict.is_valid(),
            verdict.agreed.saturating_sub(2 * verdict.notes.len()),
        )
    };
    let plain = attempt(Notation::default());
    Notation::all()
        .take(notations)
        .skip(1)
        .fold(plain, |best, notation| {
            if best.is_valid() {
                best
            } else {
                std::cmp::max_by_key(attempt(notation), best, merit)
            }
        })
}

fn first_bad_move(maze: &Maze, spots: &[Spot], diagonal: bool) -> Option<FirstError> {
    let size = maze.size();
    let mut before: Option<Cell> = None;
    for (index, spot) in spots.iter().enumerate() {
        let fail = |mistake, reason| Some(FirstError::new(index, mistake, reason));
        let Some(cell) = spot.on(maze) else {
            return fail(
                Mistake::OffGrid,
                format!("{spot} is off the grid, which is {size}"),
            );
        };
        let Some(from) = before.replace(cell) else {
            if cell != maze.start() {
                return fail(
                    Mistake::WrongStart,
                    format!("it begins at {cell}, but the start is {}", maze.start()),
                );
            }
            continue;
        };
        match from
            .direction_to(cell)
            .filter(|direction| diagonal || !direction.is_diagonal())
        {
            None if from == cell => {
                return fail(
                    Mistake::Jump,
                    format!("{cell} is listed twice in a row, which is no move"),
                );
            }
            None => {
                return fail(
                    Mistake::Jump,
                    format!("the move from {from} to {cell} is a jump"),
                );
            }
            Some(direction) if !maze.moves(size.id(from), diagonal).has(direction) => {
                return fail(
                    Mistake::ThroughWall,
                    format!("the move from {from} to {cell} goes through a wall"),
                );
            }
            Some(_) => {}
        }
    }
    let last = before.filter(|&last| !maze.is_goal(size.id(last)))?;
    Some(FirstError::new(
        spots.len() - 1,
        Mistake::StopsEarly,
        format!("it stops early at {last}, which is not a goal"),
    ))
}
