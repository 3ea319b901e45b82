//! Finding who or where a word means. A word that is not spelt exactly is looked up in tables made on demand.

use super::english::PLURALS;
use super::error::excerpt;
use super::{Scribe, TextError, shortened};
use crate::hash::HashMap;
use crate::puzzle::same;
use crate::{Place, Role};
use alloc::{format, string::String, vec::Vec};
use core::cell::OnceCell;

/// Reads one puzzle's loads and states. It costs nothing to make, and is worth keeping for many texts.
pub(crate) struct NameReader<'a> {
    pub scribe: Scribe<'a>,
    /// `None` where a spelling fits several roles.
    spellings: OnceCell<HashMap<(Spelling, String), Option<usize>>>,
    /// The role, if any, that each ASCII character is the name or symbol of.
    by_letter: OnceCell<Vec<Option<usize>>>,
    /// The most words that any name can be written in.
    most_words: OnceCell<usize>,
    examples: OnceCell<Examples>,
}

/// The cast and the start, as messages show them.
struct Examples {
    cast: String,
    start: String,
}

/// What may differ from the cast list. Case is kept while it can be, since `A_1` and `a_1` may both be there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spelling {
    Case,
    Gaps,
    Both,
}

impl Spelling {
    fn key(self, word: &str) -> (Self, String) {
        let kept = word.chars().filter(|&mark| self == Self::Case || (mark != '_' && !mark.is_whitespace()));
        (self, if self == Self::Gaps { kept.collect() } else { kept.flat_map(char::to_lowercase).collect() })
    }
}

/// Endings of plurals that are read, besides those that are written.
const OTHER_PLURALS: [(&str, &str); 6] =
    [("es", ""), ("ves", "f"), ("ves", "fe"), ("ren", ""), ("eese", "oose"), ("ice", "ouse")];

impl<'a> NameReader<'a> {
    pub fn new(scribe: Scribe<'a>) -> Self {
        Self {
            scribe,
            spellings: OnceCell::new(),
            by_letter: OnceCell::new(),
            most_words: OnceCell::new(),
            examples: OnceCell::new(),
        }
    }

    /// The role with exactly this name or symbol.
    #[inline]
    pub fn exactly(&self, word: &str) -> Option<usize> {
        let roles = self.scribe.cast.roles();
        match *word.as_bytes() {
            [letter] => self.by_letter.get_or_init(|| self.letter_table())[usize::from(letter)],
            // For a few names, this beats the cast's index.
            _ if roles.len() <= 16 => roles.iter().position(|role| same(role.name, word) || same(role.symbol, word)),
            _ => self.scribe.cast.role_named(word),
        }
    }

    fn letter_table(&self) -> Vec<Option<usize>> {
        let cast = self.scribe.cast;
        let mut table = alloc::vec![None; 128];
        for word in cast.roles().iter().flat_map(|role| [role.name, role.symbol]) {
            if let [letter] = *word.as_bytes() {
                table[usize::from(letter)] = cast.role_named(word);
            }
        }
        table
    }

    pub fn in_any_case(&self, word: &str) -> Option<usize> {
        self.spelt(Spelling::Case, word)
    }

    /// The role with this name or symbol: exactly, or else in any case if only one fits.
    #[inline]
    pub fn role(&self, word: &str) -> Option<usize> {
        self.exactly(word).or_else(|| self.in_any_case(word))
    }

    /// The role that `words` names, gaps aside: `Son 1` is `son1`, and `big ape` is `big_ape`.
    pub fn loosely(&self, words: &str) -> Option<usize> {
        self.spelt(Spelling::Gaps, words).or_else(|| self.spelt(Spelling::Both, words))
    }

    /// The role that `words` is the plural of.
    pub fn singular(&self, words: &str) -> Option<usize> {
        PLURALS.iter().rev().chain(&OTHER_PLURALS).find_map(|(plural, singular)| {
            let (stem, ending) = words.split_at_checked(words.len().checked_sub(plural.len())?)?;
            ending.eq_ignore_ascii_case(plural).then(|| self.loosely(&format!("{stem}{singular}")))?
        })
    }

    fn spelt(&self, spelling: Spelling, word: &str) -> Option<usize> {
        let spellings = self.spellings.get_or_init(|| {
            let roles = || self.scribe.cast.roles().iter().enumerate();
            let mut names = HashMap::default();
            let mut aliases = HashMap::default();
            for (index, role) in roles() {
                for (nth, word) in names_of(role).enumerate() {
                    for spelling in [Spelling::Case, Spelling::Gaps, Spelling::Both] {
                        let spellings = if nth < 2 { &mut names } else { &mut aliases };
                        let meaning = spellings.entry(spelling.key(word)).or_insert(Some(index));
                        *meaning = meaning.filter(|&other| other == index);
                    }
                }
            }
            // A name wins over someone else's alias.
            aliases.extend(names);
            aliases
        });
        *spellings.get(&spelling.key(word))?
    }

    /// How many words a name may take. `big_ape` and `son1` may each be written as two.
    pub fn most_words(&self) -> usize {
        let words = |name: &str| 1 + name.matches(['_', ' ']).count() + usize::from(name.contains(char::is_numeric));
        let names = self.scribe.cast.roles().iter().flat_map(names_of);
        *self.most_words.get_or_init(|| names.map(words).fold(1, usize::max))
    }

    /// The place with this name, in any case. The two banks have other names too.
    pub fn place(&self, word: &str) -> Option<Place> {
        let puzzle = self.scribe.puzzle;
        let key = Spelling::Both.key(word);
        let bank = |name: &str, others: &str| is_among(word, others).then(|| puzzle.place(name))?;
        puzzle
            .place(word)
            .or_else(|| puzzle.each_place().find(|&place| Spelling::Both.key(puzzle.place_name(place)) == key))
            .or_else(|| bank("left", "l w west near"))
            .or_else(|| bank("right", "r e east far"))
    }

    fn examples(&self) -> &Examples {
        let describe = |role: &Role| -> String {
            if role.symbol == role.name { role.name.into() } else { format!("{} ({})", role.name, role.symbol) }
        };
        self.examples.get_or_init(|| {
            let cast: Vec<String> = self.scribe.cast.roles().iter().take(64).map(describe).collect();
            Examples { cast: shortened(&cast.join(", "), 400), start: shortened(&self.scribe.start(), 400) }
        })
    }

    pub fn example_state(&self) -> String {
        self.examples().start.clone()
    }

    pub fn unknown_name(&self, word: &str) -> TextError {
        TextError::UnknownName { word: excerpt(word), cast: self.examples().cast.clone() }
    }

    pub fn not_a_state(&self, text: &str) -> TextError {
        TextError::NotAState { text: excerpt(text), example: self.example_state() }
    }

    pub fn does_not_add_up(&self, text: &str, role: usize) -> TextError {
        let Role { name, count, .. } = self.scribe.cast.roles()[role];
        TextError::DoesNotAddUp { text: excerpt(text), role: name.into(), count }
    }
}

/// A role's name, its symbol, and then its aliases.
pub(crate) fn names_of<'a>(role: &Role<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    [role.name, role.symbol].into_iter().chain(role.aliases.iter().copied())
}

/// Whether `word`, in any case, is one of `words`, which have spaces between them.
pub(crate) fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|other| other.eq_ignore_ascii_case(word.as_bytes()))
}
