//! Why none of a program's failures may be its own fault: it never got its maze, or we misread
//! the sample.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    ending::{misses_its_file, printed},
    experiment::Experiment,
    judging::JudgedRun,
    question::asks_again,
    run_verdict::RunOutcome,
    runner::Runner,
    watcher::Watcher,
};
use crate::{
    format::{DoubtTopic, EndSource, Role, Symbol},
    marking::{
        check::{AnswerForm, Behaviour, Expect, Grade},
        running::Program,
    },
    support::words::{pattern, printable},
};

const WAYS_TO_GET_A_MAZE: &str = "put {} where the maze's path goes, in the command or in --input, \
                                  or give the name that it opens with --file-name";

const WAYS_FOR_SOURCES: &str = "answer its questions with --input, name the file that it opens with \
                                --file-name, or give its whole command after --";

/// What Python, Node.js, Perl and Java say when a library or a newer version is not installed.
static NOT_INSTALLED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"ModuleNotFoundError.*|Cannot find module.*|Can't locate \S+ in @INC|UnsupportedClassVersionError",
    )
});

/// Why no failure can be held against the program, if none can.
pub(super) fn doubt_about_all(
    experiment: &Experiment,
    runner: &Runner<'_>,
    watcher: &Watcher,
) -> Option<String> {
    let runs: Vec<&JudgedRun> = experiment.all().collect();
    let (first, others) = runs.split_first()?;
    let finds = others
        .iter()
        .filter(|it| it.verdict.is_right_find())
        .count();
    if runs.iter().all(|it| it.verdict.is_faultless()) {
        let unjudged = runs
            .iter()
            .filter(|it| it.verdict.outcome == RunOutcome::Unjudged);
        let advice = "most of its pictures cannot be judged; list the path's cells in order";
        return (unjudged.count() > finds + 1).then(|| advice.to_owned());
    }
    if let Some(why) = missing_library(first).or_else(|| never_got_a_maze(&runner.program, &runs)) {
        return Some(why);
    }
    if breaks_just_without_path(experiment) {
        return None;
    }
    let suite = &experiment.suite;
    let is_seen_searching = || {
        watcher
            .trace(&first.test_maze.text)
            .is_some_and(|it| !it.searches.is_empty())
    };
    let responds = runs.iter().any(|it| it.ran.out != first.ran.out);
    let is_at_prompt = |run: &&JudgedRun| {
        run.verdict.is_breakdown()
            && run.ran.has_read_input
            && asks_again(&String::from_utf8_lossy(&run.ran.out))
    };
    if runs.iter().all(is_at_prompt) {
        return Some(format!(
            "it asks one of its questions again, and then {}; answer them all with --input",
            first.verdict.reason
        ));
    }
    // An assignment says how its programs get their mazes. Otherwise what was typed is a guess.
    let may_lack_maze =
        !first.ran.has_read_input || !suite.plan.is_assignment && runner.program.input.is_some();
    if runner.is_way_guessed && finds == 0 && !responds && may_lack_maze && !is_seen_searching() {
        return Some(format!(
            "{}, and may not have got its maze; {WAYS_FOR_SOURCES}",
            first.verdict.reason
        ));
    }
    let symbols = &suite.sample.reading.symbols;
    let has_only_bits =
        symbols.len() == 2 && symbols.iter().all(|it| matches!(&*it.text, "0" | "1"));
    let is_denial = |run: &&JudgedRun| run.verdict.behaviour == Some(Behaviour::FindsNone);
    if has_only_bits
        && suite.sample.options.wall.is_empty()
        && !suite.plan.is_assignment
        && runs.iter().all(is_denial)
    {
        let advice = "it finds no path in any maze, and the sample does not show which digit is \
                      the wall; name that with --wall";
        return Some(advice.to_owned());
    }
    // Every other maze is made from the sample's reading, and is worth no more than it is.
    let mut doubts = Vec::from_iter(&suite.sample.reading.doubts);
    if finds > 0 && are_ends_interchangeable(experiment) {
        doubts.retain(|doubt| doubt.about != DoubtTopic::Ends);
    }
    // The other mazes lack whatever is odd about its grid, and the program may rely on that.
    let may_lack_links = !suite.shape.has_links() && !first.verdict.is_faultless();
    let is_about_all =
        |about| about == DoubtTopic::Grid || about == DoubtTopic::Links && may_lack_links;
    if let Some(doubt) = doubts.iter().find(|doubt| is_about_all(doubt.about)) {
        return Some(format!("the sample is in doubt: {doubt}"));
    }
    if may_lack_links && let Some(letter) = paired_wall(&suite.sample.reading.symbols) {
        return Some(format!(
            "the sample's two '{letter}' are taken for walls; if they are portals, say so with \
             --links portals and a --link-mark for each letter"
        ));
    }
    let is_misread = first.verdict.outcome == RunOutcome::Wrong && !suite.is_faithful();
    if is_misread
        && first.test_maze.layout.is_none()
        && others.iter().all(|it| it.verdict.is_faultless())
    {
        return Some(
            "it is wrong only on the sample, which has details that could not be copied into the \
             other mazes; try a plainer sample"
                .to_owned(),
        );
    }
    // A yes can be right by luck, whatever the program takes the ends to be.
    let may_be_luck = experiment.judge.kind() == Some(Expect::Solvable)
        && doubts.iter().any(|doubt| doubt.about == DoubtTopic::Ends);
    let is_borne_out = finds > 0 && 4 * finds >= others.len() && !may_be_luck;
    match (first.verdict.outcome, doubts.first()) {
        (RunOutcome::Diagonal, _) => Some(first.verdict.reason.clone()),
        _ if is_borne_out => None,
        (RunOutcome::Right, _) if !suite.is_faithful() && !others.is_empty() => Some(
            "it passes the sample and few others, but the sample has details that could not be \
             copied into them; try a plainer sample"
                .to_owned(),
        ),
        _ if experiment.confirms_reading() => None,
        (RunOutcome::Right | RunOutcome::Unjudged, _) if !may_be_luck => None,
        (RunOutcome::Unclear, _) => Some(first.verdict.reason.clone()),
        (_, doubt) => doubt.map(|doubt| format!("the sample is in doubt: {doubt}")),
    }
}

