//! Everything that a maze can be written as.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{
    Panel, Theme,
    still::{Finish, Still},
};
use crate::{
    format::{Format, has_default_ends, write_text},
    maze::Maze,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Text(Format),
    Png,
    Svg,
}

/// What goes on the page.
pub(crate) struct Sheet<'a> {
    pub maze: &'a Maze,
    /// Drawn in pictures only.
    pub solutions: &'a [Panel],
    pub title: &'a str,
    pub theme: Theme,
}

impl Export {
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
        let still = || Still::new(maze, sheet.solutions, sheet.theme.palette(), finish);
        match self {
            Self::Text(format) => return write_text(maze, format, out),
            Self::Svg => still().write_svg(sheet.title, out)?,
            Self::Png => still().write_png(out)?,
        }
        let is_corner_to_corner = maze.start_id().0 == 0 && maze.goal_ids() == [maze.size().last()];
        let keeps_ends = is_corner_to_corner || (!maze.has_thin_walls() && has_default_ends(maze));
        let loss = match self {
            Self::Svg => Some("an SVG is for printing, and cannot be opened as a maze"),
            _ if sheet.theme != Theme::Light => {
                Some("only a PNG in the light theme can be opened as a maze")
            }
            _ if maze.has_costs() || !keeps_ends => {
                Some("a PNG shows the start, goals and mud, but only its walls are read back")
            }
            _ => None,
        };
        Ok(Vec::from_iter(
            loss.filter(|_| sheet.solutions.is_empty())
                .map(str::to_owned),
        ))
    }
}
