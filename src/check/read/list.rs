//! A plan as a list in JSON or Python, or in an object such as `solve` prints.
//!
//! An item needs no parser of its own: without its quotation marks, `["man", "goat"]` is the load `[man, goat]`.
//! So this file only finds where a list and its items end.

use super::{Grammar, Step, StepKind, WrittenLoad};
use crate::check::PlanError;
use crate::text::signs::unbracketed;
use std::rc::Rc;

/// The keys that an object may have its plan under, best first.
pub const PLAN_KEYS: [&str; 7] = ["plan", "moves", "solution", "answer", "path", "steps", "states"];

/// The keys that must agree if an object has several. The others may be another view of the same plan.
const ANSWER_KEYS: &[&str] = PLAN_KEYS.split_at(4).0;

const QUOTES: [char; 4] = ['"', '\'', '“', '‘'];

/// One item, or one `key: value`, and the line where it begins.
#[derive(Clone, Copy)]
struct Item<'t> {
    text: &'t str,
    line: usize,
}

/// Whether `text` opens a list of lists or of strings, or an object. A list of strings counts only with `allows_flat`.
pub fn opens_a_list(text: &str, allows_flat: bool) -> bool {
    let Some(inside) = text.strip_prefix(['[', '{']) else { return false };
    let next = inside.lines().map(super::line::uncommented).find(|line| !line.is_empty()).unwrap_or_default();
    match text.starts_with('[') {
        true => next.starts_with(['[', '(']) || (allows_flat && (next.starts_with(QUOTES) || next.starts_with(']'))),
        false => next.starts_with(QUOTES) && next.contains(':'),
    }
}

/// Calls `each` with the items of the list or object that `list` begins with. Gives its length if it is closed.
fn each_item<'t>(list: Item<'t>, mut each: impl FnMut(Item<'t>)) -> Option<usize> {
    let text = list.text;
    let mut line = list.line;
    let mut depth = 0;
    // The byte and the line at which the current item began.
    let mut item: Option<(usize, usize)> = None;
    let mut item_end = 0;
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        let rest = &text.as_bytes()[at..];
        let is_comment = byte == b'#' || rest.starts_with(b"//");
        let length = match byte {
            b'"' | b'\'' => string_length(rest),
            _ if is_comment => memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
            _ => 1,
        };
        let closes = matches!(byte, b']' | b')' | b'}');
        if depth == 1 && (closes || byte == b',') {
            if let Some((start, line)) = item.take() {
                each(Item { text: &text[start..item_end], line });
            }
            if closes {
                return Some(at + 1);
            }
        } else if !is_comment && !byte.is_ascii_whitespace() {
            if depth > 0 {
                item.get_or_insert((at, line));
            }
            item_end = at + length;
            depth += i64::from(matches!(byte, b'[' | b'(' | b'{')) - i64::from(closes);
        }
        line += usize::from(byte == b'\n');
        at += length;
    }
    None
}

/// A quotation mark that is not closed on its line is only an apostrophe.
fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = text.get(at).filter(|&&byte| byte != b'\n') {
        if byte == text[0] {
            return at + 1;
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    1
}

/// The value for `key` in an object.
fn value_of<'t>(entries: &[Item<'t>], key: &str) -> Option<Item<'t>> {
    entries.iter().rev().find_map(|entry| {
        let (name, value) = entry.text.split_once(':')?;
        name.trim().trim_matches(QUOTES).eq_ignore_ascii_case(key).then(|| Item { text: value.trim(), ..*entry })
    })
}

/// A list's steps, up to the first that cannot be read.
pub struct List<'a> {
    pub steps: Vec<Step<'a>>,
    pub error: Option<PlanError>,
    /// Whether it is an object that says there is no plan.
    pub is_claim: bool,
    /// How many bytes it takes. One that is not closed takes the rest of the text.
    pub length: usize,
}

