use super::*;

#[test]
fn one_tick_is_one_step() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.type_keys("+");
    assert_eq!(game.get::<Solvers>().speed().rate(), Some(8.0));
    for step in 1..=20 {
        game.wait(1);
        assert_eq!(game.timeline().step(), step);
    }
    game.type_keys("---");
    game.wait(16);
    assert_eq!(game.timeline().step(), 22);
    game.type_keys(&"+".repeat(30));
    assert!(game.timeline().is_at_end());
}

#[test]
fn the_transport_keys_pause_step_and_jump() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.type_keys(" ");
    game.wait(8);
    for (key, step) in [
        (Key::ArrowLeft, 0),
        (Key::ArrowRight, 1),
        (Key::ArrowRight, 2),
        (Key::ArrowLeft, 1),
        (Key::End, 71),
        (Key::ArrowRight, 71),
        (Key::ArrowLeft, 70),
        (Key::Home, 0),
    ] {
        game.press(key);
        assert_eq!(game.timeline().step(), step);
    }
}

#[test]
fn solving_in_mid_generation_finishes_the_maze_and_solving_twice_gives_the_same_run() {
    let recipe = looped(9, 7, 5, 50);
    let mut game = TestGame::carving(recipe);
    game.wait(10);
    let mut run = || {
        game.type_keys("2");
        game.press(Key::End);
        assert_eq!(game.maze(), &recipe.generate());
        Vec::from_iter(game.timeline().record().all_stamps())
    };
    assert_eq!(run(), run());
}

#[test]
fn a_file_plays_the_stack_solution_and_then_the_queue_solution() {
    let mut game = TestGame::on("S.\n.E");
    for (frames, title) in [(16, "Stack Solution"), (50, "Queue Solution")] {
        game.wait(frames);
        assert_eq!(game.get::<Solvers>().lanes[0].title, title);
        assert!(game.timeline().is_at_end());
    }
    assert!(!game.get::<Solvers>().is_playing());
}

#[test]
fn a_paused_game_asks_for_no_frames() {
    type Redraws = Messages<bevy::window::RequestRedraw>;
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    let redraws = |game: &mut TestGame| {
        game.wait(40);
        game.app.world_mut().resource_mut::<Redraws>().clear();
        game.wait(1);
        game.get::<Redraws>().len()
    };
    assert_eq!(redraws(&mut game), 1);
    game.type_keys(" ");
    assert_eq!(redraws(&mut game), 0);
}

#[test]
fn a_maze_past_the_limit_is_refused_and_slow_work_can_be_cancelled() {
    let small = looped(6, 6, 1, 0);
    let mut game = TestGame::carving(small);
    game.act(Choice::Recipe(looped(4097, 4096, 1, 0)));
    assert!(game.notice().contains("4096x4096") && game.get::<Setup>().recipe == small);

    // Billions of steps, so it cannot finish first.
    game.app.insert_resource(Pace::Live);
    game.act(Choice::Recipe(Recipe {
        generator: crate::Generator::AldousBroder,
        ..looped(1, 400_000, 1, 0)
    }));
    assert!(game.get::<Scene>().progress().is_some());
    game.press(Key::Escape);
    assert!(game.get::<Scene>().progress().is_none() && game.get::<Setup>().recipe == small);
    game.assert_board_is_true();
}
