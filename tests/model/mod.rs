//! Random puzzles, and a plain reading of them that shares no logic with the library.

#![allow(dead_code, reason = "each test crate uses a part")]

mod families;
mod random;
mod solve;
mod spell;

#[allow(unused_imports)]
pub use random::{DEEP, EXTREME, FERRY, INDIVIDUALS, SMALL, SPOILT, Size, TEAMS, WALKERS, WIDE, WIDER};
#[allow(unused_imports)]
pub use solve::Solved;

use river_crossing::catalogue::Arena;
use river_crossing::puzzle::{Crowd, Scene};
use river_crossing::{Cast, Party, Puzzle, file};

/// How many of each kind.
pub type Counts = Vec<u32>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moment {
    pub places: Vec<Counts>,
    pub boat: usize,
    /// Crossings made of the cycle.
    pub phase: u32,
    pub previous: Counts,
    pub trips: Counts,
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub count: u32,
    rows: bool,
    weight: u32,
    time: u32,
    group: Option<usize>,
    from: usize,
    to: Option<usize>,
    trips: Option<u32>,
}

#[derive(Clone, Debug)]
enum Term {
    Number(i64),
    Kind(i64, usize),
    Group(i64, usize),
    Everyone,
    Weight,
    Boat,
    Phase,
    Previous(Box<Term>),
}

