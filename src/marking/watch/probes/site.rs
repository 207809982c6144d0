//! The places in a program at which a container may be used.

use crate::marking::{trace::SourceLine, watch::syntax::is_among};

/// The methods of Python's, C++'s and Java's containers that put an entry in.
const ADDERS: &str = "append appendleft extend extendleft insert insort insort_left insort_right \
    put put_nowait heappush push push_back push_front emplace emplace_back emplace_front \
    add addAll addFirst addLast addElement offer offerFirst offerLast";

/// Those that take an entry out.
const REMOVERS: &str = "pop popleft popitem heappop discard get_nowait pop_back pop_front erase \
    extract poll pollFirst pollLast take remove removeFirst removeLast removeElementAt";

/// A variable or a field. Fields are told apart by their names alone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::marking::watch) struct Variable {
    /// The index of the function whose local variable it is.
    pub function: Option<usize>,
    pub name: String,
}

/// A variable that a site may be putting something into, or taking something from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::marking::watch) struct Holder {
    pub variable: Variable,
    /// Which argument it is, counted from 1, as in `push(&stack, cell)`.
    pub argument: Option<u8>,
}

#[derive(Clone, Debug)]
pub(in crate::marking::watch) struct Site {
    pub line: SourceLine,
    pub kind: SiteKind,
    /// The function that is called, or a sign such as `[]`. Sites with one action do one job.
    pub action: String,
    pub effect: Effect,
    /// The index of the function that it is in.
    pub function: Option<usize>,
    /// The sites at which the function that it calls stores into an array.
    pub stores: Vec<usize>,
    /// The likeliest comes first.
    pub holders: Vec<Holder>,
    /// Which part of an entry it deals with, as `rows` or `queue.x`.
    pub part: String,
    /// Sites with the same block run together, one after the other.
    pub block: usize,
    /// Whether it is an array's subscript, or a call to one of the program's own functions.
    pub is_own: bool,
    /// How many probes with the role `Input` it has.
    pub inputs: usize,
}

impl Site {
    pub fn holds(&self, variable: &Variable) -> bool {
        self.holders.iter().any(|it| it.variable == *variable)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::watch) enum SiteKind {
    Call,
    /// `array[i] = value`
    Store,
    /// `array[i]`, or one turn of a loop over an array
    Load,
    /// `top--` or `del queue[0]`
    Shrink,
    /// `maze[row][col]`
    GridRead,
    GridWrite,
}

impl SiteKind {
    pub fn is_grid(self) -> bool {
        matches!(self, Self::GridRead | Self::GridWrite)
    }
}

/// What a site does to a container, as far as the source shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::watch) enum Effect {
    Reads,
    Adds,
    Removes,
    /// One of the program's own functions, which may add or remove.
    Changes,
}

impl Effect {
    /// The effect of a site that is not a call to one of the program's own functions.
    pub(super) fn of(kind: SiteKind, action: &str) -> Self {
        match kind {
            SiteKind::Store => Self::Adds,
            SiteKind::Shrink => Self::Removes,
            SiteKind::Call if is_among(ADDERS, action) => Self::Adds,
            SiteKind::Call if is_among(REMOVERS, action) => Self::Removes,
            _ => Self::Reads,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::marking::watch) struct Probe {
    /// An index into the program's sites.
    pub site: usize,
    pub role: ProbeRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::watch) enum ProbeRole {
    /// An argument or a stored value, whose numbers go under this slot.
    Input(Slot),
    /// A result, a loaded value or a grid's two indexes.
    Output,
}

/// The way to one number inside a value, such as "the second field of the first argument".
///
/// Each part on the way is numbered from 1, and takes five bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::marking::watch) struct Slot(pub u64);

impl Slot {
    /// The value itself.
    pub const WHOLE: Self = Self(0);
    /// The number of a list's last element.
    pub const LAST: u8 = 31;
    /// The number of how far down a string of moves such as "DDR" leads. The next is how far right.
    const DOWN: u64 = 25;
    const BITS: u32 = 5;

    pub fn part(self, nth: u8) -> Self {
        Self(self.0 << Self::BITS | u64::from(nth))
    }

    pub fn is_of_moves(self) -> bool {
        self.0 % (1 << Self::BITS) == Self::DOWN
    }

    pub fn parent(self) -> Self {
        Self(self.0 >> Self::BITS)
    }

    pub fn depth(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(Self::BITS)
    }

    /// This way, and then the other.
    pub fn then(self, inner: Self) -> Self {
        Self(self.0.wrapping_shl(Self::BITS * inner.depth()) | inner.0)
    }

    /// The first part on the way, and the rest of the way.
    pub fn split_first(self) -> (u8, Self) {
        let shift = Self::BITS * self.depth().saturating_sub(1);
        ((self.0 >> shift) as u8, Self(self.0 & ((1 << shift) - 1)))
    }
}
