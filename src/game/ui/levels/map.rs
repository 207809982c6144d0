//! The map: the levels along one winding path, with the stars that each has given.

use std::{f32::consts::PI, sync::Arc};

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{
    self, Align2, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::{
    content::level::{NumberedLevel, Results, Stars, listings},
    game::{
        model::{ControlKind, Dialog, Interface, PageControl, Scores, Show},
        modes::levels::{CurrentLevel, LevelAction, LevelLibrary},
        ui::{
            dialogs::{bare_modal, room_in_modal},
            legend::paint_marker,
        },
        widgets::{
            Button, Cut, Device, Label, ROW, Themed, badges, bold, emit, expose, heading, icons,
            ink, plain, polyline, row, scrolling,
        },
    },
    maze::Direction,
    picture::{CellOutline, Expression, Marker},
};

const MOST_ACROSS: usize = 6;
const NARROWEST_STOP: f32 = 135.0;
const ROW_HEIGHT: f32 = 108.0;
const RADIUS: f32 = 23.0;
/// At each side, for the path's bends.
const MARGIN: f32 = 22.0;

pub(in crate::game::ui) fn map(
    InMut(ui): InMut<Ui>,
    interface: Res<Interface>,
    library: Res<LevelLibrary>,
    scores: Res<Scores>,
    playing: Option<Res<CurrentLevel>>,
) {
    if interface.dialog != Some(Dialog::Levels) {
        return;
    }
    let results = &scores.results;
    let all: Vec<NumberedLevel> = listings(library.on_map()).collect();
    let is_open = |listing: &NumberedLevel| playing.as_ref().is_some_and(|it| it.is_open(listing));
    let open = all.iter().find(|listing| is_open(listing));
    let fewest = all.iter().min_by_key(|listing| results.stars(listing));
    let mut trail = Trail {
        all: &all,
        results,
        here: open.or(fewest).map_or(0, |listing| listing.number),
        pointed: None,
    };
    let won: usize = all.iter().map(|it| results.stars(it).count()).sum();
    // A small screen has no room for a level's details, and no pointer to rest on one.
    let is_small = Device::of(ui).is_small;
    let footer_height = if is_small { 42.0 } else { 52.0 };
    let height = room_in_modal(ui).y - footer_height - 16.0;
    bare_modal(ui, "Levels", 980.0, |ui| {
        tally(ui, won, 3 * all.len());
        scrolling(height).show(ui, |ui| trail.show(ui));
        let mut footer = row(ui, footer_height + 6.0).cut_bottom(footer_height);
        let resumes = playing.as_ref().is_some_and(|it| it.is_endless_and_open());
        buttons(ui, &mut footer, &library, results, resumes);
        if !is_small && let Some(listing) = trail.pointed {
            let is_open = open.is_some_and(|open| open.number == listing.number);
            details(ui, footer, listing, results, is_open);
        }
    });
}

/// The stars won so far, beside the dialog's title.
fn tally(ui: &Ui, won: usize, most: usize) {
    let palette = ui.palette();
    let mut area = Rect::from_min_size(ui.min_rect().min + vec2(80.0, 0.0), vec2(200.0, ROW));
    icons::star(ui, area.cut_left(24.0).center(), 9.0, palette.waiting);
    Label::new(format!("{won} of {most}"), bold(14.0), palette.muted).show_left(ui, area);
}

/// The winding path, with a stop for each level.
struct Trail<'a> {
    all: &'a [NumberedLevel],
    results: &'a Results,
    /// The number of the level on which the player stands.
    here: usize,
    pointed: Option<&'a NumberedLevel>,
}

