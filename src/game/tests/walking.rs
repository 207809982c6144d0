use super::*;
use crate::timeline::Motion;

impl TestGame {
    fn walking(text: &str) -> Self {
        let mut game = Self::on(text);
        game.type_keys("p");
        game
    }

    fn walker(&self) -> &Walker {
        &self.get::<Attempt>().walker
    }

    fn hold(&mut self, key: Key) {
        self.key_event(KeyCode::F20, key, ButtonState::Pressed);
        self.app.update();
    }

    fn let_go(&mut self, key: Key) {
        self.key_event(KeyCode::F20, key, ButtonState::Released);
        self.app.update();
    }

    /// Taps each key, and lets its move end.
    fn tap(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.press(key);
            self.wait(2);
        }
    }
}

#[test]
fn a_player_walks_round_walls_takes_a_hint_and_is_measured() {
    let mut game = TestGame::walking("S#....\n......\n#####E");
    game.act(Walk::ToggleFog);
    assert_eq!(game.count::<FogLayer>(), 1);
    assert!(!game.walker().footprints.seen.has(game.maze().size().last()));
    game.type_keys("a");
    assert_eq!(game.walker().hint[..2], cells(&[(1, 0), (1, 1)]));
    game.tap([Key::ArrowDown, Key::ArrowUp, Key::ArrowDown]);
    game.tap(vec![Key::ArrowRight; 5]);
    game.tap([Key::ArrowDown]);
    assert_eq!((game.walker().moves, game.walker().route.len()), (9, 8));
    assert_eq!(
        game.hint(),
        "The shortest path has 7. You took 1 hint. N makes a new maze."
    );
    assert_eq!(game.count::<FogLayer>(), 0);
    let time = game.get::<Attempt>().clock.elapsed();
    assert!(game.app.world().contains_resource::<Celebration>());
    game.wait(30);
    assert!(!game.app.world().contains_resource::<Celebration>());
    assert_eq!(game.get::<Attempt>().clock.elapsed(), time);
}

#[test]
fn a_held_key_runs_round_bends_and_stops_where_there_is_a_choice() {
    let mut game = TestGame::walking("S..####\n##.####\n##...#.\n####...\n####.#E");
    game.hold(Key::ArrowRight);
    game.wait(30);
    assert_eq!(game.walker().here(), Cell::new(3, 6));
    assert!(game.walker().is_still());
}

#[test]
fn a_run_ends_with_its_key_and_takes_a_turning_that_was_asked_for_early() {
    let text = "S.........\n######.###\n######E###";
    let mut game = TestGame::walking(text);
    game.hold(Key::ArrowRight);
    game.wait(3);
    game.let_go(Key::ArrowRight);
    let stop = game.walker().here();
    game.wait(20);
    assert!(stop.col > 1 && game.walker().here() == stop);

    let mut game = TestGame::walking(text);
    game.hold(Key::ArrowRight);
    game.wait(3);
    game.hold(Key::ArrowDown);
    game.wait(20);
    assert!(game.walker().has_arrived());
}

#[test]
fn a_run_does_not_turn_the_corner_of_a_room() {
    let mut game = TestGame::walking("S...\n....\n...E");
    game.hold(Key::ArrowRight);
    game.wait(20);
    assert_eq!(game.walker().here(), Cell::new(0, 3));
}

#[test]
fn a_bump_marks_its_wall_for_a_moment_and_sets_nothing_running() {
    let mut game = TestGame::walking("S..\n##E");
    game.hold(Key::ArrowDown);
    let marked = &game.get::<Overlay>().marked_edges;
    assert_eq!(marked[0].edge.beyond, Some(Cell::new(1, 0)));
    game.wait(8);
    assert!(game.get::<Overlay>().marked_edges.is_empty());
    assert_eq!(game.walker().moves, 0);
}

#[test]
fn mud_takes_longer_costs_more_and_is_avoided_by_a_hint() {
    let mut game = TestGame::walking(
        "mazescope 1\nsize 2x4\nstart 0,0\ngoal 0,3\ncells\n....\n....\ncosts\n1551\n1111\nend",
    );
    game.type_keys("i");
    assert_eq!(game.walker().hint[0], Cell::new(1, 0));
    game.act(Pointer::Pick(Cell::new(0, 3)));
    game.wait(8);
    assert_eq!(game.walker().moves, 2);
    game.wait(8);
    let banner = game.get::<Status>().banner.clone().unwrap();
    assert_eq!(banner.words, "Out in 3 moves, cost 11");
    assert!(game.hint().starts_with("The cheapest path costs 5."));
}

#[test]
fn a_walk_survives_every_other_mode_but_not_another_maze_or_a_fresh_start() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.type_keys("p");
    let next = game.beside_start();
    for (keys, moves) in [("sp", 1), ("gp", 1), ("vecp", 1), ("p", 0), ("n", 0)] {
        if game.walker().moves == 0 {
            game.act(Pointer::Pick(next));
        }
        game.type_keys(keys);
        assert_eq!(game.walker().moves, moves, "after {keys}");
    }
    game.type_keys("s");
    assert_eq!(game.count::<Player>(), 0);
}

#[test]
fn wasd_walks_only_if_it_is_chosen_and_only_in_play() {
    let press_s = |game: &mut TestGame| {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            game.key_event(KeyCode::KeyS, Key::Character("s".into()), state);
        }
        game.wait(2);
    };
    let mut game = TestGame::walking("S.\n..\n.E");
    press_s(&mut game);
    assert_eq!(game.mode(), Mode::SOLVE);
    game.act(Show::Walking(WalkingKeys::Wasd));
    game.type_keys("p");
    press_s(&mut game);
    assert_eq!(game.walker().here(), Cell::new(1, 0));
    game.type_keys("v");
    press_s(&mut game);
    assert_eq!(game.mode(), Mode::SOLVE);
}

#[test]
fn on_a_big_maze_the_camera_moves_in_follows_and_moves_out_again() {
    for motion in [Motion::Full, Motion::Reduced] {
        let mut game = TestGame::carving(looped(60, 90, 1, 0));
        game.act(Show::Motion(motion));
        game.type_keys("p");
        assert!(game.lens().side() >= 30.0);
        assert_eq!(game.count::<Beacon>(), 1);
        let path = game.maze().solve(Solver::Queue).path().unwrap().to_vec();
        for &cell in path.iter().skip(1).take(150) {
            game.act(Pointer::Pick(cell));
            game.wait(2);
            let lens = game.lens();
            assert!(lens.view().contains(lens.grid.centre(cell)));
        }
        assert_eq!(game.walker().moves, 150);
        game.type_keys("s");
        assert!(game.lens().is_fitted());
    }
}
