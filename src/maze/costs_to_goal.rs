//! What the cheapest way from each cell to a goal costs.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Cell, CellId, Maze};
use crate::support::work::Budget;

const NO_WAY: u32 = u32::MAX;

#[derive(Debug, PartialEq)]
pub(crate) struct CostsToGoal {
    costs: Vec<u32>,
}

impl CostsToGoal {
    /// Runs Dijkstra's search backwards from all the goals at once.
    pub async fn measure(maze: &Maze) -> Self {
        let mut costs = vec![NO_WAY; maze.size().area()];
        let mut waiting = BinaryHeap::new();
        // The key is what the way costs from beside the cell, so a cell's first cost is its lowest.
        let entry = |cost: u32, cell: CellId| Reverse((cost + u32::from(maze.cost(cell)), cell));
        for &goal in maze.goal_ids() {
            costs[goal.index()] = 0;
            waiting.push(entry(0, goal));
        }
        let mut budget = Budget::default();
        while let Some(Reverse((through, cell))) = waiting.pop() {
            for before in maze.cells_leading_to(cell) {
                if costs[before.index()] == NO_WAY {
                    costs[before.index()] = through;
                    waiting.push(entry(through, before));
                }
            }
            budget.spend(1).await;
        }
        Self { costs }
    }

    pub fn cost_from(&self, cell: CellId) -> Option<u32> {
        let cost = self.costs.get(cell.index()).copied();
        cost.filter(|&cost| cost != NO_WAY)
    }

    /// The cells after `from` on a cheapest way.
    pub fn way_from<'a>(&'a self, maze: &'a Maze, from: Cell) -> impl Iterator<Item = Cell> + 'a {
        let onward = |&cell: &CellId| {
            let left = self.cost_from(cell)?;
            let is_on_way = |&next: &CellId| {
                self.cost_from(next)
                    .is_some_and(|rest| rest + u32::from(maze.cost(next)) == left)
            };
            maze.open_neighbours(cell).find(is_on_way)
        };
        let way = std::iter::successors(Some(maze.size().id(from)), onward);
        way.skip(1).map(|cell| maze.size().cell(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Solver, support::work::finish, testing::looped};

    #[test]
    fn its_way_costs_what_dijkstras_does() {
        for (&grid, seed) in Grid::ALL.iter().cycle().zip(0..40) {
            let mut recipe = looped(7, 9, seed, 70);
            recipe.grid = grid;
            recipe.mud = 35;
            let maze = recipe.generate();
            let costs = finish(CostsToGoal::measure(&maze));
            let mut path = vec![maze.start()];
            path.extend(costs.way_from(&maze, maze.start()));
            let least = maze.solve(Solver::Dijkstra).cost();
            assert_eq!(Some(maze.path_cost(&path)), least);
            assert_eq!(costs.cost_from(maze.start_id()).map(f64::from), least);
        }
    }
}
