//! Where a maze starts and ends: as the user says, else as the file says, else by rule.

use super::{DoubtTopic, Fault, ReadContext, symbols::Role};
use crate::maze::{Cell, CellId, Direction, Maze, Size};

/// What placed an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndSource {
    /// The user, a mark, or numbers in the file.
    Told,
    /// The format itself, as a wall list is entered on the left.
    Custom,
    Corners,
    Gaps,
    FirstAndLast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EndSources {
    pub start: EndSource,
    pub goal: EndSource,
}

/// A maze whose ends are not placed yet.
pub(super) struct MazeWithoutEnds {
    pub maze: Maze,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    /// The format has said where every goal is, even if there is none.
    pub goals_are_settled: bool,
    /// The ends are the format's custom, which numbers in the file overrule.
    pub are_customary: bool,
    /// For thin walls, the cells at openings in the border.
    pub gaps: Option<Vec<Cell>>,
}

/// The marks met while reading a grid.
#[derive(Default)]
pub(super) struct Marked {
    start: Option<Cell>,
    goals: Vec<Cell>,
}

impl Marked {
    pub fn add<'t>(
        &mut self,
        end: Role,
        cell: Cell,
        context: &ReadContext<'_>,
        source: impl FnOnce() -> &'t str,
    ) -> Result<(), Fault<'t>> {
        match (end, self.start) {
            (Role::Start, Some(first)) if first != cell && context.options.start.is_none() => {
                let message = format!(
                    "expected one start, but {cell} is a second after {first}; remove one, or choose with `--start {},{}`",
                    first.row, first.col
                );
                return Err(Fault::at(source(), message));
            }
            (Role::Start, _) => self.start = Some(cell),
            _ => self.goals.push(cell),
        }
        Ok(())
    }

    pub fn onto(self, unplaced: MazeWithoutEnds) -> MazeWithoutEnds {
        MazeWithoutEnds {
            start: self.start,
            goals: self.goals,
            ..unplaced
        }
    }
}

impl MazeWithoutEnds {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            start: None,
            goals: Vec::new(),
            goals_are_settled: false,
            are_customary: false,
            gaps: None,
        }
    }

    /// A maze with a thin wall on each side of a cell for which `has_wall` holds.
    pub fn of_thin_walls(size: Size, has_wall: impl Fn(Cell, Direction) -> bool) -> Self {
        let mut maze = Maze::open(size);
        for id in size.ids() {
            let is_walled = |side| {
                matches!(side, Direction::South | Direction::East) && has_wall(size.cell(id), side)
            };
            for side in maze.sides(id).only(is_walled) {
                maze.set_wall(id, side, true);
            }
        }
        Self {
            gaps: Some(border_gaps(size, |cell, side| !has_wall(cell, side))),
            ..Self::new(maze)
        }
    }

    pub fn finish(
        mut self,
        context: &mut ReadContext<'_>,
    ) -> Result<(Maze, EndSources), Fault<'static>> {
        let options = context.options;
        let is_thin = self.gaps.is_some();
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
        let basis = |is_given: bool| {
            if self.are_customary && !is_given {
                EndSource::Custom
            } else {
                EndSource::Told
            }
        };
        let mut bases = EndSources {
            start: basis(options.start.is_some()),
            goal: basis(!options.goals.is_empty()),
        };
        let is_corner_free = !self.maze.is_solid(CellId::FIRST)
            && self.gaps.as_ref().is_none_or(Vec::is_empty)
            && !goals.contains(&CellId::FIRST);
        let start = match start {
            Some(start) if !needs_goal => start,
            None if !self.goals.is_empty() && is_corner_free => {
                bases.start = EndSource::Corners;
                CellId::FIRST
            }
            _ => {
                let known = start.or(goals.first().copied());
                let rule = by_rule(&self.maze, self.gaps.take(), known)
                    .ok_or(Fault::new("the maze has no open cell"))?;
                let found = start.unwrap_or(if goals.contains(&rule.start) {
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
                    bases.goal = rule.basis;
                }
                if start.is_none() {
                    bases.start = rule.basis;
                }
                found
            }
        };
        self.maze.place_ends(start, goals);
        report(&self.maze, bases, is_thin, context);
        let is_by_choice =
            self.goals_are_settled || options.start.is_some() || !options.goals.is_empty();
        if self.maze.is_goal(start) && !self.maze.exits(start).is_empty() && !is_by_choice {
            let guess = format!("took {} for both the start and the goal", self.maze.start());
            context.doubt(
                DoubtTopic::Ends,
                guess,
                "--start and --goal can say otherwise",
            );
        }
        Ok((self.maze, bases))
    }
}

