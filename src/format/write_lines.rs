//! Writing the format `lines`.

use std::io::{self, Write};

use crate::maze::{
    Cell,
    Direction::{East, South},
    Maze,
};

pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.size();
    writeln!(out, "+{}", "---+".repeat(size.cols() as usize))?;
    for row in 0..size.rows() {
        let mut cells = "|".to_owned();
        let mut posts = "+".to_owned();
        for id in (0..size.cols()).map(|col| size.id(Cell::new(row, col))) {
            cells.push_str(match (id == maze.start_id(), maze.is_goal(id)) {
                _ if maze.is_solid(id) => "###",
                (true, true) => "S G",
                (true, false) => " S ",
                (false, true) => " G ",
                (false, false) => "   ",
            });
            let sides = maze.sides(id);
            cells.push(if sides.has(East) && !maze.wall_east(id) {
                ' '
            } else {
                '|'
            });
            posts.push_str(if sides.has(South) && !maze.wall_south(id) {
                "   +"
            } else {
                "---+"
            });
        }
        writeln!(out, "{cells}\n{posts}")?;
    }
    Ok(())
}
