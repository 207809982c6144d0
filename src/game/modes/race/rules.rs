//! The state, the actions and the systems of Race.

use bevy::prelude::*;

use crate::{
    Maze, Solver,
    algorithms::{
        run::{Ending, GiveUpReason},
        solve::RACERS,
    },
    game::{
        model::{
            Actions, Banner, Choice, Failure, Intent, Interface, Mode, Needs, Notices, Setup, Show,
            Solvers, Status,
        },
        modes::{
            run_words::stopped,
            scene_builder::{Built, ModeOutcome, SceneBuilder, SceneWork, add_mode, add_outcome},
        },
    },
    maze::Census,
    support::words::{grouped_cost, grouped_count},
    timeline::Timeline,
};

pub(super) fn build(app: &mut App) {
    app.insert_resource(Racers(vec![Solver::Stack, Solver::Queue]))
        .add_observer(line_up);
    add_outcome::<RaceReference>(app);
    add_mode(app, Mode::RACE, plan, describe);
}

#[derive(Resource)]
pub(crate) struct Racers(pub Vec<Solver>);

/// Races these solvers.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineUp(pub Vec<Solver>);

impl Intent for LineUp {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

fn line_up(
    line_up: On<LineUp>,
    mut racers: ResMut<Racers>,
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
) {
    if !RACERS.contains(&line_up.0.len()) {
        return notices.info("A race takes two to four solvers.");
    }
    racers.0.clone_from(&line_up.0);
    actions.push(Choice::Mode(Mode::RACE));
}

/// What the racers are measured against.
struct RaceReference {
    /// `None` if no path exists.
    best: Option<Best>,
    /// Whether the racers have more than one route to choose from.
    has_choices: bool,
}

#[derive(Clone, Copy)]
struct Best {
    moves: usize,
    cost: f64,
}

impl Best {
    /// Whether mud or diagonals make the cheapest path a different matter from the shortest.
    fn is_weighted(self) -> bool {
        self.cost != self.moves as f64
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    /// Both the fewest moves and the least cost.
    Shortest,
    FewestMoves,
    Cheapest,
    /// By this many moves.
    Longer(usize),
    GaveUp(GiveUpReason),
    NoPath,
}

impl Placing {
    /// How a run has done, or `None` until it has ended.
    fn of(timeline: &Timeline, best: Option<Best>) -> Option<Self> {
        if let Ending::GaveUp(reason) = timeline.tally().ending? {
            return Some(Self::GaveUp(reason));
        }
        let Some((found, best)) = timeline.found().zip(best) else {
            return Some(Self::NoPath);
        };
        let is_cheapest = found.cost < best.cost + 1e-6;
        Some(match (found.moves == best.moves, is_cheapest) {
            (true, true) => Self::Shortest,
            (true, false) => Self::FewestMoves,
            (false, true) => Self::Cheapest,
            (false, false) => Self::Longer(found.moves - best.moves),
        })
    }

    fn wins(self, best: Best) -> bool {
        let enough = if best.is_weighted() {
            Self::Cheapest
        } else {
            Self::FewestMoves
        };
        self == Self::Shortest || self == enough
    }

    fn banner(self) -> Banner {
        match self {
            Self::Shortest => Banner::good("shortest"),
            Self::FewestMoves => Banner::good("fewest moves"),
            Self::Cheapest => Banner::good("cheapest"),
            Self::Longer(by) => Banner::bad(format!("{} longer", grouped_count(by, "move"))),
            Self::GaveUp(GiveUpReason::NotSquares) => Banner::bad("needs squares"),
            Self::GaveUp(GiveUpReason::UnevenCosts) => Banner::bad("cannot take mud"),
            Self::GaveUp(_) => Banner::bad("gave up"),
            Self::NoPath => Banner::not_solvable(),
        }
    }
}

fn plan(mut builder: SceneBuilder<RaceReference>, racers: Res<Racers>) {
    let racers = racers.0.clone();
    builder.suit_settings_to(&racers);
    builder.start(racers.len() + 2, |mut scene_work| async move {
        scene_work.lanes = racers.len();
        let maze = scene_work.maze().await;
        // The reference comes first, so that its memory is free again before the lanes take theirs.
        let reference = reference_for(&maze, &scene_work).await?;
        let lanes = scene_work.lanes_on(&maze, &racers).await?;
        Ok(Built(maze, lanes, reference))
    });
}

async fn reference_for(maze: &Maze, scene_work: &SceneWork) -> Result<RaceReference, Failure> {
    let diagonal = scene_work.settings.diagonal;
    let solve = |solver| scene_work.reference(solver, diagonal, maze);
    let moves = solve(Solver::Queue).await?.moves();
    let cost = if maze.has_costs() || diagonal {
        solve(Solver::AStar).await?.cost()
    } else {
        moves.map(|moves| moves as f64)
    };
    Ok(RaceReference {
        best: moves.zip(cost).map(|(moves, cost)| Best { moves, cost }),
        has_choices: maze.goals().len() > 1 || Census::of(maze).loops > 0,
    })
}

fn describe(
    outcome: Res<ModeOutcome<RaceReference>>,
    solvers: Res<Solvers>,
    racers: Res<Racers>,
    setup: Res<Setup>,
    interface: Res<Interface>,
    mut status: ResMut<Status>,
) {
    let Some(reference) = &outcome.0 else {
        status.hint = stopped(status.input).to_owned();
        return;
    };
    let placings: Vec<Option<Placing>> = solvers
        .timelines()
        .map(|timeline| Placing::of(timeline, reference.best))
        .collect();
    for (heading, placing) in status.headings.iter_mut().zip(&placings) {
        heading.placing = placing.map(Placing::banner);
    }
    if let Some(placings) = placings.into_iter().collect::<Option<Vec<_>>>() {
        status.banner = Some(result(reference.best, &racers.0, &placings));
    }
    if !reference.has_choices && reference.best.is_some() {
        status.hint = "With no loops there is one route, so the paths match.".to_owned();
        let mut recipe = setup.recipe;
        let has_room = recipe.size.rows().min(recipe.size.cols()) > 1;
        if setup.document.is_none() && recipe.loops == 0 && has_room {
            recipe.loops = 60;
            status.suggest("Add loops", Choice::Recipe(recipe));
        }
    } else if interface.shows_tree {
        status.set_hint("The trees share one scale. Y folds them back.", "");
    } else if solvers.is_at_end() {
        status.suggest("Show the trees", Show::ToggleTree);
    } else {
        status.set_hint(
            "One step each, on the same maze. Y unfolds their trees.",
            "One step each, on the same maze.",
        );
    }
}

fn result(best: Option<Best>, racers: &[Solver], placings: &[Placing]) -> Banner {
    let Some(best) = best else {
        return Banner::not_solvable();
    };
    let winners = racers
        .iter()
        .zip(placings)
        .filter(|(_, placing)| placing.wins(best));
    let winners: Vec<&str> = winners.map(|(solver, _)| solver.about().title).collect();
    let who = match winners.len() {
        0 => "none found it".to_owned(),
        all if all == racers.len() => "all found it".to_owned(),
        _ => winners.join(", "),
    };
    Banner::good(if best.is_weighted() {
        format!("Cheapest, at {}: {who}", grouped_cost(best.cost))
    } else {
        format!("Shortest, {}: {who}", grouped_count(best.moves, "move"))
    })
}
