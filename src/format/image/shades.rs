//! A picture's two main colours, and the coloured spots that are neither.

use super::photo::{Photo, Tint};

#[derive(Clone, Copy)]
pub(super) struct Shades {
    pub ground: Tint,
    pub wall: Tint,
}

fn dot(one: [i32; 3], other: [i32; 3]) -> i64 {
    one.iter()
        .zip(other)
        .map(|(&one, other)| i64::from(one * other))
        .sum()
}

/// The mean of the commonest colour. Bins are coarse, so that noise does not split its votes.
pub(super) fn commonest(tints: impl Iterator<Item = Tint>) -> Option<Tint> {
    let mut bins = [[0_u64; 4]; 64];
    for Tint(channels @ [red, green, blue]) in tints {
        let bin = channels
            .iter()
            .fold(0, |bin, channel| bin * 4 + (channel >> 6) as usize);
        for (sum, part) in bins[bin].iter_mut().zip([1, red, green, blue]) {
            *sum += part as u64;
        }
    }
    let [count, sums @ ..] = bins.into_iter().max().filter(|bin| bin[0] > 0)?;
    Some(Tint(sums.map(|sum| (sum / count) as i32)))
}

/// Grey is preferred to a colour, which is likelier a solution drawn on top.
fn main_colour(tints: impl Iterator<Item = Tint> + Clone) -> Option<Tint> {
    let is_grey = |tint: &Tint| tint.saturation() < 48;
    let is_mostly_coloured = tints.clone().filter(is_grey).count() * 10 < tints.clone().count();
    commonest(tints.filter(|tint| is_mostly_coloured || is_grey(tint)))
}

impl Shades {
    /// With the darker as the wall. There are none in a picture of one colour.
    pub fn of(photo: &Photo) -> Option<Self> {
        let tints: Vec<Tint> = photo.sample().collect();
        let tints = tints.iter().copied();
        let darkest = tints.clone().map(Tint::lightness).min()?;
        let lightest = tints
            .clone()
            .map(Tint::lightness)
            .max()
            .filter(|lightest| lightest - darkest >= 40)?;
        let middle = (darkest + lightest) / 2;
        let pale = middle + (lightest - darkest) / 4;
        Some(Self {
            ground: main_colour(tints.clone().filter(|tint| tint.lightness() > pale))?,
            wall: main_colour(tints.filter(|tint| tint.lightness() <= middle))?,
        })
    }

    pub fn swapped(self) -> Self {
        Self {
            ground: self.wall,
            wall: self.ground,
        }
    }

    /// How far along the line from the ground's colour to the wall's, and whether near that line.
    #[inline]
    fn place(self, tint: Tint) -> (f32, bool) {
        const OFF_THE_LINE: f32 = 64.0;
        let axis = self.wall.minus(self.ground);
        let offset = tint.minus(self.ground);
        let along = dot(offset, axis) as f32;
        let share = along / dot(axis, axis).max(1) as f32;
        (
            share,
            dot(offset, offset) as f32 - along * share < OFF_THE_LINE * OFF_THE_LINE,
        )
    }

    /// Under half way, so that a thin line blurred across two pixels is kept.
    #[inline]
    pub fn is_wall(self, tint: Tint) -> bool {
        matches!(self.place(tint), (0.45.., true))
    }

    /// Whether it has a colour of its own, which neither wall nor ground nor a blend has.
    #[inline]
    fn is_coloured(self, tint: Tint) -> bool {
        tint.saturation() >= 80 && !self.place(tint).1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    fn of(Tint([red, green, blue]): Tint) -> Self {
        let least = red.min(green).min(blue);
        let most = red.max(green).max(blue);
        let is_strong = |channel: i32| (channel - least) * 2 > most - least;
        match [red, green, blue].map(is_strong) {
            [true, false, false] => Self::Red,
            [true, true, _] => Self::Yellow,
            [false, true, false] => Self::Green,
            [true, false, true] => Self::Purple,
            _ => Self::Blue,
        }
    }
}

/// A connected patch of one hue.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub hue: Hue,
    pub min: [usize; 2],
    pub max: [usize; 2],
    pub pixels: usize,
    /// Its most vivid pixel.
    pub tint: Tint,
}

impl Spot {
    pub fn centre(self) -> [usize; 2] {
        [0, 1].map(|axis| self.min[axis].midpoint(self.max[axis]))
    }

    pub fn sides(self) -> [usize; 2] {
        [0, 1].map(|axis| self.max[axis] - self.min[axis] + 1)
    }
}

pub(super) fn spots(photo: &Photo, shades: Shades) -> Vec<Spot> {
    let mut spots = Vec::new();
    if photo.is_grey() {
        return spots;
    }
    let width = photo.width;
    let hue_at = |index| {
        Some(photo.tint(index))
            .filter(|&tint| shades.is_coloured(tint))
            .map(Hue::of)
    };
    let mut unseen: Vec<Option<Hue>> = (0..width * photo.height).map(hue_at).collect();
    let mut stack = Vec::new();
    for first in 0..unseen.len() {
        let Some(hue) = unseen[first].take() else {
            continue;
        };
        let mut spot = Spot {
            hue,
            min: [usize::MAX; 2],
            max: [0; 2],
            pixels: 0,
            tint: photo.tint(first),
        };
        stack.push(first);
        while let Some(index) = stack.pop() {
            let at = [index % width, index / width];
            spot.min = [0, 1].map(|axis| spot.min[axis].min(at[axis]));
            spot.max = [0, 1].map(|axis| spot.max[axis].max(at[axis]));
            spot.pixels += 1;
            spot.tint =
                std::cmp::max_by_key(photo.tint(index), spot.tint, |tint| tint.saturation());
            let beside = [
                (at[0] > 0).then(|| index - 1),
                (at[0] + 1 < width).then_some(index + 1),
                index.checked_sub(width),
                Some(index + width),
            ];
            for next in beside.into_iter().flatten() {
                if unseen
                    .get_mut(next)
                    .is_some_and(|unseen| unseen.take_if(|other| *other == hue).is_some())
                {
                    stack.push(next);
                }
            }
        }
        spots.push(spot);
    }
    spots
}
