//! Hash tables that behave the same on every run, so that a search always finds the same plan.

use core::hash::{BuildHasher, Hash};
use foldhash::fast::FixedState;

pub type HashMap<K, V> = hashbrown::HashMap<K, V, FixedState>;
pub type HashSet<K> = hashbrown::HashSet<K, FixedState>;

/// Numbers things in the order that they are first met.
pub type Numbering<T> = indexmap::IndexSet<T, FixedState>;

/// An item's number, which is the next one if the item is new.
#[inline]
pub fn number<T: Hash + Eq>(numbering: &mut Numbering<T>, item: T) -> u32 {
    numbering.insert_full(item).0 as u32
}

/// An item's number, if it has one.
#[inline]
pub fn number_of<T: Hash + Eq>(numbering: &Numbering<T>, item: &T) -> Option<u32> {
    numbering.get_index_of(item).map(|index| index as u32)
}

#[inline]
pub fn hash_of(item: &(impl Hash + ?Sized)) -> u64 {
    FixedState::default().hash_one(item)
}
