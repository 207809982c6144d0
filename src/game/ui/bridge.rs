//! Running the panels inside bevy_egui, and mending what it gets wrong for a window that sleeps.

use bevy::{asset::AssetEventSystems, prelude::*, window::CursorLeft};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet,
    EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, LayerId},
};

use super::{frame::draw, layout::Layout};
use crate::game::{
    model::{Phase, Preferences, Screen, Waker},
    widgets::style::prepare_context,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings {
            auto_create_primary_context: false,
            ..default()
        })
        // Otherwise a new glyph reaches the GPU a frame after the text that uses it.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
        )
        .add_systems(
            Update,
            (restyle, (mend_input, defer_enter).chain()).in_set(Phase::Paint),
        )
        .add_systems(EguiPrimaryContextPass, draw_panels);
}

fn restyle(
    mut contexts: Query<&mut EguiContext>,
    layout: Res<Layout>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
) {
    for mut context in &mut contexts {
        prepare_context(
            context.get_mut(),
            preferences.theme(),
            layout.scale / screen.density,
        );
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
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
            _ => true,
        });
        input
            .events
            .extend(has_left.then_some(egui::Event::PointerGone));
    }
}

/// The file dialog acts on Enter before it reads the text of the same frame, and would lose that text.
fn defer_enter(
    mut inputs: Query<&mut EguiInput>,
    mut deferred: Local<Vec<egui::Event>>,
    mut waker: ResMut<Waker>,
) {
    for mut input in &mut inputs {
        input.events.splice(..0, deferred.drain(..));
        *deferred = split_before_enter(&mut input.events);
    }
    if !deferred.is_empty() {
        waker.stay_awake();
    }
}

/// Takes off the events from the first Enter that follows text.
fn split_before_enter(events: &mut Vec<egui::Event>) -> Vec<egui::Event> {
    let before_text = events
        .iter()
        .take_while(|event| !matches!(event, egui::Event::Text(_)))
        .count();
    let is_enter = |event: &egui::Event| {
        matches!(
            event,
            egui::Event::Key {
                key: egui::Key::Enter,
                pressed: true,
                ..
            }
        )
    };
    let enter = events[before_text..].iter().position(is_enter);
    enter.map_or_else(Vec::new, |offset| events.split_off(before_text + offset))
}

fn draw_panels(
    world: &mut World,
    contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>,
) {
    if let Ok(mut context) = contexts.single_mut(world) {
        let context = context.get_mut().clone();
        draw(&context, LayerId::background(), world);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enter_after_text_waits_for_the_next_frame() {
        let key = egui::Key::Enter;
        let modifiers = egui::Modifiers::NONE;
        let enter = || egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        };
        let text = || egui::Event::Text("a".to_owned());
        let mut events = vec![enter(), text(), enter(), text()];
        let mut deferred = split_before_enter(&mut events);
        assert_eq!(events, [enter(), text()]);
        assert_eq!(
            (split_before_enter(&mut deferred), deferred),
            (vec![], vec![enter(), text()])
        );
    }
}
