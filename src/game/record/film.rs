//! Recording a script: the same actions as the keys, on a clock that counts frames.

use std::{
    fmt,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{bail, ensure};
use bevy::math::UVec2;

use super::{
    encoder::{Destination, Encoder, Medium, Spec},
    gif,
};
use crate::{
    Settings,
    game::{
        action::Action,
        camera::{Look, Viewpoint},
        interface::Show,
        notices::Notices,
        offscreen::Offscreen,
        playback::{Solvers, Transport},
        setup::{Choice, Mode},
        shelf::Document,
    },
    render::Theme,
    script::{Activity, CloseUp, Script, Shot, Subject},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Length {
    AsScripted,
    Seconds(f64),
    EachStep,
}

pub(crate) struct Film {
    pub script: Script,
    pub length: Length,
    pub fps: Option<u32>,
    pub pixels: UVec2,
    pub theme: Option<Theme>,
}

pub(crate) struct Summary {
    frames: u64,
    drawn: u64,
    fps: u32,
    took: Duration,
    pub notes: Vec<String>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            frames, drawn, fps, ..
        } = self;
        let length = *frames as f64 / f64::from(*fps);
        let took = self.took.as_secs_f64();
        write!(
            f,
            "{length:.1} s, {frames} frames at {fps} a second ({drawn} drawn in {took:.1} s)"
        )
    }
}

/// The frames of one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Allowance {
    running: u64,
    holding: u64,
}

impl Allowance {
    /// The run begins on the first frame and ends on the last running one.
    fn step_at(self, frame: u64, last_step: u32) -> u32 {
        if frame + 1 >= self.running {
            last_step
        } else {
            (u64::from(last_step) * frame / (self.running - 1)) as u32
        }
    }
}

/// Shares out the frames by rounding running totals, so that they add up exactly.
fn allowances(shots: &[Shot], length: Length, fps: u32) -> Vec<Allowance> {
    let scripted: f64 = shots.iter().map(|shot| shot.duration + shot.hold).sum();
    let frames = (if let Length::Seconds(seconds) = length {
        seconds
    } else {
        scripted
    } * f64::from(fps))
    .round()
    .max(1.0);
    let mut elapsed = 0.0;
    let mut given = 0;
    let mut take = |seconds: f64| {
        elapsed += seconds;
        let until = (elapsed / scripted * frames).round() as u64;
        until - std::mem::replace(&mut given, until)
    };
    shots
        .iter()
        .map(|shot| Allowance {
            running: take(shot.duration),
            holding: take(shot.hold),
        })
        .collect()
}

impl Film {
    /// `go_on` hears the frames done and their total, and can stop the recording.
    pub fn record(
        &self,
        output: &Path,
        go_on: &mut dyn FnMut(u64, u64) -> bool,
    ) -> anyhow::Result<Summary> {
        let medium = Medium::for_path(output)?;
        let theme = self.theme.unwrap_or(self.script.theme);
        let mut notes = Vec::new();
        let usual = match medium {
            _ if self.length == Length::EachStep => 2,
            Medium::Gif => 25,
            _ => 30,
        };
        let mut fps = self.fps.unwrap_or(usual);
        if medium == Medium::Gif && fps > gif::MOST_FPS {
            fps = gif::MOST_FPS;
            notes.push(format!(
                "a GIF plays at most {fps} frames a second, so it has that many"
            ));
        }
        if matches!(medium, Medium::Video(_)) && self.pixels % 2 != UVec2::ZERO {
            let UVec2 { x, y } = self.pixels + self.pixels % 2;
            notes.push(format!(
                "this format needs even sides, so the picture is padded to {x}x{y}"
            ));
        }
        let mut encoder = Encoder::start(
            medium,
            &Destination::Exactly(output.to_owned()),
            Spec {
                pixels: self.pixels,
                fps,
                palette: theme.palette(),
            },
        )?;
        let mut game = Offscreen::new(self.pixels)?;
        game.act(Show::Theme(theme));

        let mut allowances = allowances(&self.script.shots, self.length, fps);
        let began = Instant::now();
        let mut frames = 0;
        let mut drawn = 0;
        for (nth, shot) in self.script.shots.iter().enumerate() {
            let last_step = set_up(&mut game, shot, fps)?;
            if self.length == Length::EachStep {
                allowances[nth] = Allowance {
                    running: u64::from(last_step) + 1,
                    holding: 0,
                };
            }
            let total = allowances
                .iter()
                .map(|each| each.running + each.holding)
                .sum();
            let mut shown = None;
            for frame in 0..allowances[nth].running + allowances[nth].holding {
                let step = allowances[nth].step_at(frame, last_step);
                if shown.replace(step) != Some(step)
                    || game.app.world().resource::<Viewpoint>().follows()
                {
                    game.act(Transport::Seek(step));
                    encoder.push(frames, game.capture()?)?;
                    drawn += 1;
                }
                frames += 1;
                ensure!(go_on(frames, total), "interrupted; nothing was written");
            }
        }
        encoder.finish(frames)?;
        Ok(Summary {
            frames,
            drawn,
            fps,
            took: began.elapsed(),
            notes,
        })
    }
}

