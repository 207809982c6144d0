//! Programs in each of the usual styles, played back.

use std::{collections::HashMap, sync::Arc};

use proptest::{prelude::*, sample::select};

use super::{Outcome, Replay};
use crate::{
    Cell, Maze, Recipe, Solver,
    algorithms::{
        generate::SeededRng,
        run::{Ending, NEVER},
    },
    marking::trace::{Fault, Position, ProgramEnding, Trace, from_event_lines},
    support::work::{Progress, finish},
    testing::{assert_says, linked_mazes, looped, maze, mazes, scattered, seeded, shaped_mazes},
    timeline::{Moment, Timeline},
};

/// A student's program, which prints event lines and keeps its own predecessors.
struct Program<'a> {
    maze: &'a Maze,
    printed: String,
    came_from: HashMap<Cell, Option<Cell>>,
}

impl<'a> Program<'a> {
    fn new(maze: &'a Maze, heading: &str) -> Self {
        Self {
            maze,
            printed: format!("{heading}\n"),
            came_from: HashMap::new(),
        }
    }

    fn print(&mut self, keyword: &str, position: impl Into<Position>) {
        self.printed += &format!("@{keyword} {} 7\n", position.into());
    }

    /// Marks a cell, and returns whether it was unmarked.
    fn mark(&mut self, cell: Cell, from: Option<Cell>) -> bool {
        let is_new = !self.came_from.contains_key(&cell);
        self.came_from.entry(cell).or_insert(from);
        is_new
    }

    fn unmarked_neighbours(&self, cell: Cell) -> Vec<Cell> {
        let neighbours = self.maze.free_neighbours(cell);
        Vec::from_iter(neighbours.filter(|it| !self.came_from.contains_key(it)))
    }

    fn is_goal(&self, cell: Cell) -> bool {
        self.maze.goals().any(|goal| goal == cell)
    }

    fn path_to(&self, goal: Cell) -> Vec<Cell> {
        let mut path = Vec::from_iter(std::iter::successors(Some(goal), |it| self.came_from[it]));
        path.reverse();
        path
    }

    fn begin(&mut self) -> Vec<Cell> {
        let start = self.maze.start();
        self.mark(start, None);
        self.print("push", start);
        vec![start]
    }

    /// Pushes and marks up to `most` of a cell's neighbours.
    fn push_neighbours(&mut self, cell: Cell, most: usize) -> Vec<Cell> {
        let mut neighbours = self.unmarked_neighbours(cell);
        neighbours.truncate(most);
        for &next in &neighbours {
            self.mark(next, Some(cell));
            self.print("push", next);
        }
        neighbours
    }
}

/// A search, which returns the goal that it finds.
type Search = fn(&mut Program) -> Option<Cell>;

fn stops_at_pushed_goal(program: &mut Program) -> Option<Cell> {
    let mut stack = program.begin();
    while let Some(cell) = stack.pop() {
        program.print("pop", cell);
        if program.is_goal(cell) {
            return Some(cell);
        }
        stack.extend(program.push_neighbours(cell, 6));
        if let Some(&goal) = stack.iter().find(|&&it| program.is_goal(it)) {
            return Some(goal);
        }
    }
    None
}

fn stops_beside_goal(program: &mut Program) -> Option<Cell> {
    let mut queue = program.begin();
    while !queue.is_empty() {
        let cell = queue.remove(0);
        program.print("pop", cell);
        let mut near = [cell].into_iter().chain(program.maze.free_neighbours(cell));
        if let Some(goal) = near.find(|&it| program.is_goal(it)) {
            program.mark(goal, Some(cell));
            return Some(goal);
        }
        queue.extend(program.push_neighbours(cell, 6));
    }
    None
}

fn reads_front(program: &mut Program) -> Option<Cell> {
    program.printed += "@container queue\n";
    let mut queue = program.begin();
    while let Some(&front) = queue.first() {
        if program.is_goal(front) {
            return Some(front);
        }
        queue.extend(program.push_neighbours(front, 6));
        program.print("pop", queue.remove(0));
    }
    None
}

