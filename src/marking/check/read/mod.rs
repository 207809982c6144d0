//! Finding the answers in what a program printed. Nothing here judges them.

mod claims;
mod coordinates;
mod cuts;
mod directions;
mod headings;
mod labels;
mod pairs;
mod pictures;
mod section;
mod text;

pub(crate) use pictures::is_recognisable;
pub(super) use {
    claims::{Claim, Length},
    coordinates::List,
    directions::Walk,
    headings::Search,
    labels::Label,
    pictures::{Class, Picture},
    section::{Heading, Section, sections},
    text::{Line, lines},
};
