//! Results as JSON. Users know this module as `river_crossing::json`.

mod lists;
mod plan;
mod proof;
mod trace;

pub use plan::{Solved, Unsolved};
pub use proof::proof;
pub use trace::TraceLine;

use crate::text::is_unsafe;
use serde::Serialize;
use std::io::{self, Write};

/// Writes `value` and a newline. Whatever a terminal would act on is escaped.
///
/// # Errors
///
/// If the writer fails.
pub fn write(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Harmless))?;
    out.write_all(b"\n")
}

/// JSON itself escapes only the first 32 control characters.
struct Harmless;

impl serde_json::ser::Formatter for Harmless {
    #[inline(always)]
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        if text.bytes().fold(0, u8::max) < 0x7F { out.write_all(text.as_bytes()) } else { write_escaped(out, text) }
    }
}

#[cold]
fn write_escaped<W: ?Sized + Write>(out: &mut W, text: &str) -> io::Result<()> {
    text.chars().try_for_each(|mark| {
        if is_unsafe(mark) { write!(out, "\\u{:04x}", u32::from(mark)) } else { write!(out, "{mark}") }
    })
}
