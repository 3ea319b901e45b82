//! Text that is not TOML. The parser says where; the remedy comes from looking at that line.

use super::diagnostic::Diagnostic;
use toml::de::DeTable;

pub fn mistake(error: &toml::de::Error, text: &str) -> Diagnostic {
    let span = error.span().unwrap_or_default();
    let (before, after) = text.split_at(text.floor_char_boundary(span.start));
    let line = [before.rsplit('\n').next(), after.split('\n').next()].map(Option::unwrap_or_default).concat();
    let key = line.split('=').next().unwrap_or_default().trim_matches([' ', '\t']);
    let line = line.trim_end();
    // A line that is right by itself can only be wrong by saying something again.
    let is_repeat = !line.is_empty() && DeTable::parse(line).is_ok_and(|table| !table.get_ref().is_empty());
    let remedies = [
        (line.contains('\r'), "save the file with LF or CRLF line ends"),
        (is_repeat && key == "never", "start another `[[rule]]` for it"),
        (is_repeat, "keep one, or give the other another name"),
        (line.contains(['“', '”', '‘', '’']), "use straight quotes"),
        (line.contains(['\u{a0}', '\u{3000}']), "use plain spaces; this line has one of another kind"),
        (!key.is_ascii() && !key.starts_with(['"', '\'']), r#"put the name in quotes, as in `"chèvre" = {}`"#),
        (line.starts_with("```"), "take out the Markdown fences"),
        (key == "never", r#"write a rule as `never = "fox and hen and not farmer"`"#),
    ];
    let remedy = remedies.into_iter().find_map(|(applies, remedy)| applies.then_some(remedy));
    let remedy = remedy.unwrap_or(r#"write `key = value`, as in `hen = { symbol = "H", count = 2 }`"#);
    Diagnostic::at(span, format!("{}; {remedy}", error.message().trim()))
}
