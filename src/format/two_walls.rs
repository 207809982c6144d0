//! Grids in which one symbol tells two of a cell's walls, as `L` draws the left and the bottom one.
//! The cell's neighbours tell the other two.

use super::{
    Form, ReadContext, penalty,
    proposal::Proposal,
    table::Table,
    template::{Body, Quantity, Spelling, Template},
    unplaced::{MazeWithoutEnds, border},
};
use crate::maze::{
    Cell,
    Direction::{self, East, North, South, West},
};

/// The symbols for no wall, the upright wall, the level wall and both. Then which sides those are.
const CODES: [(&[u8; 4], Direction, Direction); 11] = [
    (b".|_L", West, South),
    (b" |_L", West, South),
    (b".|_J", East, South),
    (b"0123", East, South),
    (b"0213", East, South),
    (b"3210", East, South),
    (b"3120", East, South),
    (b"0123", West, North),
    (b"0213", West, North),
    (b"3210", West, North),
    (b"3120", West, North),
];

/// There is none unless the symbols draw a wall along two sides of the border, but for its doors.
pub(super) fn propose<'t>(
    table: &Table<'t>,
    context: &mut ReadContext<'t>,
) -> Option<Proposal<'t>> {
    let is_common = |symbol: u8| {
        table
            .tallies
            .iter()
            .any(|(code, it)| *code == symbol && it.count > 2)
    };
    let rows: Vec<&[u8]> = table.filled().map(|row| &*row.codes).collect();
    let size = context
        .size(rows.len() as u64, table.width() as u64, None)
        .ok()?;
    CODES.into_iter().find_map(|(symbols, upright, level)| {
        let has_these_symbols = table.tallies.iter().all(|(code, _)| symbols.contains(code));
        if !has_these_symbols || !table.is_even() || !symbols[1..3].iter().all(|&it| is_common(it))
        {
            return None;
        }
        let draws = |cell: Cell, side| {
            let symbol = rows[cell.row as usize][cell.col as usize];
            symbol == symbols[3] || symbol == symbols[if side == upright { 1 } else { 2 }]
        };
        let has_wall = |cell: Cell, side: Direction| match cell.toward(side) {
            _ if side == upright || side == level => draws(cell, side),
            Some(next) if size.contains(next) => draws(next, side.opposite()),
            _ => true,
        };
        if border(size)
            .filter(|&(cell, side)| !has_wall(cell, side))
            .count()
            > 2
        {
            return None;
        }
        context.note(format!(
            "read each symbol as a cell's {upright} and {level} walls"
        ));
        let symbol = Quantity::walls(|walls| {
            let nth = usize::from(walls.has(upright)) + 2 * usize::from(walls.has(level));
            char::from(symbols[nth]).into()
        });
        let body = Body::cells(
            table.spacing.clone(),
            Spelling::alike(Template::only(symbol)),
        );
        let outcome = Ok((MazeWithoutEnds::of_thin_walls(size, has_wall), body));
        Some(
            Proposal::new(Form::Bitmask, table.span.clone(), outcome)
                .costing(penalty::TWO_WALLS_A_CELL),
        )
    })
}
