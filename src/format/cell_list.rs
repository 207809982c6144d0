//! A line for each cell, with its four sides. Two coordinates come first in the files of pyamaze
//! and of micromouse simulators. Without them, the cells are in reading order under their size.

use super::{
    Form, ReadContext, micromouse,
    numbers::{Number, is_blank, numbers, pair},
    proposal::Proposal,
    sides::Sides,
    template::{Axis, Body, CellOrder, Quantity, Spacing, Spelling, Template, line_end},
};
use crate::maze::{Cell, Size};

/// The numbers of a cell's line.
fn entry(line: &str) -> Option<Vec<Number<'_>>> {
    let numbers = numbers(line, 6).filter(|numbers| matches!(numbers.len(), 4 | 6))?;
    let are_sides = numbers
        .iter()
        .rev()
        .take(4)
        .all(|it| matches!(it.source, "0" | "1"));
    are_sides.then_some(numbers)
}

/// Where the cells of a list lie.
struct Layout {
    size: Size,
    cells: Vec<Cell>,
    order: CellOrder,
    /// What the two coordinates stand for, if there are any.
    coordinates: Vec<Quantity>,
}

/// There is none unless every cell has one such line, and neighbours agree about their walls.
pub(super) fn propose<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Option<Proposal<'t>> {
    let first = lines
        .iter()
        .take(8)
        .position(|line| entry(line).is_some())?;
    let listed = lines[first..]
        .iter()
        .copied()
        .filter(|line| !is_blank(line));
    let (listed, entries): (Vec<&str>, Vec<_>) =
        listed.map_while(|line| Some((line, entry(line)?))).unzip();
    let count = entries[0].len();
    if entries.len() < 4 || entries.iter().any(|entry| entry.len() != count) {
        return None;
    }
    let layouts = match count {
        6 => Vec::from_iter(by_coordinates(&entries, listed[0].contains('('), context)),
        _ => by_size(&lines[..first], entries.len()),
    };
    let (layout, sides, decoding) = layouts.into_iter().find_map(|layout| {
        let mut bits = vec![None; layout.size.area()];
        for (&cell, entry) in layout.cells.iter().zip(&entries) {
            let sides = entry.iter().rev().take(4);
            bits[layout.size.id(cell).index()] =
                Some(sides.fold(0, |bits, it| bits << 1 | it.value as u8));
        }
        let sides = Sides {
            size: layout.size,
            bits: bits.into_iter().collect::<Option<_>>()?,
        };
        let decoding = sides.decode()?;
        Some((layout, sides, decoding))
    })?;
    decoding.report(context);
    let mut unplaced = sides.maze(decoding.code);
    if layout.order == CellOrder::ColumnsUpwards {
        context.note("read it as a micromouse maze, from the bottom left to the centre");
        micromouse::place_ends(&mut unplaced);
    } else if layout.order == CellOrder::Columns {
        context.note("read it as pyamaze does, from the bottom right to the top left");
        unplaced.start = Some(sides.size.cell(sides.size.last()));
        unplaced.goals = vec![Cell::default()];
        unplaced.are_customary = true;
    }

    let bits = (0..4).map(|place| decoding.code.one_bit(place, ["0", "1"]));
    let quantities = entries[0]
        .iter()
        .zip(layout.coordinates.into_iter().chain(bits));
    let slots: Vec<_> = quantities
        .map(|(number, it)| context.slot(number.source, it))
        .collect();
    let template = Template::of(context.text, context.span(listed[0]), &slots);
    let between = line_end(context.text);
    let body = Body::cells(
        Spacing::new(layout.order, between, between),
        Spelling::alike(template),
    );
    Some(Proposal::new(
        Form::CellList,
        context.span_of_lines(&listed),
        Ok((unplaced, body)),
    ))
}

/// Pyamaze writes the row and the column. A micromouse writes x and y, from the bottom left.
fn by_coordinates(
    entries: &[Vec<Number<'_>>],
    is_pyamaze: bool,
    context: &ReadContext<'_>,
) -> Option<Layout> {
    let base = entries
        .iter()
        .map(|entry| entry[0].value.min(entry[1].value))
        .min()?;
    let index = |number: Number<'_>| u32::try_from(number.value.checked_sub(base)?).ok();
    let place = |entry: &Vec<Number<'_>>| {
        let cell = Cell::new(index(entry[0])?, index(entry[1])?);
        Some(if is_pyamaze { cell } else { cell.transposed() })
    };
    let mut cells: Vec<Cell> = entries.iter().map(place).collect::<Option<_>>()?;
    let last = *cells.iter().max()?;
    let size = context
        .size(u64::from(last.row) + 1, u64::from(last.col) + 1, None)
        .ok()?;
    if size.area() != cells.len() || !cells.iter().all(|&cell| size.contains(cell)) {
        return None;
    }
    let column = Quantity::Here(Axis::Col, base);
    if is_pyamaze {
        let coordinates = vec![Quantity::Here(Axis::Row, base), column];
        return Some(Layout {
            size,
            cells,
            order: CellOrder::Columns,
            coordinates,
        });
    }
    for cell in &mut cells {
        cell.row = last.row - cell.row;
    }
    let coordinates = vec![column, Quantity::Height(base)];
    Some(Layout {
        size,
        cells,
        order: CellOrder::ColumnsUpwards,
        coordinates,
    })
}

/// The sizes in the `header` that have `count` cells, either way round.
fn by_size(header: &[&str], count: usize) -> Vec<Layout> {
    let pairs = header.iter().filter_map(|line| pair(line));
    let lengths = pairs.map(|pair| pair.map(|number| number.value.max(0) as u64));
    let sizes = lengths.flat_map(|[one, other]| [Size::new(one, other), Size::new(other, one)]);
    let layout = |size: Size| Layout {
        size,
        cells: size.ids().map(|id| size.cell(id)).collect(),
        order: CellOrder::Rows,
        coordinates: Vec::new(),
    };
    sizes
        .flatten()
        .filter(|size| size.area() == count)
        .map(layout)
        .collect()
}
