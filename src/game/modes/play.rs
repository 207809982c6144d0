//! Play: walking the maze by hand.

use std::time::Duration;

use bevy::{prelude::*, time::Stopwatch};

use super::staging::{SceneBuilder, add_mode, built};
use crate::{
    Cell, Maze, Solver,
    game::model::{
        Actions, Banner, Footprints, Framing, Heading, Intent, Mode, Overlay, Phase, PointerUse,
        Refresh, Refreshing, Route, Scene, Setup, Status, Waker,
    },
    grid::{Geometry, Point, SquareGrid},
    maze::{Direction, Distances, Marks},
    picture::Tone,
    words::{grouped, grouped_count},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fog>()
        .add_observer(walk)
        .add_systems(OnExit(Mode::Play), end_attempt)
        .add_systems(
            Refresh,
            follow_scene
                .in_set(Refreshing::Follow)
                .run_if(in_state(Mode::Play)),
        )
        .add_systems(
            Update,
            follow_time
                .in_set(Phase::Rule)
                .run_if(resource_exists::<Attempt>),
        );
    add_mode(
        app,
        Mode::Play,
        plan,
        (describe, show_attempt.run_if(resource_exists::<Attempt>)).chain(),
    );
}

/// How far the player sees in fog, in cells.
const SIGHT: u32 = 2;
const HINT_LENGTH: usize = 6;
const CELLS_A_SECOND: f64 = 11.0;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walk {
    Move(Direction),
    Hint,
    ToggleFog,
}

impl Intent for Walk {
    fn may_repeat(&self) -> bool {
        true
    }
}

#[derive(Resource, Default)]
pub(crate) struct Fog {
    pub is_on: bool,
}

/// What a player is measured against, and helped with.
pub(crate) struct Par {
    pub shortest: Option<usize>,
    pub stack_visited: u64,
    pub queue_visited: u64,
    to_goal: Distances,
}

#[derive(Resource)]
pub(crate) struct Attempt {
    /// The revision of the setup that it belongs to.
    revision: u64,
    grid: SquareGrid,
    /// Where the player is drawn, on the way to the end of the route.
    position: Point,
    /// From the start to here, with dead ends taken back.
    pub route: Vec<Cell>,
    pub moves: usize,
    clock: Stopwatch,
    /// The next few cells of the shortest way on.
    pub hint: Vec<Cell>,
    hints_taken: usize,
    pub has_arrived: bool,
}

impl Attempt {
    pub fn time(&self) -> Duration {
        self.clock.elapsed()
    }

    fn here(&self) -> Cell {
        self.route.last().copied().unwrap_or_default()
    }

    fn enter(&mut self, cell: Cell, maze: &Maze, footprints: &mut Footprints) {
        let size = maze.size();
        if let Some(earlier) = self.route.iter().position(|&earlier| earlier == cell) {
            self.route.truncate(earlier);
        }
        self.route.push(cell);
        self.has_arrived = maze.is_goal(size.id(cell));
        if self.hint.first() == Some(&cell) {
            self.hint.remove(0);
        } else {
            self.hint.clear();
        }
        footprints.count += u64::from(footprints.trodden.mark(size.id(cell)));
        for id in in_sight_of(cell).filter_map(|near| size.find(near)) {
            footprints.seen.mark(id);
        }
    }
}

/// A square with its corners cut off.
fn in_sight_of(cell: Cell) -> impl Iterator<Item = Cell> {
    let around = |at: u32| at.saturating_sub(SIGHT)..=at + SIGHT;
    let square =
        around(cell.row).flat_map(move |row| around(cell.col).map(move |col| Cell::new(row, col)));
    square
        .filter(move |near| near.row.abs_diff(cell.row) + near.col.abs_diff(cell.col) <= SIGHT + 1)
}

fn plan(mut builder: SceneBuilder) {
    builder.start(2, |commission| async move {
        let maze = commission.maze().await;
        let stack_visited = commission
            .reference(Solver::Stack, false, &maze)
            .await?
            .visited();
        let queue = commission.reference(Solver::Queue, false, &maze).await?;
        let par = Par {
            shortest: queue.moves(),
            stack_visited,
            queue_visited: queue.visited(),
            to_goal: Distances::measure(&maze, maze.goal_ids()).await,
        };
        Ok(built(maze, Vec::new(), par))
    });
}

fn end_attempt(mut commands: Commands) {
    commands.remove_resource::<Attempt>();
    commands.remove_resource::<Footprints>();
}

