use std::collections::HashSet;

use bevy::math::DVec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{panels::harness, *};
use crate::{
    Duplicates, Ends, Generator, Grid, Mark, Order,
    content::{
        level::{built_in, listings},
        samples::SAMPLES,
    },
    game::{
        modes::{
            ModeKey,
            levels::{Accuse, LevelAction},
        },
        ui::keymap,
    },
    maze::{
        grid::{Bearing, SidePreference},
        mask::MazeMask,
    },
    timeline::{Motion, Playhead},
};

type SeededRng = Xoshiro256PlusPlus;

fn pick<T: Clone>(rng: &mut SeededRng, among: &[T]) -> T {
    among.choose(rng).unwrap().clone()
}

fn one_of(rng: &mut SeededRng, among: &[impl Clone + Into<Action>]) -> Action {
    pick(rng, among).into()
}

const SIZES: [(u64, u64); 10] = [
    (1, 1),
    (1, 9),
    (9, 1),
    (2, 2),
    (6, 6),
    (7, 12),
    (12, 7),
    (20, 20),
    (90, 90),
    (1, 900),
];

const SCREENS: [[u32; 2]; 7] = [
    [1280, 720],
    [960, 540],
    [1280, 720],
    [300, 900],
    [720, 340],
    [40, 30],
    [1, 1],
];

const PASTED: [&str; 7] = [
    "S.\n#E",
    "0 7",
    "",
    "(0,0) (0,1) (1,1) (9,9)",
    "EESS",
    "Not solvable!",
    "2 2\n0 1\n1 1\n# wall list",
];

/// A whole trace, and event lines for whatever maze is on show.
const TRACES: [&str; 4] = [
    include_str!("../../../tests/releases/stored/run.trace"),
    "@push 0 0\n@pop 0 0\n@push -1 0\n@push 0 1 9\n@push 1 0\n@pop 0 1\n@pop -1 0",
    "@carve a\n@push 0 0\n@push 0 1\n@pop 0 1\n@push 2 0\n@search b\n@call 0 0\n@call 99 99",
    "mazescope trace 1\n@fault 3\n| It crashes.\n@ending crashed",
];

fn random_recipe(rng: &mut SeededRng) -> Recipe {
    let (rows, cols) = pick(rng, &SIZES);
    let generator = if rows * cols < 500 {
        pick(rng, Generator::ALL)
    } else {
        pick(rng, &[Generator::Stack, Generator::Cave])
    };
    Recipe {
        generator,
        mud: pick(rng, &[0, 0, 30]),
        ends: pick(rng, &Ends::ALL),
        floors: pick(rng, &[1, 1, 1, 3]),
        weave: pick(rng, &[0, 0, 0, 80]),
        portals: pick(rng, &[0, 0, 0, 2]),
        ..looped(rows, cols, rng.random(), pick(rng, &[0, 50]))
    }
}

