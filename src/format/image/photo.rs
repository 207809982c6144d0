//! From a file's bytes to its pixels.

use std::{
    io::Cursor,
    panic::{self, AssertUnwindSafe},
};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use resvg::usvg;

use crate::{
    format::{
        embedded::png_chunks,
        signature::{is_image, is_svg},
    },
    maze::Limit,
    support::memory,
};

/// A longer side costs memory out of all proportion.
const LONGEST_SIDE: u32 = 1 << 22;

/// A pixel laid over white.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tint(pub [i32; 3]);

impl Tint {
    pub fn lightness(self) -> i32 {
        (self.0[0] * 77 + self.0[1] * 150 + self.0[2] * 29) >> 8
    }

    pub fn saturation(self) -> i32 {
        let [red, green, blue] = self.0;
        red.max(green).max(blue) - red.min(green).min(blue)
    }

    pub fn minus(self, other: Self) -> [i32; 3] {
        [0, 1, 2].map(|channel| self.0[channel] - other.0[channel])
    }

    pub fn distance(self, other: Self) -> i32 {
        self.minus(other)
            .into_iter()
            .map(i32::abs)
            .max()
            .unwrap_or(0)
    }
}

pub(super) struct Photo {
    pub width: usize,
    pub height: usize,
    /// 1 for grey, 3 for colour, and 4 with transparency.
    channels: usize,
    bytes: Vec<u8>,
}

impl Photo {
    #[inline]
    pub fn tint(&self, index: usize) -> Tint {
        let over_white =
            |channel: u8, alpha: u8| 255 - (255 - i32::from(channel)) * i32::from(alpha) / 255;
        match self.bytes[index * self.channels..][..self.channels] {
            [red, green, blue, alpha] => {
                Tint([red, green, blue].map(|channel| over_white(channel, alpha)))
            }
            [red, green, blue] => Tint([red, green, blue].map(i32::from)),
            ref grey => Tint([grey[0].into(); 3]),
        }
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> Tint {
        self.tint(y * self.width + x)
    }

    pub fn is_grey(&self) -> bool {
        self.channels == 1
    }

    /// About a million pixels, scattered so as not to fall in step with the maze's grid.
    pub fn sample(&self) -> impl Iterator<Item = Tint> + Clone {
        let count = self.width * self.height;
        let step = count / 1_000_000 + 1;
        (0..count / step)
            .map(move |nth| self.tint(nth * step + (nth.wrapping_mul(2_654_435_761) >> 8) % step))
    }

    pub fn decode(bytes: &[u8], limit: Limit) -> Result<Self, String> {
        if is_svg(bytes) {
            return Self::rendered(bytes);
        }
        if !is_image(bytes) {
            return Err("expected a PNG, JPEG, GIF, BMP or SVG image".to_owned());
        }
        // The PNG decoder panics on a palette that is not made of whole colours.
        if png_chunks(bytes).any(|chunk| chunk.kind == b"PLTE" && chunk.data.len() % 3 != 0) {
            return Err(
                "the image is damaged (its palette ends in the middle of a colour)".to_owned(),
            );
        }
        let damaged =
            |error: &dyn std::error::Error| format!("the image is damaged or cut short ({error})");
        let mut reader = ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .map_err(|error| damaged(&error))?;
        reader.no_limits();
        let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder().map_err(|error| damaged(&error))?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if width.max(height) > LONGEST_SIDE {
            return Err(format!(
                "the image is {width}x{height} pixels, past the limit of {LONGEST_SIDE} a side"
            ));
        }
        // No encoder packs more pixels into a byte than this, so a header that claims more is wrong.
        let densest = if is_jpeg { 600 } else { 8300 };
        // The JPEG decoder fills a missing end with grey instead of failing.
        if (is_jpeg && !has_jpeg_end(bytes)) || pixels > bytes.len() as u64 * densest {
            return Err("the image is cut short".to_owned());
        }
        limit.check_picture(width, height)?;
        memory::afford(decoder.total_bytes() + 3 * pixels).map_err(|error| error.to_string())?;
        let orientation = decoder.orientation().map_err(|error| damaged(&error))?;
        // A decoder's own fault must not take the window with it.
        let decoded = panic::catch_unwind(AssertUnwindSafe(|| DynamicImage::from_decoder(decoder)));
        let mut image = decoded
            .map_err(|_| "the image is damaged")?
            .map_err(|error| damaged(&error))?;
        image.apply_orientation(orientation);
        let [width, height] = [image.width(), image.height()].map(|side| side as usize);
        let (channels, bytes) = match image {
            DynamicImage::ImageLuma8(grey) => (1, grey.into_raw()),
            DynamicImage::ImageRgb8(colour) => (3, colour.into_raw()),
            other => (4, other.into_rgba8().into_raw()),
        };
        Ok(Self {
            width,
            height,
            channels,
            bytes,
        })
    }

    /// Draws an SVG at a whole multiple of its size, large enough for thin lines to show.
    fn rendered(bytes: &[u8]) -> Result<Self, String> {
        const SIDE: f32 = 2400.0;
        // It may name other files, which are none of its business.
        let resolver = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let resolvers = usvg::Resolvers {
            image_href: resolver,
        };
        let options = usvg::Options {
            max_depth: 64,
            ..usvg::Options::default()
        };
        let draw = || {
            let tree =
                usvg::Tree::from_str(&encoding_rs::UTF_8.decode(bytes).0, &options, &resolvers)
                    .map_err(|error| format!("the SVG is damaged ({error})"))?;
            let bounds = tree
                .root()
                .abs_stroke_bounding_box()
                .ok_or("the SVG draws nothing")?;
            let longest = bounds.width().max(bounds.height());
            let scale = if longest < SIDE {
                (SIDE / longest).floor().min(400.0)
            } else {
                (2.0 * SIDE / longest).min(1.0)
            };
            let [width, height] =
                [bounds.width(), bounds.height()].map(|side| (side * scale).round() as u32);
            let mut canvas =
                tiny_skia::Pixmap::new(width, height).ok_or("the SVG draws nothing")?;
            canvas.fill(tiny_skia::Color::WHITE);
            let place = tiny_skia::Transform::from_translate(-bounds.left(), -bounds.top())
                .post_scale(scale, scale);
            resvg::render(&tree, place, &mut canvas.as_mut());
            Ok(Self {
                width: width as usize,
                height: height as usize,
                channels: 4,
                bytes: canvas.take(),
            })
        };
        panic::catch_unwind(AssertUnwindSafe(draw)).map_err(|_| "the SVG is damaged")?
    }
}

/// Whether an end marker follows the picture's own scan. Anything may come after that.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    let mut segments = std::iter::successors(bytes.get(2..), |segment| match **segment {
        [0xff, 0xff, ..] => segment.get(1..),
        [0xff, _, high, low, ..] => segment.get(2 + usize::from(u16::from_be_bytes([high, low]))..),
        _ => None,
    });
    segments
        .find(|segment| segment.starts_with(&[0xff, 0xda]))
        .is_some_and(|scan| scan.windows(2).any(|marker| marker == [0xff, 0xd9]))
}
