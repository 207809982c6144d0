use bevy::math::{DVec2, I64Vec2};

use super::*;
use crate::{
    Generator, Grid,
    picture::CellRole,
    timeline::{Moment, Playhead},
};

/// The role of each cell in the first lane, in reading order.
fn roles(game: &mut TestGame) -> Vec<CellRole> {
    let roles = |board: Board| -> Vec<CellRole> {
        let picture = &board.views()[0].picture;
        picture.maze.ids().map(|id| picture.role(id)).collect()
    };
    game.app.world_mut().run_system_once(roles).unwrap()
}

/// The `Wall` entities that are not hidden.
pub(super) fn standing_walls(game: &mut TestGame) -> usize {
    let world = game.app.world_mut();
    let mut walls = world.query_filtered::<&Visibility, With<Wall>>();
    let is_shown = |it: &&Visibility| **it != Visibility::Hidden;
    walls.iter(world).filter(is_shown).count()
}

#[test]
fn tiles_show_what_an_independent_search_has_visited_and_holds() {
    let recipe = looped(7, 9, 3, 70);
    let mut game = TestGame::carving(recipe);
    let maze = recipe.generate();
    game.type_keys("2 ");
    let path = maze.solve(Solver::Queue).path().unwrap().to_vec();
    let mut search = maze.search(Solver::Queue);
    let mut visited = Vec::new();
    while let Some(step) = search.next() {
        visited.extend(step.visited);
        game.press(Key::ArrowRight);
        // Time for the path to draw itself.
        game.wait(12);
        game.assert_board_is_true();
        let is_over = game.timeline().is_at_end();
        for (cell, role) in maze.lattice().cells().zip(roles(&mut game)) {
            let expected = match (visited.contains(&cell), search.waiting().contains(&cell)) {
                _ if is_over && path.contains(&cell) => CellRole::Path,
                _ if cell == step.cell => CellRole::Current,
                (true, true) => CellRole::Held,
                (true, false) => CellRole::Visited,
                (false, true) => CellRole::Waiting,
                (false, false) => CellRole::Untouched,
            };
            assert_eq!(role, expected, "{cell}");
        }
    }
}

#[test]
fn walls_go_as_they_are_carved_and_come_back_on_rewind() {
    let mut game = TestGame::carving(looped(4, 5, 1, 0));
    let mut standing = |step| {
        game.act(PlaybackAction::Seek(step));
        standing_walls(&mut game)
    };
    let counts = [0, 1, 2, u32::MAX, 0].map(&mut standing);
    assert_eq!(counts, [31, 30, 29, 12, 31]);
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
        game.set_screen(pixels, density);
        game.wait(1);
        let lens = game.lens();
        assert_eq!(lens.maze().within(lens.board), lens.maze());
        for cell in lens.visible_cells() {
            assert_eq!(lens.tile(cell).size(), I64Vec2::splat(lens.pitch as i64));
            let size_on = |side| lens.wall_on(lens.grid.edge(cell, side)).size();
            assert_eq!(size_on(Direction::East).x, lens.wall);
            assert_eq!(size_on(Direction::South).y, lens.wall);
        }
    }
}

#[test]
fn zooming_holds_the_point_under_the_pointer_and_brings_entities_back() {
    let mut game = TestGame::carving(looped(700, 900, 1, 0));
    assert_eq!(game.count::<Tile>(), 0);
    let point = DVec2::new(400.0, 300.0);
    let pixel = |game: &TestGame| game.lens().pixel_at(point);
    let before = pixel(&game);
    for _ in 0..12 {
        game.act(CameraAction::ZoomAt(point, 1.4));
        game.assert_board_is_true();
        assert!(pixel(&game).distance(before) < 4.0);
    }
    assert!(game.count::<Tile>() > 0 && game.count::<Chunk>() == 0);
}

fn chunk_pixels(game: &mut TestGame) -> Vec<([i64; 2], Vec<u8>)> {
    let mut query = game.app.world_mut().query::<(&Square, &Sprite)>();
    let images = game.get::<Assets<Image>>();
    let data = |sprite: &Sprite| images.get(&sprite.image).unwrap().data.clone().unwrap();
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
            game.act(PlaybackAction::Seek(step));
            let kept = chunk_pixels(&mut game);
            game.app.world_mut().resource_mut::<Scene>().edition += 1;
            game.app.update();
            assert!(kept.len() > 9, "{side} {key} at step {step}");
            assert!(kept == chunk_pixels(&mut game), "{side} {key} at {step}");
        }
    }
}

