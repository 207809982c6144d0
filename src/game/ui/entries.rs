//! One entry of a container: as a line of the inspector, or as a chip under a racer.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    face::{EntryExtras, Face},
    flights::{ContainerEnd, Flight, Flights},
};
use crate::{
    Cell,
    algorithms::run::ContainerKind,
    game::{
        model::{Actions, Hover, Overlay, Pointer, PointerUse},
        widgets::style::{Themed, ink},
    },
    timeline::{Bound, ContainerLayout, Row, Timeline, between},
};

/// What is left of coordinates that change too fast to be read.
const BLURRED: f32 = 0.42;

/// An entry in its place.
pub(super) struct Entry<'a> {
    pub lane: usize,
    pub timeline: &'a Timeline,
    pub container_layout: &'a ContainerLayout,
    pub row: &'a Row,
    /// Its place is smaller while it is coming or going.
    pub place: Rect,
    pub whole_place: Rect,
    /// It fades as it slides out of view.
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
        let is_last = self.container_layout.behind(self.row) < 0.5;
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

    fn trimmings(&self, hides_order: bool) -> EntryExtras {
        let most = self
            .timeline
            .final_tally()
            .peak
            .max(self.timeline.waiting());
        let digits = most.to_string().len().max(2);
        let motion_style = self.timeline.motion_style();
        let steadiness = match self.row.listed.note {
            Some(_) if self.row.ahead >= 1.0 => 1.0,
            _ => self.container_layout.steadiness(self.row),
        };
        EntryExtras {
            number: format!("{:>digits$}", self.row.number()),
            aside: self.aside(hides_order),
            number_strength: between(1.0, self.row.steadiness(), 0.6 * motion_style.detail),
            aside_strength: steadiness
                * motion_style
                    .detail
                    .max(self.row.listed.note.is_some().into()),
        }
    }
}

/// What entries need in order to answer the pointer.
#[derive(SystemParam)]
pub(super) struct Entries<'w> {
    pub overlay: Res<'w, Overlay>,
    hover: ResMut<'w, Hover>,
    pub actions: ResMut<'w, Actions>,
    flights: ResMut<'w, Flights>,
}

impl Entries<'_> {
    pub fn line(&mut self, ui: &Ui, entry: &Entry) {
        if entry.opacity * entry.row.presence > 0.5 {
            self.answer_pointer(ui, entry);
        }
        let trimmings = entry.trimmings(self.overlay.hides_order);
        self.paint(ui, entry, Some(trimmings));
    }

    pub fn chip(&mut self, ui: &Ui, entry: &Entry) {
        if entry.opacity > 0.5 && ui.rect_contains_pointer(entry.place) {
            self.hover.cell = Some(entry.cell());
        }
        self.paint(ui, entry, None);
    }

    fn answer_pointer(&mut self, ui: &Ui, entry: &Entry) {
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
            self.actions.push(Pointer::Pick(cell));
        }
    }

    /// When slow, an entry flies in and out. When fast, it grows and shrinks in its place.
    fn paint(&mut self, ui: &Ui, entry: &Entry, trimmings: Option<EntryExtras>) {
        let palette = ui.palette();
        let motion_style = entry.timeline.motion_style();
        let (gap, ground) = match trimmings {
            Some(_) => (vec2(0.0, 1.5), palette.panel),
            None => (vec2(1.5, 0.0), palette.backdrop),
        };
        let newness = entry.row.newness * motion_style.detail;
        let mut face = Face {
            coordinates: entry.cell().to_string(),
            trimmings,
            fill: palette
                .panel
                .mix(palette.waiting, between(0.17, 1.0, newness)),
            // The two inks do not blend, for halfway they would match the fill.
            ink: if newness > 0.45 {
                palette.on_waiting
            } else {
                palette.waiting_text
            },
        };
        let mut opacity = entry.opacity;
        if let Some(transit) = entry.row.transit {
            let mouth = match transit.bound {
                Bound::In => entry.entrance,
                Bound::Out => entry.exit,
            };
            if transit.is_in_the_air() && motion_style.detail > 0.0 {
                self.flights.0.push(Flight {
                    lane: entry.lane,
                    cell: entry.cell(),
                    transit,
                    face: face.clone(),
                    berth: entry.whole_place.shrink2(gap),
                    berth_opacity: entry.opacity,
                    mouth,
                    opacity: motion_style.detail,
                });
                opacity *= 1.0 - motion_style.detail;
            }
        }
        let area = entry.place.shrink2(gap);
        if opacity <= 0.0 || !area.is_positive() {
            return;
        }
        face.fill = ground.mix(face.fill, opacity);
        ui.painter().rect_filled(area, 5.0, ink(face.fill));
        if self.hover.cell == Some(entry.cell()) {
            let outline = (2.0, ink(face.fill.mix(palette.text, opacity)));
            ui.painter()
                .rect_stroke(area, 5.0, outline, StrokeKind::Middle);
        }
        let room = (entry.row.presence - 0.6) / 0.4;
        if room > 0.0 {
            let strength = opacity * room * between(BLURRED, 1.0, motion_style.reading);
            face.write(ui, area, 1.0, strength);
        }
    }
}
