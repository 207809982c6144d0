//! The drawing tools.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Block,
    Mud,
    Erase,
    Start,
    Goal,
}

impl Tool {
    pub const ALL: [Self; 6] = [
        Self::Wall,
        Self::Block,
        Self::Mud,
        Self::Erase,
        Self::Start,
        Self::Goal,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Wall => "Thin wall",
            Self::Block => "Solid cell",
            Self::Mud => "Mud",
            Self::Erase => "Erase",
            Self::Start => "Start",
            Self::Goal => "Goal",
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Wall => {
                "Drag along the lines to draw. Start on a wall, or use the right button, to erase."
            }
            Self::Block => {
                "Drag to fill cells. Start on a solid one, or use the right button, to clear them."
            }
            Self::Mud => "Drag to paint mud, which costs 5 to enter. Dijkstra and A* avoid it.",
            Self::Erase => "Drag through walls, solid cells and mud to clear them.",
            Self::Start => "Click or drag to move the start.",
            Self::Goal => "Click or drag to move the goal.",
        }
    }
}
