//! Where a player is, and where the keys and the pointer send them next.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::Event;

use super::steering;
use crate::{
    Cell, Maze,
    game::model::{Footprints, Intent},
    maze::{
        CostsToGoal, Direction, Marks,
        grid::{Bearing, Preference},
    },
};

// In seconds.
const MOVE: f64 = 0.11;
/// For each unit that a muddy cell costs.
const WADING: f64 = 0.16;
/// A key that is let go sooner than this makes one move.
const TAP: f64 = 0.22;
/// A run waits at the end of a corridor, so that there is time to turn or to let go.
const JUNCTION_PAUSE: f64 = 0.28;
pub(super) const MISHAP: f64 = 0.32;
pub(super) const CHEERING: f64 = 1.5;

const HINT_LENGTH: usize = 6;
/// Of the presses that a player makes while stuck in mud, only so many count.
const MOST_QUEUED_IN_MUD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub direction: Direction,
    /// Of two ways that it could mean.
    pub preference: Preference,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walk {
    Press(Arrow),
    Release(Direction),
    /// Runs that way to the next junction.
    Swipe(Bearing),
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
    /// From the start to here, with dead ends taken back.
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
    pub(super) mishap: Option<WalkMistake>,
    pub(super) since_mishap: f64,
    /// The cells that a click or a swipe has sent the player along.
    errand: VecDeque<Cell>,
    /// The presses that wait for a move to end.
    queued: VecDeque<Arrow>,
    /// The newest last.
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
            mishap: None,
            since_mishap: 0.0,
            errand: VecDeque::new(),
            queued: VecDeque::new(),
            held: Vec::new(),
            running: None,
            is_waking: true,
            maze,
        };
        walker.enter(start);
        walker.look_round();
        walker
    }

    pub fn here(&self) -> Cell {
        self.route.last().copied().unwrap_or_default()
    }

    /// From and to.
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
        match self.cost_of(self.here()) {
            1 => MOVE,
            cost => f64::from(cost) * WADING,
        }
    }

    pub fn is_between_cells(&self) -> bool {
        self.since_move < self.move_seconds()
    }

    /// Whether nothing more happens until the player asks for it.
    pub fn is_still(&self) -> bool {
        let is_cheering = self.has_arrived() && self.since_move < self.move_seconds() + CHEERING;
        !self.is_between_cells() && !is_cheering && self.running.is_none() && self.mishap.is_none()
    }

    pub fn hear(&mut self, walk: Walk, guide: Option<&CostsToGoal>) {
        self.is_waking |= self.is_still();
        match (walk, guide) {
            (Walk::Release(direction), _) => self.held.retain(|held| held.direction != direction),
            _ if self.has_arrived() => {}
            (Walk::Press(arrow), _) => self.press(arrow),
            (Walk::Swipe(bearing), _) => self.swipe(bearing),
            (Walk::Hint, Some(guide)) => {
                let way = guide.way_from(&self.maze, self.here());
                self.hint = way.take(HINT_LENGTH).collect();
                self.hints_taken += usize::from(!self.hint.is_empty());
            }
            _ => {}
        }
    }

    fn press(&mut self, arrow: Arrow) {
        self.errand.clear();
        self.held.retain(|held| held.direction != arrow.direction);
        self.held.push(arrow);
        if !self.is_in_mud() || self.queued.len() < MOST_QUEUED_IN_MUD {
            self.queued.push_back(arrow);
        }
        self.go_on(0.0);
    }

    /// In mid-run it asks for the next turning, if there is one that way.
    fn swipe(&mut self, bearing: Bearing) {
        let run_from = |cell| steering::toward_swipe(&self.maze, cell, bearing);
        let onward = self
            .errand
            .back()
            .copied()
            .map(run_from)
            .unwrap_or_default();
        let from_here = run_from(self.here());
        let turns_back = from_here.first() == Some(&self.behind);
        if !onward.is_empty() && !turns_back {
            self.errand.extend(onward);
        } else if !from_here.is_empty() {
            self.errand = from_here.into();
        } else if self.errand.is_empty() {
            self.facing = bearing;
            self.suffer(WalkMistake::Bump(steering::nearest_arrow(bearing)));
        }
        self.go_on(0.0);
    }

    /// The cells that a click on `target` would walk. In fog it must have been seen.
    pub fn way_to(&self, target: Cell, is_foggy: bool) -> Vec<Cell> {
        let is_seen = |id| self.footprints.seen.has(id);
        if self.has_arrived() || is_foggy && !self.maze.find(target).is_some_and(is_seen) {
            return Vec::new();
        }
        steering::toward_cell(&self.maze, &self.route, target)
    }

    pub fn send_to(&mut self, target: Cell, is_foggy: bool) {
        self.is_waking |= self.is_still();
        self.stand();
        self.errand = self.way_to(target, is_foggy).into();
        if self.errand.is_empty() && target != self.here() && !self.has_arrived() {
            self.suffer(WalkMistake::OutOfReach(target));
        }
        self.go_on(0.0);
    }

    /// Ends the move that is under way, and makes no other.
    pub fn stand(&mut self) {
        self.errand.clear();
        self.queued.clear();
        self.held.clear();
        self.running = None;
    }

    pub fn pass(&mut self, seconds: f64) {
        let seconds = seconds * f64::from(!std::mem::take(&mut self.is_waking));
        self.since_mishap += seconds;
        self.mishap.take_if(|_| self.since_mishap >= MISHAP);
        // Quick presses must not fall behind.
        let is_hurried = self.queued.len() > 1 && !self.is_in_mud();
        self.since_move += seconds * if is_hurried { 2.0 } else { 1.0 };
        self.go_on(seconds);
    }

    /// Begins whatever moves have fallen due in the last `seconds`.
    fn go_on(&mut self, seconds: f64) {
        while !self.is_between_cells() {
            self.look_round();
            if self.has_arrived() {
                return self.stand();
            }
            let mut due = self.move_seconds();
            let next = if let Some(arrow) = self.queued.pop_front() {
                self.after_press(arrow)
            } else if let Some(next) = self.errand.pop_front() {
                Some(next)
            } else if let Some(stride) = self.running.filter(|&stride| self.since_move >= stride) {
                due = due.max(stride);
                self.after_stride()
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
        steering::toward_arrow(
            &self.maze,
            self.last_move(),
            arrow.direction,
            arrow.preference,
        )
    }

    fn after_press(&mut self, arrow: Arrow) -> Option<Cell> {
        let next = self.toward(arrow);
        // A key that goes down in mid-run asks for the next turning.
        let is_early_turn = self.running.is_some() && self.held.len() > 1;
        if next.is_some() {
            self.running = Some(TAP);
        } else if !is_early_turn {
            self.running = None;
            self.facing = arrow.direction.into();
            self.suffer(WalkMistake::Bump(arrow.direction));
        }
        next
    }

    /// A held key takes its own way where that is open, and otherwise follows the corridor.
    fn after_stride(&mut self) -> Option<Cell> {
        let mut asked = self
            .held
            .iter()
            .rev()
            .filter_map(|&arrow| self.toward(arrow));
        let next = asked
            .find(|&next| next != self.behind)
            .or_else(|| steering::along_corridor(&self.maze, self.last_move()))
            .filter(|_| !self.held.is_empty());
        let is_junction = |cell| self.maze.free_neighbours(cell).count() > 2;
        self.running = next.map(|next| {
            let ends_corridor = is_junction(next) && !is_junction(self.here());
            MOVE + JUNCTION_PAUSE * f64::from(ends_corridor)
        });
        next
    }

    fn suffer(&mut self, mishap: WalkMistake) {
        self.mishap = Some(mishap);
        self.since_mishap = 0.0;
    }

    fn step(&mut self, next: Cell) {
        let grid = self.maze.lattice();
        self.behind = self.here();
        self.facing = Bearing::of(grid.centre(next) - grid.centre(self.behind));
        self.mishap = None;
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

    fn look_round(&mut self) {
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
