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

/// For a last trip of the quickest `last`: the least time to settle `last + column` people while
/// earning `row` spare returns.
struct Costs {
    last: usize,
    columns: usize,
    times: Vec<u64>,
}

const NEVER: u64 = u64::MAX / 2;

impl Walkers {
    /// `None` unless the puzzle is of this kind, and everyone in `position` has yet to cross.
    pub fn new(solver: &Solver, position: &Position) -> Option<Self> {
        let puzzle = solver.puzzle;
        let roles = puzzle.cast.roles();
        let from = position.boat();
        let has_to_cross = |(index, role): (usize, &crate::Role)| {
            role.rows && position.count(index, from) == role.count && puzzle.goal_count(index, from) == Some(0)
        };
        let is_walk = puzzle.is_plain() && puzzle.rules.is_empty();
        let suits = is_walk && puzzle.goal_boat() != Some(from) && puzzle.cast.total_heads() <= MAX_HEADS as u64;
        let seats = Some(solver.fullest() as usize)
            .filter(|&seats| seats >= 2 && suits && roles.iter().enumerate().all(has_to_cross))?;
        if let Some(max_weight) = puzzle.max_weight {
            // The weight is only a number of seats if even the heaviest can fill the boat.
            let each = |role: usize| core::iter::repeat_n(puzzle.cast.weight_of(role), roles[role].count as usize);
            let mut weights: Vec<u64> = (0..roles.len()).flat_map(each).collect();
            weights.sort_unstable();
            (weights.iter().rev().take(seats).sum::<u64>() <= max_weight.into()).then_some(())?;
        }

        let each =
            |(index, role): (usize, &crate::Role)| core::iter::repeat_n((role.time.into(), index), role.count as usize);
        let mut people: Vec<(u64, usize)> = roles.iter().enumerate().flat_map(each).collect();
        people.sort_unstable();
        let mut returns = vec![0];
        people.iter().for_each(|(time, _)| returns.push(returns[returns.len() - 1] + time));
        Some(Self { seats, people, returns, from })
    }

    /// An optimal plan.
    pub fn moves(&self, limits: Limits) -> Result<Vec<Move>, Stopped> {
        let everyone = self.people.len();
        let seats = self.seats;
        if everyone == seats {
            return Ok(self.schedule(&[], everyone));
        }
        let mut best: Option<(u64, Vec<Trip>, usize)> = None;
        let mut meter = Meter::new(limits);
        for last in 2..=seats {
            let rows = everyone / seats + 1;
            let columns = (everyone - last).min((seats - 2) * (everyone / seats)) + 1;
            Meter::new(limits).hold(rows * columns * size_of::<u64>())?;
            meter.spend((rows * columns * last + everyone) as u64)?;
            let table = self.fill(last, rows, columns);
            if let Some((time, trips)) =
                self.best_trips(&table).filter(|(time, _)| best.as_ref().is_none_or(|best| *time < best.0))
            {
                best = Some((time, trips, last));
            }
        }
        let (_, trips, last) = best.expect("one escort on every trip is a plan");
        Ok(self.schedule(&trips, last))
    }

    /// The time of a trip over, and of its escorts' ways back.
    fn time(&self, trip: &Trip) -> u64 {
        let slowest = if trip.settlers.is_empty() { trip.escorts } else { trip.settlers.end };
        self.people[slowest - 1].0 + self.returns[trip.escorts]
    }

    /// Each trip with several escorts that could be the slowest in a cell, and the cell without it.
    fn steps_to(&self, table: &Costs, row: usize, column: usize) -> impl Iterator<Item = (Trip, usize, usize)> + use<> {
        let seats = self.seats;
        let settled = table.last + column;
        (2..=table.last.min(row + 1)).flat_map(move |escorts| {
            [0, seats - escorts].into_iter().filter(move |&settlers| settlers <= column).map(move |settlers| {
                (Trip { escorts, settlers: settled - settlers..settled }, row + 1 - escorts, column - settlers)
            })
        })
    }

    fn fill(&self, last: usize, rows: usize, columns: usize) -> Costs {
        let mut table = Costs { last, columns, times: vec![NEVER; rows * columns] };
        table.times[0] = self.people[last - 1].0;
        for row in 1..rows {
            // Each spare return goes with a full boat of slower people, who must exist.
            for column in 0..columns.min((self.people.len() + 1).saturating_sub(last + row * self.seats)) {
                let through = |(trip, row, column)| table.at(row, column) + self.time(&trip);
                table.times[row * columns + column] =
                    self.steps_to(&table, row, column).map(through).fold(NEVER, u64::min);
            }
        }
        table
    }

    /// The best of every split into trips with no escort, with one, and the table's.
    fn best_trips(&self, table: &Costs) -> Option<(u64, Vec<Trip>)> {
        let everyone = self.people.len();
        let seats = self.seats;
        let slowest = |waiting: usize, escorts: usize| Trip { escorts, settlers: waiting + escorts - seats..waiting };
        // For each number waiting, the time of trips with one escort, for as long as they can be filled.
        let mut escorted = vec![0; everyone + 1];
        (seats..=everyone)
            .for_each(|waiting| escorted[waiting] = self.time(&slowest(waiting, 1)) + escorted[waiting + 1 - seats]);
        let mut best = (NEVER, 0, 0);
        let mut unescorted_time = 0;
        for unescorted in 0..=(everyone - table.last) / seats {
            let waiting = everyone - unescorted * seats;
            for column in
                ((waiting - table.last) % (seats - 1)..table.columns.min(waiting - table.last + 1)).step_by(seats - 1)
            {
                let quickest = table.last + column;
                let time = unescorted_time + escorted[waiting] - escorted[quickest] + table.at(unescorted, column);
                best = best.min((time, unescorted, quickest));
            }
            unescorted_time += self.people[waiting - 1].0;
        }
        let (time, mut row, quickest) = Some(best).filter(|best| best.0 < NEVER)?;
        let mut trips: Vec<Trip> = (0..row).map(|index| slowest(everyone - index * seats, 0)).collect();
        trips.extend(
            (quickest + 1..=everyone - row * seats).rev().step_by(seats - 1).map(|waiting| slowest(waiting, 1)),
        );
        let mut column = quickest - table.last;
        while row > 0 {
            let is_best =
                |(trip, before, fewer): &_| table.at(*before, *fewer) + self.time(trip) == table.at(row, column);
            let (trip, before, fewer) = self.steps_to(table, row, column).find(is_best)?;
            trips.push(trip);
            (row, column) = (before, fewer);
        }
        Some((time, trips))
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
    fn at(&self, row: usize, column: usize) -> u64 {
        self.times[row * self.columns + column]
    }
}
