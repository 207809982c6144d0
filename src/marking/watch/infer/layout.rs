//! Which of an entry's numbers are its row and its column.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use super::triples::{self, STRIDE};
use crate::marking::{
    trace::Position,
    watch::{log::Record, probes::Slot},
};

/// How many records are enough to judge a layout by.
const SAMPLE: usize = 120;
/// How many of an entry's numbers are looked at.
const MOST_SLOTS: usize = 24;
/// How many layouts of one stream are replayed, of pairs and of single numbers each.
const MOST_LAYOUTS: usize = 4;
/// A column is at most this many fields after its row.
const MOST_FIELDS_APART: usize = 5;
/// A cell's number is an argument or one of its fields, and lies no deeper.
const DEEPEST_NUMBER: u32 = 2;
/// How many jumps between numbers are tried as a maze's width.
const MOST_JUMPS: usize = 6;

/// Which of a pair is the row is not known until the search is placed on its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layout {
    Pair(Slot, Slot),
    /// A floor, a row and a column, in any order.
    Triple([Slot; 3]),
    /// `row * width + col`
    Number {
        slot: Slot,
        width: i32,
    },
}

/// Which cells count as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::marking::watch) enum Moves {
    Straight,
    /// Two cells at a time, over the wall between them.
    Double,
    Diagonal,
    /// Straight on a floor or between floors, where a cell is three numbers.
    Floors,
}

impl Moves {
    fn offsets(self) -> &'static [(i32, i32)] {
        const ALL: [(i32, i32); 8] = [
            (-1, 0),
            (1, 0),
            (0, 1),
            (0, -1),
            (-1, -1),
            (-1, 1),
            (1, -1),
            (1, 1),
        ];
        match self {
            Self::Straight => &ALL[..4],
            Self::Double => &[(-2, 0), (2, 0), (0, 2), (0, -2)],
            Self::Diagonal => &ALL,
            Self::Floors => &[(-1, 0), (1, 0), (0, 1), (0, -1), (-STRIDE, 0), (STRIDE, 0)],
        }
    }

    /// The same moves, between cells that have been placed on their maze.
    pub fn on_one_floor(self) -> Self {
        if self == Self::Floors {
            Self::Straight
        } else {
            self
        }
    }

    pub fn around(self, cell: Position) -> impl Iterator<Item = Position> {
        let offsets = self.offsets().iter();
        // A wild index may be the largest number that there is.
        offsets.map(move |&(down, right)| {
            Position::new(
                cell.row.saturating_add(down),
                cell.col.saturating_add(right),
            )
        })
    }

    pub fn joins(self, one: Position, other: Position) -> bool {
        if self == Self::Floors {
            return triples::are_in_line(one, other);
        }
        let offset = (other.row - one.row, other.col - one.col);
        self.offsets().contains(&offset)
    }
}

