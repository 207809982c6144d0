//! Everything that a maze can be written as.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{Format, image::embedded, native, write::write_text};
use crate::{
    grid::SquareGrid,
    maze::Maze,
    picture::{Finish, Solved, Still, Theme, write_png, write_svg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Text(Format),
    Png,
    Svg,
}

/// Writes a picture with the text of its maze inside.
type Embed = fn(&[u8], &[u8], &mut dyn Write) -> io::Result<()>;

/// What goes on the page.
pub(crate) struct Sheet<'a> {
    pub maze: &'a Maze,
    /// Drawn in pictures only.
    pub solutions: &'a [Solved],
    pub title: &'a str,
    pub theme: Theme,
}

/// How a format is offered to someone who saves a maze.
pub(crate) struct Description {
    pub title: &'static str,
    pub extension: &'static str,
    pub detail: &'static str,
}

impl Export {
    pub fn description(self) -> Description {
        let described = |title, extension, detail| Description {
            title,
            extension,
            detail,
        };
        match self {
            Self::Text(Format::Mazescope) => described(
                "Mazescope",
                "maze",
                "Keeps everything: both kinds of wall, mud, start and goals",
            ),
            Self::Text(Format::Stars) => {
                described("Stars", "txt", "A grid of characters, with * for walls")
            }
            Self::Text(Format::Digits) => {
                described("Digits", "txt", "A grid of 0 for open and 1 for walls")
            }
            Self::Text(Format::Walls) => described(
                "Wall list",
                "txt",
                "The size, then the row and column of each wall",
            ),
            Self::Text(Format::Lines) => {
                described("Line art", "txt", "Thin walls drawn with +--+ and |")
            }
            Self::Text(Format::MovingAi) => described(
                "Moving AI",
                "map",
                "The map format of the pathfinding benchmarks",
            ),
            Self::Png => described(
                "PNG picture",
                "png",
                "A worksheet to print, which also opens as a maze",
            ),
            Self::Svg => described(
                "SVG picture",
                "svg",
                "A worksheet to print at any size, which also opens as a maze",
            ),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Format::ALL
            .iter()
            .map(|&format| Self::Text(format))
            .chain([Self::Png, Self::Svg])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }

    /// What a file's extension asks for, if it says.
    pub fn for_path(path: &Path) -> anyhow::Result<Option<Self>> {
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        Ok(match extension.as_str() {
            "maze" => Some(Self::Text(Format::Mazescope)),
            "map" => Some(Self::Text(Format::MovingAi)),
            "jpg" | "jpeg" | "gif" | "bmp" | "pdf" | "webp" | "mp4" => {
                anyhow::bail!("cannot write a .{extension} file here; pictures are .png or .svg")
            }
            other => Self::all().find(|export| export.name() == other),
        })
    }

    /// Writes the sheet, and returns a sentence for each thing that was lost.
    pub fn write(self, sheet: &Sheet<'_>, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let maze = sheet.maze;
        let finish = if self == Self::Svg || sheet.solutions.len() > 1 {
            Finish::ForPrint
        } else {
            Finish::Bare
        };
        let still = || {
            Still::new(
                maze,
                SquareGrid(maze.size()),
                sheet.solutions,
                sheet.theme.palette(),
                finish,
            )
        };
        let mut drawing = Vec::new();
        let mut own = Vec::new();
        let embed = match self {
            Self::Text(format) => return write_text(maze, format, out),
            Self::Svg => write_svg(&still(), sheet.title, &mut drawing)
                .map(|()| embedded::write_svg as Embed)?,
            Self::Png => {
                write_png(&still(), &mut drawing).map(|()| embedded::write_png as Embed)?
            }
        };
        native::write(maze, &mut own)?;
        embed(&drawing, &own, out)?;
        Ok(Vec::new())
    }
}
