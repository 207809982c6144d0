use std::{collections::HashSet, sync::Arc};

use proptest::prelude::*;

use super::{suspect::Suspect, *};
use crate::{Cell, Solver, testing::*};

fn pack(keys: &str) -> Result<Pack, crate::ReadError> {
    let head = "version = 1\ntitle = 'Mine'\n[[level]]\ntitle = 'One'\ninstruction = 'Go.'";
    Pack::read(format!("{head}\n{keys}").as_bytes())
}

fn challenge(keys: &str) -> Challenge {
    let mut pack = pack(keys).unwrap();
    Arc::into_inner(pack.levels.remove(0)).unwrap().challenge
}

const ROOM: &str = "drawing = '''\nS..\n...\n..E'''";

fn container(keys: &str) -> Arc<BeTheContainer> {
    match challenge(&format!("kind = 'container'\n{keys}\n{ROOM}")) {
        Challenge::Container(rules) => rules,
        other => panic!("{other:?}"),
    }
}

/// Whether the level's own solution, played without a mistake, earns three stars.
fn can_be_won(level: &Level) -> bool {
    match &level.challenge {
        Challenge::Escape(rules) => {
            let maze = &rules.stage.maze;
            let cost = if rules.is_foggy {
                maze.path_cost(&explorers_walk(maze))
            } else {
                maze.solve(Solver::Dijkstra).cost().unwrap()
            };
            rules.award(cost as u32, cost / 3.0, false).stars == Stars::ALL
        }
        Challenge::Container(rules) => {
            let steps = rules.stage.search(rules.solver).take(rules.picks());
            steps
                .enumerate()
                .all(|(turn, step)| matches!(rules.judge(turn, step.cell), Pick::Right(_)))
        }
        Challenge::Trickster(rules) => {
            let score = rules.score(&rules.solution).unwrap();
            rules.solution.len() <= rules.walls && rules.award(score, false).stars == Stars::ALL
        }
        Challenge::Detective(rules) => rules.cases.iter().all(|case| {
            let is_ruled_out = |accused| {
                case.contradiction(accused)
                    .is_some_and(|it| it.claimed != it.seen)
            };
            (0..rules.suspects.len())
                .all(|accused| is_ruled_out(accused) == (accused != case.culprit))
        }),
    }
}

#[test]
fn the_built_in_levels_are_many_of_every_kind_and_each_has_one_sentence() {
    let all: Vec<NumberedLevel> = listings(built_in()).collect();
    assert!(all.len() >= 20);
    for kind in LevelKind::ALL {
        assert!(all.iter().filter(|it| it.level.kind() == kind).count() >= 4);
    }
    for NumberedLevel { level, .. } in &all {
        assert!(level.instruction.ends_with('.') && !level.instruction.contains(". "));
        assert!(!level.lesson.is_empty(), "{}", level.title);
        assert!(can_be_won(level), "{}", level.title);
    }
}

#[test]
fn the_best_way_through_each_level_of_links_takes_a_link() {
    let pack = built_in()
        .iter()
        .find(|pack| pack.title == "Links")
        .unwrap();
    assert_eq!(pack.levels.len(), 4);
    for level in &pack.levels {
        let maze = match &level.challenge {
            Challenge::Escape(rules) => &rules.stage.maze,
            Challenge::Container(rules) => &rules.stage.maze,
            Challenge::Trickster(rules) => &rules.stage.maze,
            Challenge::Detective(_) => panic!("{}", level.title),
        };
        let solution = maze.solve(Solver::Queue);
        let mut moves = solution.path().unwrap().windows(2);
        assert!(
            moves.any(|two| maze.lattice().side_to(two[0], two[1]).is_none()),
            "{}",
            level.title
        );
    }
}

#[test]
fn the_third_star_of_a_built_in_trickster_needs_every_wall() {
    for listing in listings(built_in()) {
        if let Challenge::Trickster(rules) = &listing.level.challenge {
            assert_eq!(rules.solution.len(), rules.walls, "{}", listing.level.title);
            assert!(rules.targets.windows(2).all(|two| two[0] < two[1]));
        }
    }
}

#[test]
fn a_wrong_pick_gets_its_reason_and_a_tie_is_no_mistake() {
    let judged = |keys, turn, row, col| container(keys).judge(turn, Cell::new(row, col));
    let wrong = |words: &str| Pick::Wrong(words.to_owned());
    assert_eq!(
        judged("", 1, 1, 0),
        wrong("Not (1,0): 1 waiting entry went in after it, and a stack takes the newest.")
    );
    assert_eq!(
        judged("solver = 'queue'", 1, 0, 1),
        wrong("Not (0,1): 1 waiting entry went in before it, and a queue takes the oldest.")
    );
    assert!(matches!(judged("", 1, 2, 2), Pick::NotWaiting(_)));
    assert!(matches!(judged("", 1, 99, 99), Pick::NotWaiting(_)));
    for keys in ["solver = 'astar'", "solver = 'greedy'"] {
        assert!(matches!(judged(keys, 1, 0, 1), Pick::Right(_)));
        assert!(matches!(judged(keys, 1, 1, 0), Pick::Tied(_)));
    }
}

