//! Copies of the maze in an output, found by their walls, and what is drawn on each.

use std::{collections::BTreeMap, ops::Range};

use super::{
    Line,
    cuts::{BLANK, Cut},
};
use crate::{
    marking::check::Lines,
    maze::{Cell, CellId, Maze},
    picture::Blocks,
};

/// The cells that show one symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::marking::check) struct Class {
    pub symbol: String,
    pub cells: Vec<CellId>,
}

#[derive(Clone, Debug)]
pub(in crate::marking::check) struct Picture {
    /// Among the output's lines.
    pub span: Range<usize>,
    pub lines: Lines,
    /// What is not floor, the commonest first. The start and the goals are in no class.
    pub marks: Vec<Class>,
    pub floor: Option<Class>,
    /// It has walls enough that other text cannot match them by chance.
    pub is_certain: bool,
    /// The walls that have something else drawn over them.
    overdrawn: usize,
}

impl Picture {
    /// Of two windows that both fit the walls, the one with less in it is the maze alone.
    fn clutter(&self) -> [usize; 2] {
        [self.overdrawn, self.marks.len()]
    }

    pub fn marked(&self) -> impl Iterator<Item = CellId> + '_ {
        self.marks.iter().flat_map(|class| &class.cells).copied()
    }
}

const USUAL_FLOORS: [&str; 9] = [".", "0", "-", "_", "·", "⬜", "□", "░", "False"];

/// How often a symbol stands on each kind of block.
#[derive(Default)]
struct Tally {
    on_walls: usize,
    on_open: usize,
    is_on_start: bool,
    cells: Vec<CellId>,
    solid_cells: Vec<CellId>,
}

struct Finder<'m> {
    blocks: Blocks<'m>,
    floors: &'m [String],
    cuts: Vec<Cut>,
    /// The last wall of the first row that has one. No line is cut short of it.
    anchor: Option<Cell>,
    walls: usize,
    is_certain: bool,
    /// The symbols that may still be looked at, so that near misses cannot take quadratic time.
    patience: usize,
}

pub(super) fn find(lines: &[Line], maze: &Maze, floors: &[String]) -> Vec<Picture> {
    let usual = Blocks::of(maze);
    let may_be_doubled = !usual.is_doubled() && !maze.wall_kinds().solid;
    // With no wall inside, only the border tells that the maze is one of thin walls.
    let doubled = may_be_doubled.then(|| Blocks::doubled(maze));
    doubled
        .into_iter()
        .chain([usual])
        .filter(|blocks| blocks.rows() as usize <= lines.len())
        .map(|blocks| Finder::new(blocks, floors, lines).all(lines))
        .find(|pictures| !pictures.is_empty())
        .unwrap_or_default()
}

/// Whether a picture of this maze can be told from other text.
pub(crate) fn is_recognisable(maze: &Maze) -> bool {
    let blocks = Blocks::of(maze);
    is_distinctive(&blocks, wall_blocks(&blocks).count())
}

fn is_distinctive(blocks: &Blocks<'_>, walls: usize) -> bool {
    let open = blocks.rows() as usize * blocks.cols() as usize - walls;
    (walls >= 4 && open >= 3 || walls >= 8) && blocks.rows().min(blocks.cols()) >= 3
}

/// Row by row, each from its end.
fn wall_blocks(blocks: &Blocks<'_>) -> impl Iterator<Item = Cell> {
    let cols = blocks.cols();
    (0..blocks.rows())
        .flat_map(move |row| (0..cols).rev().map(move |col| Cell::new(row, col)))
        .filter(|&block| blocks.is_wall(block))
}

