//! Writing a maze in a dialect.

use std::io::{self, Write};

use super::{Dialect, Piece};
use crate::{
    format::{
        quantity::{Axis, Quantity},
        sheet::Sheet,
        sides::is_shut,
        template::{Body, CellList, Digits, Spacing, Spelling},
        underscores,
    },
    maze::{Cell, CellId, Direction, Maze},
    picture::StillStyle,
};

impl Dialect {
    /// The maze must have been [fitted](Self::fit) to it.
    pub fn write(&self, maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
        let size = maze.size();
        let is_door = |cell: Cell, side: Direction| {
            let is_end = (cell == maze.start() && self.habits.start.door == Some(side))
                || (maze.is_goal(size.id(cell)) && self.habits.goal.door == Some(side));
            is_end && !maze.sides(size.id(cell)).has(side)
        };
        let has_wall =
            |cell: Cell, side| is_shut(maze, size.id(cell), side) && !is_door(cell, side);
        write_pieces(&self.head, maze, out)?;
        match &self.body {
            Body::Grid(spacing, spelling) => {
                write_rows(maze, spacing, out, |id, out| spelling.write(maze, id, out))?
            }
            Body::Bitmask(spacing, code, digits) => write_rows(maze, spacing, out, |id, out| {
                let bits = code.bits_of(|side| has_wall(size.cell(id), side));
                match digits {
                    Digits::Decimal => write!(out, "{bits}"),
                    Digits::LowerHex => write!(out, "{bits:x}"),
                    Digits::UpperHex => write!(out, "{bits:X}"),
                }
            })?,
            Body::WallList(Spacing {
                between_cells,
                between_rows,
            }) => {
                write!(out, "{}{between_cells}{}", size.rows(), size.cols())?;
                for Cell { row, col } in size
                    .ids()
                    .filter(|&id| maze.is_solid(id))
                    .map(|id| size.cell(id))
                {
                    write!(out, "{between_rows}{row}{between_cells}{col}")?;
                }
            }
            Body::CellList(kind, code) => {
                for (nth, (col, up)) in (0..size.cols())
                    .flat_map(|col| (0..size.rows()).map(move |up| (col, up)))
                    .enumerate()
                {
                    let row = if *kind == CellList::Pyamaze {
                        up
                    } else {
                        size.rows() - 1 - up
                    };
                    let bits = code.bits_of(|side| has_wall(Cell::new(row, col), side));
                    let [a, b, c, d] = [0, 1, 2, 3].map(|place| bits >> place & 1);
                    out.write_all(if nth == 0 {
                        b""
                    } else {
                        self.line_end.as_bytes()
                    })?;
                    match kind {
                        CellList::Pyamaze => {
                            write!(out, "\"({}, {})\",{a},{b},{c},{d}", row + 1, col + 1)?
                        }
                        CellList::Micromouse => write!(out, "{col} {up} {a} {b} {c} {d}")?,
                    }
                }
            }
            Body::Maz(code) => {
                let cells = (0..size.cols())
                    .flat_map(|col| (0..size.rows()).rev().map(move |row| Cell::new(row, col)));
                out.write_all(
                    &cells
                        .map(|cell| code.bits_of(|side| has_wall(cell, side)))
                        .collect::<Vec<u8>>(),
                )?;
            }
            Body::Art(style) => {
                out.write_all(style.draw(maze, has_wall).join(self.line_end).as_bytes())?
            }
            Body::Underscores => out.write_all(
                underscores::draw(size, has_wall)
                    .join(self.line_end)
                    .as_bytes(),
            )?,
            Body::Whole(export) => drop(export.write_unchecked(
                &Sheet {
                    maze,
                    solutions: &[],
                    title: "",
                    style: StillStyle::FOR_PAPER,
                },
                out,
            )?),
            Body::Unwritable(name) => {
                return Err(io::Error::other(format!(
                    "the sample is {name}, which can be read but not written"
                )));
            }
        }
        write_pieces(&self.tail, maze, out)
    }
}

impl Spelling {
    fn write(&self, maze: &Maze, cell: CellId, out: &mut dyn Write) -> io::Result<()> {
        let symbol = match (&self.start, &self.goal) {
            _ if maze.is_solid(cell) => &self.wall,
            (_, Some(goal)) if maze.is_goal(cell) => goal,
            (Some(start), _) if cell == maze.start_id() => start,
            _ if self.has_costs => return write!(out, "{}", maze.cost(cell)),
            _ => &self.open,
        };
        out.write_all(symbol.as_bytes())
    }
}

fn write_rows(
    maze: &Maze,
    spacing: &Spacing,
    out: &mut dyn Write,
    write_cell: impl Fn(CellId, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    for id in maze.size().ids() {
        let before = match maze.size().cell(id) {
            Cell { row: 0, col: 0 } => "",
            Cell { col: 0, .. } => &spacing.between_rows,
            _ => &spacing.between_cells,
        };
        out.write_all(before.as_bytes())?;
        write_cell(id, out)?;
    }
    Ok(())
}

fn write_pieces(pieces: &[Piece], maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let along = |axis, cell: Cell| {
        i64::from(if axis == Axis::Row {
            cell.row
        } else {
            cell.col
        })
    };
    let beyond = Cell::new(maze.size().rows(), maze.size().cols());
    for Piece { text, number } in pieces {
        out.write_all(text.as_bytes())?;
        let number = match *number {
            None => continue,
            Some(Quantity::Length { axis, is_halved }) => {
                along(axis, beyond) >> u8::from(is_halved)
            }
            Some(Quantity::Start { axis, base }) => along(axis, maze.start()) + base,
            Some(Quantity::Goal { axis, base }) => {
                along(axis, maze.goals().next().unwrap_or_default()) + base
            }
            Some(Quantity::Fixed(number)) => number,
        };
        write!(out, "{number}")?;
    }
    Ok(())
}
