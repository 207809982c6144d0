//! Fonts and colours, as egui wants them.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Id, Margin, Shadow, Stroke, TextStyle, Visuals, epaint::text::VariationCoords, vec2,
};

use crate::{
    game::model::{Action, Input},
    picture::{Palette, Rgb, Theme},
};

pub(crate) const RADIUS: f32 = 6.0;

/// The theme is stored in egui's context, so that any widget can ask for its colours.
pub(crate) trait Themed {
    fn palette(&self) -> &'static Palette;
}

impl Themed for egui::Ui {
    fn palette(&self) -> &'static Palette {
        theme_of(self.ctx()).unwrap_or_default().palette()
    }
}

fn theme_of(context: &Context) -> Option<Theme> {
    context.data(|data| data.get_temp(Id::NULL))
}

/// What any widget may need to know of the device. Stored in egui's context too.
#[derive(Clone, Copy, Default)]
pub(crate) struct Device {
    pub input: Input,
    pub is_small: bool,
}

impl Device {
    pub fn of(ui: &egui::Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn store(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

/// Names the key of an action. Widgets may not import the keymap, which is in a higher layer, so
/// this is stored in egui's context too.
#[derive(Clone, Copy)]
pub(crate) struct KeyNames(pub fn(&Action) -> &'static str);

/// The key to show on a control, or nothing.
pub(crate) fn key_for(ui: &egui::Ui, action: &Action) -> &'static str {
    let names = ui.data(|data| data.get_temp::<KeyNames>(Id::NULL));
    names.map_or("", |KeyNames(name_of)| name_of(action))
}

/// A colour of the palette as egui takes it.
pub(crate) fn ink(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// bevy_egui blends in linear light, where egui's own translucent colours come out too dark.
pub(crate) fn translucent(Rgb(channels): Rgb, opacity: f32) -> Color32 {
    const GAMMA: f32 = 2.2;
    let opacity = opacity.clamp(0.0, 1.0);
    let [red, green, blue] =
        channels.map(|channel| (f32::from(channel) * opacity.powf(GAMMA.recip())).round() as u8);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0).round() as u8)
}

pub(crate) fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub(crate) fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// New fonts arrive with the next pass, and egui panics on a family that it does not have.
pub(crate) fn has_fonts(context: &Context) -> bool {
    context.fonts(|fonts| fonts.definitions().families.contains_key(&bold_family()))
}

#[cfg(not(target_family = "wasm"))]
fn fonts_of_egui() -> FontDefinitions {
    FontDefinitions::default()
}

/// Two of the four, because each adds to the download.
#[cfg(target_family = "wasm")]
fn fonts_of_egui() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, scale) in [
        ("Hack", epaint_default_fonts::HACK_REGULAR, 1.0),
        ("Noto Emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR, 0.81),
    ] {
        let data = FontData::from_static(bytes).tweak(FontTweak {
            scale,
            ..FontTweak::default()
        });
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        let family = fonts.families.entry(FontFamily::Monospace).or_default();
        family.push(name.to_owned());
    }
    fonts
}

pub(crate) fn fonts() -> FontDefinitions {
    let mut fonts = fonts_of_egui();
    // Only the monospace font has the blocks and box lines that an error may quote.
    let families = [FontFamily::Proportional, FontFamily::Monospace];
    let fallbacks: Vec<String> = families
        .iter()
        .filter_map(|family| fonts.families.get(family))
        .flatten()
        .cloned()
        .collect();
    for (name, family, weight) in [
        ("Inter", FontFamily::Proportional, 430.0),
        ("Inter bold", bold_family(), 640.0),
    ] {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            ..FontTweak::default()
        };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        let mut names = fallbacks.clone();
        names.insert(0, name.to_owned());
        fonts.families.insert(family, names);
    }
    fonts
}

/// Applies whatever has changed since the last call.
pub(crate) fn prepare_context(context: &Context, theme: Theme, zoom: f32) {
    context.set_zoom_factor(zoom);
    let before = theme_of(context);
    if before.is_none() {
        context.set_fonts(fonts());
        context.options_mut(|options| options.zoom_with_keyboard = false);
    }
    if before != Some(theme) {
        context.data_mut(|data| data.insert_temp(Id::NULL, theme));
        context.all_styles_mut(|style| apply(style, theme));
    }
}

fn apply(style: &mut egui::Style, theme: Theme) {
    let palette = theme.palette();
    let mut visuals = match theme {
        Theme::Light => Visuals::light(),
        _ => Visuals::dark(),
    };
    let outline = Stroke::new(1.0, ink(palette.control.mix(palette.muted, 0.3)));
    visuals.panel_fill = ink(palette.panel);
    visuals.window_fill = ink(palette.panel);
    visuals.window_stroke = outline;
    visuals.extreme_bg_color = ink(palette.control);
    visuals.faint_bg_color = ink(palette.control);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    let shadow = Shadow {
        offset: [0, 4],
        blur: 18,
        spread: 0,
        color: Color32::from_black_alpha(70),
    };
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.selection.bg_fill = ink(palette.panel.mix(palette.accent, 0.4));
    visuals.selection.stroke = Stroke::new(1.5, ink(palette.text));
    visuals.error_fg_color = ink(palette.danger);
    visuals.weak_text_color = Some(ink(palette.muted));
    // Bevy blends in linear light, which thins dark letters unless their edges are strengthened.
    visuals.text_options = Visuals::dark().text_options;
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, lift) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.0),
        (&mut widgets.hovered, 0.1),
        (&mut widgets.active, 0.18),
        (&mut widgets.open, 0.1),
    ] {
        let fill = ink(palette.control.mix(palette.text, lift));
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.corner_radius = RADIUS.into();
        state.expansion = 0.0;
        state.fg_stroke.color = ink(palette.text);
        state.bg_stroke = Stroke::NONE;
    }
    widgets.noninteractive.bg_stroke = outline;
    style.visuals = visuals;
    style.text_styles = [
        (TextStyle::Small, plain(11.0)),
        (TextStyle::Body, plain(13.5)),
        (TextStyle::Button, plain(13.5)),
        (TextStyle::Heading, plain(16.0)),
        (TextStyle::Monospace, mono(13.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(8.0, 4.0);
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.scroll.dormant_handle_opacity = 0.5;
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
}
