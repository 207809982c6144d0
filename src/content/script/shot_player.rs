//! A shot with its run and its length known, which can say what any instant of it shows.

use super::{
    Aim, CloseUp, Cue, Excerpt, Landmark, Shot, SlowStart, Transition, camera::Camera, tempo::Tempo,
};
use crate::{
    Cell, Maze,
    maze::grid::Point,
    timeline::{Moment, Motion, Playhead, Timeline, eased},
};

// In seconds.
const FADE: f64 = 0.3;
const WORDS_FADE: f64 = 0.16;
const CAMERA_MOVE: f64 = 1.2;
const CARD_DRAWS: f64 = 1.5;

/// Something that comes and goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Faded<T> {
    pub content: T,
    pub opacity: f32,
}

/// What a script lays over the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Titles {
    pub caption: Faded<String>,
    pub highlights: Faded<Vec<Cell>>,
    /// How much of the whole picture is hidden, between two shots.
    pub veil: f32,
    /// How much of a card's ornament is drawn.
    pub flourish: f32,
}

/// One instant. Two that are equal look the same.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShotFrame {
    pub moment: Moment,
    pub titles: Titles,
    /// There is none in a shot that has no camera.
    pub aim: Option<Aim>,
}

/// What a film or a screening gives to a shot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShotSlot {
    /// In seconds, as is `holding`.
    pub running: f64,
    pub holding: f64,
    pub entrance: Transition,
    pub exit: Transition,
    pub motion: Motion,
}

/// A value from the cue that sets it on.
struct Change<T> {
    step: u32,
    seconds: f64,
    value: T,
}

pub(crate) struct ShotPlayer {
    slot: ShotSlot,
    tempo: Tempo,
    is_card: bool,
    captions: Vec<Change<String>>,
    highlights: Vec<Change<Vec<Cell>>>,
    close_ups: Vec<Change<CloseUp>>,
    camera: Camera,
}

/// The place in a shot for which cues are looked up.
#[derive(Clone, Copy)]
enum Now {
    /// Cues blend into each other.
    Second(f64),
    /// Cues take effect at once.
    Step(u32),
}

impl ShotSlot {
    fn fade(self, transition: Transition) -> f64 {
        if transition == Transition::Fade && self.motion == Motion::Full {
            FADE.min((self.running + self.holding) / 8.0)
        } else {
            0.0
        }
    }
}

impl ShotPlayer {
    /// The camera follows the first of the `runs`, and the longest sets the pace.
    pub fn new(shot: &Shot, slot: ShotSlot, maze: &Maze, runs: &[&Timeline]) -> Self {
        let is_card = shot.presentation.is_card;
        let last_step = runs.iter().map(|run| run.last_step()).max();
        let stretched = |start: SlowStart| SlowStart {
            seconds: start.seconds * slot.running / shot.duration,
            ..start
        };
        let tempo = Tempo::new(
            shot.excerpt
                .within(last_step.filter(|_| !is_card).unwrap_or(0)),
            shot.slow_start.map(stretched),
            slot.fade(slot.entrance).min(slot.running / 8.0),
            slot.running,
        );
        let close_ups = changes(shot, &tempo, |cue| cue.camera);
        let follows = close_ups.iter().any(|change| change.value.follows());
        let cells = |cue: &Cue| Some(cells_of(cue.highlights.as_ref()?, maze));
        Self {
            slot,
            tempo,
            is_card,
            captions: changes(shot, &tempo, |cue| cue.caption.clone()),
            highlights: changes(shot, &tempo, cells),
            close_ups,
            camera: match runs.first().filter(|_| follows) {
                Some(run) => Camera::following(run, &tempo),
                None => Camera::fixed(maze.lattice()),
            },
        }
    }

    pub fn excerpt(&self) -> Excerpt {
        self.tempo.excerpt
    }

    pub fn seconds(&self) -> f64 {
        self.slot.running + self.slot.holding
    }

    /// When it has shown everything, and begins to fade.
    pub fn last_clear_second(&self) -> f64 {
        self.seconds() - self.slot.fade(self.slot.exit)
    }

    /// `fitted` is the cells across and down the view when it holds the whole maze.
    pub fn at(&self, seconds: f64, fitted: Point) -> ShotFrame {
        let moment = self.moment(seconds);
        if self.slot.motion == Motion::Reduced {
            let still = self.still(moment.playhead.step, fitted);
            return ShotFrame { moment, ..still };
        }
        let coming = share_of(seconds, self.slot.fade(self.slot.entrance));
        let staying = share_of(self.seconds() - seconds, self.slot.fade(self.slot.exit));
        let drawing = CARD_DRAWS.min(self.last_clear_second() * 0.8);
        let now = Now::Second(seconds);
        ShotFrame {
            moment,
            titles: Titles {
                caption: faded(&self.captions, now),
                highlights: faded(&self.highlights, now),
                veil: 1.0 - coming.min(staying),
                flourish: f32::from(self.is_card) * share_of(seconds, drawing),
            },
            aim: self.aim(now, seconds, fitted),
        }
    }

