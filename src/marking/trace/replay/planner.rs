//! Finding what each push and pop shows on the board: the current cell, visits and falling walls.

use super::{
    carving::{Carving, Passage},
    steps::{Effect, Outcome, Remark, StepEnd},
    style::{Pushers, Style, partners_in, style_of},
};
use crate::{
    algorithms::{run::NEVER, solve::Solver},
    marking::{
        marked_links::MarkedLinks,
        trace::{ContainerEvent, ContainerKind, Operation, Task, WatchedSearch},
    },
    maze::{Arrival, CellId, Marks, Maze},
};

/// An entry of the container is known by the index of the event that pushed it.
pub(super) struct Planner<'a> {
    maze: &'a Maze,
    links: MarkedLinks,
    pub events: &'a [ContainerEvent],
    pub style: Style,
    pub is_recursion: bool,
    is_maze_seen: bool,
    carving: Option<Carving<'a>>,
    pub pushers: Pushers,
    pub partners: Vec<u32>,

    pub effects: Vec<Effect>,
    pub step_ends: Vec<StepEnd>,
    events_done: usize,
    /// The remark on the step under way.
    pub remark: Option<Remark>,
    pub is_off_board: Vec<bool>,

    visited: Marks,
    /// The cells whose way back to the first cell has no jump, and goes through no wall.
    reached_rightly: Marks,
    current: Option<CellId>,
    newest_visit: Option<CellId>,
    /// The first goal that was visited.
    pub goal: Option<CellId>,
}

impl<'a> Planner<'a> {
    pub fn new(search: &'a WatchedSearch) -> Self {
        let (style, pushers) = style_of(search);
        Self {
            maze: &search.maze,
            links: MarkedLinks::of(&search.maze),
            events: &search.events,
            style,
            is_recursion: search.container == ContainerKind::Calls,
            is_maze_seen: search.task != Task::Explore,
            carving: (search.task == Task::Carve).then(|| Carving::new(search, &pushers)),
            pushers,
            partners: partners_in(search),
            effects: Vec::new(),
            step_ends: Vec::new(),
            events_done: 0,
            remark: None,
            is_off_board: vec![false; search.events.len()],
            visited: Marks::new(search.maze.size()),
            reached_rightly: Marks::new(search.maze.size()),
            current: None,
            newest_visit: None,
            goal: None,
        }
    }

    pub fn is_push(&self, index: usize) -> bool {
        let event = self.events.get(index);
        event.is_some_and(|event| event.op == Operation::Push)
    }

    /// Whether the search may not have found its goal by this pop. It may have seen one beside it.
    pub fn may_go_on(&self, pop: usize) -> bool {
        self.carving.is_some() || self.is_push(pop + 1) || self.goal_beside_newest().is_none()
    }

    fn cell_of(&self, event: usize) -> Option<CellId> {
        self.events[event].cell.open_id_in(self.maze)
    }

    fn pusher_of(&self, entry: usize) -> Option<CellId> {
        self.pushers[entry]?.open_id_in(self.maze)
    }

    pub fn push(&mut self, entry: usize) {
        if let Some(start) = self.pusher_of(entry)
            && entry == 0
        {
            self.visit(Arrival::root(start), true);
            self.go_to(start);
        }
        let is_turned_away = self.obstacle_to(entry).is_some();
        let is_visited = self.cell_of(entry).is_some_and(|it| self.visited.has(it));
        let is_idle_call = self.style == Style::ReadTop && is_visited && self.adds_nothing(entry);
        self.is_off_board[entry] = is_turned_away || is_idle_call;
        // A carver opens a wall as it pushes the cell that it goes to next.
        if self.partners[entry] as usize == entry + 1
            && !is_visited
            && let Some((from, to)) = self.pusher_of(entry).zip(self.cell_of(entry))
            && let Some(carving) = &mut self.carving
            && let Some(passage) = carving.passage(from, to)
        {
            carving.open(passage, &mut self.effects);
        }
        self.add_event(entry);
    }

