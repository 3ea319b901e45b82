//! Reading a written plan: dropping what is not part of it, and telling states from loads.

use super::read_state::{is_counts, split_at_arrow};
use super::{PlanError, Replay, TextError};

impl Replay<'_> {
    /// Plays a list of states or of loads, up to its first illegal crossing. What follows that is
    /// not read.
    pub fn play_text(&mut self, text: &str) -> Result<(), PlanError> {
        for (index, line) in Self::lines_of(text).enumerate() {
            if self.illegal().is_some() {
                break;
            }
            self.play_line(Self::content_of(line)).map_err(|error| PlanError { line: index + 1, error })?;
        }
        Ok(())
    }

    /// A plan's lines, as errors number them: ended by LF, CRLF or CR, after any byte-order mark.
    pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
        text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
    }

    /// A line without its comment and its number. A heading has no content.
    pub fn content_of(line: &str) -> &str {
        let line = line.split_once('#').map_or(line, |(before, _)| before).trim();
        if line.ends_with([':', '：']) {
            return "";
        }
        let after_digits = line.trim_start_matches(|mark: char| mark.is_ascii_digit());
        match after_digits.strip_prefix(['.', ')']) {
            Some(rest) if after_digits.len() < line.len() && rest.starts_with(char::is_whitespace) => rest.trim_start(),
            _ => line,
        }
    }

    fn play_line(&mut self, line: &str) -> Result<(), TextError> {
        let has_letters = self.scribe.has_letters;
        let is_state = |part: &str| (has_letters && is_counts(part)) || part.contains(['(', '|']);
        if line.is_empty() {
            Ok(())
        } else if has_letters && is_counts(line) {
            self.play_state(line)
        } else if line.contains("=>") {
            // As `prove` and `trace` join states that have arrows of their own.
            line.split("=>").try_for_each(|state| self.play_state(state))
        } else if let Some((before, after, _)) = split_at_arrow(line) {
            // An arrow joins states, or else it is the middle of one.
            let first = if before.is_empty() { after.split(['-', '→']).next().unwrap_or(after) } else { before };
            if !is_state(first) {
                return self.play_state(line);
            }
            let mut states = line.split("->").flat_map(|part| part.split('→')).filter(|part| !part.trim().is_empty());
            states.try_for_each(|state| self.play_state(state))
        } else if line.contains(['(', '|']) {
            let states = line.split_inclusive(')').map(|state| state.trim_matches([',', '.', ' ']));
            states.filter(|state| !state.is_empty()).try_for_each(|state| self.play_state(state))
        } else {
            let mut parts = line.strip_suffix(',').unwrap_or(line).split([',', '，']);
            parts.try_for_each(|part| if is_state(part) { self.play_state(part) } else { self.play_load(part) })
        }
    }
}
