//! Depth-first search, one step at a time.
//!
//! A `const fn` can take no callback and recurse only 128 deep, so the search is a state machine
//! that the caller drives. Each step proposes a state, and nothing happens unless the caller takes
//! it. That leaves the caller to decide what a repeat is, and to grow the stack if it has a heap.

use super::{Breach, Crossing, Party, Place, Puzzle, State};

/// One state on the path, and how far through its crossings the search has got.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    state: State,
    /// The next load to try, and a bit for each place that it has already been tried to.
    load: u32,
    exits_tried: u8,
}

impl Frame {
    /// Fills a stack before the search does.
    pub const BLANK: Self = Self::at(State(0));

    /// A state from which nothing has been tried.
    #[inline]
    pub const fn at(state: State) -> Self {
        Self { state, load: 0, exits_tried: 0 }
    }

    /// The state at this point of the path.
    #[inline]
    pub const fn state(&self) -> State {
        self.state
    }

    /// The next crossing in move order that may set off from here, and the state that it leads to,
    /// which may be unsafe. `loads` is from [`Puzzle::loads`].
    #[inline(always)]
    pub const fn next_crossing(&mut self, puzzle: &Puzzle, loads: &[Party]) -> Option<(Crossing, State)> {
        let boat = puzzle.boat(self.state);
        let at_boat = puzzle.party_at(self.state, boat);
        let mut index = self.load as usize;
        while index < loads.len() {
            let load = loads[index];
            let is_there = puzzle.facts.cast.includes(at_boat, load);
            if is_there && puzzle.is_plain() {
                let crossing = Crossing { load, to: boat.opposite() };
                self.load = index as u32 + 1;
                return Some((crossing, puzzle.ferry(self.state, crossing)));
            } else if is_there && (!puzzle.has_memory() || puzzle.boarding_fault(self.state, load).is_none()) {
                let untried = puzzle.exits[boat.index()] & !self.exits_tried;
                let crossing = Crossing { load, to: Place(untried.trailing_zeros() as u8) };
                let is_last_exit = untried & untried.wrapping_sub(1) == 0;
                if is_last_exit {
                    self.load = index as u32 + 1;
                    self.exits_tried = 0;
                } else {
                    self.load = index as u32;
                    self.exits_tried |= 1 << crossing.to.0;
                }
                return Some((crossing, puzzle.ferry(self.state, crossing)));
            }
            index += 1;
        }
        None
    }
}

/// What one [`Stepper::step`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A legal crossing leads to this state. [`Stepper::enter`] it, or just step again.
    Offer(State),
    /// A load leads to this state, which is unsafe.
    Unsafe(State, Breach),
    /// Every load has been tried from this state, and it has left the path.
    Back(State),
    /// The path is empty.
    Done,
}

/// A depth-first search over a stack that the caller lends.
///
/// ```
/// use river_crossing::puzzle::{Frame, Party, Step, Stepper, WOLF_GOAT_CABBAGE as PUZZLE};
///
/// const REACHABLE: u32 = {
///     let mut loads = [Party::NOBODY; 4];
///     let mut stack = [Frame::BLANK; 10];
///     let mut stepper = Stepper::new(&PUZZLE, PUZZLE.loads(&mut loads).unwrap());
///     let mut seen = 0u32;
///     let mut step = Step::Offer(PUZZLE.start);
///     while !matches!(step, Step::Done) {
///         if let Step::Offer(state) = step && seen & 1 << state.bits() == 0 {
///             seen |= 1 << state.bits();
///             assert!(stepper.enter(&mut stack, state));
///         }
///         step = stepper.step(&mut stack);
///     }
///     seen.count_ones()
/// };
/// assert_eq!(REACHABLE, 10);
/// ```
#[derive(Clone, Debug)]
pub struct Stepper<'a> {
    puzzle: &'a Puzzle<'a>,
    loads: &'a [Party],
    depth: usize,
}

impl<'a> Stepper<'a> {
    /// A search with an empty path, which will try the legal `loads` in the order given.
    #[inline]
    pub const fn new(puzzle: &'a Puzzle<'a>, loads: &'a [Party]) -> Self {
        Self { puzzle, loads, depth: 0 }
    }

    /// How many states are on the path. They are the first frames of the stack.
    #[inline]
    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// Puts `state` on the path. Returns false, and changes nothing, if the stack is full.
    #[inline]
    #[must_use]
    pub const fn enter(&mut self, stack: &mut [Frame], state: State) -> bool {
        if self.depth >= stack.len() {
            return false;
        }
        stack[self.depth] = Frame::at(state);
        self.depth += 1;
        true
    }

    /// Takes the last state off the path without trying its remaining loads.
    #[inline]
    pub const fn leave(&mut self) {
        self.depth = self.depth.saturating_sub(1);
    }

    /// Tries the next crossing from the last state on the path.
    #[inline(always)] // so that a constant puzzle's rules are folded into the caller's loop
    pub const fn step(&mut self, stack: &mut [Frame]) -> Step {
        if self.depth == 0 || self.depth > stack.len() {
            return Step::Done;
        }
        let frame = &mut stack[self.depth - 1];
        let Some((_, next)) = frame.next_crossing(self.puzzle, self.loads) else {
            self.depth -= 1;
            return Step::Back(frame.state);
        };
        match self.puzzle.breach_in(next.scene()) {
            Some(breach) => Step::Unsafe(next, breach),
            None => Step::Offer(next),
        }
    }
}
