//! The real plugins in an app with no window and no GPU.

mod board;
mod files;
mod modes;
mod monkey;
mod panels;
mod playback;

use std::time::Duration;

use bevy::{
    ecs::system::RunSystemOnce,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};

use super::{
    Launch, Pace,
    action::Action,
    add_game,
    board::{Board, Chunk, MOST_TILES, Tile, Wall, colour},
    notices::Notices,
    playback::{Solvers, Transport},
    scene::Scene,
    setup::{Choice, Mode, Setup},
    shelf::Document,
};
use crate::{Cell, Maze, Recipe, Solver, testing::*, timeline::Timeline};

struct TestGame {
    app: App,
}

impl TestGame {
    fn launch(launch: Launch, prepare: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin))
            .init_asset::<Image>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        add_game(&mut app, launch, Pace::Patient);
        prepare(&mut app);
        app.update();
        Self { app }
    }

    fn carving(recipe: Recipe) -> Self {
        Self::launch(Launch::carving(recipe), |_| {})
    }

    fn showing(document: Document) -> Self {
        Self::launch(
            Launch {
                document: Some(document),
                solvers: vec![Solver::Stack, Solver::Queue],
                ..Launch::carving(looped(5, 5, 1, 0))
            },
            |_| {},
        )
    }

    fn on(text: &str) -> Self {
        Self::showing(Document::new("test", maze(text)))
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn maze(&self) -> &Maze {
        &self.get::<Scene>().maze
    }

    fn timeline(&self) -> &Timeline {
        &self.get::<Solvers>().lanes[0].timeline
    }

    fn notice(&self) -> String {
        self.get::<Notices>()
            .current
            .as_ref()
            .map(|notice| notice.text.clone())
            .unwrap_or_default()
    }

    /// A file is opened in one frame and shown in the next.
    fn act(&mut self, action: impl Into<Action>) {
        self.app.world_mut().write_message(action.into());
        self.app.update();
        self.app.update();
    }

    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    fn press(&mut self, key: Key) {
        self.key_event(
            KeyCode::Unidentified(NativeKeyCode::Unidentified),
            key,
            ButtonState::Pressed,
        );
        self.app.update();
    }

    fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(if key == ' ' {
                Key::Space
            } else {
                Key::Character(key.to_string().into())
            });
        }
    }

    /// Lets time pass, in frames of 125 ms.
    fn wait(&mut self, frames: u32) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                125,
            )));
        for _ in 0..frames {
            self.app.update();
        }
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    fn count<C: Component>(&mut self) -> usize {
        self.app
            .world_mut()
            .query::<&C>()
            .iter(self.app.world())
            .count()
    }

    /// Every piece on screen shows the present state, none is missing and none is left over.
    fn assert_board_is_true(&mut self) {
        let check = |board: Board,
                     tiles: Query<(&Tile, &Sprite)>,
                     walls: Query<(&Wall, &Visibility)>,
                     chunks: Query<&Chunk>,
                     sprites: Query<&Sprite>| {
            let in_view: usize = board.lenses().iter().map(|lens| lens.visible_count()).sum();
            let distinct: std::collections::HashSet<_> = tiles
                .iter()
                .map(|(tile, _)| (tile.lane, tile.cell))
                .collect();
            assert_eq!(board.lenses().len(), board.solvers.lanes.len().max(1));
            assert_eq!(
                [distinct.len(), tiles.iter().len()],
                [if board.uses_tiles() { in_view } else { 0 }; 2]
            );
            assert!(tiles.is_empty() || chunks.is_empty());
            assert!(
                tiles.iter().len() <= MOST_TILES
                    && walls.iter().len() <= 2 * tiles.iter().len()
                    && chunks.iter().len() < 700
            );
            assert_eq!(
                sprites.iter().len(),
                tiles.iter().len() + walls.iter().len() + chunks.iter().len()
            );
            let lanes: Vec<_> = (0..board.lenses().len())
                .map(|lane| board.colours(lane))
                .collect();
            for (tile, sprite) in tiles {
                assert_eq!(sprite.color, colour(lanes[tile.lane].of(tile.cell)));
            }
            for (wall, visibility) in walls.iter().filter(|_| board.player.sight().is_none()) {
                assert_eq!(
                    visibility != Visibility::Hidden,
                    lanes[wall.lane].maze.has_wall(wall.cell, wall.side)
                );
            }
        };
        self.app.world_mut().run_system_once(check).unwrap();
    }
}
