//! A maze as a plain table of symbols, whose meaning a search can show.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
};

use super::Axes;
use crate::{
    marking::{
        trace::Position,
        watch::infer::{Candidate, Entry, Moves},
    },
    maze::{Cell, Maze, Size},
};

/// A symbol that stands in no more cells than this is a mark, such as the start or the goal.
const MOST_MARKS: usize = 2;
/// A maze has no more marked cells than this.
const MOST_MARKED_CELLS: usize = 6;
/// A longer text is not taken apart.
const MOST_BYTES: usize = 4 << 20;
/// A line that gives a maze's size, or one of its ends, is shorter than this.
const HEADER_LENGTH: usize = 16;
/// A table with fewer rows or columns than this is no maze.
const SHORTEST_SIDE: usize = 3;
/// This many last rows or columns of zeros may well be part of the maze. More are spare.
const MOST_EMPTY_LINES: usize = 2;
/// A maze has at least this many walls. In a file, they are inside its border.
const FEWEST_WALLS: usize = 3;
/// It has at most this many cells for each of those walls.
const MOST_CELLS_PER_WALL: usize = 40;

/// Each cell is the number of its symbol.
#[derive(Clone)]
pub(super) struct SymbolGrid {
    rows: Vec<Vec<usize>>,
    /// How many cells have each symbol.
    counts: Vec<usize>,
}

/// A maze whose walls are the symbols that a search kept out of.
pub(super) struct LearntMaze {
    pub maze: Maze,
    pub marks: Vec<Cell>,
    /// How many symbols are open, other than the marks.
    pub open_kinds: usize,
}

impl SymbolGrid {
    /// The text as a table of words, and as a table of characters.
    pub fn all_in(text: &str) -> Vec<Self> {
        if text.len() > MOST_BYTES {
            return Vec::new();
        }
        let words = text.lines().map(|line| {
            let words = line.split([' ', '\t', ',', ';']);
            words.filter(|it| !it.is_empty()).collect()
        });
        // A line of a few numbers is the maze's size, or one of its ends.
        let is_header = |line: &&str| {
            let mut words = line.split_whitespace();
            line.len() < HEADER_LENGTH
                && line.contains(' ')
                && words.all(|it| it.parse::<u16>().is_ok())
        };
        let lines = text.lines().filter(|line| !is_header(line));
        let characters = lines.map(|line| line.split_inclusive(|_| true).collect());
        let tables = [Self::of(words.collect()), Self::of(characters.collect())];
        tables.into_iter().flatten().collect()
    }

    /// The longest block of lines that are about as long as most lines are.
    fn of(lines: Vec<Vec<&str>>) -> Option<Self> {
        let mut lengths: Vec<usize> = lines.iter().map(Vec::len).filter(|&it| it > 0).collect();
        lengths.sort_unstable();
        let usual = *lengths.get(lengths.len() / 2)?;
        let blocks = lines.split(|line| line.len().abs_diff(usual) > usual / 4);
        let block = blocks.max_by_key(|block| block.len())?;
        if block.len() < SHORTEST_SIDE || usual < SHORTEST_SIDE {
            return None;
        }
        Some(Self::numbered(block))
    }

    /// An array without the spare rows and columns of one that is larger than its maze.
    pub fn of_array(array: &[Vec<i32>]) -> Option<Self> {
        let first = *array.first()?.first()?;
        let is_text = u8::try_from(first).is_ok_and(|it| it == b' ' || it.is_ascii_graphic());
        let rows = if is_text {
            lines_of_text(array)
        } else {
            without_spare_zeros(array)?
        };
        (rows.len() >= SHORTEST_SIDE).then(|| Self::numbered(&rows))
    }

