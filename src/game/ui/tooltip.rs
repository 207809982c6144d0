//! The tooltip of a cell.

use bevy::{ecs::system::SystemParam, prelude::Res};

use crate::{
    Cell, Kind, Maze,
    game::model::{Heat, Scene, Solvers},
    maze::CellId,
    support::words::{capitalised, grouped, grouped_count},
    timeline::Timeline,
};

#[derive(SystemParam)]
pub(super) struct Tooltips<'w> {
    scene: Res<'w, Scene>,
    solvers: Res<'w, Solvers>,
    heat: Res<'w, Heat>,
}

impl Tooltips<'_> {
    /// A cell's coordinates, when it was visited and from where.
    pub fn of(&self, lane: usize, cell: Cell) -> Option<String> {
        let timeline = self.solvers.timeline(lane);
        let maze = match timeline {
            Some(timeline) => timeline.maze(),
            None => self.scene.maze()?,
        };
        let id = maze.find(cell)?;
        let mut lines = vec![match maze.space(cell)?.kind {
            Kind::Wall => return Some(format!("{cell}, a wall")),
            Kind::Start => format!("{cell}, the start"),
            Kind::Goal => format!("{cell}, a goal"),
            _ => cell.to_string(),
        }];
        lines.extend(links_at(maze, id));
        if let Some(timeline) = timeline {
            lines.extend(history(timeline, cell));
        }
        if maze.cost(id) > 1 {
            lines.push(format!("Mud: costs {} to enter", maze.cost(id)));
        }
        if let Some(moves) = self.heat.0.as_ref().and_then(|heat| heat.to(id)) {
            let moves = grouped_count(moves as usize, "move");
            lines.push(format!("{moves} from the start"));
        }
        Some(lines.join("\n"))
    }
}

/// The cell's floor, and where each of its links leads.
fn links_at(maze: &Maze, id: CellId) -> Vec<String> {
    let lattice = maze.lattice();
    let cell = maze.size().cell(id);
    let mut lines = Vec::new();
    if lattice.has_floors() {
        let within = lattice.within_floor(cell);
        lines.push(format!("{within} of floor {}", lattice.floor_of(cell)));
    }
    for end in maze.link_ends(id) {
        let way = if end.is_entrance { "to" } else { "from" };
        let link = capitalised(&end.kind.to_string());
        lines.push(format!("{link} {way} {}", maze.size().cell(end.far)));
    }
    lines
}

fn history(timeline: &Timeline, cell: Cell) -> Vec<String> {
    let id = timeline.maze().size().id(cell);
    let record = timeline.record();
    let stamps = record.stamps(id);
    let when = grouped(stamps.visited.into());
    let before = timeline.came_from(id);
    let mut lines = vec![match before.map(|id| timeline.log().cell(id)) {
        _ if stamps.visited > timeline.step() => "Not visited yet".to_owned(),
        Some(before) => format!("Visited at step {when}, from {before}"),
        None => format!("Visited at step {when}"),
    }];
    if record.scanned(id) <= timeline.step() {
        let when = grouped(record.scanned(id).into());
        lines.push(format!("First scanned at step {when}"));
    }
    if stamps.is_waiting(timeline.step()) {
        let container = timeline.container_kind().name();
        let since = grouped(stamps.added.into());
        lines.push(format!("In the {container} since step {since}"));
    }
    lines
}
