//! One search's share of one output, with the truth that an account is fitted to.

use crate::{
    marking::check::{case::Case, read::Section},
    maze::{CellId, Marks, Maze},
};

#[derive(Clone, Copy)]
pub(super) struct Example<'a> {
    pub case: Case<'a>,
    pub section: &'a Section,
    pub routes: &'a Routes,
}

impl Example<'_> {
    /// Whether it can tell one kind of answer from another. With no path, or a path of one move,
    /// all kinds look alike. A single output has to do, whatever its maze.
    pub fn is_telling(&self) -> bool {
        self.case.is_only_output || self.case.shortest.is_some_and(|moves| moves >= 2)
    }

    /// Whether it is telling, and the program does not deny that there is a path.
    pub fn finds_path(&self) -> bool {
        self.is_telling() && !self.case.denies_path()
    }

    /// Whether the maze is one corridor, so that every search visits just the cells of its path.
    pub fn is_corridor(&self) -> bool {
        self.routes.is_single && !self.routes.has_dead_end
    }

    pub fn is_unsolvable(&self) -> bool {
        self.case.shortest.is_none()
    }
}

/// What a list or a picture stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Path,
    /// The cells that the search visited.
    Search,
}

/// The shape of a maze's routes.
pub(super) struct Routes {
    /// The open cells that lie in a dead end, so that no path goes through them.
    dead_ends: Marks,
    pub has_dead_end: bool,
    /// Whether exactly one route leads to a goal.
    pub is_single: bool,
}

impl Routes {
    /// Fills in dead ends until none is left.
    pub fn of(maze: &Maze, shortest: Option<usize>) -> Self {
        let mut dead_ends = Marks::new(maze.size());
        let mut waiting: Vec<CellId> = maze.ids().filter(|&it| !maze.is_solid(it)).collect();
        let mut left = waiting.len();
        let open_count = left;
        while let Some(cell) = waiting.pop() {
            let neighbours = maze.joined_cells(cell);
            let mut onward = neighbours.filter(|&next| !dead_ends.has(next));
            let (first, second) = (onward.next(), onward.next());
            let is_end = cell == maze.start_id() || maze.is_goal(cell);
            if second.is_none() && !is_end && dead_ends.mark(cell) {
                left -= 1;
                waiting.extend(first);
            }
        }
        Self {
            dead_ends,
            has_dead_end: left < open_count,
            is_single: shortest.is_some_and(|moves| moves + 1 == left),
        }
    }

    pub fn is_in_dead_end(&self, cell: CellId) -> bool {
        self.dead_ends.has(cell)
    }
}

/// The number of routes to a goal that enter no cell twice, unless there are too many to count.
pub(super) fn count_routes(maze: &Maze) -> Option<i64> {
    const MOST_STEPS: usize = 200_000;
    let mut on_route = Marks::new(maze.size());
    on_route.mark(maze.start_id());
    let mut route = vec![(maze.start_id(), maze.open_neighbours(maze.start_id()))];
    let mut count = 0;
    for _ in 0..MOST_STEPS {
        let Some((cell, untried)) = route.last_mut() else {
            return Some(count);
        };
        let Some(next) = untried.next() else {
            on_route.unmark(*cell);
            route.pop();
            continue;
        };
        if maze.is_goal(next) {
            count += 1;
        } else if on_route.mark(next) {
            route.push((next, maze.open_neighbours(next)));
        }
    }
    None
}

/// The item that comes most often, with its count. Of several, it is the first.
pub(super) fn commonest<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}

/// The item with the highest merit. Of several, it is the first.
pub(super) fn best_by<T, M: Ord>(
    items: impl IntoIterator<Item = T>,
    mut merit: impl FnMut(&T) -> M,
) -> Option<T> {
    items
        .into_iter()
        .min_by_key(|it| std::cmp::Reverse(merit(it)))
}
