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
use super::space::{Boarding, NodeId, NodePlan};
use super::{Solver, Stopped};
use crate::rules::patterns::{BOAT, Pattern, Patterns};
use crate::{Party, Place, Puzzle, State};
use alloc::{vec, vec::Vec};

/// With fewer items than this, a set is less than one block.
const MIN_ITEMS: usize = 9;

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

/// 64 states of a set, and where they are in it.
#[derive(Clone, Copy)]
struct Chunk {
    index: u32,
    word: u64,
}

impl Chunk {
    /// The numbers of its states.
    fn numbers(self) -> impl Iterator<Item = usize> {
        ones(self.word).map(move |bit| self.index as usize * 64 + bit)
    }
}

/// The states that are first met after so many crossings. Empty chunks are left out.
type Layer = Vec<Chunk>;

impl<'a> Flood<'a> {
    /// `None` unless one individual ferries 9 to 28 others, and any load within the seats may cross.
    pub fn new(solver: &'a Solver<'a>) -> Option<Self> {
        let puzzle = solver.puzzle;
        let cast = &puzzle.cast;
        let items = cast.roles().len() - 1;
        let suits = Boarding::suits(puzzle) && !cast.is_timed() && puzzle.max_weight.is_none();
        if !suits || !(MIN_ITEMS..=MAX_ITEMS).contains(&items) {
            return None;
        }
        let rower = cast.field(cast.sole_rower()?);
        let room = puzzle.seats.unwrap_or(u32::MAX).checked_sub(1)?.min(items as u32);
        let patterns = solver.patterns().ok()?;
        // A rule that needs the ferryman to be absent cannot be broken in the boat.
        let spares_the_boat = if patterns.is_partial {
            puzzle.rules.iter().all(|rule| !rule.applies_aboard() || rule.absent & rower != 0)
        } else {
            patterns.forbidden.iter().all(|pattern| !pattern.applies_aboard() || pattern.absent & (rower | BOAT) != 0)
        };
        spares_the_boat.then_some(Self { puzzle, patterns, items, rower, room })
    }

    pub fn effort_per_crossing(&self) -> u64 {
        // A pass for each seat, one to fill the set and one to read it.
        (u64::from(self.room) + 2) * effort::WORD_PASS * self.words() as u64
    }

    /// The states of an optimal plan, and its time.
    pub fn plan(&self, limits: Limits, start: State) -> Result<Option<NodePlan>, Stopped> {
        let puzzle = self.puzzle;
        let mut meter = Meter::new(limits);
        let mut boat = puzzle.boat(start);
        let at_boat = puzzle.party_at(start, puzzle.boat(start)).0;
        if puzzle.is_goal(start) || at_boat & self.rower == 0 {
            return Ok(puzzle.is_goal(start).then(|| NodePlan { nodes: vec![start.0], time: 0 }));
        }
        meter.spend((effort::NEW_WORD + self.patterns.forbidden.len() as u64) * self.words() as u64)?;
        let is_partial = self.patterns.is_partial;
        let per_state = if is_partial {
            effort::TRIED_CROSSING + effort::NEAR_LOOKUP * puzzle.rules.len() as u64
        } else {
            effort::FOUND_CROSSING
        };
        // For the boat at each place, the states that are not yet met and that the patterns allow.
        let mut open = [Place(0), Place(1)].map(|boat| self.allowed(boat));
        let first = self.number(at_boat);
        open[boat.index()][first / 64] &= !(1 << (first % 64));
        let mut layers: Vec<Layer> = vec![vec![Chunk { index: (first / 64) as u32, word: 1 << (first % 64) }]];
        let mut set = vec![0; self.words()];
        while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
            meter.spend(self.effort_per_crossing())?;
            layer.iter().for_each(|chunk| set[chunk.index as usize] = chunk.word);
            (0..self.room).for_each(|_| board_one(set.as_chunks_mut().0));
            boat = boat.opposite();
            let mut next = Layer::new();
            let mut goal = None;
            for (index, (open, behind)) in (0..).zip(open[boat.index()].iter_mut().zip(set.iter_mut().rev())) {
                let mut word = if *behind == 0 { 0 } else { core::mem::take(behind).reverse_bits() & *open };
                *open ^= word;
                for number in (Chunk { index, word }).numbers() {
                    let state = self.state(number, boat);
                    meter.spend(per_state)?;
                    if is_partial && puzzle.breach(state).is_some() {
                        word ^= 1 << (number % 64);
                    } else if puzzle.is_goal(state) {
                        goal = goal.or(Some(number));
                    }
                }
                next.extend((word != 0).then_some(Chunk { index, word }));
            }
            if let Some(goal) = goal {
                return Ok(Some(NodePlan { nodes: self.trace_back(&layers, goal, boat), time: layers.len() as u64 }));
            }
            meter.hold(size_of_val(&next[..]))?;
            layers.push(next);
        }
        Ok(None)
    }

    /// The states that led to the one with this number, where the boat is at `boat`.
    fn trace_back(&self, layers: &[Layer], mut number: usize, mut boat: Place) -> Vec<NodeId> {
        let mut nodes = vec![self.state(number, boat).0];
        for layer in layers.iter().rev() {
            let behind = self.words() * 64 - 1 - number;
            let leads_here = |&before: &usize| behind & !before == 0 && (before ^ behind).count_ones() <= self.room;
            number =
                layer.iter().copied().flat_map(Chunk::numbers).find(leads_here).expect("the layer before led here");
            boat = boat.opposite();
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

    /// The inverse of [`Flood::number`], for the party at the boat.
    fn state(&self, number: usize, boat: Place) -> State {
        let number = number as u64;
        let below = self.rower - 1;
        let at_boat = number & below | self.rower | (number & !below) << 1;
        let first = if boat == Place::FIRST { at_boat } else { self.puzzle.cast.everyone().0 - at_boat };
        State(self.puzzle.pack_party(Party(first), Place::FIRST) + self.puzzle.pack_boat(boat))
    }
}

/// The positions of the bits that are 1. `x & (x - 1)` clears the lowest.
fn ones(word: u64) -> impl Iterator<Item = usize> {
    let rests = core::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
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
            // The low six bits of a number choose a bit of a word, the next three a word, and the rest a block.
            let within_word = (0..6).fold(0, |word, bit| word | (block[at] & HAVE_BIT[bit]) >> (1 << bit));
            within_word | block[at | 1] | block[at | 2] | block[at | 4] | block[at]
        });
        for bit in ones(index as u64) {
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
            assert!((0..).zip(&set).flat_map(|(index, &word)| Chunk { index, word }.numbers()).eq(expected));
        }
    }
}
