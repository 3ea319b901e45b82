//! How a state is packed into 64 bits, high bits first:
//!
//! ```text
//! | previous load | trips made | phase | ... | second place | first place | boat |
//! ```
//!
//! The last place has no field, since it holds whoever is nowhere else. Memory has fields only if the
//! puzzle uses it. The boat's field counts places from the last. Two banks therefore come to the
//! left bank and one bit: `.W.C <- M.G.` is `0101 0`.

use super::party::width;
use super::{Crossing, Facts, Party, Place, Puzzle, Source, State};

/// Where each part of a state begins. A part ends where the next begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// Whether there are two banks and no memory.
    is_plain: bool,
    /// The last place's number, and the width of each earlier place's field.
    last: u8,
    party_bits: u32,
    parties: u32,
    phase: u32,
    trips: u32,
    previous: u32,
    end: u32,
}

impl Layout {
    pub const fn new(facts: &Facts) -> Self {
        let last = facts.last_place().0;
        let party_bits = facts.cast.bits;
        let parties = width(last as u32);
        let phase = parties + last as u32 * party_bits;
        // Whatever a rule remembers gets a field, even a cycle of one. So a puzzle with no fields for
        // memory has no rule with memory, and a search may test its loads once and for all.
        let trips = match facts.cycle {
            Some(cycle @ 2..) => phase + width(cycle - 1),
            _ => phase + has_rule_that_reads(facts, Source::Phase) as u32,
        };
        let previous = trips + trip_bits(facts, facts.cast.roles().len());
        let end = if has_rule_that_reads(facts, Source::Previous) { previous + party_bits } else { previous };
        Self { is_plain: last == 1 && end == phase, last, party_bits, parties, phase, trips, previous, end }
    }

    /// Whether `state` says the same in the `other` layout as in this one.
    pub const fn agrees_on(&self, other: &Self, state: State) -> bool {
        let remembers_nothing = state.0.unbounded_shr(self.phase) == 0;
        let has_same_memory = self.trips == other.trips && self.end <= other.end;
        self.last == other.last && other.end <= 64 && (remembers_nothing || has_same_memory)
    }

    /// `party` at `place`, as something to add to a state.
    #[inline]
    pub const fn party(&self, party: Party, place: Place) -> u64 {
        if place.0 < self.last { party.0 << (self.parties + place.0 as u32 * self.party_bits) } else { 0 }
    }

    #[inline]
    pub const fn boat(&self, place: Place) -> u64 {
        self.last.wrapping_sub(place.0) as u64
    }

    #[inline]
    pub const fn boat_mask(&self) -> u64 {
        (1 << self.parties) - 1
    }
}

const fn has_rule_that_reads(facts: &Facts, source: Source) -> bool {
    let mut rules = facts.rules;
    while let [rule, rest @ ..] = rules {
        if rule.reads(source) {
            return true;
        }
        rules = rest;
    }
    false
}

/// How many bits the trips of the first so many roles take.
const fn trip_bits(facts: &Facts, roles: usize) -> u32 {
    let mut bits = 0;
    let mut role = 0;
    while role < roles {
        if let Some(trips) = facts.cast.roles()[role].trips {
            bits += width(trips);
        }
        role += 1;
    }
    bits
}

/// A plain puzzle has two banks and no memory, so its states can be read and changed without asking it.
impl State {
    /// The state with `left` and the boat on the left bank.
    #[inline]
    pub(crate) const fn plain(left: Party) -> Self {
        Self(left.0 << 1 | 1)
    }

    #[inline]
    pub(crate) const fn plain_left(self) -> Party {
        Party(self.0 >> 1)
    }

    #[inline]
    pub(crate) const fn has_plain_boat_on_left(self) -> bool {
        self.0 & 1 == 1
    }

