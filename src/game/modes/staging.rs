//! What every mode's scene goes through: it is built in the background, then kept at the playhead.

use std::{any::Any, sync::Arc, time::Duration};

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};

use crate::{
    Maze, Settings, Solution, Solver,
    game::{
        model::{
            Actions, Built, Cancel, Choice, Failure, Lane, Mode, Notices, Pace, Phase, Refresh,
            Refreshing, Scene, Setup, Solvers, Transport, Waker,
        },
        platform::{Clock, Job, Slot},
    },
    generate::Blueprint,
    run::About,
    timeline::Survey,
    work::Progress,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Building>()
        .add_observer(cancel)
        .add_observer(build_again)
        .add_systems(Refresh, collect.in_set(Refreshing::Collect))
        .add_systems(Update, replay.in_set(Phase::Replay));
}

/// Adds a mode's two systems: one that starts its scene, and one that says how things stand.
pub(super) fn add_mode<A, B>(
    app: &mut App,
    mode: Mode,
    plan: impl IntoScheduleConfigs<ScheduleSystem, A>,
    describe: impl IntoScheduleConfigs<ScheduleSystem, B>,
) {
    let is_wanted = |scene: Res<Scene>| scene.wants_work();
    app.add_systems(
        Refresh,
        plan.in_set(Refreshing::Plan)
            .run_if(in_state(mode))
            .run_if(is_wanted),
    )
    .add_systems(
        Update,
        describe.in_set(Phase::Describe).run_if(in_state(mode)),
    );
}

#[derive(Resource, Default)]
struct Building(Slot<Built>);

#[derive(SystemParam)]
pub(super) struct SceneBuilder<'w> {
    pub setup: ResMut<'w, Setup>,
    scene: ResMut<'w, Scene>,
    building: ResMut<'w, Building>,
    notices: ResMut<'w, Notices>,
}

impl SceneBuilder<'_> {
    /// Switches diagonals off if one of `solvers` has none.
    pub fn suit_settings_to(&mut self, solvers: &[Solver]) {
        let settings = self.setup.settings.on(self.setup.grid());
        if let Some(refusal) = solvers
            .iter()
            .find_map(|solver| solver.accepts(settings).err())
        {
            self.notices
                .info(format!("The solver {refusal}, so diagonals are off."));
            self.setup.settings.diagonal = false;
        }
    }

    /// Starts `work`, which is expected to make this many runs.
    pub fn start<F>(&mut self, runs: usize, work: impl FnOnce(Commission) -> F)
    where
        F: Future<Output = Result<Built, Failure>> + Send + 'static,
    {
        let commission = Commission {
            blueprint: self.setup.blueprint(),
            settings: self.setup.settings.on(self.setup.grid()),
            lanes: 1,
            known_maze: self.scene.maze_for(&self.setup).cloned(),
            progress: self.scene.begin_work(),
        };
        commission.progress.expect_stages(runs);
        self.building.0.start(Job::compute(work(commission)));
    }

    /// Starts a scene of a level's solvers, whatever settings the user has.
    pub fn start_with(&mut self, solvers: Vec<Solver>, settings: Settings) {
        self.start(solvers.len(), move |mut commission| async move {
            commission.settings = settings;
            let maze = commission.maze().await;
            let mut lanes = Vec::new();
            for solver in solvers {
                let mut lane = commission.solver_lane(solver, &maze).await?;
                solver.about().title.clone_into(&mut lane.title);
                lanes.push(lane);
            }
            Ok(built(maze, lanes, ()))
        });
    }

    /// Starts a scene of the setup's one solver.
    pub fn start_solver(&mut self) {
        let solver = self.setup.solver;
        self.suit_settings_to(&[solver]);
        self.start(1, move |commission| async move {
            let maze = commission.maze().await;
            let lane = commission.solver_lane(solver, &maze).await?;
            Ok(built(maze, vec![lane], ()))
        });
    }
}

pub(super) fn built(maze: Arc<Maze>, lanes: Vec<Lane>, findings: impl Any + Send + Sync) -> Built {
    Built {
        maze,
        lanes,
        findings: Box::new(findings),
    }
}

/// What the work on a scene is given, and the slow pieces that it is made of.
pub(super) struct Commission {
    pub blueprint: Blueprint,
    pub settings: Settings,
    /// How many lanes the scene will have.
    pub lanes: usize,
    known_maze: Option<Arc<Maze>>,
    progress: Progress,
}

impl Commission {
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
        survey: Survey,
    ) -> Result<Lane, Failure> {
        let timeline = survey.one_of(self.lanes).complete(&self.progress).await?;
        self.progress.end_stage();
        Ok(Lane {
            title,
            about,
            timeline,
        })
    }

    pub async fn solver_lane(&self, solver: Solver, maze: &Arc<Maze>) -> Result<Lane, Failure> {
        let survey = Survey::of_search(solver.run(maze, self.settings)?, Arc::clone(maze));
        self.lane(solver.heading(), Some(solver.about()), survey)
            .await
    }

    /// A search that is not shown, but that others are measured against.
    pub async fn reference(
        &self,
        solver: Solver,
        diagonal: bool,
        maze: &Maze,
    ) -> Result<Solution, Failure> {
        let search = maze.search_with(
            solver,
            Settings {
                diagonal,
                ..Settings::default()
            },
        )?;
        let solution = search.finish_in_slices(&self.progress).await;
        self.progress.end_stage();
        Ok(solution)
    }
}

fn collect(
    mut building: ResMut<Building>,
    mut scene: ResMut<Scene>,
    mut setup: ResMut<Setup>,
    mut solvers: ResMut<Solvers>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut waker: ResMut<Waker>,
) {
    if scene.progress().is_none() {
        return building.0.cancel();
    }
    match building.0.collect(*pace) {
        Some(Ok(built)) => scene.finish_work(built, &setup, &mut solvers),
        Some(Err(failure)) => {
            scene.abandon_work(&mut setup);
            notices.error(failure);
        }
        None => waker.stay_awake(),
    }
}

fn cancel(_: On<Cancel>, mut scene: ResMut<Scene>, mut setup: ResMut<Setup>) {
    if scene.progress().is_some() {
        scene.abandon_work(&mut setup);
    }
}

/// After a cancel there is nothing to play, so Space starts the work again.
fn build_again(
    transport: On<Transport>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    let is_stopped = mode.has_timeline() && solvers.lanes.is_empty() && scene.progress().is_none();
    if *transport == Transport::PlayPause && is_stopped {
        actions.push(Choice::Again);
    }
}

fn replay(mut solvers: ResMut<Solvers>, pace: Res<Pace>, mut waker: ResMut<Waker>) {
    const BUDGET: Duration = Duration::from_millis(25);
    let clock = Clock::start();
    solvers.catch_up(|| *pace == Pace::Patient || clock.elapsed() < BUDGET);
    if solvers.seeking().is_some() {
        waker.stay_awake();
    }
}
