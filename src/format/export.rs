//! Everything that a maze can be written as.

use std::path::Path;

use super::Format;
use crate::maze::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Text(Format),
    Graph,
    Png,
    Svg,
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
    pub fn usual_for(grid: Grid) -> Self {
        Self::Text(match grid {
            Grid::Square => Format::Stars,
            _ => Format::Mazescope,
        })
    }

    pub fn holds(self, grid: Grid) -> bool {
        grid == Grid::Square || !matches!(self, Self::Text(format) if format != Format::Mazescope)
    }

    /// Refuses a grid that it cannot hold, and names the formats that can.
    pub fn check(self, grid: Grid) -> std::io::Result<()> {
        if self.holds(grid) {
            return Ok(());
        }
        let able = Self::all().filter(|other| other.holds(grid));
        Err(std::io::Error::other(format!(
            "the format {} holds only square cells; these hold a {grid} maze: {}",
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
