//! Writing a maze, and any solutions, as text or as a picture.

use std::io::{self, Write};

use super::{embedded, export::Export, graph, native, write::write_text};
use crate::{
    maze::Maze,
    picture::{Solved, Still, StillKind, StillStyle, png_of, svg_of},
};

/// Writes a picture with the text of its maze inside.
type Embed = fn(&[u8], &[u8], &mut dyn Write) -> io::Result<()>;

/// What goes on the page.
pub(crate) struct Sheet<'a> {
    pub maze: &'a Maze,
    /// Drawn in pictures only.
    pub solutions: &'a [Solved],
    pub title: &'a str,
    pub style: StillStyle,
}

impl Export {
    /// Like [`Self::write`], but without reading the text back.
    pub(super) fn write_unchecked(
        self,
        sheet: &Sheet<'_>,
        out: &mut dyn Write,
    ) -> io::Result<Vec<String>> {
        let maze = sheet.maze;
        self.check(maze.into())?;
        let finish = if self == Self::Svg || sheet.solutions.len() > 1 {
            StillKind::ForPrint
        } else {
            StillKind::Bare
        };
        let still = || Still::new(maze, sheet.solutions, sheet.style, finish);
        let mut own = Vec::new();
        let (drawing, embed): (_, Embed) = match self {
            Self::Text(format) => return write_text(maze, format, out),
            Self::Graph => return graph::write(maze, out).map(|()| Vec::new()),
            Self::Svg => (svg_of(&still(), sheet.title)?, embedded::write_svg),
            Self::Png => (png_of(&still())?, embedded::write_png),
        };
        native::write(maze, &mut own)?;
        embed(&drawing, &own, out)?;
        Ok(Vec::new())
    }
}
