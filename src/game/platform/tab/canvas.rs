//! The game on the page's canvas.

use bevy::{app::PanicHandlerPlugin, log::LogPlugin, prelude::*};

use crate::{
    game::{
        model::{
            Actions, Input, Interface, Mode, Notices, OpenDocuments, OpenLink, PageControls,
            Preferences, ScreenReaderText, Sharing,
        },
        platform::{
            browser::page,
            surface::{self, RenderFailure, stop_on_render_errors},
            user_files,
        },
    },
    picture::Rgb,
    timeline::Motion,
};

/// Starts the game that `add_game` makes, and returns. The browser calls its frames.
pub(crate) fn run_canvas(add_game: impl FnOnce(&mut App)) {
    std::panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
    let window = Window {
        title: "Mazescope".to_owned(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the game's, so that the browser keeps its shortcuts.
        prevent_default_event_handling: false,
        // The page gives the focus, and never does so when it is embedded in another.
        focused: false,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .disable::<LogPlugin>()
        .disable::<PanicHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins((engine, stop_on_render_errors));
    add_game(&mut app);
    app.add_plugins((surface::plugin, user_files::plugin))
        .init_resource::<ScreenReaderText>()
        .init_resource::<PageControls>()
        .add_systems(PreStartup, (adapt_to_device, follow_address))
        .add_systems(
            Last,
            (
                (update_page, show_controls).chain(),
                show_shared_link.run_if(resource_changed::<Sharing>),
                report_failure.run_if(resource_added::<RenderFailure>),
            ),
        )
        .run();
}

fn adapt_to_device(mut interface: ResMut<Interface>, mut preferences: ResMut<Preferences>) {
    if page::media_matches("(pointer: coarse)") {
        interface.input = Input::Touch;
    }
    if page::media_matches("(prefers-reduced-motion: reduce)") {
        preferences.motion = Motion::Reduced;
    }
}

fn follow_address(mut sharing: ResMut<Sharing>, mut actions: ResMut<Actions>) {
    let address = page::address();
    sharing.site = address.parse().unwrap_or_default();
    actions.push(OpenLink(address));
}

fn update_page(
    spoken: Res<ScreenReaderText>,
    notices: Res<Notices>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    mode: Res<State<Mode>>,
    open_documents: Res<OpenDocuments>,
) {
    page::note_edits(open_documents.unsaved().next().is_some());
    let notice = notices.current.as_ref().map_or("", |notice| &notice.text);
    page::narrate(&spoken.narration, spoken.is_moving, &spoken.subject, notice);
    let css = |Rgb([red, green, blue])| format!("rgb({red} {green} {blue})");
    let palette = preferences.palette();
    page::set_colours(&css(palette.backdrop), &css(palette.text));
    // A level has buttons where the link would be, and a player or an editor needs every gesture.
    let shows_link = interface.is_embedded && !interface.is_beside_code && !mode.is_level;
    page::embed(shows_link, shows_link && mode.has_timeline);
}

fn show_controls(controls: Res<PageControls>, interface: Res<Interface>) {
    if let Ok(json) = serde_json::to_string(&controls.shown) {
        page::show_controls(&json, interface.dialog.is_some());
    }
}

fn show_shared_link(sharing: Res<Sharing>) {
    if let Some(shared) = &sharing.latest {
        page::show_address(&shared.link);
    }
    if let Some(link) = &sharing.bookmark {
        page::take_bookmark(link);
    }
}

fn report_failure(failure: Res<RenderFailure>) {
    page::crash(&failure.0);
}
