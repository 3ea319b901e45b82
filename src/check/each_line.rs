//! A stream of plans, one a line, answered as it comes.

use super::{Grade, MAX_MEBIBYTES, Referee, VerdictJson};
use std::io::{self, ErrorKind, Read, Write};

/// Writes a JSON verdict for each line of `input`, which is a plan or a JSON string that holds one. It
/// flushes before every read, so a program may wait for each answer. `worst` is raised to the worst grade.
///
/// An error in reading has the kind [`ErrorKind::InvalidInput`].
pub fn each_line(
    referee: &mut Referee,
    source: &str,
    mut input: impl Read,
    mut out: impl Write,
    worst: &mut Grade,
) -> io::Result<()> {
    let bad_input = |problem: String| io::Error::new(ErrorKind::InvalidInput, format!("{source}: {problem}"));
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut bytes = vec![0; 1 << 16];
    let mut text = String::new();
    let mut lines = 0;
    loop {
        out.flush()?;
        let length = match input.read(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(|error| bad_input(error.to_string()))?,
        };
        let searched = text.len();
        let is_last = length == 0;
        text.reserve(decoder.max_utf8_buffer_length(length).expect("a buffer's worth is far from overflowing"));
        // Bytes that are not text become a character that is nobody's name, and spoil only their own line.
        _ = decoder.decode_to_string(&bytes[..length], &mut text, is_last);

        let whole = if is_last { text.len() } else { text[searched..].rfind('\n').map_or(0, |at| searched + at + 1) };
        for line in text[..whole].lines() {
            let held = line.trim_start().starts_with('"').then(|| serde_json::from_str::<String>(line).ok()).flatten();
            let result = referee.check(held.as_deref().unwrap_or(line));
            (lines, *worst) = (lines + 1, Grade::of(&result).max(*worst));
            crate::json::write(&VerdictJson::new(source, &result).at_line(lines), &mut out)?;
        }
        text.drain(..whole);
        if is_last {
            return Ok(());
        } else if text.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(bad_input(format!("line {} is over {MAX_MEBIBYTES} MiB, the limit", lines + 1)));
        }
    }
}
