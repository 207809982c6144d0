//! The tabs of a phone's drawer.

use bevy::prelude::{InMut, Res, ResMut, State};
use bevy_egui::egui::{Align2, Painter, Ui, Vec2, vec2};

use super::layout::Layout;
use crate::{
    algorithms::run::ContainerKind,
    game::{
        model::{Actions, Mode, Page, Show, Solvers},
        modes::levels::LevelBrief,
        widgets::{
            Button, Label,
            areas::Cut,
            icons,
            style::{Themed, plain},
        },
    },
    support::words::capitalised,
};

const GAP: f32 = 5.0;
const WIDEST_TAB: f32 = 110.0;

pub(super) fn tabs(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    mode: Res<State<Mode>>,
    solvers: Res<Solvers>,
    briefing: Res<LevelBrief>,
    mut actions: ResMut<Actions>,
) {
    let Some(tabs) = layout.tabs else {
        return;
    };
    let pages = Page::all_in(*mode.get());
    let mut rest = tabs.area.shrink2(vec2(10.0, 5.0));
    if tabs.can_shut {
        let (name, way, page) = match tabs.open {
            Some(_) => ("Shut the drawer", Vec2::DOWN, None),
            None => ("Open the drawer", Vec2::UP, pages.first().copied()),
        };
        let icon =
            |painter: &Painter, centre, colour| icons::arrow(painter, centre, way, 9.0, colour);
        let button = Button::new(name).nameless().icon(&icon);
        (button.at(rest.cut_right(38.0))).emit(ui, &mut actions, Show::Page(page));
    }
    let pitch = (rest.width() / pages.len() as f32).min(WIDEST_TAB);
    for &page in pages {
        let is_open = tabs.open == Some(page);
        let wanted = Some(page).filter(|_| !is_open || !tabs.can_shut);
        Button::new(&title_of(page, &solvers))
            .at(rest.cut_left(pitch).cut_left(pitch - GAP))
            .selected(is_open)
            .emit(ui, &mut actions, Show::Page(wanted));
    }
    // A level's counters must be seen while the drawer is shut.
    let counters = briefing
        .counters
        .iter()
        .map(|(value, name)| format!("{value} {name}"));
    let words = Label::new(
        Vec::from_iter(counters).join(" · "),
        plain(12.5),
        ui.palette().text,
    );
    if words.width(ui) < rest.width() {
        words.show(ui, rest, Align2::CENTER_CENTER);
    }
}

fn title_of(page: Page, solvers: &Solvers) -> String {
    match (page, solvers.timeline(0).map(|run| run.container_kind())) {
        (Page::Container, Some(kind @ (ContainerKind::Stack | ContainerKind::Queue))) => {
            capitalised(kind.name())
        }
        (Page::Container, _) => "Container".to_owned(),
        (Page::Code, _) => "Code".to_owned(),
        (Page::Suspects, _) => "Suspects".to_owned(),
        (Page::Controls, _) => "Controls".to_owned(),
    }
}
