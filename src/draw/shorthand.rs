//! Short symbols for a cast whose own would make a picture too wide: `d1` for `daughter1`.

use super::lettering::{filled, final_number, pinned_words, prose};
use crate::Role;
use std::collections::{BTreeMap, BTreeSet};

/// A symbol of so many letters is short enough as it is.
const SHORT: usize = 3;
/// Nothing is shortened while all the symbols, with a space after each, come to no more letters than this.
const ROOM: usize = 24;

/// What a picture shows for each symbol.
pub struct Shorthand<'a> {
    roles: &'a [Role<'a>],
    short: BTreeMap<&'a str, String>,
}

impl<'a> Shorthand<'a> {
    pub fn new(roles: &'a [Role<'a>]) -> Self {
        let letters = |role: &Role| role.symbol.chars().count();
        let is_crowded = roles.iter().map(|role| letters(role) + 1).sum::<usize>() > ROOM;
        let mut taken: BTreeSet<String> =
            roles.iter().flat_map(|role| [role.name, role.symbol]).map(Into::into).collect();
        let mut short = BTreeMap::new();
        for role in roles.iter().filter(|role| is_crowded && letters(role) > SHORT) {
            if let Some(free) = abbreviations(role.symbol).find(|new| taken.insert(new.clone())) {
                short.insert(role.symbol, free);
            }
        }
        Self { roles, short }
    }

    pub fn of<'s>(&'s self, symbol: &'s str) -> &'s str {
        self.short.get(symbol).map_or(symbol, String::as_str)
    }

    /// A state or a load, with each symbol in it shortened.
    pub fn apply(&self, text: &str) -> String {
        let word = |word: &str| match word.split_once('*') {
            Some((count, symbol)) => format!("{count}*{}", self.of(symbol)),
            None => self.of(word).into(),
        };
        text.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    /// Lines that say whose each symbol is, where it is not their name.
    pub fn key(&self, width: usize) -> Vec<String> {
        let unclear = self.roles.iter().filter(|role| self.of(role.symbol) != role.name);
        let entries = unclear.map(|role| format!("{} = {}  ", self.of(role.symbol), prose(role.name, 40)));
        filled(entries, width).iter().map(|line| pinned_words(line.trim_end())).collect()
    }
}

/// Ever longer beginnings, each with the number that the symbol ends in; then its initial with any number.
fn abbreviations(symbol: &str) -> impl Iterator<Item = String> {
    let (stem, number) = symbol.split_at(symbol.len() - final_number(symbol).len());
    let number = if number.len() <= SHORT { number } else { "" };
    let beginning = move |letters: usize| stem.chars().take(letters).collect::<String>();
    let numbered = (2..).map(move |serial: u32| format!("{}{serial}", beginning(1)));
    (1..=SHORT).map(move |letters| beginning(letters) + number).chain(numbered)
}
