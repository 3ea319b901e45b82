//! Choosing how to search, from the puzzle's structure and never from its name.

use super::space::Boarding;
use super::symmetry::{Purpose, Symmetry};
use super::{MAX_LOADS, Solver, Stopped};

/// One idea on its own. Tests compare each with a plain search, and benchmarks show its gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A sweep that asks the rules about every load.
    EveryLoad,
    /// A sweep that tests many loads at once.
    Sieve,
    /// A sweep that boards one at a time.
    Boarding,
    /// A search over classes of states. For one plan it goes best first.
    Classes,
    /// A best-first search, guided by a bound.
    BestFirst,
    /// Moving whole sets of states at once.
    Flood,
    /// The formula for walkers.
    Walkers,
}

/// A puzzle with no more bits than this is solved before any table could be built for it.
const TINY: u32 = 8;

/// With more loads than this, boarding one at a time beats the sieve on a ferryman's puzzle.
const MANY_LOADS: f64 = 3_000.0;

/// About what it costs to list a load and then to search a few states with it.
const EFFORT_BEFORE_EACH_LOAD: f64 = 500.0;

/// With no more roles than this, looking for symmetry costs more than it can save.
const FEW_ROLES: usize = 5;

/// How many states a class must hold to repay its cost: against the sieve, and against trying every load.
const SAVING_OVER_THE_SIEVE: f64 = 16.0;
const SAVING_OVER_EVERY_LOAD: f64 = 4.0;

/// The sieve tests so many loads for the price at which a class lists one.
const LOADS_SIFTED_AT_ONCE: f64 = 64.0;

/// A boat with more seats than this has too many loads to be worth counting exactly.
const MOST_SEATS_COUNTED: u64 = 64;

impl Solver<'_> {
    /// Uses `method` wherever it is sound, however small the puzzle, and no other shortcut.
    #[doc(hidden)]
    pub fn insist_on(self, method: Method) -> Self {
        Self { only: Some(method), ..self }
    }

    /// Never uses `method` where there is another way.
    #[doc(hidden)]
    pub fn without(self, method: Method) -> Self {
        Self { without: Some(method), ..self }
    }

    /// Whether to use a method that is sound here.
    pub(super) fn prefers(&self, method: Method, is_worthwhile: impl FnOnce() -> bool) -> bool {
        match self.only {
            Some(only) => only == method,
            None => self.without != Some(method) && self.puzzle.state_bits() > TINY && is_worthwhile(),
        }
    }

    /// How to find a single state's crossings.
    pub(super) fn finding_method(&self) -> Method {
        let puzzle = self.puzzle;
        let is_big_boat = || {
            let loads = self.possible_loads();
            (loads > MANY_LOADS && self.is_ferry()) || (loads > MAX_LOADS as f64 && self.loads().is_err())
        };
        let can_sift = puzzle.is_plain() && puzzle.treats_places_alike();
        // The sieve also serves whichever other method is insisted on.
        let may_sift = self.only.map_or(self.prefers(Method::Sieve, || true), |only| only != Method::EveryLoad);
        if Boarding::suits(puzzle) && self.prefers(Method::Boarding, is_big_boat) {
            Method::Boarding
        } else if can_sift && may_sift {
            Method::Sieve
        } else {
            Method::EveryLoad
        }
    }

    /// The puzzle's symmetry, if a search should go by classes of states.
    pub(super) fn useful_symmetry(&self, purpose: Purpose) -> Result<Option<&Symmetry>, Stopped> {
        if self.puzzle.exact_goal().is_some() {
            return Ok(None); // its memory tells people apart
        }
        let pays = |symmetry: &Symmetry| {
            let saving = symmetry.saving(self.puzzle.places.len());
            let needed = if self.puzzle.is_plain() { SAVING_OVER_THE_SIEVE } else { SAVING_OVER_EVERY_LOAD };
            saving >= needed && LOADS_SIFTED_AT_ONCE * saving >= self.loads_by_seats(symmetry.head_counts(self.puzzle))
        };
        let is_worthwhile = || self.puzzle.cast.roles().len() > FEW_ROLES && self.symmetry(purpose).is_ok_and(pays);
        let goes_by_classes = !self.puzzle.is_packed() || self.prefers(Method::Classes, is_worthwhile);
        goes_by_classes.then(|| self.symmetry(purpose)).transpose()
    }

    /// Where there are too many loads to list at once, the effort to spend first on a search that lists only the likeliest.
    pub(super) fn effort_before_listing(&self) -> Option<u64> {
        let puzzle = self.puzzle;
        let loads = || self.possible_loads();
        // Boarding lists few of a ferryman's loads, unless it is their weight that limits them.
        let is_pruned = || self.capacity().max_weight.is_none() && self.is_ferry();
        let is_worthwhile = || puzzle.exact_goal().is_none() && loads() > MANY_LOADS && !is_pruned();
        let is_used = self.only.is_none()
            && self.without != Some(Method::Classes)
            && self.prefers(Method::BestFirst, is_worthwhile);
        is_used.then(|| (loads() * EFFORT_BEFORE_EACH_LOAD) as u64)
    }

    fn is_ferry(&self) -> bool {
        self.puzzle.cast.sole_rower().is_some()
            && Boarding::suits(self.puzzle)
            && self.patterns().is_ok_and(|all| !all.is_partial)
    }

    fn possible_loads(&self) -> f64 {
        self.loads_by_seats(self.puzzle.cast.roles().iter().map(|role| role.count))
    }

    /// How many loads the seats allow, from roles with these counts. It ignores weights and is capped.
    fn loads_by_seats(&self, counts: impl Iterator<Item = u32>) -> f64 {
        // The loads of each size are the coefficients of the product of 1 + x + ... + x^count.
        let mut by_size = alloc::vec![0.0; 1 + self.capacity().seats.min(MOST_SEATS_COUNTED) as usize];
        by_size[0] = 1.0;
        for count in counts {
            for size in (1..by_size.len()).rev() {
                by_size[size] += by_size[size.saturating_sub(count as usize)..size].iter().sum::<f64>();
            }
        }
        by_size.iter().sum()
    }
}
