//! A link joins two cells that do not touch. Stairs, tunnels, portals and pipes are all links.

use std::{collections::BTreeSet, fmt};

use super::{CellId, Marks};

/// What a link looks like. To a search, only a pipe differs from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum LinkKind {
    /// Joins two floors.
    Stairs,
    /// Runs under the square between its ends, which is then a bridge.
    Tunnel,
    /// Joins any two cells. Both ends show the label.
    Portal(PortalLabel),
    /// Leads one way only, and is the only way out of the cell where it begins.
    Pipe,
}

impl LinkKind {
    /// The kind that has this [`Self::name`]. Only a portal has a label.
    pub fn named(name: &str, label: Option<&str>) -> Result<Self, &'static str> {
        match (name, label.map(PortalLabel::new)) {
            ("stairs", None) => Ok(Self::Stairs),
            ("tunnel", None) => Ok(Self::Tunnel),
            ("pipe", None) => Ok(Self::Pipe),
            ("portal", Some(Some(label))) => Ok(Self::Portal(label)),
            ("portal", _) => Err("expected a portal's label of one or two ASCII characters"),
            _ => Err("expected stairs, a tunnel, a pipe, or a portal with its label"),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Stairs => "stairs",
            Self::Tunnel => "tunnel",
            Self::Portal(_) => "portal",
            Self::Pipe => "pipe",
        }
    }
}

/// "stairs", "a tunnel", "portal A" or "a pipe".
impl fmt::Display for LinkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stairs => f.write_str("stairs"),
            Self::Portal(label) => write!(f, "portal {label}"),
            Self::Tunnel | Self::Pipe => write!(f, "a {}", self.name()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Link {
    pub from: CellId,
    pub to: CellId,
    pub kind: LinkKind,
}

/// One or two visible ASCII characters that mark a pair of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PortalLabel {
    first: u8,
    second: Option<u8>,
}

impl PortalLabel {
    pub const FIRST: Self = Self {
        first: b'A',
        second: None,
    };

    pub fn new(text: &str) -> Option<Self> {
        let (first, second) = match *text.as_bytes() {
            [first] => (first, None),
            [first, second] => (first, Some(second)),
            _ => return None,
        };
        let is_visible = text.bytes().all(|byte| byte.is_ascii_graphic());
        is_visible.then_some(Self { first, second })
    }

    /// A to Z, and then AA to ZZ.
    pub fn all() -> impl Iterator<Item = Self> {
        let label = |first, second| Self { first, second };
        let letters = || b'A'..=b'Z';
        let pairs_from = move |first| letters().map(move |second| label(first, Some(second)));
        let singles = letters().map(move |first| label(first, None));
        singles.chain(letters().flat_map(pairs_from))
    }
}

impl fmt::Display for PortalLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = [self.first].into_iter().chain(self.second);
        bytes.try_for_each(|byte| write!(f, "{}", char::from(byte)))
    }
}

/// A link as it is seen from one of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LinkEnd {
    pub cell: CellId,
    /// The cell at the other end.
    pub far: CellId,
    pub kind: LinkKind,
    /// Whether the link can be taken from here. Only the far end of a pipe cannot.
    pub is_entrance: bool,
}

impl LinkEnd {
    /// The same link, seen from its other cell.
    pub fn reversed(self) -> Self {
        Self {
            cell: self.far,
            far: self.cell,
            kind: self.kind,
            is_entrance: self.kind != LinkKind::Pipe || !self.is_entrance,
        }
    }

    /// The link itself. It runs from the earlier cell, unless it is a pipe that runs the other way.
    pub fn link(self) -> Link {
        let is_first = match self.kind {
            LinkKind::Pipe => self.is_entrance,
            _ => self.cell < self.far,
        };
        let first = if is_first { self } else { self.reversed() };
        Link {
            from: first.cell,
            to: first.far,
            kind: first.kind,
        }
    }
}

impl Link {
    /// The end at `from`.
    pub fn entrance(self) -> LinkEnd {
        LinkEnd {
            cell: self.from,
            far: self.to,
            kind: self.kind,
            is_entrance: true,
        }
    }
}

/// Both ends of every link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Links {
    /// Sorted by their cell, and then by their far cell.
    pub ends: BTreeSet<LinkEnd>,
    /// The cells that have an end, so that other cells need no search of `ends`.
    pub linked: Marks,
    pub tunnels: usize,
    pub pipes: usize,
}

impl Links {
    pub fn bytes(&self) -> usize {
        2 * self.ends.len() * size_of::<LinkEnd>() + self.linked.bytes()
    }

    pub fn count_of(&mut self, kind: LinkKind) -> Option<&mut usize> {
        match kind {
            LinkKind::Tunnel => Some(&mut self.tunnels),
            LinkKind::Pipe => Some(&mut self.pipes),
            _ => None,
        }
    }
}
