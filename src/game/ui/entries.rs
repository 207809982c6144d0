//! One entry of a container: as a line of the inspector, or as a chip under a racer.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    areas::Cut,
    style::{Themed, ink, mono, plain},
    widgets::Label,
};
use crate::{
    game::model::{Actions, Hover, Overlay, Pointer, PointerUse},
    picture::Rgb,
    run::{ContainerKind, Listed},
    timeline::Timeline,
};

/// An entry in its place.
pub(super) struct Entry<'a> {
    pub timeline: &'a Timeline,
    /// From the top or the front.
    pub index: usize,
    pub listed: Listed,
}

/// An end of a container, as it is named beside the entry there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Top,
    Head,
    Bottom,
    FrontAndBack,
    Front,
    Back,
    Least,
}

impl End {
    fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Head => "head",
            Self::Bottom => "bottom",
            Self::FrontAndBack => "front and back",
            Self::Front => "front",
            Self::Back => "back",
            Self::Least => "next",
        }
    }
}

impl Entry<'_> {
    /// Whether it went in during this step.
    fn is_new(&self) -> bool {
        let added = &self.timeline.log().added;
        match self.timeline.container_kind() {
            ContainerKind::Stack | ContainerKind::Walk => self.index < added.len(),
            ContainerKind::Queue => {
                self.index + added.len() >= self.timeline.state().container().len()
            }
            _ => added.iter().take(16).any(|&cell| cell == self.listed.cell),
        }
    }

    fn end(&self) -> Option<End> {
        let is_first = self.index == 0;
        let is_last = self.index + 1 == self.timeline.state().container().len();
        Some(match self.timeline.container_kind() {
            ContainerKind::Stack if is_first => End::Top,
            ContainerKind::Walk if is_first => End::Head,
            ContainerKind::Stack | ContainerKind::Walk if is_last && !self.is_new() => End::Bottom,
            ContainerKind::Queue if is_first && is_last => End::FrontAndBack,
            ContainerKind::Queue | ContainerKind::TwoQueues if is_first => End::Front,
            ContainerKind::Queue if is_last => End::Back,
            ContainerKind::Priority if is_first => End::Least,
            _ => return None,
        })
    }

    /// What is written after its coordinates.
    fn aside(&self, hides_order: bool) -> String {
        let end = self
            .end()
            .filter(|&end| !(hides_order && end == End::Least));
        match (end, &self.listed.note) {
            (Some(end), Some(note)) if self.index == 0 => format!("{}: {note}", end.name()),
            (_, Some(note)) => note.clone(),
            (Some(End::Front), None) if !hides_order => "front: leaves next".to_owned(),
            (Some(end @ (End::Top | End::Back)), None) if self.is_new() => {
                format!("{}: just added", end.name())
            }
            (Some(end), None) => end.name().to_owned(),
            (None, None) if self.is_new() => "just added".to_owned(),
            (None, None) => String::new(),
        }
    }
}

/// What entries need in order to answer the pointer.
#[derive(SystemParam)]
pub(super) struct Entries<'w> {
    pub overlay: Res<'w, Overlay>,
    hover: ResMut<'w, Hover>,
    actions: ResMut<'w, Actions>,
}

impl Entries<'_> {
    pub fn line(&mut self, ui: &Ui, slot: Rect, entry: &Entry) {
        let timeline = entry.timeline;
        let cell = timeline.log().cell(entry.listed.cell);
        let number = entry.index + 1;
        let can_pick = self.overlay.pointer == PointerUse::Pick;
        let sense = if can_pick {
            Sense::click()
        } else {
            Sense::hover()
        };
        let response = ui.interact(slot, ui.id().with(("entry", number)), sense);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, can_pick, format!("{number} {cell}"))
        });
        if response.contains_pointer() || response.has_focus() {
            self.hover.cell = Some(cell);
        }
        if response.clicked() {
            self.actions.push(Pointer::Pick(cell));
        }

        let area = slot.shrink2(vec2(0.0, 1.5));
        let colour = self.ground(ui, area, entry);
        let most = timeline
            .final_tally()
            .peak
            .max(timeline.state().container().len());
        let digits = most.to_string().len().max(2);
        let mut inner = area.shrink2(vec2(9.0, 0.0));
        let label = Label::new(format!("{number:>digits$}  {cell}"), mono(13.0), colour).paint(
            ui,
            inner,
            Align2::LEFT_CENTER,
        );
        inner.cut_left(label.width() + 6.0);
        Label::new(entry.aside(self.overlay.hides_order), plain(11.5), colour).show(
            ui,
            inner,
            Align2::RIGHT_CENTER,
        );
    }

    pub fn chip_width(ui: &Ui, entry: &Entry) -> f32 {
        chip_label(entry, ui.palette().text).width(ui) + 10.0
    }

    pub fn chip(&mut self, ui: &Ui, area: Rect, entry: &Entry) {
        if ui.rect_contains_pointer(area) {
            self.hover.cell = Some(entry.timeline.log().cell(entry.listed.cell));
        }
        chip_label(entry, self.ground(ui, area, entry)).paint(ui, area, Align2::CENTER_CENTER);
    }

    /// Paints an entry's ground, and returns the colour for its text.
    fn ground(&self, ui: &Ui, area: Rect, entry: &Entry) -> Rgb {
        let palette = ui.palette();
        let fill = if entry.is_new() {
            palette.waiting
        } else {
            palette.panel.mix(palette.waiting, 0.17)
        };
        ui.painter().rect_filled(area, 5.0, ink(fill));
        if self.hover.cell == Some(entry.timeline.log().cell(entry.listed.cell)) {
            ui.painter()
                .rect_stroke(area, 5.0, (2.0, ink(palette.text)), StrokeKind::Middle);
        }
        if entry.is_new() {
            palette.on_waiting
        } else {
            palette.waiting_text
        }
    }
}

fn chip_label(entry: &Entry, colour: Rgb) -> Label {
    Label::new(
        entry.timeline.log().cell(entry.listed.cell).to_string(),
        mono(12.0),
        colour,
    )
}
