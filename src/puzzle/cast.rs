//! Any part of the cast fits one integer.
//!
//! Each role owns a bit field just wide enough for its count, the first role highest. Adding or
//! subtracting two integers then moves a whole load, and a load is missing someone exactly when
//! that subtraction borrows across the seam between two fields.

use super::{CastError, Role, Side, State, names};

/// The most roles in a cast, and the most bits that their counts may take together.
pub const MAX_ROLES: usize = 63;

/// The largest count, weight, time or number in a rule. It keeps every sum within 64 bits.
pub const MAX_NUMBER: u32 = 1_000_000_000;

/// How many of each role are in one place: on a bank, or in the boat as a load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Party(pub(crate) u64);

impl Party {
    /// An empty place.
    pub const NOBODY: Self = Self(0);

    /// The counts as one integer, with fields where [`Cast::shift`] says.
    pub const fn bits(self) -> u64 {
        self.0
    }
}

/// The roles, and where each one's count lies in a [`Party`].
///
/// A party or a state means something only to the cast that made it. Another's, or a role's index
/// out of range, may panic.
#[derive(Clone, Copy, Debug)]
pub struct Cast<'a> {
    roles: &'a [Role<'a>],
    /// Role `i` owns the bits from `bounds[i + 1]` up to `bounds[i]`.
    bounds: [u8; MAX_ROLES + 1],
    /// The bit just above each field.
    pub(super) seams: u64,
    /// The fields that are one bit wide.
    individuals: u64,
    /// The fields of those who row.
    rowers: u64,
    everyone: Party,
    sole_rower: Option<Party>,
}

