//! The parts of a student's program, which knows nothing of Mazescope's own readers and solvers.

use std::collections::{HashMap, VecDeque};

pub type Place = (i32, i32);

pub const STRAIGHT: [Place; 4] = [(-1, 0), (1, 0), (0, 1), (0, -1)];
pub const DIAGONAL: [Place; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Rows of characters, in which `#` is a wall.
pub struct Grid(pub Vec<Vec<char>>);

pub struct Search {
    pub visits: Vec<Place>,
    pub path: Option<Vec<Place>>,
}

impl Grid {
    pub fn of<'t>(lines: impl Iterator<Item = &'t str>) -> Self {
        Self(lines.map(|line| line.chars().collect()).collect())
    }

    pub fn at(&self, (row, col): Place) -> Option<char> {
        self.0.get(row as usize)?.get(col as usize).copied()
    }

    pub fn places(&self) -> impl Iterator<Item = (Place, char)> {
        let rows = (0..).zip(&self.0);
        rows.flat_map(|(row, line)| (0..).zip(line).map(move |(col, &it)| ((row, col), it)))
    }

    pub fn find(&self, mark: char) -> Place {
        self.places().find(|it| it.1 == mark).unwrap().0
    }

    /// A breadth-first search from S to E.
    pub fn solve(&self) -> Search {
        self.search(self.find('S'), self.find('E'), &STRAIGHT)
    }

    pub fn search(&self, start: Place, goal: Place, moves: &[Place]) -> Search {
        let mut came_from = HashMap::from([(start, None)]);
        let mut queue = VecDeque::from([start]);
        let mut visits = Vec::new();
        while let Some(here) = queue.pop_front() {
            visits.push(here);
            if here == goal {
                let back = std::iter::successors(Some(goal), |it| came_from[it]);
                let mut path = Vec::from_iter(back);
                path.reverse();
                return Search {
                    visits,
                    path: Some(path),
                };
            }
            for next in moves.iter().map(|it| (here.0 + it.0, here.1 + it.1)) {
                if self.at(next).is_some_and(|it| it != '#') && !came_from.contains_key(&next) {
                    came_from.insert(next, Some(here));
                    queue.push_back(next);
                }
            }
        }
        Search { visits, path: None }
    }

    /// A recursive search from S to E.
    pub fn backtrack(&self) -> Search {
        let mut visits = Vec::new();
        let mut path = Vec::new();
        let has_path = self.enter(self.find('S'), &mut visits, &mut path);
        let path = has_path.then_some(path);
        Search { visits, path }
    }

    fn enter(&self, here: Place, visits: &mut Vec<Place>, path: &mut Vec<Place>) -> bool {
        if self.at(here).is_none_or(|it| it == '#') || visits.contains(&here) {
            return false;
        }
        visits.push(here);
        path.push(here);
        let mut neighbours = STRAIGHT.iter().map(|it| (here.0 + it.0, here.1 + it.1));
        let arrives =
            self.at(here) == Some('E') || neighbours.any(|it| self.enter(it, visits, path));
        if !arrives {
            path.pop();
        }
        arrives
    }

    /// The rows, with a star on each of the cells.
    pub fn starred(&self, cells: &[Place]) -> Vec<Vec<char>> {
        let mut rows = self.0.clone();
        for &(row, col) in cells {
            rows[row as usize][col as usize] = '*';
        }
        rows
    }

    pub fn drawing(&self, cells: &[Place]) -> String {
        let rows = self.starred(cells).into_iter();
        rows.map(|row| String::from_iter(row) + "\n").collect()
    }
}
