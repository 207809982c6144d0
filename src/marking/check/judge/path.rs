//! Is it a walk from the start to a goal, and a shortest one where it must be?

use super::links;
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        AnswerForm, Cause, Expect, Finding, Lines, Mistake, Part, Uncertainty, WrittenCell,
        case::Case,
        model::{Convention, Flaw, Simulation, Wrap, loose_moves},
        read::Label,
        written_cell::Notation,
    },
    maze::{CellId, Direction, Maze},
    support::words::counted,
};

/// Where a path comes from.
#[derive(Clone, Copy)]
pub(in crate::marking::check) struct Source {
    pub medium: AnswerForm,
    pub lines: Lines,
    pub label: Label,
}

/// Judges cells as they were printed, in the notation that suits them.
pub(in crate::marking::check) fn judge_written(
    case: &Case<'_>,
    coordinates: &[WrittenCell],
    source: Source,
) -> Part {
    // Another notation must do clearly better than the plain one, or it only hides the mistake.
    let merit = |part: &Part| {
        let is_walk = matches!(part.mistake(), None | Some(Mistake::NotShortest));
        let lead = part.agreed.saturating_sub(2 * part.notes.len());
        (is_walk, part.unsure.is_some(), lead)
    };
    let mut best = judge(case, coordinates, Notation::default(), source);
    for notation in Notation::all().skip(1) {
        if merit(&best).0 {
            break;
        }
        let other = judge(case, coordinates, notation, source);
        if merit(&other) > merit(&best) {
            best = other;
        }
    }
    best
}

pub(in crate::marking::check) fn judge(
    case: &Case<'_>,
    coordinates: &[WrittenCell],
    notation: Notation,
    source: Source,
) -> Part {
    let maze = case.maze;
    let mut cells = notation.translate(coordinates);
    if case.rules.link_rule().is_free() {
        cells = links::with_skipped_ends(maze, &cells);
    }
    let finding = Finding::Path {
        moves: links::counted_moves(case, &cells),
    };
    let mut part = Part::new(Expect::Path, source.medium, source.lines, finding);
    part.notes.extend(notation.notes());
    let fault = first_fault(maze, &cells, case.rules.diagonal).or_else(|| {
        let index = links::past_forced_link(case, &cells, source.medium)?;
        let mistake = Mistake::PassesLink;
        Some(Fault { index, mistake })
    });
    let Some(fault) = fault else {
        part.agreed = cells.len();
        part.cells = cells;
        return require_shortest(case, part, source.label);
    };
    part.agreed = fault.index;
    part = part.failing(fault.mistake, fault.words(case, &cells, notation));
    part = part.blaming(fault.cause(maze, &cells));
    if fault.mistake != Mistake::PassesLink {
        part.unsure = excuse(case, &cells, source.medium);
    }
    if let Some(error) = &mut part.first_error
        && notation.backwards
    {
        error.index = cells.len() - 1 - error.index;
    }
    part.cells = cells;
    part
}

/// The first cell that is wrong.
#[derive(Clone, Copy)]
struct Fault {
    index: usize,
    mistake: Mistake,
}

fn first_fault(maze: &Maze, cells: &[WrittenCell], diagonal: bool) -> Option<Fault> {
    let mistake_at = |index: usize| {
        let coordinate = cells[index];
        if coordinate.on(maze).is_none() {
            return Some(Mistake::OffGrid);
        }
        let Some(from) = index.checked_sub(1).map(|before| cells[before]) else {
            return (coordinate != maze.start().into()).then_some(Mistake::WrongStart);
        };
        if from.link_to(coordinate, maze).is_some() {
            let is_wall = maze.is_solid(coordinate.id(maze)?);
            return is_wall.then_some(Mistake::ThroughWall);
        }
        let is_diagonal = from.is_diagonal_to(coordinate, maze);
        let direction = match from.side_to(coordinate, maze) {
            Some(direction) if diagonal || !is_diagonal => direction,
            _ => return Some(Mistake::Jump),
        };
        let from = from.id(maze)?;
        if maze.is_pipe_entrance(from) {
            return Some(Mistake::PassesLink);
        }
        let is_open = maze.exits(from).has(direction)
            || is_diagonal && loose_moves(maze, from).has(direction);
        (!is_open).then_some(Mistake::ThroughWall)
    };
    let bad_move = (0..cells.len()).find_map(|index| {
        let mistake = mistake_at(index)?;
        Some(Fault { index, mistake })
    });
    bad_move.or_else(|| {
        let arrives = cells.last().is_some_and(|last| last.is_goal(maze));
        (!arrives).then_some(Fault {
            index: cells.len().saturating_sub(1),
            mistake: Mistake::StopsEarly,
        })
    })
}

