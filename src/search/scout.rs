//! Sharing the work between a sweep and a best-first search, since nobody can tell beforehand which will win.
//!
//! A sweep is several times quicker for each state, and wins where the bound is poor. Best first wins by any margin
//! where the bound is good. So the sweep sends it ahead as a scout, on a share of its own effort, and the first to
//! end gives the answer.

use super::best_first::{BestFirst, Status};
use super::limit::Limits;
use super::space::{NodeId, NodePlan, Space};
use super::sweep::Sweep;
use super::{Method, Solver, Stopped};

/// A sweep with no more nodes waiting than this is following a thin line, and needs no scout.
const THIN: usize = 100;

/// The scout may spend one part in so many of what the sweep has.
const SHARE: u64 = 8;

/// Extra effort for the scout while a plan may still meet the bound: so much for each possible state, with a cap.
/// It comes to a small part of a whole sweep.
const HEAD_START_PER_STATE: u64 = 4;
const MOST_HEAD_START: u64 = 400_000_000;

pub struct Scout<'a> {
    start: NodeId,
    limits: Limits<'a>,
    search: Option<BestFirst<'a>>,
    head_start: u64,
    /// The scout runs once this many nodes wait in the sweep. `usize::MAX` means never.
    due_at: usize,
    /// What it has spent without getting further from the start than before.
    wasted: u64,
}

impl Solver<'_> {
    pub(super) fn scout<'a>(&self, start: NodeId, limits: Limits<'a>) -> Scout<'a> {
        let due_at = match self.prefers(Method::BestFirst, || true) {
            true if self.only.is_some() => 0,
            true => THIN,
            false => usize::MAX,
        };
        let head_start = (HEAD_START_PER_STATE << self.puzzle.state_bits().min(32)).min(MOST_HEAD_START);
        Scout { start, limits, search: None, head_start, due_at, wasted: 0 }
    }
}

impl Scout<'_> {
    /// Searches for as long as its share lasts.
    #[inline]
    pub fn go_ahead<T: Default>(&mut self, sweep: &mut Sweep<impl Space, T>) -> Status {
        if sweep.waiting() < self.due_at { Status::Searching } else { self.take_a_turn(sweep) }
    }

    #[inline(never)]
    fn take_a_turn<T: Default>(&mut self, sweep: &mut Sweep<impl Space, T>) -> Status {
        let search = self.search.get_or_insert_with(|| BestFirst::new(sweep.space, self.limits, self.start));
        let share = sweep.meter.effort() / SHARE;
        let allowance = |search: &BestFirst| if search.may_meet_the_bound() { share + self.head_start } else { share };
        while self.wasted <= allowance(search) {
            let spent = search.meter.effort();
            let depth = search.depth;
            match search.step(sweep.space) {
                Ok(Status::Searching) if search.depth > depth => {}
                Ok(Status::Searching) => self.wasted += search.meter.effort() - spent,
                Ok(ended) => {
                    self.retire();
                    return ended;
                }
                Err(_) => {
                    self.retire();
                    break;
                }
            }
        }
        Status::Searching
    }

    fn retire(&mut self) {
        self.search = None;
        self.due_at = usize::MAX;
    }

    /// Goes on alone after the sweep has run out of room, with the effort that the sweep left.
    pub fn finish(self, space: &mut impl Space, stopped: Stopped, swept: u64) -> Result<Option<NodePlan>, Stopped> {
        let is_out_of_room = matches!(stopped, Stopped::States(_));
        let Some(mut search) = self.search.filter(|_| is_out_of_room) else { return Err(stopped) };
        search.meter.spend(swept).and_then(|()| search.finish(space)).or(Err(stopped))
    }
}
