//! Edit: drawing on a copy of the maze, with undo. The copy stays on the shelf until it is saved.

mod brush;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

pub(super) use brush::{Ink, Tool, nearest_wall};

use super::{
    action::Action,
    camera::{Look, centre_of},
    scene::Scene,
    setup::{Mode, Setup},
    shelf::{Document, DocumentId, Shelf},
};
use crate::{Cell, Maze, maze::Direction};
use brush::Stroke;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edit {
    Tool(Tool),
    /// Begins a stroke at a point, counted in cells. With no ink, it flips what it first touches.
    Press(DVec2, Option<Ink>),
    Drag(DVec2),
    Release,
    MoveCursor(Direction),
    UseTool,
    ToggleWall(Direction),
    Blank,
    Undo,
    Redo,
}

#[derive(Resource, Default)]
pub(super) struct Editor {
    /// `None` until the user picks one, and then it suits the maze.
    tool: Option<Tool>,
    /// Where the keyboard draws, once it has been used.
    pub cursor: Option<Cell>,
    stroke: Option<Stroke>,
    /// The stroke in progress has its undo entry already.
    stroke_is_recorded: bool,
    /// The document that the history belongs to.
    of: Option<DocumentId>,
    undo: Vec<Arc<Maze>>,
    redo: Vec<Arc<Maze>>,
}

impl Editor {
    const HISTORY_BYTES: usize = 192 << 20;

    pub fn tool(&self, scene: &Scene) -> Tool {
        self.tool
            .unwrap_or(if scene.walls.solid && !scene.walls.thin {
                Tool::Block
            } else {
                Tool::Wall
            })
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    fn is_about(&self, setup: &Setup) -> bool {
        self.of.is_some() && self.of == setup.document.as_ref().map(|document| document.id)
    }

    pub fn can_undo(&self, setup: &Setup) -> bool {
        self.is_about(setup) && !self.undo.is_empty()
    }

    pub fn can_redo(&self, setup: &Setup) -> bool {
        self.is_about(setup) && !self.redo.is_empty()
    }
}

#[derive(SystemParam)]
pub(super) struct Bench<'w> {
    editor: ResMut<'w, Editor>,
    setup: ResMut<'w, Setup>,
    shelf: ResMut<'w, Shelf>,
    scene: Res<'w, Scene>,
}

impl Bench<'_> {
    /// Makes a change, which is undone together with the rest of its stroke.
    fn change(&mut self, draw: impl FnOnce(&mut Maze)) {
        let before = Arc::clone(&self.scene.maze);
        let mut maze = Maze::clone(&before);
        draw(&mut maze);
        maze.drop_unit_costs();
        if maze == *before {
            return;
        }
        maze.set_origin(None);
        let editor = &mut *self.editor;
        if !editor.is_about(&self.setup) {
            editor.undo.clear();
        }
        editor.redo.clear();
        if !std::mem::replace(&mut editor.stroke_is_recorded, editor.stroke.is_some()) {
            let most = (Editor::HISTORY_BYTES / before.bytes()).max(2);
            editor.undo.push(before);
            editor.undo.drain(..editor.undo.len().saturating_sub(most));
        }
        self.publish(Arc::new(maze));
    }

    fn publish(&mut self, maze: Arc<Maze>) {
        let document = match self.setup.document.take() {
            Some(own) if own.is_edit => own,
            original => {
                let name = original.map_or("Edited maze".to_owned(), |original| {
                    format!("{}, edited", original.name)
                });
                Document::new(self.shelf.fresh_name(&name), crate::Recipe::no_maze())
            }
        };
        let document = Document {
            maze,
            is_edit: true,
            is_unsaved: true,
            ..document
        };
        self.shelf.keep(&document);
        self.editor.of = Some(document.id);
        self.setup.document = Some(document);
        self.setup.revision += 1;
    }

    fn begin_stroke(&mut self, point: DVec2, ink: Option<Ink>) {
        self.end_stroke();
        self.editor.stroke = Some(Stroke::begin(
            self.editor.tool(&self.scene),
            point,
            ink,
            &self.scene.maze,
        ));
        self.continue_stroke(point);
    }

    fn continue_stroke(&mut self, point: DVec2) {
        if let Some(mut stroke) = self.editor.stroke {
            self.change(|maze| stroke.extend(point, maze));
            self.editor.stroke = Some(stroke);
        }
    }

    fn end_stroke(&mut self) {
        self.editor.stroke = None;
        self.editor.stroke_is_recorded = false;
    }
}

pub(super) fn edit(In(edit): In<Edit>, mut bench: Bench, mut actions: MessageWriter<Action>) {
    if bench.setup.mode != Mode::Edit || !bench.scene.shows(&bench.setup) {
        return bench.end_stroke();
    }
    // The tool that suited the maze at first must not change under the user's hand.
    bench.editor.tool = Some(bench.editor.tool(&bench.scene));
    let maze = Arc::clone(&bench.scene.maze);
    let size = bench.scene.maze.size();
    let cursor = bench.editor.cursor.filter(|&cell| size.contains(cell));
    if let (Edit::Release, Some(stroke)) = (edit, bench.editor.stroke) {
        bench.change(|maze| stroke.release(maze));
    }
    if !matches!(edit, Edit::Drag(_)) {
        bench.end_stroke();
    }
    match (edit, cursor) {
        (Edit::Tool(tool), _) => bench.editor.tool = Some(tool),
        (Edit::Press(point, ink), _) => {
            bench.editor.cursor = None;
            bench.begin_stroke(point, ink);
        }
        (Edit::Drag(point), _) => bench.continue_stroke(point),
        (Edit::Release, _) => {}
        (Edit::MoveCursor(_) | Edit::UseTool | Edit::ToggleWall(_), None) => {
            bench.editor.cursor = Some(maze.start())
        }
        (Edit::MoveCursor(direction), Some(cell)) => {
            let next = cell
                .toward(direction)
                .filter(|&next| size.contains(next))
                .unwrap_or(cell);
            bench.editor.cursor = Some(next);
            actions.write(Look::Reveal(next).into());
        }
        (Edit::UseTool, Some(cell)) => {
            let mut stroke = Stroke::begin(
                bench.editor.tool(&bench.scene),
                centre_of(cell),
                None,
                &maze,
            );
            bench.change(|maze| stroke.extend(centre_of(cell), maze));
        }
        (Edit::ToggleWall(side), Some(cell)) if maze.sides(size.id(cell)).has(side) => {
            bench.change(|maze| {
                maze.set_wall(size.id(cell), side, !maze.has_wall(size.id(cell), side))
            });
        }
        (Edit::ToggleWall(_), Some(_)) => {}
        (Edit::Blank, _) => {
            let size = if bench.setup.document.is_some() {
                size
            } else {
                bench.setup.recipe.size
            };
            bench.change(|maze| *maze = Maze::open(size).corner_to_corner());
        }
        (Edit::Undo | Edit::Redo, _) if bench.editor.is_about(&bench.setup) => {
            let Editor { undo, redo, .. } = &mut *bench.editor;
            let (from, to) = if edit == Edit::Undo {
                (undo, redo)
            } else {
                (redo, undo)
            };
            if let Some(other) = from.pop() {
                to.push(maze);
                bench.publish(other);
            }
        }
        (Edit::Undo | Edit::Redo, _) => {}
    }
}
