//! `mazescope completions`

use clap::Command;
use clap_complete::Shell;

use super::{Exit, console};

pub(super) fn run(shell: Shell, command: Command) -> anyhow::Result<Exit> {
    let script = if shell == Shell::Zsh {
        for_zsh(&command)
    } else {
        script(shell, command)
    };
    console::print(|out| out.write_all(script.as_bytes()))?;
    Ok(Exit::Done)
}

fn script(shell: Shell, mut command: Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "mazescope", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// zsh would take a command's name for the optional file, so the first word completes as either.
fn for_zsh(command: &Command) -> String {
    let options = command
        .get_arguments()
        .filter(|argument| !argument.is_positional())
        .cloned();
    let without_file = Command::new("mazescope")
        .version(env!("CARGO_PKG_VERSION"))
        .args(options)
        .subcommands(command.get_subcommands().cloned());
    script(Shell::Zsh, without_file).replace(
        "\":: :_mazescope_commands\"",
        "\":: :{_mazescope_commands; _files}\"",
    )
}
