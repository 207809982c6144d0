//! The top bar of a small screen, where most buttons are in two menus.

use bevy::prelude::{InMut, Res, State};
use bevy_egui::egui::{Pos2, RectAlign, Ui, Vec2, vec2};

use super::layout::Layout;
use crate::game::{
    model::{
        Action, CameraAction, Capture, Choice, Dialog, Input, Interface, Mode, Paste, Share, Show,
    },
    modes::tabs,
    widgets::{Button, Cut, Label, MenuEntry, Themed, bold, icons, list_beside},
};

const GAP: f32 = 5.0;

pub(super) fn phone_bar(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    mode: Res<State<Mode>>,
    interface: Res<Interface>,
) {
    let Some(area) = layout.top else {
        return;
    };
    let mut rest = area.shrink2(vec2(10.0, 7.0));
    let mut next = |width: f32| {
        let place = rest.cut_right(width);
        rest.cut_right(GAP);
        place
    };
    let more = next(38.0);
    let share = next(56.0);
    let levels = next(72.0);
    let toggle = next(38.0);

    if rest.width() > 260.0 {
        let place = rest.cut_left(rest.width() - 140.0);
        let place = place.translate(vec2(4.0, 0.0));
        Label::new("Mazescope", bold(18.0), ui.palette().text).show_left(ui, place);
    }
    let title = if mode.is_level { "Level" } else { mode.title };
    let chooser = Button::new(title).selected(true).at(rest);
    let colour = chooser.colour(ui);
    let chooser = ui.add(chooser);
    let centre = rest.right_center() - vec2(11.0, 0.0);
    icons::arrow(ui, centre, Vec2::DOWN, 7.0, colour);
    list_beside(&chooser, RectAlign::BOTTOM_START, 170.0, |ui| {
        for each in tabs() {
            MenuEntry::new(each.title, *mode == each).emit(ui, Choice::Mode(each));
        }
    });

    let star = |ui: &Ui, centre: Pos2, _| {
        icons::star(ui, centre - vec2(2.0, 0.0), 6.5, ui.palette().waiting);
    };
    let toggle = Button::of_icon("Toggle generate and solve", &icons::swap).at(toggle);
    toggle.emit_keyless(ui, Choice::Toggle);
    let levels = Button::new("Levels").icon(&star).at(levels);
    levels.emit_keyless(ui, Show::Dialog(Dialog::Levels));
    let share = Button::new("Share").at(share);
    share.emit_keyless(ui, Share);

    let more = ui.add(Button::of_icon("More", &icons::dots).at(more));
    list_beside(&more, RectAlign::BOTTOM_END, 210.0, |ui| {
        more_menu(ui, &interface);
    });
}

fn more_menu(ui: &mut Ui, interface: &Interface) {
    let mut entry = |title, is_on, action: Action| MenuEntry::new(title, is_on).emit(ui, action);
    let open = |dialog| Show::Dialog(dialog).into();
    entry("New maze", false, Choice::NewMaze.into());
    entry("Open", false, open(Dialog::Open));
    entry("Paste", false, Paste.into());
    entry("Save", false, open(Dialog::SaveFormat));
    entry("Record", false, Capture::ToggleRecording.into());
    entry("Fit the maze", false, CameraAction::Fit.into());
    entry("Heat map", interface.shows_heat, Show::ToggleHeat.into());
    entry("Arrows", interface.shows_arrows, Show::ToggleArrows.into());
    entry("Preferences", false, open(Dialog::Preferences));
    if interface.input == Input::Keys {
        entry("Keys", false, open(Dialog::Keys));
    }
}
