//! A state as a list of numbers, for a puzzle that does not fit one integer. [`crate::puzzle::scene`] has its picture.

use super::{Load, Move};
use crate::puzzle::scene::{BOAT, FIRST_ROLE, FIRST_ROW, HEADS, PHASE, PREVIOUS_ROW, ROWERS, TRIPS_ROW, WEIGHT};
use crate::puzzle::{Crowd, Scene};
use crate::{Cast, Fault, Place, Puzzle};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// The row after the scene's own.
const SPARE_ROW: usize = TRIPS_ROW + 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listed {
    /// The scene, and then a spare row in which to show the rules a load.
    numbers: Vec<u64>,
    groups: GroupSlots,
}

/// For each role in turn, the slots of the groups that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct GroupSlots {
    slots: Vec<u32>,
    starts: Vec<u32>,
}

impl GroupSlots {
    fn new(cast: &Cast) -> Self {
        let mut slots = Vec::new();
        let mut starts = vec![0];
        for role in cast.roles() {
            let mut own: Vec<u32> =
                role.groups.iter().filter_map(|name| Some(cast.first_mention(name)?.slot)).collect();
            own.sort_unstable();
            own.dedup();
            slots.extend(own);
            starts.push(slots.len() as u32);
        }
        Self { slots, starts }
    }

    #[inline]
    fn of(&self, role: usize) -> &[u32] {
        &self.slots[self.starts[role] as usize..self.starts[role + 1] as usize]
    }
}

/// For each slot that is a group's, the roles in it, in order.
pub fn members_by_slot(cast: &Cast) -> Vec<Vec<u32>> {
    let groups = GroupSlots::new(cast);
    let mut members = vec![Vec::new(); cast.slots as usize];
    for role in 0..cast.roles().len() {
        groups.of(role).iter().for_each(|&slot| members[slot as usize].push(role as u32));
    }
    members
}

impl Listed {
    pub fn new(puzzle: &Puzzle, boat: Place, count: impl Fn(usize, Place) -> u32) -> Self {
        let length = row(puzzle, puzzle.places.len() + SPARE_ROW).end;
        let mut listed = Self { numbers: vec![0; length], groups: GroupSlots::new(&puzzle.cast) };
        listed.set_boat(boat);
        for place in puzzle.each_place() {
            for role in 0..puzzle.cast.roles().len() {
                listed.add(puzzle, place.index(), role, count(role, place).into());
            }
        }
        listed
    }

    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene::Listed(&self.numbers)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..])
    }

    /// Makes a crossing whose load is at the boat, unless it is illegal.
    pub fn make(&mut self, puzzle: &Puzzle, crossing: &Move) -> Result<(), Fault> {
        if let Some(fault) = self.load_fault(puzzle, &crossing.load, true) {
            return Err(fault);
        }
        let from = puzzle.boat_in(self.scene());
        self.ferry(puzzle, &crossing.load, crossing.to);
        if let Some(breach) = puzzle.breach_in(self.scene()) {
            self.ferry(puzzle, &crossing.load, from);
            return Err(Fault::OnBank(breach));
        }
        self.remember(puzzle, &crossing.load);
        Ok(())
    }

    pub fn load_fault(&mut self, puzzle: &Puzzle, load: &Load, heeds_memory: bool) -> Option<Fault> {
        let spare = puzzle.places.len() + SPARE_ROW;
        self.add_load(puzzle, spare, load, 1);
        let aboard = Crowd::Listed(&self.numbers[row(puzzle, spare)]);
        let fault = puzzle.load_fault(aboard, heeds_memory.then(|| self.scene()));
        self.add_load(puzzle, spare, load, -1);
        fault
    }

    pub fn ferry(&mut self, puzzle: &Puzzle, load: &Load, to: Place) {
        self.add_load(puzzle, puzzle.boat_in(self.scene()).index(), load, -1);
        self.add_load(puzzle, to.index(), load, 1);
        self.set_boat(to);
    }

    pub fn remember(&mut self, puzzle: &Puzzle, load: &Load) {
        let phase = puzzle.next_phase(self.numbers[PHASE] as u32);
        let trips = load.members().map(|(role, _)| (role, 1));
        self.set_memory(puzzle, phase, load, trips);
    }

    /// Sets the crossings made of the cycle and the previous load, and adds to the trips made.
    pub fn set_memory(
        &mut self,
        puzzle: &Puzzle,
        phase: u32,
        previous: &Load,
        trips: impl Iterator<Item = (usize, u32)>,
    ) {
        let previous_row = puzzle.places.len() + PREVIOUS_ROW;
        let trips_row = puzzle.places.len() + TRIPS_ROW;
        self.numbers[PHASE] = phase.into();
        if puzzle.remembers_load() {
            self.numbers[row(puzzle, previous_row)].fill(0);
            self.add_load(puzzle, previous_row, previous, 1);
        }
        for (role, trips) in trips.filter(|&(role, _)| puzzle.cast.roles()[role].trips.is_some()) {
            self.numbers[row(puzzle, trips_row)][FIRST_ROLE as usize + role] += u64::from(trips);
        }
    }

    fn set_boat(&mut self, place: Place) {
        self.numbers[BOAT] = place.0.into();
    }

    #[inline]
    fn add_load(&mut self, puzzle: &Puzzle, row: usize, load: &Load, sign: i64) {
        for (role, count) in load.members() {
            self.add(puzzle, row, role, sign * i64::from(count));
        }
    }

    #[inline]
    fn add(&mut self, puzzle: &Puzzle, index: usize, role: usize, count: i64) {
        let cast = &puzzle.cast;
        let row = &mut self.numbers[row(puzzle, index)];
        let mut add = |slot: u32, amount: i64| row[slot as usize] = row[slot as usize].wrapping_add_signed(amount);
        add(HEADS, count);
        add(WEIGHT, count * cast.weight_of(role) as i64);
        add(ROWERS, count * i64::from(cast.roles()[role].rows));
        add(FIRST_ROLE + role as u32, count);
        self.groups.of(role).iter().for_each(|&slot| add(slot, count));
    }
}

#[inline]
fn row(puzzle: &Puzzle, index: usize) -> Range<usize> {
    let length = puzzle.cast.slots as usize;
    FIRST_ROW + index * length..FIRST_ROW + (index + 1) * length
}
