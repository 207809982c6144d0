//! What a program prints that follows one convention, with or without a flaw.

use std::collections::VecDeque;

use super::{Convention, Flaw, GoalTest, LinkOrder, Listing};
use crate::{
    algorithms::solve::{Duplicates, Mark, Settings, Solver},
    maze::{Cell, CellId, Marks, Maze, NeighbourOrder, Topology},
};

#[derive(Clone, Copy)]
struct Entry {
    cell: CellId,
    from: Option<CellId>,
}

/// A cell as the program lists it.
#[derive(Clone, Copy, Debug)]
pub(in crate::marking::check) struct Visit {
    pub cell: CellId,
    /// The cell whose neighbour it is.
    pub from: Option<CellId>,
    /// Counted from 1, as the game counts.
    pub step: u64,
}

/// The cells that a stack or a queue with one flaw visits. There may be no end to them.
pub(crate) fn flawed_visits(
    maze: &Maze,
    solver: Solver,
    settings: Settings,
    flaw: Flaw,
) -> impl Iterator<Item = Cell> {
    let convention = Convention {
        solver,
        order: Some(settings.order),
        mark: solver.marking(settings).unwrap_or(Mark::Push),
        duplicates: settings.duplicates,
        goal_test: GoalTest::OnTheWayOut,
        listing: Listing::Visited,
        diagonal: settings.diagonal,
        links: LinkOrder::default(),
    };
    Simulation::new(maze, convention, Some(flaw)).map(|visit| maze.size().cell(visit.cell))
}

/// An iterator of the listed cells. With [`Flaw::NeverMarks`] it may never end.
pub(in crate::marking::check) struct Simulation<'m> {
    maze: &'m Maze,
    convention: Convention,
    flaw: Option<Flaw>,
    neighbour_order: NeighbourOrder,
    waiting: VecDeque<Entry>,
    marks: Marks,
    listed: VecDeque<Visit>,
    steps: u64,
    has_found_goal: bool,
}

impl<'m> Simulation<'m> {
    pub fn new(maze: &'m Maze, convention: Convention, flaw: Option<Flaw>) -> Self {
        let mut simulation = Self {
            maze,
            convention,
            flaw,
            neighbour_order: NeighbourOrder::new(convention.settings().order, convention.diagonal),
            waiting: VecDeque::new(),
            marks: Marks::new(maze.size()),
            listed: VecDeque::new(),
            steps: 0,
            has_found_goal: false,
        };
        let start = Entry {
            cell: maze.start_id(),
            from: None,
        };
        if convention.solver == Solver::Backtrack {
            simulation.steps = 1;
            simulation.descend(start);
        } else {
            simulation.put(start);
        }
        simulation
    }

    pub fn has_found_goal(&self) -> bool {
        self.has_found_goal
    }

    pub fn is_over(&self) -> bool {
        self.has_found_goal || self.waiting.is_empty()
    }

    /// What the container holds once `steps` steps are done, from its top or its front.
    pub fn held_after(mut self, steps: u64) -> Vec<CellId> {
        while self.steps < steps && !self.is_over() {
            self.step();
            self.listed.clear();
        }
        let cells = self.waiting.iter().map(|entry| entry.cell);
        if self.convention.solver == Solver::Queue {
            cells.collect()
        } else {
            cells.rev().collect()
        }
    }

    fn step(&mut self) {
        self.steps += 1;
        let entry = match self.convention.solver {
            Solver::Backtrack => return self.backtrack(),
            Solver::Queue => self.waiting.pop_front(),
            _ => self.waiting.pop_back(),
        };
        if let Some(entry) = entry {
            self.examine(entry);
        }
    }

