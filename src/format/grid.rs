//! Grids of digits and grids of characters.

use super::{
    Context, Fault, Format, array,
    ends::{Draft, Marked},
    header::{self, Pair, pair},
    rows::{Grade, Row, Survey},
    symbols::{Alphabet, EMPTY_FIELD, Family, Meaning},
};
use crate::maze::{Cell, Maze};

pub(super) fn read<'t>(
    survey: Survey<'t, '_>,
    context: &mut Context<'_>,
) -> Result<(Format, Draft), Fault<'t>> {
    let block = survey.block(context)?;
    let Survey {
        text,
        mut alphabet,
        rows,
        is_array,
    } = survey;
    let mut rows: Vec<&Row<'t>> = rows[block].iter().collect();
    let header = if is_array {
        Vec::new()
    } else {
        take_header(&mut rows)
    };

    let census = Census::of(&rows);
    if alphabet.family == Family::Characters {
        adapt_to_pac_man(&mut alphabet, &census, context);
    }
    if let Some(fault) = rows
        .iter()
        .filter(|row| row.grade != Grade::Row)
        .find_map(|row| row.unknown_symbol(&alphabet))
    {
        return Err(fault);
    }
    let layout = Layout::of(&rows, &alphabet, &census);
    if alphabet.family == Family::Characters {
        check_wall_kinds(&rows, &alphabet, &census, &layout, context)?;
    }
    if !layout.blank_lines_are_rows {
        rows.retain(|row| row.grade != Grade::Blank);
    }
    let mut draft = build(&rows, &alphabet, &layout, context)?;
    header::apply(&header, &mut draft, context)?;
    if is_array {
        let keyed = |keys| array::keyed(text, keys).and_then(pair).and_then(Pair::cell);
        draft.start = keyed(&["start"]).or(draft.start);
        draft
            .goals
            .extend(keyed(&["goal", "end", "exit", "finish"]));
    }
    Ok((
        if alphabet.family == Family::Digits {
            Format::Digits
        } else {
            Format::Stars
        },
        draft,
    ))
}

/// Takes the size, start and goal lines off the top.
fn take_header<'t>(rows: &mut Vec<&Row<'t>>) -> Vec<Pair<'t>> {
    let filled: Vec<&Row<'t>> = rows
        .iter()
        .copied()
        .filter(|row| row.grade != Grade::Blank)
        .collect();
    let pairs: Vec<Pair<'t>> = filled
        .iter()
        .map_while(|row| pair(row.source))
        .take(4)
        .collect();
    let (header, taken) = if filled.iter().all(|row| row.grade == Grade::Pair) {
        // The rows of a grid two digits wide are pairs too.
        let is_size = |size: &Pair<'_>| {
            size.first.min(size.second) > 0
                && [size.first, size.second].contains(&2)
                && size.first.saturating_add(size.second) == filled.len() as i64 + 1
        };
        let header = Vec::from_iter(pairs.first().copied().filter(is_size));
        (header.clone(), header.len())
    } else if pairs.is_empty() {
        let widest = filled.iter().map(|row| row.width()).max().unwrap_or(0);
        let is_length = |row: &&&Row<'_>| {
            row.width() < widest
                && row.source.trim().parse().is_ok_and(|n: usize| {
                    n > 0
                        && [
                            filled.len() - 1,
                            filled.len().saturating_sub(2),
                            widest,
                            widest.div_ceil(2),
                        ]
                        .contains(&n)
                })
        };
        (pairs, filled.iter().take(2).take_while(is_length).count())
    } else {
        let header = pairs[..pairs.len().min(3)].to_vec();
        (header.clone(), header.len())
    };
    let first = rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.grade != Grade::Blank)
        .nth(taken)
        .map_or(0, |(index, _)| index);
    rows.drain(..first);
    header
}

/// How often each symbol occurs.
struct Census {
    ascii: [usize; 128],
    others: Vec<char>,
}

impl Census {
    fn of(rows: &[&Row<'_>]) -> Self {
        let mut census = Self {
            ascii: [0; 128],
            others: Vec::new(),
        };
        for symbol in rows.iter().flat_map(|row| row.symbols.chars()) {
            match census.ascii.get_mut(symbol as usize) {
                Some(count) => *count += 1,
                None if census.others.len() < 64 && !census.others.contains(&symbol) => {
                    census.others.push(symbol)
                }
                None => {}
            }
        }
        census
    }

    fn count(&self, symbol: char) -> usize {
        self.ascii[symbol as usize]
    }

    fn meaning<'a>(
        &'a self,
        alphabet: &'a Alphabet<'_>,
        meaning: Meaning,
    ) -> impl Iterator<Item = char> + 'a {
        let present = (0..128)
            .map(char::from)
            .filter(|&symbol| self.count(symbol) > 0)
            .chain(self.others.iter().copied());
        present.filter(move |&symbol| alphabet.meaning(symbol) == Some(meaning))
    }
}

