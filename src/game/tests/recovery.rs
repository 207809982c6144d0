use std::{
    fs,
    path::{Path, PathBuf},
};

use super::*;
use crate::game::platform::Recovery;

fn launch(root: &Path) -> TestGame {
    TestGame::with(Recovery::at(root.to_owned()))
}

fn with_an_edit(root: &Path) -> TestGame {
    let mut game = launch(root);
    game.type_keys("e");
    game.act(Edit::Blank);
    game
}

fn offered(game: &TestGame) -> Vec<Maze> {
    let unsaved = game.get::<OpenDocuments>().unsaved();
    let mazes: Vec<Maze> = unsaved.map(|it| Maze::clone(&it.maze)).collect();
    let dialog = (!mazes.is_empty()).then_some(Dialog::Recovered);
    assert_eq!(game.get::<Interface>().dialog, dialog);
    mazes
}

fn files(root: &Path) -> Vec<PathBuf> {
    let paths = glob::glob(root.join("*/*.maze").to_str().unwrap());
    paths.unwrap().flatten().collect()
}

#[test]
fn edits_come_back_after_a_crash_until_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("recovery");
    let mut game = with_an_edit(&root);
    game.act(Edit::Tool(Tool::Block));
    game.act(Pointer::Press([1.5, 1.5].into(), StrokeButton::Primary));
    let edited = game.maze().clone();
    // A running game's edits are its own.
    assert_eq!(offered(&launch(&root)), []);
    drop(game);
    assert_eq!(offered(&launch(&root)), std::slice::from_ref(&edited));

    let mut panels = panels::harness(launch(&root));
    panels::click(&mut panels, "Go on editing");
    assert_eq!(panels.state().mode(), Mode::EDIT);
    assert_eq!(panels.state().maze(), &edited);
    panels.state_mut().save_to(folder.path().join("saved.maze"));
    drop(panels);
    assert_eq!(fs::read_dir(&root).unwrap().count(), 0);
}

#[test]
fn edits_are_discarded_only_when_the_user_says_so() {
    for (quit, left) in [(Quit::KeepingEdits, 1), (Quit::WithoutSaving, 0)] {
        let root = tempfile::tempdir().unwrap();
        let mut game = with_an_edit(root.path());
        game.act(quit);
        assert!(game.app.should_exit().is_some());
        drop(game);
        assert_eq!(offered(&launch(root.path())).len(), left);
    }
}

#[test]
fn a_damaged_or_newer_file_is_left_alone_and_the_others_come_back() {
    let root = tempfile::tempdir().unwrap();
    drop(with_an_edit(root.path()));
    let good = files(root.path()).remove(0);
    let text = fs::read_to_string(&good).unwrap();
    assert!(text.starts_with("mazescope-recovery 1\nEdited maze\nmazescope 1\n"));
    let newer = good.with_file_name("newer.maze");
    fs::write(&newer, text.replace("recovery 1", "recovery 2")).unwrap();
    let mut game = launch(root.path());
    assert!(offered(&game).len() == 1 && game.notice().contains("newer.maze"));
    game.act(DiscardUnsaved);
    drop(game);
    assert_eq!(files(root.path()), [newer]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(with_an_edit(file.path()).notice().contains("may be lost"));
}
