//! What a sentence calls each role and group.

use crate::hash::{HashMap, HashSet};
use crate::position::members_by_slot;
use crate::puzzle::scene::FIRST_ROLE;
use crate::text::{plural, spoken};
use crate::{Cast, Role};

/// A role or a group.
#[derive(Clone)]
pub enum Noun {
    /// `the wolf`, or `Ann`.
    One(String),
    /// `hens`, or `husbands`.
    Many(String),
}

impl Noun {
    /// All of it.
    pub fn whole(&self) -> String {
        match self {
            Self::One(name) => name.clone(),
            Self::Many(name) => format!("the {name}"),
        }
    }

    /// At least one of it.
    pub fn any(&self) -> String {
        match self {
            Self::One(name) => name.clone(),
            Self::Many(name) => format!("any of the {name}"),
        }
    }
}

/// A word in small letters is taken for a common noun, and anything else for a proper name.
pub fn with_article(name: &str) -> String {
    let name = spoken(name);
    let is_common = name.chars().all(|mark| mark.is_lowercase() || mark == ' ') && name.chars().count() > 1;
    if is_common { format!("the {name}") } else { name }
}

pub struct Group {
    pub name: String,
    pub members: Vec<u32>,
}

/// The noun for each slot that a rule can mention.
pub struct Nouns<'a> {
    cast: &'a Cast<'a>,
    groups: HashMap<u32, Group>,
    /// Whether names are quoted exactly, because in English two would come out alike, or one would be the boat.
    are_literal: bool,
}

impl<'a> Nouns<'a> {
    pub fn new(cast: &'a Cast<'a>) -> Self {
        let word = |role: &Role| if role.count == 1 { spoken(role.name) } else { plural(&spoken(role.name)) };
        let mut taken = HashSet::from_iter([String::from("boat")]);
        let mut are_literal = false;
        cast.roles().iter().for_each(|role| are_literal |= !taken.insert(word(role)));
        let mut members = members_by_slot(cast);
        let mut groups = HashMap::<u32, Group>::default();
        for mention in cast.roles().iter().flat_map(|role| role.groups).filter_map(|word| cast.first_mention(word)) {
            groups.entry(mention.slot).or_insert_with(|| {
                let name = plural(&spoken(mention.text));
                let name =
                    if taken.insert(name.clone()) { name } else { format!("members of the group {}", mention.text) };
                Group { name, members: std::mem::take(&mut members[mention.slot as usize]) }
            });
        }
        Self { cast, groups, are_literal }
    }

    pub fn of(&self, role: &Role) -> Noun {
        match role.count {
            1 if self.are_literal => Noun::One(self.singular(role)),
            1 => Noun::One(with_article(role.name)),
            _ if self.are_literal => Noun::Many(self.singular(role) + "s"),
            _ => Noun::Many(plural(&spoken(role.name))),
        }
    }

    /// One of a crowd, with no article.
    pub fn singular(&self, role: &Role) -> String {
        if self.are_literal { format!("\"{}\"", role.name) } else { spoken(role.name) }
    }

    /// `the wolf`, `1 hen` or `2 hens`.
    pub fn so_many(&self, role: &Role, count: u32) -> String {
        match self.of(role) {
            Noun::One(name) => name,
            Noun::Many(_) if count == 1 => format!("1 {}", self.singular(role)),
            Noun::Many(name) => format!("{count} {name}"),
        }
    }

    pub fn group(&self, slot: u32) -> Option<&Group> {
        self.groups.get(&slot)
    }

    pub fn at(&self, slot: u32) -> Noun {
        match self.group(slot) {
            Some(group) => Noun::Many(group.name.clone()),
            None => self.of(&self.cast.roles()[(slot - FIRST_ROLE) as usize]),
        }
    }

    /// Whether two slots have someone in common.
    pub fn overlap(&self, one: u32, other: u32) -> bool {
        let members =
            |slot: u32| self.group(slot).map_or_else(|| vec![slot - FIRST_ROLE], |group| group.members.clone());
        let others = members(other);
        members(one).iter().any(|member| others.binary_search(member).is_ok())
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Adds a full stop and a capital. A name is left as it is, since `a_1` and `A_1` may both be in the cast.
pub fn sentence(words: String) -> String {
    match words.split_once(' ') {
        Some((first @ ("the" | "any" | "each" | "none"), rest)) => {
            format!("{}{} {rest}.", first[..1].to_uppercase(), &first[1..])
        }
        _ => words + ".",
    }
}
