//! Writing states and loads. The `push_` forms append to a string, for output by the million.

use super::Scribe;
use crate::{Notation, Party, Side, State};
use alloc::string::String;

impl Scribe<'_> {
    /// A state in this scribe's notation.
    pub fn state(&self, state: State) -> String {
        written(|text| self.push_state(text, state))
    }

    /// A load by its symbols: `MG`, `MM` or `H1 2*hen`.
    pub fn load(&self, load: Party) -> String {
        written(|text| self.push_load(text, load))
    }

    /// A party by its names: `man + goat` or `2*missionary`.
    pub fn names(&self, party: Party) -> String {
        written(|text| self.push_names(text, party))
    }

    /// Appends [`Scribe::state`].
    pub fn push_state(&self, text: &mut String, state: State) {
        let [left, right] = [Side::Left, Side::Right].map(|side| self.cast.bank(state, side));
        match self.notation {
            Notation::Counts => {
                for (index, role) in self.cast.roles().iter().enumerate() {
                    push_number(text, self.cast.count(left, index));
                    text.push_str(role.symbol);
                }
                text.push(if state.boat().is_left() { '1' } else { '0' });
            }
            Notation::Arrows => {
                self.push_bank(text, left);
                text.push_str(if state.boat().is_left() { " -> " } else { " <- " });
                self.push_bank(text, right);
            }
            Notation::Banks => {
                text.push('(');
                self.push_load(text, left);
                text.push('|');
                self.push_load(text, right);
                text.push(')');
            }
        }
    }

    /// Appends [`Scribe::load`].
    pub fn push_load(&self, text: &mut String, load: Party) {
        if self.has_letters && self.cast.members(load).all(|(_, count)| count <= 4) {
            for (role, count) in self.cast.members(load) {
                (0..count).for_each(|_| text.push_str(self.cast.roles()[role].symbol));
            }
        } else {
            self.push_list(text, load, false);
        }
    }

    /// Appends [`Scribe::names`].
    pub fn push_names(&self, text: &mut String, party: Party) {
        self.push_list(text, party, true);
    }

    fn push_bank(&self, text: &mut String, bank: Party) {
        if self.has_letters && self.has_only_individuals {
            for (index, role) in self.cast.roles().iter().enumerate() {
                text.push_str(if self.cast.count(bank, index) == 1 { role.symbol } else { "." });
            }
        } else if bank == Party::NOBODY {
            text.push('.');
        } else {
            self.push_list(text, bank, false);
        }
    }

    #[inline]
    fn push_list(&self, text: &mut String, party: Party, by_name: bool) {
        for (place, (role, count)) in self.cast.members(party).enumerate() {
            if place > 0 {
                text.push_str(if by_name { " + " } else { " " });
            }
            if count > 1 {
                push_number(text, count);
                text.push('*');
            }
            let role = &self.cast.roles()[role];
            text.push_str(if by_name { role.name } else { role.symbol });
        }
    }
}

fn push_number(text: &mut String, number: u32) {
    text.push_str(itoa::Buffer::new().format(number));
}

fn written(write: impl FnOnce(&mut String)) -> String {
    let mut text = String::new();
    write(&mut text);
    text
}
