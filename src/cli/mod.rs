//! The command line, one file a command.

mod animation;
mod args;
mod assignment;
mod autograder;
mod check;
mod checked_answer;
mod completions;
mod console;
mod convert;
mod exit;
mod generate;
mod info;
mod json;
mod licences;
mod like;
mod play;
mod record;
mod result;
mod scenarios;
mod site;
mod solve;
mod spreadsheet;
mod test;
mod traces;
mod watch;
mod window;
mod worksheet;

#[cfg(fuzzing)]
pub(crate) use test::Assignment;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::support::{
    interrupt,
    words::{capitalised, printable},
};
use exit::Exit;

/// Carve and solve mazes one step at a time, and watch the stack or queue do the work.
#[derive(Parser)]
#[command(name = "mazescope", version, args_conflicts_with_subcommands = true, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print the licences of Mazescope and of its fonts
    #[arg(long, exclusive = true)]
    licences: bool,
    #[command(flatten)]
    play: play::Args,
}

const EXAMPLES: &str = "Examples:
  mazescope                           open the game and carve a maze
  mazescope maze.txt                  play its Stack Solution, then its Queue Solution
  mazescope solver.py                 watch your own program search its maze
  mazescope --size 40x60 --loops 30   choose the maze
  mazescope --level 1                 play the first level
  mazescope help solve                options and examples for one command

Exit status: 0 solved or done, 1 no path or a failed check, 2 wrong usage or bad input.";

// Only the command that is named has its options built, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Generate(generate::Args),
    Solve(solve::Args),
    Convert(convert::Args),
    Info(info::Args),
    Worksheet(worksheet::Args),
    Record(record::Args),
    Check(check::Args),
    Watch(watch::Args),
    Test(Box<test::Args>),
    Assignment(Box<assignment::Args>),
    Autograder(autograder::Args),
    Scenarios(scenarios::Args),
    FrameTimes(record::FrameTimesArgs),
    /// Print a script that completes commands and options in a shell
    #[command(
        after_help = "Examples:\n  mazescope completions bash > mazescope.bash\n  mazescope completions zsh > _mazescope"
    )]
    Completions {
        /// The shell to write for
        shell: clap_complete::Shell,
    },
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    interrupt::watch();
    let cli = parse_arguments().unwrap_or_else(|error| refuse_usage(&error));
    let outcome = match cli.command {
        None if cli.licences => licences::run(),
        None => play::run(cli.play),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Worksheet(args)) => worksheet::run(&args),
        Some(Command::Record(args)) => record::run(args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Watch(args)) => watch::run(&args),
        Some(Command::Test(args)) => test::run(&args),
        Some(Command::Assignment(args)) => assignment::run(&args),
        Some(Command::Autograder(args)) => autograder::run(&args),
        Some(Command::Scenarios(args)) => scenarios::run(&args),
        Some(Command::FrameTimes(args)) => record::frame_times(&args),
        Some(Command::Completions { shell }) => completions::run(shell, described_command()),
    };
    match outcome {
        Ok(Exit::Done) => ExitCode::SUCCESS,
        Ok(Exit::Failed) => ExitCode::from(1),
        Ok(Exit::Interrupted) => ExitCode::from(interrupt::STATUS),
        Err(error) => {
            console::say(&capitalised(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

/// Help may list every command, so it comes from a second try, and so do errors.
fn parse_arguments() -> Result<Cli, clap::Error> {
    Cli::try_parse().or_else(|_| Cli::from_arg_matches(&described_command().try_get_matches()?))
}

/// The command line with each command's description, which clap learns only as it builds that command.
fn described_command() -> clap::Command {
    let mut built = Cli::command();
    built.build();
    Cli::command().mut_subcommands(|command| {
        let twin = built.find_subcommand(command.get_name());
        match twin.and_then(clap::Command::get_about) {
            Some(about) => command.about(about.clone()),
            None => command,
        }
    })
}

/// clap quotes a wrong argument as it came, so one with escape codes gets the plain message.
fn refuse_usage(error: &clap::Error) -> ! {
    let is_plain = |argument: std::ffi::OsString| {
        printable(&argument.to_string_lossy()) == argument.to_string_lossy()
    };
    if !error.use_stderr() || std::env::args_os().all(is_plain) {
        error.exit();
    }
    for line in error.to_string().lines() {
        console::say(&printable(line));
    }
    std::process::exit(error.exit_code())
}