#[test]
fn labels_give_the_order_of_going_in_or_the_parts_of_a_key() {
    let words = |keys, turn| {
        let labels = container(keys).labels(turn);
        Vec::from_iter(labels.into_iter().map(|(_, words)| words))
    };
    assert_eq!(words("", 2), ["#5", "#4", "#2"]);
    assert_eq!(words("solver = 'queue'", 2), ["#3", "#4", "#5"]);
    assert_eq!(words("solver = 'queue'", 3), ["#4", "#5 #6", "#7"]);
    assert_eq!(words("solver = 'astar'", 1), ["1+3", "1+3"]);
}

#[test]
fn a_search_that_never_ends_is_cut_short_and_says_so() {
    let keys = "kind = 'detective'\nsuspects = ['no-bug', 'never-marks']";
    let text = format!("{keys}\nculprits = ['never-marks', 'no-bug']\n{ROOM}");
    let Challenge::Detective(rules) = challenge(&text) else {
        panic!("it is no detective");
    };
    let shown = |case: &DetectiveCase| (case.evidence.len(), case.is_cut_short);
    let cases: Vec<_> = rules.cases.iter().map(shown).collect();
    assert_eq!(cases, [(16, true), (5, false)]);
}

#[test]
fn a_race_gives_a_star_for_each_rival_and_one_for_the_way() {
    let Challenge::Escape(rules) = challenge(&format!("kind = 'escape'\nspeed = 1\n{ROOM}")) else {
        panic!("it is no race");
    };
    let [stack, queue] = rules.rivals.map(|rival| rules.arrival_of(rival));
    assert!((stack - 5.5).abs() < 1e-9 && queue > stack);
    let stars = |cost, seconds, is_helped| rules.award(cost, seconds, is_helped).stars.count();
    assert_eq!(stars(4, 5.0, false), 3);
    assert_eq!([stars(4, 5.0, true), stars(6, 5.0, false)], [2, 2]);
    assert_eq!([stars(4, 5.6, false), stars(4, queue, false)], [1, 0]);
}

