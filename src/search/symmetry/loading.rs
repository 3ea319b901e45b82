//! Lists the legal crossings from a class: so many teams of this pose send these of their members, and so on.

use super::key::{Cell, ClassKey};
use super::poses::{PoseId, Poses, TeamLoad};
use super::sample_rules::{Census, Presence, SampleRules};
use super::signature::{Company, Known};
use crate::puzzle::MAX_PLACES;
use crate::rules::linear::ABOARD;
use crate::search::effort;
use crate::search::limit::Meter;
use crate::search::space::Binomial;
use crate::search::{MAX_LOADS, Stopped};
use crate::{Place, Puzzle};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The most different picks in one load, since each is a call deep.
const MAX_PICKS: usize = 500;

/// A load with more picks than this has over 2^64 smaller loads within it, so they could never all be listed.
const MAX_PICKS_TO_LIST_ALL: usize = 64;

/// One way for a team of the class to board.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The index in the key of the team's cell.
    pub cell: usize,
    /// An index in [`Poses::team_loads`].
    pub team_load: usize,
}

/// So many teams that all board in the same way.
#[derive(Clone, Copy)]
pub struct Pick {
    pub choice: Choice,
    pub teams: u32,
}

/// A legal crossing from a class.
pub struct ClassCrossing<'a> {
    pub next: &'a ClassKey,
    pub picks: &'a [Pick],
    pub ways: &'a [Binomial],
    pub time_index: usize,
}

/// Room that is reused from class to class.
#[derive(Default)]
pub struct Scratch {
    /// Whether the search may need only the first few crossings from a class.
    pub is_lazy: bool,
    choices: Vec<Choice>,
    /// The key, less the teams that have been picked.
    spare: ClassKey,
    picks: Vec<Pick>,
    ways: Vec<Binomial>,
    next: ClassKey,
    census: Census,
    known: Known,
}

