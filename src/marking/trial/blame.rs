//! What all of a program's runs show together: whether it is to blame, and for what.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    Program,
    attempt::{JudgedRun, printed},
    run_verdict::RunOutcome,
};
use crate::{
    marking::check::{Behaviour, Cause, Grade, Observation, Rules, cause_of_all},
    support::words::{pattern, printable},
};

const WAYS_TO_GET_A_MAZE: &str = "put {} where the maze's path goes, in the command or in --input, \
                                  or give the name that it opens with --file-name";

static NO_FILE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\busage\b|no such file|file ?not ?found|(not|n't|unable to|failed to) (be )?open|error open|argv|args\[",
    )
});

/// What Python, Node.js, Perl and Java say when a library or a newer version is not installed.
static NOT_INSTALLED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"ModuleNotFoundError.*|Cannot find module.*|Can't locate \S+ in @INC|UnsupportedClassVersionError",
    )
});

/// What the program needs and this machine lacks, if that is why its first run fails.
pub(super) fn missing_library(first: &JudgedRun) -> Option<String> {
    let err = String::from_utf8_lossy(&first.ran.err);
    let found = NOT_INSTALLED.find(&err)?;
    let advice = format!(
        "it needs something that is not here ({}); install that, or add the missing file",
        printable(found.as_str().trim())
    );
    (!first.attempt.is_faultless()).then_some(advice)
}

/// Why the runs say nothing about the program's search, if they do not.
pub(super) fn never_got_a_maze(program: &Program, runs: &[JudgedRun]) -> Option<String> {
    let first = runs.first()?;
    let output = printed(&first.ran);
    let is_constant = runs.len() > 1 && runs.iter().all(|it| printed(&it.ran) == output);
    let ignores_input =
        program.reads_standard_input() && runs.iter().all(|it| !it.ran.has_read_input);
    let is_broken = matches!(
        first.attempt.outcome,
        RunOutcome::Crash | RunOutcome::Endless
    );
    let only_denies = first.attempt.behaviour == Some(Behaviour::FindsNone);
    let complains = NO_FILE.is_match(&String::from_utf8_lossy(&output))
        && runs
            .iter()
            .all(|it| it.attempt.behaviour != Some(Behaviour::FindsGoal));
    let why = if complains && is_constant {
        "it seems not to find its maze"
    } else if ignores_input && is_constant && !is_broken {
        "it never reads standard input, and prints the same for every maze"
    } else if is_constant
        && !program.is_given_path()
        && !program.reads_standard_input()
        && !only_denies
        && !is_broken
    {
        "it prints the same for every maze, so it may open another file"
    } else {
        return None;
    };
    Some(format!("{why}; {WAYS_TO_GET_A_MAZE}"))
}

/// The cause that its behaviour on all the mazes fits, or else that most of its failures show.
pub(super) fn likely_cause<'a>(
    runs: impl Iterator<Item = &'a JudgedRun> + Clone,
    rules: Rules,
) -> Option<Cause> {
    let observation = |marked: &'a JudgedRun| {
        Some(Observation {
            maze: &marked.test_maze.maze,
            behaviour: marked.attempt.behaviour?,
        })
    };
    let observations: Vec<Observation<'_>> = runs.clone().filter_map(observation).collect();
    let failures = runs.filter(|marked| marked.attempt.grade() == Grade::Fail);
    let shown: Vec<Cause> = failures.clone().filter_map(|it| it.attempt.cause).collect();
    let votes = |cause: &Cause| {
        let of_kind = shown
            .iter()
            .filter(|other| other.name() == cause.name())
            .count();
        (
            of_kind,
            shown.iter().filter(|other| *other == cause).count(),
        )
    };
    let favourite = shown.iter().copied().max_by_key(votes).filter(|cause| {
        let (of_kind, _) = votes(cause);
        // With enough failures, some fit a cause by chance.
        2 * of_kind > shown.len() && 2 * of_kind >= failures.clone().count()
    });
    let fitted = cause_of_all(&observations, rules);
    match (fitted, favourite) {
        (Some(Cause::BlindToGoal), Some(favourite)) => Some(favourite),
        _ => fitted.or(favourite),
    }
}
