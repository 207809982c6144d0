//! Telling a picture by its first bytes.

use image::ImageFormat;

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    is_image(bytes) || is_svg(bytes)
}

pub(super) fn is_image(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // "BM" is also how some text begins.
        Ok(ImageFormat::Bmp) => bytes.iter().take(16).any(|&byte| byte == 0),
        Ok(format) => matches!(
            format,
            ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif
        ),
        Err(_) => false,
    }
}

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    let head = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(2048)]).0;
    head.trim_start().starts_with('<') && head.contains("<svg")
}
