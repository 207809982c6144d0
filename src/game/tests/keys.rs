use super::*;

#[test]
fn keys_switch_modes() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    for (key, mode, lanes) in [
        ("s", Mode::SOLVE, 1),
        ("t", Mode::GENERATE, 1),
        ("T", Mode::SOLVE, 1),
        ("v", Mode::RACE, 2),
        ("e", Mode::EDIT, 1),
        ("p", Mode::PLAY, 0),
        ("c", Mode::CHECK, 0),
        ("2", Mode::SOLVE, 1),
        ("g", Mode::GENERATE, 1),
    ] {
        game.type_keys(key);
        assert_eq!(game.mode(), mode, "after {key}");
        assert_eq!(game.get::<Solvers>().lanes.len(), lanes, "after {key}");
    }
    game.type_keys("n");
    assert_ne!(game.get::<Setup>().recipe.seed, 1);
}

#[test]
fn keys_stay_in_a_text_field_and_behind_a_dialog() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.app.world_mut().resource_mut::<Interface>().focus = Focus::TextField;
    game.type_keys("1s");
    game.app.world_mut().resource_mut::<Interface>().focus = Focus::Game;
    game.type_keys("?s");
    assert_eq!(game.mode(), Mode::GENERATE);
    game.press(Key::Escape);
    game.type_keys("s");
    assert_eq!(game.mode(), Mode::SOLVE);
}

#[test]
fn keys_in_one_frame_do_what_they_would_in_several() {
    let letter = |text: &str| Key::Character(text.into());
    for (before, together, mode) in [
        ("?", [Key::Escape, letter("s")], Mode::SOLVE),
        ("u", [Key::Escape, letter("s")], Mode::SOLVE),
        ("?", [letter("?"), letter("s")], Mode::SOLVE),
        ("", [letter("?"), letter("s")], Mode::GENERATE),
    ] {
        let mut game = TestGame::carving(looped(6, 6, 1, 0));
        game.type_keys(before);
        let place = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        for key in together.clone() {
            game.key_event(place, key, ButtonState::Pressed);
        }
        game.app.update();
        assert_eq!(game.mode(), mode, "{before} and then {together:?}");
    }
}

#[test]
fn modifiers_go_by_what_the_layout_makes_of_a_key() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.key_event(KeyCode::CapsLock, Key::Control, ButtonState::Pressed);
    game.type_keys("s");
    assert_eq!(game.mode(), Mode::GENERATE);
    assert_eq!(game.get::<Interface>().dialog, Some(Dialog::SaveFormat));
    game.key_event(KeyCode::CapsLock, Key::Control, ButtonState::Released);
    game.press(Key::Escape);

    game.key_event(KeyCode::ControlLeft, Key::CapsLock, ButtonState::Pressed);
    game.type_keys("s");
    assert_eq!(game.mode(), Mode::SOLVE);
    assert_eq!(game.get::<Interface>().dialog, None);
}

#[test]
fn layouts_without_latin_letters_go_by_the_place_of_a_key() {
    for (place, symbol, mode) in [
        (KeyCode::KeyQ, ";", Mode::SOLVE),
        (KeyCode::KeyV, "ω", Mode::RACE),
        (KeyCode::KeyE, "у", Mode::EDIT),
        (KeyCode::Digit1, "&", Mode::SOLVE),
        // Dvorak has a full stop there, which means nothing.
        (KeyCode::KeyE, ".", Mode::GENERATE),
    ] {
        let mut game = TestGame::carving(looped(6, 6, 1, 0));
        game.key_event(place, Key::Character(symbol.into()), ButtonState::Pressed);
        game.app.update();
        assert_eq!(game.mode(), mode, "{symbol}");
    }
}
