//! When, within one step, each of its events takes place.

use super::easing::Span;
use crate::{algorithms::run::Event, maze::Direction};

/// A step with more events than this is split only into its lines.
const MOST_SPLIT_EVENTS: usize = 48;

// How long each animation takes. An entry's flight between the maze and the container takes 1.
const FLIGHT: f32 = 1.0;
const SWEEP: f32 = 1.5;
const MOVE: f32 = 0.7;
const GLANCE: f32 = 0.3;
const BARE_LINE: f32 = 0.14;

/// The part of an entry's flight from the container in which its cell becomes the current one.
const ARRIVAL: Span = Span::new(0.4, 1.0);

/// One moment of stepping by line: a line, or one turn of a line that goes through neighbours.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepPart {
    /// The line of pseudocode, or `None` when a student's answer is replayed.
    pub line: Option<usize>,
    pub span: Span,
    pub cues: Vec<TimedEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TimedEvent {
    pub event: Event,
    pub span: Span,
}

/// The parts of a step, which fill it from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepTiming {
    pub parts: Vec<StepPart>,
}

impl StepTiming {
    pub fn of(events: &[Event]) -> Self {
        let mut timing = Self { parts: Vec::new() };
        for &event in events {
            match event {
                Event::Ran(line) => timing.begin_part(Some(line)),
                _ => timing.place(event, events.len() <= MOST_SPLIT_EVENTS),
            }
        }
        if timing.parts.is_empty() {
            timing.begin_part(None);
        }
        timing.fit_to_step();
        timing
    }

    pub fn cues(&self) -> impl DoubleEndedIterator<Item = &TimedEvent> {
        self.parts.iter().flat_map(|part| &part.cues)
    }

    pub fn span_of_sweep(&self, way: Direction) -> Span {
        let timed = self.cues().find(|timed| timed.event == Event::SetOut(way));
        timed.map_or(Span::WHOLE, |timed| timed.span)
    }

    /// The index of the part that is under way at `progress`, or that has just ended there.
    pub fn part_at(&self, progress: f32) -> usize {
        let ended = self.parts.partition_point(|part| part.span.end < progress);
        ended.min(self.parts.len() - 1)
    }

    fn length(&self) -> f32 {
        self.parts.last().map_or(0.0, |part| part.span.end)
    }

    fn begin_part(&mut self, line: Option<usize>) {
        self.parts.push(StepPart {
            line,
            span: Span::new(self.length(), self.length() + BARE_LINE),
            cues: Vec::new(),
        });
    }

    fn place(&mut self, event: Event, may_split: bool) {
        let latest = self.parts.last();
        if latest.is_none_or(|part| may_split && part.ends_before(event)) {
            self.begin_part(latest.and_then(|part| part.line));
        }
        if let Some(part) = self.parts.last_mut() {
            part.append(event);
        }
    }

    fn fit_to_step(&mut self) {
        let length = self.length();
        let fitted = |span: Span| Span::new(span.start / length, span.end / length);
        for part in &mut self.parts {
            part.span = fitted(part.span);
            for timed in &mut part.cues {
                timed.span = fitted(timed.span);
            }
        }
    }
}

impl StepPart {
    /// Each neighbour and each push is a part of its own.
    fn ends_before(&self, next: Event) -> bool {
        let is_turn = |timed: &TimedEvent| match next {
            Event::LookedAt(_) => matches!(timed.event, Event::Added(_) | Event::LookedAt(_)),
            Event::Added(_) => matches!(timed.event, Event::Added(_)),
            _ => false,
        };
        self.cues.iter().any(is_turn)
    }

    fn append(&mut self, event: Event) {
        let latest = self.cues.last();
        let start = latest.map_or(self.span.start, |timed| timed.span.end);
        let lasting = |length: f32| Span::new(start, start + length);
        // A cell becomes current during the animation before: its entry's flight, or a wall opening.
        let carrier = latest.filter(|timed| !matches!(timed.event, Event::LookedAt(_)));
        let span = match (event, carrier) {
            (Event::At(_) | Event::Visited(_), Some(carrier)) => match carrier.event {
                Event::Removed(_) => carrier.span.part(ARRIVAL),
                _ => carrier.span,
            },
            (Event::Added(_) | Event::Removed(_), _) => lasting(FLIGHT),
            (Event::SetOut(_), _) => lasting(SWEEP),
            (Event::LookedAt(_), _) | (Event::Visited(_), None) => lasting(GLANCE),
            _ => lasting(MOVE),
        };
        self.cues.push(TimedEvent { event, span });
        self.span.end = span.end;
    }
}