    /// Returns the entry that comes out.
    pub fn pop(&mut self, index: usize) -> usize {
        let entry = (self.partners[index] as usize).min(index);
        self.is_off_board[index] = self.is_off_board[entry];
        self.add_event(index);
        entry
    }

    fn add_event(&mut self, index: usize) {
        self.effects.push(Effect::Event(index as u32));
        self.events_done = index + 1;
    }

    /// Whether an entry comes out without having pushed anything.
    fn adds_nothing(&self, entry: usize) -> bool {
        let pop = self.partners[entry] as usize;
        match self.style {
            _ if pop >= self.events.len() => false,
            Style::PopFirst => !self.is_push(pop + 1),
            Style::ReadFront => !self.is_push(pop - 1),
            Style::ReadTop => pop == entry + 1,
        }
    }

    /// Why the program cannot go to an entry's position, if it cannot.
    fn obstacle_to(&self, entry: usize) -> Option<Remark> {
        let cell = self.events[entry].cell.cell_in(self.maze);
        let Some(id) = cell.and_then(|cell| self.maze.find(cell)) else {
            return Some(Remark::Outside);
        };
        if self.maze.is_solid(id) {
            return Some(Remark::Wall);
        }
        let from = self.pusher_of(entry)?;
        let is_walled = self.carving.is_none() && self.is_walled(from, id);
        (is_walled && self.adds_nothing(entry)).then_some(Remark::BehindWall)
    }

    fn is_walled(&self, from: CellId, to: CellId) -> bool {
        let mut closed = self.maze.sides(from).without(self.maze.exits(from));
        closed.any(|side| self.maze.toward(from, side) == to)
    }

    /// Makes an entry's cell the current one. Returns whether that is its first visit.
    pub fn explore(&mut self, entry: usize, has_pushes: bool) -> bool {
        let cell = match self.cell_of(entry) {
            Some(cell) if !self.is_off_board[entry] => cell,
            _ => {
                self.remark = self.obstacle_to(entry).or(Some(Remark::VisitedBefore));
                return false;
            }
        };
        let is_new = !self.visited.has(cell);
        let pusher = self.pusher_of(entry);
        if is_new {
            self.enter(cell, pusher, self.pushers[entry].is_none());
        } else if pusher != Some(cell) && self.carving.is_none() {
            self.remark = Some(Remark::VisitedBefore);
            if has_pushes {
                self.effects.push(Effect::Revisit(cell));
            }
        }
        self.go_to(cell);
        is_new
    }

    /// Visits a cell for the first time.
    fn enter(&mut self, cell: CellId, pusher: Option<CellId>, is_first: bool) {
        if let Some(carving) = &mut self.carving {
            match carving.way_in(cell, pusher, &self.visited) {
                Some(passage) => self.carve(passage),
                None => {
                    carving.dig(cell, &mut self.effects);
                    let from = pusher.filter(|&it| self.maze.link_between(it, cell).is_some());
                    let by_link = from.and_then(|from| self.maze.move_between(from, cell));
                    self.visit(by_link.unwrap_or(Arrival::root(cell)), true);
                }
            }
            return;
        }
        let mut from = pusher.filter(|&from| self.visited.has(from));
        // A program may push where a link leads, and never the link's own cell.
        if let Some(skipped) = from.and_then(|it| self.links.skipped_end(self.maze, it, cell)) {
            self.enter(skipped, from, false);
            from = Some(skipped);
        }
        let arrival = from.and_then(|from| self.maze.move_between(from, cell));
        match from.zip(arrival) {
            Some((from, arrival)) => {
                let is_barred = self.is_walled(from, cell)
                    || self.maze.is_pipe_entrance(from) && arrival.link().is_none();
                self.visit(arrival, self.reached_rightly.has(from) && !is_barred);
            }
            None => self.visit(Arrival::root(cell), is_first),
        }
    }

    fn carve(&mut self, passage: Passage) {
        if let Some(carving) = &mut self.carving {
            carving.open(passage, &mut self.effects);
        }
        for arrival in passage.between.into_iter().chain([passage.to]) {
            self.visit(arrival, true);
        }
    }

