//! The maze itself, kept inside our own pictures so that they reopen exactly.
//!
//! A checksum of the drawing goes with it. A picture that has been drawn on is read by its pixels.

use std::io::{self, Read, Write};

use flate2::{Compression, Crc, read::ZlibDecoder, write::ZlibEncoder};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The keyword of a compressed text chunk, its end, and the method.
const KEYWORD: &[u8] = b"Mazescope\0\0";
const SVG_OPENING: &str = "<metadata id=\"mazescope\">";
const SVG_CLOSING: &str = "</metadata>\n</svg>\n";

pub(super) struct PngChunk<'a> {
    pub kind: &'a [u8],
    pub data: &'a [u8],
}

pub(super) fn png_chunks(bytes: &[u8]) -> impl Iterator<Item = PngChunk<'_>> {
    let mut rest = bytes.strip_prefix(SIGNATURE).unwrap_or_default();
    std::iter::from_fn(move || {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let chunk = PngChunk {
            kind: rest.get(4..8)?,
            data: rest.get(8..length.checked_add(8)?)?,
        };
        rest = rest.get(length + 12..).unwrap_or_default();
        Some(chunk)
    })
}

fn checksum<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> u32 {
    let mut crc = Crc::new();
    for part in parts {
        crc.update(part);
    }
    crc.sum()
}

fn first_line(drawing: u32) -> String {
    format!("# for the drawing {drawing:08x}\n")
}

fn png_checksum(png: &[u8]) -> u32 {
    checksum(
        png_chunks(png)
            .filter(|chunk| chunk.kind == b"IDAT")
            .map(|chunk| chunk.data),
    )
}

/// Writes a PNG with `maze`, the text of a `.maze` file, before its last chunk.
pub(super) fn write_png(png: &[u8], maze: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let mut text = ZlibEncoder::new(KEYWORD.to_vec(), Compression::fast());
    text.write_all(first_line(png_checksum(png)).as_bytes())?;
    text.write_all(maze)?;
    let data = text.finish()?;
    let (drawing, end) = png.split_at(png.len().saturating_sub(12));
    let length = (data.len() as u32).to_be_bytes();
    let crc = checksum([b"zTXt".as_slice(), &data]).to_be_bytes();
    [drawing, &length, b"zTXt", &data, &crc, end]
        .into_iter()
        .try_for_each(|part| out.write_all(part))
}

pub(super) fn write_svg(svg: &[u8], maze: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let drawing = svg.strip_suffix(b"</svg>\n").unwrap_or(svg);
    out.write_all(drawing)?;
    let maze = crate::picture::xml_text(&String::from_utf8_lossy(maze));
    write!(
        out,
        "{SVG_OPENING}{}{maze}{SVG_CLOSING}",
        first_line(checksum([drawing]))
    )
}

/// The text of the maze in one of our own pictures.
pub(super) fn maze_in(bytes: &[u8]) -> Option<String> {
    const MOST_BYTES: u64 = if cfg!(target_family = "wasm") {
        1 << 25
    } else {
        1 << 30
    };
    let mut text = String::new();
    let drawing = if bytes.starts_with(SIGNATURE) {
        let data = png_chunks(bytes)
            .filter(|chunk| chunk.kind == b"zTXt")
            .find_map(|chunk| chunk.data.strip_prefix(KEYWORD))?;
        ZlibDecoder::new(data)
            .take(MOST_BYTES)
            .read_to_string(&mut text)
            .ok()?;
        png_checksum(bytes)
    } else {
        let svg = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        let (drawing, rest) = svg.split_once(SVG_OPENING)?;
        let maze = rest.trim_end().strip_suffix(SVG_CLOSING.trim_end())?;
        text = maze
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&amp;", "&");
        checksum([drawing.as_bytes()])
    };
    text.starts_with(&first_line(drawing)).then_some(text)
}
