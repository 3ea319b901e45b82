//! From users' bytes to text.

use super::Error;
use std::{borrow::Cow, io::Read};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Reads all of `source`, which may be at most `max_mebibytes`. Messages call it `name`.
///
/// # Errors
///
/// If reading fails, or there is too much.
pub fn read_bytes(name: &str, source: impl Read, max_mebibytes: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = source.take((max_mebibytes << 20) + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Error::new(format!("{name}: {error}")))? as u64 > max_mebibytes << 20 {
        return Err(Error::new(format!("{name} is over {max_mebibytes} MiB, the limit")));
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 after a byte-order mark. A puzzle's names must be exact, so a stray byte is an error.
pub fn decode<'b>(name: &str, bytes: &'b [u8]) -> Result<Cow<'b, str>, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed {
        return Ok(text);
    }
    let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().split('\n').count();
    Err(Error::new(format!("{name}:{line}: this is not UTF-8; save the file as UTF-8")))
}

/// Keyboards and systems spell `è` in two ways. This settles on one.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}
