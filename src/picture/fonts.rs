//! The system's fonts, for letters that the built-in ones lack.

use std::collections::BTreeSet;

use skrifa::{FontRef, MetadataProvider};

pub(crate) struct SystemFont {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The font's place in a file that holds several.
    pub index: u32,
}

/// Those of `letters` that a font can draw. Coloured glyphs do not count.
pub(crate) fn drawn_by(bytes: &[u8], index: u32, letters: &BTreeSet<char>) -> Vec<char> {
    let Ok(font) = FontRef::from_index(bytes, index) else {
        return Vec::new();
    };
    let glyphs = font.charmap();
    let outlines = font.outline_glyphs();
    let coloured = font.color_glyphs();
    let is_drawn = |&letter: &char| {
        glyphs
            .map(letter)
            .is_some_and(|glyph| outlines.get(glyph).is_some() && coloured.get(glyph).is_none())
    };
    letters.iter().copied().filter(is_drawn).collect()
}

/// Finds fonts for `letters`, and removes the letters that they have.
pub(crate) fn system_fonts_for(letters: &mut BTreeSet<char>) -> Vec<SystemFont> {
    let mut found = Vec::new();
    if letters.is_empty() {
        return found;
    }
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    // The font most like the built-in font comes first.
    faces.sort_by_key(|face| {
        let is_sans = face.post_script_name.contains("Sans");
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
            !is_sans,
            &face.post_script_name,
        )
    });
    for face in faces {
        database.with_face_data(face.id, |bytes, index| {
            let drawn = drawn_by(bytes, index, letters);
            if !drawn.is_empty() {
                letters.retain(|letter| !drawn.contains(letter));
                found.push(SystemFont {
                    name: face.post_script_name.clone(),
                    bytes: bytes.to_vec(),
                    index,
                });
            }
        });
        if letters.is_empty() {
            break;
        }
    }
    found
}
