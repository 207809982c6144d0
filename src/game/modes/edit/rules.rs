//! The state, the actions and the systems of Edit.

use bevy::prelude::*;

use super::{
    brush::{self, Stroke},
    change::Change,
    drawing::{Drawing, PendingChanges},
    history::History,
    tool::Tool,
};
use crate::{
    Cell,
    game::{
        model::{
            Actions, BoardHeading, CameraAction, Choice, CommitGesture, Hover, Intent, Mode,
            Notices, Overlay, Pointer, PointerUse, Refresh, Refreshing, Scene, Solvers, Status,
            StrokeButton,
        },
        modes::{
            cursor::ModeKey,
            run_words::ending,
            scene_builder::{SceneBuilder, add_mode},
        },
    },
    maze::CellId,
    picture::Tone,
    support::words::capitalised,
};

pub(super) fn build(app: &mut App) {
    let end_stroke =
        |mut editor: ResMut<Editor>, mut drawing: Drawing| editor.end_stroke(&mut drawing);
    let solve = solve_as_drawn.run_if(in_state(Mode::EDIT));
    app.init_resource::<Editor>()
        .init_resource::<History>()
        .init_resource::<PendingChanges>()
        .add_observer(edit)
        .add_observer(draw)
        .add_observer(|_: On<CommitGesture>, mut drawing: Drawing| drawing.settle())
        .add_observer(|_: On<Choice>, mut editor: ResMut<Editor>| editor.link_from = None)
        .add_systems(OnExit(Mode::EDIT), end_stroke)
        .add_systems(Refresh, solve.in_set(Refreshing::Prepare));
    let plan = |mut builder: SceneBuilder| builder.start_solver();
    add_mode(app, Mode::EDIT, plan, describe);
}

/// A larger maze is solved again only when a stroke ends.
const MOST_CELLS_SOLVED_AS_DRAWN: usize = 256 * 256;

const KEYBOARD_HELP: &str = "By keyboard: the arrows move a cursor, Enter uses the tool, \
    and Shift with an arrow flips a thin wall.";

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Tool(Tool),
    /// An arrow moves the cursor, Enter uses the tool, and Shift with an arrow flips a wall.
    Key(ModeKey),
    Blank,
    Undo,
    Redo,
}

impl Intent for Edit {
    fn may_repeat(&self) -> bool {
        true
    }
}

#[derive(Resource, Default)]
pub(crate) struct Editor {
    /// `None` until the user picks one. Until then the tool suits the maze.
    tool: Option<Tool>,
    /// Where the keyboard draws, once it has been used.
    cursor: Option<Cell>,
    stroke: Option<Stroke>,
    /// The first of the two cells of a new link.
    link_from: Option<CellId>,
    /// The cell under the pointer, while a link is being dragged out.
    dragged_to: Option<CellId>,
}

impl Editor {
    pub fn tool(&self, scene: &Scene) -> Tool {
        let default_tool = if scene.walls.is_only_solid() {
            Tool::Block
        } else {
            Tool::Wall
        };
        self.tool.unwrap_or(default_tool)
    }

    /// The tool that suited the maze at first must not change under the user's hand.
    fn fix_tool(&mut self, scene: &Scene) -> Tool {
        *self.tool.insert(self.tool(scene))
    }

    /// Takes a cell as one end of a link. Picking the first end again cancels it.
    fn pick_for_link(&mut self, cell: CellId, drawing: &mut Drawing<'_>, notices: &mut Notices) {
        let Some(maze) = drawing.maze().cloned() else {
            return;
        };
        match self.link_from.take() {
            None => self.link_from = Some(cell),
            Some(from) if from == cell => {}
            Some(from) => match Change::link(from, cell, &maze) {
                Ok(change) => drawing.change([change]),
                Err(why) => notices.info(format!("{}.", capitalised(&why))),
            },
        }
        drawing.finish();
    }

    fn end_stroke(&mut self, drawing: &mut Drawing<'_>) {
        self.stroke = None;
        drawing.finish();
    }
}

