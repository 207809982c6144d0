//! The few widgets that the panels are made of.

mod bidi;
mod button;
mod field;
mod menu;
mod text;

pub(super) use {
    button::{Button, ROW},
    field::field,
    menu::{MenuEntry, list_beside, menu},
    text::{Label, counter, counter_row, heading, named, paragraph, place, row, section},
};
