//! A class of states, in the form that is hashed.

use super::poses::PoseId;
use crate::Place;
use crate::merge::merge_by_key;
use alloc::vec::Vec;

/// So many teams in one pose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub pose: PoseId,
    pub teams: u32,
}

impl core::hash::Hash for Cell {
    #[inline]
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.pose) << 32 | u64::from(self.teams));
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ClassKey {
    pub boat: Place,
    /// The crossings made of the cycle.
    pub phase: u32,
    /// Each pose in use, in order.
    pub cells: Vec<Cell>,
}

impl Default for ClassKey {
    fn default() -> Self {
        Self { boat: Place::FIRST, phase: 0, cells: Vec::new() }
    }
}

impl ClassKey {
    /// Puts the cells in order, and joins those of one pose.
    #[inline]
    pub fn normalise(&mut self) {
        merge_by_key(&mut self.cells, |cell| cell.pose, |kept, like| kept.teams += like.teams);
    }
}
