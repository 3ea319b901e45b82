//! Finds a state's crossings by boarding one individual at a time, for boats too big to list the loads of.
//!
//! Given who is at the boat, a rule such as `wolf and goat and not man` forbids a pattern in the
//! load. With the man aboard, the bank left behind forbids "wolf stays and goat stays". So once
//! the wolf is told to stay, the goat is put aboard at once, and a branch that overfills the boat
//! ends there. Of millions of loads, only those near a legal one are ever looked at. Solvers of
//! Boolean formulas call this [unit propagation](https://en.wikipedia.org/wiki/Unit_propagation).

use crate::rules::patterns::{BOAT, Patterns};
use crate::search::Stopped;
use crate::search::effort;
use crate::search::limit::Meter;
use crate::{Crossing, Party, Place, Puzzle, State};
use alloc::vec::Vec;
use smallvec::SmallVec;

/// Individuals who go, and individuals who stay.
#[derive(Clone, Copy, Default)]
struct Choices {
    go: u64,
    stay: u64,
}

impl Choices {
    /// Those for whom there is a choice.
    #[inline]
    fn made(self) -> u64 {
        self.go | self.stay
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self { go: self.go | other.go, stay: self.stay | other.stay }
    }

    #[inline]
    fn opposite(self) -> Self {
        Self { go: self.stay, stay: self.go }
    }

    #[inline]
    fn includes(self, other: Self) -> bool {
        other.go & !self.go == 0 && other.stay & !self.stay == 0
    }

    #[inline]
    fn is_contradictory(self) -> bool {
        self.go & self.stay != 0
    }
}

/// A load in the making.
struct Partial {
    choices: Choices,
    /// Those whose choices have consequences that are not yet drawn.
    fresh: u64,
}

pub struct Boarding<'a> {
    puzzle: &'a Puzzle<'a>,
    patterns: &'a Patterns,
    /// What follows from each bit's staying, and from its going.
    if_stays: [Choices; 64],
    if_goes: [Choices; 64],
    /// The forbidden patterns of more than two choices.
    long: Vec<Choices>,
}

impl<'a> Boarding<'a> {
    /// Whether it can find this puzzle's crossings.
    pub fn suits(puzzle: &Puzzle) -> bool {
        puzzle.is_packed() && puzzle.is_plain() && puzzle.cast.roles().iter().all(|role| role.count == 1)
    }

    pub fn new(puzzle: &'a Puzzle<'a>, patterns: &'a Patterns) -> Self {
        let nothing = [Choices::default(); 64];
        Self { puzzle, patterns, if_stays: nothing, if_goes: nothing, long: Vec::new() }
    }

    /// Calls `each` with every legal load and the state that it leads to.
    pub fn loads<E: From<Stopped>>(
        &mut self,
        state: State,
        meter: &mut Meter,
        state_effort: u64,
        mut each: impl FnMut(&mut Meter, Party, State) -> Result<(), E>,
    ) -> Result<(), E> {
        let puzzle = self.puzzle;
        let cast = &puzzle.cast;
        let from = puzzle.boat(state);
        let here = puzzle.party_at(state, from).0;
        let seats = puzzle.seats.unwrap_or(u32::MAX);
        let max_weight = puzzle.max_weight.map(u64::from);
        let per_passenger = effort::PASSENGER * (u64::from(max_weight.is_some()) + u64::from(cast.is_timed()));
        meter.spend(effort::BOARDING + effort::BOARDING_PATTERN * self.patterns.forbidden.len() as u64)?;
        let Some(forced) = self.prepare(here, from) else { return Ok(()) };

        let mut pending = SmallVec::<[Partial; 64]>::from_iter([Partial { choices: forced, fresh: forced.made() }]);
        while let Some(partial) = pending.pop() {
            let aboard = u64::from(partial.choices.go.count_ones());
            meter.spend(effort::BOARDING_CHOICE + self.long.len() as u64 + per_passenger * aboard)?;
            let choices @ Choices { go, stay } = self.propagate(partial);
            if choices.is_contradictory()
                || go.count_ones() > seats
                || max_weight.is_some_and(|most| cast.weight(Party(go)) > most)
                || self.long.iter().any(|&pattern| choices.includes(pattern))
            {
                continue;
            }
            let open = here & !choices.made();
            if open == 0 {
                let load = Party(go);
                let next = puzzle.ferry(state, Crossing { load, to: from.opposite() });
                // The boat and the banks each take a look at the rules.
                meter.spend(if self.patterns.is_partial { 2 * state_effort } else { 0 })?;
                let is_legal = || puzzle.boat_fault(load).is_none() && puzzle.breach(next).is_none();
                if cast.can_row(load) && (!self.patterns.is_partial || is_legal()) {
                    each(meter, load, next)?;
                }
            } else if go.count_ones() == seats {
                pending.push(Partial { choices: Choices { go, stay: stay | open }, fresh: open });
            } else {
                let next_in_line = 1 << open.ilog2();
                pending.push(Partial { choices: Choices { go, stay: stay | next_in_line }, fresh: next_in_line });
                pending.push(Partial { choices: Choices { go: go | next_in_line, stay }, fresh: next_in_line });
            }
        }
        Ok(())
    }

