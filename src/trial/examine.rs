//! One program's test, from its first run to its report.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use super::{
    Program, ProgramError, Report, Smallest, Suite,
    attempt::{Marker, Outcome, printed, stoppage},
    blame,
    frame::Puzzle,
    habit::{self, wording},
    process::Ran,
    runner::{Job, Runner},
    shrink::{Marked, Shrinker},
};
use crate::{
    check::{Background, Cause, Expect, Grade, Rules, Verdict, shortest_path},
    format::Topic,
    maze::{Cell, Maze},
    words::counted,
};

/// After this many runs that never end, the rest would only take time.
const MOST_ENDLESS: usize = 2;

/// `on_run` is called after each of the suite's mazes.
pub(crate) fn examine(
    suite: &Suite,
    program: &Program,
    on_run: impl Fn() + Sync,
) -> Result<Report, ProgramError> {
    let runner = Runner::new(program, &suite.sample.file_name)?;
    let puzzles: Vec<&Puzzle> = suite.questions.iter().map(|it| &it.puzzle).collect();
    let jobs: Vec<Job<'_>> = puzzles.iter().map(|&puzzle| puzzle.into()).collect();
    let endless = AtomicUsize::new(0);
    let runs = runner.run_all(&jobs, program.timeout, |ran| {
        on_run();
        let count = usize::from(stoppage(ran, program.timeout).is_some());
        endless.fetch_add(count, Ordering::Relaxed) + count < MOST_ENDLESS
    })?;

    let marker = marker_for(suite, program, &puzzles, &runs);
    let mut marked: Vec<Marked> = Vec::new();
    let mut long_failures = 0;
    for (&puzzle, ran) in puzzles.iter().zip(runs) {
        let attempt = marker.mark(puzzle, &ran);
        long_failures += usize::from(ran.is_long() && attempt.grade() == Grade::Fail);
        marked.push(Marked {
            puzzle: puzzle.clone(),
            ran,
            attempt,
        });
        if long_failures >= MOST_ENDLESS {
            break;
        }
    }
    let examination = Examination {
        suite,
        runner: &runner,
        runs: marked,
        marker: &marker,
    };
    examination.report()
}

/// Learns the kind of answer that the program gives, and its words for "no path".
fn marker_for(suite: &Suite, program: &Program, puzzles: &[&Puzzle], runs: &[Ran]) -> Marker {
    const ENOUGH_TO_TELL: usize = 48;
    let asked = Marker {
        rules: suite.plan.rules,
        searches: suite.plan.searches.clone(),
        timeout: program.timeout,
        background: Background::of(&suite.sample.reading),
        denials: HashSet::new(),
        findings: HashSet::new(),
    };
    let all = || puzzles.iter().copied().zip(runs);
    let telling = || {
        all()
            .filter(|(_, ran)| stoppage(ran, program.timeout).is_none() && !ran.is_long())
            .take(ENOUGH_TO_TELL)
    };
    let verdicts: Vec<Verdict> = telling()
        .filter_map(|(puzzle, ran)| asked.verdict(puzzle, ran))
        .collect();
    let with = |rules: Rules| Marker {
        rules,
        ..asked.clone()
    };
    let is_flawless = |marker: &Marker| {
        telling().all(|(puzzle, ran)| marker.mark(puzzle, ran).outcome == Outcome::Right)
    };
    let candidates: Vec<Marker> = habit::candidates(asked.rules, &verdicts)
        .into_iter()
        .map(with)
        .collect();
    let flawless = candidates
        .iter()
        .find(|marker| candidates.len() > 1 && is_flawless(marker));
    let mut marker = flawless.or(candidates.first()).unwrap_or(&asked).clone();

    let is_found = |&(puzzle, ran): &(&Puzzle, &Ran)| marker.mark(puzzle, ran).is_right_find();
    marker.findings = telling()
        .filter(is_found)
        .map(|(_, ran)| wording(ran))
        .collect();
    if !marker.findings.is_empty() {
        let diagonal = marker.rules.diagonal;
        let denials =
            telling().filter(|(puzzle, _)| shortest_path(&puzzle.maze, diagonal).is_none());
        marker.denials = denials.map(|(_, ran)| wording(ran)).collect();
    }
    marker
}

struct Examination<'a> {
    suite: &'a Suite,
    runner: &'a Runner<'a>,
    marker: &'a Marker,
    /// One for each question, unless it was stopped early.
    runs: Vec<Marked>,
}

