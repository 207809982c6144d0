//! Text that runs from right to left.

use unicode_bidi::BidiInfo;
use unicode_segmentation::UnicodeSegmentation;

/// egui turns each Arabic or Hebrew word round, but lays the words out from the left.
pub(crate) fn in_visual_order(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let lines: Vec<String> = text.split('\n').map(reordered).collect();
    lines.join("\n")
}

fn reordered(line: &str) -> String {
    let info = BidiInfo::new(line, None);
    let mut shown = String::new();
    for paragraph in &info.paragraphs {
        let (levels, runs) = info.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_rtl() {
                shown.extend(line[run].split_word_bounds().rev().map(mirrored));
            } else {
                shown.push_str(&line[run]);
            }
        }
    }
    shown
}

fn mirrored(word: &str) -> &str {
    match word {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        "]" => "[",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_words_that_run_leftwards_change_places() {
        for (text, shown) in [
            ("Trémaux → (0,1)", "Trémaux → (0,1)"),
            ("a \u{5d0}\u{5d1} \u{5d2} b", "a \u{5d2} \u{5d0}\u{5d1} b"),
        ] {
            assert_eq!(in_visual_order(text.to_owned()), shown);
        }
    }
}
