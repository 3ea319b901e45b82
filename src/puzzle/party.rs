//! Any part of the cast fits one integer.
//!
//! Each role owns a bit field just wide enough for its count, the first role highest. Adding or
//! subtracting two integers then moves a whole load. With a farmer, five hens and two foxes:
//!
//! ```text
//!               farmer  hens  foxes
//! on the bank      1    011    01      a farmer, three hens and a fox
//! the load         1    001    10      a farmer, a hen and two foxes
//! difference       0    001    11      nonsense: the foxes borrowed from the hens
//! seams         1  1      1            the bit just above each field
//! ```
//!
//! So a load is missing someone exactly when the subtraction borrows across a seam.

use super::Cast;

/// How many of each role are in one place: on a bank, or in the boat as a load.
///
/// It means something only to the cast that made it. With another cast it never causes an overflow, and
/// [`Puzzle::cross`](super::Puzzle::cross) refuses it if it could not be that cast's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Party(pub(crate) u64);

impl Party {
    /// An empty place.
    pub const NOBODY: Self = Self(0);

    /// The counts as one integer, with fields where [`Cast::shift`] says. [`Cast::party_from_bits`]
    /// is the way back.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }
}

/// How many bits hold any number up to `count`.
pub(super) const fn width(count: u32) -> u32 {
    (count | 1).ilog2() + 1
}

/// These need a cast that [fits](Cast::fits_a_party). One that does not has only [`Party::NOBODY`].
impl Cast<'_> {
    /// The whole cast as one party.
    #[inline]
    pub const fn everyone(&self) -> Party {
        self.everyone
    }

    /// The party of those named; name a role twice for two of it.
    ///
    /// # Panics
    ///
    /// If the cast has no such party. In a constant that is a compile error.
    pub const fn party(&self, mut members: &[&str]) -> Party {
        let mut party = Party::NOBODY;
        while let [name, rest @ ..] = members {
            let role = self.role_named(name).expect("no role has this name");
            party = self.add(party, role, 1).expect("the cast has too few of this role, or does not fit a `Party`");
            members = rest;
        }
        party
    }

    /// The party with these [`Party::bits`], if this cast has one.
    pub const fn party_from_bits(&self, bits: u64) -> Option<Party> {
        if self.holds(Party(bits)) { Some(Party(bits)) } else { None }
    }

    /// Whether `party` could be one of this cast's.
    #[inline]
    pub const fn holds(&self, party: Party) -> bool {
        party.0 <= self.everyone.0 && self.includes(self.everyone, party)
    }

    /// `party` with `count` more of `role`, unless the cast has too few.
    #[inline]
    pub const fn add(&self, party: Party, role: usize, count: u32) -> Option<Party> {
        if role >= self.roles().len() || !self.fits_a_party() || !self.holds(party) {
            return None;
        }
        let spare = self.roles()[role].count - self.count(party, role);
        if count <= spare { Some(Party(party.0 + self.pack(role, count))) } else { None }
    }

    /// How many of `role` are in `party`.
    #[inline]
    pub const fn count(&self, party: Party, role: usize) -> u32 {
        ((party.0 & self.field(role)) >> self.shift(role)) as u32
    }

    /// How many of each role are in `party`, in order.
    pub(crate) fn counts(&self, party: Party) -> impl Iterator<Item = u32> {
        (0..self.roles().len()).map(move |role| self.count(party, role))
    }

    /// Whether `whole` has at least as many of every role as `part`.
    #[inline]
    pub const fn includes(&self, whole: Party, part: Party) -> bool {
        // Each bit of `a - b` is the XOR of that bit of `a`, that bit of `b` and the borrow into it. So XORing all
        // three leaves the borrows.
        let borrows = whole.0 ^ part.0 ^ whole.0.wrapping_sub(part.0);
        borrows & self.seams == 0
    }

    /// Each role in `party`, in order, with how many of it are there.
    #[inline]
    pub const fn members(&self, party: Party) -> Members<'_> {
        Members { cast: self, rest: party.0 & self.fields }
    }

    /// The head count.
    #[inline]
    pub const fn heads(&self, party: Party) -> u64 {
        let mut heads = (party.0 & self.individuals).count_ones() as u64;
        let mut rest = party.0 & self.fields & !self.individuals;
        while rest != 0 {
            // The highest field that is left starts at the highest seam within `rest`, or else at bit 0.
            let seams_within = self.seams & (u64::MAX >> rest.leading_zeros());
            let shift = (seams_within | 1).ilog2();
            heads += rest >> shift;
            rest &= (1 << shift) - 1;
        }
        heads
    }

    /// The total weight.
    pub const fn weight(&self, party: Party) -> u64 {
        let mut total = 0;
        let mut members = self.members(party);
        while let Some((role, count)) = members.next_member() {
            total += self.weight_of(role) * count as u64;
        }
        total
    }

    /// How long `load` takes to cross: as long as the slowest aboard.
    #[inline]
    pub const fn time(&self, load: Party) -> u64 {
        let mut slowest = (load.0 != 0) as u32;
        if !self.is_timed() {
            return slowest as u64;
        }
        let mut members = self.members(load);
        while let Some((role, _)) = members.next_member() {
            if self.roles()[role].time > slowest {
                slowest = self.roles()[role].time;
            }
        }
        slowest as u64
    }

    /// Whether anyone in `party` rows.
    #[inline]
    pub const fn can_row(&self, party: Party) -> bool {
        party.0 & self.rowers != 0
    }

    /// The lowest bit of `role`'s field in [`Party::bits`].
    #[inline]
    pub const fn shift(&self, role: usize) -> u8 {
        // The remainder changes nothing for a cast that fits. It keeps a larger one within the array, with no branch.
        self.bounds[(role + 1) % self.bounds.len()]
    }

    /// The bits of `role`'s count, once it is shifted down.
    #[inline]
    pub(crate) const fn mask(&self, role: usize) -> u64 {
        self.field(role) >> self.shift(role)
    }

    /// The bits of `role`'s count in a party.
    #[inline]
    pub(crate) const fn field(&self, role: usize) -> u64 {
        (1u64 << self.bounds[role % self.bounds.len()]).wrapping_sub(1 << self.shift(role))
    }

    /// So many of `role`, as something to add to a party.
    #[inline]
    pub(crate) const fn pack(&self, role: usize, count: u32) -> u64 {
        (count as u64) << self.shift(role)
    }
}

