//! A puzzle, and the methods that describe one.

use super::ends::Goal;
use super::layout::Layout;
use super::{Cast, MAX_PLACES, Notation, Rule, State};

/// A cast, a boat, the rules, and where everyone starts and ends.
///
/// ```
/// use river_crossing::{Cast, Puzzle, Role, never};
///
/// const CAST: Cast = Cast::new(&[Role::new("monk").count(3), Role::new("demon").count(3)]);
/// const PUZZLE: Puzzle = Puzzle::new(CAST).seats(2).rules(&[never!(CAST, "demon > monk and monk")]).checked();
///
/// const _: () = assert!(PUZZLE.is_safe(PUZZLE.start));
/// const _: () = assert!(PUZZLE.cross(PUZZLE.start, CAST.party(&["monk", "monk"])).is_err());
/// assert_eq!(PUZZLE.seats, Some(2));
/// ```
///
/// Its [`Facts`] read like fields, but only the methods can change them, so no check is skipped:
///
/// ```compile_fail,E0594
/// let mut puzzle = river_crossing::WOLF_GOAT_CABBAGE;
/// puzzle.max_weight = Some(100);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a puzzle's methods return the changed puzzle, and leave this one as it was"]
pub struct Puzzle<'a> {
    /// Where everyone begins. It means nothing unless [`Puzzle::is_packed`].
    pub start: State,
    pub(super) facts: Facts<'a>,
    pub(super) layout: Layout,
    pub(super) goal: Goal,
    /// Whether [`Puzzle::starting_at`] gave the start, and whether [`Puzzle::ending_at`] gave the goal.
    pub(super) is_start_given: bool,
    pub(super) is_goal_given: bool,
    /// For each place, a bit for each that one crossing reaches.
    pub(super) exits: [u8; MAX_PLACES],
    /// Whether it passes [`Puzzle::check`] and is packed.
    pub(super) is_usable: bool,
}

/// What a [`Puzzle`] was told. The fields are a puzzle file's keys.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Facts<'a> {
    /// What to call it.
    pub title: &'a str,
    /// What its statement begins with.
    pub story: Option<&'a str>,
    /// How to write its states, where the cast's default will not do.
    pub notation: Option<Notation>,
    /// Who has to cross.
    pub cast: Cast<'a>,
    /// What must never happen.
    pub rules: &'a [Rule<'a>],
    /// How many the boat holds, rowers included.
    pub seats: Option<u32>,
    /// How much the boat holds, rowers included.
    pub max_weight: Option<u32>,
    /// The banks and islands.
    pub places: &'a [&'a str],
    /// The pairs of places that one crossing joins, if not each place and the next.
    pub routes: Option<&'a [[&'a str; 2]]>,
    /// Where the boat starts, if not at the first place that has a rower.
    pub boat_from: Option<&'a str>,
    /// Where the boat must end, if that matters.
    pub boat_to: Option<&'a str>,
    /// Crossings are numbered from 1 to this, over and over.
    pub cycle: Option<u32>,
}

impl<'a> core::ops::Deref for Puzzle<'a> {
    type Target = Facts<'a>;

    #[inline]
    fn deref(&self) -> &Facts<'a> {
        &self.facts
    }
}

