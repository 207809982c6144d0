//! A*: the key is the cost from the start plus an estimate of what is left.

use super::{
    best_first::{BestFirst, Priority},
    bucket_queue::BucketQueue,
    prelude::*,
};

pub(super) const ABOUT: About = About {
    name: "astar",
    title: "A*",
    method: "cost plus estimate",
    summary: "Adds an estimate of the distance left to the cost, and leans toward the goal",
};
pub(super) const ABILITIES: Abilities = Abilities::promising(Promise::Cheapest);

#[derive(Clone)]
struct CostAndEstimate;

impl Priority for CostAndEstimate {
    type Queue = BucketQueue;
    const COUNTS_COST: bool = true;
    const ESTIMATES: bool = true;
    const KEY_LINE: &'static str = "    key = cost + distance left";
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    BestFirst::<CostAndEstimate>::run(problem)
}
