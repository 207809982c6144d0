//! The headings under which the teacher's page counts the failures.

use crate::{
    cli::test::marked::Marked,
    marking::{
        check::{Cause, Grade},
        trace::{Fault, ProgramEnding},
    },
};

pub(super) const NO_CAUSE: &str = "Some other mistake";
const OUTSIDE: &str = "Goes outside the maze";

/// The likely cause of a failure, or else what the program was seen to do.
pub(super) fn cause_of(marked: &Marked) -> Option<&'static str> {
    let tested = &marked.tested;
    if marked.grade() != Grade::Fail {
        return None;
    }
    let Some(smallest) = &tested.report.smallest else {
        return Some("Does not build");
    };
    if let Some(cause) = smallest.cause {
        return Some(heading_for(cause));
    }
    let fault = tested.fault.as_ref().map_or("", |it| &it.reason);
    Some(match smallest.trace.as_ref().map(|trace| trace.ending) {
        _ if Fault::is_outside_maze(fault) => OUTSIDE,
        Some(ProgramEnding::Crashed) => "Crashes",
        Some(ProgramEnding::Stopped) => "Never ends",
        None if tested.fault.is_some() => "Crashes",
        _ if !tested.report.searches => "Does not search",
        _ => NO_CAUSE,
    })
}

fn heading_for(cause: Cause) -> &'static str {
    match cause {
        Cause::WrongEnd { .. } => "Takes from the wrong end of its container",
        Cause::OtherConvention(_) => "Searches in another order than was asked",
        Cause::BoundOffByOne(_) => "Has a bound that is off by one",
        Cause::NoBoundsTest(_) | Cause::Wraps(_) => OUTSIDE,
        Cause::NeverTries(_) => "Never tries one direction",
        Cause::SkipsLinks(_) => "Does not take some stairs, portals or pipes",
        Cause::ElseIf => "Tries only one neighbour of each cell",
        Cause::NeverEntersGoal | Cause::PassesGoal | Cause::BlindToGoal => "Misses the goal",
        Cause::StartUnmarked => "Does not mark the start",
        Cause::NeverMarks => "Does not mark its cells",
        Cause::ThroughWall => "Steps through walls",
        Cause::KeepsDeadEnds => "Keeps dead ends in its path",
        Cause::NotReversed => "Prints its path backwards",
        Cause::Swapped(..) => "Swaps two directions",
        Cause::MovesDiagonally => "Moves diagonally",
    }
}
