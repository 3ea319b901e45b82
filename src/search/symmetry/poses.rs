//! The ways that one team can be spread about, numbered as they are met.

use super::Kind;
use super::signature::Signatures;
use crate::hash::{Map, Numbering, number, number_of};
use crate::position::Position;
use crate::puzzle::MAX_PLACES;
use crate::search::Stopped;
use crate::search::capacity::Capacity;
use crate::search::effort;
use crate::search::limit::Meter;
use crate::search::space::{distinct_times, time_index};
use crate::{Place, Puzzle};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// A pose's number.
pub type PoseId = u32;

/// One way for some of a team to board.
pub struct TeamLoad {
    /// How many of each member.
    pub load: Vec<u32>,
    pub heads: u64,
    pub weight: u64,
    pub rows: bool,
    pub time_index: usize,
    /// What it adds to the boat's signature.
    pub unit: u64,
    /// Whether it takes away someone who should end here.
    pub is_backward: bool,
    /// The team's pose after landing at each place.
    pub after: Vec<PoseId>,
}

pub struct Poses<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub capacity: &'a Capacity,
    /// The distinct times that crossings take.
    pub times: Vec<u64>,
    kinds: &'a [Kind],
    /// A pose is its kind, and then for each member how many are at each place, how many were in the
    /// previous load, and the trips made.
    poses: Numbering<Vec<u32>>,
    /// Each pose after a crossing that the team has no part in, where that differs.
    rested: Vec<PoseId>,
    is_at_goal: Vec<bool>,
    pub signatures: Signatures,
    /// What a team in each pose adds to each place's signature.
    pub units: Vec<[u64; MAX_PLACES]>,
    pub parties: Vec<TeamLoad>,
    parties_from: Map<(PoseId, Place), Range<usize>>,
}

