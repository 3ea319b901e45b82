//! A rule is a short program over head counts: add some up, compare, and go on while that holds.
//!
//! Most conditions only ask whether someone is there. Those also become two masks, which settle
//! most rules without running the program at all.

use super::{Cast, Party};

/// Where a rule applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// On either bank.
    Banks,
    /// In the boat.
    Boat,
    /// On either bank and in the boat.
    Anywhere,
}

impl Scope {
    #[inline]
    pub(crate) const fn covers(self, in_boat: bool) -> bool {
        matches!((self, in_boat), (Self::Anywhere, _) | (Self::Boat, true) | (Self::Banks, false))
    }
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

/// One instruction of a compiled rule. [`rule_parser`](super::rule_parser) writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Adds a multiple of a head count to the running sum.
    #[non_exhaustive]
    Add {
        /// The multiplier, negative on the right of a comparison.
        times: i64,
        /// The fields of those to count.
        who: u64,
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
    pub const BLANK: Self = Self::Add { times: 0, who: 0 };
}

/// Something that must never hold in one place. Write one with [`never!`](crate::never).
#[derive(Clone, Copy, Debug)]
pub struct Rule<'a> {
    /// The conditions, as written.
    pub never: &'a str,
    /// What messages say when it is broken.
    pub because: &'a str,
    /// Where it applies.
    pub scope: Scope,
    pub(crate) ops: &'a [Op],
    /// Individuals who must all be there for it to be broken.
    present: u64,
    /// Fields that must all be empty for it to be broken.
    absent: u64,
    masks_suffice: bool,
    /// The layout of the cast that it was compiled for.
    pub(super) seams: u64,
}

impl<'a> Rule<'a> {
    /// The rule whose text `never` compiled to `ops` for `cast`.
    pub const fn new(cast: &Cast, never: &'a str, ops: &'a [Op]) -> Self {
        let (mut present, mut absent, mut masks_suffice) = (0, 0, true);
        let mut rest = ops;
        let mut at_condition = true;
        while let [op, tail @ ..] = rest {
            match *rest {
                _ if !at_condition => {}
                [Op::Add { times: 1, who }, Op::Test { constant: 0, comparison: Comparison::EQUAL }, ..] => {
                    absent |= who;
                }
                [Op::Add { times: 1, who }, Op::Test { constant: 0, comparison: Comparison::ABOVE }, ..]
                    if who.is_power_of_two() =>
                {
                    present |= who;
                }
                _ => masks_suffice = false,
            }
            at_condition = matches!(op, Op::Test { .. });
            rest = tail;
        }
        Self { never, because: never, scope: Scope::Anywhere, ops, present, absent, masks_suffice, seams: cast.seams }
    }

    /// Sets what messages say when it is broken.
    pub const fn because(self, because: &'a str) -> Self {
        Self { because, ..self }
    }

    /// Sets where it applies.
    pub const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Whether all its conditions hold for `party`. An empty place breaks no rule.
    #[inline]
    pub const fn is_broken_by(&self, cast: &Cast, party: Party) -> bool {
        (self.present & !party.0) | (self.absent & party.0) == 0
            && party.0 != 0
            && (self.masks_suffice || self.run(cast, party))
    }

    const fn run(&self, cast: &Cast, party: Party) -> bool {
        let mut sum = 0;
        let mut ops = self.ops;
        while let [op, rest @ ..] = ops {
            match *op {
                Op::Add { times, who } => sum += times * cast.heads(Party(party.0 & who)) as i64,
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
/// The text is parsed twice: once to size an array and once to fill it. That is how a constant
/// of any length does without a heap.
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
    ($cast:expr, $text:expr $(,)?) => {{
        const RULE_LENGTH: usize = $crate::puzzle::rule_parser::must_compile(&$cast, $text, &mut []);
        const RULE_OPS: [$crate::puzzle::Op; RULE_LENGTH] = {
            let mut ops = [$crate::puzzle::Op::BLANK; RULE_LENGTH];
            $crate::puzzle::rule_parser::must_compile(&$cast, $text, &mut ops);
            ops
        };
        $crate::puzzle::Rule::new(&$cast, $text, &RULE_OPS)
    }};
}
