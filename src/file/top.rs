//! The keys at the top of a puzzle file, which put the puzzle together.

use super::cast::{self, RoleSpans};
use super::diagnostic::{Diagnostic, unknown};
use super::values::{TOP_KEYS, Table, Text, Value};
use super::{rules, syntax, warnings};
use crate::catalogue::Arena;
use crate::puzzle::PuzzleError;
use crate::text::Scribe;
use crate::{Notation, Puzzle};
use toml::de::DeTable;

/// The places' names, which the rest of the file may use.
pub struct Places<'a>(pub &'a [&'a str]);

impl<'a> Places<'a> {
    /// Refuses a name that is neither a place nor one of `others`.
    pub fn check(&self, Text { text: name, span }: Text<'a>, others: &[&str]) -> Result<&'a str, Diagnostic> {
        let choices = [self.0, others].concat();
        if choices.contains(&name) { Ok(name) } else { Err(unknown("place", name, span, &choices)) }
    }

    /// The place that `table` gives for `from`, and that for `to`.
    pub fn ends(&self, table: &Table<'_, 'a>) -> Result<[Option<&'a str>; 2], Diagnostic> {
        let from = table.read("from", |value| self.check(value.text()?, &[]))?;
        Ok([from, table.read("to", |value| self.check(value.text()?, &["any"]))?])
    }
}

/// The puzzle, and warnings.
pub fn puzzle<'a>(arena: &'a Arena, file_name: &str, text: &str) -> Result<(Puzzle<'a>, Vec<Diagnostic>), Diagnostic> {
    let document = DeTable::parse(text).map_err(|error| syntax::mistake(&error, text))?;
    let top = Table::new(arena, document.get_ref()).only(TOP_KEYS)?;
    let place_names = top.read("places", place_names)?;
    let places = Places(match &place_names {
        Some(names) => arena.alloc_slice_fill_iter(names.iter().map(|name| name.text)),
        None => Puzzle::BANKS,
    });
    let (cast, entries) = cast::read(arena, &top, &places)?;
    let (rules, rule_spans) = rules::read(arena, &top, &cast, &places, text)?;
    let title = top.read("title", Value::text)?.map_or_else(|| &*arena.alloc_str(file_name), |title| title.text);
    let puzzle = Puzzle::new(cast).title(title).places(places.0).rules(arena.alloc_slice_copy(&rules));
    let puzzle = top.read("story", Value::text)?.map_or(puzzle, |story| puzzle.story(story.text));
    let puzzle = with_boat(puzzle, &top, &places, &entries)?;
    let puzzle = with_routes(arena, puzzle, &top, &places)?;
    let puzzle = with_notation(puzzle, &top)?;

    puzzle.check().map_err(|flaw| {
        let span = match flaw {
            PuzzleError::PlaceName(place) | PuzzleError::Unreachable(place) => {
                place_names.map_or(top.span("routes"), |names| names[place].span.clone())
            }
            PuzzleError::MemoryAshore(rule) | PuzzleError::NoCycle(rule) | PuzzleError::Unweighed(rule) => {
                rule_spans[rule].clone()
            }
            _ => top.span("places"),
        };
        Diagnostic::at(span, flaw.message())
    })?;
    Scribe::new(&puzzle, None).map_err(|error| Diagnostic::at(top.span("notation"), error.to_string()))?;
    Ok((puzzle, warnings::find(&puzzle, &entries, &rule_spans)))
}

fn place_names<'a>(value: Value<'_, 'a>) -> Result<Vec<Text<'a>>, Diagnostic> {
    let names = value.list(r#"a list, such as `["left", "island", "right"]`"#)?;
    let names = names.into_iter().map(Value::text).collect::<Result<Vec<_>, _>>()?;
    match names.iter().find(|name| !cast::is_name(name.text)) {
        Some(name) => Err(Diagnostic::at(name.span.clone(), PuzzleError::PlaceName(0).message())),
        None => Ok(names),
    }
}

fn with_boat<'a>(
    mut puzzle: Puzzle<'a>,
    top: &Table<'_, 'a>,
    places: &Places<'a>,
    cast: &[RoleSpans],
) -> Result<Puzzle<'a>, Diagnostic> {
    let seats = top.read("seats", |value| value.number(1))?;
    let max_weight = top.read("max_weight", |value| value.number(0))?;
    if seats.is_none() && max_weight.is_none() {
        return Err(Diagnostic::at(0..0, "the boat has no limit; add `seats = 2` or a `max_weight` above `[cast]`"));
    } else if let (Some(_), Some(role)) = (max_weight, puzzle.cast.unweighed()) {
        let name = puzzle.cast.roles()[role].name;
        let message = format!("`{name}` has no weight, and the boat has a `max_weight`; give it a `weight`");
        return Err(Diagnostic::at(cast[role].name.clone(), message));
    }
    let boat =
        top.read("boat", |value| places.ends(&value.table(r#"boat = { to = "left" }"#)?.only(&["from", "to"])?))?;
    let [from, to] = boat.unwrap_or_default();
    puzzle = seats.map_or(puzzle, |seats| puzzle.seats(seats));
    puzzle = max_weight.map_or(puzzle, |weight| puzzle.max_weight(weight));
    puzzle = from.map_or(puzzle, |place| puzzle.boat_from(place));
    puzzle = to.map_or(puzzle, |place| puzzle.boat_to(place));
    Ok(top.read("cycle", |value| value.number(1))?.map_or(puzzle, |cycle| puzzle.cycle(cycle)))
}

fn with_routes<'a>(
    arena: &'a Arena,
    puzzle: Puzzle<'a>,
    top: &Table<'_, 'a>,
    places: &Places<'a>,
) -> Result<Puzzle<'a>, Diagnostic> {
    const PAIRS: &str = r#"a list of pairs, such as `[["left", "island"], ["island", "right"]]`"#;
    let route = |value: Value<'_, 'a>| {
        let ends =
            value.list(PAIRS)?.into_iter().map(|end| places.check(end.text()?, &[])).collect::<Result<Vec<_>, _>>()?;
        match ends[..] {
            [one, other] if one != other => Ok([one, other]),
            _ => Err(Diagnostic::at(value.span(), PuzzleError::Route(0).message())),
        }
    };
    let routes =
        top.read("routes", |value| value.list(PAIRS)?.into_iter().map(route).collect::<Result<Vec<_>, _>>())?;
    Ok(routes.map_or(puzzle, |routes| puzzle.routes(arena.alloc_slice_copy(&routes))))
}

fn with_notation<'a>(puzzle: Puzzle<'a>, top: &Table) -> Result<Puzzle<'a>, Diagnostic> {
    let Some(Text { text: name, span }) = top.read("notation", Value::text)? else { return Ok(puzzle) };
    match Notation::NAMES.into_iter().find(|&(known, _)| known == name) {
        Some((_, notation)) => Ok(puzzle.notation(notation)),
        None => Err(unknown("value", name, span, &Notation::NAMES.map(|(known, _)| known))),
    }
}
