//! Reading a state. Its shape says which notation it is in.

use super::error::excerpt;
use super::read_party::{Named, letters, split_count};
use super::{Scribe, TextError};
use crate::{Notation, Side, State};

const ARROWS: [(&str, Side); 4] = [("->", Side::Left), ("<-", Side::Right), ("→", Side::Left), ("←", Side::Right)];

impl Scribe<'_> {
    /// Reads a state in any notation that fits the puzzle.
    pub fn read_state(&self, text: &str) -> Result<State, TextError> {
        let text = text.trim();
        let inside = text.strip_prefix('(').and_then(|text| text.trim_end_matches('.').strip_suffix(')'));
        if is_counts(text) {
            self.read_counts(text)
        } else if let Some((left, right, boat)) = split_at_arrow(text) {
            self.read_banks(text, left, right, boat)
        } else if let Some((left, right)) = inside.unwrap_or(text).split_once('|') {
            self.check_fit(Notation::Banks)?;
            self.read_banks(text, left, right, Side::Left)
        } else if let Some(fields) = inside.filter(|inside| inside.contains(',')) {
            self.read_tuple(text, fields)
        } else {
            Err(self.not_a_state(text))
        }
    }

    fn read_banks(&self, text: &str, left: &str, right: &str, boat: Side) -> Result<State, TextError> {
        let mut named = Named::NOBODY;
        self.read_into(&mut named, left, true)?;
        let left = named.party;
        self.read_into(&mut named, right, true)?;
        let missing =
            || self.cast.members(self.cast.everyone()).find(|&(role, all)| self.cast.count(named.party, role) < all);
        match named.excess.or_else(|| Some(missing()?.0)) {
            Some(role) => Err(self.does_not_add_up(text, role)),
            None => Ok(self.cast.state(left, boat)),
        }
    }

    fn read_counts(&self, text: &str) -> Result<State, TextError> {
        self.check_fit(Notation::Counts)?;
        let (mut named, mut mentioned) = (Named::NOBODY, 0u64);
        let mut rest = text.trim_end_matches('.');
        let boat = loop {
            let (count, after) = split_count(rest);
            let after = after.trim_start();
            let (Some(count), Some(letter)) = (count, letters(after).next()) else { break rest };
            let role = self.role(letter).ok_or_else(|| self.unknown_name(letter))?;
            if mentioned >> role & 1 == 1 {
                return Err(self.does_not_add_up(text, role));
            }
            mentioned |= 1 << role;
            self.add(&mut named, role, count);
            rest = after[letter.len()..].trim_start();
        };
        let unmentioned = self.cast.members(self.cast.everyone()).find(|&(role, _)| mentioned >> role & 1 == 0);
        self.finish_counts(text, Named { excess: named.excess.or(unmentioned.map(|(role, _)| role)), ..named }, boat)
    }

    fn read_tuple(&self, text: &str, fields: &str) -> Result<State, TextError> {
        self.check_fit(Notation::Counts)?;
        let mut fields = fields.splitn(self.cast.roles().len() + 1, ',').map(str::trim);
        let mut named = Named::NOBODY;
        for role in 0..self.cast.roles().len() {
            let Some((Some(count), "")) = fields.next().map(split_count) else { return Err(self.not_a_state(text)) };
            self.add(&mut named, role, count);
        }
        self.finish_counts(text, named, fields.next().unwrap_or_default())
    }

    fn finish_counts(&self, text: &str, left: Named, boat: &str) -> Result<State, TextError> {
        match (left.excess, boat) {
            (Some(role), _) => Err(self.does_not_add_up(text, role)),
            (None, "1" | "L" | "l") => Ok(self.cast.state(left.party, Side::Left)),
            (None, "0" | "R" | "r") => Ok(self.cast.state(left.party, Side::Right)),
            _ => Err(self.not_a_state(text)),
        }
    }

    fn not_a_state(&self, text: &str) -> TextError {
        TextError::NotAState { text: excerpt(text), example: self.state(self.puzzle.start) }
    }
}

pub(super) fn split_at_arrow(text: &str) -> Option<(&str, &str, Side)> {
    ARROWS.iter().find_map(|&(arrow, boat)| text.split_once(arrow).map(|(left, right)| (left, right, boat)))
}

/// Whether `text` is numbers with single letters between them, as `3M3C1` is.
pub(super) fn is_counts(text: &str) -> bool {
    let (mut letters, mut after_digit) = (0, false);
    for mark in text.trim_end_matches('.').chars() {
        if mark.is_ascii_digit() {
            after_digit = true;
        } else if after_digit && mark.is_alphabetic() {
            (letters, after_digit) = (letters + 1, false);
        } else if !mark.is_whitespace() {
            return false;
        }
    }
    after_digit && letters > 0
}
