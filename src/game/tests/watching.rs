//! A student's program in the window.

use std::{fs, sync::Arc};

use egui_kittest::kittest::Queryable;

use super::{
    panels::{click, harness, harness_of},
    *,
};
use crate::{
    game::platform::SaveTrace,
    marking::trace::{Fault, SourceFile, SourceLine, Trace},
    picture::Tone,
};

/// A stack that finds the goal, and then a recursion that goes wrong at its step 7.
const RUN: &str = include_str!("../../../tests/releases/stored/run.trace");

const SOLVER: &str = "\
maze = [line.strip() for line in open('maze.txt')]
todo = [(0, 0)]
seen = {(0, 0)}
while todo:
    r, c = todo.pop()
    if maze[r][c] == 'E':
        break
    for nr, nc in [(r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1)]:
        if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]):
            if maze[nr][nc] != '#' and (nr, nc) not in seen:
                seen.add((nr, nc))
                todo.append((nr, nc))
";

fn watching(trace: &str) -> TestGame {
    let mut game = TestGame::carving(looped(4, 4, 1, 0));
    game.act(Incoming::pasted(trace));
    game
}

impl TestGame {
    fn banner(&self) -> &str {
        let banner = self.get::<Status>().banner.as_ref();
        banner.map_or("", |banner| &banner.words)
    }

    fn search_index(&self) -> usize {
        self.get::<Watching>().run().unwrap().search_index
    }

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let happened = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            self.wait(1);
            is_done(self)
        });
        assert!(happened, "{} {}", self.banner(), self.notice());
    }
}

#[test]
fn searches_play_in_turn_and_stop_at_the_fault() {
    let mut game = watching(&RUN.replace("\n@output", "@return 2 0\n\n@output"));
    assert_eq!(game.mode(), Mode::WATCH);
    assert_eq!(game.maze(), &maze("S..\n.#E"));
    game.wait_until(|game| game.banner() == "End (1,2) in 3 moves");
    game.assert_board_is_true();

    game.wait_until(|game| game.search_index() == 1 && !game.get::<Solvers>().is_playing());
    assert_eq!(game.timeline().step(), 7);
    assert_eq!(game.banner(), "Line 2 goes wrong");
    let marked = game.get::<Overlay>().highlights[0];
    assert_eq!((marked.cell, marked.tone), (Cell::new(1, 0), Tone::Bad));

    game.act(PlaybackAction::PlayPause);
    game.wait_until(|game| game.banner() == "It crashes");
    assert_eq!(game.timeline().step(), 8);
}

#[test]
fn a_run_races_our_solver_and_waits_while_other_modes_are_used() {
    let mut game = watching(RUN);
    game.act(WatchAction::Race(Some(Solver::Queue)));
    let titles = game.get::<Solvers>().lanes.iter().map(|lane| &*lane.title);
    assert!(titles.eq(["pasted text: todo", "Mazescope's queue"]));
    game.act(WatchAction::Race(None));

    game.type_keys("n");
    assert_eq!(game.mode(), Mode::SOLVE);
    game.type_keys("o");
    assert_eq!(game.mode(), Mode::WATCH);
    assert_eq!(game.maze(), &maze("S..\n.#E"));
    assert_eq!(game.get::<Solvers>().last_step(), 4);
}

#[test]
fn event_lines_play_on_the_maze_on_show() {
    let mut game = TestGame::on("S.E");
    game.act(Incoming::pasted(
        "Hello\n@push 0 0\n@pop 0 0\n@push 0 1\n@pop 0 1",
    ));
    game.act(PlaybackAction::Last);
    assert_eq!(game.banner(), "End (0,2) in 2 moves");
    game.act(Incoming::pasted("@push 0 0\n@pop 0 1"));
    assert_says(game.notice(), "line 2, column 6: (0,1) comes out");
}

#[test]
fn a_run_is_saved_and_shared_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.trace");
    let mut game = watching(RUN);
    game.act(SaveTrace(path.clone()));
    assert_eq!(fs::read_to_string(path).unwrap(), RUN);

    game.act(WatchAction::Search(1));
    game.act(WatchAction::Race(Some(Solver::Stack)));
    game.act(PlaybackAction::Seek(3));
    game.act(Share);
    let link = game.get::<Sharing>().latest.as_ref().unwrap().link.clone();
    assert_says(
        &link,
        "#program=pasted+text&search=2&solver=stack&step=3&trace=",
    );
    let other = watching(&link);
    assert_eq!(other.get::<Watching>().run(), game.get::<Watching>().run());
    assert_eq!(other.mode(), Mode::WATCH_RACE);
    assert_eq!(other.timeline().step(), 3);
    assert_says(watching(&link[..link.len() - 40]).notice(), "cut short");
}

#[test]
fn a_run_that_is_too_long_for_a_link_is_refused() {
    let mut trace = Trace::from_text(RUN).unwrap();
    let mut rng = crate::algorithms::generate::SeededRng::new(1);
    trace.output = String::from_iter((0..40_000).map(|_| rng.below(1 << 30).to_string()));
    let mut game = watching(&trace.to_text());
    game.act(Share);
    assert_says(game.notice(), "too much for a link");
}

#[test]
fn the_panel_shows_the_source_the_output_and_the_fault() {
    let mut panels = harness(watching(RUN));
    panels.get_by_label("todo");
    panels.get_by_label_contains("r, c = todo.pop()");
    click(&mut panels, "Output");
    panels.get_by_label("Found (1, 2)");
    click(&mut panels, "Output");
    click(&mut panels, "2. walk()");
    click(&mut panels, "Go to step 7");
    panels.get_by_label_contains("def walk(maze, r, c):");
    panels.get_by_label("3 (2,0)");
}

#[test]
fn compile_errors_stand_under_their_lines() {
    let refusal = WatchRefusal {
        name: "main.c".to_owned(),
        sources: vec![SourceFile {
            name: "main.c".to_owned(),
            text: "\n".repeat(300) + "int row = 1\n",
        }],
        errors: vec![Fault {
            line: Some(SourceLine { file: 0, line: 301 }),
            reason: "expected ';'".to_owned(),
            events_before: 0,
        }],
    };
    let watched = Watched::Refusal(Arc::new(refusal));
    for screen in [[1280, 720], [390, 844]] {
        let mut game = TestGame::on("S.E");
        game.act(WatchAction::Ran(watched.clone()));
        let panels = harness_of(game, screen);
        let line = panels.get_by_label("int row = 1").rect();
        let error = panels.get_by_label("expected ';'").rect();
        assert!(line.top() < error.top() && error.bottom() < screen[1] as f32);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_dropped_source_runs_on_the_open_maze_and_again_when_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("solver.py");
    let maze_file = folder.path().join("other.txt");
    fs::write(&source, SOLVER).unwrap();
    fs::write(&maze_file, "S...\n.##.\n.#..\n...E\n").unwrap();
    let mut game = TestGame::carving(looped(4, 4, 1, 0));
    game.act(OpenFile::at(&maze_file));
    game.app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: source.clone(),
        });
    game.wait_until(|game| game.banner() == "End (3,3) in 6 moves" && game.mode() == Mode::WATCH);

    fs::write(&source, SOLVER.replace("while todo:", "while todo")).unwrap();
    game.wait_until(|game| game.banner() == "1 error");
    fs::write(&source, SOLVER.replace("pop()", "pop(0)")).unwrap();
    game.wait_until(|game| game.get::<Status>().headings[0].aside == "acts as a queue");
    fs::write(&maze_file, "S..#\n.#..\n.#.E\n").unwrap();
    game.wait_until(|game| game.banner() == "End (2,3) in 5 moves");
}
