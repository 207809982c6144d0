//! The few widgets that the panels are made of.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align, Align2, FontId, Galley, Pos2, Rect, Response, Sense, Stroke, StrokeKind, TextEdit,
    Ui, WidgetInfo, WidgetType,
    text::{CCursor, CCursorRange, LayoutJob},
    vec2,
};

use super::{
    Hud,
    style::{RADIUS, bold, ink, plain},
};
use crate::{
    game::{action::Action, interface::Show, keys::key_for, layout::Cut},
    render::Rgb,
};

pub(super) const ROW: f32 = 26.0;

/// Text that wraps at `width`, and ends in an ellipsis after `rows` lines.
pub(super) fn galley(
    ui: &Ui,
    text: &str,
    font: FontId,
    colour: Rgb,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, ink(colour), width.max(1.0));
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    ui.painter().layout_job(job)
}

pub(super) fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    galley(ui, text, font, Rgb([0; 3]), f32::INFINITY, 1)
        .size()
        .x
}

/// Paints a galley, and makes its text known to screen readers and tests.
pub(super) fn place(ui: &Ui, area: Rect, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.align_size_within_rect(galley.size(), area);
    let id = ui
        .id()
        .with((rect.min.x.to_bits(), rect.min.y.to_bits(), galley.text()));
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
    ui.painter()
        .galley(rect.min, galley, egui::Color32::PLACEHOLDER);
    rect
}

/// One line, cut to fit `area`.
pub(super) fn text(
    ui: &Ui,
    area: Rect,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Rgb,
) -> Rect {
    place(
        ui,
        area,
        anchor,
        galley(ui, text, font, colour, area.width(), 1),
    )
}

/// The next row of a column of controls.
pub(super) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

pub(super) fn columns<const N: usize>(area: Rect) -> [Rect; N] {
    const GAP: f32 = 6.0;
    let width = (area.width() + GAP) / N as f32;
    std::array::from_fn(|nth| {
        Rect::from_min_size(
            area.min + vec2(width * nth as f32, 0.0),
            vec2((width - GAP).max(0.0), area.height()),
        )
    })
}

pub(super) fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, egui::Vec2::splat(side))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Normal,
    Selected,
    Disabled,
}

impl State {
    pub fn selected_if(selected: bool) -> Self {
        if selected {
            Self::Selected
        } else {
            Self::Normal
        }
    }

    pub fn enabled_if(enabled: bool) -> Self {
        if enabled {
            Self::Normal
        } else {
            Self::Disabled
        }
    }
}

