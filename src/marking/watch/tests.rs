//! Tests of the watcher's parts that need no compiler. tests/suite/watching.rs runs real programs.

use proptest::prelude::*;

use super::{
    Language, choose, crash, infer,
    log::Log,
    place::KnownMaze,
    probes::{ProbeRole, Probes, Slot},
    syntax::Parsed,
};
use crate::{
    Format, Mark, Maze, Settings, Solver,
    format::ReadOptions,
    marking::trace::{ContainerKind, Operation, Position, SourceFile},
    testing::{looped, seeded},
};

fn source(name: &str, text: &str) -> Vec<SourceFile> {
    vec![SourceFile {
        name: name.to_owned(),
        text: text.to_owned(),
    }]
}

const PROGRAMS: [(Language, &str); 4] = [
    (
        Language::Python,
        "def f(m):\n    s = [(0, 0)]\n    while s:\n        r, c = s.pop()\n        del s[0]\n        for n in s:\n            s += [n]\n        if m[r][\n             c]: s.append((r, c + 1))\n",
    ),
    (
        Language::C,
        "int q[9][2];\nint f(int t) {\n  q[t][0] = 1; t++;\n  push(&(P){1, 2});\n  return m[t][t - 1] + f(q[--t][1]);\n}\nvoid push(P *p) {}\n",
    ),
    (
        Language::Cpp,
        "void f(G &m) {\n  s.push({0, {1, 2}});\n  for (auto [r, c] : s) s.emplace(r, c);\n  if (m[a][b]) s.pop();\n}\n",
    ),
    (
        Language::Java,
        "class A { void f() {\n  s.add(new int[] {0, 0});\n  for (int[] n : s) s.poll();\n  if (m[a][b] == 0) Thread.sleep(9);\n} }\n",
    ),
];

#[test]
fn probes_keep_the_syntax_and_every_line_number() {
    for (language, text) in PROGRAMS {
        let probed = Probes::find(&source("a", text), language).inserted(0, text);
        assert!(probed.matches("mazescope").count() >= 5, "{probed}");
        assert_eq!(probed.lines().count(), text.lines().count(), "{probed}");
        let parsed = Parsed::new(&probed, language).unwrap();
        assert!(!parsed.root().has_error(), "{probed}");
    }
}

#[test]
fn a_slot_is_a_way_into_a_value() {
    let inner = Slot::WHOLE.part(Slot::LAST).part(2);
    let whole = Slot::WHOLE.part(3).then(inner);
    assert_eq!(whole, Slot::WHOLE.part(3).part(Slot::LAST).part(2));
    assert_eq!((whole.depth(), whole.split_first()), (3, (3, inner)));
    assert_eq!(whole.then(Slot::WHOLE), whole);
}

#[test]
fn a_crash_is_read_at_the_students_own_line() {
    let cases = [
        (
            "a.py",
            "Traceback (most recent call last):\n  File \"./a.py\", line 9, in <module>\n    f()\n  File \"./a.py\", line 4, in f\n    s.pop()\nIndexError: pop from empty list\n",
            "takes from an empty container.",
        ),
        (
            "A.java",
            "Exception in thread \"main\" java.lang.IllegalStateException: lost\n\tat java.base/java.util.X.f(X.java:7)\n\tat A.f(A.java:4)\n\tat A.main(A.java:9)\n",
            "fails with IllegalStateException: lost.",
        ),
        (
            "a.c",
            "./a.c:4:10: runtime error: index 8 out of bounds for type 'int [8]'\n",
            "goes past the end of an array.",
        ),
        (
            "a.cpp",
            "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\n    #0 0x5 in top() /usr/include/stack.h:70\n    #1 0x6 in main a.cpp:4\n",
            "uses memory that has been freed.",
        ),
    ];
    for (name, errors, expected) in cases {
        let (line, what) = crash::first_in(errors, &source(name, "")).unwrap();
        assert_eq!((line.map(|it| it.line), &*what), (Some(4), expected));
    }
}

/// The names say nothing, and `seen` is given every cell that the container is given.
const NAMELESS: &str = "a.f(x)\nseen.f(x)\ny = a.g()\nseen.h()\n\
    def f(self, x): self.z = x\ndef g(self): self.z = 0\ndef h(self): self.z = 0\n";

/// The log that `NAMELESS` would write if it searched a maze, with these numbers in each entry.
fn log_of_search(
    maze: &Maze,
    solver: Solver,
    probes: &Probes,
    entry: impl Fn(Position) -> String,
) -> Log {
    let probe = |line: u32, is_input: bool| {
        let is_it = |probe: &super::probes::Probe| {
            probes.sites[probe.site].line.line == line
                && (probe.role != ProbeRole::Output) == is_input
        };
        probes.probes.iter().position(is_it).unwrap()
    };
    let push = |cell: Position| {
        format!(
            "{0} {1}\n{2} {1}\n",
            probe(1, true),
            entry(cell),
            probe(2, true)
        )
    };
    let mut text = push(maze.start().into());
    let mut waiting = std::collections::VecDeque::from([maze.start()]);
    let mut marked = std::collections::HashSet::from([maze.start()]);
    let take = |waiting: &mut std::collections::VecDeque<_>| match solver {
        Solver::Stack => waiting.pop_back(),
        _ => waiting.pop_front(),
    };
    while let Some(cell) = take(&mut waiting) {
        text += &format!(
            "{} {}\n{}\n",
            probe(3, false),
            entry(cell.into()),
            probe(4, false)
        );
        if maze.goals().any(|goal| goal == cell) {
            break;
        }
        for next in maze.free_neighbours(cell).filter(|&it| marked.insert(it)) {
            text += &push(next.into());
            waiting.push_back(next);
        }
    }
    Log::read(text.as_bytes(), probes, false)
}

