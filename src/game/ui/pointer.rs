//! The pointer over a board: zoom, pan, strokes and picks.

use bevy::{
    ecs::system::SystemParam,
    math::DVec2,
    prelude::{InMut, Local, Res, ResMut, State},
};
use bevy_egui::egui::{
    self, Event, PointerButton, Popup, PopupAnchor, Pos2, Response, Sense, Tooltip, Ui, Vec2,
};

use super::{fingers::Fingers, story::Stories};
use crate::{
    Cell,
    game::{
        model::{
            Actions, Framing, Hand, Hover, Lens, Mode, Overlay, Pointer, PointerUse, Scene,
            Viewpoint,
        },
        modes::slideshow::SlideshowControl,
        widgets::areas::rect_of,
    },
    maze::grid::Point,
};

/// While a script is on, a click anywhere goes on, and the boards take no notice of the pointer.
pub(super) fn click_onward(InMut(ui): InMut<Ui>, mut actions: ResMut<Actions>) {
    let screen = ui.interact(
        ui.max_rect(),
        ui.id().with("onward"),
        Sense::CLICK | Sense::DRAG,
    );
    if screen.clicked() {
        actions.push(SlideshowControl::Onward);
    }
}

/// What a mouse and a finger both need to point at a cell.
#[derive(SystemParam)]
pub(super) struct Pointing<'w> {
    overlay: Res<'w, Overlay>,
    stories: Stories<'w>,
    scene: Res<'w, Scene>,
    mode: Res<'w, State<Mode>>,
    hover: ResMut<'w, Hover>,
}

impl Pointing<'_> {
    pub fn purpose(&self) -> PointerUse {
        self.overlay.pointer
    }

    pub fn cell_at(&self, point: Point, lens: &Lens) -> Option<Cell> {
        let maze = self.scene.maze()?;
        (lens.grid.cell_at(point)).filter(|&cell| maze.find(cell).is_some())
    }

    pub fn rest_on(&mut self, point: Point, lens: &Lens) -> Option<Cell> {
        let cell = self.cell_at(point, lens)?;
        *self.hover = Hover {
            point: Some(point),
            cell: Some(cell),
        };
        Some(cell)
    }

    /// Unless that would give an answer away.
    pub fn tell_story(&self, ui: &Ui, lane: usize, cell: Cell, anchor: PopupAnchor) {
        if matches!(self.purpose(), PointerUse::Inspect | PointerUse::Pick)
            && !self.overlay.hides_container
            && *self.mode != Mode::CONTAINER
            && let Some(story) = self.stories.of(lane, cell)
        {
            let id = ui.id().with(("story", lane));
            Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), id, anchor)
                .gap(18.0)
                .show(|ui| ui.add(egui::Label::new(story).extend()));
        }
    }
}

pub(super) fn pointer(
    InMut(ui): InMut<Ui>,
    mut is_drawing: Local<bool>,
    viewpoint: Res<Viewpoint>,
    fingers: Res<Fingers>,
    mut pointing: Pointing,
    mut actions: ResMut<Actions>,
) {
    let purpose = pointing.purpose();
    *is_drawing &= purpose == PointerUse::Draw;
    for (lane, lens) in viewpoint.lenses.iter().enumerate() {
        if viewpoint.is_aside(lane) {
            continue;
        }
        let response = ui.interact(
            rect_of(lens.board, lens),
            ui.id().with(("board", lane)),
            Sense::CLICK | Sense::DRAG,
        );
        if fingers.are_at_work {
            continue;
        }
        if purpose == PointerUse::Draw {
            draw(ui, &response, lens, &mut is_drawing, &mut actions);
        }
        if response.dragged_by(PointerButton::Middle)
            || (response.dragged() && purpose != PointerUse::Draw)
        {
            actions.push(pan_by(response.drag_delta(), lens));
        }
        let Some(point) = response
            .hover_pos()
            .map(|position| point_at(position, lens))
        else {
            continue;
        };
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * 0.003).exp());
        if factor != 1.0 {
            actions.push(Framing::ZoomAt(point, factor.into()));
        }
        let Some(cell) = pointing.rest_on(point, lens) else {
            continue;
        };
        if matches!(purpose, PointerUse::Pick | PointerUse::Walk) && response.clicked() {
            actions.push(Pointer::Pick(cell));
        }
        if !response.is_pointer_button_down_on() {
            pointing.tell_story(ui, lane, cell, PopupAnchor::Pointer);
        }
    }
}

pub(super) fn pan_by(points: Vec2, lens: &Lens) -> Framing {
    Framing::Pan(DVec2::new(points.x.into(), points.y.into()) * lens.scale)
}

/// Whether no dialog, menu or notice has the pointer there.
pub(super) fn is_uncovered(ui: &Ui, position: Pos2) -> bool {
    let context = ui.ctx();
    let layer = context.layer_id_at(position);
    // A cell's story is no obstacle.
    layer.is_none_or(|layer| layer == ui.layer_id() || layer.order == egui::Order::Tooltip)
        && context.memory(egui::Memory::top_modal_layer).is_none()
        && !Popup::is_any_open(context)
}

pub(super) fn point_at(position: Pos2, lens: &Lens) -> Point {
    lens.point_at(DVec2::new(position.x.into(), position.y.into()) * lens.scale)
}

/// Goes through the raw events, because a fast stroke has many points in one frame.
fn draw(ui: &Ui, board: &Response, lens: &Lens, is_drawing: &mut bool, actions: &mut Actions) {
    let is_free = |position| board.rect.contains(position) && is_uncovered(ui, position);
    for event in ui.input(|input| input.events.clone()) {
        let pointer = match event {
            Event::PointerButton {
                pos,
                button,
                pressed: true,
                ..
            } if is_free(pos) => match button {
                PointerButton::Primary => Pointer::Press(point_at(pos, lens), Hand::Primary),
                PointerButton::Secondary => Pointer::Press(point_at(pos, lens), Hand::Secondary),
                _ => continue,
            },
            Event::PointerButton { pressed: false, .. } if *is_drawing => Pointer::Release,
            Event::PointerMoved(position) if *is_drawing => Pointer::Drag(point_at(position, lens)),
            _ => continue,
        };
        *is_drawing = pointer != Pointer::Release;
        actions.push(pointer);
    }
}
