//! Colours by role. Roles that meet differ in brightness or shape, not only in hue.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub [u8; 3]);

const fn hex(code: u32) -> Rgb {
    Rgb([(code >> 16) as u8, (code >> 8) as u8, code as u8])
}

impl Rgb {
    /// Red, green, blue and full opacity.
    #[inline]
    pub fn opaque(self) -> [u8; 4] {
        let Self([red, green, blue]) = self;
        [red, green, blue, 255]
    }

    /// `share` of the way to `other`.
    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let weight = (share * 256.0) as u32;
        Self([0, 1, 2].map(|channel| {
            ((u32::from(self.0[channel]) * (256 - weight) + u32::from(other.0[channel]) * weight)
                >> 8) as u8
        }))
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
    HighContrast,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::HighContrast];

    pub fn title(self) -> &'static str {
        match self {
            Self::Dark => "Dark",
            Self::Light => "Light",
            Self::HighContrast => "High contrast",
        }
    }

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Palette {
    pub backdrop: Rgb,
    pub panel: Rgb,
    pub control: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub danger: Rgb,

    pub floor: Rgb,
    pub wall: Rgb,
    pub solid: Rgb,
    pub mud: Rgb,
    /// The darkest and the lightest of the fog's clouds.
    pub fog: [Rgb; 2],
    /// Early to late.
    pub visited: [Rgb; 3],
    /// Near to far.
    pub heat: [Rgb; 3],
    /// Visited, and in the container still.
    pub held: Rgb,
    /// The tile under an entry that waits.
    pub frontier: Rgb,
    pub waiting: Rgb,
    pub on_waiting: Rgb,
    /// The waiting colour, as text on a panel.
    pub waiting_text: Rgb,
    /// The light on the cells that were visited last.
    pub glow: Rgb,
    pub path: Rgb,
    /// The tiles of the path. A mix of the path's colour with theirs would be grey.
    pub under_path: Rgb,
    pub start: Rgb,
    /// Never grey on a light ground, so that the flag is never read back as a wall.
    pub goal: Rgb,
    /// One for each lane of a race.
    pub lanes: [Rgb; 4],
}

/// What a mark or a message means, which picks its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    Plain,
    Accent,
    Waiting,
    Path,
    Good,
    Bad,
}

impl Palette {
    /// For telling sets apart, in any theme and with any kind of colour blindness.
    pub(super) const SET_HUES: [Rgb; 8] = [
        hex(0xe69f00),
        hex(0x56b4e9),
        hex(0x009e73),
        hex(0xf0e442),
        hex(0x0072b2),
        hex(0xd55e00),
        hex(0xcc79a7),
        hex(0x8e7cf0),
    ];

    /// The colour of the writing on the signs of links and floors.
    pub(super) const ON_SIGN: Rgb = hex(0x10141f);

    /// The colour of a floor or a pair of portals. Each is pale, and none is that of a path or an entry.
    pub(super) fn sign_hue(number: u32) -> Rgb {
        let hues = [
            0x9fdcff, 0xc4e87c, 0xc9aeff, 0xf2f2f2, 0xe8d3a2, 0xffb9a8, 0x8ff0dc, 0xe3a6f5,
        ];
        hex(hues[number as usize % hues.len()])
    }

    /// The dark line round a sign.
    pub(super) fn sign_rim(&self) -> Rgb {
        if self.backdrop.0[1] < self.text.0[1] {
            self.backdrop
        } else {
            self.wall
        }
    }

    pub fn of(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Plain => self.text,
            Tone::Accent => self.accent,
            Tone::Waiting => self.waiting,
            Tone::Path => self.path,
            Tone::Good => self.start,
            Tone::Bad => self.danger,
        }
    }

    /// The opacity at which the backdrop looks as if it hid `share` of what is under it. Light is
    /// blended linearly, and the eye is not linear.
    pub fn backdrop_opacity(&self, share: f32) -> f32 {
        const GAMMA: f32 = 2.2;
        if self.backdrop.0[1] < self.text.0[1] {
            1.0 - (1.0 - share).powf(GAMMA)
        } else {
            share.powf(GAMMA * 0.7)
        }
    }

    /// The same, for a mark that stands out from the backdrop.
    pub fn mark_opacity(&self, share: f32) -> f32 {
        1.0 - self.backdrop_opacity(1.0 - share)
    }

    /// The faint lines between cells where no thin walls show them.
    pub fn ruling(&self) -> Rgb {
        self.floor.mix(self.wall, 0.4)
    }
}

