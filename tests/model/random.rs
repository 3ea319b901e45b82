//! Puzzles of no particular shape.

use super::{Condition, Kind, Model, Rule, Term, families};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// A sort of puzzle. Those beyond `SMALL` are big enough for the searches' fast paths.
pub struct Size(fn(&mut Rng) -> Model);

pub const SMALL: Size = Size(|random| two_banks(random, 1..=4, 0..=3, 1..=4));
pub const INDIVIDUALS: Size = Size(|random| two_banks(random, 3..=6, 1..=1, 2..=3));
/// Thousands of states, so that the sweep tidies and forgets.
pub const DEEP: Size = Size(|random| two_banks(random, 2..=2, 25..=45, 2..=5));
/// Over 64 loads, and often over the 1,024 of one block.
pub const WIDE: Size = Size(|random| two_banks(random, 4..=4, 4..=5, 5..=20));
/// Islands, the boat's own ends and memory, mixed.
pub const WIDER: Size = Size(wider);
/// The same, with numbers at the ends of their ranges.
pub const EXTREME: Size = Size(extreme);
/// Interchangeable teams, with others beside them, in any order.
pub const TEAMS: Size = Size(|random| families::teams(random, false));
/// The same with one weight, time, rule, start or goal changed.
pub const SPOILT: Size = Size(|random| families::teams(random, true));
pub const FERRY: Size = Size(families::ferry);
pub const WALKERS: Size = Size(families::walkers);

impl Model {
    pub fn random(seed: u64, size: &Size) -> Self {
        size.0(&mut Rng::with_seed(seed))
    }

    pub(super) fn plain(kinds: Vec<Kind>, seats: u32) -> Self {
        Self {
            kinds,
            rules: Vec::new(),
            seats: Some(seats),
            max_weight: None,
            places: 2,
            routes: vec![[0, 1]],
            boat_from: None,
            boat_to: None,
            cycle: None,
            has_letters: false,
        }
    }

    /// Puts islands between the banks, and sometimes a way round them.
    pub(super) fn add_islands(&mut self, random: &mut Rng, islands: usize) {
        self.places += islands;
        self.routes = (1..self.places).map(|place| [place - 1, place]).collect();
        self.routes.extend((islands > 0 && random.bool()).then_some([self.places - 1, 0]));
        let moved = |place: usize| place * (1 + islands);
        self.kinds.iter_mut().for_each(|kind| (kind.from, kind.to) = (moved(kind.from), kind.to.map(moved)));
        self.rules
            .iter_mut()
            .filter(|rule| !rule.ashore.is_empty())
            .for_each(|rule| rule.ashore = (0..self.places).collect());
    }
}

pub const PERSON: Kind =
    Kind { count: 1, rows: true, weight: 1, time: 1, group: None, from: 0, to: Some(1), trips: None };

fn two_banks(
    random: &mut Rng,
    kinds: RangeInclusive<usize>,
    counts: RangeInclusive<u32>,
    seats: RangeInclusive<u32>,
) -> Model {
    let (is_timed, is_one_way) = (random.bool(), random.u8(..3) > 0);
    // Large units take totals past 32 bits, where the sweep does without its array.
    let time_unit = if random.u8(..5) == 0 { 100_000_000 } else { 1 };
    let mut kinds: Vec<Kind> = (0..random.usize(kinds))
        .map(|_| Kind {
            count: random.u32(counts.clone()),
            rows: random.u8(..3) > 0,
            weight: random.u32(0..=3),
            time: if is_timed { time_unit * random.u32(1..=9) } else { 1 },
            group: random.bool().then_some(0),
            from: usize::from(!is_one_way && random.bool()),
            to: Some(usize::from(is_one_way || random.bool())),
            trips: None,
        })
        .collect();
    let rower = random.usize(..kinds.len());
    (kinds[rower].rows, kinds[rower].count, kinds[0].group) = (true, kinds[rower].count.max(1), Some(0));

    let mut rules = Vec::new();
    for _ in 0..random.usize(0..=3) {
        // Rules from one seed that differ in their last condition are ones that the sieve merges.
        let shared = random.u64(..);
        for _ in 0..random.usize(1..=2) {
            let same = &mut Rng::with_seed(shared);
            let mut rule = rule(same, &(0..kinds.len()).collect::<Vec<_>>(), 1);
            rule.conditions
                .extend((random.u8(..4) > 0).then(|| condition(random, &(0..kinds.len()).collect::<Vec<_>>(), 1)));
            rules.push(rule);
        }
    }
    let (seats, limits) = (random.u32(seats), random.u8(..5));
    Model {
        rules,
        seats: (limits != 0 || counts.contains(&25)).then_some(seats),
        max_weight: (limits <= 1).then(|| random.u32(2..=2 * seats + 2)),
        boat_to: (random.u8(..5) == 0).then(|| random.usize(..2)),
        has_letters: random.u8(..4) > 0,
        ..Model::plain(kinds, seats)
    }
}

