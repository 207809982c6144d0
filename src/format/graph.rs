//! The `graph` format: JSON with each cell's place and neighbours, for programs that know no grid.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Fault, ReadContext, export::MazeShape, unplaced::MazeWithoutEnds};
use crate::maze::{
    Cell, CellId, Link, LinkError, LinkKind, Marks, Maze,
    grid::{Grid, Lattice},
};

/// A row and a column.
type Address = [u32; 2];

#[derive(Serialize, Deserialize)]
struct Node {
    cell: Address,
    #[serde(skip_deserializing)]
    centre: [f64; 2],
    open: Vec<Address>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u8>,
}

/// What a link is. Its move is among the `open` of its cells too.
#[derive(Serialize, Deserialize)]
struct LinkEntry {
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    from: Address,
    to: Address,
}

#[derive(Deserialize)]
struct Graph {
    version: Option<u32>,
    grid: String,
    rows: Option<u64>,
    cols: Option<u64>,
    floors: Option<u32>,
    start: Option<Address>,
    goals: Option<Vec<Address>>,
    #[serde(default)]
    solid: Vec<Address>,
    #[serde(default)]
    links: Vec<LinkEntry>,
    cells: Vec<Node>,
}

fn address(cell: Cell) -> Address {
    [cell.row, cell.col]
}

fn cell_at([row, col]: Address) -> Cell {
    Cell::new(row, col)
}

/// Writes a line for each cell as it comes, because there may be millions.
pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.size();
    let list = |cells: &mut dyn Iterator<Item = Cell>| {
        serde_json::to_string(&cells.map(address).collect::<Vec<_>>())
    };
    // A program that knows only version 1 may assume that open cells touch.
    let is_linked = MazeShape::from(maze).is_linked;
    write!(
        out,
        r#"{{"version":{},"grid":"{}","rows":{},"cols":{},"#,
        if is_linked { 2 } else { 1 },
        maze.grid(),
        size.rows(),
        size.cols(),
    )?;
    if is_linked {
        write!(out, r#""floors":{},"#, maze.lattice().floors.count())?;
    }
    let Cell { row, col } = maze.start();
    write!(
        out,
        r#""start":[{row},{col}],"goals":{},"#,
        list(&mut maze.goals())?
    )?;
    if maze.wall_kinds().solid {
        let solid = maze.ids().filter(|&id| maze.is_solid(id));
        write!(
            out,
            r#""solid":{},"#,
            list(&mut solid.map(|id| size.cell(id)))?
        )?;
    }
    if is_linked {
        let links = Vec::from_iter(maze.links().map(|link| entry(maze, link)));
        write!(out, r#""links":{},"#, serde_json::to_string(&links)?)?;
    }
    write!(out, r#""cells":["#)?;
    for (nth, id) in maze.ids().filter(|&id| !maze.is_solid(id)).enumerate() {
        writeln!(out, "{}", if nth == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &node(maze, id))?;
    }
    writeln!(out, "\n]}}")
}

fn entry(maze: &Maze, link: Link) -> LinkEntry {
    LinkEntry {
        kind: link.kind.name().to_owned(),
        label: match link.kind {
            LinkKind::Portal(label) => Some(label.to_string()),
            _ => None,
        },
        from: address(maze.size().cell(link.from)),
        to: address(maze.size().cell(link.to)),
    }
}

fn node(maze: &Maze, id: CellId) -> Node {
    let cell = maze.size().cell(id);
    // Rounded, so that the file is the same whatever the platform's sine.
    let centre = (maze.lattice().centre(cell) * 1e4).round() / 1e4;
    Node {
        cell: address(cell),
        centre: centre.to_array(),
        open: maze.free_neighbours(cell).map(address).collect(),
        cost: Some(maze.cost(id)).filter(|&cost| cost != 1),
    }
}

pub(super) fn recognises(text: &str) -> bool {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    ["cells", "cell", "open"].into_iter().all(has) && (has("grid") || has("centre"))
}

/// From the first brace to the last, which leaves out a title or a code fence.
fn object_in(text: &str) -> &str {
    let braced = || text.get(text.find('{')?..=text.rfind('}')?);
    braced().unwrap_or(text)
}

fn fault_in<'t>(object: &'t str, error: &serde_json::Error) -> Fault<'t> {
    let line = object.lines().nth(error.line().saturating_sub(1));
    let words = error.to_string();
    let cause = words.rsplit_once(" at line ").map_or(&*words, |it| it.0);
    Fault {
        at: line.and_then(|line| line.get(error.column().saturating_sub(1)..)),
        message: format!("expected a graph in JSON: {cause}"),
    }
}