#[test]
fn patches_that_are_kept_equal_patches_painted_afresh() {
    let cases = [
        (Grid::Hex, Generator::Stack, "1"),
        (Grid::Triangle, Generator::Stack, "2"),
        (Grid::Circle, Generator::Stack, "g"),
        (Grid::Hex, Generator::Kruskal, "g"),
    ];
    for (grid, generator, key) in cases {
        let recipe = looped(50, 50, 2, 30);
        let mut game = TestGame::carving(Recipe {
            grid,
            generator,
            ..recipe
        });
        game.type_keys(key);
        let middle = game.timeline().last_step() / 2;
        for rate in [1.0, 20.0, 3000.0] {
            for steps in [[0, 1, 2, 3], [0, 40, 80, 120], [90, 60, 30, 0]] {
                for step in steps {
                    game.act(PlaybackAction::Direct(Moment {
                        playhead: Playhead::at(middle + step),
                        rate,
                        ..default()
                    }));
                }
                let kept = chunk_pixels(&mut game);
                game.app.world_mut().resource_mut::<Scene>().edition += 1;
                game.app.update();
                assert!(game.count::<Patch>() > 3, "{grid}");
                assert!(kept == chunk_pixels(&mut game), "{grid} {rate} {steps:?}");
            }
        }
    }
}

#[test]
fn one_step_uploads_only_the_chunks_that_it_changes() {
    let mut game = TestGame::carving(looped(300, 300, 2, 0));
    game.type_keys("1");
    game.act(PlaybackAction::Seek(5000));
    let world = game.app.world_mut();
    world.resource_mut::<Messages<AssetEvent<Image>>>().clear();
    game.act(PlaybackAction::Seek(5001));
    let uploads = game.get::<Messages<AssetEvent<Image>>>().len();
    assert!((1..=2).contains(&uploads), "{uploads}");
}

/// A part of the screen, as the GPU would draw its tiles, walls, border and textures.
pub(super) fn drawn(game: &mut TestGame, inside: Pixels) -> Vec<[u8; 4]> {
    type Cells = Or<(With<Tile>, With<Chunk>, With<Patch>)>;
    type Ground = Or<(Cells, With<Wall>, With<Border>)>;
    let world = game.app.world_mut();
    let mut query = world.query_filtered::<(&Sprite, &Transform, &Visibility), Ground>();
    let mut sprites: Vec<_> = query.iter(world).collect();
    sprites.retain(|(_, _, visibility)| **visibility != Visibility::Hidden);
    sprites.sort_by(|one, other| one.1.translation.z.total_cmp(&other.1.translation.z));
    let mut pixels = vec![LinearRgba::NONE; inside.size().element_product() as usize];
    for (sprite, transform, _) in sprites {
        let size = sprite.custom_size.unwrap();
        let min = (centre_of(transform).as_vec2() - size / 2.0).as_i64vec2();
        let max = min + size.as_i64vec2();
        let area = Pixels { min, max }.within(inside);
        let image = world.resource::<Assets<Image>>().get(&sprite.image);
        let tint = sprite.color.to_linear().to_vec4();
        for y in area.min.y..area.max.y {
            for x in area.min.x..area.max.x {
                let at = I64Vec2::new(x, y);
                let mut top = tint;
                if let Some(part) = sprite.rect {
                    let texel = (at - min).as_uvec2() + part.min.as_uvec2();
                    let texel = image.unwrap().get_color_at(texel.x, texel.y).unwrap();
                    top *= texel.to_linear().to_vec4();
                }
                let place = at - inside.min;
                let pixel = &mut pixels[(place.y * inside.size().x + place.x) as usize];
                *pixel = pixel.mix(&LinearRgba::from_vec4(top.with_w(1.0)), top.w);
            }
        }
    }
    Vec::from_iter(pixels.into_iter().map(|it| Srgba::from(it).to_u8_array()))
}

/// A sprite's centre, in pixels from the top left of the screen.
fn centre_of(transform: &Transform) -> DVec2 {
    transform.translation.truncate().as_dvec2() * DVec2::new(1.0, -1.0)
}

