//! Running the panels inside bevy_egui, and mending what it gets wrong for a window that sleeps.

use bevy::{asset::AssetEventSystems, prelude::*, window::CursorLeft};
use bevy_egui::{
    EguiContext, EguiContexts, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, LayerId, Ui, UiBuilder},
};

use super::{Game, Input, Memory, draw, prepare_context};
use crate::game::{
    Phase,
    action::Action,
    interface::Interface,
    layout::{Layout, Screen},
    preferences::Preferences,
    waker::Waker,
};

pub(in crate::game) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        // Otherwise a new glyph reaches the GPU a frame after the text that uses it.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Update, (restyle, mend_input).in_set(Phase::Paint))
        .add_systems(EguiPrimaryContextPass, read_and_draw.pipe(send));
}

fn restyle(
    mut contexts: Query<&mut EguiContext>,
    layout: Res<Layout>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
) {
    for mut context in &mut contexts {
        prepare_context(context.get_mut(), preferences.theme, layout.scale / screen.density);
    }
}

/// bevy_egui reports the modifiers every frame, and egui answers any event with another frame.
/// It also never says that the pointer has left, which would leave a tooltip behind.
fn mend_input(
    mut inputs: Query<&mut EguiInput>,
    mut departures: MessageReader<CursorLeft>,
    mut modifiers: Local<egui::Modifiers>,
) {
    let has_left = departures.read().count() > 0;
    for mut input in &mut inputs {
        input.events.retain(|event| !matches!(event, egui::Event::ModifiersChanged(now) if std::mem::replace(&mut *modifiers, *now) == *now));
        input.events.extend(has_left.then_some(egui::Event::PointerGone));
    }
}

fn read_and_draw(mut contexts: EguiContexts, game: Game, mut memory: Local<Memory>) -> Input {
    let Ok(context) = contexts.ctx_mut() else { return Input::default() };
    let mut root = Ui::new(
        context.clone(),
        "root".into(),
        UiBuilder::new().layer_id(LayerId::background()).max_rect(game.layout.screen),
    );
    draw(&mut root, &game, &mut memory)
}

pub(in crate::game) fn send(
    In(input): In<Input>,
    mut interface: ResMut<Interface>,
    mut waker: ResMut<Waker>,
    mut actions: MessageWriter<Action>,
) {
    interface.focus = input.focus;
    if !input.actions.is_empty() {
        waker.stay_awake();
    }
    actions.write_batch(input.actions);
}
