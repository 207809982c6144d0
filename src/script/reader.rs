//! Reading the values of a script, each with the place to blame if it is wrong.

use std::{path::Path, str::FromStr};

use toml::Spanned;

use super::tables::Text;
use crate::{MazeError, format::Fault};

#[derive(Clone, Copy)]
pub(super) struct Reader<'t> {
    pub text: &'t str,
    pub folder: &'t Path,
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
