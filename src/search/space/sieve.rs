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

use super::vetoes::{Test, Vetoes};
use super::{Field, time_index};
use crate::puzzle::{Cast, Party, Puzzle, State};
use crate::rules::linear::Linear;
use crate::search::effort;
use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::Range;

/// How many words of a row are combined at a time, where the loads do not fit one word.
const BLOCK: usize = 16;

/// A veto that would need more rows for one test, or more words in all, is left to `Puzzle::breach`.
const MAX_ROWS: i64 = 1 << 16;
const MAX_WORDS: usize = 1 << 24;

pub struct Sieve {
    loads: Vec<TimedLoad>,
    /// What one state costs, apart from the crossings found.
    pub effort: u64,
    /// The length of a row.
    words: usize,
    /// All rows, end to end. The first has a bit for every load.
    rows: Vec<u64>,
    is_row_empty: Vec<bool>,
    sums: Vec<PartySum>,
    pickers: Vec<Picker>,
    /// Each veto's pickers.
    vetoes: Vec<Range<usize>>,
    /// Whether some veto was too large for rows, so that the loads which pass must still be put to the rules.
    is_partial: bool,
}

#[derive(Clone, Copy)]
struct TimedLoad {
    load: Party,
    time_index: u32,
}

/// A sum over a party: each field that counts, with its multiplier.
struct PartySum(Vec<(Field, i64)>);

/// Picks row `sum(here) + offset`, or the nearest of those from `first` to `last`.
#[derive(Clone, Copy)]
struct Picker {
    sum: usize,
    offset: i64,
    first: i64,
    last: i64,
}

/// Room that [`Sieve::crossings`] reuses.
pub struct Sifting {
    /// Each sum over those at the boat.
    sums: Vec<i64>,
    /// Each picker's row.
    picked: Vec<usize>,
    /// The vetoes that could apply to some load.
    live: Vec<Range<usize>>,
    /// The row of the loads that nothing vetoes.
    open: Vec<u64>,
}

