//! How an entry looks, in its container and on its way there.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use crate::{
    game::widgets::{Label, mono, plain},
    picture::Rgb,
    timeline::between,
};

const PADDING: f32 = 9.0;

#[derive(Clone)]
pub(super) struct EntryLabel {
    pub coordinates: String,
    /// A chip has only its coordinates.
    pub extras: Option<EntryExtras>,
    pub fill: Rgb,
    pub ink: Rgb,
}

/// What a line of the inspector has on both sides of its coordinates.
#[derive(Clone)]
pub(super) struct EntryExtras {
    /// Padded to the width of the longest.
    pub number: String,
    pub aside: String,
    /// Words are faint while they are changing.
    pub number_strength: f32,
    pub aside_strength: f32,
}

impl EntryLabel {
    pub fn text(&self, strength: f32) -> Label {
        let size = if self.extras.is_some() { 13.0 } else { 12.0 };
        let colour = self.fill.mix(self.ink, strength);
        Label::new(&self.coordinates, mono(size), colour)
    }

    /// At an `openness` of 0 the coordinates are alone in the middle, and at 1 the line is whole.
    pub fn write(&self, ui: &Ui, area: Rect, openness: f32, strength: f32) {
        let label = self.text(strength);
        let width = label.width(ui);
        let mut left = area.center().x - width / 2.0;
        if let Some(extras) = &self.extras
            && openness > 0.0
        {
            let inner = area.shrink2(vec2(PADDING, 0.0));
            let colour = |own: f32| self.fill.mix(self.ink, own * strength * openness.powi(4));
            let number = format!("{}  ", extras.number);
            let number = Label::new(number, mono(13.0), colour(extras.number_strength));
            let number = number.paint(ui, inner, Align2::LEFT_CENTER);
            left = between(left, number.right(), openness);
            let rest = inner.with_min_x(left + width + 6.0);
            if !extras.aside.is_empty() && rest.width() > 20.0 {
                let colour = colour(extras.aside_strength);
                Label::new(&extras.aside, plain(11.5), colour).show_right(ui, rest);
            }
        }
        let place = Rect::from_min_max(pos2(left, area.top()), pos2(f32::MAX, area.bottom()));
        label.paint(ui, place, Align2::LEFT_CENTER);
    }
}
