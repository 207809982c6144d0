//! This build against another, such as the last release, on the same commands.

use std::{fs, path::Path};

use mazescope::Format;

use crate::{
    maps::{self, recipe},
    program::{Invocation, THIS_BUILD},
    timing::{race, report},
};

/// Each is some work, and the arguments that ask for it.
const JOBS: [(&str, &str); 8] = [
    ("start and stop", "--version"),
    (
        "carve 1024x1024",
        "generate --size 1024x1024 --seed 1 --format mazescope",
    ),
    (
        "read it",
        "solve big.maze --solver queue --start 0,0 --goal 0,0 --json",
    ),
    ("read it, queue", "solve big.maze --solver queue --json"),
    ("read it, stack", "solve big.maze --solver stack --json"),
    ("read a .map, one jps", "scenarios one.scen --solver jps"),
    ("scattered, astar", "scenarios all.scen --solver astar"),
    ("scattered, jps", "scenarios all.scen --solver jps"),
];

/// A scratch folder with the files that the jobs read.
fn inputs() -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let maze = recipe(1024).generate().to_text(Format::Mazescope);
    fs::write(folder.path().join("big.maze"), maze).expect("room for a maze");
    let [.., scattered] = maps::made_here();
    scattered.write_scenarios(folder.path());
    folder
}

/// Times each job, with the two builds taking turns.
pub fn time_against(other: &Path) {
    let folder = inputs();
    for (work, arguments) in JOBS {
        let ours = Invocation::new(THIS_BUILD, arguments, folder.path());
        let theirs = Invocation::new(other, arguments, folder.path());
        assert!(ours.run(), "`mazescope {arguments}` failed");
        if theirs.run() {
            report(work, "the other", race(15, || ours.run(), || theirs.run()));
        } else {
            println!("{work:<38} the other build cannot do this");
        }
    }
}

/// Counts the instructions of each job, in this build and in `other`.
pub fn count_instructions(other: Option<&Path>) {
    let folder = inputs();
    for (work, arguments) in JOBS {
        let count = |program: &Path| {
            let instructions = Invocation::new(program, arguments, folder.path()).instructions();
            instructions.map(|count| count as f64 / 1e6)
        };
        let ours = count(THIS_BUILD.as_ref()).expect("a count for this build");
        let comparison = match other.map(count) {
            None => String::new(),
            Some(None) => "   the other build cannot do this".to_owned(),
            Some(Some(theirs)) => {
                let change = (ours / theirs - 1.0) * 100.0;
                format!("   the other {theirs:>8.2}   {change:>+6.1} %")
            }
        };
        println!("{work:<24} {ours:>8.2} million instructions{comparison}");
    }
}
