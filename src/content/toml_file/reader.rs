//! Reading the values of a file, each with the place to blame if it is wrong.

use std::{path::Path, str::FromStr};

use toml::Spanned;

use crate::{Duplicates, Mark, MazeError, Settings, format::Fault};

pub(crate) type Text = Option<Spanned<String>>;

#[derive(serde::Deserialize)]
struct Versioned {
    version: Spanned<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'t> {
    pub text: &'t str,
    /// Where the files that it names are. There is none if it may name no file.
    pub folder: Option<&'t Path>,
}

impl<'t> Reader<'t> {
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

    /// It is read apart from the rest, whose keys a newer version may have changed.
    pub fn version(self) -> Result<Spanned<u32>, Fault<'t>> {
        Ok(self.toml::<Versioned>()?.version)
    }

    pub fn settings(self, [order, mark, duplicates]: [&Text; 3]) -> Result<Settings, Fault<'t>> {
        let duplicates = self.one_of(duplicates, Duplicates::ALL, Duplicates::name)?;
        Ok(Settings {
            order: self.parsed(order)?.unwrap_or_default(),
            mark: self.one_of(mark, Mark::ALL, Mark::name)?,
            duplicates: duplicates.unwrap_or_default(),
            diagonal: false,
        })
    }

    pub fn parsed<T: FromStr<Err = MazeError>>(self, value: &Text) -> Result<Option<T>, Fault<'t>> {
        value
            .as_ref()
            .map(|value| {
                value
                    .get_ref()
                    .parse()
                    .map_err(|error| self.fault(value, error))
            })
            .transpose()
    }

    pub fn one_of<T: Copy>(
        self,
        value: &Text,
        [one, other]: [T; 2],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Fault<'t>> {
        let find = |value: &Spanned<String>| {
            [one, other]
                .into_iter()
                .find(|&each| name(each) == value.get_ref())
                .ok_or_else(|| {
                    self.fault(value, format!("expected {} or {}", name(one), name(other)))
                })
        };
        value.as_ref().map(find).transpose()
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

    pub fn checked<T: Copy>(
        self,
        value: Option<&Spanned<T>>,
        default: T,
        is_valid: impl Fn(T) -> bool,
        expected: &str,
    ) -> Result<T, Fault<'t>> {
        value.map_or(Ok(default), |value| {
            Some(*value.get_ref())
                .filter(|&value| is_valid(value))
                .ok_or_else(|| self.fault(value, format!("expected {expected}")))
        })
    }
}
