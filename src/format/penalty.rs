//! The penalties by which readings are compared. The reading with the least wins.
//!
//! Ten points say that something is about ten times less likely. What each symbol usually means is
//! scored in the same points, in `legend/meanings.rs`.

pub(super) type Penalty = u32;

// The outcome.

/// A runner-up that loses by less than this is a doubt.
pub(super) const CLOSE: Penalty = 10;
/// No shape, however good, makes up for symbols that are this much less usual.
pub(super) const OUT_OF_REACH: Penalty = 30;
/// A winner with this much is doubted, even if it has no rival.
pub(super) const POOR: Penalty = 50;
/// The reader knows the format, and has found a mistake in the file.
pub(super) const FAULT: Penalty = 30;

// How much of the file a reading explains.

/// Leaving all of the file unexplained. A part of it costs in proportion.
pub(super) const UNEXPLAINED: Penalty = 100;
pub(super) const WRONG_SIZE: Penalty = 15;
pub(super) const RAGGED_ROWS: Penalty = 6;

// How much like a maze it is.

pub(super) const UNSOLVABLE: Penalty = 12;
/// Every open cell is cut off from the others. A part of them costs in proportion.
pub(super) const IN_PIECES: Penalty = 20;
pub(super) const MOSTLY_WALL: Penalty = 8;
pub(super) const NO_BORDER: Penalty = 4;
/// A path runs all round a crowd of walls, as it does when walls and floor are mixed up.
pub(super) const INSIDE_OUT: Penalty = 16;

// The start and the goal.

pub(super) const ENDS_AT_GAPS: Penalty = 2;
/// Other cells are as likely as those that a rule chose, so this is always a doubt.
pub(super) const ENDS_GUESSED: Penalty = 10;
pub(super) const START_ON_GOAL: Penalty = 24;
/// The start is nearer to the bottom right than the goal is. A tie costs half.
pub(super) const BACKWARDS: Penalty = 6;
pub(super) const X_THEN_Y: Penalty = 8;
/// The ends have another order than the size has.
pub(super) const MIXED_ORDER: Penalty = 12;
/// The ends are counted from 1, or from the first cell inside the border.
pub(super) const OTHER_ORIGIN: Penalty = 10;
/// The ends miss the border's doors, or the route in the file, and another notation does not.
pub(super) const ENDS_FIT_WORSE: Penalty = 20;
/// The only cell that the file names is the goal, and not the start.
pub(super) const LONE_CELL_IS_GOAL: Penalty = 4;
/// The start is red, or the goal is green.
pub(super) const UNUSUAL_COLOURS: Penalty = 5;

// The symbols, taken together.

pub(super) const NO_WALL: Penalty = 15;
/// Several symbols are common, and none of them is a wall.
pub(super) const ONLY_FLOORS: Penalty = 35;
pub(super) const SECOND_WALL: Penalty = 12;
/// Two symbols that each fill much of the grid are both open.
pub(super) const SECOND_FLOOR: Penalty = 14;
pub(super) const SECOND_GOAL: Penalty = 18;
pub(super) const CROWD_OF_GOALS: Penalty = 14;
/// A symbol does not have the role that the file's legend, or a well-known format, gives it.
pub(super) const AGAINST_LEGEND: Penalty = 16;

// Floors and links.

/// Pairs of symbols are portals. One pair that the maze does not need is likelier to be two keys.
pub(super) const PORTALS: Penalty = 14;
/// Pairs of digits that count up from 0 or 1 are portals.
pub(super) const NUMBERED_PORTALS: Penalty = 2;
pub(super) const PIPES: Penalty = 4;
/// One symbol in the same place on several floors joins them.
pub(super) const LADDER: Penalty = 2;
/// An `E` is a ladder, or another symbol is an elevator.
pub(super) const UNUSUAL_SHAFT: Penalty = 6;
/// Every open cell leads to the next floor, although some symbols look like links.
pub(super) const UNMARKED_STAIRS: Penalty = 8;
/// The number of floors stands between the other two numbers of the size.
pub(super) const FLOORS_IN_THE_MIDDLE: Penalty = 16;
/// The only number above one long grid divides it into floors.
pub(super) const LONE_NUMBER_IS_FLOORS: Penalty = 6;

// Formats that are rare, or that little in a file can show.

pub(super) const COSTS: Penalty = 12;
pub(super) const TWO_COLUMNS: Penalty = 6;
pub(super) const TWO_WALLS_A_CELL: Penalty = 4;
/// A wall list is taken as usual, although it shows a sign of being another kind of list.
pub(super) const ODD_WALL_LIST: Penalty = 6;
/// The solid cells of a picture are the light ones.
pub(super) const LIGHT_WALLS: Penalty = 10;
