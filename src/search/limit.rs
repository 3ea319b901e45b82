//! Limits. Meeting one is an error of its own, so it can never be taken for "no plan".

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use core::{error::Error, fmt};

/// The most loads that a search will list: those within the boat's seats and weight, before rowers
/// and rules are considered.
pub const MAX_LOADS: usize = 2_000_000;

/// The most that the number of those loads, times the conditions in all the rules, may come to.
pub const MAX_LOAD_CONDITIONS: usize = 400_000_000;

/// The limit on states that keeps every search within 2 GiB.
pub const DEFAULT_MAX_STATES: u32 = 10_000_000;

/// How much effort each state of the limit allows. The default comes to some twenty seconds.
pub const EFFORT_PER_STATE: u64 = 2_000;

/// So many bytes of anything else weigh as much as one state.
const BYTES_PER_STATE: usize = 64;

/// So many bytes are not counted, so that a small limit means what it says.
const FREE_BYTES: usize = 1 << 20;

/// Progress is reported each time that so much more effort has been spent.
const EFFORT_BETWEEN_REPORTS: u64 = 1 << 20;

/// A search ended before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stopped {
    /// It met this limit on states. See [`Solver::max_states`](super::Solver::max_states).
    States(u32),
    /// It met the limit on work. The number is the limit on states, which that follows unless
    /// [`Solver::max_effort`](super::Solver::max_effort) has set it.
    Effort(u32),
    /// It would have to list more than this many loads: two million, or fewer if the rules are very long.
    TooManyLoads(usize),
    /// It would have to list single states, and the puzzle is not [packed](crate::Puzzle::is_packed).
    TooWide,
    /// A graph would have more edges than this, which is the most that was asked for.
    TooManyEdges(usize),
    /// The count does not fit the type asked for.
    Overflow,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::States(most) => write!(f, "stopped at the limit of {most} states"),
            Self::Effort(_) => f.write_str("stopped at the limit on work"),
            Self::TooManyLoads(most) => write!(
                f,
                "the boat has room for over {most} different loads, too many to list; make the boat or the cast smaller"
            ),
            Self::TooWide => f.write_str(
                "the cast is too large for listing single states, which must fit 64 bits with their places and \
                 memory (63 individuals on two plain banks); `solve`, `prove`, `check` and a count of optimal plans still work",
            ),
            Self::TooManyEdges(most) => write!(f, "the graph has over {most} edges"),
            Self::Overflow => f.write_str("the count is too large for its type; count in a `BigUint`"),
        }
    }
}

impl Error for Stopped {}

/// Why a listing ends before its last item.
pub(super) enum Halt {
    /// Whoever is being shown the items has seen enough.
    Enough,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    #[inline]
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// Whether a listing ran to its end, given that no limit stopped it.
#[inline]
pub(super) fn ran_to_the_end(listing: Result<(), Halt>) -> Result<bool, Stopped> {
    match listing {
        Ok(()) => Ok(true),
        Err(Halt::Enough) => Ok(false),
        Err(Halt::Stopped(stopped)) => Err(stopped),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    pub states: u32,
    pub effort: u64,
    pub progress: &'a (dyn Fn(u32) + Sync),
    /// The effort that is left for several searches together. Each takes out what it spent.
    pub budget: Option<&'a AtomicU32>,
}

impl Limits<'_> {
    pub const DEFAULT: Self = Self {
        states: DEFAULT_MAX_STATES,
        effort: EFFORT_PER_STATE * DEFAULT_MAX_STATES as u64,
        progress: &|_| {},
        budget: None,
    };

    pub fn with_effort(self, most: u64) -> Self {
        Self { effort: self.effort.min(most), ..self }
    }
}

/// Counts one search's states and effort against the limits, and reports its progress.
pub(super) struct Meter<'a> {
    limits: Limits<'a>,
    states: u32,
    effort: u64,
    /// The effort at which a report is due or the limit is met, whichever is first.
    next_check: u64,
    bytes: usize,
}

impl<'a> Meter<'a> {
    pub fn new(limits: Limits<'a>) -> Self {
        let limits = limits.budget.map_or(limits, |budget| limits.with_effort(budget.load(Relaxed).into()));
        Self { limits, states: 0, effort: 0, next_check: limits.effort.min(EFFORT_BETWEEN_REPORTS), bytes: 0 }
    }

    /// What has been spent so far.
    #[inline]
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Counts states that have been stored.
    #[inline]
    pub fn store(&mut self, states: usize) -> Result<(), Stopped> {
        if states > (self.limits.states - self.states) as usize {
            return Err(Stopped::States(self.limits.states));
        }
        self.states += states as u32;
        Ok(())
    }

    /// Counts memory that is not in proportion to the states.
    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Result<(), Stopped> {
        let weight = |bytes: usize| bytes.saturating_sub(FREE_BYTES) / BYTES_PER_STATE;
        let before = weight(self.bytes);
        self.bytes = self.bytes.saturating_add(bytes);
        self.store(weight(self.bytes) - before)
    }

    /// Adds to a list that will be sorted. Each time that it doubles, this counts the new room and the sort's buffer.
    #[inline]
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Stopped> {
        if list.len() == list.capacity() {
            self.hold(4 * size_of_val(&list[..]))?;
        }
        list.push(item);
        Ok(())
    }

    /// Counts work that has been done.
    #[inline]
    pub fn spend(&mut self, effort: u64) -> Result<(), Stopped> {
        self.effort = self.effort.saturating_add(effort);
        if self.effort > self.next_check { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        (self.limits.progress)(self.states);
        self.next_check = self.limits.effort.min(self.effort.saturating_add(EFFORT_BETWEEN_REPORTS));
        if self.effort > self.limits.effort { Err(Stopped::Effort(self.limits.states)) } else { Ok(()) }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        if let Some(budget) = self.limits.budget {
            budget.store(u64::from(budget.load(Relaxed)).saturating_sub(self.effort) as u32, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_on_effort_is_exact_however_reports_fall() {
        let limit = 3 * EFFORT_BETWEEN_REPORTS + 5;
        let mut meter = Meter::new(Limits::DEFAULT.with_effort(limit));
        assert_eq!(meter.spend(limit - 1), Ok(()));
        assert_eq!(meter.spend(1), Ok(()));
        assert_eq!(meter.spend(1), Err(Stopped::Effort(DEFAULT_MAX_STATES)));
    }

    #[test]
    fn searches_share_a_budget() {
        let budget = AtomicU32::new(100);
        let limits = Limits { budget: Some(&budget), ..Limits::DEFAULT };
        assert!(Meter::new(limits).spend(60).is_ok());
        assert!(Meter::new(limits).spend(60).is_err());
    }
}
