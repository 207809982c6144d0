use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::{
    Recipe, Settings, Solver,
    algorithms::run::DisplayedEntry,
    support::work::{Progress, finish},
    testing::*,
};
use futures_lite::future::poll_once;

/// Everything that a step shows.
#[derive(Debug, PartialEq)]
struct Shown {
    tally: Tally,
    log: StepLog,
    entries: Vec<DisplayedEntry>,
    maze: Maze,
    narration: String,
}

fn shown(run: &Playable, log: &StepLog) -> Shown {
    let state = run.state();
    let container = run.state().container();
    Shown {
        tally: run.tally(),
        log: log.clone(),
        entries: container.entries(0..container.len()),
        maze: run.maze().clone(),
        narration: state.narrate(log),
    }
}

pub(super) fn completed(run_index: RunIndex) -> Timeline {
    finish(run_index.complete(&Progress::default())).unwrap()
}

pub(super) fn search(maze: Maze, solver: Solver) -> Timeline {
    let run = solver.run(&maze, Settings::default()).unwrap();
    completed(RunIndex::of_search(run, maze.into()))
}

/// Seeks back and forth, with checkpoints so tight that they are thinned many times.
fn assert_seeks_equal_fresh_steps(
    run_index: RunIndex,
    fresh: &Playable,
    targets: &[prop::sample::Index],
) {
    let mut timeline = completed(run_index.with_checkpoints(3, 6 * fresh.bytes() + 400));
    let maze = Arc::clone(timeline.final_maze());
    for target in targets {
        let step = target.index(timeline.last_step() as usize + 1) as u32;
        timeline.seek_while(step, || true);
        let mut run = fresh.clone();
        let mut log = StepLog::new(maze.size());
        run.advance(step.into(), Observer::Log(&mut log));
        let expected = shown(&run, &log);
        assert_eq!(shown(&timeline.live, timeline.log()), expected);
        assert!(
            (run.state().code().len()..32).all(|line| !log.has_run(line)),
            "a line that is not in the pseudocode ran"
        );

        let stamps = Vec::from_iter(timeline.record().all_stamps());
        if !timeline.is_generation() {
            let visited = stamps.iter().filter(|stamps| stamps.visited <= step);
            assert_eq!(visited.count() as u64, expected.tally.visited);
            for cell in maze.size().ids() {
                let is_listed = expected.entries.iter().any(|entry| entry.cell == cell);
                assert_eq!(stamps[cell.index()].is_waiting(step), is_listed);
            }
        }
        let way = timeline.way();
        assert_eq!(
            maze.size().ids().filter(|&cell| way.has(cell)).count(),
            HashSet::<&CellId>::from_iter(way.cells()).len()
        );
        for two in way.cells().windows(2) {
            assert!(maze.side_to(log.cell(two[0]), log.cell(two[1])).is_some());
        }
        assert!(
            timeline.is_at_end()
                || timeline.container_kind() == ContainerKind::Walk
                || way.cells().last() == log.current.as_ref()
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn seeking_a_search_equals_fresh_steps(maze in prop_oneof![mazes(), shaped_mazes()], solver in prop::sample::select(Solver::ALL), settings in settings(), targets: [prop::sample::Index; 8]) {
        let Ok(run) = solver.run(&maze, settings.on(maze.grid())) else { return Err(TestCaseError::reject("no diagonals")) };
        let maze = Arc::new(maze);
        let run_index = RunIndex::of_search(run.clone(), Arc::clone(&maze));
        assert_seeks_equal_fresh_steps(run_index, &Playable::Search { run, maze }, &targets);
    }

    #[test]
    fn seeking_a_generation_equals_fresh_steps(blueprint in blueprints(), targets: [prop::sample::Index; 8]) {
        assert_seeks_equal_fresh_steps(RunIndex::of_generation(&blueprint), &Playable::Generation(blueprint.start()), &targets);
    }

    #[test]
    fn the_way_of_a_search_that_jumps_is_its_path_after_any_seeks(maze in fields(), settings in settings(), targets: [prop::sample::Index; 4]) {
        let run = Solver::Jps.run(&maze, settings).unwrap();
        let mut timeline = completed(RunIndex::of_search(run, Arc::new(maze.clone())));
        for target in targets {
            timeline.seek_while(target.index(timeline.last_step() as usize + 1) as u32, || true);
            let scans = Ray::all_in(timeline.log()).flat_map(|ray| ray.scan.cells());
            for cell in scans.map(|cell| maze.size().id(cell)) {
                prop_assert!(!maze.is_solid(cell) && timeline.record().scanned(cell) <= timeline.step());
            }
        }
        timeline.seek_while(u32::MAX, || true);
        let way = timeline.way();
        let cells: Vec<Cell> = way.cells().iter().map(|&id| maze.size().cell(id)).collect();
        let solution = maze.search_with(Solver::Jps, settings).unwrap().finish();
        prop_assert_eq!(&cells, solution.path().unwrap_or_default());
        prop_assert_eq!(maze.size().ids().filter(|&id| way.has(id)).count(), cells.len());
        let joins = way.cells().iter().flat_map(|&id| timeline.way_joins(id));
        prop_assert_eq!(joins.count(), cells.len().saturating_sub(1));
    }

    #[test]
    fn at_the_end_the_way_is_the_path(maze in prop_oneof![mazes(), shaped_mazes()], solver in prop::sample::select(Solver::ALL)) {
        let solution = maze.solve(solver);
        let mut timeline = search(maze.clone(), solver);
        timeline.seek_while(u32::MAX, || true);
        let way: Vec<Cell> = timeline.way().cells().iter().map(|&id| maze.size().cell(id)).collect();
        prop_assert_eq!(way, solution.path().unwrap_or_default());
    }
}

#[test]
fn a_long_seek_can_stop_and_resume_and_indexing_can_be_cancelled() {
    let recipe = Recipe::new(size(300, 300), 1);
    let progress = Progress::default();
    let run_index = || RunIndex::of_generation(&recipe.into());
    assert!(finish(poll_once(run_index().complete(&progress))).is_none());
    assert!((0.01..0.9).contains(&progress.share()));

    let mut timeline = completed(run_index().with_checkpoints(1 << 30, 0));
    let tries = (1..)
        .find(|_| timeline.seek_while(u32::MAX, || false))
        .unwrap();
    assert!(tries > 1);
    assert_eq!(timeline.maze(), &recipe.generate());
}

#[test]
fn blocks_know_their_first_visit_and_their_share_of_the_way() {
    let mut timeline = search(looped(37, 70, 1, 20).generate(), Solver::Stack);
    let size = timeline.maze().size();
    for step in [u32::MAX, 900] {
        timeline.seek_while(step, || true);
        for level in 0..9 {
            for id in size.blocks(level).ids() {
                let block = size.blocks(level).cell(id);
                let is_inside = |&cell: &CellId| size.block_of(size.cell(cell), level) == id;
                let inside = || size.ids().filter(is_inside);
                let on_way = inside().filter(|&cell| timeline.way().has(cell)).count();
                let visit = |cell| timeline.record().stamps(cell).visited;
                let first = inside().map(visit).min();
                assert_eq!(timeline.way().count_in(block, level) as usize, on_way);
                assert_eq!(Some(timeline.first_visit(block, level)), first);
                let record = timeline.record();
                let coarse = FirstVisits::from_level(2, record, timeline.maze().size());
                assert_eq!(Some(coarse.of(block, level, record)), first);
            }
        }
    }
}
