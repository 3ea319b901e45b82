//! One line of the judge's input. Spaces aside, a state is ten marks: a bank, an arrow, a bank.

use super::Cause;
use super::state::{LINES, State};

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// The line's first bytes, without spaces. All that do not fit overwrite the last.
    marks: [u8; 16],
    length: u32,
    /// The length just after the last colon. If it is still that, the line is a heading or blank.
    heading_length: u32,
    /// The last three bytes, to recognise a wide character without decoding anything.
    recent: u32,
}

/// A character's bytes as one number, to compare with `Line::recent`.
const fn utf8(character: char) -> u32 {
    let mut bytes = [0; 4];
    let length = character.encode_utf8(&mut bytes).len();
    u32::from_be_bytes(bytes) >> (8 * (4 - length))
}

const BYTE_ORDER_MARK: u32 = utf8('\u{feff}');
const NO_BREAK_SPACE: u32 = utf8('\u{a0}');
const LEFT_ARROW: u32 = utf8('←');
const RIGHT_ARROW: u32 = utf8('→');

impl Line {
    #[inline(never)]
    pub fn push(&mut self, byte: u8) {
        self.recent = (self.recent << 8 | u32::from(byte)) & 0xFF_FFFF;
        // A wide character's earlier bytes are already among the marks, and are taken back.
        match self.recent {
            BYTE_ORDER_MARK => self.length = self.length.wrapping_sub(2),
            recent if recent & 0xFFFF == NO_BREAK_SPACE => self.length = self.length.wrapping_sub(1),
            LEFT_ARROW | RIGHT_ARROW if self.length == 6 => self.marks[4..6].copy_from_slice(b"->"),
            _ if byte == b' ' || byte == b'\t' => {}
            _ => {
                self.marks[self.length.min(15) as usize] = byte.to_ascii_uppercase();
                self.length = self.length.wrapping_add(1); // input may go on after the reader is done
                if byte == b':' {
                    self.heading_length = self.length;
                }
            }
        }
    }

    /// Ends the line, and gives its state unless it is blank or a heading.
    #[inline]
    pub fn take(&mut self) -> Option<Result<State, Cause>> {
        let is_skipped = self.length == self.heading_length || self.marks[0] == b'#';
        let state = (!is_skipped).then(|| self.state());
        *self = Self::default();
        state
    }

    fn state(&self) -> Result<State, Cause> {
        // These bytes begin a UTF-16 file, and are never in UTF-8.
        if self.marks[0] >= 0xFE {
            return Err(Cause::NotUtf8);
        }
        let left = bank(&self.marks[..4])?;
        if self.marks[4..6] != *b"->" && self.marks[4..6] != *b"<-" {
            return Err(Cause::NoArrow);
        }
        let right = bank(&self.marks[6..10])?;
        if self.length > 10 {
            Err(Cause::TrailingText)
        } else if left & right != 0 {
            Err(Cause::OnBothBanks)
        } else if left | right != 15 {
            Err(Cause::OnNeitherBank)
        } else {
            Ok(State::from_bits(left))
        }
    }
}

/// The bits of one bank, from its four marks.
#[inline(never)]
fn bank(places: &[u8]) -> Result<u8, Cause> {
    // In ASCII a letter has bit 6 set and a dot does not, so that bit says who is there. Any other character gives
    // some bits too, and is caught by comparing the marks with the line that those bits would have.
    let bits = places.iter().fold(0, |bits, place| bits << 1 | place >> 6 & 1);
    if LINES[State::from_bits(bits).line_offset()..][..4] == *places { Ok(bits) } else { Err(Cause::WrongLetter) }
}
