//! What the maze's file tells the judge, beyond the maze.

use crate::{
    format::{DoubtTopic, EndSource, Reading, Role},
    maze::Size,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MazeContext {
    /// The symbols of the file's open cells, which a picture may keep.
    pub floors: Vec<String>,
    /// The size in a header that the walls overrun.
    pub stated_size: Option<Size>,
    pub is_start_guessed: bool,
    pub is_goal_guessed: bool,
    /// A doubt about anything but the ends.
    pub doubt: Option<String>,
}

impl MazeContext {
    pub fn of(reading: &Reading) -> Self {
        let is_given = |basis| matches!(basis, EndSource::Told | EndSource::Custom);
        let (about_ends, others): (Vec<_>, Vec<_>) = reading
            .doubts
            .iter()
            .partition(|doubt| doubt.about == DoubtTopic::Ends);
        let floors = reading
            .symbols
            .iter()
            .filter(|symbol| symbol.role == Some(Role::Open));
        let start = reading.ends.start;
        Self {
            floors: floors.map(|symbol| symbol.text.clone()).collect(),
            stated_size: reading.stated_size,
            is_start_guessed: !about_ends.is_empty()
                || !(is_given(start) || start == EndSource::Corners),
            is_goal_guessed: !about_ends.is_empty() || !is_given(reading.ends.goal),
            doubt: others.first().map(ToString::to_string),
        }
    }

    /// For other mazes in the same dialect, once a program has agreed with the reading.
    pub fn confirmed(&self) -> Self {
        Self {
            floors: self.floors.clone(),
            ..Self::default()
        }
    }
}
