//! The forms that a maze comes in, and what a user may say about a file.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    doubt::flag,
    symbols::{Role, plain, spoken},
};
use crate::maze::{Cell, Limit};

/// A text format for mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A size, then the row and column of each solid cell.
    Walls,
    /// A grid of 0 for open, 1 for a wall and 9 for a goal.
    Digits,
    /// A grid of characters, written with `*` for a wall.
    Stars,
    /// Thin walls drawn with `+--+` and `|`.
    Lines,
    /// The Moving AI Lab's `.map`.
    MovingAi,
    /// Mazescope's own, which loses nothing.
    Mazescope,
}

impl Format {
    /// Every text format.
    pub const ALL: &[Self] = &[
        Self::Walls,
        Self::Digits,
        Self::Stars,
        Self::Lines,
        Self::MovingAi,
        Self::Mazescope,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walls => "walls",
            Self::Digits => "digits",
            Self::Stars => "stars",
            Self::Lines => "lines",
            Self::MovingAi => "movingai",
            Self::Mazescope => "mazescope",
        }
    }
}

/// What a maze can be read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text(Format),
    Image,
    /// A number of walls for each cell.
    Bitmask,
    /// A line for each cell.
    CellList,
    /// JSON with an object for each cell.
    CellObjects,
    /// JSON that lists each cell's neighbours.
    Graph,
    /// The map or the list of cells of the course EECS 281.
    Rooms,
    /// A maze with the labels of its portals round it.
    Donut,
}

impl Form {
    pub fn all() -> impl Iterator<Item = Self> {
        Format::ALL.iter().map(|&format| Self::Text(format)).chain([
            Self::Image,
            Self::Bitmask,
            Self::CellList,
            Self::CellObjects,
            Self::Graph,
            Self::Rooms,
            Self::Donut,
        ])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Image => "image",
            Self::Bitmask => "bitmask",
            Self::CellList => "cell-list",
            Self::CellObjects => "cell-objects",
            Self::Graph => "graph",
            Self::Rooms => "rooms",
            Self::Donut => "donut",
        }
    }
}

/// How a grid of symbols links its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkRule {
    NoLinks,
    Open,
    Stairs,
    Elevators,
    Pipes,
    Portals,
}

impl LinkRule {
    pub const ALL: [Self; 6] = [
        Self::NoLinks,
        Self::Open,
        Self::Stairs,
        Self::Elevators,
        Self::Pipes,
        Self::Portals,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::NoLinks => "none",
            Self::Open => "open",
            Self::Stairs => "stairs",
            Self::Elevators => "elevators",
            Self::Pipes => "pipes",
            Self::Portals => "portals",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::NoLinks => "one floor, and no portals",
            Self::Open => "floors where any open cell leads to the open cells above and below it",
            Self::Stairs => "floors with marks that lead to the next floor",
            Self::Elevators => "floors with a mark that leads to the same mark on any floor",
            Self::Pipes => "floors with digits that lead one way, to the floor of that number",
            Self::Portals => "pairs of symbols that lead to each other",
        }
    }
}

/// What the user says about a file, in place of what would be guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    pub from: Option<Form>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    /// Each names one whole symbol, or else several of one character, or several between commas.
    pub wall: Vec<String>,
    pub open: Vec<String>,
    pub start_mark: Vec<String>,
    pub goal_mark: Vec<String>,
    pub link_mark: Vec<String>,
    pub links: Option<LinkRule>,
    /// The digits 1 to 9 are costs.
    pub costs: bool,
    pub limit: Limit,
}

impl ReadOptions {
    pub fn for_game() -> Self {
        Self {
            limit: Limit::GAME,
            ..Self::default()
        }
    }

    /// The same options, with the start and the goals left to the file.
    pub fn without_ends(&self) -> Self {
        Self {
            start: None,
            goals: Vec::new(),
            ..self.clone()
        }
    }

    /// These options, and some `more`.
    pub(super) fn with(&self, more: &Self) -> Self {
        let mut both = self.clone();
        for (_, values, role) in more.lists() {
            both.list_mut(role).extend_from_slice(values);
        }
        both.from = more.from.or(self.from);
        both.start = more.start.or(self.start);
        both.links = more.links.or(self.links);
        both.costs |= more.costs;
        if !more.goals.is_empty() {
            both.goals.clone_from(&more.goals);
        }
        both
    }

    fn lists(&self) -> [(&'static str, &[String], Role); 5] {
        [
            ("wall", &self.wall, Role::Wall),
            ("open", &self.open, Role::Open),
            ("start-mark", &self.start_mark, Role::Start),
            ("goal-mark", &self.goal_mark, Role::Goal),
            ("link-mark", &self.link_mark, Role::Link),
        ]
    }

    pub fn list_mut(&mut self, role: Role) -> &mut Vec<String> {
        match role {
            Role::Wall => &mut self.wall,
            Role::Open | Role::Cost(_) => &mut self.open,
            Role::Start => &mut self.start_mark,
            Role::Goal => &mut self.goal_mark,
            Role::Link => &mut self.link_mark,
        }
    }

    /// Whether the user says that the maze has links.
    pub(super) fn asks_for_links(&self) -> bool {
        match self.links {
            Some(rule) => rule != LinkRule::NoLinks,
            None => !self.link_mark.is_empty(),
        }
    }

    pub(super) fn is_space_a_wall(&self) -> bool {
        self.wall.iter().any(|value| value.contains(' '))
    }

    /// Whether any flag may name a symbol.
    pub(super) fn names(&self, symbol: &str) -> bool {
        (self.costs && symbol.parse::<u8>().is_ok()) || self.role_of(symbol, &[]) != Ok(None)
    }

    /// The role that the flags give one of the symbols that are `present` in a file.
    pub(super) fn role_of(&self, symbol: &str, present: &[String]) -> Result<Option<Role>, String> {
        let roles = |is_same: &dyn Fn(&str) -> bool| -> Vec<Role> {
            let names = |value: &String| {
                let is_whole = present.iter().any(|each| *each == plain(value));
                let mut parts = value
                    .graphemes(true)
                    .chain(value.split(','))
                    .filter(|part| !part.is_empty());
                is_same(&plain(value)) || (!is_whole && parts.any(|part| is_same(&plain(part))))
            };
            self.lists()
                .into_iter()
                .filter(|(_, values, _)| values.iter().any(names))
                .map(|(_, _, role)| role)
                .collect()
        };
        let is_mark = symbol
            .chars()
            .all(|letter| super::symbols::usual_mark(letter).is_some());
        match *roles(&|name| name == symbol) {
            [role] => Ok(Some(role)),
            [] if is_mark => Ok(None),
            [] => Ok(roles(&|name| name.eq_ignore_ascii_case(symbol))
                .into_iter()
                .find(|role| matches!(role, Role::Wall | Role::Open))),
            _ => Err(format!("{} is given two roles", spoken(symbol))),
        }
    }

    /// The flags that say the same.
    pub fn flags(&self) -> Vec<String> {
        let cell = |name, cell: Cell| flag(name, &format!("{},{}", cell.row, cell.col));
        let mut flags = Vec::from_iter(self.from.map(|form| flag("from", form.name())));
        flags.extend(self.links.map(|rule| flag("links", rule.name())));
        for (name, values, _) in self.lists() {
            flags.extend(values.iter().map(|value| flag(name, value)));
        }
        flags.extend(self.costs.then(|| "--costs".to_owned()));
        flags.extend(self.start.map(|start| cell("start", start)));
        flags.extend(self.goals.iter().map(|&goal| cell("goal", goal)));
        flags
    }
}
