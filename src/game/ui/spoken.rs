//! The game in words, for a screen reader.

use bevy::prelude::*;

use crate::game::{
    model::{Lane, Mode, Overlay, Phase, ScreenReaderText, Setup, Solvers, Status},
    modes::levels::CurrentLevel,
};

pub(super) fn plugin(app: &mut App) {
    let has_screen_reader = resource_exists::<ScreenReaderText>;
    app.add_systems(Update, speak.in_set(Phase::Paint).run_if(has_screen_reader));
}

fn speak(
    mut spoken: ResMut<ScreenReaderText>,
    solvers: Res<Solvers>,
    status: Res<Status>,
    overlay: Res<Overlay>,
    setup: Res<Setup>,
    mode: Res<State<Mode>>,
    playing: Option<Res<CurrentLevel>>,
) {
    let playing = if mode.is_level { playing } else { None };
    let mut parts = vec![match (&playing, &status.headings[..]) {
        (Some(playing), _) => format!("{}. {}", playing.level.title, playing.level.instruction),
        (None, [only]) => only.title.clone(),
        (None, _) => mode.title.to_owned(),
    }];
    let has_steps = mode.has_timeline && !solvers.lanes.is_empty();
    if has_steps && playing.is_none() {
        parts[0] += &format!(", step {} of {}", solvers.step(), solvers.last_step());
        parts.extend(solvers.lanes.iter().map(|lane| match solvers.lanes.len() {
            1 => sentence_of(lane),
            _ => format!("{}: {}", lane.title, sentence_of(lane)),
        }));
    }
    if let Some(banner) = &status.banner {
        parts.push(banner.words.clone());
    }
    match playing.as_ref().and_then(|playing| playing.finish.as_ref()) {
        Some(finish) => {
            let stars = finish.award.stars.count();
            parts.push(format!("{stars} of 3 stars: {}", finish.award.summary));
        }
        // Beside a run's sentences, a hint matters only if it asks something.
        None if !has_steps || overlay.hides_order || playing.is_some() => {
            parts.push(status.hint.clone());
        }
        None => {}
    }
    parts.retain(|part| !part.is_empty());
    *spoken = ScreenReaderText {
        narration: Vec::from_iter(parts.into_iter().map(with_full_stop)).join(" "),
        is_moving: has_steps && solvers.is_playing() && !solvers.is_at_end(),
        subject: setup.title(),
    };
}

fn sentence_of(Lane { timeline, .. }: &Lane) -> String {
    timeline.state().narrate(timeline.log())
}

fn with_full_stop(words: String) -> String {
    if words.ends_with(['.', '!', '?']) {
        words
    } else {
        words + "."
    }
}
