//! How well a search fits one maze, with one choice of axes.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use super::{Axes, KnownMaze, known::is_linked};
use crate::{
    marking::{
        marked_links::MarkedLinks,
        trace::Position,
        watch::infer::{Candidate, Entry, Moves, Standing},
    },
    maze::{Cell, Maze},
};

/// How many of a search's entries are enough to judge a fit by.
const SAMPLE: usize = 4000;

/// A search must go on from this many cells to show which symbols of a file are open.
const LEAST_TO_LEARN: usize = 5;

/// A grid with more kinds of open cell than this has costs, or each cell's thin walls.
const MOST_OPEN_KINDS: usize = 2;

/// Two readings of a maze differ if more than one cell in this many is a wall in only one of them.
const CELLS_PER_DIFFERENCE: usize = 30;

/// Numbers of missed neighbours that are closer together than this mean nothing.
const MISSED_MARGIN: usize = 3;

/// Why a search cannot be in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::watch) enum Obstacle {
    Outside,
    Wall,
    /// A wall stands between the cell and the one that it was pushed from.
    WallBetween,
    /// The cell is far from the one that it was pushed from, and no link leads there.
    NoLink,
    /// The cell was pushed from one that can only be left by its pipe.
    Pipe,
}

/// Why a search cannot go to a cell. `links` are the maze's own.
pub(in crate::marking::watch) fn obstacle(
    maze: &Maze,
    links: &MarkedLinks,
    from: Option<Position>,
    to: Position,
) -> Option<Obstacle> {
    let ends = from
        .and_then(|it| it.open_id_in(maze))
        .zip(to.open_id_in(maze));
    let Some((one, other)) = ends.filter(|(one, other)| one != other && is_linked(maze)) else {
        return obstacle_on_foot(maze, from, to);
    };
    let size = maze.size();
    if maze.link_between(one, other).is_some() || links.skipped_end(maze, one, other).is_some() {
        None
    } else if maze.side_to(size.cell(one), size.cell(other)).is_none() {
        Some(Obstacle::NoLink)
    } else if maze.is_pipe_entrance(one) {
        Some(Obstacle::Pipe)
    } else {
        obstacle_on_foot(maze, from, to)
    }
}

fn obstacle_on_foot(maze: &Maze, from: Option<Position>, to: Position) -> Option<Obstacle> {
    let Some(id) = to.cell_in(maze).and_then(|cell| maze.find(cell)) else {
        return Some(Obstacle::Outside);
    };
    if maze.is_solid(id) {
        return Some(Obstacle::Wall);
    }
    let from = from?;
    let is_blocked = if Moves::Double.joins(from, to) {
        from.midpoint(to).open_id_in(maze).is_none()
    } else {
        Moves::Straight.joins(from, to)
            && from
                .open_id_in(maze)
                .is_some_and(|it| maze.has_wall_between(it, id))
    };
    is_blocked.then_some(Obstacle::WallBetween)
}

pub(super) struct Fit<'a> {
    pub maze: Arc<Maze>,
    pub known: &'a KnownMaze,
    pub axes: Axes,
    /// The marked cells, if the walls were learnt from the search itself.
    pub learnt_marks: Option<Vec<Cell>>,
    /// The start or the mark at which the search begins, if it begins at one.
    pub start: Option<Cell>,
    /// The cells that it went on from, although it cannot be there.
    trespasses: usize,
    /// Whether it goes a long way, and all its wrong moves only lead out of the maze.
    keeps_out_of_walls: bool,
    /// Whether it pushed any cell where it cannot be. Some right programs do.
    pushes_walls: bool,
    /// The open neighbours that it never pushed.
    pub missed: usize,
}

impl<'a> Fit<'a> {
    /// The fit to the maze as we read it, and to each maze that its symbols could make.
    pub fn all(search: &Candidate, known: &'a KnownMaze, axes: Axes) -> Vec<Self> {
        let mut fits = Vec::new();
        if let Some(maze) = &known.maze {
            let maze = if known.is_carved {
                Arc::new(with_doors(maze, search, axes))
            } else {
                Arc::clone(maze)
            };
            fits.push(Self::new(search, known, axes, maze, None));
        }
        let expanded = search.played.expanded().count();
        let is_held = known.is_in_memory();
        if (is_held || expanded >= LEAST_TO_LEARN) && !fits.iter().any(Self::is_clean) {
            let grids = known.grids.iter();
            for learnt in grids.filter_map(|it| it.maze_for(search, axes, is_held)) {
                let maze = Arc::new(learnt.maze);
                let fit = Self::new(search, known, axes, maze, Some(learnt.marks));
                // A search that pushes all its neighbours at once leaves none out, on the right maze.
                let has_missed_few = fit.missed <= MISSED_MARGIN + expanded / 3;
                let may_miss = search.model.standing == Standing::OnWaiting
                    && learnt.open_kinds <= MOST_OPEN_KINDS;
                if has_missed_few || may_miss {
                    fits.push(fit);
                }
            }
        }
        fits
    }

