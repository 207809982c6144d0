//! Making a scene's maze and runs. It may take seconds, so it touches nothing of Bevy's.

use std::sync::Arc;

use super::{Findings, Par};
use crate::{
    Maze, Search, Settings, Solution, Solver,
    check::check_either,
    game::{
        job::Progress,
        playback::Lane,
        setup::{Mode, Setup},
    },
    maze::Census,
    run::Run,
    timeline::Survey,
};

pub(super) struct Built {
    pub maze: Arc<Maze>,
    pub lanes: Vec<Lane>,
    pub findings: Findings,
    /// Why part of the scene is missing.
    pub complaint: Option<String>,
}

const CANCELLED: &str = "cancelled";

/// Spreads one bar over several pieces of work.
struct Stages<'a> {
    progress: &'a Progress,
    done: usize,
    total: usize,
}

impl Stages<'_> {
    fn report(&self, share: f32) -> bool {
        self.progress
            .report((self.done as f32 + share.min(1.0)) / self.total.max(self.done + 1) as f32)
    }

    fn lane(
        &mut self,
        title: String,
        method: &'static str,
        survey: Survey,
    ) -> Result<Lane, String> {
        let timeline = survey
            .complete(|share| self.report(share))
            .map_err(|error| error.to_string())?
            .ok_or(CANCELLED)?;
        self.done += 1;
        Ok(Lane::new(title, method, timeline))
    }

    fn finish(&mut self, mut search: Search<'_>, maze: &Maze) -> Result<Solution, String> {
        while !search.run().is_over() {
            search.advance(1 << 18);
            self.report(search.run().tally().visited as f32 / maze.size().area() as f32)
                .then_some(())
                .ok_or(CANCELLED)?;
        }
        self.done += 1;
        Ok(search.finish())
    }
}

pub(super) fn build(
    setup: &Setup,
    known: Option<Arc<Maze>>,
    progress: &Progress,
) -> Result<Built, String> {
    let recipe = setup.recipe;
    if setup.mode == Mode::Generate {
        let about = recipe.generator.about();
        let lane = Stages {
            progress,
            done: 0,
            total: 1,
        }
        .lane(
            format!("{} Generator", about.title),
            about.method,
            Survey::of_generation(recipe),
        )?;
        return Ok(Built {
            maze: Arc::clone(lane.timeline.final_maze()),
            lanes: vec![lane],
            findings: Findings::None,
            complaint: None,
        });
    }

    let references = if matches!(setup.mode, Mode::Solve | Mode::Edit) {
        0
    } else {
        2
    };
    let mut stages = Stages {
        progress,
        done: 0,
        total: usize::from(known.is_none()) + setup.solvers().len() + references,
    };
    let maze = match known {
        Some(maze) => maze,
        None => {
            let maze = recipe
                .generate_while(|cells| stages.report(cells as f32 / recipe.size.area() as f32))
                .ok_or(CANCELLED)?;
            stages.done += 1;
            Arc::new(maze)
        }
    };
    let mut built = Built {
        maze: Arc::clone(&maze),
        lanes: Vec::new(),
        findings: Findings::None,
        complaint: None,
    };
    for &solver in setup.solvers() {
        let run = solver
            .run(&maze, setup.settings)
            .map_err(|error| error.to_string())?;
        built.lanes.push(stages.lane(
            solver.heading(),
            solver.about().method,
            Survey::of_search(run, Arc::clone(&maze)),
        )?);
    }

    let mut solve = |solver, diagonal| {
        stages.finish(
            maze.search_with(
                solver,
                Settings {
                    diagonal,
                    ..Settings::default()
                },
            )
            .map_err(|error| error.to_string())?,
            &maze,
        )
    };
    match (setup.mode, &setup.submission) {
        (Mode::Race, _) => {
            let diagonal = setup.settings.diagonal;
            let queue = solve(Solver::Queue, diagonal)?;
            let least_cost = if maze.has_costs() || diagonal {
                solve(Solver::AStar, diagonal)?.cost()
            } else {
                queue.cost()
            };
            built.findings = Findings::Race {
                has_choices: maze.goals().len() > 1 || Census::of(&maze).loops > 0,
                fewest_moves: queue.moves(),
                least_cost,
            };
        }
        (Mode::Play, _) => {
            let stack = solve(Solver::Stack, false)?;
            let queue = solve(Solver::Queue, false)?;
            built.findings = Findings::Play(Par {
                shortest: queue.moves(),
                stack_visited: stack.visited(),
                queue_visited: queue.visited(),
            });
        }
        (Mode::Check, Some(submission)) => {
            match check_either(&maze, &submission.bytes, submission.question) {
                Ok((question, verdict)) => {
                    let comparison = verdict.comparison(&maze, false);
                    let mut lane = |title, run: Run| {
                        stages.lane(title, "", Survey::of_search(run, Arc::clone(&maze)))
                    };
                    built.lanes = vec![
                        lane("The answer".to_owned(), comparison.answer)?,
                        lane(comparison.reference_title, comparison.reference)?,
                    ];
                    built.findings = Findings::Check {
                        question,
                        verdict,
                        first_difference: comparison.first_difference,
                    };
                }
                Err(why) => {
                    built.complaint = Some(format!("Could not read {}: {why}", submission.name))
                }
            }
        }
        _ => {}
    }
    Ok(built)
}
