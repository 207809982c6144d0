use proptest::prelude::*;

use super::*;
use crate::{
    Generator, Mark, Order, Solver,
    marking::check::model::{Flaw, Simulation},
    maze::Direction::{East, West},
};

fn printed(maze: &Maze, convention: Convention, flaw: Option<Flaw>) -> String {
    let mut model = Simulation::new(maze, convention, flaw);
    let visits = model.by_ref().take(300);
    let log: String = visits
        .map(|it| format!("Visiting {}\n", maze.size().cell(it.cell)))
        .collect();
    let denies = model.is_over() && !model.has_found_goal();
    log + if denies { "Not solvable!\n" } else { "" }
}

fn all_conventions() -> Vec<Convention> {
    Convention::allowed(&Convention::SOLVERS, Rules::default())
}

fn pinned(solver: Solver) -> Rules {
    Rules {
        solver: Some(solver),
        ..expecting(Expect::Visits)
    }
}

fn varied_mazes() -> Vec<Maze> {
    let maze = |seed: u64| {
        let mut recipe = looped(5 + seed % 5, 6 + seed % 4, seed, 60);
        recipe.generator = Generator::ALL[seed as usize % Generator::ALL.len()];
        let mut maze = recipe.generate();
        // From the middle, every edge is reached from within.
        let middle = crate::Cell::new(2, 3);
        if seed % 2 == 1 && maze.open_cell(middle).is_ok() {
            maze.set_start(middle).unwrap();
        }
        maze
    };
    (0..24).map(maze).collect()
}

#[test]
fn each_flaw_is_named_on_some_mazes_and_never_taken_for_another() {
    let mazes = varied_mazes();
    let without_links = |flaw: &Flaw| flaw.can_happen_in(&mazes[0]);
    for flaw in Flaw::all().into_iter().filter(without_links) {
        let truth = Cause::from(flaw).name();
        let mut named = 0;
        let solvers = [Solver::Stack, Solver::Queue, Solver::Queue];
        for (maze, &solver) in mazes.iter().zip(solvers.iter().cycle()) {
            let rules = Rules {
                order: Some(Order::default()),
                ..pinned(solver)
            };
            let allowed = Convention::allowed(&[solver], rules);
            let usual = allowed.into_iter().find(|it| it.mark == Mark::Push);
            let answer = printed(maze, usual.unwrap(), Some(flaw));
            match verdict(maze, &answer, rules).lead().cause() {
                // On some mazes a flaw changes nothing, or only seems to change the order.
                None
                | Some(Cause::OtherConvention(_) | Cause::WrongEnd { .. } | Cause::BlindToGoal) => {
                }
                Some(cause) => {
                    assert_eq!(cause.name(), truth, "{flaw:?} in\n{answer}");
                    named += 1;
                }
            }
        }
        assert!(named > 0, "{flaw:?}");
    }
}

#[test]
fn a_beginner_is_told_of_their_own_cells() {
    let room = maze("S..\n...\n..E");
    let reason = |answer, rules| lead(&room, answer, rules).first_error.unwrap().reason;

    let told = reason("(0,0) (0,1) (0,2) (0,1)", expecting(Expect::Visits));
    assert_eq!(told, "you visit (0,1) a second time");

    let skips = "(0,0) (1,0) (0,1) (1,1) (0,2) (2,1) (1,2) (2,2)";
    let told = reason(skips, pinned(Solver::Queue));
    assert_eq!(
        told,
        "you never enqueued (2,0), the south neighbour of (1,0)"
    );

    let jumps = "Path: (1,1) (1,2) (1,3) (2,3) (2,1) (3,3)";
    let told = reason(jumps, Rules::default());
    assert_eq!(told, "the move from (2,3) to (2,1) is a jump");
}

#[test]
fn a_path_shows_some_causes_by_itself() {
    let bend = "S..#\n##.#\n#..#\n#E##";
    let ell = "S..\n.##\n..E";
    let with_dead_end = "Path: (0,0) (0,1) (0,2) (1,0) (2,0) (2,1) (2,2)";
    for (file, answer, cause) in [
        (bend, "SWSSEE", Cause::NotReversed),
        (bend, "WWSSES", Cause::Swapped(East, West)),
        ("S#E", "Path: (0,0) (0,2)", Cause::Wraps(None)),
        ("S#E", "Path: (0,0) (0,-1)", Cause::NoBoundsTest(Some(West))),
        (ell, with_dead_end, Cause::KeepsDeadEnds),
    ] {
        let found = lead(&maze(file), answer, Rules::default()).cause();
        assert_eq!(found, Some(cause), "{answer}");
    }
}

#[test]
fn no_cause_is_claimed_without_evidence() {
    let maze = looped(8, 9, 4, 60).generate();
    let cells = maze.search(Solver::Queue).flat_map(|step| step.visited);
    let mut visits: Vec<String> = cells.map(|cell| cell.to_string()).collect();
    visits.remove(30);
    let part = lead(&maze, &visits[..31].join("\n"), expecting(Expect::Visits));
    let error = part.first_error.as_ref().unwrap();
    assert_eq!((error.index, error.cause), (30, None));
    let container = part.container_then().unwrap();
    assert!(container.starts_with("From its front, the queue held ("));
}

#[test]
fn a_symmetric_room_does_not_excuse_a_forbidden_order() {
    let rules = Rules {
        order: Some(Order::default()),
        mark: Some(Mark::Push),
        ..pinned(Solver::Stack)
    };
    let room = maze("S..\n...\n..E");
    let cause = lead(&room, "(0,0) (1,0) (2,0) (2,1) (2,2)", rules).cause();
    assert!(
        matches!(cause, Some(Cause::OtherConvention(_))),
        "{cause:?}"
    );
}

#[test]
fn every_convention_and_its_variants_are_recognised() {
    let maze = looped(5, 6, 2, 100).generate();
    assert_eq!(all_conventions().len(), 24 * 7);
    for (nth, convention) in all_conventions().into_iter().enumerate() {
        let judged = |it| verdict(&maze, &printed(&maze, it, None), expecting(Expect::Visits));
        let Finding::Search { matches, .. } = judged(convention).lead().finding.clone() else {
            panic!("not judged as visits")
        };
        assert!(matches.contains(&convention), "{convention}");
        if nth % 5 != 0 {
            continue;
        }
        for variant in convention.variants() {
            assert!(judged(variant).is_valid(), "{variant}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_model_visits_what_the_games_solvers_do(maze in mazes(), convention in prop::sample::select(all_conventions()), diagonal: bool) {
        let convention = Convention { diagonal, duplicates: crate::Duplicates::Skip, ..convention };
        let Ok(search) = maze.search_with(convention.solver, convention.settings()) else {
            return Err(TestCaseError::reject("this solver has no diagonals"));
        };
        let real: Vec<_> = (1..).zip(search).flat_map(|(step, it)| it.visited.into_iter().map(move |cell| (step, cell))).collect();
        let model: Vec<_> = Simulation::new(&maze, convention, None).map(|it| (it.step, maze.size().cell(it.cell))).collect();
        prop_assert_eq!(model, real);
    }
}
