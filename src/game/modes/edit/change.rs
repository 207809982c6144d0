//! The smallest things that can be done to a maze.

use crate::{
    Maze,
    maze::{CellId, Direction, Link, LinkKind, PortalLabel, grid::Edge},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// Whether a wall stands on one side of a cell.
    Wall(CellId, Direction, bool),
    /// Whether a cell is solid.
    Solid(CellId, bool),
    Cost(CellId, u8),
    Start(CellId),
    /// Makes this cell the only goal.
    Goal(CellId),
    AddLink(Link),
    RemoveLink(Link),
}

impl Change {
    /// The change to an inner edge's wall, or `None` on the border.
    pub fn wall_on(edge: Edge, standing: bool, maze: &Maze) -> Option<Self> {
        maze.find(edge.beyond?)?;
        Some(Self::Wall(maze.find(edge.cell)?, edge.side, standing))
    }

    /// Whether the change is allowed and makes a difference. An end is never on a solid cell.
    pub fn alters(self, maze: &Maze) -> bool {
        match self {
            Self::Wall(cell, side, standing) => maze.has_wall(cell, side) != standing,
            Self::Solid(cell, solid) => {
                maze.is_solid(cell) != solid && cell != maze.start_id() && !maze.is_goal(cell)
            }
            Self::Cost(cell, cost) => maze.cost(cell) != cost,
            Self::Start(cell) => !maze.is_solid(cell) && cell != maze.start_id(),
            Self::Goal(cell) => !maze.is_solid(cell) && maze.goal_ids() != [cell],
            Self::AddLink(link) => maze.check_link(link).is_ok(),
            Self::RemoveLink(link) => maze.link_between(link.from, link.to) == Some(link.kind),
        }
    }

    /// The link that suits two cells: stairs between floors, a tunnel where one fits, or else a portal.
    pub fn link(from: CellId, to: CellId, maze: &Maze) -> Result<Self, String> {
        let is_unused = |&kind: &LinkKind| maze.links().all(|link| link.kind != kind);
        let portal = PortalLabel::all().map(LinkKind::Portal).find(is_unused);
        let portal = portal.ok_or("every label for a portal is in use")?;
        let link = |kind| Link { from, to, kind };
        let mut better = [LinkKind::Stairs, LinkKind::Tunnel].map(link).into_iter();
        let chosen = better
            .find(|&it| maze.check_link(it).is_ok())
            .unwrap_or(link(portal));
        maze.check_link(chosen).map_err(|error| error.to_string())?;
        Ok(Self::AddLink(chosen))
    }

    /// The tunnel that the change leaves without its bridge.
    fn spoilt_tunnel(self, maze: &Maze) -> Option<Link> {
        let bridge = match self {
            Self::Wall(cell, side, false) if maze.bridged_sides(cell).has(side) => cell,
            Self::Wall(cell, side, false) if maze.tunnel_sides(cell).has(side) => {
                maze.toward(cell, side)
            }
            Self::Solid(cell, true) => cell,
            _ => return None,
        };
        let mut ends = maze
            .bridged_sides(bridge)
            .map(|side| maze.toward(bridge, side));
        Some(Link {
            from: ends.next()?,
            to: ends.next()?,
            kind: LinkKind::Tunnel,
        })
    }

    pub fn apply(self, maze: &mut Maze) {
        if let Some(tunnel) = self.spoilt_tunnel(maze) {
            maze.remove_link(tunnel);
        }
        match self {
            Self::AddLink(link) => {
                // `alters` has checked that it fits.
                let _ = maze.add_link(link);
            }
            Self::RemoveLink(link) => maze.remove_link(link),
            Self::Wall(cell, side, standing) => maze.set_wall(cell, side, standing),
            Self::Solid(cell, solid) => maze.set_solid(cell, solid),
            Self::Cost(cell, cost) => maze.set_cost(cell, cost),
            Self::Start(cell) => maze.place_ends(cell, maze.goal_ids().to_vec()),
            Self::Goal(cell) => maze.place_ends(maze.start_id(), vec![cell]),
        }
    }
}
