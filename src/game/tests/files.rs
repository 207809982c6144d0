use std::fs;

use super::*;
use crate::{content::samples::SAMPLES, game::platform::PreferencesFile};

#[test]
fn every_sample_opens_and_only_one_is_unsolvable() {
    let mut game = TestGame::carving(looped(4, 4, 1, 0));
    for (index, sample) in SAMPLES.iter().enumerate() {
        game.act(OpenSample(index));
        assert_eq!(
            game.get::<Setup>().document.as_ref().unwrap().name,
            sample.title
        );
        assert_eq!(
            game.timeline().found().is_none(),
            sample.name.contains("unsolvable"),
            "{}",
            sample.name
        );
    }
}

#[test]
fn a_bad_file_shows_its_error_and_leaves_the_maze() {
    let mut game = TestGame::on("S#E");
    game.act(Incoming::pasted("0 0 0\n0 7 9".to_owned()));
    assert_eq!(game.get::<Interface>().dialog, Some(Dialog::Review));
    game.press(Key::Escape);
    game.act(OpenFile::at("no such file"));
    assert!(game.notice().starts_with("Could not open file"));
    assert_eq!(game.maze(), &maze("S#E"));
}

#[test]
fn a_dropped_file_opens_reloads_when_saved_and_survives_deletion() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, "S.E").unwrap();
    let mut game = TestGame::carving(looped(4, 4, 1, 0));
    game.app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.clone(),
        });
    let mut until = |is_done: &dyn Fn(&TestGame) -> bool| {
        let happened = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            game.wait(1);
            is_done(&game)
        });
        assert!(happened);
    };
    until(&|game| game.maze() == &maze("S.E"));
    fs::write(&path, "S..#E").unwrap();
    until(&|game| game.maze() == &maze("S..#E"));
    fs::remove_file(&path).unwrap();
    until(&|game| {
        game.notice().starts_with("Could not open file") && game.maze() == &maze("S..#E")
    });
}

#[test]
fn edits_outlive_a_new_maze_and_hold_up_closing_until_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = TestGame::on("S#.\n..E");
    game.type_keys("e");
    game.act(Edit::Blank);
    let edited = game.maze().clone();
    game.type_keys("n");
    assert!(game.notice().contains("not saved"));
    game.act(OpenSample(0));
    game.act(Quit::IfSaved);
    assert_eq!(
        (game.get::<Interface>().dialog, game.app.should_exit()),
        (Some(Dialog::Unsaved), None)
    );

    let kept = game
        .get::<OpenDocuments>()
        .unsaved()
        .next()
        .unwrap()
        .clone();
    game.act(Choice::Document(kept));
    game.save_to(folder.path().join("missing/a.maze"));
    assert!(
        game.notice().starts_with("Could not write")
            && game.get::<OpenDocuments>().unsaved().count() == 1
    );
    game.save_to(folder.path().join("a.maze"));
    assert_eq!(
        Maze::from_bytes(&fs::read(folder.path().join("a.maze")).unwrap()).unwrap(),
        edited
    );
    game.act(Quit::IfSaved);
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn preferences_persist_and_a_damaged_file_gives_the_defaults() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/preferences.toml");
    let launch = || {
        TestGame::launch(Setup::carving(looped(3, 3, 1, 0)), |app| {
            app.insert_resource(PreferencesFile::at(path.clone()));
        })
    };
    let mut game = launch();
    game.act(Show::Theme(Theme::HighContrast));
    game.act(Show::Scale(115));
    game.act(Show::Walking(WalkingKeys::Wasd));
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "version = 1\ntheme = \"high-contrast\"\nscale = 115\nmotion = \"full\"\nwalking = \"wasd\"\n"
    );
    assert_eq!(launch().get::<Preferences>(), game.get::<Preferences>());
    for damaged in [&b"theme = [["[..], b"scale = 0", b"\x80\x81"] {
        fs::write(&path, damaged).unwrap();
        let game = launch();
        assert!(
            *game.get::<Preferences>() == Preferences::default()
                && game.notice().contains("damaged")
        );
    }
}

#[test]
fn the_first_releases_preferences_open_whole() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/releases/stored/preferences.toml"
    );
    let game = TestGame::launch(Setup::carving(looped(3, 3, 1, 0)), |app| {
        app.insert_resource(PreferencesFile::at(path.into()));
    });
    assert_eq!(
        *game.get::<Preferences>(),
        Preferences {
            own_theme: Theme::HighContrast,
            scale: 115,
            ..Preferences::default()
        }
    );
}
