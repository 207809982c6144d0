//! Play: walking the maze by hand.

use std::time::Duration;

use bevy::{math::DVec2, prelude::*};

use super::{
    Phase,
    action::Action,
    camera::{Look, centre_of},
    scene::Scene,
    setup::{Mode, Setup},
    waker::Waker,
};
use crate::{
    Cell, Maze, Solver,
    maze::{Direction, Marks},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Player>()
        .add_systems(Update, follow_time.in_set(Phase::Step));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Walk {
    Move(Direction),
    Hint,
    ToggleFog,
}

#[derive(Resource, Default)]
pub(super) struct Player {
    pub has_fog: bool,
    pub attempt: Option<Attempt>,
}

pub(super) struct Attempt {
    /// The scene that it belongs to.
    edition: u64,
    /// Where the marker is drawn, in cells, on its way to the end of the route.
    pub position: DVec2,
    /// From the start to here, with dead ends taken back.
    pub route: Vec<Cell>,
    pub trodden: Marks,
    pub seen: Marks,
    pub explored: u64,
    pub moves: usize,
    pub time: Duration,
    /// The next few cells of the shortest way on.
    pub hint: Vec<Cell>,
    pub hints_taken: usize,
    pub has_arrived: bool,
}

impl Attempt {
    fn new(scene: &Scene) -> Self {
        let maze = &scene.maze;
        let start = scene.maze.start();
        let marks = Marks::new(maze.size());
        let mut attempt = Self {
            edition: scene.edition,
            position: centre_of(start),
            route: Vec::new(),
            trodden: marks.clone(),
            seen: marks,
            explored: 0,
            moves: 0,
            time: Duration::ZERO,
            hint: Vec::new(),
            hints_taken: 0,
            has_arrived: false,
        };
        attempt.enter(maze, start);
        attempt
    }

    pub fn here(&self) -> Cell {
        self.route.last().copied().unwrap_or_default()
    }

    fn enter(&mut self, maze: &Maze, cell: Cell) {
        const SIGHT: u32 = 2;
        let size = maze.size();
        self.route.truncate(
            self.route
                .iter()
                .position(|&earlier| earlier == cell)
                .unwrap_or(self.route.len()),
        );
        self.route.push(cell);
        self.explored += u64::from(self.trodden.mark(size.id(cell)));
        self.has_arrived = maze.is_goal(size.id(cell));
        self.hint = self
            .hint
            .split_first()
            .filter(|(next, _)| **next == cell)
            .map(|(_, rest)| rest.to_vec())
            .unwrap_or_default();
        let around = |at: u32| at.saturating_sub(SIGHT)..=at + SIGHT;
        let near =
            around(cell.row).flat_map(|row| around(cell.col).map(move |col| Cell::new(row, col)));
        for id in near
            .filter(|near| near.row.abs_diff(cell.row) + near.col.abs_diff(cell.col) <= SIGHT + 1)
            .filter_map(|near| size.find(near))
        {
            self.seen.mark(id);
        }
    }
}

impl Player {
    fn sync(&mut self, scene: &Scene, setup: &Setup) {
        if setup.mode != Mode::Play || !scene.shows(setup) {
            self.attempt = None;
        } else if self
            .attempt
            .as_ref()
            .is_none_or(|attempt| attempt.edition != scene.edition)
        {
            self.attempt = Some(Attempt::new(scene));
        }
    }

    /// The cells that can be seen, if any are hidden.
    pub fn sight(&self) -> Option<&Marks> {
        self.attempt
            .as_ref()
            .filter(|attempt| self.has_fog && !attempt.has_arrived)
            .map(|attempt| &attempt.seen)
    }
}

pub(super) fn walk(
    In(walk): In<Walk>,
    mut player: ResMut<Player>,
    scene: Res<Scene>,
    setup: Res<Setup>,
    mut actions: MessageWriter<Action>,
) {
    const HINT_LENGTH: usize = 6;
    player.sync(&scene, &setup);
    player.has_fog ^= walk == Walk::ToggleFog;
    let Some(attempt) = player
        .attempt
        .as_mut()
        .filter(|attempt| !attempt.has_arrived)
    else {
        return;
    };
    let maze = &*scene.maze;
    let here = attempt.here();
    match walk {
        Walk::Move(direction) => {
            if let Some(next) = here
                .toward(direction)
                .filter(|_| maze.exits(maze.size().id(here)).has(direction))
            {
                // Never more than a cell behind, so that it does not glide through a corner.
                attempt.position = centre_of(here);
                attempt.moves += 1;
                attempt.enter(maze, next);
                actions.write(Look::Reveal(next).into());
            }
        }
        Walk::Hint => {
            let mut from_here = maze.clone();
            from_here.place_ends(maze.size().id(here), maze.goal_ids().to_vec());
            attempt.hint = from_here
                .solve(Solver::Queue)
                .path()
                .unwrap_or_default()
                .iter()
                .skip(1)
                .take(HINT_LENGTH)
                .copied()
                .collect();
            attempt.hints_taken += usize::from(!attempt.hint.is_empty());
        }
        Walk::ToggleFog => {}
    }
}

fn follow_time(
    mut player: ResMut<Player>,
    scene: Res<Scene>,
    setup: Res<Setup>,
    time: Res<Time>,
    mut waker: ResMut<Waker>,
) {
    const CELLS_A_SECOND: f64 = 11.0;
    player.sync(&scene, &setup);
    let Some(attempt) = &mut player.attempt else {
        return;
    };
    let target = centre_of(attempt.here());
    attempt.position = attempt
        .position
        .move_towards(target, time.delta_secs_f64().min(0.05) * CELLS_A_SECOND);
    let is_timed = attempt.moves > 0 && !attempt.has_arrived;
    if is_timed {
        attempt.time += time.delta();
    }
    if is_timed || attempt.position != target {
        waker.stay_awake();
    }
}
