//! Sharing a film's frames among its shots.

use crate::content::script::Shot;

/// How long a film is to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FilmLength {
    AsScripted,
    Seconds(f64),
    EachStep,
}

/// The frames of one shot: while its algorithm runs, and while the result is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FrameBudget {
    pub running: u64,
    pub holding: u64,
}

impl FrameBudget {
    pub fn frames(self) -> u64 {
        self.running + self.holding
    }

    /// The seconds for the run and for the hold. The run ends on the last running frame.
    pub fn seconds(self, fps: u32) -> [f64; 2] {
        let running = self.running.saturating_sub(1);
        let holding = self.frames().saturating_sub(1) - running;
        [running, holding].map(|frames| frames as f64 / f64::from(fps))
    }
}

/// Shares out the frames by rounding running totals, so that they add up exactly.
pub(super) fn allowances(shots: &[Shot], length: FilmLength, fps: u32) -> Vec<FrameBudget> {
    let scripted: f64 = shots.iter().map(Shot::seconds).sum();
    let seconds = match length {
        FilmLength::Seconds(seconds) => seconds,
        _ => scripted,
    };
    let frames = (seconds * f64::from(fps)).round().max(1.0);
    let mut elapsed = 0.0;
    let mut given = 0;
    let mut take = |seconds: f64| {
        elapsed += seconds;
        let until = (elapsed / scripted * frames).round() as u64;
        until - std::mem::replace(&mut given, until)
    };
    shots
        .iter()
        .map(|shot| FrameBudget {
            running: take(shot.duration),
            holding: take(shot.hold),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::script::Script;

    #[test]
    fn the_frames_add_up_to_the_duration() {
        let script = Script::demo(&[]).unwrap();
        for (seconds, fps) in [(0.01, 30), (1.0, 1), (2.5, 24), (7.0, 30), (61.3, 60)] {
            let shares = allowances(&script.shots, FilmLength::Seconds(seconds), fps);
            let total: u64 = shares.into_iter().map(FrameBudget::frames).sum();
            assert_eq!(total, (seconds * f64::from(fps)).round().max(1.0) as u64);
        }
    }
}
