use egui_kittest::kittest::Queryable;

use super::{
    panels::{click, harness},
    *,
};
use crate::{
    content::level::{
        Award, Challenge, NumberedLevel, Rank, Stars, built_in, explorers_walk, listings,
    },
    game::{modes::levels::*, platform::ResultsFile},
    maze::grid::SidePreference,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hands {
    OnKeys,
    OnPointer,
}

fn listing(number: usize) -> NumberedLevel {
    listings(built_in()).nth(number - 1).unwrap()
}

fn key_of(arrow: Direction) -> Key {
    match arrow {
        Direction::North => Key::ArrowUp,
        Direction::South => Key::ArrowDown,
        Direction::East => Key::ArrowRight,
        _ => Key::ArrowLeft,
    }
}

impl TestGame {
    fn in_level(number: usize) -> Self {
        let mut game = Self::carving(looped(5, 5, 1, 0));
        game.act(LevelAction::Open(listing(number)));
        game
    }

    fn award(&self) -> Option<&Award> {
        Some(&self.get::<CurrentLevel>().finish.as_ref()?.award)
    }

    pub(super) fn beside_start(&self) -> Cell {
        let maze = self.maze();
        maze.free_neighbours(maze.start()).next().unwrap()
    }

    fn press_shifted(&mut self, key: Key, is_shifted: bool) {
        if is_shifted {
            self.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed);
        }
        self.press(key);
        self.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Released);
    }

    /// Moves a cursor with `key` until it is there, and confirms.
    fn choose_with(&mut self, key: Key, is_there: impl Fn(&Self) -> bool) {
        for _ in 0..40 {
            if is_there(self) {
                return self.press(Key::Enter);
            }
            self.press(key.clone());
        }
        panic!("{key:?} never gets there");
    }

    /// At no more than three cells a second.
    fn walk_to(&mut self, cell: Cell, hands: Hands) {
        let walker = &self.get::<EscapeState>().walker;
        let (from, moves) = (walker.last_move(), walker.moves);
        let leads_there = |&(arrow, preference): &(Direction, SidePreference)| {
            steering::toward_arrow(self.maze(), from, arrow, preference) == Some(cell)
        };
        let ways = [SidePreference::Nearest, SidePreference::SecondNearest];
        let mut keys = ways
            .into_iter()
            .flat_map(|way| Direction::STRAIGHT.map(|arrow| (arrow, way)));
        if hands == Hands::OnPointer {
            self.act(Pointer::Pick(cell));
        } else if let Some((arrow, way)) = keys.find(leads_there) {
            self.press_shifted(key_of(arrow), way == SidePreference::SecondNearest);
        } else {
            // No arrow leads up or down stairs.
            self.press(Key::Enter);
        }
        self.wait(3);
        while self.get::<EscapeState>().walker.is_between_cells() {
            self.wait(1);
        }
        assert_eq!(self.get::<EscapeState>().walker.moves, moves + 1);
        assert_eq!(self.get::<EscapeState>().walker.here(), cell);
    }

    fn place_wall(&mut self, ends: [Cell; 2], hands: Hands) {
        let grid = self.maze().lattice();
        if hands == Hands::OnPointer {
            let edge = grid.edge(ends[0], grid.side_to(ends[0], ends[1]).unwrap());
            let point = edge.middle().lerp(grid.centre(ends[0]), 0.1);
            return self.act(Pointer::Press(point, StrokeButton::Primary));
        }
        let key_from = |[from, to]: [Cell; 2]| {
            let is_toward =
                |&arrow: &Direction| grid.side_for_arrow(from, arrow) == grid.side_to(from, to);
            Some((from, Direction::STRAIGHT.into_iter().find(is_toward)?))
        };
        let (from, arrow) = key_from(ends).or(key_from([ends[1], ends[0]])).unwrap();
        for _ in 0..60 {
            let cursor = self.get::<TricksterState>().cursor;
            let after = |arrow: &Direction| {
                cursor.map(|it| grid.moves_between(grid.cursor_moved(it, *arrow), from))
            };
            if cursor != Some(from) {
                let best = Direction::STRAIGHT.into_iter().min_by_key(after);
                self.press(key_of(best.unwrap()));
            }
        }
        self.press_shifted(key_of(arrow), true);
    }

    /// Plays the level on show without a mistake.
    fn play_well(&mut self, hands: Hands) {
        let level = self.get::<CurrentLevel>().level.clone();
        match &level.challenge {
            Challenge::Escape(rules) => {
                let maze = &rules.stage.maze;

                let way = if rules.is_foggy {
                    explorers_walk(maze)
                } else {
                    maze.solve(Solver::Dijkstra).path().unwrap().to_vec()
                };
                for &cell in &way[1..] {
                    self.walk_to(cell, hands);
                }
            }
            Challenge::Container(rules) => {
                for step in rules.stage.search(rules.solver).take(rules.picks()) {
                    if hands == Hands::OnPointer {
                        self.act(Pointer::Pick(step.cell));
                    } else {
                        self.choose_with(Key::ArrowRight, |game| {
                            game.get::<ContainerState>().cursor == Some(step.cell)
                        });
                    }
                    self.wait(1);
                }
            }
            Challenge::Trickster(rules) => {
                for barrier in &rules.solution {
                    self.place_wall(barrier.cells(&rules.stage.maze), hands);
                }
                self.wait(20);
            }
            Challenge::Detective(rules) => {
                for case in &rules.cases {
                    if hands == Hands::OnPointer {
                        self.act(Accuse(case.culprit));
                    } else {
                        self.choose_with(Key::ArrowDown, |game| {
                            game.get::<DetectiveState>().cursor == Some(case.culprit)
                        });
                    }
                    self.wait(12);
                }
            }
        }
        self.wait(5);
        self.assert_board_is_true();
    }

    fn win(&mut self, hands: Hands) {
        self.play_well(hands);
        let title = &self.get::<CurrentLevel>().level.title;
        let context = format!("{title} {hands:?}: {:?}", self.award());
        let stars = self.award().map(|award| award.stars);
        assert_eq!(stars, Some(Stars::ALL), "{context}");
    }
}

