use bevy::math::{DVec2, I64Vec2};

use super::*;
use crate::picture::Role;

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
        // Time for the path to draw itself.
        game.wait(12);
        game.assert_board_is_true();
        let roles = game
            .app
            .world_mut()
            .run_system_once(|board: Board| {
                let picture = &board.views()[0].picture;
                picture
                    .maze
                    .size()
                    .ids()
                    .map(|id| picture.role(id))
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
                    lens.wall_on(lens.grid.edge(cell, Direction::East)).size().x,
                    lens.wall_on(lens.grid.edge(cell, Direction::South))
                        .size()
                        .y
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
    let pixel = |game: &TestGame| game.get::<Viewpoint>().lenses[0].pixel_at(point);
    let before = pixel(&game);
    for _ in 0..12 {
        game.act(Framing::ZoomAt(point, 1.4));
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
    game.act(Transport::Seek(5001));
    let uploads = game.get::<Messages<AssetEvent<Image>>>().len();
    assert!((1..=2).contains(&uploads), "{uploads}");
}

/// The board as the sprites of tiles, walls and chunks would draw it, inside the border.
fn drawn(game: &mut TestGame) -> Vec<Color> {
    let lens = game.get::<Viewpoint>().lenses[0];
    let inside = lens.maze().grown(-lens.wall).within(lens.board);
    let mut query = game.app.world_mut().query_filtered::<(&Sprite, &Transform, &Visibility), Or<(With<Tile>, With<Wall>, With<Chunk>)>>();
    let mut sprites: Vec<_> = query.iter(game.app.world()).collect();
    sprites.retain(|(_, _, visibility)| **visibility != Visibility::Hidden);
    sprites.sort_by(|one, other| one.1.translation.z.total_cmp(&other.1.translation.z));
    let mut pixels = vec![Color::NONE; inside.size().element_product() as usize];
    for (sprite, transform, _) in sprites {
        let size = sprite.custom_size.unwrap();
        let min =
            (transform.translation.truncate() * Vec2::new(1.0, -1.0) - size / 2.0).as_i64vec2();
        let area = Pixels {
            min,
            max: min + size.as_i64vec2(),
        }
        .within(inside);
        let image = game.get::<Assets<Image>>().get(&sprite.image);
        for y in area.min.y..area.max.y {
            for x in area.min.x..area.max.x {
                let at = I64Vec2::new(x, y);
                let place = at - inside.min;
                pixels[(place.y * inside.size().x + place.x) as usize] = match sprite.rect {
                    None => sprite.color,
                    Some(part) => {
                        let texel = (at - min).as_uvec2() + part.min.as_uvec2();
                        let bytes = image.unwrap().pixel_bytes(texel.extend(0)).unwrap();
                        Color::srgb_u8(bytes[0], bytes[1], bytes[2])
                    }
                };
            }
        }
    }
    pixels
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
        for generator in [crate::Generator::Stack, crate::Generator::Cave] {
            let mut game = TestGame::carving(Recipe {
                generator,
                mud: 20,
                ..looped(side, side + 3, 5, 30)
            });
            game.type_keys(keys);
            game.act(Framing::ZoomAt(DVec2::new(3.3, 4.1), zoom));
            let step = game.get::<Solvers>().last_step() / 2;
            game.act(Transport::Seek(step));
            let mut with_budget = |budget| {
                game.app.insert_resource(TileBudget(budget));
                game.app.update();
                assert_eq!(game.count::<Tile>() == 0, budget == 0);
                drawn(&mut game)
            };
            let tiles = with_budget(usize::MAX);
            let chunks = with_budget(0);
            let differing = tiles
                .iter()
                .zip(&chunks)
                .filter(|(tile, chunk)| tile != chunk)
                .count();
            assert!(!tiles.contains(&Color::NONE));
            assert_eq!(differing, 0, "{side} {keys} {generator}");
        }
    }
}

/// The cells on which the entities that have `C` stand, in reading order.
fn cells_with<C: Component>(game: &mut TestGame) -> Vec<Cell> {
    let lens = game.get::<Viewpoint>().lenses[0];
    let mut query = game.app.world_mut().query_filtered::<&Transform, With<C>>();
    let cell = |at: &Transform| {
        lens.grid
            .cell_at(lens.point_at(DVec2::new(
                at.translation.x.into(),
                (-at.translation.y).into(),
            )))
            .unwrap()
    };
    let mut cells: Vec<Cell> = query.iter(game.app.world()).map(cell).collect();
    cells.sort();
    cells.dedup();
    cells
}

#[test]
fn the_ends_the_frontier_the_current_cell_and_the_path_are_entities_that_move() {
    let mut game = TestGame::on("S..\n...\n..E");
    game.act(Choice::Solver(Solver::Queue));
    game.act(Transport::Seek(2));
    assert_eq!(cells_with::<Start>(&mut game), cells(&[(0, 0)]));
    assert_eq!(cells_with::<Goal>(&mut game), cells(&[(2, 2)]));
    assert_eq!(cells_with::<CurrentCell>(&mut game), cells(&[(1, 0)]));
    assert_eq!(
        cells_with::<FrontierMark>(&mut game),
        cells(&[(0, 1), (1, 1), (2, 0)])
    );
    let ring = |game: &mut TestGame| {
        game.app
            .world_mut()
            .query_filtered::<Entity, With<CurrentCell>>()
            .single(game.app.world())
            .unwrap()
    };
    let before = ring(&mut game);
    game.act(Transport::Forward);
    assert_eq!(cells_with::<CurrentCell>(&mut game), cells(&[(0, 1)]));
    assert_eq!(ring(&mut game), before);

    game.act(Transport::Last);
    assert_eq!(game.count::<CurrentCell>(), 0);
    assert_eq!(
        cells_with::<PathPiece>(&mut game),
        cells(&[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)])
    );

    game.type_keys("p");
    game.press(Key::ArrowRight);
    game.wait(4);
    assert_eq!(cells_with::<Player>(&mut game), cells(&[(0, 1)]));
}

#[test]
fn scans_spread_from_the_current_cell_and_leave_their_cells_tinted() {
    let mut game = TestGame::carving(looped(6, 6, 1, 0));
    game.act(Incoming::pasted(
        "S..#...\n...#...\n.......\n......E".to_owned(),
    ));
    game.act(Choice::Solver(Solver::Jps));
    let mut shown_at = |position| {
        game.act(Transport::Scrub(crate::timeline::Playhead::near(position)));
        game.wait(20);
        game.assert_board_is_true();
        let scanned = |board: Board| {
            let picture = &board.views()[0].picture;
            let roles = picture.maze.size().ids().map(|id| picture.role(id));
            roles.filter(|&role| role == Role::Scanned).count()
        };
        let scanned = game.app.world_mut().run_system_once(scanned).unwrap();
        (game.count::<ScanLine>(), scanned)
    };
    assert_eq!(shown_at(0.0), (0, 0));
    let (lines, scanned) = shown_at(1.0);
    assert!(lines >= 4 && scanned >= 10, "{lines} {scanned}");
    assert!((1..lines).contains(&shown_at(0.4).0));
    shown_at(2.0);
    assert_eq!(game.count::<JumpPoint>(), 1);
}
