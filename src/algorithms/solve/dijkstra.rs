//! Dijkstra's algorithm: the key is the cost from the start.

use super::{
    best_first::{BestFirst, Priority},
    bucket_queue::BucketQueue,
    prelude::*,
};

pub(super) const ABOUT: About = About {
    name: "dijkstra",
    title: "Dijkstra",
    method: "uniform-cost search",
    summary: "Explores the cell that is cheapest to reach, so it flows around mud",
};
pub(super) const ABILITIES: Abilities = Abilities::promising(Promise::Cheapest);

#[derive(Clone)]
struct CostSoFar;

impl Priority for CostSoFar {
    type Queue = BucketQueue;
    const COUNTS_COST: bool = true;
    const ESTIMATES: bool = false;
    const KEY_LINE: &'static str = "    key = cost so far";
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    BestFirst::<CostSoFar>::run(problem)
}