fn reads_top(program: &mut Program, pushes_at_once: usize) -> Option<Cell> {
    let mut stack = program.begin();
    while let Some(&top) = stack.last() {
        if program.is_goal(top) {
            return Some(top);
        }
        let pushed = program.push_neighbours(top, pushes_at_once);
        if pushed.is_empty() {
            program.print("pop", stack.pop()?);
        }
        stack.extend(pushed);
    }
    None
}

fn pushes_cell_back(program: &mut Program) -> Option<Cell> {
    let mut stack = program.begin();
    while let Some(cell) = stack.pop() {
        program.print("pop", cell);
        if program.is_goal(cell) {
            return Some(cell);
        }
        if !program.unmarked_neighbours(cell).is_empty() {
            program.print("push", cell);
            stack.push(cell);
            stack.extend(program.push_neighbours(cell, 1));
        }
    }
    None
}

/// A cell is pushed only as the search leaves it, so dead ends and the goal never are.
fn pushes_on_leaving(program: &mut Program) -> Option<Cell> {
    let mut cell = program.maze.start();
    let mut stack = Vec::new();
    program.mark(cell, None);
    while !program.is_goal(cell) {
        let neighbours = program.unmarked_neighbours(cell);
        let goal = neighbours.iter().find(|&&it| program.is_goal(it));
        if let Some(&next) = goal.or(neighbours.first()) {
            program.print("push", cell);
            stack.push(cell);
            program.mark(next, Some(cell));
            cell = next;
        } else {
            cell = stack.pop()?;
            program.print("pop", cell);
        }
    }
    Some(cell)
}

fn four_beside(cell: Cell) -> [Position; 4] {
    let Position { row, col } = cell.into();
    [(-1, 0), (1, 0), (0, 1), (0, -1)].map(|(down, right)| Position::new(row + down, col + right))
}

fn open_cell(position: Position, maze: &Maze) -> Option<Cell> {
    Some(maze.size().cell(position.open_id_in(maze)?))
}

fn tests_after_pop(program: &mut Program) -> Option<Cell> {
    let mut stack = vec![(Position::from(program.maze.start()), None)];
    program.print("push", stack[0].0);
    while let Some((position, from)) = stack.pop() {
        program.print("pop", position);
        let Some(cell) = open_cell(position, program.maze) else {
            continue;
        };
        if !program.mark(cell, from) {
            continue;
        }
        if program.is_goal(cell) {
            return Some(cell);
        }
        for next in four_beside(cell) {
            program.print("push", next);
            stack.push((next, Some(cell)));
        }
    }
    None
}

fn recurses(program: &mut Program, position: Position, from: Option<Cell>) -> Option<Cell> {
    program.print("call", position);
    let mut found = None;
    if let Some(cell) = open_cell(position, program.maze)
        && program.mark(cell, from)
    {
        let mut beside = four_beside(cell).into_iter();
        found = program.is_goal(cell).then_some(cell);
        found = found.or_else(|| beside.find_map(|next| recurses(program, next, Some(cell))));
    }
    program.print("return", position);
    found
}

/// Dijkstra's algorithm, with a duplicate for every way to a cell.
fn takes_cheapest(program: &mut Program) -> Option<Cell> {
    program.printed += "@container priority\n";
    let mut heap = vec![(0, program.maze.start(), None)];
    program.print("push", heap[0].1);
    while let Some(least) = (0..heap.len()).min_by_key(|&index| heap[index].0) {
        let (cost, cell, from) = heap.remove(least);
        program.print("pop", cell);
        if !program.mark(cell, from) {
            continue;
        }
        if program.is_goal(cell) {
            return Some(cell);
        }
        for next in program.unmarked_neighbours(cell) {
            program.print("push", next);
            heap.push((cost + program.maze.space(next)?.cost, next, Some(cell)));
        }
    }
    None
}

