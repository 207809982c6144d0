//! The runner on shell scripts, and the shrinker on programs that are plain functions.

use std::time::Duration;

use super::{
    SampleFile, Suite, TestPlan,
    experiment::Experiment,
    judging::JudgedRun,
    runner::{RunRequest, Runner},
    runs::Runs,
    shrink::Shrinker,
};
use crate::{
    format::{self, ReadOptions},
    marking::{
        check::{Grade, Rules, shortest_path},
        running::{ProcessEnding, Program, RunOutput},
    },
    maze::{Cell, Maze, Size},
};

/// Makes a runner for a shell script, in which `$1` is the path of the maze.
fn with_script<T>(script: &str, act: impl FnOnce(Runner<'_>) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let program = Program {
        command: ["sh", "-c", script, "sh", "{}"].map(str::to_owned).to_vec(),
        timeout: Duration::from_secs(60),
        ..Program::in_folder(folder.path())
    };
    let result = act(Runner::new(&program, "maze.txt").unwrap());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    result
}

fn jobs<'t>(texts: &[&'t str]) -> Vec<RunRequest<'t>> {
    let job = |text: &&'t str| RunRequest {
        text: text.as_bytes(),
        size: Size::DEFAULT,
    };
    texts.iter().map(job).collect()
}

fn outputs(runner: &Runner<'_>, texts: &[&str]) -> Vec<String> {
    let runs = runner.run_all(&jobs(texts), runner.program.timeout, |_| true);
    let text = |ran: RunOutput| String::from_utf8(ran.out).unwrap();
    runs.unwrap().into_iter().map(text).collect()
}

#[test]
fn runs_come_back_in_the_order_of_their_jobs() {
    let texts = ["a", "b", "c", "d", "e", "f", "g"];
    let printed = with_script("cat \"$1\"", |runner| outputs(&runner, &texts));
    assert_eq!(printed, texts);
}

#[test]
fn the_maze_is_saved_under_every_name_that_may_be_opened() {
    let printed = with_script("cat in.txt mazes/one.txt", |mut runner| {
        runner.other_names = vec!["in.txt".into(), "mazes/one.txt".into()];
        outputs(&runner, &["a", "b"])
    });
    assert_eq!(printed, ["aa", "bb"]);
}

#[test]
fn a_written_file_is_part_of_its_own_runs_output_and_of_no_other() {
    let script = "grep -q a \"$1\" && printf found >> solution.txt; true";
    let printed = with_script(script, |runner| {
        outputs(&runner, &["a", "b", "a", "b", "a"])
    });
    assert_eq!(printed, ["\nfound", "", "\nfound", "", "\nfound"]);
}

#[test]
fn no_job_is_begun_after_one_that_never_ends() {
    let script = "grep -q b \"$1\" && exec yes; true";
    let runs = with_script(script, |runner| {
        let jobs = jobs(&["a", "b", "c"]);
        runner.run_until_endless(&jobs, runner.program.timeout, || ())
    });
    let endings = Vec::from_iter(runs.unwrap().iter().map(|ran| ran.ending));
    assert_eq!(endings, [ProcessEnding::Exited(0), ProcessEnding::Flooded]);
}

#[test]
#[should_panic(expected = "a fault of ours")]
fn a_panic_in_a_worker_is_not_swallowed() {
    with_script("true", |runner| {
        let timeout = runner.program.timeout;
        runner.run_all(&jobs(&["a"]), timeout, |_| panic!("a fault of ours"))
    })
    .unwrap();
}

/// The first failure of a program that prints a path, and what that shrinks to.
fn shrunk(sizes: Vec<Size>, finds_path: fn(&Maze) -> Option<Vec<Cell>>) -> (JudgedRun, JudgedRun) {
    let bytes = b"S..#....\n##.#.##.\n...#..#.\n.####.#.\n......#.\n.######E\n";
    let sample = SampleFile {
        file_name: "maze.txt".to_owned(),
        bytes: bytes.to_vec(),
        options: ReadOptions::default(),
        reading: format::read(bytes, &ReadOptions::default()).unwrap(),
    };
    let plan = TestPlan {
        rules: Rules::default(),
        searches: Vec::new(),
        sizes,
        random_mazes: 10,
        seed: TestPlan::SEED,
        has_only_solvable: false,
        is_assignment: false,
    };
    let options = sample.exact_options();
    let program = |text: &[u8]| {
        let maze = format::read(text, &options).ok().map(|it| it.maze);
        let path = maze.as_ref().and_then(finds_path).unwrap_or_default();
        Ok(RunOutput {
            ending: ProcessEnding::Exited(0),
            out: String::from_iter(path.iter().map(Cell::to_string)).into_bytes(),
            err: Vec::new(),
            time: Duration::ZERO,
            has_read_input: true,
            has_read_all_input: true,
        })
    };
    let suite = Suite::new(sample, plan).unwrap();
    let mut runner = Runner::through(&program, Program::TIMEOUT);
    let mut runs = Runs::default();
    runs.complete(&suite, &mut runner, &|| ()).unwrap();
    let experiment = Experiment::of(suite, &runs, Program::TIMEOUT);
    let is_failure = |it: &&JudgedRun| it.verdict.grade() == Grade::Fail;
    let mut designed = experiment
        .counting()
        .filter(|it| it.test_maze.layout.is_some());
    let failure = designed.find(is_failure).unwrap();
    let mut shrinker = Shrinker::new(
        &experiment.suite,
        &runner,
        &experiment.judge,
        Program::TIMEOUT,
    );
    (failure.clone(), shrinker.shrink(failure).unwrap())
}

fn never_going_north(maze: &Maze) -> Option<Vec<Cell>> {
    let path = shortest_path(maze, false)?;
    path.is_sorted_by_key(|cell| cell.row).then_some(path)
}

#[test]
fn a_failure_shrinks_to_a_few_cells_that_still_show_it() {
    let (failure, smallest) = shrunk(Vec::new(), never_going_north);
    let maze = &smallest.test_maze.maze;
    assert!(maze.size().area() <= 4, "{}", maze.size());
    assert!(smallest.test_maze.is_solvable() && never_going_north(maze).is_none());
    assert_eq!(smallest.verdict.outcome, failure.verdict.outcome);
}

#[test]
fn a_failure_keeps_a_size_that_was_required() {
    let size = Size::new(6, 8).unwrap();
    let (failure, smallest) = shrunk(vec![size], never_going_north);
    let open_cells = |run: &JudgedRun| {
        let maze = &run.test_maze.maze;
        maze.ids().filter(|&it| !maze.is_solid(it)).count()
    };
    assert_eq!(smallest.test_maze.maze.size(), size);
    assert!(open_cells(&smallest) < open_cells(&failure));
}

#[test]
fn a_failure_is_not_shrunk_to_a_size_that_the_program_cannot_take() {
    let (_, smallest) = shrunk(Vec::new(), |maze| {
        let has_its_size = maze.size() == Size::new(6, 8).unwrap();
        has_its_size.then(|| never_going_north(maze)).flatten()
    });
    assert_eq!(smallest.test_maze.maze.size(), Size::new(6, 8).unwrap());
}
