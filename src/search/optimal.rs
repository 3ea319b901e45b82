//! One optimal plan.
//!
//! Rules treat both banks alike, so swapping the banks maps plans to plans. Where the goal is the
//! start's mirror image, the time from a state to the goal is therefore the time from the start to
//! that state's mirror image, and one search to half the depth stands for a search from both ends.

use super::sweep::{Arrival, Sweep};
use super::{Solver, Stopped};
use crate::{Party, Side, State};
use alloc::vec::Vec;

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Every state, the start and the goal included.
    pub states: Vec<State>,
    /// How long it takes.
    pub time: u64,
}

impl Plan {
    /// How many crossings it takes.
    pub fn crossings(&self) -> usize {
        self.states.len().saturating_sub(1)
    }

    /// Who is aboard for each crossing.
    pub fn loads(&self) -> impl Iterator<Item = Party> {
        self.states.windows(2).map(|pair| pair[0].load_to(pair[1]))
    }
}

/// A state, and the index in the trail of the one before it.
type Link = (State, u32);

/// The settled states, as two lists so that a link takes twelve bytes and not sixteen.
struct Trail {
    start: State,
    states: Vec<State>,
    parents: Vec<u32>,
}

impl Trail {
    fn back_from(&self, link: Link) -> impl Iterator<Item = State> {
        let before = |&(state, parent): &Link| {
            (state != self.start).then(|| (self.states[parent as usize], self.parents[parent as usize]))
        };
        core::iter::successors(Some(link), before).map(|(state, _)| state)
    }
}

impl Solver<'_> {
    /// A plan of least total time, the same one every run, or `None` if there is no plan.
    pub fn optimal_plan(&self) -> Result<Option<Plan>, Stopped> {
        let (Some(start), Some(_)) = (self.start(), self.goals().next()) else { return Ok(None) };
        let is_mirrored = self.goals().eq([self.mirror(start)]);
        let mut sweep = Sweep::<u32>::new(self, [(start, 0)])?;
        let mut trail = Trail { start, states: Vec::new(), parents: Vec::new() };
        // The best plan so far: its time, a state on it, and that state's mirror image.
        let mut best: Option<(u64, Link, Option<Link>)> = None;

        while let Some((state, &mut label)) = sweep.settle() {
            if best.is_some_and(|(time, ..)| 2 * label.time >= time) {
                break;
            }
            if self.puzzle.goal.is_met_by(state) {
                best = Some((label.time, (state, label.note), None));
                break;
            }
            let index = trail.states.len() as u32;
            trail.states.push(state);
            trail.parents.push(label.note);
            sweep.expand(state, |arrival| {
                if let Arrival::Best(parent) = arrival {
                    *parent = index;
                }
            })?;
            // This comes after the crossings, since one of them may lead to the mirror image.
            if is_mirrored
                && let Some(rest) = sweep.labels.get(&self.mirror(state))
                && best.is_none_or(|(time, ..)| label.time + rest.time < time)
            {
                best = Some((label.time + rest.time, (state, label.note), Some((self.mirror(state), rest.note))));
            }
        }

        Ok(best.map(|(time, middle, mirrored)| {
            let mut states: Vec<State> = trail.back_from(middle).collect();
            states.reverse();
            if let Some(mirrored) = mirrored {
                states.extend(trail.back_from(mirrored).skip(1).map(|state| self.mirror(state)));
            }
            Plan { states, time }
        }))
    }

    #[inline]
    fn mirror(&self, state: State) -> State {
        State::new(self.puzzle.cast.bank(state, Side::Right), state.boat().other())
    }
}