/// Each new scene gets a new attempt, as soon as its maze is there.
fn follow_scene(
    mut commands: Commands,
    scene: Res<Scene>,
    setup: Res<Setup>,
    attempt: Option<Res<Attempt>>,
) {
    let Some(maze) = scene.maze_for(&setup) else {
        return end_attempt(commands);
    };
    if attempt.is_some_and(|attempt| attempt.revision == scene.revision) {
        return;
    }
    let grid = SquareGrid(maze.size());
    let mut footprints = Footprints {
        trodden: Marks::new(maze.size()),
        count: 0,
        seen: Marks::new(maze.size()),
        is_foggy: false,
    };
    let mut attempt = Attempt {
        revision: scene.revision,
        grid,
        position: grid.centre(maze.start()),
        route: Vec::new(),
        moves: 0,
        clock: Stopwatch::new(),
        hint: Vec::new(),
        hints_taken: 0,
        has_arrived: false,
    };
    attempt.enter(maze.start(), maze, &mut footprints);
    commands.insert_resource(attempt);
    commands.insert_resource(footprints);
}

fn walk(
    walk: On<Walk>,
    attempt: Option<ResMut<Attempt>>,
    footprints: Option<ResMut<Footprints>>,
    scene: Res<Scene>,
    mut fog: ResMut<Fog>,
    mut actions: ResMut<Actions>,
) {
    fog.is_on ^= *walk == Walk::ToggleFog;
    let attempt = attempt.filter(|attempt| !attempt.has_arrived);
    let (Some(mut attempt), Some(mut footprints), Some(maze)) = (attempt, footprints, scene.maze())
    else {
        return;
    };
    let here = attempt.here();
    match (*walk, scene.findings::<Par>()) {
        (Walk::Move(direction), _) if maze.exits(maze.size().id(here)).has(direction) => {
            // Never more than a cell behind, so that the player does not glide through a corner.
            attempt.position = attempt.grid.centre(here);
            attempt.moves += 1;
            attempt.enter(here.beside(direction), maze, &mut footprints);
            actions.push(Framing::Reveal(attempt.here()));
        }
        (Walk::Hint, Some(par)) => {
            attempt.hint = par.to_goal.way_down(maze, here).take(HINT_LENGTH).collect();
            attempt.hints_taken += usize::from(!attempt.hint.is_empty());
        }
        _ => {}
    }
}

fn follow_time(mut attempt: ResMut<Attempt>, time: Res<Time>, mut waker: ResMut<Waker>) {
    let target = attempt.grid.centre(attempt.here());
    let reach = time.delta_secs_f64().min(0.05) * CELLS_A_SECOND;
    attempt.position = attempt.position.move_towards(target, reach);
    let is_timed = attempt.moves > 0 && !attempt.has_arrived;
    if is_timed {
        attempt.clock.tick(time.delta());
    }
    if is_timed || attempt.position != target {
        waker.stay_awake();
    }
}

fn describe(mut status: ResMut<Status>, mut overlay: ResMut<Overlay>) {
    status.headings = vec![Heading::new("Find the way out", "")];
    status.help = "The wheel zooms, and a drag pans.";
    overlay.pointer = PointerUse::Pan;
}

fn show_attempt(
    attempt: Res<Attempt>,
    fog: Res<Fog>,
    scene: Res<Scene>,
    mut footprints: ResMut<Footprints>,
    mut status: ResMut<Status>,
    mut overlay: ResMut<Overlay>,
) {
    footprints.is_foggy = fog.is_on && !attempt.has_arrived;
    let behind = attempt.route[..attempt.route.len() - 1].iter();
    let points = behind
        .map(|&cell| attempt.grid.centre(cell))
        .chain([attempt.position]);
    overlay.routes.push(Route {
        points: points.collect(),
        tone: Tone::Path,
    });
    overlay.player = Some(attempt.position);
    overlay.hints.clone_from(&attempt.hint);

    let Some(par) = scene.findings::<Par>() else {
        return;
    };
    status.hint = match par.shortest {
        None => {
            status.banner = Some(Banner::not_solvable());
            "You can still look around with the arrow keys.".to_owned()
        }
        Some(shortest) if attempt.has_arrived => {
            status.banner = Some(Banner::good(format!(
                "Out in {}",
                grouped_count(attempt.moves, "move")
            )));
            measured(&attempt, shortest)
        }
        Some(_) => "Walk to the flag with the arrow keys.".to_owned(),
    };
}

fn measured(attempt: &Attempt, shortest: usize) -> String {
    let mut words = if attempt.moves == shortest {
        "That is the shortest path.".to_owned()
    } else {
        format!("The shortest path has {}.", grouped(shortest as u64))
    };
    if attempt.hints_taken > 0 {
        words += &format!(" You took {}.", grouped_count(attempt.hints_taken, "hint"));
    }
    words + " N makes a new maze."
}