impl Layout {
    pub fn cell(self, record: &Record) -> Option<Position> {
        Some(match self {
            Self::Pair(row, col) => Position::new(record.get(row)?, record.get(col)?),
            Self::Triple([first, second, third]) => {
                triples::packed([record.get(first)?, record.get(second)?, record.get(third)?])
            }
            Self::Number { slot, width } => {
                let number = record.get(slot)?;
                Position::new(number.div_euclid(width), number.rem_euclid(width))
            }
        })
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number { .. })
    }

    pub fn slots(self) -> Vec<Slot> {
        match self {
            Self::Pair(row, col) => vec![row, col],
            Self::Triple(slots) => slots.to_vec(),
            Self::Number { slot, .. } => vec![slot],
        }
    }

    /// The layouts of three numbers under which these records spread, the best first.
    pub fn of_pushes_on_floors(records: &[Record]) -> Vec<(Self, Moves)> {
        let sample = &records[..records.len().min(SAMPLE)];
        let mut scored = Vec::new();
        for slots in triples::among(&common_slots(sample)) {
            let layout = Self::Triple(slots);
            let cells = Vec::from_iter(sample.iter().filter_map(|it| layout.cell(it)));
            scored.extend(triples::growth(&cells).map(|grown| (Reverse(grown), layout)));
        }
        scored.sort_by_key(|&(rank, _)| rank);
        let best = scored.into_iter().take(MOST_LAYOUTS);
        best.map(|(_, layout)| (layout, Moves::Floors)).collect()
    }

    /// The layouts under which these records spread from cell to neighbouring cell, the best first.
    pub fn of_pushes(records: &[Record], maze_widths: &[i32]) -> Vec<(Self, Moves)> {
        let sample = &records[..records.len().min(SAMPLE)];
        let slots = common_slots(sample);
        let mut layouts: Vec<Self> = pairs(&slots).map(|(a, b)| Self::Pair(a, b)).collect();
        for &slot in slots.iter().filter(|slot| slot.depth() <= DEEPEST_NUMBER) {
            let widths = likely_widths(sample, slot, maze_widths);
            layouts.extend(widths.into_iter().map(|width| Self::Number { slot, width }));
        }

        let mut seen = HashSet::new();
        let mut scored = Vec::new();
        for layout in layouts {
            let cells: Vec<Position> = sample.iter().filter_map(|it| layout.cell(it)).collect();
            if !may_spread(&cells) || !seen.insert(cells.clone()) {
                continue;
            }
            if let Some((moves, grown)) = spread_of(&cells) {
                let rank = (is_in_one_line(&cells), Reverse(grown));
                scored.push((rank, layout, moves));
            }
        }
        scored.sort_by_key(|&(rank, ..)| rank);
        let (numbers, pairs): (Vec<_>, Vec<_>) =
            scored.into_iter().partition(|it| it.1.is_number());
        let best = pairs
            .into_iter()
            .take(MOST_LAYOUTS)
            .chain(numbers.into_iter().take(MOST_LAYOUTS));
        best.map(|(_, layout, moves)| (layout, moves)).collect()
    }

    /// The layout of records that are two numbers and nothing else.
    pub fn of_plain_pair(records: &[Record]) -> Option<Self> {
        match *records.first()?.values {
            [(row, _), (col, _)] => Some(Self::Pair(row, col)),
            _ => None,
        }
    }

    /// The layout under which these records are cells that were pushed, if there is one.
    pub fn of_taken(self, records: &[Record], pushed: &HashSet<Position>) -> Option<Self> {
        let sample = &records[..records.len().min(SAMPLE)];
        let slots = common_slots(sample);
        let layouts: Vec<Self> = match self {
            Self::Pair(..) => {
                let both_ways = pairs(&slots).flat_map(|(a, b)| [(a, b), (b, a)]);
                both_ways.map(|(row, col)| Self::Pair(row, col)).collect()
            }
            Self::Triple(_) => {
                let all = triples::among(&slots).into_iter();
                all.flat_map(triples::in_each_order)
                    .map(Self::Triple)
                    .collect()
            }
            Self::Number { width, .. } => slots
                .iter()
                .map(|&slot| Self::Number { slot, width })
                .collect(),
        };
        // Of equal scores `max_by_key` gives the last, and the first is wanted.
        let backwards = layouts.into_iter().rev();
        let scored = backwards.filter_map(|it| Some((it.score_as_taken(sample, pushed)?, it)));
        scored.max_by_key(|&(score, _)| score).map(|(_, it)| it)
    }

    /// How many records are pushed cells, and how many different ones. All but one must be.
    fn score_as_taken(
        self,
        sample: &[Record],
        pushed: &HashSet<Position>,
    ) -> Option<(usize, usize)> {
        let mut start = None;
        let mut known = Vec::new();
        let mut unknown = 0;
        for cell in sample.iter().map(|it| self.cell(it)) {
            // The start may have come with the container, and so never have been pushed.
            start = start.or(cell);
            match cell {
                Some(cell) if pushed.contains(&cell) || Some(cell) == start => known.push(cell),
                _ if unknown > 0 => return None,
                _ => unknown += 1,
            }
        }
        let different = HashSet::<&Position>::from_iter(&known).len();
        (!known.is_empty()).then_some((known.len(), different))
    }
}