impl Hud<'_, '_> {
    /// A button's shape and behaviour, and the colour for whatever goes on it.
    pub(super) fn face(&self, ui: &Ui, area: Rect, name: &str, state: State) -> (Response, Rgb) {
        let palette = self.palette;
        let response = ui.interact(
            area,
            ui.id()
                .with(("button", area.min.x.to_bits(), area.min.y.to_bits())),
            if state == State::Disabled {
                Sense::hover()
            } else {
                Sense::click()
            },
        );
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::Button,
                state != State::Disabled,
                state == State::Selected,
                name,
            )
        });
        let lift = if response.is_pointer_button_down_on() {
            0.2
        } else {
            0.1 * f32::from(response.hovered())
        };
        let (fill, colour) = match state {
            State::Normal => (palette.control.mix(palette.text, lift), palette.text),
            State::Selected => (palette.accent.mix(palette.text, lift), palette.on_accent),
            State::Disabled => (
                palette.panel.mix(palette.control, 0.5),
                palette.panel.mix(palette.muted, 0.6),
            ),
        };
        ui.painter().rect_filled(area, RADIUS, ink(fill));
        self.focus_ring(ui, &response);
        (response, colour)
    }

    pub(super) fn focus_ring(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                RADIUS,
                Stroke::new(2.0, ink(self.palette.text)),
                StrokeKind::Inside,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }

    /// A button with a dimmer key or hint after its label.
    pub(super) fn labelled(
        &self,
        ui: &Ui,
        area: Rect,
        label: &str,
        key: &str,
        state: State,
    ) -> Response {
        let (response, colour) = self.face(ui, area, label, state);
        let key = galley(
            ui,
            key,
            plain(11.5),
            if state == State::Normal {
                self.palette.muted
            } else {
                colour
            },
            f32::INFINITY,
            1,
        );
        let key_width = if key.text().is_empty() {
            0.0
        } else {
            key.size().x + 7.0
        };
        let label = galley(
            ui,
            label,
            if state == State::Selected {
                bold(13.5)
            } else {
                plain(13.5)
            },
            colour,
            area.width() - key_width - 8.0,
            1,
        );
        let whole = Rect::from_center_size(
            area.center(),
            vec2(label.size().x + key_width, label.size().y),
        );
        ui.painter().galley(whole.min, label, ink(colour));
        ui.painter().galley(
            whole.right_bottom() - key.size() - vec2(0.0, 0.5),
            key,
            ink(colour),
        );
        response
    }

    /// A button that emits `action`, and shows the key that does the same.
    pub(super) fn button(
        &mut self,
        ui: &Ui,
        area: Rect,
        label: &str,
        action: impl Into<Action>,
        state: State,
    ) -> Response {
        let action = action.into();
        let response = self.labelled(ui, area, label, key_for(&action), state);
        self.actions.extend(response.clicked().then_some(action));
        response
    }

    pub(super) fn heading(&self, ui: &Ui, area: Rect, title: &str) -> Rect {
        text(
            ui,
            area,
            Align2::LEFT_CENTER,
            &title.to_uppercase(),
            bold(11.0),
            self.palette.muted,
        )
    }

    pub(super) fn section(&self, ui: &mut Ui, title: &str) {
        let area = row(ui, 22.0).cut_bottom(15.0);
        self.heading(ui, area, title);
    }

    pub(super) fn paragraph(&self, ui: &mut Ui, words: &str, colour: Rgb) {
        let galley = galley(
            ui,
            words,
            plain(13.0),
            colour,
            ui.available_width(),
            usize::MAX,
        );
        let area = row(ui, galley.size().y + 2.0);
        place(ui, area, Align2::LEFT_TOP, galley);
    }

    /// Writes a name at the left of a row, and returns the rest.
    pub(super) fn named(&self, ui: &Ui, mut area: Rect, name: &str, width: f32) -> Rect {
        text(
            ui,
            area.cut_left(width),
            Align2::LEFT_CENTER,
            name,
            plain(13.0),
            self.palette.muted,
        );
        area
    }

    /// A text field that emits what `parse` makes of it when the user leaves it or presses Enter.
    pub(super) fn field(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        name: &str,
        shown: &str,
        parse: impl FnOnce(&str) -> Result<Action, String>,
    ) {
        let id = ui.id().with(("field", name));
        let mut draft: String = ui
            .data(|data| data.get_temp(id))
            .unwrap_or_else(|| shown.to_owned());
        let edit = TextEdit::singleline(&mut draft)
            .id(id)
            .horizontal_align(Align::Center)
            .vertical_align(Align::Center)
            .char_limit(24)
            .min_size(area.size())
            .desired_width(area.width());
        let mut output = edit.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(area)));
        let response = &output.response;
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_label(name));
        if response.gained_focus() || (response.clicked() && draft == shown) {
            output.state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(draft.chars().count()),
            )));
            output.state.clone().store(ui.ctx(), id);
        }
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, draft));
            return;
        }
        ui.data_mut(|data| data.remove::<String>(id));
        if draft != shown && !ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            // The error of an earlier try would outlive its correction.
            self.emit(Show::DismissNotice);
            self.emit(
                parse(draft.trim())
                    .unwrap_or_else(|why| Show::Error(format!("{name}: {why}.")).into()),
            );
        }
    }

    /// A button that opens a list.
    pub(super) fn menu(
        &mut self,
        ui: &Ui,
        area: Rect,
        label: &str,
        state: State,
        width: f32,
        entries: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let (response, colour) = self.face(ui, area, label, state);
        let mut inner = area.shrink2(vec2(8.0, 0.0));
        super::icons::chevron(ui.painter(), inner.cut_right(12.0).center(), colour);
        let label = galley(
            ui,
            label,
            if state == State::Selected {
                bold(13.5)
            } else {
                plain(13.5)
            },
            colour,
            inner.width(),
            1,
        );
        ui.painter()
            .galley(inner.center() - label.size() / 2.0, label, ink(colour));
        let height = self.game.layout.screen.height() - 40.0;
        egui::Popup::menu(&response)
            .align(egui::RectAlign::RIGHT_START)
            .align_alternatives(&[])
            .gap(6.0)
            .show(|ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 1.0;
                egui::ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| entries(self, ui));
            });
    }

    /// A line of a menu, with an optional second line that explains it.
    pub(super) fn entry(
        &mut self,
        ui: &mut Ui,
        title: &str,
        aside: &str,
        detail: &str,
        is_chosen: bool,
        action: impl Into<Action>,
    ) {
        let area = row(ui, if detail.is_empty() { ROW } else { 38.0 });
        let response = ui.interact(
            area,
            ui.id().with(("entry", title, area.min.y.to_bits())),
            Sense::click(),
        );
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, title));
        if is_chosen || response.hovered() {
            ui.painter().rect_filled(
                area,
                RADIUS,
                ink(if is_chosen {
                    self.palette.panel.mix(self.palette.accent, 0.25)
                } else {
                    self.palette.control
                }),
            );
        }
        self.focus_ring(ui, &response);
        let mut inner = area.shrink2(vec2(8.0, 3.0));
        let first = if detail.is_empty() {
            inner
        } else {
            inner.cut_top(17.0)
        };
        let title = galley(ui, title, plain(13.5), self.palette.text, first.width(), 1);
        ui.painter().galley(
            Align2::LEFT_CENTER
                .align_size_within_rect(title.size(), first)
                .min,
            title,
            ink(self.palette.text),
        );
        text(
            ui,
            first,
            Align2::RIGHT_CENTER,
            aside,
            plain(11.5),
            self.palette.waiting_text,
        );
        text(
            ui,
            inner,
            Align2::LEFT_CENTER,
            detail,
            plain(12.0),
            self.palette.muted,
        );
        if response.clicked() {
            self.emit(action);
            ui.close();
        }
    }

    /// A large number over a small name.
    pub(super) fn counter(&self, ui: &Ui, mut area: Rect, value: &str, name: &str) {
        text(
            ui,
            area.cut_bottom(16.0),
            Align2::CENTER_CENTER,
            name,
            plain(12.0),
            self.palette.muted,
        );
        let largest = (area.height() * 0.8).min(22.0);
        let size = (largest * area.width() / width_of(ui, value, bold(largest)).max(1.0) * 0.96)
            .floor()
            .clamp(9.0, largest.max(9.0));
        text(
            ui,
            area.expand2(vec2(4.0, 0.0)),
            Align2::CENTER_BOTTOM,
            value,
            bold(size),
            self.palette.text,
        );
    }
}
