//! One entry of a container: as a line of the inspector, or as a chip under a racer.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    entry_label::{EntryExtras, EntryLabel},
    flights::{ContainerEnd, Flight, Flights},
};
use crate::{
    Cell,
    algorithms::run::ContainerKind,
    game::{
        model::{Hover, Overlay, Pointer, PointerUse},
        widgets::{Themed, emit, fill_rect, stroke_rect},
    },
    timeline::{ContainerLayout, MoveDirection, Row, Timeline, between},
};

/// The opacity of coordinates that change too fast to be read.
const BLURRED: f32 = 0.42;

/// An entry in its place.
pub(super) struct Entry<'a> {
    pub lane: usize,
    pub timeline: &'a Timeline,
    pub layout: &'a ContainerLayout,
    pub row: &'a Row,
    /// Smaller than `whole_place` while the entry is coming or going.
    pub place: Rect,
    pub whole_place: Rect,
    /// Falls as the entry slides out of view.
    pub opacity: f32,
    pub entrance: ContainerEnd,
    pub exit: ContainerEnd,
}

/// A longer note needs the whole line.
const LONGEST_NOTE_BESIDE_END: usize = 18;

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
    fn cell(&self) -> Cell {
        self.timeline.log().cell(self.row.listed.cell)
    }

    fn is_new(&self) -> bool {
        self.row.newness > 0.5
    }

    fn end(&self) -> Option<End> {
        let is_first = self.row.number() == 1;
        let is_last = self.layout.behind(self.row) < 0.5;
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
        let mut end = self.end();
        if hides_order && end == Some(End::Least) {
            end = None;
        }
        match (end, &self.row.listed.note) {
            (Some(end), Some(note))
                if self.row.number() == 1 && note.len() <= LONGEST_NOTE_BESIDE_END =>
            {
                format!("{}: {note}", end.name())
            }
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

    fn extras(&self, hides_order: bool) -> EntryExtras {
        let peak = self.timeline.final_tally().peak;
        let most = peak.max(self.timeline.waiting());
        let digits = most.to_string().len().max(2);
        let motion_style = self.timeline.motion_style();
        let has_note = self.row.listed.note.is_some();
        let steadiness = if has_note && self.row.ahead >= 1.0 {
            1.0
        } else {
            self.layout.steadiness(self.row)
        };
        EntryExtras {
            number: format!("{:>digits$}", self.row.number()),
            aside: self.aside(hides_order),
            number_strength: between(1.0, self.row.steadiness(), 0.6 * motion_style.detail),
            aside_strength: steadiness * motion_style.detail.max(has_note.into()),
        }
    }
}

/// Draws entries, and lets the pointer hover over them and pick them.
#[derive(SystemParam)]
pub(super) struct Entries<'w> {
    pub overlay: Res<'w, Overlay>,
    hover: ResMut<'w, Hover>,
    flights: ResMut<'w, Flights>,
}

impl Entries<'_> {
    pub fn line(&mut self, ui: &Ui, entry: &Entry) {
        if entry.opacity * entry.row.presence > 0.5 {
            self.handle_pointer(ui, entry);
        }
        self.paint(ui, entry, Some(entry.extras(self.overlay.hides_order)));
    }

    pub fn chip(&mut self, ui: &Ui, entry: &Entry) {
        if entry.opacity > 0.5 && ui.rect_contains_pointer(entry.place) {
            self.hover.cell = Some(entry.cell());
        }
        self.paint(ui, entry, None);
    }

    fn handle_pointer(&mut self, ui: &Ui, entry: &Entry) {
        let cell = entry.cell();
        let number = entry.row.number();
        let can_pick = self.overlay.pointer == PointerUse::Pick;
        let sense = if can_pick {
            Sense::click()
        } else {
            Sense::hover()
        };
        let id = ui.id().with(("entry", number, cell));
        let response = ui.interact(entry.place, id, sense);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, can_pick, format!("{number} {cell}"))
        });
        if response.contains_pointer() || response.has_focus() {
            self.hover.cell = Some(cell);
        }
        if response.clicked() {
            emit(ui, Pointer::Pick(cell));
        }
    }

    /// When slow, an entry flies in and out. When fast, it grows and shrinks in its place.
    fn paint(&mut self, ui: &Ui, entry: &Entry, extras: Option<EntryExtras>) {
        let palette = ui.palette();
        let motion_style = entry.timeline.motion_style();
        let (gap, ground) = match extras {
            Some(_) => (vec2(0.0, 1.5), palette.panel),
            None => (vec2(1.5, 0.0), palette.backdrop),
        };
        let newness = entry.row.newness * motion_style.detail;
        let tint = between(0.17, 1.0, newness);
        let mut label = EntryLabel {
            coordinates: entry.cell().to_string(),
            extras,
            fill: palette.panel.mix(palette.waiting, tint),
            // The two text colours do not blend, for halfway they would match the fill.
            ink: if newness > 0.45 {
                palette.on_waiting
            } else {
                palette.waiting_text
            },
        };
        let mut opacity = entry.opacity;
        if let Some(transit) = entry.row.transit
            && transit.is_in_the_air()
            && motion_style.detail > 0.0
        {
            self.flights.0.push(Flight {
                lane: entry.lane,
                cell: entry.cell(),
                transit,
                label: label.clone(),
                slot: entry.whole_place.shrink2(gap),
                slot_opacity: entry.opacity,
                opening: match transit.bound {
                    MoveDirection::In => entry.entrance,
                    MoveDirection::Out => entry.exit,
                },
                opacity: motion_style.detail,
            });
            opacity *= 1.0 - motion_style.detail;
        }
        let area = entry.place.shrink2(gap);
        if opacity <= 0.0 || !area.is_positive() {
            return;
        }
        label.fill = ground.mix(label.fill, opacity);
        fill_rect(ui, area, 5.0, label.fill);
        if self.hover.cell == Some(entry.cell()) {
            let outline = (2.0, label.fill.mix(palette.text, opacity));
            stroke_rect(ui, area, 5.0, outline, StrokeKind::Middle);
        }
        let room = (entry.row.presence - 0.6) / 0.4;
        if room > 0.0 {
            let strength = opacity * room * between(BLURRED, 1.0, motion_style.reading);
            label.write(ui, area, 1.0, strength);
        }
    }
}
