//! Finds a state's legal crossings by testing many loads at once.
//!
//! A set of loads is a row of bits. [`super::vetoes`] turns the rules into tests that compare a sum
//! over the load with a bound set by the state. A sum over a boatload has few values, so the row
//! for every bound is made beforehand, and a state only picks its rows and combines them.
//!
//! With two seats, `3M1C` at the boat and `0M2C` across, the missionaries' rule comes to:
//!
//! ```text
//!                                                    M  C  MM MC CC
//! takes more cannibals than are here                 0  0  0  0  1
//! the far bank would have more cannibals             1  1  0  1  1
//!     and would have a missionary                    1  0  1  1  0
//!     so this veto is both rows                      1  0  0  1  0
//! no veto applies                                    0  1  1  0  0
//! ```

use super::time_index;
use super::vetoes::{Test, Vetoes};
use crate::puzzle::{Cast, Party, Puzzle, State};
use crate::rules::linear::Linear;
use crate::search::Stopped;
use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::Range;

/// How many words of a row are combined at a time, where the loads do not fit one word.
const BLOCK: usize = 16;

/// A veto that would need more rows for one test, or more words in all, is left to `Puzzle::breach`.
const MAX_ROWS: i64 = 1 << 16;
const MAX_WORDS: usize = 1 << 24;

pub struct Sieve {
    /// Each load, and the index of its time.
    loads: Vec<(Party, u32)>,
    /// What one state costs, apart from the crossings found.
    pub effort: u64,
    /// The length of a row.
    words: usize,
    /// All rows, end to end. The first has a bit for every load.
    rows: Vec<u64>,
    is_row_empty: Vec<bool>,
    sums: Vec<Sum>,
    pickers: Vec<Picker>,
    /// Each veto's pickers.
    vetoes: Vec<Range<usize>>,
    is_partial: bool,
}

/// Each role's shift, mask and multiplier.
struct Sum(Vec<(u8, u64, i64)>);

/// Picks row `sum(here) + offset`, or the nearest of those from `first` to `last`.
#[derive(Clone, Copy)]
struct Picker {
    sum: usize,
    offset: i64,
    first: i64,
    last: i64,
}

/// Room that [`Sieve::crossings`] reuses.
pub struct Scratch {
    sums: Vec<i64>,
    picked: Vec<usize>,
    live: Vec<Range<usize>>,
}

impl Sieve {
    pub fn new(puzzle: &Puzzle, linear: &Linear, loads: &[Party], times: &[u64]) -> Self {
        let cast = &puzzle.cast;
        let timed = |&load: &Party| (load, time_index(times, cast.time(load)) as u32);
        let words = if loads.len() <= 64 { 1 } else { loads.len().div_ceil(64).next_multiple_of(BLOCK) };
        let Vetoes { sums, vetoes, .. } = Vetoes::new(cast, linear);
        let mut sieve = Self {
            loads: loads.iter().map(timed).collect(),
            effort: 0,
            words,
            rows: vec![0; words],
            is_row_empty: Vec::new(),
            sums: sums.iter().map(|multipliers| Sum::new(cast, multipliers)).collect(),
            pickers: Vec::new(),
            vetoes: Vec::new(),
            is_partial: false,
        };
        (0..loads.len()).for_each(|load| sieve.rows[load / 64] |= 1 << (load % 64));

        let mut tables = BTreeMap::new();
        for veto in vetoes {
            let picker = |test: &Test| {
                let table =
                    (*tables.entry((test.sum, test.exact, test.negated)).or_insert_with(|| sieve.add_rows(test)))?;
                Some(Picker { offset: table.offset + test.shift, ..table })
            };
            match veto.iter().map(picker).collect::<Option<Vec<Picker>>>() {
                Some(pickers) => {
                    sieve.vetoes.push(sieve.pickers.len()..sieve.pickers.len() + pickers.len());
                    sieve.pickers.extend(pickers);
                }
                None => sieve.is_partial = true,
            }
        }
        sieve.is_row_empty = sieve.rows.chunks(words).map(|row| row.iter().all(|&word| word == 0)).collect();
        let terms: usize = sieve.sums.iter().map(|sum| sum.0.len()).sum();
        sieve.effort = (10 + terms + words + sieve.pickers.len() * (2 + words / 4)) as u64;
        sieve
    }

    /// Adds the loads that pass `test`, for each bound from just under its sum's values to just over.
    fn add_rows(&mut self, test: &Test) -> Option<Picker> {
        let values: Vec<i64> = self.loads.iter().map(|&(load, _)| self.sums[test.sum].of(load)).collect();
        let lowest = values.iter().min().unwrap_or(&0) - 1;
        let count = values.iter().max().unwrap_or(&0) + 2 - lowest;
        let start = self.rows.len();
        let words = self.words;
        if count > MAX_ROWS || start + count as usize * words > MAX_WORDS {
            return None;
        }
        self.rows.resize(start + count as usize * words, 0);
        let rows = &mut self.rows[start..];
        for (load, value) in values.iter().enumerate() {
            rows[(value - lowest) as usize * words + load / 64] |= 1 << (load % 64);
        }
        if !test.exact {
            (words..rows.len()).rev().for_each(|word| rows[word - words] |= rows[word]);
        }
        if test.negated {
            rows.iter_mut().for_each(|word| *word = !*word);
        }
        let first = (start / words) as i64;
        Some(Picker { sum: test.sum, offset: first - lowest, first, last: first + count - 1 })
    }

