//! The two forms in which the rules can be shown a state.
//!
//! Most puzzles fit one integer. A cast of hundreds does not, and is a list of numbers on the heap.
//! A `const fn` cannot be generic over a trait's methods, so an enum does that job, and the rules
//! are applied to both forms by the same code.
//!
//! ```text
//! a listed scene:  boat, phase, a row for each place, a row for the previous load, a row of trips made
//! a row:           heads, weight, rowers, each role's count, each group's count
//! ```

use super::{Cast, Party, Place, Puzzle, State, Term};

// Where things are in a listed scene.
pub(crate) const BOAT: usize = 0;
pub(crate) const PHASE: usize = 1;
pub(crate) const FIRST_ROW: usize = 2;

// The rows that follow those of the places.
pub(crate) const PREVIOUS_ROW: usize = 0;
pub(crate) const TRIPS_ROW: usize = 1;

// Where things are in a row. Each is called a *slot*.
pub(crate) const HEADS: u32 = 0;
pub(crate) const WEIGHT: u32 = 1;
pub(crate) const ROWERS: u32 = 2;
pub(crate) const FIRST_ROLE: u32 = 3;

/// A state in either form.
#[derive(Clone, Copy, Debug)]
pub enum Scene<'s> {
    /// In one integer.
    Packed(State),
    /// Borrowed from a `Position`.
    #[non_exhaustive]
    Listed(&'s [u64]),
}

/// Those in one place, in either form.
#[derive(Clone, Copy, Debug)]
pub enum Crowd<'s> {
    /// In one integer.
    Packed(Party),
    /// Borrowed from a `Position`.
    #[non_exhaustive]
    Listed(&'s [u64]),
}

impl From<State> for Scene<'_> {
    #[inline]
    fn from(state: State) -> Self {
        Self::Packed(state)
    }
}

impl Crowd<'_> {
    /// How many of `role` are in it.
    #[inline]
    pub const fn count(self, cast: &Cast, role: usize) -> u32 {
        match self {
            Self::Packed(party) => cast.count(party, role),
            Self::Listed(row) => row[FIRST_ROLE as usize + role] as u32,
        }
    }

    /// Its head count.
    #[inline]
    pub const fn heads(self, cast: &Cast) -> u64 {
        self.measure(cast, Term::EVERYONE)
    }

    /// Its total weight.
    #[inline]
    pub const fn weight(self, cast: &Cast) -> u64 {
        self.measure(cast, Term::WEIGHT)
    }

    /// Whether anyone in it rows.
    #[inline]
    pub const fn can_row(self, cast: &Cast) -> bool {
        match self {
            Self::Packed(party) => cast.can_row(party),
            Self::Listed(row) => row[ROWERS as usize] > 0,
        }
    }

    #[inline]
    pub(super) const fn measure(self, cast: &Cast, term: Term) -> u64 {
        match self {
            Self::Packed(party) if term.is_role => (party.0 & term.fields) >> (term.fields.trailing_zeros() % 64),
            Self::Packed(party) if term.slot == WEIGHT => cast.weight(party),
            Self::Packed(party) => cast.heads(Party(party.0 & term.fields)),
            Self::Listed(row) => row[term.slot as usize],
        }
    }
}

impl Puzzle<'_> {
    /// Where the boat is.
    #[inline]
    pub const fn boat_in(&self, scene: Scene) -> Place {
        match scene {
            Scene::Packed(state) => self.boat(state),
            Scene::Listed(numbers) => Place(numbers[BOAT] as u8),
        }
    }

    /// Who is at `place`.
    #[inline]
    pub const fn crowd_at<'s>(&self, scene: Scene<'s>, place: Place) -> Crowd<'s> {
        match scene {
            Scene::Packed(state) => Crowd::Packed(self.party_at(state, place)),
            Scene::Listed(numbers) => self.row(numbers, place.index()),
        }
    }

    /// The next crossing's number in the cycle, from 1.
    #[inline]
    pub const fn phase(&self, scene: Scene) -> u32 {
        1 + match scene {
            Scene::Packed(state) => self.packed_phase(state),
            Scene::Listed(numbers) => numbers[PHASE] as u32,
        }
    }

    /// The load of the last crossing, if the puzzle [remembers](Puzzle::remembers_load) it, or else nobody.
    #[inline]
    pub const fn previous<'s>(&self, scene: Scene<'s>) -> Crowd<'s> {
        match scene {
            Scene::Packed(state) => Crowd::Packed(self.packed_previous(state)),
            Scene::Listed(numbers) => self.row(numbers, self.facts.places.len() + PREVIOUS_ROW),
        }
    }

    /// How many crossings `role` has made, if its trips are limited, or else 0.
    #[inline]
    pub const fn trips_made(&self, scene: Scene, role: usize) -> u32 {
        match scene {
            Scene::Packed(state) => self.packed_trips(state, role),
            Scene::Listed(numbers) => {
                self.row(numbers, self.facts.places.len() + TRIPS_ROW).count(&self.facts.cast, role)
            }
        }
    }

    #[inline]
    const fn row<'s>(&self, numbers: &'s [u64], index: usize) -> Crowd<'s> {
        Crowd::Listed(numbers.split_at(FIRST_ROW + index * self.facts.cast.slots as usize).1)
    }
}
