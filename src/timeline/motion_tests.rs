//! Tests of steps that are under way.

use proptest::prelude::*;

use super::{
    tests::{completed, search},
    *,
};
use crate::{Solver, algorithms::run::Event, testing::*};

fn show(timeline: &mut Timeline, position: f64, rate: f64) {
    let moment = Moment {
        playhead: Playhead::near(position),
        rate,
        seconds_at_rest: 0.0,
        is_reduced: false,
    };
    timeline.show(moment, || true);
}

/// The entries that take up any room, by their places in hundredths.
fn places(timeline: &Timeline) -> Vec<(i64, CellId)> {
    let rows = ContainerLayout::of(timeline, 0..10_000, 0).rows.into_iter();
    let mut places: Vec<_> = rows
        .filter(|row| row.presence > 0.5)
        .map(|row| ((row.ahead * 100.0).round() as i64, row.listed.cell))
        .collect();
    places.sort();
    places
}

/// Nothing jumps as a step begins or ends.
fn assert_step_joins_its_neighbours(timeline: &mut Timeline, step: u32, rate: f64) {
    const HAIR: f64 = 1e-5;
    let end = f64::from(step);
    for [whole, beside] in [[end - 1.0, end - 1.0 + HAIR], [end, end - HAIR]] {
        let mut seen = |position| {
            show(timeline, position, rate);
            let cells = timeline.maze().size().ids();
            let frontier: Vec<bool> = cells.map(|id| timeline.frontier_share(id) > 0.5).collect();
            let keeps_order = !matches!(
                timeline.container_kind(),
                ContainerKind::List | ContainerKind::TwoQueues
            );
            let entries = keeps_order.then(|| (places(timeline), timeline.waiting()));
            (entries, frontier)
        };
        assert_eq!(seen(whole), seen(beside), "at {whole}");
    }
    let parts = timeline.step_events().unwrap().timing().parts.clone();
    assert_eq!(parts[0].span.start, 0.0);
    assert_eq!(parts.last().unwrap().span.end, 1.0);
    for two in parts.windows(2) {
        assert_eq!(two[0].span.end, two[1].span.start);
    }
    assert_eq!(timeline.tally().steps, u64::from(step) - 1);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_step_of_any_search_runs_from_one_state_to_the_next(
        maze in mazes(),
        solver in prop::sample::select(Solver::ALL),
        step: prop::sample::Index,
        rate in 0.5..20.0,
    ) {
        let mut timeline = search(maze, solver);
        prop_assume!(timeline.last_step() > 0);
        let step = step.index(timeline.last_step() as usize) as u32 + 1;
        assert_step_joins_its_neighbours(&mut timeline, step, rate);
    }

    #[test]
    fn a_step_of_any_generator_runs_from_one_state_to_the_next(
        recipe in recipes(),
        step: prop::sample::Index,
        rate in 0.5..20.0,
    ) {
        let mut timeline = completed(RunIndex::of_generation(&recipe.into()));
        prop_assume!(timeline.last_step() > 0);
        let step = step.index(timeline.last_step() as usize) as u32 + 1;
        assert_step_joins_its_neighbours(&mut timeline, step, rate);
    }

    #[test]
    fn a_moment_looks_the_same_whichever_way_it_is_reached(
        solver in prop::sample::select(Solver::ALL),
        [position, detour] in [0.0..30.0, 0.0..30.0],
    ) {
        let maze = looped(6, 6, 2, 60).generate();
        let [direct, roundabout] = [vec![position], vec![detour, position]].map(|positions| {
            let mut timeline = search(maze.clone(), solver);
            for position in positions {
                show(&mut timeline, position, 1.0);
            }
            let rows = ContainerLayout::of(&timeline, 0..99, 0).rows;
            (rows, timeline.motion_style(), timeline.way().cells().to_vec())
        });
        prop_assert_eq!(direct, roundabout);
    }
}

#[test]
fn the_pop_the_test_and_each_push_are_parts_of_their_own() {
    let timeline = search(maze("...\n.S.\n.#E"), Solver::Stack);
    let code = timeline.state().code();
    let told = |part: &StepPart| {
        let moves = |timed: &&timing::TimedEvent| {
            matches!(timed.event, Event::Added(_) | Event::Removed(_))
        };
        let line = code[part.line.unwrap()].trim();
        (line, part.cues.iter().filter(moves).count())
    };
    let push = ("push, mark new neighbours", 1);
    assert_eq!(
        Vec::from_iter(timeline.timing_of(1).parts.iter().map(told)),
        [
            ("while the stack is not empty", 0),
            ("cell = pop()", 1),
            ("if cell is a goal: done", 0),
            push,
            push,
            push
        ]
    );
}

#[test]
fn a_fast_queue_shows_a_wavefront_and_no_way_back_but_a_fast_stack_keeps_its_way() {
    let motion_style = |solver, rate| {
        let mut timeline = search(looped(15, 15, 2, 100).generate(), solver);
        show(&mut timeline, 20.5, rate);
        timeline.motion_style()
    };
    let slow = motion_style(Solver::Queue, 1.0);
    assert!(slow.detail == 1.0 && slow.way > 0.0 && slow.glow.is_none());
    let fast = motion_style(Solver::Queue, 30.0);
    assert_eq!([fast.detail, fast.way, fast.ring, fast.reading], [0.0; 4]);
    assert!(fast.glow.is_some());
    assert_eq!(motion_style(Solver::Stack, 30.0).way, 1.0);
}
