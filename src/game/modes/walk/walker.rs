//! Where a player is, and where the keys and the pointer send them next.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::Event;

use super::steering;
use crate::{
    Cell, Maze,
    game::model::{Footprints, Intent},
    maze::{
        CostsToGoal, Direction, LinkKind, Marks,
        grid::{Bearing, SidePreference},
    },
};

// In seconds.
const MOVE: f64 = 0.11;
/// Along stairs, a portal or a pipe, so that the eye can follow.
const LEAP: f64 = 0.5;
/// For each unit that a muddy cell costs.
const WADING: f64 = 0.16;
/// A key that is let go sooner than this makes one move.
const TAP: f64 = 0.22;
/// A run waits at the end of a corridor, so that there is time to turn or to let go.
const JUNCTION_PAUSE: f64 = 0.28;
pub(super) const MISTAKE: f64 = 0.32;
pub(super) const CHEERING: f64 = 1.5;

const HINT_LENGTH: usize = 6;
/// Of the presses that a player makes while stuck in mud, only so many count.
const MOST_QUEUED_IN_MUD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub direction: Direction,
    /// Which to take, of two ways that the arrow could mean.
    pub preference: SidePreference,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walk {
    Press(Arrow),
    Release(Direction),
    /// Runs that way to the next junction.
    Swipe(Bearing),
    /// Takes the stairs, portal or pipe on the player's cell.
    TakeLink,
    Hint,
    ToggleFog,
}

impl Intent for Walk {}

/// A move that could not be made.
#[derive(Clone, Copy)]
pub(super) enum WalkMistake {
    Bump(Direction),
    OutOfReach(Cell),
}

pub(crate) struct Walker {
    pub maze: Arc<Maze>,
    /// The cells from the start to here, without the dead ends.
    pub route: Vec<Cell>,
    pub moves: usize,
    pub cost: u32,
    /// The next few cells of the cheapest way on.
    pub hint: Vec<Cell>,
    pub hints_taken: usize,
    pub footprints: Arc<Footprints>,
    /// The cell before the last move.
    pub(super) behind: Cell,
    pub(super) facing: Bearing,
    /// The seconds since the last move began.
    pub(super) since_move: f64,
    pub(super) mistake: Option<WalkMistake>,
    pub(super) since_mistake: f64,
    /// The cells that a click or a swipe has sent the player along.
    planned: VecDeque<Cell>,
    /// The presses that wait for a move to end.
    queued: VecDeque<Arrow>,
    /// The arrows that are held down, the newest last.
    held: Vec<Arrow>,
    /// While the player runs, the seconds from one move's beginning to the next one's.
    running: Option<f64>,
    /// The time before the next frame may have been spent asleep, and does not count.
    is_waking: bool,
}

impl Walker {
    pub fn new(maze: Arc<Maze>) -> Self {
        let start = maze.start();
        let footprints = Footprints {
            trodden: Marks::new(maze.size()),
            count: 0,
            seen: Marks::new(maze.size()),
            seen_count: 0,
        };
        let mut walker = Self {
            route: Vec::new(),
            moves: 0,
            cost: 0,
            hint: Vec::new(),
            hints_taken: 0,
            footprints: Arc::new(footprints),
            behind: start,
            facing: Direction::South.into(),
            since_move: f64::INFINITY,
            mistake: None,
            since_mistake: 0.0,
            planned: VecDeque::new(),
            queued: VecDeque::new(),
            held: Vec::new(),
            running: None,
            is_waking: true,
            maze,
        };
        walker.enter(start);
        walker.lift_fog();
        walker
    }

    pub fn here(&self) -> Cell {
        self.route.last().copied().unwrap_or_default()
    }

    /// The cell that the last move left, and the one that it entered.
    pub fn last_move(&self) -> [Cell; 2] {
        [self.behind, self.here()]
    }

    pub fn has_arrived(&self) -> bool {
        self.maze.is_goal(self.maze.size().id(self.here()))
    }

    pub(super) fn is_in_mud(&self) -> bool {
        self.cost_of(self.here()) > 1
    }

