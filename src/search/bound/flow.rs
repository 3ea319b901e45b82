//! The fewest crossings that carry so many heads, or so much weight, over one stretch of water.
//!
//! Someone has to row back, so a round trip moves less than the boat holds. With 4 seats, 10 people take
//! `4 - 1 + 4 - 1 + 4`, which is five crossings. With room for 400 kg and a lightest rower of 45, a round trip moves
//! at most 355.

use super::{Cohort, Sides};

/// How much has to move, as seen from the boat's side.
#[derive(Clone, Copy, Default)]
pub struct Flow {
    leaving: u64,
    coming: u64,
    /// Those who may end anywhere, on the boat's side and on the other.
    free_here: u64,
    free_there: u64,
}

impl Flow {
    /// Adds up the cohorts, where each member counts for `measure`.
    #[inline]
    pub(super) fn of<'g>(cohorts: impl Iterator<Item = Sides<'g>>, measure: impl Fn(&Cohort) -> u64) -> Self {
        let mut flow = Self::default();
        for sides in cohorts {
            // Saturating only understates the load, so the bound stays low enough.
            let add = |total: &mut u64, count: u64| {
                *total = total.saturating_add(count.saturating_mul(measure(sides.cohort)))
            };
            if sides.wanted_here.is_some() {
                add(&mut flow.leaving, sides.leaving());
                add(&mut flow.coming, sides.coming());
            } else {
                add(&mut flow.free_here, sides.here);
                add(&mut flow.free_there, sides.cohort.size - sides.here);
            }
        }
        flow
    }
}

/// The fewest crossings that do a job.
#[derive(Debug, PartialEq)]
pub struct Fewest {
    /// If the boat ends on the side where it is.
    pub even: u64,
    /// If it ends on the other.
    pub odd: u64,
}

/// The boat, by one measure.
pub struct Ferry {
    pub room: u64,
    /// The least that a rower takes up.
    rower: u64,
    /// The most that a round trip moves.
    gain: u64,
}

impl Ferry {
    pub fn new(room: u64, rower: u64) -> Self {
        Self { room: room.max(1), rower, gain: room.saturating_sub(rower).max(1) }
    }

    /// The fewest crossings that carry `waiting` over, when nothing has to come back.
    #[inline(always)] // so that only one parity is worked out
    pub fn to_carry(&self, waiting: u64, boat_is_with_them: bool) -> u64 {
        match waiting {
            0 => 0,
            _ if boat_is_with_them => self.crossings(Flow { leaving: waiting, ..Flow::default() }, self.rower).odd,
            _ => self.crossings(Flow { coming: waiting, ..Flow::default() }, self.rower).even,
        }
    }

    /// The fewest crossings that move `flow`. `first_rower` is the least that a rower on this side takes up.
    #[inline(always)]
    pub fn crossings(&self, flow: Flow, first_rower: u64) -> Fewest {
        let Flow { leaving, coming, free_here, free_there } = flow;
        if leaving == 0 && coming == 0 {
            return Fewest { even: 0, odd: 1 };
        }
        // Each way, everyone who must go has to fit.
        let is_one_way = (leaving == 0 || coming == 0) && free_here == 0 && free_there == 0;
        let boats_for = |load: u64| if is_one_way { 0 } else { load.div_ceil(self.room) };
        let boats_out = boats_for(leaving);
        let boats_in = boats_for(coming);
        // The round trips have to make up what this side loses or gains on balance.
        let trips = |more: u64, less: u64| if more > less { (more - less).div_ceil(self.gain) } else { 0 };
        let may_come = coming.saturating_add(free_there);
        let must_come = coming.saturating_add(first_rower);
        let may_leave = leaving.saturating_add(free_here);
        let even = trips(leaving, may_come).max(trips(must_come, may_leave.saturating_add(self.rower)));
        let odd = trips(leaving, may_come.saturating_add(self.room)).max(trips(must_come, may_leave));
        Fewest {
            even: even.max(boats_out).max(boats_in).max(1).saturating_mul(2),
            // One more crossing follows the round trips.
            odd: odd.max(boats_out.saturating_sub(1)).max(boats_in).saturating_mul(2).saturating_add(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_trip_moves_one_fewer_than_the_seats() {
        let crossings = |leaving, coming| Ferry::new(4, 1).crossings(Flow { leaving, coming, ..Flow::default() }, 1);
        assert_eq!(crossings(10, 0), Fewest { even: 8, odd: 5 });
        assert_eq!(crossings(0, 6), Fewest { even: 4, odd: 7 });
        assert_eq!(crossings(8, 8), Fewest { even: 4, odd: 5 });
    }
}
