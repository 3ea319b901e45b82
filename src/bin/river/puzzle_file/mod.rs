//! Puzzle files: from TOML to the same [`Puzzle`] that a constant would be.

mod mistake;
mod schema;

use crate::failure::{self, Failure, suggestion};
use crate::input;
use mistake::Mistake;
use river_crossing::catalogue::{self, Arena};
use river_crossing::puzzle::{CastError, NameError, rule_parser};
use river_crossing::text::Scribe;
use river_crossing::{Cast, Puzzle, Role, Rule};
use schema::{PuzzleFile, RoleEntry, RuleEntry, Table};
use std::{fs::File, ops::Range, path::Path};
use toml::Spanned;
use unicode_ident::{is_xid_continue, is_xid_start};

const MAX_MEBIBYTES: u64 = 1;

type Member<'f> = (&'f Spanned<String>, &'f RoleEntry);

pub fn read<'a>(arena: &'a Arena, path: &Path) -> failure::Result<Puzzle<'a>> {
    let name = path.to_string_lossy();
    let file = File::open(path).map_err(Failure::in_place(&name))?;
    parse(arena, &name, &input::read(&name, file, MAX_MEBIBYTES)?)
}

pub fn parse<'a>(arena: &'a Arena, path: &str, text: &str) -> failure::Result<Puzzle<'a>> {
    let text = text.trim_start_matches('\u{feff}');
    let file_name = path.rsplit(std::path::is_separator).next().unwrap_or(path);
    build(arena, file_name, text).map_err(|mistake| mistake.in_file(path, text))
}

fn build<'a>(arena: &'a Arena, file_name: &str, text: &str) -> Result<Puzzle<'a>, Mistake> {
    let file: PuzzleFile = toml::from_str(text).map_err(|error| Mistake::from_toml(&error, text))?;
    let mut members: Vec<Member> = file.cast.iter().map(|(name, Table(entry))| (name, entry)).collect();
    members.sort_by_key(|(name, _)| name.span().start);
    let cast = cast(arena, &members)?;
    let rules = file.rule.iter().map(|Table(entry)| rule(arena, &cast, entry, text)).collect::<Result<Vec<_>, _>>()?;
    let puzzle = Puzzle {
        title: arena.alloc_str(file.title.as_deref().unwrap_or(file_name)),
        notation: file.notation.as_ref().map(|name| (*name.get_ref()).into()),
        rules: arena.alloc_slice_copy(&rules),
        seats: file.seats.map(|seats| seats.0),
        max_weight: file.max_weight.map(|weight| weight.0),
        ..Puzzle::new(cast)
    };

    if puzzle.seats.is_none() && puzzle.max_weight.is_none() {
        return Err(Mistake::at(0..0, "the boat has no limit; add `seats = 2` or a `max_weight` above `[cast]`"));
    }
    if let (Some(_), Some(role)) = (puzzle.max_weight, cast.unweighed()) {
        let name = members[role].0;
        return Err(Mistake::at(
            name.span(),
            format!("`{name}` has no weight, and the boat has a `max_weight`; give it a `weight`"),
        ));
    }
    if let (Some(notation), Err(error)) = (&file.notation, Scribe::new(&puzzle, None)) {
        return Err(Mistake::at(notation.span(), error.to_string()));
    }
    Ok(puzzle)
}

fn cast<'a>(arena: &'a Arena, members: &[Member]) -> Result<Cast<'a>, Mistake> {
    let bad_name = |span: Range<usize>, name: &str, error: NameError| {
        let problem = match error {
            NameError::Malformed => "is not a name",
            NameError::Keyword => "is a keyword",
            NameError::Taken => "is used twice",
        };
        Mistake::at(span, format!("`{name}` {problem}: {}", error.message()))
    };
    let is_name = |name: &str| name.starts_with(is_xid_start) && name.chars().all(is_xid_continue);
    if let Some((name, span)) = members.iter().flat_map(words).find(|(name, _)| !is_name(name)) {
        return Err(bad_name(span, name, NameError::Malformed));
    }
    let roles = arena.alloc_slice_fill_iter(members.iter().map(|member| role(arena, member)));
    Cast::try_new(roles).map_err(|error| match error {
        CastError::Name(role, name, error) => {
            let span = words(&members[role]).filter(|&(word, _)| word == name).last().map(|(_, span)| span);
            bad_name(span.unwrap_or_default(), name, error)
        }
        CastError::TooLarge(role) | CastError::OutOfRange(role) => Mistake::at(members[role].0.span(), error.message()),
        CastError::Empty if members.is_empty() => {
            Mistake::at(0..0, "the cast is empty; list who crosses under `[cast]`")
        }
        CastError::Empty | CastError::NobodyRows => Mistake::at(members[0].0.span(), error.message()),
    })
}

/// A member's name, symbol and groups, each with its place.
fn words<'f>(&(name, entry): &Member<'f>) -> impl Iterator<Item = (&'f str, Range<usize>)> + use<'f> {
    let single = [Some(name), entry.symbol.as_ref()].into_iter().flatten().map(|word| (word.get_ref(), word.span()));
    let groups =
        entry.group.iter().flat_map(|groups| groups.get_ref().names().iter().map(|name| (name, groups.span())));
    single.chain(groups).map(|(word, span)| (word.as_str(), span))
}

fn role<'a>(arena: &'a Arena, &(name, entry): &Member) -> Role<'a> {
    let keep = |text: &String| &*arena.alloc_str(text);
    let default = Role::new(keep(name.get_ref()));
    let groups = entry.group.as_ref().map_or(&[][..], |groups| groups.get_ref().names());
    Role {
        name: default.name,
        symbol: entry.symbol.as_ref().map_or(default.symbol, |symbol| keep(symbol.get_ref())),
        groups: arena.alloc_slice_fill_iter(groups.iter().map(keep)),
        count: entry.count.map_or(default.count, |count| count.0),
        rows: entry.rows.unwrap_or(default.rows),
        weight: entry.weight.map(|weight| weight.0),
        time: entry.time.map_or(default.time, |time| time.0),
        from: entry.from.map_or(default.from, Into::into),
        to: entry.to.map(Into::into),
    }
}

fn rule<'a>(arena: &'a Arena, cast: &Cast, entry: &RuleEntry, text: &str) -> Result<Rule<'a>, Mistake> {
    let never = &*arena.alloc_str(entry.never.get_ref());
    let rule = catalogue::rule(arena, cast, never).map_err(|error| {
        // Where the string has escapes, offsets in it are not offsets in the file.
        let whole = entry.never.span();
        let start = text[whole.clone()].find(never).map(|quotes| whole.start + quotes + error.offset);
        let span = start.map_or(whole, |start| start..start + error.found.len());
        let message = match (error.mistake, error.found) {
            (rule_parser::Mistake::UnknownName, name) => {
                let roles = cast.roles().iter();
                let known =
                    roles.flat_map(|role| [role.name, role.symbol].into_iter().chain(role.groups.iter().copied()));
                format!(
                    "`{name}` is not in the cast{} A rule uses the names and groups under `[cast]`.",
                    suggestion(name, known.chain(["everyone"]))
                )
            }
            (mistake, "") => format!("the rule ends too soon: {}", mistake.message()),
            (mistake, found) => format!("at `{found}`: {}", mistake.message()),
        };
        Mistake::at(span, message)
    })?;
    Ok(rule
        .because(entry.because.as_ref().map_or(rule.because, |because| arena.alloc_str(because)))
        .scope(entry.scope.map_or(rule.scope, Into::into)))
}
