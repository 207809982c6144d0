//! What micromouse mazes have of their own: their ends, and the `.maz` file.

use super::{
    DoubtTopic, Form, ReadContext,
    proposal::Proposal,
    sides::{Decoding, Sides},
    template::{Body, CellOrder, Quantity, Spacing, Spelling, Template},
    unplaced::MazeWithoutEnds,
};
use crate::maze::{Cell, Direction, Size};

/// A mouse starts at the bottom left, and makes for the middle.
pub(super) fn place_ends(unplaced: &mut MazeWithoutEnds) {
    let size = unplaced.maze.size();
    let middle = |length: u32| (length - 1) / 2..=length / 2;
    unplaced.start = Some(Cell::new(size.rows() - 1, 0));
    unplaced.goals = middle(size.rows())
        .flat_map(|row| middle(size.cols()).map(move |col| Cell::new(row, col)))
        .collect();
    unplaced.are_customary = true;
}

/// A byte a cell, a column at a time from the bottom left.
fn maz(bytes: &[u8]) -> Option<(Sides, Decoding)> {
    let side = [16, 32]
        .into_iter()
        .find(|side| side * side == bytes.len())?;
    let size = Size::new(side as u64, side as u64).ok()?;
    let at = |Cell { row, col }| bytes[col as usize * side + side - 1 - row as usize] & 15;
    let sides = Sides {
        size,
        bits: size.ids().map(|id| at(size.cell(id))).collect(),
    };
    let decoding = sides.decode().filter(|decoding| !decoding.has_rival)?;
    Some((sides, decoding))
}

pub(super) fn is_maz(bytes: &[u8]) -> bool {
    maz(bytes).is_some()
}

pub(super) fn propose<'t>(bytes: &[u8], context: &mut ReadContext<'t>) -> Option<Proposal<'t>> {
    let (sides, decoding) = maz(bytes)?;
    decoding.report(context);
    let mut unplaced = sides.maze(decoding.code);
    place_ends(&mut unplaced);
    let byte = Quantity::walls(|walls| char::from(decoding.code.bits_of(walls)).into());
    let spacing = Spacing::new(CellOrder::ColumnsUpwards, "", "");
    let body = Body::cells(spacing, Spelling::alike(Template::only(byte)));
    Some(Proposal::new(Form::Bitmask, 0..0, Ok((unplaced, body))))
}

/// A closed square whose only free-standing post is the middle one is built to a mouse's rules.
pub(super) fn recognise(unplaced: &mut MazeWithoutEnds, context: &mut ReadContext<'_>) {
    let maze = &unplaced.maze;
    let size = maze.size();
    let side = size.rows();
    let has_no_ends = unplaced.start.or(context.options.start).is_none()
        && unplaced.goals.is_empty()
        && context.options.goals.is_empty();
    let is_closed = unplaced.gaps.as_ref().is_some_and(Vec::is_empty);
    if !has_no_ends || !is_closed || side != size.cols() || side < 8 || side % 2 == 1 {
        return;
    }
    let is_free_post = |&id: &_| maze.moves(id, true).has(Direction::SouthEast);
    if !size
        .ids()
        .filter(is_free_post)
        .eq([size.id(Cell::new(side / 2 - 1, side / 2 - 1))])
    {
        return;
    }
    // Some files list the columns as lines, which puts the start at the top.
    let corners = [Cell::new(side - 1, 0), Cell::default()];
    let is_start = |&corner: &Cell| maze.exits(size.id(corner)).size() == 1;
    let start = corners.into_iter().find(is_start).unwrap_or(corners[0]);
    place_ends(unplaced);
    unplaced.start = Some(start);
    let guess = format!("took it for a micromouse maze, from {start} to the centre");
    context.doubt(DoubtTopic::Ends, guess, "--start and --goal place the ends");
}
