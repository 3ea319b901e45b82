//! The judge's sixteen states, with their text and safety worked out from the puzzle.

use crate::puzzle::{self, Place, WOLF_GOAT_CABBAGE as PUZZLE};

const CAST: puzzle::Cast = PUZZLE.facts().cast;

/// The length of a state's line with its newline.
pub(super) const LINE: usize = "MWGC -> ....\n".len();

/// Each state's line at 16 times its bits, so that it is copied in one move. There is room to
/// read from any `u8` offset, which spares the bounds check.
pub(super) const LINES: [u8; 255 + 16] = {
    let mut lines = [b'\n'; _]; // the padding makes the blank line between solutions
    let mut bits = 0;
    while bits < 16 {
        let state = State::from_bits(bits);
        let line = lines.split_at_mut(state.line_offset()).1.split_at_mut(LINE).0;
        let boat_is_left = PUZZLE.boat(state.widen()).index() == 0;
        line.copy_from_slice(if boat_is_left { b".... -> ....\n" } else { b".... <- ....\n" });
        let mut role = 0;
        while role < CAST.roles().len() {
            let on_left = CAST.count(PUZZLE.party_at(state.widen(), Place::FIRST), role) == 1;
            let column = if on_left { role } else { role + "MWGC -> ".len() };
            line[column] = CAST.roles()[role].symbol.as_bytes()[0];
            role += 1;
        }
        bits += 1;
    }
    lines
};

/// A bit for each state in which nothing is eaten.
const SAFE: u16 = {
    let mut safe = 0;
    let mut index = 0;
    while index < 16 {
        safe |= (PUZZLE.is_safe(State::from_bits(index).widen()) as u16) << index;
        index += 1;
    }
    safe
};

/// Who is on the left bank, in four bits. The boat is with the man.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(
    /// The bits are the high four of the byte, which is then the state's offset in `LINES`.
    u8,
);

impl State {
    /// `MWGC -> ....`
    pub const START: Self = Self::narrow(PUZZLE.start);
    /// `.... <- MWGC`
    pub const GOAL: Self = {
        let mut bits = 0;
        while !PUZZLE.is_goal(Self::from_bits(bits).widen()) {
            bits += 1;
        }
        Self::from_bits(bits)
    };

    /// The state with these on the left bank: man 8, wolf 4, goat 2, cabbage 1. Other bits are ignored.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits << 4)
    }

    /// The inverse of [`State::from_bits`].
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0 >> 4
    }

    /// All sixteen, safe or not.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self::from_bits)
    }

    /// All 256 pairs of a start and a goal.
    pub fn pairs() -> impl Iterator<Item = (Self, Self)> {
        Self::all().flat_map(|start| Self::all().map(move |goal| (start, goal)))
    }

    /// Whether nothing is eaten.
    #[inline]
    pub const fn is_safe(self) -> bool {
        SAFE >> self.bits() & 1 == 1
    }

    #[inline]
    pub(super) const fn line_offset(self) -> usize {
        self.0 as usize
    }

    /// The same state, as the puzzle has it.
    #[inline]
    pub(super) const fn widen(self) -> puzzle::State {
        // The boat's bit, below the left bank's, is the same as the man's.
        puzzle::State((self.bits() << 1 | self.bits() >> 3) as u64)
    }

    /// The inverse of [`State::widen`].
    #[inline]
    pub(super) const fn narrow(state: puzzle::State) -> Self {
        Self::from_bits((state.bits() >> 1) as u8)
    }
}

impl core::fmt::Display for State {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.pad(str::from_utf8(&LINES[self.line_offset()..][..LINE - 1]).map_err(|_| core::fmt::Error)?)
    }
}

impl core::fmt::Debug for State {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        core::fmt::Display::fmt(self, f)
    }
}