    /// At rest on a step.
    pub fn still(&self, step: u32, fitted: Point) -> ShotFrame {
        let now = Now::Step(step);
        ShotFrame {
            moment: Moment::settled(step),
            titles: Titles {
                caption: faded(&self.captions, now),
                highlights: faded(&self.highlights, now),
                veil: 0.0,
                flourish: self.is_card.into(),
            },
            aim: self.aim(now, self.tempo.time_of(step), fitted),
        }
    }

    /// The last step that has ended by then.
    pub fn step_at(&self, seconds: f64) -> u32 {
        Playhead::near(self.tempo.position(seconds)).step
    }

    fn moment(&self, seconds: f64) -> Moment {
        let is_reduced = self.slot.motion == Motion::Reduced;
        let Excerpt { from, to } = self.excerpt();
        let rested = seconds - self.tempo.ends;
        let settling = self.time_after_run().min(Moment::SETTLING_SECONDS);
        let lingered = if from == to || rested >= settling || (is_reduced && rested >= 0.0) {
            Moment::SETTLING_SECONDS
        } else if rested > 0.0 {
            rested / settling * Moment::SETTLING_SECONDS
        } else {
            0.0
        };
        Moment {
            playhead: if is_reduced {
                Playhead::at(self.step_at(seconds))
            } else {
                Playhead::near(self.tempo.position(seconds))
            },
            rate: self.tempo.rate(seconds),
            lingered,
            is_reduced,
        }
    }

    /// What follows a run is hurried if the hold is short, so that its end is always seen.
    fn time_after_run(&self) -> f64 {
        (self.last_clear_second() - self.tempo.ends).max(self.slot.holding / 2.0)
    }

    fn aim(&self, now: Now, seconds: f64, fitted: Point) -> Option<Aim> {
        let aim_of = |close_up| self.camera.aim(close_up, seconds, fitted);
        let mut aim = self
            .close_ups
            .first()
            .map(|_| aim_of(CloseUp::WHOLE_MAZE))?;
        for change in begun(&self.close_ups, now) {
            let time_left = self.tempo.ends + self.time_after_run() - change.seconds;
            let moved = match now {
                Now::Second(_) if change.seconds > 0.0 => {
                    share_of(seconds - change.seconds, CAMERA_MOVE.min(time_left))
                }
                _ => 1.0,
            };
            aim = aim.toward(aim_of(change.value), moved.into());
        }
        Some(aim)
    }
}

/// How much of something that takes `length` seconds is done.
fn share_of(seconds: f64, length: f64) -> f32 {
    if length > 0.0 {
        eased((seconds / length) as f32)
    } else {
        1.0
    }
}

fn changes<T>(shot: &Shot, tempo: &Tempo, of: impl Fn(&Cue) -> Option<T>) -> Vec<Change<T>> {
    let change = |cue: &Cue| {
        Some(Change {
            step: cue.step.min(tempo.excerpt.to),
            seconds: match cue.step {
                step if step <= tempo.excerpt.from => 0.0,
                step if step > tempo.excerpt.to => tempo.ends,
                step => tempo.time_of(step - 1),
            },
            value: of(cue)?,
        })
    };
    shot.cues.iter().filter_map(change).collect()
}

fn begun<T>(changes: &[Change<T>], now: Now) -> &[Change<T>] {
    let count = changes.partition_point(|change| match now {
        Now::Second(seconds) => change.seconds <= seconds,
        Now::Step(step) => change.step <= step,
    });
    &changes[..count]
}

/// Each value has faded out by the time that the next begins to fade in.
fn faded<T: Clone + Default>(changes: &[Change<T>], now: Now) -> Faded<T> {
    let begun = begun(changes, now);
    let Some(latest) = begun.last() else {
        return Faded::default();
    };
    let mut opacity = 1.0;
    if let Now::Second(seconds) = now {
        if latest.seconds > 0.0 {
            opacity = share_of(seconds - latest.seconds, WORDS_FADE);
        }
        if let Some(next) = changes.get(begun.len()) {
            opacity *= share_of(next.seconds - seconds, WORDS_FADE);
        }
    }
    Faded {
        content: latest.value.clone(),
        opacity,
    }
}

/// The command line may have swapped the maze for a smaller one.
fn cells_of(landmarks: &[Landmark], maze: &Maze) -> Vec<Cell> {
    let cells = |landmark: &Landmark| match *landmark {
        Landmark::Cell(cell) => vec![cell],
        Landmark::Start => vec![maze.start()],
        Landmark::Goals => maze.goals().collect(),
    };
    let mut cells: Vec<Cell> = landmarks.iter().flat_map(cells).collect();
    cells.retain(|&cell| maze.find(cell).is_some());
    cells.sort();
    cells.dedup();
    cells
}
