//! Choosing the size of a constant's buffer.

use super::Puzzle;
use super::message::Message;

/// The buffer was too small for the puzzle's loads, or for the states that the search met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfRoom {
    /// The length that was too small.
    pub room: usize,
    /// A length that is sure to do: the number of conceivable states. A far smaller one often does too.
    pub enough: u64,
}

impl OutOfRoom {
    pub(super) const fn new(puzzle: &Puzzle, room: usize) -> Self {
        let places = puzzle.facts.places.len() as u64;
        let mut enough = match puzzle.facts.cycle {
            Some(cycle) => places * cycle as u64,
            None => places,
        };
        let mut roles = puzzle.facts.cast.roles();
        while let [role, rest @ ..] = roles {
            // Each place but the last, and the previous load, has from none to all of the role.
            let spreads = (role.count as u64 + 1).saturating_pow(places as u32 - 1 + puzzle.remembers_load() as u32);
            enough = enough.saturating_mul(spreads);
            if let Some(trips) = role.trips {
                enough = enough.saturating_mul(trips as u64 + 1);
            }
            roles = rest;
        }
        Self { room, enough }
    }

    pub(super) const fn message(self) -> Message {
        let doubled = 2 * self.room as u64 + 2;
        Message::EMPTY
            .then("the buffer is too small for this puzzle: ROOM is ")
            .then_number(self.room as u64)
            .then("; try `solve::<")
            .then_number(if doubled < self.enough { doubled } else { self.enough })
            .then(">()`. ")
            .then_number(self.enough)
            .then(" is sure to do, and the plan's `room_used()` is the least that does")
    }
}

impl core::fmt::Display for OutOfRoom {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for OutOfRoom {}
