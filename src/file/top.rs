//! The keys at the top of a puzzle file, which put the puzzle together.

use super::cast::{self, Entry};
use super::mistake::{Mistake, Span, unknown};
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
    pub fn check(&self, (name, span): Text<'a>, others: &[&str]) -> Result<&'a str, Mistake> {
        let choices = [self.0, others].concat();
        if choices.contains(&name) { Ok(name) } else { Err(unknown("place", name, span, &choices)) }
    }

    /// The place that `table` gives for `from`, and that for `to`.
    pub fn ends(&self, table: &Table<'_, 'a>) -> Result<[Option<&'a str>; 2], Mistake> {
        let from = table.read("from", |value| self.check(value.text()?, &[]))?;
        Ok([from, table.read("to", |value| self.check(value.text()?, &["any"]))?])
    }
}

/// The puzzle, and warnings.
pub fn puzzle<'a>(arena: &'a Arena, file_name: &str, text: &str) -> Result<(Puzzle<'a>, Vec<Mistake>), Mistake> {
    let document = DeTable::parse(text).map_err(|error| syntax::mistake(&error, text))?;
    let top = Table::new(arena, document.get_ref()).only(TOP_KEYS)?;
    let place_names = top.read("places", |value| value.list(r#"a list, such as `["left", "island", "right"]`"#))?;
    let place_names =
        place_names.map(|names| names.into_iter().map(Value::text).collect::<Result<Vec<_>, _>>()).transpose()?;
    let places = Places(
        place_names
            .as_ref()
            .map_or(Puzzle::BANKS, |names| arena.alloc_slice_fill_iter(names.iter().map(|name| name.0))),
    );
    if let Some((_, span)) = place_names.iter().flatten().find(|(name, _)| !cast::is_name(name)) {
        return Err(Mistake::at(span.clone(), PuzzleError::PlaceName(0).message()));
    }

    let (cast, entries) = cast::read(arena, &top, &places)?;
    let (rules, rule_spans) = rules::read(arena, &top, &cast, &places, text)?;
    let title = top.read("title", Value::text)?.map_or_else(|| &*arena.alloc_str(file_name), |title| title.0);
    let puzzle = Puzzle::new(cast).title(title).places(places.0).rules(arena.alloc_slice_copy(&rules));
    let puzzle = top.read("story", Value::text)?.map_or(puzzle, |story| puzzle.story(story.0));
    let puzzle = with_notation(with_routes(arena, with_boat(puzzle, &top, &places, &entries)?, &top, &places)?, &top)?;

    puzzle.check().map_err(|flaw| {
        let span = match flaw {
            PuzzleError::PlaceName(place) | PuzzleError::Unreachable(place) => {
                place_names.map_or(top.span("routes"), |names| names[place].1.clone())
            }
            PuzzleError::MemoryAshore(rule) | PuzzleError::NoCycle(rule) | PuzzleError::Unweighed(rule) => {
                rule_spans[rule].clone()
            }
            _ => top.span("places"),
        };
        Mistake::at(span, flaw.message())
    })?;
    Scribe::new(&puzzle, None).map_err(|error| Mistake::at(top.span("notation"), error.to_string()))?;
    Ok((puzzle, warnings::find(&puzzle, &entries, &rule_spans)))
}

fn with_boat<'a>(
    mut puzzle: Puzzle<'a>,
    top: &Table<'_, 'a>,
    places: &Places<'a>,
    cast: &[Entry],
) -> Result<Puzzle<'a>, Mistake> {
    let seats = top.read("seats", |value| value.number(1))?;
    let max_weight = top.read("max_weight", |value| value.number(0))?;
    if seats.is_none() && max_weight.is_none() {
        return Err(Mistake::at(0..0, "the boat has no limit; add `seats = 2` or a `max_weight` above `[cast]`"));
    } else if let (Some(_), Some(role)) = (max_weight, puzzle.cast.unweighed()) {
        let name = puzzle.cast.roles()[role].name;
        let message = format!("`{name}` has no weight, and the boat has a `max_weight`; give it a `weight`");
        return Err(Mistake::at(cast[role].name.clone(), message));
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
) -> Result<Puzzle<'a>, Mistake> {
    const PAIRS: &str = r#"a list of pairs, such as `[["left", "island"], ["island", "right"]]`"#;
    let route = |value: Value<'_, 'a>| {
        let ends =
            value.list(PAIRS)?.into_iter().map(|end| places.check(end.text()?, &[])).collect::<Result<Vec<_>, _>>()?;
        let span: Span = value.span();
        <[&str; 2]>::try_from(ends)
            .ok()
            .filter(|[one, other]| one != other)
            .ok_or(Mistake::at(span, PuzzleError::Route(0).message()))
    };
    let routes =
        top.read("routes", |value| value.list(PAIRS)?.into_iter().map(route).collect::<Result<Vec<_>, _>>())?;
    Ok(routes.map_or(puzzle, |routes| puzzle.routes(arena.alloc_slice_copy(&routes))))
}

fn with_notation<'a>(puzzle: Puzzle<'a>, top: &Table) -> Result<Puzzle<'a>, Mistake> {
    let Some((name, span)) = top.read("notation", Value::text)? else { return Ok(puzzle) };
    let found = Notation::NAMES.into_iter().find(|known| known.0 == name);
    Ok(puzzle.notation(found.ok_or_else(|| unknown("value", name, span, &Notation::NAMES.map(|known| known.0)))?.1))
}
