//! Reading what is about to be written, so that no file holds another maze than was meant.

use std::io::{self, Write};

use super::{
    Export, Format, ReadOptions, Sheet,
    compare::{has_same_passages, has_same_walls},
    read,
};
use crate::{maze::Maze, picture::Blocks};

impl Export {
    /// Writes the sheet, and returns a sentence for each thing that the format cannot hold.
    /// Nothing is written if the text would be read back with other walls.
    pub fn write(self, sheet: &Sheet<'_>, out: &mut dyn Write) -> io::Result<Vec<String>> {
        // Only bare rows of cells are open to doubt. The other formats say what they are, and thin
        // walls are written with a wall all round.
        let is_bare_grid = matches!(
            self,
            Self::Text(Format::Digits | Format::Stars | Format::Lines)
        );
        if !is_bare_grid || !self.holds(sheet.maze.into()) || Blocks::of(sheet.maze).is_doubled() {
            return self.write_unchecked(sheet, out);
        }
        let mut bytes = Vec::new();
        let losses = self.write_unchecked(sheet, &mut bytes)?;
        read_back(&bytes, &ReadOptions::default(), sheet.maze)?;
        out.write_all(&bytes)?;
        Ok(losses)
    }
}

/// Reads `bytes`, and fails unless they have the walls and the links of `maze`. The ends may differ.
pub(crate) fn read_back(bytes: &[u8], options: &ReadOptions, maze: &Maze) -> io::Result<Maze> {
    let fault = match read(bytes, options) {
        Ok(again) if has_same_passages(&again.maze, maze) => return Ok(again.maze),
        Ok(again) if has_same_walls(&again.maze, maze) => "with other links".to_owned(),
        Ok(again) if again.maze.lattice() == maze.lattice() => "with other walls".to_owned(),
        Ok(again) => format!("as {}, not {}", again.maze.lattice(), maze.lattice()),
        Err(_) => "as no maze".to_owned(),
    };
    Err(io::Error::other(format!(
        "in this form the maze would read back {fault}; a .maze file holds any maze"
    )))
}
