//! Where a maze starts and ends: as the user says, else as marked, else by rule.

use super::{Context, Fault, pair::Axes, symbols::Meaning};
use crate::maze::{Cell, CellId, Direction, Maze, Size};

/// A maze whose ends are not placed yet.
pub(super) struct Unplaced {
    pub maze: Maze,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    /// The format has said where every goal is, even if there is none.
    pub goals_are_settled: bool,
    /// For thin walls, the cells at openings in the border.
    pub gaps: Option<Vec<Cell>>,
    /// The order of the numbers in the size line.
    pub axes: Axes,
}

/// The marks met while reading a grid.
#[derive(Default)]
pub(super) struct Marked {
    start: Option<Cell>,
    player: Option<Cell>,
    players: usize,
    goals: Vec<Cell>,
}

impl Marked {
    pub fn add<'t>(
        &mut self,
        mark: Meaning,
        cell: Cell,
        context: &Context<'_>,
        source: impl FnOnce() -> &'t str,
    ) -> Result<(), Fault<'t>> {
        match (mark, self.start) {
            (Meaning::Start, Some(first)) if first != cell && context.options.start.is_none() => {
                return Err(Fault::at(
                    source(),
                    format!(
                        "expected one start, but {cell} is a second after {first}; remove one, or choose with --start"
                    ),
                ));
            }
            (Meaning::Start, _) => self.start = Some(cell),
            (Meaning::Player, _) if self.player != Some(cell) => {
                (self.player, self.players) = (Some(cell), self.players + 1)
            }
            (Meaning::Goal, _) => self.goals.push(cell),
            _ => {}
        }
        Ok(())
    }

    pub fn onto(self, unplaced: Unplaced, context: &mut Context<'_>) -> Unplaced {
        let start = self.start.or(self.player.filter(|_| self.players == 1));
        if self.player.is_some() && start != self.player {
            context.note("read each P as a visited cell");
        }
        Unplaced {
            start,
            goals: self.goals,
            ..unplaced
        }
    }
}

impl Unplaced {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            start: None,
            goals: Vec::new(),
            goals_are_settled: false,
            gaps: None,
            axes: Axes::RowFirst,
        }
    }

    /// A maze with a thin wall on each side of a cell for which `has_wall` holds.
    pub fn of_thin_walls(size: Size, has_wall: impl Fn(Cell, Direction) -> bool) -> Self {
        let mut maze = Maze::open(size);
        for id in size.ids() {
            for side in maze.sides(id).only(|side| {
                matches!(side, Direction::South | Direction::East) && has_wall(size.cell(id), side)
            }) {
                maze.set_wall(id, side, true);
            }
        }
        Self {
            gaps: Some(border_gaps(size, |cell, side| !has_wall(cell, side))),
            ..Self::new(maze)
        }
    }

    pub fn finish(mut self, context: &mut Context<'_>) -> Result<Maze, Fault<'static>> {
        let options = context.options;
        let checked = |end: &str, cell| {
            self.maze
                .open_cell(cell)
                .map_err(|error| Fault::new(format!("the {end} cannot be there: {error}")))
        };
        let start = options
            .start
            .or(self.start)
            .map(|cell| checked("start", cell))
            .transpose()?;
        let goals = if options.goals.is_empty() {
            &self.goals
        } else {
            &options.goals
        };
        let mut goals: Vec<CellId> = goals
            .iter()
            .map(|&cell| checked("goal", cell))
            .collect::<Result<_, _>>()?;

        let needs_goal = goals.is_empty() && !self.goals_are_settled;
        let start = match start {
            Some(start) if !needs_goal => start,
            None if !self.goals.is_empty()
                && !self.maze.is_solid(CellId::FIRST)
                && self.gaps.as_ref().is_none_or(Vec::is_empty)
                && !goals.contains(&CellId::FIRST) =>
            {
                CellId::FIRST
            }
            _ => {
                let known = start.or(goals.first().copied());
                let rule = by_rule(&self.maze, self.gaps.take(), known)
                    .ok_or(Fault::new("the maze has no open cell"))?;
                let found = start.unwrap_or(if !needs_goal && goals.contains(&rule.start) {
                    rule.goal
                } else {
                    rule.start
                });
                if needs_goal {
                    goals.push(if rule.goal == found {
                        rule.start
                    } else {
                        rule.goal
                    });
                }
                let (missing, flags) = match (start, needs_goal) {
                    (None, true) => ("start or goal", "--start and --goal"),
                    (None, false) => ("start", "--start"),
                    (Some(_), _) => ("goal", "--goal"),
                };
                context.note(format!(
                    "no {missing} is marked, so went by {}; {flags} can say otherwise",
                    rule.basis
                ));
                found
            }
        };
        self.maze.place_ends(start, goals);
        Ok(self.maze)
    }
}

