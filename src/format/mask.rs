//! Making a mask from a picture, a text file or words.

use std::path::Path;

use anyhow::anyhow;
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use crate::{
    format::{Greys, UNDECODED, decode, input, is_picture, split_lines},
    maze::{
        Cell, Limit, Marks, Size,
        grid::{Grid, Lattice},
        mask::{MaskScale, MaskSource, MazeMask},
    },
    picture::lettering::{self, Weight},
    support::{files, words::printable},
};

/// A picture no larger than this has a pixel for each cell.
const LARGEST_EXACT_PICTURE: u32 = 100;
/// About the cells in the rectangle round a larger picture.
const CELLS_OF_A_PICTURE: f64 = 1600.0;

// In dots.
const LETTER_SIZE: f32 = 160.0;
const LINE_HEIGHT: f32 = 0.95 * LETTER_SIZE;
/// It makes a letter's stroke about four cells wide.
const CELL_IN_LETTERS: f64 = 8.0;
const MOST_LETTERS: usize = 200;

impl MazeMask {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let name = files::shown(path);
        let stencil = Self::read(&input::read(path)?, &name);
        stencil.map_err(|why| anyhow!("Could not open file {name}: {why}"))
    }

    /// The dark pixels of a picture, or the `#`s of a text.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, String> {
        let source = MaskSource::File(name.to_owned());
        if is_picture(bytes) {
            Self::of_picture(&Greys::decode(bytes, Limit::GAME)?, source)
        } else {
            Self::of_text(&decode(bytes).map_err(|error| error.to_string())?, source)
        }
    }

    fn of_text(text: &str, source: MaskSource) -> Result<Self, String> {
        if text.contains(UNDECODED) {
            return Err("it is not UTF-8; save the file with that encoding".to_owned());
        }
        if !text.contains('#') {
            return Err("a mask needs a # for each cell, and this has none".to_owned());
        }
        let lines = split_lines(text.trim_end());
        let lines = &lines[lines.iter().take_while(|line| line.is_empty()).count()..];
        let widest = lines.iter().map(|line| line.chars().count()).max();
        let dots = Size::new(lines.len() as u64, widest.unwrap_or(0) as u64);
        let dots = dots.map_err(|error| error.to_string())?;
        Lattice::checked(Grid::Square, dots)?;
        let mut ink = Marks::new(dots);
        for (row, line) in (0..).zip(lines) {
            for (col, _) in (0..).zip(line.chars()).filter(|(_, symbol)| *symbol == '#') {
                ink.mark(dots.id(Cell::new(row, col)));
            }
        }
        Ok(Self {
            ink,
            dots,
            scale: MaskScale::Exact,
            source,
        })
    }

    fn of_picture(greys: &Greys, source: MaskSource) -> Result<Self, String> {
        let size = greys.size;
        let [darkest, lightest] = greys.range();
        // Halfway between, so that a yellow shape on white counts as dark too.
        let threshold = match lightest - darkest {
            ..24 => 128,
            _ => darkest.midpoint(lightest) + 1,
        };
        let is_dark = |dot: Cell| greys.at(dot) < threshold;
        let stencil = if size.rows().max(size.cols()) <= LARGEST_EXACT_PICTURE {
            Self::inked(size, is_dark, MaskScale::Exact, source)
        } else {
            let scale =
                |dots: Size| MaskScale::Dots((dots.area() as f64 / CELLS_OF_A_PICTURE).sqrt());
            Self::cropped(size, is_dark, scale, source)
        };
        stencil.ok_or("a mask is the dark part of a picture, and this has none".to_owned())
    }

    /// A line ends at a line break, or at the two characters `\n`.
    pub fn of_words(words: &str) -> Result<Self, String> {
        let words = words.replace('\n', "\\n");
        if words.chars().count() > MOST_LETTERS {
            return Err(format!("a mask takes up to {MOST_LETTERS} letters"));
        }
        let lacking = lettering::lacking(&words);
        if !lacking.is_empty() {
            return Err(format!(
                "the built-in font has no {}; draw the words in a picture, and use that as the mask",
                printable(&String::from_iter(lacking))
            ));
        }
        let source = MaskSource::Words(words.clone());
        let stencil = drawn(&words).and_then(|canvas| {
            let size = Size::new(canvas.height().into(), canvas.width().into()).ok()?;
            let is_dark = |dot: Cell| canvas.data()[size.id(dot).index()] > 0;
            Self::cropped(size, is_dark, |_| MaskScale::Dots(CELL_IN_LETTERS), source)
        });
        stencil.ok_or("a mask needs at least one letter".to_owned())
    }

    /// There is none if nothing is dark.
    fn inked(
        dots: Size,
        is_dark: impl Fn(Cell) -> bool,
        scale: MaskScale,
        source: MaskSource,
    ) -> Option<Self> {
        let mut ink = Marks::new(dots);
        for dot in Lattice::squares(dots).cells().filter(|&dot| is_dark(dot)) {
            ink.mark(dots.id(dot));
        }
        (ink.count() > 0).then_some(Self {
            ink,
            dots,
            scale,
            source,
        })
    }

    /// Without the light margin.
    fn cropped(
        size: Size,
        is_dark: impl Fn(Cell) -> bool,
        scale: impl Fn(Size) -> MaskScale,
        source: MaskSource,
    ) -> Option<Self> {
        let dark = Lattice::squares(size).cells().filter(|&dot| is_dark(dot));
        let [first, last] = dark.map(|dot| [dot; 2]).reduce(|[first, last], [dot, _]| {
            let first = Cell::new(first.row, first.col.min(dot.col));
            [first, Cell::new(dot.row, last.col.max(dot.col))]
        })?;
        let [rows, cols] = [last.row - first.row + 1, last.col - first.col + 1];
        let dots = Size::new(rows.into(), cols.into()).ok()?;
        let within = |dot: Cell| is_dark(Cell::new(first.row + dot.row, first.col + dot.col));
        Self::inked(dots, within, scale(dots), source)
    }
}

/// The lines in heavy letters, centred, with no grey that could differ between processors.
fn drawn(words: &str) -> Option<Mask> {
    let mut all = PathBuilder::new();
    for (nth, line) in words.split("\\n").enumerate() {
        let Some(outline) = lettering::outline(line, LETTER_SIZE, Weight::Heavy) else {
            continue;
        };
        let middle = outline.bounds().left().midpoint(outline.bounds().right());
        let place = Transform::from_translate(-middle, nth as f32 * LINE_HEIGHT);
        all.push_path(&outline.transform(place)?);
    }
    let all = all.finish()?;
    let bounds = all.bounds().round_out()?;
    let mut canvas = Mask::new(bounds.width(), bounds.height())?;
    let place = Transform::from_translate(-bounds.left() as f32, -bounds.top() as f32);
    canvas.fill_path(&all, FillRule::Winding, false, place);
    Some(canvas)
}
