//! The pieces that the pages share. Whatever a user wrote goes through [`text`].

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{
    marking::check::Grade,
    picture::{Palette, Theme, xml_text},
    support::words::capitalised,
};

/// A page loads nothing and runs nothing, even if some text were to get past the escaping.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub(super) fn palette() -> &'static Palette {
    Theme::Light.palette()
}

/// Text that stays text, between tags or as the value of an attribute.
pub(super) fn text(raw: &str) -> String {
    xml_text(&raw.replace('\t', "    ")).replace('"', "&quot;")
}

/// A phrase as a sentence, with a capital and a full stop.
pub(super) fn sentence(phrase: &str) -> String {
    let stop = if phrase.is_empty() || phrase.ends_with(['.', ':', '!', '?']) {
        ""
    } else {
        "."
    };
    format!("{}{stop}", text(&capitalised(phrase)))
}

pub(super) fn page(title: &str, body: &str) -> String {
    let palette = palette();
    let colours = [
        ("backdrop", palette.backdrop),
        ("panel", palette.panel),
        ("control", palette.control),
        ("text", palette.text),
        ("muted", palette.muted),
        ("accent", palette.accent),
        ("danger", palette.danger),
        ("start", palette.start),
        ("waiting", palette.waiting),
        ("waiting-text", palette.waiting_text),
    ];
    let colours = colours.map(|(name, colour)| format!("--{name}: {colour};"));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>
:root {{ {colours} }}
{style}</style>
</head>
<body>
<main>
{body}
<footer>Marked by Mazescope</footer>
</main>
</body>
</html>
"#,
        title = text(title),
        colours = colours.join(" "),
        style = include_str!("style.css"),
    )
}

/// A card under a heading. There is none if it would be empty.
pub(super) fn section(heading: &str, body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    format!(
        "<section>\n<h2>{}</h2>\n{body}\n</section>\n",
        text(heading)
    )
}

pub(super) fn block(raw: &str) -> String {
    format!("<pre>{}</pre>", text(raw))
}

/// A link that saves a file which the page itself holds.
pub(super) fn download(name: &str, bytes: &[u8], words: &str) -> String {
    let data = STANDARD.encode(bytes);
    format!(
        r#"<a download="{name}" href="data:application/octet-stream;base64,{data}">{words}</a>"#
    )
}

pub(super) fn list(items: &[String]) -> String {
    if items.is_empty() {
        return String::new();
    }
    let item = |item: &String| format!("<li>{}</li>\n", sentence(item));
    format!("<ul>\n{}</ul>", String::from_iter(items.iter().map(item)))
}

/// A table of rows that are HTML already.
pub(super) fn table(rows: &[String]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let rows: String = rows.iter().map(|row| format!("<tr>{row}</tr>\n")).collect();
    format!("<div class=\"scrolls\"><table>\n{rows}</table></div>")
}

pub(super) fn pill(grade: Grade) -> String {
    let name = grade.name();
    format!(r#"<span class="pill {name}">{}</span>"#, capitalised(name))
}

pub(super) const LATE: &str = r#"<span class="pill">Late</span>"#;

/// A bar with a stretch for each count, out of `whole`.
pub(super) fn bar(counts: &[(Grade, usize)], whole: usize) -> String {
    let stretch = |&(grade, count): &(Grade, usize)| {
        let width = 100.0 * count as f64 / whole as f64;
        format!(
            r#"<span class="{}" style="width: {width:.1}%"></span>"#,
            grade.name()
        )
    };
    let shown = counts.iter().filter(|(_, count)| *count > 0);
    format!(
        r#"<div class="bar">{}</div>"#,
        String::from_iter(shown.map(stretch))
    )
}
