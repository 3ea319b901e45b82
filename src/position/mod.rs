//! States and crossings for a puzzle of any size.
//!
//! A [`Position`] is one integer where the puzzle allows, and a list of numbers where it does not. Its users
//! need not know which. It only moves people about: whether they may move is asked of the const core.

mod listed;
mod load;

pub(crate) use listed::members_by_slot;
pub use load::{Load, Move};

use crate::puzzle::{Crowd, Scene};
use crate::{Crossing, Fault, Party, Place, Puzzle, State};
use alloc::boxed::Box;
use listed::Listed;

/// Where everyone is, in a puzzle of any size.
///
/// ```
/// use river_crossing::catalogue::{self, Arena};
/// use river_crossing::position::{Load, Move, Position};
///
/// let arena = Arena::new();
/// let puzzle = catalogue::couples(&arena, 100)?;
/// let crossing = |names: [&str; 2]| Move {
///     load: names.iter().map(|name| (puzzle.cast.role_named(name).unwrap(), 1)).collect(),
///     to: puzzle.last_place(),
/// };
/// let mut position = Position::start(&puzzle);
/// assert!(position.make(&crossing(["H99", "W100"])).is_err());
/// position.make(&crossing(["H100", "W100"]))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position<'a> {
    puzzle: &'a Puzzle<'a>,
    storage: Storage,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Storage {
    Packed(State),
    Listed(Box<Listed>),
}

impl<'a> Position<'a> {
    /// The puzzle's start.
    pub fn start(puzzle: &'a Puzzle<'a>) -> Self {
        if puzzle.is_packed() {
            return Self::of(puzzle, puzzle.start);
        }
        Self::with_counts(puzzle, puzzle.start_boat(), |role, place| puzzle.start_count(role, place))
    }

    /// The same as `state`, which must be this puzzle's.
    #[inline]
    pub fn of(puzzle: &'a Puzzle<'a>, state: State) -> Self {
        Self { puzzle, storage: Storage::Packed(state) }
    }

    /// The position with `count(role, place)` at each place, and no memory. The counts must add up to the cast.
    #[inline]
    pub(crate) fn with_counts(puzzle: &'a Puzzle<'a>, boat: Place, count: impl Fn(usize, Place) -> u32) -> Self {
        if !puzzle.is_packed() {
            return Self { puzzle, storage: Storage::Listed(Box::new(Listed::new(puzzle, boat, count))) };
        }
        let cast = &puzzle.cast;
        let party = |place| Party((0..cast.roles().len()).map(|role| cast.pack(role, count(role, place))).sum());
        let parties: u64 = puzzle.each_place().map(|place| puzzle.pack_party(party(place), place)).sum();
        Self::of(puzzle, State(parties + puzzle.pack_boat(boat)))
    }

    /// Gives a position with no memory the crossings made of the cycle, a previous load, and the trips made.
    pub(crate) fn set_memory(&mut self, phase: u32, previous: &Load, trips: &Load) {
        let puzzle = self.puzzle;
        match &mut self.storage {
            Storage::Packed(state) => {
                state.0 += puzzle.pack_memory(phase, previous.party(&puzzle.cast).unwrap_or(Party::NOBODY));
                state.0 += trips.members().map(|(role, trips)| puzzle.pack_trips(role, trips)).sum::<u64>();
            }
            Storage::Listed(listed) => listed.set_memory(puzzle, phase, previous, trips.members()),
        }
    }

    pub(crate) fn puzzle(&self) -> &'a Puzzle<'a> {
        self.puzzle
    }