impl<'m> Finder<'m> {
    fn new(blocks: Blocks<'m>, floors: &'m [String], lines: &[Line]) -> Self {
        let anchor = wall_blocks(&blocks).next();
        let walls = wall_blocks(&blocks).count();
        let area = blocks.rows() as usize * blocks.cols() as usize;
        let is_certain = is_distinctive(&blocks, walls);
        let text_size: usize = lines.iter().map(|line| line.text.len() + 1).sum();
        Self {
            cuts: Cut::all(blocks.is_doubled(), is_certain && area >= 25),
            blocks,
            floors,
            anchor,
            walls,
            is_certain,
            patience: 1_000_000 + 100 * text_size,
        }
    }

    fn all(mut self, lines: &[Line]) -> Vec<Picture> {
        let rows = self.blocks.rows() as usize;
        let mut pictures = Vec::new();
        let mut first = 0;
        while first + rows <= lines.len() && self.patience > 0 {
            let found = (0..self.cuts.len()).find_map(|nth| {
                let picture = self.picture(lines, first..first + rows, self.cuts[nth])?;
                // The next picture is very likely cut in the same way.
                self.cuts[..=nth].rotate_right(1);
                Some(picture)
            });
            let best = found.map(|picture| self.aligned(picture, lines));
            first = best.as_ref().map_or(first + 1, |picture| picture.span.end);
            pictures.extend(best);
        }
        pictures
    }

    /// A header just above a maze can pass for its first row, with most walls still in place.
    fn aligned(&mut self, found: Picture, lines: &[Line]) -> Picture {
        let Range { start, end } = found.span;
        let width = |index: usize| lines.get(index).map(|line| line.text.chars().count());
        if found.overdrawn == 0 && width(start) == width(start + 1) {
            return found;
        }
        let shifts = (1..=2).filter(|shift| end + shift <= lines.len() && start + shift < end);
        let lower: Vec<Picture> = shifts
            .filter_map(|shift| self.picture(lines, start + shift..end + shift, self.cuts[0]))
            .collect();
        lower.into_iter().fold(found, |best, other| {
            if other.clutter() < best.clutter() {
                other
            } else {
                best
            }
        })
    }

    fn picture(&mut self, lines: &[Line], span: Range<usize>, cut: Cut) -> Option<Picture> {
        let window = &lines[span.clone()];
        let cols = self.blocks.cols() as usize;
        let anchor = self.anchor.unwrap_or(Cell::new(0, cols as u32 - 1));

        let anchored = cut.symbols(&window[anchor.row as usize].text, cols)?;
        if anchored.len() <= anchor.col as usize {
            return None;
        }
        if window[0].text.is_empty() && self.floors != [BLANK] {
            return None;
        }
        let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
        for (row, line) in (0..).zip(window) {
            self.patience = self.patience.checked_sub(cols).or_else(|| {
                self.patience = 0;
                None
            })?;
            let symbols = cut.symbols(&line.text, cols)?;
            let is_rule = || line.text.len() > 1 && line.text.chars().all(|it| "-=_".contains(it));
            if !self.is_certain
                && (symbols.len() < cols || cut.is_too_narrow(&line.text, cols) || is_rule())
            {
                return None;
            }
            let padded = symbols.into_iter().chain(std::iter::repeat(BLANK));
            for (col, symbol) in (0..cols as u32).zip(padded) {
                self.count(Cell::new(row, col), tallies.entry(symbol).or_default());
            }
        }
        let is_drawn_over =
            |(symbol, tally): &(&&str, &Tally)| tally.on_open > 0 && **symbol != "0";
        let overdrawn = tallies
            .iter()
            .filter(is_drawn_over)
            .map(|(_, tally)| tally.on_walls)
            .sum();
        let mut marks = self.classes(tallies)?;
        let floor = self.take_floor(&mut marks);
        marks.retain(|class| !class.cells.is_empty());
        marks.sort_by_key(|class| std::cmp::Reverse(class.cells.len()));
        let is_wordy = marks.len() > 3 && !self.is_certain;
        (!is_wordy).then(|| Picture {
            lines: Lines::one(window[0].number).with(Lines::one(window[window.len() - 1].number)),
            span,
            marks,
            floor,
            is_certain: self.is_certain,
            overdrawn,
        })
    }

