//! Telling a tap from a drag and a pinch.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, TouchId, TouchPhase, Vec2};

/// In points. A finger that strays no further is still tapping.
const SLOP: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Tap(Pos2),
    /// It is known only once the finger has left this place.
    DragBegins(Pos2),
    Drag {
        start: Pos2,
        from: Pos2,
        to: Pos2,
    },
    /// The finger has lifted, or another has come.
    DragEnds,
    Pinch {
        centre: Pos2,
        factor: f32,
        shift: Vec2,
    },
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
    /// It lasts until every finger has lifted, so that the last one draws nothing.
    Pinching,
}

/// The fingers that came down on a board.
#[derive(Resource, Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    stage: Stage,
    /// egui takes a finger for a mouse too, and the board must not hear it twice.
    pub are_at_work: bool,
}

impl Fingers {
    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn feel(&mut self, id: TouchId, phase: TouchPhase, position: Pos2) -> Vec<Gesture> {
        let known = self.down.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (TouchPhase::Start, None) => Vec::from_iter(self.land(id, position)),
            (_, None) => Vec::new(),
            (TouchPhase::Start | TouchPhase::Move, Some(nth)) => self.slide(nth, position),
            (TouchPhase::End | TouchPhase::Cancel, Some(nth)) => {
                let finger = self.down.remove(nth);
                Vec::from_iter(match self.stage {
                    Stage::Tapping if phase == TouchPhase::End => Some(Gesture::Tap(finger.start)),
                    Stage::Dragging => Some(Gesture::DragEnds),
                    _ => None,
                })
            }
        }
    }

    fn land(&mut self, id: TouchId, position: Pos2) -> Option<Gesture> {
        let was_dragging = self.are_down() && self.stage == Stage::Dragging;
        self.stage = if self.are_down() {
            Stage::Pinching
        } else {
            Stage::Tapping
        };
        self.down.push(Finger {
            id,
            start: position,
            now: position,
        });
        was_dragging.then_some(Gesture::DragEnds)
    }

    fn slide(&mut self, nth: usize, to: Pos2) -> Vec<Gesture> {
        let Finger {
            start, now: from, ..
        } = self.down[nth];
        self.down[nth].now = to;
        match (self.stage, &self.down[..]) {
            (Stage::Tapping, _) if start.distance(to) > SLOP => {
                self.stage = Stage::Dragging;
                vec![
                    Gesture::DragBegins(start),
                    Gesture::Drag {
                        start,
                        from: start,
                        to,
                    },
                ]
            }
            (Stage::Dragging, _) => vec![Gesture::Drag { start, from, to }],
            (Stage::Pinching, [first, second, ..]) if nth < 2 => {
                let other = if nth == 0 { second.now } else { first.now };
                vec![Gesture::Pinch {
                    centre: other.lerp(from, 0.5),
                    factor: other.distance(to).max(SLOP) / other.distance(from).max(SLOP),
                    shift: (to - from) / 2.0,
                }]
            }
            _ => Vec::new(),
        }
    }
}
