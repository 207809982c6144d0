//! A cave: a room in each plot of solid rock, tunnelled to the rooms before it.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "cave",
    title: "Cave",
    method: "rooms and tunnels",
    summary: "Digs open rooms out of solid rock, where the searches differ most",
};
pub(super) const ABILITIES: Shapes = Shapes::SolidSquares;

pseudocode! {
    LOOP:   "for each plot of rock",
    TUNNEL: "  tunnel in from earlier rooms",
    GROW:   "  until the room is big enough",
    DIG:    "    dig a random listed cell",
    LIST:   "    list the rock around it",
}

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
    /// The centre of the latest room in each column of plots.
    centres: Vec<Cell>,
    tunnels: Vec<Tunnel>,
    /// The rock that the present room may grow into.
    frontier: Bag<CellId>,
    left_to_dig: u32,
    /// The top left and the bottom right of the present plot.
    first: Cell,
    last: Cell,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    let size = input.size;
    let plots = |cells: u32| ((cells + PLOT / 2) / PLOT).max(1);
    let cave = Cave {
        size,
        plots_down: plots(size.rows()),
        plots_across: plots(size.cols()),
        next_plot: 0,
        centres: vec![Cell::default(); plots(size.cols()) as usize],
        tunnels: Vec::new(),
        frontier: Bag::default(),
        left_to_dig: 0,
        first: Cell::default(),
        last: Cell::default(),
    };
    cave.run_on(Maze::solid(size), input)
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
        let centre = Cell::new(first.row + middle(rows), first.col + middle(cols));
        self.first = first;
        self.last = Cell::new(beyond.row - 1, beyond.col - 1);
        self.left_to_dig = rows * cols * (40 + tools.rng.below(30)) / 100;

        let north = self.centres[across as usize];
        let west = self.centres[across.saturating_sub(1) as usize];
        let from = match tools.rng.below(4) {
            _ if down == 0 || across == 0 => vec![west],
            0 => vec![north],
            1 => vec![west],
            _ => vec![north, west],
        };
        if self.next_plot == self.plots_down * self.plots_across {
            self.tunnels.push(Tunnel {
                at: centre,
                to: self.last,
            });
        }
        self.tunnels
            .extend(from.into_iter().map(|at| Tunnel { at, to: centre }));
        self.centres[across as usize] = centre;
        self.list(self.size.id(centre), tools.report);
    }

    fn list(&mut self, cell: CellId, report: &mut impl Report) {
        self.frontier.0.push(cell);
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
        let is_vertical = tools.rng.below(rows + cols) < rows;
        let direction = match is_vertical {
            true if to.row > at.row => Direction::South,
            true => Direction::North,
            false if to.col > at.col => Direction::East,
            false => Direction::West,
        };
        if at != to
            && let Some(next) = at.toward(direction)
        {
            self.tunnels.push(Tunnel { at: next, to });
        }
    }

    fn grow_room(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(GROW);
        tools.report.ran(DIG);
        let cell = self
            .frontier
            .0
            .swap_remove(tools.rng.index(self.frontier.len()));
        tools.report.removed(cell);
        dig(cell, tools);
        for side in tools.maze.sides(cell) {
            let next = tools.maze.toward(cell, side);
            let Cell { row, col } = self.size.cell(next);
            let in_plot = (self.first.row..=self.last.row).contains(&row)
                && (self.first.col..=self.last.col).contains(&col);
            if in_plot && tools.maze.is_solid(next) && !self.frontier.0.contains(&next) {
                tools.report.ran(LIST);
                self.list(next, tools.report);
            }
        }
        self.left_to_dig = self.left_to_dig.saturating_sub(1);
        if self.left_to_dig == 0 {
            for left in self.frontier.0.drain(..) {
                tools.report.removed(left);
            }
        }
    }
}

impl Carver for Cave {
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        if self.frontier.0.is_empty() {
            tools.report.ran(LOOP);
            self.plan_room(tools);
        }
        match self.tunnels.pop() {
            Some(tunnel) => self.advance_tunnel(tunnel, tools),
            None => self.grow_room(tools),
        }
        let is_last_plot = self.next_plot == self.plots_down * self.plots_across;
        CarvingState::done_if(is_last_plot && self.frontier.0.is_empty())
    }
}

impl Explain for Cave {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(TUNNEL) {
            format!("Tunnelled through {}.", log.here())
        } else if log.has_run(DIG) {
            format!("Dug out {}. Listed {}.", log.here(), log.list(&log.added))
        } else {
            "Everything is rock.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        &self.frontier
    }

    fn bytes(&self) -> usize {
        size_of_val(self.centres.as_slice())
    }
}
