//! Breadth-first, uniform-cost, greedy and A* search, as textbooks give them. They differ only in a path's priority.

use super::tree::{Branch, Path, Ticket, Waiting};
use super::{Event, Halt, Refusal, Repeats, Strategy, Tracer};
use crate::State;
use crate::search::effort;
use crate::search::labels::Labels;
use crate::search::{Neighbour, Stopped};
use alloc::{collections::BTreeSet, vec};
use core::ops::ControlFlow;

impl<F: FnMut(Event) -> ControlFlow<()>> Tracer<'_, F> {
    pub(super) fn best_first(&mut self, start: State) -> Result<(), Halt> {
        let solver = self.solver;
        let strategy = self.options.strategy;
        let estimate = solver.estimator()?;
        let cost = |path: Path| if strategy == Strategy::BreadthFirst { path.crossings() as u64 } else { path.time() };
        let priority = |path: Path| match strategy {
            Strategy::AStar => cost(path) + estimate(path.last()),
            Strategy::Greedy => estimate(path.last()),
            _ => cost(path),
        };

        self.meter.store(1)?;
        let mut tree = vec![Branch::root(start)];
        let mut queue = BTreeSet::from([Ticket { priority: priority(Path::new(&tree, 0)), tip: 0 }]);
        let mut least_cost = Labels::<()>::new(solver.puzzle.promises().array_length(solver.limits.states));
        least_cost.offer(start.0, 0, |_| {});
        while let Some(Ticket { priority: taken, tip }) = queue.pop_first() {
            let path = Path::new(&tree, tip);
            let state = path.last();
            let is_superseded = self.options.repeats == Repeats::Seen && least_cost.time(state.0) < Some(cost(path));
            if is_superseded || self.visit(path)? {
                continue;
            }
            self.emit(Event::Extend(path, Some(Waiting { tree: &tree, queue: &queue, strategy, taken })))?;
            let size_before = tree.len();
            for Neighbour { crossing, state: next, breach } in solver.neighbours(state)? {
                if let Some(breach) = breach {
                    self.tried(state, next, Some(Refusal::Unsafe(breach)))?;
                    continue;
                }
                let path = Path::new(&tree, tip);
                tree.push(path.extended(next, path.time() + solver.puzzle.cast.time(crossing.load)));
                let longer = Path::new(&tree, tree.len() as u32 - 1);
                let least = least_cost.time(next.0).unwrap_or(u64::MAX);
                self.meter.spend(effort::FAR_LOOKUP)?;
                let is_repeat = match self.options.repeats {
                    // Greedy search does not care what a path has cost.
                    Repeats::Seen if strategy == Strategy::Greedy => least < u64::MAX,
                    Repeats::Seen => least <= cost(longer),
                    // The path cannot hold `next` any earlier than it has ever been met.
                    Repeats::Path => {
                        self.holds(longer.prefixes().skip(1).take_while(|&each| cost(each) >= least), next)?
                    }
                };
                self.tried(state, next, is_repeat.then_some(Refusal::Repeated))?;
                if is_repeat {
                    tree.pop();
                } else {
                    self.meter.store(1)?;
                    least_cost.offer(next.0, cost(longer), |_| {});
                    queue.insert(Ticket { priority: priority(longer), tip: longer.tip });
                }
            }
            if tree.len() == size_before {
                self.dead_end(Path::new(&tree, tip))?;
            }
        }
        Ok(())
    }

    /// Whether any of these prefixes ends at `state`.
    #[inline]
    fn holds<'p>(&mut self, prefixes: impl Iterator<Item = Path<'p>>, state: State) -> Result<bool, Stopped> {
        for prefix in prefixes {
            self.meter.spend(effort::STEP_BACK)?;
            if prefix.last() == state {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
