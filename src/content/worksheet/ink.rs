//! The colours, types and lines of a page.

use crate::{
    maze::grid::Point,
    picture::{
        Figure, Palette, Theme,
        lettering::Weight,
        pdf::{PdfPage, PdfTextStyle},
    },
};

/// Whether the answers are inked in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edition {
    ForStudents,
    Key,
}

pub(super) fn palette() -> &'static Palette {
    Theme::Light.palette()
}

pub(super) fn plain(size: f64) -> PdfTextStyle {
    PdfTextStyle {
        size,
        weight: Weight::Plain,
        colour: palette().text,
    }
}

pub(super) fn muted(size: f64) -> PdfTextStyle {
    PdfTextStyle {
        colour: palette().muted,
        ..plain(size)
    }
}

pub(super) fn bold(size: f64) -> PdfTextStyle {
    PdfTextStyle {
        weight: Weight::Bold,
        ..plain(size)
    }
}

/// The same type in the colour of a key's answers.
pub(super) fn answer(font: PdfTextStyle) -> PdfTextStyle {
    let colour = palette().path;
    PdfTextStyle { colour, ..font }
}

pub(super) fn draw_rule(page: &mut PdfPage<'_>, from: Point, to: Point) {
    let points = vec![from, to];
    page.draw(&Figure::Line { points, width: 0.5 }.inked(palette().ruling()));
}
