//! How large a maze may be.

use super::Size;
use crate::{Grid, support::words::grouped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Limit {
    #[default]
    CommandLine,
    Window,
    /// A tab has one thread, and a phone little memory.
    Browser,
}

impl Limit {
    /// The limit of the game in this build.
    pub const GAME: Self = if cfg!(target_family = "wasm") {
        Self::Browser
    } else {
        Self::Window
    };

    /// Refuses an image that is too large. The command line allows its largest maze at one pixel a
    /// cell, and a game its own largest at three or more.
    pub fn check_picture(self, width: u32, height: u32) -> Result<(), String> {
        let side: u64 = match self {
            Self::CommandLine => 16_384,
            Self::Window => 12_800,
            Self::Browser => 4200,
        };
        if u64::from(width) * u64::from(height) > side * side {
            return Err(format!(
                "the image is {width}x{height} pixels, past the limit of {side}x{side}"
            ));
        }
        Ok(())
    }

    /// Refuses a maze that is too large. A circle's area would count its longest ring for every
    /// ring, so its limit is in rings.
    pub fn check_shape(self, grid: Grid, size: Size) -> Result<(), String> {
        const BROWSER_RINGS: u32 = 570;
        match (self, grid, size.rows()) {
            (Self::Browser, Grid::Circle, ..=BROWSER_RINGS) => Ok(()),
            (Self::Browser, Grid::Circle, rings) => Err(format!(
                "{rings} rings are past the browser's limit of {BROWSER_RINGS}; the installed game takes 1000"
            )),
            _ => self.check(size).map(drop),
        }
    }

    pub fn check(self, size: Size) -> Result<Size, String> {
        let (side, whose, beyond): (u64, _, _) = match self {
            Self::CommandLine => return Ok(size),
            Self::Window => (4096, "game's", "the command line takes 16384x16384"),
            Self::Browser => (1024, "browser's", "the installed game takes 4096x4096"),
        };
        if size.area() as u64 > side * side {
            let cells = grouped(side * side);
            return Err(format!(
                "{size} is past the {whose} limit of {side}x{side} ({cells} cells); {beyond}"
            ));
        }
        Ok(size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{maze::grid::Lattice, testing::size};

    #[test]
    fn a_browser_takes_a_million_cells_of_any_grid() {
        let check = |grid, rows, cols| {
            let lattice = Lattice::new(grid, size(rows, cols));
            Limit::Browser.check_shape(grid, lattice.size)
        };
        assert_eq!(check(Grid::Hex, 1024, 1024), Ok(()));
        assert_eq!(check(Grid::Circle, 570, 570), Ok(()));
        let refusal = |grid, rows, cols| check(grid, rows, cols).unwrap_err();
        assert!(refusal(Grid::Square, 1025, 1024).contains("1024x1024"));
        assert!(refusal(Grid::Circle, 571, 571).contains("limit of 570"));
    }
}
