//! A maze's links: finding them, adding them and taking them away.

use super::{
    Arrival, Cell, CellId, Direction, Directions, Link, LinkEnd, LinkKind, Marks, Maze,
    grid::Lattice, link::Links,
};

/// Why a link cannot be added.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("the maze has no cell at {0}")]
    NoCell(Cell),
    #[error("a link joins cells that do not touch, but {0} and {1} do")]
    Touching(Cell, Cell),
    #[error("{0} and {1} are linked already")]
    Repeated(Cell, Cell),
    #[error("{0} is past the limit of {most} links at one cell", most = Arrival::MOST_LINKS)]
    TooMany(Cell),
    #[error("stairs join two floors, but {0} and {1} are on one floor")]
    OneFloor(Cell, Cell),
    #[error(
        "a tunnel runs straight under one square that has a wall on both sides, and has no other tunnel"
    )]
    NoRoomForTunnel,
    #[error("{0}")]
    TooLarge(String),
}

impl Maze {
    #[inline]
    pub(crate) fn has_links(&self) -> bool {
        !self.links.ends.is_empty()
    }

    /// Whether any passage runs under another.
    pub(crate) fn is_woven(&self) -> bool {
        self.links.tunnels > 0
    }

    pub(crate) fn has_pipes(&self) -> bool {
        self.links.pipes > 0
    }

    pub(crate) fn link_count(&self) -> usize {
        self.links.ends.len() / 2
    }

    /// How many links are not tunnels, and so are shown by signs.
    pub(crate) fn signed_link_count(&self) -> usize {
        self.link_count() - self.links.tunnels
    }

    /// Each link once, in the reading order of its `from` cell.
    pub(crate) fn links(&self) -> impl Iterator<Item = Link> {
        let ends = self.links.ends.iter();
        ends.filter(|&&end| end.link().entrance() == end)
            .map(|end| end.link())
    }

    /// The ends of links at `cell`, in the reading order of their far cells.
    #[inline]
    pub(crate) fn link_ends(&self, cell: CellId) -> impl Iterator<Item = LinkEnd> {
        let least_at = |cell| LinkEnd {
            cell,
            far: CellId::FIRST,
            kind: LinkKind::Stairs,
            is_entrance: false,
        };
        let ends = self.links.linked.has(cell).then(|| {
            let range = least_at(cell)..least_at(CellId(cell.0 + 1));
            self.links.ends.range(range).copied()
        });
        ends.into_iter().flatten()
    }

    /// The link that can be taken from one cell to the other, if there is one.
    pub(crate) fn link_between(&self, from: CellId, to: CellId) -> Option<LinkKind> {
        let mut ends = self.link_ends(from);
        let end = ends.find(|end| end.far == to && end.is_entrance)?;
        Some(end.kind)
    }

    /// Whether a pipe begins at `cell`, so that it cannot be left on foot.
    #[inline]
    pub(crate) fn is_pipe_entrance(&self, cell: CellId) -> bool {
        let begins_pipe = |end: LinkEnd| end.kind == LinkKind::Pipe && end.is_entrance;
        self.has_pipes() && self.link_ends(cell).any(begins_pipe)
    }

    /// The sides through which tunnels leave `cell`. A wall stands on each, and the tunnel runs under it.
    pub(crate) fn tunnel_sides(&self, cell: CellId) -> Directions {
        let tunnels = self
            .link_ends(cell)
            .filter(|end| end.kind == LinkKind::Tunnel);
        Directions::of(tunnels.filter_map(|end| self.side_of_tunnel(cell, end.far)))
    }

    /// The sides of `cell` that a tunnel passes on its way under it: two on a bridge, or else none.
    pub(crate) fn bridged_sides(&self, cell: CellId) -> Directions {
        if !self.is_woven() {
            return Directions::default();
        }
        let comes_in = |side: Direction| {
            let neighbour = self.toward(cell, side);
            self.tunnel_sides(neighbour).has(side.opposite())
        };
        self.sides(cell).only(comes_in)
    }

