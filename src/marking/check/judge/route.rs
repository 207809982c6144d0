//! Putting the marked cells of a picture in the order of a walk.

use crate::{
    marking::{check::model::loose_moves, marked_links::MarkedLinks},
    maze::{Cell, CellId, Marks, Maze, NeighbourOrder, Order, Topology},
};

/// The moves that are spent on looking for one walk through marks that touch.
const MOVES_FOR_EACH_MARK: usize = 400;
const MOST_MOVES: usize = 1_000_000;

pub(super) enum Route {
    /// One walk from the start takes in every mark, and ends on a goal.
    Whole(Vec<CellId>),
    /// Some of the marks lead to a goal.
    Branched { path: Vec<CellId>, stray: CellId },
    /// The marks touch too often to tell in good time whether one walk takes them all in.
    Tangled(Vec<CellId>),
    /// The walk as far as it goes, and then the nearest mark that it does not reach, if any.
    Broken(Vec<CellId>),
}

struct Trail<'m> {
    maze: &'m Maze,
    marks: Marks,
    /// These keep their own symbol, so a route may go through them or not.
    links: MarkedLinks,
    /// The marks and the start, without the goals.
    length: usize,
    diagonal: bool,
}

/// `marked` holds no start, goal or marked link.
pub(super) fn trace(maze: &Maze, marked: &[CellId], diagonal: bool) -> Route {
    let mut marks = Marks::new(maze.size());
    for &cell in marked.iter().chain([&maze.start_id()]) {
        marks.mark(cell);
    }
    let trail = Trail {
        maze,
        marks,
        links: MarkedLinks::of(maze),
        length: marked.len() + 1,
        diagonal,
    };
    let (path, mut seen) = trail.spread();
    let last = path[path.len() - 1];
    if !maze.is_goal(last) {
        let here = maze.size().cell(last);
        let distance = |&cell: &CellId| {
            let Cell { row, col } = maze.size().cell(cell);
            row.abs_diff(here.row) + col.abs_diff(here.col)
        };
        let cut_off = marked.iter().copied().filter(|&cell| !seen.has(cell));
        let nearest = cut_off.min_by_key(distance);
        return Route::Broken(path.into_iter().chain(nearest).collect());
    }
    seen = Marks::new(maze.size());
    for &cell in &path {
        seen.mark(cell);
    }
    let Some(&stray) = marked.iter().find(|&&cell| !seen.has(cell)) else {
        return Route::Whole(path);
    };
    let is_stray = |&&cell: &&CellId| path.len() == 1 || trail.around(cell).count() < 2;
    if let Some(&stray) = marked.iter().find(is_stray) {
        return Route::Branched { path, stray };
    }
    // A depth-first search that keeps to one order retraces its own path without a wrong turn.
    let longest = trail.length + 2 * maze.link_count().min(trail.length);
    let in_one_order = Order::all().find_map(|order| trail.walk(order, longest).ok().flatten());
    if let Some(walk) = in_one_order {
        return Route::Whole(walk);
    }
    let budget = MOST_MOVES.min(MOVES_FOR_EACH_MARK * trail.length);
    match trail.walk(Order::default(), budget) {
        Ok(Some(walk)) => Route::Whole(walk),
        Ok(None) => Route::Branched { path, stray },
        Err(OverBudget) => Route::Tangled(path),
    }
}

/// Where walls take cells of their own, a program may mark only the rooms between them. If the
/// marks are like that, this adds the doorways from each room to the next.
pub(super) fn with_doorways(maze: &Maze, marked: &[CellId]) -> Option<Vec<CellId>> {
    let size = maze.size();
    let parity = |&cell: &CellId| [size.cell(cell).row % 2, size.cell(cell).col % 2];
    if marked.len() < 3 || marked.iter().any(|cell| parity(cell) != parity(&marked[0])) {
        return None;
    }
    let mut marks = Marks::new(size);
    for &cell in marked.iter().chain(maze.goal_ids()) {
        marks.mark(cell);
    }
    marks.mark(maze.start_id());
    let mut cells = marked.to_vec();
    for &room in marked {
        for side in maze.exits(room) {
            let doorway = maze.toward(room, side);
            let leads_on = maze.exits(doorway).has(side) && marks.has(maze.toward(doorway, side));
            if leads_on && marks.mark(doorway) {
                cells.push(doorway);
            }
        }
    }
    Some(cells)
}

