//! The `[cast]` of a puzzle file.

use super::diagnostic::{Diagnostic, Span};
use super::top::Places;
use super::values::{TOP_KEYS, Table, Text, Value};
use crate::catalogue::{self, Arena};
use crate::puzzle::{CastError, NameError};
use crate::{Cast, Role};
use std::collections::HashMap;
use unicode_ident::{is_xid_continue, is_xid_start};

const KEYS: &[&str] = &["count", "symbol", "alias", "group", "rows", "weight", "time", "from", "to", "trips", "icon"];
const MAX_ICON_BYTES: usize = 64;

/// Where the parts of one role are in the file.
pub struct RoleSpans<'a> {
    pub name: Span,
    pub weight: Span,
    trips: Span,
    /// Its name, symbol and groups.
    words: Vec<Text<'a>>,
    aliases: Vec<Text<'a>>,
}

/// The const core lets anything beyond ASCII pass for a letter. Here Unicode's tables are at hand.
pub fn is_name(name: &str) -> bool {
    name.starts_with(is_xid_start) && name.chars().all(is_xid_continue)
}

pub fn read<'a>(
    arena: &'a Arena,
    top: &Table<'_, 'a>,
    places: &Places<'a>,
) -> Result<(Cast<'a>, Vec<RoleSpans<'a>>), Diagnostic> {
    let members = top.read("cast", |value| value.table("[cast]"))?.map_or(Vec::new(), |table| table.0);
    let (roles, entries): (Vec<Role>, Vec<RoleSpans>) =
        members.into_iter().map(|(span, value)| role(arena, span, value, places)).collect::<Result<_, _>>()?;
    let cast = catalogue::cast(arena, &roles).map_err(|error| match error {
        CastError::Name(role, name, error) => {
            let words = &entries[role].words;
            // An error quotes only the beginning of a long word.
            let exact = words.iter().rfind(|word| *word.text == *name);
            bad_name(exact.or(words.iter().rfind(|word| word.text.starts_with(&*name))).unwrap_or(&words[0]), error)
        }
        CastError::TripsOnACount(role) => Diagnostic::at(entries[role].trips.clone(), error.message()),
        CastError::TooLarge(role) | CastError::OutOfRange(role) => {
            Diagnostic::at(entries[role].name.clone(), error.message())
        }
        CastError::Empty if entries.is_empty() => {
            Diagnostic::at(0..0, "the cast is empty; list who crosses under `[cast]`")
        }
        CastError::Empty | CastError::NobodyRows => Diagnostic::at(entries[0].name.clone(), error.message()),
    })?;
    check_aliases(&cast, &entries)?;
    Ok((cast, entries))
}

/// An alias is one or more words, and means nobody else.
fn check_aliases(cast: &Cast, entries: &[RoleSpans]) -> Result<(), Diagnostic> {
    let mut owners = HashMap::new();
    for (role, entry) in entries.iter().enumerate() {
        for alias in &entry.aliases {
            if !is_name(&alias.text.replace(' ', "_")) {
                return Err(bad_name(alias, NameError::Malformed));
            }
            let owner = cast.role_named(alias.text).unwrap_or(*owners.entry(alias.text).or_insert(role));
            if owner != role {
                return Err(bad_name(alias, NameError::Taken));
            }
        }
    }
    Ok(())
}

fn role<'a>(
    arena: &'a Arena,
    span: Span,
    value: Value<'_, 'a>,
    places: &Places<'a>,
) -> Result<(Role<'a>, RoleSpans<'a>), Diagnostic> {
    let name = value.key();
    if TOP_KEYS.contains(&name) && !value.is_table() {
        return Err(value.misplaced(value.span()));
    }
    let table = value.table("hen = { count = 2 }` or `fox = {}")?.only(KEYS)?;
    let symbol = table.read("symbol", Value::text)?;
    let groups = table.read("group", Value::names)?.unwrap_or_default();
    let aliases = table.read("alias", Value::names)?.unwrap_or_default();
    let number = |key: &str, least: u32| table.read(key, |value| value.number(least));
    let [from, to] = places.ends(&table)?;
    let default = Role::new(name);
    let role = Role {
        name,
        symbol: symbol.as_ref().map_or(name, |symbol| symbol.text),
        aliases: arena.alloc_slice_fill_iter(aliases.iter().map(|alias| alias.text)),
        groups: arena.alloc_slice_fill_iter(groups.iter().map(|group| group.text)),
        count: number("count", 0)?.unwrap_or(default.count),
        rows: table.read("rows", Value::flag)?.unwrap_or(default.rows),
        weight: number("weight", 0)?,
        time: number("time", 1)?.unwrap_or(default.time),
        from,
        to,
        trips: number("trips", 0)?,
        icon: table.read("icon", icon)?,
    };
    let words: Vec<Text> = [Text { text: name, span: span.clone() }].into_iter().chain(symbol).chain(groups).collect();
    match words.iter().find(|word| !is_name(word.text)) {
        Some(word) => Err(bad_name(word, NameError::Malformed)),
        None => Ok((
            role,
            RoleSpans { name: span, weight: table.span("weight"), trips: table.span("trips"), words, aliases },
        )),
    }
}

fn icon<'a>(value: Value<'_, 'a>) -> Result<&'a str, Diagnostic> {
    let Text { text: icon, span } = value.text()?;
    let fits = !icon.trim().is_empty() && icon.len() <= MAX_ICON_BYTES;
    if fits {
        Ok(icon)
    } else {
        Err(Diagnostic::at(span, r#"an icon is an emoji or a few letters, as in `icon = "🐺"`"#))
    }
}

fn bad_name(Text { text: name, span }: &Text, error: NameError) -> Diagnostic {
    let problem = match error {
        NameError::Malformed => "is not a name",
        NameError::Keyword => "is a keyword",
        NameError::Taken => "is used twice",
    };
    Diagnostic::at(span.clone(), format!("`{name}` {problem}: {}", error.message()))
}