    /// The left bank loses or gains the load and the boat's bit together.
    #[inline]
    pub(crate) const fn plain_ferry(self, load: Party) -> Self {
        let change = Self::plain(load).0;
        Self(if self.has_plain_boat_on_left() { self.0.wrapping_sub(change) } else { self.0.wrapping_add(change) })
    }
}

/// The bits from `start` up to `end`.
#[inline]
const fn field(state: State, start: u32, end: u32) -> u64 {
    state.0.unbounded_shr(start) & !u64::MAX.unbounded_shl(end - start)
}

impl Puzzle<'_> {
    /// Whether its states fit a [`State`]. If not, it can still be solved, counted and checked at
    /// run time, but nothing that takes or gives a `State` works on it.
    #[inline]
    pub const fn is_packed(&self) -> bool {
        self.layout.end <= 64
    }

    /// Whether earlier crossings can matter, through a cycle, `trips` or `previous`.
    #[inline]
    pub const fn has_memory(&self) -> bool {
        self.layout.end > self.layout.phase
    }

    /// Whether it has two banks and no memory, so that a state is the left bank and one bit.
    #[inline]
    pub(crate) const fn is_plain(&self) -> bool {
        self.layout.is_plain
    }

    /// Whether a state includes the next crossing's number in the cycle.
    #[inline]
    pub(crate) const fn remembers_phase(&self) -> bool {
        self.layout.trips > self.layout.phase
    }

    /// Whether a state includes the load that led to it.
    #[inline]
    pub const fn remembers_load(&self) -> bool {
        self.layout.end > self.layout.previous
    }

    /// How many bits a state takes.
    #[inline]
    pub const fn state_bits(&self) -> u32 {
        self.layout.end
    }

    /// All the bits that a state may have, in a puzzle that is packed.
    pub(crate) const fn state_mask(&self) -> u64 {
        u64::MAX >> (64 - self.layout.end)
    }

    /// Where the boat is.
    #[inline]
    pub const fn boat(&self, state: State) -> Place {
        Place(self.layout.last.saturating_sub((state.0 & self.layout.boat_mask()) as u8))
    }

    /// Who is at `place`.
    ///
    /// ```
    /// use river_crossing::{Place, WOLF_GOAT_CABBAGE as PUZZLE};
    ///
    /// let state = PUZZLE.state_from_bits(0b0101_0).unwrap();
    /// assert_eq!(PUZZLE.party_at(state, Place::FIRST), PUZZLE.cast.party(&["wolf", "cabbage"]));
    /// assert_eq!(PUZZLE.boat(state), PUZZLE.last_place());
    /// ```
    #[inline]
    pub const fn party_at(&self, state: State, place: Place) -> Party {
        let Layout { last, party_bits, parties, .. } = self.layout;
        let mut rest = self.facts.cast.everyone.0;
        let mut index = 0;
        let mut fields = state.0 >> parties;
        // The `& 63` only keeps a puzzle that is not packed from overflowing the shift.
        let mask = (1u64 << (party_bits & 63)) - 1;
        if last == 1 {
            // What the loop comes to for two banks, which most searches ask about by the million.
            return Party(if place.0 == 0 { fields & mask } else { rest.wrapping_sub(fields & mask) });
        }
        while index < last {
            if index == place.0 {
                return Party(fields & mask);
            }
            rest = rest.wrapping_sub(fields & mask);
            fields >>= party_bits & 63;
            index += 1;
        }
        Party(rest)
    }

    /// The state with these [`State::bits`], if this puzzle has one.
    pub const fn state_from_bits(&self, bits: u64) -> Option<State> {
        if self.holds(State(bits)) { Some(State(bits)) } else { None }
    }

    /// Whether `state` could be one of this puzzle's.
    pub const fn holds(&self, state: State) -> bool {
        let cast = &self.facts.cast;
        let layout = &self.layout;
        if !self.is_packed() || state.0.unbounded_shr(layout.end) != 0 {
            return false;
        }
        let mut unplaced = cast.everyone;
        let mut place = 0;
        while place < layout.last {
            let party = self.party_at(state, Place(place));
            if !cast.includes(unplaced, party) {
                return false;
            }
            unplaced.0 -= party.0;
            place += 1;
        }
        state.0 & layout.boat_mask() <= layout.last as u64 && (!self.has_memory() || self.holds_memory(state))
    }

    const fn holds_memory(&self, state: State) -> bool {
        let mut role = 0;
        while role < self.facts.cast.roles().len() {
            if matches!(self.facts.cast.roles()[role].trips, Some(most) if self.packed_trips(state, role) > most) {
                return false;
            }
            role += 1;
        }
        !matches!(self.facts.cycle, Some(cycle) if self.packed_phase(state) >= cycle)
            && self.facts.cast.holds(self.packed_previous(state))
    }

    /// How many crossings of the cycle have been made.
    #[inline]
    pub(super) const fn packed_phase(&self, state: State) -> u32 {
        field(state, self.layout.phase, self.layout.trips) as u32
    }

    pub(super) const fn packed_trips(&self, state: State, role: usize) -> u32 {
        let start = self.layout.trips + trip_bits(&self.facts, role);
        field(state, start, self.layout.trips + trip_bits(&self.facts, role + 1)) as u32
    }

    #[inline]
    pub(super) const fn packed_previous(&self, state: State) -> Party {
        Party(field(state, self.layout.previous, self.layout.end))
    }

    #[inline]
    pub(crate) const fn next_phase(&self, phase: u32) -> u32 {
        if matches!(self.facts.cycle, Some(cycle) if phase + 1 < cycle) { phase + 1 } else { 0 }
    }

    /// The part of a state that says `party` is at `place`. Parts add up to a state.
    #[inline]
    pub(crate) const fn pack_party(&self, party: Party, place: Place) -> u64 {
        self.layout.party(party, place)
    }

    #[inline]
    pub(crate) const fn pack_boat(&self, place: Place) -> u64 {
        self.layout.boat(place)
    }

    pub(crate) const fn pack_trips(&self, role: usize, trips: u32) -> u64 {
        let is_limited = self.facts.cast.roles()[role].trips.is_some();
        if is_limited { (trips as u64) << (self.layout.trips + trip_bits(&self.facts, role)) } else { 0 }
    }

    pub(crate) const fn pack_memory(&self, phase: u32, previous: Party) -> u64 {
        let previous = if self.remembers_load() { previous.0 << self.layout.previous } else { 0 };
        previous | (phase as u64).unbounded_shl(self.layout.phase)
    }

    /// Takes a load, which must be at the boat, across. No rule is consulted.
    #[inline]
    pub(crate) const fn ferry(&self, state: State, Crossing { load, to }: Crossing) -> State {
        let layout = &self.layout;
        if layout.is_plain {
            return state.plain_ferry(load);
        }
        let unloaded = state.0 - layout.party(load, self.boat(state)) + layout.party(load, to);
        let moved = State(unloaded & !layout.boat_mask() | layout.boat(to));
        if self.has_memory() { self.remember(moved, load) } else { moved }
    }

    /// Moves the phase on, and notes the load and its trips.
    const fn remember(&self, state: State, load: Party) -> State {
        let phase = self.packed_phase(state);
        let previous = self.packed_previous(state);
        let mut bits = state.0 - self.pack_memory(phase, previous) + self.pack_memory(self.next_phase(phase), load);
        let mut members = self.facts.cast.members(load);
        while let Some((role, _)) = members.next_member() {
            bits += self.pack_trips(role, 1);
        }
        State(bits)
    }

    /// The crossing that leads from `state` to `next`, given that one does.
    #[inline]
    pub const fn crossing_to(&self, state: State, next: State) -> Crossing {
        let from = self.boat(state);
        let load = Party(self.party_at(state, from).0.wrapping_sub(self.party_at(next, from).0));
        Crossing { load, to: self.boat(next) }
    }
}
