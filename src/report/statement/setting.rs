//! Everything in a statement but the rules: the cast, the places, the boat and the goal.

use super::nouns::{Noun, Nouns, listed, sentence, with_article};
use crate::position::{Load, Position};
use crate::puzzle::{Op, Scene};
use crate::text::{Scribe, counted};
use crate::{Place, Role};
use std::collections::BTreeSet;

/// "the left bank", "the island", or "Dover".
fn place_name(scribe: &Scribe, place: Place) -> String {
    if scribe.is_bank(place) { scribe.place(place) } else { with_article(scribe.puzzle().place_name(place)) }
}

/// "on the left bank", or "at the island".
pub fn at(scribe: &Scribe, place: Place) -> String {
    format!("{} {}", if scribe.is_bank(place) { "on" } else { "at" }, place_name(scribe, place))
}

/// Those who are at one place.
struct Gathering {
    place: Place,
    /// Such as "the wolf and 2 hens".
    names: String,
    is_one: bool,
}

/// Those whom `count` puts at each place, for the places that have anyone.
fn gatherings(scribe: &Scribe, nouns: &Nouns, count: impl Fn(usize, Place) -> u32) -> Vec<Gathering> {
    let puzzle = scribe.puzzle();
    let gathering = |place: Place| {
        let members: Load = (0..puzzle.cast.roles().len()).map(|role| (role, count(role, place))).collect();
        let names = members.members().map(|(role, count)| nouns.so_many(&puzzle.cast.roles()[role], count));
        (!members.is_empty()).then(|| Gathering { place, names: listed(names, "and"), is_one: members.heads() == 1 })
    };
    puzzle.each_place().filter_map(gathering).collect()
}

pub fn start(scribe: &Scribe, nouns: &Nouns) -> Vec<String> {
    let puzzle = scribe.puzzle();
    let mut sentences = Vec::new();
    let place = |place: Place| place_name(scribe, place);
    if puzzle.places != crate::Puzzle::BANKS {
        let places = listed(puzzle.each_place().map(place), "and");
        sentences.push(format!("There are {} places: {places}.", puzzle.places.len()));
    } else {
        sentences.push("A river has a left bank and a right bank.".into());
    }
    for Gathering { place, names, is_one } in gatherings(scribe, nouns, |role, place| puzzle.start_count(role, place)) {
        let verb = if is_one { "starts" } else { "start" };
        sentences.push(sentence(format!("{names} {verb} {}", at(scribe, place))));
    }
    let nobody = puzzle.cast.roles().iter().filter(|role| role.count == 0);
    sentences.extend(nobody.map(|role| format!("There are {}.", nouns.so_many(role, 0))));

    let slot = |op: &Op| if let Op::Add { term, .. } = op { Some(term.slot) } else { None };
    let mentioned: BTreeSet<u32> = puzzle.rules.iter().flat_map(|rule| rule.ops).filter_map(slot).collect();
    for group in mentioned.into_iter().filter_map(|slot| nouns.group(slot)) {
        let members = group.members.iter().map(|&role| nouns.of(&puzzle.cast.roles()[role as usize]).whole());
        sentences.push(format!("The {} are {}.", group.name, listed(members, "and")));
    }

    if has_history(scribe) {
        sentences.push(format!(
            "Some crossings have been made already: {}.",
            history(scribe, nouns, Position::start(puzzle).scene())
        ));
    }
    sentences
}

fn has_history(scribe: &Scribe) -> bool {
    let start = Position::start(scribe.puzzle());
    start != Position::with_counts(scribe.puzzle(), start.boat(), |role, place| start.count(role, place))
}

/// What a state remembers of the crossings before it.
fn history(scribe: &Scribe, nouns: &Nouns, scene: Scene) -> String {
    let puzzle = scribe.puzzle();
    let roles = || puzzle.cast.roles().iter().enumerate();
    let trips = |(index, role): (usize, &Role)| {
        format!(
            "{} has been aboard for {}",
            nouns.of(role).whole(),
            counted(puzzle.trips_made(scene, index).into(), "crossing")
        )
    };
    let mut facts: Vec<String> = roles().filter(|(_, role)| role.trips.is_some()).map(trips).collect();
    if puzzle.remembers_load() {
        let counts = roles().map(|(index, role)| (role, puzzle.previous(scene).count(&puzzle.cast, index)));
        let load =
            listed(counts.filter(|&(_, count)| count > 0).map(|(role, count)| nouns.so_many(role, count)), "and");
        facts.push(format!("the previous load was {}", if load.is_empty() { "empty" } else { &load }));
    }
    if puzzle.remembers_phase() {
        facts.push(format!("the next crossing is number {} in the cycle", puzzle.phase(scene)));
    }
    facts.join("; ")
}

