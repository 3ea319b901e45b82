//! Where everyone is, and what takes them somewhere else.

use super::{Party, Place, Scene};

/// Where everyone and the boat are, with whatever the rules remember, in one integer.
///
/// It means something only to its own puzzle, which reads it: see [`Puzzle::party_at`](super::Puzzle::party_at).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(pub(crate) u64);

impl State {
    /// The integer. With two banks it is the left bank's [`Party::bits`], then 1 if the boat is there.
    /// [`Puzzle::state_from_bits`](super::Puzzle::state_from_bits) is the way back.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The same state, in the form that the rules read.
    #[inline]
    pub const fn scene(self) -> Scene<'static> {
        Scene::Packed(self)
    }
}

/// One trip of the boat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Crossing {
    /// Who is aboard.
    pub load: Party,
    /// Where they land.
    pub to: Place,
}

/// A way to write a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `3M3C1`: the left bank's head counts, and a last digit for boats on that bank.
    Counts,
    /// `.W.C <- M.G.` or `H1 2*hen -> .`: both banks, and the way the boat will go. With more
    /// places it is `H1 | @ W1 | .`, where `@` is the boat.
    Arrows,
    /// `(WC|BG)`: each place. The boat is with the sole rower.
    Banks,
}

impl Notation {
    /// Each notation, with what files and options call it.
    pub const NAMES: [(&'static str, Self); 3] =
        [("counts", Self::Counts), ("arrows", Self::Arrows), ("banks", Self::Banks)];

    /// What files and options call it.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}
