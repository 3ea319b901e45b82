//! Lines that are not steps: claims, headings, and text that may or may not be safe to skip.

use super::tokens::{Token, is_in_a_word, keyword};
use super::{Grammar, remember};
use crate::text::signs::find_arrow;
use crate::text::{is_among, names_of};

const CLAIMS: [&str; 9] = [
    "impossible",
    "unsolvable",
    "no plan",
    "no solution",
    "no valid",
    "not solvable",
    "not possible",
    "cannot be solved",
    "cannot be done",
];
/// The other words that a claim may have.
const CLAIM_WORDS: &str = "a answer exist exists has i is it its plan problem puzzle s so solution solve task \
                           the there theres therefore think this thus to";
const PLAN_WORDS: &str = "plan solution answer moves path steps states crossings sequence result output json python";
/// The other words that may introduce a plan.
const LEAD_WORDS: &str = "a an best correct here heres is list my optimal so str the this";

/// What a word could be in a step.
#[derive(Clone, Copy, PartialEq)]
pub enum WordClass {
    Role(usize),
    Verb,
    /// A number, a place, part of a name, or another word of the closed list.
    Other,
    /// A word of a label or a lead.
    Layout,
    Foreign,
}

/// The risk that skipping a line changes the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    None,
    /// It might go on with a plan that stops short.
    Slight,
    /// It could be a step or a claim.
    Serious,
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|mark| !is_in_a_word(mark)).filter(|word| !word.is_empty())
}

/// Whether a line has the words of a claim anywhere in it.
pub fn may_be_a_claim(line: &str) -> bool {
    // Every claim has `no` or `bl` in it, and most lines are ruled out by that alone.
    let folded = |pair: &[u8]| [pair[0] | 0x20, pair[1] | 0x20];
    let has_a_key_part = line.as_bytes().windows(2).any(|pair| matches!(&folded(pair), b"no" | b"bl"));
    has_a_key_part && {
        let line = line.to_ascii_lowercase();
        CLAIMS.iter().any(|claim| line.contains(claim))
    }
}

/// Whether the line says that there is no plan, and nothing else but perhaps why.
pub fn is_claim(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let Some((before, after)) = CLAIMS.iter().find_map(|claim| line.split_once(claim)) else { return false };
    let end = [":", " because ", " since "].iter().filter_map(|mark| after.find(mark)).min().unwrap_or(after.len());
    let reason = &after[end..];
    // Such as `Impossible: no`.
    let is_answered_no = reason.contains(char::is_alphabetic) && words(reason).all(|word| is_among(word, "false no"));
    let is_denied = line.contains('?') || line.contains("~~") || is_answered_no;
    !is_denied && words(before).chain(words(&after[..end])).all(|word| is_among(word, CLAIM_WORDS))
}

/// Whether a line after a claim may take it back.
pub fn may_retract(line: &str) -> bool {
    words(line).any(|word| is_among(word, "wait actually mistake wrong"))
        || line.contains(" is possible")
        || line.contains(" is solvable")
}

/// Whether `text` says that a plan follows, as `Plan 2` and `Here is my answer` do.
pub fn announces_a_plan(text: &str) -> bool {
    let may_lead = |word: &str| is_among(word, PLAN_WORDS) || is_among(word, LEAD_WORDS) || word.parse::<u64>().is_ok();
    words(text).all(may_lead) && words(text).any(|word| is_among(word, PLAN_WORDS))
}

/// Splits `Answer: G, -, W` or `moves = [`, and gives what follows the lead.
pub fn after_a_lead(line: &str) -> Option<&str> {
    let head = &line[..line.floor_char_boundary(80)];
    let head = if head.trim_start().starts_with(['{', '"']) { "" } else { head };
    // `moves: list[str] = [` has a colon in its lead.
    let ends = [head.find('=').map(|at| at + 1), head.find(':').map(|at| at + 1), head.find(" is ").map(|at| at + 4)];
    let end = ends.into_iter().flatten().find(|&end| announces_a_plan(&line[..end]))?;
    // `Moves: 7` is a total.
    let rest = line[end..].trim_start_matches(['*', '`', ' ']);
    (rest.parse::<u64>().is_err() && !rest.starts_with('>')).then_some(rest)
}

