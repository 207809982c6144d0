//! The address that a link's fragment follows.

use std::{fmt, str::FromStr};

/// Where the game is hosted. By default that is unknown, and links are bare fragments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Site(String);

const SCHEMES: [&str; 2] = ["https://", "http://"];

fn has_scheme(text: &str) -> bool {
    SCHEMES.iter().any(|scheme| {
        let head = text.get(..scheme.len());
        head.is_some_and(|head| head.eq_ignore_ascii_case(scheme)) && text.len() > scheme.len()
    })
}

/// Whether some text is meant as a link, rightly written or not. A row of `#` walls is not.
pub(crate) fn is_link(text: &str) -> bool {
    let text = text.trim_start();
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_lowercase())
            && (name.chars()).all(|letter| letter.is_ascii_lowercase() || letter == '-')
    };
    let first_field = text.strip_prefix('#').and_then(|rest| rest.split_once('='));
    let first_line = text.lines().next().unwrap_or_default();
    first_field.is_some_and(|(name, _)| is_name(name))
        || has_scheme(first_line) && first_line.contains('#') && !first_line.contains(' ')
}

impl Site {
    pub fn is_known(&self) -> bool {
        !self.0.is_empty()
    }
}

impl FromStr for Site {
    type Err = &'static str;

    /// The fragment is left off, so a whole link may be given. The query and any password are left
    /// off too, because they could let others log in as the person who shared the link.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address = text.trim().split(['#', '?']).next().unwrap_or_default();
        // A link is printed, and put between quotes in HTML.
        let is_safe = |symbol: char| {
            !symbol.is_whitespace()
                && !crate::support::words::is_terminal_control(symbol)
                && !"\"<>\\`".contains(symbol)
        };
        if has_scheme(address) && address.chars().all(is_safe) {
            Ok(Self(without_login(address)))
        } else {
            Err("expected the address of the site, such as https://example.org/mazescope/")
        }
    }
}

/// `https://name:password@host/` as `https://host/`.
fn without_login(address: &str) -> String {
    let (scheme, rest) = address.split_once("://").unwrap_or_default();
    let host = rest.split('/').next().unwrap_or_default();
    let login = host.rfind('@').map_or(0, |sign| sign + 1);
    format!("{scheme}://{}", &rest[login..])
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
