//! Finding a maze on which a stack and a queue plainly differ. On most mazes that a stack has
//! carved, the queue holds one entry for dozens of steps, and looks like the stack.

use crate::{Maze, Recipe, Size, Solver};

/// The maze is small enough for every waiting cell to show its number.
const ROWS: u64 = 11;
const COLS: u64 = 15;
const MOST_TRIED: u64 = 50_000;

/// The first such maze whose seed is `seed` or later.
pub(crate) fn recipe_from(seed: u64) -> Recipe {
    let size = Size::new(ROWS, COLS).unwrap_or(Size::DEFAULT);
    let recipe = |nth: u64| Recipe {
        loops: 100,
        ..Recipe::new(size, seed.wrapping_add(nth))
    };
    let mut tried = (0..MOST_TRIED).map(recipe);
    let found = tried.find(|recipe| shows_the_difference(&recipe.generate()));
    found.unwrap_or(recipe(0))
}

fn shows_the_difference(maze: &Maze) -> bool {
    let moves = |solver| maze.solve(solver).moves().unwrap_or(0);
    queue_spreads(maze) && 2 * moves(Solver::Stack) >= 3 * moves(Solver::Queue)
}

/// Whether the queue has a choice from its first step, and soon goes several ways at once.
fn queue_spreads(maze: &Maze) -> bool {
    let mut search = maze.search(Solver::Queue);
    (1..=60).all(|step| {
        let least = match step {
            ..4 => 2,
            4..20 => 3,
            _ => 4,
        };
        search.next().is_some() && search.waiting().len() >= least
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_any_seed_the_two_searches_part_at_once_and_find_different_paths() {
        for seed in [0, 1000, 77_777, 999_999, u64::MAX] {
            let maze = recipe_from(seed).generate();
            let [stack, queue] = [Solver::Stack, Solver::Queue].map(|solver| {
                let first: Vec<_> = maze.search(solver).take(4).map(|step| step.cell).collect();
                (first, maze.solve(solver).moves())
            });
            assert_ne!(stack.0, queue.0, "from seed {seed}");
            assert!(stack.1 > queue.1, "from seed {seed}");
        }
    }
}