impl<'a> Cast<'a> {
    /// The cast of these roles.
    ///
    /// # Panics
    ///
    /// Where [`Cast::try_new`] fails. In a constant that is a compile error with the cause.
    pub const fn new(roles: &'a [Role<'a>]) -> Self {
        match Self::try_new(roles) {
            Ok(cast) => cast,
            Err(error @ CastError::Name(_, name, _)) => names::reject(name, error.message()),
            Err(error) => panic!("{}", error.message()),
        }
    }

    /// The cast of these roles, or what is wrong with them.
    pub const fn try_new(roles: &'a [Role<'a>]) -> Result<Self, CastError<'a>> {
        let mut bits = 0;
        let mut index = 0;
        while index < roles.len() {
            let role = &roles[index];
            let too_heavy = matches!(role.weight, Some(weight) if weight > MAX_NUMBER);
            if too_heavy || role.count > MAX_NUMBER || role.time > MAX_NUMBER || role.time == 0 {
                return Err(CastError::OutOfRange(index));
            }
            bits += width(role.count);
            if bits as usize > MAX_ROLES {
                return Err(CastError::TooLarge(index));
            }
            if let Some((name, error)) = names::first_bad_name(roles, index) {
                return Err(CastError::Name(index, name, error));
            }
            index += 1;
        }
        let mut cast = Self::lay_out(roles, bits);
        let rowers = Party(cast.everyone.0 & cast.rowers);
        match cast.heads(rowers) {
            0 if cast.everyone.0 == 0 => return Err(CastError::Empty),
            0 => return Err(CastError::NobodyRows),
            1 => cast.sole_rower = Some(rowers),
            _ => {}
        }
        Ok(cast)
    }

    const fn lay_out(roles: &'a [Role<'a>], bits: u8) -> Self {
        let mut cast = Self {
            roles,
            bounds: [bits; MAX_ROLES + 1],
            seams: 0,
            individuals: 0,
            rowers: 0,
            everyone: Party::NOBODY,
            sole_rower: None,
        };
        let mut index = 0;
        while index < roles.len() {
            let role = &roles[index];
            cast.bounds[index + 1] = cast.bounds[index] - width(role.count);
            cast.seams |= 1 << cast.bounds[index];
            cast.everyone.0 += cast.pack(index, role.count);
            if role.count <= 1 {
                cast.individuals |= cast.field(index);
            }
            if role.rows {
                cast.rowers |= cast.field(index);
            }
            index += 1;
        }
        cast
    }

    /// The roles, in the order that numbers them.
    pub const fn roles(&self) -> &'a [Role<'a>] {
        self.roles
    }

    /// The whole cast as one party.
    #[inline]
    pub const fn everyone(&self) -> Party {
        self.everyone
    }

    /// The only individual who rows, if there is just one.
    pub const fn sole_rower(&self) -> Option<Party> {
        self.sole_rower
    }

    /// The index of the role with exactly this name or symbol.
    #[inline]
    pub const fn role_named(&self, name: &str) -> Option<usize> {
        names::role_named(self.roles, name)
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
            party = self.add(party, role, 1).expect("the cast has too few of this role");
            members = rest;
        }
        party
    }

    /// `party` with `count` more of `role`, unless the cast has too few.
    #[inline]
    pub const fn add(&self, party: Party, role: usize, count: u32) -> Option<Party> {
        if role >= self.roles.len() || count > self.roles[role].count - self.count(party, role) {
            return None;
        }
        Some(Party(party.0 + self.pack(role, count)))
    }

    /// The state with `left` on the left bank. A sole rower has the boat, whatever `boat` says.
    #[inline]
    pub const fn state(&self, left: Party, boat: Side) -> State {
        match self.sole_rower {
            Some(rower) => State::new(left, Side::left_if(left.0 & rower.0 != 0)),
            None => State::new(left, boat),
        }
    }

    /// Who is on one bank.
    #[inline]
    pub const fn bank(&self, state: State, side: Side) -> Party {
        if side.is_left() { state.left() } else { Party(self.everyone.0 - state.left().0) }
    }

    /// How many of `role` are in `party`.
    #[inline]
    pub const fn count(&self, party: Party, role: usize) -> u32 {
        ((party.0 & self.field(role)) >> self.shift(role)) as u32
    }

    /// Whether `whole` has at least as many of every role as `part`.
    #[inline]
    pub const fn includes(&self, whole: Party, part: Party) -> bool {
        let borrows = whole.0 ^ part.0 ^ whole.0.wrapping_sub(part.0);
        borrows & self.seams == 0
    }

    /// Each role in `party`, in order, with how many of it are there.
    #[inline]
    pub const fn members(&self, party: Party) -> Members<'_> {
        Members { cast: self, rest: party }
    }

    /// The head count.
    #[inline]
    pub const fn heads(&self, party: Party) -> u64 {
        let mut heads = (party.0 & self.individuals).count_ones() as u64;
        let mut rest = party.0 & !self.individuals;
        while rest != 0 {
            // The highest field starts at the highest seam that is not above its top bit.
            let shift = (self.seams & u64::MAX >> rest.leading_zeros() | 1).ilog2();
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
    pub const fn time(&self, load: Party) -> u64 {
        let mut slowest = 0;
        let mut members = self.members(load);
        while let Some((role, _)) = members.next_member() {
            if self.roles[role].time > slowest {
                slowest = self.roles[role].time;
            }
        }
        slowest as u64
    }

    /// Whether anyone in `party` rows.
    #[inline]
    pub const fn can_row(&self, party: Party) -> bool {
        party.0 & self.rowers != 0
    }

    /// The first role without a weight.
    pub const fn unweighed(&self) -> Option<usize> {
        let mut role = 0;
        while role < self.roles.len() {
            if self.roles[role].weight.is_none() {
                return Some(role);
            }
            role += 1;
        }
        None
    }

    /// The lowest bit of `role`'s field in [`Party::bits`].
    #[inline]
    pub const fn shift(&self, role: usize) -> u8 {
        self.bounds[role + 1]
    }

    #[inline]
    pub(crate) const fn field(&self, role: usize) -> u64 {
        (1 << self.bounds[role]) - (1 << self.shift(role))
    }

    #[inline]
    pub(crate) const fn pack(&self, role: usize, count: u32) -> u64 {
        (count as u64) << self.shift(role)
    }

    pub(crate) const fn weight_of(&self, role: usize) -> u64 {
        match self.roles[role].weight {
            Some(weight) => weight as u64,
            None => 0,
        }
    }
}

const fn width(count: u32) -> u8 {
    (count | 1).ilog2() as u8 + 1
}

/// The roles in a party, each with its count. See [`Cast::members`].
#[derive(Clone, Debug)]
pub struct Members<'a> {
    cast: &'a Cast<'a>,
    rest: Party,
}

impl Members<'_> {
    /// [`Iterator::next`] for a `const fn`, which cannot use `for`.
    #[inline]
    pub const fn next_member(&mut self) -> Option<(usize, u32)> {
        let Some(top_bit) = self.rest.0.checked_ilog2() else { return None };
        let role = (self.cast.seams >> top_bit >> 1).count_ones() as usize - 1;
        let shift = self.cast.shift(role);
        let count = self.rest.0 >> shift;
        self.rest.0 -= count << shift;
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