    fn cost_of(&self, cell: Cell) -> u8 {
        self.maze.cost(self.maze.size().id(cell))
    }

    /// How long the last move takes.
    pub(super) fn move_seconds(&self) -> f64 {
        let size = self.maze.size();
        let link = self
            .maze
            .link_between(size.id(self.behind), size.id(self.here()));
        match (self.cost_of(self.here()), link) {
            (1, None) => MOVE,
            (1, Some(LinkKind::Tunnel)) => 2.0 * MOVE,
            (1, Some(_)) => LEAP,
            (cost, _) => f64::from(cost) * WADING,
        }
    }

    pub fn is_between_cells(&self) -> bool {
        self.since_move < self.move_seconds()
    }

    /// Whether nothing more happens until the player asks for it.
    pub fn is_still(&self) -> bool {
        let is_cheering = self.has_arrived() && self.since_move < self.move_seconds() + CHEERING;
        !self.is_between_cells() && !is_cheering && self.running.is_none() && self.mistake.is_none()
    }

    pub fn apply(&mut self, walk: Walk, guide: Option<&CostsToGoal>) {
        self.is_waking |= self.is_still();
        match (walk, guide) {
            (Walk::Release(direction), _) => self.held.retain(|held| held.direction != direction),
            _ if self.has_arrived() => {}
            (Walk::Press(arrow), _) => self.press(arrow),
            (Walk::Swipe(bearing), _) => self.swipe(bearing),
            (Walk::TakeLink, _) => self.send_to(self.here(), false),
            (Walk::Hint, Some(guide)) => {
                let way = guide.way_from(&self.maze, self.here());
                self.hint = way.take(HINT_LENGTH).collect();
                self.hints_taken += usize::from(!self.hint.is_empty());
            }
            _ => {}
        }
    }

    fn press(&mut self, arrow: Arrow) {
        self.planned.clear();
        self.held.retain(|held| held.direction != arrow.direction);
        self.held.push(arrow);
        if !self.is_in_mud() || self.queued.len() < MOST_QUEUED_IN_MUD {
            self.queued.push_back(arrow);
        }
        self.start_due_moves(0.0);
    }

    /// In the middle of a run, a swipe asks for the next turning, if there is one that way.
    fn swipe(&mut self, bearing: Bearing) {
        let run_from = |cell| steering::toward_swipe(&self.maze, cell, bearing);
        let planned_end = self.planned.back().copied();
        let onward = planned_end.map(run_from).unwrap_or_default();
        let from_here = run_from(self.here());
        let turns_back = from_here.first() == Some(&self.behind);
        if !onward.is_empty() && !turns_back {
            self.planned.extend(onward);
        } else if !from_here.is_empty() {
            self.planned = from_here.into();
        } else if self.planned.is_empty() {
            self.facing = bearing;
            self.note_mistake(WalkMistake::Bump(steering::nearest_arrow(bearing)));
        }
        self.start_due_moves(0.0);
    }

    /// The cells that a click on `target` would walk. In fog the target must have been seen.
    pub fn way_to(&self, target: Cell, is_foggy: bool) -> Vec<Cell> {
        let is_seen = |id| self.footprints.seen.has(id);
        if self.has_arrived() || is_foggy && !self.maze.find(target).is_some_and(is_seen) {
            return Vec::new();
        }
        if target == self.here() {
            return Vec::from_iter(self.link_from_here());
        }
        steering::toward_cell(&self.maze, &self.route, target)
    }

    /// Where [`Walk::TakeLink`], or a click on the figure, would lead.
    pub fn link_from_here(&self) -> Option<Cell> {
        steering::through_link(&self.maze, self.last_move())
    }

    pub fn send_to(&mut self, target: Cell, is_foggy: bool) {
        self.is_waking |= self.is_still();
        self.stand();
        self.planned = self.way_to(target, is_foggy).into();
        if self.planned.is_empty() && target != self.here() && !self.has_arrived() {
            self.note_mistake(WalkMistake::OutOfReach(target));
        }
        self.start_due_moves(0.0);
    }

    /// Ends the move that is under way, and makes no other.
    pub fn stand(&mut self) {
        self.planned.clear();
        self.queued.clear();
        self.held.clear();
        self.running = None;
    }

