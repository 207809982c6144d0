//! The values of a JSON file, whatever its layout.
//!
//! `serde_json` parses each value, and tells where it ends. So every value is a slice of the file,
//! which lets an error point at it, and another maze be written in its place.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::de::IgnoredAny;

use super::{
    numbers::{Number, Pair},
    symbols::Role,
    template::Axis,
};
use crate::support::words::pattern;

/// Values that are nested deeper than this are not looked at.
const MAX_DEPTH: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Node<'t> {
    /// It is empty for an element of an array.
    pub key: &'t str,
    pub text: &'t str,
}

/// The value with which a text begins, and the text after it and its comma or colon.
fn next_value(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (value, rest) = text.split_at(values.byte_offset());
    Some((value, rest.trim_start().trim_start_matches([',', ':'])))
}

/// The text without the comments, last commas and `NaN`s that people leave in JSON, if it is JSON
/// only then. Blanks take their place, so that every value stays where it was.
pub(super) fn mended(text: &str) -> Option<String> {
    static FLAWS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#""(?:[^"\\\n]|\\.)*"|//.*|/\*(?s:.*?)\*/|,\s*[\]}]|NaN|-?Infinity"#)
    });
    if !text.contains("\":") || Node::parse(text).is_some() {
        return None;
    }
    let mended = FLAWS.replace_all(text, |found: &Captures<'_>| match &found[0] {
        string if string.starts_with('"') => string.to_owned(),
        comma if comma.starts_with(',') => comma.replacen(',', " ", 1),
        comment if comment.starts_with('/') => comment.replace(|it| it != '\n', " "),
        number => format!("{:1$}", "[]", number.len()),
    });
    Node::parse(&mended).is_some().then(|| mended.to_string())
}

impl<'t> Node<'t> {
    /// There is none unless the text is one array or object. A title or a code fence may stand
    /// round an object.
    pub fn parse(text: &'t str) -> Option<Self> {
        let mut text = text.trim();
        if let (Some(first), Some(last)) = (text.find('{'), text.rfind('}'))
            && !text[..first].contains(['[', '=', ':'])
            && !text[last..].contains(|symbol: char| symbol.is_ascii_digit())
        {
            text = text.get(first..=last)?;
        }
        let root = Self { key: "", text };
        (root.is_container() && serde_json::from_str::<IgnoredAny>(text).is_ok()).then_some(root)
    }

    pub fn is_array(self) -> bool {
        self.text.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_container(self) -> bool {
        self.is_array() || self.is_object()
    }

    /// Its text without its brackets or quotes.
    pub fn inside(self) -> &'t str {
        if self.text.starts_with(['[', '{', '"']) {
            &self.text[1..self.text.len() - 1]
        } else {
            self.text
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = if self.is_container() {
            self.inside()
        } else {
            ""
        };
        std::iter::from_fn(move || {
            let mut key = "";
            if self.is_object() {
                (key, rest) = next_value(rest)?;
            }
            let (text, after) = next_value(rest)?;
            rest = after;
            Some(Self {
                key: key.trim_matches('"'),
                text,
            })
        })
    }

    /// Itself and what it holds, in the order of the file. A long array is not looked into.
    pub fn parts(self) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut waiting = vec![(self, 0)];
        while let Some((node, depth)) = waiting.pop() {
            parts.push(node);
            let most = if node.is_array() { 4 } else { 200 };
            if depth < MAX_DEPTH {
                let children: Vec<Self> = node.children().take(most).collect();
                waiting.extend(children.into_iter().rev().map(|child| (child, depth + 1)));
            }
        }
        parts
    }

    /// The words of its key in lower case, as `startRow` and `start_row` have two.
    pub fn words(self) -> Vec<String> {
        let mut spaced = String::new();
        let mut previous = ' ';
        for letter in self.key.chars() {
            if letter.is_uppercase() && previous.is_lowercase() {
                spaced.push(' ');
            }
            spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
            previous = letter;
        }
        spaced.split_whitespace().map(str::to_lowercase).collect()
    }

    /// Whether its key has one of these words, which spaces separate.
    pub fn is_called(self, names: &str) -> bool {
        self.words()
            .iter()
            .any(|word| names.split(' ').any(|name| name == word))
    }

    pub fn role(self) -> Option<Role> {
        self.words().iter().find_map(|word| Role::named(word))
    }

    pub fn axis(self) -> Option<Axis> {
        if self.is_called("row r y i") {
            Some(Axis::Row)
        } else {
            self.is_called("col column c x j").then_some(Axis::Col)
        }
    }

    /// A whole number, which may be written as `1.0` or `"1"`.
    pub fn number(self) -> Option<Number<'t>> {
        if self.is_container() {
            None
        } else {
            Number::read(self.inside())
        }
    }

    pub fn truth(self) -> Option<bool> {
        match self.text {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }

    /// The two coordinates that it holds, and the first one's axis if keys tell that.
    pub fn cell(self) -> Option<(Pair<'t>, Option<Axis>)> {
        if self.is_object() {
            let along = |axis| self.children().find(|it| it.axis() == Some(axis))?.number();
            return Some(([along(Axis::Row)?, along(Axis::Col)?], Some(Axis::Row)));
        }
        let mut children = self.children();
        match (children.next(), children.next(), children.next()) {
            (Some(first), Some(second), None) => Some(([first.number()?, second.number()?], None)),
            (None, ..) => Some((super::numbers::pair(self.inside())?, None)),
            _ => None,
        }
    }

    /// The numbers that give a height or a width. A side of a square has no axis.
    pub fn lengths(self) -> Vec<(Option<Axis>, Number<'t>)> {
        let mut lengths = Vec::new();
        for part in self.parts() {
            if part.is_called("rows height") {
                lengths.extend(part.number().map(|number| (Some(Axis::Row), number)));
            } else if part.is_called("cols columns width") {
                lengths.extend(part.number().map(|number| (Some(Axis::Col), number)));
            } else if part.is_called("size dimensions shape n") && !part.is_called("cell tile") {
                let pair = part.cell().into_iter().flat_map(|(pair, _)| pair);
                lengths.extend(Axis::Row.and_other().map(Some).into_iter().zip(pair));
                lengths.extend(part.number().map(|number| (None, number)));
            }
        }
        lengths
    }

    pub fn length(self, axis: Axis) -> Option<i64> {
        let lengths = self.lengths();
        let find = |wanted| lengths.iter().find(|(axis, _)| *axis == wanted);
        find(Some(axis))
            .or(find(None))
            .map(|(_, number)| number.value)
    }
}
