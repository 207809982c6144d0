use bevy_egui::egui::{self, Pos2, accesskit::Role, pos2};
use egui_kittest::{Harness, kittest::Queryable};

use super::*;
use crate::{
    game::{modes::predict::Quiz, ui::draw, widgets::prepare_context},
    picture::Tone,
};

pub(super) type Panels = Harness<'static, TestGame>;

/// The real panels over the real plugins, at one pixel a point.
pub(super) fn harness(game: TestGame) -> Panels {
    harness_of(game, [1280, 720])
}

pub(super) fn harness_of(mut game: TestGame, pixels: [u32; 2]) -> Panels {
    game.set_screen(pixels, 1.0);
    let frame = move |ui: &mut egui::Ui, game: &mut TestGame| {
        prepare_context(ui.ctx(), game.get::<Preferences>().theme(), 1.0);
        draw(ui.ctx(), ui.layer_id(), game.app.world_mut());
        game.app.update();
    };
    let mut harness = Harness::builder()
        .with_size(pixels.map(|side| side as f32))
        .build_ui_state(frame, game);
    harness.run_steps(3);
    harness
}

/// Runs frames until what was just done has taken effect, and has been drawn.
fn settle(panels: &mut Panels) {
    panels.run_steps(3);
    panels.state_mut().finish_gliding();
    panels.run_steps(2);
}

pub(super) fn click(panels: &mut Panels, label: &str) {
    panels.get_by_role_and_label(Role::Button, label).click();
    settle(panels);
}

pub(super) fn click_in_menu(panels: &mut Panels, menu: &str, entry: &str) {
    click(panels, menu);
    click(panels, entry);
}

fn act(panels: &mut Panels, action: impl Into<Action>) {
    panels.state_mut().act(action);
    panels.run_steps(3);
}

fn fill(panels: &mut Panels, name: &str, text: &str) {
    panels.get_by_role_and_label(Role::TextInput, name).click();
    panels.run_steps(2);
    let field = panels.get_by_role_and_label(Role::TextInput, name);
    field.type_text(text);
    panels.key_press(egui::Key::Enter);
    panels.run_steps(4);
}

pub(super) fn tile(panels: &Panels, row: u32, col: u32) -> Pos2 {
    let lens = *panels.state().get::<Viewpoint>().main_lens().unwrap();
    let pixel = lens.pixel_at(lens.grid.centre(Cell::new(row, col)));
    pos2(pixel.x as f32, pixel.y as f32)
}

fn drag(panels: &mut Panels, from: Pos2, to: Pos2) {
    panels.hover_at(from);
    panels.drag_at(from);
    panels.hover_at(to);
    panels.drop_at(to);
    settle(panels);
}

#[test]
fn the_fields_change_the_maze_and_explain_bad_input() {
    let mut panels = harness(TestGame::carving(looped(6, 6, 1, 0)));
    click(&mut panels, "Size, shape and loops");
    for (name, text) in [("Size", "4x9"), ("Seed", "77"), ("Loops", "25")] {
        fill(&mut panels, name, text);
    }
    assert_eq!(panels.state().maze(), &looped(4, 9, 77, 25).generate());
    fill(&mut panels, "Size", "0x5");
    panels.get_by_label_contains("at least one row");
    fill(&mut panels, "Size", "3x5");
    assert!(panels.query_by_label_contains("at least one row").is_none());
    click(&mut panels, "Solve");
    click(&mut panels, "Order and marking");
    fill(&mut panels, "Order", "wens");
    let order = panels.state().get::<Setup>().settings.order;
    assert_eq!(order.to_string(), "WENS");
}

#[test]
fn the_container_code_and_narration_follow_the_step_and_the_marking() {
    let mut panels = harness(TestGame::on("S..\n...\n..E"));
    click(&mut panels, "Queue");
    click(&mut panels, "Step forward");
    for label in [
        "2 (1,0)",
        "3 (0,1)",
        "front",
        "back",
        "QUEUE · 2 WAITING",
        "  if marked: skip, else mark it",
    ] {
        panels.get_by_label(label);
    }
    panels.get_by_label_contains("Took (0,0) from the front.");
    click(&mut panels, "Order and marking");
    click(&mut panels, "enqueue");
    panels.get_by_label("enqueue and mark the start");
    click(&mut panels, "Last step");
    panels.get_by_label("End (2,2) in 4 moves");
    panels.hover_at(tile(&panels, 0, 1));
    panels.run_steps(3);
    panels.get_by_label_contains("Visited at step 3, from (0,0)");
}

