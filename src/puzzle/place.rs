//! Banks and islands, and the routes between them.

use super::names::same;
use super::{Facts, Puzzle, Role};

/// The most places in a puzzle.
pub const MAX_PLACES: usize = 8;

/// A bank or an island, by its number in the puzzle's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub(crate) u8);

impl Place {
    /// The first place: the left bank, unless the puzzle names others.
    pub const FIRST: Self = Self(0);

    /// Its index in [`Facts::places`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The other bank, in a puzzle that has only two places.
    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self(1 - self.0)
    }
}

impl<'a> Facts<'a> {
    /// The place with exactly this name.
    pub const fn place(&self, name: &str) -> Option<Place> {
        let mut index = 0;
        while index < self.place_count() as usize && index < self.places.len() {
            if same(self.places[index], name) {
                return Some(Place(index as u8));
            }
            index += 1;
        }
        None
    }

    /// What a place is called.
    #[inline]
    pub const fn place_name(&self, place: Place) -> &'a str {
        self.places[place.index()]
    }

    /// The last place: the right bank, unless the puzzle names others.
    #[inline]
    pub const fn last_place(&self) -> Place {
        Place(self.place_count() - 1)
    }

    /// Every place, in order.
    #[inline]
    pub fn each_place(&self) -> impl DoubleEndedIterator<Item = Place> + Clone + use<> {
        (0..self.place_count()).map(Place)
    }

    /// Where `role` starts.
    pub const fn origin(&self, role: &Role) -> Place {
        if let Some(name) = role.from
            && let Some(place) = self.place(name)
        {
            return place;
        }
        Place::FIRST
    }

    /// Where `role` must end, if that matters.
    pub const fn destination(&self, role: &Role) -> Option<Place> {
        match role.to {
            Some(name) => self.place(name),
            None if self.origin(role).0 == self.last_place().0 => Some(Place::FIRST),
            None => Some(self.last_place()),
        }
    }

    /// How many places there are. It is kept from 2 to 8, so that a list of any other length can wait for
    /// [`Puzzle::check`] to report it.
    #[inline]
    pub(super) const fn place_count(&self) -> u8 {
        match self.places.len() {
            0..2 => 2,
            count @ 2..=MAX_PLACES => count as u8,
            _ => MAX_PLACES as u8,
        }
    }

    /// For each place, a bit for each that one crossing reaches.
    pub(super) const fn exits(&self) -> [u8; MAX_PLACES] {
        let mut exits = [0; MAX_PLACES];
        if let Some(mut routes) = self.routes {
            while let [[one, other], rest @ ..] = routes {
                if let Some(one) = self.place(one)
                    && let Some(other) = self.place(other)
                {
                    join(&mut exits, one.index(), other.index());
                }
                routes = rest;
            }
        } else {
            let mut place = 0;
            while place < self.last_place().index() {
                join(&mut exits, place, place + 1);
                place += 1;
            }
        }
        exits
    }
}

const fn join(exits: &mut [u8; MAX_PLACES], one: usize, other: usize) {
    exits[one] |= 1 << other;
    exits[other] |= 1 << one;
}

impl Puzzle<'_> {
    /// Whether one crossing leads from one place to the other.
    #[inline]
    pub const fn has_route(&self, from: Place, to: Place) -> bool {
        self.exits[from.index()] >> to.0 & 1 == 1
    }

    /// Where the boat goes from `place`, unless there is a choice.
    #[inline]
    pub const fn only_exit(&self, place: Place) -> Option<Place> {
        let exits = self.exits[place.index()];
        if exits.is_power_of_two() { Some(Place(exits.trailing_zeros() as u8)) } else { None }
    }

    /// The places that one crossing reaches from `place`, in order.
    #[inline]
    pub fn exits(&self, place: Place) -> impl Iterator<Item = Place> + Clone + use<> {
        let exits = self.exits[place.index()];
        self.each_place().filter(move |to| exits >> to.0 & 1 == 1)
    }
}
