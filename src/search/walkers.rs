//! The bridge and torch without a search: everyone rows, everyone crosses, and there are no rules.
//!
//! Some optimal plan has a regular shape (Rote, 2002, for two seats; Backhouse and Truong, 2015, for
//! any number). Only the quickest ever come back; call those on a trip its *escorts*. The others go
//! over slowest first, in full boats. A trip with `k` escorts leaves `k - 1` of them on the far side
//! to bring the torch back after trips that have none:
//!
//! ```text
//! times 1, 2, 5, 10:     1 2 ->    <- 1     5 10 ->    <- 2     1 2 ->
//!                        two escorts        none                the last trip
//! ```
//!
//! So the plan is: some trips with no escort, then some with one, and then, for the quickest, the
//! cheapest trips with several escorts that make up for those with none. That last part is a small
//! dynamic programme, which with two seats has a single column and is Rote's formula.

use super::effort;
use super::limit::{Limits, Meter};
use super::{Solver, Stopped};
use crate::Place;
use crate::position::{Move, Position};
use crate::puzzle::MAX_HEADS;
use alloc::{vec, vec::Vec};
use core::ops::Range;

pub struct Walkers {
    /// Quickest first.
    people: Vec<Walker>,
    /// The time that the quickest so many take to come back, one by one.
    returns: Vec<u64>,
    seats: usize,
    from: Place,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    time: u64,
    role: usize,
}

/// One trip over: how many of the quickest escort it, and who goes for good.
#[derive(Clone)]
struct Trip {
    escorts: usize,
    settlers: Range<usize>,
}

/// One problem of the dynamic programme: get the quickest `settled` over for good, and leave `spare` escorts on the
/// far side along the way, each to bring the torch back after a trip that has none.
#[derive(Clone, Copy)]
struct Subproblem {
    spare: usize,
    settled: usize,
}

/// The least time for each [`Subproblem`]: `rows[spare][settled]`.
struct LeastTimes {
    rows: Vec<Vec<u64>>,
}

/// The time of what cannot be done. Adding real times to it does not overflow.
pub const NEVER: u64 = u64::MAX / 2;

impl Walkers {
    /// `None` unless the puzzle is of this kind, and everyone in `position` has yet to cross.
    pub fn new(solver: &Solver, position: &Position) -> Option<Self> {
        let puzzle = solver.puzzle;
        let roles = puzzle.cast.roles();
        let from = position.boat();
        let has_to_cross = |(index, role): (usize, &crate::Role)| {
            role.rows && position.count(index, from) == role.count && puzzle.goal_count(index, from) == Some(0)
        };
        let is_walk = puzzle.is_plain() && puzzle.rules.is_empty() && solver.capacity().max_weight.is_none();
        let seats = solver.capacity().seats as usize;
        let suits = is_walk
            && seats >= 2
            && puzzle.goal_boat() != Some(from)
            && puzzle.cast.total_heads() <= MAX_HEADS as u64
            && roles.iter().enumerate().all(has_to_cross);
        if !suits {
            return None;
        }
        let mut people = Vec::new();
        for (index, role) in roles.iter().enumerate() {
            people.extend(core::iter::repeat_n(Walker { time: role.time.into(), role: index }, role.count as usize));
        }
        people.sort_unstable();
        let returns = running_totals(people.iter().map(|walker| walker.time));
        Some(Self { seats, people, returns, from })
    }

    /// An optimal plan.
    pub fn moves(&self, limits: Limits) -> Result<Vec<Move>, Stopped> {
        let everyone = self.people.len();
        let seats = self.seats;
        if everyone == seats {
            return Ok(self.schedule(&[], everyone));
        }
        let least_times = self.fill(&mut Meter::new(limits))?;
        let (trips, last) = self.best_trips(&least_times);
        Ok(self.schedule(&trips, last))
    }

    /// The time of a trip over, and of its escorts' ways back.
    fn time(&self, trip: &Trip) -> u64 {
        let slowest = if trip.settlers.is_empty() { trip.escorts } else { trip.settlers.end };
        self.people[slowest - 1].time + self.returns[trip.escorts]
    }

    /// Each trip with several escorts that could be the slowest in solving `problem`, and the problem left without it.
    #[inline]
    fn steps_to(&self, problem: Subproblem) -> impl Iterator<Item = (Trip, Subproblem)> + use<> {
        let seats = self.seats;
        (2..=seats.min(problem.spare + 1)).flat_map(move |escorts| {
            let trip = move |settlers: usize| {
                // Its escorts must be among those who are still to settle.
                let settled = problem.settled.checked_sub(settlers).filter(|&fewer| fewer >= escorts)?;
                let rest = Subproblem { spare: problem.spare + 1 - escorts, settled };
                Some((Trip { escorts, settlers: settled..problem.settled }, rest))
            };
            // The escorts go alone, or the boat is full.
            [0, seats - escorts].into_iter().filter_map(trip)
        })
    }

