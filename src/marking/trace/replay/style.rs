//! How a program uses its container, and so which cell pushed each entry.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::{
    algorithms::run::NEVER,
    marking::{
        marked_links::MarkedLinks,
        trace::{ContainerKind, Operation, Position, Task, WatchedSearch},
    },
};

/// Where a program finds the cell whose neighbours it pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// It pops the cell first.
    PopFirst,
    /// It reads the front of a queue, and pops that only after the pushes.
    ReadFront,
    /// It reads the top of a stack, and pops that only at a dead end. Recursion does this too.
    ReadTop,
}

/// How near two positions are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    Apart,
    Diagonal,
    Beside,
}

/// For each event, the cell whose neighbour it pushes. A pop and a first push have none.
pub(super) type Pushers = Vec<Option<Position>>;

/// The style that best explains a search's pushes as those of neighbours.
pub(super) fn style_of(search: &WatchedSearch) -> (Style, Pushers) {
    let geometry = Geometry::of(search);
    let popping = geometry.pushers_when_popping();
    let (style, reading) = match search.container {
        ContainerKind::Priority => return (Style::PopFirst, popping),
        ContainerKind::Calls => return (Style::ReadTop, geometry.pushers_at_top(Nearness::Apart)),
        ContainerKind::Queue => (Style::ReadFront, geometry.pushers_at_front()),
        ContainerKind::Stack => (Style::ReadTop, geometry.pushers_in_stack()),
    };
    let events = search.events.iter();
    let pushes = events.filter(|event| event.op == Operation::Push).count();
    // A wrong push may lie beside the top by chance, so the usual style needs to lose clearly.
    let is_clearly_better = geometry.fit(&reading) > geometry.fit(&popping) + pushes / 5;
    // A first program only pushes, and each of those pushes should be a step.
    if is_clearly_better || pushes == search.events.len() {
        (style, reading)
    } else {
        (Style::PopFirst, popping)
    }
}

struct Geometry<'a> {
    search: &'a WatchedSearch,
    /// Whether it may go two cells at a time, over the tile between them.
    may_stride: bool,
    links: MarkedLinks,
}

impl<'a> Geometry<'a> {
    fn of(search: &'a WatchedSearch) -> Self {
        let may_stride = match search.task {
            Task::Solve => false,
            Task::Carve => search.maze.wall_kinds().solid,
            Task::Explore => true,
        };
        Self {
            search,
            may_stride,
            links: MarkedLinks::of(&search.maze),
        }
    }

    /// Whether a link leads from one position to the other, or they lie one above the other.
    fn are_linked(&self, one: Position, other: Position) -> Option<bool> {
        let maze = &self.search.maze;
        let lattice = maze.lattice();
        let cells = [one.cell_in(maze)?, other.cell_in(maze)?];
        let [from, to] = cells.map(|cell| maze.size().id(cell));
        Some(
            lattice.within_floor(cells[0]) == lattice.within_floor(cells[1])
                || maze.link_between(from, to).is_some()
                || self.links.skipped_end(maze, from, to).is_some(),
        )
    }

    fn nearness(&self, one: Position, other: Position) -> Nearness {
        let maze = &self.search.maze;
        if maze.has_links() && self.are_linked(one, other) == Some(true) {
            return Nearness::Beside;
        }
        if !maze.is_square()
            && one != other
            && let Some((one, other)) = one.cell_in(maze).zip(other.cell_in(maze))
        {
            return match maze.side_to(one, other) {
                Some(_) => Nearness::Beside,
                None => Nearness::Apart,
            };
        }
        match (one.row.abs_diff(other.row), one.col.abs_diff(other.col)) {
            (0, 0 | 1) | (1, 0) => Nearness::Beside,
            (0, 2) | (2, 0) if self.may_stride => Nearness::Beside,
            (1, 1) => Nearness::Diagonal,
            _ => Nearness::Apart,
        }
    }

    /// How near each push is to its pusher.
    fn nearnesses(&self, pushers: &Pushers) -> impl Iterator<Item = Nearness> {
        let pairs = self.search.events.iter().zip(pushers);
        pairs.filter_map(|(event, &pusher)| Some(self.nearness(pusher?, event.cell)))
    }

    /// Two points for each push beside its pusher, and one for a diagonal.
    fn fit(&self, pushers: &Pushers) -> usize {
        let points = self.nearnesses(pushers).map(|nearness| nearness as usize);
        points.sum()
    }

