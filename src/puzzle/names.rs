//! Names, symbols and groups share one namespace, so a word in a rule has one meaning.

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
#[inline]
pub(crate) const fn same(a: &str, b: &str) -> bool {
    let mut a = a.as_bytes();
    let mut b = b.as_bytes();
    if a.len() != b.len() {
        return false;
    }
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        a = a_rest;
        b = b_rest;
    }
    true
}

/// Unicode's tables are out of a `const fn`'s reach, so all beyond ASCII passes for a letter here.
pub(super) const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

pub(super) const fn is_well_formed(name: &str) -> bool {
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
