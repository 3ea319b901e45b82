//! Breadth-first search on whole sets of states at once, for a ferryman with a big boat.
//!
//! A set of states is one bit for each way to have the items at the boat. Taking one item aboard
//! clears one bit of a state's number, and so shifts the whole set by a power of two:
//!
//! ```text
//! items at the boat     000 001 010 011 100 101 110 111
//! the set                .   .   .   .   .   .   .   x
//! after boarding one     .   .   .   x   .   x   x   x
//! after boarding two     .   x   x   x   x   x   x   x
//! ```
//!
//! A round for each seat gives every bank that can be left behind. The other bank has the rest, so
//! reading the set backwards gives those at the boat after it lands. No load is ever looked at, and
//! the cost is the same for a million loads a state as for ten.

use super::effort;
use super::limit::{Limits, Meter};
use super::space::{Boarding, Node};
use super::{Solver, Stopped};
use crate::rules::patterns::{BOAT, Pattern, Patterns};
use crate::{Party, Place, Puzzle, State};
use alloc::{vec, vec::Vec};

/// A set takes 32 MiB with this many items.
const MAX_ITEMS: usize = 28;

/// Words are handled so many at a time, which the compiler turns into vector instructions.
const BLOCK: usize = 8;

/// For each of the low six bits of a state's number, the states in a word that have it.
const HAVE_BIT: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    !0 << 32,
];

pub struct Flood<'a> {
    puzzle: &'a Puzzle<'a>,
    patterns: &'a Patterns,
    items: usize,
    /// The ferryman's bit in a party.
    rower: u64,
    /// How many items a crossing can take.
    room: u32,
}

/// The words of a set that are not zero, each after its index.
type Layer = Vec<(u32, u64)>;

impl<'a> Flood<'a> {
    /// `None` unless one individual ferries 9 to 28 others, and any load within the seats may cross.
    pub fn new(solver: &'a Solver<'a>) -> Option<Self> {
        let puzzle = solver.puzzle;
        let cast = &puzzle.cast;
        let items = puzzle.cast.roles().len() - 1;
        let suits = Boarding::suits(puzzle) && !cast.is_timed() && puzzle.max_weight.is_none();
        let rower = cast.field(cast.sole_rower().filter(|_| suits && (9..=MAX_ITEMS).contains(&items))?);
        let room = puzzle.seats.unwrap_or(u32::MAX).checked_sub(1)?.min(items as u32);
        let patterns = solver.patterns().ok()?;
        let spares_the_boat = if patterns.is_partial {
            puzzle.rules.iter().all(|rule| !rule.applies_aboard() || rule.absent & rower != 0)
        } else {
            patterns.forbidden.iter().all(|pattern| !pattern.applies_aboard() || pattern.absent & (rower | BOAT) != 0)
        };
        spares_the_boat.then_some(Self { puzzle, patterns, items, rower, room })
    }

    pub fn effort_per_crossing(&self) -> u64 {
        (u64::from(self.room) + 2) * 2 * self.words() as u64
    }

