mod causes;
mod outputs;
mod paths;

use super::*;
use crate::{Maze, format, testing::*};

fn expecting(kind: Expect) -> Rules {
    Rules::expecting(Some(kind))
}

fn verdict(maze: &Maze, answer: &str, rules: Rules) -> Verdict {
    check(maze, &MazeContext::default(), answer.as_bytes(), rules)
        .unwrap_or_else(|why| panic!("{why} in\n{answer}"))
}

/// With all that the maze's file says, and unclear if there is no answer.
fn grade(file: &str, answer: &str, rules: Rules) -> Grade {
    let reading = format::read(file.as_bytes(), &format::ReadOptions::default()).unwrap();
    check(
        &reading.maze,
        &MazeContext::of(&reading),
        answer.as_bytes(),
        rules,
    )
    .map_or(Grade::Unclear, |verdict| verdict.grade())
}
