//! Dijkstra's search, shaped by two facts about river crossings.
//!
//! Crossings take only a few distinct times, so a plain queue for each time stays sorted and no
//! heap is needed; with one time this is breadth-first search. And every crossing can be undone,
//! so a state settled more than one slowest crossing ago is never met again and can be forgotten,
//! which keeps the map small enough for the processor's cache.

use super::hash::StateMap;
use super::limit::Meter;
use super::sieve::{Scratch, Sieve};
use super::{Solver, Stopped};
use crate::{Puzzle, State};
use alloc::{collections::VecDeque, vec, vec::Vec};
use hashbrown::hash_map::Entry;

/// The best time so far to a state, and whatever the caller keeps about the ways there.
#[derive(Clone, Copy)]
pub struct Label<T> {
    pub time: u64,
    pub note: T,
}

/// How a crossing compares with the best way known to the state that it reaches.
pub enum Arrival<'a, T> {
    /// It is the first way, or better. The note starts as the default.
    Best(&'a mut T),
    Tied(&'a mut T),
}

pub struct Sweep<'a, T> {
    puzzle: &'a Puzzle<'a>,
    sieve: &'a Sieve,
    scratch: Scratch,
    pub meter: Meter<'a>,
    pub labels: StateMap<Label<T>>,
    /// Where states are small integers, an array of the time from which a crossing to each is not
    /// worth making. Most crossings end there, without hashing. It is negated so that it starts as
    /// zeros, which the system hands out untouched.
    too_late: Vec<u32>,
    wants_ties: bool,
    /// A queue for each crossing time, and one for the sources. An entry is stale once its state
    /// has a better time.
    queues: Vec<VecDeque<(u64, State)>>,
    current_queue: usize,
    now: u64,
    /// Tidying is due after this many more entries.
    until_tidy: usize,
}

const TIDY_AT_LEAST_EVERY: usize = 512;

impl<'a, T: Default> Sweep<'a, T> {
    pub fn new(solver: &'a Solver<'a>, sources: impl IntoIterator<Item = (State, T)>) -> Result<Self, Stopped> {
        let sieve = solver.sieve();
        let mut queues = vec![VecDeque::new(); sieve.times.len() + 1];
        let (mut labels, mut meter) = (StateMap::default(), Meter::new(solver));
        for (state, note) in sources {
            meter.add(1)?;
            labels.insert(state, Label { time: 0, note });
            queues[sieve.times.len()].push_back((0, state));
        }
        Ok(Self {
            puzzle: solver.puzzle,
            sieve,
            scratch: sieve.scratch(),
            meter,
            labels,
            too_late: vec![0; solver.array_length()],
            wants_ties: false,
            queues,
            current_queue: 0,
            now: 0,
            until_tidy: TIDY_AT_LEAST_EVERY,
        })
    }

    /// Makes it report every [`Arrival::Tied`], and not only some.
    pub fn with_ties(self) -> Self {
        Self { wants_ties: true, ..self }
    }

    /// How many entries are queued.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.queues.iter().map(VecDeque::len).sum()
    }

    /// The nearest state not yet settled. Its label is final.
    #[inline]
    pub fn settle(&mut self) -> Option<(State, &mut Label<T>)> {
        let state = loop {
            if self.queues[self.current_queue].front().is_none_or(|&(time, _)| time != self.now) {
                let fronts =
                    self.queues.iter().enumerate().filter_map(|(index, queue)| Some((queue.front()?.0, index)));
                (self.now, self.current_queue) = fronts.min()?;
            }
            let (time, state) = self.queues[self.current_queue].pop_front()?;
            if self.sieve.times.len() == 1 || self.labels[&state].time == time {
                break state;
            }
        };
        Some((state, self.labels.get_mut(&state)?))
    }

    /// Makes every crossing from the state just settled, and tells `arrive` of those worth making.
    #[inline]
    pub fn expand(&mut self, state: State, mut arrive: impl FnMut(Arrival<T>)) -> Result<(), Stopped> {
        let (known, mut queued) = (self.labels.len(), 0);
        self.sieve.crossings(self.puzzle, state, &mut self.scratch, |next, time_index| {
            let time = self.now + self.sieve.times[time_index];
            if time < u32::MAX.into()
                && let Some(too_late) = usize::try_from(next.bits()).ok().and_then(|state| self.too_late.get_mut(state))
            {
                let time = time as u32;
                if time >= !*too_late {
                    return;
                }
                *too_late = !(time + u32::from(self.wants_ties));
            }
            let label = match self.labels.entry(next) {
                Entry::Occupied(entry) if entry.get().time < time => return,
                Entry::Occupied(entry) if entry.get().time == time => {
                    return arrive(Arrival::Tied(&mut entry.into_mut().note));
                }
                entry => entry.insert(Label { time, note: T::default() }).into_mut(),
            };
            arrive(Arrival::Best(&mut label.note));
            self.queues[time_index].push_back((time, next));
            queued += 1;
        });
        self.meter.add(self.labels.len() - known)?;
        self.until_tidy = self.until_tidy.saturating_sub(queued);
        if self.until_tidy == 0 {
            self.tidy();
        }
        Ok(())
    }

    /// Drops stale entries and old labels, seldom enough to cost a constant for each entry.
    #[inline(never)]
    fn tidy(&mut self) {
        if self.waiting() > self.labels.len() {
            for queue in &mut self.queues {
                queue.retain(|(time, state)| self.labels[state].time == *time);
            }
        }
        let slowest = self.sieve.times.last().copied().unwrap_or(0);
        self.labels.retain(|_, label| label.time + slowest >= self.now);
        self.until_tidy = self.labels.len().max(self.labels.capacity() / 4).max(TIDY_AT_LEAST_EVERY);
    }
}
