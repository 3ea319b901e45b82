//! Finding who a word means.
//!
//! A constant's cast is small, and is searched from end to end. At run time a cast can bring a
//! sorted index, which only narrows down the words to look at; what they mean is decided once.

use super::names::{NameError, is_well_formed, same};
use super::scene::FIRST_ROLE;
use super::{Cast, Role, Source, Term};
use core::cmp::Ordering;

/// One mention of a name, a symbol or a group in a cast.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) role: usize,
    pub(crate) is_group: bool,
    /// Its own place in a row of a listed scene. A group uses that of its first mention.
    pub(crate) slot: u32,
}

/// Words in the cast's order: all of them, or a stretch of the index.
pub(crate) enum Words<'a> {
    Indexed(&'a [Word<'a>]),
    All { roles: &'a [Role<'a>], role: usize, nth: usize, group_slot: u32 },
}

impl<'a> Words<'a> {
    pub const fn all(roles: &'a [Role<'a>]) -> Self {
        Self::All { roles, role: 0, nth: 0, group_slot: FIRST_ROLE + roles.len() as u32 }
    }

    #[inline]
    pub const fn next_word(&mut self) -> Option<Word<'a>> {
        match self {
            Self::Indexed(words) => {
                let [word, rest @ ..] = *words else { return None };
                *words = rest;
                Some(*word)
            }
            Self::All { roles, role, nth, group_slot } => {
                while *role < roles.len() {
                    if let Some(text) = roles[*role].word(*nth) {
                        let is_group = *nth >= 2;
                        let slot = if is_group { *group_slot } else { FIRST_ROLE + *role as u32 };
                        *nth += 1;
                        *group_slot += is_group as u32;
                        return Some(Word { text, role: *role, is_group, slot });
                    }
                    *role += 1;
                    *nth = 0;
                }
                None
            }
        }
    }
}

impl Word<'_> {
    /// The order of the index: by length, then by letters in any case, and then, unless `any_case`, by case.
    pub(crate) const fn order(a: &str, b: &str, any_case: bool) -> Ordering {
        let a = a.as_bytes();
        let b = b.as_bytes();
        let mut index = 0;
        let mut difference = a.len() as isize - b.len() as isize;
        while difference == 0 && index < a.len() {
            difference = a[index].to_ascii_lowercase() as isize - b[index].to_ascii_lowercase() as isize;
            index += 1;
        }
        index = 0;
        while difference == 0 && index < a.len() && !any_case {
            difference = a[index] as isize - b[index] as isize;
            index += 1;
        }
        match difference {
            ..0 => Ordering::Less,
            0 => Ordering::Equal,
            _ => Ordering::Greater,
        }
    }
}

/// How many words of the index come before `text`, or with `inclusive`, do not come after it.
const fn rank(index: &[Word], text: &str, any_case: bool, inclusive: bool) -> usize {
    let mut low = 0;
    let mut high = index.len();
    while low < high {
        let middle = (low + high) / 2;
        match Word::order(index[middle].text, text, any_case) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal if inclusive => low = middle + 1,
            _ => high = middle,
        }
    }
    low
}

impl<'a> Cast<'a> {
    /// The index of the role with exactly this name or symbol.
    pub const fn role_named(&self, name: &str) -> Option<usize> {
        match self.first_mention(name) {
            Some(word) if !word.is_group => Some(word.role),
            _ => None,
        }
    }

    pub(crate) const fn first_mention(&self, text: &str) -> Option<Word<'a>> {
        let mut words = self.words_like(text, false);
        while let Some(word) = words.next_word() {
            if same(word.text, text) {
                return Some(word);
            }
        }
        None
    }

    /// The role or group called `text`, and the most that it can count. `None` unless exactly one is called that.
    pub(super) const fn meaning(&self, text: &str, any_case: bool) -> Option<(Term, u64)> {
        let mut first = None::<Word>;
        let mut fields = 0;
        let mut heads = 0;
        let mut last_role = usize::MAX;
        let mut words = self.words_like(text, any_case);
        while let Some(word) = words.next_word() {
            if !(same(word.text, text) || any_case && word.text.eq_ignore_ascii_case(text)) {
                continue;
            }
            match first {
                None => first = Some(word),
                // A role's name and its symbol mean the same, as do two mentions of a group.
                Some(first) if first.slot == word.slot || (first.is_group && same(first.text, word.text)) => {}
                Some(_) => return None,
            }
            if word.is_group && !any_case && !self.fits_a_party() {
                // There are no fields to gather, and a group of thousands may be in thousands of rules.
                heads = self.total_heads;
                break;
            } else if word.role != last_role {
                last_role = word.role;
                fields |= self.field(word.role);
                heads += self.roles()[word.role].count as u64;
            }
        }
        match first {
            Some(word) => {
                Some((Term { source: Source::Here, slot: word.slot, fields, is_role: !word.is_group }, heads))
            }
            None => None,
        }
    }

    /// The first word for a role that is wrong in itself or clashes with an earlier one.
    pub(super) const fn first_bad_name(&self, role: usize) -> Option<(&'a str, NameError)> {
        let mut nth = 0;
        while let Some(name) = self.roles()[role].word(nth) {
            if !is_well_formed(name) {
                return Some((name, NameError::Malformed));
            } else if same(name, "and") || same(name, "or") || same(name, "not") || same(name, "everyone") {
                return Some((name, NameError::Keyword));
            }
            let first = self.first_mention(name).expect("this is a mention");
            // A name or a symbol must be this role's alone. A group may be shared, but only as a group.
            let is_taken = if nth < 2 { first.role != role } else { !first.is_group };
            if is_taken {
                return Some((name, NameError::Taken));
            }
            nth += 1;
        }
        None
    }

    /// Some of the words, among which are all those that are `text`.
    const fn words_like(&self, text: &str, any_case: bool) -> Words<'a> {
        match self.index {
            Some(index) => {
                let start = rank(index, text, any_case, false);
                let end = rank(index, text, any_case, true);
                // This is `&index[start..end]`, which would call a trait's method.
                Words::Indexed(index.split_at(end).0.split_at(start).1)
            }
            None => Words::all(self.roles()),
        }
    }
}