    pub fn carve_unpushed_dead_end(&mut self, pop: usize) {
        let carver = self.carving.as_ref().zip(self.cell_of(pop));
        let dead_end = carver.and_then(|(it, cell)| it.unpushed_dead_end(cell, &self.visited));
        if let Some(passage) = dead_end {
            self.carve(passage);
        }
    }

    fn visit(&mut self, arrival: Arrival, is_right: bool) {
        let cell = arrival.cell();
        if !self.visited.mark(cell) {
            return;
        }
        self.effects.push(Effect::Visit(arrival));
        self.newest_visit = Some(cell);
        if is_right {
            self.reached_rightly.mark(cell);
        }
        if self.is_goal(cell) {
            self.goal.get_or_insert(cell);
            self.remark = Some(Remark::Goal);
        }
    }

    fn go_to(&mut self, cell: CellId) {
        self.current = Some(cell);
        self.effects.push(Effect::At(cell));
    }

    /// A search that sets out from a goal looks for the start.
    fn is_goal(&self, cell: CellId) -> bool {
        let first = self.events.first();
        match first.and_then(|event| event.cell.open_id_in(self.maze)) {
            _ if self.carving.is_some() => false,
            Some(first) if self.maze.is_goal(first) => cell == self.maze.start_id(),
            _ => self.maze.is_goal(cell),
        }
    }

    fn goal_beside_newest(&self) -> Option<CellId> {
        let newest = self.newest_visit?;
        let mut neighbours = self.maze.open_neighbours(newest);
        neighbours.find(|&cell| self.is_goal(cell))
    }

    pub fn end_step(&mut self) {
        // The current cell stays where it is in a step that goes nowhere.
        let begun = self.step_ends.last().map_or(0, |end| end.effects as usize);
        let has_moved = (self.effects[begun..].iter()).any(|it| matches!(it, Effect::At(_)));
        if let Some(cell) = self.current
            && !has_moved
        {
            self.go_to(cell);
        }
        self.step_ends.push(StepEnd {
            effects: self.effects.len() as u32,
            events: self.events_done as u32,
            remark: self.remark.take(),
        });
    }

    /// Adds a last step if the events leave something unsaid, and tells how the search ended.
    pub fn close(&mut self, has_finished: bool) -> Outcome {
        if self.carving.as_ref().is_some_and(|it| !it.is_finished()) {
            self.remark = Some(Remark::RestCarved);
            self.end_step();
        } else if self.goal.is_none() && has_finished {
            self.end_at_unvisited_goal();
        }
        // A run has at least one step.
        while self.step_ends.len() < 2 {
            self.end_step();
        }
        match self.goal {
            _ if self.carving.is_some() => Outcome::Carved,
            _ if !self.is_maze_seen => Outcome::Explored,
            Some(goal) if self.reached_rightly.has(goal) => Outcome::Found(goal),
            Some(_) => Outcome::FoundByWrongMove,
            None if !has_finished || self.partners.contains(&NEVER) => Outcome::Unfinished,
            None if self.maze.solve(Solver::Queue).goal().is_some() => Outcome::MissedPath,
            None => Outcome::NoPath,
        }
    }

    /// Many programs stop as soon as they push the goal, or see it beside the current cell.
    fn end_at_unvisited_goal(&mut self) {
        let mut held = (0..self.events.len()).filter(|&entry| self.partners[entry] == NEVER);
        let waiting = held.find_map(|entry| {
            let cell = self.cell_of(entry).filter(|&cell| self.is_goal(cell))?;
            Some((cell, self.pusher_of(entry), self.pushers[entry].is_none()))
        });
        let (goal, remark) = if let Some((goal, pusher, is_first)) = waiting {
            self.enter(goal, pusher, is_first);
            (goal, Remark::GoalWaits)
        } else if let Some(goal) = self.goal_beside_newest() {
            self.enter(goal, self.newest_visit, false);
            (goal, Remark::GoalBeside)
        } else {
            return;
        };
        self.go_to(goal);
        self.remark = Some(remark);
        self.end_step();
    }
}
