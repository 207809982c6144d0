//! The modes, and the buttons for files, recording and help.

use bevy::prelude::{InMut, Res, ResMut, State};
use bevy_egui::egui::{self, Align, Align2, Painter, Pos2, Ui, UiBuilder, vec2};

use super::{
    keymap::key_for,
    layout::{LEFT_WIDTH, Layout},
};
use crate::game::{
    model::{Action, Actions, Capture, Choice, Dialog, Mode, Share, Show},
    modes::tabs,
    widgets::{
        Button, Label,
        areas::Cut,
        icons,
        style::{Themed, bold, ink},
    },
};

const GAP: f32 = 5.0;

struct Item<'a> {
    button: Button<'a>,
    padding: f32,
    action: Action,
}

impl<'a> Item<'a> {
    fn keyed(button: Button<'a>, padding: f32, action: impl Into<Action>) -> Self {
        let action = action.into();
        Self {
            button: button.key(key_for(&action)),
            padding,
            action,
        }
    }
}

pub(super) fn top_bar(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    let Some(area) = layout.top else {
        return;
    };
    let palette = ui.palette();
    let padding = ((area.width() - 880.0) / 20.0).clamp(11.0, 23.0).floor();
    let mode_item = |each: Mode| {
        Item::keyed(
            Button::new(each.title).selected(*mode == each),
            padding,
            Choice::Mode(each),
        )
    };
    let mut modes: Vec<Item> = tabs().map(mode_item).collect();
    let toggle = "Toggle generate and solve";
    modes.insert(
        1,
        Item::keyed(
            Button::new(toggle)
                .nameless()
                .icon(&icons::swap)
                .tip(toggle),
            14.0,
            Choice::Toggle,
        ),
    );
    let star = |painter: &Painter, centre: Pos2, colour| {
        let colour = if mode.is_level {
            colour
        } else {
            palette.waiting
        };
        icons::star(painter, centre - vec2(2.0, 0.0), 7.0, colour);
    };
    let levels = Button::new("Levels").icon(&star).selected(mode.is_level);
    modes.push(Item::keyed(
        levels,
        padding - 2.0,
        Show::Dialog(Dialog::Levels),
    ));

    let red_dot = |painter: &Painter, centre: Pos2, _| {
        painter.circle_filled(centre - vec2(2.0, 0.0), 4.5, ink(palette.danger));
    };
    let theme = Button::new("Preferences")
        .nameless()
        .icon(&icons::theme)
        .tip("Theme, scale, motion and keys (the comma key)");
    // A narrow bar has room only for its icon.
    let share = if area.width() < 1100.0 {
        Button::new("Share").nameless().icon(&icons::share)
    } else {
        Button::new("Share")
    };
    let tools = vec![
        Item::keyed(Button::new("Open"), padding, Show::Dialog(Dialog::Open)),
        Item::keyed(
            Button::new("Save"),
            padding,
            Show::Dialog(Dialog::SaveFormat),
        ),
        Item::keyed(
            share.tip("Copy a link to exactly this view"),
            padding,
            Share,
        ),
        Item::keyed(
            Button::new("Record").icon(&red_dot),
            padding - 2.0,
            Capture::ToggleRecording,
        ),
        Item {
            button: theme,
            padding: 14.0,
            action: Show::Dialog(Dialog::Preferences).into(),
        },
        Item {
            button: Button::new("?").tip("List the keys"),
            padding: 22.0,
            action: Show::Dialog(Dialog::Keys).into(),
        },
    ];

    let width = |items: &[Item]| {
        items
            .iter()
            .map(|item| item.button.natural_width(ui) + item.padding + GAP)
            .sum::<f32>()
    };
    let mut rest = area.shrink2(vec2(14.0, 10.0));
    let right = rest.cut_right(width(&tools) - GAP);
    let spare = rest.width() - width(&modes) - 10.0;
    if spare >= 112.0 {
        let place = rest
            .cut_left(spare.min(LEFT_WIDTH - 4.0))
            .translate(vec2(2.0, 0.0));
        Label::new("Mazescope", bold(18.0), palette.text).show(ui, place, Align2::LEFT_CENTER);
    }
    for (area, items) in [(rest, modes), (right, tools)] {
        let mut bar = ui.new_child(
            UiBuilder::new()
                .max_rect(area)
                .layout(egui::Layout::left_to_right(Align::Center)),
        );
        bar.spacing_mut().item_spacing.x = GAP;
        for Item {
            button,
            padding,
            action,
        } in items
        {
            button.padded(padding).height(area.height()).emit_keyless(
                &mut bar,
                &mut actions,
                action,
            );
        }
    }
}
