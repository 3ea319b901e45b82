//! Puzzles whose size is chosen at run time.
//!
//! A [`Puzzle`] only borrows its cast and rules. In a constant the compiler keeps them; at run
//! time an [`Arena`] does, so both are the same type and take the same path through every search.

use crate::puzzle::rule_parser::{self, RuleError};
use crate::puzzle::{Cast, CastError, MAX_ROLES, Op, Puzzle, Role, Rule};
use alloc::{format, vec::Vec};

/// Owns the names, roles and rules of puzzles made at run time.
pub type Arena = bumpalo::Bump;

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
pub fn rule<'a>(arena: &'a Arena, cast: &Cast, never: &'a str) -> Result<Rule<'a>, RuleError<'a>> {
    let ops = arena.alloc_slice_fill_copy(rule_parser::compile(cast, never, &mut [])?, Op::BLANK);
    rule_parser::compile(cast, never, ops)?;
    Ok(Rule::new(cast, never, ops))
}

/// Missionaries, who must never be outnumbered, and cannibals, with two seats.
pub fn missionaries(arena: &Arena, missionaries: u32, cannibals: u32) -> Result<Puzzle<'_>, CastError<'_>> {
    let roles =
        [Role::new("missionary").symbol("M").count(missionaries), Role::new("cannibal").symbol("C").count(cannibals)];
    let cast = Cast::try_new(arena.alloc(roles))?;
    let rule = own_rule(arena, &cast, "cannibal > missionary and missionary", "the missionaries are outnumbered");
    let title = arena.alloc_str(&format!("Missionaries ({missionaries}) and cannibals ({cannibals})"));
    Ok(Puzzle::new(cast).title(title).seats(2).rules(arena.alloc([rule])))
}

/// Couples with two seats. No wife may be with another's husband and without her own.
pub fn couples(arena: &Arena, couples: u32) -> Result<Puzzle<'_>, CastError<'_>> {
    // More than this are refused just the same, so they need not be made.
    let numbers = 1..=couples.min(MAX_ROLES as u32);
    let person = |name: &str, symbol: &str, number: u32| {
        Role::new(arena.alloc_str(&format!("{name}{number}"))).symbol(arena.alloc_str(&format!("{symbol}{number}")))
    };
    let couple = |number: u32| [person("husband", "H", number).groups(&["husbands"]), person("wife", "W", number)];
    let cast = Cast::try_new(arena.alloc_slice_copy(&numbers.clone().flat_map(couple).collect::<Vec<_>>()))?;
    let rule = |n: u32| {
        let because = format!("wife{n} is with another's husband and without her own");
        own_rule(arena, &cast, &format!("wife{n} and not husband{n} and husbands"), &because)
    };
    let rules = arena.alloc_slice_copy(&numbers.map(rule).collect::<Vec<_>>());
    Ok(Puzzle::new(cast).title(arena.alloc_str(&format!("Jealous couples ({couples})"))).seats(2).rules(rules))
}

/// The bridge and torch: two cross at a time, at the pace of the slower.
pub fn torch<'a>(arena: &'a Arena, times: &[u32]) -> Result<Puzzle<'a>, CastError<'a>> {
    let person = |index: usize| Role::new(arena.alloc_str(&format!("P{}", index + 1))).time(times[index]);
    let cast = Cast::try_new(arena.alloc_slice_fill_with(times.len().min(MAX_ROLES + 1), person))?;
    Ok(Puzzle::new(cast).title(arena.alloc_str(&format!("The bridge and torch, with times {times:?}"))).seats(2))
}

fn own_rule<'a>(arena: &'a Arena, cast: &Cast, never: &str, because: &str) -> Rule<'a> {
    rule(arena, cast, arena.alloc_str(never)).expect("the catalogue's rules parse").because(arena.alloc_str(because))
}
