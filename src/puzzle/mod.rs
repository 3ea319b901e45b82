//! The puzzle as plain data, and everything about it that a `const fn` can work out.
//!
//! A `const fn` can call no closure and no trait method, so rules are values, not code. One
//! [`Puzzle`] therefore serves the compiler, the build script and a running program alike.
//! Nothing here needs a heap: whatever needs room borrows it from the caller.

mod cast;
mod cast_error;
mod classic;
mod least_time;
mod loads;
mod names;
mod referee;
mod role;
mod rule;
pub mod rule_parser;
mod state;
mod stepper;

pub use cast::{Cast, MAX_NUMBER, MAX_ROLES, Members, Party};
pub use cast_error::CastError;
pub use classic::WOLF_GOAT_CABBAGE;
pub use least_time::{ConstPlan, OutOfRoom};
pub use loads::FloatingLoads;
pub use names::NameError;
pub use referee::{Breach, Fault};
pub use role::Role;
pub use rule::{Comparison, Op, Rule, Scope};
pub use state::{Goal, Notation, Side, State};
pub use stepper::{Frame, Step, Stepper};

/// A cast, a boat, the rules, and where everyone starts and ends.
///
/// ```
/// use river_crossing::{Cast, Puzzle, Role, never};
///
/// const CAST: Cast = Cast::new(&[Role::new("monk").count(3), Role::new("demon").count(3)]);
/// const PUZZLE: Puzzle = Puzzle::new(CAST).seats(2).rules(&[never!(CAST, "demon > monk and monk")]);
///
/// const _: () = assert!(PUZZLE.is_safe(PUZZLE.start));
/// const _: () = assert!(PUZZLE.cross(PUZZLE.start, CAST.party(&["monk", "monk"])).is_err());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// What to call it.
    pub title: &'a str,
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
    /// Where everyone begins.
    pub start: State,
    /// Where everyone must end.
    pub goal: Goal,
}

impl<'a> Puzzle<'a> {
    /// A puzzle with no rules and a boat without limits. The roles give the start and the goal.
    pub const fn new(cast: Cast<'a>) -> Self {
        let (mut start, mut end) = (0, 0);
        let mut members = cast.members(cast.everyone());
        while let Some((index, count)) = members.next_member() {
            let role = &cast.roles()[index];
            let all = cast.pack(index, count);
            if role.from.is_left() {
                start += all;
            }
            if role.destination().is_left() {
                end += all;
            }
        }
        Self {
            title: "A river crossing",
            notation: None,
            cast,
            rules: &[],
            seats: None,
            max_weight: None,
            start: cast.state(Party(start), Side::Left),
            goal: Goal { left: Party(end), boat: None },
        }
    }

    /// Sets the title.
    pub const fn title(mut self, title: &'a str) -> Self {
        self.title = title;
        self
    }

    /// Sets the rules.
    ///
    /// # Panics
    ///
    /// If one was compiled for a cast laid out otherwise. In a constant that is a compile error:
    ///
    /// ```compile_fail,E0080
    /// # use river_crossing::{Cast, Puzzle, Role, never};
    /// const THREE: Cast = Cast::new(&[Role::new("m").count(3), Role::new("c").count(3)]);
    /// const FOUR: Cast = Cast::new(&[Role::new("m").count(4), Role::new("c").count(4)]);
    /// const PUZZLE: Puzzle = Puzzle::new(FOUR).rules(&[never!(THREE, "c > m and m")]);
    /// ```
    pub const fn rules(mut self, rules: &'a [Rule<'a>]) -> Self {
        let mut unchecked = rules;
        while let [rule, rest @ ..] = unchecked {
            assert!(rule.seams == self.cast.seams, "a rule was compiled for another cast");
            unchecked = rest;
        }
        self.rules = rules;
        self
    }

    /// Limits how many the boat holds.
    pub const fn seats(mut self, seats: u32) -> Self {
        self.seats = Some(seats);
        self
    }

    /// Limits how much the boat holds.
    ///
    /// # Panics
    ///
    /// If someone has no weight. In a constant that is a compile error.
    pub const fn max_weight(mut self, max_weight: u32) -> Self {
        assert!(self.cast.unweighed().is_none(), "with `max_weight`, every role needs a weight");
        self.max_weight = Some(max_weight);
        self
    }
}
