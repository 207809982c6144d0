//! The command line, one file a command.

mod animation;
mod args;
mod check;
mod console;
mod convert;
mod generate;
mod info;
mod json;
mod play;
mod record;
mod scenarios;
mod solve;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

/// Carve and solve mazes one step at a time, and watch the stack or queue do the work.
#[derive(Parser)]
#[command(name = "mazescope", version, args_conflicts_with_subcommands = true, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

const EXAMPLES: &str = "Examples:
  mazescope                           open the game and carve a maze
  mazescope maze.txt                  play its Stack Solution, then its Queue Solution
  mazescope --size 40x60 --loops 30   choose the maze
  mazescope help solve                options and examples for one command

Exit status: 0 solved or done, 1 no path or a failed check, 2 wrong usage or bad input.";

#[derive(Subcommand)]
enum Command {
    Generate(generate::Args),
    Solve(solve::Args),
    Convert(convert::Args),
    Info(info::Args),
    Record(record::Args),
    Check(check::Args),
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

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done,
    /// No path, a failed check or a cost that is not optimal.
    Failed,
}

impl Exit {
    fn done_if(success: bool) -> Self {
        if success { Self::Done } else { Self::Failed }
    }
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => play::run(cli.play),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Record(args)) => record::run(args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Scenarios(args)) => scenarios::run(&args),
        Some(Command::FrameTimes(args)) => record::frame_times(&args),
        Some(Command::Completions { shell }) => completions(shell),
    };
    match outcome {
        Ok(Exit::Done) => ExitCode::SUCCESS,
        Ok(Exit::Failed) => ExitCode::from(1),
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            console::say(&crate::words::capitalised(&format!("{error:#}")));
            ExitCode::from(if console::was_interrupted() {
                console::INTERRUPTED
            } else {
                2
            })
        }
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazescope", &mut script);
    console::print(|out| out.write_all(&script))?;
    Ok(Exit::Done)
}
