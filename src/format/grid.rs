//! Grids of digits and grids of characters.

use super::{
    Context, Fault, Format, array,
    ends::{Marked, Unplaced},
    header,
    pair::{Pair, pair},
    row_layout::{RowLayout, SymbolCounts},
    rows::{Grade, GradedLines, Row},
    symbols::{Alphabet, Family, Meaning},
};
use crate::{
    maze::{Cell, Maze},
    work::pause,
};

pub(super) async fn read<'t>(
    graded: GradedLines<'t, '_>,
    context: &mut Context<'_>,
) -> Result<(Format, Unplaced), Fault<'t>> {
    let block = graded.block(context)?;
    let GradedLines {
        text,
        mut alphabet,
        rows,
        is_array,
    } = graded;
    let mut rows: Vec<&Row<'t>> = rows[block].iter().collect();
    let header = if is_array {
        Vec::new()
    } else {
        header::take(&mut rows)
    };

    let counts = SymbolCounts::of(&rows);
    if alphabet.family == Family::Characters {
        adapt_to_pac_man(&mut alphabet, &counts, context);
    }
    if let Some(fault) = rows
        .iter()
        .filter(|row| row.grade != Grade::Row)
        .find_map(|row| row.unknown_symbol(&alphabet))
    {
        return Err(fault);
    }
    pause().await;
    let layout = RowLayout::of(&rows, &alphabet, &counts);
    pause().await;
    if alphabet.family == Family::Characters {
        check_wall_kinds(&rows, &alphabet, &counts, &layout, context)?;
    }
    if !layout.blank_lines_are_rows {
        rows.retain(|row| row.grade != Grade::Blank);
    }
    let mut unplaced = build(&rows, &alphabet, &layout, context).await?;
    header::apply(&header, &mut unplaced, context)?;
    if is_array {
        let keyed = |keys| array::keyed(text, keys).and_then(pair).and_then(Pair::cell);
        unplaced.start = keyed(&["start"]).or(unplaced.start);
        unplaced
            .goals
            .extend(keyed(&["goal", "end", "exit", "finish"]));
    }
    Ok((
        if alphabet.family == Family::Digits {
            Format::Digits
        } else {
            Format::Stars
        },
        unplaced,
    ))
}

fn adapt_to_pac_man(alphabet: &mut Alphabet<'_>, counts: &SymbolCounts, context: &mut Context<'_>) {
    let dots_are_floor =
        counts.count(' ') == 0 && counts.meaning(alphabet, Meaning::Goal).next().is_some();
    if counts.count('%') > 0
        && counts.count('P') + counts.count('p') == 1
        && counts.count('.') > 0
        && !dots_are_floor
    {
        context.note("read it as a Pac-Man layout: P is the start and each dot a goal");
        alphabet.redefine('.', Meaning::Goal);
        // Ghosts and capsules.
        for symbol in "Go".chars() {
            alphabet.redefine(symbol, Meaning::Open);
        }
    }
}

fn check_wall_kinds<'t>(
    rows: &[&Row<'t>],
    alphabet: &Alphabet<'_>,
    counts: &SymbolCounts,
    layout: &RowLayout,
    context: &mut Context<'_>,
) -> Result<(), Fault<'t>> {
    let mut kinds: Vec<char> = counts.meaning(alphabet, Meaning::Wall).collect();
    kinds.dedup_by_key(|kind| kind.to_ascii_uppercase());
    let (&[one, other, ..], true) = (kinds.as_slice(), context.options.wall.is_empty()) else {
        return Ok(());
    };
    let has_floor = counts.meaning(alphabet, Meaning::Open).next().is_some()
        || (layout.stride == 1 && counts.meaning(alphabet, Meaning::Blank).next().is_some());
    if has_floor {
        context.note(format!(
            "read both {one} and {other} as walls; --wall names only one"
        ));
        return Ok(());
    }
    let at = rows
        .iter()
        .find_map(|row| Some(row.source_of(row.symbols.find(other)?)));
    Err(Fault {
        at,
        message: format!(
            "either {one} or {other} could be the wall; decide with --wall '{one}' or --wall '{other}'"
        ),
    })
}

async fn build<'t>(
    rows: &[&Row<'t>],
    alphabet: &Alphabet<'_>,
    layout: &RowLayout,
    context: &mut Context<'_>,
) -> Result<Unplaced, Fault<'t>> {
    let widths: Vec<usize> = rows
        .iter()
        .map(|row| layout.cells(row, alphabet).count())
        .collect();
    let cols = if layout.blanks_are_cells {
        widths.iter().copied().max().unwrap_or(0)
    } else {
        commonest(&widths)
    };
    if let Some((row, &width)) = rows
        .iter()
        .zip(&widths)
        .find(|(_, width)| **width != cols)
        .filter(|_| !layout.blanks_are_cells)
    {
        let offset = layout
            .cells(row, alphabet)
            .nth(cols)
            .map_or(row.symbols.len(), |(offset, _)| offset);
        return Err(Fault::at(
            row.source_of(offset),
            format!("expected {cols} cells in this row like the others, found {width}"),
        ));
    }
    if widths.iter().any(|&width| width < cols) {
        context.note("padded short rows with open cells");
    }

    let size = context.size(rows.len() as u64, cols as u64, None)?;
    let mut maze = Maze::open(size);
    let mut marked = Marked::default();
    for (row, line) in (0..).zip(rows) {
        context.budget.spend(cols).await;
        for (col, (offset, symbol)) in (0..).zip(layout.cells(line, alphabet)) {
            let cell = Cell::new(row, col);
            match alphabet.meaning(symbol) {
                Some(Meaning::Wall) => maze.set_solid(size.id(cell), true),
                Some(Meaning::Blank) if !layout.blanks_are_cells => {
                    return Err(Fault::at(
                        line.source,
                        format!(
                            "cell {} of this row is empty; expected {}",
                            col + 1,
                            alphabet.expected()
                        ),
                    ));
                }
                Some(Meaning::Open | Meaning::Blank | Meaning::Path) | None => {}
                Some(end) => marked.add(end, cell, context, || line.source_of(offset))?,
            }
        }
    }
    Ok(marked.onto(Unplaced::new(maze), context))
}

/// The commonest width, or the first of those that tie.
fn commonest(widths: &[usize]) -> usize {
    let mut counts = std::collections::HashMap::new();
    for width in widths.iter() {
        *counts.entry(width).or_insert(0) += 1;
    }
    widths
        .iter()
        .rev()
        .max_by_key(|width| counts[width])
        .copied()
        .unwrap_or(0)
}