#[test]
fn chunks_draw_the_very_pixels_that_tiles_draw() {
    let cases = [
        (9, "g", 1.0),
        (23, "1", 1.0),
        (23, "2m", 2.3),
        (70, "2", 1.0),
        (70, "g", 1.37),
        (12, "p", 1.0),
        (140, "1", 1.0),
    ];
    for (side, keys, zoom) in cases {
        for generator in [Generator::Stack, Generator::Cave] {
            let mut game = TestGame::carving(Recipe {
                generator,
                mud: 20,
                ..looped(side, side + 3, 5, 30)
            });
            game.type_keys(keys);
            game.act(CameraAction::ZoomAt(DVec2::new(3.3, 4.1), zoom));
            let step = game.get::<Solvers>().last_step() / 2;
            game.act(PlaybackAction::Seek(step));
            let lens = game.lens();
            let inside = lens.maze().grown(-lens.wall).within(lens.board);
            let mut with_budget = |budget| {
                game.set_tile_budget(budget);
                assert_eq!(game.count::<Tile>() == 0, budget == 0);
                drawn(&mut game, inside)
            };
            let tiles = with_budget(usize::MAX);
            let chunks = with_budget(0);
            assert!(tiles.iter().all(|pixel| pixel[3] == 255));
            assert!(tiles == chunks, "{side} {keys} {generator}");
        }
    }
}

/// Asserts on which cells the entities that have `C` stand, in reading order.
#[track_caller]
fn assert_cells_with<C: Component>(game: &mut TestGame, expected: &[(u32, u32)]) {
    let lens = game.lens();
    let mut query = game.app.world_mut().query_filtered::<&Transform, With<C>>();
    let cell = |at| lens.grid.cell_at(lens.point_at(centre_of(at))).unwrap();
    let mut found: Vec<Cell> = query.iter(game.app.world()).map(cell).collect();
    found.sort();
    found.dedup();
    assert_eq!(found, cells(expected));
}

#[test]
fn the_ends_the_frontier_the_current_cell_and_the_path_are_entities_that_move() {
    let mut game = TestGame::on("S..\n...\n..E");
    game.act(Choice::Solver(Solver::Queue));
    game.act(PlaybackAction::Seek(2));
    assert_cells_with::<Start>(&mut game, &[(0, 0)]);
    assert_cells_with::<Goal>(&mut game, &[(2, 2)]);
    assert_cells_with::<CurrentCell>(&mut game, &[(1, 0)]);
    assert_cells_with::<FrontierMark>(&mut game, &[(0, 1), (1, 1), (2, 0)]);
    let ring = |game: &mut TestGame| {
        let world = game.app.world_mut();
        let mut rings = world.query_filtered::<Entity, With<CurrentCell>>();
        rings.single(world).unwrap()
    };
    let before = ring(&mut game);
    game.act(PlaybackAction::Forward);
    assert_cells_with::<CurrentCell>(&mut game, &[(0, 1)]);
    assert_eq!(ring(&mut game), before);

    game.act(PlaybackAction::Last);
    assert_eq!(game.count::<CurrentCell>(), 0);
    assert_cells_with::<PathPiece>(&mut game, &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]);

    game.type_keys("p");
    game.press(Key::ArrowRight);
    game.wait(4);
    assert_cells_with::<Player>(&mut game, &[(0, 1)]);
}

#[test]
fn scans_spread_from_the_current_cell_and_leave_their_cells_tinted() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.act(Incoming::pasted("S..#...\n...#...\n.......\n......E"));
    game.act(Choice::Solver(Solver::Jps));
    let mut shown_at = |position| {
        game.act(PlaybackAction::Scrub(crate::timeline::Playhead::near(
            position,
        )));
        game.wait(20);
        game.assert_board_is_true();
        let roles = roles(&mut game).into_iter();
        let scanned = roles.filter(|&role| role == CellRole::Scanned).count();
        (game.count::<ScanLine>(), scanned)
    };
    assert_eq!(shown_at(0.0), (0, 0));
    let (lines, scanned) = shown_at(1.0);
    assert!(lines >= 4 && scanned >= 10, "{lines} {scanned}");
    assert!((1..lines).contains(&shown_at(0.4).0));
    shown_at(2.0);
    assert_eq!(game.count::<JumpPoint>(), 1);
}