#[test]
fn the_timeline_can_be_dragged_and_an_unsolvable_maze_says_so() {
    let mut panels = harness(TestGame::on("S.......#E"));
    let chart = panels.get_by_label("Timeline").rect();
    let near_start = chart.left_center() + egui::vec2(20.0, 0.0);
    drag(&mut panels, near_start, chart.center());
    assert_eq!(panels.state().timeline().step(), 4);
    click(&mut panels, "Last step");
    panels.get_by_label("Not solvable!");
}

#[test]
fn a_race_without_loops_offers_them_and_then_names_the_shortest() {
    let mut panels = harness(TestGame::carving(looped(13, 19, 11, 0)));
    click_in_menu(&mut panels, "More modes", "Race");
    click(&mut panels, "Add loops");
    click(&mut panels, "Add a lane");
    click(&mut panels, "Last step");
    panels.get_by_label("Shortest, 48 moves: Queue, A*");
    panels.get_by_label("20 moves longer");
}

#[test]
fn the_pointer_draws_guesses_and_picks_from_menus() {
    let mut panels = harness(TestGame::on("S...\n....\n#..E"));
    click(&mut panels, "Predict");
    let start = tile(&panels, 0, 0);
    drag(&mut panels, start, start);
    click(&mut panels, "2 (0,1)");
    assert_eq!(panels.state().get::<Quiz>().right, 2);

    click_in_menu(&mut panels, "More modes", "Edit");
    click(&mut panels, "More solvers");
    click(&mut panels, "Dijkstra");
    let from = tile(&panels, 0, 2);
    let to = tile(&panels, 2, 2);
    drag(&mut panels, from, to);
    panels.get_by_label("Not solvable!");
    click(&mut panels, "Undo");
    panels.get_by_label("End (2,3) in 5 moves");
}

#[test]
fn after_generating_the_file_is_one_click_away() {
    let mut panels = harness(TestGame::on("S#\n.E"));
    click(&mut panels, "Generate");
    click(&mut panels, "Back to test");
    assert_eq!(panels.state().maze(), &maze("S#\n.E"));
}

#[test]
fn space_does_not_also_press_the_focused_button() {
    let mut panels = harness(TestGame::carving(looped(6, 6, 1, 0)));
    panels.get_by_label("New maze").focus();
    panels.key_press(egui::Key::Space);
    panels.run_steps(3);
    assert_eq!(panels.state().get::<Setup>().recipe.seed, 1);
    panels.key_press(egui::Key::Enter);
    panels.run_steps(3);
    assert_ne!(panels.state().get::<Setup>().recipe.seed, 1);
}

#[test]
fn the_dialogs_list_keys_set_the_theme_and_choose_a_format() {
    let mut panels = harness(TestGame::carving(looped(6, 6, 1, 0)));
    click_in_menu(&mut panels, "View", "All the keys");
    panels.get_by_label("Fit the maze to the window");
    click(&mut panels, "Close");
    click_in_menu(&mut panels, "View", "Preferences");
    click(&mut panels, "Light");
    assert_eq!(panels.state().get::<Preferences>().theme(), Theme::Light);
    act(&mut panels, Show::Dialog(Dialog::SaveFormat));
    click(&mut panels, "SVG picture");
    let dialog = panels.state().get::<Interface>().dialog;
    assert_eq!(dialog, Some(Dialog::SaveAs(Export::Svg)));
}

#[test]
fn a_solver_that_gives_up_says_its_own_reason() {
    // On an island, a hand on the wall goes round and round.
    let mut panels = harness(TestGame::on(".....\n..#..\n..S..\n.....\n..E.."));
    let follower = "wall-follower".parse().unwrap();
    let keeping = Settings {
        duplicates: crate::Duplicates::Keep,
        ..Settings::default()
    };

    panels.state_mut().act(Choice::Solver(follower));
    click(&mut panels, "Last step");
    panels.get_by_label("Gave up: it went round in a circle");

    // This maze has more cells than were visited, so no counter tells the two reasons apart.
    let room = Maze::open(size(2300, 2300)).corner_to_corner();
    let room = Document::new("room", room, DocumentKind::Given);
    panels.state_mut().act(Choice::Document(room));
    panels.state_mut().act(Choice::Solver(Solver::Queue));
    panels.state_mut().act(Choice::Settings(keeping));
    click(&mut panels, "Last step");
    panels.get_by_label("Gave up after 5,000,000 duplicates");
}

