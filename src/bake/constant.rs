//! A [`Puzzle`] as the Rust constant that someone would have written by hand.

use crate::{Party, Place, Puzzle, Role, Rule, Scope};
use std::fmt::Debug;

pub fn items(puzzle: &Puzzle) -> String {
    let roles: String = puzzle.cast.roles().iter().map(|entry| format!("        {},\n", role(entry))).collect();
    let rules: String = puzzle.rules.iter().map(|entry| format!("            {},\n", rule(entry))).collect();
    let calls = [
        call("title", Some(puzzle.title)),
        call("story", puzzle.story),
        puzzle.notation.map(|notation| format!(".notation(Notation::{notation:?})")),
        call("seats", puzzle.seats),
        call("max_weight", puzzle.max_weight),
        slice_call("places", Some(puzzle.places).filter(|&places| places != Puzzle::BANKS)),
        slice_call("routes", puzzle.routes),
        call("boat_from", puzzle.boat_from),
        call("boat_to", puzzle.boat_to),
        call("cycle", puzzle.cycle),
        (!rules.is_empty()).then(|| format!(".rules(&[\n{rules}        ])")),
    ];
    let calls: String = calls.into_iter().flatten().map(|call| format!("\n        {call}")).collect();
    let ends: String = other_ends(puzzle).into_iter().flatten().collect();
    format!(
        "
// Made by `river bake`. The constant needs the crate `river-crossing`, with no features.
#[allow(unused_imports, unreachable_pub)]
pub use self::river_puzzle::*;

#[allow(dead_code, unused_imports, unreachable_pub, long_running_const_eval, clippy::unreadable_literal)]
#[rustfmt::skip]
mod river_puzzle {{
    use ::river_crossing::{{Cast, Notation, Puzzle, Role, Scope, never}};

    /// Who has to cross.
    pub const CAST: Cast<'static> = Cast::new(&[\n{roles}    ]);

    const DESCRIBED: Puzzle<'static> = Puzzle::new(CAST){calls}
        .checked();

    /// The puzzle.
    pub const PUZZLE: Puzzle<'static> = DESCRIBED{ends};
}}
"
    )
}

/// `{:?}` escapes users' text as a Rust literal.
fn call(method: &str, argument: Option<impl Debug>) -> Option<String> {
    argument.map(|argument| format!(".{method}({argument:?})"))
}

fn slice_call(method: &str, argument: Option<&[impl Debug]>) -> Option<String> {
    argument.map(|argument| format!(".{method}(&{argument:?})"))
}

fn role(role: &Role) -> String {
    let default = Role::new(role.name);
    let calls = [
        call("symbol", Some(role.symbol).filter(|&symbol| symbol != default.symbol)),
        call("count", Some(role.count).filter(|&count| count != default.count)),
        slice_call("aliases", Some(role.aliases).filter(|aliases| !aliases.is_empty())),
        slice_call("groups", Some(role.groups).filter(|groups| !groups.is_empty())),
        (!role.rows).then(|| ".passenger()".into()),
        call("weight", role.weight),
        call("time", Some(role.time).filter(|&time| time != default.time)),
        call("from", role.from),
        call("to", role.to),
        call("trips", role.trips),
        call("icon", role.icon),
    ];
    format!("Role::new({:?}){}", role.name, String::from_iter(calls.into_iter().flatten()))
}

fn rule(rule: &Rule) -> String {
    let implied_scope = if rule.places.is_empty() { Scope::Anywhere } else { Scope::Banks };
    let calls = [
        slice_call("at", Some(rule.places).filter(|places| !places.is_empty())),
        (rule.scope != implied_scope).then(|| format!(".scope(Scope::{:?})", rule.scope)),
        call("because", rule.own_reason()),
    ];
    format!("never!(CAST, {:?}){}", rule.never(), String::from_iter(calls.into_iter().flatten()))
}

/// The calls for a start and a goal that are not the roles' own.
fn other_ends(puzzle: &Puzzle) -> [Option<String>; 2] {
    let own = puzzle.with_own_ends();
    let end = |method: &str, bits: u64| format!("\n        .{method}(DESCRIBED.state_from_bits({bits}).unwrap())");
    let start = (puzzle.is_packed() && puzzle.start != own.start).then(|| end("starting_at", puzzle.start.bits()));
    let goal = whole_goal(puzzle).filter(|&goal| whole_goal(&own) != Some(goal));
    let exact_goal = puzzle.exact_goal().map(|state| end("ending_exactly_at", state.bits()));
    [start, exact_goal.or(goal.map(|bits| end("ending_at", bits)))]
}

/// The goal's bits, if it says where everyone and the boat are.
fn whole_goal(puzzle: &Puzzle) -> Option<u64> {
    let party = |place: Place| {
        let add = |party, role| puzzle.cast.add(party, role, puzzle.goal_count(role, place)?);
        Some(puzzle.pack_party((0..puzzle.cast.roles().len()).try_fold(Party::NOBODY, add)?, place))
    };
    let boat = puzzle.goal_boat().filter(|_| puzzle.is_packed())?;
    puzzle.each_place().map(party).chain([Some(puzzle.pack_boat(boat))]).sum()
}