impl<'a> Grammar<'a> {
    /// Reads the list or object that `text` begins with.
    pub(super) fn list(&self, text: &str, line: usize) -> List<'a> {
        let mut list = List { steps: Vec::new(), error: None, is_claim: false, length: text.len() };
        let whole = Item { text, line };
        let length = if text.starts_with('{') {
            self.read_object(whole, &mut list)
        } else {
            self.read_items(whole, &[], &mut list)
        };
        match length {
            Some(length) => list.length = length,
            None => list.error = Some(self.list_error(line, "the list is not closed")),
        }
        list
    }

    fn read_object(&self, object: Item, list: &mut List<'a>) -> Option<usize> {
        let mut entries = Vec::new();
        let length = each_item(object, |entry| entries.push(entry))?;
        // The plan may be a whole object from `solve`.
        if let Some(inner) = value_of(&entries, "plan").filter(|plan| plan.text.starts_with('{')) {
            entries.clear();
            each_item(inner, |entry| entries.push(entry))?;
        }
        let mut places = Vec::new();
        if let Some(to) = value_of(&entries, "to").filter(|to| to.text.starts_with('[')) {
            each_item(to, |place| places.push(place));
        }
        let is_list = |value: &Item| value.text.starts_with(['[', '(']);
        let values = |keys: &'static [&str]| keys.iter().filter_map(|key| value_of(&entries, key));
        let is_claim = values(ANSWER_KEYS).any(|value| !is_list(&value) && super::prose::is_claim(value.text))
            || value_of(&entries, "solvable").is_some_and(|value| value.text.eq_ignore_ascii_case("false"));
        let has_a_rival =
            |plan: Item| is_claim || values(ANSWER_KEYS).filter(is_list).any(|other| other.text != plan.text);
        match values(&PLAN_KEYS).find(is_list) {
            Some(plan) if has_a_rival(plan) => {
                list.error = Some(self.list_error(object.line, "the object gives two answers"))
            }
            Some(plan) => _ = self.read_items(plan, &places, list)?,
            None if is_claim => list.is_claim = true,
            None => list.error = Some(self.list_error(object.line, "the object has no list under `plan`")),
        }
        Some(length)
    }

    fn read_items(&self, items: Item, places: &[Item], list: &mut List<'a>) -> Option<usize> {
        let mut bytes = 0;
        let length = each_item(items, |item| {
            if list.error.is_none() {
                let step = self.item(item, places.get(list.steps.len())).map(|kind| Step { line: item.line, kind });
                list.error = step.and_then(|step| super::written::push(&mut list.steps, &mut bytes, step)).err();
            }
        });
        if places.len() > list.steps.len() {
            list.error
                .get_or_insert_with(|| self.list_error(items.line, "`to` has more places than the plan has steps"));
        }
        length
    }

    fn item(&self, item: Item, to: Option<&Item>) -> Result<StepKind<'a>, PlanError> {
        let known = self.known_steps.borrow().get(item.text).cloned();
        let step = known.map_or_else(|| self.new_item(item), Ok)?;
        let (StepKind::Load(load), Some(to)) = (&step, to) else { return Ok(step) };
        let Some(place) = self.names.place(&self.unquoted(to.text)) else {
            return Err(self.refusal(to.line, to.text, "is not a place"));
        };
        Ok(StepKind::Load(Rc::new(WrittenLoad { to: Some(place), ..WrittenLoad::clone(load) })))
    }

    fn new_item(&self, item: Item) -> Result<StepKind<'a>, PlanError> {
        let text = self.unquoted(item.text);
        // An empty string is a rower alone, as an empty list is.
        let text = if unbracketed(&text).is_empty() { "[]" } else { &text };
        let step = self.step(text).map_err(|error| PlanError::new(item.line, error.to_string()))?;
        super::remember(&self.known_steps, item.text, step.clone());
        Ok(step)
    }

    /// An item on one line, with its escapes read and its quotation marks gone.
    fn unquoted(&self, text: &str) -> String {
        let line = text.lines().map(super::line::uncommented).collect::<Vec<_>>().join(" ");
        let unescaped = || serde_json::from_str::<String>(&format!("\"{}\"", line.replace('"', ""))).ok();
        let unescaped = if line.contains("\\u") { unescaped() } else { None };
        self.undecorated(unescaped.as_ref().unwrap_or(&line)).into()
    }

    fn list_error(&self, line: usize, problem: &str) -> PlanError {
        let cast = &self.names.scribe.puzzle().cast;
        let names: Vec<&str> = cast.roles().iter().map(|role| role.name).take(2).collect();
        PlanError::new(line, format!("{problem}; write a list of loads, like {:?}", [&names[..], &names[..1]]))
    }
}
