//! What can be wrong with a list of roles.

use super::NameError;

/// Why some roles do not make a cast. A number is the index of the role at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastError<'a> {
    /// The roles up to this one need more than [`MAX_ROLES`](super::MAX_ROLES) bits.
    TooLarge(usize),
    /// A count, weight or time is over [`MAX_NUMBER`](super::MAX_NUMBER), or a time is 0.
    OutOfRange(usize),
    /// This name, symbol or group cannot be used.
    Name(usize, &'a str, NameError),
    /// Every count is 0.
    Empty,
    /// The boat could never move.
    NobodyRows,
}

impl CastError<'_> {
    /// The cause and the remedy.
    pub const fn message(self) -> &'static str {
        match self {
            Self::TooLarge(_) => {
                "the cast is too large: it has 63 bits, of which an individual takes 1, a count of \
                 1,000 takes 10 and a count of a million 20; use `count` for those who are alike"
            }
            Self::OutOfRange(_) => "a count, weight or time is at most 1,000,000,000, and a time at least 1",
            Self::Name(_, _, error) => error.message(),
            Self::Empty => "the cast is empty; it needs someone with a count of 1 or more",
            Self::NobodyRows => "nobody rows; let at least one of the cast row",
        }
    }
}

impl core::fmt::Display for CastError<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for CastError<'_> {}
