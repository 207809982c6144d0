//! JSON with an object, or an array of four walls, for each cell.

use super::{
    Fault, Form, ReadContext,
    json::Node,
    json_maze::JsonMaze,
    numbers::{Notation, Pair},
    proposal::{Outcome, Proposal},
    sides::{Sides, WallCode},
    source::Source,
    symbols::Role,
    template::{Axis, Body, CellOrder, Quantity, Spacing, Spelling, Template},
    unplaced::MazeWithoutEnds,
};
use crate::maze::{Cell, Maze};

/// The names of north, south, east and west.
const SIDES: [&str; 4] = [
    "n north top up",
    "s south bottom down",
    "e east right",
    "w west left",
];

struct CellObject<'t> {
    text: &'t str,
    role: Role,
    /// Its row and column, if it says them.
    place: Option<Pair<'t>>,
    /// Which of these is which side is left for the neighbours to tell.
    sides: Option<Vec<Node<'t>>>,
}

impl<'t> CellObject<'t> {
    fn of(node: Node<'t>) -> Self {
        let sides = four_sides(node).or_else(|| node.children().find_map(four_sides));
        let is_side =
            |field: Node<'_>| sides.is_some() && SIDES.iter().any(|names| field.is_called(names));
        let role_in = |field: Node<'_>| match (field.role(), field.truth()) {
            _ if is_side(field) => None,
            _ if field.is_called("type kind state") => Role::named(field.inside()),
            (Some(Role::Open), Some(false)) if sides.is_none() && !field.is_called("path") => {
                Some(Role::Wall)
            }
            (role, Some(true)) => role,
            _ => None,
        };
        let roles: Vec<Role> = node.children().filter_map(role_in).collect();
        let role = [Role::Start, Role::Goal, Role::Wall]
            .into_iter()
            .find(|it| roles.contains(it));
        let named_place = || {
            node.children()
                .find(|it| it.is_called("position pos coords"))?
                .cell()
        };
        Self {
            text: node.text,
            role: role.unwrap_or(Role::Open),
            place: node.cell().or_else(named_place).map(|(pair, _)| pair),
            sides,
        }
    }

    fn bits(&self) -> Option<u8> {
        let sides = self.sides.as_ref()?.iter().rev();
        Some(sides.fold(0, |bits, side| {
            bits << 1 | u8::from(side.truth() == Some(true))
        }))
    }

    /// Its own text, with slots for what differs from cell to cell.
    fn template(&self, code: Option<WallCode>, base: i64, context: &ReadContext<'_>) -> Template {
        let mut slots = Vec::new();
        for (number, axis) in self.place.into_iter().flatten().zip(Axis::Row.and_other()) {
            slots.push(context.slot(number.source, Quantity::Here(axis, base)));
        }
        for (bit, side) in self.sides.iter().flatten().enumerate() {
            let texts = if side.number().is_some() {
                ["0", "1"]
            } else {
                ["false", "true"]
            };
            slots.extend(code.map(|code| context.slot(side.text, code.one_bit(bit, texts))));
        }
        Template::of(context.text, context.span(self.text), &slots)
    }
}

fn four_sides(node: Node<'_>) -> Option<Vec<Node<'_>>> {
    let sides: Vec<Node<'_>> = if node.is_array() {
        node.children().collect()
    } else {
        let side = |names: &&str| node.children().find(|it| it.is_called(names));
        SIDES.iter().map_while(side).collect()
    };
    (sides.len() == 4 && sides.iter().all(|side| side.truth().is_some())).then_some(sides)
}

pub(super) fn propose<'t>(
    source: &Source<'t>,
    context: &mut ReadContext<'t>,
) -> Option<Proposal<'t>> {
    let Some(JsonMaze::Cells(array)) = source.json_maze else {
        return None;
    };
    let mut cells = Vec::new();
    let mut width = source.json?.length(Axis::Col).unwrap_or(0).max(0) as usize;
    for child in array.children() {
        if child.is_array() {
            width = child.children().count();
            cells.extend(child.children().map(CellObject::of));
        } else {
            cells.push(CellObject::of(child));
        }
    }
    // Some programs call the row x. Cells that agree about a wall on their right show that.
    if let [first, second, ..] = &cells[..]
        && is_turned(first, second, &cells)
    {
        for cell in &mut cells {
            cell.place = cell.place.map(|[row, col]| [col, row]);
        }
    }
    let outcome = read(&cells, width.max(1), context);
    let span = context.span(cells.first()?.text).start..context.span(cells.last()?.text).end;
    Some(Proposal::new(Form::CellObjects, span, outcome))
}

