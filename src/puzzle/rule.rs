//! A rule is a short program over head counts: add some up, compare, and go on while that holds.
//!
//! ```text
//! "cannibal > missionary and missionary"
//!     Add +1 cannibal, Add -1 missionary, Test > 0,    Add +1 missionary, Test > 0
//! ```
//!
//! Most conditions only ask whether someone is there. Those also become two masks, which settle
//! most rules without running the program at all.

use super::names::same;
use super::scene::{HEADS, WEIGHT};
use super::{Cast, Crowd, Facts, Party, Place};

/// Where a rule applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Ashore.
    Banks,
    /// In the boat.
    Boat,
    /// Ashore and in the boat.
    Anywhere,
}

/// Which signs of a sum satisfy a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Comparison {
    pub(crate) below: bool,
    pub(crate) equal: bool,
    pub(crate) above: bool,
}

impl Comparison {
    pub(crate) const EQUAL: Self = Self { below: false, equal: true, above: false };
    pub(crate) const ABOVE: Self = Self { below: false, equal: false, above: true };

    #[inline]
    pub(crate) const fn accepts(self, sum: i64) -> bool {
        (sum < 0 && self.below) || (sum == 0 && self.equal) || (sum > 0 && self.above)
    }
}

/// What a name in a rule is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// Those in the place that the rule is applied to.
    Here,
    /// The load of the crossing before.
    Previous,
    /// Whether the boat is here.
    Boat,
    /// This crossing's number in the cycle.
    Phase,
}

/// A name in a rule, looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub(crate) source: Source,
    /// Where to find it in a listed crowd, and in a packed one.
    pub(crate) slot: u32,
    pub(crate) fields: u64,
    /// Whether that is a single field, which needs no adding up.
    pub(crate) is_role: bool,
}

impl Term {
    pub(crate) const EVERYONE: Self = Self { source: Source::Here, slot: HEADS, fields: u64::MAX, is_role: false };
    pub(crate) const WEIGHT: Self = Self { slot: WEIGHT, ..Self::EVERYONE };
}

/// One instruction of a compiled rule. [`rule_parser`](super::rule_parser) writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Adds a multiple of a count to the running sum.
    #[non_exhaustive]
    Add {
        /// The multiplier, negative on the right of a comparison.
        times: i64,
        /// What to count.
        term: Term,
    },
    /// Ends a condition, by comparing the running sum and a constant with zero.
    #[non_exhaustive]
    Test {
        /// The condition's plain numbers, summed.
        constant: i64,
        /// The outcomes for which it holds.
        comparison: Comparison,
    },
}

impl Op {
    /// Fills a buffer before the parser does.
    pub const BLANK: Self = Self::Add { times: 0, term: Term::EVERYONE };
}

/// What a rule can see besides those in the place.
pub(super) struct Circumstances<'s> {
    pub has_boat: bool,
    pub phase: u32,
    pub previous: Crowd<'s>,
}

impl Circumstances<'_> {
    pub const NONE: Self = Self { has_boat: false, phase: 1, previous: Crowd::Packed(Party::NOBODY) };
}

/// Something that must never hold in one place. Write one with [`never!`](crate::never).
#[derive(Clone, Copy, Debug)]
#[must_use = "a rule's methods return the changed rule, and leave this one as it was"]
pub struct Rule<'a> {
    /// What messages say when it is broken.
    pub because: &'a str,
    /// Where it applies.
    pub scope: Scope,
    /// The places ashore where it applies, if not all of them.
    pub places: &'a [&'a str],
    never: &'a str,
    pub(crate) ops: &'a [Op],
    /// Individuals who must all be there for it to be broken.
    pub(crate) present: u64,
    /// Fields that must all be empty for it to be broken.
    pub(crate) absent: u64,
    /// Whether those two masks say all that the program does.
    pub(crate) masks_suffice: bool,
    /// A bit for each [`Source`] that it reads.
    sources: u8,
    weighs: bool,
    /// The fingerprint of the cast that it was compiled for.
    pub(super) fingerprint: u64,
}

impl<'a> Rule<'a> {
    /// The rule whose text `never` compiled to `ops` for `cast`. It is public only for the macro.
    #[doc(hidden)]
    pub const fn new(cast: &Cast, never: &'a str, ops: &'a [Op]) -> Self {
        let mut rule = Self {
            because: never,
            scope: Scope::Anywhere,
            places: &[],
            never,
            ops,
            present: 0,
            absent: 0,
            masks_suffice: true,
            sources: 0,
            weighs: false,
            fingerprint: cast.fingerprint,
        };
        let mut rest = ops;
        let mut at_condition = true;
        while let [op, tail @ ..] = rest {
            if at_condition {
                rule.add_to_masks(rest);
            }
            if let Op::Add { term, .. } = op {
                rule.sources |= 1 << term.source as u8;
                rule.weighs |= term.slot == WEIGHT;
            }
            at_condition = matches!(op, Op::Test { .. });
            rest = tail;
        }
        rule
    }

