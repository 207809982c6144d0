//! Race: several solvers in lockstep on one maze.

use bevy::prelude::*;

use super::{
    outcome::stopped,
    staging::{Commission, SceneBuilder, add_mode, built},
};
use crate::{
    Maze, Recipe, Solver,
    game::model::{
        Actions, Banner, Choice, Failure, Intent, Mode, Needs, Notices, Offer, Scene, Setup,
        Solvers, Status,
    },
    maze::Census,
    run::{Ending, Impasse},
    solve::RACERS,
    timeline::Timeline,
    words::{grouped_cost, grouped_count},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Racers(vec![Solver::Stack, Solver::Queue]))
        .add_observer(line_up);
    add_mode(app, Mode::Race, plan, describe);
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
    actions.push(Choice::Mode(Mode::Race));
}

/// What the racers are measured against.
struct Standard {
    /// There is none if no path exists.
    best: Option<Best>,
    /// Whether there is more than one route for them to choose from.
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
    Longer {
        by: usize,
    },
    GaveUp(Impasse),
    NoPath,
}

impl Placing {
    /// There is none until the run has ended.
    fn of(timeline: &Timeline, best: Option<Best>) -> Option<Self> {
        if let Ending::GaveUp(impasse) = timeline.tally().ending? {
            return Some(Self::GaveUp(impasse));
        }
        let Some((found, best)) = timeline.found().zip(best) else {
            return Some(Self::NoPath);
        };
        Some(
            match (found.moves == best.moves, found.cost < best.cost + 1e-6) {
                (true, true) => Self::Shortest,
                (true, false) => Self::FewestMoves,
                (false, true) => Self::Cheapest,
                (false, false) => Self::Longer {
                    by: found.moves - best.moves,
                },
            },
        )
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
            Self::Longer { by } => Banner::bad(format!("{} longer", grouped_count(by, "move"))),
            Self::GaveUp(Impasse::NotSquares) => Banner::bad("needs squares"),
            Self::GaveUp(Impasse::UnevenCosts) => Banner::bad("cannot take mud"),
            Self::GaveUp(_) => Banner::bad("gave up"),
            Self::NoPath => Banner::not_solvable(),
        }
    }
}

fn plan(mut builder: SceneBuilder, racers: Res<Racers>) {
    let racers = racers.0.clone();
    builder.suit_settings_to(&racers);
    builder.start(racers.len() + 2, |mut commission| async move {
        commission.lanes = racers.len();
        let maze = commission.maze().await;
        let mut lanes = Vec::new();
        for solver in racers {
            lanes.push(commission.solver_lane(solver, &maze).await?);
        }
        let standard = standard_for(&maze, &commission).await?;
        Ok(built(maze, lanes, standard))
    });
}

async fn standard_for(maze: &Maze, commission: &Commission) -> Result<Standard, Failure> {
    let diagonal = commission.settings.diagonal;
    let moves = commission
        .reference(Solver::Queue, diagonal, maze)
        .await?
        .moves();
    let cost = if maze.has_costs() || diagonal {
        commission
            .reference(Solver::AStar, diagonal, maze)
            .await?
            .cost()
    } else {
        moves.map(|moves| moves as f64)
    };
    Ok(Standard {
        best: moves.zip(cost).map(|(moves, cost)| Best { moves, cost }),
        has_choices: maze.goals().len() > 1 || Census::of(maze).loops > 0,
    })
}

fn describe(
    scene: Res<Scene>,
    solvers: Res<Solvers>,
    racers: Res<Racers>,
    setup: Res<Setup>,
    mut status: ResMut<Status>,
) {
    let Some(standard) = scene.findings::<Standard>() else {
        status.hint = stopped(status.input).to_owned();
        return;
    };
    let placings: Vec<Option<Placing>> = solvers
        .timelines()
        .map(|timeline| Placing::of(timeline, standard.best))
        .collect();
    for (heading, placing) in status.headings.iter_mut().zip(&placings) {
        heading.placing = placing.map(Placing::banner);
    }
    if let Some(placings) = placings.into_iter().collect::<Option<Vec<_>>>() {
        status.banner = Some(result(standard.best, &racers.0, &placings));
    }
    if !standard.has_choices && standard.best.is_some() {
        status.hint = "With no loops there is one route, so the paths match.".to_owned();
        status.offer = loops_offer(&setup);
    } else if !solvers.is_at_end() {
        status.hint = "One step each, on the same maze.".to_owned();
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

fn loops_offer(setup: &Setup) -> Option<Offer> {
    let recipe = setup.recipe;
    let has_room = recipe.size.rows().min(recipe.size.cols()) > 1;
    (setup.document.is_none() && recipe.loops == 0 && has_room).then(|| Offer {
        label: "Add loops",
        action: Choice::Recipe(Recipe {
            loops: 60,
            ..recipe
        })
        .into(),
    })
}
