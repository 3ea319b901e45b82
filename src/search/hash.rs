//! Maps keyed by state. A state is one integer, so one multiplication hashes it.

use crate::State;
use core::hash::{BuildHasherDefault, Hasher};

pub type StateMap<V> = hashbrown::HashMap<State, V, BuildHasherDefault<StateHasher>>;
pub type StateSet = hashbrown::HashSet<State, BuildHasherDefault<StateHasher>>;

#[derive(Default)]
pub struct StateHasher(u64);

impl Hasher for StateHasher {
    #[inline]
    fn write_u64(&mut self, bits: u64) {
        // Folding the product lets every bit of the state reach both ends of the hash.
        let product = u128::from(self.0 ^ bits) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
