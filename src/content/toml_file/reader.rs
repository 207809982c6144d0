//! Reading the values of a file, with errors that point at the wrong value.

use std::{ops::RangeInclusive, path::Path, str::FromStr};

use toml::Spanned;

use crate::{Duplicates, Mark, MazeError, Settings, format::Fault};

/// An optional string, with its place in the file.
pub(crate) type Text = Option<Spanned<String>>;

/// An optional value, without its place in the file.
pub(crate) fn given<T: Copy>(value: &Option<Spanned<T>>) -> Option<T> {
    value.as_ref().map(|value| *value.get_ref())
}

#[derive(serde::Deserialize)]
struct Versioned {
    version: Spanned<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct TomlReader<'t> {
    pub text: &'t str,
    /// The folder of the files that the text names, or `None` if it may name no file.
    pub folder: Option<&'t Path>,
}

impl<'t> TomlReader<'t> {
    pub fn fault<T>(self, value: &Spanned<T>, message: impl ToString) -> Fault<'t> {
        Fault {
            at: self.text.get(value.span().start..),
            message: message.to_string(),
        }
    }

    pub fn toml<T: serde::de::DeserializeOwned>(self) -> Result<T, Fault<'t>> {
        toml::from_str(self.text).map_err(|error| Fault {
            at: error.span().and_then(|span| self.text.get(span.start..)),
            message: error.message().replace('\n', "; "),
        })
    }

    /// Reads only the version, because a newer version may have changed the other keys.
    pub fn version(self) -> Result<Spanned<u32>, Fault<'t>> {
        Ok(self.toml::<Versioned>()?.version)
    }

    pub fn settings(
        self,
        order: &Text,
        mark: &Text,
        duplicates: &Text,
    ) -> Result<Settings, Fault<'t>> {
        let duplicates = self.either(duplicates, Duplicates::ALL, Duplicates::name)?;
        Ok(Settings {
            order: self.parsed(order)?.unwrap_or_default(),
            mark: self.either(mark, Mark::ALL, Mark::name)?,
            duplicates: duplicates.unwrap_or_default(),
            diagonal: false,
        })
    }

    pub fn parsed<T: FromStr<Err = MazeError>>(self, value: &Text) -> Result<Option<T>, Fault<'t>> {
        let Some(value) = value else {
            return Ok(None);
        };
        let parsed = value.get_ref().parse();
        parsed.map(Some).map_err(|error| self.fault(value, error))
    }

    fn either<T: Copy>(
        self,
        value: &Text,
        choices: [T; 2],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Fault<'t>> {
        let Some(value) = value else {
            return Ok(None);
        };
        let expected = format!("expected {}", choices.map(name).join(" or "));
        let found = self.among(value, &choices, name);
        found.map(Some).map_err(|_| self.fault(value, expected))
    }

    pub fn among<T: Copy>(
        self,
        name: &Spanned<String>,
        choices: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<T, Fault<'t>> {
        let mut choices = choices.iter().copied();
        let names: Vec<&str> = choices.clone().map(name_of).collect();
        let found = choices.find(|&choice| name_of(choice) == name.get_ref());
        found.ok_or_else(|| self.fault(name, format!("expected one of {}", names.join(", "))))
    }

    /// The value, if it is given. Outside `range`, it is an error that says what was `expected`.
    pub fn within<T: Copy + PartialOrd>(
        self,
        value: &Option<Spanned<T>>,
        range: RangeInclusive<T>,
        expected: &str,
    ) -> Result<Option<T>, Fault<'t>> {
        if let Some(value) = value {
            self.require(value, range.contains(value.get_ref()), expected)?;
        }
        Ok(given(value))
    }

    /// Blames `value` unless it `is_valid`.
    pub fn require<T>(
        self,
        value: &Spanned<T>,
        is_valid: bool,
        expected: &str,
    ) -> Result<(), Fault<'t>> {
        if is_valid {
            Ok(())
        } else {
            Err(self.fault(value, format!("expected {expected}")))
        }
    }
}