/// The moves by which cells spread, and how many are reached so, unless too many lie apart.
fn spread_of(cells: &[Position]) -> Option<(Moves, usize)> {
    let straight = growth(cells, Moves::Straight);
    let double = growth(cells, Moves::Double);
    let diagonal = growth(cells, Moves::Diagonal);
    // About half of the cells must be next to an earlier one. A short list is let off more lightly.
    let different = HashSet::<&Position>::from_iter(cells).len();
    if different > 2 * double.max(diagonal) + 3 {
        return None;
    }
    let is_mostly_double = double > 2 * straight + 2;
    let moves = if is_mostly_double {
        Moves::Double
    } else {
        Moves::Straight
    };
    Some((moves, straight.max(double)))
}

fn is_in_one_line(cells: &[Position]) -> bool {
    let all_share = |part: fn(&Position) -> i32| cells.iter().all(|it| part(it) == part(&cells[0]));
    all_share(|it| it.row) || all_share(|it| it.col)
}

/// The slots that at least half of the records have. Those that vary come first, then the shallow.
fn common_slots(records: &[Record]) -> Vec<Slot> {
    let mut values: BTreeMap<Slot, Vec<i32>> = BTreeMap::new();
    for &(slot, value) in records.iter().flat_map(|record| record.values.iter()) {
        values.entry(slot).or_default().push(value);
    }
    values.retain(|_, values| 2 * values.len() >= records.len());
    let mut slots: Vec<Slot> = values.keys().copied().collect();
    slots.sort_by_key(|slot| values[slot].iter().all(|&it| it == values[slot][0]));
    slots.truncate(MOST_SLOTS);
    slots.sort();
    slots
}

/// A row and a column are two parts of the same thing.
fn pairs(slots: &[Slot]) -> impl Iterator<Item = (Slot, Slot)> {
    slots.iter().enumerate().flat_map(move |(nth, &first)| {
        let siblings = slots[nth + 1..]
            .iter()
            .filter(move |it| it.parent() == first.parent());
        siblings
            .take(MOST_FIELDS_APART)
            .map(move |&second| (first, second))
    })
}

/// The mazes' own widths, and the first jumps between the numbers, since one of those is a row.
fn likely_widths(records: &[Record], slot: Slot, maze_widths: &[i32]) -> Vec<i32> {
    let numbers: Vec<i32> = records.iter().filter_map(|it| it.get(slot)).collect();
    let jumps = numbers.windows(2).map(|pair| (pair[1] - pair[0]).abs());
    let mut seen = HashSet::new();
    let widths = maze_widths.iter().copied().chain(jumps);
    let different = widths.filter(|&width| width > 2 && seen.insert(width));
    different.take(maze_widths.len() + MOST_JUMPS).collect()
}

/// How many different cells are next to an earlier one.
fn growth(cells: &[Position], moves: Moves) -> usize {
    let mut earlier = HashSet::new();
    let grows = |&&cell: &&Position| {
        earlier.insert(cell) && moves.around(cell).any(|it| earlier.contains(&it))
    };
    cells.iter().filter(grows).count()
}

/// A quick test that rules most layouts out: nearly all the first cells are close to an earlier one.
fn may_spread(cells: &[Position]) -> bool {
    const FIRST_CELLS: usize = 16;
    const MOST_FAR_CELLS: usize = 4;
    let first = &cells[..cells.len().min(FIRST_CELLS)];
    let is_close = |one: &Position, other: &Position| {
        one.row.abs_diff(other.row) + one.col.abs_diff(other.col) <= 2
    };
    let is_far = |&nth: &usize| !first[..nth].iter().any(|it| is_close(it, &first[nth]));
    !cells.is_empty() && (1..first.len()).filter(is_far).count() <= MOST_FAR_CELLS
}
