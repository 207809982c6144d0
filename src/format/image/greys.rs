//! A picture as light and dark, for a mask.

use super::photo::Photo;
use crate::maze::{Cell, Limit, Size};

pub(crate) struct Greys {
    /// Its rows and columns of pixels.
    pub size: Size,
    photo: Photo,
}

impl Greys {
    pub fn decode(bytes: &[u8], limit: Limit) -> Result<Self, String> {
        let photo = Photo::decode(bytes, limit)?;
        let size = Size::new(photo.height as u64, photo.width as u64);
        let size = size.map_err(|_| "the image has no pixels")?;
        Ok(Self { size, photo })
    }

    /// From 0 for black to 255 for white. What is transparent is white.
    pub fn at(&self, dot: Cell) -> i32 {
        let tint = self.photo.at(dot.col as usize, dot.row as usize);
        tint.lightness()
    }

    /// The darkest and the lightest.
    pub fn range(&self) -> [i32; 2] {
        let greys = self.photo.sample().map(|tint| tint.lightness());
        greys.fold([255, 0], |[darkest, lightest], grey| {
            [darkest.min(grey), lightest.max(grey)]
        })
    }
}
