//! Where everyone is: the left bank and the boat say it all.

use super::Party;

/// A bank of the river.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Where the cast usually starts.
    Left,
    /// Where it usually ends.
    Right,
}

impl Side {
    /// The opposite bank.
    #[inline]
    pub const fn other(self) -> Self {
        Self::left_if(!self.is_left())
    }

    /// Stands in for `==`, which is a trait method and so out of a `const fn`'s reach.
    #[inline]
    pub const fn is_left(self) -> bool {
        matches!(self, Self::Left)
    }

    /// `left` or `right`.
    pub const fn name(self) -> &'static str {
        if self.is_left() { "left" } else { "right" }
    }

    #[inline]
    pub(crate) const fn left_if(left: bool) -> Self {
        if left { Self::Left } else { Self::Right }
    }
}

/// Who is on the left bank, and where the boat is. [`Cast::state`](super::Cast::state) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(pub(crate) u64);

impl State {
    #[inline]
    pub(crate) const fn new(left: Party, boat: Side) -> Self {
        Self(left.0 << 1 | boat.is_left() as u64)
    }

    /// Who is on the left bank.
    #[inline]
    pub const fn left(self) -> Party {
        Party(self.0 >> 1)
    }

    /// Where the boat is.
    #[inline]
    pub const fn boat(self) -> Side {
        Side::left_if(self.0 & 1 == 1)
    }

    /// The state as one integer: the left bank's [`Party::bits`], then 1 if the boat is there.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The load that leads from here to `next`, given that one does.
    #[inline]
    pub const fn load_to(self, next: Self) -> Party {
        Party(self.left().0.abs_diff(next.left().0))
    }

    /// Takes `load`, which must be at the boat, across. No rule is consulted.
    #[inline]
    pub(crate) const fn ferry(self, load: Party) -> Self {
        let change = load.0 << 1 | 1;
        Self(if self.boat().is_left() { self.0 - change } else { self.0 + change })
    }
}

/// Where a plan must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Who is on the left bank.
    pub left: Party,
    /// Where the boat is, if that matters.
    pub boat: Option<Side>,
}

impl Goal {
    /// The goal that only `state` meets.
    #[inline]
    pub const fn exactly(state: State) -> Self {
        Self { left: state.left(), boat: Some(state.boat()) }
    }

    /// Whether a plan may end at `state`.
    #[inline]
    pub const fn is_met_by(self, state: State) -> bool {
        match self.boat {
            Some(boat) => state.0 == State::new(self.left, boat).0,
            None => state.left().0 == self.left.0,
        }
    }
}

/// A way to write a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `3M3C1`: the left bank's head counts, and a last digit for boats on that bank.
    Counts,
    /// `.W.C <- M.G.` or `H1 2*hen -> .`: both banks, and the way the boat will go.
    Arrows,
    /// `(WC|BG)`: both banks. The boat is with the sole rower.
    Banks,
}
