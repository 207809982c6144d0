//! The drawing tools.

use crate::game::model::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Block,
    Mud,
    Erase,
    Start,
    Goal,
    Link,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::Wall,
        Self::Block,
        Self::Mud,
        Self::Erase,
        Self::Start,
        Self::Goal,
        Self::Link,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Wall => "Thin wall",
            Self::Block => "Solid cell",
            Self::Mud => "Mud",
            Self::Erase => "Erase",
            Self::Start => "Start",
            Self::Goal => "Goal",
            Self::Link => "Link cells",
        }
    }

    pub fn hint(self, input: Input) -> &'static str {
        match self {
            Self::Wall => input.choose(
                "Drag along the lines to draw. Start on a wall, or use the right button, to erase.",
                "Drag along the lines to draw. Start on a wall to erase.",
            ),
            Self::Block => input.choose(
                "Drag to fill cells. Start on a solid one, or use the right button, to clear them.",
                "Drag to fill cells. Start on a solid one to clear them.",
            ),
            Self::Mud => "Drag to paint mud, which costs 5 to enter. Dijkstra and A* avoid it.",
            Self::Erase => "Drag through walls, solid cells, mud and links to clear them.",
            Self::Start => input.choose(
                "Click or drag to move the start.",
                "Tap or drag to move the start.",
            ),
            Self::Goal => input.choose(
                "Click or drag to move the goal.",
                "Tap or drag to move the goal.",
            ),
            Self::Link => {
                "Pick two cells: on two floors for stairs, across a corridor for a bridge, or anywhere for a portal."
            }
        }
    }
}
