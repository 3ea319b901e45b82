//! Plans, proofs and traces as JSON, one value a line. `docs/commands.md` lists the keys.
//!
//! ```
//! use river_crossing::{WOLF_GOAT_CABBAGE as PUZZLE, json, search::Solver, text::Scribe};
//!
//! let (plan, mut text) = (Solver::new(&PUZZLE)?.optimal_plan()?.unwrap(), Vec::new());
//! json::write(&json::Solved::new(&Scribe::new(&PUZZLE, None)?, &plan), &mut text)?;
//! assert!(text.starts_with(br#"{"solvable":true,"crossings":7,"time":7,"plan":[["man","goat"],"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
pub fn write(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Harmless))?;
    out.write_all(b"\n")
}

/// JSON itself escapes only the first 32 control characters.
struct Harmless;

impl serde_json::ser::Formatter for Harmless {
    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        if text.bytes().fold(0, u8::max) < 0x7F {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|mark| {
            if is_unsafe(mark) { write!(out, "\\u{:04x}", u32::from(mark)) } else { write!(out, "{mark}") }
        })
    }
}
