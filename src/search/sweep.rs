//! A *sweep* is [Dijkstra's search](https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm), shaped by two facts about
//! river crossings.
//!
//! Crossings take only a few distinct times, so a plain queue for each time stays sorted and no
//! heap is needed; with one time this is breadth-first search. And where every crossing can be
//! undone, a node settled more than one slowest crossing ago is never met again and can be
//! forgotten, which keeps the map small enough for the processor's cache.

use super::Stopped;
use super::effort;
use super::labels::{Arrival, Labels, Offer};
use super::limit::{Limits, Meter};
use super::space::{Binomial, Heuristic, NodeId, Space, Successor};
use alloc::{collections::VecDeque, vec, vec::Vec};

/// A node in a queue.
#[derive(Clone, Copy)]
struct Queued {
    time: u64,
    node: NodeId,
}

/// A search of the space `S`, which keeps a note of type `T` with each node.
pub struct Sweep<'a, S, T> {
    pub space: &'a mut S,
    pub meter: Meter<'a>,
    pub labels: Labels<T>,
    times: Vec<u64>,
    /// A queue for each crossing time, and one for the sources. An entry is stale once its node
    /// has a better time.
    queues: Vec<VecDeque<Queued>>,
    waiting: usize,
    current_queue: usize,
    now: u64,
    pub deadline: Option<Deadline>,
    /// Whether a node that was settled long ago can never be met again.
    may_forget: bool,
    /// Tidying is due after this many more entries.
    until_tidy: usize,
}

/// No plan of interest takes longer than `time`, so nodes that cannot be on such a plan are passed over.
pub struct Deadline {
    pub time: u64,
    /// Each node's time to the goal, if that is known and need not be estimated.
    pub times_left: Option<Labels<()>>,
}

impl Deadline {
    #[inline]
    fn is_missed(&self, heuristic: &impl Heuristic, node: NodeId, time: u64) -> bool {
        let time_left =
            self.times_left.as_ref().map_or_else(|| Some(heuristic.least_time(node)), |known| known.time(node));
        time_left.is_none_or(|time_left| time + time_left > self.time)
    }
}

const LEAST_BETWEEN_TIDYING: usize = 512;

impl<'a, S: Space, T: Default> Sweep<'a, S, T> {
    pub fn new(space: &'a mut S, limits: Limits<'a>) -> Self {
        let times = space.times().to_vec();
        Self {
            labels: Labels::new(space.promises().array_length(limits.states)),
            may_forget: space.promises().is_undoable,
            space,
            meter: Meter::new(limits),
            queues: vec![VecDeque::new(); times.len() + 1],
            times,
            waiting: 0,
            current_queue: 0,
            now: 0,
            deadline: None,
            until_tidy: LEAST_BETWEEN_TIDYING,
        }
    }

    /// Frees what it holds, and gives back the space.
    pub fn into_space(self) -> &'a mut S {
        self.space
    }

    /// Adds a node at time 0.
    pub fn start_at(&mut self, node: NodeId, note: T) -> Result<(), Stopped> {
        self.labels.offer(node, 0, |_| {});
        *self.labels.note(node).expect("it has just been labelled") = note;
        self.queues[self.times.len()].push_back(Queued { time: 0, node });
        self.waiting += 1;
        self.meter.store(1)
    }

    /// How many entries are queued.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.waiting
    }

    /// The nearest node not yet settled, and its time, which is final.
    #[inline]
    pub fn settle(&mut self) -> Option<(NodeId, u64)> {
        loop {
            if self.queues[self.current_queue].front().is_none_or(|front| front.time != self.now) {
                let fronts =
                    self.queues.iter().enumerate().filter_map(|(index, queue)| Some((queue.front()?.time, index)));
                (self.now, self.current_queue) = fronts.min()?;
            }
            let Queued { time, node } = self.queues[self.current_queue].pop_front()?;
            self.waiting -= 1;
            if self.times.len() == 1 || self.labels.time(node) == Some(time) {
                return Some((node, time));
            }
        }
    }

    /// Makes every crossing from the node just settled, and tells `arrive` of those worth making.
    #[inline]
    pub fn expand(&mut self, node: NodeId, mut arrive: impl FnMut(Arrival<T>, &[Binomial])) -> Result<(), Stopped> {
        // A map that has outgrown the cache costs far more to look in.
        let lookup = if self.labels.len() > effort::CACHED_NODES || self.deadline.is_some() {
            effort::FAR_LOOKUP
        } else {
            effort::NEAR_LOOKUP
        };
        let mut queued = 0;
        self.space.crossings(
            node,
            &mut self.meter,
            #[inline(always)]
            |heuristic, meter, Successor { node: next, time_index, ways }| {
                let time = self.now + self.times[time_index];
                if self.labels.is_too_late(next, time) {
                    return Ok(());
                }
                meter.spend(lookup)?;
                if let Some(deadline) = &self.deadline {
                    meter.spend(if deadline.times_left.is_none() { heuristic.effort() } else { 0 })?;
                    if deadline.is_missed(heuristic, next, time) {
                        return Ok(());
                    }
                }
                let offer = self.labels.offer(next, time, |arrival| arrive(arrival, ways));
                if offer == Offer::NoBetter {
                    return Ok(());
                }
                self.queues[time_index].push_back(Queued { time, node: next });
                queued += 1;
                meter.store(usize::from(offer == Offer::First))
            },
        )?;
        self.meter.spend(self.times.len() as u64)?;
        self.waiting += queued;
        self.until_tidy = self.until_tidy.saturating_sub(queued);
        if self.until_tidy == 0 {
            self.tidy();
        }
        Ok(())
    }

    /// Drops stale entries and old labels, seldom enough to cost a constant for each entry.
    #[inline(never)]
    fn tidy(&mut self) {
        if self.times.len() > 1 && self.waiting() > self.labels.len() {
            for queue in &mut self.queues {
                queue.retain(|&Queued { time, node }| self.labels.time(node) == Some(time));
            }
            self.waiting = self.queues.iter().map(VecDeque::len).sum();
        }
        if self.may_forget {
            self.labels.forget_before(self.now.saturating_sub(self.times.last().copied().unwrap_or(0)));
        }
        // Tidying takes as long as the longest of these, so that many entries must come between two.
        let work = self.labels.len().max(self.waiting()).max(self.labels.capacity() / 4);
        self.until_tidy = work.max(LEAST_BETWEEN_TIDYING);
    }
}

/// What [`visit_all`] does after a node.
pub enum Next {
    /// It makes the node's crossings.
    Expand,
    /// It goes on without them.
    Skip,
    Stop,
}

/// Calls `each` with every node that the sources lead to and its time, nearest first.
pub fn visit_all<S: Space>(
    space: &mut S,
    limits: Limits,
    sources: impl IntoIterator<Item = NodeId>,
    mut each: impl FnMut(NodeId, u64) -> Next,
) -> Result<(), Stopped> {
    let mut sweep = Sweep::new(space, limits);
    sources.into_iter().try_for_each(|node| sweep.start_at(node, ()))?;
    while let Some((node, time)) = sweep.settle() {
        match each(node, time) {
            Next::Expand => sweep.expand(node, |_, _| {})?,
            // The node's neighbours may now be reached much later, by another way, and then lead back to it.
            Next::Skip => sweep.may_forget = false,
            Next::Stop => break,
        }
    }
    Ok(())
}
