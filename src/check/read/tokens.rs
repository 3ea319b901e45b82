//! The words and signs of a load.

use super::Grammar;
use crate::Place;
use crate::text::signs::{Way, find_arrow};
use crate::text::{is_among, split_count};

/// The closed list: every word that a step may have besides names, numbers and places.
const WORDS: [(Token, &str); 12] = [
    (
        Token::Verb,
        "take takes bring brings carry carries row rows cross crosses go goes come comes send sends move moves \
         ferry ferries sail sails walk walks transport transports travel travels",
    ),
    (Token::Return, "return returns"),
    (Token::Back, "back"),
    (Token::Forward, "forward forwards"),
    (Token::To, "to towards"),
    (Token::From, "from"),
    (Token::With, "with carrying taking bringing"),
    (Token::Filler, "across over river bank side shore other together again"),
    (Token::Order, "first next finally"),
    (Token::Then, "then"),
    (Token::Time, "time total"),
    (Token::Unit, "s sec second seconds min mins minute minutes h hour hours"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Part of a list of names: a name, a count, a joiner, or a word that is not known.
    Name,
    Place(Place),
    Arrow(Way),
    Verb,
    Return,
    Back,
    Forward,
    To,
    From,
    With,
    /// A word that adds nothing.
    Filler,
    /// A word such as `first`. It adds nothing either, but may not follow `to`, as `other` may.
    Order,
    /// It may begin a step. Anywhere else it begins a second one.
    Then,
    /// `time` before a number, or a unit after one.
    Time,
    Unit,
}

/// The token for a word of the closed list.
pub fn keyword(word: &str) -> Option<Token> {
    WORDS.iter().find(|(_, words)| is_among(word, words)).map(|&(token, _)| token)
}

pub fn is_in_a_word(mark: char) -> bool {
    if mark.is_ascii() { mark.is_ascii_alphanumeric() || mark == '_' } else { unicode_ident::is_xid_continue(mark) }
}

/// Cuts text into words, arrows and single signs, each with any spaces before it.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = text.trim_start();
        let first = rest.chars().next()?;
        let length = if is_in_a_word(first) {
            rest.find(|mark| !is_in_a_word(mark)).unwrap_or(rest.len())
        } else {
            let arrow = find_arrow(&rest[..rest.floor_char_boundary(16)]).filter(|(at, _)| at.start == 0);
            arrow.map_or(first.len_utf8(), |(at, _)| at.end)
        };
        let piece;
        (piece, text) = text.split_at(text.len() - rest.len() + length);
        Some(piece)
    })
}

impl Grammar<'_> {
    /// Each token, with its text. Somebody's name is never a word of the closed list.
    pub(super) fn tokens<'t>(&self, text: &'t str) -> Vec<(Token, &'t str)> {
        let pieces: Vec<&str> = pieces(text).collect();
        let mut tokens: Vec<(Token, &str)> = Vec::new();
        let mut at = 0;
        while at < pieces.len() {
            let last = tokens.last().map(|&(token, _)| token);
            let is_led_to = matches!(last, Some(Token::To | Token::From));
            let (token, length) = match self.place_at(&pieces, at, is_led_to) {
                Some((place, length)) => (Token::Place(place), length),
                None => (self.token(pieces[at].trim_start(), tokens.last().map_or("", |last| last.1)), 1),
            };
            // `to the right` is `to right`.
            if !(is_led_to && pieces[at].trim_start().eq_ignore_ascii_case("the")) {
                tokens.push((token, pieces[at]));
            }
            at += length;
        }
        tokens
    }

    fn token(&self, word: &str, before: &str) -> Token {
        let is_number = |word: &str| matches!(split_count(word.trim_start()), (Some(_), ""));
        let is_unit = |word: &str| keyword(word) == Some(Token::Unit) && self.names.role(word).is_none();
        match (find_arrow(word), keyword(word), split_count(word)) {
            (Some((_, way)), ..) => Token::Arrow(way),
            (.., (Some(_), unit)) if is_unit(unit) => Token::Unit,
            (_, Some(Token::Unit), _) if !is_number(before) => Token::Name,
            (_, Some(token), _) if self.names.role(word).is_none() => token,
            _ => Token::Name,
        }
    }

    /// The place whose name begins at `pieces[at]`, and how many pieces that is.
    fn place_at(&self, pieces: &[&str], at: usize, is_led_to: bool) -> Option<(Place, usize)> {
        let word = pieces[at].trim_start();
        let place = |length: usize| Some((self.names.place(pieces.get(at..at + length)?.concat().trim())?, length));
        let found = (1..=if is_led_to { 4 } else { 1 }).rev().find_map(place)?;
        // `W` is the west in `W->E`, and the wolf in `W ->`.
        let is_route = |three: &[&str]| {
            let [from, arrow, to] = [0, 1, 2].map(|index| three[index].trim_start());
            let are_both_names = self.names.role(from).is_some() && self.names.role(to).is_some();
            let is_linked = find_arrow(arrow).is_some() || arrow == "to";
            is_linked && !are_both_names && self.names.place(from).is_some() && self.names.place(to).is_some()
        };
        let is_in_a_route = || {
            [at, at.wrapping_sub(2)].iter().any(|&start| pieces.get(start..start.wrapping_add(3)).is_some_and(is_route))
        };
        let is_plainly_a_place = word.len() > 1 && self.names.role(word).is_none();
        (is_led_to || is_plainly_a_place || is_in_a_route()).then_some(found)
    }
}