    fn examine(&mut self, entry: Entry) {
        let Convention {
            listing, goal_test, ..
        } = self.convention;
        let is_repeat = self.convention.mark == Mark::Pop && !self.mark(entry);
        if is_repeat && self.convention.duplicates == Duplicates::Skip {
            if listing == Listing::EveryStep {
                self.list(entry);
            }
            return;
        }
        if listing != Listing::Added {
            self.list(entry);
        }
        if self.finds_goal(entry) {
            return;
        }
        for next in self.neighbours(entry.cell) {
            if self.marks.has(next.cell) {
                continue;
            }
            self.put(next);
            if goal_test == GoalTest::OnTheWayIn && self.finds_goal(next) {
                if listing != Listing::Added {
                    self.list(next);
                }
                return;
            }
            if self.flaw == Some(Flaw::FirstUnmarkedOnly) {
                return;
            }
        }
    }

    fn put(&mut self, entry: Entry) {
        if self.convention.mark == Mark::Push {
            self.mark(entry);
        }
        if self.convention.listing == Listing::Added {
            self.list(entry);
        }
        self.waiting.push_back(entry);
    }

    fn backtrack(&mut self) {
        let Some(&top) = self.waiting.back() else {
            return;
        };
        let onward = self
            .neighbours(top.cell)
            .find(|next| !self.marks.has(next.cell));
        if let Some(next) = onward {
            return self.descend(next);
        }
        self.waiting.pop_back();
        if self.flaw == Some(Flaw::FirstUnmarkedOnly) {
            self.waiting.clear();
        }
        if let Some(&below) = self.waiting.back()
            && self.convention.listing == Listing::EveryStep
        {
            self.list(below);
        }
    }

    fn descend(&mut self, entry: Entry) {
        self.mark(entry);
        self.waiting.push_back(entry);
        self.list(entry);
        self.finds_goal(entry);
    }

    /// Marks a cell, unless the flaw is that it does not, and tells whether it was unmarked.
    fn mark(&mut self, entry: Entry) -> bool {
        match self.flaw {
            Some(Flaw::NeverMarks) => true,
            Some(Flaw::StartUnmarked) if entry.from.is_none() => true,
            _ => self.marks.mark(entry.cell),
        }
    }

    fn finds_goal(&mut self, entry: Entry) -> bool {
        self.has_found_goal = self.maze.is_goal(entry.cell) && self.flaw != Some(Flaw::PassesGoal);
        self.has_found_goal
    }

    fn list(&mut self, entry: Entry) {
        self.listed.push_back(Visit {
            cell: entry.cell,
            from: entry.from,
            step: self.steps.max(1),
        });
    }

    fn neighbours(&self, cell: CellId) -> impl Iterator<Item = Entry> + use<'m> {
        let Self { maze, flaw, .. } = *self;
        let diagonal = self.convention.diagonal;
        let tried = match flaw {
            Some(flaw) => flaw.tries(maze, cell, diagonal),
            None => Topology::moves(maze, cell, diagonal),
        };
        let most = if flaw == Some(Flaw::FirstOpenOnly) {
            1
        } else {
            usize::MAX
        };
        let directions = self.neighbour_order.arrange(tried);
        let beside = directions.filter_map(move |direction| match flaw {
            Some(flaw) => flaw.lands(maze, cell, direction),
            None => Some(maze.toward(cell, direction)),
        });
        let (before, after) = if self.convention.links.come_first {
            (self.linked_to(cell), Vec::new())
        } else {
            (Vec::new(), self.linked_to(cell))
        };
        let all = before.into_iter().chain(beside).chain(after);
        all.take(most).map(move |next| Entry {
            cell: next,
            from: Some(cell),
        })
    }

    /// The cells that it goes to along the links of `cell`, in its order.
    fn linked_to(&self, cell: CellId) -> Vec<CellId> {
        let arrivals = self.maze.with_links(std::iter::empty(), cell, None);
        let mut cells = Vec::from_iter(arrivals.map(|arrival| arrival.cell()));
        if let Some(flaw) = self.flaw {
            cells.retain(|&next| flaw.takes_link(self.maze, cell, next));
        }
        if self.convention.links.are_reversed {
            cells.reverse();
        }
        cells
    }
}

impl Iterator for Simulation<'_> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        while self.listed.is_empty() && !self.is_over() {
            self.step();
        }
        self.listed.pop_front()
    }
}
