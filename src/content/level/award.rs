//! The stars and the score of a finished level.

use serde::{Deserialize, Serialize};

use crate::support::words::counted;

/// A number of stars, from 0, which is a loss, to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    #[cfg(test)]
    pub const ALL: Self = Self(3);

    /// One star for each test that is passed, up to the first that is not.
    pub fn for_passing(tests: [bool; 3]) -> Self {
        Self(tests.into_iter().take_while(|&is_passed| is_passed).count() as u8)
    }

    pub fn count(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Stars {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        match count {
            0..=3 => Ok(Self(count)),
            _ => Err("more than three stars"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub stars: Stars,
    /// Of two awards with as many stars, the one with the higher score is better.
    pub score: i64,
    /// The result in a few words.
    pub summary: String,
    /// What the next star needed, unless all were won.
    pub shortfall: Option<String>,
}

pub(super) const HINT_SHORTFALL: &str = "The third star is for doing it with no hint.";

/// The award of a level that ends when every question is answered. `allowance` is the most mistakes
/// that leave two stars.
pub(super) fn for_mistakes(mistakes: usize, allowance: usize, is_helped: bool) -> Award {
    let allowed = counted(allowance, "mistake");
    let shortfall = match mistakes {
        0 => is_helped.then(|| HINT_SHORTFALL.to_owned()),
        _ if mistakes <= allowance => Some("The third star is for making no mistake.".to_owned()),
        _ => Some(format!("The second star allows {allowed}.")),
    };
    Award {
        stars: Stars::for_passing([true, mistakes <= allowance, shortfall.is_none()]),
        score: -(mistakes as i64),
        summary: match mistakes {
            0 => "no mistakes".to_owned(),
            _ => counted(mistakes, "mistake"),
        },
        shortfall,
    }
}
