//! Recording a script: the same actions as the keys, on a clock that counts frames.

use std::path::Path;

use anyhow::{Context, bail};
use bevy::{math::UVec2, platform::time::Instant};

use super::{
    destination::Destination,
    encoder::Encoder,
    medium::RecordingKind,
    offscreen::{AddGame, Offscreen},
    pacing::{FilmLength, FrameBudget, allowances},
};
use crate::{
    content::script::{Excerpt, Script, Shot, ShotFrame, ShotPlayer, ShotSlot},
    game::{
        model::{Notices, Scene, Severity, Show, Viewpoint},
        modes::shots::{actions_to_begin, player_of, showing},
        record::{frames::VideoSpec, gif},
        ui::undrawable,
    },
    maze::grid::Point,
    picture::Theme,
    timeline::{Motion, SearchTree},
};

/// With fewer frames a second, a film is a row of slides, and each of them is settled.
const LEAST_FPS_FOR_MOTION: u32 = 8;

/// Where a recording reports its progress and its warnings.
pub(crate) trait RecordingProgress {
    /// Tells of something that will not be as asked, as soon as that is known.
    fn warn(&mut self, note: &str);

    fn progress(&mut self, frames: u64, total: u64);
}

pub(crate) struct Film {
    pub script: Script,
    pub length: FilmLength,
    pub fps: Option<u32>,
    pub pixels: UVec2,
    pub theme: Option<Theme>,
    pub motion: Motion,
}

impl Film {
    /// Records the film, and returns a line that sums it up.
    pub(in crate::game) fn record(
        &self,
        install: AddGame,
        output: &Path,
        progress: &mut dyn RecordingProgress,
    ) -> anyhow::Result<String> {
        let medium = RecordingKind::for_path(output)?;
        let theme = self.theme.or(self.script.theme).unwrap_or_default();
        let fps = self.fps_for(medium, progress);
        let spec = VideoSpec {
            pixels: self.pixels,
            fps,
            palette: theme.palette(),
        };
        let mut encoder = Encoder::start(medium, &Destination::Exactly(output.to_owned()), spec)?;
        for note in self.caveats(medium, fps) {
            progress.warn(&note);
        }
        let mut game = Offscreen::new(install, self.pixels)?;
        game.act(Show::Theme(theme));

        let mut allowances = allowances(&self.script.shots, self.length, fps);
        let clock = Instant::now();
        let mut frames = 0;
        let mut drawn = 0;
        // The adapter draws one frame while the game works out the next.
        let mut pending = None;
        for (nth, shot) in self.script.shots.iter().enumerate() {
            let shot_player = set_up(&mut game, shot, self.slot(nth, allowances[nth], fps))?;
            let Excerpt { from, to } = shot_player.excerpt();
            if from < shot.excerpt.from {
                let scene = nth + 1;
                progress.warn(&format!(
                    "scene {scene} begins after its run's last step, {to}"
                ));
            }
            if shot.shows_tree()
                && let Some(maze) = game.app.world().resource::<Scene>().maze()
                && let Err(error) = SearchTree::check_size(maze)
            {
                progress.warn(&format!("scene {} stays a maze: {error}", nth + 1));
            }
            if self.length == FilmLength::EachStep {
                allowances[nth] = FrameBudget {
                    running: u64::from(to - from) + 1,
                    holding: 0,
                };
            }
            let total = allowances.iter().copied().map(FrameBudget::frames).sum();
            let fitted = game.app.world().resource::<Viewpoint>().fitted_view();
            let mut shown = None;
            for frame in 0..allowances[nth].frames() {
                let shot_frame = self.frame_at(&shot_player, frame, fps, fitted);
                if shown.as_ref() != Some(&shot_frame) {
                    shown = Some(shot_frame.clone());
                    for action in showing(shot_frame) {
                        game.act(action);
                    }
                    if let Some((number, earlier)) = pending.replace((frames, game.capture()?)) {
                        encoder.push(number, game.collect(earlier)?)?;
                    }
                    drawn += 1;
                }
                frames += 1;
                progress.progress(frames, total);
            }
        }
        // An error in drawing comes to light a frame later.
        game.draw()?;
        if let Some((number, last)) = pending {
            encoder.push(number, game.collect(last)?)?;
        }
        encoder.finish(frames)?;
        let length = frames as f64 / f64::from(fps);
        let took = clock.elapsed().as_secs_f64();
        Ok(format!(
            "{length:.1} s, {frames} frames at {fps} a second ({drawn} drawn in {took:.1} s)"
        ))
    }

    fn slot(&self, nth: usize, allowance: FrameBudget, fps: u32) -> ShotSlot {
        let [running, holding] = allowance.seconds(fps);
        let [entrance, exit] = self.script.transitions(nth);
        ShotSlot {
            running,
            holding,
            entrance,
            exit,
            motion: self.motion,
        }
    }

    fn frame_at(&self, shot_player: &ShotPlayer, frame: u64, fps: u32, fitted: Point) -> ShotFrame {
        let seconds = frame as f64 / f64::from(fps);
        if self.length == FilmLength::EachStep {
            shot_player.still(shot_player.excerpt().from + frame as u32, fitted)
        } else if fps < LEAST_FPS_FOR_MOTION {
            shot_player.still(shot_player.step_at(seconds), fitted)
        } else {
            shot_player.at(seconds, fitted)
        }
    }

    fn fps_for(&self, medium: RecordingKind, progress: &mut dyn RecordingProgress) -> u32 {
        let usual = if self.length == FilmLength::EachStep {
            2
        } else {
            medium.usual_fps()
        };
        let fps = self.fps.unwrap_or(usual);
        if medium == RecordingKind::Gif && fps > gif::MOST_FPS {
            progress.warn(&format!(
                "a GIF plays at most {} frames a second, so it has that many",
                gif::MOST_FPS
            ));
            return gif::MOST_FPS;
        }
        fps
    }

    fn caveats(&self, medium: RecordingKind, fps: u32) -> Vec<String> {
        let mut notes = Vec::new();
        if let RecordingKind::Video(codec) = medium {
            let even = self.pixels + self.pixels % 2;
            if even != self.pixels {
                notes.push(format!(
                    "this format needs even sides, so the picture is padded to {}x{}",
                    even.x, even.y
                ));
            }
            notes.extend(codec.format.caveat(even, fps).map(str::to_owned));
        }
        let texts = self.script.shots.iter().flat_map(Shot::texts);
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

fn set_up(game: &mut Offscreen, shot: &Shot, slot: ShotSlot) -> anyhow::Result<ShotPlayer> {
    for action in actions_to_begin(shot) {
        game.act(action);
    }
    // One frame makes the scene, and one more lets the panels take its scale.
    game.draw()?;
    game.draw()?;
    let world = game.app.world();
    let notice = world.resource::<Notices>().current.as_ref();
    if let Some(notice) = notice.filter(|notice| notice.severity == Severity::Error) {
        bail!("{}", notice.text);
    }
    player_of(shot, slot, world.resource(), world.resource()).context("a scene was not made")
}
