//! Measuring frames and seeks with the real systems and panels.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    offscreen::Offscreen,
    playback::{Solvers, Transport},
    setup::Choice,
};
use crate::{Recipe, Size, Solver, format::Limit};

pub(crate) struct Timing {
    pub size: Size,
    /// The mean over a whole solve with the queue.
    pub frame: Duration,
    /// The mean of frames that each jump to a far step.
    pub seek: Duration,
    pub worst_seek: Duration,
    pub entities: usize,
}

pub(crate) fn time_frames(
    sizes: &[Size],
    frames: u32,
    pixels: UVec2,
) -> anyhow::Result<Vec<Timing>> {
    const SEEKS: u32 = 40;
    sizes
        .iter()
        .try_for_each(|&size| Limit::Game.check(size).map(drop))
        .map_err(anyhow::Error::msg)?;
    let mut game = Offscreen::new(pixels)?;
    let measure = |&size: &Size| {
        game.act(Choice::Solver(Solver::Queue));
        game.act(Choice::Recipe(Recipe::new(size, 1)));
        (0..5).try_for_each(|_| game.draw())?;
        let last = f64::from(game.app.world().resource::<Solvers>().last_step());
        let mut show = |share: f64| {
            let began = Instant::now();
            game.act(Transport::Seek((last * share) as u32));
            game.draw().map(|()| began.elapsed())
        };
        let played: Vec<Duration> = (1..=frames)
            .map(|frame| show(f64::from(frame) / f64::from(frames)))
            .collect::<Result<_, _>>()?;
        // Multiples of the golden ratio land far apart, forwards and backwards.
        let seeks: Vec<Duration> = (1..=SEEKS)
            .map(|nth| show((f64::from(nth) * 0.618_034).fract()))
            .collect::<Result<_, _>>()?;
        let entities = game
            .app
            .world_mut()
            .query::<&Sprite>()
            .iter(game.app.world())
            .count();
        let worst_seek = seeks.iter().copied().max().unwrap_or_default();
        Ok(Timing {
            size,
            frame: played.iter().sum::<Duration>() / frames,
            seek: seeks.iter().sum::<Duration>() / SEEKS,
            worst_seek,
            entities,
        })
    };
    sizes.iter().map(measure).collect()
}