    fn numbered<T: Copy + Eq + Hash>(table: &[Vec<T>]) -> Self {
        let mut numbers: HashMap<T, usize> = HashMap::new();
        let mut counts = Vec::new();
        let mut number_of = |&symbol: &T| {
            let number = *numbers.entry(symbol).or_insert(counts.len());
            counts.resize(counts.len().max(number + 1), 0);
            counts[number] += 1;
            number
        };
        let rows = table
            .iter()
            .map(|row| row.iter().map(&mut number_of).collect())
            .collect();
        Self { rows, counts }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Whether all its cells but a few marks have one symbol.
    pub fn is_blank(&self) -> bool {
        self.counts.iter().filter(|&&it| it > MOST_MARKS).count() == 1
    }

    /// Whether the cells inside its border differ, other than one that is marked.
    pub fn has_inner_walls(&self) -> bool {
        let mut counts = vec![0; self.counts.len()];
        for &symbol in without_ends(&self.rows)
            .iter()
            .flat_map(|row| without_ends(row))
        {
            counts[symbol] += 1;
        }
        counts.iter().sum::<usize>() > counts.iter().max().unwrap_or(&0) + 1
    }

    /// The cells whose symbols are rare.
    pub fn marks(&self) -> impl Iterator<Item = Position> {
        self.rows.iter().zip(0..).flat_map(move |(symbols, row)| {
            let marked = symbols
                .iter()
                .zip(0..)
                .filter(|(it, _)| self.counts[**it] <= MOST_MARKS);
            marked.map(move |(_, col)| Position::new(row, col))
        })
    }

    fn symbol_at(&self, position: Position) -> Option<usize> {
        let row = self.rows.get(usize::try_from(position.row).ok()?)?;
        row.get(usize::try_from(position.col).ok()?).copied()
    }

    /// The symbols of the cells that a search went on from or stepped over, unless it left the grid.
    fn open_symbols(&self, search: &Candidate, axes: Axes) -> Option<HashSet<usize>> {
        let played = &search.played;
        let position = |entry: &Entry| axes.position(entry.cell);
        let mut cells = Vec::new();
        for entry in played.expanded() {
            cells.push(position(entry));
            if let (Moves::Double, Some(parent)) = (search.model.moves, entry.parent) {
                cells.push(position(entry).midpoint(position(&played.entries[parent])));
            }
        }
        // The start may already have the symbol of a visited cell, which can be that of a wall.
        cells.retain(|&it| it != axes.position(played.start()));
        cells.into_iter().map(|it| self.symbol_at(it)).collect()
    }

    /// The maze that a search shows these symbols to be.
    pub fn maze_for(&self, search: &Candidate, axes: Axes, is_held: bool) -> Option<LearntMaze> {
        let start = axes.position(search.played.start());
        let open = self.open_symbols(search, axes)?;
        let size = Size::new(self.rows.len() as u64, self.width() as u64).ok()?;
        let mut maze = Maze::open(size);
        let mut marks = Vec::new();
        for id in size.ids() {
            match self.symbol_at(size.cell(id).into()) {
                Some(symbol) if self.counts[symbol] <= MOST_MARKS => marks.push(size.cell(id)),
                Some(symbol) if open.contains(&symbol) || start == size.cell(id).into() => {}
                _ => maze.set_solid(id, true),
            }
        }
        // With few walls, or a symbol of its own for many cells, any search would fit.
        let walls = size.ids().filter(|&id| maze.is_solid(id)).count();
        let has_walls = has_enough_inner_walls(&maze) || (is_held && walls >= FEWEST_WALLS);
        let open_kinds = open
            .iter()
            .filter(|&&it| self.counts[it] > MOST_MARKS)
            .count();
        let is_maze = has_walls && open_kinds > 0 && marks.len() <= MOST_MARKED_CELLS;
        is_maze.then_some(LearntMaze {
            maze,
            marks,
            open_kinds,
        })
    }
}

fn without_ends<T>(list: &[T]) -> &[T] {
    list.get(1..list.len().saturating_sub(1))
        .unwrap_or_default()
}

fn has_enough_inner_walls(maze: &Maze) -> bool {
    let size = maze.size();
    let is_inner = |cell: Cell| {
        (1..size.rows() - 1).contains(&cell.row) && (1..size.cols() - 1).contains(&cell.col)
    };
    let walls = size
        .ids()
        .filter(|&id| maze.is_solid(id) && is_inner(size.cell(id)))
        .count();
    walls >= FEWEST_WALLS && MOST_CELLS_PER_WALL * walls >= size.area()
}

/// Each row up to the end of its line, as far as the first empty one.
fn lines_of_text(array: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let is_end = |symbol: i32| matches!(u8::try_from(symbol), Ok(b'\0' | b'\n' | b'\r'));
    let line_of = |row: &Vec<i32>| -> Vec<i32> {
        row.iter().copied().take_while(|&it| !is_end(it)).collect()
    };
    array
        .iter()
        .map(line_of)
        .take_while(|line| !line.is_empty())
        .collect()
}

fn without_spare_zeros(array: &[Vec<i32>]) -> Option<Vec<Vec<i32>>> {
    let filled_length = |row: &Vec<i32>| row.iter().rposition(|&it| it != 0).map_or(0, |it| it + 1);
    let height = array.iter().rposition(|row| filled_length(row) > 0)? + 1;
    let width = array.iter().map(filled_length).max()?;
    let mut rows = array.to_vec();
    if rows.len() > height + MOST_EMPTY_LINES {
        rows.truncate(height);
    }
    for row in &mut rows {
        if row.len() > width + MOST_EMPTY_LINES {
            row.truncate(width);
        }
    }
    Some(rows)
}