fn random_action(rng: &mut SeededRng, game: &TestGame) -> Action {
    let point = DVec2::new(rng.random_range(-2.0..14.0), rng.random_range(-2.0..14.0));
    let direction = pick(rng, &Direction::STRAIGHT);
    // These would write files, read the disk or make the test's course depend on chance.
    let is_safe = |action: &Action| {
        action.get::<Capture>().is_none()
            && *action != Show::Dialog(Dialog::Open).into()
            && *action != Choice::NewMaze.into()
    };
    match rng.random_range(0..40) {
        0 => Choice::Blueprint(random_recipe(rng).into()).into(),
        1 => Choice::Solver(pick(rng, Solver::ALL)).into(),
        2 => {
            let lanes = 0..rng.random_range(0..6);
            LineUp(lanes.map(|_| pick(rng, Solver::ALL)).collect()).into()
        }
        3 => Action::from(Choice::Settings(Settings {
            order: pick(rng, &Order::all().collect::<Vec<_>>()),
            mark: Some(pick(rng, &Mark::ALL)),
            duplicates: Duplicates::Skip,
            diagonal: rng.random(),
        })),
        4 => OpenSample(rng.random_range(0..=SAMPLES.len())).into(),
        5 => Incoming::pasted(pick(rng, &PASTED).to_owned()).into(),
        6 => match game.get::<OpenDocuments>().documents().choose(rng) {
            Some(document) => Choice::Document(document.clone()).into(),
            None => Choice::Toggle.into(),
        },
        7 => PlaybackAction::Seek(rng.random_range(0..300)).into(),
        8 => PlaybackAction::Scrub(Playhead::near(rng.random_range(0.0..40.0))).into(),
        9 => {
            use CameraAction::{Nudge, Pan, ZoomAt};
            let (closer, further) = (ZoomAt(point, 3.0), ZoomAt(point, 0.2));
            one_of(rng, &[closer, further, Pan(point * 90.0), Nudge(direction)])
        }
        10 => Choice::Mode(Mode::EDIT).into(),
        11 | 12 => {
            let left = Pointer::Press(point, StrokeButton::Primary);
            let right = Pointer::Press(point, StrokeButton::Secondary);
            one_of(rng, &[left, right, Pointer::Drag(point), Pointer::Release])
        }
        13 | 14 => {
            let edits = [
                Edit::Tool(pick(rng, &Tool::ALL)),
                Edit::Blank,
                Edit::Undo,
                Edit::Key(ModeKey::Enter),
                Edit::Key(ModeKey::Arrow(direction)),
                Edit::Key(ModeKey::ShiftArrow(direction)),
            ];
            one_of(rng, &edits)
        }
        15 => {
            let arrow = |preference| Arrow {
                direction,
                preference,
            };
            let walks = [
                Walk::Press(arrow(SidePreference::Nearest)),
                Walk::Press(arrow(SidePreference::SecondNearest)),
                Walk::Release(direction),
                Walk::ToggleFog,
            ];
            one_of(rng, &walks)
        }
        16 => Pointer::Pick(Cell::new(point.y as u32, point.x as u32)).into(),
        17 => Show::Theme(pick(rng, &Theme::ALL)).into(),
        18 => {
            use ReadingChange::{Accept, Place, Swap, ToggleCosts};
            one_of(rng, &[Swap, Accept, ToggleCosts, Place(Cell::new(1, 1))])
        }
        19 => Show::Motion(pick(rng, &[Motion::Full, Motion::Full, Motion::Reduced])).into(),
        20 => Choice::Grid(pick(rng, Grid::ALL)).into(),
        21 => {
            let mask = pick(rng, &["", "#", "##.\n.##\n#.#", "####\n#..#\n####"]);
            Choice::Mask(MazeMask::read(mask.as_bytes(), "mask").ok().map(Into::into)).into()
        }
        22 => LevelAction::Open(pick(rng, &Vec::from_iter(listings(built_in())))).into(),
        23 | 24 => {
            use ModeKey::{Arrow, Enter, ShiftArrow};
            one_of(rng, &[Arrow(direction), ShiftArrow(direction), Enter])
        }
        25 => Accuse(rng.random_range(0..6)).into(),
        26 => {
            let shared = game.get::<Sharing>().latest.as_ref();
            let link = shared.map_or("#level=x", |shared| &shared.link);
            OpenLink(format!("{link}&embed={}", rng.random_ratio(1, 4))).into()
        }
        27 => {
            let last_page = DrawerPage::all_in(game.mode()).last().copied();
            Show::Page(pick(rng, &[None, last_page])).into()
        }
        28 => Walk::Swipe(Bearing::of(point - 6.0)).into(),
        29 => Incoming::pasted(pick(rng, &TRACES)).into(),
        30 => {
            let race = WatchAction::Race(Some(pick(rng, Solver::ALL)));
            one_of(
                rng,
                &[race, WatchAction::Race(None), WatchAction::Search(1)],
            )
        }
        _ => {
            let bound = keymap::bindings().map(|binding| binding.action.clone());
            pick(rng, &Vec::from_iter(bound.filter(is_safe)))
        }
    }
}

/// Where the monkey has been, so that a new mode, grid or solver cannot go unvisited.
#[derive(Default)]
struct Seen {
    modes: HashSet<Mode>,
    grids: HashSet<Grid>,
    algorithms: HashSet<&'static str>,
    has_mask: bool,
    has_scans: bool,
}

impl Seen {
    fn note(&mut self, game: &TestGame) {
        let lanes = &game.get::<Solvers>().lanes;
        let maze = game.get::<Scene>().maze();
        self.modes.insert(game.mode());
        self.grids.extend(maze.map(|maze| maze.grid()));
        self.algorithms
            .extend(lanes.iter().filter_map(|lane| Some(lane.about?.name)));
        self.has_mask |= maze.is_some_and(|maze| maze.is_square() && !maze.is_plain());
        self.has_scans |= lanes.iter().any(|lane| lane.timeline.record().has_scans());
    }

    fn assert_is_everything(&self) {
        for mode in crate::game::modes::MODES.iter().map(|it| &it.mode) {
            assert!(self.modes.contains(mode), "{mode:?}");
        }
        for solver in Solver::ALL {
            assert!(self.algorithms.contains(solver.name()), "{solver}");
        }
        assert_eq!(self.grids.len(), Grid::ALL.len());
        assert!(self.has_mask && self.has_scans);
    }
}

#[test]
fn thousands_of_random_actions_leave_the_board_true_and_leak_nothing() {
    let mut rng = SeededRng::seed_from_u64(7);
    let mut panels = harness(TestGame::carving(looped(6, 6, 1, 0)));
    let mut others = Vec::new();
    let mut seen = Seen::default();
    for turn in 0..4000 {
        let game = panels.state_mut();
        for _ in 0..rng.random_range(1..3) {
            let action = random_action(&mut rng, game);
            game.push(action);
        }
        if turn % 40 == 0 {
            game.set_screen(pick(&mut rng, &SCREENS), 1.0);
        }
        game.wait(1);
        game.assert_board_is_true();
        seen.note(game);
        let world = game.app.world_mut();
        let mut without_sprite = world.query_filtered::<Entity, Without<Sprite>>();
        others.push(without_sprite.iter(world).count());
        panels.hover_at([rng.random_range(0.0..1280.0), rng.random_range(0.0..720.0)].into());
        panels.step();
    }
    seen.assert_is_everything();
    // Each panel registers its system once, early on.
    assert_eq!(others[1000], others[3999]);
    assert!(panels.state().get::<Assets<Image>>().len() < 800);
}
