//! What a script adds to the picture: its captions, its cards and the fades between its scenes.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, FontId, Rect, Ui, vec2};

use super::{layout::Layout, ornament::ornament};
use crate::{
    game::{
        model::Interface,
        modes::slideshow::{SlideState, Slideshow},
        widgets::{Cut, Label, Themed, bold, place, plain, translucent},
    },
    picture::Rgb,
};

/// Shows centred words in the first of `fonts` at which they fit, or else in the last.
fn show_fitted(ui: &Ui, area: Rect, anchor: Align2, words: &str, fonts: [FontId; 4], colour: Rgb) {
    let galleys = fonts.map(|font| {
        let rows = (area.height() / (font.size * 1.22)).max(1.0) as usize;
        let label = Label::new(words, font, colour).centred();
        label.wrapped(ui, area.width(), rows)
    });
    let whole = galleys.iter().find(|galley| !galley.elided);
    place(ui, area, anchor, whole.unwrap_or(&galleys[3]).clone());
}

pub(super) fn caption(InMut(ui): InMut<Ui>, layout: Res<Layout>, interface: Res<Interface>) {
    let Some(presentation) = &interface.presentation else {
        return;
    };
    let palette = ui.palette();
    let caption = &interface.titles.caption;
    let status = layout.status.intersect(layout.safe);
    let mut area = status.shrink2(vec2(16.0, 0.0));
    let mut fonts = [20.0, 18.0, 16.0, 13.0].map(plain);
    let mut anchor = Align2::CENTER_CENTER;
    if presentation.is_card {
        let title = presentation.title.as_deref().unwrap_or_default();
        area = card(ui, layout.safe, title, interface.titles.ornament_share);
        fonts = [23.0, 20.0, 17.0, 14.0].map(plain);
        anchor = Align2::CENTER_TOP;
    }
    let colour = palette.backdrop.mix(palette.text, caption.opacity);
    show_fitted(ui, area, anchor, &caption.content, fonts, colour);
}

/// Paints a card's title and its little maze, and returns the room for its caption.
fn card(ui: &Ui, screen: Rect, title: &str, drawn: f32) -> Rect {
    let width = (screen.width() - 64.0).clamp(0.0, 820.0);
    let mut rest = Rect::from_center_size(screen.center(), vec2(width, 420.0));
    let above = rest.cut_top(160.0);
    let fonts = [50.0, 42.0, 32.0, 22.0].map(bold);
    let colour = ui.palette().text;
    show_fitted(ui, above, Align2::CENTER_BOTTOM, title, fonts, colour);
    ornament(ui, rest.cut_top(140.0).shrink(28.0), drawn);
    rest
}

/// Covers everything with the backdrop, as one scene fades into the next.
pub(super) fn fade(InMut(ui): InMut<Ui>, layout: Res<Layout>, interface: Res<Interface>) {
    let palette = ui.palette();
    let opacity = palette.backdrop_opacity(interface.titles.fade_out);
    if opacity > 0.0 {
        let colour = translucent(palette.backdrop, opacity);
        let screen = layout.screen.expand(2.0);
        ui.painter().rect_filled(screen, 0.0, colour);
    }
}

/// Tells the lecturer which key comes next, in letters too small to distract a class.
pub(super) fn prompt(InMut(ui): InMut<Ui>, layout: Res<Layout>, slideshow: Option<Res<Slideshow>>) {
    let Some(slideshow) = slideshow else {
        return;
    };
    let what_now = match slideshow.state {
        SlideState::Paused => "paused: Space goes on",
        SlideState::Waiting if slideshow.is_on_last_scene() => "the end: Esc leaves",
        SlideState::Waiting => "any key goes on, PgUp goes back",
        _ => return,
    };
    let scenes = slideshow.scenes();
    let words = format!("{} of {scenes}, {what_now}", slideshow.nth + 1);
    let corner = layout.screen.shrink2(vec2(6.0, 1.0));
    Label::new(words, plain(9.0), ui.palette().muted).show(ui, corner, Align2::LEFT_TOP);
}
