//! The readers of untrusted text, opened to the fuzz targets.

use std::path::Path;

use crate::{
    Format, Maze, Solver,
    algorithms::run::Observer,
    cli::Assignment,
    content::{
        level::{Pack, Results},
        link,
        samples::SAMPLES,
    },
    format::{self, Form, ReadOptions},
    marking::{
        check::{Expect, MazeContext, Rules, check},
        trace::{Trace, from_event_lines},
    },
    maze::Limit,
    support::work,
};

/// The first byte picks a `--from`, and the rest is the file.
pub fn maze(data: &[u8]) {
    let Some((&choice, bytes)) = data.split_first() else {
        return;
    };
    let options = ReadOptions {
        from: Form::all().nth(usize::from(choice) % 32),
        limit: Limit::GAME,
        ..ReadOptions::default()
    };
    match format::read(bytes, &options) {
        Ok(reading) if reading.maze.size().area() < 10_000 => {
            assert!(!reading.maze.is_solid(reading.maze.start_id()));
            assert_eq!(
                reading
                    .maze
                    .to_text(Format::Mazescope)
                    .parse::<Maze>()
                    .map(|maze| maze.solve(Solver::Queue)),
                Ok(reading.maze.solve(Solver::Queue))
            );
        }
        Ok(_) => {}
        Err(error) => assert!(!error.report("file").contains('\x1b')),
    }
}

/// The first byte picks a maze and a question, and the rest is the answer.
pub fn answer(data: &[u8]) {
    let Some((&choice, bytes)) = data.split_first() else {
        return;
    };
    let texts = [
        "S.E",
        "0 0\n1 9",
        "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+",
        SAMPLES[0].text,
    ];
    let Ok(maze) = texts[usize::from(choice) % texts.len()].parse::<Maze>() else {
        return;
    };
    let expect = Expect::ALL.get(usize::from(choice >> 2) % 8).copied();
    if let Ok(verdict) = check(
        &maze,
        &MazeContext::default(),
        bytes,
        Rules {
            expect,
            ..Rules::default()
        },
    ) {
        assert!(!verdict.summary().is_empty());
        verdict
            .lead()
            .comparison(&maze, false)
            .answer
            .advance(&maze, u64::MAX, Observer::Nobody);
    }
}

/// A script, with no maze file within its reach.
pub fn script(data: &[u8]) {
    if data.windows(4).any(|word| word == b"file") {
        return;
    }
    match crate::content::script::read(data, Path::new("no such folder")) {
        Ok(script) => assert!(
            script
                .shots
                .iter()
                .all(|shot| shot.duration > 0.0 && shot.hold >= 0.0)
        ),
        Err(error) => assert!(!error.report("file").contains('\x1b')),
    }
}

/// A fragment. What opens must have a link that opens.
pub fn link(data: &[u8]) {
    match work::finish(link::read(&format!("#{}", String::from_utf8_lossy(data)))) {
        Ok(opened) => {
            if let Ok(own) = work::finish(opened.address(&link::Site::default())) {
                assert!(work::finish(link::read(&own)).is_ok(), "{own}");
            }
        }
        Err(error) => assert!(!error.to_string().contains('\x1b')),
    }
}

/// A file of levels, and a file of results.
pub fn levels(data: &[u8]) {
    Results::default().take_lines(data);
    match Pack::read(data) {
        Ok(pack) => assert!(
            pack.levels
                .iter()
                .all(|level| !level.title.contains('\x1b'))
        ),
        Err(error) => assert!(!error.report("file").contains('\x1b')),
    }
}

/// An assignment file, then a NUL and its sample. Nothing is built or run.
pub fn assignment(data: &[u8]) {
    let mut parts = data.splitn(2, |&byte| byte == 0);
    let text = parts.next().unwrap_or_default();
    // These could name a file outside the folder.
    if text.iter().any(|byte| b"/\\".contains(byte)) {
        return;
    }
    let folder = tempfile::tempdir().expect("a scratch folder");
    let sample = parts.next().unwrap_or(b"S.#\n..E");
    std::fs::write(folder.path().join("maze.txt"), sample).expect("room for the sample");
    let _ = Assignment::read(text, folder.path());
}

/// A `.trace`, or else event lines. What opens must be read back as it is written.
pub fn trace(data: &[u8]) {
    let maze: Maze = "S..\n.#E".parse().expect("a maze");
    let printed = from_event_lines(&String::from_utf8_lossy(data), maze.into(), Vec::new());
    for reading in printed.into_iter().chain([Trace::from_bytes(data)]) {
        match reading {
            Ok(trace) => assert_eq!(Trace::from_text(&trace.to_text()), Ok(trace)),
            Err(error) => assert!(!error.report("file").contains('\x1b')),
        }
    }
}