fn wider(random: &mut Rng) -> Model {
    let mut model = two_banks(random, 2..=4, 1..=2, 2..=3);
    model.rules.truncate(2);
    let islands = random.usize(0..=if model.kinds.len() < 4 { 2 } else { 1 });
    model.add_islands(random, islands);
    let (places, cast) = (model.places, (0..model.kinds.len()).collect::<Vec<_>>());
    for kind in &mut model.kinds {
        match random.u8(..10) {
            0 => kind.from = random.usize(..places),
            1 => kind.to = Some(random.usize(..places)),
            2 => kind.to = None,
            3 | 4 => (kind.count, kind.trips) = (1, Some(random.u32(1..=4))),
            _ => {}
        }
    }
    model.boat_from = (random.u8(..8) == 0).then(|| random.usize(..places));
    model.boat_to = (random.u8(..5) == 0).then(|| random.usize(..places));
    if random.bool() {
        let mut rule = Rule { ashore: vec![random.usize(..places)], ..rule(random, &cast, 1) };
        rule.conditions.push(Condition::Compare(vec![Term::Boat], "==", vec![Term::Number(random.i64(0..=1))]));
        rule.conditions
            .extend(random.bool().then(|| Condition::Compare(vec![Term::Weight], ">", vec![Term::Number(2)])));
        rule.ashore = if random.bool() { rule.ashore } else { (0..places).collect() };
        model.rules.push(rule);
    }
    for _ in 0..random.usize(..3) {
        let rule = rule_with_memory(random, &mut model, &cast);
        model.rules.push(rule);
    }
    model
}

fn extreme(random: &mut Rng) -> Model {
    const MOST: u32 = 1_000_000_000;
    let mut model = wider(random);
    if model.places == 2 && model.kinds.len() == 2 && random.bool() {
        model.add_islands(random, 6);
    }
    let mut sometimes =
        |usual: u32, ends: &[u32]| if random.u8(..3) == 0 { ends[random.usize(..ends.len())] } else { usual };
    model.seats = model.seats.map(|seats| sometimes(seats, &[1, MOST]));
    model.max_weight = model.max_weight.map(|most| sometimes(most, &[0, MOST]));
    // A very long cycle would leave the model no end of states.
    model.cycle = model.cycle.map(|cycle| sometimes(cycle, &[1]).min(sometimes(cycle, &[1])));
    for kind in &mut model.kinds {
        kind.weight = sometimes(kind.weight, &[0, MOST / 4]);
        kind.time = sometimes(kind.time, &[1, MOST]);
        kind.trips = kind.trips.map(|trips| sometimes(trips, &[0, 1]));
        if !kind.rows && kind.trips.is_none() {
            kind.count = sometimes(kind.count, &[0]);
        }
    }
    model
}

pub fn rule_with_memory(random: &mut Rng, model: &mut Model, cast: &[usize]) -> Rule {
    let someone = Term::Kind(1, cast[random.usize(..cast.len())]);
    let memory = match random.usize(..4) {
        0 => {
            model.cycle.get_or_insert(random.u32(1..=3));
            Condition::Compare(vec![Term::Phase], "==", vec![Term::Number(random.i64(1..=2))])
        }
        1 => Condition::Compare(vec![Term::Previous(Term::Weight.into())], ">", vec![Term::Weight, Term::Number(1)]),
        2 => Condition::Some(vec![Term::Previous(Term::Group(1, 0).into())]),
        _ => Condition::Some(vec![Term::Previous(Term::Kind(1, cast[random.usize(..cast.len())]).into())]),
    };
    Rule { ashore: Vec::new(), aboard: true, conditions: vec![memory, Condition::Some(vec![someone])] }
}

/// A rule about some of `cast` and the first so many groups.
pub fn rule(random: &mut Rng, cast: &[usize], groups: usize) -> Rule {
    let (ashore, aboard) = [(vec![0, 1], false), (vec![], true), (vec![0, 1], true)][random.usize(..3)].clone();
    Rule { ashore, aboard, conditions: (0..random.usize(1..=2)).map(|_| condition(random, cast, groups)).collect() }
}

pub fn condition(random: &mut Rng, cast: &[usize], groups: usize) -> Condition {
    let someone = |random: &mut Rng| cast[random.u32(..cast.len() as u32) as usize];
    let sum = |random: &mut Rng| -> Vec<Term> {
        let term = |random: &mut Rng| match random.u8(..8) {
            0 | 1 => Term::Number(random.i64(0..=4)),
            2 => Term::Group(random.i64(1..=2), random.usize(..groups)),
            3 => Term::Everyone,
            // A large multiplier makes a sum with too many values for the sieve.
            4 => Term::Kind([0, 2, 3, 300, 100_000][random.usize(..5)], someone(random)),
            _ => Term::Kind(1, someone(random)),
        };
        (0..random.usize(1..=2)).map(|_| term(random)).collect()
    };
    match random.u8(..6) {
        0 | 1 => Condition::Some(vec![Term::Kind(1, someone(random))]),
        2 => Condition::Some(sum(random)),
        3 => Condition::Not(someone(random)),
        _ => Condition::Compare(sum(random), ["<", "<=", ">", ">=", "==", "!="][random.usize(..6)], sum(random)),
    }
}
