//! The ways that one team can be spread about, numbered as they are met.

use super::TeamKind;
use super::signature::Signatures;
use crate::hash::{HashMap, Numbering, number, number_of};
use crate::position::Position;
use crate::puzzle::MAX_PLACES;
use crate::search::capacity::Capacity;
use crate::search::effort;
use crate::search::limit::Meter;
use crate::search::space::time_index;
use crate::search::{Solver, Stopped};
use crate::{Place, Puzzle};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// A pose's number.
pub type PoseId = u32;

/// What a pose takes in the tables, besides its members.
const BYTES_PER_POSE: usize = 120;

/// Where one role is, and what the rules remember of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Whereabouts {
    /// How many are at each place.
    pub counts: [u32; MAX_PLACES],
    /// How many were in the previous load.
    pub previous: u32,
    pub trips_made: u32,
}

impl Whereabouts {
    pub fn of(position: &Position, role: usize) -> Self {
        let puzzle = position.puzzle();
        let mut counts = [0; MAX_PLACES];
        for place in puzzle.each_place() {
            counts[place.index()] = position.count(role, place);
        }
        let previous = puzzle.previous(position.scene()).count(&puzzle.cast, role);
        Self { counts, previous, trips_made: puzzle.trips_made(position.scene(), role) }
    }

    #[inline]
    pub fn at(&self, place: Place) -> u32 {
        self.counts[place.index()]
    }
}

/// A pose, in the form that is hashed.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PoseKey {
    kind: usize,
    members: Vec<Whereabouts>,
}

/// One way for some of a team to board.
#[derive(Clone, Default)]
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
    pub times: &'a [u64],
    kinds: &'a [TeamKind],
    poses: Numbering<PoseKey>,
    /// Each pose after a crossing that the team has no part in, which clears its part of the previous load.
    rested: Vec<PoseId>,
    is_at_goal: Vec<bool>,
    pub signatures: Signatures,
    /// What a team in each pose adds to each place's signature.
    pub units: Vec<[u64; MAX_PLACES]>,
    pub team_loads: Vec<TeamLoad>,
    /// Which of those a team in a pose can send from a place.
    loads_from: HashMap<(PoseId, Place), Range<usize>>,
}

impl<'a> Poses<'a> {
    pub fn new(solver: &'a Solver<'a>, kinds: &'a [TeamKind]) -> Self {
        Self {
            puzzle: solver.puzzle,
            capacity: solver.capacity(),
            times: solver.times(),
            kinds,
            poses: Numbering::default(),
            rested: Vec::new(),
            is_at_goal: Vec::new(),
            signatures: Signatures::default(),
            units: Vec::new(),
            team_loads: Vec::new(),
            loads_from: HashMap::default(),
        }
    }

    /// The pose of one team in `position`.
    pub fn of(&mut self, position: &Position, kind: usize, team: &[u32]) -> PoseId {
        let members = team.iter().map(|&role| Whereabouts::of(position, role as usize)).collect();
        self.number(PoseKey { kind, members })
    }

    /// A pose's number. If it is new, all that is kept about it is worked out.
    fn number(&mut self, mut pose: PoseKey) -> PoseId {
        if let Some(known) = number_of(&self.poses, &pose) {
            return known;
        }
        let puzzle = self.puzzle;
        let id = number(&mut self.poses, pose.clone());
        let is_placed = |(role, member): (usize, &Whereabouts)| puzzle.is_home(role, |place| member.at(place));
        self.is_at_goal.push(self.sample(id).zip(&pose.members).all(is_placed));

        let mut units = [0; MAX_PLACES];
        for place in puzzle.each_place() {
            let present = pose.members.iter().map(|member| member.at(place));
            units[place.index()] = self.signatures.unit(pose.kind, self.kinds[pose.kind].len(), present);
        }
        self.units.push(units);

        self.rested.push(id);
        pose.members.iter_mut().for_each(|member| member.previous = 0);
        self.rested[id as usize] = self.number(pose);
        id
    }

    #[inline]
    pub fn kind(&self, pose: PoseId) -> usize {
        self.poses[pose as usize].kind
    }

    #[inline]
    pub fn members(&self, pose: PoseId) -> &[Whereabouts] {
        &self.poses[pose as usize].members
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

    /// The indices in `team_loads` of the ways to board at `from`, within the boat's limits.
    pub fn boarding(&mut self, pose: PoseId, from: Place, meter: &mut Meter) -> Result<Range<usize>, Stopped> {
        if let Some(known) = self.loads_from.get(&(pose, from)) {
            return Ok(known.clone());
        }
        let first = self.team_loads.len();
        let kind = self.kind(pose);
        // The first is the empty one.
        for team_load in self.loads_that_fit(pose, from, meter)?.into_iter().skip(1) {
            let known = self.poses.len();
            let after = self.puzzle.each_place().map(|to| self.landed(pose, &team_load.load, from, to)).collect();
            meter.hold((self.poses.len() - known) * (BYTES_PER_POSE + size_of_val(self.members(pose))))?;
            let unit = self.signatures.unit(kind, self.kinds[kind].len(), team_load.load.iter().copied());
            self.team_loads.push(TeamLoad { after, unit, ..team_load });
        }
        let found = first..self.team_loads.len();
        self.loads_from.insert((pose, from), found.clone());
        Ok(found)
    }

    /// Decides for one member after another how many board. It leaves `after` and `unit` unset.
    fn loads_that_fit(&self, pose: PoseId, from: Place, meter: &mut Meter) -> Result<Vec<TeamLoad>, Stopped> {
        let puzzle = self.puzzle;
        let max_weight = self.capacity.max_weight.unwrap_or(u64::MAX);
        let mut found = vec![TeamLoad::default()];
        for (index, member) in self.sample(pose).zip(self.members(pose)) {
            let role = &puzzle.cast.roles()[index];
            let is_tired = role.trips.is_some_and(|most| member.trips_made >= most);
            let able = if is_tired { 0 } else { member.at(from) };
            let should_stay = puzzle.goal_count(index, from).unwrap_or(0);
            for so_far in core::mem::take(&mut found) {
                for count in 0..=able {
                    let heads = so_far.heads + u64::from(count);
                    let weight = so_far.weight + u64::from(count) * self.capacity.weights[index];
                    if heads > self.capacity.seats || weight > max_weight {
                        break;
                    }
                    meter.spend(effort::TEAM_LOAD)?;
                    meter.hold(size_of::<TeamLoad>() + size_of_val(&so_far.load[..]))?;
                    let mut longer = TeamLoad { heads, weight, ..so_far.clone() };
                    longer.load.push(count);
                    if count > 0 {
                        longer.rows |= role.rows;
                        longer.time_index = longer.time_index.max(time_index(self.times, role.time.into()));
                        longer.is_backward |= member.at(from) - count < should_stay;
                    }
                    found.push(longer);
                }
            }
        }
        Ok(found)
    }

    /// The pose after so many of each member have crossed.
    fn landed(&mut self, pose: PoseId, load: &[u32], from: Place, to: Place) -> PoseId {
        let puzzle = self.puzzle;
        let mut next = self.poses[pose as usize].clone();
        for ((member, &count), role) in next.members.iter_mut().zip(load).zip(self.sample(pose)) {
            member.counts[from.index()] -= count;
            member.counts[to.index()] += count;
            if puzzle.remembers_load() {
                member.previous = count;
            }
            if puzzle.cast.roles()[role].trips.is_some() {
                member.trips_made += count;
            }
        }
        self.number(next)
    }
}
