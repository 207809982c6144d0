//! Maze files: reading them in any form, and writing them. `read.rs` is the place to begin.

mod announced;
mod array;
mod art_style;
mod bitmask;
mod cell_list;
mod compare;
mod contest;
mod context;
mod decode;
mod dialect;
mod difference;
mod donut;
mod doubt;
mod embedded;
mod ends;
mod error;
mod export;
mod floors;
mod graph;
mod grid;
mod image;
pub(crate) mod input;
mod json;
mod json_cells;
mod json_maze;
mod json_walls;
mod leftover;
mod legend;
mod lines;
mod links;
mod margins;
mod mask;
mod micromouse;
mod movingai;
mod native;
mod numbers;
mod options;
mod penalty;
mod proposal;
mod read;
mod read_back;
mod readers;
mod reading;
mod rooms;
mod shape;
mod sheet;
mod sides;
mod signature;
mod source;
mod stated;
mod strokes;
mod symbols;
mod table;
mod template;
mod two_walls;
mod underscores;
mod unplaced;
mod walls;
mod write;
mod write_lines;
mod write_walls;

use std::str::FromStr;

pub use error::ReadError;
pub use options::Format;
pub(crate) use {
    compare::{has_same_ends, has_same_passages},
    decode::{NOT_UTF_8, UNDECODED, decode, is_binary, split_lines},
    dialect::{Dialect, EndPlacement},
    doubt::{Doubt, DoubtTopic},
    ends::EndSource,
    error::Fault,
    export::{Export, MazeShape},
    image::greys::Greys,
    movingai::{Scenario, read_scenarios},
    options::{Form, LinkRule, ReadOptions},
    read::{read, read_in_slices},
    read_back::read_back,
    reading::Reading,
    sheet::Sheet,
    signature::is_picture,
    symbols::{Role, Symbol},
    write::digit_for,
};

use crate::maze::Maze;
use context::ReadContext;
use write::write_text;

impl Maze {
    /// Reads a maze in any format, images included. The content decides which. Where a file leaves
    /// room for doubt this is the likeliest reading, and `mazescope info` lists the doubts.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        read(bytes, &ReadOptions::default()).map(|reading| reading.maze)
    }

    /// Writes the maze as text. Only [`Format::Mazescope`] keeps everything. The others hold only
    /// one floor of squares with no links, so it stands in for them on any other maze.
    ///
    /// ```
    /// use mazescope::{Format, Maze, Recipe, Size};
    ///
    /// let maze = Recipe::new(Size::new(4, 6)?, 1).generate();
    /// assert_eq!(maze.to_text(Format::Mazescope).parse::<Maze>()?, maze);
    /// assert_eq!(maze.to_text(Format::Stars).lines().count(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_text(&self, format: Format) -> String {
        let format = if Export::Text(format).holds(self.into()) {
            format
        } else {
            Format::Mazescope
        };
        let mut bytes = Vec::new();
        // Writing to memory cannot fail, and every format is UTF-8.
        let _ = write_text(self, format, &mut bytes);
        String::from_utf8(bytes).unwrap_or_default()
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::from_bytes(text.as_bytes())
    }
}

#[cfg(test)]
mod tests;