    pub fn scratch(&self) -> Scratch {
        Scratch { sums: vec![0; self.sums.len()], picked: vec![0; self.pickers.len()], live: self.vetoes.clone() }
    }

    /// Calls `each` with every safe state one legal crossing from `state`, and the index of its time.
    /// Returns how many loads it had to leave to `Puzzle::breach`.
    #[inline]
    pub fn crossings(
        &self,
        puzzle: &Puzzle,
        state: State,
        scratch: &mut Scratch,
        mut each: impl FnMut(State, usize) -> Result<(), Stopped>,
    ) -> Result<u64, Stopped> {
        // A state is the left bank and one bit, so a crossing adds or subtracts the load and one bit.
        let left = state.0 >> 1;
        let is_leftward = state.0 & 1 == 0;
        let mut undecided = 0;
        let at_boat = Party(if is_leftward { puzzle.cast.everyone().0 - left } else { left });
        let sign = if is_leftward { 1 } else { u64::MAX };
        scratch.sums.iter_mut().zip(&self.sums).for_each(|(value, sum)| *value = sum.of(at_boat));
        for (row, picker) in scratch.picked.iter_mut().zip(&self.pickers) {
            *row = (scratch.sums[picker.sum] + picker.offset).max(picker.first).min(picker.last) as usize;
        }

        let live =
            if self.words == 1 { &self.vetoes[..] } else { self.live_vetoes(&scratch.picked, &mut scratch.live) };
        for start in (0..self.words).step_by(BLOCK) {
            let open: &[u64] = match self.words {
                1 => &self.open_loads::<1>(live, &scratch.picked, start),
                _ => &self.open_loads::<BLOCK>(live, &scratch.picked, start),
            };
            for (word, mut open) in (start..).zip(open.iter().copied()) {
                while open != 0 {
                    let (load, time) = self.loads[word * 64 + open.trailing_zeros() as usize];
                    let next = State(state.0.wrapping_add(sign.wrapping_mul(load.0 << 1 | 1)));
                    undecided += u64::from(self.is_partial);
                    if !self.is_partial || (puzzle.cast.includes(at_boat, load) && puzzle.breach(next).is_none()) {
                        each(next, time as usize)?;
                    }
                    open &= open - 1;
                }
            }
        }
        Ok(undecided)
    }

    /// The vetoes with no empty row. Which they are is unpredictable, so this does not branch on it.
    fn live_vetoes<'s>(&self, picked: &[usize], live: &'s mut [Range<usize>]) -> &'s [Range<usize>] {
        let mut count = 0;
        for veto in &self.vetoes {
            live[count] = veto.clone();
            count += usize::from(!picked[veto.clone()].iter().fold(false, |any, &row| any | self.is_row_empty[row]));
        }
        &live[..count]
    }

    /// The loads that nothing vetoes, in the `N` words from `start`.
    #[inline]
    fn open_loads<const N: usize>(&self, vetoes: &[Range<usize>], picked: &[usize], start: usize) -> [u64; N] {
        let block =
            |row: usize| self.rows[row * self.words + start..].first_chunk::<N>().expect("rows are whole blocks");
        // Plain loops, since a build script runs this unoptimised, and there an iterator costs several calls a word.
        let mut open = *block(0);
        for veto in vetoes {
            let mut vetoed = open;
            for &row in &picked[veto.clone()] {
                let passing = block(row);
                let mut word = 0;
                while word < N {
                    vetoed[word] &= passing[word];
                    word += 1;
                }
            }
            let mut word = 0;
            while word < N {
                open[word] ^= vetoed[word];
                word += 1;
            }
        }
        open
    }
}

impl Sum {
    fn new(cast: &Cast, multipliers: &[i64]) -> Self {
        let term = |role: usize| (cast.shift(role), cast.field(role) >> cast.shift(role), multipliers[role]);
        Self((0..multipliers.len()).filter(|&role| multipliers[role] != 0).map(term).collect())
    }

    #[inline]
    fn of(&self, party: Party) -> i64 {
        self.0.iter().map(|&(shift, mask, times)| (party.0 >> shift & mask) as i64 * times).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{self, Arena};
    use crate::search::Solver;

    #[test]
    fn the_example_above() {
        let arena = Arena::new();
        let puzzle = catalogue::missionaries(&arena, 3, 3).unwrap();
        let solver = Solver::new(&puzzle).unwrap();
        let sieve = Sieve::new(&puzzle, solver.linear().unwrap(), solver.loads().unwrap(), &[1]);
        let state = State(puzzle.cast.party(&["M", "M", "M", "C"]).0 << 1 | 1);
        let mut loads = Vec::new();
        sieve
            .crossings(&puzzle, state, &mut sieve.scratch(), |next, _| {
                loads.push(puzzle.crossing_to(state, next).load);
                Ok(())
            })
            .unwrap();
        assert_eq!(loads, [puzzle.cast.party(&["C"]), puzzle.cast.party(&["M", "M"])]);
    }
}