#[test]
fn an_unclear_verdict_says_how_the_window_settles_it() {
    let mut panels = harness(TestGame::on("S..\n...\n..E"));
    panels.state_mut().type_keys("c");
    act(&mut panels, Incoming::pasted("Path: (0,0) (1,1) (2,2)"));
    panels.get_by_label_contains("switch Diagonals on in Solve");
    let banner = panels.state().get::<Status>().banner.as_ref();
    assert_eq!(banner.unwrap().mood, Mood::Unsure);
    panels.state_mut().type_keys("s");
    panels.run_steps(3);
    click(&mut panels, "Order and marking");
    click(&mut panels, "Diagonals");
    panels.state_mut().type_keys("c");
    panels.run_steps(3);
    panels.get_by_label("The answer passes");
}

#[test]
fn a_doubtful_file_is_settled_by_clicks_and_its_flags_are_shown() {
    let mut panels = harness(TestGame::on("S#E"));
    let file = "#####\n#SkK#\n#.#K#\n#..E#\n#####";
    act(&mut panels, Incoming::pasted(file));
    panels.get_by_label_contains("may be a teleporter");
    assert!(panels.query_by_label_contains("--").is_none());
    // The rows are for # S k K . E.
    for (role, row) in [("Open", 2), ("Wall", 3)] {
        let buttons = panels.get_all_by_role_and_label(Role::Button, role);
        Vec::from_iter(buttons)[row].click();
        panels.run_steps(4);
    }
    panels.get_by_label_contains("--wall '#' --wall K --open k");
    panels.get_by_label("5x5 cells, solved in 4 moves.");
    click(&mut panels, "The goal");
    let preview = panels.get_by_label("Preview").rect();
    let on_k = preview.lerp_inside(egui::vec2(0.5, 0.3));
    drag(&mut panels, on_k, on_k);
    panels.get_by_label_contains("--goal 1,2");
    click(&mut panels, "Open this maze");
    let settled = maze("#####\n#SE##\n#.###\n#...#\n#####");
    assert_eq!(panels.state().maze(), &settled);
}

#[test]
fn walls_and_floor_of_a_doubtful_file_can_be_swapped() {
    let mut panels = harness(TestGame::on("S#E"));
    act(&mut panels, Incoming::pasted("S 1 1\n1 1 1\n0 1 E"));
    panels.get_by_label("3x3 cells, solved in 4 moves.");
    click(&mut panels, "Swap walls and floor");
    panels.get_by_label("Nothing is in doubt now.");
    panels.get_by_label("3x3 cells, not solvable.");
}

#[test]
fn predict_does_not_name_the_end_that_its_answer_is_at() {
    for (solver, end) in [("Stack", "top"), ("Queue", "front")] {
        let mut panels = harness(TestGame::on("S..\n...\n..E"));
        click(&mut panels, solver);
        click(&mut panels, "Step forward");
        panels.get_by_label(end);
        click(&mut panels, "Predict");
        assert!(panels.query_by_label(end).is_none(), "{end}");
    }
}

#[test]
fn predict_can_hide_the_entries_and_be_played_by_keyboard() {
    let mut panels = harness(TestGame::on("S..\n...\n..E"));
    click(&mut panels, "Predict");
    assert!(panels.query_by_label("1 (0,0)").is_some());
    click(&mut panels, "Hide entries");
    assert!(panels.query_by_label("1 (0,0)").is_none());
    let game = panels.state_mut();
    game.app.world_mut().resource_mut::<Interface>().focus = Focus::Game;
    use Key::{ArrowDown, Enter};
    for key in [ArrowDown, Enter, ArrowDown, ArrowDown, Enter] {
        game.press(key);
    }
    assert_eq!((game.get::<Quiz>().right, game.get::<Quiz>().asked), (1, 2));
    let marks = game.get::<Overlay>().highlights.iter();
    let marks: Vec<_> = marks.map(|mark| (mark.cell, mark.tone)).collect();
    let expected = [(Cell::new(0, 1), Tone::Good), (Cell::new(1, 0), Tone::Bad)];
    assert_eq!(marks, expected);
}