fn draw(
    pointer: On<Pointer>,
    mut editor: ResMut<Editor>,
    mut drawing: Drawing,
    mode: Res<State<Mode>>,
    mut notices: ResMut<Notices>,
) {
    let (Mode::EDIT, Some(maze)) = (*mode.get(), drawing.maze()) else {
        return editor.end_stroke(&mut drawing);
    };
    let is_linking = editor.tool(&drawing.scene) == Tool::Link;
    let cell_at = |point| maze.find(maze.lattice().cell_at(point)?);
    match *pointer {
        Pointer::Press(point, StrokeButton::Primary) if is_linking => {
            editor.dragged_to = None;
            if let Some(cell) = cell_at(point) {
                editor.pick_for_link(cell, &mut drawing, &mut notices);
            }
        }
        Pointer::Drag(point) if is_linking => editor.dragged_to = cell_at(point),
        Pointer::Release if is_linking => {
            if let (Some(from), Some(to)) = (editor.link_from, editor.dragged_to.take())
                && from != to
            {
                editor.pick_for_link(to, &mut drawing, &mut notices);
            }
        }
        Pointer::Press(point, hand) => {
            let mut stroke = Stroke::begin(editor.fix_tool(&drawing.scene), point, hand, maze);
            let changes = stroke.extend(point, maze);
            editor.end_stroke(&mut drawing);
            editor.stroke = Some(stroke);
            editor.cursor = None;
            drawing.change(changes);
        }
        Pointer::Drag(point) => {
            if let Some(stroke) = &mut editor.stroke {
                let changes = stroke.extend(point, maze);
                drawing.change(changes);
            }
        }
        Pointer::Release => {
            let change = editor.stroke.and_then(|stroke| stroke.release(maze));
            drawing.change(change);
            editor.end_stroke(&mut drawing);
        }
        Pointer::Pick(_) => {}
    }
}

fn edit(
    edit: On<Edit>,
    mut editor: ResMut<Editor>,
    mut drawing: Drawing,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
    mut notices: ResMut<Notices>,
) {
    editor.end_stroke(&mut drawing);
    let (Mode::EDIT, Some(maze)) = (*mode.get(), drawing.maze().cloned()) else {
        return;
    };
    let tool = editor.fix_tool(&drawing.scene);
    let grid = maze.lattice();
    if !matches!(*edit, Edit::Key(_)) {
        editor.link_from = None;
    }
    match (*edit, editor.cursor.filter(|&cell| grid.contains(cell))) {
        (Edit::Tool(tool), _) => editor.tool = Some(tool),
        (Edit::Blank, _) => drawing.replace(maze.cleared().corner_to_corner()),
        (Edit::Undo, _) => drawing.undo(),
        (Edit::Redo, _) => drawing.redo(),
        // The first key only shows where the cursor is.
        (_, None) => editor.cursor = Some(maze.start()),
        (Edit::Key(ModeKey::Arrow(arrow)), Some(cell)) => {
            let next = grid.cursor_moved(cell, arrow);
            editor.cursor = Some(next);
            actions.push(CameraAction::Reveal(next));
        }
        (Edit::Key(ModeKey::Enter), Some(cell)) if tool == Tool::Link => {
            if let Some(cell) = maze.find(cell) {
                editor.pick_for_link(cell, &mut drawing, &mut notices);
            }
        }
        (Edit::Key(ModeKey::Enter), Some(cell)) => {
            let point = grid.centre(cell);
            let mut stroke = Stroke::begin(tool, point, StrokeButton::Primary, &maze);
            drawing.change(stroke.extend(point, &maze));
        }
        (Edit::Key(ModeKey::ShiftArrow(arrow)), Some(cell)) => {
            let side = grid.side_for_arrow(cell, arrow);
            drawing.change(side.and_then(|side| brush::flip(&maze, grid.edge(cell, side))))
        }
    }
    drawing.finish();
}

fn solve_as_drawn(mut drawing: Drawing) {
    let cells = drawing.maze().map(|maze| maze.size().area());
    if cells.is_some_and(|cells| cells <= MOST_CELLS_SOLVED_AS_DRAWN) {
        drawing.settle();
    }
}

fn describe(
    editor: Res<Editor>,
    scene: Res<Scene>,
    solvers: Res<Solvers>,
    hover: Res<Hover>,
    mut status: ResMut<Status>,
    mut overlay: ResMut<Overlay>,
) {
    let tool = editor.tool(&scene);
    let lane = solvers.lanes.first();
    let aside = lane.map(|lane| format!("with a live {}", lane.title));
    status.headings = vec![BoardHeading::new("Edit", aside.unwrap_or_default())];
    status.banner = solvers.timeline(0).and_then(ending);
    status.hint = tool.hint(status.input).to_owned();
    let touch_help = "One finger draws, and two move and zoom.";
    status.help = status.input.choose(KEYBOARD_HELP, touch_help);

    overlay.is_ruled = true;
    overlay.hides_current = true;
    overlay.pointer = PointerUse::Draw;
    overlay.frame(editor.cursor, Tone::Accent);
    if let (Some(from), Some(maze)) = (editor.link_from, scene.maze()) {
        overlay.frame([maze.size().cell(from)], Tone::Waiting);
        overlay.frame(hover.cell, Tone::Accent);
    }
    if let (Tool::Wall, Some(maze), Some(point)) = (tool, scene.maze(), hover.point) {
        overlay.mark_edges(brush::nearest_edge(maze, point), Tone::Accent);
    }
}
