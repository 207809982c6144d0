use egui_kittest::kittest::Queryable;

use super::{
    panels::{click, harness},
    *,
};
use crate::timeline::{Motion, Playhead};

fn position(game: &TestGame) -> f64 {
    game.get::<Solvers>().playhead().position()
}

/// Where every sprite is and what colour it has, in no order.
fn sprites(game: &mut TestGame) -> Vec<String> {
    let world = game.app.world_mut();
    let mut query = world.query::<(&Sprite, &Transform, &Visibility)>();
    let mut sprites: Vec<String> = query
        .iter(world)
        .filter(|(.., visibility)| **visibility != Visibility::Hidden)
        .map(|(sprite, at, _)| format!("{:?} {:?} {at:?}", sprite.color, sprite.custom_size))
        .collect();
    sprites.sort();
    sprites
}

#[test]
fn a_step_back_shows_the_pictures_of_the_step_forward_in_reverse() {
    for key in ["g", "1", "2", "v"] {
        let mut game = TestGame::carving(looped(6, 6, 3, 80));
        game.type_keys(key);
        let mut pictures = |fractions: [f64; 5]| {
            fractions.map(|fraction| {
                game.act(PlaybackAction::Scrub(Playhead::near(5.0 + fraction)));
                sprites(&mut game)
            })
        };
        let forwards = pictures([0.0, 0.25, 0.6, 0.8, 1.0]);
        let mut backwards = pictures([1.0, 0.8, 0.6, 0.25, 0.0]);
        backwards.reverse();
        assert!(forwards == backwards, "{key}");
        let [first, second, .., last] = forwards;
        assert!(first != second && second != last, "{key}");
    }
}

#[test]
fn an_arrow_glides_through_its_step_and_a_second_press_does_not_wait() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.press(Key::Home);
    game.press_and_look(Key::ArrowRight);
    assert_eq!(game.timeline().step(), 1);
    let mut seen = [0; 2];
    for _ in 0..7 {
        game.wait(1);
        game.assert_board_is_true();
        seen[0] += game.count::<NeighbourHighlight>();
        seen[1] += game.count::<SlidingWall>();
    }
    assert!(position(&game) < 1.0 && !seen.contains(&0), "{seen:?}");
    game.press(Key::ArrowRight);
    assert_eq!(position(&game), 2.0);
    assert_eq!(
        game.count::<NeighbourHighlight>() + game.count::<SlidingWall>(),
        0
    );
}

#[test]
fn a_pause_lets_the_step_end_and_rewinding_stops_at_the_beginning() {
    let mut game = TestGame::on("S...\n...E");
    game.wait(5);
    assert_eq!(position(&game), 1.25);
    game.type_keys(" ");
    assert_eq!(position(&game), 2.0);
    game.type_keys("j");
    game.wait(3);
    assert_eq!(position(&game), 1.25);
    game.wait(9);
    assert!(position(&game) == 0.0 && !game.get::<Solvers>().is_playing());
}

#[test]
fn stepping_by_line_tells_each_line_and_counts_whole_steps() {
    let mut panels = harness(TestGame::on("S.\n.E"));
    click(&mut panels, "First step");
    click(&mut panels, "By line");
    let lines = [
        "The stack is not empty",
        "(0,0) comes out of the stack.",
        "(0,0) is not a goal.",
        "(1,0) goes into the stack.",
        "(0,1) goes into the stack.",
    ];
    for words in lines {
        click(&mut panels, "Step forward");
        panels.get_by_label_contains(words);
        panels.get_by_label("step 1 / 3");
    }
    assert_eq!(position(panels.state()), 1.0);
    for words in lines.iter().rev().skip(1) {
        click(&mut panels, "Step back");
        panels.get_by_label_contains(words);
    }
    click(&mut panels, "By line");
    click(&mut panels, "Step forward");
    assert_eq!(position(panels.state()), 1.0);
}

#[test]
fn reduced_motion_shows_whole_steps_only() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.act(Show::Motion(Motion::Reduced));
    for _ in 0..9 {
        game.wait(1);
        assert!(game.timeline().step_events().is_none());
        assert!(game.timeline().motion_style().glow.is_none());
    }
    assert_eq!(game.timeline().step(), 4);
    game.press_and_look(Key::ArrowRight);
    assert_eq!(position(&game), 5.0);
}

#[test]
fn the_path_draws_itself_from_the_start() {
    let mut game = TestGame::on("S.#\n#..\n##E");
    let last = game.timeline().last_step();
    game.act(PlaybackAction::Seek(last - 1));
    game.press(Key::ArrowRight);
    let drawn = [0, 4, 8].map(|frames| {
        game.wait(frames);
        game.timeline().motion_style().path
    });
    assert!(drawn[0] == 0.0 && drawn[1] > 0.1 && drawn[1] < 0.9 && drawn[2] == 1.0);
}

#[test]
fn every_visited_cell_but_the_start_points_to_its_parent() {
    let mut game = TestGame::on("S..\n...\n..E");
    game.type_keys("2w");
    game.act(PlaybackAction::Seek(5));
    let visited = game.timeline().tally().visited as usize;
    assert_eq!(game.count::<ParentArrow>(), visited - 1);
    game.type_keys("w");
    assert_eq!(game.count::<ParentArrow>(), 0);
}

#[test]
fn a_lesson_begins_slowly_and_speeds_up() {
    let mut game = TestGame::launch(Setup::carving(looped(11, 15, 1, 0)), |app| {
        app.world_mut().resource_mut::<Solvers>().eases_in = true;
    });
    game.wait(24);
    assert_eq!(game.timeline().step(), 4);
    game.wait(160);
    assert!(game.timeline().is_at_end());
}
