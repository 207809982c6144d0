//! Greedy best-first search: the key is the estimate alone.

use super::{
    Problem,
    best_first::{BestFirst, Priority},
};
use crate::run::{About, Run};

pub(super) const ABOUT: About = About {
    name: "greedy",
    title: "Greedy",
    method: "best-first search",
    summary: "Explores the cell that looks nearest to the goal, whatever it cost to reach",
};

#[derive(Clone)]
struct EstimateOnly;

impl Priority for EstimateOnly {
    const COUNTS_COST: bool = false;
    const ESTIMATES: bool = true;
    const KEY_LINE: &'static str = "    key = distance left";
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    BestFirst::<EstimateOnly>::run(problem)
}
