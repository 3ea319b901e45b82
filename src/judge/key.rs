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
    /// Seven bytes still take SipHash one round. Given just one, the compiler folds the known zeros
    /// into that round, and the result is both larger and slower.
    #[inline]
    fn phf_hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&(u64::from(self.0) * 0x0101_0101_0101_0101).to_le_bytes()[..7]);
    }
}

impl PhfBorrow<Self> for Key {
    #[inline]
    fn borrow(&self) -> &Self {
        self
    }
}

impl FmtConst for Key {
    fn fmt_const(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Key({})", self.0)
    }
}
