//! How a file is laid out, as its reader found it.

use std::ops::Range;

use super::{art_style::ArtStyle, export::Export, links::LinkMarks};
use crate::maze::{Cell, Directions, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Col,
}

impl Axis {
    /// This axis, and then the other.
    pub fn and_other(self) -> [Self; 2] {
        match self {
            Self::Row => [Self::Row, Self::Col],
            Self::Col => [Self::Col, Self::Row],
        }
    }

    pub fn index(self, cell: Cell) -> i64 {
        i64::from(if self == Self::Row {
            cell.row
        } else {
            cell.col
        })
    }

    pub fn length(self, size: Size) -> i64 {
        self.index(Cell::new(size.rows(), size.cols()))
    }
}

/// What a stated height or width counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Cells,
    /// Every second cell, where the others are walls or passages.
    Rooms,
    InsideBorder,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Cells, Self::Rooms, Self::InsideBorder];

    pub fn of(self, cells: i64) -> i64 {
        match self {
            Self::Cells => cells,
            Self::Rooms => cells / 2,
            Self::InsideBorder => cells - 2,
        }
    }
}

/// What a part of a file stands for, so that it can be written for another maze. A coordinate
/// comes with the number that it is counted from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    /// The height or the width of one floor.
    Length(Axis, Measure),
    Floors,
    Start(Axis, i64),
    Goal(Axis, i64),
    /// The floor of the cell that is being written.
    Floor(i64),
    FloorFromLast(i64),
    /// A coordinate of that cell within its floor.
    Here(Axis, i64),
    /// The row of that cell, counted from the bottom.
    Height(i64),
    Cost,
    /// The symbol of the cell's link.
    LinkMark,
    /// The text for each set of walls that the cell may have.
    Walls(Vec<String>),
    Fixed(i64),
    /// Text that is the same for every maze.
    Word(String),
    /// Something that holds for the sample's maze only, such as its solution.
    Omitted,
}

impl Quantity {
    pub fn walls(text_for: impl Fn(Directions) -> String) -> Self {
        Self::Walls((0..16).map(Directions).map(text_for).collect())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub span: Range<usize>,
    pub quantity: Quantity,
}

/// Pieces of text, each of which may be followed by something that depends on the maze.
#[derive(Clone, Debug, Default)]
pub(crate) struct Template(pub Vec<(String, Option<Quantity>)>);

impl Template {
    pub fn plain(text: &str) -> Self {
        Self(vec![(text.to_owned(), None)])
    }

    pub fn only(quantity: Quantity) -> Self {
        Self(vec![(String::new(), Some(quantity))])
    }

    /// A part of `text`, with the slots that lie in it.
    pub fn of(text: &str, span: Range<usize>, slots: &[Slot]) -> Self {
        let mut slots = Vec::from_iter(slots);
        slots.sort_by_key(|slot| slot.span.start);
        let mut pieces = Vec::new();
        let mut from = span.start;
        for slot in slots {
            if from <= slot.span.start && slot.span.end <= span.end {
                let before = text[from..slot.span.start].to_owned();
                pieces.push((before, Some(slot.quantity.clone())));
                from = slot.span.end;
            }
        }
        pieces.push((text.get(from..span.end).unwrap_or("").to_owned(), None));
        Self(pieces)
    }

    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        self.0.iter().filter_map(|(_, quantity)| quantity.as_ref())
    }
}

/// The order in which a file has its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CellOrder {
    #[default]
    Rows,
    Columns,
    ColumnsUpwards,
}

impl CellOrder {
    /// Each cell, and whether it begins a row or a column.
    pub fn cells(self, size: Size) -> impl Iterator<Item = (Cell, bool)> {
        let length = if self == Self::Rows {
            size.cols()
        } else {
            size.rows()
        };
        (0..size.area() as u32).map(move |nth| {
            let line = nth / length;
            let place = nth % length;
            let cell = match self {
                Self::Rows => Cell::new(line, place),
                Self::Columns => Cell::new(place, line),
                Self::ColumnsUpwards => Cell::new(length - 1 - place, line),
            };
            (cell, place == 0)
        })
    }
}

/// The numbers that a data frame writes above its columns and before its rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rulers {
    pub first: i64,
    /// The text before the first column's number, between two numbers, and after the last.
    pub top: [String; 3],
    pub side: Template,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Spacing {
    pub order: CellOrder,
    pub between_cells: String,
    pub between_rows: String,
    /// It is `None` if the form has only one floor.
    pub between_floors: Option<Template>,
    pub rulers: Option<Rulers>,
}

impl Spacing {
    pub fn new(order: CellOrder, between_cells: &str, between_rows: &str) -> Self {
        Self {
            order,
            between_cells: between_cells.to_owned(),
            between_rows: between_rows.to_owned(),
            between_floors: None,
            rulers: None,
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

/// How each kind of cell is written. A kind that has no template is written as an open cell, and
/// a list of walls has none for those.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spelling {
    pub wall: Option<Template>,
    pub open: Option<Template>,
    pub start: Option<Template>,
    pub goal: Option<Template>,
    /// How links are marked, and the template of a cell that has a mark.
    pub links: Option<(LinkMarks, Template)>,
    pub frame: Option<Box<Frame>>,
}

/// The walls of a border that has symbols of its own, such as `+`, `-` and `|`.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub corner: Template,
    pub across: Template,
    pub down: Template,
}

impl Frame {
    /// How a wall in this cell is written, if the cell is in the border.
    pub fn at(&self, cell: Cell, size: Size) -> Option<&Template> {
        let is_top_or_bottom = cell.row == 0 || cell.row + 1 == size.rows();
        let is_left_or_right = cell.col == 0 || cell.col + 1 == size.cols();
        match (is_top_or_bottom, is_left_or_right) {
            (true, true) => Some(&self.corner),
            (true, false) => Some(&self.across),
            (false, true) => Some(&self.down),
            (false, false) => None,
        }
    }
}

impl Spelling {
    /// Whether only the solid cells are written.
    pub fn is_wall_list(&self) -> bool {
        self.open.is_none() && self.links.is_none()
    }

    pub fn alike(template: Template) -> Self {
        Self {
            open: Some(template),
            ..Self::default()
        }
    }
}

/// How the maze itself is written.
#[derive(Clone, Debug)]
pub(crate) enum Body {
    Cells(Box<Spacing>, Spelling),
    Art(ArtStyle),
    Underscores,
    /// A format that has only one way to be written.
    Whole(Export),
    /// A form in which no other maze can be written.
    ReadOnly,
}

impl Body {
    pub fn cells(spacing: Spacing, spelling: Spelling) -> Self {
        Self::Cells(Box::new(spacing), spelling)
    }

    /// Whether nothing but the size shows where one row ends and the next begins.
    pub fn is_one_line(&self) -> bool {
        matches!(self, Self::Cells(spacing, _) if spacing.between_rows == spacing.between_cells)
    }
}
