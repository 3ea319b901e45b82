//! Finds a state's legal crossings by testing many loads at once.
//!
//! A set of loads is a row of bits. Each sum's value for every load is stored a binary digit to a
//! row, so comparing it with a number takes one operation a digit for a whole block of loads.
//! [`super::vetoes`] turns the rules into such comparisons.

use super::vetoes::{self, Test, Vetoes};
use crate::puzzle::{Cast, Party, Puzzle, State};
use alloc::{vec, vec::Vec};
use core::array;

/// The words in a block, where the loads do not fit one word.
const WIDE: usize = 16;

pub struct Sieve {
    everyone: u64,
    /// Each load, and which of `times` it takes.
    loads: Vec<(Party, u32)>,
    /// The distinct crossing times, ascending.
    pub times: Vec<u64>,
    /// The row with a bit for every load.
    all_loads: Vec<u64>,
    sums: Vec<Sum>,
    vetoes: Vec<Vec<Test>>,
}

struct Sum {
    /// A role's shift, mask and multiplier.
    terms: Vec<(u8, u64, i64)>,
    /// The least value for any load, and how much greater the greatest is.
    least: i64,
    range: i64,
    /// The rows of `value - least`, lowest digit first.
    digits: Vec<Vec<u64>>,
}

/// Room that [`Sieve::crossings`] reuses.
#[derive(Default)]
pub struct Scratch(Vec<i64>);

impl Sieve {
    pub fn new(puzzle: &Puzzle, loads: &[Party]) -> Self {
        let cast = &puzzle.cast;
        let mut times: Vec<u64> = loads.iter().map(|&load| cast.time(load)).collect();
        times.sort_unstable();
        times.dedup();
        let time_index = |load: Party| times.partition_point(|&time| time < cast.time(load)) as u32;

        let Vetoes { sums, vetoes, .. } = Vetoes::new(puzzle);
        let mut sums: Vec<_> = sums.into_iter().collect();
        sums.sort_by_key(|&(_, number)| number);
        Self {
            everyone: cast.everyone().0,
            loads: loads.iter().map(|&load| (load, time_index(load))).collect(),
            all_loads: row(loads, |_| true),
            sums: sums.iter().map(|(multipliers, _)| Sum::new(cast, multipliers, loads)).collect(),
            times,
            vetoes,
        }
    }

    /// Calls `each` with every safe state one legal crossing from `state`, and the index of its time.
    #[inline]
    pub fn crossings(&self, state: State, Scratch(here): &mut Scratch, mut each: impl FnMut(State, usize)) {
        let at_boat = if state.boat().is_left() { state.left().0 } else { self.everyone - state.left().0 };
        here.resize(self.sums.len(), 0);
        here.iter_mut().zip(&self.sums).for_each(|(value, sum)| *value = sum.of(at_boat) - sum.least);

        let mut visit = |word: usize, mut open: u64| {
            while open != 0 {
                let (load, time) = self.loads[word * 64 + open.trailing_zeros() as usize];
                each(state.ferry(load), time as usize);
                open &= open - 1;
            }
        };
        if self.all_loads.len() == 1 {
            return visit(0, self.open_loads::<1>(here, 0)[0]);
        }
        for start in (0..self.all_loads.len()).step_by(WIDE) {
            (start..).zip(self.open_loads::<WIDE>(here, start)).for_each(|(word, open)| visit(word, open));
        }
    }

    /// The loads that nothing vetoes, in the block of `N` words at `start`.
    #[inline]
    fn open_loads<const N: usize>(&self, here: &[i64], start: usize) -> [u64; N] {
        let mut open = *block(&self.all_loads, start);
        'vetoes: for veto in &self.vetoes {
            // Most tests come out the same for every load, and then no row is read.
            for test in veto {
                if self.sums[test.sum].same_for_all(test, here[test.sum]) == Some(false) {
                    continue 'vetoes;
                }
            }
            let mut vetoed = open;
            for test in veto {
                let (sum, here) = (&self.sums[test.sum], here[test.sum]);
                if sum.same_for_all(test, here).is_none() {
                    let mut passing = sum.at_least(here + test.shift, start);
                    if test.exact {
                        passing = combine(passing, &sum.at_least(here + test.shift + 1, start), |a, b| a & !b);
                    }
                    let flip = if test.negated { u64::MAX } else { 0 };
                    vetoed = combine(vetoed, &passing, |a, b| a & (b ^ flip));
                }
            }
            open = combine(open, &vetoed, |a, b| a & !b);
        }
        open
    }
}

impl Sum {
    fn new(cast: &Cast, multipliers: &[i64], loads: &[Party]) -> Self {
        let values: Vec<i64> = loads.iter().map(|&load| vetoes::evaluate(cast, multipliers, load)).collect();
        let least = values.iter().copied().min().unwrap_or(0);
        let range = values.iter().copied().max().unwrap_or(0) - least;
        let digit_count = i64::BITS - range.leading_zeros();
        let term = |role: usize| (cast.shift(role), cast.field(role) >> cast.shift(role), multipliers[role]);
        Self {
            terms: (0..multipliers.len()).filter(|&role| multipliers[role] != 0).map(term).collect(),
            least,
            range,
            digits: (0..digit_count).map(|digit| row(&values, |value| (value - least) >> digit & 1 == 1)).collect(),
        }
    }

    #[inline]
    fn of(&self, party: u64) -> i64 {
        self.terms.iter().map(|&(shift, mask, times)| (party >> shift & mask) as i64 * times).sum()
    }

    /// The test's outcome, if it does not depend on the load.
    #[inline]
    fn same_for_all(&self, test: &Test, here: i64) -> Option<bool> {
        let bound = here + test.shift;
        if bound > self.range {
            Some(test.negated)
        } else if bound + i64::from(test.exact) <= 0 {
            Some(test.negated == test.exact)
        } else {
            None
        }
    }

    /// The loads whose `value - least` is at least `bound`, which is not negative.
    #[inline]
    fn at_least<const N: usize>(&self, bound: i64, start: usize) -> [u64; N] {
        // A higher digit overrules the lower ones, unless it equals the bound's.
        let mut loads = [if bound > self.range { 0 } else { u64::MAX }; N];
        for (digit, row) in self.digits.iter().enumerate().filter(|_| bound <= self.range) {
            let zero = (bound >> digit & 1) as u64 ^ 1;
            loads = combine(loads, block(row, start), |lower, set| lower & set | (lower | set) & zero.wrapping_neg());
        }
        loads
    }
}

/// A bit for each item, padded to whole blocks.
fn row<T: Copy>(items: &[T], is_set: impl Fn(T) -> bool) -> Vec<u64> {
    let words = items.len().div_ceil(64);
    let mut row = vec![0; if words > 1 { words.next_multiple_of(WIDE) } else { words }];
    for (index, &item) in items.iter().enumerate() {
        row[index / 64] |= u64::from(is_set(item)) << (index % 64);
    }
    row
}

#[inline]
fn block<const N: usize>(row: &[u64], start: usize) -> &[u64; N] {
    row[start..].first_chunk().expect("rows are padded to whole blocks")
}

#[inline]
fn combine<const N: usize>(a: [u64; N], b: &[u64; N], op: impl Fn(u64, u64) -> u64) -> [u64; N] {
    array::from_fn(|word| op(a[word], b[word]))
}
