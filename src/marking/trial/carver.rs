//! Testing a program that carves a maze.

use std::{thread, time::Duration};

use super::{
    Program, ProgramError, SmallestFailure, TestReport,
    ending::printed,
    report::GroupKind,
    runner::{RunRequest, Runner},
};
use crate::{
    format::ReadOptions,
    marking::check::{Expect, Grade, check_carving},
    marking::running::{Death, ProcessEnding, RunOutput, stoppage, wants_input},
    maze::{Maze, Size, grid::Lattice},
};

const RUNS_A_SIZE: usize = 8;

/// `srand(time(0))` gives the same maze all through one second.
const NEXT_SECOND: Duration = Duration::from_millis(1_100);

/// A smaller maze can well come out the same by chance.
const FEWEST_CELLS_TO_VARY: usize = 12;

/// A run, and the maze that it carved.
struct Carved {
    ran: RunOutput,
    /// The size that was asked for.
    size: Size,
    maze: Option<Maze>,
    grade: Grade,
    reason: String,
}

/// `sizes` fill `{rows}` and `{cols}`, and there is at least one.
pub(crate) fn examine_carver(
    program: &Program,
    sizes: &[Size],
    options: &ReadOptions,
) -> Result<TestReport, ProgramError> {
    let runner = Runner::new(program, "")?;
    let carve = |size: Size, times: usize| -> Result<Vec<Carved>, ProgramError> {
        let jobs = vec![
            RunRequest {
                text: &[],
                size,
                maze: None
            };
            times
        ];
        let runs = runner.run_until_endless(&jobs, program.timeout, || ())?;
        let judge = |ran| Carved::of(ran, size, options, program.timeout);
        Ok(runs.into_iter().map(judge).collect())
    };
    let mut all = Vec::new();
    for &size in sizes {
        all.extend(carve(size, RUNS_A_SIZE)?);
    }

    // A carver is random, so a lone failure gets many chances to come again.
    let is_failure = |carved: &Carved| carved.grade == Grade::Fail;
    let failures: Vec<usize> = (0..all.len())
        .filter(|&nth| is_failure(&all[nth]))
        .collect();
    if let [lone] = failures[..]
        && all[lone].ran.has_ended()
        && !carve(all[lone].size, 4 * RUNS_A_SIZE)?
            .iter()
            .any(is_failure)
    {
        all[lone].grade = Grade::Unclear;
        all[lone].reason = format!("on one run {}, but on no other", all[lone].reason);
    }
    if let Some(cut_short) = runner.cut_short()
        && all.iter().any(|carved| carved.maze.is_none())
    {
        return Err(cut_short);
    }
    let mut report = TestReport::new(Some(Expect::Maze));
    for carved in &all {
        report.count_carved(GroupKind::Perfect, carved, carved.grade, &carved.reason);
    }

    let Some((first, maze)) = all.iter().find_map(|it| Some((it, it.maze.as_ref()?))) else {
        return Ok(report);
    };
    if maze.size().area() < FEWEST_CELLS_TO_VARY {
        return Ok(report);
    }
    let differs = |other: &Carved| {
        other.size == first.size && other.maze.as_ref().is_some_and(|other| other != maze)
    };
    let mut varies = all.iter().any(differs);
    if !varies {
        thread::sleep(NEXT_SECOND);
        varies = carve(first.size, 1)?.iter().any(differs);
    }
    let grade = if varies { Grade::Pass } else { Grade::Fail };
    let reason = "it carves the same maze on every run, so it has no randomness; seed the random \
                  numbers once, as with srand(time(0))";
    report.count_carved(GroupKind::Varied, first, grade, reason);
    Ok(report)
}

impl Carved {
    fn of(ran: RunOutput, size: Size, options: &ReadOptions, timeout: Duration) -> Self {
        let carving = check_carving(&ran.out, options);
        let death = if wants_input(&ran) {
            None
        } else {
            Death::of(&ran)
        };
        let (grade, reason) = match (stoppage(&ran, timeout), death, &carving) {
            (Some(reason), ..) if ran.ending == ProcessEnding::StillPrinting => {
                (Grade::Unclear, reason)
            }
            (Some(reason), ..) => (Grade::Fail, reason),
            (_, Some(death), _) if death.is_crash => {
                (Grade::Fail, format!("it crashes with {}", death.message))
            }
            (_, Some(death), _) => {
                let reason = format!("it ends with a status of failure: {}", death.message);
                (Grade::Unclear, reason)
            }
            (.., Ok(carving)) if wants_input(&ran) && !carving.verdict.is_valid() => {
                let advice = "it asks for more input than it gets; --input types it";
                (Grade::Unclear, advice.to_owned())
            }
            (.., Ok(carving)) => (carving.verdict.grade(), carving.verdict.summary()),
            (.., Err(why)) => {
                let reason = format!("no maze was found in what it printed: {why}");
                (Grade::Unclear, reason)
            }
        };
        Self {
            ran,
            size,
            maze: carving.ok().map(|carving| carving.maze),
            grade,
            reason,
        }
    }
}

impl TestReport {
    /// Counts a run, and shows it if it is the worst so far.
    fn count_carved(&mut self, theme: GroupKind, carved: &Carved, grade: Grade, reason: &str) {
        self.count(theme, grade, reason);
        if grade <= self.grade {
            return;
        }
        self.grade = grade;
        self.advice = (grade == Grade::Unclear).then(|| reason.to_owned());
        self.smallest = Some(SmallestFailure {
            text: Vec::new(),
            size: carved
                .maze
                .as_ref()
                .map_or(Lattice::squares(carved.size), Maze::lattice),
            expected: "a new maze each time, with exactly one route to every cell".to_owned(),
            output: printed(&carved.ran),
            reason: reason.to_owned(),
            cause: None,
            evidence: None,
            trace: None,
        });
    }
}
