//! The maze that a level is played on, with the settings of its searches.

use std::sync::Arc;

use crate::{Maze, Search, Settings, Solver};

const MOST_CELLS: usize = 2500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelMaze {
    pub maze: Arc<Maze>,
    pub settings: Settings,
}

impl LevelMaze {
    pub fn new(maze: impl Into<Arc<Maze>>, settings: Settings) -> Result<Self, String> {
        let maze = maze.into();
        Self::check_size(maze.size().area())?;
        settings.check(maze.grid()).map_err(|why| why.to_string())?;
        match maze.solve(Solver::Queue).moves() {
            None => Err("the maze has no way from its start to a goal".to_owned()),
            Some(0) => Err("the maze starts on its goal".to_owned()),
            Some(_) => Ok(Self { maze, settings }),
        }
    }

    pub fn check_size(cells: usize) -> Result<(), String> {
        if cells > MOST_CELLS {
            return Err(format!("a level's maze has at most {MOST_CELLS} cells"));
        }
        Ok(())
    }

    /// Refuses a maze that is too large for a level that writes on its cells.
    pub fn check_room_for_numbers(&self) -> Result<(), String> {
        const MOST_NUMBERED: usize = 400;
        if self.maze.cell_count() > MOST_NUMBERED {
            return Err(format!(
                "numbers on the cells need a maze of at most {MOST_NUMBERED}"
            ));
        }
        Ok(())
    }

    pub fn search(&self, solver: Solver) -> Search<'_> {
        self.search_in(&self.maze, solver)
    }

    /// The same search, of the maze with some walls added.
    pub fn search_in<'m>(&self, maze: &'m Maze, solver: Solver) -> Search<'m> {
        // Only settings that `new` has already refused can fail.
        maze.search_with(solver, self.settings)
            .unwrap_or_else(|_| maze.search(solver))
    }

    /// The order in which a cell's neighbours go in.
    pub fn order_in_words(&self) -> String {
        self.settings.order_in_words(self.maze.grid())
    }
}

/// "the stack", "A*" and so on, for the middle of a sentence.
pub(crate) fn called(solver: Solver) -> String {
    match solver {
        Solver::Stack | Solver::Queue => format!("the {solver}"),
        _ => solver.about().title.to_owned(),
    }
}
