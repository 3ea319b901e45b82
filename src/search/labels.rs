//! The best time so far to each node, and whatever a search keeps about the ways there.

use super::space::NodeId;
use crate::hash::HashMap;
use alloc::{vec, vec::Vec};
use hashbrown::hash_map::Entry;

/// A map of up to so many labels is cheap to rebuild.
const SMALL_MAP: usize = 1024;

#[derive(Clone, Copy)]
pub struct Label<T> {
    pub time: u64,
    pub note: T,
}

/// How a crossing compares with the best way known to the node that it reaches.
pub enum Arrival<'a, T> {
    /// It is the first way, or better. The note starts as the default.
    Best(&'a mut T),
    Tied(&'a mut T),
}

/// What [`Labels::offer`] made of a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    First,
    Better,
    NoBetter,
}

pub struct Labels<T> {
    map: HashMap<NodeId, Label<T>>,
    /// Where nodes are small integers, their times are in an array too. Most crossings are refused
    /// there, without hashing. A time is stored as `!time`, so that "never met" is zero: the system
    /// hands out zeroed memory at no cost until it is touched.
    times: Vec<u32>,
    /// The note of every node, where notes are empty and the array is all that is needed.
    blank: T,
    /// Whether a way that is only as quick as the best is still of use, as it is in counting.
    pub wants_ties: bool,
    /// No node in the map is below this. Looking for a mirror image mostly ends here.
    lowest: NodeId,
}

impl<T: Default> Labels<T> {
    const HAS_NOTES: bool = size_of::<T>() > 0;

    /// Nodes below `dense` go in the array.
    pub fn new(dense: usize) -> Self {
        Self {
            map: HashMap::default(),
            times: vec![0; dense],
            blank: T::default(),
            wants_ties: false,
            lowest: NodeId::MAX,
        }
    }

    #[inline]
    pub fn time(&self, node: NodeId) -> Option<u64> {
        match usize::try_from(node).ok().and_then(|node| self.times.get(node)) {
            Some(&time @ 1..) => Some((!time).into()),
            _ => Some(self.map.get(&node)?.time),
        }
    }

    #[inline]
    pub fn get(&self, node: NodeId) -> Option<&Label<T>> {
        if node < self.lowest { None } else { self.map.get(&node) }
    }

    #[inline]
    pub fn note(&mut self, node: NodeId) -> Option<&mut T> {
        if Self::HAS_NOTES { Some(&mut self.map.get_mut(&node)?.note) } else { Some(&mut self.blank) }
    }

    /// Whether the array alone shows that reaching `node` at `time` is of no use.
    #[inline]
    pub fn is_too_late(&self, node: NodeId, time: u64) -> bool {
        let known = usize::try_from(node).ok().and_then(|node| self.times.get(node));
        known.is_some_and(|&known| known != 0 && time >= u64::from(!known) + u64::from(self.wants_ties))
    }

    /// Records a way to `node`, and tells `arrive` unless a better one is known.
    #[inline]
    pub fn offer(&mut self, node: NodeId, time: u64, arrive: impl FnOnce(Arrival<T>)) -> Offer {
        if time < u32::MAX.into()
            && let Some(known) = usize::try_from(node).ok().and_then(|node| self.times.get_mut(node))
        {
            let before = *known;
            let now = !(time as u32);
            *known = before.max(now);
            // With no note to keep, the map matters only for a node that was first met too late for the array.
            if !Self::HAS_NOTES && (before != 0 || self.map.is_empty()) {
                return if before == 0 {
                    Offer::First
                } else if now > before {
                    Offer::Better
                } else {
                    Offer::NoBetter
                };
            }
        } else if self.is_too_late(node, time) {
            return Offer::NoBetter;
        }
        self.lowest = self.lowest.min(node);
        let label = Label { time, note: T::default() };
        let (label, offer) = match self.map.entry(node) {
            Entry::Vacant(entry) => (entry.insert(label), Offer::First),
            Entry::Occupied(entry) => {
                let known = entry.into_mut();
                if known.time <= time {
                    if known.time == time {
                        arrive(Arrival::Tied(&mut known.note));
                    }
                    return Offer::NoBetter;
                }
                *known = label;
                (known, Offer::Better)
            }
        };
        arrive(Arrival::Best(&mut label.note));
        offer
    }

    /// How many labels are in the map.
    #[inline]
    pub fn len(&self) -> usize {
        self.map.len()
    }

    /// How many labels the map has room for.
    pub fn capacity(&self) -> usize {
        self.map.capacity()
    }

    pub fn forget_before(&mut self, time: u64) {
        if self.map.len() > SMALL_MAP {
            return self.map.retain(|_, label| label.time >= time);
        }
        // Removing an entry leaves a tombstone, which later lookups must step over. Draining the map leaves none.
        let kept: Vec<_> = self.map.drain().filter(|(_, label)| label.time >= time).collect();
        self.map.extend(kept);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_array_and_the_map_agree_on_either_side_of_32_bits() {
        let late = 1 << 40;
        for dense in [0, 8] {
            let mut labels = Labels::<()>::new(dense);
            let offers = [late + 1, late + 1, late, 5, 5, late, 4].map(|time| labels.offer(3, time, |_| {}));
            use Offer::{Better, First, NoBetter};
            assert!(offers == [First, NoBetter, Better, Better, NoBetter, NoBetter, Better]);
            assert_eq!((labels.time(3), labels.time(2)), (Some(4), None));
        }
    }
}
