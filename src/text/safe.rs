//! Keeping users' text from being anything but text.

use alloc::{borrow::Cow, string::String};

/// Whether a character could end a line, steer a terminal, reorder what is round it, or spoil XML.
#[inline]
pub fn is_unsafe(mark: char) -> bool {
    let sets_direction =
        matches!(mark, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    mark.is_control() || sets_direction || matches!(mark, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` with a space for each character that [`is_unsafe`].
#[inline]
pub fn plain(text: &str) -> Cow<'_, str> {
    let is_printable_ascii = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if !is_printable_ascii && text.contains(is_unsafe) { text.replace(is_unsafe, " ").into() } else { text.into() }
}

/// The first `most` characters of `text`, and an ellipsis if it has more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => String::from(&text[..end]) + "...",
        None => text.into(),
    }
}

/// How many columns `text` takes.
#[cfg(feature = "file")]
#[inline]
pub fn columns(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { unicode_width::UnicodeWidthStr::width(text) }
}
