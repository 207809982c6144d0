//! The pointer over a board: zoom, pan, strokes and picks.

use bevy::{
    math::DVec2,
    prelude::{InMut, Local, Res, ResMut, State},
};
use bevy_egui::egui::{
    self, Event, PointerButton, Popup, PopupAnchor, Pos2, Response, Sense, Tooltip, Ui,
};

use super::{areas::rect_of, story::Stories};
use crate::{
    Cell,
    game::{
        model::{
            Actions, Framing, Hand, Hover, Lens, Mode, Overlay, Pointer, PointerUse, Scene,
            Viewpoint,
        },
        modes::screening::Remote,
    },
    grid::Point,
};

/// While a script is on, a click anywhere goes on, and the boards take no notice of the pointer.
pub(super) fn click_onward(InMut(ui): InMut<Ui>, mut actions: ResMut<Actions>) {
    let screen = ui.interact(
        ui.max_rect(),
        ui.id().with("onward"),
        Sense::CLICK | Sense::DRAG,
    );
    if screen.clicked() {
        actions.push(Remote::Onward);
    }
}

pub(super) fn pointer(
    InMut(ui): InMut<Ui>,
    mut is_drawing: Local<bool>,
    viewpoint: Res<Viewpoint>,
    overlay: Res<Overlay>,
    (stories, scene, mode): (Stories, Res<Scene>, Res<State<Mode>>),
    mut hover: ResMut<Hover>,
    mut actions: ResMut<Actions>,
) {
    let purpose = overlay.pointer;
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
        if purpose == PointerUse::Draw {
            draw(ui, &response, lens, &mut is_drawing, &mut actions);
        }
        if response.dragged_by(PointerButton::Middle)
            || (response.dragged() && purpose != PointerUse::Draw)
        {
            let moved = response.drag_delta();
            actions.push(Framing::Pan(
                DVec2::new(moved.x.into(), moved.y.into()) * lens.scale,
            ));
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
        let is_there = |&cell: &Cell| scene.maze().is_some_and(|maze| maze.find(cell).is_some());
        let Some(cell) = lens.grid.cell_at(point).filter(is_there) else {
            continue;
        };
        *hover = Hover {
            point: Some(point),
            cell: Some(cell),
        };
        if matches!(purpose, PointerUse::Pick | PointerUse::Walk) && response.clicked() {
            actions.push(Pointer::Pick(cell));
        }
        if matches!(purpose, PointerUse::Inspect | PointerUse::Pick)
            && !overlay.hides_container
            && *mode != Mode::CONTAINER
            && !response.is_pointer_button_down_on()
            && let Some(story) = stories.of(lane, cell)
        {
            Tooltip::always_open(
                ui.ctx().clone(),
                ui.layer_id(),
                response.id,
                PopupAnchor::Pointer,
            )
            .gap(18.0)
            .show(|ui| ui.add(egui::Label::new(story).extend()));
        }
    }
}

fn point_at(position: Pos2, lens: &Lens) -> Point {
    lens.point_at(DVec2::new(position.x.into(), position.y.into()) * lens.scale)
}

/// Goes through the raw events, because a fast stroke has many points in one frame.
fn draw(ui: &Ui, board: &Response, lens: &Lens, is_drawing: &mut bool, actions: &mut Actions) {
    let context = ui.ctx();
    let is_free = |position| {
        board.rect.contains(position)
            && context
                .layer_id_at(position)
                .is_none_or(|layer| layer == ui.layer_id())
            && context.memory(egui::Memory::top_modal_layer).is_none()
            && !Popup::is_any_open(context)
    };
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
