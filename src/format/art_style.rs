//! The characters that a piece of line art is drawn with, for drawing another like it.

use crate::{
    format::strokes::box_character,
    maze::{Cell, Direction, Directions, Maze},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ArtStyle {
    /// With none, each post is the box-drawing character that joins its walls.
    pub post: Option<char>,
    pub level: char,
    pub upright: char,
    /// The columns and the lines from one post to the next.
    pub width: usize,
    pub height: usize,
    pub start: Option<char>,
    pub goal: Option<char>,
    /// What stands in the middle of every other cell.
    pub floor: char,
}

impl ArtStyle {
    pub fn draw(&self, maze: &Maze, has_wall: impl Fn(Cell, Direction) -> bool) -> Vec<String> {
        let size = maze.size();
        // The wall that leaves a post to the east, and to the south.
        let level = |row: u32, col: u32| {
            col < size.cols()
                && if row < size.rows() {
                    has_wall(Cell::new(row, col), Direction::North)
                } else {
                    has_wall(Cell::new(row - 1, col), Direction::South)
                }
        };
        let upright = |row: u32, col: u32| {
            row < size.rows()
                && if col < size.cols() {
                    has_wall(Cell::new(row, col), Direction::West)
                } else {
                    has_wall(Cell::new(row, col - 1), Direction::East)
                }
        };
        let post = |row: u32, col: u32| {
            let arms = [
                row > 0 && upright(row - 1, col),
                upright(row, col),
                level(row, col),
                col > 0 && level(row, col - 1),
            ];
            self.post.unwrap_or_else(|| {
                box_character(Directions(
                    arms.into_iter()
                        .rev()
                        .fold(0, |sum, arm| sum << 1 | u8::from(arm)),
                ))
            })
        };
        let mark = |cell: Cell| {
            self.goal
                .filter(|_| maze.is_goal(size.id(cell)))
                .or(self.start.filter(|_| cell == maze.start()))
        };
        let symbol = |y: usize, x: usize| {
            let [row, col] = [y / self.height, x / self.width].map(|index| index as u32);
            match (y % self.height, x % self.width) {
                (0, 0) => post(row, col),
                (0, _) if level(row, col) => self.level,
                (_, 0) if upright(row, col) => self.upright,
                (down, across)
                    if down > 0
                        && across > 0
                        && [down, across] == [self.height / 2, self.width / 2] =>
                {
                    mark(Cell::new(row, col)).unwrap_or(self.floor)
                }
                _ => ' ',
            }
        };
        let line = |y| {
            (0..=size.cols() as usize * self.width)
                .map(|x| symbol(y, x))
                .collect()
        };
        (0..=size.rows() as usize * self.height).map(line).collect()
    }
}
