//! What is safe and what is legal, stated plainly. Every search is tested against this.

use super::{Party, Puzzle, Side, State};

/// A rule broken on a bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The rule's index in [`Puzzle::rules`].
    pub rule: usize,
    /// Where it is broken.
    pub bank: Side,
}

/// Why a crossing is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The load has more of this role than the boat's bank has.
    Absent(usize),
    /// More are aboard than there are seats.
    TooMany,
    /// The load is over the weight limit.
    TooHeavy,
    /// Nobody aboard rows, or the boat is empty.
    NobodyRows,
    /// The load breaks the rule with this index.
    InBoat(usize),
    /// A bank is unsafe afterwards.
    OnBank(Breach),
    /// No single load leads from one state to the other.
    NotOneCrossing,
}

impl Puzzle<'_> {
    /// Whether no rule is broken on either bank.
    #[inline]
    pub const fn is_safe(&self, state: State) -> bool {
        self.breach(state).is_none()
    }

    /// The first rule broken on the left bank, or else on the right.
    #[inline]
    pub const fn breach(&self, state: State) -> Option<Breach> {
        if let Some(rule) = self.broken_rule(state.left(), false) {
            return Some(Breach { rule, bank: Side::Left });
        }
        match self.broken_rule(self.cast.bank(state, Side::Right), false) {
            Some(rule) => Some(Breach { rule, bank: Side::Right }),
            None => None,
        }
    }

    /// Why the boat may not carry `load`. That never depends on the state.
    pub const fn boat_fault(&self, load: Party) -> Option<Fault> {
        if matches!(self.seats, Some(seats) if self.cast.heads(load) > seats as u64) {
            Some(Fault::TooMany)
        } else if matches!(self.max_weight, Some(most) if self.cast.weight(load) > most as u64) {
            Some(Fault::TooHeavy)
        } else if !self.cast.can_row(load) {
            Some(Fault::NobodyRows)
        } else if let Some(rule) = self.broken_rule(load, true) {
            Some(Fault::InBoat(rule))
        } else {
            None
        }
    }

    /// Makes one crossing.
    ///
    /// ```
    /// use river_crossing::{Fault, WOLF_GOAT_CABBAGE as PUZZLE};
    ///
    /// let with = |passenger| PUZZLE.cross(PUZZLE.start, PUZZLE.cast.party(&["man", passenger]));
    /// assert!(with("goat").is_ok());
    /// assert!(matches!(with("wolf"), Err(Fault::OnBank(_))));
    /// ```
    pub const fn cross(&self, state: State, load: Party) -> Result<State, Fault> {
        let at_boat = self.cast.bank(state, state.boat());
        let mut members = self.cast.members(load);
        while let Some((role, count)) = members.next_member() {
            if count > self.cast.count(at_boat, role) {
                return Err(Fault::Absent(role));
            }
        }
        if let Some(fault) = self.boat_fault(load) {
            return Err(fault);
        }
        let next = state.ferry(load);
        match self.breach(next) {
            Some(breach) => Err(Fault::OnBank(breach)),
            None => Ok(next),
        }
    }

    /// The load of the legal crossing from `state` to `next`.
    #[inline]
    pub const fn crossing_between(&self, state: State, next: State) -> Result<Party, Fault> {
        let (before, after) = (self.cast.bank(state, state.boat()), self.cast.bank(next, state.boat()));
        if state.boat().is_left() == next.boat().is_left() || !self.cast.includes(before, after) {
            return Err(Fault::NotOneCrossing);
        }
        let load = state.load_to(next);
        match self.cross(state, load) {
            Ok(_) => Ok(load),
            Err(fault) => Err(fault),
        }
    }

    #[inline]
    const fn broken_rule(&self, party: Party, in_boat: bool) -> Option<usize> {
        let mut index = 0;
        while index < self.rules.len() {
            let rule = &self.rules[index];
            if rule.scope.covers(in_boat) && rule.is_broken_by(&self.cast, party) {
                return Some(index);
            }
            index += 1;
        }
        None
    }
}
