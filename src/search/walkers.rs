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

use super::limit::{Limits, Meter};
use super::{Solver, Stopped};
use crate::Place;
use crate::position::{Move, Position};
use crate::puzzle::MAX_HEADS;
use alloc::{vec, vec::Vec};
use core::ops::Range;

pub struct Walkers {
    /// Each one's time and role, quickest first.
    people: Vec<(u64, usize)>,
    /// The time that the quickest so many take to come back, one by one.
    returns: Vec<u64>,
    seats: usize,
    from: Place,
}

/// One trip over: how many of the quickest escort it, and who goes for good.
#[derive(Clone)]
struct Trip {
    escorts: usize,
    settlers: Range<usize>,
}

/// The least time to settle the quickest so many while earning so many spare returns: `rows[spare][settled]`.
struct Costs {
    rows: Vec<Vec<u64>>,
}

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
        let suits = is_walk && puzzle.goal_boat() != Some(from) && puzzle.cast.total_heads() <= MAX_HEADS as u64;
        let seats = Some(solver.capacity().seats as usize)
            .filter(|&seats| seats >= 2 && suits && roles.iter().enumerate().all(has_to_cross))?;
        let each =
            |(index, role): (usize, &crate::Role)| core::iter::repeat_n((role.time.into(), index), role.count as usize);
        let mut people: Vec<(u64, usize)> = roles.iter().enumerate().flat_map(each).collect();
        people.sort_unstable();
        let returns = running_totals(people.iter().map(|&(time, _)| time));
        Some(Self { seats, people, returns, from })
    }

    /// An optimal plan.
    pub fn moves(&self, limits: Limits) -> Result<Vec<Move>, Stopped> {
        let everyone = self.people.len();
        let seats = self.seats;
        if everyone == seats {
            return Ok(self.schedule(&[], everyone));
        }
        let costs = self.fill(&mut Meter::new(limits))?;
        let (trips, last) = self.best_trips(&costs);
        Ok(self.schedule(&trips, last))
    }

    /// The time of a trip over, and of its escorts' ways back.
    fn time(&self, trip: &Trip) -> u64 {
        let slowest = if trip.settlers.is_empty() { trip.escorts } else { trip.settlers.end };
        self.people[slowest - 1].0 + self.returns[trip.escorts]
    }

    /// Each trip with several escorts that could be the slowest in a cell of the table, and the cell without it.
    #[inline]
    fn steps_to(&self, spare: usize, settled: usize) -> impl Iterator<Item = (Trip, usize, usize)> + use<> {
        let seats = self.seats;
        (2..=seats.min(spare + 1)).flat_map(move |escorts| {
            let trip = move |settlers: usize| {
                // Its escorts must be among those who are still to settle.
                let fewer = settled.checked_sub(settlers).filter(|&fewer| fewer >= escorts)?;
                Some((Trip { escorts, settlers: fewer..settled }, spare + 1 - escorts, fewer))
            };
            [0, seats - escorts].into_iter().filter_map(trip)
        })
    }

    fn fill(&self, meter: &mut Meter) -> Result<Costs, Stopped> {
        let everyone = self.people.len();
        // With no spare returns to earn, the quickest go in one last trip.
        let last_trips = self.people[..self.seats].iter().map(|&(time, _)| time);
        let mut costs = Costs { rows: vec![[NEVER, NEVER].into_iter().chain(last_trips.skip(1)).collect()] };
        for spare in 1..=everyone / self.seats {
            // Each spare return goes with a full boat of slower people, who must exist.
            let most = (self.seats + (self.seats - 2) * spare).min(everyone - spare * self.seats);
            meter.hold(most * size_of::<u64>())?;
            meter.spend((4 * most * self.seats.min(spare)) as u64)?;
            let cell = |settled: usize| {
                let through = |(trip, spare, settled)| costs.at(spare, settled) + self.time(&trip);
                self.steps_to(spare, settled).map(through).fold(NEVER, u64::min)
            };
            let row = (0..=most).map(cell).collect();
            costs.rows.push(row);
        }
        Ok(costs)
    }

    /// The best of every split into trips with no escort, with one, and the table's. It also gives the size of the last trip.
    fn best_trips(&self, costs: &Costs) -> (Vec<Trip>, usize) {
        let everyone = self.people.len();
        let seats = self.seats;
        let slowest = |waiting: usize, escorts: usize| Trip { escorts, settlers: waiting + escorts - seats..waiting };
        // For each number waiting, the time of trips with one escort, for as long as they can be filled.
        let mut escorted = vec![0; everyone + 1];
        for waiting in seats..=everyone {
            escorted[waiting] = self.time(&slowest(waiting, 1)) + escorted[waiting + 1 - seats];
        }
        let mut best = (NEVER, 0, 0);
        let mut unescorted_time = 0;
        for unescorted in 0..=(everyone - 1) / seats {
            let waiting = everyone - unescorted * seats;
            for quickest in ((waiting - 1) % (seats - 1) + 1..costs.rows[unescorted].len()).step_by(seats - 1) {
                let time = unescorted_time + escorted[waiting] - escorted[quickest] + costs.at(unescorted, quickest);
                best = best.min((time, unescorted, quickest));
            }
            unescorted_time += self.people[waiting - 1].0;
        }
        let (_, mut spare, mut settled) = best;
        let mut trips: Vec<Trip> = (0..spare).map(|index| slowest(everyone - index * seats, 0)).collect();
        trips.extend(
            (settled + 1..=everyone - spare * seats).rev().step_by(seats - 1).map(|waiting| slowest(waiting, 1)),
        );
        while spare > 0 {
            let is_best =
                |(trip, before, fewer): &_| costs.at(*before, *fewer) + self.time(trip) == costs.at(spare, settled);
            let (trip, before, fewer) = self.steps_to(spare, settled).find(is_best).expect("the cell came from one");
            trips.push(trip);
            spare = before;
            settled = fewer;
        }
        (trips, settled)
    }

    /// After an escorted trip its escorts come back one at a time, with an unescorted trip between each two.
    fn schedule(&self, trips: &[Trip], last: usize) -> Vec<Move> {
        let to = Place(1 - self.from.0);
        let crossing = |to: Place, escorts: Range<usize>, settlers: Range<usize>| Move {
            load: escorts.chain(settlers).map(|person| (self.people[person].1, 1)).collect(),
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

impl Costs {
    #[inline]
    fn at(&self, spare: usize, settled: usize) -> u64 {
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
