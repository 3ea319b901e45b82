//! One line: a label and one step, or a chain of steps.
//!
//! ```text
//! line  = label step | step {link step}
//! label = "3." | "(3)" | "c)" | "Step 3:" | BULLET
//! link  = ";" | "=>" | "->" | "," | SPACE
//! ```

use super::step::split_remark;
use super::{Grammar, StepKind};
use crate::check::Form;
use crate::text::signs::{CLOSING, OPENING, Way, find_arrow};
use crate::text::{TextError, excerpt, is_among, split_count};
use smallvec::{SmallVec, smallvec};
use std::borrow::Cow;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Number(u32),
    Bullet,
}

pub type Steps<'a> = SmallVec<[StepKind<'a>; 2]>;

/// The steps of one line.
pub struct Chain<'a> {
    pub steps: Steps<'a>,
    pub form: Form,
    /// The other honest reading of a bare load with commas in it: a load between each two.
    pub between_commas: Option<Steps<'a>>,
    /// Why the chain stops short of the line's end.
    pub error: Option<TextError>,
}

impl<'a> Chain<'a> {
    pub fn of(step: StepKind<'a>) -> Self {
        Self { steps: smallvec![step], form: Form::Lines, between_commas: None, error: None }
    }
}

/// The links, in the order that they are tried, each with the form that it gives loads.
const LINKS: [(Link, Form); 6] = [
    (Link::Sign(";"), Form::Semicolons),
    (Link::Sign("=>"), Form::Arrows),
    (Link::Arrow, Form::Arrows),
    (Link::Brackets, Form::Semicolons),
    (Link::Sign(","), Form::Commas),
    (Link::Sign(" "), Form::Spaces),
];

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Sign(&'static str),
    Arrow,
    /// One pair of brackets after another.
    Brackets,
}

/// A line without its comment.
#[inline]
pub fn uncommented(line: &str) -> &str {
    let begins_one = |&at: &usize| line.as_bytes()[at] == b'#' || line[at..].starts_with("//");
    memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(begins_one).map_or(line, |at| &line[..at]).trim()
}

/// Takes the label off a line. With `is_numbered`, a number needs only a space after it.
#[inline]
pub fn split_label(line: &str, is_numbered: bool) -> (Option<Marker>, &str) {
    let unbulleted = line.strip_prefix(['-', '*', '+', '•', '–']).filter(|rest| rest.starts_with([' ', '\t']));
    let bullet = unbulleted.map(|_| Marker::Bullet);
    let line = unbulleted.map_or(line, str::trim_start);
    let (word, after_word) = line.split_at(line.bytes().take_while(u8::is_ascii_alphabetic).count());
    let has_word = word.len() > 3 && is_among(word, "step move trip crossing state");
    let is_bracketed = line.starts_with('(');
    let numeral = if has_word { after_word.trim_start() } else { &line[usize::from(is_bracketed)..] };
    let (number, after) = match *numeral.as_bytes() {
        [letter @ b'a'..=b'z', b')', ..] => (Some(u32::from(letter - b'a') + 1), &numeral[1..]),
        _ => split_count(numeral),
    };
    let rest = match after.as_bytes() {
        // `(3)` may be a walker, and is a label only if a step follows.
        [b')', b' ', next, ..] if is_bracketed && *next != b'(' => Some(&after[1..]),
        _ if is_bracketed => None,
        [b'.', b'0'..=b'9', ..] => None,
        [b'.' | b')' | b':', ..] => Some(&after[1..]),
        [b' ', b'-', b' ', ..] if has_word => Some(&after[2..]),
        // In `Move 2 cannibals` the number is a head count.
        [b' ' | b'\t', ..] if is_numbered || (has_word && !word.eq_ignore_ascii_case("move")) => Some(after),
        [] if has_word => Some(after),
        _ => None,
    };
    number.zip(rest).map_or((bullet, line), |(number, rest)| (Some(Marker::Number(number)), rest.trim_start()))
}

/// Cuts `text` at each link that is outside brackets. A link at either end cuts nothing.
fn cut(text: &str, link: Link) -> impl Iterator<Item = &str> {
    let mut rest = text;
    let mut is_first = true;
    std::iter::from_fn(move || {
        loop {
            if rest.is_empty() {
                return None;
            }
            let (end, next) = find_link(rest, link).unwrap_or((rest.len(), rest.len()));
            let piece = rest[..end].trim();
            rest = rest[next..].trim_start();
            if !std::mem::take(&mut is_first) || !piece.is_empty() {
                return Some(piece);
            }
        }
    })
}

