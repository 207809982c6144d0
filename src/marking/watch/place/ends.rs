//! Where a watched search starts and ends, when its maze does not say.

use std::sync::Arc;

use super::{Placement, fit::Fit};
use crate::{
    marking::{
        trace::{ContainerKind, Operation, Task},
        watch::infer::{Candidate, Entry},
    },
    maze::{CellId, Maze},
};

pub(super) fn placement(fit: &Fit<'_>, search: &Candidate) -> Placement {
    Placement {
        maze: with_ends(fit, search),
        axes: fit.axes,
        task: Task::Solve,
        is_clean: fit.is_clean(),
        begins_at_start: fit.start.is_some(),
    }
}

/// The fit's maze, with the start and the goal that the program used.
fn with_ends(fit: &Fit<'_>, search: &Candidate) -> Arc<Maze> {
    let maze = &fit.maze;
    let id_of = |entry: &Entry| fit.axes.position_in(entry.cell, maze).open_id_in(maze);
    let first = search.played.entries.first().and_then(id_of);
    let is_as_read = fit.learnt_marks.is_none();
    let marked_start = fit.start.and_then(|it| maze.open_cell(it).ok());
    let start = marked_start.or(first).unwrap_or(maze.start_id());

    let mut goals: Vec<CellId> = match &fit.learnt_marks {
        Some(marks) => marks.iter().map(|&it| maze.size().id(it)).collect(),
        // Some programs search from the goal back to the start.
        None if maze.is_goal(start) && start != maze.start_id() => vec![maze.start_id()],
        None if fit.known.has_marked_goal => maze.goal_ids().to_vec(),
        None => Vec::new(),
    };
    goals.retain(|&goal| goal != start || is_as_read);
    if goals.is_empty() {
        goals = unmarked_goals(fit, search);
    }
    if start == maze.start_id() && goals == maze.goal_ids() {
        return Arc::clone(maze);
    }
    let mut maze = Maze::clone(maze);
    maze.place_ends(start, goals);
    Arc::new(maze)
}

/// The usual goal if the search ended at it, or else the cell at which the search stopped early.
fn unmarked_goals(fit: &Fit<'_>, search: &Candidate) -> Vec<CellId> {
    let maze = &fit.maze;
    let played = &search.played;
    let position = |entry: &Entry| fit.axes.position_in(entry.cell, maze);
    let is_calls = search.model.kind == ContainerKind::Calls;
    let last_event = played
        .events
        .iter()
        .rfind(|it| !is_calls || it.op == Operation::Push);
    let Some(last) = last_event.map(|it| &played.entries[it.entry]) else {
        return Vec::new();
    };
    let mut usual = maze.goal_ids().to_vec();
    if usual.is_empty() && !maze.is_solid(maze.size().last()) {
        usual.push(maze.size().last());
    }
    let is_at_usual = usual.iter().any(|&goal| {
        let goal = maze.size().cell(goal).into();
        position(last) == goal
            || search
                .model
                .moves
                .on_one_floor()
                .joins(position(last), goal)
    });
    if is_at_usual || search.is_cut_short || !fit.has_stopped_early(search) {
        usual
    } else {
        Vec::from_iter(position(last).open_id_in(maze))
    }
}
