//! Writing states and loads. The `push_` forms append to a string, for output by the million.

use super::Scribe;
use crate::position::{Load, Position};
use crate::puzzle::{Crowd, Scene};
use crate::{Notation, Party, Place};
use alloc::string::String;

/// Roles in order, each with a count that is not 0.
pub(crate) trait Counted: Iterator<Item = (usize, u32)> + Clone {}
impl<T: Iterator<Item = (usize, u32)> + Clone> Counted for T {}

#[derive(Clone, Copy)]
enum Memory {
    Phase,
    Trips,
    Previous,
}

impl Scribe<'_> {
    /// A [`State`](crate::State) or a [`Position`], in this scribe's notation.
    pub fn state<'s>(&self, state: impl Into<Scene<'s>>) -> String {
        written(|text| self.push_state(text, state))
    }

    /// The puzzle's start.
    pub fn start(&self) -> String {
        self.state(&Position::start(self.puzzle))
    }

    /// A load by its symbols: `MG`, `MM` or `H1 2*hen`.
    pub fn load(&self, load: Party) -> String {
        written(|text| self.push_symbols(text, self.cast.members(load)))
    }

    /// [`Scribe::load`] for a cast of any size.
    pub fn symbols(&self, load: &Load) -> String {
        written(|text| self.push_symbols(text, load.members()))
    }

    /// A party by its names: `man + goat` or `2*missionary`.
    pub fn names(&self, party: Party) -> String {
        written(|text| self.push_party(text, party))
    }

    /// Appends [`Scribe::names`].
    #[inline]
    pub fn push_party(&self, text: &mut String, party: Party) {
        self.push_list(text, self.cast.members(party), true);
    }

    /// Appends [`Scribe::names`], for a cast of any size.
    #[inline]
    pub fn push_names(&self, text: &mut String, load: &Load) {
        self.push_list(text, load.members(), true);
    }

    /// Appends [`Scribe::state`].
    #[inline]
    pub fn push_state<'s>(&self, text: &mut String, state: impl Into<Scene<'s>>) {
        let scene = state.into();
        self.push_placement(text, scene);
        if self.puzzle.has_memory() {
            self.push_memory(text, scene);
        }
    }

    /// [`Scribe::state`] without the memory.
    pub(crate) fn placement<'s>(&self, state: impl Into<Scene<'s>>) -> String {
        written(|text| self.push_placement(text, state.into()))
    }

    /// [`Scribe::placement`], with a line for each place.
    pub(crate) fn stacked(&self, scene: Scene) -> String {
        written(|text| self.push_places(text, scene, [" ->\n", "\n<- ", " |\n"]))
    }

    #[inline]
    fn push_placement(&self, text: &mut String, scene: Scene) {
        self.push_places(text, scene, [" -> ", " <- ", " | "]);
    }

    #[inline(always)] // so that the separators are constants
    fn push_places(&self, text: &mut String, scene: Scene, [rightwards, leftwards, between]: [&str; 3]) {
        let puzzle = self.puzzle;
        let boat = puzzle.boat_in(scene);
        let at = |place: Place| puzzle.crowd_at(scene, place);
        match self.notation {
            Notation::Counts => {
                let left = at(Place::FIRST);
                for (index, role) in self.cast.roles().iter().enumerate() {
                    push_number(text, left.count(self.cast, index));
                    push_word(text, role.symbol);
                }
                text.push(if boat == Place::FIRST { '1' } else { '0' });
            }
            Notation::Arrows if puzzle.places.len() == 2 => {
                self.push_bank(text, at(Place::FIRST));
                text.push_str(if boat == Place::FIRST { rightwards } else { leftwards });
                self.push_bank(text, at(puzzle.last_place()));
            }
            Notation::Arrows => {
                for place in puzzle.each_place() {
                    text.push_str(if place == Place::FIRST { "" } else { between });
                    text.push_str(if place == boat { "@ " } else { "" });
                    self.push_bank(text, at(place));
                }
            }
            Notation::Banks => {
                for place in puzzle.each_place() {
                    text.push(if place == Place::FIRST { '(' } else { '|' });
                    self.push_symbols(text, self.members(at(place)));
                }
                text.push(')');
            }
        }
    }

    /// Appends, say, ` {phase 2 / trips 2*ann bob / previous ann}`.
    fn push_memory(&self, text: &mut String, scene: Scene) {
        for (index, kind) in self.memories().enumerate() {
            text.push_str(if index == 0 { " {" } else { " / " });
            self.push_remembered(text, scene, kind);
        }
        text.push('}');
    }

    fn memories(&self) -> impl Iterator<Item = Memory> {
        let has_trips = self.cast.has_trips();
        let puzzle = self.puzzle;
        let kinds = [
            (Memory::Phase, puzzle.remembers_phase()),
            (Memory::Trips, has_trips),
            (Memory::Previous, puzzle.remembers_load()),
        ];
        kinds.into_iter().filter_map(|(kind, is_kept)| is_kept.then_some(kind))
    }

    fn push_remembered(&self, text: &mut String, scene: Scene, kind: Memory) {
        let puzzle = self.puzzle;
        match kind {
            Memory::Phase => {
                text.push_str("phase ");
                push_number(text, puzzle.phase(scene));
            }
            Memory::Trips => {
                text.push_str("trips ");
                let trips = (0..self.cast.roles().len()).map(|role| (role, puzzle.trips_made(scene, role)));
                self.push_list_or_dot(text, trips.filter(|&(_, trips)| trips > 0));
            }
            Memory::Previous => {
                text.push_str("previous ");
                self.push_list_or_dot(text, self.members(puzzle.previous(scene)));
            }
        }
    }

    /// Each thing that a state remembers, such as `phase 2`.
    pub(crate) fn remembered(&self, scene: Scene) -> impl Iterator<Item = String> {
        self.memories().map(move |kind| written(|text| self.push_remembered(text, scene, kind)))
    }

    fn members(&self, crowd: Crowd) -> impl Counted {
        (0..self.cast.roles().len()).map(move |role| (role, crowd.count(self.cast, role))).filter(|member| member.1 > 0)
    }

    fn push_symbols(&self, text: &mut String, members: impl Counted) {
        if self.has_letters && members.clone().all(|(_, count)| count <= 4) {
            members.for_each(|(role, count)| (0..count).for_each(|_| text.push_str(self.cast.roles()[role].symbol)));
        } else {
            self.push_list(text, members, false);
        }
    }

    fn push_bank(&self, text: &mut String, bank: Crowd) {
        match bank {
            _ if self.has_letters && self.has_only_individuals => {
                let symbols = self.cast.roles().iter().enumerate();
                text.extend(
                    symbols.map(|(index, role)| if bank.count(self.cast, index) == 1 { role.symbol } else { "." }),
                );
            }
            Crowd::Packed(party) => self.push_list_or_dot(text, self.cast.members(party)),
            Crowd::Listed(_) => self.push_list_or_dot(text, self.members(bank)),
        }
    }

    pub(crate) fn push_list_or_dot(&self, text: &mut String, members: impl Counted) {
        let before = text.len();
        self.push_list(text, members, false);
        if text.len() == before {
            text.push('.');
        }
    }

    #[inline]
    fn push_list(&self, text: &mut String, members: impl Counted, by_name: bool) {
        for (index, (role, count)) in members.enumerate() {
            if index > 0 {
                if by_name { text.push_str(" + ") } else { text.push(' ') }
            }
            if count > 1 {
                push_number(text, count);
                text.push('*');
            }
            let role = &self.cast.roles()[role];
            push_word(text, if by_name { role.name } else { role.symbol });
        }
    }
}

#[inline(always)]
fn push_number(text: &mut String, number: u32) {
    if number < 10 {
        text.push(char::from(b'0' + number as u8))
    } else {
        text.push_str(itoa::Buffer::new().format(number))
    }
}

/// Most symbols and counts are a byte or two, which are not worth a call to copy.
#[inline(always)]
fn push_word(text: &mut String, word: &str) {
    match *word.as_bytes() {
        [only @ ..0x80] => text.push(only.into()),
        // Here the compiler knows the length, and copies it in one move.
        [_, _] => text.push_str(&word[..2]),
        _ => text.push_str(word),
    }
}

pub fn written(write: impl FnOnce(&mut String)) -> String {
    let mut text = String::with_capacity(32);
    write(&mut text);
    text
}
