//! The program, end to end. Tests that need more than a compiler are ignored unless asked for.

mod architecture;
#[cfg(unix)]
mod assignments;
mod checking;
#[cfg(unix)]
mod classes;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod contrast;
#[cfg(unix)]
mod drivers;
#[cfg(unix)]
mod fairness;
mod files;
mod floors;
mod links;
#[cfg(unix)]
mod programs;
mod release;
mod shapes;
mod solving;
#[cfg(unix)]
mod sources;
mod strangers;
#[cfg(unix)]
mod terminal;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod traces;
mod video;
#[cfg(unix)]
mod watching;
#[cfg(unix)]
mod watching_styles;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
mod worksheets;
#[cfg(unix)]
mod writing;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder in which the program runs.
struct Sandbox(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn with_fixture(self, name: &str) -> Self {
        self.with(
            name,
            fs::read(
                Path::new(env!("CARGO_MANIFEST_DIR"))
                    .join("tests/mazes")
                    .join(name),
            )
            .unwrap(),
        )
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `words` are split at spaces.
    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazescope"));
        command
            .args(words.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG");
        command
    }

    fn run(&self, words: &str) -> Run {
        Run::of(self.command(words), "")
    }
}

#[cfg(unix)]
impl Sandbox {
    /// In `line`, `$0` is the program.
    fn shell(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        command
            .args(["-c", line, env!("CARGO_BIN_EXE_mazescope")])
            .current_dir(self.0.path())
            .env_remove("DISPLAY");
        command
    }

    /// Makes a named pipe, and reads it to its end.
    fn pipe(&self, name: &str) -> std::thread::JoinHandle<Vec<u8>> {
        let path = self.path(name);
        tool(Command::new("mkfifo").arg(&path));
        std::thread::spawn(move || fs::read(path).unwrap())
    }

    fn has_draft(&self) -> bool {
        self.names()
            .iter()
            .any(|name| name.starts_with(".mazescope-"))
    }
}

#[cfg(unix)]
fn send(signal: &str, to: &std::process::Child) {
    tool(Command::new("sh").args(["-c", &format!("kill -{signal} {}", to.id())]));
}

impl Run {
    fn of(command: Command, input: &str) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.err.contains(words), "no {words:?} in: {}", self.err);
        self
    }
}

/// Waits for something that another process does. The limit only keeps a failure from hanging.
#[cfg(unix)]
#[track_caller]
fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !has_happened() {
        assert!(
            began.elapsed().as_secs() < 120,
            "gave up waiting until {what}"
        );
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
}

/// What another program prints.
#[cfg(unix)]
fn tool(command: &mut Command) -> Vec<u8> {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?} is needed: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}
