//! Who is in one place, as a single number, so that the rules are asked about each company only once.
//!
//! Each way for a team to be present gets a field of bits, wide enough to count all the teams of its kind. A place's
//! signature is then a sum over the teams, and a crossing changes it by adding and subtracting:
//!
//! ```text
//! present as       H W    H .    . W
//! three couples     11     00     00       one wife leaves:     10  01  00
//! ```

use crate::hash::HashMap;
use alloc::vec::Vec;

/// The most verdicts to remember.
const MAX_KNOWN: usize = 1 << 16;

#[derive(Default)]
pub struct Signatures {
    /// One team's part of a signature, by its kind and then how many of each member are present.
    units: HashMap<Vec<u32>, u64>,
    bits: u32,
}

impl Signatures {
    /// Whether they still tell all companies apart. They stop doing so when the fields outgrow one number.
    #[inline]
    pub fn are_exact(&self) -> bool {
        self.bits <= u64::BITS
    }

    /// What one team of a kind adds, if so many of each of its members are present.
    pub fn unit(&mut self, kind: usize, teams_of_kind: usize, present: impl Iterator<Item = u32>) -> u64 {
        if !self.are_exact() {
            return 0;
        }
        let key: Vec<u32> = [kind as u32].into_iter().chain(present).collect();
        if key[1..].iter().all(|&count| count == 0) {
            return 0;
        }
        *self.units.entry(key).or_insert_with(|| {
            let unit = 1u64.unbounded_shl(self.bits);
            self.bits += teams_of_kind.ilog2() + 1;
            unit
        })
    }
}

/// All that the rules' verdict on one place depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Company {
    pub signature: u64,
    /// The place's bit in a rule's scope.
    pub scope: u16,
    pub has_boat: bool,
}

/// Whether each company that has been met breaks a rule.
#[derive(Default)]
pub struct Known(HashMap<Company, bool>);

impl Known {
    #[inline]
    pub fn get(&self, company: Option<Company>) -> Option<bool> {
        self.0.get(&company?).copied()
    }

    pub fn insert(&mut self, company: Option<Company>, is_broken: bool) {
        if let Some(company) = company.filter(|_| self.0.len() < MAX_KNOWN) {
            self.0.insert(company, is_broken);
        }
    }
}
