//! The few widgets that the panels are made of.

pub(super) mod areas;
pub(super) mod badges;
mod bidi;
mod button;
mod field;
pub(super) mod icons;
mod menu;
pub(super) mod panel;
pub(super) mod style;
mod text;

pub(super) use {
    button::{Button, ROW},
    field::field,
    menu::{MenuEntry, list_beside, menu},
    text::{Label, counter, counter_row, heading, named, paragraph, place, row, section},
};
