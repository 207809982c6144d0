//! How a file is laid out, as its reader found it.

use super::{art_style::ArtStyle, export::Export, sides::WallCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spacing {
    pub between_cells: String,
    pub between_rows: String,
}

impl Spacing {
    /// A file of one row gets the line end of its `text` between rows.
    pub fn new(between_cells: &str, between_rows: Option<&str>, text: &str) -> Self {
        // Blanks at the end of the sample's first row may be cells, which are written anyway.
        let between_rows = between_rows
            .map(|between| between.trim_start_matches(' '))
            .filter(|between| !between.is_empty());
        Self {
            between_cells: between_cells.to_owned(),
            between_rows: between_rows.unwrap_or(line_end(text)).to_owned(),
        }
    }
}

pub(super) fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub wall: String,
    pub open: String,
    pub start: Option<String>,
    pub goal: Option<String>,
    pub has_costs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Digits {
    Decimal,
    LowerHex,
    UpperHex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellList {
    Pyamaze,
    Micromouse,
}

/// How the maze itself is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Grid(Spacing, Spelling),
    Bitmask(Spacing, WallCode, Digits),
    WallList(Spacing),
    CellList(CellList, WallCode),
    Maz(WallCode),
    Art(ArtStyle),
    Underscores,
    /// A format that has only one way to be written.
    Whole(Export),
    /// By the name of what it is.
    Unwritable(&'static str),
}
