//! Finding the rows of a JSON, Python or C array.

/// The text inside each row of the largest array of arrays, or of strings, in `text`.
pub(super) fn rows(text: &str) -> Vec<&str> {
    const MAX_DEPTH: usize = 32;
    let mut open: Vec<Brackets<'_>> = Vec::new();
    let mut best = Vec::new();
    let mut best_weight = 0;
    let mut at = if ['[', '{', '(']
        .iter()
        .any(|&bracket| text.contains(bracket))
    {
        0
    } else {
        text.len()
    };
    while let Some(&byte) = text.as_bytes().get(at) {
        let line = || text[at + 1..].split(['\n', '\r']).next().unwrap_or("");
        let depth = open.len();
        match (byte, open.last_mut()) {
            (b'[' | b'{' | b'(', _) if depth < MAX_DEPTH => open.push(Brackets {
                from: at + 1,
                ..Brackets::default()
            }),
            (b'"' | b'\'', Some(group)) => {
                let rest = &text[at + 1..];
                if let Some(length) = rest
                    .find([char::from(byte), '\n', '\r'])
                    .filter(|&end| rest.as_bytes()[end] == byte)
                {
                    if rest[..length].chars().nth(1).is_some()
                        && byte_after(rest, length + 1) != Some(b':')
                    {
                        group.strings.push(&text[at..at + length + 2]);
                    }
                    at += length + 1;
                }
            }
            (b'#', Some(_)) => at += line().len(),
            (b'/', Some(_)) if text[at..].starts_with("//") => at += line().len(),
            (b']' | b'}' | b')', Some(_)) => {
                let group = open.pop().unwrap_or_default();
                if let Some(parent) = open.last_mut() {
                    parent.has_children = true;
                    parent
                        .leaves
                        .extend((!group.has_children).then(|| &text[group.from..at]));
                }
                let found = if group.has_children {
                    group.leaves
                } else {
                    group.strings
                };
                // A list of strings is itself a leaf, so a tie goes to the inner reading.
                let weight = found.iter().map(|row| row.len()).sum::<usize>();
                if weight
                    > best_weight
                        * if found.len() <= 3 && best.len() > 1 {
                            4
                        } else {
                            1
                        }
                {
                    best = found;
                    best_weight = weight;
                }
            }
            _ => {}
        }
        at += 1;
    }
    best
}

fn byte_after(text: &str, at: usize) -> Option<u8> {
    text.as_bytes()[at..]
        .iter()
        .copied()
        .find(|byte| *byte != b' ')
}

#[derive(Default)]
struct Brackets<'t> {
    from: usize,
    has_children: bool,
    /// The groups directly inside that hold no groups themselves.
    leaves: Vec<&'t str>,
    strings: Vec<&'t str>,
}

/// The value of a JSON key that holds two numbers, such as `"start": [0, 1]`.
pub(super) fn keyed<'t>(text: &'t str, keys: &[&str]) -> Option<&'t str> {
    keys.iter().find_map(|key| {
        let value = text
            .split_once(&format!("\"{key}\""))?
            .1
            .trim_start()
            .strip_prefix(':')?;
        Some(value.trim_start().strip_prefix('[')?.split_once(']')?.0)
    })
}
