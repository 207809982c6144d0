//! Telling a tap from a drag and a pinch.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, TouchId, TouchPhase, Vec2};

/// In points. A finger that strays no further is still tapping.
const SLOP: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Tap(Pos2),
    /// Holds where the finger came down. Sent only once the finger has strayed from there.
    DragBegins(Pos2),
    Drag {
        start: Pos2,
        from: Pos2,
        to: Pos2,
    },
    /// The finger has lifted, or another has come.
    DragEnds,
    /// Its centre, the factor of its zoom, and how far the centre has moved.
    Pinch(Pos2, f32, Vec2),
}

#[derive(Clone, Copy)]
struct Finger {
    id: TouchId,
    start: Pos2,
    now: Pos2,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Tapping,
    Dragging,
    /// Lasts until every finger has lifted, so that the last one draws nothing.
    Pinching,
}

/// The fingers that came down on a board.
#[derive(Resource, Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    stage: Stage,
    /// egui takes a finger for a mouse too, and the board must not act on it twice.
    pub is_touching: bool,
}

impl Fingers {
    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// Follows one touch event, and returns the gestures that it makes.
    pub fn track(&mut self, id: TouchId, phase: TouchPhase, position: Pos2) -> Vec<Gesture> {
        let known = self.down.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (TouchPhase::Start, None) => self.land(id, position),
            (_, None) => Vec::new(),
            (TouchPhase::Start | TouchPhase::Move, Some(nth)) => self.slide(nth, position),
            (TouchPhase::End | TouchPhase::Cancel, Some(nth)) => {
                let finger = self.down.remove(nth);
                match self.stage {
                    Stage::Tapping if phase == TouchPhase::End => vec![Gesture::Tap(finger.start)],
                    Stage::Dragging => vec![Gesture::DragEnds],
                    _ => Vec::new(),
                }
            }
        }
    }

    fn land(&mut self, id: TouchId, start: Pos2) -> Vec<Gesture> {
        let (stage, gestures) = match self.stage {
            _ if !self.are_down() => (Stage::Tapping, Vec::new()),
            Stage::Dragging => (Stage::Pinching, vec![Gesture::DragEnds]),
            _ => (Stage::Pinching, Vec::new()),
        };
        self.stage = stage;
        let now = start;
        self.down.push(Finger { id, start, now });
        gestures
    }

    fn slide(&mut self, nth: usize, to: Pos2) -> Vec<Gesture> {
        let start = self.down[nth].start;
        let from = std::mem::replace(&mut self.down[nth].now, to);
        let drag_from = |from| Gesture::Drag { start, from, to };
        match (self.stage, &self.down[..]) {
            (Stage::Tapping, _) if start.distance(to) > SLOP => {
                self.stage = Stage::Dragging;
                vec![Gesture::DragBegins(start), drag_from(start)]
            }
            (Stage::Dragging, _) => vec![drag_from(from)],
            (Stage::Pinching, [first, second, ..]) if nth < 2 => {
                let other = if nth == 0 { second.now } else { first.now };
                let centre = other.lerp(from, 0.5);
                let factor = other.distance(to).max(SLOP) / other.distance(from).max(SLOP);
                vec![Gesture::Pinch(centre, factor, (to - from) / 2.0)]
            }
            _ => Vec::new(),
        }
    }
}