    /// The same position, in the form that the const core reads.
    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        match &self.storage {
            Storage::Packed(state) => state.scene(),
            Storage::Listed(listed) => listed.scene(),
        }
    }

    /// The same as one integer, if the puzzle [is packed](Puzzle::is_packed).
    #[inline]
    pub fn state(&self) -> Option<State> {
        if let Storage::Packed(state) = self.storage { Some(state) } else { None }
    }

    /// How much of the heap it holds.
    pub(crate) fn heap_bytes(&self) -> usize {
        if let Storage::Listed(listed) = &self.storage { listed.bytes() } else { 0 }
    }

    /// Where the boat is.
    #[inline]
    pub fn boat(&self) -> Place {
        self.puzzle.boat_in(self.scene())
    }

    /// How many of `role` are at `place`.
    #[inline]
    pub fn count(&self, role: usize, place: Place) -> u32 {
        self.puzzle.crowd_at(self.scene(), place).count(&self.puzzle.cast, role)
    }

    /// Whether everyone and the boat are where they are in `other`, whatever each remembers.
    #[inline]
    pub(crate) fn is_placed_as(&self, other: &Self) -> bool {
        let is_alike = |role| self.puzzle.each_place().all(|place| self.count(role, place) == other.count(role, place));
        self.boat() == other.boat() && (0..self.puzzle.cast.roles().len()).all(is_alike)
    }

    /// Whether a plan may end here.
    #[inline]
    pub fn is_goal(&self) -> bool {
        let puzzle = self.puzzle;
        if let Some(state) = self.state() {
            return puzzle.is_goal(state);
        }
        let is_home = |role: usize| puzzle.is_home(role, |place| self.count(role, place));
        puzzle.goal_boat().is_none_or(|place| place == self.boat()) && (0..puzzle.cast.roles().len()).all(is_home)
    }

    /// Makes one crossing. If that is illegal, nothing changes.
    ///
    /// # Errors
    ///
    /// The first reason why the crossing is illegal.
    #[inline]
    pub fn make(&mut self, crossing: &Move) -> Result<(), Fault> {
        let puzzle = self.puzzle;
        if let Storage::Packed(state) = &mut self.storage
            && let Some(load) = crossing.load.party(&puzzle.cast)
        {
            *state = puzzle.make_own(*state, Crossing { load, to: crossing.to })?;
            return Ok(());
        }
        let mut members = crossing.load.members();
        if members.clone().any(|(role, _)| role >= puzzle.cast.roles().len()) {
            return Err(Fault::Foreign);
        } else if !puzzle.has_route(self.boat(), crossing.to) {
            return Err(Fault::NoRoute);
        }
        match (members.find_map(|(role, count)| puzzle.member_fault(self.scene(), role, count)), &mut self.storage) {
            (None, Storage::Listed(listed)) => listed.make(puzzle, crossing),
            // A load that is not a party has more of someone than the cast does, so there is a fault.
            (fault, _) => Err(fault.unwrap_or(Fault::Foreign)),
        }
    }

    /// The one crossing, legal or not, that would put everyone and the boat where they are in `next`.
    #[inline]
    pub fn move_to(&self, next: &Self) -> Option<Move> {
        let from = self.boat();
        let to = next.boat();
        let mut load = Load::default();
        for role in 0..self.puzzle.cast.roles().len() {
            let aboard = self.count(role, from).checked_sub(next.count(role, from))?;
            let is_still = |place| place == from || place == to || self.count(role, place) == next.count(role, place);
            if !self.puzzle.each_place().all(is_still) {
                return None;
            }
            load.add(role, aboard);
        }
        (from != to).then_some(Move { load, to })
    }

    /// Moves a load that is at the boat, and asks no rule.
    pub(crate) fn advance(&mut self, crossing: &Move) {
        let puzzle = self.puzzle;
        match &mut self.storage {
            Storage::Packed(state) => {
                let load = crossing.load.party(&puzzle.cast).expect("the load is at the boat");
                *state = puzzle.ferry(*state, Crossing { load, to: crossing.to });
            }
            Storage::Listed(listed) => {
                listed.ferry(puzzle, &crossing.load, crossing.to);
                listed.remember(puzzle, &crossing.load);
            }
        }
    }

    /// [`Puzzle::boat_fault`] for a cast of any size.
    pub(crate) fn boat_fault(&mut self, load: &Load) -> Option<Fault> {
        match &mut self.storage {
            Storage::Packed(_) => self.puzzle.load_fault(Crowd::Packed(load.party(&self.puzzle.cast)?), None),
            Storage::Listed(listed) => listed.load_fault(self.puzzle, load, false),
        }
    }
}

impl<'s> From<&'s Position<'_>> for Scene<'s> {
    #[inline]
    fn from(position: &'s Position) -> Self {
        position.scene()
    }
}

impl PartialEq for Position<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.storage == other.storage
    }
}

impl Eq for Position<'_> {}

impl core::hash::Hash for Position<'_> {
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        self.storage.hash(hasher);
    }
}
