//! Reading who is somewhere: names, symbols, counts before them, and symbols run together.

use super::error::excerpt;
use super::reader::is_among;
use super::{NameReader, Scribe, TextError};
use crate::Party;
use crate::position::Load;

const NUMBERS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const FILLERS: &str = "plus the a an both only just";
const NOBODY: &str = "alone nobody nothing none empty himself herself";

impl Scribe<'_> {
    /// Reads a load such as `MG`, `man goat` or `2*hen`. A sole rower is implied, so `-` stands for
    /// a crossing with nobody else.
    ///
    /// # Errors
    ///
    /// If the text is not a load of this cast, or the cast does not fit a [`Party`].
    pub fn read_load(&self, text: &str) -> Result<Party, TextError> {
        let reader = NameReader::new(*self);
        let load = self.with_sole_rower(reader.read_named(text)?);
        match self.excess(&load) {
            Some(role) => Err(reader.does_not_add_up(text, role)),
            None => load.party(self.cast).ok_or(TextError::TooWide),
        }
    }

    #[inline]
    pub(crate) fn with_sole_rower(&self, mut named: Load) -> Load {
        if let Some(rower) = self.cast.sole_rower().filter(|&rower| named.count(rower) == 0) {
            named.add(rower, 1);
        }
        named
    }

    /// The first role named more often than the cast has it.
    pub(crate) fn excess(&self, named: &Load) -> Option<usize> {
        named.members().find(|&(role, count)| count > self.cast.roles()[role].count).map(|(role, _)| role)
    }
}

