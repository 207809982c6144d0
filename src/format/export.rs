//! Everything that a maze can be written as.

use std::path::Path;

use super::Format;
use crate::maze::{Maze, grid::Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Text(Format),
    Graph,
    Png,
    Svg,
}

/// What decides which formats can hold a maze.
#[derive(Clone, Copy, Default)]
pub(crate) struct MazeShape {
    pub grid: Grid,
    /// Whether it has links, or more than one floor.
    pub is_linked: bool,
}

impl MazeShape {
    pub(super) const LINKED_SQUARES: Self = Self {
        grid: Grid::Square,
        is_linked: true,
    };

    /// Whether a grid of characters can hold it.
    fn suits_text(self) -> bool {
        self.grid == Grid::Square && !self.is_linked
    }
}

impl From<&Maze> for MazeShape {
    fn from(maze: &Maze) -> Self {
        Self {
            grid: maze.grid(),
            is_linked: maze.has_links() || maze.lattice().has_floors(),
        }
    }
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
                "Keeps everything: both kinds of wall, links, mud, start and goals",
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
            Self::Graph => described(
                "Graph",
                "json",
                "JSON with each cell's place and the cells one move away",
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
        Format::ALL.iter().map(|&format| Self::Text(format)).chain([
            Self::Graph,
            Self::Png,
            Self::Svg,
        ])
    }

    /// The text that is written unless another format is asked for.
    pub fn usual_for(shape: MazeShape) -> Self {
        Self::Text(if shape.suits_text() {
            Format::Stars
        } else {
            Format::Mazescope
        })
    }

    pub fn holds(self, shape: MazeShape) -> bool {
        shape.suits_text() || !matches!(self, Self::Text(format) if format != Format::Mazescope)
    }

    /// Refuses a maze that it cannot hold, and names the formats that can.
    pub fn check(self, shape: MazeShape) -> std::io::Result<()> {
        if self.holds(shape) {
            return Ok(());
        }
        let why = match shape.grid {
            Grid::Square => {
                "has no floors, stairs, tunnels, portals or pipes; these hold them".to_owned()
            }
            grid => format!("holds only square cells; these hold a {grid} maze"),
        };
        let able = Self::all().filter(|other| other.holds(shape));
        Err(std::io::Error::other(format!(
            "the format {} {why}: {}",
            self.name(),
            Vec::from_iter(able.map(Self::name)).join(", ")
        )))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Graph => "graph",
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
}
