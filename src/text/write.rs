//! Writing states and loads. The `push_` forms append to a string, for output by the million.

use super::Scribe;
use crate::position::{Load, Position};
use crate::puzzle::{Crowd, Scene};
use crate::{Notation, Party, Place};
use alloc::string::String;

/// Roles in order, each with a count that is not 0.
pub(super) trait Members: Iterator<Item = (usize, u32)> + Clone {}
impl<T: Iterator<Item = (usize, u32)> + Clone> Members for T {}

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

    #[inline]
    fn push_placement(&self, text: &mut String, scene: Scene) {
        let puzzle = self.puzzle;
        let (boat, at) = (puzzle.boat_in(scene), |place: Place| puzzle.crowd_at(scene, place));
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
                text.push_str(if boat == Place::FIRST { " -> " } else { " <- " });
                self.push_bank(text, at(puzzle.last_place()));
            }
            Notation::Arrows => {
                for place in puzzle.each_place() {
                    text.push_str(if place == Place::FIRST { "" } else { " | " });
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
        let (puzzle, roles) = (self.puzzle, self.cast.roles());
        let mut opening = " {";
        let mut begin =
            |text: &mut String, word: &str| text.extend([core::mem::replace(&mut opening, " / "), word, " "]);
        if puzzle.remembers_phase() {
            begin(text, "phase");
            push_number(text, puzzle.phase(scene));
        }
        if roles.iter().any(|role| role.trips.is_some()) {
            begin(text, "trips");
            self.push_list_or_dot(
                text,
                (0..roles.len()).map(|role| (role, puzzle.trips_made(scene, role))).filter(|trips| trips.1 > 0),
            );
        }
        if puzzle.remembers_load() {
            begin(text, "previous");
            self.push_list_or_dot(text, self.members(puzzle.previous(scene)));
        }
        text.push('}');
    }

    fn members(&self, crowd: Crowd) -> impl Members {
        (0..self.cast.roles().len()).map(move |role| (role, crowd.count(self.cast, role))).filter(|member| member.1 > 0)
    }

    fn push_symbols(&self, text: &mut String, members: impl Members) {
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

    pub(super) fn push_list_or_dot(&self, text: &mut String, members: impl Members) {
        let before = text.len();
        self.push_list(text, members, false);
        if text.len() == before {
            text.push('.');
        }
    }

    #[inline]
    fn push_list(&self, text: &mut String, members: impl Members, by_name: bool) {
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

#[inline]
fn push_number(text: &mut String, number: u32) {
    push_word(text, itoa::Buffer::new().format(number));
}

/// Most symbols and counts are one byte, which is not worth a call to copy.
#[inline]
fn push_word(text: &mut String, word: &str) {
    if let [byte @ ..0x80] = *word.as_bytes() { text.push(byte.into()) } else { text.push_str(word) }
}

pub(super) fn written(write: impl FnOnce(&mut String)) -> String {
    let mut text = String::with_capacity(32);
    write(&mut text);
    text
}