#[test]
fn every_level_gives_three_stars_by_keyboard_and_by_pointer() {
    for hands in [Hands::OnKeys, Hands::OnPointer] {
        let mut game = TestGame::in_level(1);
        for listing in listings(built_in()) {
            assert_eq!(game.get::<CurrentLevel>().level.title, listing.level.title);
            game.win(hands);
            assert_eq!(game.get::<Scores>().results.stars(&listing), Stars::ALL);
            game.press(Key::Enter);
        }
        assert_eq!(game.get::<Interface>().dialog, Some(Dialog::Levels));
    }
}

#[test]
fn the_rivals_wait_for_the_first_move_stop_for_a_pause_and_beat_a_dawdler() {
    let mut game = TestGame::in_level(3);
    game.wait(50);
    assert_eq!(game.get::<Solvers>().step(), 0);
    game.walk_to(game.beside_start(), Hands::OnKeys);
    game.wait(16);
    for keys in [" ", "k"] {
        game.type_keys(keys);
        let step = game.get::<Solvers>().step();
        game.wait(40);
        assert!(step > 0 && game.get::<Solvers>().step() == step);
        game.press(Key::Escape);
        game.type_keys(" ");
    }
    game.wait(400);
    let award = game.award().unwrap();
    assert_eq!(award.stars, Stars::NONE);
    let shortfall = award.shortfall.as_ref().unwrap();
    assert!(shortfall.starts_with("The stack got there first"));
    assert_eq!(game.get::<Overlay>().hints.len(), 20);
    assert!(game.get::<Scores>().results.is_empty());
    game.press(Key::Enter);
    assert_eq!(game.award(), None);
    assert_eq!(game.get::<EscapeState>().walker.moves, 0);
}

#[test]
fn a_wrong_pick_counts_once_and_a_level_survives_a_visit_to_another_mode() {
    let mut game = TestGame::in_level(1);
    for (row, col) in [(0, 0), (1, 0), (2, 2), (1, 0)] {
        game.act(Pointer::Pick(Cell::new(row, col)));
    }
    assert!(game.hint().ends_with("a stack takes the newest."));
    game.type_keys("sgn");
    game.act(Pointer::Pick(Cell::new(0, 1)));
    game.act(LevelAction::Open(listing(1)));
    game.wait(10);
    let picking = game.get::<ContainerState>();
    assert_eq!((picking.turn, picking.mistakes), (1, 1));
    assert_eq!(game.timeline().step(), 1);
    assert!(game.get::<OpenDocuments>().documents().is_empty());
    game.press(Key::Backspace);
    assert_eq!(game.get::<ContainerState>().turn, 0);
}

#[test]
fn a_level_is_played_by_its_own_settings_and_left_by_choosing_another_maze() {
    let mut game = TestGame::carving(looped(5, 5, 1, 0));
    let settings = Settings {
        order: "WENS".parse().unwrap(),
        diagonal: true,
        ..Settings::default()
    };
    game.act(Choice::Settings(settings));
    game.act(LevelAction::Open(listing(1)));
    assert_eq!(game.timeline().last_step(), 7);
    game.type_keys("n");
    assert_eq!(game.mode(), Mode::GENERATE);
    assert_eq!(game.get::<Setup>().settings, settings);
}

#[test]
fn the_camera_stays_close_when_a_big_level_starts_again() {
    let mut game = TestGame::in_level(24);
    game.press(Key::Backspace);
    assert!(game.get::<Viewpoint>().main_lens().unwrap().side() >= 30.0);
}

#[test]
fn solve_studies_a_level_with_its_own_search() {
    let mut game = TestGame::in_level(2);
    game.type_keys("s");
    let setup = game.get::<Setup>();
    assert_eq!((game.mode(), setup.solver), (Mode::SOLVE, Solver::Queue));
    assert_eq!(setup.settings.mark, Some(crate::Mark::Push));
}

