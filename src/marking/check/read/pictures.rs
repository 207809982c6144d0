//! Copies of the maze in an output, and what is drawn on each.
//!
//! A picture is first found by its walls. Once a program's way of drawing is known, even a maze
//! with hardly any walls can be found in it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    Label, Line,
    labels::announces_visits,
    picture_grid::{PictureGrid, Window},
    picture_style::{PictureStyle, Tallies, Tally},
    symbols::{Cut, Glyph, Symbol},
};
use crate::{
    marking::check::Lines,
    maze::{Cell, CellId, Maze},
    picture::Blocks,
};

/// The cells that show one symbol. The start, the goals and the marked links are in no class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::marking::check) struct Class {
    pub symbol: Symbol,
    pub open_cells: Vec<CellId>,
    pub solid_cells: Vec<CellId>,
    /// Whether the picture draws its walls with this symbol.
    pub is_wall: bool,
}

#[derive(Clone, Debug)]
pub(in crate::marking::check) struct Picture {
    /// Among the output's lines.
    pub span: Range<usize>,
    pub lines: Lines,
    pub classes: Vec<Class>,
    /// What the words above it call it.
    pub caption: Label,
    /// Whether those words end in a colon, and so are its title and no remark on something else.
    pub has_title: bool,
    /// Whether those words plainly say that it shows the visited cells.
    pub is_called_visits: bool,
    /// Other text cannot have matched it by chance.
    pub is_certain: bool,
    pub style: PictureStyle,
    /// The walls that show something else, and the open blocks that show a wall.
    mismatches: (usize, usize),
}

impl Picture {
    /// Of two windows that both fit the walls, the one with less in it is the maze alone.
    fn clutter(&self) -> ((usize, usize), usize) {
        (self.mismatches, self.classes.len())
    }
}

/// Finds the pictures by their walls. `floors` are the glyphs of the file's open cells.
pub(in crate::marking::check) fn discover(
    lines: &[Line],
    maze: &Maze,
    floors: &[Glyph],
) -> Vec<Picture> {
    let in_blocks = |blocks: Blocks<'_>| {
        let finder = Finder::new(blocks, floors, lines);
        let area = finder.blocks.rows() * finder.blocks.cols();
        let cuts = Cut::all(
            finder.blocks.is_doubled(),
            finder.is_distinctive && area >= 25,
        );
        finder.all(lines, cuts.into_iter().map(|cut| (cut, None)).collect())
    };
    let mut found = blocks_for(maze).into_iter().map(in_blocks);
    found.find(|it| !it.is_empty()).unwrap_or_default()
}

/// Finds the pictures that are drawn in known styles.
pub(in crate::marking::check) fn find(
    lines: &[Line],
    maze: &Maze,
    styles: &[PictureStyle],
) -> Vec<Picture> {
    let in_blocks = |blocks: Blocks<'_>| {
        let is_doubled = blocks.is_doubled();
        let fitting = styles.iter().filter(|it| it.is_doubled == is_doubled);
        let ways = fitting.map(|style| (style.cut, Some(style))).collect();
        Finder::new(blocks, &[], lines).all(lines, ways)
    };
    let mut found = blocks_for(maze).into_iter().map(in_blocks);
    found.find(|it| !it.is_empty()).unwrap_or_default()
}

/// With no wall inside, only the border tells that a maze is one of thin walls, so both are tried.
fn blocks_for(maze: &Maze) -> Vec<Blocks<'_>> {
    let usual = Blocks::of(maze);
    if !maze.is_square() {
        Vec::new()
    } else if usual.is_doubled() || maze.wall_kinds().solid {
        vec![usual]
    } else {
        vec![Blocks::doubled(maze), usual]
    }
}

/// Whether a picture of this maze can be told from other text by its walls alone.
pub(crate) fn is_recognisable(maze: &Maze) -> bool {
    Finder::new(Blocks::of(maze), &[], &[]).is_distinctive
}

