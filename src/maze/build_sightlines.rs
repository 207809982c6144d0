//! Working out a maze's sightlines.

use super::{
    CellId,
    Direction::{self, East, North, South, West},
    Directions, Marks, Maze, Sightlines,
};

impl Maze {
    /// The sightlines of a maze of squares, which are worked out on first use.
    #[inline]
    pub(crate) fn sightlines(&self) -> &Sightlines {
        self.cached_sightlines
            .0
            .get_or_init(|| Sightlines::of(self))
    }
}

impl Sightlines {
    fn of(maze: &Maze) -> Self {
        let size = maze.size();
        let mut lines = Self {
            size,
            outlooks: vec![Directions::default(); size.area()],
            stops: std::array::from_fn(|_| Marks::new(size)),
        };
        let corners: [Directions; 256] = std::array::from_fn(|moves| {
            Directions::STRAIGHT.only(|way| !Directions(moves as u8).turns_from(way).is_empty())
        });
        // A cell sees what the next one that way sees, so that one must come first.
        for id in size.ids() {
            lines.note(maze, id, [North, West], &corners);
        }
        for id in size.ids().rev() {
            lines.note(maze, id, [South, East], &corners);
        }
        lines
    }

    /// Tells the cells behind `id` what they see through it, when they look these ways.
    #[inline(always)]
    fn note(&mut self, maze: &Maze, id: CellId, ways: [Direction; 2], corners: &[Directions; 256]) {
        let moves = maze.moves_on_squares(id, true);
        self.outlooks[id.index()].0 |= moves.without(Directions::STRAIGHT).0;
        let corners = corners[usize::from(moves.0)];
        for way in ways.into_iter().filter(|way| moves.has(way.opposite())) {
            if corners.has(way) || !moves.has(way) {
                let place = self.place(self.size.cell(id), way);
                self.stops[way as usize].mark(place);
            }
            let seen = (corners.0 | self.outlooks[id.index()].0) & way.bit();
            self.outlooks[maze.stride(id, way.opposite()).index()].0 |= seen;
        }
    }
}
