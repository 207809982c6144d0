//! Measuring a whole process: its time, or the instructions that it executes.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// The `mazescope` that was built with this benchmark.
pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_mazescope");

/// A command line, and the folder that holds its files.
pub struct Invocation<'a> {
    program: PathBuf,
    /// Spaces separate them.
    arguments: &'a str,
    folder: &'a Path,
}

impl<'a> Invocation<'a> {
    pub fn new(program: impl AsRef<Path>, arguments: &'a str, folder: &'a Path) -> Self {
        let program = program.as_ref();
        assert!(program.is_file(), "{} is no file", program.display());
        Self {
            program: std::path::absolute(program).expect("a current folder"),
            arguments,
            folder,
        }
    }

    /// Runs it with its output thrown away, and tells whether it succeeded.
    pub fn run(&self) -> bool {
        let status = self.complete(&mut Command::new(&self.program)).status();
        status.expect("a program that starts").success()
    }

    /// How many instructions it executes, by Valgrind's count, or `None` if it fails.
    pub fn instructions(&self) -> Option<u64> {
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=callgrind", "--callgrind-out-file=counts"]);
        let status = self.complete(valgrind.arg(&self.program)).status();
        if !status.expect("valgrind on the PATH").success() {
            return None;
        }
        let counts = fs::read_to_string(self.folder.join("counts")).ok()?;
        let total = counts.lines().find_map(|it| it.strip_prefix("totals:"))?;
        total.trim().parse().ok()
    }

    fn complete<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command
            .args(self.arguments.split(' '))
            .current_dir(self.folder)
            // Cargo adds folders to this, and the loader would search them for every library.
            .env_remove("LD_LIBRARY_PATH")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
    }
}
