//! The runner, on shell scripts.

use std::time::Duration;

use crate::{
    marking::{
        running::{ProcessEnding, Program, RunOutput},
        trial::runner::{RunRequest, Runner},
    },
    maze::Size,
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
        maze: None,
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
fn a_program_that_asks_for_ever_is_stopped_and_keeps_its_answer() {
    let script = "cat \"$1\"; cat >/dev/null; exec yes 'Again (y/n)?'";
    let runs = with_script(script, |runner| {
        runner.run_until_endless(&jobs(&["a\n", "b\n"]), runner.program.timeout, || ())
    });
    for (ran, answer) in runs.unwrap().into_iter().zip(["a", "b"]) {
        assert_eq!(ran.ending, ProcessEnding::AtPrompt);
        let output = String::from_utf8(ran.out).unwrap();
        assert!(output.starts_with(answer) && output.len() < 50, "{output}");
    }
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