/// Where the first link begins and ends.
fn find_link(text: &str, link: Link) -> Option<(usize, usize)> {
    let mut depth = 0;
    for (at, mark) in text.char_indices().filter(|(_, mark)| !mark.is_ascii_alphanumeric()) {
        let rest = &text[at..];
        let after = &rest[mark.len_utf8()..];
        // `<3,3,1>` has brackets, and `<-` has none.
        let opens = OPENING.contains(&mark) || (at == 0 && mark == '<' && after.starts_with(char::is_numeric));
        let closes = depth > 0 && (CLOSING.contains(&mark) || (mark == '>' && text.starts_with('<')));
        depth += i32::from(opens) - i32::from(closes);
        let length = match link {
            _ if depth > 0 => None,
            Link::Brackets if closes => {
                let next = after.trim_start_matches([' ', ',']);
                if next.starts_with(['(', '[']) {
                    return Some((text.len() - after.len(), text.len() - next.len()));
                }
                None
            }
            Link::Sign(sign) => rest.starts_with(sign).then_some(sign.len()),
            Link::Arrow if rest.starts_with("-> ") => Some(2),
            Link::Arrow if !closes && (matches!(mark, '-' | '=' | '>') || !mark.is_ascii()) => {
                let arrow = find_arrow(&rest[..rest.floor_char_boundary(16)]);
                arrow.filter(|(shape, way)| shape.start == 0 && *way == Way::Right).map(|(shape, _)| shape.end)
            }
            _ => None,
        };
        if let Some(length) = length {
            return Some((at, at + length));
        }
    }
    None
}

