//! Pictures of mazes: find the ink, find its grid, and read one sample a cell.

mod ink;
mod lattice;

use std::{
    io::Cursor,
    panic::{self, AssertUnwindSafe},
};

use image::{ImageFormat, ImageReader};

use super::{Context, Fault, ends::Unplaced};
use crate::{
    maze::{Cell, Direction, Maze},
    work::pause,
};
use ink::Ink;
use lattice::{Bands, Lattice};

/// Enough for the largest maze at one pixel a cell.
const MAX_PIXELS: u64 = 1 << 28;

pub(super) fn is_image(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // "BM" is also how some text begins.
        Ok(ImageFormat::Bmp) => bytes.iter().take(16).any(|&byte| byte == 0),
        Ok(format) => matches!(
            format,
            ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif
        ),
        Err(_) => false,
    }
}

fn decode(bytes: &[u8]) -> Result<image::RgbaImage, String> {
    let damaged =
        |error: &dyn std::error::Error| format!("the image is damaged or cut short ({error})");
    let reader = || {
        ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .map_err(|error| damaged(&error))
    };
    if !is_image(bytes) {
        return Err("expected a PNG, JPEG, GIF or BMP image".to_owned());
    }
    if has_broken_palette(bytes) {
        return Err("the image is damaged (its palette ends in the middle of a colour)".to_owned());
    }
    let (width, height) = reader()?
        .into_dimensions()
        .map_err(|error| damaged(&error))?;
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(format!(
            "the image is {width}x{height} pixels, past the limit of 16384x16384"
        ));
    }
    let mut reader = reader()?;
    // The JPEG decoder fills a missing end with grey instead of failing.
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    // No encoder packs more pixels into a byte than this, so a header that claims more is wrong.
    let densest = if is_jpeg { 600 } else { 8300 };
    if (is_jpeg && !has_jpeg_end(bytes))
        || u64::from(width) * u64::from(height) > bytes.len() as u64 * densest
    {
        return Err("the image is cut short".to_owned());
    }
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 8);
    reader.limits(limits);
    // A decoder's own fault must not take the window, and unsaved edits, with it.
    let decoded = panic::catch_unwind(AssertUnwindSafe(|| reader.decode()))
        .map_err(|_| "the image is damaged")?;
    Ok(decoded.map_err(|error| damaged(&error))?.into_rgba8())
}

/// The PNG decoder panics on a palette that is not made of whole colours.
fn has_broken_palette(bytes: &[u8]) -> bool {
    let length = |chunk: &[u8]| {
        chunk
            .first_chunk()
            .map(|&length| u32::from_be_bytes(length) as usize)
    };
    let first = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n");
    std::iter::successors(first, |chunk| {
        chunk.get(length(chunk)?.saturating_add(12)..)
    })
    .any(|chunk| {
        chunk.get(4..8) == Some(b"PLTE") && length(chunk).is_some_and(|length| length % 3 != 0)
    })
}

/// Whether an end marker follows the last scan.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    bytes
        .windows(2)
        .rev()
        .find(|marker| matches!(marker, [0xff, 0xd9 | 0xda]))
        .is_some_and(|marker| marker[1] == 0xd9)
}

pub(super) async fn read(
    bytes: &[u8],
    context: &mut Context<'_>,
) -> Result<Unplaced, Fault<'static>> {
    let image = decode(bytes).map_err(Fault::new)?;
    pause().await;
    let ink = Ink::of(&image).ok_or(Fault::new(
        "the image is one colour: expected dark walls on a light ground",
    ))?;
    drop(image);
    pause().await;
    let ink = ink.cropped();
    pause().await;
    let lattice = lattice::find(&ink);
    pause().await;
    match lattice {
        Lattice::Blocks { across, down } => {
            let size = context.size(down.len() as u64, across.len() as u64, None)?;
            context.note(format!(
                "read the image as solid cells, {} a side",
                pixels(ink.width, across.len())
            ));
            let mut maze = Maze::open(size);
            for id in size.ids() {
                let Cell { row, col } = size.cell(id);
                if ink.is_mostly_dark(across.middle(col as usize), down.middle(row as usize)) {
                    maze.set_solid(id, true);
                }
            }
            Ok(Unplaced::new(maze))
        }
        Lattice::ThinWalls { across, down } => read_thin(&ink, &across, &down, context),
    }
}

fn pixels(length: usize, parts: usize) -> String {
    let each = (length as f64 / parts as f64 * 10.0).round() / 10.0;
    if each == 1.0 {
        "1 pixel".to_owned()
    } else {
        format!("{each} pixels")
    }
}

/// The bands go wall, cell, wall, and so on.
fn read_thin(
    ink: &Ink,
    across: &Bands,
    down: &Bands,
    context: &mut Context<'_>,
) -> Result<Unplaced, Fault<'static>> {
    let size = context.size(down.len() as u64 / 2, across.len() as u64 / 2, None)?;
    context.note(format!(
        "read the image as thin walls on a pitch of {}",
        pixels(ink.width - across.whole(0).len(), size.cols() as usize)
    ));
    let has_wall = |cell: Cell, side: Direction| {
        let band = |index: u32, step: i32| (2 * index + 1).wrapping_add_signed(step) as usize;
        let x = band(cell.col, side.right());
        let y = band(cell.row, side.down());
        // A wall may sit a pixel off its band, so any dark line along the band counts.
        if side.down() == 0 {
            across
                .whole(x)
                .any(|x| ink.is_mostly_dark(x..x + 1, down.middle(y)))
        } else {
            down.whole(y)
                .any(|y| ink.is_mostly_dark(across.middle(x), y..y + 1))
        }
    };
    let mut unplaced = Unplaced::of_thin_walls(size, has_wall);
    for id in size.ids() {
        let cell = size.cell(id);
        if ink.darkness(
            across.whole(2 * cell.col as usize + 1),
            down.whole(2 * cell.row as usize + 1),
        ) > 0.85
        {
            unplaced.maze.set_solid(id, true);
        }
    }
    Ok(unplaced)
}
