//! The pointer over a board: zoom, pan, drawing, guessing, and what a cell has to tell.

use bevy::math::DVec2;
use bevy_egui::egui::{self, PointerButton, Pos2, Response, Sense, Ui};

use super::Hud;
use crate::{
    game::{
        camera::{Lens, Look, cell_at},
        editor::{Edit, Ink, Tool, nearest_wall},
        quiz::Predict,
        setup::Mode,
    },
    maze::{Cell, Kind},
    words::{grouped, grouped_count},
};

impl Hud<'_, '_> {
    pub(super) fn pointer(&mut self, ui: &Ui) {
        let game = self.game;
        for (lane, (areas, lens)) in game
            .layout
            .lanes
            .iter()
            .zip(game.board.lenses())
            .enumerate()
        {
            let response = ui.interact(
                areas.board,
                ui.id().with(("board", lane)),
                Sense::CLICK | Sense::DRAG,
            );
            let is_editing = game.setup.mode == Mode::Edit;
            if is_editing {
                self.draw_strokes(ui, &response, lens);
            }
            if response.dragged_by(PointerButton::Middle) || (response.dragged() && !is_editing) {
                let pixels = response.drag_delta() * game.layout.scale;
                self.emit(Look::Pan(DVec2::new(pixels.x.into(), pixels.y.into())));
            }
            let Some(point) = response
                .hover_pos()
                .map(|position| self.cells_from_points(lens, position))
            else {
                continue;
            };
            let factor = ui.input(|input| {
                f64::from(input.zoom_delta() * (input.smooth_scroll_delta.y * 0.003).exp())
            });
            if factor != 1.0 {
                self.emit(Look::ZoomAt(point, factor));
            }

            let Some(cell) = cell_at(point, lens.size)
                .filter(|_| game.setup.mode != Mode::Play && game.board.scene.has_maze())
            else {
                continue;
            };
            self.pointed_at = Some(lens.size.id(cell));
            if is_editing && game.editor.tool(&game.board.scene) == Tool::Wall {
                self.pointed_wall = nearest_wall(&game.board.scene.maze, point);
            }
            if response.clicked() && game.quiz.is_asking(&game.setup) {
                self.emit(Predict::Guess(cell));
            }
            if !is_editing && !response.is_pointer_button_down_on() {
                let tip = egui::Tooltip::always_open(
                    ui.ctx().clone(),
                    ui.layer_id(),
                    response.id,
                    egui::PopupAnchor::Pointer,
                );
                tip.gap(18.0)
                    .show(|ui| ui.add(egui::Label::new(self.story(lane, cell)).extend()));
            }
        }
    }

    fn cells_from_points(&self, lens: &Lens, position: Pos2) -> DVec2 {
        lens.cells_from_pixel(
            DVec2::new(position.x.into(), position.y.into()) * f64::from(self.game.layout.scale),
        )
    }

    /// Goes through the raw events, because a fast stroke has many points in one frame.
    fn draw_strokes(&mut self, ui: &Ui, response: &Response, lens: &Lens) {
        let context = ui.ctx();
        let is_free = |position| {
            response.rect.contains(position)
                && context
                    .layer_id_at(position)
                    .is_none_or(|layer| layer == ui.layer_id())
                && self.game.interface.dialog.is_none()
        };
        let mut is_drawing = self.game.editor.is_drawing();
        for event in ui.input(|input| input.events.clone()) {
            let edit = match event {
                egui::Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed: true,
                    ..
                } if is_free(pos) && !egui::Popup::is_any_open(context) => Edit::Press(
                    self.cells_from_points(lens, pos),
                    (button == PointerButton::Secondary).then_some(Ink::Erase),
                ),
                egui::Event::PointerButton { pressed: false, .. } if is_drawing => Edit::Release,
                egui::Event::PointerMoved(position) if is_drawing => {
                    Edit::Drag(self.cells_from_points(lens, position))
                }
                _ => continue,
            };
            is_drawing = edit != Edit::Release;
            self.actions.push(edit.into());
        }
    }

    /// A cell's coordinates, when it was visited and from where.
    fn story(&self, lane: usize, cell: Cell) -> String {
        let colours = self.game.board.colours(lane);
        let maze = colours.maze;
        let id = colours.maze.size().id(cell);
        let kind = match maze.space(cell).map(|space| space.kind) {
            Some(Kind::Wall) => return format!("{cell}, a wall"),
            Some(Kind::Start) => ", the start",
            Some(Kind::Goal) => ", a goal",
            _ => "",
        };
        let mut lines = vec![format!("{cell}{kind}")];
        if let Some(timeline) = colours.timeline {
            let record = timeline.record();
            let step = timeline.step();
            let stamps = record.stamps[id.index()];
            let from = record
                .tracks
                .way_back(id)
                .and_then(|back| cell.toward(back))
                .map(|from| format!(", from {from}"))
                .unwrap_or_default();
            lines.push(if stamps.visited <= step {
                format!("Visited at step {}{from}", grouped(stamps.visited.into()))
            } else {
                "Not visited yet".to_owned()
            });
            lines.extend(stamps.is_waiting(step).then(|| {
                format!(
                    "In the {} since step {}",
                    timeline.shape().name(),
                    grouped(stamps.added.into())
                )
            }));
        }
        lines.extend((maze.cost(id) > 1).then(|| format!("Mud: costs {} to enter", maze.cost(id))));
        lines.extend(
            self.game
                .board
                .heat
                .distances
                .as_ref()
                .and_then(|heat| heat.to(id))
                .map(|moves| format!("{} from the start", grouped_count(moves as usize, "move"))),
        );
        lines.join("\n")
    }
}