    /// The states of an optimal plan, and its time.
    pub fn route(&self, limits: Limits, start: State) -> Result<Option<(Vec<Node>, u64)>, Stopped> {
        let puzzle = self.puzzle;
        let mut meter = Meter::new(limits);
        let mut boat = puzzle.boat(start);
        let at_boat = puzzle.party_at(start, puzzle.boat(start)).0;
        if puzzle.is_goal(start) || at_boat & self.rower == 0 {
            return Ok(puzzle.is_goal(start).then(|| (vec![start.0], 0)));
        }
        meter.spend(((self.patterns.forbidden.len() + 8) * self.words()) as u64)?;
        let is_partial = self.patterns.is_partial;
        // For the boat at each place, the states that are not yet met and that the patterns allow.
        let mut open = [Place(0), Place(1)].map(|boat| self.allowed(boat));
        let first = self.number(at_boat);
        open[boat.index()][first / 64] &= !(1 << (first % 64));
        let mut layers: Vec<Layer> = vec![vec![((first / 64) as u32, 1 << (first % 64))]];
        let mut set = vec![0; self.words()];
        while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
            meter.spend(self.effort_per_crossing())?;
            layer.iter().for_each(|&(index, word)| set[index as usize] = word);
            (0..self.room).for_each(|_| board_one(set.as_chunks_mut().0));
            boat = Place(1 - boat.0);
            let mut next = Layer::new();
            let mut goal = None;
            for (index, (open, behind)) in open[boat.index()].iter_mut().zip(set.iter_mut().rev()).enumerate() {
                let mut word = if *behind == 0 { 0 } else { core::mem::take(behind).reverse_bits() & *open };
                *open ^= word;
                for number in numbers((index as u32, word)) {
                    let state = self.state(number, boat);
                    meter.spend(if is_partial {
                        effort::TRIED_CROSSING + effort::NEAR_LOOKUP * puzzle.rules.len() as u64
                    } else {
                        effort::FOUND_CROSSING
                    })?;
                    if is_partial && puzzle.breach(state).is_some() {
                        word ^= 1 << (number % 64);
                    } else if puzzle.is_goal(state) {
                        goal = goal.or(Some(number));
                    }
                }
                next.extend((word != 0).then_some((index as u32, word)));
            }
            if let Some(goal) = goal {
                return Ok(Some((self.trace_back(&layers, goal, boat), layers.len() as u64)));
            }
            meter.hold(size_of_val(&next[..]))?;
            layers.push(next);
        }
        Ok(None)
    }

    fn trace_back(&self, layers: &[Layer], mut number: usize, mut boat: Place) -> Vec<Node> {
        let mut nodes = vec![self.state(number, boat).0];
        for layer in layers.iter().rev() {
            let behind = self.words() * 64 - 1 - number;
            let leads_here = |&before: &usize| behind & !before == 0 && (before ^ behind).count_ones() <= self.room;
            number = layer.iter().copied().flat_map(numbers).find(leads_here).expect("the layer before led here");
            boat = Place(1 - boat.0);
            nodes.push(self.state(number, boat).0);
        }
        nodes.reverse();
        nodes
    }

    /// The set of states with the boat at `boat`, less those that match a forbidden pattern.
    fn allowed(&self, boat: Place) -> Vec<u64> {
        let puzzle = self.puzzle;
        let mut set = vec![u64::MAX; self.words()];
        for pattern @ &Pattern { present, absent, .. } in &self.patterns.forbidden {
            for place in puzzle.each_place().filter(|&place| pattern.applies_at(place)) {
                let (with, without) = if place == boat { (present, absent) } else { (absent, present) };
                if without & (self.rower | BOAT) != 0 {
                    continue;
                }
                let with = self.number(with);
                let without = self.number(without);
                let narrow = |word: u64, bit: usize| match (with >> bit & 1, without >> bit & 1) {
                    (1, _) => word & HAVE_BIT[bit],
                    (_, 1) => word & !HAVE_BIT[bit],
                    _ => word,
                };
                let unsafe_states = (0..6).fold(u64::MAX, narrow);
                let free = (set.len() - 1) & !((with | without) / 64);
                // Submask enumeration (https://cp-algorithms.com/algebra/all-submasks.html): 101, 100, 001, 000.
                let subsets = core::iter::successors(Some(free), |&subset| Some(subset.checked_sub(1)? & free));
                subsets.for_each(|subset| set[subset | (with / 64)] &= !unsafe_states);
            }
        }
        set
    }

    fn words(&self) -> usize {
        1 << (self.items - 6)
    }

    /// A party's bits, with the ferryman's squeezed out.
    fn number(&self, party: u64) -> usize {
        let below = self.rower - 1;
        ((party & below | party >> 1 & !below) & ((1 << self.items) - 1)) as usize
    }

    fn state(&self, number: usize, boat: Place) -> State {
        let number = number as u64;
        let below = self.rower - 1;
        let at_boat = number & below | self.rower | (number & !below) << 1;
        let first = if boat == Place::FIRST { at_boat } else { self.puzzle.cast.everyone().0 - at_boat };
        State(self.puzzle.pack_party(Party(first), Place::FIRST) + self.puzzle.pack_boat(boat))
    }
}

/// The numbers of the set bits in the word at this index. `x & (x - 1)` clears the lowest.
fn numbers((index, word): (u32, u64)) -> impl Iterator<Item = usize> {
    let rests =
        core::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1))).take_while(|&rest| rest != 0);
    rests.map(move |rest| index as usize * 64 + rest.trailing_zeros() as usize)
}

/// Adds every state that is one item short of one in the set. States only ever move to lower
/// numbers, so going upwards, none is moved twice.
fn board_one(set: &mut [[u64; BLOCK]]) {
    for index in 0..set.len() {
        let block = set[index];
        if block.iter().fold(0, |any, word| any | word) == 0 {
            continue;
        }
        set[index] = core::array::from_fn(|at| {
            let within_word = (0..6).fold(0, |word, bit| word | (block[at] & HAVE_BIT[bit]) >> (1 << bit));
            within_word | block[at | 1] | block[at | 2] | block[at | 4] | block[at]
        });
        for bit in numbers((0, index as u64)) {
            set[index ^ 1 << bit].iter_mut().zip(block).for_each(|(word, moved)| *word |= moved);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_round_boards_exactly_one_more() {
        let mut set = vec![0u64; 32];
        let all = 0b110_1101_0110;
        set[all / 64] = 1 << (all % 64);
        for aboard in 1..4 {
            board_one(set.as_chunks_mut().0);
            let expected = (0..2048).filter(|&left| left & !all == 0 && (all ^ left).count_ones() <= aboard);
            assert!((0..).zip(set.iter().copied()).flat_map(numbers).eq(expected));
        }
    }
}
