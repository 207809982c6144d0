//! The result of reading a file.

use std::fmt;

use super::{
    Doubt, DoubtTopic, Form,
    dialect::Dialect,
    ends::{EndSource, EndSources},
    symbols::Symbol,
};
use crate::maze::{Maze, Size};

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub maze: Maze,
    pub form: Form,
    /// Repairs, and guesses that a documented convention backs.
    pub notes: Vec<String>,
    /// It is empty for a sure reading.
    pub doubts: Vec<Doubt>,
    /// The symbols of a grid.
    pub symbols: Vec<Symbol>,
    pub ends: EndSources,
    pub dialect: Dialect,
    /// The size in a header that the walls overrun.
    pub stated_size: Option<Size>,
}

impl Reading {
    /// The first doubt about a maze in one of our own files. There, the marks and the numbers for
    /// the ends mean what the manual says, whichever way the maze runs.
    pub fn doubt_in_own_file(&self) -> Option<&Doubt> {
        let are_told = [self.ends.start, self.ends.goal] == [EndSource::Told; 2];
        self.doubts
            .iter()
            .find(|doubt| doubt.about != DoubtTopic::Ends || !are_told)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goals: Vec<String> = self
            .maze
            .goals()
            .take(4)
            .map(|goal| goal.to_string())
            .collect();
        let goals = match self.maze.goals().len() {
            0 => "no goal".to_owned(),
            1 => format!("goal {}", goals[0]),
            2..=4 => format!("goals {}", goals.join(" ")),
            many => format!("{many} goals"),
        };
        write!(
            f,
            "{}, {}, start {}, {goals}",
            self.form.name(),
            self.maze.lattice(),
            self.maze.start()
        )
    }
}