fn trace_of(printed: &str, maze: &Maze) -> Option<Trace> {
    from_event_lines(printed, Arc::new(maze.clone()), Vec::new()).map(Result::unwrap)
}

fn played(trace: Trace) -> (Arc<Replay>, Timeline) {
    let replay = Arc::new(Replay::of(&Arc::new(trace), 0).unwrap());
    let timeline = finish(replay.run_index().complete(&Progress::default())).unwrap();
    (replay, timeline)
}

fn show(timeline: &mut Timeline, step: u32) -> String {
    timeline.show(Moment::settled(step), || true);
    timeline.state().narrate(timeline.log())
}

fn assert_plays_rightly(search: Search, maze: &Maze) {
    let mut program = Program::new(maze, "@search todo");
    let goal = search(&mut program);
    let Some(trace) = trace_of(&program.printed, maze) else {
        return assert!(
            program.came_from.len() == 1,
            "only a lone cell is not pushed"
        );
    };
    let (replay, mut timeline) = played(trace);
    for step in 0..=timeline.last_step() {
        assert!(show(&mut timeline, step).ends_with('.'));
    }
    let way = timeline.way().cells().iter();
    let way = Vec::from_iter(way.map(|&id| maze.size().cell(id)));
    let path = goal.map(|goal| program.path_to(goal));
    assert_eq!(way, path.unwrap_or_default(), "{}", program.printed);
    assert!(goal.is_some() || replay.outcome == Outcome::NoPath);
    for id in maze.ids() {
        if timeline.record().stamps(id).visited != NEVER {
            let from = timeline.came_from(id).map(|from| maze.size().cell(from));
            assert_eq!(program.came_from[&maze.size().cell(id)], from);
        }
    }
}

/// The course's carver. It digs two cells at a time if the maze has solid cells.
fn carved_by_stack(finished: &Maze, seed: u64) -> String {
    let mut program = Program::new(finished, "@carve todo");
    let mut rng = SeededRng::new(seed);
    let mut stack = program.begin();
    let is_solid = finished.wall_kinds().solid;
    while let Some(cell) = stack.pop() {
        program.print("pop", cell);
        let mut ways = Vec::from_iter(finished.free_neighbours(cell));
        if is_solid {
            for way in &mut ways {
                *way = Cell::new(2 * way.row - cell.row, 2 * way.col - cell.col);
            }
        }
        ways.retain(|way| !program.came_from.contains_key(way));
        if !ways.is_empty() {
            let next = ways[rng.below(ways.len() as u32) as usize];
            program.mark(next, Some(cell));
            for entry in [cell, next] {
                program.print("push", entry);
                stack.push(entry);
            }
        }
    }
    program.printed
}

#[test]
fn a_search_that_pushes_only_a_portals_far_end_finds_its_path_through_both() {
    let portals = maze("S.W#W.E\n#######\n");
    let cells = ["0 0", "0 1", "0 4", "0 5", "0 6"];
    let printed = cells.map(|cell| format!("@push {cell}\n@pop {cell}\n"));
    let (replay, mut timeline) = played(trace_of(&printed.concat(), &portals).unwrap());
    assert_eq!(replay.outcome, Outcome::Found(portals.goal_ids()[0]));
    let last_step = timeline.last_step();
    show(&mut timeline, last_step);
    assert_eq!(timeline.way().cells().len(), 6);
}

