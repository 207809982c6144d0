mod accounts;
mod causes;
mod links;
mod outputs;
mod paths;

use super::*;
use crate::{Maze, format, testing::*};

fn expecting(kind: Expect) -> Rules {
    Rules::expecting(Some(kind))
}

/// The verdict on an answer, with nothing known of the maze's file.
fn judged(maze: &Maze, answer: &str, rules: Rules) -> Result<Verdict, String> {
    check(maze, &MazeContext::default(), answer.as_bytes(), rules)
}

fn verdict(maze: &Maze, answer: &str, rules: Rules) -> Verdict {
    judged(maze, answer, rules).unwrap_or_else(|why| panic!("{why} in\n{answer}"))
}

/// The part of the answer that decides its verdict.
fn lead(maze: &Maze, answer: &str, rules: Rules) -> Part {
    verdict(maze, answer, rules).lead().clone()
}

/// With all that the maze's file says, and unclear if there is no answer.
fn grade(file: &str, answer: &str, rules: Rules) -> Grade {
    let reading = format::read(file.as_bytes(), &format::ReadOptions::default()).unwrap();
    let context = MazeContext::of(&reading);
    let verdict = check(&reading.maze, &context, answer.as_bytes(), rules);
    verdict.map_or(Grade::Unclear, |verdict| verdict.grade())
}
