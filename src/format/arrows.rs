//! The arrows with which a handout points at the ends of a maze.

use std::sync::LazyLock;

use regex::Regex;

/// Cuts off `START-->` and `<--END`, and the indentation that made room for them.
/// Tells whether there were any.
pub(super) fn drop_arrows(lines: &mut [&str]) -> bool {
    let length = |lines: &[&str]| lines.iter().map(|line| line.len()).sum::<usize>();
    let before = length(lines);
    static ARROWS: LazyLock<Option<[Regex; 2]>> = LazyLock::new(|| {
        let leading = Regex::new(r"^\s*(?i-u:start|entrance|enter|in)\s*(?:[-=–—]+>|→)").ok()?;
        Some([
            leading,
            Regex::new(r"\s*(?:<[-=–—]+|←)\s*(?i-u:end|exit|goal|finish|out)$").ok()?,
        ])
    });
    let has_arrow = |line: &str| {
        line.contains('>') || line.contains('<') || line.contains('→') || line.contains('←')
    };
    let marked: Vec<usize> = (0..lines.len())
        .filter(|&index| has_arrow(lines[index]))
        .take(8)
        .collect();
    let Some([leading, trailing]) = marked.first().and_then(|_| ARROWS.as_ref()) else {
        return false;
    };
    for &index in &marked {
        if let Some(arrow) = trailing.find(lines[index]) {
            lines[index] = &lines[index][..arrow.start()];
        }
    }
    for index in marked {
        let Some(arrow) = leading.find(lines[index]) else {
            continue;
        };
        let width = arrow.as_str().chars().count();
        let mut rest = &lines[index][arrow.end()..];
        let beside = lines[index + 1..]
            .iter()
            .chain(lines[..index].iter().rev())
            .copied()
            .find(|line| !line.is_empty())
            .unwrap_or("");
        let indent = beside.len() - beside.trim_start_matches(' ').len();
        let excess = if indent >= width {
            for line in lines.iter_mut() {
                *line = without_spaces(line, indent);
            }
            indent - width
        } else {
            rest.chars().count().saturating_sub(beside.chars().count())
        };
        rest = without_spaces(rest, excess);
        lines[index] = rest;
    }
    length(lines) < before
}

fn without_spaces(line: &str, most: usize) -> &str {
    &line[line
        .bytes()
        .take(most)
        .take_while(|&byte| byte == b' ')
        .count()..]
}
