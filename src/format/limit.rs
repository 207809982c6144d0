//! How large a maze may be.

use crate::{maze::Size, words::grouped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Limit {
    #[default]
    CommandLine,
    Window,
    /// A tab has one thread, and a phone little memory.
    Browser,
}

impl Limit {
    /// That of the game in this build.
    pub const GAME: Self = if cfg!(target_family = "wasm") {
        Self::Browser
    } else {
        Self::Window
    };

    /// The command line takes the largest maze at a pixel a cell, and a game its own at three or more.
    pub(super) fn check_picture(self, width: u32, height: u32) -> Result<(), String> {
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
