//! Working out a maze's sightlines.
//!
//! Each pass handles many cells with each instruction: it is a loop without a branch, which the
//! compiler vectorises, or it takes eight cells at a time as one word.

use super::{
    Direction::{self, East, North, South, West},
    Directions, Marks, Maze, Sightlines,
    marks::word_of,
    sightlines::Stops,
};

/// The lowest bit of each byte of a word.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

impl Maze {
    /// The sightlines of a maze of squares, which are worked out on first use.
    #[inline]
    pub(crate) fn sightlines(&self) -> &Sightlines {
        self.cached_sightlines
            .0
            .get_or_init(|| Sightlines::of(self))
    }
}

impl Sightlines {
    fn of(maze: &Maze) -> Self {
        let cells = maze.cells.as_slice();
        let cols = maze.size().cols() as usize;
        let mut outlooks = near_outlooks(cells, cols);
        let stops = [
            stops_in_columns(&outlooks, cells, cols, North).reversed(),
            stops_in_columns(&outlooks, cells, cols, South),
            stops_in_rows(&outlooks, cells, cols, East),
            stops_in_rows(&outlooks, cells, cols, West).reversed(),
        ];
        look_along_columns(&mut outlooks, cells, cols);
        look_along_rows(&mut outlooks, cells);
        Self { outlooks, stops }
    }
}

/// For each cell, its diagonal moves, and the straight ways in which the very next cell is a corner.
fn near_outlooks(cells: &[u8], cols: usize) -> Vec<u8> {
    let mut outlooks = Vec::with_capacity(cells.len().next_multiple_of(8));
    let mut padded = vec![0; cols + 2];
    for first in (0..cells.len()).step_by(cols) {
        // No exit leads over the border, so it does not matter what stands in for the cells there.
        let above = &cells[first.saturating_sub(cols)..][..cols];
        let below = &cells[(first + cols).min(cells.len() - cols)..][..cols];
        padded[1..=cols].copy_from_slice(&cells[first..][..cols]);
        let surroundings = padded.array_windows().zip(above).zip(below);
        outlooks.extend(surroundings.map(|((&[west, cell, east], &north), &south)| {
            near_outlook(Directions(cell), [north, south, east, west].map(Directions))
        }));
    }
    // It is read in whole words too.
    outlooks.resize(cells.len().next_multiple_of(8), 0);
    outlooks
}

/// The outlook of one cell, from its exits and those of its four neighbours.
#[inline(always)]
fn near_outlook(exits: Directions, neighbours: [Directions; 4]) -> u8 {
    let goes =
        |first: Direction, then: Direction| exits.has(first) & neighbours[first as usize].has(then);
    let round_post = |one: Direction, other: Direction| {
        let one_first = goes(one, other);
        let other_first = goes(other, one);
        // If only one way round is open, it turns a corner. If both are, the diagonal is open.
        (u8::from(one_first & !other_first) * one.bit())
            | (u8::from(other_first & !one_first) * other.bit())
            | (u8::from(one_first & other_first) * one.between(other).bit())
    };
    round_post(North, East)
        | round_post(North, West)
        | round_post(South, East)
        | round_post(South, West)
}

/// The stops of scans to the east or the west, numbered a row at a time.
fn stops_in_rows(near_outlooks: &[u8], cells: &[u8], cols: usize, way: Direction) -> Stops {
    let eight_stops = |(nth, &outlooks): (usize, &[u8; 8])| {
        let stops = u64::from_le_bytes(outlooks) | !word_of(cells, nth);
        // The multiplication gathers the eight bits in the top byte.
        (have(stops, way).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    };
    let eights = near_outlooks.as_chunks().0.iter().enumerate();
    let bytes: Vec<u8> = eights.map(eight_stops).collect();
    Stops::new(Marks::of_bits(&bytes), cols as u32, 1)
}

/// For eight sets of directions, a byte each: 1 if it has `way`, else 0.
#[inline(always)]
fn have(sets: u64, way: Direction) -> u64 {
    sets >> way as u32 & LOW_BITS
}

/// The stops of scans to the north or the south, numbered a column at a time.
fn stops_in_columns(near_outlooks: &[u8], cells: &[u8], cols: usize, way: Direction) -> Stops {
    // A band of eight rows gives one byte to each column.
    let bands = near_outlooks.chunks(8 * cols).zip(cells.chunks(8 * cols));
    let bytes_a_column = bands.len();
    let mut bytes = vec![0; bytes_a_column * cols];
    for (nth_band, (outlooks, cells)) in bands.enumerate() {
        let mut band = vec![0_u8; cols];
        for (nth_row, (outlooks, cells)) in
            outlooks.chunks(cols).zip(cells.chunks(cols)).enumerate()
        {
            for ((byte, outlook), exits) in band.iter_mut().zip(outlooks).zip(cells) {
                *byte |= u8::from(Directions(outlook | !exits).has(way)) << nth_row;
            }
        }
        for (column, byte) in bytes.chunks_exact_mut(bytes_a_column).zip(band) {
            column[nth_band] = byte;
        }
    }
    Stops::new(Marks::of_bits(&bytes), 1, 8 * bytes_a_column as u32)
}

/// Lets each cell see the corner that the next one to the north or the south sees.
fn look_along_columns(outlooks: &mut [u8], cells: &[u8], cols: usize) {
    let look = |row: &mut [u8], exits: &[u8], next_row: &[u8], way: Direction| {
        for ((outlook, exits), next) in row.iter_mut().zip(exits).zip(next_row) {
            *outlook |= next & exits & way.bit();
        }
    };
    let later_rows = (1..cells.len() / cols).map(|row| row * cols);
    for first in later_rows.clone() {
        let (earlier, row) = outlooks.split_at_mut(first);
        look(row, &cells[first..], &earlier[first - cols..], North);
    }
    for first in later_rows.rev() {
        let (row, later) = outlooks[first - cols..].split_at_mut(cols);
        look(row, &cells[first - cols..], later, South);
    }
}

/// Lets each cell see the corner that the next one to the east or the west sees.
fn look_along_rows(outlooks: &mut [u8], cells: &[u8]) {
    let eights = outlooks.as_chunks_mut().0;
    let mut carry = false;
    for (nth, eight) in eights.iter_mut().enumerate() {
        let outlooks = u64::from_le_bytes(*eight);
        *eight = look_down(outlooks, word_of(cells, nth), West, &mut carry).to_le_bytes();
    }
    // With the bytes turned round, the lower ones lie to the east.
    for (nth, eight) in eights.iter_mut().enumerate().rev() {
        let outlooks = u64::from_be_bytes(*eight);
        let exits = word_of(cells, nth).swap_bytes();
        *eight = look_down(outlooks, exits, East, &mut carry).to_be_bytes();
    }
}

/// Lets each of eight cells see what the lower bytes see, which lie `way` from it.
///
/// An open cell counts as 255, so adding 1 where a corner is in sight carries through every open
/// cell behind, and leaves 0 there. `carry` goes on to the next word.
#[inline(always)]
fn look_down(outlooks: u64, exits: u64, way: Direction, carry: &mut bool) -> u64 {
    let open = have(exits, way);
    let (sum, overflow) = (open * 255).carrying_add(have(outlooks, way), *carry);
    *carry = overflow;
    outlooks | (open & !sum) << way as u32
}
