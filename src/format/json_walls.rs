//! JSON with a size and a list of the solid cells.

use super::{
    Fault, Form, Format, ReadContext,
    json::Node,
    json_maze::JsonMaze,
    numbers::Notation,
    proposal::{Outcome, Proposal},
    source::Source,
    template::{Axis, Body, CellOrder, Quantity, Spacing, Spelling, Template},
    unplaced::MazeWithoutEnds,
};
use crate::maze::{Cell, Maze};

pub(super) fn propose<'t>(
    source: &Source<'t>,
    context: &mut ReadContext<'t>,
) -> Option<Proposal<'t>> {
    let Some(JsonMaze::Walls(list)) = source.json_maze else {
        return None;
    };
    let outcome = read(list, source.json?, context);
    let span = context.span(list.inside().trim());
    Some(Proposal::new(Form::Text(Format::Walls), span, outcome))
}

fn read<'t>(list: Node<'t>, root: Node<'t>, context: &ReadContext<'t>) -> Outcome<'t> {
    let length = |axis| root.length(axis).unwrap_or(0).max(0) as u64;
    let size = context.size(length(Axis::Row), length(Axis::Col), None)?;
    let entries: Vec<Node<'t>> = list.children().collect();
    let walls: Vec<_> = entries.iter().filter_map(|entry| entry.cell()).collect();
    // A file that speaks of a width is likely to speak of x and y.
    let has_width = root.parts().iter().any(|part| part.is_called("width"));
    let keyed = walls.first().and_then(|&(_, axis)| axis);
    let likeliest = keyed.unwrap_or(if has_width { Axis::Col } else { Axis::Row });
    let cells_in = |notation: Notation| -> Option<Vec<Cell>> {
        let cells = walls.iter().map(|&(pair, _)| notation.cell(pair));
        cells
            .map(|cell| cell.filter(|&cell| size.contains(cell)))
            .collect()
    };
    let (notation, cells) = Notation::all(likeliest)
        .find_map(|notation| Some((notation, cells_in(notation)?)))
        .ok_or_else(|| Fault::at(list.text, format!("expected walls inside the {size} maze")))?;
    let mut unplaced = MazeWithoutEnds::new(Maze::open(size));
    for cell in cells {
        unplaced.maze.set_solid(size.id(cell), true);
    }
    if keyed.is_none() {
        unplaced.first_axis = Some(notation.first);
    }

    let [first, second] = notation
        .first
        .and_other()
        .map(|axis| Quantity::Here(axis, notation.base));
    let template = match walls.first() {
        Some(([one, other], _)) => {
            let slots = [
                context.slot(one.source, first),
                context.slot(other.source, second),
            ];
            Template::of(context.text, context.span(entries[0].text), &slots)
        }
        None => Template(vec![
            ("[".to_owned(), Some(first)),
            (", ".to_owned(), Some(second)),
            ("]".to_owned(), None),
        ]),
    };
    let between = match entries[..] {
        [one, other, ..] => context.between(one.text, other.text),
        _ => ", ",
    };
    let spelling = Spelling {
        wall: Some(template),
        ..Spelling::default()
    };
    Ok((
        unplaced,
        Body::cells(Spacing::new(CellOrder::Rows, between, between), spelling),
    ))
}
