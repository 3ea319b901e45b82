//! From a [`Puzzle`] back to a puzzle file.

use crate::text::columns;
use crate::text::is_unsafe;
use crate::{Puzzle, Role, Rule, Scope};
use std::io::{self, Write};

/// Names longer than this are not lined up with the rest.
const MAX_ALIGNED: usize = 32;

/// Writes `puzzle` as a file that [`read`](super::read) makes the same puzzle of. The start and the
/// goal are the roles' own.
///
/// # Errors
///
/// If the writer fails.
pub fn write(puzzle: &Puzzle, mut out: impl Write) -> io::Result<()> {
    let boat = [("from", puzzle.boat_from.map(quoted)), ("to", puzzle.boat_to.map(quoted))];
    let top = [
        ("title", Some(quoted(puzzle.title))),
        ("story", puzzle.story.map(quoted)),
        ("notation", puzzle.notation.map(|notation| quoted(notation.name()))),
        ("seats", number(puzzle.seats)),
        ("max_weight", number(puzzle.max_weight)),
        ("places", (puzzle.places != Puzzle::BANKS).then(|| list(puzzle.places))),
        ("routes", puzzle.routes.map(routes)),
        ("boat", boat.iter().any(|(_, place)| place.is_some()).then(|| inline_table(boat))),
        ("cycle", number(puzzle.cycle)),
    ];
    writeln!(out, "{}\n\n[cast]", settings(top).join("\n"))?;

    let key = |role: &Role| if role.name.is_ascii() { role.name.into() } else { quoted(role.name) };
    let widths = puzzle.cast.roles().iter().map(|role| columns(&key(role)));
    let widest = widths.filter(|&width| width <= MAX_ALIGNED).max().unwrap_or(0);
    for role in puzzle.cast.roles() {
        let padding = " ".repeat(widest.saturating_sub(columns(&key(role))));
        writeln!(out, "{}{padding} = {}", key(role), role_table(role))?;
    }
    for rule in puzzle.rules {
        let because = rule.own_reason().map(quoted);
        let keys = [("never", Some(quoted(rule.never()))), ("where", scope(rule)), ("because", because)];
        writeln!(out, "\n[[rule]]\n{}", settings(keys).join("\n"))?;
    }
    Ok(())
}

fn routes(routes: &[[&str; 2]]) -> String {
    format!("[{}]", routes.iter().map(|ends| list(ends)).collect::<Vec<_>>().join(", "))
}

/// The keys that differ from their defaults.
fn role_table(role: &Role) -> String {
    let default = Role::new(role.name);
    inline_table([
        ("symbol", (role.symbol != default.symbol).then(|| quoted(role.symbol))),
        ("alias", (!role.aliases.is_empty()).then(|| names(role.aliases))),
        ("count", number(Some(role.count).filter(|&count| count != default.count))),
        ("group", (!role.groups.is_empty()).then(|| names(role.groups))),
        ("rows", (!role.rows).then(|| "false".into())),
        ("weight", number(role.weight)),
        ("time", number(Some(role.time).filter(|&time| time != default.time))),
        ("from", role.from.map(quoted)),
        ("to", role.to.map(quoted)),
        ("trips", number(role.trips)),
        ("icon", role.icon.map(quoted)),
    ])
}

fn scope(rule: &Rule) -> Option<String> {
    match (rule.scope, rule.places) {
        (Scope::Boat, _) => Some(quoted("boat")),
        (Scope::Anywhere, []) => None,
        (Scope::Anywhere, places) => Some(list(&[places, &["boat"]].concat())),
        (Scope::Banks, []) => Some(quoted("banks")),
        (Scope::Banks, places) => Some(names(places)),
    }
}

fn settings<const N: usize>(keys: [(&str, Option<String>); N]) -> Vec<String> {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect()
}

fn inline_table<const N: usize>(keys: [(&str, Option<String>); N]) -> String {
    let settings = settings(keys);
    if settings.is_empty() { "{}".into() } else { format!("{{ {} }}", settings.join(", ")) }
}

fn number(number: Option<u32>) -> Option<String> {
    number.map(|number| number.to_string())
}

fn names(names: &[&str]) -> String {
    if let [only] = names { quoted(only) } else { list(names) }
}

fn list(names: &[&str]) -> String {
    format!("[{}]", names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", "))
}

/// A basic string. `toml_writer` is not used, because it lets through some characters that a terminal acts on.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for mark in text.chars() {
        match mark {
            '"' | '\\' => quoted.extend(['\\', mark]),
            '\n' => quoted.push_str("\\n"),
            _ if is_unsafe(mark) => quoted += &format!("\\u{:04X}", u32::from(mark)),
            _ => quoted.push(mark),
        }
    }
    quoted + "\""
}