    /// The start, if the program keeps it in a variable and pushes only its neighbours.
    fn unpushed_start(&self) -> Option<Position> {
        let maze = &self.search.maze;
        let start = Position::from(maze.start());
        let first = self.search.events.first()?.cell;
        let is_goal = first.open_id_in(maze).is_some_and(|id| maze.is_goal(id));
        let is_neighbour = first != start && self.nearness(start, first) == Nearness::Beside;
        (is_neighbour && !is_goal && self.search.task == Task::Solve).then_some(start)
    }

    fn pushers_when_popping(&self) -> Pushers {
        let mut popped = self.unpushed_start();
        let mut pushers = Vec::with_capacity(self.search.events.len());
        for event in &self.search.events {
            match event.op {
                Operation::Push => pushers.push(popped),
                Operation::Pop => {
                    popped = Some(event.cell);
                    pushers.push(None);
                }
            }
        }
        pushers
    }

    fn pushers_at_front(&self) -> Pushers {
        let mut queue = VecDeque::new();
        let mut pushers = Vec::with_capacity(self.search.events.len());
        for event in &self.search.events {
            match event.op {
                Operation::Push => {
                    pushers.push(queue.front().copied());
                    queue.push_back(event.cell);
                }
                Operation::Pop => {
                    pushers.push(None);
                    queue.pop_front();
                }
            }
        }
        pushers
    }

    /// Two pushes that touch at a corner have one pusher, unless the program moves diagonally.
    fn pushers_in_stack(&self) -> Pushers {
        let straight = self.pushers_at_top(Nearness::Beside);
        let has_diagonals = self
            .nearnesses(&straight)
            .any(|it| it == Nearness::Diagonal);
        if has_diagonals {
            self.pushers_at_top(Nearness::Diagonal)
        } else {
            straight
        }
    }

    /// The pusher is the top if that is `near_enough`. If not, it may be the cell that pushed the
    /// top, or the one that has just been popped.
    fn pushers_at_top(&self, near_enough: Nearness) -> Pushers {
        let mut stack = Vec::new();
        let mut latest = self.unpushed_start();
        let mut pushers = Vec::with_capacity(self.search.events.len());
        for event in &self.search.events {
            if event.op == Operation::Pop {
                latest = stack.pop();
                pushers.push(None);
                continue;
            }
            let top = stack.last().copied();
            let mut candidates = top.into_iter().chain(latest);
            let near = candidates.find(|&it| self.nearness(it, event.cell) >= near_enough);
            latest = near.or(top);
            pushers.push(latest);
            stack.push(event.cell);
        }
        pushers
    }
}

/// For each pop, the push that made its entry. For each push, the pop that takes it, or `NEVER`.
pub(super) fn partners_in(search: &WatchedSearch) -> Vec<u32> {
    let mut partners = vec![NEVER; search.events.len()];
    let mut held = VecDeque::new();
    let mut by_cost = EntriesByCost::default();
    for (index, event) in (0_u32..).zip(&search.events) {
        let taken = match (event.op, search.container) {
            (Operation::Push, ContainerKind::Priority) => {
                let id = event.cell.open_id_in(&search.maze);
                by_cost.push(event.cell, id.map_or(1, |id| search.maze.cost(id)), index);
                None
            }
            (Operation::Push, _) => {
                held.push_back(index);
                None
            }
            (Operation::Pop, ContainerKind::Priority) => by_cost.pop(event.cell),
            (Operation::Pop, ContainerKind::Queue) => held.pop_front(),
            (Operation::Pop, ContainerKind::Stack | ContainerKind::Calls) => held.pop_back(),
        };
        if let Some(push) = taken {
            partners[push as usize] = index;
            partners[index as usize] = push;
        }
    }
    partners
}

/// A priority queue's entries. Of several for one cell, that of the cheapest way leaves first.
#[derive(Default)]
struct EntriesByCost {
    /// Each is a cell, the cost of the way to it, and its push.
    entries: BTreeSet<(Position, u32, u32)>,
    /// The cost at which each cell first came out.
    costs: HashMap<Position, u32>,
    current_cost: u32,
}

impl EntriesByCost {
    fn push(&mut self, cell: Position, cost: u8, event: u32) {
        let cost = self.current_cost + u32::from(cost);
        self.entries.insert((cell, cost, event));
    }

    fn pop(&mut self, cell: Position) -> Option<u32> {
        let mut for_cell = self.entries.range((cell, 0, 0)..(cell, NEVER, NEVER));
        let (_, cost, event) = *for_cell.next()?;
        self.entries.remove(&(cell, cost, event));
        self.current_cost = *self.costs.entry(cell).or_insert(cost);
        Some(event)
    }
}
