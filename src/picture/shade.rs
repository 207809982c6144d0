//! The colour of a cell, from what it is and what lies under it.

use super::{Palette, Rgb};

/// What a cell is at this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellRole {
    Solid,
    Untouched,
    /// A scan has passed over it, and no more.
    Scanned,
    /// In the container, and not examined yet: the frontier.
    Waiting,
    /// Examined, and in the container still or again.
    Held,
    Visited,
    Current,
    /// On the path that was found.
    Path,
}

/// What shows through a cell's role. A share runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ground {
    Floor,
    /// By how late in the run.
    Visited(f32),
    Carved(f32),
    /// By how far from the start.
    Heat(f32),
    /// The same, where the run has not been yet.
    HeatAhead(f32),
    /// By the set that a generator has it in.
    Set(u32),
}

impl Ground {
    /// Where a player has been.
    pub const TRODDEN: Self = Self::Visited(0.0);

    #[inline]
    pub fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Floor => palette.floor,
            Self::Visited(share) => ramp(palette.visited, share),
            Self::Carved(share) => palette.floor.mix(ramp(palette.visited, share), 0.8),
            Self::Heat(share) => ramp(palette.heat, share),
            Self::HeatAhead(share) => palette.floor.mix(ramp(palette.heat, share), 0.45),
            Self::Set(set) => {
                let hash = set.wrapping_mul(0x9e37_79b9);
                // Muted, so that walls and marks stay clear on it.
                let strength = 0.4 + (hash >> 27 & 3) as f32 * 0.08;
                palette
                    .floor
                    .mix(Palette::SET_HUES[(hash >> 29) as usize], strength)
            }
        }
    }

    /// The colour with mud on it. An even mix with blue would be grey, like a solid cell.
    #[inline]
    pub fn muddied(self, palette: &Palette) -> Rgb {
        let share = if self == Self::Floor { 0.5 } else { 0.86 };
        self.colour(palette).mix(palette.mud, share)
    }
}

impl CellRole {
    /// The colour of a cell in this role on `ground`.
    #[inline]
    pub fn colour(self, ground: Rgb, palette: &Palette) -> Rgb {
        match self {
            Self::Solid => palette.solid,
            Self::Untouched | Self::Visited => ground,
            Self::Scanned => palette.floor.mix(ground, 0.45),
            Self::Waiting => palette.frontier,
            Self::Held => palette.held,
            Self::Current => ground.mix(palette.text, 0.2),
            Self::Path => palette.under_path,
        }
    }
}

/// The colour at `share` along three stops.
#[inline]
fn ramp([first, middle, last]: [Rgb; 3], share: f32) -> Rgb {
    let share = share.clamp(0.0, 1.0) * 2.0;
    if share < 1.0 {
        first.mix(middle, share)
    } else {
        middle.mix(last, share - 1.0)
    }
}
