//! What is safe and what is legal, stated plainly. Every search is tested against this.

use super::rule::Circumstances;
use super::{Breach, Crossing, Crowd, Fault, Party, Place, Puzzle, Scene, State, attempt};

impl Puzzle<'_> {
    /// Whether `state` is this puzzle's, and no rule is broken anywhere in it.
    #[inline]
    pub const fn is_safe(&self, state: State) -> bool {
        self.holds(state) && self.breach(state).is_none()
    }

    /// The first rule broken at the first place where any is.
    #[inline]
    pub const fn breach(&self, state: State) -> Option<Breach> {
        self.breach_in(Scene::Packed(state))
    }

    /// [`Puzzle::breach`] for a state in either form.
    #[inline(always)] // so that each caller has it for its own form of state
    pub const fn breach_in(&self, scene: Scene) -> Option<Breach> {
        let boat = self.boat_in(scene);
        let mut place = Place::FIRST;
        while place.0 < self.facts.place_count() {
            let crowd = self.crowd_at(scene, place);
            let circumstances = Circumstances { has_boat: place.0 == boat.0, ..Circumstances::NONE };
            let mut index = 0;
            while index < self.facts.rules.len() {
                let rule = &self.facts.rules[index];
                if rule.is_broken_in(&self.facts.cast, crowd, &circumstances) && rule.applies_at(&self.facts, place) {
                    return Some(Breach { rule: index, place });
                }
                index += 1;
            }
            place.0 += 1;
        }
        None
    }

    /// Why the boat may never carry `load`, whatever the state.
    pub const fn boat_fault(&self, load: Party) -> Option<Fault> {
        if self.facts.cast.holds(load) { self.load_fault(Crowd::Packed(load), None) } else { Some(Fault::Foreign) }
    }

    /// Takes `load` across, where the boat has only one way to go.
    ///
    /// ```
    /// use river_crossing::{Fault, WOLF_GOAT_CABBAGE as PUZZLE};
    ///
    /// let with = |passenger| PUZZLE.cross(PUZZLE.start, PUZZLE.cast.party(&["man", passenger]));
    /// assert!(with("goat").is_ok());
    /// assert!(matches!(with("wolf"), Err(Fault::OnBank(_))));
    /// ```
    ///
    /// # Errors
    ///
    /// The first reason why the crossing is illegal.
    pub const fn cross(&self, state: State, load: Party) -> Result<State, Fault> {
        match self.only_exit(self.boat(state)) {
            Some(to) => self.make(state, Crossing { load, to }),
            None => Err(Fault::NoDestination),
        }
    }

    /// Makes one crossing.
    ///
    /// # Errors
    ///
    /// The first reason why the crossing is illegal.
    pub const fn make(&self, state: State, crossing: Crossing) -> Result<State, Fault> {
        if !self.is_usable || !self.holds(state) || !self.facts.cast.holds(crossing.load) {
            return Err(Fault::Foreign);
        }
        self.make_own(state, crossing)
    }

    /// [`Puzzle::make`], for a state and a load that are known to be this puzzle's.
    #[inline]
    pub(crate) const fn make_own(&self, state: State, crossing: Crossing) -> Result<State, Fault> {
        if !self.has_route(self.boat(state), crossing.to) {
            return Err(Fault::NoRoute);
        }
        if let Some(fault) = self.boarding_fault(state, crossing.load) {
            return Err(fault);
        }
        let next = self.ferry(state, crossing);
        match self.breach(next) {
            Some(breach) => Err(Fault::OnBank(breach)),
            None => Ok(next),
        }
    }

    /// The legal crossing from `state` to `next`.
    ///
    /// # Errors
    ///
    /// If no one crossing leads there, or the one that does is illegal.
    pub const fn crossing_between(&self, state: State, next: State) -> Result<Crossing, Fault> {
        if !self.is_usable || !self.holds(state) || !self.holds(next) {
            return Err(Fault::Foreign);
        }
        self.crossing_between_own(state, next)
    }

    /// [`Puzzle::crossing_between`], for states that are known to be this puzzle's.
    #[inline]
    pub(crate) const fn crossing_between_own(&self, state: State, next: State) -> Result<Crossing, Fault> {
        let from = self.boat(state);
        if from.0 == self.boat(next).0
            || !self.facts.cast.includes(self.party_at(state, from), self.party_at(next, from))
        {
            return Err(Fault::NotOneCrossing);
        }
        let crossing = self.crossing_to(state, next);
        if attempt!(self.make_own(state, crossing)).0 == next.0 { Ok(crossing) } else { Err(Fault::NotOneCrossing) }
    }

    /// Why `load` may not set off from `state`.
    #[inline]
    pub(crate) const fn boarding_fault(&self, state: State, load: Party) -> Option<Fault> {
        // One subtraction shows that everyone is at the boat. Only if it fails, or trips count, is each role looked at.
        let is_clear = !self.has_memory() && self.facts.cast.includes(self.party_at(state, self.boat(state)), load);
        if !is_clear {
            let mut members = self.facts.cast.members(load);
            while let Some((role, count)) = members.next_member() {
                if let Some(fault) = self.member_fault(Scene::Packed(state), role, count) {
                    return Some(fault);
                }
            }
        }
        self.load_fault(Crowd::Packed(load), Some(Scene::Packed(state)))
    }

    /// Why so many of `role` cannot step aboard.
    #[inline]
    pub(crate) const fn member_fault(&self, scene: Scene, role: usize, count: u32) -> Option<Fault> {
        let cast = &self.facts.cast;
        if count > self.crowd_at(scene, self.boat_in(scene)).count(cast, role) {
            Some(Fault::Absent(role))
        } else if self.is_tired(scene, role) {
            Some(Fault::Tired(role))
        } else {
            None
        }
    }

    /// Whether `role` has made all the trips that it may.
    #[inline]
    pub(crate) const fn is_tired(&self, scene: Scene, role: usize) -> bool {
        matches!(self.facts.cast.roles()[role].trips, Some(most) if self.trips_made(scene, role) >= most)
    }

    /// Why the boat may not carry `load`. Without a scene, rules with memory are passed over.
    #[inline(always)]
    pub(crate) const fn load_fault(&self, load: Crowd, scene: Option<Scene>) -> Option<Fault> {
        let cast = &self.facts.cast;
        if matches!(self.facts.seats, Some(seats) if load.heads(cast) > seats as u64) {
            return Some(Fault::TooMany);
        } else if matches!(self.facts.max_weight, Some(most) if load.weight(cast) > most as u64) {
            return Some(Fault::TooHeavy);
        } else if !load.can_row(cast) {
            return Some(Fault::NobodyRows);
        }
        let mut circumstances = Circumstances { has_boat: true, ..Circumstances::NONE };
        if let Some(scene) = scene {
            circumstances.phase = self.phase(scene);
            circumstances.previous = self.previous(scene);
        }
        let mut index = 0;
        while index < self.facts.rules.len() {
            let rule = &self.facts.rules[index];
            if rule.applies_aboard()
                && (scene.is_some() || !rule.has_memory())
                && rule.is_broken_in(cast, load, &circumstances)
            {
                return Some(Fault::InBoat(index));
            }
            index += 1;
        }
        None
    }
}
