//! Reading users' text.

use crate::failure::{Failure, Result};
use std::io::Read;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Reads UTF-8 text of at most `max_mebibytes`.
pub fn read(name: &str, source: impl Read, max_mebibytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    source.take((max_mebibytes << 20) + 1).read_to_end(&mut bytes).map_err(Failure::in_place(name))?;
    if bytes.len() as u64 > max_mebibytes << 20 {
        return Err(Failure::BadInput(format!("{name} is over {max_mebibytes} MiB, the limit")));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
        Failure::BadInput(format!("{name}:{line}: this is not UTF-8; save the file as UTF-8"))
    })?;
    Ok(composed(text))
}

/// Keyboards and systems spell `è` in two ways. This settles on one.
pub fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}
