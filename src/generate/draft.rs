//! Casts, boats and rules, drawn at random.
//!
//! Every draw is of a `u32`, since a draw of a `usize` would depend on the machine.

use super::themes::{Character, HIKERS, THEMES};
use super::{Kind, Request};
use crate::catalogue::{self, Arena};
use crate::{Puzzle, Role, Rule, Scope};
use fastrand::Rng;

/// With an island, each head more makes three times the states.
const USUAL_MOST_ON_ISLANDS: u32 = 6;

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.u32(..choices.len() as u32) as usize]
}

/// `count` different choices, in a random order.
fn sample<T: Copy>(random: &mut Rng, choices: &[T], count: u32) -> Vec<T> {
    let mut rest = choices.to_vec();
    (0..count).map(|_| rest.swap_remove(random.u32(..rest.len() as u32) as usize)).collect()
}

fn role((name, icon): Character) -> Role<'static> {
    Role::new(name).icon(icon)
}

/// A puzzle of this kind with no rules yet.
pub fn without_rules<'a>(arena: &'a Arena, random: &mut Rng, kind: Kind, request: &Request) -> Puzzle<'a> {
    let least = *request.cast.start();
    let most = *request.cast.end();
    let most = if kind == Kind::Islands { USUAL_MOST_ON_ISLANDS.clamp(least, most) } else { most };
    let heads = random.u32(least..=most);
    let theme = if kind == Kind::Times { &HIKERS } else { &THEMES[random.u32(..THEMES.len() as u32) as usize] };

    let mut roles: Vec<Role> = if kind == Kind::Outnumbering {
        crowds(random, theme.people, heads)
    } else {
        let rowers = match kind {
            Kind::Times => heads - random.u32(..=heads / 2),
            _ => random.u32(1..=(heads / 2 + 1).min(theme.people.len() as u32)),
        };
        let people = sample(random, theme.people, rowers).into_iter().map(role);
        let passengers = sample(random, theme.passengers, heads - rowers);
        people.chain(passengers.into_iter().map(|character| role(character).passenger())).collect()
    };
    match kind {
        Kind::Weights => {
            for role in &mut roles {
                let fives = if role.rows { 8..=18 } else { 2..=16 };
                *role = role.weight(5 * random.u32(fives));
            }
        }
        Kind::Times => {
            let times = sample(random, &Vec::from_iter(1..=20), heads);
            roles.iter_mut().zip(times).for_each(|(role, time)| *role = role.time(time));
        }
        _ => {}
    }

    let cast = catalogue::cast(arena, &roles).expect("a theme's names differ");
    let puzzle = Puzzle::new(cast).title(theme.title);
    let seats = random.u32(2..=(heads / 2).clamp(2, 3 + heads / 10));
    match kind {
        Kind::Weights => puzzle.max_weight(10 * random.u32(10..=14 + heads)),
        Kind::Islands => puzzle.seats(seats).places(&["left", "island", "right"]),
        _ => puzzle.seats(seats),
    }
}

/// Two to four crowds with so many heads between them. The first can row.
fn crowds(random: &mut Rng, characters: &[Character], heads: u32) -> Vec<Role<'static>> {
    let crowds = random.u32(2..=(heads / 2 + 1).min(4));
    let mut roles: Vec<Role> = sample(random, characters, crowds).into_iter().map(role).collect();
    for extra in 0..heads - crowds {
        // It takes two real crowds for one to outnumber the other.
        let crowd = if extra < 2 { extra } else { random.u32(..crowds) };
        roles[crowd as usize].count += 1;
    }
    roles[1..].iter_mut().for_each(|role| role.rows = random.u32(..4) > 0);
    roles
}

/// A rule that suits the kind. With `is_lopsided`, it is likely to be for one place, since a plan backwards is a
/// second plan wherever the rules treat the banks alike.
pub fn rule<'a>(arena: &'a Arena, random: &mut Rng, kind: Kind, puzzle: &Puzzle<'a>, is_lopsided: bool) -> Rule<'a> {
    let roles = puzzle.cast.roles();
    let three = sample(random, roles, roles.len().min(3) as u32);
    let one = three[0].name;
    let other = three[1].name;
    let rowers: Vec<&str> =
        roles.iter().filter(|role| role.rows && role.name != one && role.name != other).map(|role| role.name).collect();
    let guard = (!rowers.is_empty()).then(|| pick(random, &rowers));

    let (never, scope) = match (kind, guard, random.u32(..8)) {
        (Kind::Outnumbering, Some(guard), 0..2) => {
            (format!("{one} > {other} and {other} and not {guard}"), Scope::Anywhere)
        }
        (Kind::Outnumbering, _, 2..4) => (format!("{one} > {other} and {other}"), Scope::Banks),
        (Kind::Outnumbering, ..) => (format!("{one} > {other} and {other}"), Scope::Anywhere),
        (_, None, _) | (_, _, 0) => (format!("{one} and {other}"), Scope::Boat),
        (_, Some(guard), 1) => (format!("{one} and not {guard}"), Scope::Boat),
        (_, Some(guard), _) => (format!("{one} and {other} and not {guard}"), Scope::Anywhere),
    };
    let rule = catalogue::rule(arena, &puzzle.cast, arena.alloc_str(&never)).expect("these shapes parse").scope(scope);
    let place = random.u32(..puzzle.places.len() as u32) as usize;
    let one_in = if is_lopsided { 2 } else { 8 };
    let is_for_one_place = scope != Scope::Boat && random.u32(..one_in) == 0;
    if is_for_one_place { rule.at(&puzzle.places[place..=place]) } else { rule }
}
