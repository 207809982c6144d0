//! The state, the actions and the systems of Play.

use std::sync::Arc;

use bevy::{prelude::*, time::Stopwatch};

use crate::{
    Solver,
    game::{
        model::{
            Actions, Banner, BoardHeading, Celebrate, Choice, Hover, Mode, Overlay, Phase, Pointer,
            Preferences, Refresh, Refreshing, Scene, Setup, Status, Waker,
        },
        modes::{
            scene_builder::{Built, ModeOutcome, SceneBuilder, add_mode, add_outcome},
            walk::{TOUCH_HELP, Walk, Walker, link_hint},
        },
    },
    maze::CostsToGoal,
    support::words::{grouped, grouped_count},
};

pub(super) fn build(app: &mut App) {
    let has_attempt = resource_exists::<Attempt>;
    let is_walking = || in_state(Mode::PLAY).and_then(has_attempt);
    let follow_scene = follow_scene.run_if(in_state(Mode::PLAY));
    app.init_resource::<Fog>()
        .add_observer(|walk: On<Walk>, mut fog: ResMut<Fog>| fog.is_on ^= *walk == Walk::ToggleFog)
        .add_observer(walk.run_if(is_walking()))
        .add_observer(walk_to_pointer.run_if(is_walking()))
        .add_observer(start_again.run_if(in_state(Mode::PLAY)))
        .add_systems(OnExit(Mode::PLAY), stand.run_if(has_attempt))
        .add_systems(Refresh, follow_scene.in_set(Refreshing::Follow))
        .add_systems(Update, tick.in_set(Phase::Rule).run_if(is_walking()));
    add_outcome::<PlayTargets>(app);
    let describe = (describe, show_attempt.run_if(has_attempt)).chain();
    add_mode(app, Mode::PLAY, plan, describe);
}

#[derive(Resource, Default)]
pub(crate) struct Fog {
    pub is_on: bool,
}

/// What a player is measured against, and helped with.
pub(crate) struct PlayTargets {
    /// What the cheapest way costs. With no mud, that is its moves.
    pub least_cost: Option<u32>,
    pub stack_visited: u64,
    pub queue_visited: u64,
    guide: CostsToGoal,
}

/// One walk. A visit to another mode keeps it, and it ends when Play finds another maze on show.
#[derive(Resource)]
pub(crate) struct Attempt {
    pub walker: Walker,
    pub clock: Stopwatch,
}

fn plan(mut builder: SceneBuilder<PlayTargets>) {
    builder.start(2, |scene_work| async move {
        let maze = scene_work.maze().await;
        let stack = scene_work.reference(Solver::Stack, false, &maze).await?;
        let stack_visited = stack.visited();
        drop(stack);
        let queue = scene_work.reference(Solver::Queue, false, &maze).await?;
        let guide = CostsToGoal::measure(&maze).await;
        let targets = PlayTargets {
            least_cost: guide.cost_from(maze.start_id()),
            stack_visited,
            queue_visited: queue.visited(),
            guide,
        };
        Ok(Built(maze, Vec::new(), targets))
    });
}

fn stand(mut attempt: ResMut<Attempt>) {
    attempt.walker.stand();
}

/// Choosing Play while in it begins a new walk.
fn start_again(choice: On<Choice>, mut commands: Commands) {
    if *choice == Choice::Mode(Mode::PLAY) {
        commands.remove_resource::<Attempt>();
    }
}

fn follow_scene(
    mut commands: Commands,
    scene: Res<Scene>,
    setup: Res<Setup>,
    attempt: Option<ResMut<Attempt>>,
) {
    let Some(maze) = scene.maze_for(&setup) else {
        return commands.remove_resource::<Attempt>();
    };
    match attempt {
        Some(attempt) if Arc::ptr_eq(&attempt.walker.maze, maze) => {}
        // Generate has carved the same maze again.
        Some(mut attempt) if attempt.walker.maze == *maze => attempt.walker.maze = Arc::clone(maze),
        _ => commands.insert_resource(Attempt {
            walker: Walker::new(Arc::clone(maze)),
            clock: Stopwatch::new(),
        }),
    }
}

fn walk(walk: On<Walk>, mut attempt: ResMut<Attempt>, targets: Res<ModeOutcome<PlayTargets>>) {
    let guide = targets.0.as_ref().map(|targets| &targets.guide);
    attempt.walker.apply(*walk, guide);
}

fn walk_to_pointer(pointer: On<Pointer>, mut attempt: ResMut<Attempt>, fog: Res<Fog>) {
    if let Pointer::Pick(cell) = *pointer {
        attempt.walker.send_to(cell, fog.is_on);
    }
}

fn tick(
    mut attempt: ResMut<Attempt>,
    time: Res<Time>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    let Attempt { walker, clock } = &mut *attempt;
    let was_home = walker.since_arrival().is_some();
    let is_timed = walker.moves > 0 && !was_home;
    if is_timed {
        clock.tick(time.delta());
    }
    walker.pass(time.delta_secs_f64());
    if !was_home && walker.since_arrival().is_some() {
        actions.push(Celebrate(walker.here()));
    }
    if !walker.is_still() {
        waker.stay_awake();
    } else if is_timed {
        waker.doze();
    }
}

fn describe(mut status: ResMut<Status>) {
    status.headings = vec![BoardHeading::new("Find the way out", "")];
    status.help = status.input.choose(
        "Hold an arrow to run. A click walks along a corridor, in a straight line, or back.",
        TOUCH_HELP,
    );
}

fn show_attempt(
    attempt: Res<Attempt>,
    fog: Res<Fog>,
    targets: Res<ModeOutcome<PlayTargets>>,
    hover: Res<Hover>,
    preferences: Res<Preferences>,
    mut status: ResMut<Status>,
    mut overlay: ResMut<Overlay>,
) {
    let walker = &attempt.walker;
    overlay.is_foggy = fog.is_on && !walker.has_arrived();
    walker.show(&mut overlay, 0, hover.cell, preferences.motion);

    let Some(targets) = targets.0.as_ref() else {
        return;
    };
    match targets.least_cost {
        None => status.report(Banner::not_solvable(), "You can still walk around."),
        Some(least) if walker.has_arrived() => {
            let mut words = format!("Out in {}", grouped_count(walker.moves, "move"));
            if walker.maze.has_costs() {
                words += &format!(", cost {}", grouped(walker.cost.into()));
            }
            let next = status.input.choose(" N makes a new maze.", "");
            status.report(Banner::good(words), comparison(walker, least) + next);
        }
        Some(_) if walker.link_from_here().is_some() => {
            status.hint = link_hint(status.input).to_owned()
        }
        Some(_) => {
            let for_keys = if walker.maze.is_square() {
                "Walk to the flag with the arrow keys."
            } else {
                "Walk to the flag with the arrows. Where one could mean two ways, Shift takes the \
                 other."
            };
            status.set_hint(for_keys, "Swipe or tap to walk to the flag.");
        }
    }
}

/// How a finished walk compares with the best one, in words.
fn comparison(walker: &Walker, least_cost: u32) -> String {
    let least = grouped(least_cost.into());
    let mut words = match (walker.cost == least_cost, walker.maze.has_costs()) {
        (true, false) => "That is the shortest path.".to_owned(),
        (true, true) => "That is the cheapest path.".to_owned(),
        (false, false) => format!("The shortest path has {least}."),
        (false, true) => format!("The cheapest path costs {least}."),
    };
    if walker.hints_taken > 0 {
        words += &format!(" You took {}.", grouped_count(walker.hints_taken, "hint"));
    }
    words
}
