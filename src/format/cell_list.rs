//! A line for each cell: its two coordinates and its four sides, as pyamaze and micromouse
//! simulators save them.

use super::{
    Fault, Form, ReadContext, bitmask, micromouse,
    numbers::{is_blank, numbers},
    proposal::Proposal,
    sides::Sides,
    template::{Body, CellList},
};
use crate::maze::Cell;

/// There is none unless every cell has one such line, and neighbours agree about their walls.
pub(super) fn read<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Option<Result<Proposal, Fault<'t>>> {
    let entry = |line: &str| {
        let values: [u32; 6] = numbers(line, 6)?
            .iter()
            .map(|number| number.value.try_into().ok())
            .collect::<Option<Vec<u32>>>()?
            .try_into()
            .ok()?;
        let bits = values[2..]
            .iter()
            .rev()
            .try_fold(0, |bits, &bit| (bit < 2).then_some(bits << 1 | bit as u8))?;
        Some((Cell::new(values[0], values[1]), bits))
    };
    let first = lines
        .iter()
        .take(8)
        .position(|line| entry(line).is_some())?;
    let listed: Vec<&'t str> = lines[first..]
        .iter()
        .copied()
        .filter(|line| !is_blank(line))
        .take_while(|line| entry(line).is_some())
        .collect();
    let entries: Vec<(Cell, u8)> = listed.iter().filter_map(|line| entry(line)).collect();
    let base = entries
        .iter()
        .map(|(cell, _)| cell.row.min(cell.col))
        .min()?;
    let count = |of: fn(Cell) -> u32| {
        entries
            .iter()
            .map(|&(cell, _)| u64::from(of(cell) - base) + 1)
            .max()
            .unwrap_or(0)
    };
    let [firsts, seconds] = [count(|cell| cell.row), count(|cell| cell.col)];
    if firsts.checked_mul(seconds) != Some(entries.len() as u64) || entries.len() < 4 {
        return None;
    }
    let kind = if listed[0].contains('(') {
        CellList::Pyamaze
    } else {
        CellList::Micromouse
    };
    let [rows, cols] = if kind == CellList::Pyamaze {
        [firsts, seconds]
    } else {
        [seconds, firsts]
    };
    let size = match context.size(rows, cols, None) {
        Ok(size) => size,
        Err(fault) => return Some(Err(fault)),
    };
    let mut bits = vec![None; size.area()];
    for (
        Cell {
            row: first,
            col: second,
        },
        sides,
    ) in entries
    {
        let cell = match kind {
            CellList::Pyamaze => Cell::new(first - base, second - base),
            CellList::Micromouse => Cell::new(size.rows() - 1 - (second - base), first - base),
        };
        bits[size.id(cell).index()] = Some(sides);
    }
    let sides = Sides {
        size,
        bits: bits.into_iter().collect::<Option<_>>()?,
    };
    let decoding = sides.decode()?;
    bitmask::report(&decoding, context);
    let mut unplaced = sides.maze(decoding.code);
    if kind == CellList::Micromouse {
        context.note("read it as a micromouse maze, from the bottom left to the centre");
        micromouse::place_ends(&mut unplaced);
    } else {
        context.note("read it as pyamaze does, from the bottom right to the top left");
        unplaced.start = Some(size.cell(size.last()));
        unplaced.goals = vec![Cell::default()];
        unplaced.are_customary = true;
    }
    let span = context.span(listed[0]).start..context.span(listed.last()?).end;
    Some(Ok(Proposal {
        form: Form::CellList,
        unplaced,
        body: Body::CellList(kind, decoding.code),
        span,
    }))
}
