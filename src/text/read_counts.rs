//! Reading a state that is head counts and the boat's side: `3M3C1`, `3, 3, L` or `331`.

use super::read_party::{letters, split_count};
use super::{NameReader, TextError, WrittenState};
use crate::{Notation, Place};
use smallvec::{SmallVec, smallvec};

impl<'a> NameReader<'a> {
    /// `inside` is `text` without its brackets.
    pub(super) fn read_counts(&self, text: &str, inside: &str) -> Result<WrittenState<'a>, TextError> {
        let scribe = &self.scribe;
        let mut left: SmallVec<[Option<u32>; 8]> = smallvec![None; scribe.cast.roles().len()];
        let mut rest = inside;
        let role_of = |letter: &str| {
            if letter.starts_with(char::is_alphabetic) { self.role(letter) } else { self.exactly(letter) }
        };
        // Each turn takes a count and a letter, such as `3M`. A letter at the very end is the boat's side.
        while let (Some(count), after) = split_count(rest)
            && let after = after.trim_start()
            && let Some(letter) = letters(after).next().filter(|_| scribe.has_letters)
            && let Some(role) = role_of(letter)
            && after.len() > letter.len()
        {
            if left[role].replace(count).is_some() {
                return Err(self.does_not_add_up(text, role));
            }
            rest = after[letter.len()..].trim_start_matches(is_between_fields);
        }
        if let (Some(_), after) = split_count(rest)
            && let Some(letter) = letters(after).next().filter(|letter| letter.starts_with(char::is_alphabetic))
            && after.ends_with(|mark: char| mark.is_ascii_digit())
        {
            scribe.check_fit(Notation::Counts)?;
            return Err(self.unknown_name(letter));
        } else if rest.len() == inside.len() {
            return Ok(WrittenState { is_tuple: true, ..self.read_tuple(text, inside)? });
        }
        let boat = self.boat_side(rest).ok_or_else(|| self.not_a_state(text))?;
        self.with_left_bank(text, boat, |role| left[role].or((scribe.cast.roles()[role].count == 0).then_some(0)))
    }

    /// The left bank's counts and the boat. The right bank's may come before the boat, or after it.
    fn read_tuple(&self, text: &str, inside: &str) -> Result<WrittenState<'a>, TextError> {
        let scribe = &self.scribe;
        let roles = self.scribe.cast.roles();
        let width = roles.len();
        let most = 2 * roles.len() + 2;
        let fields: SmallVec<[&str; 8]> = if inside.contains(is_between_fields) || width == 1 {
            inside.split(is_between_fields).filter(|field| !field.is_empty()).take(most).collect()
        } else {
            letters(inside).take(most).collect()
        };
        let count = |field: usize| fields[field].parse::<u32>().ok();
        let adds_up = |right: usize| {
            (0..width).all(|role| {
                count(role).zip(count(right + role)).and_then(|(a, b)| a.checked_add(b)) == Some(roles[role].count)
            })
        };
        let boat = match fields.len() {
            _ if scribe.has_only_individuals && !scribe.has_letters => None,
            length if length == width + 1 => self.boat_side(fields[width]),
            length if length == 2 * width + 1 => {
                let between = adds_up(width + 1).then(|| self.boat_side(fields[width])).flatten();
                let last = adds_up(width).then(|| self.boat_side(fields[2 * width])).flatten();
                // If the boat could be in either field, they must agree.
                if between == last { last } else { between.xor(last) }
            }
            _ => None,
        };
        let boat = boat.filter(|_| (0..width).all(|role| count(role).is_some()));
        self.with_left_bank(text, boat.ok_or_else(|| self.not_a_state(text))?, count)
    }

    #[inline]
    fn with_left_bank(
        &self,
        text: &str,
        boat: Place,
        left: impl Fn(usize) -> Option<u32>,
    ) -> Result<WrittenState<'a>, TextError> {
        let roles = self.scribe.cast.roles();
        if let Some(role) = (0..roles.len()).find(|&role| left(role).is_none_or(|count| count > roles[role].count)) {
            return Err(self.does_not_add_up(text, role));
        }
        self.placed(text, Some(boat), |role, place| {
            let left = left(role).unwrap_or(0);
            if place == Place::FIRST { left } else { roles[role].count - left }
        })
    }

    #[inline]
    fn boat_side(&self, field: &str) -> Option<Place> {
        match field {
            "1" | "L" | "l" | "true" | "True" => Some(Place::FIRST),
            "0" | "R" | "r" | "false" | "False" => Some(self.scribe.puzzle.last_place()),
            _ => self.place(field),
        }
    }
}

#[inline]
fn is_between_fields(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | '，' | ';')
}
