//! The priority queue of true Prim.
//!
//! Heavy walls wait until the very end, so one heap would grow as large as the maze, and every step
//! would wait for memory. A heap for each band of weights keeps the busy ones small.

use std::ops::Range;

use crate::{
    algorithms::run::{
        Container, ContainerKind, DisplayedEntry, Heap, Item, PriorityQueue, list_range,
    },
    maze::{Arrival, CellId, Marks},
};

pub(super) const WEIGHTS: u32 = 100_000;

/// A wall's weight and the move through it, packed so that walls sort by weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WeightedWall(u64);

impl WeightedWall {
    pub fn new(weight: u32, through: Arrival) -> Self {
        Self(u64::from(weight) << 32 | u64::from(through.0))
    }

    fn weight(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn through(self) -> Arrival {
        Arrival(self.0 as u32)
    }
}

impl Item for WeightedWall {
    fn cell(self) -> CellId {
        self.through().cell()
    }

    fn note(self) -> Option<String> {
        let weight = f64::from(self.weight()) / f64::from(WEIGHTS);
        Some(format!("weight {weight:.3}"))
    }
}

#[derive(Clone)]
pub(super) struct WallQueue {
    /// From light to heavy.
    bands: Vec<Heap<WeightedWall>>,
    /// A band holds `1 << shift` weights.
    shift: u32,
    occupied: Marks,
    /// No band before this one has a wall.
    lightest: CellId,
    len: usize,
}

impl WallQueue {
    pub fn for_cells(cells: usize) -> Self {
        const CELLS_A_BAND: usize = 1024;
        const LEAST_SHIFT: u32 = 6;
        let wanted = (cells / CELLS_A_BAND).max(1) as u32;
        let shift = (WEIGHTS / wanted).max(1 << LEAST_SHIFT).ilog2();
        let bands = (WEIGHTS >> shift) as usize + 1;
        Self {
            bands: vec![Heap::default(); bands],
            shift,
            occupied: Marks::with_room(bands),
            lightest: CellId::FIRST,
            len: 0,
        }
    }

    #[inline]
    pub fn insert(&mut self, wall: WeightedWall) {
        let band = CellId(wall.weight() >> self.shift);
        self.bands[band.index()].insert(wall);
        self.occupied.mark(band);
        self.lightest = self.lightest.min(band);
        self.len += 1;
    }

    #[inline]
    pub fn take_lightest(&mut self) -> Option<WeightedWall> {
        self.lightest = self.occupied.first_from(self.lightest)?;
        let band = &mut self.bands[self.lightest.index()];
        if band.count() == 1 {
            self.occupied.unmark(self.lightest);
        }
        self.len -= 1;
        band.take_least()
    }
}

impl Container for WallQueue {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Priority
    }

    fn len(&self) -> usize {
        self.len
    }

    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        let in_order = self.bands.iter().flat_map(|band| band.least(range.end));
        list_range(in_order, range.clone())
    }

    fn cells(&self, every: usize) -> Vec<CellId> {
        let walls = self.bands.iter().flat_map(Heap::in_any_order);
        walls.step_by(every).map(Item::cell).collect()
    }

    fn bytes(&self) -> usize {
        self.len * size_of::<WeightedWall>() + size_of_val(self.bands.as_slice())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn walls_leave_as_they_would_leave_one_heap(
            cells in 1..5_000_000_usize,
            weights in prop::collection::vec(prop::option::weighted(0.6, 0..WEIGHTS), 0..300),
        ) {
            let mut queue = WallQueue::for_cells(cells);
            let mut heap = Heap::default();
            for (nth, weight) in (0..).zip(weights) {
                match weight.map(|weight| WeightedWall::new(weight, Arrival::root(CellId(nth)))) {
                    Some(wall) => {
                        queue.insert(wall);
                        heap.insert(wall);
                    }
                    None => prop_assert!(queue.take_lightest() == heap.take_least()),
                }
            }
            let listed = heap.least(9).into_iter().skip(2).map(Item::listed);
            prop_assert_eq!(queue.entries(2..9), Vec::from_iter(listed));
        }
    }
}
