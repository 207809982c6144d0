//! Where a maze starts and ends: as the user says, else as the file says, else by rule.

use super::{
    DoubtTopic, Fault, ReadContext, ReadOptions,
    penalty::{self, Penalty},
    template::Slot,
    unplaced::{MazeWithoutEnds, border_gaps, walled_share},
};
use crate::maze::{Cell, CellId, Direction, LinkKind, Maze};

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

/// One way to take what a file says of its ends.
#[derive(Clone, Default)]
pub(super) struct NamedEnds {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub penalty: Penalty,
    /// How numbers were taken for them, if any were.
    pub notation: Option<String>,
    pub slots: Vec<Slot>,
}

impl NamedEnds {
    /// The ends as they are marked, and the other way round if that may be meant.
    pub fn marked(unplaced: &MazeWithoutEnds) -> Vec<Self> {
        let mut ways = vec![Self {
            start: unplaced.start,
            goals: unplaced.goals.clone(),
            ..Self::default()
        }];
        if let Some(penalty) = unplaced.reversal {
            ways.push(Self {
                start: unplaced.goals.first().copied(),
                goals: Vec::from_iter(unplaced.start),
                penalty,
                ..Self::default()
            });
        }
        ways
    }
}

/// One way to place both ends.
pub(super) struct Ends<'n> {
    pub start: CellId,
    pub goals: Vec<CellId>,
    pub sources: EndSources,
    pub penalty: Penalty,
    /// A rule placed one of them, and other cells are as likely.
    is_guess: bool,
    named: &'n NamedEnds,
}

/// The ways to place the ends, the likeliest first.
pub(super) fn choices<'n>(
    unplaced: &MazeWithoutEnds,
    ways: &'n [NamedEnds],
    options: &ReadOptions,
) -> Result<Vec<Ends<'n>>, Fault<'static>> {
    let completed = ways.iter().map(|named| complete(unplaced, named, options));
    let mut choices = completed.collect::<Result<Vec<_>, _>>()?;
    choices.sort_by_key(|ends| ends.penalty);
    Ok(choices)
}

fn complete<'n>(
    unplaced: &MazeWithoutEnds,
    named: &'n NamedEnds,
    options: &ReadOptions,
) -> Result<Ends<'n>, Fault<'static>> {
    let maze = &unplaced.maze;
    let checked = |end: &str, cell| {
        let open = maze.open_cell(cell);
        open.map_err(|error| Fault::new(format!("the {end} cannot be there: {error}")))
    };
    let start = options.start.or(named.start);
    let start = start.map(|cell| checked("start", cell)).transpose()?;
    let goals = if options.goals.is_empty() {
        &named.goals
    } else {
        &options.goals
    };
    let goals = goals.iter().map(|&cell| checked("goal", cell));
    let goals = goals.collect::<Result<Vec<_>, _>>()?;
    let source = |is_given: bool| {
        if unplaced.are_customary && named.notation.is_none() && !is_given {
            EndSource::Custom
        } else {
            EndSource::Told
        }
    };
    let mut ends = Ends {
        start: start.unwrap_or(CellId::FIRST),
        sources: EndSources {
            start: source(options.start.is_some()),
            goal: source(!options.goals.is_empty()),
        },
        goals,
        penalty: named.penalty,
        is_guess: false,
        named,
    };
    let needs_goal = ends.goals.is_empty() && !unplaced.goals_are_settled;
    let is_corner_free = !maze.is_solid(CellId::FIRST)
        && !has_portal(maze, CellId::FIRST)
        && unplaced.gaps.as_ref().is_none_or(Vec::is_empty)
        && !ends.goals.contains(&CellId::FIRST);
    if start.is_none() && !named.goals.is_empty() && is_corner_free {
        ends.sources.start = EndSource::Corners;
    } else if start.is_none() || needs_goal {
        ends.fill_by_rule(unplaced, start, needs_goal)?;
    }
    ends.penalty += ends.direction_penalty(maze);
    Ok(ends)
}

