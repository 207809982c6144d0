//! The names and values of a fragment. Each is taken once, so that none is silently ignored.

use std::{fmt::Display, str::FromStr};

use super::packing::unpack;
use crate::support::words::printable;

pub(super) const VERSION: u32 = 1;

/// The most characters that a fragment may have.
pub(super) const LONGEST_FRAGMENT: usize = 100_000;

pub(super) struct Fields(Vec<Field>);

struct Field {
    name: String,
    value: String,
}

/// Text from a link, shortened and made safe to quote in a message.
fn quoted(text: &str) -> String {
    const MOST: usize = 24;
    let end = if text.chars().nth(MOST).is_some() {
        "…"
    } else {
        ""
    };
    let head: String = text.chars().take(MOST).collect();
    format!("\"{}{end}\"", printable(&head))
}

fn refusal(name: &str, value: &str, why: impl Display) -> String {
    format!("its {name} is {}: {why}", quoted(value))
}

impl Fields {
    pub fn of(fragment: &str) -> Self {
        // A link that is copied out of a page's HTML has `&amp;` for `&`.
        let fragment = fragment.replace("&amp;", "&");
        let pairs = form_urlencoded::parse(fragment.as_bytes()).into_owned();
        Self(pairs.map(|(name, value)| Field { name, value }).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|field| field.name == name)
    }

    pub fn texts(&mut self, name: &str) -> Vec<String> {
        let taken = self.0.extract_if(.., |field| field.name == name);
        taken.map(|field| field.value).collect()
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, String> {
        let mut values = self.texts(name);
        if values.len() > 1 {
            return Err(format!("it has more than one {name}"));
        }
        Ok(values.pop())
    }

    /// Text that the game will show, shortened and made safe.
    pub fn words(&mut self, name: &str) -> Result<Option<String>, String> {
        const MOST: usize = 500;
        let shortened = |text: String| printable(&String::from_iter(text.chars().take(MOST)));
        Ok(self.text(name)?.map(shortened))
    }

    pub fn with<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        let parsed = |value: String| parse(&value).map_err(|why| refusal(name, &value, why));
        self.text(name)?.map(parsed).transpose()
    }

    pub fn parsed<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>, String> {
        self.with(name, str::parse)
    }

    pub fn all_parsed<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Vec<T>, String> {
        let parsed = |value: String| value.parse().map_err(|why| refusal(name, &value, why));
        self.texts(name).into_iter().map(parsed).collect()
    }

    pub fn number<T>(&mut self, name: &str, most: T) -> Result<Option<T>, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.with(name, |value| {
            let number = value.parse().ok().filter(|number| *number <= most);
            number.ok_or_else(|| format!("expected a whole number from 0 to {most}"))
        })
    }

    pub fn among<T: Copy>(
        &mut self,
        name: &str,
        choices: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<Option<T>, String> {
        self.with(name, |value| {
            let mut all = choices.iter().copied();
            let found = all.find(|&it| name_of(it).eq_ignore_ascii_case(value));
            found.ok_or_else(|| {
                let names = Vec::from_iter(choices.iter().copied().map(name_of));
                format!("expected one of {}", names.join(", "))
            })
        })
    }

    /// A yes-or-no field. Its name alone means yes.
    pub fn switch(&mut self, name: &str) -> Result<bool, String> {
        let is_on = self.with(name, |value| match value {
            "" | "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err("expected 1 or 0"),
        })?;
        Ok(is_on.unwrap_or(false))
    }

    pub fn packed(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let unpacked = |text: String| unpack(&text).map_err(|why| format!("its {name} {why}"));
        self.text(name)?.map(unpacked).transpose()
    }

    /// Refuses any field that is left, as a misspelt name would silently open another maze.
    pub fn finish(self) -> Result<(), String> {
        match self.0.first() {
            None => Ok(()),
            Some(field) => Err(format!(
                "{} is misspelt, or does not go with the rest of it",
                quoted(&field.name)
            )),
        }
    }
}