struct OverBudget;

impl Trail<'_> {
    fn may_be_on_route(&self, cell: CellId) -> bool {
        self.marks.has(cell) || self.maze.is_goal(cell) || self.links.has(cell)
    }

    /// The cells that the route may go to from `cell`.
    fn onward(&self, cell: CellId, order: NeighbourOrder) -> impl Iterator<Item = CellId> {
        let maze = self.maze;
        let moves = if self.diagonal {
            loose_moves(maze, cell)
        } else {
            Topology::moves(maze, cell, false)
        };
        let sides = order.arrange(moves).map(move |it| maze.arrival(cell, it));
        let cells = maze.with_links(sides, cell, None).map(|it| it.cell());
        cells.filter(|&next| self.may_be_on_route(next))
    }

    /// The cells that may come before or after `cell` on the route.
    fn around(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        let ends = self.maze.link_ends(cell).filter(|end| !end.is_entrance);
        let pipes_to_here = ends.map(|end| end.far);
        let onward = self.onward(cell, NeighbourOrder::default());
        onward.chain(pipes_to_here)
    }

    /// A shortest way along the marks to a goal, or else to the farthest mark, and all it saw.
    fn spread(&self) -> (Vec<CellId>, Marks) {
        struct Reached {
            cell: CellId,
            /// The index of the cell before it.
            from: Option<usize>,
        }
        let maze = self.maze;
        let mut seen = Marks::new(maze.size());
        seen.mark(maze.start_id());
        let mut reached = vec![Reached {
            cell: maze.start_id(),
            from: None,
        }];
        // A program may walk past one goal to another, so the last that the marks reach counts.
        let mut goal = None;
        let mut index = 0;
        while let Some(&Reached { cell, .. }) = reached.get(index) {
            if maze.is_goal(cell) {
                goal = Some(index);
            } else {
                let onward = self.onward(cell, NeighbourOrder::default());
                reached.extend(onward.filter(|&next| seen.mark(next)).map(|next| Reached {
                    cell: next,
                    from: Some(index),
                }));
            }
            index += 1;
        }
        let last_mark = reached.iter().rposition(|it| self.marks.has(it.cell));
        let end = goal.or(last_mark).unwrap_or(0);
        let mut path: Vec<CellId> = std::iter::successors(Some(end), |&index| reached[index].from)
            .map(|index| reached[index].cell)
            .collect();
        path.reverse();
        (path, seen)
    }

    /// Whether the move from `cell` to `next` leaves another mark with no way both in and out.
    fn strands_a_mark(&self, cell: CellId, next: CellId, on_walk: &Marks) -> bool {
        let free_neighbours = |of: CellId| self.around(of).filter(|&it| !on_walk.has(it));
        let mut passed_by = free_neighbours(cell).filter(|&it| it != next && self.marks.has(it));
        passed_by.any(|mark| free_neighbours(mark).count() < 2)
    }

    /// A walk through every mark to a goal, if `budget` moves find one or show that there is none.
    fn walk(&self, order: Order, budget: usize) -> Result<Option<Vec<CellId>>, OverBudget> {
        let maze = self.maze;
        let neighbour_order = NeighbourOrder::new(order, self.diagonal);
        let options = |cell| self.onward(cell, neighbour_order);
        let mut on_walk = Marks::new(maze.size());
        on_walk.mark(maze.start_id());
        let mut walk = vec![maze.start_id()];
        let mut untried = vec![options(maze.start_id())];
        let mut moves = 0;
        let mut marks_taken = 1;
        while let Some((&cell, onward)) = walk.last().zip(untried.last_mut()) {
            let Some(next) = onward.next() else {
                marks_taken -= usize::from(self.marks.has(cell));
                on_walk.unmark(cell);
                walk.pop();
                untried.pop();
                continue;
            };
            if maze.is_goal(next) && marks_taken == self.length {
                walk.push(next);
                return Ok(Some(walk));
            }
            if !maze.is_goal(next)
                && !on_walk.has(next)
                && !self.strands_a_mark(cell, next, &on_walk)
            {
                on_walk.mark(next);
                marks_taken += usize::from(self.marks.has(next));
                moves += 1;
                if moves > budget {
                    return Err(OverBudget);
                }
                walk.push(next);
                untried.push(options(next));
            }
        }
        Ok(None)
    }
}
