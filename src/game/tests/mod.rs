//! The real plugins in an app with no window and no GPU.

mod board;
mod container;
mod controls;
mod files;
mod filming;
mod keys;
mod levels;
mod linked_mazes;
mod links;
mod modes;
mod monkey;
mod motion;
mod panels;
mod phone;
mod playback;
mod presenting;
mod recovery;
mod shapes;
mod trees;
mod walking;
mod watching;

use std::{collections::HashSet, time::Duration};

use bevy::{
    ecs::system::RunSystemOnce,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
};

use super::{
    assembly::add_game,
    board::*,
    model::{self, *},
    modes::{edit::*, opening::OpenSample, play::*, race::LineUp, review::ReadingChange, walk::*},
    platform::{OpenFile, SaveFile},
};
use crate::{
    Cell, Format, Maze, Recipe, Settings, Solver,
    format::Export,
    maze::{Direction, grid::Point},
    picture::Theme,
    testing::*,
    timeline::Timeline,
};
// Bevy's prelude has these names too.
use model::{Pointer, Scene};

const STANDSTILL: TimeUpdateStrategy = TimeUpdateStrategy::ManualDuration(Duration::ZERO);

struct TestGame {
    app: App,
}

impl TestGame {
    fn launch(setup: Setup, prepare: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            AssetPlugin::default(),
            InputPlugin,
            StatesPlugin,
        ))
        .init_asset::<Image>()
        .insert_resource(STANDSTILL);
        add_game(&mut app, setup, Pace::Patient);
        prepare(&mut app);
        app.update();
        Self { app }
    }

    /// A game that starts with one more resource, such as a place to store things.
    fn with(resource: impl Resource) -> Self {
        Self::launch(Setup::carving(looped(3, 3, 1, 0)), |app| {
            app.insert_resource(resource);
        })
    }

    fn carving(recipe: Recipe) -> Self {
        Self::launch(Setup::carving(recipe), |_| {})
    }

    fn on(text: &str) -> Self {
        let document = Document::new("test", maze(text), DocumentKind::Given);
        let solvers = vec![Solver::Stack, Solver::Queue];
        let blueprint = looped(5, 5, 1, 0).into();
        let setup = Setup::new(blueprint, Some(document), solvers, Settings::default());
        Self::launch(setup, |_| {})
    }

    fn mode(&self) -> Mode {
        *self.get::<State<Mode>>().get()
    }

    fn push(&mut self, action: impl Into<Action>) {
        self.app.world_mut().resource_mut::<Actions>().push(action);
    }

    fn save_to(&mut self, path: std::path::PathBuf) {
        self.act(SaveFile {
            path,
            export: Export::Text(Format::Mazescope),
            then_quit: false,
        });
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn maze(&self) -> &Maze {
        self.get::<Scene>().maze().unwrap()
    }

    fn timeline(&self) -> &Timeline {
        &self.get::<Solvers>().lanes[0].timeline
    }

    fn notice(&self) -> &str {
        let notice = self.get::<Notices>().current.as_ref();
        notice.map_or("", |notice| &notice.text)
    }

    fn hint(&self) -> &str {
        &self.get::<Status>().hint
    }

    /// The first board's lens.
    fn lens(&self) -> Lens {
        self.get::<Viewpoint>().lenses[0]
    }

    fn set_screen(&mut self, pixels: [u32; 2], density: f32) {
        let pixels = pixels.into();
        self.app.insert_resource(Screen { pixels, density });
    }

    fn set_tile_budget(&mut self, budget: usize) {
        self.app.insert_resource(TileBudget(budget));
        self.app.update();
    }

    /// Draws from the first point through the others.
    fn stroke(&mut self, tool: Tool, points: &[impl Into<Point> + Copy]) {
        self.act(Edit::Tool(tool));
        self.act(Pointer::Press(points[0].into(), StrokeButton::Primary));
        for &point in &points[1..] {
            self.act(Pointer::Drag(point.into()));
        }
        self.act(Pointer::Release);
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.push(action);
        self.app.update();
        self.finish_gliding();
    }

    /// Lets a step that was asked for be shown to its end.
    fn finish_gliding(&mut self) {
        while self.get::<Solvers>().is_gliding() {
            self.wait(1);
        }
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
        self.press_and_look(key);
        self.finish_gliding();
    }

    /// No time passes.
    fn press_and_look(&mut self, key: Key) {
        let place = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.key_event(place, key.clone(), ButtonState::Pressed);
        self.key_event(place, key, ButtonState::Released);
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
        let frame = TimeUpdateStrategy::ManualDuration(Duration::from_millis(125));
        self.app.insert_resource(frame);
        for _ in 0..frames {
            self.app.update();
        }
        self.app.insert_resource(STANDSTILL);
    }

    fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    fn assert_board_is_true(&mut self) {
        self.app.world_mut().run_system_once(check_board).unwrap();
    }
}

/// Every piece on screen shows the present state, none is missing and none is left over.
fn check_board(
    board: Board,
    solvers: Res<Solvers>,
    tiles: Query<(&Tile, &Sprite)>,
    walls: Query<(&Wall, &Visibility)>,
    chunks: Query<&Chunk>,
    patches: Query<&Patch>,
) {
    assert!(patches.is_empty() || board.is_shaped() && chunks.is_empty());
    assert!(tiles.is_empty() || chunks.is_empty() && patches.is_empty());
    assert!(patches.count() < 700);
    assert!(chunks.count() < 700);
    let tiled = board.tiled_views();
    let in_view: usize = tiled.iter().map(|view| view.cells().count()).sum();
    let distinct: HashSet<Tile> = tiles.iter().map(|(tile, _)| *tile).collect();
    let boards = solvers.lanes.len() + usize::from(board.overlay.player.is_some());
    assert_eq!(board.viewpoint.lenses.len(), boards.max(1));
    assert_eq!([distinct.len(), tiles.count()], [in_view; 2]);
    let edges = tiled.iter().flat_map(|view| view.edges());
    let inner_edges = edges.filter(|edge| edge.beyond.is_some());
    assert_eq!(walls.count(), inner_edges.count());
    let views = board.views();
    for (tile, sprite) in tiles {
        assert_eq!(sprite.color, colour(views[tile.lane].colour(tile.cell)));
    }
    for (wall, visibility) in walls {
        let maze = views[wall.lane].picture.maze;
        let [one, other] = wall.between.map(|id| maze.size().cell(id));
        let side = maze.lattice().side_to(one, other).unwrap();
        let is_whole = !views[wall.lane].wall(wall.between).slides();
        let stands = maze.has_wall(wall.between[0], side) && is_whole;
        assert_eq!(visibility != Visibility::Hidden, stands);
    }
}
