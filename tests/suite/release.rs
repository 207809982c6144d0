//! What the releases printed, stored and offered to programs, all of which must keep working.

use std::io;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::*;

mod api {
    include!("../releases/api.rs");

    #[test]
    fn a_program_written_against_the_release_still_runs() {
        main().unwrap();
    }
}

pub fn stored() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/stored")
}

/// A command, and a digest of what it printed.
#[derive(Deserialize)]
struct Pinned {
    args: Vec<String>,
    /// A help page may gain flags, so only these are compared.
    flags: Option<Vec<String>>,
    /// A line of JSON may gain keys, so only these are compared.
    keys: Option<Vec<String>>,
    exit: i32,
    digest: String,
}

impl Pinned {
    /// The stored submissions are in Python.
    fn needs_python(&self) -> bool {
        self.args.iter().any(|word| word.starts_with("course/"))
    }

    fn still_holds(&self) -> bool {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazescope"));
        let output = command
            .args(&self.args)
            .current_dir(stored())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        let digest = Sha256::digest(self.pinned_part(output.stdout));
        let digest: String = digest[..8]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        output.status.code() == Some(self.exit) && digest == self.digest
    }

    fn pinned_part(&self, printed: Vec<u8>) -> Vec<u8> {
        let text = String::from_utf8_lossy(&printed);
        if let Some(flags) = &self.flags {
            let words: Vec<&str> = text
                .split(|c: char| !c.is_ascii_lowercase() && c != '-')
                .collect();
            let offered = flags
                .iter()
                .map(String::as_str)
                .filter(|flag| words.contains(flag));
            return offered.collect::<Vec<_>>().join(" ").into_bytes();
        }
        let Some(keys) = &self.keys else {
            return printed;
        };
        let values_of = |line| {
            let object: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
            keys.iter()
                .map(|key| object.get(key).cloned())
                .collect::<Vec<_>>()
        };
        let values: Vec<_> = text.lines().map(values_of).collect();
        let mut json = Vec::new();
        values
            .serialize(&mut serde_json::Serializer::with_formatter(
                &mut json, Spaced,
            ))
            .unwrap();
        json
    }
}

/// The spacing of the JSON that the digests were taken of.
struct Spaced;

impl serde_json::ser::Formatter for Spaced {
    fn begin_array_value<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

/// Replays the chosen commands, and returns how many they are.
fn replay(is_chosen: impl Fn(&Pinned) -> bool) -> usize {
    let lines = include_str!("../releases/commands.jsonl").lines();
    let cases: Vec<Pinned> = lines
        .map(|line| serde_json::from_str(line).unwrap())
        .filter(is_chosen)
        .collect();
    let changed = cases.iter().filter(|case| !case.still_holds());
    let changed: Vec<String> = changed.map(|case| case.args.join(" ")).collect();
    assert!(changed.is_empty(), "{changed:#?}");
    cases.len()
}

#[test]
fn every_released_command_prints_what_it_did() {
    assert!(replay(|case| !case.needs_python()) > 190);
}

#[test]
#[ignore = "needs Python"]
fn a_released_assignment_marks_as_it_did() {
    assert_eq!(replay(Pinned::needs_python), 2);
}
