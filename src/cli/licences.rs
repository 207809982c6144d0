//! `mazescope --licences`

use super::{Exit, console};

const TEXTS: &[(&str, &str)] = &[
    (
        "Mazescope, under this licence or the next",
        include_str!("../../LICENSE-MIT"),
    ),
    (
        "Mazescope, under this licence or the last",
        include_str!("../../LICENSE-APACHE"),
    ),
    (
        "The font Inter",
        include_str!("../../assets/licences/Inter.txt"),
    ),
    #[cfg(feature = "gui")]
    (
        "The font Hack",
        include_str!("../../assets/licences/Hack.txt"),
    ),
    #[cfg(feature = "gui")]
    (
        "The font Ubuntu Light",
        include_str!("../../assets/licences/Ubuntu.txt"),
    ),
    #[cfg(feature = "gui")]
    (
        "The font Noto Emoji",
        include_str!("../../assets/licences/NotoEmoji.txt"),
    ),
    #[cfg(feature = "gui")]
    (
        "The font emoji-icon-font",
        include_str!("../../assets/licences/emoji-icon-font.txt"),
    ),
];

pub(super) fn run() -> anyhow::Result<Exit> {
    console::print(|out| {
        TEXTS.iter().try_for_each(|(title, text)| {
            writeln!(out, "==== {title} ====\n\n{}\n", text.trim_end())
        })
    })?;
    Ok(Exit::Done)
}
