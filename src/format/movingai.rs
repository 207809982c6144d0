//! The Moving AI Lab's benchmark maps and their scenario files.

use std::io::{self, Write};

use super::{
    DoubtTopic, Fault, ReadContext, ReadError, decode, split_lines, unplaced::MazeWithoutEnds,
};
use crate::{
    maze::{Cell, Directions, Maze},
    picture::{Blocks, Symbols},
};

const OPEN: &str = ".GSW";
const SOLID: &str = "@OT";
/// It can be crossed, but not entered from land.
const WATER: u8 = b'W';

#[inline]
fn is_terrain(byte: u8) -> bool {
    let symbols = OPEN.bytes().chain(SOLID.bytes());
    symbols.fold(false, |found, symbol| found | (symbol == byte))
}

fn is_unknown(symbol: char) -> bool {
    !u8::try_from(symbol).is_ok_and(is_terrain)
}

/// The offset of the first symbol in a row that is no terrain.
fn first_unknown(row: &str) -> Option<usize> {
    // A fold has no branch, so it passes a good row many times faster than a search does.
    let is_good = row.bytes().fold(true, |good, byte| good & is_terrain(byte));
    if is_good { None } else { row.find(is_unknown) }
}

fn map_line(lines: &[&str]) -> Option<usize> {
    lines
        .iter()
        .position(|line| line.trim_start().eq_ignore_ascii_case("map"))
}

fn stated(header: &[&str], key: &str) -> Option<u64> {
    header.iter().find_map(|line| {
        line.trim_start()
            .strip_prefix(key)?
            .trim_start()
            .parse()
            .ok()
    })
}

pub(super) fn recognises(lines: &[&str]) -> bool {
    map_line(lines).is_some_and(|map| stated(&lines[..map], "height").is_some())
}

pub(super) async fn read<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Result<MazeWithoutEnds, Fault<'t>> {
    let map = map_line(lines).ok_or(Fault {
        at: lines.first().copied(),
        message: "expected a header that ends with the line \"map\"".to_owned(),
    })?;
    let mut rows: Vec<&str> = lines[map + 1..]
        .iter()
        .map(|line| line.trim_start())
        .filter(|line| !line.is_empty())
        .collect();
    let cols = rows
        .first()
        .ok_or(Fault::at(
            lines[map],
            "expected the rows of the map after this line",
        ))?
        .len();
    let is_comment = |row: &str| row.matches(is_unknown).count() * 2 > row.len();
    while rows.len() > 1 && rows.last().is_some_and(|row| is_comment(row)) {
        rows.pop();
        context.note("ignored a comment below the map");
    }
    context.remarks.notes.dedup();
    for row in &rows {
        if let Some(offset) = first_unknown(row) {
            return Err(Fault::at(
                &row[offset..],
                format!("expected open ground ({OPEN}) or an obstacle ({SOLID})"),
            ));
        }
        if row.len() != cols {
            return Err(Fault::at(
                &row[cols.min(row.len())..],
                format!(
                    "expected {cols} cells in this row like the first, found {}",
                    row.len()
                ),
            ));
        }
    }
    let within =
        |key, found: usize| stated(&lines[..map], key).filter(|&length| length <= found as u64);
    let height = within("height", rows.len());
    let width = within("width", cols);
    let size = context.size(
        height.unwrap_or(rows.len() as u64),
        width.unwrap_or(cols as u64),
        None,
    )?;
    if height.is_none() || width.is_none() {
        context.doubt(
            DoubtTopic::Grid,
            format!("the header states more than the {size} cells that follow it"),
            "the file may be cut short",
        );
    } else if size.area() < rows.len() * cols {
        context.note(format!(
            "left out what lies beyond the stated size of {size}"
        ));
    }
    let is_solid = |symbol| SOLID.as_bytes().contains(&symbol);
    let no_walls = |_| Directions::default();
    let mut maze = Maze::of_symbols(size, &rows, is_solid, no_walls, &mut context.budget).await;
    wall_off_water(&mut maze, &rows);
    Ok(MazeWithoutEnds::new(maze))
}

/// Puts a thin wall along each shore.
fn wall_off_water(maze: &mut Maze, rows: &[&str]) {
    let size = maze.size();
    let is_water = |cell: Cell| rows[cell.row as usize].as_bytes()[cell.col as usize] == WATER;
    let has_water = |&row: &u32| rows[row as usize].as_bytes().contains(&WATER);
    for row in (0..size.rows()).filter(has_water) {
        let cells = (0..size.cols()).map(|col| Cell::new(row, col));
        for cell in cells.filter(|&cell| is_water(cell)) {
            let id = size.id(cell);
            for shore in maze.exits(id).only(|side| !is_water(cell.beside(side))) {
                maze.set_wall(id, shore, true);
            }
        }
    }
}

pub(super) fn write(blocks: &Blocks<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "type octile\nheight {}\nwidth {}\nmap",
        blocks.rows(),
        blocks.cols()
    )?;
    let symbols = Symbols {
        wall: b'@',
        open: b'.',
    };
    blocks.write_walls(symbols, std::iter::empty(), out)
}

/// One problem of a `.scen` file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    pub line: usize,
    pub map: String,
    /// The size to which the map is scaled, or 0 if none is stated.
    pub rows: u32,
    pub cols: u32,
    pub start: Cell,
    pub goal: Cell,
    pub optimum: f64,
}

/// The problem on each line, or why that line has none.
pub(crate) fn read_scenarios(bytes: &[u8]) -> Result<Vec<Result<Scenario, String>>, ReadError> {
    let text = decode(bytes)?;
    let is_problem = |(_, line): &(usize, &str)| {
        !(line.is_empty() || line.starts_with('#') || line.starts_with("version"))
    };
    let lines = (1..).zip(split_lines(&text)).filter(is_problem);
    let scenarios: Vec<_> = lines
        .map(|(number, line)| (number, scenario(number, line)))
        .collect();
    if scenarios.iter().all(|(_, scenario)| scenario.is_err()) {
        let first = scenarios
            .into_iter()
            .find_map(|(_, scenario)| scenario.err());
        return Err(first
            .unwrap_or(Fault::new("the file lists no scenario"))
            .locate(&text));
    }
    Ok(scenarios
        .into_iter()
        .map(|(number, scenario)| {
            scenario.map_err(|fault| format!("line {number}: {}", fault.message))
        })
        .collect())
}

fn parse<T: std::str::FromStr>(word: &str) -> Result<T, Fault<'_>> {
    word.parse()
        .map_err(|_| Fault::at(word, "expected a number"))
}

fn scenario(number: usize, line: &str) -> Result<Scenario, Fault<'_>> {
    let mut words: Vec<&str> = line.split_whitespace().collect();
    // Version 0 has no width and height.
    if words.len() == 7 {
        words.splice(2..2, ["0", "0"]);
    }
    let [
        _bucket,
        map @ ..,
        width,
        height,
        start_x,
        start_y,
        goal_x,
        goal_y,
        optimum,
    ] = words.as_slice()
    else {
        return Err(Fault::at(
            line,
            "expected bucket, map, width, height, start x and y, goal x and y, and the optimal length",
        ));
    };
    Ok(Scenario {
        line: number,
        map: map.join(" "),
        rows: parse(height)?,
        cols: parse(width)?,
        start: Cell::new(parse(start_y)?, parse(start_x)?),
        goal: Cell::new(parse(goal_y)?, parse(goal_x)?),
        optimum: parse(optimum)?,
    })
}
