//! Who is aboard, in a cast of any size.

use crate::{Cast, Crossing, Party, Place};
use smallvec::SmallVec;

/// Roles with how many of each, in the cast's order. Unlike a [`Party`], it suits any cast, and it
/// can name more of a role than there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Load(SmallVec<[(u32, u32); 4]>);

/// A [`Crossing`] for a cast of any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who is aboard.
    pub load: Load,
    /// Where they land.
    pub to: Place,
}

impl Load {
    /// The same people as `party`.
    #[inline]
    pub fn of(cast: &Cast, party: Party) -> Self {
        let mut load = Self::default();
        cast.members(party).for_each(|(role, count)| load.0.push((role as u32, count)));
        load
    }

    /// Puts `count` more of `role` aboard.
    #[inline]
    pub fn add(&mut self, role: usize, count: u32) {
        let role = u32::try_from(role).unwrap_or(u32::MAX);
        let index = self.0.iter().rposition(|&(other, _)| other < role).map_or(0, |index| index + 1);
        match self.0.get_mut(index) {
            Some((other, aboard)) if *other == role => *aboard = aboard.saturating_add(count),
            None if count > 0 => self.0.push((role, count)),
            _ if count > 0 => self.0.insert(index, (role, count)),
            _ => {}
        }
    }

    /// Each role aboard, with how many of it.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = (usize, u32)> + Clone {
        self.0.iter().map(|&(role, count)| (role as usize, count))
    }

    /// A name for each one aboard.
    #[inline]
    pub fn names<'a>(&self, cast: &Cast<'a>) -> impl Iterator<Item = &'a str> {
        self.members().flat_map(|(role, count)| core::iter::repeat_n(cast.roles()[role].name, count as usize))
    }

    /// How many of `role` are aboard.
    pub fn count(&self, role: usize) -> u32 {
        self.members().find(|&(other, _)| other == role).map_or(0, |(_, count)| count)
    }

    /// Whether nobody is aboard.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The head count.
    pub fn heads(&self) -> u64 {
        self.members().map(|(_, count)| u64::from(count)).sum()
    }

    /// The total weight.
    pub fn weight(&self, cast: &Cast) -> u64 {
        self.members().fold(0, |total, (role, count)| total.saturating_add(cast.weight_of(role) * u64::from(count)))
    }

    /// How long it takes to cross: as long as the slowest aboard.
    #[inline]
    pub fn time(&self, cast: &Cast) -> u64 {
        self.members().map(|(role, _)| cast.roles()[role].time.into()).max().unwrap_or(0)
    }

    /// The same people as a party, if the cast fits one and has so many.
    #[inline]
    pub fn party(&self, cast: &Cast) -> Option<Party> {
        let pack =
            |(role, count): (usize, u32)| (count <= cast.roles().get(role)?.count).then(|| cast.pack(role, count));
        self.members().map(pack).sum::<Option<u64>>().filter(|_| cast.fits_a_party()).map(Party)
    }
}

impl FromIterator<(usize, u32)> for Load {
    fn from_iter<I: IntoIterator<Item = (usize, u32)>>(members: I) -> Self {
        let mut load = Self::default();
        members.into_iter().for_each(|(role, count)| load.add(role, count));
        load
    }
}

impl Move {
    /// The same trip as `crossing`.
    #[inline]
    pub fn of(cast: &Cast, crossing: Crossing) -> Self {
        Self { load: Load::of(cast, crossing.load), to: crossing.to }
    }
}
