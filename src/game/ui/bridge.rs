//! Running the panels inside bevy_egui, and mending what it gets wrong for a window that sleeps.

use bevy::{asset::AssetEventSystems, prelude::*, window::CursorLeft};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet,
    EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{Event, Key, LayerId, Modifiers},
};

use super::{frame::draw, layout::Layout};
use crate::game::{
    model::{Phase, Preferences, Screen, Waker},
    widgets::prepare_context,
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
    let zoom = layout.scale / screen.density;
    for mut context in &mut contexts {
        prepare_context(context.get_mut(), preferences.theme(), zoom);
    }
}

/// bevy_egui reports the modifiers every frame, and egui answers any event with another frame.
/// bevy_egui also never says that the pointer has left, which would leave a tooltip behind.
fn mend_input(
    mut inputs: Query<&mut EguiInput>,
    mut departures: MessageReader<CursorLeft>,
    mut modifiers: Local<Modifiers>,
) {
    let has_left = departures.read().count() > 0;
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
            _ => true,
        });
        if has_left {
            input.events.push(Event::PointerGone);
        }
    }
}

/// The file dialog acts on Enter before it reads the text of the same frame, and would lose that text.
fn defer_enter(
    mut inputs: Query<&mut EguiInput>,
    mut deferred: Local<Vec<Event>>,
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
fn split_before_enter(events: &mut Vec<Event>) -> Vec<Event> {
    let mut has_text = false;
    for (nth, event) in events.iter().enumerate() {
        match *event {
            Event::Text(_) => has_text = true,
            Event::Key { key, pressed, .. } if has_text && pressed && key == Key::Enter => {
                return events.split_off(nth);
            }
            _ => {}
        }
    }
    Vec::new()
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
        let enter = || Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        let text = || Event::Text("a".to_owned());
        let mut events = vec![enter(), text(), enter(), text()];
        let mut deferred = split_before_enter(&mut events);
        assert_eq!(events, [enter(), text()]);
        assert_eq!(split_before_enter(&mut deferred), []);
        assert_eq!(deferred, [enter(), text()]);
    }
}
