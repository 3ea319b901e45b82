//! Random puzzles, and a plain reading of them that shares no logic with the library.

use fastrand::Rng;
use pathfinding::prelude::{count_paths, dijkstra_all};
use river_crossing::catalogue::{self, Arena};
use river_crossing::{Cast, Goal, Party, Puzzle, Role, Scope, Side, State};
use std::collections::HashMap;

pub type Counts = Vec<u32>;
/// The left bank, and whether the boat is there.
pub type Place = (Counts, bool);

#[derive(Debug)]
pub struct Kind {
    pub count: u32,
    rows: bool,
    weight: u32,
    time: u32,
    in_group: bool,
    from_left: bool,
    to_left: bool,
}

#[derive(Debug)]
enum Term {
    Number(i64),
    Kind(i64, usize),
    Group(i64),
    Everyone,
}

#[derive(Debug)]
enum Condition {
    Some(Vec<Term>),
    Not(usize),
    Compare(Vec<Term>, &'static str, Vec<Term>),
}

#[derive(Debug)]
pub struct Model {
    pub kinds: Vec<Kind>,
    rules: Vec<(Scope, Vec<Condition>)>,
    seats: Option<u32>,
    max_weight: Option<u32>,
    goal_boat: Option<bool>,
    has_letters: bool,
}

/// The most of each thing. Those beyond `SMALL` are big enough for the searches' fast paths.
pub struct Size {
    kinds: std::ops::RangeInclusive<usize>,
    counts: std::ops::RangeInclusive<u32>,
    seats: std::ops::RangeInclusive<u32>,
}

pub const SMALL: Size = Size { kinds: 1..=4, counts: 0..=3, seats: 1..=4 };
pub const INDIVIDUALS: Size = Size { kinds: 3..=6, counts: 1..=1, seats: 2..=3 };
/// Thousands of states, so that the sweep tidies and forgets.
pub const DEEP: Size = Size { kinds: 2..=2, counts: 25..=45, seats: 2..=5 };
/// Over 64 loads, and often over the 1,024 of one block.
pub const WIDE: Size = Size { kinds: 4..=4, counts: 4..=5, seats: 5..=20 };

impl Model {
    pub fn random(seed: u64, size: &Size) -> Self {
        let random = &mut Rng::with_seed(seed);
        let (is_timed, is_one_way) = (random.bool(), random.u8(..3) > 0);
        // Large units take totals past 32 bits, where the sweep does without its array.
        let time_unit = if seed.is_multiple_of(5) { 100_000_000 } else { 1 };
        let mut kinds: Vec<Kind> = (0..random.usize(size.kinds.clone()))
            .map(|_| Kind {
                count: random.u32(size.counts.clone()),
                rows: random.u8(..3) > 0,
                weight: random.u32(0..=3),
                time: if is_timed { time_unit * random.u32(1..=9) } else { 1 },
                in_group: random.bool(),
                from_left: is_one_way || random.bool(),
                to_left: !is_one_way && random.bool(),
            })
            .collect();
        let rower = random.usize(..kinds.len());
        (kinds[rower].rows, kinds[rower].count, kinds[0].in_group) = (true, kinds[rower].count.max(1), true);

        let mut rules = Vec::new();
        for _ in 0..random.usize(0..=3) {
            let scope = [Scope::Banks, Scope::Boat, Scope::Anywhere][random.usize(..3)];
            // Rules from one seed that differ in their last condition are ones that the sieve merges.
            let shared = random.u64(..);
            for _ in 0..random.usize(1..=2) {
                let same = &mut Rng::with_seed(shared);
                let mut conditions: Vec<_> = (0..same.usize(1..=2)).map(|_| condition(same, kinds.len())).collect();
                conditions.extend((random.u8(..4) > 0).then(|| condition(random, kinds.len())));
                rules.push((scope, conditions));
            }
        }
        let seats = random.u32(size.seats.clone());
        let limits = random.u8(..5);
        Self {
            kinds,
            rules,
            seats: (limits != 0 || size.counts.contains(&25)).then_some(seats),
            max_weight: (limits <= 1).then(|| random.u32(2..=2 * seats + 2)),
            goal_boat: (random.u8(..5) == 0).then(|| random.bool()),
            has_letters: random.u8(..4) > 0,
        }
    }

