//! Taking apart what a program printed: lines, pictures, lists, moves, phrases and numbers.
//!
//! Nothing here decides which of them is the answer. `labels`, `claims` and `headings` know some
//! English words, which an account falls back on where its runs leave it a choice.

mod claims;
mod coordinates;
mod directions;
mod headings;
mod labels;
mod moves;
mod pairs;
mod phrases;
mod picture_grid;
mod picture_style;
mod pictures;
mod section;
mod symbols;
mod text;
mod triples;
mod vocabulary;

pub(crate) use {claims::denies_path, pictures::is_recognisable};
pub(super) use {
    claims::{Claim, Length, last_claim, last_length, length_in, says_has_path},
    coordinates::List,
    directions::{Walk, walks_in},
    headings::Search,
    labels::{Label, explains_as_visited, mentions_visits},
    moves::Move,
    pairs::CellForm,
    phrases::{Figure, Phrase, figures_in, phrases_in, words_of},
    picture_style::PictureStyle,
    pictures::{Picture, discover as discover_pictures, find as find_pictures},
    section::{Heading, Section, sections},
    symbols::{Glyph, Symbol},
    text::{Colour, Line, lines},
    vocabulary::Vocabulary,
};
