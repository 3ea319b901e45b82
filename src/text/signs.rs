//! Arrows and brackets, in the shapes that people draw them.

use core::ops::Range;

pub(crate) const OPENING: [char; 4] = ['(', '[', '{', '⟨'];
pub(crate) const CLOSING: [char; 4] = [')', ']', '}', '⟩'];
pub(crate) const LEFT_HEADS: [char; 6] = ['<', '←', '⟵', '⇐', '⬅', '◀'];
const RIGHT_HEADS: [char; 9] = ['>', '→', '⟶', '⇒', '⟹', '➡', '➔', '➜', '▶'];

/// Which way an arrow points. Right is towards the last place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Left,
    Right,
}

pub(crate) fn way_of(mark: char) -> Option<Way> {
    if RIGHT_HEADS.contains(&mark) { Some(Way::Right) } else { LEFT_HEADS.contains(&mark).then_some(Way::Left) }
}

/// Bytes are quicker to test than characters. In UTF-8, every head but these two begins with 0xE2.
#[inline]
pub(crate) fn may_begin_a_head(byte: u8) -> bool {
    matches!(byte, b'<' | b'>' | 0xE2)
}

/// The first arrow, with all of its shaft.
pub(crate) fn find_arrow(text: &str) -> Option<(Range<usize>, Way)> {
    let is_shaft = |mark: char| matches!(mark, '-' | '=' | '–' | '—' | '─');
    let head_at = |at: usize| text[at..].chars().next().and_then(|head| Some((at, head, way_of(head)?)));
    let (at, head, way) =
        text.bytes().enumerate().filter(|&(_, byte)| may_begin_a_head(byte)).find_map(|(at, _)| head_at(at))?;
    let after = text[at..].trim_start_matches([head, '\u{fe0f}']);
    Some(match way {
        Way::Right => (text[..at].trim_end_matches(is_shaft).len()..text.len() - after.len(), way),
        Way::Left => (at..text.len() - after.trim_start_matches(is_shaft).len(), way),
    })
}

/// `text` without the one pair of brackets round it, if it has that and no others.
pub(crate) fn unbracketed(text: &str) -> &str {
    let inside = || text.strip_prefix(OPENING)?.strip_suffix(CLOSING);
    let angled = || text.strip_prefix('<')?.strip_suffix('>').filter(|inside| !inside.starts_with('-'));
    let is_a_bracket =
        |mark: char| !mark.is_ascii_alphanumeric() && (OPENING.contains(&mark) || CLOSING.contains(&mark));
    let is_flat = |inside: &&str| !inside.contains(is_a_bracket);
    inside().or_else(angled).filter(is_flat).map_or(text, str::trim)
}