/// The roles in a party, each with its count. See [`Cast::members`].
#[derive(Clone, Debug)]
pub struct Members<'a> {
    cast: &'a Cast<'a>,
    rest: u64,
}

impl Members<'_> {
    /// [`Iterator::next`] for a `const fn`, which cannot use `for`.
    #[inline]
    pub const fn next_member(&mut self) -> Option<(usize, u32)> {
        let Some(top_bit) = self.rest.checked_ilog2() else { return None };
        if self.cast.individuals == self.cast.fields {
            // Each role is one bit, which is much quicker to go through.
            self.rest ^= 1 << top_bit;
            return Some(((self.cast.bits - 1 - top_bit) as usize, 1));
        }
        // There is a seam above this role's field, and one above each earlier role's.
        let role = (self.cast.seams >> top_bit >> 1).count_ones() as usize - 1;
        let shift = self.cast.shift(role);
        let count = self.rest >> shift;
        self.rest -= count << shift;
        Some((role, count as u32))
    }
}

impl Iterator for Members<'_> {
    type Item = (usize, u32);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_member()
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Role, *};

    const FARM: Cast = Cast::new(&[Role::new("farmer"), Role::new("hen").count(5), Role::new("fox").count(2)]);

    #[test]
    #[allow(clippy::unusual_byte_groupings, reason = "a group is a field")]
    fn the_picture_above() {
        let bank = FARM.party(&["farmer", "hen", "hen", "hen", "fox"]);
        let load = FARM.party(&["farmer", "hen", "fox", "fox"]);
        assert_eq!((bank.0, load.0, FARM.seams), (0b1_011_01, 0b1_001_10, 0b1_1_001_00));
        assert!(!FARM.includes(bank, load) && FARM.includes(FARM.everyone(), load));
        assert!(FARM.members(load).eq([(0, 1), (1, 1), (2, 2)]));
    }

    #[test]
    fn only_real_parties_come_back_from_bits_and_none_overflows() {
        assert_eq!((0..1024).filter_map(|bits| FARM.party_from_bits(bits)).count(), 2 * 6 * 3);
        for foreign in [Party(0b11), Party(1 << 40), Party(u64::MAX)] {
            assert_eq!(FARM.add(foreign, 2, 1), None);
            assert_eq!(FARM.heads(foreign), FARM.members(foreign).map(|(_, count)| u64::from(count)).sum::<u64>());
        }
    }
}
