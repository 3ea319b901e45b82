//! Fitting users' text into a picture, in an order that no script can change.

use crate::text::{columns, plain, shortened};

/// Unicode's left-to-right mark. It is invisible, and counts as a Latin letter when a line is put in order.
const PIN: char = '\u{200e}';

/// Users' prose on one line, of a length that a picture can hold.
pub fn prose(text: &str, most: usize) -> String {
    plain(&shortened(text, most)).into()
}

/// `text` in lines of `width` columns. A word that is wider has a line to itself.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    filled(text.split(' ').filter(|word| !word.is_empty()), width)
}

/// [`wrapped`], for phrases that must each stay on one line.
pub fn filled(phrases: impl IntoIterator<Item = impl AsRef<str>>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match (lines.last_mut(), phrase.as_ref()) {
            (Some(line), phrase) if columns(line) + columns(phrase) < width => line.extend([" ", phrase]),
            (_, phrase) => lines.push(phrase.into()),
        }
    }
    lines
}

/// The digits that a name ends in, such as the `2` of `wife2`.
pub fn final_number(name: &str) -> &str {
    &name[name.trim_end_matches(|mark: char| mark.is_ascii_digit()).len()..]
}

/// The columns in the widest line.
pub fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| columns(line)).max().unwrap_or(0)
}

/// Keeps words in their order. Otherwise Hebrew or Arabic names would swap the banks.
pub fn pinned_words(text: &str) -> String {
    pinned(text, |mark| mark.is_ascii() && !mark.is_ascii_alphanumeric() && mark != '_')
}

/// [`pinned_words`], where each letter is someone's symbol.
pub fn pinned_letters(text: &str) -> String {
    pinned(text, |_| true)
}

/// Makes a line start at the left, and leaves its words to their own script's order.
pub fn pinned_start(text: &str) -> String {
    pinned(text, |_| false)
}

fn pinned(text: &str, is_boundary: impl Fn(char) -> bool) -> String {
    if !text.contains(is_right_to_left) {
        return text.into();
    }
    let pins = text.char_indices().map(|(index, mark)| (index == 0 || is_boundary(mark)).then_some(PIN));
    pins.zip(text.chars()).flat_map(|(pin, mark)| pin.into_iter().chain([mark])).collect()
}

/// Whether it is in one of the blocks that Unicode keeps for such scripts.
fn is_right_to_left(mark: char) -> bool {
    matches!(u32::from(mark), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

/// `text` with the entities that XML and Graphviz both need. The pins are spelled out, so that the file shows them.
pub fn with_entities(text: &str) -> String {
    text.replace('&', "&amp;").replace(PIN, "&#8206;")
}