impl Ends<'_> {
    fn fill_by_rule(
        &mut self,
        unplaced: &MazeWithoutEnds,
        start: Option<CellId>,
        needs_goal: bool,
    ) -> Result<(), Fault<'static>> {
        let maze = &unplaced.maze;
        let known = start.or(self.goals.first().copied());
        let (source, mut cells) =
            by_rule(unplaced, known).ok_or(Fault::new("the maze has no open cell"))?;
        if start.is_none() {
            let free = cells.iter().find(|cell| !self.goals.contains(cell));
            self.start = *free.unwrap_or(&cells[0]);
            self.sources.start = source;
        }
        if cells.iter().any(|&cell| Some(cell) != known) {
            cells.retain(|&cell| Some(cell) != known);
        }
        if needs_goal {
            // From a start inside, every gap is a way out.
            let has_many_exits = source == EndSource::Gaps && known.is_some();
            self.goals = cells[if has_many_exits { 0 } else { cells.len() - 1 }..].to_vec();
            self.sources.goal = source;
        }
        let is_walled = unplaced.gaps.is_some() || walled_share(maze) >= 0.7;
        self.is_guess = match source {
            EndSource::Corners => known.is_some(),
            // Only the border of all the floors together has been searched.
            EndSource::Gaps if maze.lattice().has_floors() => true,
            EndSource::Gaps if known.is_some() && cells.len() > 1 => true,
            EndSource::Gaps => !is_walled && maze.size().area() > 9,
            _ => true,
        };
        if self.is_guess {
            self.penalty += penalty::ENDS_GUESSED;
        } else if source == EndSource::Gaps {
            self.penalty += penalty::ENDS_AT_GAPS;
        }
        Ok(())
    }

    /// Most mazes run from the top or the left to the bottom or the right.
    fn direction_penalty(&self, maze: &Maze) -> Penalty {
        let size = maze.size();
        let progress = |id: CellId| {
            let Cell { row, col } = size.cell(id);
            row as f32 / size.rows() as f32 + col as f32 / size.cols() as f32
        };
        let floor_of = |id| maze.lattice().floor_of(size.cell(id));
        if self
            .goals
            .iter()
            .any(|&goal| floor_of(goal) != floor_of(self.start))
        {
            return 0;
        }
        let gains = self
            .goals
            .iter()
            .map(|&goal| progress(goal) - progress(self.start));
        match gains.reduce(f32::max) {
            _ if self.goals.contains(&self.start) => penalty::START_ON_GOAL,
            None | Some(0.2..) => 0,
            Some(-0.2..) => penalty::BACKWARDS / 2,
            Some(_) => penalty::BACKWARDS,
        }
    }

    fn flags(&self, maze: &Maze) -> String {
        let cell = |&id: &CellId| maze.size().cell(id);
        let options = ReadOptions {
            start: Some(cell(&self.start)),
            goals: self.goals.iter().take(8).map(cell).collect(),
            ..ReadOptions::default()
        };
        options.flags().join(" ")
    }

    /// Says how they were placed, and doubts a guess or a close choice among `choices`.
    pub fn report(
        &self,
        choices: &[Self],
        unplaced: &MazeWithoutEnds,
        context: &mut ReadContext<'_>,
    ) {
        let maze = &unplaced.maze;
        let options = context.options;
        let flags = self.flags(maze);
        let start = maze.size().cell(self.start);
        context.remarks.slots.extend_from_slice(&self.named.slots);
        let rival = choices.iter().find(|other| {
            other.penalty < self.penalty + penalty::CLOSE
                && (other.start != self.start || other.goals != self.goals)
        });
        let notation = self.named.notation.as_ref();
        let taken = notation.map(|it| format!("took the numbers that name the ends for {it}"));
        if let Some(rival) = rival {
            let guess = taken.unwrap_or(format!("took the mark at {start} for the start"));
            let remedy = format!(
                "`{flags}` says so, and `{}` says otherwise",
                rival.flags(maze)
            );
            context.doubt(DoubtTopic::Ends, guess, remedy);
        } else if let Some(taken) = taken {
            context.note(taken);
        }
        match self.rule_in_words() {
            Some(said) if self.is_guess && !self.are_as_generated(maze, context) => {
                let remedy = format!("`{flags}` says so, and other cells can be named");
                context.doubt(DoubtTopic::Ends, said, remedy);
            }
            Some(said) => context.note(said),
            None => {}
        }
        let is_by_choice =
            unplaced.goals_are_settled || options.start.is_some() || !options.goals.is_empty();
        if self.goals.contains(&self.start)
            && maze.joined_cells(self.start).next().is_some()
            && !is_by_choice
        {
            let guess = format!("took {start} for both the start and the goal");
            context.doubt(
                DoubtTopic::Ends,
                guess,
                "--start and --goal can say otherwise",
            );
        }
    }

    fn rule_in_words(&self) -> Option<String> {
        let is_rule = |source| !matches!(source, EndSource::Told | EndSource::Custom);
        let EndSources { start, goal } = self.sources;
        let (missing, source) = match (is_rule(start), is_rule(goal)) {
            (true, true) => ("start or goal", start),
            (true, false) if start != EndSource::Corners || self.is_guess => ("start", start),
            (false, true) => ("goal", goal),
            _ => return None,
        };
        let rule = match source {
            EndSource::Corners => "the corners",
            EndSource::Gaps => "the gaps in the border",
            _ => "the first and last open cells",
        };
        Some(format!("no {missing} is marked, so went by {rule}"))
    }

    /// A closed picture in stars, with its ends in the inner corners, is what `generate` prints.
    fn are_as_generated(&self, maze: &Maze, context: &ReadContext<'_>) -> bool {
        let size = maze.size();
        let symbols = &context.remarks.symbols;
        let is_inner_corner = |&goal: &CellId| {
            let Cell { row, col } = size.cell(goal);
            row + 2 == size.rows() && col + 2 == size.cols()
        };
        !symbols.is_empty()
            && symbols.iter().all(|it| matches!(&*it.text, "*" | " "))
            && size.cell(self.start) == Cell::new(1, 1)
            && self.goals.iter().all(is_inner_corner)
    }
}

