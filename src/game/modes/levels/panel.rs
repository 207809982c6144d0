//! Beside a level: its rule, what each star is for, the counters and the buttons.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Ui, vec2};

use super::{CurrentLevel, LevelAction, LevelBrief, LevelOrigin};
use crate::game::{
    model::{Preferences, Scores},
    modes::walk::{Walk, hint_key},
    widgets::{
        Button, Cut, Label, Themed, badges, counter_row, paragraph, place, plain, row, section,
    },
};

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    playing: Res<CurrentLevel>,
    brief: Res<LevelBrief>,
    scores: Res<Scores>,
    preferences: Res<Preferences>,
) {
    let palette = ui.palette();
    section(ui, playing.level.kind().title());
    paragraph(ui, &brief.rule, palette.text);

    section(ui, "Stars");
    let finish = playing.finish.as_ref();
    let stars = finish.map_or(brief.stars, |finish| finish.award.stars);
    for (nth, goal) in brief.goals.iter().enumerate() {
        let (goal, colour) = match nth {
            2 if brief.is_helped => ("Lost to a hint", palette.muted),
            _ => (goal.as_str(), palette.text),
        };
        let words =
            Label::new(goal, plain(13.0), colour).wrapped(ui, ui.available_width() - 25.0, 2);
        let mut area = row(ui, words.size().y + 2.0);
        let centre = area.cut_left(25.0).left_top() + vec2(9.0, 8.0);
        badges::earned_star(ui, centre, 9.0, nth < stars.count(), palette.panel);
        place(ui, area, Align2::LEFT_TOP, words);
    }
    let results = &scores.results;
    match &playing.origin {
        LevelOrigin::Listed(listing) => {
            if let Some(best) = results.best(listing) {
                paragraph(ui, &format!("Your best: {}.", best.summary), palette.muted);
            }
        }
        LevelOrigin::Endless { .. } => {
            let highest = results.highest_rank.0;
            let words = format!("Three stars go up a rank. Your highest is {highest}.");
            paragraph(ui, &words, palette.muted);
        }
    }

    ui.add_space(2.0);
    counter_row(ui, &brief.counters);
    ui.add_space(2.0);
    Button::new("Hint, for a star")
        .key(hint_key(ui, preferences.walking))
        .tip("A hint costs the third star")
        .enabled(playing.finish.is_none())
        .emit_keyless(ui, Walk::Hint);
    Button::new("Start again").emit(ui, LevelAction::Restart);
}
