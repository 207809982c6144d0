//! The links of version 3, one a line: `stairs 1,2 6,2` or `portal A 0,0 3,4`.

use std::io::{self, Write};

use crate::{
    format::Fault,
    maze::{Cell, CellId, Link, LinkKind, Maze, MazeError},
};

pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "links")?;
    for Link { from, to, kind } in maze.links() {
        write!(out, "{}", kind.name())?;
        if let LinkKind::Portal(label) = kind {
            write!(out, " {label}")?;
        }
        for Cell { row, col } in [from, to].map(|id| maze.size().cell(id)) {
            write!(out, " {row},{col}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Adds the link that a line gives.
pub(super) fn read<'t>(line: &'t str, maze: &mut Maze) -> Result<(), Fault<'t>> {
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let (name, label, from, to) = match *words {
        [name, from, to] => (name, None, from, to),
        [name, label, from, to] => (name, Some(label), from, to),
        _ => {
            return Err(Fault::at(
                line,
                "expected a link such as \"stairs 1,2 6,2\", or \"end\"",
            ));
        }
    };
    let link = Link {
        kind: LinkKind::named(name, label).map_err(|why| Fault::at(line, why))?,
        from: cell_id(from, maze)?,
        to: cell_id(to, maze)?,
    };
    maze.add_link(link)
        .map_err(|error| Fault::at(line, error.to_string()))
}

fn cell_id<'t>(text: &'t str, maze: &Maze) -> Result<CellId, Fault<'t>> {
    let cell: Cell = text
        .parse()
        .map_err(|error: MazeError| Fault::at(text, error.to_string()))?;
    maze.find(cell)
        .ok_or_else(|| Fault::at(text, format!("the maze has no cell at {cell}")))
}