impl Grammar<'_> {
    fn word(&self, word: &str) -> WordClass {
        if let Some(&known) = self.known_words.borrow().get(word) {
            return known;
        }
        let names = &self.names;
        let roles = names.scribe.puzzle().cast.roles();
        let is_part_of = |name: &str| {
            name.split(|mark: char| !mark.is_alphabetic())
                .any(|part| part.eq_ignore_ascii_case(word.trim_end_matches('s')) || part.eq_ignore_ascii_case(word))
        };
        let places = names.scribe.puzzle().places.iter().copied();
        // A large cast is numbered, so its first names have all the parts that there are.
        let is_part_of_a_name = || roles.iter().take(100).flat_map(names_of).chain(places).any(is_part_of);
        let crowd = names.read_crowd(word, false).or_else(|_| names.read_crowd(&format!("2 {word}"), false));
        let meaning = match (crowd.map(|crowd| crowd.members().next()), keyword(word)) {
            (Ok(Some((role, _))), _) if word != "a" || names.exactly(word).is_some() => WordClass::Role(role),
            (_, Some(Token::Verb | Token::Return)) => WordClass::Verb,
            (Ok(_), _) | (_, Some(_)) => WordClass::Other,
            _ if word.starts_with(char::is_numeric) || names.place(word).is_some() || is_part_of_a_name() => {
                WordClass::Other
            }
            _ if is_among(word, "boat phase trips previous one two three four five six seven eight nine") => {
                WordClass::Other
            }
            _ if is_among(word, PLAN_WORDS) || is_among(word, LEAD_WORDS) || is_among(word, "step trip state") => {
                WordClass::Layout
            }
            _ => WordClass::Foreign,
        };
        remember(&self.known_words, word, meaning);
        meaning
    }

    /// The roles that `text` names.
    pub(super) fn mentioned(&self, text: &str) -> impl Iterator<Item = usize> {
        words(text).filter_map(|word| if let WordClass::Role(role) = self.word(word) { Some(role) } else { None })
    }

    /// Whether a line begins with two words that no step or lead has. This only saves the time of trying to read it.
    #[inline]
    pub(super) fn is_plainly_prose(&self, line: &str) -> bool {
        let head = &line[..line.floor_char_boundary(60)];
        // A word that is cut short is left out.
        let head = &head[..head.find(['(', '[', '{', '\\']).or(head.rfind(' ')).unwrap_or(0)];
        head.len() > 24 && words(head).take(12).filter(|word| self.word(word) == WordClass::Foreign).nth(1).is_some()
    }

    /// Whether a line is only the puzzle's title, which may well be a list of its cast.
    pub(super) fn is_title(&self, line: &str) -> bool {
        words(line).map(str::to_lowercase).eq(words(self.names.scribe.puzzle().title).map(str::to_lowercase))
    }

    /// Whether one of a line's words is a whole state, as in `Then 2M2C0`.
    pub(super) fn mentions_a_state(&self, text: &str) -> bool {
        words(text).any(|word| word.starts_with(char::is_numeric) && self.names.read_state(word).is_ok())
    }

    /// The risk in skipping a line, whose label has been taken off.
    pub(super) fn risk(&self, text: &str, has_label: bool) -> Risk {
        let kinds: Vec<WordClass> = words(text).map(|word| self.word(word)).collect();
        let count = |is_it: fn(&WordClass) -> bool| kinds.iter().filter(|word| is_it(word)).count();
        let names = count(|word| matches!(word, WordClass::Role(_)));
        let foreign = count(|word| matches!(word, WordClass::Foreign | WordClass::Layout));
        let verb = kinds.iter().position(|&word| word == WordClass::Verb);
        let has_a_number = text.contains(char::is_numeric);
        // Such as `WC | MG` or `so [goat] ->`.
        let has_a_shape =
            text.contains(['|', '[']) || text.starts_with('(') || find_arrow(text).is_some_and(|(at, _)| at.len() > 1);
        // Such as `so (2, 2, R)`.
        let has_a_tuple = text.contains(',') && text.contains('(') && has_a_number && foreign <= 1;
        let tells_of_a_crossing = match names {
            // Such as `Then he returns`.
            0 => verb.is_some_and(|at| at > 0) && foreign == 1 && !text.contains(':') && !has_a_number,
            // Such as `He quickly takes the goat`, or `now the goat`.
            _ => verb.is_some() || has_a_shape || has_label || foreign <= names,
        };
        if may_be_a_claim(text) || tells_of_a_crossing || has_a_tuple || (has_a_shape && foreign <= 1) {
            return Risk::Serious;
        }

        // Such as `Go home and rest`.
        let begins_like_a_step = verb.is_some_and(|at| at < 3) && !text.contains(':');
        // One word may be a name that is spelt wrongly. One in many parts, such as `2024-05-01`, is not.
        let has_many_parts = names == 0 && kinds.len() > 2;
        let ends_in_a_word = text.ends_with(|mark| is_in_a_word(mark) || mark == char::REPLACEMENT_CHARACTER);
        let is_one_word = !text.contains(' ') && !has_many_parts && ends_in_a_word;
        if has_label || names > 0 || begins_like_a_step || is_one_word { Risk::Slight } else { Risk::None }
    }
}