#[test]
fn on_floors_an_event_may_have_three_numbers_and_a_trace_keeps_the_links() {
    let cubes = maze("2 2 3\nS.#\n###\n\n#..\n##E\n\n0 0 0\n");
    let printed = "@push (0,0,0) 4\n@push 1,0,1\n@push (1, -1, 1)\n@push (0,2,1)\n@push 3 2\n";
    let trace = trace_of(printed, &cubes).unwrap();
    let cells = Vec::from_iter(trace.searches[0].events.iter().map(|it| it.cell));
    let expected = [(0, 0), (2, 1), (-1, 1), (4, 1), (3, 2)];
    assert_eq!(cells, expected.map(|(row, col)| Position::new(row, col)));
    let again = Trace::from_text(&trace.to_text()).unwrap();
    assert!(again.searches[0].maze.links().eq(cubes.links()));
    assert_eq!(again.searches[0].events, trace.searches[0].events);
}

fn open_sides(maze: &Maze) -> u32 {
    maze.ids().map(|id| maze.exits(id).size()).sum()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn our_own_search_replays_step_for_step(
        maze in prop_oneof![mazes(), shaped_mazes(), linked_mazes()],
        solver in select(&[Solver::Stack, Solver::Queue]),
    ) {
        let mut program = Program::new(&maze, &format!("@container {solver}"));
        program.begin();
        for step in maze.search(solver) {
            program.print("pop", step.cell);
            step.added.iter().for_each(|&cell| program.print("push", cell));
        }
        let (_, mut timeline) = played(trace_of(&program.printed, &maze).unwrap());
        let mut ours = maze.search(solver);
        while let Some(step) = ours.next() {
            let next_step = timeline.step() + 1;
            show(&mut timeline, next_step);
            let held = timeline.state().container().cells(1).into_iter();
            prop_assert!(held.map(|id| maze.size().cell(id)).eq(ours.waiting()));
            prop_assert_eq!(timeline.log().here(), step.cell);
        }
        let solution = ours.finish();
        prop_assert!(timeline.is_at_end());
        prop_assert_eq!(timeline.found().map(|found| found.moves), solution.moves());
        prop_assert_eq!(timeline.tally().visited, solution.visited());
    }

    #[test]
    fn each_style_plays_with_its_own_parents_and_path(maze in mazes()) {
        let searches: [Search; 8] = [
            stops_at_pushed_goal,
            stops_beside_goal,
            reads_front,
            |program| reads_top(program, 1),
            |program| reads_top(program, 4),
            pushes_cell_back,
            pushes_on_leaving,
            takes_cheapest,
        ];
        for search in searches {
            assert_plays_rightly(search, &maze);
        }
    }

    #[test]
    fn walls_and_positions_outside_are_never_visited(maze in scattered()) {
        assert_plays_rightly(tests_after_pop, &maze);
        assert_plays_rightly(|program| recurses(program, program.maze.start().into(), None), &maze);
    }

    #[test]
    fn a_carver_opens_one_passage_at_each_move(
        (rows, cols) in (2..9_u64, 2..9_u64),
        seed: u64,
        is_solid: bool,
    ) {
        let mut finished = Recipe::generate(looped(rows, cols, seed, 0));
        if is_solid {
            finished = maze(&finished.to_text(crate::Format::Stars));
        }
        let (_, mut timeline) = played(trace_of(&carved_by_stack(&finished, seed), &finished).unwrap());
        let mut passages = 0;
        for step in 0..=timeline.last_step() {
            show(&mut timeline, step);
            passages += u32::from(timeline.log().added.len() == 2);
            prop_assert_eq!(open_sides(timeline.maze()), passages * if is_solid { 4 } else { 2 });
        }
        prop_assert_eq!(timeline.maze(), &finished);
        prop_assert_eq!(timeline.tally().ending, Some(Ending::Carved));
    }

    #[test]
    fn any_consistent_events_play_to_their_end(
        maze in prop_oneof![mazes(), shaped_mazes(), linked_mazes()],
        heading in select(&["@search", "@carve"]),
        kind in select(&["stack", "queue", "priority", "calls"]),
        rolls in prop::collection::vec((any::<bool>(), -1..4_i32, -1..4_i32), 1..60),
    ) {
        let mut program = Program::new(&maze, &format!("{heading}\n@container {kind}"));
        let mut held = Vec::new();
        for (pops, row, col) in rolls {
            if pops && !held.is_empty() {
                let index = if kind == "queue" { 0 } else { held.len() - 1 };
                program.print("pop", held.remove(index));
            } else {
                held.push(Position::new(row, col));
                program.print("push", Position::new(row, col));
            }
        }
        let (_, mut timeline) = played(trace_of(&program.printed, &maze).unwrap());
        for step in (0..=timeline.last_step()).rev().chain([u32::MAX]) {
            prop_assert!(show(&mut timeline, step).ends_with('.'));
        }
        prop_assert_eq!(timeline.waiting(), held.len());
    }
}

