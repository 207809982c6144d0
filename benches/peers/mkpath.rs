//! `mazescope scenarios --solver jps` against the `jps` example of mkpath, each as a whole process.

use std::path::Path;

use crate::{
    maps::Map,
    program::{Invocation, THIS_BUILD},
    timing::{race, report},
};

pub fn compare(example: &Path, map: &Map) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    map.write_scenarios(folder.path());
    let all = map.problems.len();
    for (file, problems, rounds) in [("all.scen", all, 20), ("one.scen", 1, 100)] {
        let arguments = format!("scenarios {file} --solver jps");
        let ours = Invocation::new(THIS_BUILD, &arguments, folder.path());
        let theirs = Invocation::new(example, file, folder.path());
        let times = race(rounds, || assert!(ours.run()), || assert!(theirs.run()));
        report(&format!("jps, {problems} on {}", map.name), "mkpath", times);
    }
}
