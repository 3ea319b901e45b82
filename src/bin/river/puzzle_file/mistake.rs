//! A mistake in a puzzle file, shown where it is.

use crate::failure::{Failure, suggestion};
use crate::output::columns;
use std::ops::Range;

pub struct Mistake {
    pub span: Range<usize>,
    pub message: String,
}

impl Mistake {
    pub fn at(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }

    /// Adds the remedy to what the TOML parser says.
    pub fn from_toml(error: &toml::de::Error, text: &str) -> Self {
        let span = error.span().unwrap_or_default();
        let found = text.get(span.clone()).unwrap_or_default();
        let said = error.message().trim();
        let message = if let Some((unknown, choices)) =
            said.rsplit_once("`, expected ").filter(|_| said.starts_with("unknown"))
        {
            let word = unknown.split_once('`').map_or(found, |(_, word)| word);
            let nearest = suggestion(word, choices.split('`').skip(1).step_by(2));
            let kind = if said.starts_with("unknown field") { "key" } else { "value" };
            format!("unknown {kind} `{word}`{nearest} Here it can be {choices}.")
        } else if said.contains("unquoted key") {
            format!("{said}; put a name beyond ASCII in plain quotes, as in `\"chèvre\" = {{}}`")
        } else if said.contains("expected a sequence") {
            format!("{said}; start each rule with `[[rule]]`, in double brackets")
        } else if said.contains("carriage return") {
            format!("{said}; save the file with LF or CRLF line ends")
        } else {
            said.replace("missing field", "missing key")
        };
        Self { span, message }
    }

    pub fn in_file(self, name: &str, text: &str) -> Failure {
        const CONTEXT: usize = 100;
        let (before, rest) = text.split_at(text.floor_char_boundary(self.span.start));
        let line = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;

        let before = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let rest = rest.lines().next().unwrap_or_default();
        let rest = &rest[..rest.floor_char_boundary(CONTEXT)];
        let found = &rest[..rest.floor_char_boundary(self.span.len())];
        let marker = " ".repeat(columns(before)) + &"^".repeat(columns(found).max(1));
        Failure::BadInput(format!("{name}:{line}:{column}: {}\n    {before}{rest}\n    {marker}", self.message))
    }
}
