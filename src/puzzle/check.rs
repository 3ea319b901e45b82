//! Whether a puzzle's parts agree with each other.

use super::message::Message;
use super::names::{is_well_formed, same};
use super::{Excerpt, Facts, MAX_NUMBER, MAX_PLACES, Puzzle, Scope, Source, attempt};

/// Why a puzzle cannot be solved or played. A number is the index of the place, route, role or rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are not two to eight places.
    PlaceCount,
    /// A place's name is malformed, reserved or used twice.
    PlaceName(usize),
    /// A route does not join two of the places.
    Route(usize),
    /// No way leads to this place from the first.
    Unreachable(usize),
    /// A role starts at an unknown place.
    RoleFrom(usize),
    /// A role ends at an unknown place.
    RoleTo(usize),
    /// The boat starts at an unknown place.
    BoatFrom,
    /// The boat ends at an unknown place.
    BoatTo,
    /// A rule applies at an unknown place.
    RulePlace(usize),
    /// A rule mentions `phase` or `previous`, and is not for the boat alone.
    MemoryAshore(usize),
    /// A rule mentions `phase`, and there is no cycle.
    NoCycle(usize),
    /// A rule mentions `weight`, and someone has none.
    Unweighed(usize),
    /// The cycle is 0, or over [`MAX_NUMBER`].
    Cycle,
    /// The start is a state of some other puzzle.
    ForeignStart,
}

impl PuzzleError {
    /// The cause and the remedy.
    pub const fn message(self) -> &'static str {
        match self {
            Self::PlaceCount => "a puzzle has two to eight places",
            Self::PlaceName(_) => {
                "a place's name is a letter followed by letters, digits and `_`; it differs from the other \
                 places', and is not `any`, `anywhere`, `banks` or `boat`"
            }
            Self::Route(_) => "a route joins two different places, both of them in `places`",
            Self::Unreachable(_) => "no route leads to this place from the first; add one to `routes`",
            Self::RoleFrom(_) | Self::RoleTo(_) => "a role starts or ends at a place that is not in `places`",
            Self::BoatFrom | Self::BoatTo => "the boat starts or ends at a place that is not in `places`",
            Self::RulePlace(_) => "a rule applies at a place that is not in `places`",
            Self::MemoryAshore(_) => "`phase` and `previous` are only for a boat rule; give it `where = \"boat\"`",
            Self::NoCycle(_) => {
                "`phase` is a crossing's number in the `cycle`; give the puzzle one, such as `cycle = 2`"
            }
            Self::Unweighed(_) => "a rule mentions `weight`, so every role needs a weight",
            Self::Cycle => "a cycle is from 1 to 1,000,000,000 crossings",
            Self::ForeignStart => "the start is a state of another puzzle",
        }
    }
}

impl Puzzle<'_> {
    /// Ends a puzzle's description, and makes sure that its parts agree.
    ///
    /// The other methods cannot do that, since a later one may mend a flaw: a role can name an island
    /// before [`Puzzle::places`] does.
    ///
    /// # Panics
    ///
    /// If [`Puzzle::check`] finds a flaw. In a constant that is a compile error, which names the word:
    ///
    /// ```compile_fail,E0080
    /// # use river_crossing::{Cast, Puzzle, Role};
    /// const CAST: Cast = Cast::new(&[Role::new("pirate").to("island")]);
    /// const PUZZLE: Puzzle = Puzzle::new(CAST).seats(2).checked();
    /// ```
    pub const fn checked(self) -> Self {
        let Err(flaw) = self.check() else { return self };
        match self.facts.word_at_fault(flaw) {
            Some(word) => Message::at(&Excerpt::of(word)).then(flaw.message()).panic(),
            None => panic!("{}", flaw.message()),
        }
    }

    /// Finds the first flaw. Every search does this first.
    ///
    /// # Errors
    ///
    /// If the puzzle's parts do not agree, as when a role starts at a place that it lacks.
    pub const fn check(&self) -> Result<(), PuzzleError> {
        attempt!(self.facts.check());
        if self.is_packed() && !self.holds(self.start) { Err(PuzzleError::ForeignStart) } else { Ok(()) }
    }
}

