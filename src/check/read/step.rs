//! One step: a state, or a load with whatever is said of its direction.
//!
//! ```text
//! load      = {direction} [names] [VERB {direction} [names]] {direction | "with" names} [time] [remark]
//! direction = ARROW | "back" | "forward" | "to" PLACE | "from" PLACE | PLACE ("to" | ARROW) PLACE | FILLER
//! ```

use super::tokens::Token;
use super::{Grammar, remember};
use crate::Place;
use crate::hash::HashMap;
use crate::position::Load;
use crate::text::signs::{OPENING, Way, find_arrow, unbracketed};
use crate::text::{TextError, WrittenState, excerpt, is_among};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Step<'a> {
    pub line: usize,
    pub kind: StepKind<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepKind<'a> {
    Load(Rc<WrittenLoad>),
    State(WrittenState<'a>),
}

/// A load as it was written. A sole rower has been added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrittenLoad {
    pub named: Load,
    /// Whether each role stands for anyone with its time.
    pub is_by_time: bool,
    pub from: Option<Place>,
    pub to: Option<Place>,
    pub way: Option<Way>,
    /// Whether it has a verb or a direction, and so is plainly one crossing.
    pub is_marked: bool,
}

impl<'a> Step<'a> {
    pub fn load(&self) -> Option<&WrittenLoad> {
        if let StepKind::Load(load) = &self.kind { Some(load) } else { None }
    }

    pub fn state(&self) -> Option<&WrittenState<'a>> {
        if let StepKind::State(state) = &self.kind { Some(state) } else { None }
    }
}

