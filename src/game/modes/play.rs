//! Play: walking the maze by hand.

use std::{collections::VecDeque, time::Duration};

use bevy::{prelude::*, time::Stopwatch};

use super::{
    staging::{SceneBuilder, add_mode, built},
    steering,
};
use crate::{
    Cell, Maze, Solver,
    game::model::{
        Actions, Banner, Footprints, Framing, Heading, Intent, Mode, Overlay, Phase, Pointer,
        PointerUse, Refresh, Refreshing, Route, Scene, Setup, Status, Waker,
    },
    grid::{Area, Lattice, Point, Preference},
    maze::{Direction, Distances, Marks},
    picture::Tone,
    words::{grouped, grouped_count},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fog>()
        .add_observer(walk)
        .add_observer(walk_to_pointer)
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
const SIGHT: f64 = 2.3;
const HINT_LENGTH: usize = 6;
const CELLS_A_SECOND: f64 = 11.0;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walk {
    Move(Direction),
    /// Takes the other of two ways that an arrow could mean.
    Veer(Direction),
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
    grid: Lattice,
    /// The cell before the last move.
    behind: Cell,
    /// How much of that move has been drawn.
    glide: f64,
    /// The cells that a click has sent the player along.
    errand: VecDeque<Cell>,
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

    /// The line behind the player, which ends where the player is drawn.
    fn trail(&self) -> Vec<Point> {
        let (settled, last_move, share) = match self.route.as_slice() {
            [settled @ .., _] if self.glide < 1.0 && settled.last() == Some(&self.behind) => {
                (settled, [self.behind, self.here()], self.glide)
            }
            all => (all, [self.here(), self.behind], 1.0 - self.glide),
        };
        let mut points = self.grid.route_points(settled);
        points.extend(self.grid.route_part(&last_move, share));
        points
    }

    /// The player is drawn from the cell that is left, and so never glides through a corner.
    fn step(&mut self, cell: Cell, maze: &Maze, footprints: &mut Footprints) -> Framing {
        self.behind = self.here();
        self.glide = 0.0;
        self.moves += 1;
        self.enter(cell, maze, footprints);
        Framing::Reveal(cell)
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
        for near in in_sight_of(cell, self.grid) {
            footprints.seen.mark(size.id(near));
        }
    }
}

fn in_sight_of(cell: Cell, grid: Lattice) -> impl Iterator<Item = Cell> {
    let eye = grid.centre(cell);
    let around = grid.cells_in(Area::around(eye, Point::splat(2.0 * SIGHT)));
    around.filter(move |&near| grid.centre(near).distance(eye) <= SIGHT)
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
    let mut footprints = Footprints {
        trodden: Marks::new(maze.size()),
        count: 0,
        seen: Marks::new(maze.size()),
        is_foggy: false,
    };
    let mut attempt = Attempt {
        revision: scene.revision,
        grid: maze.lattice(),
        behind: maze.start(),
        glide: 1.0,
        errand: VecDeque::new(),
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
    let (arrow, preference) = match (*walk, scene.findings::<Par>()) {
        (Walk::Move(arrow), _) => (arrow, Preference::Nearest),
        (Walk::Veer(arrow), _) => (arrow, Preference::SecondNearest),
        (Walk::Hint, Some(par)) => {
            attempt.hint = par.to_goal.way_down(maze, here).take(HINT_LENGTH).collect();
            attempt.hints_taken += usize::from(!attempt.hint.is_empty());
            return;
        }
        _ => return,
    };
    attempt.errand.clear();
    if let Some(next) = steering::toward_arrow(maze, [attempt.behind, here], arrow, preference) {
        actions.push(attempt.step(next, maze, &mut footprints));
    }
}

fn walk_to_pointer(pointer: On<Pointer>, attempt: Option<ResMut<Attempt>>, scene: Res<Scene>) {
    if let (Pointer::Pick(cell), Some(mut attempt), Some(maze)) = (*pointer, attempt, scene.maze())
    {
        attempt.errand = steering::toward_cell(maze, &attempt.route, cell).into();
    }
}

fn follow_time(
    mut attempt: ResMut<Attempt>,
    mut footprints: ResMut<Footprints>,
    scene: Res<Scene>,
    time: Res<Time>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    let reach = time.delta_secs_f64().min(0.05) * CELLS_A_SECOND;
    attempt.glide = (attempt.glide + reach).min(1.0);
    if let Some(maze) = scene
        .maze()
        .filter(|_| attempt.glide == 1.0 && !attempt.has_arrived)
        && let Some(next) = attempt.errand.pop_front()
    {
        actions.push(attempt.step(next, maze, &mut footprints));
    }
    let is_timed = attempt.moves > 0 && !attempt.has_arrived;
    if is_timed {
        attempt.clock.tick(time.delta());
    }
    if is_timed || attempt.glide < 1.0 {
        waker.stay_awake();
    }
}

fn describe(mut status: ResMut<Status>, mut overlay: ResMut<Overlay>) {
    status.headings = vec![Heading::new("Find the way out", "")];
    status.help = "A click walks along a corridor, or back. The wheel zooms, and a drag pans.";
    overlay.pointer = PointerUse::Walk;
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
    let points = attempt.trail();
    overlay.player = points.last().copied();
    overlay.routes.push(Route {
        points,
        tone: Tone::Path,
    });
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
        Some(_) if attempt.grid.is_square() => "Walk to the flag with the arrow keys.".to_owned(),
        Some(_) => "Walk to the flag with the arrows. Where one could mean two ways, Shift takes the other.".to_owned(),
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