    fn count(&self, block: Cell, tally: &mut Tally) {
        let maze = self.blocks.maze;
        let cell = self
            .blocks
            .cells(block)
            .and_then(|[before, after]| (before == after).then_some(before))
            .filter(|&cell| cell != maze.start_id() && !maze.is_goal(cell));
        tally.is_on_start |= block == self.blocks.place(maze.start());
        if self.blocks.is_wall(block) {
            tally.on_walls += 1;
            tally.solid_cells.extend(cell);
        } else {
            tally.on_open += 1;
            tally.cells.extend(cell);
        }
    }

    /// What stands on the open cells, if the walls are where they should be.
    fn classes(&self, mut tallies: BTreeMap<&str, Tally>) -> Option<Vec<Class>> {
        let is_matrix = tallies.keys().eq(["0", "1"].iter())
            && tallies["0"].on_open > 0
            && tallies["1"].is_on_start
            && tallies["1"].on_walls == 0;
        let is_wall_symbol = |symbol: &str, tally: &Tally| {
            let is_drawn = symbol != BLANK || !self.floors.is_empty() && self.floors != [BLANK];
            is_drawn && tally.on_open == 0 || is_matrix && symbol == "0"
        };
        let wall_symbols = || {
            tallies
                .iter()
                .filter(|(symbol, tally)| is_wall_symbol(symbol, tally))
        };
        let standing: usize = wall_symbols().map(|(_, tally)| tally.on_walls).sum();
        let letters = wall_symbols()
            .filter(|(symbol, _)| symbol.is_ascii())
            .count();
        // Only line art and frames have several kinds of wall.
        let is_stroke = |symbol: &str| {
            symbol
                .chars()
                .all(|it| !it.is_ascii() || "+-|_=o".contains(it))
        };
        let others = wall_symbols()
            .filter(|(symbol, _)| !is_stroke(symbol))
            .count();
        let most_letters = if self.is_certain { 6 } else { 1 };
        let is_floor = |symbol: &str| symbol == BLANK || self.floors.iter().any(|it| it == symbol);
        let has_walls_of_floor = !is_matrix && wall_symbols().any(|(symbol, _)| is_floor(symbol));
        if standing * 3 < self.walls * 2
            || letters > most_letters
            || others > 1
            || has_walls_of_floor && !self.is_certain
        {
            return None;
        }
        if is_matrix {
            let ones = tallies.remove("1")?;
            let zeros = tallies.remove("0")?;
            return Some(vec![class(BLANK, zeros.cells), class("1", ones.cells)]);
        }
        let on_open = tallies.into_iter().filter(|(_, tally)| tally.on_open > 0);
        let classes = on_open.map(|(symbol, mut tally)| {
            if !tally.cells.is_empty() {
                tally.cells.append(&mut tally.solid_cells);
            }
            class(symbol, tally.cells)
        });
        Some(classes.collect())
    }

    fn take_floor(&self, classes: &mut Vec<Class>) -> Option<Class> {
        // In a file of blanks, dots are a trail.
        let has_blank_floor = self.floors == [BLANK];
        let has_others = classes.iter().filter(|it| !it.cells.is_empty()).count() > 1;
        let usual = USUAL_FLOORS
            .into_iter()
            .filter(|_| has_others || !has_blank_floor)
            // Beside a file of blanks, digits number the steps.
            .filter(|&floor| floor != "0" || !has_blank_floor);
        let index = [BLANK]
            .into_iter()
            .chain(self.floors.iter().map(String::as_str))
            .chain(usual)
            .find_map(|floor| classes.iter().position(|class| class.symbol == floor))?;
        Some(classes.remove(index))
    }
}

fn class(symbol: &str, cells: Vec<CellId>) -> Class {
    Class {
        symbol: symbol.to_owned(),
        cells,
    }
}
