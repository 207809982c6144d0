//! Finding the maze in what a generator printed.

use super::{
    Background, Lines, Unsure, Verdict,
    judge::judge_carving,
    read::{self, Line},
};
use crate::{
    format::{self, ReadOptions, Reading, Topic},
    maze::Maze,
};

/// A maze that a program made, and whether it is perfect.
pub(crate) struct Carving {
    pub maze: Maze,
    pub verdict: Verdict,
}

/// Of several pictures, the last is the finished maze. The error says why there is none.
pub(crate) fn check_carving(bytes: &[u8], options: &ReadOptions) -> Result<Carving, String> {
    let lines = read::lines(bytes).unwrap_or_default();
    let whole = format::read(bytes, options);
    let is_one_maze = |reading: &Reading| reading.doubts.iter().all(|it| it.about == Topic::Ends);
    let is_drawn = |line: &Line| !line.text.trim().is_empty() && !line.has_word();
    let last_picture = lines
        .split(|line| !is_drawn(line))
        .rfind(|picture| picture.len() >= 3)
        .filter(|_| !whole.as_ref().is_ok_and(is_one_maze));
    let of_picture = last_picture.and_then(|picture| {
        let text: Vec<&str> = picture.iter().map(|line| &*line.text).collect();
        let reading = format::read(text.join("\n").as_bytes(), options).ok()?;
        Some((reading, picture))
    });
    let (reading, used) = match of_picture {
        Some(found) => found,
        None => (whole.map_err(|error| error.to_string())?, &lines[..]),
    };
    let number = |line: Option<&Line>| line.map_or(1, |line| line.number);
    let used = Lines {
        first: number(used.first()),
        last: number(used.last()),
    };
    let mut part = judge_carving(&reading.maze, used);
    if let Some(doubt) = Background::of(&reading).doubt {
        part = part.excused(Unsure::MazeInDoubt(doubt));
    }
    Ok(Carving {
        verdict: Verdict::of(vec![part], None).ok_or("found no maze")?,
        maze: reading.maze,
    })
}
