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

/// Individuals who go, and individuals who stay.
#[derive(Clone, Copy, Default)]
struct Choices {
    go: u64,
    stay: u64,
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
    pub fn loads(
        &mut self,
        state: State,
        meter: &mut Meter,
        rules_effort: u64,
        mut each: impl FnMut(&mut Meter, Party, State) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let puzzle = self.puzzle;
        let cast = &self.puzzle.cast;
        let from = puzzle.boat(state);
        let here = puzzle.party_at(state, puzzle.boat(state)).0;
        let seats = puzzle.seats.unwrap_or(u32::MAX);
        let max_weight = puzzle.max_weight.map(u64::from);
        meter.spend(effort::BOARDING + effort::BOARDING_PATTERN * self.patterns.forbidden.len() as u64)?;
        let Some(first) = self.prepare(here, from) else { return Ok(()) };

        // Each entry is the choices so far, and those among them whose consequences are not yet drawn.
        let mut pending = smallvec::SmallVec::<[_; 64]>::from_iter([(first, first.go | first.stay)]);
        while let Some((mut choices, mut fresh)) = pending.pop() {
            // Weighing a load, and timing it, each take a look at everyone aboard.
            let looks = u64::from(max_weight.is_some()) + u64::from(cast.is_timed());
            meter.spend(
                effort::BOARDING_CHOICE + self.long.len() as u64 + 4 * looks * u64::from(choices.go.count_ones()),
            )?;
            while fresh != 0 && choices.go & choices.stay == 0 {
                let bit = fresh.trailing_zeros() as usize;
                let follows = if choices.go >> bit & 1 == 1 { self.if_goes[bit] } else { self.if_stays[bit] };
                fresh = fresh & (fresh - 1) | (follows.go | follows.stay) & !(choices.go | choices.stay);
                choices = Choices { go: choices.go | follows.go, stay: choices.stay | follows.stay };
            }
            let Choices { go, stay } = choices;
            if go & stay != 0
                || go.count_ones() > seats
                || max_weight.is_some_and(|most| cast.weight(Party(go)) > most)
                || self.long.iter().any(|pattern| pattern.go & !go == 0 && pattern.stay & !stay == 0)
            {
                continue;
            }
            let open = here & !(go | stay);
            if open == 0 {
                let load = Party(go);
                let to = Place(1 - from.0);
                let next = puzzle.ferry(state, Crossing { load, to });
                meter.spend(if self.patterns.is_partial { 2 * rules_effort } else { 0 })?;
                let is_legal = || puzzle.boat_fault(load).is_none() && puzzle.breach(next).is_none();
                if cast.can_row(load) && (!self.patterns.is_partial || is_legal()) {
                    each(meter, load, next)?;
                }
            } else if go.count_ones() == seats {
                pending.push((Choices { go, stay: stay | open }, open));
            } else {
                let bit = 1 << open.ilog2();
                pending.extend([(Choices { go, stay: stay | bit }, bit), (Choices { go: go | bit, stay }, bit)]);
            }
        }
        Ok(())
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
            let ahead = rule.applies_at(Place(1 - from.0));
            let patterns = [
                (behind && present & there == 0, Choices { go: absent, stay: present }),
                (ahead && absent & there == 0, Choices { go: present, stay: absent }),
                (rule.applies_aboard() && present & there == 0, Choices { go: present, stay: absent }),
            ];
            for (can_match, pattern) in patterns {
                let go = pattern.go & here & !sure_to_go;
                let stay = pattern.stay & here;
                if !can_match || stay & (sure_to_go | go) != 0 {
                    continue;
                }
                let all = go | stay;
                let opposite = |bits: u64| Choices { go: stay & bits, stay: go & bits };
                match all.count_ones() {
                    0 => return None,
                    1 => forced = Choices { go: forced.go | stay, stay: forced.stay | go },
                    2 => {
                        for bit in [all.trailing_zeros(), all.ilog2()] {
                            let table = if go >> bit & 1 == 1 { &mut self.if_goes } else { &mut self.if_stays };
                            let follows = &mut table[bit as usize];
                            let other = opposite(all ^ 1 << bit);
                            *follows = Choices { go: follows.go | other.go, stay: follows.stay | other.stay };
                        }
                    }
                    _ => self.long.push(Choices { go, stay }),
                }
            }
        }
        (rower & there == 0).then_some(forced)
    }
}