/// Whether the cells lead from the start to a goal, under any rule for links.
pub(in crate::marking::check) fn is_walk(
    maze: &Maze,
    cells: &[WrittenCell],
    diagonal: bool,
) -> bool {
    let is_right = |cells: &[WrittenCell]| first_fault(maze, cells, diagonal).is_none();
    is_right(cells) || maze.has_links() && is_right(&links::with_skipped_ends(maze, cells))
}

pub(super) fn is_path(case: &Case<'_>, cells: &[WrittenCell]) -> bool {
    first_fault(case.maze, cells, case.rules.diagonal).is_none()
}

impl Fault {
    fn words(self, case: &Case<'_>, cells: &[WrittenCell], notation: Notation) -> String {
        let maze = case.maze;
        let name = |cell: WrittenCell| case.name_of(notation.quote(cell));
        let step = [cells[self.index.saturating_sub(1)], cells[self.index]];
        let [from, to] = step.map(name);
        let (begins, stops) = if notation.backwards {
            ("ends", "begins")
        } else {
            ("begins", "stops early")
        };
        match self.mistake {
            Mistake::OffGrid if !maze.is_rectangle() => format!("the maze has no cell at {to}"),
            Mistake::OffGrid => format!("{to} is off the grid, which is {}", maze.size()),
            Mistake::WrongStart => {
                let start = name(maze.start().into());
                format!("it {begins} at {to}, but the start is {start}")
            }
            Mistake::Jump if from == to => {
                format!("{to} is listed twice in a row, which is no move")
            }
            Mistake::Jump => match links::why_not_linked(step, maze, name) {
                Some(why) => format!("the move from {from} to {to} is a jump: {why}"),
                None => format!("the move from {from} to {to} is a jump"),
            },
            Mistake::PassesLink => {
                let link = links::link_from(step[0], maze).map(|(kind, _)| kind.to_string());
                let link = link.unwrap_or_default();
                format!("it walks on from {from} to {to}, where it must take {link}")
            }
            Mistake::ThroughWall => format!("the move from {from} to {to} goes through a wall"),
            _ => format!("it {stops} at {to}, which is not a goal"),
        }
    }

    /// What the bad move shows by itself.
    fn cause(self, maze: &Maze, cells: &[WrittenCell]) -> Option<Cause> {
        let from = cells[self.index.checked_sub(1)?];
        let to = cells[self.index];
        match self.mistake {
            _ if !Flaw::Wraps(Wrap::Modulo).can_happen_in(maze) => None,
            Mistake::OffGrid if from.is_beside(to, maze) => {
                Some(Cause::NoBoundsTest(to.beyond(maze)))
            }
            // A jump back to a junction can span the maze too, so the rest must be a walk.
            Mistake::Jump if cells.last()?.is_goal(maze) => {
                let is_move = |two: &[WrittenCell]| {
                    two[0].is_beside(two[1], maze) || wraps(maze, two[0], two[1])
                };
                let is_new = !cells[..self.index]
                    .iter()
                    .any(|old| old.is_beside(to, maze));
                (is_new && cells.windows(2).all(is_move)).then_some(Cause::Wraps(None))
            }
            _ => None,
        }
    }
}