/// Whether it crashes or hangs on the mazes with no path, and on no other.
///
/// Then it sees the mazes as we do, even if nothing that it prints is understood.
fn breaks_just_without_path(experiment: &Experiment) -> bool {
    const FEWEST_ENDINGS: usize = 12;
    const FEWEST_BREAKDOWNS: usize = 2;
    let (solvable, unsolvable): (Vec<&JudgedRun>, Vec<_>) = experiment
        .counting()
        .partition(|it| it.test_maze.is_solvable());
    let breakdowns = unsolvable.iter().filter(|it| it.verdict.is_breakdown());
    let breakdowns = breakdowns.count();
    solvable.len() >= FEWEST_ENDINGS
        && solvable.iter().all(|it| it.verdict.grade() != Grade::Fail)
        && breakdowns >= FEWEST_BREAKDOWNS
        && 2 * breakdowns > unsolvable.len()
}

/// The run on the sample, if the program crashes or hangs there. No misreading of ours explains that.
///
/// It must have found the sample by itself, under a name in its source, and have asked for nothing.
pub(super) fn breakdown_on_own_sample<'e>(
    experiment: &'e Experiment,
    runner: &Runner<'_>,
) -> Option<&'e JudgedRun> {
    let first = experiment.all().next()?;
    let is_own_fault = runner.opens_only_sample
        && !experiment.suite.plan.is_assignment
        && experiment.notes.is_empty()
        && first.test_maze.layout.is_none()
        && !first.ran.has_read_input
        && !misses_its_file(&first.ran)
        && missing_library(first).is_none();
    (is_own_fault && first.verdict.is_breakdown()).then_some(first)
}

/// An unusual letter that is read as a wall, though it stands twice as a portal's would.
fn paired_wall(symbols: &[Symbol]) -> Option<&str> {
    let is_unusual = |text: &str| {
        text.chars()
            .all(|it| it.is_alphabetic() && !"xX".contains(it))
    };
    let mut pairs = symbols.iter().filter(|it| it.count == 2);
    let wall = pairs.find(|it| it.role == Some(Role::Wall) && is_unusual(&it.text))?;
    Some(&wall.text)
}

/// Whether both ends are marked, and the answer is a picture, which has no direction.
fn are_ends_interchangeable(experiment: &Experiment) -> bool {
    let ends = experiment.suite.sample.reading.ends;
    ends.start == EndSource::Told
        && ends.goal == EndSource::Told
        && experiment.judge.form() == Some(AnswerForm::Picture)
}

/// What the program needs and this machine lacks, if that is why its first run fails.
fn missing_library(first: &JudgedRun) -> Option<String> {
    let err = String::from_utf8_lossy(&first.ran.err);
    let found = NOT_INSTALLED.find(&err)?;
    let advice = format!(
        "it needs something that is not here ({}); install that, or add the missing file",
        printable(found.as_str().trim())
    );
    (!first.verdict.is_faultless()).then_some(advice)
}

/// Why the runs say nothing about the program's search, if they do not.
fn never_got_a_maze(program: &Program, runs: &[&JudgedRun]) -> Option<String> {
    let first = runs.first()?;
    let output = printed(&first.ran);
    let is_constant = runs.len() > 1 && runs.iter().all(|it| printed(&it.ran) == output);
    let ignores_input =
        program.reads_standard_input() && runs.iter().all(|it| !it.ran.has_read_input);
    let is_broken = first.verdict.is_breakdown();
    let only_denies = first.verdict.behaviour == Some(Behaviour::FindsNone);
    let complains = misses_its_file(&first.ran)
        && runs
            .iter()
            .all(|it| it.verdict.behaviour != Some(Behaviour::FindsGoal));
    // The complaint may quote the scratch folder, which differs from run to run.
    let always_complains = runs
        .iter()
        .all(|it| it.verdict.is_breakdown() && misses_its_file(&it.ran));
    let why = if complains && (is_constant || always_complains) {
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
