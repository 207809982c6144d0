use super::*;
use crate::{Cell, Grid, Settings, Solver, testing::*};

fn class(exercise: Exercise, difficulty: Difficulty, grid: Grid) -> Vec<Task> {
    let blueprint = exercise.usual_maze(difficulty, grid, 1, 500);
    choose(exercise, difficulty, &blueprint, Settings::default(), 30).unwrap()
}

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

#[test]
fn a_class_gets_different_sheets_of_one_length_which_rises_with_the_difficulty() {
    for &grid in Grid::ALL {
        for exercise in [Exercise::Solve, Exercise::Stack, Exercise::Queue] {
            let mut easier = 0;
            for difficulty in DIFFICULTIES {
                let tasks = class(exercise, difficulty, grid);
                let case = format!("{grid} {exercise:?} {difficulty:?}");
                assert_eq!(tasks.len(), 30, "{case}");
                let shortest = tasks.iter().map(Task::length).min().unwrap();
                let longest = tasks.iter().map(Task::length).max().unwrap();
                assert!(longest - shortest <= (shortest / 11).max(2), "{case}");
                assert!(shortest > easier, "{case}: {shortest} after {easier}");
                easier = shortest;
            }
        }
    }
}

#[test]
fn on_an_order_sheet_the_two_containers_differ_and_the_table_holds_every_step() {
    for &grid in Grid::ALL {
        for task in class(Exercise::Queue, Difficulty::Hard, grid) {
            let by_stack = task.maze.search(Solver::Stack).traced().finish();
            assert!(task.visits().ne(by_stack.visits().unwrap()));
            assert!(task.turns.len() == task.steps && task.steps <= task.table_rows());
            let numbered = task.turns.iter().filter(|turn| !turn.is_skipped);
            assert!(numbered.map(|turn| turn.taken).eq(task.visits()));
        }
    }
}

#[test]
fn a_class_gets_sheets_with_floors_that_fit_the_page_and_state_their_rules() {
    for exercise in [Exercise::Solve, Exercise::Stack, Exercise::Queue] {
        for floors in 2..=4 {
            let mut blueprint = exercise.usual_maze(Difficulty::Medium, Grid::Square, floors, 500);
            blueprint.recipe.portals = 1;
            assert_eq!(Paper::A4.check(blueprint.lattice(), exercise), Ok(()));
            let tasks = choose(
                exercise,
                Difficulty::Medium,
                &blueprint,
                Settings::default(),
                5,
            );
            let tasks = tasks.unwrap();
            assert_eq!(tasks.len(), 5);
            let words = tasks[0].instruction();
            assert!(
                words.contains("Stairs lead") && words.contains("Two portals"),
                "{words}"
            );
            assert_eq!(
                words.contains("after the others"),
                exercise.asks_for_order()
            );
        }
    }
}

#[test]
fn the_table_shows_the_container_from_the_end_that_gives_next() {
    let turns = |exercise| {
        let source = TaskSource::File("room".to_owned());
        let task = Task::new(exercise, source, maze("S.\n.E"), Settings::default());
        task.unwrap().turns
    };
    assert_eq!(turns(Exercise::Stack)[0].waiting, cells(&[(0, 1), (1, 0)]));
    assert_eq!(turns(Exercise::Queue)[0].waiting, cells(&[(1, 0), (0, 1)]));
    assert_eq!(turns(Exercise::Queue)[1].taken, Cell::new(1, 0));
}

proptest::proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_id_reads_back_in_any_case(blueprint in proptest::prop_oneof![shaped_blueprints(), linked_blueprints()], settings in settings()) {
        let settings = Settings { diagonal: false, ..settings };
        let id = Id { exercise: Exercise::Stack, recipe: blueprint.recipe, settings, has_mask: blueprint.mask.is_some() };
        let read: Id = id.to_string().to_uppercase().parse().unwrap();
        assert_eq!(read.to_string(), id.to_string());
        let again = crate::algorithms::generate::Blueprint { recipe: read.recipe, ..blueprint.clone() };
        assert_eq!((again.generate(), read.settings), (blueprint.generate(), settings));
    }
}

/// IDs are on paper, so each must mean the same for ever.
#[test]
fn an_id_of_version_1_means_what_it_did() {
    let printed = "W1.queue.5x6.48213.hex.kruskal.L30.M20.farthest.push";
    let id: Id = printed.parse().unwrap();
    let options = "--grid hex --size 5x6 --seed 48213 --generator kruskal --loops 30 --mud 20";
    assert_eq!(id.recipe.to_string(), format!("{options} --ends farthest"));
    assert_eq!(id.exercise, Exercise::Queue);
    assert_eq!(id.settings.mark, Some(crate::Mark::Push));
    let linked: Id = "W1.solve.8x9.7.F3.W40.P2".parse().unwrap();
    assert!(
        linked
            .recipe
            .to_string()
            .ends_with("--floors 3 --weave 40 --portals 2")
    );
    for wrong in [
        "W1.solve.5x5.1.F0",
        "",
        "W2.solve.5x5.1",
        "W1.solve.5x5",
        "W1.solve.5x5.1.L101",
        "W1.draw.5x5.1",
    ] {
        assert!(wrong.parse::<Id>().is_err(), "{wrong}");
    }
}
