//! The few widgets that the panels are made of.

pub(super) mod areas;
pub(super) mod badges;
mod bidi;
mod button;
mod field;
pub(super) mod icons;
mod menu;
pub(super) mod panel;
mod shapes;
pub(super) mod style;
mod text;

pub(super) use {
    areas::{Cut, columns, marker_position, pixels_of, position_of, rect_of, scrolling},
    button::{Button, ROW},
    field::field,
    menu::{MenuEntry, list_beside, menu},
    shapes::{fill_circle, fill_rect, outlined_rect, polyline, stroke_rect},
    style::{Device, RADIUS, Themed, bold, ink, mono, plain, translucent},
    text::{Label, counter, counter_row, heading, named, paragraph, place, row, section},
};