    /// Takes in the condition that `ops` starts with, if it is `not NAME` or one individual's name.
    const fn add_to_masks(&mut self, ops: &[Op]) {
        match *ops {
            [Op::Add { times: 1, term }, Op::Test { constant: 0, comparison }, ..]
                if matches!(term.source, Source::Here) && term.slot != WEIGHT =>
            {
                match comparison {
                    Comparison::EQUAL => self.absent |= term.fields,
                    Comparison::ABOVE if term.fields.is_power_of_two() => self.present |= term.fields,
                    _ => self.masks_suffice = false,
                }
            }
            _ => self.masks_suffice = false,
        }
    }

    /// The conditions, as written.
    pub const fn never(&self) -> &'a str {
        self.never
    }

    /// What its author gave as [`Rule::because`], which is otherwise just the conditions.
    pub(crate) fn own_reason(&self) -> Option<&'a str> {
        (self.because != self.never).then_some(self.because)
    }

    /// Sets what messages say when it is broken.
    pub const fn because(self, because: &'a str) -> Self {
        Self { because, ..self }
    }

    /// Sets where it applies.
    pub const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Makes it apply only at these places. Add `.scope(Scope::Anywhere)` for the boat as well.
    pub const fn at(self, places: &'a [&'a str]) -> Self {
        Self { places, scope: Scope::Banks, ..self }
    }

    /// Whether it applies in the boat.
    #[inline]
    pub const fn applies_aboard(&self) -> bool {
        !matches!(self.scope, Scope::Banks)
    }

    /// Whether it applies at `place`.
    #[inline]
    pub const fn applies_at(&self, facts: &Facts, place: Place) -> bool {
        let mut names = self.places;
        let mut is_named = self.places.is_empty();
        while let [name, rest @ ..] = names {
            is_named = is_named || same(name, facts.place_name(place));
            names = rest;
        }
        is_named && !matches!(self.scope, Scope::Boat)
    }

    /// Whether it mentions `phase` or `previous`.
    #[inline]
    pub const fn has_memory(&self) -> bool {
        self.reads(Source::Phase) || self.reads(Source::Previous)
    }

    /// Whether it mentions `weight`.
    pub const fn weighs(&self) -> bool {
        self.weighs
    }

    #[inline]
    pub(crate) const fn reads(&self, source: Source) -> bool {
        self.sources >> source as u8 & 1 == 1
    }

    /// Whether all its conditions hold for `party`, away from the boat. An empty place breaks no rule.
    ///
    /// # Panics
    ///
    /// If it was compiled for another cast. In a constant that is a compile error.
    pub const fn is_broken_by(&self, cast: &Cast, party: Party) -> bool {
        assert!(self.fingerprint == cast.fingerprint, "a rule was compiled for another cast");
        self.is_broken_in(cast, Crowd::Packed(party), &Circumstances::NONE)
    }

    #[inline(always)]
    pub(super) const fn is_broken_in(&self, cast: &Cast, crowd: Crowd, circumstances: &Circumstances) -> bool {
        match crowd {
            Crowd::Packed(party) => {
                (self.present & !party.0) | (self.absent & party.0) == 0
                    && party.0 != 0
                    && (self.masks_suffice || self.run(cast, crowd, circumstances))
            }
            Crowd::Listed(row) => row[HEADS as usize] != 0 && self.run(cast, crowd, circumstances),
        }
    }

    #[inline(always)]
    const fn run(&self, cast: &Cast, crowd: Crowd, circumstances: &Circumstances) -> bool {
        let mut sum = 0;
        let mut ops = self.ops;
        while let [op, rest @ ..] = ops {
            match *op {
                Op::Add { times, term } => {
                    let count = match term.source {
                        Source::Here => crowd.measure(cast, term),
                        Source::Previous => circumstances.previous.measure(cast, term),
                        Source::Boat => circumstances.has_boat as u64,
                        Source::Phase => circumstances.phase as u64,
                    };
                    sum += times * count as i64;
                }
                Op::Test { constant, comparison } if comparison.accepts(sum + constant) => sum = 0,
                Op::Test { .. } => return false,
            }
            ops = rest;
        }
        true
    }
}

/// Compiles a rule, in a puzzle file's words, at compile time.
///
/// The text is read twice: its words are counted to size an array, and then it is parsed to fill that. That is how a constant
/// of any length does without a heap. The cast must be a constant.
///
/// ```
/// use river_crossing::{Cast, Role, Rule, never};
///
/// const CAST: Cast = Cast::new(&[Role::new("farmer"), Role::new("fox"), Role::new("hen")]);
/// const RULE: Rule = never!(CAST, "fox and hen and not farmer").because("the fox eats the hen");
///
/// const _: () = assert!(RULE.is_broken_by(&CAST, CAST.party(&["fox", "hen"])));
/// ```
///
/// A mistake in the text stops the build:
///
/// ```compile_fail,E0080
/// # use river_crossing::{Cast, Role, Rule, never};
/// # const CAST: Cast = Cast::new(&[Role::new("farmer"), Role::new("fox"), Role::new("hen")]);
/// const RULE: Rule = never!(CAST, "fox and hne");
/// ```
#[macro_export]
macro_rules! never {
    ($cast:expr, $text:expr $(,)?) => {
        // Unlike a `const` item, a `const` block can name `Self`, and a reference to it lasts for ever.
        const {
            use $crate::puzzle::rule_parser::{Compiled, room_for};
            let compiled = &const { Compiled::<{ room_for($text) }>::new(&$cast, $text) };
            $crate::puzzle::Rule::new(&$cast, $text, compiled.ops())
        }
    };
}
