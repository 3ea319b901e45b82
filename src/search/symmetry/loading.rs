//! Lists the legal crossings from a class: so many teams of this pose send this party, and so on.

use super::key::{Cell, ClassKey};
use super::poses::{PoseId, Poses, TeamLoad};
use super::sample_rules::{Census, SampleRules};
use super::signature::{Company, Known};
use crate::puzzle::MAX_PLACES;
use crate::rules::linear::ABOARD;
use crate::search::effort;
use crate::search::limit::Meter;
use crate::search::space::Ways;
use crate::search::{MAX_LOADS, Stopped};
use crate::{Place, Puzzle};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The most different picks in one load, since each is a call deep.
const MAX_PICKS: usize = 500;

/// A load with more picks than this has more parts than could ever be tried.
const MAX_PICKS_TO_LIST_ALL: usize = 64;

/// So many teams, of the pose at this index in the key, each send this party.
#[derive(Clone, Copy)]
pub struct Pick {
    pub cell: usize,
    pub party: usize,
    pub teams: u32,
}

/// A legal crossing from a class.
pub struct ClassCrossing<'a> {
    pub next: &'a ClassKey,
    pub picks: &'a [Pick],
    pub ways: Ways<'a>,
    pub time_index: usize,
}

/// Room that is reused from class to class.
#[derive(Default)]
pub struct Scratch {
    /// Whether the search may need only the first few crossings from a class.
    pub is_lazy: bool,
    /// Each way for a team to board, as `(cell index, party index)`.
    choices: Vec<(usize, usize)>,
    /// The key, less the teams that have been picked.
    spare: ClassKey,
    picks: Vec<Pick>,
    ways: Vec<(u32, u32)>,
    next: ClassKey,
    census: Census,
    known: Known,
}

pub struct Loading<'a, 'm, F> {
    puzzle: &'a Puzzle<'a>,
    rules: &'a SampleRules,
    poses: &'a Poses<'a>,
    meter: &'a mut Meter<'m>,
    scratch: &'a mut Scratch,
    /// Each place's signature before the crossing.
    signatures: [u64; MAX_PLACES],
    each: F,
}

/// Calls `each` with every legal crossing from `key`, the likeliest first.
pub fn each_crossing(
    rules: &SampleRules,
    poses: &mut Poses,
    key: &ClassKey,
    scratch: &mut Scratch,
    meter: &mut Meter,
    each: impl FnMut(&Poses, &mut Meter, ClassCrossing) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    scratch.choices.clear();
    scratch.picks.clear();
    scratch.ways.clear();
    scratch.spare.cells.clone_from(&key.cells);
    scratch.spare.boat = key.boat;
    scratch.spare.phase = key.phase;
    for (index, cell) in key.cells.iter().enumerate() {
        scratch.choices.extend(poses.boarding(cell.pose, key.boat, meter)?.map(|party| (index, party)));
    }
    put_likeliest_first(&mut scratch.choices, &poses.parties);
    let mut signatures = [0u64; MAX_PLACES];
    for cell in &key.cells {
        for (signature, unit) in signatures.iter_mut().zip(poses.units[cell.pose as usize]) {
            *signature = signature.wrapping_add(unit.wrapping_mul(cell.teams.into()));
        }
    }
    let capacity = poses.capacity;
    let mut loading = Loading { puzzle: poses.puzzle, rules, poses, meter, scratch, signatures, each };
    loading.pick(0, capacity.seats, capacity.max_weight.unwrap_or(u64::MAX))
}

/// First comes the best rower to send back. Then come those who have to go, the heaviest and the slowest first,
/// which is the "first fit decreasing" order for packing bins.
fn put_likeliest_first(choices: &mut [(usize, usize)], parties: &[TeamLoad]) {
    choices.sort_by_key(|&(_, party)| {
        let party = &parties[party];
        (party.is_backward, Reverse((party.weight, party.time_index, party.heads)))
    });
    let rowers = choices.iter().map(|&(_, party)| &parties[party]).enumerate().filter(|(_, party)| party.rows);
    if let Some((index, _)) = rowers.min_by_key(|(_, party)| (party.heads, party.weight, party.time_index)) {
        choices[..=index].rotate_right(1);
    }
}

impl<F: FnMut(&Poses, &mut Meter, ClassCrossing) -> Result<(), Stopped>> Loading<'_, '_, F> {
    /// Tries every way to add to the load, from the choices at `first` and after.
    fn pick(&mut self, first: usize, seats: u64, weight: u64) -> Result<(), Stopped> {
        if self.scratch.picks.len() > if self.scratch.is_lazy { MAX_PICKS } else { MAX_PICKS_TO_LIST_ALL } {
            return Err(Stopped::TooManyLoads(MAX_LOADS));
        }
        self.meter.spend((self.scratch.choices.len() - first) as u64)?;
        for choice in first..self.scratch.choices.len() {
            let (cell, index) = self.scratch.choices[choice];
            let party = &self.poses.parties[index];
            let spare = self.scratch.spare.cells[cell].teams;
            for teams in 1..=spare {
                let Some(seats) = seats.checked_sub(party.heads * u64::from(teams)) else { break };
                let Some(weight) = weight.checked_sub(party.weight * u64::from(teams)) else { break };
                self.scratch.spare.cells[cell].teams = spare - teams;
                self.scratch.picks.push(Pick { cell, party: index, teams });
                self.scratch.ways.push((spare, teams));
                self.try_load()?;
                if seats > 0 {
                    self.pick(choice + 1, seats, weight)?;
                }
                self.scratch.picks.pop();
                self.scratch.ways.pop();
            }
            self.scratch.spare.cells[cell].teams = spare;
        }
        Ok(())
    }

