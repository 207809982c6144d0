//! How a program's numbers stand for cells: the axes, the origin, and the ends that it leaves out.

use super::example::{Example, best_by};
use crate::{
    marking::check::{Rules, WrittenCell, judge::path, written_cell::Notation},
    maze::Maze,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellCode {
    pub notation: Notation,
    from_bottom: bool,
    /// Where walls are thin, a program may count the characters of the file. This many make a cell.
    cell_width: Option<i64>,
    omits_start: bool,
    omits_goal: bool,
}

impl CellCode {
    /// The plainest first. One output cannot show that an unusual code is a habit.
    pub fn all(maze: &Maze, is_alone: bool) -> impl Iterator<Item = Self> + use<> {
        let mut codes: Vec<Self> = Notation::all()
            .map(|notation| Self {
                notation,
                ..Self::default()
            })
            .collect();
        let mut vary = |change: &dyn Fn(Self) -> Vec<Self>| {
            let varied: Vec<Self> = codes.iter().flat_map(|&code| change(code)).collect();
            codes.extend(varied);
        };
        if !is_alone {
            vary(&|code| {
                let omitting = |(omits_start, omits_goal)| Self {
                    omits_start,
                    omits_goal,
                    ..code
                };
                [(true, false), (false, true), (true, true)]
                    .map(omitting)
                    .to_vec()
            });
        }
        if maze.is_square() && maze.wall_kinds().thin {
            vary(&|code| {
                let wide = |width| Self {
                    cell_width: Some(width),
                    ..code
                };
                (2..=4).map(wide).collect()
            });
        }
        if maze.is_square() && !is_alone {
            vary(&|code| {
                vec![Self {
                    from_bottom: true,
                    ..code
                }]
            });
        }
        codes.into_iter()
    }

    /// The code under which the lists, one from each example, are most like paths.
    pub fn fit(lists: &[(&Example<'_>, Vec<WrittenCell>)]) -> Self {
        const MOST_STUDIED: usize = 16;
        const MOST_CELLS: usize = 64;
        let every = lists.len().div_ceil(MOST_STUDIED).max(1);
        let merit = |code: &Self| {
            let (mut paths, mut joins, mut begins, mut open) = (0, 0, 0, 0);
            for (example, coordinates) in lists.iter().step_by(every) {
                let maze = example.case.maze;
                let (has_start, has_goal) = code.ends_of(coordinates, maze);
                paths += usize::from(code.is_path(coordinates, maze, example.case.rules));
                joins += usize::from(has_start && has_goal);
                begins += usize::from(has_start);
                let cells = coordinates.iter().take(MOST_CELLS);
                let ids = cells.filter_map(|&it| code.cell(it, maze)?.id(maze));
                // Another code must do clearly better than the plain one, or it only hides a mistake.
                open += ids.filter(|&it| !maze.is_solid(it)).count() as i64;
                open -= 2 * code.notes().len() as i64;
            }
            (paths, joins, begins, open)
        };
        let mazes = lists.iter().map(|(example, _)| example.case);
        let Some(case) = mazes.max_by_key(|it| it.maze.wall_kinds().thin) else {
            return Self::default();
        };
        best_by(Self::all(case.maze, case.is_only_output), merit).unwrap_or_default()
    }

    /// Whether its notation alone describes it, so that a message can quote the program's own numbers.
    pub fn is_plain(self) -> bool {
        let plain = Self {
            notation: self.notation,
            ..Self::default()
        };
        self == plain
    }

    /// Whether it says nothing that only a list could show.
    pub fn is_for_one_cell(self) -> bool {
        !self.notation.backwards && !self.omits_start && !self.omits_goal
    }

    /// One cell in our numbers. There is none for a character that lies between two cells.
    pub fn cell(self, coordinate: WrittenCell, maze: &Maze) -> Option<WrittenCell> {
        let ours = self.notation.read(coordinate);
        let WrittenCell {
            mut row, mut col, ..
        } = ours;
        if let Some(width) = self.cell_width {
            if row.rem_euclid(2) == 0 || col.rem_euclid(width) == 0 {
                return None;
            }
            row = row.div_euclid(2);
            col = col.div_euclid(width);
        }
        if self.from_bottom {
            row = (i64::from(maze.size().rows()) - 1).saturating_sub(row);
        }
        Some(WrittenCell { row, col, ..ours })
    }

    /// A list in our numbers, from the start on, with the ends that the program leaves out.
    pub fn cells(self, coordinates: &[WrittenCell], maze: &Maze) -> Vec<WrittenCell> {
        let mut cells: Vec<_> = coordinates
            .iter()
            .filter_map(|&it| self.cell(it, maze))
            .collect();
        cells.dedup();
        if self.notation.backwards {
            cells.reverse();
        }
        if self.omits_start {
            cells.insert(0, maze.start().into());
        }
        if self.omits_goal {
            cells.extend(cells.last().and_then(|&last| goal_beside(last, maze)));
        }
        cells
    }

    /// Whether a list begins at the start, and whether it ends at a goal.
    pub fn ends_of(self, coordinates: &[WrittenCell], maze: &Maze) -> (bool, bool) {
        let cell = |&coordinate: &WrittenCell| self.cell(coordinate, maze);
        let mut first = coordinates.iter().find_map(cell);
        let mut last = coordinates.iter().rev().find_map(cell);
        if self.notation.backwards {
            std::mem::swap(&mut first, &mut last);
        }
        let start = WrittenCell::from(maze.start());
        let has_start = first.is_some_and(|first| match self.omits_start {
            true => first.is_beside(start, maze) || first.is_diagonal_to(start, maze),
            false => first == start,
        });
        let has_goal = last.is_some_and(|last| match self.omits_goal {
            true => goal_beside(last, maze).is_some(),
            false => last.is_goal(maze),
        });
        (has_start, has_goal)
    }

    pub fn is_path(self, coordinates: &[WrittenCell], maze: &Maze, rules: Rules) -> bool {
        self.ends_of(coordinates, maze) == (true, true)
            && path::is_walk(maze, &self.cells(coordinates, maze), rules.diagonal)
    }

    pub fn notes(self) -> Vec<String> {
        let own = [
            (self.from_bottom, "rows are counted up from the bottom"),
            (self.cell_width.is_some(), "it counts the file's characters"),
            (self.omits_start, "the start is left out"),
            (self.omits_goal, "the goal is left out"),
        ];
        let own = own.into_iter().filter(|&(applies, _)| applies);
        let own = own.map(|(_, note)| note.to_owned());
        self.notation.notes().chain(own).collect()
    }
}

fn goal_beside(coordinate: WrittenCell, maze: &Maze) -> Option<WrittenCell> {
    let mut goals = maze.goals().map(WrittenCell::from);
    goals.find(|&goal| coordinate.is_beside(goal, maze) || coordinate.is_diagonal_to(goal, maze))
}
