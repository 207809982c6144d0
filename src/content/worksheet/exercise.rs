//! What a sheet asks for, and how hard it is.

use crate::{
    algorithms::{
        generate::{Blueprint, Generator, Recipe},
        solve::Solver,
    },
    maze::{
        Size,
        grid::{Grid, Lattice},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Exercise {
    /// Draw the way from the start to the goal
    #[default]
    Solve,
    /// Number the cells in the order in which a stack visits them
    Stack,
    /// Number the cells in the order in which a queue visits them
    Queue,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub(super) fn pick<T>(self, [easy, medium, hard]: [T; 3]) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }
}

impl Exercise {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::Stack => "stack",
            Self::Queue => "queue",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Solve => "Solve the maze",
            Self::Stack => "Search with a stack",
            Self::Queue => "Search with a queue",
        }
    }

    /// The solver whose answer is the key.
    pub(super) fn solver(self) -> Solver {
        match self {
            Self::Solve => Solver::Dijkstra,
            Self::Stack => Solver::Stack,
            Self::Queue => Solver::Queue,
        }
    }

    pub fn asks_for_order(self) -> bool {
        self != Self::Solve
    }

    /// The maze that suits the exercise, where the teacher has chosen only the grid and the floors.
    pub fn usual_maze(
        self,
        difficulty: Difficulty,
        grid: Grid,
        floors: u8,
        seed: u64,
    ) -> Blueprint {
        let [rows, cols] = difficulty.pick(match (self, grid) {
            (Self::Solve, _) => [[11, 10], [19, 16], [30, 25]],
            (_, Grid::Triangle) => [[3, 7], [4, 7], [4, 9]],
            (_, Grid::Circle) => [[3, 3], [4, 4], [4, 4]],
            _ => [[4, 4], [5, 5], [6, 6]],
        });
        // All the floors together have about as many cells as one would have.
        let share = |length: u64| (length as f64 / f64::from(floors).sqrt()).round() as u64;
        let [rows, cols] = [rows, cols].map(|length| share(length).max(3));
        let size = Size::new(rows, cols).unwrap_or(Size::DEFAULT);
        let mut recipe = Recipe::new(size, seed);
        recipe.grid = grid;
        recipe.floors = floors;
        if self.asks_for_order() {
            // A stack carves long corridors, in which any container holds one entry.
            recipe.generator = Generator::Kruskal;
            recipe.loops = difficulty.pick([0, 30, 60]);
        } else {
            recipe.size = Lattice::squares(size).with_grid(grid).size;
        }
        recipe.into()
    }
}