struct Loading<'a, 'm, F> {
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
pub fn each_crossing<E: From<Stopped>>(
    rules: &SampleRules,
    poses: &mut Poses,
    key: &ClassKey,
    scratch: &mut Scratch,
    meter: &mut Meter,
    each: impl FnMut(&Poses, &mut Meter, ClassCrossing) -> Result<(), E>,
) -> Result<(), E> {
    scratch.choices.clear();
    scratch.picks.clear();
    scratch.ways.clear();
    scratch.spare.cells.clone_from(&key.cells);
    scratch.spare.boat = key.boat;
    scratch.spare.phase = key.phase;
    for (index, cell) in key.cells.iter().enumerate() {
        scratch
            .choices
            .extend(poses.boarding(cell.pose, key.boat, meter)?.map(|team_load| Choice { cell: index, team_load }));
    }
    put_likeliest_first(&mut scratch.choices, &poses.team_loads);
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
fn put_likeliest_first(choices: &mut [Choice], team_loads: &[TeamLoad]) {
    choices.sort_by_key(|choice| {
        let load = &team_loads[choice.team_load];
        (load.is_backward, Reverse((load.weight, load.time_index, load.heads)))
    });
    let rowers = choices.iter().map(|choice| &team_loads[choice.team_load]).enumerate().filter(|(_, load)| load.rows);
    if let Some((index, _)) = rowers.min_by_key(|(_, load)| (load.heads, load.weight, load.time_index)) {
        choices[..=index].rotate_right(1);
    }
}

impl Pick {
    /// Its teams, once they have landed at `to`.
    #[inline]
    fn landed(&self, poses: &Poses, to: Place) -> Cell {
        Cell { pose: poses.team_loads[self.choice.team_load].after[to.index()], teams: self.teams }
    }
}

impl<E: From<Stopped>, F: FnMut(&Poses, &mut Meter, ClassCrossing) -> Result<(), E>> Loading<'_, '_, F> {
    /// Tries every way to add to the load, from the choices at `first` and after, with so much room left.
    fn pick(&mut self, first: usize, seats: u64, weight: u64) -> Result<(), E> {
        let most_picks = if self.scratch.is_lazy { MAX_PICKS } else { MAX_PICKS_TO_LIST_ALL };
        if self.scratch.picks.len() > most_picks {
            return Err(Stopped::TooManyLoads(MAX_LOADS).into());
        }
        self.meter.spend((self.scratch.choices.len() - first) as u64)?;
        for index in first..self.scratch.choices.len() {
            let choice = self.scratch.choices[index];
            let load = &self.poses.team_loads[choice.team_load];
            let spare = self.scratch.spare.cells[choice.cell].teams;
            for teams in 1..=spare {
                let Some(seats) = seats.checked_sub(load.heads * u64::from(teams)) else { break };
                let Some(weight) = weight.checked_sub(load.weight * u64::from(teams)) else { break };
                self.scratch.spare.cells[choice.cell].teams = spare - teams;
                self.scratch.picks.push(Pick { choice, teams });
                self.scratch.ways.push(Binomial { n: spare, k: teams });
                self.try_load()?;
                if seats > 0 {
                    self.pick(index + 1, seats, weight)?;
                }
                self.scratch.picks.pop();
                self.scratch.ways.pop();
            }
            self.scratch.spare.cells[choice.cell].teams = spare;
        }
        Ok(())
    }

    /// Passes on each legal crossing with the load that has been picked.
    fn try_load(&mut self) -> Result<(), E> {
        let puzzle = self.puzzle;
        let poses = self.poses;
        let ClassKey { boat, phase, .. } = self.scratch.spare;
        let teams_tried = core::mem::take(&mut self.scratch.census.tried);
        self.meter.spend(effort::TRIED_CROSSING + effort::TRIED_TEAM * teams_tried)?;
        let loads = || self.scratch.picks.iter().map(|pick| &poses.team_loads[pick.choice.team_load]);
        let time_index = loads().map(|load| load.time_index).max().unwrap_or(0);
        if !loads().any(|load| load.rows) {
            return Ok(());
        }
        // With memory, the verdict on a load depends on more than who is aboard.
        let aboard = self.company(ABOARD, true, 0, |_, load| load.unit).filter(|_| !puzzle.has_memory());
        if self.breaks_a_rule(ABOARD, aboard, |this| this.is_forbidden_aboard(phase))? {
            return Ok(());
        }
        'landings: for to in puzzle.exits(boat) {
            // Nothing has changed at the other places.
            for place in [boat, to] {
                let unit = |pose: PoseId| poses.units[pose as usize][place.index()];
                let change = |pose, load: &TeamLoad| unit(load.after[to.index()]).wrapping_sub(unit(pose));
                let scope = 1 << place.0;
                let company = self.company(scope, place == to, self.signatures[place.index()], change);
                if self.breaks_a_rule(scope, company, |this| this.is_unsafe(place, to))? {
                    continue 'landings;
                }
            }
            self.meter.spend(effort::LANDED_POSE * self.scratch.spare.cells.len() as u64)?;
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
        if !self.poses.signatures.are_exact() {
            return None;
        }
        let mut signature = before;
        for &Pick { choice, teams } in &self.scratch.picks {
            let change = change(self.scratch.spare.cells[choice.cell].pose, &self.poses.team_loads[choice.team_load]);
            signature = signature.wrapping_add(change.wrapping_mul(teams.into()));
        }
        Some(Company { signature, scope, has_boat })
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
        self.meter.spend(self.rules.effort + effort::COUNTED_POSE * self.scratch.spare.cells.len() as u64)?;
        let is_broken = ask(self);
        self.scratch.known.insert(company, is_broken);
        Ok(is_broken)
    }

    fn is_forbidden_aboard(&mut self, phase: u32) -> bool {
        let rules = self.rules;
        let poses = self.poses;
        let Scratch { spare, picks, census, .. } = &mut *self.scratch;
        rules.begin(census, true, phase + 1);
        for &Pick { choice, teams } in &*picks {
            let pose = spare.cells[choice.cell].pose;
            let members = poses.team_loads[choice.team_load].load.iter().zip(poses.members(pose));
            let aboard = members.map(|(&here, member)| Presence { here, previous: member.previous });
            rules.add(census, poses.kind(pose), teams, aboard);
        }
        // Those who stay ashore may still have been in the previous load.
        for &Cell { pose, teams } in &spare.cells {
            let ashore = poses.members(pose).iter().map(|member| Presence { here: 0, previous: member.previous });
            rules.add(census, poses.kind(pose), teams, ashore);
        }
        rules.are_broken(census, ABOARD)
    }

    /// Whether `place` is unsafe once the load has landed at `to`.
    fn is_unsafe(&mut self, place: Place, to: Place) -> bool {
        let rules = self.rules;
        let poses = self.poses;
        let Scratch { spare, picks, census, .. } = &mut *self.scratch;
        let landed = picks.iter().map(|pick| pick.landed(poses, to));
        rules.begin(census, place == to, 1);
        for Cell { pose, teams } in spare.cells.iter().copied().chain(landed) {
            let present = poses.members(pose).iter().map(|member| Presence { here: member.at(place), previous: 0 });
            rules.add(census, poses.kind(pose), teams, present);
        }
        rules.are_broken(census, 1 << place.0)
    }

    /// Makes the key of the class that the load leads to.
    fn land(&mut self, to: Place, phase: u32) {
        let Scratch { spare, picks, next, .. } = &mut *self.scratch;
        let staying = spare.cells.iter().filter(|cell| cell.teams > 0);
        next.cells.clear();
        next.cells.extend(staying.map(|&Cell { pose, teams }| Cell { pose: self.poses.rested(pose), teams }));
        next.cells.extend(picks.iter().map(|pick| pick.landed(self.poses, to)));
        next.boat = to;
        next.phase = phase;
        next.normalise();
    }
}