impl Examination<'_> {
    fn report(&self) -> Result<Report, ProgramError> {
        let mut report = self.tally();
        let failing = || {
            self.runs
                .iter()
                .filter(|it| it.attempt.grade() == Grade::Fail)
        };
        let unclear = self
            .runs
            .iter()
            .find(|it| it.attempt.grade() == Grade::Unclear);
        if let Some(advice) = self.doubt_about_all() {
            let mut others = self.runs.iter();
            let example = others.find(|it| it.attempt.outcome != Outcome::Right);
            return Ok(self.as_unclear(report, advice, example.unwrap_or(&self.runs[0])));
        }
        let mut shrinker = Shrinker::new(self.suite, self.runner, self.marker, self.short_limit());
        let counts_home = self.counts_home(&mut shrinker)?;
        let counts = |marked: &&Marked| {
            let is_home = marked
                .puzzle
                .layout
                .as_ref()
                .is_some_and(|it| it.size() == self.suite.home);
            self.suite.counts(&marked.puzzle) || is_home && counts_home
        };
        // The sample has no layout to shrink, so any other failure makes a better beginning.
        let failure = failing()
            .filter(counts)
            .min_by_key(|it| it.puzzle.layout.is_none());
        let Some(failure) = failure else {
            return Ok(match (unclear, failing().next()) {
                (Some(run), _) if counts(&run) => {
                    self.as_unclear(report, run.attempt.reason.clone(), run)
                }
                (_, Some(run)) | (Some(run), None) => {
                    self.as_unclear(report, self.advice_on_size(), run)
                }
                (None, None) => report,
            });
        };

        let smallest = self.confirmed(shrinker.shrink(failure)?, failure)?;
        let evidence = self.runs.iter().filter(counts).chain([&smallest]);
        let cause = blame::likely_cause(evidence, self.marker.rules);
        let diagonals = self
            .runs
            .iter()
            .filter(|it| it.attempt.outcome == Outcome::Diagonal);
        let diagonal = diagonals.clone().next();
        let is_habit = 4 * diagonals.count() >= failing().count();
        if is_habit || cause == Some(Cause::MovesDiagonally) && !self.marker.rules.diagonal {
            let advice = "it seems to move diagonally; if that is allowed, --diagonal says so";
            return Ok(self.as_unclear(report, advice.to_owned(), diagonal.unwrap_or(&smallest)));
        }
        report.grade = Grade::Fail;
        report.smallest = Some(self.described(&smallest, cause));
        Ok(report)
    }

    fn tally(&self) -> Report {
        let mut report = Report::new(self.marker.rules.expect);
        for (index, question) in self.suite.questions.iter().enumerate() {
            let reason = match self.runs.get(index).map(|marked| &marked.attempt) {
                Some(attempt) if attempt.outcome == Outcome::Right => None,
                Some(attempt) => Some(attempt.reason.clone()),
                None => Some("not tried, after others that went on and on".to_owned()),
            };
            report.count(question.theme, reason);
        }
        let unrun = self.suite.len() - self.runs.len();
        if unrun > 0 {
            report.notes.push(format!(
                "stopped early, with {} not tried",
                counted(unrun, "maze")
            ));
        }
        let first = self.runs.first();
        if let Some(verdict) = first.and_then(|it| self.marker.verdict(&it.puzzle, &it.ran)) {
            let is_habit = |note: &&String| !note.starts_with("line");
            report
                .notes
                .extend(verdict.lead().notes.iter().filter(is_habit).cloned());
        }
        report
    }

    /// Why no failure can be held against the program, if none can.
    fn doubt_about_all(&self) -> Option<String> {
        let (first, others) = self.runs.split_first()?;
        if self
            .runs
            .iter()
            .all(|it| it.attempt.outcome == Outcome::Right)
        {
            return None;
        }
        if let Some(why) = blame::never_got_a_maze(self.runner.program, &self.runs) {
            return Some(why);
        }
        // Every other maze is made from the sample's reading, and is worth no more than it is.
        let finds = others
            .iter()
            .filter(|it| it.attempt.is_right_find())
            .count();
        let is_borne_out = finds > 0 && 4 * finds >= others.len();
        let doubts = &self.suite.sample.reading.doubts;
        // The other mazes lack whatever is odd about its grid, and the program may rely on that.
        if let Some(doubt) = doubts.iter().find(|doubt| doubt.about == Topic::Grid) {
            return Some(format!("the sample is in doubt: {doubt}"));
        }
        match (first.attempt.outcome, doubts.first()) {
            (Outcome::Diagonal, _) => Some(first.attempt.reason.clone()),
            _ if is_borne_out => None,
            (Outcome::Unclear, _) => Some(first.attempt.reason.clone()),
            (Outcome::Right, _) if !self.suite.is_faithful() && others.len() > MOST_ENDLESS => Some(
                "it passes the sample and few others, but the sample has details that could not be \
                 copied into them; try a plainer sample"
                    .to_owned(),
            ),
            (Outcome::Right, _) | (_, None) => None,
            (_, Some(doubt)) => Some(format!("the sample is in doubt: {doubt}")),
        }
    }

    /// A sample too large to copy is stood for by a smaller size, if the program takes that.
    fn counts_home(&self, shrinker: &mut Shrinker<'_>) -> Result<bool, ProgramError> {
        let written = self.suite.sample.reading.maze.size();
        let is_stand_in = self.suite.frame.layout_size(written) != Some(self.suite.home);
        Ok(is_stand_in && shrinker.controls_at(self.suite.home)?.contains(&Some(true)))
    }

    /// Shrinking a hang would take minutes at the full limit.
    fn short_limit(&self) -> Duration {
        const SHORTEST: Duration = Duration::from_millis(200);
        let timeout = self.marker.timeout;
        let ended = self
            .runs
            .iter()
            .filter(|it| stoppage(&it.ran, timeout).is_none());
        let slowest = ended
            .map(|marked| marked.ran.time)
            .max()
            .unwrap_or_default();
        (slowest * 5).max(SHORTEST).min(timeout)
    }

    /// A run that was cut short proves nothing until it has had its full time.
    fn confirmed(&self, smallest: Marked, failure: &Marked) -> Result<Marked, ProgramError> {
        if smallest.attempt.outcome != Outcome::Endless
            || smallest.puzzle.text == failure.puzzle.text
        {
            return Ok(smallest);
        }
        let runs =
            self.runner
                .run_all(&[(&smallest.puzzle).into()], self.marker.timeout, |_| true)?;
        let again = runs.into_iter().map(|ran| Marked {
            attempt: self.marker.mark(&smallest.puzzle, &ran),
            puzzle: smallest.puzzle.clone(),
            ran,
        });
        let mut failing = again.filter(|marked| marked.attempt.grade() == Grade::Fail);
        Ok(failing.next().unwrap_or_else(|| failure.clone()))
    }

    fn advice_on_size(&self) -> String {
        let size = self.suite.sample.reading.maze.size();
        format!(
            "it passes at the sample's size, and not at others; --size says which sizes count, \
             as in --size {size}"
        )
    }

    fn as_unclear(&self, report: Report, advice: String, example: &Marked) -> Report {
        Report {
            grade: Grade::Unclear,
            advice: Some(advice),
            smallest: Some(self.described(example, None)),
            ..report
        }
    }

    fn described(&self, marked: &Marked, cause: Option<Cause>) -> Smallest {
        Smallest {
            text: marked.puzzle.text.clone(),
            size: marked.puzzle.maze.size(),
            expected: expected(&marked.puzzle.maze, self.marker.rules),
            output: printed(&marked.ran),
            reason: marked.attempt.reason.clone(),
            cause,
            view: Some(self.marker.view(&marked.puzzle, &marked.ran)),
        }
    }
}

/// A right answer, in a line.
fn expected(maze: &Maze, rules: Rules) -> String {
    const MOST_CELLS: usize = 24;
    let Some(path) = shortest_path(maze, rules.diagonal) else {
        return "that there is no path".to_owned();
    };
    let goal = path[path.len() - 1];
    let mut cells: Vec<String> = path.iter().take(MOST_CELLS).map(Cell::to_string).collect();
    if path.len() > MOST_CELLS {
        cells.push(format!("... {goal}"));
    }
    let cells = cells.join(" ");
    match rules.expect {
        Some(Expect::End) => format!("the end cell {goal}, which is reached by {cells}"),
        Some(Expect::Length) => format!("{}, as in {cells}", counted(path.len() - 1, "move")),
        Some(Expect::Path) => format!("a path, such as {cells}"),
        Some(Expect::Visits | Expect::Drawing) => {
            format!(
                "a search that visits each cell once and stops at {goal}, which is reached by {cells}"
            )
        }
        _ => format!("that there is a path, such as {cells}"),
    }
}