    fn fill(&self, meter: &mut Meter) -> Result<LeastTimes, Stopped> {
        let everyone = self.people.len();
        // With no spare returns to earn, the quickest go in one last trip, which has at least two aboard.
        let last_trips = self.people[1..self.seats].iter().map(|walker| walker.time);
        let mut least_times = LeastTimes { rows: vec![[NEVER, NEVER].into_iter().chain(last_trips).collect()] };
        for spare in 1..=everyone / self.seats {
            // Each spare return goes with a full boat of slower people, who must exist.
            let most = (self.seats + (self.seats - 2) * spare).min(everyone - spare * self.seats);
            meter.hold(most * size_of::<u64>())?;
            meter.spend(effort::TRIP * (most * self.seats.min(spare)) as u64)?;
            let cell = |settled: usize| {
                let through = |(trip, rest)| least_times.at(rest) + self.time(&trip);
                self.steps_to(Subproblem { spare, settled }).map(through).fold(NEVER, u64::min)
            };
            let row = (0..=most).map(cell).collect();
            least_times.rows.push(row);
        }
        Ok(least_times)
    }

    /// A full trip with so many escorts, which takes the slowest of those `waiting`.
    fn slowest_trip(&self, waiting: usize, escorts: usize) -> Trip {
        Trip { escorts, settlers: waiting + escorts - self.seats..waiting }
    }

    /// The best split into trips with no escort, trips with one, and a problem for the table, which is what it gives.
    fn best_split(&self, least_times: &LeastTimes) -> Subproblem {
        let everyone = self.people.len();
        let seats = self.seats;
        // For each number waiting, the time of trips with one escort, for as long as they can be filled.
        let mut escorted = vec![0; everyone + 1];
        for waiting in seats..=everyone {
            escorted[waiting] = self.time(&self.slowest_trip(waiting, 1)) + escorted[waiting + 1 - seats];
        }
        let mut best = Subproblem { spare: 0, settled: 0 };
        let mut best_time = NEVER;
        let mut unescorted_time = 0;
        for spare in 0..=(everyone - 1) / seats {
            let waiting = everyone - spare * seats;
            // Each trip with one escort leaves `seats - 1` fewer for the table.
            let fewest = (waiting - 1) % (seats - 1) + 1;
            for settled in (fewest..least_times.rows[spare].len()).step_by(seats - 1) {
                let problem = Subproblem { spare, settled };
                let time = unescorted_time + escorted[waiting] - escorted[settled] + least_times.at(problem);
                if time < best_time {
                    best = problem;
                    best_time = time;
                }
            }
            unescorted_time += self.people[waiting - 1].time;
        }
        best
    }

    /// All the trips but the last, and the size of that.
    fn best_trips(&self, least_times: &LeastTimes) -> (Vec<Trip>, usize) {
        let mut problem = self.best_split(least_times);
        let mut trips = Vec::new();
        let mut waiting = self.people.len();
        while waiting > problem.settled {
            let trip = self.slowest_trip(waiting, if trips.len() < problem.spare { 0 } else { 1 });
            waiting = trip.settlers.start;
            trips.push(trip);
        }
        while problem.spare > 0 {
            let is_best = |(trip, rest): &_| least_times.at(*rest) + self.time(trip) == least_times.at(problem);
            let (trip, rest) = self.steps_to(problem).find(is_best).expect("the cell came from one");
            trips.push(trip);
            problem = rest;
        }
        (trips, problem.settled)
    }

    /// After an escorted trip its escorts come back one at a time, with an unescorted trip between each two.
    fn schedule(&self, trips: &[Trip], last: usize) -> Vec<Move> {
        let to = self.from.opposite();
        let crossing = |to: Place, escorts: Range<usize>, settlers: Range<usize>| Move {
            load: escorts.chain(settlers).map(|person| (self.people[person].role, 1)).collect(),
            to,
        };
        let mut moves = Vec::new();
        let mut unescorted = trips.iter().filter(|trip| trip.escorts == 0);
        for trip in trips {
            for escort in 0..trip.escorts {
                let over = if escort == 0 { trip } else { unescorted.next().expect("each spare return has its trip") };
                moves.push(crossing(to, 0..over.escorts, over.settlers.clone()));
                moves.push(crossing(self.from, escort..escort + 1, 0..0));
            }
        }
        moves.push(crossing(to, 0..last, 0..0));
        moves
    }
}

impl LeastTimes {
    #[inline]
    fn at(&self, Subproblem { spare, settled }: Subproblem) -> u64 {
        self.rows[spare].get(settled).copied().unwrap_or(NEVER)
    }
}

/// 0, then the first time, then the first two together, and so on.
pub fn running_totals(times: impl Iterator<Item = u64>) -> Vec<u64> {
    let totals = times.scan(0, |total, time| {
        *total += time;
        Some(*total)
    });
    [0].into_iter().chain(totals).collect()
}
