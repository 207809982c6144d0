//! Testing a program that carves a maze.

use std::{thread, time::Duration};

use super::{
    Program, ProgramError, Report, Smallest,
    attempt::{crash, printed, stoppage},
    process::{Ending, Ran},
    report::Theme,
    runner::{Job, Runner},
};
use crate::{
    check::{Carving, Expect, Grade, check_carving},
    format::ReadOptions,
    maze::{Maze, Size},
};

const RUNS_A_SIZE: usize = 8;

/// `srand(time(0))` gives the same maze all through one second.
const NEXT_SECOND: Duration = Duration::from_millis(1_100);

/// A smaller maze can well come out the same by chance.
const FEWEST_CELLS_TO_VARY: usize = 12;

/// `sizes` fill `{rows}` and `{cols}`, and there is at least one.
pub(crate) fn examine_carver(
    program: &Program,
    sizes: &[Size],
    options: &ReadOptions,
) -> Result<Report, ProgramError> {
    let runner = Runner::new(program, "")?;
    let job = |&size: &Size| Job { text: &[], size };
    let jobs: Vec<Job<'_>> = sizes
        .iter()
        .flat_map(|size| [job(size); RUNS_A_SIZE])
        .collect();
    let has_ended = |ran: &Ran| stoppage(ran, program.timeout).is_none();
    let runs = runner.run_all(&jobs, program.timeout, has_ended)?;
    let mut report = Report::new(Some(Expect::Maze));
    let mut mazes = Vec::new();
    for (job, ran) in jobs.iter().zip(&runs) {
        let carving = check_carving(&ran.out, options);
        let (grade, reason) = judged(ran, &carving, program.timeout);
        let maze = carving.ok().map(|carving| carving.maze);
        if grade > report.grade {
            let size = maze.as_ref().map_or(job.size, Maze::size);
            report.blame(grade, ran, size, reason.clone());
        }
        report.count(Theme::Perfect, (grade != Grade::Pass).then_some(reason));
        mazes.extend(maze);
    }

    let first_size = &mazes[..mazes.len().min(RUNS_A_SIZE)];
    let is_same = |other: &Maze| first_size.first() == Some(other);
    let can_vary = first_size
        .first()
        .is_some_and(|it| it.size().area() >= FEWEST_CELLS_TO_VARY);
    let mut complaint = None;
    if report.grade == Grade::Pass && can_vary && first_size.iter().all(is_same) {
        thread::sleep(NEXT_SECOND);
        let later = runner.run_all(&jobs[..1], program.timeout, has_ended)?;
        if later
            .iter()
            .all(|ran| check_carving(&ran.out, options).is_ok_and(|it| is_same(&it.maze)))
        {
            let reason = "it carves the same maze on every run, so it has no randomness; seed the \
                          random numbers once, as with srand(time(0))";
            report.blame(
                Grade::Fail,
                &runs[0],
                first_size[0].size(),
                reason.to_owned(),
            );
            complaint = Some(reason.to_owned());
        }
    }
    if !mazes.is_empty() {
        report.count(Theme::Varied, complaint);
    }
    Ok(report)
}

fn judged(ran: &Ran, carving: &Result<Carving, String>, timeout: Duration) -> (Grade, String) {
    let crashed = crash(ran).map(|error| format!("it crashes with {error}"));
    match (stoppage(ran, timeout).or(crashed), carving) {
        (Some(reason), _) if ran.ending == Ending::StillPrinting => (Grade::Unclear, reason),
        (Some(reason), _) => (Grade::Fail, reason),
        (None, Ok(carving)) => (carving.verdict.grade(), carving.verdict.summary()),
        (None, Err(why)) => (
            Grade::Unclear,
            format!("no maze was found in what it printed: {why}"),
        ),
    }
}

impl Report {
    fn blame(&mut self, grade: Grade, ran: &Ran, size: Size, reason: String) {
        self.grade = grade;
        self.advice = (grade == Grade::Unclear).then(|| reason.clone());
        self.smallest = Some(Smallest {
            text: Vec::new(),
            size,
            expected: "a new maze each time, with exactly one route to every cell".to_owned(),
            output: printed(ran),
            reason,
            cause: None,
            view: None,
        });
    }
}
