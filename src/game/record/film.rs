//! Recording a script: the same actions as the keys, on a clock that counts frames.

use std::{fmt, path::Path, sync::Arc, time::Duration};

use anyhow::bail;
use bevy::math::UVec2;

use super::{
    destination::Destination,
    encoder::Encoder,
    gif,
    medium::Medium,
    offscreen::{Install, Offscreen},
    pacing::{Allowance, Length, allowances},
    sink::Spec,
};
use crate::{
    Settings,
    game::{
        model::{
            Action, Choice, Document, DocumentKind, Framing, Mode, Notices, Severity, Show,
            Solvers, Transport, Viewpoint,
        },
        modes::race::LineUp,
        platform::Clock,
        ui::undrawable,
    },
    picture::Theme,
    script::{Activity, CloseUp, Script, Shot, Subject},
};

/// Whoever waits for a film.
pub(crate) trait Audience {
    /// Something that will not be as asked, said before the first frame is drawn.
    fn warn(&mut self, note: &str);

    fn progress(&mut self, frames: u64, total: u64);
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

impl Film {
    pub(in crate::game) fn record(
        &self,
        install: Install,
        output: &Path,
        audience: &mut dyn Audience,
    ) -> anyhow::Result<Summary> {
        let medium = Medium::for_path(output)?;
        let theme = self.theme.unwrap_or(self.script.theme);
        let fps = self.fps_for(medium, audience);
        let spec = Spec {
            pixels: self.pixels,
            fps,
            palette: theme.palette(),
        };
        let mut encoder = Encoder::start(medium, &Destination::Exactly(output.to_owned()), spec)?;
        for note in self.caveats(medium, fps) {
            audience.warn(&note);
        }
        let mut game = Offscreen::new(install, self.pixels)?;
        game.act(Show::Theme(theme));

        let mut allowances = allowances(&self.script.shots, self.length, fps);
        let clock = Clock::start();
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
            let total = allowances.iter().copied().map(Allowance::frames).sum();
            let is_moving = game.app.world().resource::<Viewpoint>().follows();
            let mut shown = None;
            for frame in 0..allowances[nth].frames() {
                let step = allowances[nth].step_at(frame, last_step);
                if shown.replace(step) != Some(step) || is_moving {
                    game.act(Transport::Seek(step));
                    encoder.push(frames, game.capture()?)?;
                    drawn += 1;
                }
                frames += 1;
                audience.progress(frames, total);
            }
        }
        // An error in drawing comes to light a frame later.
        game.draw()?;
        encoder.finish(frames)?;
        Ok(Summary {
            frames,
            drawn,
            fps,
            took: clock.elapsed(),
        })
    }

    fn fps_for(&self, medium: Medium, audience: &mut dyn Audience) -> u32 {
        let usual = if self.length == Length::EachStep {
            2
        } else {
            medium.usual_fps()
        };
        let fps = self.fps.unwrap_or(usual);
        if medium == Medium::Gif && fps > gif::MOST_FPS {
            audience.warn(&format!(
                "a GIF plays at most {} frames a second, so it has that many",
                gif::MOST_FPS
            ));
            return gif::MOST_FPS;
        }
        fps
    }

    fn caveats(&self, medium: Medium, fps: u32) -> Vec<String> {
        let mut notes = Vec::new();
        if let Medium::Video(codec) = medium {
            let even = self.pixels + self.pixels % 2;
            if even != self.pixels {
                notes.push(format!(
                    "this format needs even sides, so the picture is padded to {}x{}",
                    even.x, even.y
                ));
            }
            notes.extend(codec.format.caveat(even, fps).map(str::to_owned));
        }
        let presentations = self.script.shots.iter().map(|shot| &shot.presentation);
        let texts = presentations
            .flat_map(|presentation| presentation.title.iter().chain(&presentation.caption));
        let missing = undrawable(texts.flat_map(|text| text.chars()));
        if !missing.is_empty() {
            let named: Vec<String> = missing
                .iter()
                .take(8)
                .map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)))
                .collect();
            notes.push(format!(
                "no font here has {}, so boxes will stand in; install one that does, such as Noto",
                named.join(", ")
            ));
        }
        notes
    }
}

fn actions_for(shot: &Shot, fps: u32) -> [Action; 7] {
    let subject = match &shot.subject {
        Subject::Recipe(recipe) => Choice::Recipe(*recipe),
        Subject::Maze(maze) => {
            Choice::Document(Document::new("", Arc::clone(maze), DocumentKind::Given))
        }
    };
    let activity: Action = match shot.activity.clone() {
        Activity::Generate => Choice::Mode(Mode::Generate).into(),
        Activity::Solve(solver) => Choice::Solver(solver).into(),
        Activity::Race(solvers) => LineUp(solvers).into(),
    };
    let framing = match shot.close_up {
        None => Framing::Fit,
        Some(CloseUp { zoom, at: Some(at) }) => Framing::CloseUp { zoom, at },
        Some(CloseUp { zoom, at: None }) => Framing::Follow { zoom, fps },
    };
    [
        // The last shot's diagonals must not meet this shot's solver.
        Choice::Settings(Settings::default()).into(),
        subject.into(),
        activity,
        Choice::Settings(shot.settings).into(),
        Show::Presentation(shot.presentation.clone()).into(),
        Show::Heat(shot.shows_heat).into(),
        framing.into(),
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
        .filter(|notice| notice.severity == Severity::Error)
    {
        bail!("{}", notice.text);
    }
    Ok(game.app.world().resource::<Solvers>().last_step())
}