    fn new(
        search: &Candidate,
        known: &'a KnownMaze,
        axes: Axes,
        maze: Arc<Maze>,
        learnt_marks: Option<Vec<Cell>>,
    ) -> Self {
        let all = &search.played.entries;
        let entries = &all[..all.len().min(SAMPLE)];
        let links = MarkedLinks::of(&maze);
        let moves = search.model.moves.on_one_floor();
        let position = |entry: &Entry| axes.position_in(entry.cell, &maze);
        let is_blocked = |entry: &&Entry| {
            let from = entry.parent.map(|it| position(&all[it]));
            obstacle(&maze, &links, from, position(entry)).is_some()
        };
        let pushed: HashSet<Position> = entries.iter().map(position).collect();
        let mut missed = 0;
        for from in entries.iter().filter(|it| it.is_expanded).map(position) {
            let is_missed = |to: &Position| {
                !pushed.contains(to) && obstacle(&maze, &links, Some(from), *to).is_none()
            };
            missed += moves.around(from).filter(is_missed).count();
        }

        let first = position(&entries[0]);
        let mut starts = learnt_marks.clone().unwrap_or_default();
        starts.push(maze.start());
        let is_beside_first = |cell: Cell| moves.joins(first, cell.into());
        let mut start = starts.iter().copied().find(|&it| first == it.into());
        if start.is_none() && search.may_lack_start() {
            let mut open = starts.into_iter().filter(|&it| maze.open_cell(it).is_ok());
            start = open.find(|&it| is_beside_first(it));
        }
        let blocked: Vec<&Entry> = entries.iter().filter(is_blocked).collect();
        let is_inside = |entry: &&Entry| position(entry).cell_in(&maze).is_some();
        let enters_wall = blocked
            .iter()
            .copied()
            .filter(is_inside)
            .any(|it| it.is_expanded);
        let inside = entries
            .iter()
            .filter(is_inside)
            .filter(|it| it.is_expanded)
            .count();
        Self {
            keeps_out_of_walls: !enters_wall
                && inside >= Candidate::LARGE
                && is_inside(&&entries[0]),
            trespasses: blocked.iter().filter(|it| it.is_expanded).count(),
            pushes_walls: !blocked.is_empty(),
            missed,
            start,
            maze,
            known,
            axes,
            learnt_marks,
        }
    }

    pub fn is_clean(&self) -> bool {
        self.trespasses == 0
    }

    /// Whether the grid that the program holds shows that we have read its maze file another way.
    pub fn is_misread(&self, fits: &[Self]) -> bool {
        if !self.is_clean() || self.known.is_in_memory() {
            return false;
        }
        let is_as_good =
            |fit: &&Self| fit.known.is_in_memory() && fit.missed < self.missed + MISSED_MARGIN;
        let mut held = fits.iter().filter(is_as_good).peekable();
        held.peek().is_some() && held.all(|it| self.has_walls_that_are_open_in(it))
    }

    fn has_walls_that_are_open_in(&self, held: &Self) -> bool {
        let size = held.maze.size();
        // Swapping once more leads from the held grid back to the program's own numbers.
        let back = Axes {
            origin: Position::default(),
            ..held.axes
        };
        let is_our_wall = |cell: Cell| {
            let ours = self.axes.position(back.position(cell.into()));
            obstacle_on_foot(&self.maze, None, ours) == Some(Obstacle::Wall)
        };
        let differences = size
            .ids()
            .filter(|&id| !held.maze.is_solid(id) && is_our_wall(size.cell(id)));
        CELLS_PER_DIFFERENCE * differences.count() > size.area()
    }

    /// Whether the search left cells that it could have reached.
    pub fn has_stopped_early(&self, search: &Candidate) -> bool {
        self.missed > 0 || search.played.entries.iter().any(|it| !it.is_reached)
    }

    /// Whether the program must be searching this maze, even if it goes through walls.
    pub fn is_surely_its_maze(&self) -> bool {
        self.known.is_certain && (self.start.is_some() || self.keeps_out_of_walls)
    }

    /// The lowest is the best.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_doubtful = !self.is_clean() && !self.is_surely_its_maze();
        let is_learnt = self.learnt_marks.is_some();
        (
            is_doubtful,
            self.trespasses,
            self.start.is_none(),
            self.pushes_walls,
            is_learnt,
            self.missed / MISSED_MARGIN,
            Reverse(self.known.since),
        )
    }
}

/// A carved maze with its border opened where a search goes through, as carvers do at the end.
fn with_doors(carved: &Maze, search: &Candidate, axes: Axes) -> Maze {
    let size = carved.size();
    let mut maze = carved.clone();
    let entries = &search.played.entries;
    let last_reached = entries.iter().rfind(|it| it.is_reached);
    let is_on_border = |cell: Cell| {
        cell.row == 0 || cell.col == 0 || cell.row == size.rows() - 1 || cell.col == size.cols() - 1
    };
    for entry in entries.first().into_iter().chain(last_reached) {
        if let Some(cell) = axes.position(entry.cell).cell_in(carved)
            && is_on_border(cell)
        {
            maze.set_solid(size.id(cell), false);
        }
    }
    maze
}
