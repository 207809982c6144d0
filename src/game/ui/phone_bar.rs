//! The top bar of a small screen, where most buttons are in two menus.

use bevy::prelude::{InMut, Res, ResMut, State};
use bevy_egui::egui::{Align2, Painter, Pos2, RectAlign, Ui, Vec2, vec2};

use super::layout::Layout;
use crate::game::{
    model::{
        Action, Actions, Capture, Choice, Dialog, Framing, Input, Interface, Mode, Paste, Share,
        Show,
    },
    modes::tabs,
    widgets::{
        Button, Label, MenuEntry,
        areas::Cut,
        icons, list_beside,
        style::{Themed, bold},
    },
};

const GAP: f32 = 5.0;

pub(super) fn phone_bar(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    mode: Res<State<Mode>>,
    interface: Res<Interface>,
    mut actions: ResMut<Actions>,
) {
    let Some(area) = layout.top else {
        return;
    };
    let actions = &mut *actions;
    let mut rest = area.shrink2(vec2(10.0, 7.0));
    let mut next = |width: f32| {
        let place = rest.cut_right(width);
        rest.cut_right(GAP);
        place
    };
    let [more, share, levels, toggle] = [38.0, 56.0, 72.0, 38.0].map(&mut next);

    if rest.width() > 260.0 {
        let place = rest
            .cut_left(rest.width() - 140.0)
            .translate(vec2(4.0, 0.0));
        Label::new("Mazescope", bold(18.0), ui.palette().text).show(ui, place, Align2::LEFT_CENTER);
    }
    let title = if mode.is_level { "Level" } else { mode.title };
    let chooser = Button::new(title).selected(true).at(rest);
    let colour = chooser.colour(ui);
    let chooser = ui.add(chooser);
    icons::arrow(
        ui.painter(),
        rest.right_center() - vec2(11.0, 0.0),
        Vec2::DOWN,
        7.0,
        colour,
    );
    list_beside(&chooser, RectAlign::BOTTOM_START, 170.0, |ui| {
        for each in tabs() {
            entry(each.title, *mode == each).emit(ui, actions, Choice::Mode(each));
        }
    });

    Button::new("Toggle generate and solve")
        .nameless()
        .icon(&icons::swap)
        .at(toggle)
        .emit_keyless(ui, actions, Choice::Toggle);
    let gold = ui.palette().waiting;
    let star = |painter: &Painter, centre: Pos2, _| {
        icons::star(painter, centre - vec2(2.0, 0.0), 6.5, gold);
    };
    (Button::new("Levels").icon(&star).at(levels)).emit_keyless(
        ui,
        actions,
        Show::Dialog(Dialog::Levels),
    );
    Button::new("Share")
        .at(share)
        .emit_keyless(ui, actions, Share);

    let more = ui.add(Button::new("More").nameless().icon(&icons::dots).at(more));
    list_beside(&more, RectAlign::BOTTOM_END, 210.0, |ui| {
        others(ui, actions, &interface);
    });
}

fn entry(title: &str, is_chosen: bool) -> MenuEntry<'_> {
    MenuEntry {
        title,
        is_chosen,
        ..MenuEntry::default()
    }
}

fn others(ui: &mut Ui, actions: &mut Actions, interface: &Interface) {
    let mut offer = |title, is_on, action: Action| entry(title, is_on).emit(ui, actions, action);
    offer("New maze", false, Choice::NewMaze.into());
    offer("Open", false, Show::Dialog(Dialog::Open).into());
    offer("Paste", false, Paste.into());
    offer("Save", false, Show::Dialog(Dialog::SaveFormat).into());
    offer("Record", false, Capture::ToggleRecording.into());
    offer("Fit the maze", false, Framing::Fit.into());
    offer("Heat map", interface.shows_heat, Show::ToggleHeat.into());
    offer("Arrows", interface.shows_arrows, Show::ToggleArrows.into());
    offer(
        "Preferences",
        false,
        Show::Dialog(Dialog::Preferences).into(),
    );
    if interface.input == Input::Keys {
        offer("Keys", false, Show::Dialog(Dialog::Keys).into());
    }
}
