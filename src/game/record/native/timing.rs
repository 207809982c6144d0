//! Measuring frames and seeks with the real systems and panels.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::offscreen::{AddGame, Offscreen};
use crate::{
    Recipe, Size, Solver,
    game::model::{Choice, PlaybackAction, Solvers},
    maze::Limit,
    timeline::{Moment, Playhead},
};

/// The times measured on one size of maze.
pub(crate) struct FrameTimes {
    pub size: Size,
    /// The mean over a whole solve with the queue.
    pub frame: Duration,
    /// The mean of frames that each jump to a far step.
    pub seek: Duration,
    pub worst_seek: Duration,
    pub entities: usize,
}

pub(crate) fn time_frames(
    install: AddGame,
    sizes: &[Size],
    frames: u32,
    pixels: UVec2,
) -> anyhow::Result<Vec<FrameTimes>> {
    for &size in sizes {
        Limit::GAME.check(size).map_err(anyhow::Error::msg)?;
    }
    let mut game = Offscreen::new(install, pixels)?;
    sizes
        .iter()
        .map(|&size| measure(&mut game, size, frames))
        .collect()
}

fn measure(game: &mut Offscreen, size: Size, frames: u32) -> anyhow::Result<FrameTimes> {
    const SEEKS: u32 = 40;
    const FRAMES_A_SECOND: f64 = 30.0;
    game.act(Choice::Solver(Solver::Queue));
    game.act(Choice::Recipe(Recipe::new(size, 1)));
    (0..5).try_for_each(|_| game.draw())?;
    let last = f64::from(game.app.world().resource::<Solvers>().last_step());
    let mut show = |action: PlaybackAction| {
        let clock = Instant::now();
        game.act(action);
        game.draw().map(|()| clock.elapsed())
    };
    let steps_a_frame = last / f64::from(frames);
    let mut played = Duration::ZERO;
    for frame in 1..=frames {
        played += show(PlaybackAction::Direct(Moment {
            playhead: Playhead::near(steps_a_frame * f64::from(frame)),
            rate: steps_a_frame * FRAMES_A_SECOND,
            seconds_at_rest: 0.0,
            is_reduced: false,
        }))?;
    }
    let mut seeks = Vec::new();
    for nth in 1..=SEEKS {
        // Multiples of the golden ratio land far apart, forwards and backwards.
        let share = (f64::from(nth) * 0.618_034).fract();
        seeks.push(show(PlaybackAction::Seek((last * share) as u32))?);
    }
    let world = game.app.world_mut();
    Ok(FrameTimes {
        size,
        frame: played / frames,
        seek: seeks.iter().sum::<Duration>() / SEEKS,
        worst_seek: seeks.into_iter().max().unwrap_or_default(),
        entities: world.query::<&Sprite>().iter(world).count(),
    })
}
