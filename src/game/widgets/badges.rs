//! Stars, and the icon of each kind of level.

use bevy_egui::egui::{Pos2, Rect, Ui, Vec2, vec2};

use super::{
    icons::star,
    shapes::{fill_rect, polygon},
    style::{Themed, ink},
};
use crate::{
    content::level::{LevelKind, Stars},
    picture::Rgb,
};

/// Three stars side by side, `lit` of them won.
pub(crate) fn stars(ui: &Ui, centre: Pos2, radius: f32, lit: Stars) {
    let palette = ui.palette();
    for nth in 0..3 {
        let place = centre + vec2((nth as f32 - 1.0) * radius * 2.15, 0.0);
        earned_star(ui, place, radius, nth < lit.count(), palette.panel);
    }
}

/// A star that is not won is hollow, so that it differs in shape as well as in colour.
pub(crate) fn earned_star(ui: &Ui, centre: Pos2, radius: f32, is_won: bool, ground: Rgb) {
    let palette = ui.palette();
    if is_won {
        star(ui, centre, radius, palette.waiting);
    } else {
        star(ui, centre, radius, ground.mix(palette.muted, 0.65));
        star(ui, centre, radius - (radius * 0.2).max(3.0), ground);
    }
}

pub(crate) fn level_colour(ui: &Ui, kind: LevelKind) -> Rgb {
    let palette = ui.palette();
    match kind {
        LevelKind::Escape => palette.path,
        LevelKind::Container => palette.lanes[0],
        LevelKind::Trickster => palette.start,
        LevelKind::Detective => palette.accent,
    }
}

/// The icon of a kind of level, about 22 points across.
pub(crate) fn level_kind(ui: &Ui, centre: Pos2, kind: LevelKind, colour: Rgb) {
    let painter = ui.painter();
    let block = |middle: Vec2, size: Vec2| {
        let area = Rect::from_center_size(centre + middle, size);
        fill_rect(ui, area, 1.5, colour);
    };
    match kind {
        LevelKind::Escape => {
            block(vec2(-6.0, 0.0), vec2(2.6, 22.0));
            let flag = [vec2(-6.0, -11.0), vec2(11.0, -4.5), vec2(-6.0, 2.0)];
            polygon(ui, flag.map(|corner| centre + corner), colour);
        }
        LevelKind::Container => {
            for (x, y) in [(3.0, -8.0), (0.0, 0.0), (0.0, 7.0)] {
                block(vec2(x, y), vec2(19.0, 5.0));
            }
        }
        LevelKind::Trickster => {
            for (y, widths) in [(-7.0, [14.0, 6.0]), (0.0, [6.0, 14.0]), (7.0, [14.0, 6.0])] {
                block(vec2(widths[0] / 2.0 - 11.0, y), vec2(widths[0], 5.0));
                block(vec2(11.0 - widths[1] / 2.0, y), vec2(widths[1], 5.0));
            }
        }
        LevelKind::Detective => {
            painter.circle_stroke(centre - Vec2::splat(2.5), 6.5, (2.8, ink(colour)));
            let handle = [3.0, 10.0].map(|reach| centre + Vec2::splat(reach));
            painter.line_segment(handle, (3.6, ink(colour)));
        }
    }
}
