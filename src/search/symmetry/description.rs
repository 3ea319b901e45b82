//! A class of states, as a proof shows it.

use super::classes::Classes;
use super::key::Cell;
use super::poses::Whereabouts;
use crate::Place;
use crate::search::BigUint;
use crate::search::space::NodeId;
use alloc::vec::Vec;

/// All the states that differ only in which of some interchangeable teams is which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// How many states it holds.
    pub size: BigUint,
    /// Where the boat is.
    pub boat: Place,
    /// The next crossing's number in the cycle, from 1.
    pub phase: u32,
    /// How the teams are spread.
    pub cells: Vec<DescribedCell>,
}

/// Some teams of one kind, all spread in the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DescribedCell {
    /// How many teams.
    pub teams: u32,
    /// The members of the kind's first team, which stands for each of them.
    pub members: Vec<Member>,
}

/// Where one role of a team is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// The role's index.
    pub role: usize,
    /// How many of it are at each place.
    pub counts: Vec<u32>,
    /// How many were in the previous load, if the puzzle remembers that.
    pub previous: u32,
    /// How many trips it has made, if they are limited.
    pub trips: u32,
}

impl Classes<'_> {
    pub fn kinds(&self) -> &[super::TeamKind] {
        &self.symmetry.kinds
    }

    /// How many states each class holds: the ways to choose which teams are in which pose.
    ///
    /// Five couples, three in one pose and two in another, can be so in `5! / (3! 2!)` ways. Classes that are met
    /// together have nearly the same numbers, so each size is made from the last: for four and one, times `2 / 4`.
    pub fn sizes(&self, nodes: &[NodeId]) -> impl ExactSizeIterator<Item = BigUint> {
        let largest_first = |mut counts: Vec<u32>| {
            counts.sort_unstable_by(|a, b| b.cmp(a));
            counts
        };
        let mut last = largest_first(self.symmetry.kinds.iter().map(|kind| kind.len() as u32).collect());
        let mut size = BigUint::from(1u8);
        nodes.iter().map(move |&node| {
            let counts = largest_first(self.met.keys[node as usize].cells.iter().map(|cell| cell.teams).collect());
            spare_factors(&last, &counts).for_each(|product| size *= product);
            spare_factors(&counts, &last).for_each(|product| size /= product);
            last = counts;
            size.clone()
        })
    }

    pub fn describe(&self, node: NodeId, size: BigUint) -> Class {
        let key = &self.met.keys[node as usize];
        let places = self.solver.puzzle.places.len();
        let member = |(role, member): (usize, &Whereabouts)| Member {
            role,
            counts: member.counts[..places].into(),
            previous: member.previous,
            trips: member.trips_made,
        };
        let cell = |&Cell { pose, teams }: &Cell| DescribedCell {
            teams,
            members: self.poses.sample(pose).zip(self.poses.members(pose)).map(member).collect(),
        };
        let boat = key.boat;
        let phase = key.phase + 1;
        Class { size, boat, phase, cells: key.cells.iter().map(cell).collect() }
    }
}

/// The factors that the factorials of `these` have beyond those of `those`. They come four at a time,
/// since each pass over a big number is slow, and no count is over 16 bits.
fn spare_factors(these: &[u32], those: &[u32]) -> impl Iterator<Item = u64> {
    let pairs = these.iter().zip(those.iter().chain(core::iter::repeat(&0)));
    let mut factors = pairs.flat_map(|(&this, &that)| that + 1..=this).map(u64::from);
    core::iter::from_fn(move || factors.by_ref().take(4).reduce(|product, factor| product * factor))
}

const _: () = assert!(crate::puzzle::MAX_HEADS < 1 << 16);
