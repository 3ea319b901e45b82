//! TOML values as the types that a puzzle needs, each with its place in the file.

use super::composed;
use super::diagnostic::{Diagnostic, Span, unknown};
use crate::catalogue::Arena;
use crate::puzzle::MAX_NUMBER;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub const TOP_KEYS: &[&str] =
    &["title", "story", "notation", "seats", "max_weight", "places", "routes", "boat", "cycle", "cast", "rule"];

/// A value, and the key that it was given for.
#[derive(Clone, Copy)]
pub struct Value<'t, 'a> {
    arena: &'a Arena,
    key: &'t str,
    value: &'t Spanned<DeValue<'t>>,
}

/// A table's keys, each with its place and its value, in the file's order.
pub struct Table<'t, 'a>(pub Vec<(Span, Value<'t, 'a>)>);

/// Text that is kept in the arena, and where it is in the file.
pub struct Text<'a> {
    pub text: &'a str,
    pub span: Span,
}

impl<'t, 'a> Table<'t, 'a> {
    pub fn new(arena: &'a Arena, table: &'t DeTable<'t>) -> Self {
        let mut entries: Vec<_> =
            table.iter().map(|(key, value)| (key.span(), Value { arena, key: key.get_ref(), value })).collect();
        entries.sort_by_key(|(span, _)| span.start);
        Self(entries)
    }

    /// Refuses any key but these.
    pub fn only(self, keys: &[&str]) -> Result<Self, Diagnostic> {
        match self.0.iter().find(|(_, value)| !keys.contains(&value.key)) {
            Some((span, value)) if TOP_KEYS.contains(&value.key) => Err(value.misplaced(span.clone())),
            Some((span, value)) => Err(unknown("key", value.key, span.clone(), keys)),
            None => Ok(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<Value<'t, 'a>> {
        self.0.iter().map(|&(_, value)| value).find(|value| value.key == key)
    }

    /// The value for `key`, if there is one, as `read` makes it.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'t, 'a>) -> Result<T, Diagnostic>,
    ) -> Result<Option<T>, Diagnostic> {
        self.get(key).map(read).transpose()
    }

    /// Where the value for `key` is.
    pub fn span(&self, key: &str) -> Span {
        self.get(key).map_or(0..0, Value::span)
    }
}

impl<'t, 'a> Value<'t, 'a> {
    pub fn span(self) -> Span {
        self.value.span()
    }

    /// The key, kept in the arena. Text is composed only now, after its escapes have been read.
    pub fn key(self) -> &'a str {
        self.arena.alloc_str(&composed(self.key))
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn misplaced(self, span: Span) -> Diagnostic {
        Diagnostic::at(
            span,
            format!("`{}` belongs to the whole puzzle; move it above `[cast]` and the rules", self.key),
        )
    }

    /// `example` says how to write one.
    pub fn table(self, example: &str) -> Result<Table<'t, 'a>, Diagnostic> {
        match self.value.get_ref().as_table() {
            Some(table) => Ok(Table::new(self.arena, table)),
            None => Err(self.is_not(&format!("keys and values, such as `{example}`"))),
        }
    }

    /// `what` says what it should be.
    pub fn list(self, what: &str) -> Result<Vec<Self>, Diagnostic> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.is_not(what))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    pub fn text(self) -> Result<Text<'a>, Diagnostic> {
        let text = self.value.get_ref().as_str().ok_or_else(|| self.is_not("text in quotes"))?;
        Ok(Text { text: self.arena.alloc_str(&composed(text)), span: self.span() })
    }

    /// One name, or a list of them.
    pub fn names(self) -> Result<Vec<Text<'a>>, Diagnostic> {
        match self.text() {
            Ok(name) => Ok(vec![name]),
            Err(_) => self.list("a name in quotes, or a list of them")?.into_iter().map(Self::text).collect(),
        }
    }

    pub fn flag(self) -> Result<bool, Diagnostic> {
        self.value.get_ref().as_bool().ok_or_else(|| self.is_not("`true` or `false`, without quotes"))
    }

    /// A whole number from `least` to [`MAX_NUMBER`].
    pub fn number(self, least: u32) -> Result<u32, Diagnostic> {
        let integer = self.value.get_ref().as_integer();
        let number =
            integer.and_then(|integer| i64::from_str_radix(integer.as_str(), integer.radix()).ok()?.try_into().ok());
        number.filter(|number| (least..=MAX_NUMBER).contains(number)).ok_or_else(|| {
            let remedy = match integer {
                Some(integer) => format!(", not {integer}"),
                None if self.value.get_ref().is_str() => "; leave out the quotes".into(),
                None => String::new(),
            };
            self.is_not(&format!("a whole number from {least} to {MAX_NUMBER}{remedy}"))
        })
    }

    fn is_not(self, what: &str) -> Diagnostic {
        Diagnostic::at(self.span(), format!("`{}` must be {what}", self.key))
    }
}
