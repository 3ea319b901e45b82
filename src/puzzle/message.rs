//! A `const fn` can panic with one string and cannot format anything, so messages are joined by hand.

use super::Excerpt;

pub(super) struct Message {
    bytes: [u8; 512],
    length: usize,
}

impl Message {
    pub const EMPTY: Self = Self { bytes: [0; _], length: 0 };

    /// A message about a word.
    pub const fn at(word: &Excerpt) -> Self {
        Self::EMPTY.then("at `").then(word.as_str()).then("`: ")
    }

    pub const fn then(mut self, text: &str) -> Self {
        self.bytes.split_at_mut(self.length).1.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        self.length += text.len();
        self
    }

    pub const fn then_number(mut self, number: u64) -> Self {
        if number >= 10 {
            self = self.then_number(number / 10);
        }
        self.bytes[self.length] = b'0' + (number % 10) as u8;
        self.length += 1;
        self
    }

    pub const fn as_str(&self) -> &str {
        text_in(&self.bytes, self.length)
    }

    pub const fn panic(&self) -> ! {
        panic!("{}", self.as_str())
    }
}

/// The first bytes of a buffer that has been filled with whole characters. A `const fn` cannot `unwrap` a `Result`.
pub(super) const fn text_in(buffer: &[u8], length: usize) -> &str {
    match str::from_utf8(buffer.split_at(length).0) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
}
