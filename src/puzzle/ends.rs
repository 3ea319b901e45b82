//! Where a plan starts, and where it may end.

use super::{Party, Place, Puzzle, State};

/// A state meets the goal if it has these bits wherever the mask has one. The mask leaves out those
/// who may end anywhere, and the boat and the memory unless they matter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub mask: u64,
    pub bits: u64,
}

impl Goal {
    pub const NOWHERE: Self = Self { mask: 0, bits: 1 };
}

impl Puzzle<'_> {
    /// Whether a plan may end at `state`.
    #[inline]
    pub const fn is_goal(&self, state: State) -> bool {
        state.0 & self.goal.mask == self.goal.bits
    }

    /// The same puzzle from another start.
    pub const fn starting_at(self, start: State) -> Self {
        Self { start, is_start_given: true, ..self }
    }

    /// The same puzzle, to end with everyone and the boat as they are in `state`.
    ///
    /// # Panics
    ///
    /// If the state is another puzzle's. In a constant that is a compile error.
    pub const fn ending_at(mut self, state: State) -> Self {
        assert!(self.holds(state), "the goal is a state of another puzzle");
        let mask = self.layout.boat_mask() | self.everywhere(u64::MAX >> (64 - self.facts.cast.bits));
        self.goal = Goal { mask, bits: state.0 & mask };
        self.is_goal_given = true;
        self
    }

    /// [`Puzzle::ending_at`], where the memory must be that of `state` too.
    pub const fn ending_exactly_at(self, state: State) -> Self {
        let puzzle = self.ending_at(state);
        if self.has_memory() { Self { goal: Goal { mask: u64::MAX, bits: state.0 }, ..puzzle } } else { puzzle }
    }

    /// The one state where a plan may end, if the goal says what the memory must be.
    pub const fn exact_goal(&self) -> Option<State> {
        if self.has_memory() && self.goal.mask == u64::MAX { Some(State(self.goal.bits)) } else { None }
    }

    /// How many of `role` start at `place`.
    pub const fn start_count(&self, role: usize, place: Place) -> u32 {
        let entry = &self.facts.cast.roles()[role];
        if self.is_packed() {
            self.facts.cast.count(self.party_at(self.start, place), role)
        } else {
            entry.count * (self.facts.origin(entry).0 == place.0) as u32
        }
    }

    /// How many of `role` must end at `place`, if that matters.
    pub const fn goal_count(&self, role: usize, place: Place) -> Option<u32> {
        let cast = &self.facts.cast;
        if !self.is_packed() {
            let Some(end) = self.facts.destination(&cast.roles()[role]) else { return None };
            return Some(cast.roles()[role].count * (end.0 == place.0) as u32);
        }
        let matters = self.goal.mask & self.everywhere(cast.field(role)) != 0;
        if matters { Some(cast.count(self.party_at(State(self.goal.bits), place), role)) } else { None }
    }

    /// Whether `role` is as the goal wants it, given how many of it are at each place.
    #[inline]
    pub(crate) fn is_home(&self, role: usize, count_at: impl Fn(Place) -> u32) -> bool {
        self.facts.each_place().all(|place| self.goal_count(role, place).is_none_or(|wanted| wanted == count_at(place)))
    }

    /// Whether the goal does not say where `role` must end.
    pub(crate) const fn may_end_anywhere(&self, role: usize) -> bool {
        self.goal_count(role, Place::FIRST).is_none()
    }

    /// Whether the goal says where everyone must end.
    pub(crate) fn places_everyone(&self) -> bool {
        (0..self.facts.cast.roles().len()).all(|role| !self.may_end_anywhere(role))
    }

    /// Where the boat starts.
    pub const fn start_boat(&self) -> Place {
        if self.is_packed() { self.boat(self.start) } else { self.own_start_boat() }
    }

    /// Where the boat must end, if that matters.
    pub const fn goal_boat(&self) -> Option<Place> {
        if !self.is_packed() {
            return self.own_goal_boat();
        }
        if self.goal.mask & self.layout.boat_mask() != 0 { Some(self.boat(State(self.goal.bits))) } else { None }
    }

    pub(crate) const fn goal(&self) -> Goal {
        self.goal
    }

    /// The same puzzle, with the start and the goal that the roles and the boat give.
    pub(crate) const fn with_own_ends(self) -> Self {
        Self { is_start_given: false, is_goal_given: false, ..self }.with_missing_ends()
    }

    /// Takes the start and the goal from the roles and the boat, except where they were given as states.
    pub(super) const fn with_missing_ends(mut self) -> Self {
        if !self.is_packed() {
            return self;
        }
        let mut start = State(self.layout.boat(self.own_start_boat()));
        let mut goal = self.with_boat_at(Goal { mask: 0, bits: 0 }, self.own_goal_boat());
        let mut index = 0;
        while index < self.facts.cast.roles().len() {
            let role = &self.facts.cast.roles()[index];
            let all = Party(self.facts.cast.pack(index, role.count));
            start.0 += self.layout.party(all, self.facts.origin(role));
            if let Some(end) = self.facts.destination(role) {
                goal.mask |= self.everywhere(self.facts.cast.field(index));
                goal.bits += self.layout.party(all, end);
            }
            index += 1;
        }
        if !self.is_start_given {
            self.start = start;
        }
        if !self.is_goal_given {
            self.goal = goal;
        }
        self
    }

    /// Moves only the boat in the start.
    pub(super) const fn with_start_boat(mut self, name: &str) -> Self {
        if let Some(place) = self.facts.place(name) {
            self.start.0 = self.start.0 & !self.layout.boat_mask() | self.layout.boat(place);
        }
        self
    }

    /// Moves only the boat in the goal.
    pub(super) const fn with_goal_boat(mut self, name: &str) -> Self {
        if self.is_packed() {
            self.goal = self.with_boat_at(self.goal, self.facts.place(name));
        }
        self
    }

    /// `goal` with the boat at `place`, or with `None` anywhere.
    const fn with_boat_at(&self, goal: Goal, place: Option<Place>) -> Goal {
        let boat = self.layout.boat_mask();
        match place {
            Some(place) => Goal { mask: goal.mask | boat, bits: goal.bits & !boat | self.layout.boat(place) },
            None => Goal { mask: goal.mask & !boat, bits: goal.bits & !boat },
        }
    }

    const fn own_start_boat(&self) -> Place {
        if let Some(name) = self.facts.boat_from
            && let Some(place) = self.facts.place(name)
        {
            return place;
        }
        let mut first = self.facts.last_place();
        let mut roles = self.facts.cast.roles();
        while let [role, rest @ ..] = roles {
            if role.rows && role.count > 0 && self.facts.origin(role).0 < first.0 {
                first = self.facts.origin(role);
            }
            roles = rest;
        }
        first
    }

    const fn own_goal_boat(&self) -> Option<Place> {
        match self.facts.boat_to {
            Some(name) => self.facts.place(name),
            None => None,
        }
    }

    /// These fields of a party, at every place in a state.
    const fn everywhere(&self, fields: u64) -> u64 {
        let mut mask = 0;
        let mut place = 0;
        while place < self.facts.last_place().0 {
            mask |= self.layout.party(Party(fields), Place(place));
            place += 1;
        }
        mask
    }
}
