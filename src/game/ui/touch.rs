//! Fingers on a board: what each gesture means in the mode.

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{Event, PopupAnchor, Pos2, TouchPhase, Ui, Vec2};

use super::{
    fingers::{Fingers, Gesture},
    pointer::{Pointing, is_uncovered, pan_by, point_at},
};
use crate::{
    game::{
        model::{
            Actions, Framing, Hand, Input, Interface, Lens, Pointer, PointerUse, Transport,
            Viewpoint,
        },
        modes::walk::Walk,
        widgets::areas::rect_of,
    },
    maze::grid::{Bearing, Point},
};

/// In points.
const SWIPE: f32 = 28.0;

#[derive(Default)]
pub(super) struct Touched {
    /// The board that the first finger came down on.
    lane: usize,
    /// A drag makes one swipe, however far it goes on.
    has_swiped: bool,
    /// It stands in for a mouse that rests there.
    last_tap: Option<Pos2>,
}

pub(super) fn touch(
    InMut(ui): InMut<Ui>,
    mut touched: Local<Touched>,
    mut fingers: ResMut<Fingers>,
    viewpoint: Res<Viewpoint>,
    mut interface: ResMut<Interface>,
    mut pointing: Pointing,
    mut actions: ResMut<Actions>,
) {
    fingers.are_at_work = fingers.are_down();
    let board_at = |position| {
        let is_there = |lens: &Lens| rect_of(lens.board, lens).contains(position);
        let lane = viewpoint.lenses.iter().position(is_there);
        lane.filter(|&lane| !viewpoint.is_aside(lane) && is_uncovered(ui, position))
    };
    for event in ui.input(|input| input.events.clone()) {
        let Event::Touch { id, phase, pos, .. } = event else {
            continue;
        };
        interface.input = Input::Touch;
        fingers.are_at_work = true;
        if phase == TouchPhase::Start && !fingers.are_down() {
            touched.last_tap = None;
            match board_at(pos).filter(|_| !interface.is_video()) {
                Some(lane) => touched.lane = lane,
                None => continue,
            }
        }
        for gesture in fingers.feel(id, phase, pos) {
            if let Some(lens) = viewpoint.lenses.get(touched.lane) {
                touched.act(gesture, lens, &pointing, &mut actions);
            }
        }
    }
    let is_kept = interface.input == Input::Touch && interface.dialog.is_none();
    touched.last_tap.take_if(|_| {
        !is_kept || ui.input(|input| input.pointer.has_pointer()) && !fingers.are_at_work
    });
    if let (Some(position), Some(lens)) = (touched.last_tap, viewpoint.lenses.get(touched.lane))
        && let Some(cell) = pointing.rest_on(point_at(position, lens), lens)
    {
        pointing.tell_story(ui, touched.lane, cell, PopupAnchor::Position(position));
    }
}

impl Touched {
    fn act(&mut self, gesture: Gesture, lens: &Lens, pointing: &Pointing, actions: &mut Actions) {
        let point = |position| point_at(position, lens);
        match (gesture, pointing.purpose()) {
            (
                Gesture::Pinch {
                    centre,
                    factor,
                    shift,
                },
                _,
            ) => {
                actions.push(Framing::ZoomAt(point(centre), factor.into()));
                // A maze that is pinched back to its fit goes back to its place too.
                if lens.is_fitted() && factor <= 1.0 {
                    actions.push(Framing::Fit);
                } else {
                    actions.push(pan_by(shift, lens));
                }
            }
            (Gesture::Tap(at), PointerUse::Draw) => {
                actions.push(Pointer::Press(point(at), Hand::Primary));
                actions.push(Pointer::Release);
            }
            (Gesture::DragBegins(at), PointerUse::Draw) => {
                actions.push(Pointer::Press(point(at), Hand::Primary));
            }
            (Gesture::Drag { to, .. }, PointerUse::Draw) => actions.push(Pointer::Drag(point(to))),
            (Gesture::DragEnds, PointerUse::Draw) => actions.push(Pointer::Release),
            (Gesture::Tap(at), PointerUse::Inspect) => self.last_tap = Some(at),
            (Gesture::Tap(at), _) => {
                let cell = pointing.cell_at(point(at), lens);
                actions.extend(cell.map(|cell| Pointer::Pick(cell).into()));
            }
            (Gesture::DragBegins(_), _) => self.has_swiped = false,
            (Gesture::Drag { start, to, .. }, PointerUse::Walk) => {
                if let Some(way) = self.swipe(to - start) {
                    let way = Point::new(way.x.into(), way.y.into());
                    actions.push(Walk::Swipe(Bearing::of(way)));
                }
            }
            (Gesture::Drag { from, to, .. }, _) if !lens.is_fitted() => {
                actions.push(pan_by(to - from, lens));
            }
            // The whole maze is in view, so a swipe turns the steps as it would pages.
            (Gesture::Drag { start, to, .. }, PointerUse::Inspect) => {
                match self
                    .swipe(to - start)
                    .filter(|way| way.x.abs() > way.y.abs())
                {
                    Some(way) if way.x < 0.0 => actions.push(Transport::Forward),
                    Some(_) => actions.push(Transport::Back),
                    None => {}
                }
            }
            (Gesture::Drag { .. } | Gesture::DragEnds, _) => {}
        }
    }

    fn swipe(&mut self, way: Vec2) -> Option<Vec2> {
        let is_swipe = way.length() >= SWIPE && !self.has_swiped;
        self.has_swiped |= is_swipe;
        is_swipe.then_some(way)
    }
}
