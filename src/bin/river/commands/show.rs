//! `river show`

use crate::output::{Output, columns};
use river_crossing::{Notation, Puzzle, Role, Scope};
use std::io;

pub fn run(puzzle: &Puzzle, out: &mut Output) -> io::Result<()> {
    let notation = |notation: Notation| match notation {
        Notation::Counts => "counts",
        Notation::Arrows => "arrows",
        Notation::Banks => "banks",
    };
    let mut lines = vec![format!("title = {}", quoted(puzzle.title))];
    lines.extend(puzzle.notation.map(|name| format!("notation = {}", quoted(notation(name)))));
    lines.extend(puzzle.seats.map(|seats| format!("seats = {seats}")));
    lines.extend(puzzle.max_weight.map(|weight| format!("max_weight = {weight}")));

    lines.push("\n[cast]".into());
    let key = |role: &Role| if role.name.is_ascii() { role.name.into() } else { quoted(role.name) };
    let widest = puzzle.cast.roles().iter().map(|role| columns(&key(role))).max().unwrap_or(0);
    for role in puzzle.cast.roles() {
        lines.push(format!("{}{} = {}", key(role), " ".repeat(widest - columns(&key(role))), settings(role)));
    }

    for rule in puzzle.rules {
        lines.push(format!("\n[[rule]]\nnever = {}", quoted(rule.never)));
        match rule.scope {
            Scope::Banks => lines.push("where = \"banks\"".into()),
            Scope::Boat => lines.push("where = \"boat\"".into()),
            Scope::Anywhere => {}
        }
        lines.extend((rule.because != rule.never).then(|| format!("because = {}", quoted(rule.because))));
    }
    out.text += &lines.join("\n");
    out.end_line()
}

/// The keys that differ from their defaults.
fn settings(role: &Role) -> String {
    let default = Role::new(role.name);
    let groups = match role.groups {
        [only] => quoted(only),
        groups => format!("[{}]", groups.iter().map(|group| quoted(group)).collect::<Vec<_>>().join(", ")),
    };
    let settings = [
        (role.symbol != default.symbol).then(|| format!("symbol = {}", quoted(role.symbol))),
        (role.count != default.count).then(|| format!("count = {}", role.count)),
        (role.groups != default.groups).then(|| format!("group = {groups}")),
        (role.rows != default.rows).then(|| format!("rows = {}", role.rows)),
        role.weight.map(|weight| format!("weight = {weight}")),
        (role.time != default.time).then(|| format!("time = {}", role.time)),
        (role.from != default.from).then(|| format!("from = {}", quoted(role.from.name()))),
        role.to.map(|to| format!("to = {}", quoted(to.name()))),
    ];
    let settings: Vec<String> = settings.into_iter().flatten().collect();
    if settings.is_empty() { "{}".into() } else { format!("{{ {} }}", settings.join(", ")) }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}
