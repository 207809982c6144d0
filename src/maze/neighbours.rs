//! The maze as a graph: which cells are one move apart, through a side or along a link.

use super::{Arrival, Cell, CellId, LinkEnd, Maze, NeighbourOrder, Topology};

/// A cell shares its other sides with neighbours that count them as their own.
const MOST_OWN_SIDES: usize = 3;

impl Maze {
    /// The cells one move from `cell`. On squares they come in the order north, south, east, west,
    /// and on any grid in the order in which a solver tries them. Cells that a link leads to come last.
    pub fn free_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let ids = self.size.find(cell).into_iter();
        ids.flat_map(|id| self.open_neighbours(id))
            .map(|id| self.size.cell(id))
    }

    /// The cells one move from `cell`, without diagonals.
    #[inline]
    pub(crate) fn open_neighbours(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        let sides = Topology::moves(self, cell, false);
        let beside = sides.map(move |side| self.toward(cell, side));
        beside.chain(self.link_arrivals(cell).map(Arrival::cell))
    }

    /// The cells from which one move leads to `cell`. Only pipes make them differ from its neighbours.
    #[inline]
    pub(crate) fn cells_leading_to(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        let beside = self.exits(cell).map(move |side| self.toward(cell, side));
        let on_foot = beside.filter(|&other| !self.is_pipe_entrance(other));
        let ends = self.link_ends(cell).map(LinkEnd::reversed);
        on_foot.chain(ends.filter(|&end| self.can_take(end)).map(|end| end.cell))
    }

    /// The cell at the other end of each passage of `cell`, whichever way the passage leads.
    #[inline]
    pub(crate) fn joined_cells(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        let beside = self.exits(cell).map(move |side| self.toward(cell, side));
        let ends = self.link_ends(cell).filter(|&end| self.is_open_link(end));
        beside.chain(ends.map(|end| end.far))
    }

    /// Whether `cell` has exactly one passage.
    #[inline]
    pub(crate) fn is_dead_end(&self, cell: CellId) -> bool {
        self.joined_cells(cell).count() == 1
    }

    fn is_open_link(&self, end: LinkEnd) -> bool {
        end.cell != end.far && !self.is_solid(end.cell) && !self.is_solid(end.far)
    }

    fn can_take(&self, end: LinkEnd) -> bool {
        end.is_entrance && self.is_open_link(end)
    }

    /// Where each link that can be taken from `cell` leads.
    #[inline]
    pub(super) fn link_arrivals(&self, cell: CellId) -> impl Iterator<Item = Arrival> {
        let open = self.link_ends(cell).filter(|&end| self.can_take(end));
        open.map(|end| Arrival::by_link(self.place_of_end(end.reversed()), end.far))
    }

    /// How many other links come before this one at its cell.
    fn place_of_end(&self, end: LinkEnd) -> usize {
        let earlier = self.link_ends(end.cell).take_while(|&other| other != end);
        earlier.count()
    }

    /// The end of the link that `arrival` came in by, if it came by a link.
    fn link_end_of(&self, arrival: Arrival) -> Option<LinkEnd> {
        self.link_ends(arrival.cell()).nth(arrival.link()?)
    }

    /// The cell that `arrival` came from. A root has none.
    #[inline]
    pub(crate) fn came_from(&self, arrival: Arrival) -> Option<CellId> {
        match arrival.direction() {
            Some(direction) => Some(self.toward(arrival.cell(), direction.opposite())),
            None => Some(self.link_end_of(arrival)?.far),
        }
    }

    /// The move from one cell to another: along a link, or else to a cell that touches it, walls or not.
    pub(crate) fn move_between(&self, from: CellId, to: CellId) -> Option<Arrival> {
        let by_link = self.link_arrivals(from).find(|it| it.cell() == to);
        by_link.or_else(|| {
            let side = self.side_to(self.size.cell(from), self.size.cell(to))?;
            Some(self.arrival(from, side))
        })
    }

    /// Whether one legal move leads from one cell to the other.
    pub(crate) fn can_move(&self, from: CellId, to: CellId, diagonal: bool) -> bool {
        let order = NeighbourOrder::new(Default::default(), diagonal);
        self.neighbours(from, order).any(|next| next.cell() == to)
    }

    /// Every [`Self::passage_number`] is below this.
    pub(crate) fn passage_numbers(&self) -> usize {
        self.size.area() * self.passages_a_cell()
    }

    fn passages_a_cell(&self) -> usize {
        MOST_OWN_SIDES + Arrival::MOST_LINKS * usize::from(self.has_links())
    }

    /// A number for the passage that `arrival` came through, which is the same from its other end.
    pub(crate) fn passage_number(&self, arrival: Arrival) -> usize {
        let number = |cell: CellId, nth: usize| cell.index() * self.passages_a_cell() + nth;
        if let Some(end) = self.link_end_of(arrival) {
            let first = end.link().entrance();
            return number(first.cell, MOST_OWN_SIDES + self.place_of_end(first));
        }
        let number_if_owned = |arrival: Arrival| {
            let side = arrival.direction()?.opposite();
            let own_sides = self.lattice().own_sides(self.size.cell(arrival.cell()));
            let nth = own_sides.iter().position(|&own| own == side)?;
            Some(number(arrival.cell(), nth))
        };
        let going_back = arrival
            .way_back()
            .map(|side| self.arrival(arrival.cell(), side));
        let mut both_ways = going_back.chain([arrival]);
        both_ways.find_map(number_if_owned).unwrap_or(0)
    }
}
