//! What a script adds to the picture: its captions, its cards and the fades between its scenes.

use std::sync::Arc;

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, FontId, Galley, Rect, Ui, vec2};

use super::{layout::Layout, ornament::ornament};
use crate::{
    game::{
        model::Interface,
        modes::slideshow::{SlideState, Slideshow},
        widgets::{
            Label,
            areas::Cut,
            place,
            style::{Themed, bold, plain, translucent},
        },
    },
    picture::Rgb,
};

/// Centred words in the largest of `fonts` at which they fit.
fn fitted<const N: usize>(
    ui: &Ui,
    words: &str,
    fonts: [FontId; N],
    colour: Rgb,
    area: Rect,
) -> Option<Arc<Galley>> {
    let laid_out = fonts.map(|font| {
        let rows = (area.height() / (font.size * 1.22)).max(1.0) as usize;
        let label = Label::new(words, font, colour).centred();
        label.wrapped(ui, area.width(), rows)
    });
    let whole = laid_out.iter().find(|galley| !galley.elided);
    whole.or(laid_out.last()).cloned()
}

pub(super) fn caption(InMut(ui): InMut<Ui>, layout: Res<Layout>, interface: Res<Interface>) {
    let Some(presentation) = &interface.presentation else {
        return;
    };
    let palette = ui.palette();
    let caption = &interface.titles.caption;
    let mut area = layout
        .status
        .intersect(layout.safe)
        .shrink2(vec2(16.0, 0.0));
    let mut fonts = [20.0, 18.0, 16.0, 13.0].map(plain);
    let mut anchor = Align2::CENTER_CENTER;
    if presentation.is_card {
        let title = presentation.title.as_deref().unwrap_or_default();
        area = card(ui, layout.safe, title, interface.titles.flourish);
        fonts = [23.0, 20.0, 17.0, 14.0].map(plain);
        anchor = Align2::CENTER_TOP;
    }
    let colour = palette.backdrop.mix(palette.text, caption.opacity);
    if let Some(galley) = fitted(ui, &caption.content, fonts, colour, area) {
        place(ui, area, anchor, galley);
    }
}

/// Paints its title and its ornament, and returns the room for its caption.
fn card(ui: &Ui, screen: Rect, title: &str, flourish: f32) -> Rect {
    let width = (screen.width() - 64.0).clamp(0.0, 820.0);
    let mut rest = Rect::from_center_size(screen.center(), vec2(width, 420.0));
    let above = rest.cut_top(160.0);
    let fonts = [50.0, 42.0, 32.0, 22.0].map(bold);
    if let Some(galley) = fitted(ui, title, fonts, ui.palette().text, above) {
        place(ui, above, Align2::CENTER_BOTTOM, galley);
    }
    ornament(ui, rest.cut_top(140.0).shrink(28.0), flourish);
    rest
}

pub(super) fn veil(InMut(ui): InMut<Ui>, layout: Res<Layout>, interface: Res<Interface>) {
    let palette = ui.palette();
    let opacity = palette.backdrop_opacity(interface.titles.veil);
    if opacity > 0.0 {
        let colour = translucent(palette.backdrop, opacity);
        ui.painter()
            .rect_filled(layout.screen.expand(2.0), 0.0, colour);
    }
}

/// A word for the lecturer, too small to draw a class's eyes.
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
    let words = format!(
        "{} of {}, {what_now}",
        slideshow.nth + 1,
        slideshow.scenes()
    );
    let corner = layout.screen.shrink2(vec2(6.0, 1.0));
    Label::new(words, plain(9.0), ui.palette().muted).show(ui, corner, Align2::LEFT_TOP);
}
