//! A mistake in a puzzle file, or a warning about one, shown where it is.

use crate::text::{plain, shortened};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::{fmt, ops::Range};

/// Why a puzzle cannot be read, or a warning about one. It displays with its file, line and column,
/// the remedy, and the line itself.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    place: Option<(usize, usize)>,
}

impl Error {
    pub(crate) fn new(message: String) -> Self {
        Self { message, place: None }
    }

    /// The line and the column, counted from 1, if it is about one place in a file.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// A `main` that returns an error prints this, and that is all that a build script's user sees.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub type Span = Range<usize>;

/// A message about some bytes of a file.
pub struct Diagnostic {
    span: Span,
    message: String,
}

impl Diagnostic {
    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }

    pub fn in_file(self, name: &str, text: &str) -> Error {
        let (before, rest) = text.split_at(text.floor_char_boundary(self.span.start));
        let line = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.lines().next().unwrap_or_default();
        let column = before.chars().count() + 1;

        let (found, after) = rest.split_at(rest.floor_char_boundary(self.span.len()));
        let [before, found, after] = [before, found, after].map(plain);
        let marked = AnnotationKind::Primary.span(before.len()..before.len() + found.len());
        let snippet = Snippet::source([before, found, after].concat()).line_start(line).annotation(marked);
        let title = format!("{name}:{line}:{column}: {}", shortened(&self.message, 600));
        let report = [Level::ERROR.no_name().primary_title(plain(&title)).element(snippet)];
        Error { message: Renderer::plain().render(&report), place: Some((line, column)) }
    }
}

/// "; did you mean ...?", if one of `choices` is a slip of the fingers from `word`, or begins with it.
pub fn suggestion<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let word = shortened(word, 100).to_lowercase();
    let length = word.chars().count();
    let slips = |choice: &str| match shortened(choice, 100).to_lowercase() {
        choice if length >= 3 && choice.starts_with(&word) => usize::from(choice != word),
        choice => strsim::osa_distance(&word, &choice),
    };
    match choices.into_iter().map(|choice| (slips(choice), choice)).min_by_key(|&(slips, _)| slips) {
        Some((slips, choice)) if slips < length && slips <= 1 + length / 8 => format!("; did you mean `{choice}`?"),
        _ => ".".into(),
    }
}

/// A mistake for a `kind` of word that is none of `choices`.
pub fn unknown(kind: &str, word: &str, span: Span, choices: &[&str]) -> Diagnostic {
    let nearest = suggestion(word, choices.iter().copied());
    let choices = choices.join("`, `");
    Diagnostic::at(span, format!("unknown {kind} `{}`{nearest} Here it can be `{choices}`.", shortened(word, 100)))
}