    pub fn puzzle<'a>(&self, arena: &'a Arena) -> Puzzle<'a> {
        let side = |left: bool| if left { Side::Left } else { Side::Right };
        let roles =
            self.kinds.iter().zip(["A", "b", "狼", "É", "B", "F"]).enumerate().map(|(index, (kind, letter))| {
                let role = Role::new(arena.alloc_str(&format!("kind{index}"))).count(kind.count).weight(kind.weight);
                let role = role.time(kind.time).goes(side(kind.from_left), side(kind.to_left));
                let symbol = if self.has_letters { letter } else { role.name };
                Role { symbol, rows: kind.rows, groups: if kind.in_group { &["group"] } else { &[] }, ..role }
            });
        let cast = Cast::new(arena.alloc_slice_fill_iter(roles));
        let rules = self.rules.iter().map(|(scope, conditions)| {
            let text = conditions.iter().map(spell).collect::<Vec<_>>().join(" and ");
            catalogue::rule(arena, &cast, arena.alloc_str(&text)).unwrap().scope(*scope)
        });
        let puzzle = Puzzle::new(cast).rules(arena.alloc_slice_fill_iter(rules));
        let goal = match self.goal_boat {
            Some(left) => Goal::exactly(cast.state(puzzle.goal.left, side(left))),
            None => puzzle.goal,
        };
        Puzzle { seats: self.seats, max_weight: self.max_weight, goal, ..puzzle }
    }

    pub fn has_sole_rower(&self) -> bool {
        self.kinds.iter().filter(|kind| kind.rows).map(|kind| kind.count).sum::<u32>() == 1
    }

    pub fn start(&self) -> Place {
        let rower_is_right = self.kinds.iter().any(|kind| kind.rows && kind.count > 0 && !kind.from_left);
        let left = self.kinds.iter().map(|kind| if kind.from_left { kind.count } else { 0 }).collect();
        (left, !(self.has_sole_rower() && rower_is_right))
    }

    pub fn is_goal(&self, (left, boat): &Place) -> bool {
        self.kinds.iter().zip(left).all(|(kind, &count)| count == if kind.to_left { kind.count } else { 0 })
            && (self.has_sole_rower() || self.goal_boat.is_none_or(|wanted| wanted == *boat))
    }

    fn breaks_a_rule(&self, party: &[u32], exempt: Scope) -> bool {
        let members = || party.iter().map(|&count| i64::from(count)).zip(&self.kinds);
        let value = |term: &Term| match *term {
            Term::Number(number) => number,
            Term::Kind(times, kind) => times * i64::from(party[kind]),
            Term::Group(times) => members().map(|(count, kind)| times * count * i64::from(kind.in_group)).sum(),
            Term::Everyone => members().map(|(count, _)| count).sum(),
        };
        let sum = |terms: &[Term]| terms.iter().map(value).sum::<i64>();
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
        value(&Term::Everyone) > 0 && self.rules.iter().any(|(scope, rule)| *scope != exempt && rule.iter().all(holds))
    }

    fn other_bank(&self, bank: &[u32]) -> Counts {
        self.kinds.iter().zip(bank).map(|(kind, count)| kind.count - count).collect()
    }

    pub fn is_safe(&self, left: &[u32]) -> bool {
        !self.breaks_a_rule(left, Scope::Boat) && !self.breaks_a_rule(&self.other_bank(left), Scope::Boat)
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

    pub fn may_carry(&self, load: &[u32]) -> bool {
        let aboard = || self.kinds.iter().zip(load).filter(|(_, count)| **count > 0);
        self.seats.is_none_or(|seats| load.iter().sum::<u32>() <= seats)
            && self.max_weight.is_none_or(|most| aboard().map(|(kind, count)| kind.weight * count).sum::<u32>() <= most)
            && aboard().any(|(kind, _)| kind.rows)
            && !self.breaks_a_rule(load, Scope::Banks)
    }

    /// Where a load that the boat may carry leads, and how long it takes.
    pub fn cross(&self, (left, boat): &Place, load: &[u32]) -> Option<(Place, u64)> {
        let moved = |((&left, &aboard), kind): ((&u32, &u32), &Kind)| {
            if *boat { left.checked_sub(aboard) } else { Some(left + aboard).filter(|&left| left <= kind.count) }
        };
        let left: Counts = left.iter().zip(load).zip(&self.kinds).map(moved).collect::<Option<_>>()?;
        let time = self.kinds.iter().zip(load).filter(|(_, count)| **count > 0).map(|(kind, _)| kind.time).max()?;
        self.is_safe(&left).then(|| ((left, !boat), time.into()))
    }

    pub fn solve(&self) -> Solved<'_> {
        let loads: Vec<Counts> = self.parties().into_iter().filter(|load| self.may_carry(load)).collect();
        let (start, mut edges, mut times) = (self.start(), HashMap::new(), HashMap::new());
        if self.is_safe(&start.0) {
            let reached = dijkstra_all(&start, |place| {
                let next: Vec<(Place, u64)> = loads.iter().filter_map(|load| self.cross(place, load)).collect();
                edges.insert(place.clone(), next.clone());
                next
            });
            times.extend(reached.into_iter().map(|(place, (_, time))| (place, time)));
            times.insert(start, 0);
        }
        let optimum = times.iter().filter(|(place, _)| self.is_goal(place)).map(|(_, &time)| time).min();
        Solved { model: self, edges, times, optimum }
    }
}

