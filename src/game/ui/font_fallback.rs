//! Borrowing the system's fonts for letters, on show or soon to be, that the built-in ones lack.

use std::collections::BTreeSet;

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontFamily, LayerId, Shape, Ui,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use crate::{
    game::{
        model::{Interface, Pace, Waker},
        platform::{Job, JobSlot},
        widgets,
    },
    picture::fonts::{SystemFont, drawn_by, system_fonts_for},
};

#[derive(Default)]
pub(super) struct FallbackFonts {
    looked_for: BTreeSet<char>,
    search: JobSlot<Vec<SystemFont>>,
}

pub(super) fn borrow_fonts(
    InMut(ui): InMut<Ui>,
    mut fallback: Local<FallbackFonts>,
    interface: Res<Interface>,
    pace: Res<Pace>,
    mut waker: ResMut<Waker>,
) {
    let context = ui.ctx();
    if !fallback.search.is_busy() {
        let mut letters = letters_on_show(context, ui.layer_id());
        letters.extend(interface.coming_text.chars().filter(needs_glyph));
        letters.retain(|&letter| fallback.looked_for.insert(letter));
        context.fonts(|fonts| drop_drawn(&mut letters, fonts.definitions()));
        if letters.is_empty() {
            return;
        }
        let search = Job::io(async move { Ok(system_fonts_for(&mut letters)) });
        fallback.search.start(search);
    }
    waker.stay_awake();
    if let Some(Ok(fonts)) = fallback.search.collect(*pace) {
        for font in fonts {
            add_last_resort(context, font);
        }
    }
}

/// Adds a font to every family, after those that it has.
fn add_last_resort(context: &Context, font: SystemFont) {
    let last_in = |family: &FontFamily| InsertFontFamily {
        family: family.clone(),
        priority: FontPriority::Lowest,
    };
    let families = context.fonts(|all| all.definitions().families.keys().map(last_in).collect());
    let mut data = FontData::from_owned(font.bytes);
    data.index = font.index;
    context.add_font(FontInsert::new(&font.name, data, families));
}

/// The letters of `text` that no font here can draw. Finding that out reads the disk.
pub(crate) fn undrawable(text: impl Iterator<Item = char>) -> BTreeSet<char> {
    let mut letters = text.filter(needs_glyph).collect();
    drop_drawn(&mut letters, &widgets::fonts());
    system_fonts_for(&mut letters);
    letters
}

/// Joiners and variation selectors only change their neighbours.
fn needs_glyph(letter: &char) -> bool {
    !letter.is_ascii()
        && !letter.is_control()
        && !matches!(letter, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}')
}

fn drop_drawn(letters: &mut BTreeSet<char>, fonts: &FontDefinitions) {
    for data in fonts.font_data.values() {
        if letters.is_empty() {
            return;
        }
        for letter in drawn_by(&data.font, data.index, letters) {
            letters.remove(&letter);
        }
    }
}

/// Taken from what has been painted, so that it covers other crates' widgets too.
fn letters_on_show(context: &Context, root: LayerId) -> BTreeSet<char> {
    let layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().chain([root]).collect());
    let mut letters = BTreeSet::new();
    context.graphics(|graphics| {
        let lists = layers.iter().filter_map(|&layer| graphics.get(layer));
        for painted in lists.flat_map(|list| list.all_entries()) {
            if let Shape::Text(text) = &painted.shape {
                letters.extend(text.galley.text().chars().filter(needs_glyph));
            }
        }
    });
    letters
}
