//! Dijkstra's search, shaped by two facts about river crossings.
//!
//! Crossings take only a few distinct times, so a plain queue for each time stays sorted and no
//! heap is needed; with one time this is breadth-first search. And where every crossing can be
//! undone, a node settled more than one slowest crossing ago is never met again and can be
//! forgotten, which keeps the map small enough for the processor's cache.

use super::Stopped;
use super::effort;
use super::labels::{Arrival, Labels, Offer};
use super::limit::{Limits, Meter};
use super::space::{Heuristic, Node, Space, Ways};
use alloc::{collections::VecDeque, vec, vec::Vec};

pub struct Sweep<'a, S, T> {
    pub space: &'a mut S,
    pub meter: Meter<'a>,
    pub labels: Labels<T>,
    times: Vec<u64>,
    /// A queue for each crossing time, and one for the sources. An entry is stale once its node
    /// has a better time.
    queues: Vec<VecDeque<(u64, Node)>>,
    waiting: usize,
    current_queue: usize,
    now: u64,
    pub deadline: Option<Deadline>,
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
    fn is_missed(&self, heuristic: &impl Heuristic, node: Node, time: u64) -> bool {
        let time_left =
            self.times_left.as_ref().map_or_else(|| Some(heuristic.least_time(node)), |known| known.time(node));
        time_left.is_none_or(|time_left| time + time_left > self.time)
    }
}

const TIDY_AT_LEAST_EVERY: usize = 512;

impl<'a, S: Space, T: Default> Sweep<'a, S, T> {
    pub fn new(space: &'a mut S, limits: Limits<'a>) -> Self {
        let times = space.times().to_vec();
        Self {
            labels: Labels::new(space.promises().array_length(limits.states)),
            space,
            meter: Meter::new(limits),
            queues: vec![VecDeque::new(); times.len() + 1],
            times,
            waiting: 0,
            current_queue: 0,
            now: 0,
            deadline: None,
            until_tidy: TIDY_AT_LEAST_EVERY,
        }
    }

    /// Frees what it holds, and gives back the space.
    pub fn into_space(self) -> &'a mut S {
        self.space
    }

    /// Adds a node at time 0.
    pub fn start_at(&mut self, node: Node, note: T) -> Result<(), Stopped> {
        self.labels.offer(node, 0, |_| {});
        *self.labels.note(node).expect("it has just been labelled") = note;
        self.queues[self.times.len()].push_back((0, node));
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
    pub fn settle(&mut self) -> Option<(Node, u64)> {
        loop {
            if self.queues[self.current_queue].front().is_none_or(|&(time, _)| time != self.now) {
                let fronts =
                    self.queues.iter().enumerate().filter_map(|(index, queue)| Some((queue.front()?.0, index)));
                (self.now, self.current_queue) = fronts.min()?;
            }
            let (time, node) = self.queues[self.current_queue].pop_front()?;
            self.waiting -= 1;
            if self.times.len() == 1 || self.labels.time(node) == Some(time) {
                return Some((node, time));
            }
        }
    }

    /// Makes every crossing from the node just settled, and tells `arrive` of those worth making.
    #[inline]
    pub fn expand(&mut self, node: Node, mut arrive: impl FnMut(Arrival<T>, Ways)) -> Result<(), Stopped> {
        // A map that has outgrown the cache costs far more to look in.
        let lookup = if self.labels.size().0 > effort::CACHED_NODES || self.deadline.is_some() {
            effort::FAR_LOOKUP
        } else {
            effort::NEAR_LOOKUP
        };
        let mut queued = 0;
        self.space.crossings(
            node,
            &mut self.meter,
            #[inline(always)]
            |heuristic, meter, next, time_index, ways| {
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
                if offer != Offer::NoBetter {
                    self.queues[time_index].push_back((time, next));
                    queued += 1;
                }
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
        if self.times.len() > 1 && self.waiting() > self.labels.size().0 {
            for queue in &mut self.queues {
                queue.retain(|&(time, node)| self.labels.time(node) == Some(time));
            }
            self.waiting = self.queues.iter().map(VecDeque::len).sum();
        }
        if self.space.promises().is_undoable {
            self.labels.forget_before(self.now.saturating_sub(self.times.last().copied().unwrap_or(0)));
        }
        let (length, room) = self.labels.size();
        self.until_tidy = length.max(self.waiting()).max(room / 4).max(TIDY_AT_LEAST_EVERY);
    }
}

/// Calls `each` with every node that the sources lead to and its time, nearest first, until it returns false.
pub fn visit_all<S: Space>(
    space: &mut S,
    limits: Limits,
    sources: impl IntoIterator<Item = Node>,
    mut each: impl FnMut(Node, u64) -> bool,
) -> Result<(), Stopped> {
    let mut sweep = Sweep::new(space, limits);
    sources.into_iter().try_for_each(|node| sweep.start_at(node, ()))?;
    while let Some((node, time)) = sweep.settle()
        && each(node, time)
    {
        sweep.expand(node, |_, _| {})?;
    }
    Ok(())
}
