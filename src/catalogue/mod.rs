//! Puzzles whose size is chosen at run time.
//!
//! A [`Puzzle`] only borrows its cast and rules. In a constant the compiler keeps them; at run
//! time an [`Arena`] does, so both are the same type and take the same path through every search.

use crate::puzzle::rule_parser::{self, RuleError};
use crate::puzzle::{Cast, CastError, MAX_HEADS, Op, Puzzle, Role, Rule, Word, Words};
use alloc::{format, vec::Vec};

/// Owns the names, roles and rules of puzzles made at run time.
pub type Arena = bumpalo::Bump;

/// [`Cast::try_new`] with an index of the cast's words, which makes names quick to find in a large one.
///
/// # Errors
///
/// If the roles make no cast. The error says which role is at fault.
pub fn cast<'a>(arena: &'a Arena, roles: &[Role<'a>]) -> Result<Cast<'a>, CastError> {
    let roles = &*arena.alloc_slice_copy(roles);
    let mut words = Words::all(roles);
    let mut index: Vec<Word> = core::iter::from_fn(|| words.next_word()).collect();
    index.sort_by(|a, b| Word::order(a.text, b.text, false));
    index.dedup_by_key(|word| (word.text, word.role, word.is_group));
    Cast::with_index(roles, Some(arena.alloc_slice_copy(&index)))
}

/// Compiles a rule at run time, as [`never!`](crate::never) does at compile time.
///
/// ```
/// use river_crossing::catalogue::{self, Arena};
/// use river_crossing::{Cast, Puzzle, Role};
///
/// let arena = Arena::new();
/// let cast = Cast::try_new(arena.alloc(["ann", "bob", "cy"].map(Role::new))).unwrap();
/// let rule = catalogue::rule(&arena, &cast, "ann and bob and not cy").unwrap();
/// let puzzle = Puzzle::new(cast).seats(2).rules(arena.alloc([rule]));
/// assert!(puzzle.cross(puzzle.start, cast.party(&["cy"])).is_err());
/// ```
///
/// # Errors
///
/// If the text is not a rule about this cast.
pub fn rule<'a>(arena: &'a Arena, cast: &Cast, never: &'a str) -> Result<Rule<'a>, RuleError> {
    let ops = arena.alloc_slice_fill_copy(rule_parser::room_for(never), Op::BLANK);
    let length = rule_parser::compile(cast, never, ops)?;
    Ok(Rule::new(cast, never, &ops[..length]))
}

/// Missionaries, who must never be outnumbered, and cannibals, with two seats.
///
/// # Errors
///
/// If the numbers make no cast: it is empty, or too large.
pub fn missionaries(arena: &Arena, missionaries: u32, cannibals: u32) -> Result<Puzzle<'_>, CastError> {
    let roles = [
        Role::new("missionary").symbol("M").icon("😇").count(missionaries),
        Role::new("cannibal").symbol("C").icon("👹").count(cannibals),
    ];
    let cast = Cast::try_new(arena.alloc(roles))?;
    let rule = own_rule(arena, &cast, "cannibal > missionary and missionary", "the missionaries are outnumbered");
    let title = arena.alloc_str(&format!("Missionaries ({missionaries}) and cannibals ({cannibals})"));
    Ok(Puzzle::new(cast).title(title).seats(2).rules(arena.alloc([rule])))
}

/// Couples with two seats. No wife may be with another's husband and without her own.
///
/// # Errors
///
/// If the numbers make no cast: it is empty, or too large.
pub fn couples(arena: &Arena, couples: u32) -> Result<Puzzle<'_>, CastError> {
    let guard = Partner { name: "husband", symbol: "H", icon: "👨" };
    let ward = Partner { name: "wife", symbol: "W", icon: "👩" };
    let because = "is with another's husband and without her own";
    Ok(pairs(arena, couples, [guard, ward], &["husbands"], because)?
        .title(arena.alloc_str(&format!("Jealous couples ({couples})"))))
}

/// [`couples`] with the names that language-model benchmarks use: agents `A_1`, ... and actors `a_1`, ...
///
/// # Errors
///
/// If the numbers make no cast: it is empty, or too large.
pub fn actors(arena: &Arena, actors: u32) -> Result<Puzzle<'_>, CastError> {
    let guard = Partner { name: "A_", symbol: "A_", icon: "💼" };
    let ward = Partner { name: "a_", symbol: "a_", icon: "🎭" };
    let because = "is with another's agent and without their own";
    Ok(pairs(arena, actors, [guard, ward], &["agents"], because)?
        .title(arena.alloc_str(&format!("Actors and agents ({actors})"))))
}

/// [`couples`] with an island that the boat must stop at.
///
/// # Errors
///
/// If the numbers make no cast: it is empty, or too large.
pub fn island(arena: &Arena, couples: u32) -> Result<Puzzle<'_>, CastError> {
    let title = arena.alloc_str(&format!("Jealous couples ({couples}) and an island"));
    Ok(self::couples(arena, couples)?.title(title).places(&["left", "island", "right"]))
}

/// The bridge and torch: two cross at a time, at the pace of the slower.
///
/// # Errors
///
/// If there are no times or too many, or one is out of range.
pub fn torch<'a>(arena: &'a Arena, times: &[u32]) -> Result<Puzzle<'a>, CastError> {
    let walker =
        |(number, &time): (usize, &u32)| Role::new(arena.alloc_str(&format!("P{number}"))).icon("🚶").time(time);
    let cast = cast(arena, &(1..=MAX_HEADS + 1).zip(times).map(walker).collect::<Vec<_>>())?;
    let title = match times.len() {
        0..=63 => format!("The bridge and torch, with times {times:?}"),
        walkers => format!("The bridge and torch, with {walkers} walkers"),
    };
    Ok(Puzzle::new(cast).title(arena.alloc_str(&title)).seats(2))
}

/// One of a pair. Its name and symbol are followed by the pair's number.
struct Partner {
    name: &'static str,
    symbol: &'static str,
    icon: &'static str,
}

/// Pairs in which the second may not be with another's first, unless with their own.
fn pairs<'a>(
    arena: &'a Arena,
    pairs: u32,
    [guard, ward]: [Partner; 2],
    guards: &'static [&'static str; 1],
    because: &str,
) -> Result<Puzzle<'a>, CastError> {
    // More than this are refused just the same, so they need not be made.
    let numbers = 1..=pairs.min(MAX_HEADS as u32 / 2 + 1);
    let person = |Partner { name, symbol, icon }: &Partner, number: u32| {
        let role = Role::new(arena.alloc_str(&format!("{name}{number}"))).icon(icon);
        role.symbol(arena.alloc_str(&format!("{symbol}{number}")))
    };
    let pair = |number: u32| [person(&guard, number).groups(guards), person(&ward, number)];
    let cast = cast(arena, &numbers.clone().flat_map(pair).collect::<Vec<_>>())?;
    let rule = |pair: &[Role]| {
        let guard = pair[0].name;
        let ward = pair[1].name;
        own_rule(arena, &cast, &format!("{ward} and not {guard} and {}", guards[0]), &format!("{ward} {because}"))
    };
    Ok(Puzzle::new(cast).seats(2).rules(arena.alloc_slice_fill_iter(cast.roles().chunks(2).map(rule))))
}

fn own_rule<'a>(arena: &'a Arena, cast: &Cast, never: &str, because: &str) -> Rule<'a> {
    rule(arena, cast, arena.alloc_str(never)).expect("the catalogue's rules parse").because(arena.alloc_str(because))
}
