//! Running a student's program on many mazes, and shrinking a failure.

mod answer_search;
mod assumptions;
mod best_experiment;
mod blame;
mod carver;
mod conclusion;
mod dialogue;
mod doubts;
mod end_places;
mod ending;
mod endless_prompt;
mod examine;
mod examine_sources;
mod experiment;
mod first_maze;
mod from_source;
mod input_method;
mod interpretation;
mod judging;
mod last_doubts;
mod layouts;
mod linked;
mod maze_names;
mod meaning_of_marks;
mod other_ends;
mod other_options;
mod plan;
mod question;
mod random;
mod rearrange;
mod report;
mod rereading;
mod run_verdict;
mod runner;
mod runs;
mod sample_shape;
mod shrink;
mod source_words;
mod suite;
mod tally;
mod traps;
mod typed_ends;
mod usage;
mod watcher;

pub(crate) use {
    super::running::{NamedFile, Program, ProgramError, excerpt},
    carver::examine_carver,
    examine::examine,
    examine_sources::examine_sources,
    from_source::SourceProgram,
    plan::{SampleFile, TestPlan},
    report::{Evidence, Group, SmallestFailure, TestReport},
    suite::Suite,
};

#[cfg(test)]
mod tests;
