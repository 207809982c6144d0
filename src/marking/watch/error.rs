//! Why a program could not be watched.

use std::io;

use crate::{
    format::{ReadError, input::OpenError},
    marking::trace::{Fault, SourceFile, Trace},
    maze::Size,
    support::files::reason,
};

const WAY_OUT: &str =
    "A program can also print its own pushes and pops; see \"Event lines\" in docs/traces.md";

#[derive(Debug, thiserror::Error)]
pub(crate) enum WatchError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the maze cannot be read: {0}")]
    Maze(#[from] ReadError),
    #[error("could not build or run a scratch copy of the program: {}", reason(.0))]
    Scratch(#[from] io::Error),
    #[error("no source in Python, C, C++ or Java was found in {0}. {WAY_OUT}")]
    NoSource(String),
    #[error("any of {0} could be the program; name one of them")]
    SeveralPrograms(String),
    #[error("the program is too large to watch: {0}")]
    TooLarge(String),
    #[error("watching {language} needs {tool}, which was not found; {advice}")]
    NoTool {
        language: &'static str,
        tool: &'static str,
        advice: &'static str,
    },
    #[error("it has no main function; name the function that searches with --function")]
    NoMain,
    #[error("it has no main function, and {0} could each be the search; name one with --function")]
    SeveralFunctions(String),
    #[error("it has no function named {name}{}", suggestion(others))]
    NoFunction { name: String, others: String },
    #[error(
        "cannot tell what to pass for the parameter {parameter} of {owner}. A function can be given a \
         grid, its size, its start and goal, and empty containers; for anything else, call it from a main function"
    )]
    UnknownParameter { owner: String, parameter: String },
    #[error(
        "the function {function} could not be called, so it needs a main function that calls it. The compiler said:\n{complaint}"
    )]
    Uncallable { function: String, complaint: String },
    #[error("the function {function} {needs}, and the maze is {size}")]
    WrongSize {
        function: String,
        needs: String,
        size: Size,
    },
    #[error(
        "the function {0} needs a maze, and none was found in its source or beside it; give one with --maze"
    )]
    NoMazeFor(String),
    #[error("a function or a source can only be given a maze of squares, with no floors or links")]
    NoGrid,
    #[error("another maze cannot take the place of the one in its source: {0}")]
    Irreplaceable(String),
    #[error(
        "it is written in Python 2; to test it, give a command such as `-- python2 maze.py {{}}`"
    )]
    Python2,
    #[error("it does not build:\n{}", error_lines(errors, sources))]
    Compile {
        sources: Vec<SourceFile>,
        errors: Vec<Fault>,
    },
    #[error("its build was stopped after two minutes")]
    BuildStopped,
    #[error("it builds, but not with Mazescope's probes in it:\n{0}\n{WAY_OUT}")]
    Unprobed(String),
    #[error("its event lines cannot be read: {0}")]
    EventLines(String),
    #[error("its search was seen, but not its maze; give that with --maze")]
    NoMaze,
    #[error("no stack, queue or recursion was seen to search a maze. {what_happened}\n{WAY_OUT}")]
    NoSearch {
        what_happened: String,
        /// What it printed, and how it ended.
        run: Box<Trace>,
    },
}

fn suggestion(functions: &str) -> String {
    if functions.is_empty() {
        String::new()
    } else {
        format!("; try {}", functions.replace(" and ", " or "))
    }
}

/// Each error with its place, and then the line itself.
fn error_lines(errors: &[Fault], sources: &[SourceFile]) -> String {
    let describe = |error: &Fault| match error.line {
        Some(line) => format!(
            "{}: {}\n    {}",
            line.place_in(sources),
            error.reason,
            line.text_in(sources)
        ),
        None => error.reason.clone(),
    };
    errors.iter().map(describe).collect::<Vec<_>>().join("\n")
}