impl<'a> Grammar<'a> {
    /// A state if `text` is one, or else a load.
    #[inline]
    pub(super) fn step(&self, text: &str) -> Result<StepKind<'a>, TextError> {
        if let Some(known) = self.known_steps.borrow().get(text) {
            return Ok(known.clone());
        }
        let step = match self.names.read_state(text) {
            Ok(state) => StepKind::State(state),
            Err(not_a_state) => {
                let is_nearly_a_state =
                    matches!(not_a_state, TextError::DoesNotAddUp { .. } | TextError::NotMemory { .. });
                self.load(text).map_err(|not_a_load| if is_nearly_a_state { not_a_state } else { not_a_load })?
            }
        };
        remember(&self.known_steps, text, step.clone());
        Ok(step)
    }

    pub(super) fn load(&self, text: &str) -> Result<StepKind<'a>, TextError> {
        let text = text.trim_end_matches(['.', ',', ';', '!', ' ']);
        let (body, remark) = split_remark(text);
        // The brackets in `[A, B] ->` hold only the names.
        let body = body.replacen(OPENING, " ", 1).replacen([')', ']', '}', '⟩'], " ", 1);
        let mut load = WrittenLoad::default();
        let not_a_load = || TextError::NotALoad(excerpt(text));
        let names = self.parse(&body, &mut load).ok_or_else(not_a_load)?;
        // A remark is ignored, unless it is nothing but a direction.
        if self.parse(remark, &mut WrittenLoad::default()).is_some_and(|names| names.is_empty()) {
            self.parse(remark, &mut load).ok_or_else(not_a_load)?;
        }

        let scribe = &self.names.scribe;
        let cast = &scribe.puzzle().cast;
        // Walkers may be named by their times, as in `1 and 2`.
        let times: Option<Vec<u32>> = names
            .split([' ', ',', '+', '&'])
            .filter(|word| !matches!(*word, "" | "and"))
            .map(|word| word.parse().ok())
            .collect();
        if names.is_empty() {
            // A lone right arrow may only lead on to the next step.
            let is_alone = cast.sole_rower().is_some() && (load.way == Some(Way::Left) || load.to.is_some());
            let is_empty_brackets = text.starts_with(OPENING) && body.trim().is_empty();
            if !is_alone && !is_empty_brackets {
                return Err(not_a_load());
            }
        } else if let Some(times) = times.filter(|times| cast.is_timed() && !times.is_empty()) {
            let walker =
                |time: u32| self.walkers(time).first().ok_or_else(|| self.names.unknown_name(&time.to_string()));
            load.named = times.into_iter().map(|time| Ok((*walker(time)?, 1))).collect::<Result<_, _>>()?;
            load.is_by_time = true;
        } else {
            load.named = self.names.read_named(&names)?;
            if load.named.is_empty() && load.is_marked && cast.sole_rower().is_none() {
                return Err(not_a_load());
            }
        }
        let is_said_to_be_alone = names.ends_with(" alone") && !load.named.is_empty();
        let as_named = load.named.members().count();
        load.named = scribe.with_sole_rower(load.named);
        if (is_said_to_be_alone && load.named.members().count() > as_named) || self.adds_a_passenger(remark, &load) {
            return Err(not_a_load());
        }
        Ok(StepKind::Load(load.into()))
    }

    /// Whether a remark is only more names, as `(with the goat)` is, so that ignoring it would change the load.
    fn adds_a_passenger(&self, remark: &str, load: &WrittenLoad) -> bool {
        let mut said = WrittenLoad::default();
        let Some(names) = self.parse(remark, &mut said).filter(|_| said.to.is_none() && !load.is_by_time) else {
            return false;
        };
        let named = self.names.read_named(names.trim_start_matches("and ").trim_start_matches(['+', '&', ' ']));
        let is_new = |(role, _)| load.named.members().all(|(aboard, _)| aboard != role);
        !names.starts_with(char::is_numeric) && named.is_ok_and(|named| named.members().any(is_new))
    }

    /// Whether a load names someone more often than the cast has them.
    pub(super) fn names_too_many(&self, load: &WrittenLoad) -> bool {
        let roles = self.names.scribe.puzzle().cast.roles();
        let with_its_time =
            |role: usize| self.walkers(roles[role].time).iter().map(|&walker| u64::from(roles[walker].count)).sum();
        let in_cast = |role: usize| if load.is_by_time { with_its_time(role) } else { u64::from(roles[role].count) };
        load.named.members().any(|(role, count)| u64::from(count) > in_cast(role))
    }

    pub(super) fn names_everyone(&self, load: &WrittenLoad) -> bool {
        let roles = self.names.scribe.puzzle().cast.roles();
        load.named.members().eq(roles.iter().map(|role| role.count).enumerate())
    }

    /// The roles that take this time.
    pub fn walkers(&self, time: u32) -> &[usize] {
        let by_time = self.by_time.get_or_init(|| {
            let mut by_time = HashMap::<u32, Vec<usize>>::default();
            for (index, role) in self.names.scribe.puzzle().cast.roles().iter().enumerate() {
                by_time.entry(role.time).or_default().push(index);
            }
            by_time
        });
        by_time.get(&time).map_or(&[], |walkers| walkers)
    }

    /// Adds the directions in `text` to `load`, and gives the names. `None` if it breaks the grammar.
    fn parse(&self, text: &str, load: &mut WrittenLoad) -> Option<String> {
        let tokens = self.tokens(text);
        let mut rest = without_time(&tokens);
        let mut names = String::new();
        let mut has_verb = false;
        // Names that come after a direction need a verb or a `with` to tie them to those before it.
        let mut has_loose_names = false;
        let mut is_closed = false;
        while let [(token, word), after @ ..] = rest {
            match token {
                Token::Name if is_closed && word.trim().eq_ignore_ascii_case("the") => {
                    rest = after;
                    continue;
                }
                Token::Name if is_closed || matches!(*word, "." | ";") => return None,
                Token::Name => {
                    names += word;
                    has_loose_names = true;
                    rest = after;
                    continue;
                }
                _ if names.ends_with(" and") => return None,
                Token::Verb | Token::Return if has_verb || is_closed => return None,
                Token::Verb | Token::Return | Token::With => {
                    has_verb |= *token != Token::With;
                    has_loose_names = false;
                    is_closed = false;
                    names.push(' ');
                }
                _ => is_closed = has_loose_names,
            }
            load.is_marked |= *token != Token::With;
            rest = self.direction(rest, load, has_verb || has_loose_names)?;
        }
        let names = names.trim_matches([' ', ',']);
        Some(if names.eq_ignore_ascii_case("the") { String::new() } else { names.into() })
    }

    /// Takes one direction off the front of `tokens`. `None` if it contradicts what `load` has.
    fn direction<'t>(&self, tokens: Tokens<'t>, load: &mut WrittenLoad, is_after_names: bool) -> Option<Tokens<'t>> {
        use Token::{Arrow, Back, Filler, Forward, From, Order, Place as At, Return, Then, To, Verb, With};
        let puzzle = self.names.scribe.puzzle();
        // With more places than two, `back` could mean either way.
        let ways = if puzzle.start_boat() == Place::FIRST { [Way::Right, Way::Left] } else { [Way::Left, Way::Right] };
        let [out, back] = ways.map(|way| (puzzle.places.len() == 2).then_some(way));
        let kinds: Vec<Token> = tokens.iter().take(3).map(|&(token, _)| token).collect();
        // How many tokens it takes, where it says the boat goes from and to, and which way.
        let (length, from, to, way) = match kinds[..] {
            [At(from), To | Arrow(Way::Right), At(to)] | [At(to), Arrow(Way::Left), At(from)] => {
                (3, Some(from), Some(to), None)
            }
            [From, At(from), To | Arrow(Way::Right)] => (1, Some(from), None, None),
            [From, At(from), ..] => (2, Some(from), None, None),
            [To | Arrow(Way::Right), At(to), ..] => (2, None, Some(to), None),
            [At(to), ..] if is_after_names => (1, None, Some(to), None),
            [Arrow(way), ..] => (1, None, None, Some(way)),
            [Back | Return, ..] => (1, None, None, back),
            [Forward, ..] => (1, None, None, out),
            [To, Filler, ..] | [Filler | Order | Verb | With, ..] => (1, None, None, None),
            [Then, ..] if !is_after_names => (1, None, None, None),
            _ => return None,
        };
        let is_consistent = agree(&mut load.from, from) && agree(&mut load.to, to) && agree(&mut load.way, way);
        is_consistent.then_some(&tokens[length..])
    }
}

