//! Borrowing the system's fonts for letters, on show or soon to be, that the built-in ones lack.

use std::collections::BTreeSet;

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{
    Context, FontData, FontDefinitions, LayerId, Shape, Ui,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use crate::{
    game::{
        model::{Interface, Pace, Waker},
        platform::{Job, Slot},
        widgets::style,
    },
    picture::fonts::{SystemFont, drawn_by, system_fonts_for},
};

#[derive(Default)]
pub(super) struct FallbackFonts {
    looked_for: BTreeSet<char>,
    search: Slot<Vec<SystemFont>>,
}

pub(super) fn borrow_fonts(
    InMut(ui): InMut<Ui>,
    mut borrowing: Local<FallbackFonts>,
    interface: Res<Interface>,
    pace: Res<Pace>,
    mut waker: ResMut<Waker>,
) {
    let context = ui.ctx();
    let families = || {
        context.fonts(|fonts| {
            fonts
                .definitions()
                .families
                .keys()
                .cloned()
                .collect::<Vec<_>>()
        })
    };
    if !borrowing.search.is_busy() {
        let mut letters = letters_on_show(context, ui.layer_id());
        letters.extend(
            interface
                .coming_text
                .chars()
                .filter(|&letter| needs_glyph(letter)),
        );
        letters.retain(|&letter| borrowing.looked_for.insert(letter));
        context.fonts(|fonts| drop_drawn(&mut letters, fonts.definitions()));
        if letters.is_empty() {
            return;
        }
        borrowing
            .search
            .start(Job::io(async move { Ok(system_fonts_for(&mut letters)) }));
    }
    waker.stay_awake();
    for font in borrowing
        .search
        .collect(*pace)
        .and_then(Result::ok)
        .unwrap_or_default()
    {
        let last_resort = |family| InsertFontFamily {
            family,
            priority: FontPriority::Lowest,
        };
        let data = FontData {
            index: font.index,
            ..FontData::from_owned(font.bytes)
        };
        context.add_font(FontInsert::new(
            &font.name,
            data,
            families().into_iter().map(last_resort).collect(),
        ));
    }
}

/// The letters of `text` that no font here can draw. It reads the disk.
pub(crate) fn undrawable(text: impl Iterator<Item = char>) -> BTreeSet<char> {
    let mut letters = text.filter(|&letter| needs_glyph(letter)).collect();
    drop_drawn(&mut letters, &style::fonts());
    system_fonts_for(&mut letters);
    letters
}

/// Joiners and variation selectors only change their neighbours.
fn needs_glyph(letter: char) -> bool {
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
        for painted in layers
            .iter()
            .filter_map(|&layer| graphics.get(layer))
            .flat_map(|list| list.all_entries())
        {
            if let Shape::Text(text) = &painted.shape {
                letters.extend(
                    text.galley
                        .text()
                        .chars()
                        .filter(|&letter| needs_glyph(letter)),
                );
            }
        }
    });
    letters
}
