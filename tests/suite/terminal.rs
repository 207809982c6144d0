use super::*;

/// A shell in a private tmux server.
struct Terminal(Sandbox);

impl Terminal {
    fn running(line: &str) -> Self {
        let terminal = Self(Sandbox::new().with_fixture("walls-8x6.txt"));
        terminal.tmux(&["new-session", "-d", "-x", "100", "-y", "40", "sh"]);
        terminal.tmux(&[
            "send-keys",
            &line.replace(
                "mazescope",
                &format!("'{}'", env!("CARGO_BIN_EXE_mazescope")),
            ),
            "Enter",
        ]);
        terminal
    }

    fn command(&self) -> Command {
        let mut command = Command::new("tmux");
        command
            .arg("-S")
            .arg(self.0.path("socket"))
            .current_dir(self.0.path(""))
            .env_remove("NO_COLOR");
        command
    }

    fn tmux(&self, args: &[&str]) -> String {
        String::from_utf8(tool(self.command().args(args))).unwrap()
    }

    fn shows(&self, words: &str) -> String {
        eventually(words, || {
            self.tmux(&["capture-pane", "-p", "-J"]).contains(words)
        });
        self.tmux(&["capture-pane", "-p", "-e"])
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.command().arg("kill-server").status();
    }
}

#[test]
#[ignore = "needs tmux"]
fn pause_waits_for_enter_and_ctrl_c_restores_the_terminal() {
    let terminal = Terminal::running("mazescope solve walls-8x6.txt --pause");
    assert!(terminal.shows("Stack Solution, step 1").contains('\x1b'));
    terminal.tmux(&["send-keys", "Enter", "Enter"]);
    terminal.shows("Popped (1,2)");
    terminal.tmux(&["send-keys", "C-c"]);
    eventually("the screen is back", || {
        terminal
            .tmux(&["display", "-p", "#{alternate_on}#{cursor_flag}"])
            .trim()
            == "01"
    });
}

#[test]
#[ignore = "needs tmux"]
fn an_animation_ends_with_both_results_and_no_color_is_honoured() {
    Terminal::running("mazescope solve walls-8x6.txt --speed 200")
        .shows("11 moves, 21 cells visited");
    assert!(
        !Terminal::running("NO_COLOR=1 mazescope solve walls-8x6.txt --pause")
            .shows("step 1")
            .contains('\x1b')
    );
}

#[test]
#[ignore = "needs tmux"]
fn a_maze_too_large_for_the_terminal_gets_its_result_and_a_hint() {
    let screen = Terminal::running("mazescope solve --size 90x90 --seed 1 --solver queue")
        .shows("cells visited");
    assert!(screen.contains("needs a terminal of 181 columns") && !screen.contains("***"));
}

#[test]
#[ignore = "needs tmux and zsh"]
fn zsh_completes_commands_files_and_a_commands_options() {
    // The quotes keep the file's name from being replaced with the program's path.
    let terminal =
        Terminal::running("mazescope completions zsh > _maze''scope; PS1=z$((1+1))z exec zsh -f");
    terminal.shows("z2z");
    let set_up = "fpath=($PWD $fpath); autoload compinit; compinit -u -D; echo ready-$((1+1))";
    terminal.tmux(&["send-keys", set_up, "Enter"]);
    terminal.shows("ready-2");
    for (typed, completed) in [
        ("conv", "convert"),
        ("walls-", "walls-8x6.txt"),
        ("solve --diag", "solve --diagonal"),
        ("solve --solver trem", "--solver tremaux"),
    ] {
        terminal.tmux(&[
            "send-keys",
            "C-u",
            "C-l",
            &format!("mazescope {typed}"),
            "Tab",
        ]);
        terminal.shows(completed);
    }
}