impl<'a> Puzzle<'a> {
    /// The places that a puzzle has unless it is given others.
    pub const BANKS: &'static [&'static str] = &["left", "right"];

    /// A puzzle with two banks, no rules and a boat without limits. The roles give the start and the goal.
    pub const fn new(cast: Cast<'a>) -> Self {
        let facts = Facts {
            title: "A river crossing",
            story: None,
            notation: None,
            cast,
            rules: &[],
            seats: None,
            max_weight: None,
            places: Self::BANKS,
            routes: None,
            boat_from: None,
            boat_to: None,
            cycle: None,
        };
        let blank = Self {
            start: State(0),
            facts,
            layout: Layout::new(&facts),
            goal: Goal::NOWHERE,
            is_start_given: false,
            is_goal_given: false,
            exits: [0; MAX_PLACES],
            is_usable: false,
        };
        blank.settled()
    }

    /// Its facts, for a `const fn`, which cannot go through `Deref`.
    #[inline]
    pub const fn facts(&self) -> &Facts<'a> {
        &self.facts
    }

    /// Sets the title.
    pub const fn title(mut self, title: &'a str) -> Self {
        self.facts.title = title;
        self
    }

    /// Sets the story that its statement begins with.
    pub const fn story(mut self, story: &'a str) -> Self {
        self.facts.story = Some(story);
        self
    }

    /// Sets how its states are written.
    pub const fn notation(mut self, notation: Notation) -> Self {
        self.facts.notation = Some(notation);
        self
    }

    /// Sets the rules, all in one list.
    ///
    /// # Panics
    ///
    /// If the puzzle has rules already, since two lists cannot be joined without a heap. Also if a rule
    /// was compiled for a cast with other names, or the same in another order. In a constant, either
    /// is a compile error:
    ///
    /// ```compile_fail,E0080
    /// # use river_crossing::{Cast, Puzzle, Role, never};
    /// const MC: Cast = Cast::new(&[Role::new("m").count(3), Role::new("c").count(3)]);
    /// const CM: Cast = Cast::new(&[Role::new("c").count(3), Role::new("m").count(3)]);
    /// const PUZZLE: Puzzle = Puzzle::new(CM).rules(&[never!(MC, "c > m and m")]);
    /// ```
    pub const fn rules(self, rules: &'a [Rule<'a>]) -> Self {
        assert!(
            self.facts.rules.is_empty(),
            "this puzzle has rules already; give them in one list, or use `replace_rules`"
        );
        self.replace_rules(rules)
    }

    /// Drops the puzzle's rules, and gives it these.
    ///
    /// # Panics
    ///
    /// If one was compiled for another cast.
    pub const fn replace_rules(mut self, rules: &'a [Rule<'a>]) -> Self {
        let mut unchecked = rules;
        while let [rule, rest @ ..] = unchecked {
            assert!(rule.fingerprint == self.facts.cast.fingerprint, "a rule was compiled for another cast");
            unchecked = rest;
        }
        self.facts.rules = rules;
        self.settled()
    }

    /// Limits how many the boat holds.
    pub const fn seats(mut self, seats: u32) -> Self {
        self.facts.seats = Some(seats);
        self
    }

    /// Limits how much the boat holds.
    ///
    /// # Panics
    ///
    /// If someone has no weight. In a constant that is a compile error.
    pub const fn max_weight(mut self, max_weight: u32) -> Self {
        assert!(self.facts.cast.unweighed().is_none(), "with `max_weight`, every role needs a weight");
        self.facts.max_weight = Some(max_weight);
        self
    }

    /// Names two to eight places, in place of the two banks.
    ///
    /// ```
    /// use river_crossing::{Cast, ConstPlan, Puzzle, Role};
    ///
    /// const CAST: Cast = Cast::new(&[Role::new("pirate"), Role::new("chest").passenger().to("island")]);
    /// const BURIAL: Puzzle = Puzzle::new(CAST).seats(2).places(&["left", "island", "right"]).checked();
    /// const PLAN: ConstPlan<16> = BURIAL.solve().unwrap();
    /// const _: () = assert!(PLAN.crossings() == 2);
    /// ```
    pub const fn places(mut self, places: &'a [&'a str]) -> Self {
        self.facts.places = places;
        self.settled()
    }

    /// Says which pairs of places one crossing joins, both ways.
    pub const fn routes(mut self, routes: &'a [[&'a str; 2]]) -> Self {
        self.facts.routes = Some(routes);
        self.settled()
    }

    /// Says where the boat starts.
    pub const fn boat_from(mut self, place: &'a str) -> Self {
        self.facts.boat_from = Some(place);
        self.settled().with_start_boat(place)
    }

    /// Says where the boat must end.
    pub const fn boat_to(mut self, place: &'a str) -> Self {
        self.facts.boat_to = Some(place);
        self.settled().with_goal_boat(place)
    }

    /// Numbers the crossings from 1 to `cycle`, over and over, for rules that mention `phase`.
    pub const fn cycle(mut self, cycle: u32) -> Self {
        self.facts.cycle = Some(cycle);
        self.settled()
    }

    /// The same puzzle with only some of its rules. Its states keep their meaning.
    pub(crate) const fn with_fewer_rules(mut self, rules: &'a [Rule<'a>]) -> Self {
        self.facts.rules = rules;
        self
    }

    /// Works out again what follows from the facts. A flaw is not an error yet, since the next
    /// method may mend it: a role can name an island before `places` does.
    const fn settled(mut self) -> Self {
        let layout = Layout::new(&self.facts);
        let keeps_start = !self.is_start_given || self.layout.agrees_on(&layout, self.start);
        let keeps_goal = !self.is_goal_given || self.layout.agrees_on(&layout, State(self.goal.bits));
        assert!(
            keeps_start && keeps_goal,
            "this changes what a state means; call `starting_at` and `ending_at` after it"
        );
        self.layout = layout;
        self.exits = self.facts.exits();
        self.is_usable = self.is_packed() && self.facts.check().is_ok();
        self.with_missing_ends()
    }
}