#[test]
fn half_a_line_at_the_end_of_a_log_is_left_out() {
    let probes = Probes::find(&source("a.py", NAMELESS), Language::Python);
    let log = Log::read(&b"0 1 3 2 17\n0 1 4 2 1"[..], &probes, false);
    assert_eq!(log.inputs[0].len(), 1);
}

#[test]
fn an_index_that_reads_or_takes_something_is_worked_out_only_once() {
    for (index, times) in [("cell.getCol()", 2), ("q.get()", 1), ("getRandomCol()", 1)] {
        let text = format!("x = maze[row][{index}]\n");
        let probed = Probes::find(&source("a.py", &text), Language::Python).inserted(0, &text);
        assert_eq!(probed.matches(index).count(), times, "{probed}");
    }
}

/// Mostly numbers near a small maze, and now and then the wildest that there are.
fn logged_number() -> impl Strategy<Value = i32> {
    prop_oneof![20 => -2..6_i32, 1 => Just(i32::MIN), 1 => Just(i32::MAX)]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_container_is_told_by_its_behaviour_whatever_an_entry_is(seed: u64, is_stack: bool, form in 0..4) {
        let carved = looped(5, 6, seed, 100).generate();
        let text = carved.to_text(Format::Digits);
        let maze: Maze = text.parse().unwrap();
        let cols = maze.size().cols().cast_signed();
        let entry = |Position { row, col }| match form {
            0 => format!("1 {row} 2 {col}"),
            1 => format!("1 7 2 {col} 3 {row}"),
            2 => format!("1 {} 2 {}", row + 1, col + 1),
            _ => format!("0 {}", row * cols + col),
        };
        let (solver, kind) = if is_stack {
            (Solver::Stack, ContainerKind::Stack)
        } else {
            (Solver::Queue, ContainerKind::Queue)
        };
        let probes = Probes::find(&source("a.py", NAMELESS), Language::Python);
        let log = log_of_search(&maze, solver, &probes, entry);
        let known = KnownMaze::of_bytes(text.as_bytes(), &ReadOptions::default(), true);

        let searches = choose::searches(&probes, &log, &[known]);
        prop_assert_eq!(searches.len(), 1);
        let again = infer::candidates_again(&probes, &log, &[&searches[0].candidate], &Default::default());
        prop_assert!(again.iter().any(|it| it.played.has_same_steps_as(&searches[0].candidate.played)));
        prop_assert!(again.iter().all(|it| it.sites == searches[0].candidate.sites));
        let (candidate, placement) = (&searches[0].candidate, &searches[0].placement);
        prop_assert_eq!((&*candidate.variable.name, candidate.model.kind), ("a", kind));
        let pops = candidate.played.events.iter().filter(|it| it.op == Operation::Pop);
        let taken: Vec<Position> = pops.map(|it| placement.position(candidate.played.entries[it.entry].cell)).collect();
        let settings = Settings { mark: Some(Mark::Push), ..Settings::default() };
        let expected = maze.search_with(solver, settings).unwrap().traced().finish();
        let expected: Vec<Position> = expected.visits().unwrap().map(Position::from).collect();
        prop_assert_eq!(taken, expected);
    }

    #[test]
    fn a_search_is_followed_through_portals_and_from_floor_to_floor(seed: u64, has_floors: bool, form in 0..3) {
        let mut recipe = looped(5, 6, seed, 100);
        (recipe.floors, recipe.portals) = if has_floors { (3, 0) } else { (1, 3) };
        let maze = recipe.generate();
        let entry = |Position { row, col }| match (has_floors, form) {
            (false, 0) => format!("1 {row} 2 {col}"),
            (false, 1) => format!("1 {} 2 {}", col + 1, row + 1),
            (false, _) => format!("0 {}", row * 6 + col),
            (true, 0) => format!("1 {} 2 {} 3 {col}", row / 5, row % 5),
            (true, 1) => format!("1 7 2 {col} 3 {} 4 {}", row % 5, row / 5),
            (true, _) => format!("1 {} 2 {} 3 {}", row % 5 + 1, col + 1, row / 5 + 1),
        };
        let probes = Probes::find(&source("a.py", NAMELESS), Language::Python);
        let log = log_of_search(&maze, Solver::Queue, &probes, entry);
        let text = maze.to_text(Format::Mazescope);
        let known = KnownMaze::of_bytes(text.as_bytes(), &ReadOptions::default(), true);

        let searches = choose::searches(&probes, &log, &[known]);
        prop_assert_eq!(searches.len(), 1);
        let (candidate, placement) = (&searches[0].candidate, &searches[0].placement);
        prop_assert!(placement.is_clean && candidate.strays() == 0);
        let pops = candidate.played.events.iter().filter(|it| it.op == Operation::Pop);
        let taken: Vec<Position> = pops.map(|it| placement.position(candidate.played.entries[it.entry].cell)).collect();
        let expected = maze.search(Solver::Queue).traced().finish();
        prop_assert_eq!(taken, Vec::from_iter(expected.visits().unwrap().map(Position::from)));
    }

    #[test]
    fn no_log_panics(lines in prop::collection::vec((0..8_usize, logged_number(), logged_number()), 0..200)) {
        let probes = Probes::find(&source("a.py", NAMELESS), Language::Python);
        let text: String = lines.iter().map(|(probe, row, col)| format!("{probe} 1 {row} 2 {col}\n")).collect();
        let log = Log::read(text.as_bytes(), &probes, false);
        let known = KnownMaze::of_bytes(b"0 0 1\n1 0 0\n1 1 9\n", &ReadOptions::default(), true);
        for search in choose::searches(&probes, &log, &[known]) {
            prop_assert!(!search.candidate.played.events.is_empty());
        }
    }
}