    fn try_load(&mut self) -> Result<(), Stopped> {
        let puzzle = self.puzzle;
        let poses = self.poses;
        let ClassKey { boat, phase, .. } = self.scratch.spare;
        self.meter.spend(effort::TRIED_CROSSING + 4 * core::mem::take(&mut self.scratch.census.tried))?;
        let parties = || self.scratch.picks.iter().map(|pick| &poses.parties[pick.party]);
        let time_index = parties().map(|party| party.time_index).max().unwrap_or(0);
        if !parties().any(|party| party.rows) {
            return Ok(());
        }
        let aboard = self.company(ABOARD, true, 0, |_, party| party.unit).filter(|_| !puzzle.has_memory());
        if self.breaks_a_rule(ABOARD, aboard, |this| this.is_forbidden_aboard(phase))? {
            return Ok(());
        }
        'landings: for to in puzzle.exits(boat) {
            // Nothing has changed at the other places.
            for place in [boat, to] {
                let unit = |pose: PoseId| poses.units[pose as usize][place.index()];
                let change = |pose, party: &TeamLoad| unit(party.after[to.index()]).wrapping_sub(unit(pose));
                let scope = 1 << place.0;
                let company = self.company(scope, place == to, self.signatures[place.index()], change);
                if self.breaks_a_rule(scope, company, |this| this.is_unsafe(place, to))? {
                    continue 'landings;
                }
            }
            self.meter.spend(3 * effort::POSE * self.scratch.spare.cells.len() as u64)?;
            self.land(to, puzzle.next_phase(phase));
            let Scratch { next, picks, ways, .. } = &*self.scratch;
            (self.each)(poses, self.meter, ClassCrossing { next, picks, ways, time_index })?;
        }
        Ok(())
    }

    /// The company whose signature is `before`, with a `change` for each team that has been picked.
    #[inline]
    fn company(
        &self,
        scope: u16,
        has_boat: bool,
        before: u64,
        change: impl Fn(PoseId, &TeamLoad) -> u64,
    ) -> Option<Company> {
        let add = |signature: u64, pick: &Pick| {
            let change = change(self.scratch.spare.cells[pick.cell].pose, &self.poses.parties[pick.party]);
            signature.wrapping_add(change.wrapping_mul(pick.teams.into()))
        };
        self.poses.signatures.are_exact().then(|| (self.scratch.picks.iter().fold(before, add), scope, has_boat))
    }

    /// Calls `ask`, unless the answer for this company is known.
    #[inline]
    fn breaks_a_rule(
        &mut self,
        scope: u16,
        company: Option<Company>,
        ask: impl FnOnce(&mut Self) -> bool,
    ) -> Result<bool, Stopped> {
        if !self.rules.apply_in(scope) {
            return Ok(false);
        } else if let Some(is_broken) = self.scratch.known.get(company) {
            return self.meter.spend(effort::NEAR_LOOKUP).map(|()| is_broken);
        }
        self.meter.spend(2 * (self.rules.effort + effort::POSE * self.scratch.spare.cells.len() as u64))?;
        let is_broken = ask(self);
        self.scratch.known.insert(company, is_broken);
        Ok(is_broken)
    }

    fn is_forbidden_aboard(&mut self, phase: u32) -> bool {
        let rules = self.rules;
        let poses = self.poses;
        let places = self.puzzle.places.len();
        let Scratch { spare, picks, census, .. } = &mut *self.scratch;
        rules.begin(census, true, phase + 1);
        for &Pick { cell, party, teams } in &*picks {
            let members = poses.parties[party].load.iter().zip(poses.members(spare.cells[cell].pose));
            rules.add(
                census,
                poses.kind(spare.cells[cell].pose),
                teams,
                members.map(|(&aboard, member)| (aboard, member[places])),
            );
        }
        for &Cell { pose, teams } in &spare.cells {
            rules.add(census, poses.kind(pose), teams, poses.members(pose).map(|member| (0, member[places])));
        }
        rules.are_broken(census, ABOARD)
    }

    fn land(&mut self, to: Place, phase: u32) {
        let Scratch { spare, picks, next, .. } = &mut *self.scratch;
        let staying = spare.cells.iter().filter(|cell| cell.teams > 0);
        let landing =
            picks.iter().map(|pick| Cell { pose: self.poses.parties[pick.party].after[to.index()], teams: pick.teams });
        next.cells.clear();
        next.cells.extend(staying.map(|&Cell { pose, teams }| Cell { pose: self.poses.rested(pose), teams }));
        next.cells.extend(landing);
        next.boat = to;
        next.phase = phase;
        next.normalise();
    }

    /// Whether `place` is unsafe once the load has landed at `to`.
    fn is_unsafe(&mut self, place: Place, to: Place) -> bool {
        let rules = self.rules;
        let poses = self.poses;
        let Scratch { spare, picks, census, .. } = &mut *self.scratch;
        let landed =
            picks.iter().map(|pick| Cell { pose: poses.parties[pick.party].after[to.index()], teams: pick.teams });
        rules.begin(census, place == to, 1);
        for Cell { pose, teams } in spare.cells.iter().copied().chain(landed) {
            rules.add(census, poses.kind(pose), teams, poses.members(pose).map(|member| (member[place.index()], 0)));
        }
        rules.are_broken(census, 1 << place.0)
    }
}
