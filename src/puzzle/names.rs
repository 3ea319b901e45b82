//! Names, symbols and groups share one namespace, so a word in a rule has one meaning.

use super::Role;

/// Why a name, symbol or group cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// It is not a letter followed by letters, digits and `_`.
    Malformed,
    /// Rules use it as a word of their own.
    Keyword,
    /// It already means someone else.
    Taken,
}

impl NameError {
    /// The cause and the remedy.
    pub const fn message(self) -> &'static str {
        match self {
            Self::Malformed => "a name, symbol or group is a letter followed by letters, digits and `_`",
            Self::Keyword => "`and`, `or`, `not` and `everyone` belong to rules; choose another name",
            Self::Taken => "names, symbols and groups must all differ; choose another",
        }
    }
}

/// Stands in for `==` on strings, which is a trait method.
pub(super) const fn same(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    if a.len() != b.len() {
        return false;
    }
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    true
}

/// Unicode's tables are out of a `const fn`'s reach, so all beyond ASCII passes for a letter here.
pub(super) const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// The words for a role: its name, its symbol, then its groups.
pub(super) const fn word<'a>(role: &Role<'a>, index: usize) -> Option<&'a str> {
    match index {
        0 => Some(role.name),
        1 => Some(role.symbol),
        _ if index - 2 < role.groups.len() => Some(role.groups[index - 2]),
        _ => None,
    }
}

pub(super) const fn role_named(roles: &[Role], name: &str) -> Option<usize> {
    let mut index = 0;
    while index < roles.len() {
        if same(roles[index].name, name) || same(roles[index].symbol, name) {
            return Some(index);
        }
        index += 1;
    }
    None
}

/// The first word for `roles[index]` that is wrong in itself or clashes with an earlier one.
pub(super) const fn first_bad_name<'a>(roles: &[Role<'a>], index: usize) -> Option<(&'a str, NameError)> {
    let mut nth = 0;
    while let Some(name) = word(&roles[index], nth) {
        if !is_well_formed(name) {
            return Some((name, NameError::Malformed));
        }
        if same(name, "and") || same(name, "or") || same(name, "not") || same(name, "everyone") {
            return Some((name, NameError::Keyword));
        }
        let taken = if nth < 2 {
            is_word_of_any(roles.split_at(index).0, name)
        } else {
            role_named(roles.split_at(index + 1).0, name).is_some()
        };
        if taken {
            return Some((name, NameError::Taken));
        }
        nth += 1;
    }
    None
}

const fn is_word_of_any(mut roles: &[Role], name: &str) -> bool {
    while let [role, rest @ ..] = roles {
        let mut nth = 0;
        while let Some(other) = word(role, nth) {
            if same(name, other) {
                return true;
            }
            nth += 1;
        }
        roles = rest;
    }
    false
}

const fn is_well_formed(name: &str) -> bool {
    let mut bytes = name.as_bytes();
    if matches!(bytes, [] | [b'0'..=b'9' | b'_', ..]) {
        return false;
    }
    while let [byte, rest @ ..] = bytes {
        if !is_name_byte(*byte) {
            return false;
        }
        bytes = rest;
    }
    true
}

/// Panics with both strings. A `const fn` can format only one, so they are joined by hand.
pub(super) const fn reject(word: &str, problem: &str) -> ! {
    let mut buffer = [0; 512];
    let word = word.split_at(word.floor_char_boundary(100)).0;
    let (mut pieces, mut length): (&[&str], usize) = (&["at `", word, "`: ", problem], 0);
    while let [piece, rest @ ..] = pieces {
        buffer.split_at_mut(length).1.split_at_mut(piece.len()).0.copy_from_slice(piece.as_bytes());
        (pieces, length) = (rest, length + piece.len());
    }
    match str::from_utf8(buffer.split_at(length).0) {
        Ok(message) => panic!("{}", message),
        Err(_) => unreachable!(),
    }
}
