//! Figures and real text on the pages of a PDF.

use std::{io, sync::Arc};

use krilla::{
    Document,
    color::rgb,
    geom::{self, PathBuilder},
    metadata::Metadata,
    num::NormalizedF32,
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Stroke},
    surface::Surface,
    text::{Font, Tag, TextDirection},
};
use skrifa::{FontRef, MetadataProvider, instance::Size};
use tiny_skia::PathSegment;

use super::{
    ColouredFigure, Rgb, fonts,
    lettering::{self, BUILT_IN, Weight},
};
use crate::{maze::grid::Point, support::words::printable};

/// How a piece of text looks.
#[derive(Clone, Copy)]
pub(crate) struct PdfTextStyle {
    /// In points.
    pub size: f64,
    pub weight: Weight,
    pub colour: Rgb,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

struct Typeface {
    bytes: Arc<Vec<u8>>,
    index: u32,
    plain: Font,
    bold: Font,
}

impl Typeface {
    fn new(bytes: Vec<u8>, index: u32) -> Option<Self> {
        let bytes = Arc::new(bytes);
        let in_weight = |weight: Weight| {
            let axes = [(Tag::new(b"wght"), weight.value())];
            Font::new_variable(Arc::clone(&bytes).into(), index, &axes)
        };
        Some(Self {
            plain: in_weight(Weight::Plain)?,
            bold: in_weight(Weight::Bold)?,
            bytes,
            index,
        })
    }

    /// A letter's width, or `None` if the typeface lacks it.
    fn advance(&self, letter: char, style: PdfTextStyle) -> Option<f64> {
        let font = FontRef::from_index(&self.bytes, self.index).ok()?;
        let weight = font.axes().location([("wght", style.weight.value())]);
        let metrics = font.glyph_metrics(Size::new(style.size as f32), &weight);
        Some(metrics.advance_width(font.charmap().map(letter)?)?.into())
    }
}

/// Neighbouring letters that one face draws.
struct TextRun {
    face: usize,
    text: String,
    width: f64,
}

pub(crate) struct Pdf {
    document: Document,
    /// The built-in typeface, then those of the system that the title needs.
    faces: Vec<Typeface>,
}

impl Pdf {
    /// The title is the only text that may have letters which the built-in font lacks.
    pub fn new(title: &str) -> io::Result<Self> {
        let mut lacking = lettering::lacking(title);
        let borrowed = fonts::system_fonts_for(&mut lacking).into_iter();
        if !lacking.is_empty() {
            let letters = printable(&String::from_iter(lacking));
            return Err(io::Error::other(format!(
                "no font on this computer has {letters}, which the title needs"
            )));
        }
        let faces = std::iter::once(Typeface::new(BUILT_IN.to_vec(), 0))
            .chain(borrowed.map(|font| Typeface::new(font.bytes, font.index)))
            .collect::<Option<_>>();
        let mut document = Document::new();
        let metadata = Metadata::new().title(title.to_owned());
        document.set_metadata(metadata.creator("Mazescope".to_owned()));
        Ok(Self {
            document,
            faces: faces.ok_or(io::Error::other("a font that the title needs is damaged"))?,
        })
    }

    /// Adds a page of this size in points.
    pub fn page(&mut self, size: Point, fill: impl FnOnce(&mut PdfPage<'_>)) {
        let settings = PageSettings::from_wh(size.x as f32, size.y as f32).unwrap_or_default();
        let mut page = self.document.start_page_with(settings);
        fill(&mut PdfPage {
            surface: page.surface(),
            faces: &self.faces,
        });
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        let bytes = self.document.finish();
        bytes.map_err(|error| io::Error::other(format!("the PDF could not be made ({error:?})")))
    }
}

/// A page that is being filled, with its origin at the top left.
pub(crate) struct PdfPage<'a> {
    surface: Surface<'a>,
    faces: &'a [Typeface],
}

fn fill_of(Rgb([red, green, blue]): Rgb, opacity: f32) -> Fill {
    Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        opacity: NormalizedF32::new(opacity).unwrap_or(NormalizedF32::ONE),
        ..Fill::default()
    }
}

impl PdfPage<'_> {
    pub fn draw(&mut self, inked: &ColouredFigure) {
        let Some(tracing) = inked.figure.tracing() else {
            return;
        };
        let fill = fill_of(inked.colour, inked.opacity);
        self.surface.set_stroke(tracing.stroke.map(|width| Stroke {
            paint: fill.paint.clone(),
            opacity: fill.opacity,
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        self.surface.set_fill(tracing.is_filled.then_some(fill));
        let mut path = PathBuilder::new();
        for segment in tracing.path.segments() {
            match segment {
                PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
                PathSegment::LineTo(to) => path.line_to(to.x, to.y),
                PathSegment::QuadTo(by, to) => path.quad_to(by.x, by.y, to.x, to.y),
                PathSegment::CubicTo(first, second, to) => {
                    path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                }
                PathSegment::Close => path.close(),
            }
        }
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn runs(&self, text: &str, style: PdfTextStyle) -> Vec<TextRun> {
        let mut runs: Vec<TextRun> = Vec::new();
        for letter in text.chars() {
            // A space stays in the face before it, so that words from right to left keep their order.
            let in_face = |face: usize| Some((face, self.faces[face].advance(letter, style)?));
            let found = match runs.last() {
                Some(last) if letter == ' ' => in_face(last.face),
                _ => None,
            };
            let found = found.or_else(|| (0..self.faces.len()).find_map(in_face));
            let (face, width) = found.unwrap_or_default();
            match runs.last_mut().filter(|it| it.face == face) {
                Some(run) => {
                    run.text.push(letter);
                    run.width += width;
                }
                None => runs.push(TextRun {
                    face,
                    text: letter.to_string(),
                    width,
                }),
            }
        }
        runs
    }

    pub fn width_of(&self, text: &str, style: PdfTextStyle) -> f64 {
        self.runs(text, style).iter().map(|it| it.width).sum()
    }

    /// The same style, made smaller if the text would be wider than `room`.
    pub fn fitted(&self, text: &str, style: PdfTextStyle, room: f64) -> PdfTextStyle {
        let size = style.size * (room / self.width_of(text, style)).min(1.0);
        PdfTextStyle { size, ..style }
    }

    /// Writes one line, with the middle of its capitals at the height of `at`.
    pub fn write(&mut self, text: &str, at: Point, align: Align, style: PdfTextStyle) {
        let runs = self.runs(text, style);
        let width: f64 = runs.iter().map(|it| it.width).sum();
        let mut left = match align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(fill_of(style.colour, 1.0)));
        for run in runs {
            let face = &self.faces[run.face];
            let font = match style.weight {
                Weight::Plain => face.plain.clone(),
                _ => face.bold.clone(),
            };
            let start = geom::Point::from_xy(left as f32, (at.y + style.size * 0.36) as f32);
            let size = style.size as f32;
            self.surface
                .draw_text(start, font, size, &run.text, false, TextDirection::Auto);
            left += run.width;
        }
    }

    /// Writes a paragraph down from `at`, and returns its height.
    pub fn write_wrapped(&mut self, text: &str, at: Point, room: f64, style: PdfTextStyle) -> f64 {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width_of(&format!("{line} {word}"), style) <= room => {
                    *line = format!("{line} {word}");
                }
                _ => lines.push(word.to_owned()),
            }
        }
        let leading = style.size * 1.4;
        for (nth, line) in lines.iter().enumerate() {
            let at = at + Point::Y * leading * (nth as f64 + 0.5);
            self.write(line, at, Align::Left, style);
        }
        leading * lines.len() as f64
    }
}
