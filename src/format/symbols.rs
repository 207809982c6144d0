//! What the symbols of a maze usually stand for.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Wall,
    Open,
    Start,
    Goal,
    /// Open, at this cost.
    Cost(u8),
    /// Open, with stairs, an elevator, a pipe or a portal.
    Link,
}

impl Role {
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Wall => "a wall",
            Self::Open => "an open cell",
            Self::Start => "the start",
            Self::Goal => "a goal",
            Self::Cost(_) => "a cost",
            Self::Link => "a link",
        }
    }

    /// The role that a word such as "exit" names, in a key, a legend or a cell.
    pub(super) fn named(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let is_among = |words: &str| {
            words
                .split('|')
                .any(|it| it == word || Some(it) == word.strip_suffix('s'))
        };
        let roles = [
            (Self::Wall, WALL_WORDS),
            (Self::Open, OPEN_WORDS),
            (Self::Start, START_WORDS),
            (Self::Goal, GOAL_WORDS),
        ];
        roles
            .into_iter()
            .find(|(_, words)| is_among(words))
            .map(|(role, _)| role)
    }
}

const WALL_WORDS: &str = "wall|block|blocked|solid|obstacle|barrier|pared|parede|mur|muro";
const OPEN_WORDS: &str = "open|path|floor|empty|free|space|passage|corridor|walkable|passable|null";
pub(super) const START_WORDS: &str = "start|starting|begin|entrance|entry|source|origin|initial|\
    spawn|player|inicio|entrada|entrée|entree|départ|depart";
pub(super) const GOAL_WORDS: &str = "goal|end|ending|exit|finish|target|dest|destination|\
    fin|fim|meta|salida|saída|saida|sortie|ziel";

/// One of a grid's symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symbol {
    pub text: String,
    pub count: usize,
    /// There is none for a symbol that is not understood.
    pub role: Option<Role>,
}

/// An empty field is this symbol too.
pub(super) const BLANK: &str = " ";

const WALLS: &str = "*#Xx%@█▓▒■⬛▉▇◼▪🧱🟫";
const FLOORS: &str = " .-_·□░⬜◻▫";

fn only_letter(symbol: &str) -> Option<char> {
    let mut letters = symbol.chars();
    letters.next().filter(|_| letters.next().is_none())
}

pub(crate) fn is_wall_character(symbol: char) -> bool {
    WALLS.contains(symbol)
}

/// The letters that mark ends, in any format.
pub(super) fn usual_mark(symbol: char) -> Option<Role> {
    match symbol.to_ascii_uppercase() {
        'S' | 'A' | 'P' => Some(Role::Start),
        'E' | 'G' | 'B' | 'F' => Some(Role::Goal),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    /// Mostly numbers, or true and false.
    Digits,
    Characters,
}

impl Family {
    pub fn usual_role(self, symbol: &str) -> Option<Role> {
        match (self, symbol) {
            (Self::Digits, "0" | "false" | BLANK | "*") => Some(Role::Open),
            (Self::Digits, "1" | "true") => Some(Role::Wall),
            (Self::Digits, "2") => Some(Role::Start),
            (Self::Digits, "3" | "9") => Some(Role::Goal),
            (Self::Digits, _) => usual_mark(only_letter(symbol)?),
            (Self::Characters, _) => match only_letter(symbol)? {
                letter if is_wall_character(letter) => Some(Role::Wall),
                letter if FLOORS.contains(letter) => Some(Role::Open),
                letter => usual_mark(letter),
            },
        }
    }

    pub fn expected(self) -> &'static str {
        match self {
            Self::Digits => "0 (open), 1 (wall), 9 or 3 (goal), 2 (start) or a letter mark",
            Self::Characters => {
                "a wall (* # X % @ █), an open cell (space . - _), a start (S A P) or a goal (E G B F)"
            }
        }
    }
}

/// A symbol as a sentence names it.
pub(crate) fn spoken(symbol: &str) -> String {
    if symbol == BLANK {
        "a space".to_owned()
    } else {
        format!("'{symbol}'")
    }
}

/// A symbol without its quotes, and a number without the decimals that a spreadsheet gives it.
pub(super) fn plain(written: &str) -> Cow<'_, str> {
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| written.strip_prefix(quote)?.strip_suffix(quote));
    let symbol = unquoted
        .unwrap_or(written)
        .trim()
        .trim_end_matches('\u{fe0f}');
    let whole = || {
        symbol
            .parse::<f64>()
            .ok()
            .filter(|number| number.fract() == 0.0 && symbol.contains(['.', '+']))
    };
    let escaped = symbol.strip_prefix("\\u");
    if let Some(letter) = escaped.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?))
    {
        return letter.to_string().into();
    }
    match symbol {
        "" => BLANK.into(),
        "True" | "TRUE" | "False" | "FALSE" => symbol.to_lowercase().into(),
        _ => whole().map_or(symbol.into(), |number| (number as i64).to_string().into()),
    }
}