pub struct Solved<'a> {
    model: &'a Model,
    pub edges: HashMap<Place, Vec<(Place, u64)>>,
    /// The least time to each reachable place.
    pub times: HashMap<Place, u64>,
    pub optimum: Option<u64>,
}

impl Solved<'_> {
    /// Only for counts that fit a `usize`.
    pub fn count_optimal(&self) -> usize {
        let Some(optimum) = self.optimum else { return 0 };
        let onward = |place: &Place| -> Vec<Place> {
            let is_tight = |(next, time): &&(Place, u64)| {
                self.times[next] == self.times[place] + time && self.times[next] <= optimum
            };
            self.edges[place].iter().filter(is_tight).map(|(next, _)| next.clone()).collect()
        };
        count_paths(self.model.start(), onward, |place| self.model.is_goal(place))
    }

    /// Every loop-free plan in move order with its time, unless the tree has over `budget` nodes.
    pub fn plans(&self, mut budget: usize) -> Option<Vec<(Vec<Place>, u64)>> {
        let mut found = Vec::new();
        let mut pending = if self.optimum.is_some() { vec![(vec![self.model.start()], 0)] } else { vec![] };
        while let Some((path, time)) = pending.pop() {
            budget = budget.checked_sub(1)?;
            let last = &path[path.len() - 1];
            if self.model.is_goal(last) {
                found.push((path, time));
                continue;
            }
            let fresh = self.edges[last].iter().rev().filter(|(next, _)| !path.contains(next));
            pending.extend(fresh.map(|(next, more)| ([&path[..], std::slice::from_ref(next)].concat(), time + more)));
        }
        Some(found)
    }
}

fn condition(random: &mut Rng, kinds: usize) -> Condition {
    let sum = |random: &mut Rng| -> Vec<Term> {
        let term = |random: &mut Rng| match random.u8(..8) {
            0 | 1 => Term::Number(random.i64(0..=4)),
            2 => Term::Group(random.i64(1..=2)),
            3 => Term::Everyone,
            // A large multiplier makes a sum with too many values for the sieve.
            4 => Term::Kind([0, 2, 3, 300, 100_000][random.usize(..5)], random.usize(..kinds)),
            _ => Term::Kind(1, random.usize(..kinds)),
        };
        (0..random.usize(1..=2)).map(|_| term(random)).collect()
    };
    match random.u8(..6) {
        0 | 1 => Condition::Some(vec![Term::Kind(1, random.usize(..kinds))]),
        2 => Condition::Some(sum(random)),
        3 => Condition::Not(random.usize(..kinds)),
        _ => Condition::Compare(sum(random), ["<", "<=", ">", ">=", "==", "!="][random.usize(..6)], sum(random)),
    }
}

fn spell(condition: &Condition) -> String {
    let term = |term: &Term| match term {
        Term::Number(number) => number.to_string(),
        Term::Kind(1, kind) => format!("kind{kind}"),
        Term::Kind(times, kind) => format!("{times} * kind{kind}"),
        Term::Group(times) => format!("{times}*group"),
        Term::Everyone => "everyone".into(),
    };
    let sum = |terms: &[Term]| terms.iter().map(term).collect::<Vec<_>>().join(" + ");
    match condition {
        Condition::Some(terms) => sum(terms),
        Condition::Not(kind) => format!("not kind{kind}"),
        Condition::Compare(a, sign, b) => format!("{} {sign} {}", sum(a), sum(b)),
    }
}

pub fn counts(cast: &Cast, party: Party) -> Counts {
    (0..cast.roles().len()).map(|role| cast.count(party, role)).collect()
}

pub fn party(cast: &Cast, counts: &[u32]) -> Party {
    counts.iter().enumerate().fold(Party::NOBODY, |party, (role, &count)| cast.add(party, role, count).unwrap())
}

pub fn place(cast: &Cast, state: State) -> Place {
    (counts(cast, state.left()), state.boat() == Side::Left)
}
