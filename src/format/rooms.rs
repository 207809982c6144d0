//! The `rooms` format of Michigan's course EECS 281: square rooms that pipes or elevators join.
//!
//! A file begins with `M` for a map or `L` for a list of cells, the number of rooms and their side.

use super::{
    Fault, Form, ReadContext,
    links::{LinkMarks, MarkedCells},
    numbers::{Number, is_blank, words},
    proposal::{Outcome, Proposal},
    symbols::{Role, Symbol, plain, spoken},
    template::{Axis, Body, CellOrder, Measure, Quantity, Spacing, Spelling, Template, line_end},
    unplaced::MazeWithoutEnds,
};
use crate::maze::{Cell, Maze, grid::Lattice};

/// The header may come after this many other lines.
const MOST_TITLES: usize = 4;
const EXPECTED: &str =
    ". (open), # or ! (wall), S (start), C or H (goal), E (elevator) or a digit (pipe)";

fn usual_role(symbol: &str) -> Option<Role> {
    match symbol.as_bytes() {
        b"." => Some(Role::Open),
        b"#" | b"!" => Some(Role::Wall),
        b"S" => Some(Role::Start),
        b"C" | b"H" => Some(Role::Goal),
        [b'E' | b'0'..=b'9'] => Some(Role::Link),
        _ => None,
    }
}

fn is_comment(line: &str) -> bool {
    line.trim_start_matches([' ', '\t', '"']).starts_with("//")
}

struct File<'t> {
    /// `M` or `L`.
    mode: &'t str,
    rooms: Number<'t>,
    side: Number<'t>,
    /// The lines after the header, without the comments.
    body: Vec<&'t str>,
}

impl<'t> File<'t> {
    fn find(lines: &[&'t str]) -> Option<Self> {
        let mut rest = lines.iter().map(|line| line.trim());
        let is_mode = |line: &&str| matches!(words(line).next(), Some("M" | "L"));
        let first = rest
            .by_ref()
            .filter(|line| !is_blank(line))
            .take(MOST_TITLES + 1)
            .find(is_mode)?;
        let mut rest = rest.filter(|line| !is_blank(line) && !is_comment(line));
        let mut header: Vec<&str> = words(first).collect();
        while header.len() < 3 {
            header.extend(words(rest.next()?));
        }
        let [mode, rooms, side] = *header else {
            return None;
        };
        let mut file = Self {
            mode,
            rooms: Number::read(rooms)?,
            side: Number::read(side)?,
            body: rest.collect(),
        };
        let first = *file.body.first()?;
        if mode == "L" {
            return entry_parts(first).map(|_| file);
        }
        // Some years give the side first.
        let width = first.len() as i64;
        if width == file.rooms.value && width != file.side.value {
            std::mem::swap(&mut file.rooms, &mut file.side);
        }
        // A map with stairs is read as any other grid is.
        let has_stairs = file.body.iter().any(|line| line.contains(['^', 'v']));
        let has_start = file.body.iter().any(|line| line.contains('S'));
        (width == file.side.value && has_start && !has_stairs).then_some(file)
    }
}

pub(super) fn recognises(lines: &[&str]) -> bool {
    File::find(lines).is_some()
}

pub(super) fn propose<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Option<Proposal<'t>> {
    let mut file = File::find(lines)?;
    if file.mode == "M" {
        let rows = file.rooms.value.saturating_mul(file.side.value);
        file.body
            .truncate(rows.max(1).try_into().unwrap_or(usize::MAX));
    }
    context.understand(file.mode, Quantity::Word(file.mode.to_owned()));
    context.understand(file.rooms.source, Quantity::Floors);
    context.understand(
        file.side.source,
        Quantity::Length(Axis::Row, Measure::Cells),
    );
    let span = context.span_of_lines(&file.body);
    Some(Proposal::new(Form::Rooms, span, read(&file, context)))
}

/// The room, the row, the column and the symbol of a line such as `(0,3,2,#)`.
fn entry_parts(line: &str) -> Option<[&str; 4]> {
    let inside = line.trim_matches('"').strip_prefix('(')?.split_once(')')?.0;
    let parts: Vec<&str> = inside.split(',').map(str::trim).collect();
    parts.try_into().ok()
}

/// The symbol of each cell of a list, in reading order.
fn listed_symbols<'t>(body: &[&'t str], lattice: Lattice) -> Result<Vec<&'t str>, Fault<'t>> {
    let mut symbols = vec!["."; lattice.size.area()];
    for &line in body {
        let [room, row, col, symbol] = entry_parts(line)
            .ok_or_else(|| Fault::at(line, "expected a cell such as (0,3,2,#)"))?;
        let index = |text: &'t str, what: &str, count: u32| {
            let index = text.parse::<u32>().ok().filter(|&index| index < count);
            index.ok_or_else(|| {
                Fault::at(text, format!("expected a {what} from 0 to {}", count - 1))
            })
        };
        let side = lattice.size.cols();
        let room = index(room, "room", lattice.floors.count())?;
        let within = Cell::new(index(row, "row", side)?, index(col, "column", side)?);
        symbols[lattice.size.id(lattice.on_floor(room, within)).index()] = symbol;
    }
    Ok(symbols)
}

