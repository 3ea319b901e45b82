//! The const stepper on a stack that grows, and the depth-first traces that watch it.

use super::tree::{Branch, Path};
use super::{Event, Halt, Refusal, Repeats, Tracer};
use crate::hash::{HashMap, HashSet};
use crate::puzzle::{Frame, Party, Puzzle, State, Step, Stepper};
use alloc::vec::Vec;
use core::ops::ControlFlow;

struct Walk<'a> {
    puzzle: &'a Puzzle<'a>,
    stepper: Stepper<'a>,
    stack: Vec<Frame>,
    branches: Vec<Branch>,
}

impl<'a> Walk<'a> {
    fn new(puzzle: &'a Puzzle<'a>, loads: &'a [Party]) -> Self {
        Self { puzzle, stepper: Stepper::new(puzzle, loads), stack: Vec::new(), branches: Vec::new() }
    }

    /// The path, which must not be empty. Just after a [`Step::Back`] it still has the state left.
    #[inline]
    fn path(&self) -> Path<'_> {
        Path::new(&self.branches, self.branches.len() as u32 - 1)
    }

    #[inline]
    fn enter(&mut self, state: State) {
        let time = |path: Path| self.puzzle.cast.time(self.puzzle.crossing_to(path.last(), state).load);
        let extend = |path: Path| path.extended(state, path.time() + time(path));
        self.branches.push(if self.branches.is_empty() { Branch::root(state) } else { extend(self.path()) });
        while !self.stepper.enter(&mut self.stack, state) {
            self.stack.push(Frame::BLANK);
        }
    }

    #[inline]
    fn step(&mut self) -> Step {
        self.forget_the_state_left();
        self.stepper.step(&mut self.stack)
    }

    #[inline]
    fn forget_the_state_left(&mut self) {
        self.branches.truncate(self.stepper.depth());
    }
}

impl<F: FnMut(Event) -> ControlFlow<()>> Tracer<'_, F> {
    /// Searches to ever greater depths, until a round meets no new state.
    pub(super) fn deepen(&mut self, start: State) -> Result<(), Halt> {
        let mut ever_met = HashSet::default();
        for limit in 0.. {
            let met_before = ever_met.len();
            self.emit(Event::Round { limit })?;
            self.depth_first(start, Some(limit), |state| _ = ever_met.insert(state))?;
            if ever_met.len() == met_before {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn depth_first(
        &mut self,
        start: State,
        limit: Option<usize>,
        mut meet: impl FnMut(State),
    ) -> Result<(), Halt> {
        let mut walk = Walk::new(self.solver.puzzle, self.loads);
        // The states that count as repeats, and the crossings that each was met at.
        let mut met = HashMap::<State, usize>::default();
        // Whether nothing has been entered from the state that was entered last.
        let mut is_dead_end = false;
        let mut step = Step::Offer(start);
        loop {
            match step {
                Step::Done => return Ok(()),
                Step::Unsafe(next, breach) => self.tried(walk.path().last(), next, Some(Refusal::Unsafe(breach)))?,
                Step::Offer(next) => {
                    let crossings = walk.stepper.depth();
                    let is_repeat = met.get(&next).is_some_and(|&earlier| limit.is_none() || earlier <= crossings);
                    if crossings > 0 {
                        self.tried(walk.path().last(), next, is_repeat.then_some(Refusal::Repeated))?;
                    }
                    if !is_repeat {
                        self.meter.store(1)?;
                        met.insert(next, crossings);
                        meet(next);
                        walk.enter(next);
                        let is_goal = self.visit(walk.path())?;
                        is_dead_end = !is_goal && limit != Some(crossings);
                        if is_dead_end {
                            self.emit(Event::Extend(walk.path(), None))?;
                        } else {
                            if !is_goal {
                                self.emit(Event::CutOff(walk.path()))?;
                            }
                            walk.stepper.leave();
                            step = Step::Back(next);
                            continue;
                        }
                    }
                }
                Step::Back(state) => {
                    if core::mem::take(&mut is_dead_end) {
                        self.dead_end(walk.path())?;
                    }
                    if self.options.repeats == Repeats::Path {
                        met.remove(&state);
                    }
                    self.emit(Event::Back(state))?;
                    walk.forget_the_state_left();
                    if walk.stepper.depth() > 0 {
                        self.emit(Event::Extend(walk.path(), None))?;
                    }
                }
            }
            step = walk.step();
        }
    }
}