fn actions_for(shot: &Shot, fps: u32) -> [Action; 7] {
    let subject = match &shot.subject {
        Subject::Recipe(recipe) => Choice::Recipe(*recipe),
        Subject::Maze(maze) => Choice::Document(Document::new("", std::sync::Arc::clone(maze))),
    };
    let activity = match shot.activity.clone() {
        Activity::Generate => Choice::Mode(Mode::Generate),
        Activity::Solve(solver) => Choice::Solver(solver),
        Activity::Race(solvers) => Choice::Racers(solvers),
    };
    let look = match shot.close_up {
        None => Look::Fit,
        Some(CloseUp { zoom, at: Some(at) }) => Look::Frame { zoom, at },
        Some(CloseUp { zoom, at: None }) => Look::Follow { zoom, fps },
    };
    [
        // The last shot's diagonals must not meet this shot's solver.
        Choice::Settings(Settings::default()).into(),
        subject.into(),
        activity.into(),
        Choice::Settings(shot.settings).into(),
        Show::Presentation(shot.presentation.clone()).into(),
        Show::Heat(shot.shows_heat).into(),
        look.into(),
    ]
}

/// Makes the shot's scene, and returns its last step.
fn set_up(game: &mut Offscreen, shot: &Shot, fps: u32) -> anyhow::Result<u32> {
    for action in actions_for(shot, fps) {
        game.act(action);
    }
    game.act(Transport::First);
    // One frame makes the scene, and one more lets the panels take its scale.
    game.draw()?;
    game.draw()?;
    if let Some(notice) = game
        .app
        .world()
        .resource::<Notices>()
        .current
        .as_ref()
        .filter(|notice| notice.is_error)
    {
        bail!("{}", notice.text);
    }
    Ok(game.app.world().resource::<Solvers>().last_step())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frames_add_up_to_the_duration_and_each_run_reaches_its_end() {
        let script = Script::demo(&[]).unwrap();
        for (seconds, fps) in [(0.01, 30), (1.0, 1), (2.5, 24), (7.0, 30), (61.3, 60)] {
            let shares = allowances(&script.shots, Length::Seconds(seconds), fps);
            let total: u64 = shares
                .iter()
                .map(|share| share.running + share.holding)
                .sum();
            assert_eq!(total, (seconds * f64::from(fps)).round().max(1.0) as u64);
            for share in shares.iter().filter(|share| share.running > 1) {
                assert_eq!(
                    [0, share.running - 1].map(|frame| share.step_at(frame, 499_999)),
                    [0, 499_999]
                );
            }
        }
    }
}