pub(super) fn read<'t>(context: &mut ReadContext<'t>) -> Result<MazeWithoutEnds, Fault<'t>> {
    let object = object_in(context.text);
    let graph: Graph = serde_json::from_str(object).map_err(|error| fault_in(object, &error))?;
    if graph
        .version
        .is_some_and(|version| !(1..=2).contains(&version))
    {
        return Err(Fault::new(
            "expected a graph of version 1 or 2; a newer Mazescope may read this file",
        ));
    }
    let lattice = graph.lattice(context)?;
    let mut maze = graph.walled_in(lattice)?;
    graph.open_passages(&mut maze)?;
    Ok(MazeWithoutEnds {
        start: graph.start.map(cell_at),
        goals_are_settled: graph.goals.is_some(),
        goals: graph.goals.into_iter().flatten().map(cell_at).collect(),
        ..MazeWithoutEnds::new(maze)
    })
}

impl Graph {
    fn addresses(&self) -> impl Iterator<Item = Address> {
        let open = self.cells.iter().map(|node| node.cell);
        open.chain(self.solid.iter().copied())
    }

    fn lattice<'t>(&self, context: &ReadContext<'t>) -> Result<Lattice, Fault<'t>> {
        let grid: Grid = self.grid.parse()?;
        let reach = |axis: usize| self.addresses().map(|it| u64::from(it[axis]) + 1).max();
        let rows = self.rows.or(reach(0)).unwrap_or(0);
        let cols = self.cols.or(reach(1)).unwrap_or(0);
        let floors = self.floors.unwrap_or(1);
        if floors == 0 || !rows.is_multiple_of(floors.into()) {
            return Err(Fault::new(format!(
                "{rows} rows do not make {floors} equal floors"
            )));
        }
        let size = context.size_of(grid, [rows / u64::from(floors), cols], None)?;
        let is_whole = self.addresses().count() >= size.area();
        let floor = if grid == Grid::Square && is_whole {
            Lattice::squares(size)
        } else {
            Lattice::checked(grid, size).map_err(Fault::new)?
        };
        context.stacked(floor, floors, None)
    }

    fn walled_in(&self, lattice: Lattice) -> Result<Maze, Fault<'static>> {
        let size = lattice.size;
        let mut present = Marks::new(size);
        for cell in self.addresses().map(cell_at) {
            if !lattice.contains(cell) {
                return Err(Fault::new(format!("{cell} is not a cell of {lattice}")));
            }
            if !present.mark(size.id(cell)) {
                return Err(Fault::new(format!("{cell} is listed twice")));
            }
        }
        let mut maze = Maze::walled_in(lattice, &present.inverse(size));
        for entry in &self.links {
            let id_of = |address| {
                let cell = cell_at(address);
                maze.find(cell).ok_or(LinkError::NoCell(cell))
            };
            let link = Link {
                kind: LinkKind::named(&entry.kind, entry.label.as_deref()).map_err(Fault::new)?,
                from: id_of(entry.from)?,
                to: id_of(entry.to)?,
            };
            maze.add_link(link)?;
        }
        for id in self.solid.iter().map(|&solid| size.id(cell_at(solid))) {
            if !maze.bridged_sides(id).is_empty() {
                return Err(LinkError::NoRoomForTunnel.into());
            }
            maze.set_solid(id, true);
            for side in maze.sides(id).without(maze.tunnel_sides(id)) {
                maze.set_wall(id, side, false);
            }
        }
        Ok(maze)
    }

    fn open_passages(&self, maze: &mut Maze) -> Result<(), Fault<'static>> {
        let lattice = maze.lattice();
        for node in &self.cells {
            let cell = cell_at(node.cell);
            let id = lattice.size.id(cell);
            for next in node.open.iter().copied().map(cell_at) {
                let beyond = maze.open_cell(next).ok();
                if beyond.is_some_and(|beyond| maze.link_between(id, beyond).is_some()) {
                    continue;
                }
                let side = beyond.and(lattice.side_to(cell, next)).ok_or_else(|| {
                    Fault::new(format!(
                        "{cell} is open to {next}, which is no cell beside it and is not among the links"
                    ))
                })?;
                if maze.has_tunnel_under(id, side) {
                    return Err(LinkError::NoRoomForTunnel.into());
                }
                maze.set_wall(id, side, false);
            }
            // No move shows whether a wall stands between two pipes.
            for side in maze.sides(id) {
                let ends = [id, maze.toward(id, side)];
                let are_pipes = ends.iter().all(|&end| maze.is_pipe_entrance(end));
                if are_pipes && !maze.has_tunnel_under(id, side) {
                    maze.set_wall(id, side, false);
                }
            }
            match node.cost.unwrap_or(1) {
                cost @ 1..=9 => maze.set_cost(id, cost),
                _ => return Err(Fault::new(format!("expected a cost of 1 to 9 for {cell}"))),
            }
        }
        for node in &self.cells {
            let cell = cell_at(node.cell);
            let is_unlisted = |&next: &Cell| !node.open.contains(&address(next));
            if let Some(next) = maze.free_neighbours(cell).find(is_unlisted) {
                return Err(Fault::new(format!(
                    "{next} is open to {cell}, but not the other way round"
                )));
            }
        }
        Ok(())
    }
}
