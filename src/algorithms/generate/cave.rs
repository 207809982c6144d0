//! A cave: a room in each plot of solid rock, tunnelled to the rooms before it.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{About, Bag, Container, Explain, Report, StepLog, code},
    maze::{Arrival, Cell, CellId, Direction, Maze, Size},
};

pub(super) const ABOUT: About = About {
    name: "cave",
    title: "Cave",
    method: "rooms and tunnels",
    summary: "Digs open rooms out of solid rock, where the searches differ most",
};

const CODE: &[&str] = &[
    "for each plot of rock",
    "  tunnel in from earlier rooms",
    "  until the room is big enough",
    "    dig a random listed cell",
    "    list the rock around it",
];
const LOOP: usize = 0;
const TUNNEL: usize = 1;
const GROW: usize = 2;
const DIG: usize = 3;
const LIST: usize = 4;

/// The cells along one side of a plot, roughly.
const PLOT: u32 = 9;

#[derive(Clone, Copy)]
struct Tunnel {
    at: Cell,
    to: Cell,
}

#[derive(Clone)]
struct Cave {
    size: Size,
    plots_down: u32,
    plots_across: u32,
    next_plot: u32,
    /// The heart of the latest room in each column of plots.
    hearts: Vec<Cell>,
    tunnels: Vec<Tunnel>,
    /// The rock that the present room may grow into.
    face: Bag<CellId>,
    left_to_dig: u32,
    first: Cell,
    last: Cell,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    let size = plan.size;
    let origin = Cell::default();
    let plots = |cells: u32| ((cells + PLOT / 2) / PLOT).max(1);
    let plots_down = plots(size.rows());
    let plots_across = plots(size.cols());
    let hearts = vec![origin; plots_across as usize];
    let cave = Cave {
        size,
        plots_down,
        plots_across,
        next_plot: 0,
        hearts,
        tunnels: Vec::new(),
        face: Bag(Vec::new()),
        left_to_dig: 0,
        first: origin,
        last: origin,
    };
    cave.run_on(Maze::solid(size), plan)
}

fn dig(cell: CellId, tools: &mut CarvingTools<'_, impl Report>) {
    tools.report.at(cell);
    if tools.maze.is_solid(cell) {
        tools.maze.set_solid(cell, false);
        tools.report.visited(Arrival::root(cell));
    }
}

impl Cave {
    fn plan_room(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        let down = self.next_plot / self.plots_across;
        let across = self.next_plot % self.plots_across;
        self.next_plot += 1;
        let edge = |nth: u32, plots: u32, cells: u32| {
            (u64::from(nth) * u64::from(cells) / u64::from(plots)) as u32
        };
        let corner = |down, across| {
            Cell::new(
                edge(down, self.plots_down, self.size.rows()),
                edge(across, self.plots_across, self.size.cols()),
            )
        };
        let first = corner(down, across);
        let beyond = corner(down + 1, across + 1);
        let rows = beyond.row - first.row;
        let cols = beyond.col - first.col;
        let mut middle = |length: u32| length / 3 + tools.rng.below(length.div_ceil(3));
        let heart = Cell::new(first.row + middle(rows), first.col + middle(cols));
        self.first = first;
        self.last = Cell::new(beyond.row - 1, beyond.col - 1);
        self.left_to_dig = rows * cols * (40 + tools.rng.below(30)) / 100;

        let north = self.hearts[across as usize];
        let west = self.hearts[across.saturating_sub(1) as usize];
        let from = match tools.rng.below(4) {
            _ if down == 0 || across == 0 => vec![west],
            0 => vec![north],
            1 => vec![west],
            _ => vec![north, west],
        };
        if self.next_plot == self.plots_down * self.plots_across {
            self.tunnels.push(Tunnel {
                at: heart,
                to: self.last,
            });
        }
        self.tunnels
            .extend(from.into_iter().map(|at| Tunnel { at, to: heart }));
        self.hearts[across as usize] = heart;
        self.list(self.size.id(heart), tools.report);
    }

    fn list(&mut self, cell: CellId, report: &mut impl Report) {
        self.face.0.push(cell);
        report.added(cell);
    }

    fn advance_tunnel(
        &mut self,
        Tunnel { at, to }: Tunnel,
        tools: &mut CarvingTools<'_, impl Report>,
    ) {
        tools.report.ran(TUNNEL);
        dig(self.size.id(at), tools);
        let rows = at.row.abs_diff(to.row);
        let cols = at.col.abs_diff(to.col);
        let direction = if tools.rng.below(rows + cols) < rows {
            if to.row > at.row {
                Direction::South
            } else {
                Direction::North
            }
        } else if to.col > at.col {
            Direction::East
        } else {
            Direction::West
        };
        self.tunnels.extend(
            at.toward(direction)
                .filter(|_| at != to)
                .map(|at| Tunnel { at, to }),
        );
    }

    fn grow_room(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(GROW);
        tools.report.ran(DIG);
        let cell = self.face.0.swap_remove(tools.rng.index(self.face.len()));
        tools.report.removed(cell);
        dig(cell, tools);
        for next in tools
            .maze
            .sides(cell)
            .map(|side| tools.maze.toward(cell, side))
        {
            let Cell { row, col } = self.size.cell(next);
            let in_plot = (self.first.row..=self.last.row).contains(&row)
                && (self.first.col..=self.last.col).contains(&col);
            if in_plot && tools.maze.is_solid(next) && !self.face.0.contains(&next) {
                tools.report.ran(LIST);
                self.list(next, tools.report);
            }
        }
        self.left_to_dig = self.left_to_dig.saturating_sub(1);
        if self.left_to_dig == 0 {
            for left in self.face.0.drain(..) {
                tools.report.removed(left);
            }
        }
    }
}

impl Carver for Cave {
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        if self.face.0.is_empty() {
            tools.report.ran(LOOP);
            self.plan_room(tools);
        }
        match self.tunnels.pop() {
            Some(tunnel) => self.advance_tunnel(tunnel, tools),
            None => self.grow_room(tools),
        }
        CarvingState::done_if(
            self.face.0.is_empty() && self.next_plot == self.plots_down * self.plots_across,
        )
    }
}

impl Explain for Cave {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        match [TUNNEL, DIG].into_iter().find(|&line| log.has_run(line)) {
            Some(TUNNEL) => format!("Tunnelled through {}.", log.here()),
            Some(_) => format!("Dug out {}. Listed {}.", log.here(), log.list(&log.added)),
            None => "Everything is rock.".to_owned(),
        }
    }

    fn container(&self) -> &dyn Container {
        &self.face
    }

    fn bytes(&self) -> usize {
        size_of_val(self.hearts.as_slice())
    }
}
