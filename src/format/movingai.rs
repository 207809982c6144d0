//! The Moving AI Lab's benchmark maps and their scenario files.

use std::io::{self, Write};

use super::{Context, Fault, ReadError, decode, ends::Unplaced, split_lines};
use crate::{
    maze::{Cell, Maze},
    picture::Blocks,
};

const OPEN: &str = ".GS";
const SOLID: &str = "@OTW";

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
    context: &mut Context<'_>,
) -> Result<Unplaced, Fault<'t>> {
    let map = map_line(lines).ok_or(Fault {
        at: lines.first().copied(),
        message: "expected a header that ends with the line \"map\"".to_owned(),
    })?;
    let is_terrain = |symbol| OPEN.contains(symbol) || SOLID.contains(symbol);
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
    let is_comment =
        |row: &str| row.chars().filter(|&symbol| !is_terrain(symbol)).count() * 2 > row.len();
    while rows.len() > 1 && rows.last().is_some_and(|row| is_comment(row)) {
        rows.pop();
        context.note("ignored a comment below the map");
    }
    context.notes.dedup();
    for row in &rows {
        if let Some(offset) = row.find(|symbol| !is_terrain(symbol)) {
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
    let size = context.size(rows.len() as u64, cols as u64, None)?;
    if (
        stated(&lines[..map], "height"),
        stated(&lines[..map], "width"),
    ) != (Some(size.rows().into()), Some(size.cols().into()))
    {
        context.note(format!(
            "the header's height and width differ from the grid, which is {size}; used the grid"
        ));
    }
    let mut maze = Maze::open(size);
    for (row, symbols) in (0..).zip(rows) {
        for (col, symbol) in (0..).zip(symbols.chars()) {
            if SOLID.contains(symbol) {
                maze.set_solid(size.id(Cell::new(row, col)), true);
            }
        }
        context.budget.spend(cols).await;
    }
    Ok(Unplaced::new(maze))
}

pub(super) fn write(blocks: &Blocks<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "type octile\nheight {}\nwidth {}\nmap",
        blocks.rows(),
        blocks.cols()
    )?;
    blocks.write(
        "",
        out,
        |block| {
            if blocks.is_wall(block) { b'@' } else { b'.' }
        },
    )
}

/// One problem of a `.scen` file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    pub line: usize,
    pub map: String,
    pub start: Cell,
    pub goal: Cell,
    pub optimum: f64,
}

pub(crate) fn read_scenarios(bytes: &[u8]) -> Result<Vec<Scenario>, ReadError> {
    let text = decode(bytes)?;
    let is_problem = |(_, line): &(usize, &str)| {
        !(line.is_empty() || line.starts_with('#') || line.starts_with("version"))
    };
    let scenarios = (1..)
        .zip(split_lines(&text))
        .filter(is_problem)
        .map(|(number, line)| scenario(number, line));
    let scenarios = scenarios
        .collect::<Result<Vec<_>, _>>()
        .map_err(|fault| fault.locate(&text))?;
    if scenarios.is_empty() {
        Err(Fault::new("the file lists no scenario").locate(""))
    } else {
        Ok(scenarios)
    }
}

fn scenario(number: usize, line: &str) -> Result<Scenario, Fault<'_>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [
        _bucket,
        map @ ..,
        _width,
        _height,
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
    fn parse<T: std::str::FromStr>(word: &str) -> Result<T, Fault<'_>> {
        word.parse()
            .map_err(|_| Fault::at(word, "expected a number"))
    }
    let start = Cell::new(parse(start_y)?, parse(start_x)?);
    let goal = Cell::new(parse(goal_y)?, parse(goal_x)?);
    Ok(Scenario {
        line: number,
        map: map.join(" "),
        start,
        goal,
        optimum: parse(optimum)?,
    })
}