#[test]
fn seeing_a_levels_maze_in_another_mode_costs_what_a_hint_costs() {
    // One level of each kind.
    for number in [1, 3, 4, 5] {
        for (keys, stars) in [("s", 2), ("v", 2), ("2", 2), ("e", 2), ("g", 3), ("ns", 3)] {
            let mut game = TestGame::in_level(number);
            game.type_keys(keys);
            assert_eq!(game.notice().contains("counts as a hint"), stars == 2);
            game.act(LevelAction::Open(listing(number)));
            game.play_well(Hands::OnPointer);
            let won = game.award().unwrap().stars.count();
            assert_eq!(won, stars, "level {number} after {keys}");
        }
    }
}

#[test]
fn a_fresh_start_forgets_the_answer_as_it_forgets_a_hint() {
    let mut game = TestGame::in_level(1);
    game.type_keys("s");
    game.act(LevelAction::Open(listing(1)));
    assert!(game.get::<LevelBrief>().is_helped);
    game.press(Key::Backspace);
    game.win(Hands::OnPointer);
    game.act(Show::DismissNotice);
    game.type_keys("s");
    assert_eq!(game.notice(), "", "a level that is over costs nothing");
}

#[test]
fn every_levels_rule_stays_on_show_when_the_panels_are_hidden() {
    for listing in listings(built_in()) {
        let mut game = TestGame::in_level(listing.number);
        game.type_keys("h");
        let panels = harness(game);
        let rule = &panels.state().get::<LevelBrief>().rule;
        let bottom = panels.get_by_label(rule).rect().bottom();
        let lens = panels.state().get::<Viewpoint>().main_lens().unwrap();
        assert!(bottom <= lens.board.min.y as f32, "{rule}");
    }
}

#[test]
fn a_counter_at_one_is_in_the_singular() {
    let mut panels = harness(TestGame::in_level(3));
    panels.get_by_label("moves");
    let game = panels.state_mut();
    game.walk_to(game.beside_start(), Hands::OnKeys);
    panels.run_steps(2);
    panels.get_by_label("move");
}

#[test]
fn a_trickster_cannot_shut_the_way_and_a_hint_costs_the_third_star() {
    let mut game = TestGame::carving(looped(5, 5, 1, 0));
    let text = "version = 1\ntitle = 'Mine'\n[[level]]\ntitle = 'Loop'\nkind = 'trickster'\n\
                instruction = 'Go.'\ndrawing = '''\n.....#\n.###.#\nS....E'''";
    game.act(Incoming::pasted(text));
    game.app.update();
    let mut panels = harness(game);
    click(&mut panels, "1. Loop");
    let game = panels.state_mut();
    game.place_wall([Cell::new(2, 4), Cell::new(2, 5)], Hands::OnPointer);
    assert!(game.get::<TricksterState>().barriers.is_empty());
    assert!(game.hint().contains("must stay open"));
    game.type_keys("a");
    game.wait(20);
    let award = game.award().unwrap();
    assert_eq!((award.stars.count(), award.score), (2, 9));
}

#[test]
fn a_false_accusation_goes_to_the_step_that_disproves_it() {
    let mut panels = harness(TestGame::in_level(4));
    // The top bar has a Stack too, which is disabled.
    panels.get_all_by_label("Stack").last().unwrap().click();
    panels.run_steps(5);
    let game = panels.state();
    let step = game.timeline().step();
    assert!(game.hint().starts_with("The stack would visit"));
    assert!(game.hint().contains(&format!("at step {step}.")));
    assert_eq!(game.get::<DetectiveState>().mistakes, 1);
    assert_eq!(game.get::<Overlay>().highlights.len(), 2);
}

#[test]
fn results_and_the_endless_rank_come_back_at_the_next_launch_even_after_damage() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new").join("results.jsonl");
    let launch = || TestGame::with(ResultsFile(path.clone()));
    let mut game = launch();
    game.act(LevelAction::Open(listing(1)));
    game.win(Hands::OnPointer);
    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, [&whole[..], &whole[..30]].concat()).unwrap();

    let mut game = launch();
    assert!(game.notice().contains("1 damaged line"));
    game.act(LevelAction::Endless);
    game.win(Hands::OnPointer);
    game.press(Key::Backspace);
    game.win(Hands::OnPointer);

    let game = launch();
    let results = &game.get::<Scores>().results;
    assert_eq!(results.stars(&listing(1)), Stars::ALL);
    assert_eq!(results.rank, Rank(2));
}

#[test]
fn a_newcomer_is_pointed_to_the_map_only_at_the_end_of_a_run() {
    let mut game = TestGame::carving(looped(5, 5, 1, 0));
    game.app.world_mut().resource_mut::<Solvers>().eases_in = true;
    let mut panels = harness(game);
    assert!(panels.query_by_label("Try the levels").is_none());
    click(&mut panels, "Last step");
    click(&mut panels, "Try the levels");
    click(&mut panels, "6. Take a ticket");
    assert_eq!(panels.state().mode(), Mode::CONTAINER);
    assert!(panels.query_by_label("The entries are hidden").is_some());
    panels.state_mut().win(Hands::OnPointer);
    panels.run_steps(2);
    click(&mut panels, "Next level");
    let playing = panels.state().get::<CurrentLevel>();
    assert_eq!(playing.level.title, "From memory");
}
