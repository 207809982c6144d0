//! Words for a run that several modes share.

use crate::{
    algorithms::run::{Ending, GiveUpReason},
    game::model::{Banner, Input, PlayDirection, Solvers},
    support::words::{grouped_cost, grouped_count},
    timeline::Timeline,
};

pub(super) fn stopped(input: Input) -> &'static str {
    input.choose(
        "Stopped. Space starts again.",
        "Stopped. The play button starts again.",
    )
}

/// The hint for runs that are not moving, and not at their end either.
pub(super) fn idle_hint(solvers: &Solvers, input: Input) -> Option<&'static str> {
    if solvers.lanes.is_empty() {
        Some(stopped(input))
    } else if solvers.plays(PlayDirection::Backwards) {
        Some("Rewinding. Space pauses.")
    } else if solvers.is_playing() || solvers.is_at_end() {
        None
    } else if input == Input::Touch {
        Some("Paused. Swipe the maze to step.")
    } else if solvers.steps_by_line() {
        Some("Paused. Space resumes, and the arrows go by lines.")
    } else {
        Some("Paused. Space resumes, and the arrows step.")
    }
}

/// How a search ended, once it has.
pub(super) fn ending(timeline: &Timeline) -> Option<Banner> {
    Some(match (timeline.tally().ending?, timeline.found()) {
        (_, Some(found)) => {
            let moves = grouped_count(found.moves, "move");
            let mut words = format!("End {} in {moves}", found.goal);
            if found.cost != found.moves as f64 {
                words += &format!(", cost {}", grouped_cost(found.cost));
            }
            Banner::good(words)
        }
        (Ending::GaveUp(reason), _) => Banner::bad(match reason {
            GiveUpReason::TooManyDuplicates => "Gave up after 5,000,000 duplicates",
            GiveUpReason::WentInCircle => "Gave up: it went round in a circle",
            GiveUpReason::NotSquares => "Jump Point needs square cells",
            GiveUpReason::UnevenCosts => "Jump Point needs a maze without mud",
            GiveUpReason::JumpsPastLinks => "Jump Point needs a maze without links",
            GiveUpReason::NoWallInLinks => "Wall Follower needs a maze without links",
            GiveUpReason::OneWayLinks => "This solver cannot follow one-way pipes",
        }),
        _ => Banner::not_solvable(),
    })
}