impl Trail<'_> {
    fn show(&mut self, ui: &mut Ui) {
        let palette = ui.palette();
        let across = (((ui.available_width() - 2.0 * MARGIN) / NARROWEST_STOP) as usize)
            .clamp(2, MOST_ACROSS);
        let area = row(ui, self.all.len().div_ceil(across) as f32 * ROW_HEIGHT);
        let pitch = (area.width() - 2.0 * MARGIN) / across as f32;
        let centre = |nth: usize| {
            let line = nth / across;
            let along = if line.is_multiple_of(2) {
                nth % across
            } else {
                across - 1 - nth % across
            };
            let x = MARGIN + (along as f32 + 0.5) * pitch;
            area.min + vec2(x, line as f32 * ROW_HEIGHT + 46.0)
        };
        for (nth, listing) in self.all.iter().enumerate().rev().skip(1) {
            let colour = match self.results.stars(listing) {
                Stars::NONE => palette.control,
                _ => palette.muted,
            };
            let outward = (centre(nth).x - area.center().x).signum() * (pitch / 2.0 + MARGIN - 6.0);
            let points = stretch(centre(nth), centre(nth + 1), outward);
            polyline(ui, points, 5.0, colour);
        }
        let mut focused = None;
        for (nth, listing) in self.all.iter().enumerate() {
            let centre = centre(nth);
            if Arc::ptr_eq(&listing.level, &listing.pack.levels[0]) {
                let top = centre.y - 44.0;
                let place = Rect::from_x_y_ranges(area.x_range(), top..=top + 16.0);
                let title = listing.pack.title.to_uppercase();
                let width = Label::new(title, bold(11.0), palette.muted).width(ui);
                let left = (centre.x - width / 2.0).min(area.right() - width);
                let left = left.max(area.left());
                heading(ui, place.with_min_x(left), &listing.pack.title);
            }
            let response = self.stop(ui, listing, centre, pitch);
            if response.clicked() {
                emit(ui, LevelAction::Open(listing.clone()));
            }
            if response.hovered() {
                self.pointed = Some(listing);
            }
            if response.has_focus() {
                focused = Some(listing);
            }
        }
        self.pointed = self.pointed.or(focused);
    }

    fn stop(&self, ui: &Ui, listing: &NumberedLevel, centre: Pos2, width: f32) -> Response {
        let palette = ui.palette();
        let stars = self.results.stars(listing);
        let name = format!("{}. {}", listing.number, listing.level.title);
        let mut area = Rect::from_center_size(centre + vec2(0.0, 18.0), vec2(width - 6.0, 90.0));
        let response = ui.interact(area, ui.id().with(listing.number), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        expose(&response, || PageControl {
            description: format!("{} of 3 stars", stars.count()),
            ..PageControl::new(&name, ControlKind::Button)
        });
        // So that the arrows and Enter work at once.
        if listing.number == self.here && ui.memory(egui::Memory::focused).is_none() {
            response.request_focus();
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let colour = badges::level_colour(ui, listing.level.kind());
        let [fill, sign] = match stars {
            Stars::NONE => [palette.control, colour],
            _ => [colour, palette.on_accent],
        };
        let fill = fill.mix(palette.text, 0.15 * f32::from(response.hovered()));
        let painter = ui.painter();
        painter.circle(centre, RADIUS, ink(fill), (3.0, ink(palette.panel)));
        if response.has_focus() {
            painter.circle_stroke(centre, RADIUS + 1.0, (2.5, ink(palette.text)));
        }
        badges::level_kind(ui, centre, listing.level.kind(), sign);
        if listing.number == self.here {
            let player = Marker::Player(Expression::Looking(Direction::East.into()));
            let beside = centre - vec2(RADIUS + 22.0, 3.0);
            paint_marker(ui, player, beside, 38.0, CellOutline::Square);
        }
        let line = area.cut_bottom(18.0);
        Label::new(&name, plain(13.0), palette.text).paint(ui, line, Align2::CENTER_CENTER);
        badges::stars(ui, area.cut_bottom(18.0).center(), 7.5, stars);
        response
    }
}

/// From one level to the next: straight along a row, or round a bend that reaches `outward`.
fn stretch(from: Pos2, to: Pos2, outward: f32) -> Vec<Pos2> {
    if from.y == to.y {
        return vec![from, to];
    }
    let radius = 30.0_f32.min(outward.abs());
    let hub_x = from.x + outward - radius.copysign(outward);
    let quarter = |hub_y: f32, first: f32| {
        (0..=8).map(move |nth| {
            let way = Vec2::angled(first + PI / 16.0 * nth as f32);
            let x = hub_x + way.x * radius.copysign(outward);
            pos2(x, hub_y + way.y * radius)
        })
    };
    let bend = quarter(from.y + radius, -PI / 2.0).chain(quarter(to.y - radius, 0.0));
    [from].into_iter().chain(bend).chain([to]).collect()
}

fn buttons(
    ui: &mut Ui,
    footer: &mut Rect,
    library: &LevelLibrary,
    results: &Results,
    resumes: bool,
) {
    let count = if library.own.is_some() { 3.0 } else { 2.0 };
    let widest = (footer.width() / count - 6.0).min(200.0);
    let mut next = |ui: &Ui, name: &str| {
        let width = (Button::new(name).natural_width(ui) + 28.0).min(widest);
        let place = footer.cut_right(width + 6.0).cut_right(width);
        Rect::from_center_size(place.center(), vec2(width, 34.0))
    };
    let endless = if resumes {
        "Back to endless".to_owned()
    } else {
        format!("Endless, rank {}", results.rank.0)
    };
    Button::new(&endless)
        .at(next(ui, &endless))
        .primary()
        .tip("New levels, which grow harder as you win")
        .emit(ui, LevelAction::Endless);
    Button::new("Open a file")
        .at(next(ui, "Open a file"))
        .tip("Play a file of levels that a teacher has written")
        .emit_keyless(ui, Show::Dialog(Dialog::Open));
    if let Some(own) = &library.own {
        let other = if library.shows_own {
            "Built-in levels"
        } else {
            &own.title
        };
        let button = Button::new(other).at(next(ui, other));
        button.emit(ui, LevelAction::ShowOwn(!library.shows_own));
    }
    footer.cut_right(10.0);
}

fn details(ui: &Ui, mut area: Rect, listing: &NumberedLevel, results: &Results, is_open: bool) {
    let palette = ui.palette();
    let mut title = listing.level.kind().title().to_owned();
    if is_open {
        title += " · goes on where you left it";
    } else if let Some(best) = results.best(listing) {
        title += &format!(" · your best: {}", best.summary);
    }
    Label::new(title, bold(13.5), palette.waiting_text).show_left(ui, area.cut_top(19.0));
    let words = Label::new(&listing.level.instruction, plain(13.5), palette.text);
    words.show_rows(ui, area, Align2::LEFT_TOP, 2);
}