    pub fn pass(&mut self, seconds: f64) {
        let seconds = seconds * f64::from(!std::mem::take(&mut self.is_waking));
        self.since_mistake += seconds;
        if self.since_mistake >= MISTAKE {
            self.mistake = None;
        }
        // Quick presses must not fall behind.
        let is_hurried = self.queued.len() > 1 && !self.is_in_mud();
        self.since_move += seconds * if is_hurried { 2.0 } else { 1.0 };
        self.start_due_moves(seconds);
    }

    /// Begins whatever moves have fallen due in the last `seconds`.
    fn start_due_moves(&mut self, seconds: f64) {
        while !self.is_between_cells() {
            self.lift_fog();
            if self.has_arrived() {
                return self.stand();
            }
            let mut due = self.move_seconds();
            let next = if let Some(arrow) = self.queued.pop_front() {
                self.next_for_press(arrow)
            } else if let Some(next) = self.planned.pop_front() {
                Some(next)
            } else if let Some(interval) =
                self.running.filter(|&interval| self.since_move >= interval)
            {
                due = due.max(interval);
                self.next_in_run()
            } else {
                return;
            };
            if let Some(next) = next {
                self.since_move = (self.since_move - due).min(seconds);
                self.step(next);
            }
        }
    }

    fn toward(&self, arrow: Arrow) -> Option<Cell> {
        let last_move = self.last_move();
        steering::toward_arrow(&self.maze, last_move, arrow.direction, arrow.preference)
    }

    fn next_for_press(&mut self, arrow: Arrow) -> Option<Cell> {
        let next = self.toward(arrow);
        // A key that goes down in mid-run asks for the next turning.
        let is_early_turn = self.running.is_some() && self.held.len() > 1;
        if next.is_some() {
            self.running = Some(TAP);
        } else if !is_early_turn {
            self.running = None;
            self.facing = arrow.direction.into();
            self.note_mistake(WalkMistake::Bump(arrow.direction));
        }
        next
    }

    /// A held key takes its own way where that is open, and otherwise follows the corridor.
    fn next_in_run(&mut self) -> Option<Cell> {
        if self.held.is_empty() {
            self.running = None;
            return None;
        }
        let mut asked = self.held.iter().rev().filter_map(|&key| self.toward(key));
        let next = asked.find(|&next| next != self.behind);
        let next = next.or_else(|| steering::along_corridor(&self.maze, self.last_move()));
        let is_junction = |cell| self.maze.free_neighbours(cell).count() > 2;
        self.running = next.map(|next| {
            let ends_corridor = is_junction(next) && !is_junction(self.here());
            MOVE + JUNCTION_PAUSE * f64::from(ends_corridor)
        });
        next
    }

    fn note_mistake(&mut self, mistake: WalkMistake) {
        self.mistake = Some(mistake);
        self.since_mistake = 0.0;
    }

    fn step(&mut self, next: Cell) {
        let grid = self.maze.lattice();
        self.behind = self.here();
        self.facing = Bearing::of(grid.centre(next) - grid.centre(self.behind));
        self.mistake = None;
        self.moves += 1;
        self.cost = self.cost.saturating_add(self.cost_of(next).into());
        self.enter(next);
    }

    fn enter(&mut self, cell: Cell) {
        if let Some(earlier) = self.route.iter().position(|&earlier| earlier == cell) {
            self.route.truncate(earlier);
        }
        self.route.push(cell);
        if self.hint.first() == Some(&cell) {
            self.hint.remove(0);
        } else {
            self.hint.clear();
        }
        let footprints = Arc::make_mut(&mut self.footprints);
        footprints.count += u64::from(footprints.trodden.mark(self.maze.size().id(cell)));
    }

    fn lift_fog(&mut self) {
        for near in self.maze.lattice().in_sight_of(self.here()) {
            let id = self.maze.size().id(near);
            if !self.footprints.seen.has(id) {
                let footprints = Arc::make_mut(&mut self.footprints);
                footprints.seen.mark(id);
                footprints.seen_count += 1;
            }
        }
    }
}
