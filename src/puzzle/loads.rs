//! The boat's limits do not depend on who is ashore, so a search needs only one list of loads.

use super::{Cast, Party, Puzzle};

/// Every load within the boat's seats and weight, before rowers and rules are considered.
///
/// It counts like an odometer with a wheel for each role, and a wheel carries as soon as one more would not fit.
/// Adding to a load that is too large never makes it fit, so this misses none.
#[derive(Clone, Debug)]
pub struct FloatingLoads<'a> {
    cast: &'a Cast<'a>,
    load: Party,
    spare_seats: u64,
    spare_weight: u64,
}

impl FloatingLoads<'_> {
    /// [`Iterator::next`] for a `const fn`.
    pub const fn next_load(&mut self) -> Option<Party> {
        let mut role = self.cast.roles().len();
        while role > 0 {
            role -= 1;
            let weight = self.cast.weight_of(role);
            let is_anyone_ashore = (self.load.0 ^ self.cast.everyone.0) & self.cast.field(role) != 0;
            if self.spare_seats > 0 && self.spare_weight >= weight && is_anyone_ashore {
                self.load.0 += self.cast.pack(role, 1);
                self.spare_seats -= 1;
                self.spare_weight -= weight;
                return Some(self.load);
            }
            let aboard = self.cast.count(self.load, role) as u64;
            self.load.0 &= !self.cast.field(role);
            self.spare_seats += aboard;
            self.spare_weight += aboard * weight;
        }
        self.spare_seats = 0; // or it would start again
        None
    }
}

impl Iterator for FloatingLoads<'_> {
    type Item = Party;

    fn next(&mut self) -> Option<Party> {
        self.next_load()
    }
}

impl Puzzle<'_> {
    /// The loads within the boat's limits, in no useful order.
    pub const fn floating_loads(&self) -> FloatingLoads<'_> {
        FloatingLoads {
            cast: &self.facts.cast,
            load: Party::NOBODY,
            spare_seats: or_unlimited(self.facts.seats),
            spare_weight: or_unlimited(self.facts.max_weight),
        }
    }

    /// A key that sorts loads into *move order*: smaller first, then by the cast's order.
    pub const fn move_order(&self, load: Party) -> u128 {
        (self.facts.cast.heads(load) as u128) << 64 | !load.0 as u128
    }

    /// Lists the loads that the boat may ever carry, in move order at the front of `buffer`, or `None` if it is too small.
    pub const fn loads<'b>(&self, buffer: &'b mut [Party]) -> Option<&'b [Party]> {
        let mut length = 0;
        let mut floating = self.floating_loads();
        while let Some(load) = floating.next_load() {
            if self.boat_fault(load).is_some() {
                continue;
            }
            if length == buffer.len() {
                return None;
            }
            // An insertion sort, since a `const fn` cannot call `sort`.
            let rank = self.move_order(load);
            let mut slot = length;
            while slot > 0 && self.move_order(buffer[slot - 1]) > rank {
                buffer[slot] = buffer[slot - 1];
                slot -= 1;
            }
            buffer[slot] = load;
            length += 1;
        }
        Some(buffer.split_at(length).0)
    }
}

const fn or_unlimited(limit: Option<u32>) -> u64 {
    match limit {
        Some(limit) => limit as u64,
        None => u64::MAX,
    }
}