#[test]
fn a_faulty_file_is_refused_with_its_line_and_its_cause() {
    let refused = |kind: &str, keys: &str, line, cause: &str| {
        let error = pack(&format!("kind = '{kind}'\n{keys}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{keys}: {error}");
        assert_eq!(error.line(), Some(line), "{keys}");
    };
    for (kind, keys, line, cause) in [
        ("golf", "", 6, "unknown variant"),
        ("escape", "walls = 2", 7, "has no `walls`"),
        ("escape", "speed = nan", 7, "0.1 to 5"),
        ("escape", "rivals = ['stack']", 7, "two different solvers"),
        ("container", "solver = 'tremaux'", 7, "one of stack, queue"),
        ("container", "picks = 0", 7, "1 to 200"),
        (
            "trickster",
            "walls = 3\ntarget = 99",
            8,
            "target must be from",
        ),
        ("detective", "", 4, "needs `suspects`"),
    ] {
        refused(kind, &format!("{keys}\n{ROOM}"), line, cause);
    }
    for (suspects, culprit, line, cause) in [
        ("'stack', 'no-bug'", "stack", 4, "tell them apart"),
        ("'stack', 'queue'", "astar", 8, "not among"),
        ("'astar', 'greedy'", "astar", 4, "tell them apart"),
    ] {
        let keys = format!("suspects = [{suspects}]\nculprits = ['{culprit}']\n{ROOM}");
        refused("detective", &keys, line, cause);
    }
    for (maze, line, cause) in [
        ("", 4, "either a `maze` or a `drawing`"),
        ("drawing = 'S#E'", 4, "no way from its start"),
        ("drawing = 'hello'", 7, "in this drawing"),
        ("maze = { file = 'a.txt' }", 7, "cannot name another"),
        ("maze = { size = '4000x4000' }", 7, "at most 2500 cells"),
    ] {
        refused("escape", maze, line, cause);
    }
    refused("trickster", "maze = { size = '4x4' }", 4, "more loops");
    let hex_in_order = "order = 'NESW'\nmaze = { grid = 'hex' }";
    refused("escape", hex_in_order, 4, "order of neighbours");
    let newer = Pack::read(b"version = 2\nchapters = 3").unwrap_err();
    assert!(newer.to_string().contains("a newer Mazescope"));
}

#[test]
fn the_manuals_example_can_be_won_and_every_bug_is_in_its_table() {
    let manual = include_str!("../../../docs/levels.md");
    let (_, rest) = manual.split_once("```toml\n").unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    let levels = Pack::read(example.as_bytes()).unwrap().levels;
    assert!(levels.len() == 2 && levels.iter().all(|level| can_be_won(level)));
    for suspect in Suspect::bugs() {
        assert!(manual.contains(&format!("`{}`", suspect.name())));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = include_str!("../../../assets/levels/1-first-steps.toml");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [utf16(&windows), windows.into_bytes()] {
        assert!(is_level_file(&bytes));
        let pack = Pack::read(&bytes).unwrap();
        let clean = &built_in()[0];
        assert_eq!((&pack.title, &pack.levels), (&clean.title, &clean.levels));
    }
}

#[test]
fn results_keep_the_best_and_a_damaged_line_costs_no_other() {
    let stored = concat!(
        r#"{"version":1,"pack":"First steps","level":"On foot","stars":3,"score":-9000,"summary":"fast"}"#,
        "\n{\"version\":1,\"pack\":\"Fir\0\0\n",
        r#"{"version":1,"pack":"First steps","level":"On foot","stars":2,"score":-10,"summary":"helped"}"#,
        "\n",
        r#"{"version":1,"pack":"First steps","level":"One wall","stars":9,"score":0,"summary":""}"#,
        "\r\n{\"version\":2,\"medals\":[]}\n{\"version\":1,\"rank\":7}\n{\"version\":1,\"rank\":6}",
    );
    let mut results = Results::default();
    assert_eq!(results.take_lines(stored.as_bytes()), 2);
    let won =
        listings(built_in()).filter_map(|it| Some((it.number, results.best(&it)?.summary.clone())));
    assert_eq!(Vec::from_iter(won), [(3, "fast".to_owned())]);
    assert_eq!([results.rank, results.highest_rank], [Rank(6), Rank(7)]);
}

/// Results are kept by title, so a new title would lose them.
#[test]
fn the_built_in_levels_keep_their_titles() {
    let titles: Vec<String> = listings(built_in())
        .map(|it| format!("{}/{}", it.pack.title, it.level.title))
        .collect();
    assert_eq!(HashSet::<&String>::from_iter(&titles).len(), titles.len());
    assert_eq!(fingerprint(&titles[..24].join("\n")), 2_076_604_790);
    assert_eq!(fingerprint(&titles.join("\n")), 1_833_175_368);
}

#[test]
fn endless_rounds_grow_with_the_rank() {
    let cells = |kind, rank| {
        let level = endless_round(kind, Rank(rank), 1).unwrap();
        level.stage().maze.cell_count()
    };
    for kind in LevelKind::ALL {
        assert!(cells(kind, 30) > cells(kind, 1), "{kind:?}");
    }
    let after = |stars: u8| Rank(2).after(stars.try_into().unwrap()).0;
    assert_eq!([0, 1, 2, 3].map(after), [1, 1, 2, 3]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_endless_round_can_be_won(rank in prop_oneof![9 => 0..40_u16, 1 => Just(u16::MAX)], seed: u64) {
        for kind in LevelKind::ALL {
            let level = endless_round(kind, Rank(rank), seed);
            prop_assert!(level.is_some_and(|level| can_be_won(&level)), "{kind:?}");
        }
    }

    #[test]
    fn no_way_of_breaking_ties_rules_a_solver_out_of_its_own_search(
        blueprint in shaped_blueprints(),
        order in prop::sample::select(Vec::from_iter(crate::Order::all())),
    ) {
        let maze = blueprint.generate();
        let settings = crate::Settings { order, ..Default::default() }.on(maze.grid());
        for solver in [Solver::Dijkstra, Solver::AStar, Solver::Greedy] {
            let search = maze.search_with(solver, settings).unwrap();
            let evidence: Vec<Cell> = search.flat_map(|step| step.visited).collect();
            prop_assert_eq!(Contradiction::of(Suspect::Solver(solver), &[], &evidence, &maze), None);
        }
    }

    #[test]
    fn an_explorer_walks_through_no_wall_and_gets_out_if_anyone_can(maze in prop_oneof![mazes(), shaped_mazes()]) {
        let walk = explorers_walk(&maze);
        for two in walk.windows(2) {
            prop_assert!(maze.free_neighbours(two[0]).any(|next| next == two[1]));
        }
        let is_out = maze.is_goal(maze.size().id(walk[walk.len() - 1]));
        prop_assert_eq!(is_out, maze.solve(Solver::Queue).moves().is_some());
    }
}

#[test]
fn a_released_level_file_and_released_results_open_whole() {
    let pack = Pack::read(include_bytes!("../../../tests/releases/stored/levels.toml")).unwrap();
    assert_eq!(pack.levels[0].title, "Our handout's order");
    let mut results = Results::default();
    let stored = include_bytes!("../../../tests/releases/stored/results.jsonl");
    assert_eq!(results.take_lines(stored), 0);
    assert!(results.highest_rank > Results::default().highest_rank);
}
