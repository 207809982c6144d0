//! JSON with an object for each cell.

use serde_json::{Map, Value};

use super::{
    Fault, Form, ReadContext, bitmask, ends::MazeWithoutEnds, proposal::Proposal, sides::Sides,
    template::Body,
};
use crate::maze::{Cell, Maze};

type Object = Map<String, Value>;

/// The names of north, south, east and west.
const SIDES: [&[&str]; 4] = [
    &["n", "north", "top", "up"],
    &["s", "south", "bottom", "down"],
    &["e", "east", "right"],
    &["w", "west", "left"],
];

/// A key without its case, its punctuation, and a leading "is" or "has".
fn plain(key: &str) -> String {
    let key: String = key
        .chars()
        .filter(char::is_ascii_alphabetic)
        .collect::<String>()
        .to_lowercase();
    key.strip_prefix("is")
        .or(key.strip_prefix("has"))
        .unwrap_or(&key)
        .to_owned()
}

fn truth(value: &Value) -> Option<bool> {
    value.as_bool().or(value
        .as_u64()
        .filter(|&number| number < 2)
        .map(|number| number == 1))
}

fn field<'a>(cell: &'a Object, names: &[&str]) -> Option<&'a Value> {
    cell.iter()
        .find(|(key, _)| names.contains(&plain(key).as_str()))
        .map(|(_, value)| value)
}

/// Whether a cell says that it is one of `names`, by a key or by its type.
fn is(cell: &Object, names: &[&str]) -> Option<bool> {
    let kind = field(cell, &["type", "kind", "state"]).and_then(Value::as_str);
    field(cell, names)
        .and_then(truth)
        .or(kind.map(|kind| names.contains(&plain(kind).as_str())))
}

fn is_solid(cell: &Object) -> Option<bool> {
    let is_open = || field(cell, &["open", "walkable", "passable", "path"]).and_then(truth);
    is(cell, &["wall", "blocked", "block", "solid", "obstacle"])
        .or_else(|| is_open().map(|open| !open))
}

/// Which bit is which side is left for the neighbours to tell.
fn side_bits(cell: &Object) -> Option<u8> {
    let named = |sides: &Object| {
        let side = |names: &[&str]| {
            sides
                .iter()
                .find(|(key, _)| names.contains(&plain(key).replace("wall", "").as_str()))
                .and_then(|(_, value)| truth(value))
        };
        SIDES.into_iter().map(side).collect::<Option<Vec<bool>>>()
    };
    let nested = |value: &Value| match value {
        Value::Object(sides) => named(sides),
        Value::Array(sides) if sides.len() == 4 => sides.iter().map(truth).collect(),
        _ => None,
    };
    let sides = named(cell).or_else(|| cell.values().find_map(nested))?;
    Some(
        sides
            .into_iter()
            .rev()
            .fold(0, |bits, side| bits << 1 | u8::from(side)),
    )
}

fn objects(value: &Value) -> Option<Vec<&Object>> {
    value.as_array()?.iter().map(Value::as_object).collect()
}

fn place(cell: &Object) -> Option<Cell> {
    let number = |names| field(cell, names)?.as_u64()?.try_into().ok();
    Some(Cell::new(
        number(&["row", "r", "y", "i"])?,
        number(&["col", "column", "c", "x", "j"])?,
    ))
}

/// The first array of rows of cells, or of cells that each say where they are.
fn rows_in(value: &Value) -> Option<Vec<Vec<&Object>>> {
    let nested = value
        .as_array()
        .and_then(|rows| rows.iter().map(objects).collect::<Option<Vec<_>>>());
    let flat = || {
        nested
            .clone()
            .map(|rows| rows.concat())
            .or_else(|| objects(value))
    };
    let is_cell = |cell: &&Object| is_solid(cell).is_some() || side_bits(cell).is_some();
    let Some(mut cells) = flat().filter(|cells| cells.len() > 1 && cells.iter().all(is_cell))
    else {
        return match value {
            Value::Object(fields) => fields.values().find_map(rows_in),
            _ => None,
        };
    };
    if !cells.iter().all(|cell| place(cell).is_some()) {
        return nested;
    }
    cells.sort_by_cached_key(|cell| place(cell));
    let row_of = |cell| place(cell).map(|cell| cell.row);
    Some(
        cells
            .chunk_by(|one, other| row_of(one) == row_of(other))
            .map(<[_]>::to_vec)
            .collect(),
    )
}

pub(super) fn read<'t>(context: &mut ReadContext<'t>) -> Option<Result<Proposal, Fault<'t>>> {
    // Parsing takes much memory, so a plain array is left to the reader of tables.
    context.text.match_indices('{').nth(2)?;
    let json: Value = serde_json::from_str(context.text).ok()?;
    Some(build(&rows_in(&json)?, context))
}

fn build<'t>(rows: &[Vec<&Object>], context: &mut ReadContext<'t>) -> Result<Proposal, Fault<'t>> {
    let size = context.size(rows.len() as u64, rows[0].len() as u64, None)?;
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(Fault::new(
            "expected as many cell objects in each row as in the first",
        ));
    }
    let cells = rows.concat();
    let mut unplaced = match cells.iter().map(|cell| side_bits(cell)).collect() {
        None => MazeWithoutEnds::new(Maze::open(size)),
        Some(bits) => {
            let sides = Sides { size, bits };
            let decoding = sides.decode().ok_or(Fault::new(
                "the cells disagree about the walls between them",
            ))?;
            if decoding.disputed > 0 || decoding.has_rival {
                bitmask::report(&decoding, context);
            }
            sides.maze(decoding.code)
        }
    };
    for (id, cell) in size.ids().zip(cells) {
        if is(cell, &["start", "entrance", "source"]) == Some(true) {
            unplaced.start = Some(size.cell(id));
        } else if is(cell, &["goal", "end", "exit", "finish", "target"]) == Some(true) {
            unplaced.goals.push(size.cell(id));
        } else if is_solid(cell) == Some(true) {
            unplaced.maze.set_solid(id, true);
        }
    }
    Ok(Proposal {
        form: Form::CellObjects,
        unplaced,
        body: Body::Unwritable("JSON of cell objects"),
        span: 0..context.text.len(),
    })
}
