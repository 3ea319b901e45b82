//! The least time of the bridge and torch, from any state.
//!
//! [`walkers`](crate::search::walkers) explains the shape of the best plan: full trips of the slowest, with some of
//! the quickest as escorts, who walk back. Here the order of the trips is ignored. All that is asked is that there
//! is an escort for each way back, so a trip with none runs up a *debt*, and a trip with several pays it off
//! with its spare returns.
//!
//! The formula cannot serve as this bound, because it needs everyone to be waiting, and then the escorts are always
//! the quickest of those who wait. Nor can this replace the formula: its table grows as the square of the cast, and
//! its trips may have no order in which they can be made.

use super::Cohort;
use crate::search::effort;
use crate::search::walkers::{NEVER, running_totals};
use alloc::{vec, vec::Vec};
use smallvec::{SmallVec, smallvec};

/// The table grows as the square of the cast, and is filled for every state that a search meets.
const MAX_WALKERS: u64 = 128;

pub struct WalkingBound {
    /// Everyone's time, quickest first.
    times: Vec<u64>,
    /// The time that the quickest so many take to come back, one by one.
    returns: Vec<u64>,
    /// The least time that pays off each debt with trips of escorts alone.
    pay_off: Vec<u64>,
    seats: usize,
}

impl WalkingBound {
    pub(super) fn new(slowest_first: &[Cohort], seats: u64) -> Option<Self> {
        if seats < 2 || slowest_first.iter().map(|cohort| cohort.size).sum::<u64>() > MAX_WALKERS {
            return None;
        }
        let seats = seats as usize;
        let times: Vec<u64> =
            slowest_first.iter().rev().flat_map(|cohort| vec![cohort.time; cohort.size as usize]).collect();
        let returns = running_totals(times.iter().copied());
        let mut pay_off = vec![0];
        for debt in 1..=times.len() + 1 {
            let with =
                |escorts: usize| times[escorts - 1] + returns[escorts] + pay_off[debt.saturating_sub(escorts - 1)];
            pay_off.push((2..=seats).map(with).min()?);
        }
        Some(Self { times, returns, pay_off, seats })
    }

    pub fn effort(&self) -> u64 {
        let walkers = self.times.len() as u64;
        walkers * (effort::WALKER + walkers)
    }

    /// `cohorts` gives each cohort's size, and how many of it have yet to cross, slowest first.
    pub fn least_time(&self, cohorts: impl Iterator<Item = (u64, u64)>, boat_is_with_them: bool) -> u64 {
        // The index in `times` of each who waits, slowest first. Equal walkers are interchangeable, so they take the highest.
        let mut waiting = SmallVec::<[usize; 64]>::new();
        let mut end = self.times.len();
        for (size, count) in cohorts {
            waiting.extend((end - count as usize..end).rev());
            end -= size as usize;
        }
        if waiting.is_empty() {
            return 0;
        }

        // `table[settled * width + column]` is the least time to settle so many. The column is the debt plus one,
        // since a boat that is already with them saves one way back.
        let width = waiting.len() / self.seats + 3;
        let mut table: SmallVec<[u64; 1024]> = smallvec![NEVER; waiting.len() * width];
        table[usize::from(!boat_is_with_them)] = 0;
        let mut best = NEVER;
        for settled in 0..waiting.len() {
            let rest = &waiting[settled..];
            for column in 0..width.min(settled / self.seats + 2) {
                let time = table[settled * width + column];
                if time >= NEVER {
                    continue;
                }
                if rest.len() <= self.seats {
                    best = best.min(time + self.last_trips(rest, column));
                }
                // More escorts than the debt to come could use are only a cost.
                for escorts in 0..self.seats.min(rest[0] + 1).min(column + 2) {
                    let mut settlers = rest.len().min(self.seats - escorts);
                    while rest[settlers - 1] < escorts {
                        settlers -= 1;
                    }
                    if settlers < rest.len() {
                        let cell = &mut table[(settled + settlers) * width + column + 1 - escorts];
                        *cell = (*cell).min(time + self.times[rest[0]] + self.returns[escorts]);
                    }
                }
            }
        }
        best
    }

    /// One trip for all of `rest`, with the quickest of the others as escorts, and then whatever pays off the debt.
    fn last_trips(&self, rest: &[usize], debt: usize) -> u64 {
        let mut best = self.times[rest[0]] + self.pay_off[debt];
        let mut returns = 0;
        let others = (0..self.times.len()).filter(|walker| !rest.contains(walker));
        for (earlier, escort) in others.take(debt.min(self.seats - rest.len())).enumerate() {
            returns += self.times[escort];
            best = best.min(self.times[rest[0].max(escort)] + returns + self.pay_off[debt - earlier - 1]);
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_four_take_seventeen() {
        let sample = crate::search::bound::Sample { role: 0, copies: 1 };
        let cohorts =
            [10, 5, 2, 1].map(|time| Cohort { index: 0, sample, size: 1, weight: 0, rows: true, time, share: 1.0 });
        let walk = WalkingBound::new(&cohorts, 2).unwrap();
        let time = |waiting: [u64; 4], has_boat| walk.least_time(waiting.into_iter().map(|count| (1, count)), has_boat);
        assert_eq!(time([1, 1, 1, 1], true), 17);
        assert_eq!(time([1, 1, 0, 0], false), 15);
        assert_eq!(time([0, 0, 0, 1], false), 4);
    }
}
