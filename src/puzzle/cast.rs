//! A checked list of roles. [`super::party`] has the arithmetic on it.

use super::party::width;
use super::scene::FIRST_ROLE;
use super::{CastError, Excerpt, Party, Role, Word, attempt, message::Message};

/// How many bits a [`Party`] has. An individual takes 1, a count of 1,000 takes 10, and a million 20.
pub const PARTY_BITS: u32 = 63;

/// The most heads, and the most roles, in a cast that does not fit a [`Party`].
pub const MAX_HEADS: usize = 10_000;

/// The largest count, weight, time or number in a rule. It keeps every sum within 64 bits.
pub const MAX_NUMBER: u32 = 1_000_000_000;

/// The roles, and where each one's count lies in a [`Party`].
#[derive(Clone, Copy, Debug)]
pub struct Cast<'a> {
    roles: &'a [Role<'a>],
    /// Its words in order, if someone had the room to sort them.
    pub(super) index: Option<&'a [Word<'a>]>,
    /// Tells this cast from any other for which a rule would mean something else.
    pub(super) fingerprint: u64,
    /// How many bits a party of it takes.
    pub(super) bits: u32,
    /// How long a row of a [listed scene](super::scene) is.
    pub(crate) slots: u32,
    pub(super) total_heads: u64,
    pub(super) total_weight: u64,
    sole_rower: Option<usize>,
    is_timed: bool,
    /// Role `i` owns the bits from `bounds[i + 1]` up to `bounds[i]`.
    pub(super) bounds: [u8; PARTY_BITS as usize + 1],
    /// The bit just above each field.
    pub(super) seams: u64,
    /// All the fields, those that are one bit wide, and those of rowers.
    pub(super) fields: u64,
    pub(super) individuals: u64,
    pub(super) rowers: u64,
    pub(super) everyone: Party,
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
            Err(error @ CastError::Name(_, name, _)) => Message::at(&name).then(error.message()).panic(),
            Err(error) => panic!("{}", error.message()),
        }
    }

    /// The cast of these roles, or what is wrong with them. It compares every name with every other,
    /// so for hundreds of roles use `catalogue::cast`.
    ///
    /// # Errors
    ///
    /// The first thing wrong with the roles.
    pub const fn try_new(roles: &'a [Role<'a>]) -> Result<Self, CastError> {
        Self::with_index(roles, None)
    }

    pub(crate) const fn with_index(roles: &'a [Role<'a>], index: Option<&'a [Word<'a>]>) -> Result<Self, CastError> {
        let mut cast = Self {
            roles,
            index,
            fingerprint: 0,
            bits: 0,
            slots: FIRST_ROLE,
            total_heads: 0,
            total_weight: 0,
            sole_rower: None,
            is_timed: false,
            bounds: [0; _],
            seams: 0,
            fields: 0,
            individuals: 0,
            rowers: 0,
            everyone: Party::NOBODY,
        };
        let mut role = 0;
        let mut rowers = 0;
        while role < roles.len() {
            attempt!(cast.admit(role));
            if roles[role].rows && roles[role].count > 0 {
                rowers += roles[role].count as u64;
                cast.sole_rower = if rowers == 1 { Some(role) } else { None };
            }
            role += 1;
        }
        match (cast.total_heads, rowers) {
            (0, _) => Err(CastError::Empty),
            (_, 0) => Err(CastError::NobodyRows),
            _ if cast.fits_a_party() => Ok(cast.laid_out()),
            _ => Ok(cast),
        }
    }

    /// Checks a role, and adds it to the totals.
    const fn admit(&mut self, index: usize) -> Result<(), CastError> {
        let role = &self.roles[index];
        let weight = self.weight_of(index);
        let too_many_trips = matches!(role.trips, Some(trips) if trips > MAX_NUMBER);
        let is_too_large = role.count > MAX_NUMBER || role.time > MAX_NUMBER || weight > MAX_NUMBER as u64;
        if is_too_large || too_many_trips || role.time == 0 {
            return Err(CastError::OutOfRange(index));
        } else if role.trips.is_some() && role.count != 1 {
            return Err(CastError::TripsOnACount(index));
        }
        self.bits += width(role.count);
        self.total_heads += role.count as u64;
        if !self.fits_a_party() && (self.total_heads > MAX_HEADS as u64 || index >= MAX_HEADS) {
            return Err(CastError::TooLarge(index));
        } else if let Some((name, error)) = self.first_bad_name(index) {
            return Err(CastError::Name(index, Excerpt::of(name), error));
        }
        self.total_weight += weight * role.count as u64;
        self.slots += 1 + role.groups.len() as u32;
        self.is_timed |= role.time != 1;
        self.add_to_fingerprint(index);
        Ok(())
    }

    /// Mixes in all that a compiled rule depends on: the role's weight, the width of its field, and its words.
    const fn add_to_fingerprint(&mut self, index: usize) {
        let role = &self.roles[index];
        self.fingerprint = mix(self.fingerprint, self.weight_of(index) << 8 | width(role.count) as u64);
        let mut nth = 0;
        while let Some(word) = role.word(nth) {
            let mut bytes = word.as_bytes();
            self.fingerprint = mix(self.fingerprint, (nth as u64) << 32 | bytes.len() as u64);
            while let [byte, rest @ ..] = bytes {
                self.fingerprint = mix(self.fingerprint, *byte as u64);
                bytes = rest;
            }
            nth += 1;
        }
    }

    /// Gives each role its field of a party.
    const fn laid_out(mut self) -> Self {
        self.bounds[0] = self.bits as u8;
        let mut index = 0;
        while index < self.roles.len() {
            let role = &self.roles[index];
            self.bounds[index + 1] = self.bounds[index] - width(role.count) as u8;
            self.seams |= 1 << self.bounds[index];
            self.everyone.0 += self.pack(index, role.count);
            self.fields |= self.field(index);
            if role.count <= 1 {
                self.individuals |= self.field(index);
            }
            if role.rows {
                self.rowers |= self.field(index);
            }
            index += 1;
        }
        self
    }

    /// The roles, in the order that numbers them.
    #[inline]
    pub const fn roles(&self) -> &'a [Role<'a>] {
        self.roles
    }

    /// Whether its counts fit the 63 bits of a [`Party`].
    #[inline]
    pub const fn fits_a_party(&self) -> bool {
        self.bits <= PARTY_BITS
    }

    /// How many there are in all.
    pub const fn total_heads(&self) -> u64 {
        self.total_heads
    }

    /// The index of the only individual who rows, if there is just one.
    #[inline]
    pub const fn sole_rower(&self) -> Option<usize> {
        self.sole_rower
    }

    /// Whether a plan's time can differ from its number of crossings.
    #[inline]
    pub const fn is_timed(&self) -> bool {
        self.is_timed
    }

    /// Whether anyone may make only so many crossings.
    pub(crate) fn has_trips(&self) -> bool {
        self.roles.iter().any(|role| role.trips.is_some())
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

    #[inline]
    pub(crate) const fn weight_of(&self, role: usize) -> u64 {
        match self.roles[role].weight {
            Some(weight) => weight as u64,
            None => 0,
        }
    }
}

/// One step of a hash. `Hasher` is a trait, and so out of a `const fn`'s reach.
///
/// It is a folded multiply: the two halves of a 128-bit product, combined. The constants are the digits of pi and of the
/// golden ratio, which have no pattern.
pub(crate) const fn mix(hash: u64, value: u64) -> u64 {
    let product = (hash ^ value ^ 0x243F_6A88_85A3_08D3) as u128 * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
