//! Where a shot's camera looks. The whole run is known, so it can look ahead and never lags.

use super::{CloseUp, tempo::Tempo};
use crate::{
    maze::grid::{Area, Lattice, Point},
    timeline::Timeline,
};

/// The camera keeps in view where the run is for this long before and after each moment.
const FORESIGHT_SECONDS: f64 = 0.6;
const MOST_SAMPLES: usize = 20_000;
/// The share of the view, in its middle, in which the current cell stays.
const INNER: f64 = 0.7;

/// A zoom, where 1 is the whole maze, and the point in the middle of the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CameraAim {
    pub zoom: f64,
    pub centre: Point,
}

impl CameraAim {
    /// The aim part of the way to `other`. What is in view at both ends stays in view on the way.
    pub(super) fn toward(self, other: Self, share: f64) -> Self {
        if share >= 1.0 {
            return other;
        }
        let zoom = self.zoom * (other.zoom / self.zoom).powf(share);
        let widening = other.zoom.recip() - self.zoom.recip();
        let moved = if widening.abs() < 1e-9 {
            share
        } else {
            (zoom.recip() - self.zoom.recip()) / widening
        };
        Self {
            zoom,
            centre: self.centre.lerp(other.centre, moved),
        }
    }
}

pub(super) struct Camera {
    grid: Lattice,
    /// What must be in view at even intervals. It is empty unless the camera ever follows.
    track: Vec<Area>,
    interval: f64,
}

impl Camera {
    pub fn fixed(grid: Lattice) -> Self {
        Self {
            grid,
            track: Vec::new(),
            interval: 1.0,
        }
    }

    pub fn following(timeline: &Timeline, tempo: &Tempo) -> Self {
        let grid = timeline.final_maze().lattice();
        let interval = (tempo.ends / MOST_SAMPLES as f64).max(0.05);
        let reach = (FORESIGHT_SECONDS / interval).ceil() as usize;
        let count = (tempo.ends / interval) as usize + 2 * reach + 2;
        let course = timeline.course(tempo.excerpt.from..=tempo.excerpt.to, MOST_SAMPLES);
        // Where the run is in each interval, with the steps that reach into it from either side.
        let taken_in = |nth: usize| {
            let from = tempo.position(nth as f64 * interval);
            let to = tempo.position((nth + 1) as f64 * interval);
            let first = course.partition_point(|at| f64::from(at.step) <= from);
            let last = course.partition_point(|at| f64::from(at.step) < to);
            let during = course.iter().take(last + 1).skip(first.saturating_sub(1));
            let mut points: Vec<Point> = during.map(|at| grid.centre(at.cell)).collect();
            if points.is_empty() {
                points.push(grid.centre(timeline.final_maze().start()));
            }
            Area::spanning(&points).grown(0.5)
        };
        let mut places: Vec<Area> = (0..count).map(taken_in).collect();
        // Once the run is over, the view stays as wide as it was, and does not dive at the last cell.
        let last = (tempo.ends / interval) as usize;
        let last_stretch = union(&places[last.saturating_sub(reach)..=last]);
        places[last + 1..].fill(last_stretch);
        // Each union holds every place within reach, so their mean holds the place in its middle.
        let unions = smoothed(&places, reach + 1, union);
        Self {
            grid,
            track: smoothed(&unions, reach, mean),
            interval,
        }
    }

    /// The aim at a given second. `fitted` is the view's size in cells when the whole maze fits.
    pub fn aim(&self, close_up: CloseUp, seconds: f64, fitted: Point) -> CameraAim {
        let middle = self.grid.extent() / 2.0;
        let followed = if close_up.follows() {
            self.followed(seconds)
        } else {
            None
        };
        let zoom = followed.map_or(close_up.zoom, |area| {
            let widest = (fitted * INNER / area.size()).min_element();
            widest.clamp(1.0, close_up.zoom)
        });
        let wanted = match (close_up.at, followed) {
            (Some(cell), _) => self.grid.centre(cell),
            (None, Some(area)) => area.min.midpoint(area.max),
            (None, None) => middle,
        };
        // The maze's edge comes only as far into the view as a cell beside it needs.
        let slack = (middle - fitted / zoom * INNER / 2.0).max(Point::ZERO);
        let slack = slack * ((zoom - 1.0) * 2.0).min(1.0);
        CameraAim {
            zoom,
            centre: wanted.clamp(middle - slack, middle + slack),
        }
    }

    fn followed(&self, seconds: f64) -> Option<Area> {
        let last = self.track.len().checked_sub(1)?;
        let place = (seconds / self.interval).clamp(0.0, last as f64);
        let before = self.track[place as usize];
        let after = self.track[place.ceil() as usize];
        Some(Area {
            min: before.min.lerp(after.min, place.fract()),
            max: before.max.lerp(after.max, place.fract()),
        })
    }
}

/// Each area merged with those within `reach` of it. The list is padded with its two ends.
fn smoothed(areas: &[Area], reach: usize, merge: fn(&[Area]) -> Area) -> Vec<Area> {
    let at = |shifted: usize| areas[shifted.saturating_sub(reach).min(areas.len() - 1)];
    let padded: Vec<Area> = (0..areas.len() + 2 * reach).map(at).collect();
    padded.windows(2 * reach + 1).map(merge).collect()
}

fn union(areas: &[Area]) -> Area {
    let corners: Vec<Point> = areas.iter().flat_map(|area| [area.min, area.max]).collect();
    Area::spanning(&corners)
}

fn mean(areas: &[Area]) -> Area {
    let count = areas.len() as f64;
    Area {
        min: areas.iter().map(|area| area.min).sum::<Point>() / count,
        max: areas.iter().map(|area| area.max).sum::<Point>() / count,
    }
}
