//! Finding the rows of a JSON, Python or C array.

pub(super) struct Array<'t> {
    /// The text inside each row.
    pub rows: Vec<&'t str>,
    /// There is another of about its size.
    pub has_rival: bool,
}

/// The largest array of arrays, or of strings, in `text`. Of several alike, it is the first.
pub(super) fn largest(text: &str) -> Array<'_> {
    let mut has_rival = false;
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
                let lead = if found.len() <= 3 && best.len() > 1 {
                    4.0
                } else {
                    2.0
                };
                let is_grid = |rows: &[&str]| rows.len() > 2 && rows[0].len() > 8;
                if weight as f32 > best_weight as f32 * lead
                    || (weight > best_weight && !is_grid(&best) && lead < 4.0)
                {
                    has_rival = is_grid(&best)
                        && found.iter().all(|row| row.len() > 8)
                        && best_weight * 8 > weight;
                    best = found;
                    best_weight = weight;
                } else if is_grid(&found) && weight * 8 > best_weight {
                    has_rival = true;
                }
            }
            _ => {}
        }
        at += 1;
    }
    Array {
        rows: best,
        has_rival,
    }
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