    /// Adds all that follows from the fresh choices, and from those in turn. It stops at a contradiction.
    #[inline]
    fn propagate(&self, Partial { mut choices, mut fresh }: Partial) -> Choices {
        while fresh != 0 && !choices.is_contradictory() {
            let bit = fresh.trailing_zeros() as usize;
            fresh &= fresh - 1;
            let follows = if choices.go >> bit & 1 == 1 { self.if_goes[bit] } else { self.if_stays[bit] };
            fresh |= follows.made() & !choices.made();
            choices = choices.and(follows);
        }
        choices
    }

    /// Turns the rules into patterns over those `here`. Gives the choices that are forced from the
    /// start, or `None` if no load will do.
    fn prepare(&mut self, here: u64, from: Place) -> Option<Choices> {
        let cast = &self.puzzle.cast;
        let there = cast.everyone().0 - here;
        let rower = cast.sole_rower().map_or(0, |role| cast.field(role));
        let bits = cast.roles().len();
        self.if_stays[..bits].fill(Choices::default());
        self.if_goes[..bits].fill(Choices::default());
        self.long.clear();
        let mut forced = Choices { go: rower, stay: 0 };
        // Like a sole rower, the boat is here and always goes.
        let here = here | BOAT;
        let sure_to_go = rower | BOAT;
        for rule in &self.patterns.forbidden {
            let present = rule.present;
            let absent = rule.absent;
            let behind = rule.applies_at(from);
            let ahead = rule.applies_at(from.opposite());
            let patterns = [
                (behind && present & there == 0, Choices { go: absent, stay: present }),
                (ahead && absent & there == 0, Choices { go: present, stay: absent }),
                (rule.applies_aboard() && present & there == 0, Choices { go: present, stay: absent }),
            ];
            for (can_match, pattern) in patterns {
                let open = Choices { go: pattern.go & here & !sure_to_go, stay: pattern.stay & here };
                if !can_match || open.stay & sure_to_go != 0 || open.is_contradictory() {
                    continue;
                }
                match open.made().count_ones() {
                    0 => return None,
                    1 => forced = forced.and(open.opposite()),
                    2 => self.forbid_pair(open),
                    _ => self.long.push(open),
                }
            }
        }
        (rower & there == 0).then_some(forced)
    }

    /// Notes that either of two choices forces the opposite of the other.
    fn forbid_pair(&mut self, pair: Choices) {
        for bit in [pair.made().trailing_zeros(), pair.made().ilog2()] {
            let other = Choices { go: pair.go & !(1 << bit), stay: pair.stay & !(1 << bit) };
            let table = if pair.go >> bit & 1 == 1 { &mut self.if_goes } else { &mut self.if_stays };
            table[bit as usize] = table[bit as usize].and(other.opposite());
        }
    }
}
