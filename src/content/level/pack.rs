//! The levels that come with the game, and those in a file.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use super::Pack;
use crate::{
    ReadError,
    format::{
        decode,
        input::{self, OpenError, OpenFault},
    },
    support::work,
};

const CHAPTERS: [&str; 5] = [
    include_str!("../../../assets/levels/1-first-steps.toml"),
    include_str!("../../../assets/levels/2-marks.toml"),
    include_str!("../../../assets/levels/3-mud-and-estimates.toml"),
    include_str!("../../../assets/levels/4-other-shapes.toml"),
    include_str!("../../../assets/levels/5-links.toml"),
];

/// The built-in packs, in the order in which their levels are numbered.
pub(crate) fn built_in() -> &'static [Arc<Pack>] {
    static PACKS: LazyLock<Vec<Arc<Pack>>> = LazyLock::new(|| {
        let read =
            |text: &str| Pack::read(text.as_bytes()).expect("a built-in level file is valid");
        CHAPTERS.map(read).map(Arc::new).to_vec()
    });
    &PACKS
}

/// Whether some bytes are meant as levels, rightly written or not.
pub(crate) fn is_level_file(bytes: &[u8]) -> bool {
    const HEAD: usize = 1 << 16;
    let head = decode(&bytes[..bytes.len().min(HEAD)]);
    let begins_level = |line: &str| line.trim_start().starts_with("[[level]]");
    head.is_ok_and(|text| text.lines().any(begins_level))
}

impl Pack {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        work::finish(Self::read_in_slices(bytes))
    }

    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let pack = Self::read(&input::read(path)?);
        pack.map_err(|error| OpenError::new(path, OpenFault::Malformed(error)))
    }
}

/// One level, and where it stands among the packs that are numbered together.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NumberedLevel {
    pub pack: Arc<Pack>,
    pub level: Arc<super::Level>,
    /// Counted from 1.
    pub number: usize,
}

pub(crate) fn listings(packs: &[Arc<Pack>]) -> impl Iterator<Item = NumberedLevel> {
    let levels = packs
        .iter()
        .flat_map(|pack| pack.levels.iter().map(move |level| (pack, level)));
    levels
        .zip(1..)
        .map(|((pack, level), number)| NumberedLevel {
            pack: Arc::clone(pack),
            level: Arc::clone(level),
            number,
        })
}

/// One of a file's levels, or else of the game's own.
pub(crate) fn numbered(number: usize, own: Option<&Arc<Pack>>) -> Result<NumberedLevel, String> {
    let packs = own.map_or_else(|| built_in(), std::slice::from_ref);
    let last = listings(packs).count();
    let found = listings(packs).find(|listing| listing.number == number);
    found.ok_or_else(|| format!("there is no level {number}; they go from 1 to {last}"))
}