type Tokens<'t> = &'t [(Token, &'t str)];

/// Notes what was said, and gives whether it agrees with what was known.
fn agree<T: PartialEq + Copy>(known: &mut Option<T>, said: Option<T>) -> bool {
    said.is_none_or(|said| *known.get_or_insert(said) == said)
}

/// Drops `: 10 min` or `, time 2, total 12` from the end.
fn without_time(mut tokens: Tokens) -> Tokens {
    let is_number = |word: &str| word.trim_start().bytes().all(|byte| byte.is_ascii_digit());
    loop {
        let before = match tokens {
            [rest @ .., (Token::Unit, word)] if word.trim_start().starts_with(char::is_numeric) => rest,
            [rest @ .., (Token::Name, _), (Token::Unit, _)] => rest,
            [rest @ .., (Token::Time, _), (Token::Name, number)] if is_number(number) => rest,
            _ => return tokens,
        };
        // In `1 and 2 min`, the 2 is a walker.
        if matches!(before.last(), Some((_, joiner)) if is_among(joiner.trim(), "and with & +")) {
            return tokens;
        }
        tokens = before;
        if let [rest @ .., (Token::Name, sign)] = tokens
            && matches!(sign.trim(), "," | ":" | "=" | "-" | "in")
        {
            tokens = rest;
        }
    }
}

/// Splits `MG (to be safe)` into the load and what is in the brackets.
pub fn split_remark(text: &str) -> (&str, &str) {
    match text.rfind(['(', '[']).map(|at| text.split_at(at)) {
        Some((body, remark)) if unbracketed(remark).len() < remark.len() && !awaits_names(body) => {
            (body, unbracketed(remark))
        }
        _ => (text, ""),
    }
}

/// In `[A, B]`, `<- [A, B]` and `Return [A, B]`, the brackets hold the load.
fn awaits_names(text: &str) -> bool {
    super::tokens::pieces(text)
        .map(str::trim)
        .all(|word| super::tokens::keyword(word).is_some() || find_arrow(word).is_some())
}