pub fn boat(scribe: &Scribe, nouns: &Nouns) -> Vec<String> {
    let puzzle = scribe.puzzle();
    let roles = || puzzle.cast.roles().iter().filter(|role| role.count > 0);
    let limits = [
        puzzle.seats.map(|seats| format!("has {}", counted(seats.into(), "seat"))),
        puzzle.max_weight.map(|weight| format!("bears a total weight of at most {weight}")),
    ];
    let limits = limits.into_iter().flatten();
    let mut sentences = vec![format!(
        "The boat {}.",
        listed([format!("starts {}", at(scribe, puzzle.start_boat()))].into_iter().chain(limits), "and")
    )];
    if puzzle.seats.is_some() {
        sentences.push("Everyone and everything aboard takes one seat.".into());
    }
    let each = |role: &Role, verb: &str, number: String| match nouns.of(role) {
        Noun::One(name) => format!("{name} {verb} {number}"),
        Noun::Many(_) => format!("each {} {verb} {number}", nouns.singular(role)),
    };
    if puzzle.max_weight.is_some() || puzzle.rules.iter().any(|rule| rule.weighs()) {
        sentences.push(sentence(listed(
            roles().filter_map(|role| Some(each(role, "weighs", role.weight?.to_string()))),
            "and",
        )));
    }

    let those_who = |rows: bool| roles().filter(move |role| role.rows == rows).map(|role| nouns.of(role).whole());
    let rowers: Vec<String> = those_who(true).collect();
    let passengers: Vec<String> = those_who(false).collect();
    sentences.push(match (rowers.len(), passengers.len()) {
        (_, 0) => "Anyone can row.".into(),
        (0, _) => "Nobody can row.".into(),
        (many, few) if many > 2 * few => format!("Anyone can row except {}.", listed(passengers, "and")),
        _ => format!("Only {} can row.", listed(rowers, "and")),
    });
    sentences.push(
        "The boat crosses only if someone aboard can row. When it lands, all aboard count as being ashore there."
            .into(),
    );

    if puzzle.places.len() > 2 {
        let routes_from = |from: Place| puzzle.exits(from).filter(move |&to| from < to).map(move |to| [from, to]);
        let routes = puzzle.each_place().flat_map(routes_from);
        let routes = routes.map(|ends| format!("between {}", listed(ends.map(|end| place_name(scribe, end)), "and")));
        sentences.push(format!(
            "Each crossing goes {}, in either direction. There is no other route.",
            routes.collect::<Vec<_>>().join(", or ")
        ));
    }
    if puzzle.cast.is_timed() {
        let times = roles().map(|role| each(role, "takes", role.time.to_string()));
        sentences.push(format!("A crossing takes as long as the slowest one aboard: {}.", listed(times, "and")));
    }
    let trips: Vec<String> = roles()
        .filter_map(|role| Some(each(role, "may be aboard for at most", counted(role.trips?.into(), "crossing"))))
        .collect();
    if !trips.is_empty() {
        sentences.push(sentence(listed(trips, "and")));
    }
    if let Some(cycle) = puzzle.cycle {
        sentences.push(format!("The crossings are numbered in a cycle, from 1 to {cycle} and then from 1 again."));
    }
    if puzzle.remembers_load() && !has_history(scribe) {
        sentences.push("Before the first crossing, the previous load is taken to be empty.".into());
    }
    sentences
}

pub fn goal(scribe: &Scribe, nouns: &Nouns) -> Vec<String> {
    let puzzle = scribe.puzzle();
    let roles = puzzle.cast.roles();
    let is_free = |&(index, role): &(usize, &Role)| role.count > 0 && puzzle.may_end_anywhere(index);
    let free: Vec<String> = roles.iter().enumerate().filter(is_free).map(|(_, role)| nouns.of(role).whole()).collect();
    let gatherings = gatherings(scribe, nouns, |role, place| puzzle.goal_count(role, place).unwrap_or(0));
    let must_end = |names: &str, place: Place| sentence(format!("{names} must end {}", at(scribe, place)));
    let mut sentences: Vec<String> = match &gatherings[..] {
        [only] if free.is_empty() => vec![must_end("Everyone and everything", only.place)],
        _ => gatherings.iter().map(|each| must_end(&each.names, each.place)).collect(),
    };
    if !free.is_empty() {
        sentences.push(sentence(format!("{} may end anywhere", listed(free, "and"))));
    }
    sentences.extend(puzzle.goal_boat().map(|place| format!("The boat must end {}.", at(scribe, place))));
    if let Some(goal) = puzzle.exact_goal() {
        sentences.push(format!("At the end, this must be true: {}.", history(scribe, nouns, goal.scene())));
    }
    sentences
}
