//! Finding the maze in what a generator printed.

use super::{
    Lines, MazeContext, Uncertainty, Verdict,
    judge::judge_carving,
    read::{self, Line},
};
use crate::{
    format::{self, DoubtTopic, ReadOptions, Reading},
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
    let is_one_maze =
        |reading: &Reading| reading.doubts.iter().all(|it| it.about == DoubtTopic::Ends);
    let last_picture = last_block(&lines).and_then(|block| {
        let frame = last_frame(block);
        // Frames that touch would be read as one tall maze, with no doubt.
        let is_whole_file = frame.len() == block.len() && whole.as_ref().is_ok_and(is_one_maze);
        (!is_whole_file).then_some(frame)
    });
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
    if let Some(doubt) = MazeContext::of(&reading).doubt {
        part = part.excused(Uncertainty::MazeInDoubt(doubt));
    }
    Ok(Carving {
        verdict: Verdict::of(vec![part], None).ok_or("found no maze")?,
        maze: reading.maze,
    })
}

const FEWEST_ROWS: usize = 3;

/// The last run of lines that are drawn, with no blank line and no word among them.
fn last_block(lines: &[Line]) -> Option<&[Line]> {
    let is_drawn = |line: &Line| !line.text.trim().is_empty() && !line.has_word();
    lines
        .split(|line| !is_drawn(line))
        .rfind(|block| block.len() >= FEWEST_ROWS)
}

/// The last of the pictures in a block. They are parted by clearing the screen, or by nothing.
fn last_frame(block: &[Line]) -> &[Line] {
    let screen = block
        .chunk_by(|one, next| one.screen == next.screen)
        .rfind(|screen| screen.len() >= FEWEST_ROWS)
        .unwrap_or(block);
    // A border differs from the very first row by no more than a door.
    let top = &screen[0].text;
    let is_border = |line: &Line| {
        let pairs = line.text.chars().zip(top.chars());
        top.chars().count() > FEWEST_ROWS && pairs.filter(|(one, other)| one != other).count() <= 1
    };
    let is_framed = |frame: &[Line]| is_border(&frame[0]) && is_border(&frame[frame.len() - 1]);
    let height = (FEWEST_ROWS..screen.len())
        .filter(|&height| screen.len().is_multiple_of(height))
        .find(|&height| screen.chunks(height).all(is_framed))
        .unwrap_or(screen.len());
    &screen[screen.len() - height..]
}