impl<'a> Facts<'a> {
    const fn word_at_fault(&self, flaw: PuzzleError) -> Option<&'a str> {
        match flaw {
            PuzzleError::RoleFrom(role) => self.cast.roles()[role].from,
            PuzzleError::RoleTo(role) => self.cast.roles()[role].to,
            PuzzleError::PlaceName(place) | PuzzleError::Unreachable(place) => Some(self.places[place]),
            PuzzleError::Route(route) => {
                let ends = &self.routes.expect("a route is at fault")[route];
                if self.place(ends[0]).is_none() { Some(ends[0]) } else { Some(ends[1]) }
            }
            PuzzleError::BoatFrom => self.boat_from,
            PuzzleError::BoatTo => self.boat_to,
            PuzzleError::RulePlace(rule) => self.unknown_place(self.rules[rule].places),
            PuzzleError::MemoryAshore(rule) | PuzzleError::NoCycle(rule) | PuzzleError::Unweighed(rule) => {
                Some(self.rules[rule].never())
            }
            PuzzleError::Cycle => Some("cycle"),
            _ => None,
        }
    }

    const fn unknown_place(&self, mut names: &[&'a str]) -> Option<&'a str> {
        while let [name, rest @ ..] = names {
            if self.place(name).is_none() {
                return Some(name);
            }
            names = rest;
        }
        None
    }

    pub(super) const fn check(&self) -> Result<(), PuzzleError> {
        attempt!(self.check_places());
        attempt!(self.check_routes());
        attempt!(self.check_ends());
        if matches!(self.cycle, Some(cycle) if cycle == 0 || cycle > MAX_NUMBER) {
            return Err(PuzzleError::Cycle);
        }
        self.check_rules()
    }

    const fn check_places(&self) -> Result<(), PuzzleError> {
        if !matches!(self.places.len(), 2..=MAX_PLACES) {
            return Err(PuzzleError::PlaceCount);
        }
        let mut index = 0;
        while index < self.places.len() {
            let name = self.places[index];
            let is_reserved = same(name, "any") || same(name, "anywhere") || same(name, "banks") || same(name, "boat");
            let is_first = matches!(self.place(name), Some(place) if place.index() == index);
            if is_reserved || !is_first || !is_well_formed(name) {
                return Err(PuzzleError::PlaceName(index));
            }
            index += 1;
        }
        Ok(())
    }

    const fn check_routes(&self) -> Result<(), PuzzleError> {
        let Some(routes) = self.routes else { return Ok(()) };
        let mut index = 0;
        while index < routes.len() {
            let [one, other] = routes[index];
            if self.place(one).is_none() || self.place(other).is_none() || same(one, other) {
                return Err(PuzzleError::Route(index));
            }
            index += 1;
        }
        // Each round over the places reaches at least one more, or none ever will.
        let exits = self.exits();
        let mut reached = 1u8;
        let mut turn = 0;
        while turn < MAX_PLACES * MAX_PLACES {
            if reached >> (turn % MAX_PLACES) & 1 == 1 {
                reached |= exits[turn % MAX_PLACES];
            }
            turn += 1;
        }
        let missed = reached.trailing_ones() as usize;
        if missed < self.places.len() { Err(PuzzleError::Unreachable(missed)) } else { Ok(()) }
    }

    const fn check_ends(&self) -> Result<(), PuzzleError> {
        let mut index = 0;
        while index < self.cast.roles().len() {
            let role = &self.cast.roles()[index];
            if matches!(role.from, Some(name) if self.place(name).is_none()) {
                return Err(PuzzleError::RoleFrom(index));
            }
            if matches!(role.to, Some(name) if !self.is_end(name)) {
                return Err(PuzzleError::RoleTo(index));
            }
            index += 1;
        }
        if matches!(self.boat_from, Some(name) if self.place(name).is_none()) {
            return Err(PuzzleError::BoatFrom);
        }
        if matches!(self.boat_to, Some(name) if !self.is_end(name)) { Err(PuzzleError::BoatTo) } else { Ok(()) }
    }

    const fn is_end(&self, name: &str) -> bool {
        same(name, "any") || self.place(name).is_some()
    }

    const fn check_rules(&self) -> Result<(), PuzzleError> {
        let is_weighed = self.cast.unweighed().is_none();
        let mut index = 0;
        while index < self.rules.len() {
            let rule = &self.rules[index];
            if self.unknown_place(rule.places).is_some() {
                return Err(PuzzleError::RulePlace(index));
            } else if rule.has_memory() && !matches!(rule.scope, Scope::Boat) {
                return Err(PuzzleError::MemoryAshore(index));
            } else if rule.reads(Source::Phase) && self.cycle.is_none() {
                return Err(PuzzleError::NoCycle(index));
            } else if rule.weighs() && !is_weighed {
                return Err(PuzzleError::Unweighed(index));
            }
            index += 1;
        }
        Ok(())
    }
}

impl core::fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for PuzzleError {}
