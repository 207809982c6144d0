//! Entries on their way between their tiles and the container, over everything else.

use bevy::prelude::{InMut, Res, ResMut, Resource};
use bevy_egui::egui::{Pos2, Rect, Ui, Vec2, epaint::CubicBezierShape, vec2};

use super::entry_label::EntryLabel;
use crate::{
    Cell,
    game::{
        model::{Lens, Viewpoint},
        widgets::{Themed, marker_position, rect_of, translucent},
    },
    timeline::{EntryMove, MoveDirection, Span, between, eased},
};

// Parts of the way from the tile to the container.
const LEAVING_TILE: Span = Span::new(0.0, 0.06);
const BECOMING_PILL: Span = Span::new(0.0, 0.2);
const OPENING_OUT: Span = Span::new(0.72, 1.0);
/// The length of an entry's trail, as a share of its way.
const TRAIL: f32 = 0.22;

/// This frame's flying entries. The containers add them, and `flights` paints and clears them.
#[derive(Resource, Default)]
pub(super) struct Flights(pub Vec<Flight>);

pub(super) struct Flight {
    pub lane: usize,
    pub cell: Cell,
    pub transit: EntryMove,
    pub label: EntryLabel,
    /// Its place in the container.
    pub slot: Rect,
    /// Its opacity there, which is 0 in the hidden middle of a long container.
    pub slot_opacity: f32,
    pub opening: ContainerEnd,
    pub opacity: f32,
}

/// Where an entry passes into its container, or out of it.
#[derive(Clone, Copy)]
pub(super) enum ContainerEnd {
    /// At this height, open upwards.
    Top(f32),
    Bottom(f32),
    /// The entry goes straight to its place.
    Anywhere,
}

/// A curve from a tile to a slot of the container.
struct FlightPath(Vec<Pos2>);

impl FlightPath {
    fn new(tile: Pos2, slot: Pos2, opening: ContainerEnd) -> Self {
        const PIECES: u8 = 24;
        let (gate, outward) = match opening {
            ContainerEnd::Top(y) => (Pos2::new(slot.x, y.min(slot.y)), Vec2::UP),
            ContainerEnd::Bottom(y) => (Pos2::new(slot.x, y.max(slot.y)), Vec2::DOWN),
            ContainerEnd::Anywhere => (slot, Vec2::ZERO),
        };
        let across = gate - tile;
        let [leaves, arrives] = if outward == Vec2::ZERO {
            let bow = Vec2::UP * across.x.abs() * 0.16;
            [tile + across * 0.3 + bow, tile + across * 0.7 + bow]
        } else {
            let beyond = gate + outward * 34.0;
            [tile + (beyond - tile) * vec2(0.3, 0.9), beyond]
        };
        let curve = CubicBezierShape {
            points: [tile, leaves, arrives, gate],
            closed: false,
            fill: Default::default(),
            stroke: Default::default(),
        };
        let points = (0..=PIECES).map(|nth| curve.sample(f32::from(nth) / f32::from(PIECES)));
        Self(points.chain([slot]).collect())
    }

    /// The point at a share of its length.
    fn at(&self, share: f32) -> Pos2 {
        let pieces = || self.0.windows(2).map(|two| (two[0], two[1] - two[0]));
        let mut left = share * pieces().map(|(_, piece)| piece.length()).sum::<f32>();
        for (from, piece) in pieces() {
            if left < piece.length() {
                return from + piece.normalized() * left.max(0.0);
            }
            left -= piece.length();
        }
        self.0.last().copied().unwrap_or_default()
    }
}

pub(super) fn flights(
    InMut(ui): InMut<Ui>,
    mut flights: ResMut<Flights>,
    viewpoint: Res<Viewpoint>,
) {
    for flight in flights.0.drain(..) {
        if let Some(lens) = viewpoint.lenses.get(flight.lane) {
            flight.paint(ui, lens);
        }
    }
}

impl Flight {
    /// The share of the way from its tile that it is at, this long before now.
    fn along(&self, earlier: f32) -> f32 {
        let flown = eased(self.transit.flown - earlier);
        match self.transit.bound {
            MoveDirection::In => flown,
            MoveDirection::Out => 1.0 - flown,
        }
    }

    fn paint(&self, ui: &Ui, lens: &Lens) {
        let palette = ui.palette();
        let tile = marker_position(self.cell, lens);
        let tile = rect_of(lens.board, lens).clamp(tile);
        let path = FlightPath::new(tile, self.slot.center(), self.opening);
        let along = self.along(0.0);
        let openness = OPENING_OUT.eased(along);
        let pill_share = BECOMING_PILL.eased(along);
        let opacity =
            self.opacity * LEAVING_TILE.eased(along) * between(1.0, self.slot_opacity, openness);
        self.paint_trail(ui, &path);

        let on_tile = Vec2::splat((lens.entry_side() / lens.scale) as f32 * 0.66);
        let pill = vec2(self.label.text(1.0).width(ui) + 16.0, 22.0);
        let size = on_tile + (pill - on_tile) * pill_share + (self.slot.size() - pill) * openness;
        let area = Rect::from_center_size(path.at(along), size);
        let label = EntryLabel {
            fill: palette.waiting.mix(self.label.fill, openness),
            ink: palette.on_waiting.mix(self.label.ink, openness),
            ..self.label.clone()
        };
        // A rim sets it apart from the amber tiles and entries that it passes over.
        let rim = opacity * pill_share * (1.0 - openness);
        let rim = translucent(palette.backdrop, palette.backdrop_opacity(rim * 0.8));
        ui.painter().rect_filled(area.expand(2.0), 7.0, rim);
        let fill = translucent(label.fill, palette.mark_opacity(opacity));
        ui.painter().rect_filled(area, 5.0, fill);
        let legibility = (pill_share * opacity - 0.7) / 0.3;
        if legibility > 0.0 {
            label.write(ui, area, openness, legibility);
        }
    }

    /// The trail has faded by the time that the entry has arrived.
    fn paint_trail(&self, ui: &Ui, path: &FlightPath) {
        const PIECES: u8 = 10;
        let palette = ui.palette();
        let strength = self.opacity * (1.0 - Span::new(0.6, 1.0).eased(self.transit.flown));
        let age = |nth: u8| f32::from(nth) / f32::from(PIECES);
        let point = |nth: u8| path.at(self.along(TRAIL * age(nth)));
        for nth in 0..PIECES {
            let left = 1.0 - age(nth);
            let colour = translucent(palette.waiting, palette.mark_opacity(strength * left * 0.8));
            let ends = [point(nth), point(nth + 1)];
            ui.painter().line_segment(ends, (1.0 + 2.5 * left, colour));
        }
    }
}
