//! Building a mode's scene in the background, and keeping its runs at the playhead.

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    platform::time::Instant,
    prelude::*,
};

use crate::{
    Maze, Settings, Solution, Solver,
    algorithms::{generate::Blueprint, run::About},
    game::{
        model::{
            Actions, Cancel, Choice, Failure, Lane, Mode, Notices, Pace, Phase, PlaybackAction,
            Refresh, Refreshing, Scene, Setup, Solvers, Waker,
        },
        platform::{Job, JobSlot, Jobs},
    },
    support::work::Progress,
    timeline::RunIndex,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cancel)
        .add_observer(build_again)
        .add_systems(Update, replay.in_set(Phase::Replay));
    add_outcome::<()>(app);
}

fn wants_work(scene: Res<Scene>) -> bool {
    scene.wants_work()
}

/// Adds a mode's two systems: one that starts its scene, and one that says how things stand.
pub(super) fn add_mode<A, B>(
    app: &mut App,
    mode: Mode,
    plan: impl IntoScheduleConfigs<ScheduleSystem, A>,
    describe: impl IntoScheduleConfigs<ScheduleSystem, B>,
) {
    let plan = plan.run_if(in_state(mode)).run_if(wants_work);
    let describe = describe.run_if(in_state(mode));
    app.add_systems(Refresh, plan.in_set(Refreshing::Plan))
        .add_systems(Update, describe.in_set(Phase::Describe));
}

/// Lets a mode's scenes end in a [`ModeOutcome`] of this type.
pub(super) fn add_outcome<T: Send + Sync + 'static>(app: &mut App) {
    let forget = forget::<T>.run_if(wants_work);
    app.insert_resource(ModeOutcome::<T>(None))
        .init_resource::<JobSlot<Built<T>>>()
        .add_systems(
            Refresh,
            forget.after(Refreshing::Reset).before(Refreshing::Plan),
        )
        .add_systems(Refresh, collect::<T>.in_set(Refreshing::Collect));
}

/// What a mode has found out about the scene on show, besides its runs.
#[derive(Resource)]
pub(crate) struct ModeOutcome<T>(pub Option<T>);

/// What the work on a scene ends with: the maze, its runs and the mode's outcome.
pub(super) struct Built<T>(pub Arc<Maze>, pub Vec<Lane>, pub T);

/// Starts the work on a scene whose outcome is a `T`.
#[derive(SystemParam)]
pub(super) struct SceneBuilder<'w, T: Send + Sync + 'static = ()> {
    pub setup: ResMut<'w, Setup>,
    scene: ResMut<'w, Scene>,
    building: ResMut<'w, JobSlot<Built<T>>>,
    notices: ResMut<'w, Notices>,
}

impl<T: Send + Sync + 'static> SceneBuilder<'_, T> {
    /// Switches diagonals off if one of `solvers` has none.
    pub fn suit_settings_to(&mut self, solvers: &[Solver]) {
        let settings = self.setup.settings.on(self.setup.grid());
        let refusal = solvers.iter().find_map(|it| it.accepts(settings).err());
        if let Some(refusal) = refusal {
            let news = format!("The solver {refusal}, so diagonals are off.");
            self.notices.info(news);
            self.setup.settings.diagonal = false;
        }
    }

    /// Starts `work`, which is expected to make this many runs.
    pub fn start<F>(&mut self, runs: usize, work: impl FnOnce(SceneWork) -> F)
    where
        F: Future<Output = Result<Built<T>, Failure>> + Send + 'static,
    {
        let scene_work = SceneWork {
            blueprint: self.setup.blueprint(),
            settings: self.setup.settings.on(self.setup.grid()),
            lanes: 1,
            known_maze: self.scene.maze_for(&self.setup).cloned(),
            progress: self.scene.begin_work(),
        };
        scene_work.progress.expect_stages(runs);
        self.building.start(Job::compute(work(scene_work)));
    }
}

impl SceneBuilder<'_> {
    /// Starts a scene of a level's solvers, whatever settings the user has.
    pub fn start_with(&mut self, solvers: Vec<Solver>, settings: Settings) {
        self.start(solvers.len(), move |mut scene_work| async move {
            scene_work.settings = settings;
            let (maze, mut lanes) = scene_work.solve(&solvers).await?;
            for (lane, solver) in lanes.iter_mut().zip(solvers) {
                lane.title = solver.about().title.to_owned();
            }
            Ok(Built(maze, lanes, ()))
        });
    }

    /// Starts a scene of the setup's one solver.
    pub fn start_solver(&mut self) {
        let solver = self.setup.solver;
        self.suit_settings_to(&[solver]);
        self.start(1, move |scene_work| async move {
            let (maze, lanes) = scene_work.solve(&[solver]).await?;
            Ok(Built(maze, lanes, ()))
        });
    }
}