const DARK: Palette = Palette {
    backdrop: hex(0x0f1218),
    panel: hex(0x171b25),
    control: hex(0x252b3b),
    text: hex(0xe8ecf4),
    muted: hex(0x96a0b5),
    accent: hex(0x4f9bff),
    on_accent: hex(0x0a1120),
    danger: hex(0xff7070),
    floor: hex(0x1b2030),
    wall: hex(0xcfd6e6),
    solid: hex(0xa3adc4),
    mud: hex(0xa06a34),
    fog: [hex(0x3d4660), hex(0x6a7594)],
    visited: [hex(0x22388a), hex(0x1a62a6), hex(0x14929c)],
    heat: [hex(0x2b1a63), hex(0x96307c), hex(0xd9782d)],
    held: hex(0x53368f),
    frontier: hex(0xa86a08),
    waiting: hex(0xffb224),
    on_waiting: hex(0x1c1400),
    waiting_text: hex(0xffbe47),
    glow: hex(0x6fdcff),
    path: hex(0xff7ab6),
    under_path: hex(0x5b2a63),
    start: hex(0x5fe3a1),
    goal: hex(0xe8ecf4),
    lanes: [hex(0xffb224), hex(0x56b4ff), hex(0xff7ab6), hex(0xe8ecf4)],
};

const LIGHT: Palette = Palette {
    backdrop: hex(0xffffff),
    panel: hex(0xf1f3f8),
    control: hex(0xdde2ec),
    text: hex(0x151a26),
    muted: hex(0x4f5a70),
    accent: hex(0x1a5fd0),
    on_accent: hex(0xffffff),
    danger: hex(0xb81d1d),
    floor: hex(0xffffff),
    wall: hex(0x1a1f2b),
    solid: hex(0x2b303c),
    mud: hex(0xb98d55),
    fog: [hex(0x9ba6bd), hex(0xc6cddc)],
    visited: [hex(0xccdaff), hex(0xa3d2f7), hex(0x7fd9cd)],
    heat: [hex(0xfff3b8), hex(0xfbb987), hex(0xc79be0)],
    held: hex(0xe0c4f5),
    frontier: hex(0xffdf94),
    waiting: hex(0xf5a100),
    on_waiting: hex(0x1c1400),
    waiting_text: hex(0x754600),
    glow: hex(0x2f86f6),
    path: hex(0xd4126c),
    under_path: hex(0xffdcec),
    start: hex(0x009c55),
    goal: hex(0x1a5fd0),
    lanes: [hex(0xb86e00), hex(0x1a5fd0), hex(0xd4126c), hex(0x151a26)],
};

const HIGH_CONTRAST: Palette = Palette {
    backdrop: hex(0x000000),
    panel: hex(0x0b0b0b),
    control: hex(0x333333),
    text: hex(0xffffff),
    muted: hex(0xdadada),
    accent: hex(0x62c4ff),
    on_accent: hex(0x000000),
    danger: hex(0xff9090),
    floor: hex(0x000000),
    wall: hex(0xffffff),
    solid: hex(0xf0f0f0),
    mud: hex(0x9c6a2c),
    fog: [hex(0x484848), hex(0x787878)],
    visited: [hex(0x1f2fc4), hex(0x0050c0), hex(0x006f94)],
    heat: [hex(0x1c1470), hex(0x8c1c78), hex(0xc05800)],
    held: hex(0x6a24a8),
    frontier: hex(0x8a7600),
    waiting: hex(0xffe100),
    on_waiting: hex(0x000000),
    waiting_text: hex(0xffe100),
    glow: hex(0x4fd8ff),
    path: hex(0xffa3d7),
    under_path: hex(0x64124f),
    start: hex(0x3dff9c),
    goal: hex(0xffffff),
    lanes: [hex(0xffe100), hex(0x62c4ff), hex(0xffa3d7), hex(0xffffff)],
};

#[cfg(test)]
mod tests {
    use super::*;

    /// The WCAG ratio, which depends on brightness alone and so holds for colour-blind viewers.
    fn contrast(a: Rgb, b: Rgb) -> f32 {
        let luminance = |colour: Rgb| {
            let [red, green, blue] = colour
                .0
                .map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn text_is_legible_in_every_theme() {
        for palette in Theme::ALL.map(Theme::palette) {
            let Palette { text, muted, .. } = *palette;
            for ink in [text, muted, palette.danger, palette.waiting_text] {
                for ground in [palette.backdrop, palette.panel, palette.control] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink} on {ground}");
                }
            }
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
            assert!(contrast(palette.on_waiting, palette.waiting) >= 4.5);
        }
    }

    #[test]
    fn states_differ_in_brightness_in_every_theme() {
        for palette in Theme::ALL.map(Theme::palette) {
            let assert_apart = |one: Rgb, other: Rgb, least: f32| {
                assert!(contrast(one, other) >= least, "{one} beside {other}");
            };
            for visited in palette.visited {
                assert_apart(visited, palette.floor, 1.35);
                assert_apart(visited, palette.path, 1.5);
                assert_apart(visited, palette.wall, 2.5);
                assert_apart(visited, palette.solid, 1.5);
            }
            for fog in palette.fog {
                assert_apart(fog, palette.floor, 1.5);
            }
            assert_apart(palette.path, palette.under_path, 3.0);
            assert_apart(palette.waiting, palette.floor, 2.0);
            assert_apart(palette.frontier, palette.floor, 1.25);
            assert_apart(palette.frontier, palette.waiting, 1.5);
            assert_apart(palette.frontier, palette.wall, 2.5);
        }
    }
}