fn ends_in_colon(lines: &[Line]) -> bool {
    let mut texts = lines.iter().rev().map(|line| line.text.trim_end());
    let last = texts.find(|text| !text.is_empty());
    last.is_some_and(|text| text.ends_with(':'))
}

/// A cut to try, with its style if that is known.
type Way<'s> = (Cut, Option<&'s PictureStyle>);

struct Finder<'m> {
    blocks: PictureGrid<'m>,
    floors: &'m [Glyph],
    /// The last wall of the first row that has one.
    anchor: Option<Cell>,
    is_distinctive: bool,
    /// The symbols that may still be looked at, so that near misses cannot take quadratic time.
    budget: usize,
}

impl<'m> Finder<'m> {
    fn new(blocks: Blocks<'m>, floors: &'m [Glyph], lines: &[Line]) -> Self {
        let blocks = PictureGrid::new(blocks);
        let (rows, cols) = (blocks.rows(), blocks.cols());
        let walls = || {
            let row_from_its_end = |row| (0..cols).rev().map(move |col| Cell::new(row, col));
            let all = (0..rows).flat_map(row_from_its_end);
            all.filter(|&block| blocks.is_wall(block))
        };
        let wall_count = walls().count();
        let open_count = rows as usize * cols as usize - wall_count;
        let has_enough_walls = wall_count >= 4 && open_count >= 3 || wall_count >= 8;
        let text_size: usize = lines.iter().map(|line| line.text.len() + 1).sum();
        Self {
            anchor: walls().next(),
            is_distinctive: has_enough_walls && rows.min(cols) >= 3,
            budget: 1_000_000 + 100 * text_size,
            blocks,
            floors,
        }
    }

    fn all(mut self, lines: &[Line], mut ways: Vec<Way<'_>>) -> Vec<Picture> {
        let rows = self.blocks.rows() as usize;
        let mut pictures = Vec::new();
        let mut first = 0;
        while first + rows <= lines.len() && self.budget > 0 {
            let found = (0..ways.len()).find_map(|nth| {
                let spans = self.blocks.spans_from(first);
                let picture = spans
                    .filter(|span| span.end <= lines.len())
                    .filter_map(|span| self.picture(lines, span, ways[nth]))
                    .min_by_key(Picture::clutter)?;
                // The next picture is very likely cut in the same way.
                ways[..=nth].rotate_right(1);
                Some(picture)
            });
            let best = found.map(|picture| self.aligned(picture, lines, &ways));
            first = best.as_ref().map_or(first + 1, |picture| picture.span.end);
            pictures.extend(best);
        }
        pictures
    }