/// The inputs of the work on a scene, and the slow steps that it is made of.
pub(super) struct SceneWork {
    pub blueprint: Blueprint,
    pub settings: Settings,
    /// How many lanes the scene will have.
    pub lanes: usize,
    known_maze: Option<Arc<Maze>>,
    progress: Progress,
}

impl SceneWork {
    pub async fn maze(&self) -> Arc<Maze> {
        if let Some(maze) = &self.known_maze {
            return Arc::clone(maze);
        }
        self.progress.expect_stages(1);
        let maze = self.blueprint.generate_in_slices(&self.progress).await;
        self.progress.end_stage();
        Arc::new(maze)
    }

    pub async fn lane(
        &self,
        title: String,
        about: Option<&'static About>,
        run_index: RunIndex,
    ) -> Result<Lane, Failure> {
        let run_index = run_index.one_of(self.lanes);
        let timeline = run_index.complete(&self.progress).await?;
        self.progress.end_stage();
        Ok(Lane {
            title,
            about,
            timeline,
        })
    }

    /// The maze, and a lane for each solver on it.
    pub async fn solve(&self, solvers: &[Solver]) -> Result<(Arc<Maze>, Vec<Lane>), Failure> {
        let maze = self.maze().await;
        let lanes = self.lanes_on(&maze, solvers).await?;
        Ok((maze, lanes))
    }

    pub async fn lanes_on(
        &self,
        maze: &Arc<Maze>,
        solvers: &[Solver],
    ) -> Result<Vec<Lane>, Failure> {
        let mut lanes = Vec::new();
        for &solver in solvers {
            let index = RunIndex::of_search(solver.run(maze, self.settings)?, Arc::clone(maze));
            let lane = self.lane(solver.heading(), Some(solver.about()), index);
            lanes.push(lane.await?);
        }
        Ok(lanes)
    }

    /// Runs a search that is not shown, but that others are measured against.
    pub async fn reference(
        &self,
        solver: Solver,
        diagonal: bool,
        maze: &Maze,
    ) -> Result<Solution, Failure> {
        let settings = Settings {
            diagonal,
            ..default()
        };
        let search = maze.search_with(solver, settings)?;
        let solution = search.finish_in_slices(&self.progress).await;
        self.progress.end_stage();
        Ok(solution)
    }
}

fn forget<T: Send + Sync + 'static>(
    mut building: ResMut<JobSlot<Built<T>>>,
    mut outcome: ResMut<ModeOutcome<T>>,
) {
    building.cancel();
    outcome.0 = None;
}

fn collect<T: Send + Sync + 'static>(
    mut building: ResMut<JobSlot<Built<T>>>,
    mut outcome: ResMut<ModeOutcome<T>>,
    mut scene: ResMut<Scene>,
    mut setup: ResMut<Setup>,
    mut solvers: ResMut<Solvers>,
    mut jobs: Jobs,
) {
    if scene.progress().is_none() || !building.is_busy() {
        return building.cancel();
    }
    if let Some(Built(maze, lanes, result)) = jobs.collect(&mut building) {
        scene.finish_work(maze, &setup);
        solvers.lanes = lanes;
        outcome.0 = Some(result);
    } else if !building.is_busy() {
        scene.abandon_work(&mut setup);
    }
}

fn cancel(_: On<Cancel>, mut scene: ResMut<Scene>, mut setup: ResMut<Setup>) {
    if scene.progress().is_some() {
        scene.abandon_work(&mut setup);
    }
}

/// After a cancel there is nothing to play, so Space starts the work again.
fn build_again(
    action: On<PlaybackAction>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    let is_stopped = mode.has_timeline && solvers.lanes.is_empty() && scene.progress().is_none();
    if *action == PlaybackAction::PlayPause && is_stopped {
        actions.push(Choice::Again);
    }
}

fn replay(mut solvers: ResMut<Solvers>, pace: Res<Pace>, mut waker: ResMut<Waker>) {
    const BUDGET: Duration = Duration::from_millis(25);
    let clock = Instant::now();
    solvers.catch_up(|| *pace == Pace::Patient || clock.elapsed() < BUDGET);
    if solvers.seeking().is_some() {
        waker.stay_awake();
    }
}
