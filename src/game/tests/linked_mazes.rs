//! Stairs, tunnels and portals in the game.

use super::*;
use crate::{
    format::LinkRule,
    game::modes::review::{BeginReview, Review},
    maze::{CellId, Link, LinkKind},
    picture::LinkSign,
};

fn linked(floors: u8, weave: u8, portals: u8) -> Recipe {
    Recipe {
        floors,
        weave,
        portals,
        ..looped(7, 9, 4, 0)
    }
}

fn game_in(mode: Mode, recipe: Recipe) -> TestGame {
    let mut game = TestGame::carving(recipe);
    game.act(Choice::Mode(mode));
    game
}

impl TestGame {
    fn centre_of(&self, cell: CellId) -> Point {
        self.maze().lattice().centre(self.maze().size().cell(cell))
    }

    fn click_with(&mut self, tool: Tool, cell: CellId) {
        self.stroke(tool, &[self.centre_of(cell)]);
    }
}

#[test]
fn the_board_shows_every_sign_label_and_ribbon_and_only_those_that_are_built() {
    for recipe in [
        linked(3, 0, 0),
        linked(1, 100, 0),
        linked(1, 0, 3),
        linked(2, 100, 2),
    ] {
        let mut game = TestGame::carving(recipe);
        assert_eq!(game.count::<Sign>(), 0, "{recipe}");
        for seek in [PlaybackAction::Seek(40), PlaybackAction::Last] {
            game.act(seek);
            game.assert_board_is_true();
        }
        let maze = game.maze().clone();
        let floors = usize::from(recipe.floors);
        let ribbons = if recipe.weave > 0 {
            maze.cell_count()
        } else {
            0
        };
        assert_eq!(
            game.count::<Sign>(),
            2 * maze.signed_link_count(),
            "{recipe}"
        );
        assert_eq!(
            game.count::<FloorLabel>(),
            if floors > 1 { floors } else { 0 },
            "{recipe}"
        );
        assert_eq!(game.count::<RibbonPiece>(), ribbons, "{recipe}");

        for keys in ["1", "2", "v", "y", "y", "w", "m"] {
            game.type_keys(keys);
            game.wait(12);
            game.assert_board_is_true();
        }
        game.set_tile_budget(0);
        assert_eq!(game.count::<RibbonPiece>(), 0, "{recipe}");
    }
}

#[test]
fn a_player_can_walk_the_shortest_path_with_the_arrows_and_enter() {
    let mut game = game_in(Mode::PLAY, linked(3, 100, 2));
    let maze = game.maze().clone();
    let solution = maze.solve(Solver::Queue);
    let path = solution.path().unwrap();
    let mut kinds = Vec::new();
    for two in path.windows(2) {
        let link = maze.link_between(maze.size().id(two[0]), maze.size().id(two[1]));
        kinds.extend(link.map(LinkKind::name));
        let key = match (link, two[1].row.cmp(&two[0].row), two[1].col > two[0].col) {
            (Some(LinkKind::Stairs | LinkKind::Portal(_)), ..) => Key::Enter,
            (_, std::cmp::Ordering::Less, _) => Key::ArrowUp,
            (_, std::cmp::Ordering::Greater, _) => Key::ArrowDown,
            (.., true) => Key::ArrowRight,
            (.., false) => Key::ArrowLeft,
        };
        assert_eq!(
            game.hint().contains("Enter"),
            LinkSign::on(&maze, maze.size().id(two[0])).is_some()
        );
        game.press(key);
        game.wait(6);
        assert_eq!(game.get::<Attempt>().walker.here(), two[1]);
    }
    assert!(kinds.contains(&"tunnel") && kinds.len() > 2, "{kinds:?}");
    assert_eq!(game.get::<Attempt>().walker.moves, path.len() - 1);
}

#[test]
fn the_editor_makes_the_link_that_suits_two_cells_and_erases_it() {
    let mut game = game_in(Mode::EDIT, linked(2, 0, 0));
    let before = game.maze().link_count();
    let kind = |game: &TestGame, from, to| game.maze().link_between(CellId(from), CellId(to));

    game.click_with(Tool::Link, CellId(3));
    // Choosing the tool again would start the link afresh.
    game.act(Pointer::Press(
        game.centre_of(CellId(66)),
        StrokeButton::Primary,
    ));
    game.act(Pointer::Release);
    assert_eq!(kind(&game, 3, 66), Some(LinkKind::Stairs));

    game.stroke(
        Tool::Link,
        &[game.centre_of(CellId(5)), game.centre_of(CellId(50))],
    );
    assert_eq!(
        kind(&game, 50, 5).map(|it| it.to_string()).as_deref(),
        Some("portal A")
    );
    game.stroke(
        Tool::Link,
        &[game.centre_of(CellId(7)), game.centre_of(CellId(8))],
    );
    assert_says(game.notice(), "do not touch");

    game.click_with(Tool::Erase, CellId(50));
    assert_eq!(game.maze().link_count(), before + 1);
    game.act(Edit::Undo);
    assert_eq!(game.maze().link_count(), before + 2);
}

#[test]
fn the_review_dialog_settles_whether_two_grids_are_floors() {
    let mut game = TestGame::carving(linked(1, 0, 0));
    game.act(BeginReview {
        incoming: Incoming::pasted("S.#\n#.E\n\n..#\n#..\n".to_owned()),
        options: Default::default(),
    });
    assert!(game.get::<Review>().case.as_ref().unwrap().may_have_links());
    game.act(ReadingChange::Links(LinkRule::Open));
    game.act(ReadingChange::Accept);
    assert_eq!(game.maze().lattice().to_string(), "2 floors of 2x3");
    assert_eq!(game.maze().link_count(), 4);
}

#[test]
fn a_tunnel_goes_with_its_bridge_and_can_be_drawn_again() {
    let mut game = game_in(Mode::EDIT, linked(1, 100, 0));
    let woven = game.maze().clone();
    let Link { from, to, .. } = woven.links().next().unwrap();
    let bridge = CellId(from.0.midpoint(to.0));
    let wall = game.centre_of(from).midpoint(game.centre_of(bridge));

    game.click_with(Tool::Block, bridge);
    assert_eq!(game.maze().link_count(), woven.link_count() - 1);
    game.act(Edit::Undo);
    game.stroke(Tool::Wall, &[wall]);
    assert_eq!(game.maze().link_count(), woven.link_count() - 1);

    game.stroke(Tool::Wall, &[wall]);
    game.stroke(Tool::Link, &[game.centre_of(to), game.centre_of(from)]);
    assert!(game.maze().links().eq(woven.links()));
}