#[derive(Clone, Debug)]
enum Condition {
    Some(Vec<Term>),
    Not(usize),
    Compare(Vec<Term>, &'static str, Vec<Term>),
}

#[derive(Clone, Debug)]
struct Rule {
    ashore: Vec<usize>,
    aboard: bool,
    conditions: Vec<Condition>,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub kinds: Vec<Kind>,
    rules: Vec<Rule>,
    pub seats: Option<u32>,
    max_weight: Option<u32>,
    pub places: usize,
    routes: Vec<[usize; 2]>,
    boat_from: Option<usize>,
    boat_to: Option<usize>,
    cycle: Option<u32>,
    has_letters: bool,
}

impl Model {
    pub fn puzzle<'a>(&self, arena: &'a Arena) -> Puzzle<'a> {
        file::parse(arena, "model", &self.toml()).unwrap()
    }

    /// The same puzzle with so many absent extras that it does not fit an integer.
    pub fn widened(&self) -> Self {
        let extra = Kind { count: 0, trips: None, group: None, ..self.kinds[0].clone() };
        Self { kinds: [self.kinds.clone(), vec![extra; 64]].concat(), has_letters: false, ..self.clone() }
    }

    pub fn rule_count(&self) -> usize {
        self.rules.len()
    }

    pub fn with_rules(&self, kept: impl Fn(usize) -> bool) -> Self {
        let rules = self.rules.iter().enumerate().filter(|(index, _)| kept(*index)).map(|(_, rule)| rule.clone());
        Self { rules: rules.collect(), ..self.clone() }
    }

    pub fn with_seats(&self, seats: u32) -> Self {
        Self { seats: Some(seats), ..self.clone() }
    }

    pub fn start(&self) -> Moment {
        let at = |place| self.kinds.iter().map(|kind| if kind.from == place { kind.count } else { 0 }).collect();
        let rowers = self.kinds.iter().filter(|kind| kind.rows && kind.count > 0);
        let boat = self.boat_from.or(rowers.map(|kind| kind.from).min()).unwrap();
        let nobody = vec![0; self.kinds.len()];
        Moment { places: (0..self.places).map(at).collect(), boat, phase: 0, previous: nobody.clone(), trips: nobody }
    }

    pub fn is_goal(&self, moment: &Moment) -> bool {
        let is_home = |(index, kind): (usize, &Kind)| kind.to.is_none_or(|to| moment.places[to][index] == kind.count);
        self.kinds.iter().enumerate().all(is_home) && self.boat_to.is_none_or(|to| to == moment.boat)
    }

    fn value(&self, term: &Term, party: &[u32], has_boat: bool, moment: &Moment) -> i64 {
        let members = || party.iter().map(|&count| i64::from(count)).zip(&self.kinds);
        match term {
            Term::Number(number) => *number,
            Term::Kind(times, kind) => times * i64::from(party[*kind]),
            Term::Group(times, group) => {
                members().filter(|(_, kind)| kind.group == Some(*group)).map(|(n, _)| times * n).sum()
            }
            Term::Everyone => members().map(|(count, _)| count).sum(),
            Term::Weight => members().map(|(count, kind)| count * i64::from(kind.weight)).sum(),
            Term::Boat => has_boat.into(),
            Term::Phase => i64::from(moment.phase) + 1,
            Term::Previous(term) => self.value(term, &moment.previous, has_boat, moment),
        }
    }

    /// `place` is `None` for the boat.
    fn breaks_a_rule(&self, party: &[u32], place: Option<usize>, moment: &Moment) -> bool {
        let has_boat = place.is_none_or(|place| place == moment.boat);
        let sum = |terms: &[Term]| terms.iter().map(|term| self.value(term, party, has_boat, moment)).sum::<i64>();
        let holds = |condition: &Condition| match condition {
            Condition::Some(terms) => sum(terms) > 0,
            Condition::Not(kind) => party[*kind] == 0,
            Condition::Compare(a, sign, b) => match (*sign, sum(a), sum(b)) {
                ("<", a, b) => a < b,
                ("<=", a, b) => a <= b,
                (">", a, b) => a > b,
                (">=", a, b) => a >= b,
                ("==", a, b) => a == b,
                (_, a, b) => a != b,
            },
        };
        let applies = |rule: &&Rule| place.map_or(rule.aboard, |place| rule.ashore.contains(&place));
        party.iter().any(|&count| count > 0)
            && self.rules.iter().filter(applies).any(|rule| rule.conditions.iter().all(holds))
    }

    pub fn is_safe(&self, moment: &Moment) -> bool {
        (0..self.places).all(|place| !self.breaks_a_rule(&moment.places[place], Some(place), moment))
    }

    /// Every conceivable party, in move order.
    pub fn parties(&self) -> Vec<Counts> {
        let mut parties = vec![vec![]];
        for kind in &self.kinds {
            parties = parties
                .iter()
                .flat_map(|party| (0..=kind.count).rev().map(move |n| [&party[..], &[n]].concat()))
                .collect();
        }
        parties.sort_by_key(|party| party.iter().sum::<u32>());
        parties
    }

    fn floats(&self, load: &[u32]) -> bool {
        let aboard = || self.kinds.iter().zip(load).filter(|(_, count)| **count > 0);
        self.seats.is_none_or(|seats| load.iter().sum::<u32>() <= seats)
            && self.max_weight.is_none_or(|most| aboard().map(|(kind, count)| kind.weight * count).sum::<u32>() <= most)
            && aboard().any(|(kind, _)| kind.rows)
    }

    /// Where a legal crossing leads, and how long it takes.
    pub fn cross(&self, moment: &Moment, load: &[u32], to: usize) -> Option<(Moment, u64)> {
        let mut next = moment.clone();
        self.cross_into(moment, load, to, &mut next).map(|time| (next, time))
    }

    /// The time of a legal crossing. It overwrites `next` with where that leads, and so needs no new memory.
    fn cross_into(&self, moment: &Moment, load: &[u32], to: usize, next: &mut Moment) -> Option<u64> {
        let is_route = self.routes.contains(&[moment.boat, to]) || self.routes.contains(&[to, moment.boat]);
        let are_there = || load.iter().zip(&moment.places[moment.boat]).all(|(aboard, there)| aboard <= there);
        if !is_route || !are_there() || !self.floats(load) || self.breaks_a_rule(load, None, moment) {
            return None;
        }
        next.places.clone_from(&moment.places);
        next.boat = to;
        next.phase = (moment.phase + 1) % self.cycle.unwrap_or(1);
        for (index, (kind, &aboard)) in self.kinds.iter().zip(load).enumerate() {
            next.places[moment.boat][index] -= aboard;
            next.places[to][index] += aboard;
            if let Some(most) = kind.trips {
                next.trips[index] = Some(moment.trips[index] + aboard).filter(|&trips| trips <= most)?;
            }
        }
        let terms = |condition: &Condition| match condition {
            Condition::Some(terms) => terms.iter().any(|term| matches!(term, Term::Previous(_))),
            Condition::Compare(a, _, b) => a.iter().chain(b).any(|term| matches!(term, Term::Previous(_))),
            Condition::Not(_) => false,
        };
        if self.rules.iter().flat_map(|rule| &rule.conditions).any(terms) {
            next.previous.copy_from_slice(load);
        }
        let time = self.kinds.iter().zip(load).filter(|(_, count)| **count > 0).map(|(kind, _)| kind.time).max()?;
        self.is_safe(next).then_some(time.into())
    }
}

pub fn counts(cast: &Cast, party: Party) -> Counts {
    (0..cast.roles().len()).map(|role| cast.count(party, role)).collect()
}

pub fn party(cast: &Cast, counts: &[u32]) -> Party {
    counts.iter().enumerate().fold(Party::NOBODY, |party, (role, &count)| cast.add(party, role, count).unwrap())
}

/// One of the library's states, as the model has them.
pub fn moment<'s>(puzzle: &Puzzle, state: impl Into<Scene<'s>>) -> Moment {
    let (scene, roles) = (state.into(), 0..puzzle.cast.roles().len());
    let counts = |crowd: Crowd| roles.clone().map(|role| crowd.count(&puzzle.cast, role)).collect();
    Moment {
        places: puzzle.each_place().map(|place| counts(puzzle.crowd_at(scene, place))).collect(),
        boat: puzzle.boat_in(scene).index(),
        phase: puzzle.phase(scene) - 1,
        previous: counts(puzzle.previous(scene)),
        trips: roles.clone().map(|role| puzzle.trips_made(scene, role)).collect(),
    }
}
