//! A few words for an error to quote. They are copied, so that the error borrows nothing and `?` can box it.

use super::message::text_in;
use core::fmt;

/// The beginning of some text. It derefs to a `str`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Excerpt {
    bytes: [u8; 47],
    length: u8,
}

impl Excerpt {
    pub(super) const fn of(text: &str) -> Self {
        let mut bytes = [0; 47];
        let kept = text.as_bytes().split_at(text.floor_char_boundary(bytes.len())).0;
        bytes.split_at_mut(kept.len()).0.copy_from_slice(kept);
        Self { bytes, length: kept.len() as u8 }
    }

    /// The text.
    pub const fn as_str(&self) -> &str {
        text_in(&self.bytes, self.length as usize)
    }
}

impl core::ops::Deref for Excerpt {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