impl<'a> Poses<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, capacity: &'a Capacity, kinds: &'a [Kind]) -> Self {
        Self {
            puzzle,
            capacity,
            times: distinct_times(&puzzle.cast),
            is_at_goal: Vec::new(),
            signatures: Signatures::default(),
            units: Vec::new(),
            kinds,
            poses: Numbering::default(),
            rested: Vec::new(),
            parties: Vec::new(),
            parties_from: Map::default(),
        }
    }

    /// The pose of one team in `position`.
    pub fn of(&mut self, position: &Position, kind: usize, team: &[u32]) -> PoseId {
        let puzzle = self.puzzle;
        let scene = position.scene();
        let mut pose = vec![kind as u32];
        for role in team.iter().map(|&role| role as usize) {
            pose.extend(puzzle.each_place().map(|place| position.count(role, place)));
            pose.extend([puzzle.previous(scene).count(&puzzle.cast, role), puzzle.trips_made(scene, role)]);
        }
        self.number(pose)
    }

    fn number(&mut self, mut pose: Vec<u32>) -> PoseId {
        if let Some(known) = number_of(&self.poses, &pose) {
            return known;
        }
        let id = number(&mut self.poses, pose.clone());
        let places = self.puzzle.places.len();
        self.rested.push(id);
        let is_placed = |(role, member): (usize, &[u32])| {
            self.puzzle
                .each_place()
                .all(|at| self.puzzle.goal_count(role, at).is_none_or(|wanted| wanted == member[at.index()]))
        };
        self.is_at_goal.push(self.sample(id).zip(self.members(id)).all(is_placed));
        let kind = self.kind(id);
        let mut units = [0; MAX_PLACES];
        for (place, unit) in units[..places].iter_mut().enumerate() {
            let present = pose[1..].chunks(places + 2).map(|member| member[place]);
            *unit = self.signatures.unit(kind, self.kinds[kind].len(), present);
        }
        self.units.push(units);
        pose[1..].chunks_mut(places + 2).for_each(|member| member[places] = 0);
        self.rested[id as usize] = self.number(pose);
        id
    }

    #[inline]
    pub fn kind(&self, pose: PoseId) -> usize {
        self.poses[pose as usize][0] as usize
    }

    /// For each member: how many are at each place, how many were in the previous load, and the trips made.
    #[inline]
    pub fn members(&self, pose: PoseId) -> core::slice::ChunksExact<'_, u32> {
        self.poses[pose as usize][1..].chunks_exact(self.puzzle.places.len() + 2)
    }

    /// The roles of one team that stands for all of this pose's kind.
    #[inline]
    pub fn sample(&self, pose: PoseId) -> impl Iterator<Item = usize> + use<'a> {
        self.kinds[self.kind(pose)][0].iter().map(|&role| role as usize)
    }

    #[inline]
    pub fn rested(&self, pose: PoseId) -> PoseId {
        self.rested[pose as usize]
    }

    #[inline]
    pub fn is_at_goal(&self, pose: PoseId) -> bool {
        self.is_at_goal[pose as usize]
    }

    /// The indices in `parties` of the ways to board at `from`, within the boat's limits.
    pub fn boarding(&mut self, pose: PoseId, from: Place, meter: &mut Meter) -> Result<Range<usize>, Stopped> {
        if let Some(known) = self.parties_from.get(&(pose, from)) {
            return Ok(known.clone());
        }
        let puzzle = self.puzzle;
        let places = self.puzzle.places.len();
        let seats = self.capacity.seats;
        let max_weight = self.capacity.max_weight.unwrap_or(u64::MAX);
        let mut found = vec![TeamLoad {
            load: Vec::new(),
            heads: 0,
            weight: 0,
            rows: false,
            time_index: 0,
            unit: 0,
            is_backward: false,
            after: Vec::new(),
        }];
        for (role, member) in self.sample(pose).zip(self.members(pose)) {
            let entry = &puzzle.cast.roles()[role];
            let weight = self.capacity.weights[role];
            let able =
                if entry.trips.is_some_and(|most| member[places + 1] >= most) { 0 } else { member[from.index()] };
            for party in core::mem::take(&mut found) {
                let fits = |&count: &u64| party.heads + count <= seats && party.weight + count * weight <= max_weight;
                for count in (0..=u64::from(able)).take_while(fits) {
                    meter.spend(effort::TEAM_LOAD)?;
                    meter.hold(200 + 8 * party.load.len() * places)?;
                    found.push(TeamLoad {
                        load: [&party.load[..], &[count as u32]].concat(),
                        heads: party.heads + count,
                        weight: party.weight + count * weight,
                        rows: party.rows || (count > 0 && entry.rows),
                        time_index: party.time_index.max(if count > 0 {
                            time_index(&self.times, entry.time.into())
                        } else {
                            0
                        }),
                        unit: 0,
                        is_backward: party.is_backward
                            || puzzle
                                .goal_count(role, from)
                                .is_some_and(|wanted| count > 0 && member[from.index()] - (count as u32) < wanted),
                        after: Vec::new(),
                    });
                }
            }
        }
        let first = self.parties.len();
        for party in found.into_iter().skip(1) {
            let after = puzzle.each_place().map(|to| self.landed(pose, &party.load, from, to)).collect();
            let kind = self.kind(pose);
            let unit = self.signatures.unit(kind, self.kinds[kind].len(), party.load.iter().copied());
            self.parties.push(TeamLoad { after, unit, ..party });
        }
        Ok(self.parties_from.entry((pose, from)).or_insert(first..self.parties.len()).clone())
    }

    fn landed(&mut self, pose: PoseId, load: &[u32], from: Place, to: Place) -> PoseId {
        let puzzle = self.puzzle;
        let places = self.puzzle.places.len();
        let mut next = self.poses[pose as usize].clone();
        for ((member, &count), role) in next[1..].chunks_mut(places + 2).zip(load).zip(self.sample(pose)) {
            member[from.index()] -= count;
            member[to.index()] += count;
            member[places] = if puzzle.remembers_load() { count } else { 0 };
            member[places + 1] += if puzzle.cast.roles()[role].trips.is_some() { count } else { 0 };
        }
        self.number(next)
    }
}
