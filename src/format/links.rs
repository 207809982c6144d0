//! How a grid of symbols writes its links. One rule turns the marks into links, both when a file is
//! read and when one is checked before it is written.

use std::collections::BTreeMap;

use super::{LinkRule, symbols::spoken};
use crate::{
    maze::{CellId, Link, LinkError, LinkKind, Maze, PortalLabel},
    support::words::listed,
};

/// The cells that show a link's symbol.
pub(super) type MarkedCells = BTreeMap<CellId, String>;

/// A rule, with the symbols that a file uses for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkMarks {
    Open,
    Stairs(StairMarks),
    Elevator(String),
    Pipes,
    /// The symbols that pairs may have.
    Portals(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StairMarks {
    /// It leads to the file's next floor.
    pub onward: String,
    pub back: String,
    pub both: Option<String>,
}

impl StairMarks {
    /// One symbol that leads both ways.
    pub fn ladder(symbol: &str) -> Self {
        Self {
            onward: symbol.to_owned(),
            back: symbol.to_owned(),
            both: Some(symbol.to_owned()),
        }
    }

    pub fn is_ladder(&self) -> bool {
        self.onward == self.back
    }

    fn links(&self, maze: &Maze, marked: &MarkedCells) -> Vec<Link> {
        let area = floor_area(maze);
        let showing = |symbol: &String, floor: u32| -> Vec<CellId> {
            let cells = marked.range(CellId(floor * area)..CellId((floor + 1) * area));
            let cells = cells.filter(|(_, it)| *it == symbol || Some(*it) == self.both.as_ref());
            cells.map(|(&cell, _)| cell).collect()
        };
        let mut links = Vec::new();
        for floor in 1..maze.lattice().floors.count() {
            let feet = showing(&self.onward, floor - 1);
            let heads = showing(&self.back, floor);
            match (&*feet, &*heads) {
                // The only flight between two floors need not lead straight up.
                (&[foot], &[head]) if !self.is_ladder() => links.push(stairs(foot, head)),
                _ => {
                    let flights = feet.iter().map(|&foot| stairs(foot, CellId(foot.0 + area)));
                    links.extend(flights.filter(|it| heads.binary_search(&it.to).is_ok()));
                }
            }
        }
        links
    }

    fn mark(&self, cell: CellId, symbol: &str, marked: &mut MarkedCells) {
        let shown = marked.entry(cell).or_insert_with(|| symbol.to_owned());
        if shown != symbol
            && let Some(both) = &self.both
        {
            shown.clone_from(both);
        }
    }
}

pub(super) fn floor_area(maze: &Maze) -> u32 {
    maze.lattice().one_floor().size.area() as u32
}

pub(super) fn stairs(from: CellId, to: CellId) -> Link {
    Link {
        from,
        to,
        kind: LinkKind::Stairs,
    }
}

impl LinkMarks {
    pub fn rule(&self) -> LinkRule {
        match self {
            Self::Open => LinkRule::Open,
            Self::Stairs(_) => LinkRule::Stairs,
            Self::Elevator(_) => LinkRule::Elevators,
            Self::Pipes => LinkRule::Pipes,
            Self::Portals(_) => LinkRule::Portals,
        }
    }

    pub fn symbols(&self) -> Vec<String> {
        match self {
            Self::Open => Vec::new(),
            Self::Stairs(marks) if marks.is_ladder() => vec![marks.onward.clone()],
            Self::Stairs(marks) => {
                let symbols = [&marks.onward, &marks.back].into_iter().chain(&marks.both);
                symbols.cloned().collect()
            }
            Self::Elevator(symbol) => vec![symbol.clone()],
            Self::Pipes => (0..10).map(|floor: u8| floor.to_string()).collect(),
            Self::Portals(symbols) => symbols.clone(),
        }
    }

    /// A note that says how the file's links were read.
    pub fn note(&self) -> String {
        let symbols: Vec<String> = self.symbols().iter().map(|it| spoken(it)).collect();
        let symbols = listed(&symbols);
        match self {
            Self::Open => "an open cell is one move from the open cells above and below it".into(),
            Self::Stairs(_) => format!("took {symbols} for stairs"),
            Self::Elevator(_) => format!("took {symbols} for elevators, which reach any floor"),
            Self::Pipes => {
                "a digit is a pipe to that floor, and the only way out of its cell".into()
            }
            Self::Portals(_) => {
                format!("took {symbols} for portals, which take one move and can be walked past")
            }
        }
    }

    /// Adds the links that the marks stand for.
    pub(super) fn join(&self, maze: &mut Maze, marked: &MarkedCells) -> Result<(), LinkError> {
        let links = match self {
            Self::Open => between_open_cells(maze),
            Self::Stairs(marks) => marks.links(maze, marked),
            Self::Elevator(_) => elevators(maze, marked),
            Self::Pipes => pipes(maze, marked),
            Self::Portals(_) => portals(maze, marked),
        };
        links.into_iter().try_for_each(|link| maze.add_link(link))
    }

    /// The marks that come nearest to these links. A wall or an end has a symbol of its own, so it
    /// gets no mark.
    pub(super) fn marks_of(&self, links: impl Iterator<Item = Link>, maze: &Maze) -> MarkedCells {
        let is_free = |cell| !maze.is_solid(cell) && !maze.is_goal(cell) && cell != maze.start_id();
        let mut marked = MarkedCells::new();
        for Link { from, to, kind } in links {
            let is_pipe = kind == LinkKind::Pipe;
            let suits = is_pipe == (*self == Self::Pipes) && kind != LinkKind::Tunnel;
            if !suits || !is_free(from) || !(is_pipe || is_free(to)) {
                continue;
            }
            match self {
                Self::Open => {}
                Self::Stairs(marks) => {
                    marks.mark(from.min(to), &marks.onward, &mut marked);
                    marks.mark(from.max(to), &marks.back, &mut marked);
                }
                Self::Elevator(symbol) => marked.extend([from, to].map(|it| (it, symbol.clone()))),
                Self::Pipes => {
                    let floor = to.0 / floor_area(maze);
                    marked.extend((floor < 10).then(|| (from, floor.to_string())));
                }
                Self::Portals(symbols) => {
                    let is_taken = marked.contains_key(&from) || marked.contains_key(&to);
                    if !is_taken && let Some(symbol) = symbols.get(marked.len() / 2) {
                        marked.extend([from, to].map(|it| (it, symbol.clone())));
                    }
                }
            }
        }
        marked
    }
}

fn between_open_cells(maze: &Maze) -> Vec<Link> {
    let area = floor_area(maze);
    let upper_cells = maze.size().ids().skip(area as usize);
    let flights = upper_cells.map(|cell| stairs(CellId(cell.0 - area), cell));
    flights
        .filter(|flight| !maze.is_solid(flight.from) && !maze.is_solid(flight.to))
        .collect()
}

fn elevators(maze: &Maze, marked: &MarkedCells) -> Vec<Link> {
    let mut links = Vec::new();
    for &cell in marked.keys() {
        let shaft = (cell.0..maze.size().area() as u32).step_by(floor_area(maze) as usize);
        let stops = shaft.skip(1).map(CellId);
        let stops = stops.filter(|stop| marked.contains_key(stop));
        links.extend(stops.map(|stop| stairs(cell, stop)));
    }
    links
}

fn pipes(maze: &Maze, marked: &MarkedCells) -> Vec<Link> {
    let area = floor_area(maze);
    let pipe = |(&from, digit): (&CellId, &String)| {
        let to = match digit.parse::<u32>() {
            Ok(floor) if floor < maze.lattice().floors.count() => {
                CellId(floor * area + from.0 % area)
            }
            // A pipe to a floor that does not exist is a dead end.
            _ => from,
        };
        Link {
            from,
            to,
            kind: LinkKind::Pipe,
        }
    };
    marked.iter().map(pipe).collect()
}

fn portals(maze: &Maze, marked: &MarkedCells) -> Vec<Link> {
    let mut cells_of: BTreeMap<&str, Vec<CellId>> = BTreeMap::new();
    for (&cell, symbol) in marked {
        cells_of.entry(symbol).or_default().push(cell);
    }
    let mut links = Vec::new();
    for ((symbol, cells), spare_label) in cells_of.into_iter().zip(PortalLabel::all()) {
        if let [from, to] = *cells {
            let kind = LinkKind::Portal(PortalLabel::new(symbol).unwrap_or(spare_label));
            links.push(Link { from, to, kind });
        }
    }
    // Cells that touch are one move apart already.
    links.retain(|&link| !matches!(maze.check_link(link), Err(LinkError::Touching(..))));
    links
}