/// The symbol of each cell of a map, in reading order.
fn mapped_symbols<'t>(body: &[&'t str], lattice: Lattice) -> Result<Vec<&'t str>, Fault<'t>> {
    let side = lattice.size.cols() as usize;
    let mut symbols = Vec::new();
    for &line in body {
        let cells: Vec<&str> = line.split_inclusive(|_| true).collect();
        if cells.len() != side {
            let message = format!("expected {side} cells in this row, found {}", cells.len());
            return Err(Fault::at(line, message));
        }
        symbols.extend(cells);
    }
    if symbols.len() < lattice.size.area() {
        let message = format!("the file ends early: expected {lattice}");
        let end = body.last().map(|line| &line[line.len()..]);
        return Err(Fault { at: end, message });
    }
    Ok(symbols)
}

fn read<'t>(file: &File<'t>, context: &mut ReadContext<'t>) -> Outcome<'t> {
    let side = file.side.value.try_into().unwrap_or(0);
    let room = Lattice::squares(context.size(side, side, Some(file.side.source))?);
    let rooms = file.rooms.value.try_into().unwrap_or(u32::MAX);
    let lattice = context.stacked(room, rooms, Some(file.rooms.source))?;
    let symbols = if file.mode == "M" {
        mapped_symbols(&file.body, lattice)?
    } else {
        listed_symbols(&file.body, lattice)?
    };

    let mut unplaced = MazeWithoutEnds::new(Maze::open_floors(lattice));
    let mut marked = MarkedCells::new();
    for (id, &symbol) in lattice.size.ids().zip(&symbols) {
        match count_symbol(symbol, context)? {
            Role::Wall => unplaced.maze.set_solid(id, true),
            Role::Link => marked.extend([(id, symbol.to_owned())]),
            end @ (Role::Start | Role::Goal) => {
                unplaced.mark(end, lattice.size.cell(id), context.options, || symbol)?;
            }
            Role::Open | Role::Cost(_) => {}
        }
    }
    unplaced.goals_are_settled = !unplaced.goals.is_empty();

    // A castle has a countess and pipes, and a space station has a hangar and elevators.
    let (marks, goal) = if symbols.contains(&"H") || symbols.contains(&"E") {
        (LinkMarks::Elevator("E".to_owned()), "H")
    } else {
        (LinkMarks::Pipes, "C")
    };
    let own = marks.symbols();
    if let Some((&id, _)) = marked.iter().find(|(_, symbol)| !own.contains(symbol)) {
        return Err(Fault::at(
            symbols[id.index()],
            "expected pipes or elevators, but not both",
        ));
    }
    marks
        .join(&mut unplaced.maze, &marked)
        .map_err(Fault::from)?;
    if !marked.is_empty() {
        context.note(marks.note());
    }
    Ok((unplaced, body(file, marks, goal, context)))
}

/// Adds one cell to the tally of the symbols, and returns its role.
fn count_symbol<'t>(symbol: &'t str, context: &mut ReadContext<'t>) -> Result<Role, Fault<'t>> {
    let mut seen = context.remarks.symbols.iter_mut();
    if let Some(Symbol {
        count,
        role: Some(role),
        ..
    }) = seen.find(|it| it.text == symbol)
    {
        *count += 1;
        return Ok(*role);
    }
    let named = context
        .options
        .role_of(&plain(symbol), &[])
        .map_err(Fault::new)?;
    let role = named.or(usual_role(symbol)).ok_or_else(|| {
        Fault::at(
            symbol,
            format!("expected {EXPECTED}, found {}", spoken(symbol)),
        )
    })?;
    context.remarks.symbols.push(Symbol {
        text: symbol.to_owned(),
        count: 1,
        role: Some(role),
    });
    Ok(role)
}

/// How another maze is written in the same mode.
fn body(file: &File<'_>, marks: LinkMarks, goal: &str, context: &ReadContext<'_>) -> Body {
    let line_end = line_end(context.text);
    let is_map = file.mode == "M";
    let cell = |symbol: Quantity| {
        if is_map {
            return Template::only(symbol);
        }
        let parts = [
            ("(", Some(Quantity::Floor(0))),
            (",", Some(Quantity::Here(Axis::Row, 0))),
            (",", Some(Quantity::Here(Axis::Col, 0))),
            (",", Some(symbol)),
            (")", None),
        ];
        Template(
            parts
                .map(|(text, quantity)| (text.to_owned(), quantity))
                .into(),
        )
    };
    let showing = |symbol: &str| Some(cell(Quantity::Word(symbol.to_owned())));
    let spelling = Spelling {
        wall: showing("#"),
        open: if is_map { showing(".") } else { None },
        start: showing("S"),
        goal: showing(goal),
        links: Some((marks, cell(Quantity::LinkMark))),
        frame: None,
    };
    let between_cells = if is_map { "" } else { line_end };
    let mut spacing = Spacing::new(CellOrder::Rows, between_cells, line_end);
    // A program must skip comments anywhere, but it is given them only if the sample has some.
    let has_comments = context.text[context.span_of_lines(&file.body)].contains("//");
    spacing.between_floors = Some(if has_comments && is_map {
        let word = if goal == "C" { "castle room" } else { "level" };
        Template(vec![
            (format!("{line_end}//{word} "), Some(Quantity::Floor(0))),
            (line_end.to_owned(), None),
        ])
    } else {
        Template::plain(line_end)
    });
    Body::cells(spacing, spelling)
}
