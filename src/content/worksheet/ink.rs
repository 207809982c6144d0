//! The colours, types and lines of a page.

use crate::{
    maze::grid::Point,
    picture::{
        Figure, Palette, Theme,
        lettering::Weight,
        pdf::{Page, Type},
    },
};

/// Whether the answers are inked in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edition {
    ForStudents,
    Key,
}

pub(super) fn inks() -> &'static Palette {
    Theme::Light.palette()
}

pub(super) fn plain(size: f64) -> Type {
    Type {
        size,
        weight: Weight::Plain,
        colour: inks().text,
    }
}

pub(super) fn muted(size: f64) -> Type {
    Type {
        colour: inks().muted,
        ..plain(size)
    }
}

pub(super) fn bold(size: f64) -> Type {
    Type {
        weight: Weight::Bold,
        ..plain(size)
    }
}

pub(super) fn rule(page: &mut Page<'_>, from: Point, to: Point) {
    let points = vec![from, to];
    page.draw(&Figure::Line { points, width: 0.5 }.inked(inks().ruling()));
}