fn wraps(maze: &Maze, from: WrittenCell, to: WrittenCell) -> bool {
    let Some((from, to)) = from.id(maze).zip(to.id(maze)) else {
        return false;
    };
    Direction::STRAIGHT
        .into_iter()
        .filter(|&side| !maze.sides(from).has(side))
        .flat_map(|side| [Wrap::Modulo, Wrap::NextRow].map(|wrap| wrap.lands(maze, from, side)))
        .any(|landing| landing == Some(to))
}

/// A habit of printing, or a rule of another course, under which the path would be right.
fn excuse(case: &Case<'_>, cells: &[WrittenCell], medium: AnswerForm) -> Option<Uncertainty> {
    let maze = case.maze;
    let is_diagonal = |two: &&[WrittenCell]| two[0].is_diagonal_to(two[1], maze);
    // One alone is likelier a cell that was left out.
    if cells.windows(2).filter(is_diagonal).count() >= 2 && first_fault(maze, cells, true).is_none()
    {
        return Some(Uncertainty::Diagonals);
    }
    if medium != AnswerForm::Cells {
        return None;
    }
    let mut mended = cells.to_vec();
    mended.dedup();
    if is_path(case, &mended) {
        return Some(Uncertainty::RepeatsCells);
    }
    if mended.first() != Some(&maze.start().into()) {
        mended.insert(0, maze.start().into());
    }
    let last = mended.last()?.id(maze)?;
    if !maze.is_goal(last) {
        let mut next = maze.open_neighbours(last);
        mended.push(WrittenCell::of(
            next.find(|&next| maze.is_goal(next))?,
            maze,
        ));
    }
    is_path(case, &mended).then_some(Uncertainty::EndsLeftOut)
}

fn require_shortest(case: &Case<'_>, mut part: Part, label: Label) -> Part {
    let maze = case.maze;
    let cuts_corner = |two: &[WrittenCell]| {
        let ids = two[0].id(maze).zip(two[1].id(maze));
        ids.is_some_and(|(from, to)| !maze.can_move(from, to, true))
    };
    if case.rules.diagonal && part.cells.windows(2).any(cuts_corner) {
        part.notes.push("a diagonal move cuts a corner".to_owned());
    }
    let is_queue = case.required() == Some(Solver::Queue);
    // With mud or diagonals, "shortest" may mean cheapest.
    let is_claimed = label == Label::ShortestPath && !maze.has_costs() && !case.rules.diagonal;
    let last = part.cells.len() - 1;
    let moves = links::counted_moves(case, &part.cells);
    if !is_queue && !is_claimed {
        return part;
    }
    let goal = part.cells[last].on(maze);
    let fewest = goal.and_then(|goal| case.shortest_to(goal));
    let Some(fewest) = fewest.filter(|&fewest| moves > fewest) else {
        return part;
    };
    let demand = if is_queue {
        "a queue finds a shortest one"
    } else {
        "it is called a shortest one"
    };
    let reason = format!(
        "the path has {}, but {demand}, which has {fewest}{}",
        counted(moves, "move"),
        case.by_link()
    );
    let cause = (is_queue && is_a_stacks_path(case, &part.cells)).then_some(Cause::WrongEnd {
        required: Solver::Queue,
    });
    part.agreed = last;
    part.failing(Mistake::NotShortest, reason).blaming(cause)
}

fn is_a_stacks_path(case: &Case<'_>, cells: &[WrittenCell]) -> bool {
    let maze = case.maze;
    let path: Vec<CellId> = cells
        .iter()
        .filter_map(|coordinate| coordinate.id(maze))
        .collect();
    let follows_it = |convention: &Convention| {
        let mut links = path.windows(2).peekable();
        for visit in Simulation::new(maze, *convention, None) {
            links.next_if(|link| link[1] == visit.cell && Some(link[0]) == visit.from);
        }
        links.peek().is_none()
    };
    case.free_conventions()
        .iter()
        .filter(|each| each.solver == Solver::Stack && !each.only_repeats())
        .any(follows_it)
}