struct Rule {
    start: CellId,
    goal: CellId,
    basis: &'static str,
}

/// The ends of a maze with no marks. `known` is the one end that is marked, if any.
fn by_rule(maze: &Maze, thin_gaps: Option<Vec<Cell>>, known: Option<CellId>) -> Option<Rule> {
    let size = maze.size();
    let is_open = |cell: &CellId| !maze.is_solid(*cell);
    let corners = [CellId::FIRST, size.last()]
        .iter()
        .all(is_open)
        .then_some(Rule {
            start: CellId::FIRST,
            goal: size.last(),
            basis: "the corners",
        });
    // Behind thin walls the corners are always open, so the gaps say more.
    if thin_gaps.is_none() && corners.is_some() {
        return corners;
    }
    let mut gaps =
        thin_gaps.unwrap_or_else(|| border_gaps(size, |cell, _| is_open(&size.id(cell))));
    gaps.retain(|&gap| is_open(&size.id(gap)));
    gaps.sort_by_key(|gap| (gap.col != 0, gap.row, gap.col));
    match *gaps.iter().map(|&gap| size.id(gap)).collect::<Vec<_>>() {
        [start, goal] => Some(Rule {
            start,
            goal,
            basis: "the two gaps in the border",
        }),
        [gap] if known.is_some_and(|known| known != gap) => Some(Rule {
            start: gap,
            goal: gap,
            basis: "the gap in the border",
        }),
        _ => corners.or(Some(Rule {
            start: size.ids().find(is_open)?,
            goal: size.ids().rfind(is_open)?,
            basis: "the first and last open cells",
        })),
    }
}

/// One cell of each unbroken opening, going round the border. `is_open` hears a cell and its outer side.
fn border_gaps(size: Size, is_open: impl Fn(Cell, Direction) -> bool) -> Vec<Cell> {
    let rows = 0..size.rows();
    let cols = 0..size.cols();
    let bottom = size.rows() - 1;
    let right = size.cols() - 1;
    let round = (cols
        .clone()
        .map(|col| (Cell::new(0, col), Direction::North)))
    .chain(
        rows.clone()
            .map(|row| (Cell::new(row, right), Direction::East)),
    )
    .chain(
        cols.rev()
            .map(|col| (Cell::new(bottom, col), Direction::South)),
    )
    .chain(rows.rev().map(|row| (Cell::new(row, 0), Direction::West)));
    let mut gaps: Vec<Cell> = Vec::new();
    let mut inside_gap = false;
    for (cell, side) in round {
        let open = is_open(cell, side);
        match gaps.last_mut() {
            Some(gap) if open && inside_gap => *gap = cell.min(*gap),
            _ if open => gaps.push(cell),
            _ => {}
        }
        inside_gap = open;
    }
    // The walk begins and ends at the top left cell, which may cut one opening in two.
    if inside_gap && gaps.len() > 1 && is_open(Cell::default(), Direction::North) {
        gaps.pop();
    }
    gaps
}

/// Whether a grid of these solid cells with no marks would be read with the same ends.
pub(crate) fn has_default_ends(maze: &Maze) -> bool {
    by_rule(maze, None, None)
        .is_some_and(|rule| maze.start_id() == rule.start && maze.goal_ids() == [rule.goal])
}
