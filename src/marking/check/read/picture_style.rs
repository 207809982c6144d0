//! How a program draws a maze: how its lines are cut, and which symbols are walls.

use std::collections::{BTreeMap, BTreeSet};

use super::symbols::{Cut, Glyph, Symbol};
use crate::maze::CellId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::marking::check) struct PictureStyle {
    pub(super) cut: Cut,
    /// Whether each thin wall takes a block of its own.
    pub(super) is_doubled: bool,
    pub(super) walls: BTreeSet<Symbol>,
    /// The symbols that have been seen on open blocks. A wall's may be among them.
    pub(super) open: BTreeSet<Symbol>,
}

/// How often a symbol stands on each kind of block.
#[derive(Default)]
pub(super) struct Tally {
    pub on_walls: usize,
    pub on_open: usize,
    pub is_on_start: bool,
    pub open_cells: Vec<CellId>,
    pub solid_cells: Vec<CellId>,
}

/// The tally of each symbol in some lines that may be a picture.
pub(super) struct Tallies(pub BTreeMap<Symbol, Tally>);

impl PictureStyle {
    /// Whether both may be one way of drawing, seen on two mazes.
    pub fn is_like(&self, other: &Self) -> bool {
        self.cut == other.cut
            && self.is_doubled == other.is_doubled
            && !self.walls.is_disjoint(&other.walls)
    }

    /// Adds the symbols of another picture in the same style.
    pub fn absorb(&mut self, other: &Self) {
        self.walls.extend(&other.walls);
        self.open.extend(&other.open);
    }

    /// Whether these symbols are a picture in this style. It may have marks on some of its walls.
    pub(super) fn fits(&self, tallies: &Tallies, is_distinctive: bool) -> bool {
        let is_number = |symbol: &Symbol| matches!(symbol.glyph, Glyph::Number(_));
        let counts_steps = self.open.iter().filter(|it| is_number(it)).count() > 4;
        let mut misplaced = 0;
        let mut overdrawn = 0;
        let mut has_stranger = false;
        for (symbol, tally) in &tallies.0 {
            let is_wall = self.walls.contains(symbol);
            let is_open = self.open.contains(symbol) || counts_steps && is_number(symbol);
            has_stranger |= !is_wall && !is_open;
            if !is_wall {
                overdrawn += tally.on_walls;
            } else if !is_open {
                misplaced += tally.on_open;
            }
        }
        misplaced <= tallies.open_blocks() / 8
            && overdrawn <= tallies.wall_blocks().div_ceil(3)
            && (is_distinctive || !has_stranger)
    }
}

impl Tallies {
    fn wall_blocks(&self) -> usize {
        self.0.values().map(|it| it.on_walls).sum()
    }

    fn open_blocks(&self) -> usize {
        self.0.values().map(|it| it.on_open).sum()
    }

    /// The walls that show something else, and the open blocks that show a wall.
    pub fn mismatches(&self, walls: &BTreeSet<Symbol>) -> (usize, usize) {
        let (own, others): (Vec<_>, Vec<_>) = self.0.iter().partition(|(it, _)| walls.contains(it));
        let overdrawn = others.iter().map(|(_, tally)| tally.on_walls).sum();
        let misplaced = own.iter().map(|(_, tally)| tally.on_open).sum();
        (overdrawn, misplaced)
    }

    /// The symbols that draw the walls, if the walls are where they should be.
    pub fn wall_symbols(&self, floors: &[Glyph], is_distinctive: bool) -> Option<BTreeSet<Symbol>> {
        let standing = self.standing_walls(floors, is_distinctive);
        standing.or_else(|| Some([self.background(is_distinctive)?].into()))
    }

    /// The symbols that stand on walls and nowhere else, if they make up most of the walls.
    fn standing_walls(&self, floors: &[Glyph], is_distinctive: bool) -> Option<BTreeSet<Symbol>> {
        let blank_may_be_wall = !floors.is_empty() && floors != [Glyph::BLANK];
        let mut walls = BTreeSet::new();
        let mut standing = 0;
        for (&symbol, tally) in &self.0 {
            if tally.on_open == 0 && (symbol != Symbol::BLANK || blank_may_be_wall) {
                walls.insert(symbol);
                standing += tally.on_walls;
            }
        }
        // Only line art and frames have several kinds of wall, and a file may have ! for a hazard.
        let glyphs: BTreeSet<Glyph> = walls.iter().map(|it| it.glyph).collect();
        let is_ascii = |glyph: &&Glyph| !matches!(glyph, Glyph::Character(it) if !it.is_ascii());
        let ascii = glyphs.iter().filter(is_ascii);
        let others = ascii.clone().filter(|it| !it.is_among("+-|_=o!")).count();
        let most_ascii = if is_distinctive { 6 } else { 1 };
        let is_floor = |glyph: &Glyph| *glyph == Glyph::BLANK || floors.contains(glyph);
        let is_plausible = standing * 3 >= self.wall_blocks() * 2
            && ascii.count() <= most_ascii
            && others <= 1
            && (is_distinctive || !glyphs.iter().any(is_floor));
        is_plausible.then_some(walls)
    }

    /// One symbol that covers every wall and some open cells too, as 0 does in a matrix of the path.
    fn background(&self, is_distinctive: bool) -> Option<Symbol> {
        let walls = self.wall_blocks();
        let (&symbol, tally) = self.0.iter().find(|(_, it)| it.on_walls == walls)?;
        let glyphs = self.0.keys().map(|it| it.glyph);
        let is_matrix = glyphs.eq([Glyph::Number(0), Glyph::Number(1)])
            && symbol.glyph == Glyph::Number(0)
            && !tally.is_on_start;
        let shown = self.open_blocks() - tally.on_open;
        let stands_out = !tally.is_on_start || 8 * tally.on_open <= shown;
        // Short lines of any text leave blanks where the walls are, but they have many symbols.
        let is_simple = symbol != Symbol::BLANK || self.0.len() <= 4;
        (is_matrix || is_distinctive && stands_out && is_simple && shown >= 5).then_some(symbol)
    }
}