/// Whether cells with named sides follow each other down the rows, yet share their side walls.
fn is_turned(first: &CellObject<'_>, second: &CellObject<'_>, cells: &[CellObject<'_>]) -> bool {
    let row = |cell: &CellObject<'_>| cell.place.map(|[row, _]| row.value);
    let has_names = first
        .sides
        .as_ref()
        .is_some_and(|sides| !sides[0].key.is_empty());
    let agree = |lower: usize, higher: usize| {
        let bit = |cell: &CellObject<'_>, place| cell.bits().map(|bits| bits >> place & 1);
        cells
            .windows(2)
            .filter(|two| bit(&two[0], lower) == bit(&two[1], higher))
            .count()
    };
    has_names && row(first) != row(second) && agree(2, 3) > agree(1, 0).max(agree(0, 1))
}

/// `width` is the length of a row, for cells that do not say where they are.
fn read<'t>(cells: &[CellObject<'t>], width: usize, context: &mut ReadContext<'t>) -> Outcome<'t> {
    let numbers = cells.iter().flat_map(|cell| cell.place).flatten();
    let base = numbers
        .map(|number| number.value)
        .min()
        .unwrap_or(0)
        .clamp(0, 1);
    let notation = Notation {
        first: Axis::Row,
        base,
    };
    let said: Option<Vec<Cell>> = cells
        .iter()
        .map(|cell| notation.cell(cell.place?))
        .collect();
    let in_order = |nth| Cell::new((nth / width) as u32, (nth % width) as u32);
    let places = said.unwrap_or_else(|| (0..cells.len()).map(in_order).collect());
    let length = |axis: Axis| {
        places
            .iter()
            .map(|&cell| axis.index(cell) as u64 + 1)
            .max()
            .unwrap_or(0)
    };
    let size = context.size(length(Axis::Row), length(Axis::Col), None)?;
    let mut sorted: Vec<(Cell, &CellObject<'t>)> = places.iter().copied().zip(cells).collect();
    sorted.sort_by_key(|&(place, _)| place);
    if !sorted
        .iter()
        .map(|&(place, _)| place)
        .eq(size.ids().map(|id| size.cell(id)))
    {
        return Err(Fault::new(format!(
            "expected one object for each cell of the {size} maze"
        )));
    }

    let mut code = None;
    let mut unplaced = MazeWithoutEnds::new(Maze::open(size));
    if let Some(bits) = sorted.iter().map(|(_, cell)| cell.bits()).collect() {
        let sides = Sides { size, bits };
        let decoding = sides.decode();
        let decoding = decoding.ok_or(Fault::new(
            "the cells disagree about the walls between them",
        ))?;
        decoding.question(context);
        unplaced = sides.maze(decoding.code);
        code = Some(decoding.code);
    } else if cells.iter().all(|cell| cell.role != Role::Wall)
        && cells.iter().any(|it| it.text.matches(':').count() > 3)
    {
        return Err(Fault::at(
            cells[0].text,
            "expected each cell to say that it is a wall, or which walls it has",
        ));
    }
    for (place, cell) in sorted {
        match cell.role {
            Role::Wall => unplaced.maze.set_solid(size.id(place), true),
            Role::Start | Role::Goal => {
                unplaced.mark(cell.role, place, context.options, || cell.text)?
            }
            Role::Open | Role::Cost(_) | Role::Link => {}
        }
    }

    let template = |role| {
        let cell = cells.iter().find(|cell| cell.role == role)?;
        Some(cell.template(code, base, context))
    };
    let spelling = Spelling {
        wall: template(Role::Wall),
        open: template(Role::Open).or(Some(cells[0].template(code, base, context))),
        start: template(Role::Start),
        goal: template(Role::Goal),
        ..Spelling::default()
    };
    let is_by_columns = places.get(1) == Some(&Cell::new(1, 0));
    let (order, line) = if is_by_columns {
        (CellOrder::Columns, size.rows())
    } else {
        (CellOrder::Rows, size.cols())
    };
    let before = |nth: usize| {
        cells
            .get(nth)
            .map_or(", ", |it| context.between(cells[nth - 1].text, it.text))
    };
    let spacing = Spacing::new(order, before(1), before(line as usize));
    Ok((unplaced, Body::cells(spacing, spelling)))
}
