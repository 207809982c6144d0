//! Greedy best-first search: the key is the estimate alone.

use super::{
    best_first::{BestFirst, KeyedEntry, Priority},
    prelude::*,
};

pub(super) const ABOUT: About = About {
    name: "greedy",
    title: "Greedy",
    method: "best-first search",
    summary: "Explores the cell that looks nearest to the goal, whatever it cost to reach",
};
pub(super) const ABILITIES: Abilities = Abilities::promising(Promise::AnyPath);

#[derive(Clone)]
struct EstimateOnly;

impl Priority for EstimateOnly {
    // Its keys go down as well as up, so it needs a real heap.
    type Queue = Heap<KeyedEntry>;
    const COUNTS_COST: bool = false;
    const ESTIMATES: bool = true;
    const KEY_LINE: &'static str = "    key = distance left";
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    BestFirst::<EstimateOnly>::run(problem)
}
