//! The `mazescope` format, which loses nothing.

mod links;
mod plain;
mod shaped;

use std::io::{self, Write};

use super::{Fault, ReadContext, export::MazeShape, unplaced::MazeWithoutEnds};
use crate::maze::{
    Cell, CellId, Maze, MazeError, Origin, Size,
    grid::{Grid, Lattice},
};

/// A maze is written in the oldest version that can hold it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    Plain = 1,
    Shaped = 2,
    Linked = 3,
}

impl Version {
    fn of(maze: &Maze) -> Self {
        if MazeShape::from(maze).is_linked {
            Self::Linked
        } else if maze.is_plain() {
            Self::Plain
        } else {
            Self::Shaped
        }
    }
}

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
    context: &mut ReadContext<'t>,
) -> Result<MazeWithoutEnds, Fault<'t>> {
    let first = version_line(lines).ok_or(Fault {
        at: lines.first().copied(),
        message: "expected a line such as \"mazescope 1\"".to_owned(),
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
    let mut version = Version::Plain;
    let mut grid = Grid::Square;
    let mut size = None;
    let mut floors = (1, None);
    let mut start = None;
    let mut goals = Vec::new();
    let mut origin = Origin::Drawn;
    let lattice = loop {
        let line = rest.next().ok_or_else(|| cut_short("the line \"cells\""))?;
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (key, value.trim_start()) {
            ("mazescope", number) if number.parse() == Ok(1) => version = Version::Plain,
            ("mazescope", number) if number.parse() == Ok(2) => version = Version::Shaped,
            ("mazescope", number) if number.parse() == Ok(3) => version = Version::Linked,
            ("mazescope", number) => {
                let expected = "expected version 1, 2 or 3; a newer Mazescope may read this file";
                return Err(Fault::at(number, expected));
            }
            ("grid", value) if version != Version::Plain => grid = parse(value)?,
            ("floors", value) if version == Version::Linked => {
                let count = value
                    .parse()
                    .map_err(|_| Fault::at(value, "expected a number of floors"))?;
                floors = (count, Some(value));
            }
            ("size", value) => size = Some((parse::<Size>(value)?, value)),
            ("start", value) => start = Some(parse::<Cell>(value)?),
            ("goal", value) => goals.push(parse::<Cell>(value)?),
            ("made", value) => {
                origin = Origin::Generated {
                    options: crate::support::words::printable(value),
                }
            }
            ("cells", "") => {
                let (size, at) =
                    size.ok_or(Fault::at(line, "expected a size line before the cells"))?;
                context.size_of(grid, [size.rows(), size.cols()].map(u64::from), Some(at))?;
                let floor = match version {
                    Version::Plain => Lattice::squares(size),
                    _ => Lattice::checked(grid, size).map_err(|why| Fault::at(at, why))?,
                };
                break context.stacked(floor, floors.0, floors.1)?;
            }
            _ if line.starts_with('#') => {}
            _ => return Err(Fault::at(line, "expected size, start, goal, made or cells")),
        }
    };

    let size = lattice.size;
    let section = |rest: &mut dyn Iterator<Item = &'t str>, legal: &[u8]| {
        let row = |row| {
            checked_row(
                rest.next()
                    .ok_or_else(|| cut_short(&format!("{} rows", size.rows())))?,
                lattice.width_of(row) as usize,
                legal,
            )
        };
        (0..size.rows())
            .map(row)
            .collect::<Result<Vec<&'t str>, _>>()
    };
    let budget = &mut context.budget;
    let mut maze = match version {
        Version::Plain => plain::build(size, &section(&mut rest, plain::SYMBOLS)?, budget).await,
        Version::Shaped | Version::Linked => {
            shaped::build(lattice, &section(&mut rest, shaped::SYMBOLS)?, budget).await
        }
    };
    maze.set_origin(origin);
    let mut next = rest.next();
    if next == Some("costs") {
        let costs = section(&mut rest, b"123456789")?;
        for (cell, cost) in lattice
            .cells()
            .zip(costs.iter().flat_map(|row| row.bytes()))
        {
            maze.set_cost(size.id(cell), cost - b'0');
        }
        next = rest.next();
    }
    if next == Some("links") && version == Version::Linked {
        next = rest.next();
        while let Some(line) = next.filter(|&line| line != "end") {
            links::read(line, &mut maze)?;
            budget.spend(line.len()).await;
            next = rest.next();
        }
    }
    match next {
        Some("end") => Ok(MazeWithoutEnds {
            start,
            goals,
            goals_are_settled: true,
            ..MazeWithoutEnds::new(maze)
        }),
        Some(line) => Err(Fault::at(
            line,
            format!("expected \"costs\" or \"end\" after {} rows", size.rows()),
        )),
        None => Err(cut_short("the line \"end\"")),
    }
}

fn checked_row<'t>(row: &'t str, cols: usize, legal: &[u8]) -> Result<&'t str, Fault<'t>> {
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
    if row.len() == cols {
        Ok(row)
    } else {
        Err(Fault::at(
            &row[cols.min(row.len())..],
            format!("expected {cols} cells in this row, found {}", row.len()),
        ))
    }
}

pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let grid = maze.grid();
    let lattice = maze.lattice();
    let version = Version::of(maze);
    writeln!(out, "mazescope {}", version as u8)?;
    if version != Version::Plain {
        writeln!(out, "grid {grid}")?;
    }
    writeln!(out, "size {}", grid.size_in_words(lattice.one_floor().size))?;
    if lattice.has_floors() {
        writeln!(out, "floors {}", lattice.floors.count())?;
    }
    writeln!(out, "start {},{}", maze.start().row, maze.start().col)?;
    for goal in maze.goals() {
        writeln!(out, "goal {},{}", goal.row, goal.col)?;
    }
    if let Some(origin) = maze.origin().options() {
        writeln!(out, "made {origin}")?;
    }
    if version == Version::Plain {
        write_section("cells", lattice, out, |cell| plain::symbol(maze, cell))?;
    } else {
        write_section("cells", lattice, out, |cell| shaped::symbol(maze, cell))?;
    }
    if maze.has_costs() {
        write_section("costs", lattice, out, |cell| b'0' + maze.cost(cell))?;
    }
    if maze.has_links() {
        links::write(maze, out)?;
    }
    writeln!(out, "end")
}

fn write_section(
    name: &str,
    lattice: Lattice,
    out: &mut dyn Write,
    symbol: impl Fn(CellId) -> u8,
) -> io::Result<()> {
    writeln!(out, "{name}")?;
    let size = lattice.size;
    let mut line = Vec::new();
    (0..size.rows()).try_for_each(|row| {
        line.clear();
        line.extend((0..lattice.width_of(row)).map(|col| symbol(size.id(Cell::new(row, col)))));
        line.push(b'\n');
        out.write_all(&line)
    })
}