#[test]
fn steps_are_told_with_their_lines() {
    let printed = "@push 0 0 3\n@pop 0 0 5\n@push -1 0 8\n@push 0 1 9\n@pop 0 1 5\n@pop -1 0 5";
    let (replay, mut timeline) = played(trace_of(printed, &maze("S..\n##E")).unwrap());
    assert_eq!(show(&mut timeline, 0), "Line 3 pushes (0,0).");
    assert_eq!(
        show(&mut timeline, 1),
        "Line 5 pops (0,0). Lines 8 and 9 push (-1,0) and (0,1)."
    );
    let entries = timeline.state().container().entries(0..2);
    assert_eq!(entries[1].outside.as_deref(), Some("(-1,0)"));
    assert_says(show(&mut timeline, 3), "(-1,0). That is outside the maze.");
    assert_eq!(replay.outcome, Outcome::MissedPath);
}

#[test]
fn a_first_push_is_a_step_of_its_own() {
    for kind in ["stack", "queue", "priority"] {
        let printed = format!("@search todo\n@container {kind}\n@push 0 0");
        let (replay, mut timeline) = played(trace_of(&printed, &maze("S..E")).unwrap());
        assert_eq!(show(&mut timeline, 0), "todo starts empty.");
        assert_says(show(&mut timeline, 1), "(0,0).");
        assert_eq!(replay.outcome, Outcome::Unfinished);
    }
}

#[test]
fn a_goal_that_is_reached_by_a_jump_has_no_path() {
    let printed = "@push 0 0\n@pop 0 0\n@push 0 2\n@pop 0 2";
    let (replay, timeline) = played(trace_of(printed, &maze("S#E")).unwrap());
    assert_eq!(replay.outcome, Outcome::FoundByWrongMove);
    assert_eq!(timeline.found(), None);
}

#[test]
fn a_fault_is_placed_at_the_push_that_it_names() {
    let printed = "@push 0 0\n@pop 0 0\n@push 0 1\n@pop 0 1\n@push 0 0\n@pop 0 0";
    let place_of = |reason: &str| {
        let mut trace = trace_of(printed, &maze("S..E")).unwrap();
        trace.ending = ProgramEnding::Stopped;
        trace.searches[0].fault = Some(Fault {
            line: None,
            reason: reason.to_owned(),
            events_before: 5,
        });
        let (replay, _) = played(trace);
        let place = replay.fault().unwrap();
        (place.step, place.cell.unwrap())
    };
    assert_eq!(place_of("It pushes (0,0) again."), (2, Cell::new(0, 0)));
    assert_eq!(place_of("It divides by zero."), (2, Cell::new(0, 1)));
}

#[test]
fn a_million_events_can_be_sought_through() {
    let bounce = "@pop 0 0\n@push 1 0\n@push 0 1\n@pop 0 1\n@push 0 0\n";
    let printed = format!("@push 0 0\n{}", bounce.repeat(200_000));
    let (_, mut timeline) = played(trace_of(&printed, &maze("S..\n..#\n##E")).unwrap());
    for step in [400_000, 2, 300_000] {
        show(&mut timeline, step);
        assert_eq!(timeline.waiting(), step as usize / 2 + 1);
    }
}
