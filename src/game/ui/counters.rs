//! The four numbers that sum up a run.

use bevy_egui::egui::{Rect, Ui};

use crate::{
    algorithms::run::{ContainerKind, Ending},
    game::widgets::{areas::columns, counter},
    support::words::{grouped, grouped_cost},
    timeline::{StepEvents, Timeline},
};

struct Counter {
    name: &'static str,
    /// A dash stands for none.
    value: Option<String>,
}

fn count(name: &'static str, value: impl Into<Option<u64>>) -> Counter {
    Counter {
        name,
        value: value.into().map(grouped),
    }
}

pub(super) fn counters(ui: &Ui, area: Rect, timeline: &Timeline) {
    for (area, each) in columns::<4>(area).into_iter().zip(counters_of(timeline)) {
        counter(ui, area, each.value.as_deref().unwrap_or("–"), each.name);
    }
}

fn counters_of(timeline: &Timeline) -> [Counter; 4] {
    let tally = timeline.tally();
    let has_container = timeline.container_kind() != ContainerKind::Nothing;
    let visited = count(
        if timeline.is_generation() {
            "cells"
        } else {
            "visited"
        },
        tally.visited,
    );
    let waiting = count("waiting", has_container.then(|| timeline.waiting() as u64));
    let peak = if has_container {
        // The peak is taken at the ends of steps, so there is none before the first.
        count("peak", (tally.steps > 0).then_some(tally.peak as u64))
    } else {
        count("steps", tally.steps)
    };
    if let Some(Ending::Solved { .. } | Ending::NoPath | Ending::GaveUp(_)) = tally.ending {
        let found = timeline.found();
        let cost = Counter {
            name: "cost",
            value: found.map(|found| grouped_cost(found.cost)),
        };
        [
            visited,
            peak,
            count("moves", found.map(|found| found.moves as u64)),
            cost,
        ]
    } else if timeline.traits().has_way {
        let way = timeline
            .step_events()
            .map_or(timeline.way().cells(), StepEvents::way_before);
        let depth = way.len().saturating_sub(1);
        [visited, waiting, peak, count("depth", depth as u64)]
    } else {
        let percent = tally.steps * 100 / u64::from(timeline.last_step().max(1));
        [
            visited,
            waiting,
            peak,
            Counter {
                name: "done",
                value: Some(format!("{percent} %")),
            },
        ]
    }
}
