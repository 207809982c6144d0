//! GIF, with one palette made from the theme and only the changed pixels stored.

use std::io::{self, Write};

use ::gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbaImage;

use super::frames::VideoSpec;
use crate::picture::{GLOW, Ground, Palette, Rgb};

/// The highest frame rate of a GIF. Browsers slow down anything faster.
pub(super) const MOST_FPS: u32 = 50;
/// The transparent colour index, which leaves a pixel as the frame before had it.
const UNCHANGED: u8 = 0;

/// The theme's colours, and the blends that smooth edges make of them.
fn colours_of(p: &Palette) -> Vec<Rgb> {
    let steps = |count: u8| (0..=count).map(move |step| f32::from(step) / f32::from(count));
    let blends = [
        (p.panel, p.text, 14),
        (p.panel, p.muted, 5),
        (p.backdrop, p.control, 2),
        (p.panel, p.waiting, 12),
        (p.frontier, p.waiting, 4),
        (p.floor, p.frontier, 2),
        (p.on_waiting, p.waiting_text, 4),
        (p.panel, p.accent, 8),
        (p.floor, p.wall, 5),
        (p.visited[1], p.path, 6),
        (p.under_path, p.path, 3),
        (p.backdrop, p.panel, 2),
        (p.panel, p.path, 5),
        (p.held, p.path, 3),
        (p.visited[1], p.text, 5),
        (p.floor, p.start, 5),
        (p.floor, p.mud, 7),
        (p.panel, p.danger, 4),
        (p.panel, p.lanes[1], 4),
    ];
    let mut colours = vec![p.backdrop, p.solid, p.on_accent];
    for (from, to, count) in blends {
        colours.extend(steps(count).map(|share| from.mix(to, share)));
    }
    let visited = |share| Ground::Visited(share).colour(p);
    colours.extend(steps(23).map(visited));
    colours.extend(steps(11).map(|share| Ground::Carved(share).colour(p)));
    // The glow of a wavefront, and cells that fade in or out.
    for ground in steps(3).map(visited) {
        colours.extend(steps(6).map(|share| ground.mix(p.glow, share * GLOW)));
        colours.extend(steps(3).map(|share| ground.mix(p.backdrop, share)));
    }
    colours.extend(steps(4).map(|share| p.held.mix(p.glow, share * GLOW)));
    colours.extend(steps(5).map(|share| Ground::Visited(share).muddied(p)));
    colours.extend(steps(19).map(|share| Ground::Heat(share).colour(p)));
    colours.extend((0..64).map(|set| Ground::Set(set).colour(p)));
    let mut seen = std::collections::HashSet::new();
    colours.retain(|&colour| seen.insert(colour));
    colours.truncate(255);
    colours
}

pub(super) struct Gif<W: Write> {
    encoder: Encoder<W>,
    spec: VideoSpec,
    colours: Vec<Rgb>,
    /// The index of the nearest colour, for each colour met so far.
    nearest: Vec<u8>,
    on_screen: Vec<u8>,
    frames: u64,
}

fn into_io(error: ::gif::EncodingError) -> io::Error {
    match error {
        ::gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

impl<W: Write> Gif<W> {
    pub fn start(out: W, spec: VideoSpec) -> io::Result<Self> {
        let colours = colours_of(spec.palette);
        // The first entry is for `UNCHANGED`.
        let mut table = spec.palette.backdrop.0.to_vec();
        table.extend(colours.iter().flat_map(|colour| colour.0));
        let mut encoder = Encoder::new(out, spec.pixels.x as u16, spec.pixels.y as u16, &table)
            .map_err(into_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(into_io)?;
        let on_screen = vec![UNCHANGED; spec.pixels.element_product() as usize];
        Ok(Self {
            encoder,
            spec,
            colours,
            nearest: vec![UNCHANGED; 1 << 24],
            on_screen,
            frames: 0,
        })
    }

    fn index_of(&mut self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let slot = &mut self.nearest[u32::from_be_bytes([0, red, green, blue]) as usize];
        if *slot == UNCHANGED {
            let distance = |&Rgb([r, g, b]): &Rgb| {
                let squared = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
                3 * squared(r, red) + 4 * squared(g, green) + 2 * squared(b, blue)
            };
            *slot = (1..=u8::MAX)
                .zip(&self.colours)
                .min_by_key(|(_, colour)| distance(colour))
                .map_or(1, |(index, _)| index);
        }
        *slot
    }

    /// The smallest frame that turns the screen into `picture`.
    fn difference(&mut self, picture: &RgbaImage) -> Frame<'static> {
        let width = picture.width() as usize;
        let mut changes = vec![UNCHANGED; self.on_screen.len()];
        let mut left = usize::MAX;
        let mut right = 0;
        let mut top = usize::MAX;
        let mut bottom = 0;
        for (at, &pixel) in picture.as_chunks().0.iter().enumerate() {
            let index = self.index_of(pixel);
            if std::mem::replace(&mut self.on_screen[at], index) != index {
                changes[at] = index;
                left = left.min(at % width);
                right = right.max(at % width);
                top = top.min(at / width);
                bottom = at / width;
            }
        }
        let left = left.min(right);
        let top = top.min(bottom);
        let buffer: Vec<u8> = changes
            .chunks(width)
            .take(bottom + 1)
            .skip(top)
            .flat_map(|row| &row[left..=right])
            .copied()
            .collect();
        Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            buffer: buffer.into(),
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        }
    }

    /// Shows `picture` for `count` frame times.
    pub fn write(&mut self, picture: &RgbaImage, count: u64) -> io::Result<()> {
        // Rounding the running total, not each delay, keeps the length exact.
        let fps = u64::from(self.spec.fps);
        let hundredths = |frames: u64| (frames * 100 + fps / 2) / fps;
        let mut left = hundredths(self.frames + count) - hundredths(self.frames);
        self.frames += count;
        while left > 0 {
            let delay = left.min(u16::MAX.into());
            let mut frame = self.difference(picture);
            frame.delay = delay as u16;
            self.encoder.write_frame(&frame).map_err(into_io)?;
            left -= delay;
        }
        Ok(())
    }

    /// What has been written so far.
    #[cfg(target_family = "wasm")]
    pub fn output(&self) -> &W {
        self.encoder.get_ref()
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(into_io)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Theme;

    #[test]
    fn no_colour_of_a_theme_is_crowded_out() {
        for theme in Theme::ALL {
            let count = colours_of(theme.palette()).len();
            assert!(count < 255, "{theme:?} has {count}");
        }
    }
}
