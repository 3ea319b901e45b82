//! Cuts a rule's text into tokens, and looks its names up as it goes.

use super::names::is_name_byte;
use super::{Cast, Comparison, MAX_NUMBER, Source, Term};

#[derive(Clone, Copy)]
pub(super) enum Token {
    /// Something to count, and the most that it can come to.
    Name {
        term: Term,
        most: u64,
    },
    Unknown,
    Number(u32),
    HugeNumber,
    Compare(Comparison),
    Plus,
    Times,
    And,
    Or,
    Not,
    Stray,
    End,
}

/// The token that `text` starts with, and its length.
pub(super) const fn next_token(cast: &Cast, text: &str) -> (Token, usize) {
    let bytes = text.as_bytes();
    match *bytes {
        [] => (Token::End, 0),
        [b'+', ..] => (Token::Plus, 1),
        [b'*', ..] => (Token::Times, 1),
        [b'=', b'=', ..] => (Token::Compare(Comparison::EQUAL), 2),
        [b'!', b'=', ..] => (Token::Compare(Comparison { below: true, equal: false, above: true }), 2),
        [sign @ (b'<' | b'>'), ..] => {
            let equal = matches!(bytes, [_, b'=', ..]);
            (Token::Compare(Comparison { below: sign == b'<', equal, above: sign == b'>' }), 1 + equal as usize)
        }
        [first, ..] if is_name_byte(first) => {
            let (word, rest) = split_word(text);
            if !word.eq_ignore_ascii_case("previous") || !matches!(rest.as_bytes(), [b'.', ..]) {
                return (classify(cast, word), word.len());
            }
            let name = split_word(rest.split_at(1).1).0;
            let token = match classify(cast, name) {
                Token::Name { term: term @ Term { source: Source::Here, .. }, most } => {
                    Token::Name { term: Term { source: Source::Previous, ..term }, most }
                }
                _ => Token::Unknown,
            };
            (token, word.len() + 1 + name.len())
        }
        _ => (Token::Stray, 1),
    }
}

pub(super) const fn trim_start(mut text: &str) -> &str {
    while let width @ 1.. = space_width(text.as_bytes()) {
        text = text.split_at(width).1;
    }
    text
}

const fn space_width(bytes: &[u8]) -> usize {
    match bytes {
        [byte, ..] if byte.is_ascii_whitespace() => 1,
        [0xC2, 0xA0, ..] => 2,       // no-break space
        [0xE3, 0x80, 0x80, ..] => 3, // ideographic space
        _ => 0,
    }
}

pub(super) const fn split_word(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut width = 0;
    while width < bytes.len() && is_name_byte(bytes[width]) && space_width(bytes.split_at(width).1) == 0 {
        width += 1;
    }
    text.split_at(width)
}

/// The cast's own names win over `weight`, `boat` and `phase`, which are not reserved.
const fn classify(cast: &Cast, text: &str) -> Token {
    if let [b'0'..=b'9', ..] = text.as_bytes() {
        return match u32::from_str_radix(text, 10) {
            Ok(number) if number <= MAX_NUMBER => Token::Number(number),
            Err(error) if !matches!(error.kind(), core::num::IntErrorKind::PosOverflow) => Token::Stray,
            _ => Token::HugeNumber,
        };
    }
    let (term, most) = match cast.meaning(text, false) {
        Some(meaning) => meaning,
        None if text.eq_ignore_ascii_case("and") => return Token::And,
        None if text.eq_ignore_ascii_case("or") => return Token::Or,
        None if text.eq_ignore_ascii_case("not") => return Token::Not,
        None if text.eq_ignore_ascii_case("everyone") => (Term::EVERYONE, cast.total_heads),
        None => match cast.meaning(text, true) {
            Some(meaning) => meaning,
            None if text.eq_ignore_ascii_case("weight") => (Term::WEIGHT, cast.total_weight),
            None if text.eq_ignore_ascii_case("boat") => (Term { source: Source::Boat, ..Term::EVERYONE }, 1),
            None if text.eq_ignore_ascii_case("phase") => {
                (Term { source: Source::Phase, ..Term::EVERYONE }, MAX_NUMBER as u64)
            }
            None => return Token::Unknown,
        },
    };
    Token::Name { term, most }
}
