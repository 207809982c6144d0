//! Greedy best-first search: the key is the estimate alone.

use super::{
    Problem,
    best_first::{BestFirst, Keyed, Priority, Ranked},
};
use crate::algorithms::run::{About, Heap, Run};

pub(super) const ABOUT: About = About {
    name: "greedy",
    title: "Greedy",
    method: "best-first search",
    summary: "Explores the cell that looks nearest to the goal, whatever it cost to reach",
};

#[derive(Clone)]
struct EstimateOnly;

impl Priority for EstimateOnly {
    // Its keys go down as well as up, so it needs a real heap.
    type Queue = Heap<Keyed>;
    const COUNTS_COST: bool = false;
    const ESTIMATES: bool = true;
    const KEY_LINE: &'static str = "    key = distance left";
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    BestFirst::<EstimateOnly>::run(problem)
}

impl Ranked for Heap<Keyed> {
    fn insert(&mut self, entry: Keyed) {
        Heap::insert(self, entry);
    }

    fn take_least(&mut self) -> Option<Keyed> {
        Heap::take_least(self)
    }

    fn count(&self) -> usize {
        Heap::count(self)
    }

    fn least(&self, count: usize) -> Vec<Keyed> {
        Heap::least(self, count)
    }
}
