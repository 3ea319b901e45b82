//! `river list`

use crate::built_in::{BUILT_IN, Source};
use crate::output::{Output, PLAIN};
use std::io;

pub fn run(out: &mut Output) -> io::Result<()> {
    for entry in BUILT_IN {
        let default = match entry.source {
            Source::Sized { defaults, .. } => {
                format!(" (default {})", defaults.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
            }
            _ => String::new(),
        };
        out.line(PLAIN, format_args!("{:<20} {}{default}", entry.usage(), entry.about))?;
    }
    Ok(())
}