    /// A header just above a maze can pass for its first row, with most walls still in place.
    fn aligned(&mut self, mut best: Picture, lines: &[Line], ways: &[Way<'_>]) -> Picture {
        let Range { start, end } = best.span;
        let width = |index: usize| lines.get(index).map(|line| line.text.chars().count());
        if best.mismatches == (0, 0) && width(start) == width(start + 1) {
            return best;
        }
        let known_styles = ways.iter().filter(|(_, style)| style.is_some()).count();
        for shift in (0..=2).filter(|shift| end + shift <= lines.len() && start + shift < end) {
            for &way in &ways[..known_styles.max(1)] {
                if let Some(other) = self.picture(lines, start + shift..end + shift, way)
                    && other.clutter() < best.clutter()
                {
                    best = other;
                }
            }
        }
        best
    }

    fn picture(&mut self, lines: &[Line], span: Range<usize>, way: Way<'_>) -> Option<Picture> {
        let (cut, known) = way;
        let window = self.blocks.window(&lines[span.clone()]);
        let tallies = self.tally(window, way)?;
        let walls = match known {
            Some(style) if style.fits(&tallies, self.is_distinctive) => style.walls.clone(),
            Some(_) => return None,
            None => tallies.wall_symbols(self.floors, self.is_distinctive)?,
        };
        let mismatches = tallies.mismatches(&walls);
        // Most text is one symbol wherever a few walls are, so that alone makes no picture of words.
        if known.is_none() && mismatches.1 > 0 && window.iter().any(Line::has_word) {
            return None;
        }
        let on_open = tallies.0.iter().filter(|(_, tally)| tally.on_open > 0);
        let open: BTreeSet<Symbol> = on_open.map(|(&symbol, _)| symbol).collect();
        let class = |(symbol, tally): (Symbol, Tally)| Class {
            symbol,
            is_wall: walls.contains(&symbol),
            open_cells: tally.open_cells,
            solid_cells: tally.solid_cells,
        };
        let mut classes: Vec<Class> = tallies.0.into_iter().map(class).collect();
        classes.retain(|it| {
            let is_plain_wall = it.is_wall && it.symbol.colour == Default::default();
            !it.open_cells.is_empty() || !it.solid_cells.is_empty() && !is_plain_wall
        });
        let is_certain = self.is_distinctive || known.is_some();
        let is_wordy = classes.len() > 4 && !is_certain;
        (!is_wordy).then(|| Picture {
            lines: Lines::one(lines[span.start].number)
                .with(Lines::one(lines[span.end - 1].number)),
            caption: Label::above(&lines[..span.start]),
            has_title: ends_in_colon(&lines[..span.start]),
            is_called_visits: announces_visits(&lines[..span.start]),
            style: PictureStyle {
                cut,
                is_doubled: self.blocks.is_doubled(),
                walls,
                open,
            },
            span,
            classes,
            is_certain,
            mismatches,
        })
    }

    /// Where each symbol stands, if every line can be cut into a row of the maze.
    fn tally(&mut self, window: Window<'_>, (cut, known): Way<'_>) -> Option<Tallies> {
        let cols = self.blocks.cols() as usize;
        let may_begin_blank = match known {
            Some(style) => style.walls.contains(&Symbol::BLANK),
            None => self.floors == [Glyph::BLANK],
        };
        if window.row(0).text.is_empty() && !may_begin_blank {
            return None;
        }
        // An empty line parts two pictures, unless it may be a row of blanks.
        let has_blank_floor = known.is_some_and(|style| style.open.contains(&Symbol::BLANK));
        if !may_begin_blank && !has_blank_floor && window.iter().any(|it| it.text.is_empty()) {
            return None;
        }
        // A line that stops short of a wall is no row, unless blanks may be walls.
        let anchor = self.anchor.unwrap_or(Cell::new(0, cols as u32 - 1));
        let anchored = cut.symbols(window.row(anchor.row as usize), cols)?;
        if anchored.len() <= anchor.col as usize && !(known.is_some() && may_begin_blank) {
            return None;
        }
        let mut tallies: BTreeMap<Symbol, Tally> = BTreeMap::new();
        for (row, line) in (0..).zip(window.iter()) {
            self.budget = self.budget.saturating_sub(cols);
            let symbols = cut.symbols(line, cols)?;
            let is_rule = || line.text.len() > 1 && line.text.chars().all(|it| "-=_".contains(it));
            let is_loose = || symbols.len() < cols || cut.is_too_narrow(&line.text, cols);
            let is_guess = !self.is_distinctive && known.is_none();
            if self.budget == 0 || is_guess && (is_loose() || is_rule()) {
                return None;
            }
            let padded = symbols.into_iter().chain(std::iter::repeat(Symbol::BLANK));
            for (col, symbol) in (0..cols as u32).zip(padded) {
                let block = Cell::new(row, col);
                if !self.blocks.is_link(block) {
                    self.count(block, tallies.entry(symbol).or_default());
                }
            }
        }
        Some(Tallies(tallies))
    }

    fn count(&self, block: Cell, tally: &mut Tally) {
        let maze = self.blocks.maze;
        let cell = self.blocks.cell_at(block);
        tally.is_on_start |= cell == Some(maze.start_id());
        let cell = cell.filter(|&cell| cell != maze.start_id() && !maze.is_goal(cell));
        if self.blocks.is_wall(block) {
            tally.on_walls += 1;
            tally.solid_cells.extend(cell);
        } else {
            tally.on_open += 1;
            tally.open_cells.extend(cell);
        }
    }
}
