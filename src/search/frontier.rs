//! Breadth-first search and A*, as textbooks give them: a queue of paths, best first.

use super::hash::StateMap;
use super::trace::{Event, Halt, Refusal, Repeats, Strategy, Tracer};
use super::tree::{Branch, Path, Waiting};
use crate::State;
use alloc::{collections::BTreeSet, vec, vec::Vec};
use core::ops::ControlFlow;

impl<F: FnMut(Event) -> ControlFlow<()>> Tracer<'_, F> {
    pub fn best_first(&mut self, start: State) -> Result<(), Halt> {
        let solver = self.solver;
        let estimate = (self.options.strategy == Strategy::AStar).then(|| solver.estimator());
        let cost = |path: Path| if estimate.is_some() { path.time() } else { path.crossings() as u64 };
        let priority = |path: Path| cost(path) + estimate.as_ref().map_or(0, |estimate| estimate(path.last()));

        self.meter.add(1)?;
        let mut tree = vec![Branch::root(start)];
        let mut queue = BTreeSet::from([(priority(Path { tree: &tree, tip: 0 }), 0)]);
        let mut least_cost = LeastCosts { array: vec![0; solver.array_length()], map: StateMap::default() };
        least_cost.lower(start, 0);
        while let Some((_, tip)) = queue.pop_first() {
            let path = Path { tree: &tree, tip };
            let state = path.last();
            let is_superseded = self.options.repeats == Repeats::Seen && least_cost.of(state) < cost(path);
            if is_superseded || self.visit(path)? {
                continue;
            }
            self.emit(Event::Extend(path, Some(Waiting { tree: &tree, queue: &queue })))?;
            let size_before = tree.len();
            for (next, breach) in solver.neighbours(state) {
                if let Some(breach) = breach {
                    self.tried(state, next, Some(Refusal::Unsafe(breach)))?;
                    continue;
                }
                let path = Path { tree: &tree, tip };
                tree.push(path.extended(next, path.time() + solver.time_between(state, next)));
                let longer = Path { tree: &tree, tip: tree.len() as u32 - 1 };
                let least = least_cost.of(next);
                let is_repeat = match self.options.repeats {
                    Repeats::Seen => least <= cost(longer),
                    // The path cannot hold `next` any earlier than it has ever been met.
                    Repeats::Path => (longer.prefixes().skip(1))
                        .take_while(|&prefix| cost(prefix) >= least)
                        .any(|prefix| prefix.last() == next),
                };
                self.tried(state, next, is_repeat.then_some(Refusal::Repeated))?;
                if is_repeat {
                    tree.pop();
                } else {
                    self.meter.add(1)?;
                    least_cost.lower(next, cost(longer));
                    queue.insert((priority(longer), longer.tip));
                }
            }
            if tree.len() == size_before {
                self.dead_end(Path { tree: &tree, tip })?;
            }
        }
        Ok(())
    }
}

/// The least cost at which each state has been met. Costs are negated, so that zero is "never".
struct LeastCosts {
    array: Vec<u64>,
    map: StateMap<u64>,
}

impl LeastCosts {
    #[inline]
    fn of(&self, state: State) -> u64 {
        !if self.array.is_empty() {
            self.map.get(&state).copied().unwrap_or(0)
        } else {
            self.array[state.bits() as usize]
        }
    }

    #[inline]
    fn lower(&mut self, state: State, cost: u64) {
        let slot = if self.array.is_empty() {
            self.map.entry(state).or_default()
        } else {
            &mut self.array[state.bits() as usize]
        };
        *slot = (!cost).max(*slot);
    }
}