    /// Whether a tunnel runs under the wall on one side of `cell`.
    pub(crate) fn has_tunnel_under(&self, cell: CellId, side: Direction) -> bool {
        self.is_woven() && (self.tunnel_sides(cell).has(side) || self.bridged_sides(cell).has(side))
    }

    /// The side that a tunnel would leave by, if `to` is two squares straight on from `from`.
    fn side_of_tunnel(&self, from: CellId, to: CellId) -> Option<Direction> {
        self.sides(from).find(|&side| {
            let between = self.toward(from, side);
            self.sides(between).has(side) && self.toward(between, side) == to
        })
    }

    fn has_room_for_tunnel(&self, from: CellId, to: CellId) -> bool {
        let Some(side) = self.side_of_tunnel(from, to) else {
            return false;
        };
        let bridge = self.toward(from, side);
        let is_walled = self.has_wall(from, side) && self.has_wall(bridge, side);
        let is_no_bridge = |cell: CellId| self.bridged_sides(cell).is_empty();
        self.is_square()
            && is_walled
            && !self.is_solid(bridge)
            && self.tunnel_sides(bridge).is_empty()
            && [from, bridge, to].into_iter().all(is_no_bridge)
    }

    /// Tells why `link` cannot be added, if it cannot.
    pub(crate) fn check_link(&self, link: Link) -> Result<(), LinkError> {
        let Link { from, to, kind } = link;
        let lattice = self.lattice();
        let one = self.size.cell(from);
        let other = self.size.cell(to);
        Lattice::check_area(self.size).map_err(LinkError::TooLarge)?;
        for (id, cell) in [(from, one), (to, other)] {
            if self.find(cell).is_none() {
                return Err(LinkError::NoCell(cell));
            }
            if self.link_ends(id).count() + usize::from(from == to) >= Arrival::MOST_LINKS {
                return Err(LinkError::TooMany(cell));
            }
        }
        // A pipe that leads back to its own cell is a dead end.
        let is_pipe = kind == LinkKind::Pipe;
        if (from == to && !is_pipe) || lattice.side_to(one, other).is_some() {
            return Err(LinkError::Touching(one, other));
        }
        let has_way_back = self.link_between(to, from).is_some();
        if self.link_between(from, to).is_some() || (has_way_back && !is_pipe) {
            return Err(LinkError::Repeated(one, other));
        }
        match kind {
            LinkKind::Stairs if lattice.floor_of(one) == lattice.floor_of(other) => {
                Err(LinkError::OneFloor(one, other))
            }
            LinkKind::Tunnel if !self.has_room_for_tunnel(from, to) => {
                Err(LinkError::NoRoomForTunnel)
            }
            _ => Ok(()),
        }
    }

    /// Adds a link. While one of its cells is solid, it cannot be taken.
    pub(crate) fn add_link(&mut self, link: Link) -> Result<(), LinkError> {
        self.check_link(link)?;
        let links = &mut self.links;
        if links.linked.is_unused() {
            links.linked = Marks::new(self.size);
        }
        for end in [link.entrance(), link.entrance().reversed()] {
            links.ends.insert(end);
            links.linked.mark(end.cell);
        }
        if let Some(count) = links.count_of(link.kind) {
            *count += 1;
        }
        Ok(())
    }

    pub(crate) fn remove_link(&mut self, link: Link) {
        if !self.links.ends.remove(&link.entrance()) {
            return;
        }
        self.links.ends.remove(&link.entrance().reversed());
        if let Some(count) = self.links.count_of(link.kind) {
            *count -= 1;
        }
        for cell in [link.from, link.to] {
            if self.link_ends(cell).next().is_none() {
                self.links.linked.unmark(cell);
            }
        }
        // Equal mazes must compare equal.
        if !self.has_links() {
            self.links = Links::default();
        }
    }
}
