use bevy::math::{DVec2, I64Vec2};

use super::*;
use crate::{
    game::{
        board::Role,
        camera::{Look, Viewpoint},
        layout::Screen,
    },
    maze::Direction,
};

#[test]
fn tiles_show_what_an_independent_search_has_visited_and_holds() {
    let recipe = looped(7, 9, 3, 70);
    let mut game = TestGame::carving(recipe);
    let maze = recipe.generate();
    game.type_keys("2 ");
    let mut search = maze.search(Solver::Queue);
    let mut visited = Vec::new();
    while let Some(step) = search.next() {
        visited.extend(step.visited);
        game.press(Key::ArrowRight);
        game.assert_board_is_true();
        let roles = game
            .app
            .world_mut()
            .run_system_once(|board: Board| {
                board
                    .scene
                    .maze
                    .size()
                    .ids()
                    .map(|id| board.colours(0).role(id))
                    .collect::<Vec<_>>()
            })
            .unwrap();
        let path = maze
            .solve(Solver::Queue)
            .path()
            .filter(|_| game.timeline().is_at_end())
            .unwrap_or_default()
            .to_vec();
        for (cell, role) in maze.size().ids().map(|id| maze.size().cell(id)).zip(roles) {
            let expected = match (visited.contains(&cell), search.waiting().contains(&cell)) {
                _ if path.contains(&cell) => Role::Path,
                _ if cell == step.cell => Role::Current,
                (true, true) => Role::Held,
                (true, false) => Role::Visited,
                (false, true) => Role::Waiting,
                (false, false) => Role::Untouched,
            };
            assert_eq!(role, expected, "{cell}");
        }
    }
}

#[test]
fn walls_go_as_they_are_carved_and_come_back_on_rewind() {
    let mut game = TestGame::carving(looped(4, 5, 1, 0));
    let mut standing = |step| {
        game.act(Transport::Seek(step));
        game.app
            .world_mut()
            .query_filtered::<&Visibility, With<Wall>>()
            .iter(game.app.world())
            .filter(|shown| **shown != Visibility::Hidden)
            .count()
    };
    assert_eq!(
        [0, 1, 2, u32::MAX, 0].map(&mut standing),
        [31, 30, 29, 12, 31]
    );
}

#[test]
fn walls_are_whole_even_pixels_at_any_size_and_density() {
    let mut game = TestGame::carving(looped(17, 23, 1, 0));
    for (pixels, density) in [
        ([960, 540], 1.0),
        ([1367, 769], 1.25),
        ([2560, 1440], 1.5),
        ([3840, 2160], 2.0),
    ] {
        game.app.insert_resource(Screen {
            pixels: pixels.into(),
            density,
        });
        game.wait(1);
        let lens = game.get::<Viewpoint>().lenses[0];
        assert_eq!(lens.maze().within(lens.board), lens.maze());
        for cell in lens.visible_cells() {
            assert_eq!(lens.tile(cell).size(), I64Vec2::splat(lens.pitch as i64));
            assert_eq!(
                [
                    lens.wall(cell, Direction::East).size().x,
                    lens.wall(cell, Direction::South).size().y
                ],
                [lens.wall; 2]
            );
        }
    }
}

#[test]
fn zooming_holds_the_point_under_the_pointer_and_brings_entities_back() {
    let mut game = TestGame::carving(looped(700, 900, 1, 0));
    assert_eq!(game.count::<Tile>(), 0);
    let point = DVec2::new(400.0, 300.0);
    let pixel = |game: &TestGame| game.get::<Viewpoint>().lenses[0].pixel_from_cells(point);
    let before = pixel(&game);
    for _ in 0..12 {
        game.act(Look::ZoomAt(point, 1.4));
        game.assert_board_is_true();
        assert!(pixel(&game).distance(before) < 4.0);
    }
    assert!(game.count::<Tile>() > 0 && game.count::<Chunk>() == 0);
}

fn chunk_pixels(game: &mut TestGame) -> Vec<([i64; 2], Vec<u8>)> {
    let mut query = game.app.world_mut().query::<(&Chunk, &Sprite)>();
    let data = |sprite: &Sprite| {
        game.get::<Assets<Image>>()
            .get(&sprite.image)
            .unwrap()
            .data
            .clone()
            .unwrap()
    };
    let mut chunks: Vec<_> = query
        .iter(game.app.world())
        .map(|(chunk, sprite)| (chunk.offset.to_array(), data(sprite)))
        .collect();
    chunks.sort();
    chunks
}

#[test]
fn chunks_that_are_kept_equal_chunks_painted_afresh() {
    for (side, key) in [(120, "g"), (120, "2"), (1100, "1"), (1100, "2")] {
        let mut game = TestGame::carving(looped(side, side, 2, 0));
        game.type_keys(key);
        let last = game.timeline().last_step();
        for step in [last / 2, last / 2 + 300, last / 9, last, last - 1] {
            game.act(Transport::Seek(step));
            let kept = chunk_pixels(&mut game);
            game.app.world_mut().resource_mut::<Scene>().edition += 1;
            game.app.update();
            assert!(
                kept.len() > 9 && kept == chunk_pixels(&mut game),
                "{side} {key} at step {step}"
            );
        }
    }
}

#[test]
fn one_step_uploads_only_the_chunks_that_it_changes() {
    let mut game = TestGame::carving(looped(300, 300, 2, 0));
    game.type_keys("1");
    game.act(Transport::Seek(5000));
    game.app
        .world_mut()
        .resource_mut::<Messages<AssetEvent<Image>>>()
        .clear();
    game.press(Key::ArrowRight);
    assert!((1..=2).contains(&game.get::<Messages<AssetEvent<Image>>>().len()));
}
