//! The `mazescope` format, which loses nothing.

use std::io::{self, Write};

use super::{Context, Fault, ends::Unplaced};
use crate::{
    maze::{Cell, CellId, Direction, Maze, MazeError, Origin, Size},
    work::Budget,
};

const VERSION: u32 = 1;
/// A cell's symbol, by the sum of 1 for a wall east, 2 for a wall south and 4 for solid.
const SYMBOLS: &[u8; 8] = b".|_J#]=@";

fn version_line(lines: &[&str]) -> Option<usize> {
    lines.iter().position(|line| {
        line.trim_start()
            .strip_prefix("mazescope ")
            .is_some_and(|rest| rest.parse::<u32>().is_ok())
    })
}

pub(super) fn recognises(lines: &[&str]) -> bool {
    version_line(lines).is_some()
}

fn parse<T: std::str::FromStr<Err = MazeError>>(value: &str) -> Result<T, Fault<'_>> {
    value
        .parse()
        .map_err(|error: MazeError| Fault::at(value, error.to_string()))
}

pub(super) async fn read<'t>(
    lines: &[&'t str],
    context: &mut Context<'t>,
) -> Result<Unplaced, Fault<'t>> {
    let first = version_line(lines).ok_or(Fault {
        at: lines.first().copied(),
        message: format!("expected the line \"mazescope {VERSION}\""),
    })?;
    let mut rest = lines[first..]
        .iter()
        .map(|line| line.trim_start())
        .filter(|line| !line.is_empty());
    let cut_short = |expected: &str| Fault {
        at: lines
            .iter()
            .rfind(|line| !line.is_empty())
            .map(|line| &line[line.len()..]),
        message: format!("the file ends early: expected {expected}"),
    };
    let mut size = None;
    let mut start = None;
    let mut goals = Vec::new();
    let mut origin = Origin::Drawn;
    let size = loop {
        let line = rest.next().ok_or_else(|| cut_short("the line \"cells\""))?;
        match line.split_once(' ').unwrap_or((line, "")) {
            ("mazescope", version) if version.parse() == Ok(VERSION) => {}
            ("mazescope", version) => {
                return Err(Fault::at(
                    version,
                    format!("expected version {VERSION}; a newer Mazescope may read this file"),
                ));
            }
            ("size", value) => {
                size = Some(parse(value).and_then(|size: Size| {
                    context.size(size.rows().into(), size.cols().into(), Some(value))
                })?)
            }
            ("start", value) => start = Some(parse::<Cell>(value)?),
            ("goal", value) => goals.push(parse::<Cell>(value)?),
            ("made", value) => {
                origin = Origin::Generated {
                    options: crate::words::printable(value),
                }
            }
            ("cells", "") => {
                break size.ok_or(Fault::at(line, "expected a size line before the cells"))?;
            }
            _ if line.starts_with('#') => {}
            _ => return Err(Fault::at(line, "expected size, start, goal, made or cells")),
        }
    };

    let section = |rest: &mut dyn Iterator<Item = &'t str>, legal: &[u8]| {
        let row = |_| {
            checked_row(
                rest.next()
                    .ok_or_else(|| cut_short(&format!("{} rows", size.rows())))?,
                size,
                legal,
            )
        };
        (0..size.rows())
            .map(row)
            .collect::<Result<Vec<&'t str>, _>>()
    };
    let cells = section(&mut rest, SYMBOLS)?;
    let mut maze = build(size, &cells, &mut context.budget).await;
    maze.set_origin(origin);
    let mut next = rest.next();
    if next == Some("costs") {
        let costs = section(&mut rest, b"123456789")?;
        for (cell, cost) in size.ids().zip(costs.iter().flat_map(|row| row.bytes())) {
            maze.set_cost(cell, cost - b'0');
        }
        next = rest.next();
    }
    match next {
        Some("end") => Ok(Unplaced {
            start,
            goals,
            goals_are_settled: true,
            ..Unplaced::new(maze)
        }),
        Some(line) => Err(Fault::at(
            line,
            format!("expected \"costs\" or \"end\" after {} rows", size.rows()),
        )),
        None => Err(cut_short("the line \"end\"")),
    }
}

fn checked_row<'t>(row: &'t str, size: Size, legal: &[u8]) -> Result<&'t str, Fault<'t>> {
    let is_legal: [bool; 256] = if row.len() > 64 {
        std::array::from_fn(|byte| legal.contains(&(byte as u8)))
    } else {
        [false; 256]
    };
    if let Some(offset) = row
        .bytes()
        .position(|byte| !is_legal[usize::from(byte)] && !legal.contains(&byte))
    {
        return Err(Fault::at(
            &row[offset..],
            format!("expected one of {}", String::from_utf8_lossy(legal)),
        ));
    }
    let cols = size.cols() as usize;
    if row.len() == cols {
        Ok(row)
    } else {
        Err(Fault::at(
            &row[cols.min(row.len())..],
            format!("expected {cols} cells in this row, found {}", row.len()),
        ))
    }
}

async fn build(size: Size, rows: &[&str], budget: &mut Budget) -> Maze {
    let sums: [u8; 256] = std::array::from_fn(|byte| {
        SYMBOLS
            .iter()
            .position(|&symbol| usize::from(symbol) == byte)
            .unwrap_or(0) as u8
    });
    let mut maze = Maze::open(size);
    for (row, symbols) in (0..).zip(rows) {
        build_row(&mut maze, row, symbols, &sums);
        budget.spend(symbols.len()).await;
    }
    maze
}

fn build_row(maze: &mut Maze, row: u32, symbols: &str, sums: &[u8; 256]) {
    let size = maze.size();
    for (col, symbol) in (0..).zip(symbols.bytes()) {
        let cell = size.id(Cell::new(row, col));
        let sum = sums[usize::from(symbol)];
        if col + 1 < size.cols() {
            maze.set_wall(cell, Direction::East, sum & 1 != 0);
        }
        if row + 1 < size.rows() {
            maze.set_wall(cell, Direction::South, sum & 2 != 0);
        }
        if sum & 4 != 0 {
            maze.set_solid(cell, true);
        }
    }
}

pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.size();
    writeln!(
        out,
        "mazescope {VERSION}\nsize {size}\nstart {},{}",
        maze.start().row,
        maze.start().col
    )?;
    for goal in maze.goals() {
        writeln!(out, "goal {},{}", goal.row, goal.col)?;
    }
    if let Some(origin) = maze.origin().options() {
        writeln!(out, "made {origin}")?;
    }
    let sum = |cell| {
        usize::from(maze.wall_east(cell))
            + 2 * usize::from(maze.wall_south(cell))
            + 4 * usize::from(maze.is_solid(cell))
    };
    write_section("cells", size, out, |cell| SYMBOLS[sum(cell)])?;
    if maze.has_costs() {
        write_section("costs", size, out, |cell| b'0' + maze.cost(cell))?;
    }
    writeln!(out, "end")
}

fn write_section(
    name: &str,
    size: Size,
    out: &mut dyn Write,
    symbol: impl Fn(CellId) -> u8,
) -> io::Result<()> {
    writeln!(out, "{name}")?;
    let mut line = Vec::new();
    (0..size.rows()).try_for_each(|row| {
        line.clear();
        line.extend((0..size.cols()).map(|col| symbol(size.id(Cell::new(row, col)))));
        line.push(b'\n');
        out.write_all(&line)
    })
}
