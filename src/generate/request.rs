//! What a set is asked to be, and why there may be none.

use std::ops::RangeInclusive;
use std::{fmt, str::FromStr};

/// The most puzzles in a set. All are held until the last is found, so that a request that fails writes nothing.
pub const MAX_COUNT: u32 = 100_000;

/// The sizes of cast that can be asked for.
pub const CASTS: RangeInclusive<u32> = 2..=12;

/// What makes a puzzle hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Some may not be left together.
    Conflicts,
    /// One crowd may not outnumber another.
    Outnumbering,
    /// The boat bears only so much.
    Weights,
    /// Some cross more slowly than others.
    Times,
    /// There is an island on the way.
    Islands,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 5] = [Self::Conflicts, Self::Outnumbering, Self::Weights, Self::Times, Self::Islands];

    /// Its word on the command line and in a set.
    pub fn name(self) -> &'static str {
        ["conflicts", "outnumbering", "weights", "times", "islands"][self as usize]
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::Request(format!("the kinds are {}", Self::ALL.map(Self::name).join(", "))))
    }
}

/// What to generate. Start from the default, and set the fields that matter.
#[derive(Clone, Debug)]
pub struct Request {
    /// How many puzzles.
    pub count: u32,
    /// The same seed gives the same set on every machine, in one release.
    pub seed: u64,
    /// How many crossings an optimal plan may have.
    pub crossings: RangeInclusive<u32>,
    /// How many heads a cast may have.
    pub cast: RangeInclusive<u32>,
    /// The kinds to take turns with.
    pub kinds: Vec<Kind>,
    /// How many of the puzzles have no plan.
    pub impossible: u32,
    /// Whether each of the others has exactly one optimal plan.
    pub unique: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            count: 10,
            seed: 0,
            crossings: 7..=17,
            cast: 4..=8,
            kinds: Kind::ALL.into(),
            impossible: 0,
            unique: false,
        }
    }
}

impl Request {
    /// Whether a plan of this kind can have the crossings asked for. With an island it has an even number, and otherwise an odd one.
    pub(super) fn suits(&self, kind: Kind) -> bool {
        self.crossings.clone().take(2).any(|crossings| crossings.is_multiple_of(2) == (kind == Kind::Islands))
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let problem = if self.count > MAX_COUNT {
            format!("a set has at most {MAX_COUNT} puzzles")
        } else if self.impossible > self.count {
            format!("{} impossible puzzles are more than the count, which is {}", self.impossible, self.count)
        } else if self.crossings.is_empty() || self.cast.is_empty() {
            "a range has its lower end first, as in 9..17".into()
        } else if !CASTS.contains(self.cast.start()) || !CASTS.contains(self.cast.end()) {
            format!("a cast has from {} to {} heads", CASTS.start(), CASTS.end())
        } else if self.kinds.is_empty() {
            "at least one kind is needed".into()
        } else if self.impossible < self.count && !self.kinds.iter().any(|&kind| self.suits(kind)) {
            "a plan has an odd number of crossings, or with an island an even number, so widen `--crossings`".into()
        } else {
            return Ok(());
        };
        Err(Error::Request(problem))
    }
}

/// Why there is no set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The request makes no sense, for this reason.
    Request(String),
    /// The limit on work was met.
    TooFew {
        /// How many puzzles were found.
        found: u32,
        /// How many were asked for.
        wanted: u32,
        /// What to loosen.
        advice: String,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Request(problem) => f.write_str(problem),
            Self::TooFew { found, wanted, advice } => {
                write!(f, "found only {found} of the {wanted} puzzles within the limit on work; {advice}")
            }
        }
    }
}

impl std::error::Error for Error {}
