//! A button with its key beside its label.

use bevy_egui::egui::{
    Align2, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui, Widget, WidgetInfo, WidgetType,
    vec2,
};

use super::{
    areas::Cut,
    style::{Device, RADIUS, Themed, bold, ink, key_for, plain},
    text::Label,
};
use crate::{
    game::model::{Action, Actions},
    picture::Rgb,
};

/// The height of a control.
pub(crate) const ROW: f32 = 26.0;

const ICON_WIDTH: f32 = 16.0;

type Icon<'a> = &'a dyn Fn(&Painter, Pos2, Rgb);

enum Place {
    /// As wide as its column.
    Filling,
    /// As wide as its words, and this much more.
    Padded(f32),
    Exactly(Rect),
}

pub(crate) struct Button<'a> {
    name: &'a str,
    shows_name: bool,
    key: &'a str,
    icon: Option<Icon<'a>>,
    tip: Option<&'a str>,
    is_selected: bool,
    is_enabled: bool,
    is_small: bool,
    place: Place,
    height: f32,
}

impl<'a> Button<'a> {
    pub fn new(name: &'a str) -> Self {
        Self {
            name,
            shows_name: true,
            key: "",
            icon: None,
            tip: None,
            is_selected: false,
            is_enabled: true,
            is_small: false,
            place: Place::Filling,
            height: ROW,
        }
    }

    pub fn key(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    pub fn icon(self, icon: Icon<'a>) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// Leaves its name to screen readers.
    pub fn nameless(self) -> Self {
        Self {
            shows_name: false,
            ..self
        }
    }

    pub fn tip(self, tip: &'a str) -> Self {
        Self {
            tip: Some(tip),
            ..self
        }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self {
            is_selected,
            ..self
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn small(self) -> Self {
        Self {
            is_small: true,
            ..self
        }
    }

    pub fn padded(self, padding: f32) -> Self {
        Self {
            place: Place::Padded(padding),
            ..self
        }
    }

    pub fn at(self, area: Rect) -> Self {
        Self {
            place: Place::Exactly(area),
            ..self
        }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Shows it with the key that does the same, and emits `action` on a click.
    pub fn emit(self, ui: &mut Ui, actions: &mut Actions, action: impl Into<Action>) {
        let action = action.into();
        self.key(key_for(ui, &action))
            .emit_keyless(ui, actions, action);
    }

    pub fn emit_keyless(self, ui: &mut Ui, actions: &mut Actions, action: impl Into<Action>) {
        if ui.add(self).clicked() {
            actions.push(action);
        }
    }

    /// The colour of what goes on it.
    pub fn colour(&self, ui: &Ui) -> Rgb {
        let palette = ui.palette();
        if !self.is_enabled {
            palette.panel.mix(palette.muted, 0.6)
        } else if self.is_selected {
            palette.on_accent
        } else {
            palette.text
        }
    }

    fn fill(&self, ui: &Ui, response: &Response) -> Rgb {
        let palette = ui.palette();
        if !self.is_enabled {
            return palette.panel.mix(palette.control, 0.5);
        }
        let resting = if self.is_selected {
            palette.accent
        } else {
            palette.control
        };
        let lift = if response.is_pointer_button_down_on() {
            0.2
        } else {
            0.1 * f32::from(response.hovered())
        };
        resting.mix(palette.text, lift)
    }

    fn label(&self, ui: &Ui, is_bold: bool) -> Label {
        let font = if self.is_small {
            plain(12.0)
        } else if is_bold {
            bold(13.5)
        } else {
            plain(13.5)
        };
        Label::new(
            if self.shows_name { self.name } else { "" },
            font,
            self.colour(ui),
        )
    }

    /// A finger has no use for it.
    fn shown_key(&self, ui: &Ui) -> &str {
        Device::of(ui).input.choose(self.key, "")
    }

    fn key_label(&self, ui: &Ui) -> Label {
        let is_plain = self.is_enabled && !self.is_selected;
        Label::new(
            self.shown_key(ui),
            plain(11.5),
            if is_plain {
                ui.palette().muted
            } else {
                self.colour(ui)
            },
        )
    }

    /// The width of its icon and its key.
    fn trimmings(&self, ui: &Ui) -> f32 {
        let gap = if self.shows_name { 7.0 } else { 2.0 };
        let key = if self.shown_key(ui).is_empty() {
            0.0
        } else {
            self.key_label(ui).width(ui) + gap
        };
        key + if self.icon.is_some() { ICON_WIDTH } else { 0.0 }
    }

    /// Measured in bold, so that it does not change when it is selected.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        self.label(ui, true).width(ui) + self.trimmings(ui)
    }

    fn paint_contents(&self, ui: &Ui, area: Rect) {
        let trimmings = self.trimmings(ui);
        let margin = if self.is_small { 0.0 } else { 8.0 };
        let label =
            self.label(ui, self.is_selected)
                .wrapped(ui, area.width() - trimmings - margin, 1);
        let mut whole = Rect::from_center_size(area.center(), label.size() + vec2(trimmings, 0.0));
        if let Some(icon) = self.icon {
            icon(
                ui.painter(),
                whole.cut_left(ICON_WIDTH).center(),
                self.colour(ui),
            );
        }
        ui.painter().galley(whole.min, label, ink(self.colour(ui)));
        let key_area = whole
            .translate(vec2(0.0, -0.5))
            .with_min_x(area.left() - 1.0);
        self.key_label(ui).paint(ui, key_area, Align2::RIGHT_BOTTOM);
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let sense = if self.is_enabled {
            Sense::click()
        } else {
            Sense::hover()
        };
        let response = match self.place {
            Place::Filling => ui.allocate_response(vec2(ui.available_width(), self.height), sense),
            Place::Padded(padding) => {
                ui.allocate_response(vec2(self.natural_width(ui) + padding, self.height), sense)
            }
            Place::Exactly(area) => ui.interact(
                area,
                ui.id().with((area.min.x.to_bits(), area.min.y.to_bits())),
                sense,
            ),
        };
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::Button,
                self.is_enabled,
                self.is_selected,
                self.name,
            )
        });
        ui.painter()
            .rect_filled(response.rect, RADIUS, ink(self.fill(ui, &response)));
        focus_ring(ui, &response);
        self.paint_contents(ui, response.rect);
        match self.tip {
            Some(tip) => response.on_hover_text(tip),
            None => response,
        }
    }
}

pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            RADIUS,
            (2.0, ink(ui.palette().text)),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
