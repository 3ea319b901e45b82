//! The table's key. The build script and the library hash it with this same code.

use super::state::State;
use core::{fmt, hash::Hasher};
use phf_shared::{FmtConst, PhfBorrow, PhfHash};

/// A start and a goal in one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(pub u8);

impl Key {
    #[inline]
    pub const fn new(start: State, goal: State) -> Self {
        Self(start.bits() << 4 | goal.bits())
    }
}

impl PhfHash for Key {
    /// Hashes seven copies of the byte. SipHash takes one round for anything up to seven, so they cost no more than
    /// one would. With just one, the compiler specialises the round for the six zeros, and its code is larger and slower.
    #[inline]
    fn phf_hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&(u64::from(self.0) * 0x0101_0101_0101_0101).to_le_bytes()[..7]);
    }
}

/// What the table can be asked for. A `&str` key could also be found by a `str`, but this one only by itself.
impl PhfBorrow<Self> for Key {
    #[inline]
    fn borrow(&self) -> &Self {
        self
    }
}

/// How the build script writes a key as Rust source.
impl FmtConst for Key {
    fn fmt_const(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Key({})", self.0)
    }
}
