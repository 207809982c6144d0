//! Highlights on top of the cells' colours: the latest visits, the way back, and the final path.

use crate::{
    algorithms::run::NEVER,
    maze::CellId,
    timeline::{Glow, Timeline},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Emphasis {
    pub glow: Option<Glow>,
    /// How much the way back shows, from 0 to 1.
    pub way: f32,
    /// The path has been drawn over the cells that were visited before this step.
    pub path_until: u32,
}

impl Emphasis {
    pub fn of(timeline: &Timeline) -> Self {
        let motion_style = timeline.motion_style();
        let way = timeline.way().cells();
        let drawn = way.get(..=(way.len() as f64 * f64::from(motion_style.path)) as usize);
        // The tip may lie on a cell that a jump passed over.
        let visit = |&cell: &CellId| timeline.record().stamps(cell).visited;
        let last_visit = |cells: &[CellId]| cells.iter().rev().map(visit).find(|&at| at != NEVER);
        Self {
            glow: motion_style.glow,
            way: motion_style.way,
            path_until: if timeline.is_at_end() {
                drawn.and_then(last_visit).unwrap_or(NEVER)
            } else {
                0
            },
        }
    }

    /// Whether any cell's colour can depend on the way.
    pub fn shows_way(self) -> bool {
        self.way > 0.0 || self.path_until > 0
    }

    #[inline]
    pub fn glow_from(self, visit: u32) -> f32 {
        self.glow.map_or(0.0, |glow| glow.left_from(visit))
    }
}