fn adapt_to_pac_man(alphabet: &mut Alphabet<'_>, census: &Census, context: &mut Context<'_>) {
    let dots_are_floor =
        census.count(' ') == 0 && census.meaning(alphabet, Meaning::Goal).next().is_some();
    if census.count('%') > 0
        && census.count('P') + census.count('p') == 1
        && census.count('.') > 0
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
    census: &Census,
    layout: &Layout,
    context: &mut Context<'_>,
) -> Result<(), Fault<'t>> {
    let mut kinds: Vec<char> = census.meaning(alphabet, Meaning::Wall).collect();
    kinds.dedup_by_key(|kind| kind.to_ascii_uppercase());
    let (&[one, other, ..], true) = (kinds.as_slice(), context.options.wall.is_empty()) else {
        return Ok(());
    };
    let has_floor = census.meaning(alphabet, Meaning::Open).next().is_some()
        || (layout.stride == 1 && census.meaning(alphabet, Meaning::Blank).next().is_some());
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

/// How a row's symbols map to cells.
struct Layout {
    /// Symbols before the first cell.
    indent: usize,
    /// 2 when every second column is blank.
    stride: usize,
    spaces_separate: bool,
    /// Whether a blank can be a cell, so that a short row lost some.
    blanks_are_cells: bool,
    blank_lines_are_rows: bool,
}

impl Layout {
    fn of(rows: &[&Row<'_>], alphabet: &Alphabet<'_>, census: &Census) -> Self {
        let is_blank = |symbol| alphabet.meaning(symbol) == Some(Meaning::Blank);
        let filled = || rows.iter().filter(|row| row.grade != Grade::Blank);
        let leading = |blank: &dyn Fn(char) -> bool| {
            filled()
                .map(|row| {
                    row.symbols
                        .chars()
                        .take_while(|&symbol| blank(symbol))
                        .count()
                })
                .min()
                .unwrap_or(0)
        };
        let has_floor_symbol = census.meaning(alphabet, Meaning::Open).next().is_some();
        let mut layout = Self {
            indent: leading(&|symbol| symbol == EMPTY_FIELD),
            stride: 1,
            spaces_separate: false,
            blanks_are_cells: !has_floor_symbol,
            blank_lines_are_rows: false,
        };
        if alphabet.family == Family::Digits {
            layout.spaces_separate = true;
            layout.blanks_are_cells &= census.count(EMPTY_FIELD) > 0;
            return layout;
        }

        let margin = leading(&is_blank);
        let blank_between = |row: &&Row<'_>| {
            row.symbols
                .chars()
                .skip(margin + 1)
                .step_by(2)
                .all(|symbol| symbol != EMPTY_FIELD && is_blank(symbol))
        };
        if filled().all(blank_between) && filled().any(|row| row.width() >= margin + 3) {
            layout.indent = if has_floor_symbol { margin } else { margin % 2 };
            layout.stride = 2;
        }
        let has_blank_cells = filled().any(|row| {
            layout
                .cells(row, alphabet)
                .any(|(_, symbol)| is_blank(symbol))
        });
        layout.blanks_are_cells |= has_blank_cells;
        let is_double_spaced = rows
            .windows(2)
            .all(|two| two.iter().any(|row| row.grade == Grade::Blank));
        let only_walls = !has_blank_cells
            && [Meaning::Start, Meaning::Goal]
                .iter()
                .all(|&end| census.meaning(alphabet, end).next().is_none());
        layout.blank_lines_are_rows = !has_floor_symbol && (!is_double_spaced || only_walls);
        layout
    }

    /// Each cell's byte offset in the row, and its symbol.
    fn cells<'r>(
        &self,
        row: &'r Row<'_>,
        alphabet: &'r Alphabet<'_>,
    ) -> impl Iterator<Item = (usize, char)> + use<'r> {
        let separate = self.spaces_separate;
        let symbols = if row.grade == Grade::Blank {
            ""
        } else {
            &*row.symbols
        };
        let blank_separates = separate && alphabet.meaning(' ') == Some(Meaning::Blank);
        let is_cell = move |&(_, symbol): &(usize, char)| {
            !(blank_separates && matches!(symbol, ' ' | '\u{a0}'))
        };
        symbols
            .char_indices()
            .filter(is_cell)
            .skip(self.indent)
            .step_by(self.stride)
    }
}

fn build<'t>(
    rows: &[&Row<'t>],
    alphabet: &Alphabet<'_>,
    layout: &Layout,
    context: &mut Context<'_>,
) -> Result<Draft, Fault<'t>> {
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
    Ok(marked.onto(Draft::new(maze), context))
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