impl NameReader<'_> {
    /// Those whom a load names. It is empty only if the text says so, with `-` or a word such as `alone`.
    pub(crate) fn read_named(&self, text: &str) -> Result<Load, TextError> {
        let bare = text.trim().trim_end_matches('.');
        if matches!(bare, "-" | "–" | "—" | "∅") {
            return Ok(Load::default());
        }
        let named = self.read_crowd(text, false)?;
        // In `G,,W` a crossing may be missing.
        let has_a_hole =
            || bare.contains(',') && bare.trim_matches(',').split(',').any(|name| matches!(name.trim(), "" | "."));
        let is_clear = if named.is_empty() { is_among(bare, NOBODY) } else { !has_a_hole() };
        if is_clear { Ok(named) } else { Err(TextError::NotALoad(excerpt(text))) }
    }

    /// Those whom `text` lists. A word may be both a name and some letters run together; in a bank it
    /// is the letters, since that is how banks are written.
    pub(crate) fn read_crowd(&self, text: &str, is_bank: bool) -> Result<Load, TextError> {
        let mut named = Load::default();
        let mut rest = text.trim_start_matches(is_gap);
        while !rest.is_empty() {
            let (count, words) = self.split_head_count(rest);
            let (word, mut after) = split_word(words);
            if word.is_empty() || (word == "-" && !is_bank) {
                return Err(TextError::NotALoad(excerpt(text)));
            }
            let is_article = count.is_none() && !is_bank && self.is_article(word, after);
            if let Some((role, end)) = self.phrase(words, word.len()) {
                named.add(role, count.unwrap_or(1));
                after = &words[end..];
            } else if !is_article && !self.read_word(&mut named, count, word, is_bank) {
                match (self.loosely(word), self.singular(word)) {
                    (None, Some(role)) if count.is_none() && self.scribe.cast.roles()[role].count > 1 => {
                        return Err(TextError::HowMany(excerpt(word)));
                    }
                    (Some(role), _) | (None, Some(role)) => named.add(role, count.unwrap_or(1)),
                    _ if count.is_none() && (is_among(word, FILLERS) || is_among(word, NOBODY)) => {}
                    _ if is_bank && matches!(word, "-" | "_" | "∅") => {}
                    _ => return Err(self.unknown_name(word)),
                }
            }
            rest = after.trim_start_matches(is_gap);
        }
        Ok(named)
    }

    /// In `a child`, the `a` is not the symbol of an adult.
    fn is_article(&self, word: &str, after: &str) -> bool {
        let roles = self.scribe.cast.roles();
        let is_named = |word: &str| self.role(word).is_some_and(|role| roles[role].name.eq_ignore_ascii_case(word));
        let next = || split_word(after.trim_start()).0;
        matches!(word, "a" | "A") && !is_named(word) && next().len() > 2 && is_named(next())
    }

    /// The role whose name `text` begins with, written in several words as `Son 1` or `big apes` is, and its length.
    /// The first word ends at `first_end`.
    fn phrase(&self, text: &str, first_end: usize) -> Option<(usize, usize)> {
        let one_more = |&end: &usize| {
            let next = split_word(text[end..].strip_prefix(' ')?).0;
            // `H1 2` is not `H12`.
            let joins_digits = text[..end].ends_with(char::is_numeric) && next.starts_with(char::is_numeric);
            (!next.is_empty() && !joins_digits).then_some(end + 1 + next.len())
        };
        let ends = core::iter::successors(Some(first_end), one_more).take(self.most_words()).skip(1);
        // Two names in a row are two people.
        let is_a_list = |end: usize| text[..end].split(' ').all(|word| self.exactly(word).is_some());
        let role = |end: usize| self.loosely(&text[..end]).or_else(|| self.singular(&text[..end]));
        ends.filter(|&end| !is_a_list(end)).filter_map(|end| Some((role(end)?, end))).last()
    }

    /// Takes `2`, `2*`, `2 x` or `two` off the front.
    fn split_head_count<'t>(&self, text: &'t str) -> (Option<u32>, &'t str) {
        if let (Some(count), rest) = split_count(text) {
            let rest = rest.trim_start_matches(|mark: char| mark.is_whitespace() || matches!(mark, '*' | '×'));
            let after_times = rest.strip_prefix("x ").filter(|_| self.role("x").is_none());
            return (Some(count), after_times.unwrap_or(rest));
        }
        // The longest of them has five letters.
        let Some(end) = text.bytes().take(6).position(|byte| byte == b' ') else { return (None, text) };
        let (word, rest) = text.split_at(end);
        match NUMBERS.iter().position(|number| number.eq_ignore_ascii_case(word)) {
            Some(count) if !self.read_word(&mut Load::default(), None, word, false) => {
                (Some(count as u32), rest.trim_start())
            }
            _ => (None, text),
        }
    }

    /// Adds a name, or symbols run together. False if `word` is neither, nor `and`.
    ///
    /// A word that could be several things is taken for the first of these: in a bank, exact letters; an exact name;
    /// exact letters; `and`; a name in another case; a plural after a count; symbols in another case or with counts.
    fn read_word(&self, named: &mut Load, count: Option<u32>, word: &str, is_bank: bool) -> bool {
        let is_letters = || self.scribe.has_letters && letters(word).all(|letter| self.exactly(letter).is_some());
        if is_bank && count.is_none() && is_letters() {
            letters(word).filter_map(|letter| self.exactly(letter)).for_each(|role| named.add(role, 1));
            return true;
        }
        let role = match self.exactly(word) {
            Some(role) if !(is_bank && is_letters()) => Some(role),
            _ if is_letters() => None,
            None if word == "and" && count.is_none() => return true,
            // `2 Bs` are two of `B`, even where there is an `S`.
            _ if count > Some(1) => self.in_any_case(word).or_else(|| self.singular(word)),
            _ => self.in_any_case(word),
        };
        if let Some(role) = role {
            named.add(role, count.unwrap_or(1));
        } else if let Some(run) = self.run_together(count, word) {
            run.members().for_each(|(role, count)| named.add(role, count));
        } else {
            return word.eq_ignore_ascii_case("and") && count.is_none();
        }
        true
    }

    /// Reads `MMC`, `M1C` after the count `2`, or `H1W1`.
    fn run_together(&self, mut count: Option<u32>, mut word: &str) -> Option<Load> {
        let mut run = Load::default();
        while let Some(letter) = letters(word).next() {
            let mut rest = &word[letter.len()..];
            let role = if self.scribe.has_letters {
                self.role(letter)
            } else {
                rest = rest.trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == '_');
                self.exactly(&word[..word.len() - rest.len()])
            };
            run.add(role?, count.unwrap_or(1));
            (count, word) = split_count(rest);
        }
        count.is_none().then_some(run)
    }
}

/// Whether a character may stand between names.
#[inline]
pub(super) fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '.' | ',' | '+' | '&' | ';' | '，' | '、' | '；')
}

#[inline]
fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_gap).unwrap_or(text.len()))
}

pub(super) fn letters(word: &str) -> impl Iterator<Item = &str> {
    word.char_indices().map(|(at, letter)| &word[at..at + letter.len_utf8()])
}

/// The number that `text` starts with, and the rest. One too large for any cast becomes the largest.
#[inline]
pub(crate) fn split_count(text: &str) -> (Option<u32>, &str) {
    let mut count = 0_u32;
    let mut length = 0;
    for digit in text.bytes().take_while(u8::is_ascii_digit) {
        count = count.saturating_mul(10).saturating_add((digit - b'0').into());
        length += 1;
    }
    ((length > 0).then_some(count), &text[length..])
}