/// Says which rule placed the ends, and doubts the weak ones.
fn report(maze: &Maze, bases: EndSources, is_thin: bool, context: &mut ReadContext<'_>) {
    let by_rule = |basis| !matches!(basis, EndSource::Told | EndSource::Custom);
    let at = |flag: &str, cell: Option<Cell>| {
        cell.map(|cell| format!("--{flag} {},{}", cell.row, cell.col))
            .unwrap_or_default()
    };
    let [start, goal] = [
        at("start", Some(maze.start())),
        at("goal", maze.goals().next()),
    ];
    let (missing, basis, flags) = match (by_rule(bases.start), by_rule(bases.goal)) {
        (true, true) => ("start or goal", bases.start, format!("{start} {goal}")),
        (true, false) if bases.start == EndSource::Corners && maze.start_id() == CellId::FIRST => {
            return;
        }
        (true, false) => ("start", bases.start, start),
        (false, true) => ("goal", bases.goal, goal),
        (false, false) => return,
    };
    let rule = match basis {
        EndSource::Corners => "the corners",
        EndSource::Gaps => "the gaps in the border",
        _ => "the first and last open cells",
    };
    let said = format!("no {missing} is marked, so went by {rule}");
    // A closed picture in stars, with its ends in the inner corners, is what `generate` prints.
    let last = maze.size().cell(maze.size().last());
    let is_own = context
        .symbols
        .iter()
        .all(|symbol| matches!(&*symbol.text, "*" | " "))
        && !context.symbols.is_empty()
        && maze.start() == Cell::new(1, 1)
        && maze
            .goals()
            .all(|goal| goal.row + 1 == last.row && goal.col + 1 == last.col);
    let is_weak = match basis {
        EndSource::Corners => bases.start != bases.goal,
        EndSource::Gaps => !is_thin && walled_share(maze) < 0.7 && maze.size().area() > 9,
        _ => true,
    };
    if is_weak && !is_own {
        context.doubt(
            DoubtTopic::Ends,
            said,
            format!("`{flags}` says so, and other cells can be named"),
        );
    } else {
        context.note(said);
    }
}

struct Rule {
    start: CellId,
    goal: CellId,
    basis: EndSource,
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
            basis: EndSource::Corners,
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
            basis: EndSource::Gaps,
        }),
        [gap] if known.is_some_and(|known| known != gap) => Some(Rule {
            start: gap,
            goal: gap,
            basis: EndSource::Gaps,
        }),
        // A door that the rule cannot use makes the corners a mere guess.
        [_, ..] if corners.is_some() => corners.map(|rule| Rule {
            basis: EndSource::FirstAndLast,
            ..rule
        }),
        _ => corners.or(Some(Rule {
            start: size.ids().find(is_open)?,
            goal: size.ids().rfind(is_open)?,
            basis: EndSource::FirstAndLast,
        })),
    }
}

/// One cell of each unbroken opening, going round the border. `is_open` hears a cell and its outer side.
fn border_gaps(size: Size, is_open: impl Fn(Cell, Direction) -> bool) -> Vec<Cell> {
    let mut gaps: Vec<Cell> = Vec::new();
    let mut inside_gap = false;
    for (cell, side) in border(size) {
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

/// Each outer side and its cell, clockwise from the top left.
pub(super) fn border(size: Size) -> impl Iterator<Item = (Cell, Direction)> + Clone {
    let Cell {
        row: bottom,
        col: right,
    } = size.cell(size.last());
    let top = (0..=right).map(|col| (Cell::new(0, col), Direction::North));
    top.chain((0..=bottom).map(move |row| (Cell::new(row, right), Direction::East)))
        .chain(
            (0..=right)
                .rev()
                .map(move |col| (Cell::new(bottom, col), Direction::South)),
        )
        .chain(
            (0..=bottom)
                .rev()
                .map(|row| (Cell::new(row, 0), Direction::West)),
        )
}

/// The share of the border that is solid.
pub(super) fn walled_share(maze: &Maze) -> f32 {
    let size = maze.size();
    let solid = border(size)
        .filter(|&(cell, _)| maze.is_solid(size.id(cell)))
        .count();
    solid as f32 / (2 * (size.rows() + size.cols())) as f32
}

/// Whether a grid of these solid cells with no marks would be read with the same ends.
pub(crate) fn has_default_ends(maze: &Maze) -> bool {
    by_rule(maze, None, None)
        .is_some_and(|rule| maze.start_id() == rule.start && maze.goal_ids() == [rule.goal])
}
