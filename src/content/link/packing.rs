//! Bytes as text that an address can hold: zlib, whose checksum shows damage, and then Base64.

use std::io::{Read, Write};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::support::work::{self, SLICE};

/// The most bytes that are packed or unpacked.
const MOST_BYTES: usize = 16 << 20;

/// The bytes as text, or `None` if that would take more than `most_letters`.
pub(crate) async fn pack(bytes: &[u8], most_letters: usize) -> Option<String> {
    if bytes.len() > MOST_BYTES {
        return None;
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    for slice in bytes.chunks(SLICE / 4) {
        encoder.write_all(slice).ok()?;
        if encoder.get_ref().len() > most_letters {
            return None;
        }
        work::pause().await;
    }
    let text = URL_SAFE_NO_PAD.encode(encoder.finish().ok()?);
    (text.len() <= most_letters).then_some(text)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unpackable {
    #[error("is damaged or cut short; copy the whole link again")]
    Damaged,
    #[error("unpacks to more than the limit of 16 MiB")]
    TooLarge,
}

pub(crate) fn unpack(text: &str) -> Result<Vec<u8>, Unpackable> {
    let packed = URL_SAFE_NO_PAD.decode(text).or(Err(Unpackable::Damaged))?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(packed.as_slice())
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .or(Err(Unpackable::Damaged))?;
    if bytes.len() > MOST_BYTES {
        return Err(Unpackable::TooLarge);
    }
    Ok(bytes)
}