impl Sieve {
    pub fn new(puzzle: &Puzzle, linear: &Linear, loads: &[Party], times: &[u64]) -> Self {
        let cast = &puzzle.cast;
        let timed = |&load: &Party| TimedLoad { load, time_index: time_index(times, cast.time(load)) as u32 };
        let words = if loads.len() <= 64 { 1 } else { loads.len().div_ceil(64).next_multiple_of(BLOCK) };
        let Vetoes { sums, vetoes, .. } = Vetoes::new(cast, linear);
        let mut sieve = Self {
            loads: loads.iter().map(timed).collect(),
            effort: 0,
            words,
            rows: vec![0; words],
            is_row_empty: Vec::new(),
            sums: sums.iter().map(|multipliers| PartySum::new(cast, multipliers)).collect(),
            pickers: Vec::new(),
            vetoes: Vec::new(),
            is_partial: false,
        };
        (0..loads.len()).for_each(|load| sieve.rows[load / 64] |= 1 << (load % 64));

        let mut tables = BTreeMap::new();
        for veto in vetoes {
            let picker = |test: &Test| {
                // Tests that differ only in their shift share their rows.
                let table = tables.entry(Test { shift: 0, ..*test }).or_insert_with(|| sieve.add_rows(test));
                let table = (*table)?;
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
        // Vector instructions combine about four words of a row at once.
        let per_picker = effort::ADDEND + words as u64 / 4;
        sieve.effort = effort::SIFTING + (terms + words) as u64 + sieve.pickers.len() as u64 * per_picker;
        sieve
    }

    /// Adds the loads that pass `test`, for each bound from just under its sum's values to just over.
    fn add_rows(&mut self, test: &Test) -> Option<Picker> {
        let values: Vec<i64> = self.loads.iter().map(|timed| self.sums[test.sum].of(timed.load)).collect();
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
            // "At least this" is "exactly this", or "at least one more".
            (words..rows.len()).rev().for_each(|word| rows[word - words] |= rows[word]);
        }
        if test.negated {
            rows.iter_mut().for_each(|word| *word = !*word);
        }
        let first = (start / words) as i64;
        Some(Picker { sum: test.sum, offset: first - lowest, first, last: first + count - 1 })
    }

    pub fn scratch(&self) -> Sifting {
        Sifting {
            sums: vec![0; self.sums.len()],
            picked: vec![0; self.pickers.len()],
            live: self.vetoes.clone(),
            open: vec![0; self.words],
        }
    }

    /// Calls `each` with every safe state one legal crossing from `state`, and the index of its time.
    /// Returns how many loads it had to leave to `Puzzle::breach`.
    #[inline]
    pub fn crossings<E>(
        &self,
        puzzle: &Puzzle,
        state: State,
        scratch: &mut Sifting,
        mut each: impl FnMut(State, usize) -> Result<(), E>,
    ) -> Result<u64, E> {
        let left = state.plain_left();
        let at_boat = if state.has_plain_boat_on_left() { left } else { Party(puzzle.cast.everyone().0 - left.0) };
        let mut undecided = 0;
        self.sift(at_boat, scratch);
        for (word, &(mut open)) in scratch.open.iter().enumerate() {
            while open != 0 {
                let TimedLoad { load, time_index } = self.loads[word * 64 + open.trailing_zeros() as usize];
                open &= open - 1;
                let next = state.plain_ferry(load);
                if self.is_partial {
                    undecided += 1;
                    if !is_legal(puzzle, at_boat, load, next) {
                        continue;
                    }
                }
                each(next, time_index as usize)?;
            }
        }
        Ok(undecided)
    }

    /// Finds the loads that nothing vetoes, given who is at the boat.
    #[inline]
    fn sift(&self, at_boat: Party, scratch: &mut Sifting) {
        scratch.sums.iter_mut().zip(&self.sums).for_each(|(value, sum)| *value = sum.of(at_boat));
        for (row, picker) in scratch.picked.iter_mut().zip(&self.pickers) {
            *row = (scratch.sums[picker.sum] + picker.offset).max(picker.first).min(picker.last) as usize;
        }
        if let [open] = &mut scratch.open[..] {
            // A row is one word, so a row's number is its index.
            let vetoed =
                |veto: &Range<usize>| scratch.picked[veto.clone()].iter().fold(!0, |all, &row| all & self.rows[row]);
            *open = self.vetoes.iter().fold(self.rows[0], |open, veto| open & !vetoed(veto));
            return;
        }
        let live = self.live_vetoes(&scratch.picked, &mut scratch.live);
        for (block, open) in scratch.open.as_chunks_mut().0.iter_mut().enumerate() {
            *open = self.open_loads(live, &scratch.picked, block * BLOCK);
        }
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

    /// The loads that nothing vetoes, in the block that begins at the word `start`.
    #[inline]
    fn open_loads(&self, vetoes: &[Range<usize>], picked: &[usize], start: usize) -> [u64; BLOCK] {
        let block =
            |row: usize| self.rows[row * self.words + start..].first_chunk::<BLOCK>().expect("rows are whole blocks");
        // Plain loops, since a build script runs this unoptimised, and there an iterator costs several calls a word.
        let mut open = *block(0);
        for veto in vetoes {
            let mut vetoed = open;
            for &row in &picked[veto.clone()] {
                let passing = block(row);
                let mut word = 0;
                while word < BLOCK {
                    vetoed[word] &= passing[word];
                    word += 1;
                }
            }
            let mut word = 0;
            while word < BLOCK {
                open[word] ^= vetoed[word];
                word += 1;
            }
        }
        open
    }
}

/// Asks the rules about a load, where the rows do not say it all.
#[cold]
fn is_legal(puzzle: &Puzzle, at_boat: Party, load: Party, next: State) -> bool {
    puzzle.cast.includes(at_boat, load) && puzzle.breach(next).is_none()
}

impl PartySum {
    fn new(cast: &Cast, multipliers: &[i64]) -> Self {
        let term = |role: usize| (Field::of(cast, role), multipliers[role]);
        Self((0..multipliers.len()).filter(|&role| multipliers[role] != 0).map(term).collect())
    }

    #[inline]
    fn of(&self, party: Party) -> i64 {
        self.0.iter().map(|&(field, times)| field.count_in(party) as i64 * times).sum()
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
        let state = State::plain(puzzle.cast.party(&["M", "M", "M", "C"]));
        let mut loads = Vec::new();
        sieve
            .crossings(&puzzle, state, &mut sieve.scratch(), |next, _| {
                loads.push(puzzle.crossing_to(state, next).load);
                Ok::<(), ()>(())
            })
            .unwrap();
        assert_eq!(loads, [puzzle.cast.party(&["C"]), puzzle.cast.party(&["M", "M"])]);
    }
}
