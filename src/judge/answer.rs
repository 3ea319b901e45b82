//! The solutions for one pair of states, and their text.
//!
//! No solution has more than eight states, and no pair more than two solutions. The search
//! asserts both while it fills the table, so an answer has a fixed size. Its first solution ends
//! in the middle and its second begins there. Every line then has a fixed place in the text, and
//! rendering needs no branch and no address that waits for the hash.

use super::state::{LINE, LINES, State};
use core::fmt;

/// The most states in a solution.
pub(crate) const HALF: usize = 8;

/// The last line is copied with its padding.
const HALF_ROOM: usize = (HALF - 1) * LINE + 16;
const MIDDLE: usize = HALF * LINE;

/// How many bytes [`Answer::render`] needs.
pub const ANSWER_ROOM: usize = MIDDLE + 1 + HALF_ROOM;

/// The text for no solution. It is a `static`, because a literal would share a section with the four-byte constants of
/// `std`, and bring them all into the judge's page.
static NONE: [u8; 4] = *b"None";

/// Every solution for one pair of states, in move order. It displays as the judge prints it.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    /// States outside the two solutions mean nothing.
    pub(super) halves: [&'a [State; HALF]; 2],
    /// How many states each solution has, 0 if it is not there.
    pub(super) lengths: [u8; 2],
}

impl<'a> Answer<'a> {
    /// Whether the judge says `None`.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.lengths[0] == 0
    }

    /// The states of one solution, counted from 0, from the start to the goal.
    pub const fn solution(&self, index: usize) -> Option<&'a [State]> {
        match (index, self.lengths) {
            (0, [length @ 1..=u8::MAX, _]) => Some(self.halves[0].split_at(HALF - length as usize).1),
            (1, [_, length @ 1..=u8::MAX]) => Some(self.halves[1].split_at(length as usize).0),
            _ => None,
        }
    }

    /// All the solutions.
    pub fn solutions(self) -> impl Iterator<Item = &'a [State]> {
        (0..).map_while(move |index| self.solution(index))
    }

    /// The judge's output, as ASCII.
    #[inline]
    pub fn render(self, text: &mut [u8; ANSWER_ROOM]) -> &[u8] {
        let [first @ 1..=HALF, second @ 0..=HALF] = self.lengths.map(usize::from) else { return &NONE };
        // Both halves have room whatever the answer, so neither `unwrap` survives compilation.
        // The first half's last line runs over with newlines, one of which stays as the blank line.
        render_half(self.halves[0], text.first_chunk_mut().unwrap());
        render_half(self.halves[1], text.last_chunk_mut().unwrap());
        &text[MIDDLE - first * LINE..MIDDLE + usize::from(second > 0) + second * LINE]
    }
}

/// One copy of this, not two, is part of what keeps the judge within its page.
#[inline(never)]
fn render_half(states: &[State; HALF], text: &mut [u8; HALF_ROOM]) {
    for (index, state) in states.iter().enumerate() {
        // As an array, a line would be trimmed to 13 bytes and take two moves.
        let line = u128::from_ne_bytes(*LINES[state.line_offset()..].first_chunk().unwrap());
        text[index * LINE..][..16].copy_from_slice(&line.to_ne_bytes());
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(str::from_utf8(self.render(&mut [0; ANSWER_ROOM])).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.solutions()).finish()
    }
}

impl PartialEq for Answer<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.solutions().eq(other.solutions())
    }
}

impl Eq for Answer<'_> {}