impl<'a> Grammar<'a> {
    /// A line without Markdown's emphasis, quotation marks or TeX, and in one Unicode form.
    pub(super) fn undecorated<'t>(&self, line: &'t str) -> Cow<'t, str> {
        let is_plain = |byte: u8| byte.is_ascii() && !matches!(byte, b'*' | b'`' | b'"' | b'\'' | b'$' | b'\\' | b'\t');
        if line.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            return line.into();
        }
        let mut line = match is_nfkc_quick(line.chars()) {
            IsNormalized::Yes => line.into(),
            _ if self.can_fold => line.nfkc().collect(),
            _ => line.nfc().collect::<String>(),
        };
        if line.contains('\\') {
            line = without_tex(&line);
        }
        // A star is kept as a bullet, and between a count and a name.
        let is_kept = |&(at, mark): &(usize, char)| match mark {
            '*' if at == 0 => line[1..].starts_with(' '),
            '*' => line[..at].ends_with(char::is_numeric) && line[at + 1..].starts_with(char::is_alphabetic),
            _ => !matches!(mark, '`' | '"' | '\'' | '$' | '“' | '”' | '‘' | '’' | '\u{200b}' | '\u{feff}'),
        };
        let kept: String =
            line.char_indices().filter(is_kept).map(|(_, mark)| if mark == '\t' { ' ' } else { mark }).collect();
        kept.trim().to_owned().into()
    }

    /// The one step of a labelled line or of a list's item. A state may have a remark after it too.
    #[inline]
    pub(super) fn single(&self, text: &str) -> Result<StepKind<'a>, TextError> {
        let step = self
            .step(text)
            .or_else(|error| self.names.read_state(split_remark(text).0).map(StepKind::State).or(Err(error)))?;
        match step {
            // `A, B ->` could be a state with nobody across, but a step with a label is a crossing.
            StepKind::State(_) if text.ends_with(['>', '→']) && !text.starts_with('<') => self.load(text),
            step => Ok(step),
        }
    }

    /// The steps of a line that has no label.
    #[inline]
    pub(super) fn chain(&self, text: &str) -> Result<Chain<'a>, TextError> {
        let allows = |form| self.form.is_none_or(|only| only == form || only == Form::States);
        let whole = self.short_step(text);
        let is_one_step = match &whole {
            Ok(StepKind::State(_)) => true,
            // `(A, B) (A)` is not a load with a remark.
            Ok(StepKind::Load(load)) => load.is_marked || !text.contains([' ', ',', '(', '[']),
            Err(_) => false,
        };
        if is_one_step {
            return whole.map(Chain::of);
        }
        let cut_at = |(link, form)| Some(Chain { form, ..self.linked(text, link).filter(|_| allows(form))? });
        let Ok(StepKind::Load(load)) = whole else {
            let mut broken = None;
            for chain in LINKS.into_iter().filter_map(cut_at) {
                if chain.error.is_none() {
                    return Ok(chain);
                }
                broken.get_or_insert(chain);
            }
            return broken.map_or_else(|| whole.map(Chain::of), Ok);
        };
        // The line is a load as it stands, and perhaps a chain as well.
        let [.., brackets, commas, spaces] = LINKS;
        let is_absurd = || self.names_too_many(&load);
        let chosen = match (cut_at(brackets).filter(|_| text.starts_with(OPENING)), cut_at(commas)) {
            (Some(chain), _) => Some(chain),
            (None, Some(chain)) if self.form == Some(Form::Commas) || is_absurd() => Some(chain),
            (None, Some(chain)) => {
                Some(Chain { between_commas: Some(chain.steps), ..Chain::of(StepKind::Load(load.clone())) })
            }
            (None, None) if self.form == Some(Form::Spaces) || is_absurd() => cut_at(spaces),
            (None, None) => None,
        };
        Ok(chosen.filter(|chain| chain.error.is_none()).unwrap_or_else(|| Chain::of(StepKind::Load(load))))
    }

    /// [`Grammar::step`], except that text which is too long to be one step is refused unread.
    #[inline]
    fn short_step(&self, text: &str) -> Result<StepKind<'a>, TextError> {
        if text.len() > self.longest_step { Err(TextError::NotALoad(excerpt(text))) } else { self.step(text) }
    }

    /// The steps between links, if they are all states, or all loads, and are plainly meant as such.
    fn linked(&self, text: &str, link: Link) -> Option<Chain<'a>> {
        if matches!(link, Link::Sign(sign) if !text.contains(sign)) {
            return None;
        }
        find_link(text, link)?;
        let mut chain = Chain { steps: Steps::new(), form: Form::Lines, between_commas: None, error: None };
        // `None` for a state, and for a load whether it is marked. All the steps of a chain agree in this.
        let shape = |step: &StepKind| if let StepKind::Load(load) = step { Some(load.is_marked) } else { None };
        for piece in cut(text, link) {
            match self.short_step(piece) {
                Ok(step) if chain.steps.first().is_none_or(|first| shape(first) == shape(&step)) => {
                    chain.steps.push(step)
                }
                // One bad word is a slip in a chain. More may be a sentence that begins with names.
                slip if chain.steps.len() > 1 && !piece.contains(' ') && link != Link::Sign(" ") => {
                    chain.error = Some(slip.err().unwrap_or_else(|| self.names.not_a_state(piece)));
                    break;
                }
                _ => return None,
            }
        }
        let are_loads = shape(chain.steps.first()?).is_some();
        // In `G - W - C` a dash may be a crossing, or only stand between two.
        let is_dashed = || link == Link::Sign(" ") && cut(text, link).skip(1).step_by(2).all(|word| word == "-");
        let is_sentence = || link == Link::Sign(" ") && shape(&chain.steps[0]) == Some(true);
        (!are_loads || (chain.steps.len() > 1 && !is_dashed() && !is_sentence())).then_some(chain)
    }
}

/// `\text{Ann} \to` as `Ann ->`.
fn without_tex(line: &str) -> String {
    const SWAPS: [(&str, &str); 7] = [
        ("\\rightarrow", "->"),
        ("\\leftarrow", "<-"),
        ("\\to", "->"),
        ("\\_", "_"),
        ("\\,", " "),
        ("\\[", ""),
        ("\\]", ""),
    ];
    let line = SWAPS.iter().fold(line.to_owned(), |line, (tex, plain)| line.replace(tex, plain));
    let mut parts = line.split("\\text{");
    parts.next().into_iter().map(String::from).chain(parts.map(|part| part.replacen('}', "", 1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels() {
        for line in ["3. MG", "(3) MG", "c) MG", "Step 3: MG", "- Trip 3 MG", "Move 3 - MG"] {
            assert_eq!(split_label(line, false), (Some(Marker::Number(3)), "MG"), "{line}");
        }
        for line in ["3 cannibals", "Move 3 cannibals", "(3) (1)", "(3,3,1)", "-, W"] {
            assert_eq!(split_label(line, false), (None, line));
        }
    }

    #[test]
    fn links_inside_brackets_cut_nothing() {
        assert!(cut("(3,3,L), (2,2,R),", Link::Sign(",")).eq(["(3,3,L)", "(2,2,R)"]));
        assert!(cut("-> <3,3,1> --> <2,2,0>", Link::Arrow).eq(["<3,3,1>", "<2,2,0>"]));
    }
}
