//! Which part of a reply is the answer.

use memchr::memmem::{find, rfind};
use std::borrow::Cow;

/// The answer, and what was dropped round it.
pub struct AnswerText<'t> {
    pub text: Cow<'t, str>,
    /// The numbers of the lines that had text dropped.
    pub dropped: Vec<usize>,
}

/// Drops the thinking, and then everything outside the last marked answer if there is one.
pub fn find_answer(reply: &str) -> AnswerText<'_> {
    let lower = reply.to_ascii_lowercase();
    let mut kept = outside_thinking(&lower);
    if let Some(marked) = kept.iter().rev().find_map(|part| last_marked(&lower, part.clone())) {
        // Thinking may interrupt an answer, so the parts after it count too.
        kept = kept.iter().map(|part| part.start.max(marked.start)..part.end.min(marked.end)).collect();
        kept.retain(|part| part.start <= part.end);
    }
    if let [whole] = &kept[..]
        && whole.len() == reply.len()
    {
        return AnswerText { text: reply.into(), dropped: Vec::new() };
    }
    // What is dropped leaves its line ends behind, so that the lines keep their numbers.
    let mut answer = AnswerText { text: "".into(), dropped: Vec::new() };
    let mut line = 1;
    let mut done = 0;
    for part in kept.into_iter().chain(std::iter::once(reply.len()..reply.len())) {
        for (index, dropped) in reply[done..part.start].split('\n').enumerate() {
            if index > 0 {
                answer.text.to_mut().push('\n');
                line += 1;
            }
            let is_only_a_mark = MARKS.iter().any(|mark| dropped.trim().eq_ignore_ascii_case(mark));
            if dropped.contains(char::is_alphanumeric) && !is_only_a_mark && answer.dropped.last() != Some(&line) {
                answer.dropped.push(line);
            }
        }
        line += reply[part.clone()].matches('\n').count();
        answer.text.to_mut().push_str(&reply[part.clone()]);
        done = part.end;
    }
    answer
}

type Part = std::ops::Range<usize>;

const MARKS: [&str; 4] = ["<answer>", "</answer>", "\\boxed{", "final answer"];

fn outside_thinking(text: &str) -> Vec<Part> {
    let after = |mark: &str, from: usize| find(&text.as_bytes()[from..], mark.as_bytes()).map(|at| from + at);
    let first_opening = after("<think>", 0).unwrap_or(text.len());
    // Some models' replies begin inside the tag.
    let mut from = rfind(&text.as_bytes()[..first_opening], b"</think>").map_or(0, |at| at + "</think>".len());
    let mut parts = Vec::new();
    while let Some(opening) = after("<think>", from) {
        parts.push(from..opening);
        from = after("</think>", opening).map_or(text.len(), |at| at + "</think>".len());
    }
    parts.push(from..text.len());
    parts
}

/// What follows the last opening mark in `part`, up to its closing mark.
fn last_marked(text: &str, part: Part) -> Option<Part> {
    let [tag, closing_tag, boxed, words] = MARKS;
    let end_of = |mark: &'static str| {
        Some((part.start + rfind(text[part.clone()].as_bytes(), mark.as_bytes())? + mark.len(), mark))
    };
    let (mut start, mark) = [tag, boxed, words].into_iter().filter_map(end_of).max()?;
    if mark == words {
        let rest = text[start..].trim_start_matches([' ', '*']);
        let rest = rest.strip_prefix("is").filter(|rest| !rest.starts_with(char::is_alphanumeric)).unwrap_or(rest);
        start = text.len() - rest.trim_start_matches([':', '*', ' ']).len();
    }
    let mut depth = 0;
    let closes_the_box = |byte: u8| {
        depth += i64::from(byte == b'{') - i64::from(byte == b'}');
        depth < 0
    };
    let rest = &text[start..];
    let length = if mark == boxed { rest.bytes().position(closes_the_box) } else { rest.find(closing_tag) };
    Some(start..start + length.unwrap_or(rest.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_mark_outside_the_thinking_wins() {
        for (reply, answer) in [
            ("a <think>b</think>c<think>d", "a c"),
            ("a\nb</think>c", "\nc"),
            ("<answer>a</answer> **Final Answer:** b", "b"),
            ("Final answer: \\boxed{a{b}} c", "a{b}"),
            ("<answer>a</answer><think><answer>b</answer></think>", "a"),
        ] {
            assert_eq!(find_answer(reply).text, answer);
        }
    }
}