/// A portal's mark leaves no room for an end in its cell.
fn has_portal(maze: &Maze, cell: CellId) -> bool {
    let mut links = maze.links();
    links.any(|it| matches!(it.kind, LinkKind::Portal(_)) && [it.from, it.to].contains(&cell))
}

/// The cells that may be the ends of a maze, from the start on. `known` is an end that is marked.
fn by_rule(unplaced: &MazeWithoutEnds, known: Option<CellId>) -> Option<(EndSource, Vec<CellId>)> {
    let maze = &unplaced.maze;
    let size = maze.size();
    let is_open = |&id: &CellId| {
        !maze.is_solid(id) && !unplaced.is_padding(size.cell(id)) && !has_portal(maze, id)
    };
    let corners = vec![CellId::FIRST, size.last()];
    let has_corners = corners.iter().all(is_open);
    // Behind thin walls the corners are always open, so the gaps say more.
    if unplaced.gaps.is_none() && has_corners {
        return Some((EndSource::Corners, corners));
    }
    // An editor strips the blank that is a door in the right wall, so that much padding counts.
    let is_door = |cell: Cell| {
        let is_solid = |side| {
            let next = cell.toward(side).and_then(|next| size.find(next));
            next.is_some_and(|next| maze.is_solid(next))
        };
        let is_between_walls = is_solid(Direction::North) && is_solid(Direction::South);
        !maze.is_solid(size.id(cell)) && (is_between_walls || !unplaced.is_padding(cell))
    };
    let solid_gaps = || border_gaps(size, known.map(|id| size.cell(id)), |cell, _| is_door(cell));
    let mut gaps = unplaced.gaps.clone().unwrap_or_else(solid_gaps);
    gaps.retain(|&gap| is_door(gap));
    gaps.sort_by_key(|gap| (gap.col != 0, gap.row, gap.col));
    let gaps: Vec<CellId> = gaps.into_iter().map(|gap| size.id(gap)).collect();
    let leads_out = known.is_some() && gaps.iter().any(|&gap| Some(gap) != known);
    if gaps.len() == 2 || (leads_out && (gaps.len() == 1 || walled_share(maze) >= 0.7)) {
        Some((EndSource::Gaps, gaps))
    } else if has_corners && gaps.is_empty() {
        Some((EndSource::Corners, corners))
    } else {
        let cells = vec![size.ids().find(is_open)?, size.ids().rfind(is_open)?];
        Some((EndSource::FirstAndLast, cells))
    }
}

/// Whether a grid of these solid cells with no marks would be read with the same ends.
pub(crate) fn has_default_ends(maze: &Maze) -> bool {
    by_rule(&MazeWithoutEnds::new(maze.clone()), None)
        .is_some_and(|(_, cells)| maze.start_id() == cells[0] && maze.goal_ids() == &cells[1..])
}
