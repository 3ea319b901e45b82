//! What the boat can carry, with every difference of weight that changes nothing taken out.
//!
//! Weights matter only through the loads that they allow. In a boat for 100 kg, adults of 64 and 96 kg can each
//! cross alone and with nobody else, so both may as well weigh 80. Once they weigh the same, they can be found to be
//! interchangeable.

use crate::Puzzle;
use alloc::{vec, vec::Vec};

/// Weights are kept in units this much finer than the puzzle's. Rounding down a mean for everyone in the cast then
/// loses less than one of the puzzle's units, and so cannot let a load in.
const FINENESS: u64 = 1 << 14;
const _: () = assert!(crate::puzzle::MAX_HEADS < FINENESS as usize);

/// The largest table of sums to fill, as roles times the weight limit.
const MAX_SUMS: u64 = 20_000_000;

pub struct Capacity {
    /// The most heads that the seats and the weight limit allow.
    pub seats: u64,
    /// The weight limit, unless `seats` says all that it does.
    pub max_weight: Option<u64>,
    /// Each role's weight, or 0 if there is no limit. Just the same loads fit as with their real weights.
    pub weights: Vec<u64>,
}

impl Capacity {
    pub fn new(puzzle: &Puzzle) -> Self {
        let cast = &puzzle.cast;
        let roles = cast.roles();
        let seats = puzzle.seats.map_or(u64::MAX, u64::from).min(cast.total_heads());
        let by_seats = |seats| Self { seats, max_weight: None, weights: vec![0; roles.len()] };
        let Some(max_weight) = puzzle.max_weight.map(u64::from) else { return by_seats(seats) };

        let mut lightest_first: Vec<usize> = (0..roles.len()).collect();
        lightest_first.sort_by_key(|&role| cast.weight_of(role));
        let seats = seats.min(heads_that_fit(puzzle, lightest_first.iter(), max_weight));
        if heads_that_fit(puzzle, lightest_first.iter().rev(), max_weight) >= seats {
            return by_seats(seats);
        }

        let mut weights: Vec<u64> = (0..roles.len()).map(|role| cast.weight_of(role) * FINENESS).collect();
        if roles.len() > 2 && roles.len() as u64 * max_weight <= MAX_SUMS {
            let fewest = fewest_heads_by_weight(puzzle, max_weight as usize);
            // Two weights differ only if some company leaves room for the lighter and not for the heavier.
            let are_alike = |&lighter: &usize, &heavier: &usize| {
                let room_beside = |role| (max_weight + 1).saturating_sub(cast.weight_of(role)) as usize;
                fewest[room_beside(heavier)..room_beside(lighter)].iter().all(|&heads| u64::from(heads) >= seats)
            };
            lightest_first.retain(|&role| roles[role].count == 1);
            for alike in lightest_first.chunk_by(are_alike) {
                let mean = alike.iter().map(|&role| weights[role]).sum::<u64>() / alike.len() as u64;
                alike.iter().for_each(|&role| weights[role] = mean);
            }
        }
        Self { seats, max_weight: Some(max_weight * FINENESS), weights }
    }
}

/// How many get in, if they board in this order until one does not fit.
fn heads_that_fit<'a>(puzzle: &Puzzle, order: impl Iterator<Item = &'a usize>, mut room: u64) -> u64 {
    let mut heads = 0;
    for &role in order {
        let weight = puzzle.cast.weight_of(role);
        let count = u64::from(puzzle.cast.roles()[role].count);
        let boarding = room.checked_div(weight).unwrap_or(u64::MAX).min(count);
        heads += boarding;
        room -= boarding * weight;
        if boarding < count {
            break;
        }
    }
    heads
}

/// For each weight, the fewest heads that come to exactly that: the
/// [subset sum](https://en.wikipedia.org/wiki/Subset_sum_problem) table. A role with a count is taken to be endless, which can
/// only keep weights apart.
fn fewest_heads_by_weight(puzzle: &Puzzle, max_weight: usize) -> Vec<u32> {
    let mut fewest = vec![u32::MAX; max_weight + 1];
    fewest[0] = 0;
    for (index, role) in puzzle.cast.roles().iter().enumerate() {
        let weight = puzzle.cast.weight_of(index) as usize;
        let add_one = |sum: usize| fewest[sum] = fewest[sum].min(fewest[sum - weight].saturating_add(1));
        match role.count {
            0 => {}
            1 => (weight..=max_weight).rev().for_each(add_one),
            _ => (weight..=max_weight).for_each(add_one),
        }
    }
    fewest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cast, Role};

    #[test]
    fn adults_who_can_only_cross_alone_weigh_the_same() {
        const CAST: Cast = Cast::new(&[
            Role::new("ann").weight(64),
            Role::new("bob").weight(96),
            Role::new("boy").weight(45),
            Role::new("girl").weight(49),
        ]);
        let capacity = Capacity::new(&Puzzle::new(CAST).max_weight(100));
        assert_eq!(capacity.weights, [80, 80, 47, 47].map(|weight| weight * FINENESS));

        let capacity = Capacity::new(&Puzzle::new(CAST).max_weight(160).seats(2));
        assert_eq!((capacity.seats, capacity.max_weight), (2, None));
    }
}
