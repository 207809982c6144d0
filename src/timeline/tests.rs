use proptest::prelude::*;

use super::*;
use crate::{Recipe, Solver, run::Listed, testing::*};

/// Everything that a step shows.
#[derive(Debug, PartialEq)]
struct Shown {
    tally: Tally,
    log: StepLog,
    entries: Vec<Listed>,
    maze: Option<Maze>,
    narration: String,
}

fn shown(run: &Run, log: &StepLog) -> Shown {
    let state = run.state();
    let container = run.state().container();
    Shown {
        tally: run.tally(),
        log: log.clone(),
        entries: container.entries(0..container.len()),
        maze: state.maze().cloned(),
        narration: state.narrate(log),
    }
}

/// Seeks back and forth, with checkpoints so tight that they are thinned many times.
fn assert_seeks_equal_fresh_steps(survey: Survey, fresh: &Run, targets: &[prop::sample::Index]) {
    let mut timeline = survey
        .with_checkpoints(3, 6 * fresh.bytes() + 400)
        .complete(|_| true)
        .unwrap()
        .unwrap();
    let maze = Arc::clone(timeline.final_maze());
    for target in targets {
        let step = target.index(timeline.last_step() as usize + 1) as u32;
        timeline.seek_while(step, || true);
        let mut run = fresh.clone();
        let mut log = StepLog::new(maze.size());
        run.advance(&maze, step.into(), Listener::Log(&mut log));
        let expected = shown(&run, &log);
        assert_eq!(shown(&timeline.live, timeline.log()), expected);
        assert!(
            (run.state().code().len()..32).all(|line| !log.has_run(line)),
            "a line that is not in the pseudocode ran"
        );

        let stamps = &timeline.record().stamps;
        if !timeline.is_generation() {
            assert_eq!(
                stamps
                    .iter()
                    .filter(|stamps| stamps.visited <= step)
                    .count() as u64,
                expected.tally.visited
            );
            for cell in maze.size().ids() {
                assert_eq!(
                    stamps[cell.index()].is_waiting(step),
                    expected.entries.iter().any(|entry| entry.cell == cell)
                );
            }
        }
        let way = timeline.way();
        assert_eq!(
            maze.size().ids().filter(|&cell| way.has(cell)).count(),
            way.cells().len()
        );
        assert!(
            way.cells()
                .windows(2)
                .all(|two| log.cell(two[0]).direction_to(log.cell(two[1])).is_some())
        );
        assert!(
            timeline.is_at_end()
                || timeline.shape() == Shape::Walk
                || way.cells().last() == log.current.as_ref()
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn seeking_a_search_equals_fresh_steps(maze in mazes(), solver in prop::sample::select(Solver::ALL), settings in settings(), targets: [prop::sample::Index; 8]) {
        let Ok(run) = solver.run(&maze, settings) else { return Err(TestCaseError::reject("no diagonals")) };
        assert_seeks_equal_fresh_steps(Survey::of_search(run.clone(), Arc::new(maze)), &run, &targets);
    }

    #[test]
    fn seeking_a_generation_equals_fresh_steps(recipe in recipes(), targets: [prop::sample::Index; 8]) {
        assert_seeks_equal_fresh_steps(Survey::of_generation(recipe), &recipe.run(), &targets);
    }

    #[test]
    fn at_the_end_the_way_is_the_path(maze in mazes(), solver in prop::sample::select(Solver::ALL)) {
        let solution = maze.solve(solver);
        let mut timeline = Survey::of_search(maze.search(solver).run().clone(), Arc::new(maze.clone())).complete(|_| true).unwrap().unwrap();
        timeline.seek_while(u32::MAX, || true);
        let way: Vec<Cell> = timeline.way().cells().iter().map(|&id| maze.size().cell(id)).collect();
        prop_assert_eq!(way, solution.path().unwrap_or_default());
    }
}

#[test]
fn a_long_seek_can_stop_and_resume_and_a_survey_can_be_cancelled() {
    let recipe = Recipe::new(size(300, 300), 1);
    assert!(
        Survey::of_generation(recipe)
            .complete(|_| false)
            .unwrap()
            .is_none()
    );

    let mut timeline = Survey::of_generation(recipe)
        .with_checkpoints(1 << 30, 0)
        .complete(|_| true)
        .unwrap()
        .unwrap();
    let tries = (1..)
        .find(|_| timeline.seek_while(u32::MAX, || false))
        .unwrap();
    assert!(tries > 1);
    assert_eq!(timeline.maze(), &recipe.generate());
}
