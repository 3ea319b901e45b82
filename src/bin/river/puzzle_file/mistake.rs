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
        let (before, after) = text.split_at(text.floor_char_boundary(span.start));
        let line = [before.rsplit('\n').next(), after.lines().next()].map(Option::unwrap_or_default).concat();
        let key = line.split('=').next().unwrap_or_default().trim();
        let is_in_a_table = before.lines().any(|line| line.trim_start().starts_with('['));

        if is_in_a_table && ["title", "notation", "seats", "max_weight"].contains(&key) && !line.contains('{') {
            return Self::at(
                span,
                format!("`{key}` belongs to the whole puzzle; move it above `[cast]` and the rules"),
            );
        }
        if let Some((unknown, choices)) = said.rsplit_once("`, expected ").filter(|_| said.starts_with("unknown")) {
            let word = unknown.split_once('`').map_or(found, |(_, word)| word);
            let nearest = suggestion(word, choices.split('`').skip(1).step_by(2));
            let kind = if said.starts_with("unknown field") { "key" } else { "value" };
            return Self::at(span, format!("unknown {kind} `{word}`{nearest} Here it can be {choices}."));
        }
        let remedies = [
            (line.contains(['“', '”', '‘', '’']) && said.contains("quote"), "use straight quotes"),
            (line.contains(['\u{a0}', '\u{3000}']), "use plain spaces; this line has one of another kind"),
            (said.contains("unquoted key") && !key.is_ascii(), r#"put the name in quotes, as in `"chèvre" = {}`"#),
            (line.starts_with("```"), "take out the Markdown fences"),
            (said.contains("carriage return"), "save the file with LF or CRLF line ends"),
            (said.contains("expected a sequence"), "start each rule with `[[rule]]`, in double brackets"),
            (said.contains("duplicate") && key == "never", "start another `[[rule]]` for it"),
            (said.contains("duplicate"), "keep one, or give the other another name"),
            (key == "never" || said.contains("`never`"), r#"write a rule as `never = "fox and hen and not farmer"`"#),
            (said.starts_with("invalid type: string") && said.contains("number"), "leave out the quotes"),
            (said.contains("expected a boolean"), "write `true` or `false`, without quotes"),
            (
                !said.starts_with("invalid type") && !said.starts_with("invalid value"),
                r#"write `key = value`, as in `hen = { symbol = "H", count = 2 }`"#,
            ),
        ];
        let remedy = remedies.into_iter().find_map(|(applies, remedy)| applies.then(|| format!("; {remedy}")));
        Self::at(span, said.replace("missing field", "missing key") + &remedy.unwrap_or_default())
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
